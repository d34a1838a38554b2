// Each syntax error is reported once, and what follows is still checked.
int no_semicolon = 1 // error: expected ';'
int next = no_semicolon;
struct Open { int member; } // error: expected ';'
struct Closed { Open open; };
Unknown variable; // error: unknown type name 'Unknown'
int broken = (1 + ; // error: expected expression
int uses_broken = broken;
long short conflict; // error: cannot combine 'short'
unsigned float invalid; // error: invalid combination
static extern int storage; // error: cannot combine 'extern'
no_type() { return 0; } // error: a type specifier is required
nowhere::Type qualified; // error: unknown class or namespace name 'nowhere'
int *trailing() -> int; // error: trailing return type
void (*dynamic)() throw(int); // error: dynamic exception
using namespace Closed; // error: expected a namespace name
} // error: extraneous closing brace

struct Members : Missing { // error: unknown type name 'Missing'
    int good;
    int bad[; // error: expected expression
    ~Other(); // error: expected the name of the class
    void operator int(); // error: cannot have a return type
    int get() { return good; }
};

template <class... T> void packs(T... t)
{
    packs(t); // error: parameter pack 't' is not expanded
    packs(1 ...); // error: does not contain any unexpanded
    (t + ... - 1); // error: must be the same
    (t * 2 + ...); // error: needs parentheses
    [](auto... u) { u; }; // error: parameter pack 'u' is not expanded
}

template <class T> void dependent()
{
    T::type local; // error: missing 'typename'
    T::make<int>(); // error: missing 'template'
}

int statements(int n)
{
    if (n > ) { // error: expected expression
        n++;
    } else {
        n--;
    }
    for (int i = 0; i < n i++) // error: expected ';'
        n--;
    n = undeclared + 1; // error: use of undeclared identifier 'undeclared'
    n = undeclared + 2;
    n = Closed; // error: not a type
    void nested() {} // error: a function definition is not allowed here
    switch (n) {
    case 1: n = * ; // error: expected expression
    case 2: break;
    }
    return n // error: expected ';'
}

template <class T, class T> struct Twice; // error: redeclaration of template parameter 'T'
template <class T> typedef T Alias; // error: a typedef cannot be a template
template <class T> enum Kind {}; // error: an enumeration cannot be a template
template int; // error: does not declare anything
const untyped = 1; // error: expected a type
struct Built { Built(Mistyped); }; // error: unknown type name 'Mistyped'
class Secret { struct Part {}; };
struct Heir : Secret { Part part; }; // error: 'Part' is a private member
inline constexpr __float128 third = 0.333333333333333333333333333333333Q;
_BitInt(70) wide; // error: not supported
__bf16 brain; // error: not supported
void unclosed() { int a; a = {; } // error: expected
