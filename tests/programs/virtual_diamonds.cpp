#include <iostream>
#include <typeinfo>
struct A {
    int a;
    A(int x = 0) : a(x) { who(); }
    virtual ~A() { who(); }
    virtual void who() { std::cout << 'A' << a; }
    virtual A *self() { return this; }
};
struct B : virtual A {
    long b = 2;
    B() : A(1) { who(); }
    ~B() { who(); }
    void who() override { std::cout << 'B' << b; }
};
struct I {
    virtual int id() const = 0;

  protected:
    ~I() = default;
};
struct C : I, virtual A {
    using A::A;
    char c = 'c';
    int id() const override { return c; }
    C *self() override { return this; }
};
template <class... M> struct D final : M... {
    D() : A(7), M()... { this->who(); }
    D *self() override { return this; }
};
int main() {
    {
        D<B, C> d;
        A *a = &d;
        I *i = dynamic_cast<I *>(a);
        std::cout << ' ' << i->id() << (a->self() == a) << (dynamic_cast<void *>(i) == &d)
                  << typeid(*i).name() << sizeof d;
        void (B::*m)() = &B::who;
        (d.*m)();
        auto e = d;
    }
    C c(5);
    try {
        (void)dynamic_cast<B &>(static_cast<A &>(c));
    } catch (const std::bad_cast &e) {
        std::cout << e.what();
    }
    std::cout << std::endl;
}
