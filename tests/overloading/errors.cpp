// Calls that have no best function, or that name a member they may not.
void crossed(int, long);
void crossed(long, int);
void zero(long);
void zero(int *);
struct Base { int field; void method(); };
struct Hidden : private Base {};
struct Leaf : Hidden {
    int read() { return field; } // error: inaccessible
    void call() { method(); }    // error: inaccessible
};
struct Number { Number(int); };
struct Outer { Outer(Number); };

void calls()
{
    crossed(1, 1);   // error: ambiguous
    zero(0);         // error: ambiguous
    Outer outer = 1; // error: cannot convert
    Base::method();  // error: without an object
}
