void takes(Unknown value); // error: Unknown
void user() { takes(1); }

// Each of these classes can only be copied through the other.
struct A;
struct B {
    B(const A &);
    B(B &);
};
struct A {
    A(B);
};
B copy(const B &b) { return b; } // error: nests more than
