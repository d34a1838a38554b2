// RUN: . "$TESTS/windows/env"; solo
// Every field of the four RTTI structures, reached from each vfptr of an object.
#include <stdio.h>
#include <winlite.h>
struct TypeDescriptor { void *vftable, *spare; char name[1]; };
struct BaseDescriptor { int type, contained, mdisp, pdisp, vdisp, flags, hierarchy; };
struct Hierarchy { int signature, flags, count, bases; };
struct Locator { int signature, offset, cd_offset, type, hierarchy, self; };
template <class T> T *at(int rva) { return (T *)(&__ImageBase + rva); }
extern "C" char type_info_vftable __asm__("??_7type_info@@6B@");

__declspec(noinline) void dump(void *subobject, bool with_bases) {
    Locator *l = (*(Locator ***)subobject)[-1];
    auto *type = at<TypeDescriptor>(l->type);
    printf("%s signature %d offset %d cd %d self %d type_info %d\n", type->name, l->signature, l->offset, l->cd_offset,
           at<Locator>(l->self) == l, type->vftable == &type_info_vftable && !type->spare);
    if (!with_bases) return;
    auto *h = at<Hierarchy>(l->hierarchy);
    printf("  hierarchy signature %d flags %d count %d\n", h->signature, h->flags, h->count);
    for (int i = 0; i < h->count; i++) {
        auto *b = at<BaseDescriptor>(at<int>(h->bases)[i]);
        printf("  %-14s contains %d at (%d,%d,%d) flags 0x%x own count %d\n", at<TypeDescriptor>(b->type)->name,
               b->contained, b->mdisp, b->pdisp, b->vdisp, b->flags, at<Hierarchy>(b->hierarchy)->count);
    }
}

struct A { virtual void a() {} int i; };
struct B { virtual void b() {} int j; };
struct Single : A {};
class Multi : public Single, B { public: B *second() { return this; } };
struct V1 : virtual A { int k; };
struct V2 : virtual A, virtual B { int m; };
struct Diamond : V1, V2 {};
struct Other : A {};
struct Repeat : Single, Other {};
struct Disp : virtual A { Disp() {} void a() override {} };

int main() {
    Single s; dump(&s, true);
    Multi m; dump(&m, true); dump(m.second(), false);
    Diamond d; dump((A *)&d, true); dump((B *)&d, false);
    Repeat r; dump((Other *)&r, true);
    Disp v; dump((A *)&v, true);
}
