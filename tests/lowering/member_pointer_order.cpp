// The right operand of an assignment is read before the left one is evaluated.
// RUN: $CXX $OPT -std=c++17 "$SRC" -o program && ./program
struct A {
    int x() { return 0; }
    int y() { return 1; }
};

int main()
{
    int (A::*p)() = &A::x, (A::*q)();
    (p = &A::y, q) = p;
    return (A().*q)();
}
