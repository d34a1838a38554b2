struct Incomplete;
struct Abstract { virtual void f() = 0; };
struct Managed { ~Managed(); };
int twice;
int twice;                 // error: redefinition
extern int changed;
long changed;              // error: different type
extern int exposed;
static int exposed;        // error: static declaration follows
extern int plain;
thread_local int plain;    // error: thread
Incomplete incomplete;     // error: incomplete type
void nothing;              // error: incomplete type
Abstract abstract;         // error: abstract class
int unsized[];             // error: explicit size
int &unbound;              // error: requires an initializer
auto unknown;              // error: requires an initializer
const int fixed;           // error: const
constexpr Managed managed; // error: non-literal
auto circular = circular;  // error: own initializer

struct Members {
    static int changing = 1;      // error: const
    static constexpr int missing; // error: const
    static const int given = 1;
    int field;
};
const int Members::given = 2; // error: redefinition
int Members::field;           // error: non-static
int Members::absent;          // error: absent

template <class T> int variable = 1;
template <class T> int variable = 2; // error: redefinition

void local(int size)
{
    int again;
    int again;              // error: redefinition
    static int array[size]; // error: variable length array
    extern int outer = 1;   // error: initializer
}

auto first = 1, *second = &first;
auto whole = 1, real = 2.0; // error: deduced as
