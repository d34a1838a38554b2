// RUN: . "$TESTS/windows/env"; solo /std:c++20
// Sizes, alignments and offsets.
#include <stdio.h>
#include <string.h>
#define SIZE(T) printf("\n%s: size %zu align %zu", #T, sizeof(T), alignof(T))
#define AT(T, m) { static T o; printf(", %s at %d", #m, int((char *)&o.m - (char *)&o)); }
#define BASE(T, B) { static T o; printf(", %s at %d", #B, int((char *)(B *)&o - (char *)&o)); }
#define BITS(T, m) { T o; memset(&o, 0, sizeof o); o.m = decltype(o.m)(o.m + 1); printf(", %s at bit %d", #m, first_bit(&o)); }
int first_bit(void *p) { int i = 0; while (!(((unsigned char *)p)[i / 8] >> i % 8 & 1)) i++; return i; }

enum Small { one = 1 };
struct Units { char a : 3; int b : 3; unsigned c : 29; int d : 1; Small e : 2; long long f : 2; bool g : 1; };
struct Zero { char a; int : 0; char b : 1; int : 0; char c; };
union BitUnion { char a; long long b : 3; };
struct E1 {};
struct E2 {};
struct E3 {};
struct Empties : E1, E2, E3 { char c; };
struct __declspec(empty_bases) Folded : E1, E2, E3 { char c; };
struct EmptyMember : E1 { E1 e; int i; };
struct NoAddress { [[msvc::no_unique_address]] E1 e; int i; };
struct Padded { Padded() {} int i; char c; };
struct NoTailReuse : Padded { char d; };
struct Poly { virtual void f() {} };
struct Reordered : Padded, Poly { char d; };
struct OwnVfptr : Padded { virtual void f() {} char d; };
struct WideVfptr { virtual void f() {} alignas(16) char c; };
struct Vbptr : Padded, virtual Poly { char d; };
struct VirtualEmpties : virtual E1, virtual E2 {};
struct NoDisp : virtual Poly { void f() override {} };
struct Disp : virtual Poly { Disp() {} void f() override {} };
#pragma vtordisp(push, 2)
struct ForcedDisp : virtual Poly {};
#pragma vtordisp(pop)
struct __declspec(align(16)) Aligned { char c; };
#pragma pack(push, 2)
struct Packed { char c; double d; int b : 4; };
struct PackedPoly : virtual Padded { virtual void f() {} char d; };
struct PackedAligned { char c; Aligned a; };
#pragma pack(pop)

int main() {
    printf("long %zu, long double %zu, wchar_t %zu", sizeof(long), sizeof(long double), sizeof(wchar_t));
    SIZE(Units); BITS(Units, b) BITS(Units, c) BITS(Units, d) BITS(Units, e) BITS(Units, f) BITS(Units, g)
    SIZE(Zero); BITS(Zero, b) AT(Zero, c)
    SIZE(BitUnion);
    SIZE(Empties); BASE(Empties, E2) BASE(Empties, E3) AT(Empties, c)
    SIZE(Folded); BASE(Folded, E3) AT(Folded, c)
    SIZE(EmptyMember); AT(EmptyMember, e) AT(EmptyMember, i)
    SIZE(NoAddress); AT(NoAddress, i)
    SIZE(NoTailReuse); AT(NoTailReuse, d)
    SIZE(Reordered); BASE(Reordered, Padded) BASE(Reordered, Poly) AT(Reordered, d)
    SIZE(OwnVfptr); BASE(OwnVfptr, Padded) AT(OwnVfptr, d)
    SIZE(WideVfptr); AT(WideVfptr, c)
    SIZE(Vbptr); AT(Vbptr, d) BASE(Vbptr, Poly)
    SIZE(VirtualEmpties); BASE(VirtualEmpties, E1) BASE(VirtualEmpties, E2)
    SIZE(NoDisp); BASE(NoDisp, Poly)
    SIZE(Disp); BASE(Disp, Poly)
    SIZE(ForcedDisp); BASE(ForcedDisp, Poly)
    SIZE(Packed); AT(Packed, d) BITS(Packed, b)
    SIZE(PackedPoly); AT(PackedPoly, d) BASE(PackedPoly, Padded)
    SIZE(PackedAligned); AT(PackedAligned, a)
    puts("");
}
