// Operands that an operator or cast refuses.
struct Base { int bits : 2; };
struct Derived : virtual Base {};
enum class Scoped { a };
struct Incomplete;

void operators(int i, const int fixed, int *p, double d, Base base, Incomplete *unknown)
{
    fixed = 1;        // error: const-qualified
    i + 1 = 2;        // error: not assignable
    d % 2;            // error: invalid operands
    p * 2;            // error: invalid operands
    *i;               // error: indirection requires pointer
    i[i];             // error: subscripted value
    p[d];             // error: not an integer
    -p;               // error: invalid argument type
    Scoped::a == 0;   // error: invalid operands
    base + 1;         // error: operator+
    ++unknown;        // error: incomplete type
    i ? p : d;        // error: incompatible operand types
    sizeof base.bits; // error: bit-field
    sizeof *unknown;  // error: incomplete type
}

void casts(const int *p, Base *base, double d)
{
    static_cast<int *>(p);         // error: not allowed
    reinterpret_cast<char *>(p);   // error: not allowed
    (int *)d;                      // error: not allowed
    (int)base;                     // error: not allowed
    static_cast<Derived *>(base);  // error: virtual base
    dynamic_cast<Derived *>(base); // error: not polymorphic
    typeid(d);                     // error: <typeinfo>
}
