// Initialisations that the rules refuse.
struct Explicit { explicit Explicit(int); explicit operator bool() const; };
struct Pair { int first; int &second; };
struct Abstract { virtual void method() = 0; };
class Private { Private(); };
struct Base {};
struct Hidden : private Base {};
template <unsigned char> struct Small {};

void initialize(int n, const int fixed, double d, Explicit e, Hidden hidden)
{
    char a{n};                // error: cannot be narrowed
    char b{300};              // error: cannot be narrowed
    unsigned c{-1};           // error: cannot be narrowed
    int f{1.0};               // error: cannot be narrowed
    float g{d};               // error: cannot be narrowed
    float h{16777217};        // error: cannot be narrowed
    float fine{0.1}, also{16777216};
    Small<256> small;         // error: cannot be narrowed
    Explicit i = 1;           // error: cannot convert
    Explicit j = {1};         // error: explicit
    bool k = e;               // error: cannot convert
    int &l = 1;               // error: cannot bind
    int &m = fixed;           // error: cannot bind
    int &&o = n;              // error: cannot bind
    long &p = n;              // error: cannot bind
    int *q = 1;               // error: cannot convert
    int r[1] = {1, 2};        // error: excess elements
    int s[1] = 1;             // error: initializer list
    char t[2] = "ab";         // error: too long
    Pair u{1};                // error: reference member
    const int v;              // error: const
    Abstract();               // error: abstract
    Private w;                // error: private
    Base &x = hidden;         // error: base
}
