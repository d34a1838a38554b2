// RUN: . "$TESTS/windows/env"; same_symbols '^(\?\?_[789CR]|_TI|_CT|\?\$TSS|\?(count|slot)@|\?f@.*@@(W|\$))'
// The names of tables, thunks, guards and literals. The linker folds them across compilers by name.
struct A { virtual void f(); int a; A(); };
struct B { virtual void f(); virtual void g(); B(); };
struct AB : A, B { void f() override; AB(); };
struct V : virtual A { V(); void f() override; };
struct W : virtual V { W(); };
A::A() {}
B::B() {}
AB::AB() {}
V::V() {}
W::W() {}
auto pointer_to_virtual = &B::g;

struct Error { Error(); Error(const Error &); int code; };
struct Fatal : Error {};
void throw_class() { throw Fatal(); }
void throw_pointer(const Error *p) { throw p; }

int next();
inline int &counter() {
    static int count = next();
    { static int slot = next(); count += slot; }
    return count;
}
int &use_counter() { return counter(); }

const void *literals[] = {"plain", "a b,c\n\xE9", L"wide", u"sixteen", "longer than the thirty-two bytes that the name keeps"};
