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

template <class T> T hidden(T value { return value; } // error: expected ')'
int first = hidden(1), second = hidden<long>(2);
struct Unended { int n; } // error: expected ';'
extern Unended object;
int absent_twice() { absent(1); return absent(2); } // error: undeclared identifier 'absent'
template struct {}; // error: explicit instantiation cannot define a type
void output() { asm("" : "=r"(output)); } // error: invalid lvalue in asm output
