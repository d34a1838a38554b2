struct Final final {};
struct Later;
union Union {};
struct Base {
    virtual int get();
    virtual void last() final;
    virtual void quiet() noexcept;
    virtual Base *self();
    virtual void pure() = 0;
};
struct A : Final {}; // error: final
struct B : Later {}; // error: incomplete
struct C : Union {}; // error: union
struct D : Base, Base {}; // error: more than once
struct E : Base {
    long get(); // error: return type
    void last(); // error: final
    void quiet(); // error: exception specification
    Final *self(); // error: covariant
    void pure() const override; // error: does not override
    void plain() = 0; // error: not virtual
};
struct F {
    Later later; // error: incomplete
    Base base; // error: abstract
    float bits : 2; // error: non-integral
    F(F); // error: by reference
    void f() = default; // error: special member
};
struct Left : virtual Base { int get(); };
struct Right : virtual Base { int get(); };
struct Diamond : Left, Right {}; // error: final overrider
void *make() { return new Left; } // error: abstract

struct Members {
    int &reference;
    const int constant;
    union { int a, b; };
    Members(int &r) : reference(r) {} // error: const member
    Members(char) : constant(1) {} // error: reference member
    Members(long &, int &r) : reference(r), constant(1), constant(2) {} // error: multiple
    Members(int &r, int) : reference(r), constant(1), a(1), b(2) {} // error: multiple members
    Members(float) : missing(1) {} // error: does not name
    Members(double) : Final() {} // error: not a direct or virtual base
    Members(short) : Members('c'), a(1) {} // error: alone
};
struct Pinned { Pinned(); Pinned(const Pinned &) = delete; };
struct Holder { Pinned pinned; };
Holder copy(const Holder &h) { return h; } // error: deleted
struct Late { Late(const Late &); Pinned pinned; };
Late::Late(const Late &) = default; // error: would delete
int *negative = new int[-1]; // error: negative
void erase(int n) { delete n; } // error: type 'int'
