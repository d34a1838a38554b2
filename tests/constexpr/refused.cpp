// What is undefined at run time is an error in a constant expression.
int variable;
constexpr int table[3] = {1, 2, 3};
int ordinary();
constexpr int undefined();
constexpr int add(int a, int b) { return a + b; }
constexpr int shift(int a, int b) { return a << b; }
constexpr int at(const int *p, int i) { return p[i]; }
constexpr const int *escape(const int &r) { return &r; }
constexpr int dangle(int n) { const int *p = escape(n + 1); int other = 2; return *p + other; }
constexpr int forever(int n) { while (n) {} return n; }
constexpr int deep(int n) { return n ? deep(n - 1) : 0; }
constexpr int checked(int n) { return n < 0 ? throw n : n; }
constexpr int assign(const int &r) { return const_cast<int &>(r) = 1; }
constexpr int assign_const(int n) { const int local = n; return assign(local); }
constexpr int falls_off(int n) { if (n) return 1; }
union Either { int a; float b; };
constexpr Either either = {1};
struct Cache { mutable int hits; };
constexpr Cache cache = {0};
struct Base {};
struct Derived : Base { int n; };
constexpr Base base = {};
thread_local int per_thread;

constexpr int overflow = add(2147483647, 1); // error: must be initialized by a constant expression
constexpr int wide_shift = shift(1, 32); // error: must be initialized by a constant expression
constexpr int negative_shift = shift(-1, 1); // error: must be initialized by a constant expression
constexpr int quotient = 1 / add(1, -1); // error: must be initialized by a constant expression
constexpr int least = (-2147483647 - 1) / add(0, -1); // error: must be initialized by a constant expression
constexpr int too_great = (int)1e10; // error: must be initialized by a constant expression
constexpr int past_end = at(table, 3); // error: must be initialized by a constant expression
constexpr const int *outside = table + 4; // error: must be initialized by a constant expression
constexpr int null = at(nullptr, 0); // error: must be initialized by a constant expression
constexpr int dangling = dangle(1); // error: must be initialized by a constant expression
constexpr const int *temporary = escape(1); // error: must be initialized by a constant expression
constexpr int endless = forever(1); // error: must be initialized by a constant expression
constexpr int too_deep = deep(600); // error: must be initialized by a constant expression
constexpr int thrown = checked(-1); // error: must be initialized by a constant expression
constexpr int not_const = variable; // error: must be initialized by a constant expression
constexpr int not_constexpr = ordinary(); // error: must be initialized by a constant expression
constexpr int not_defined = undefined(); // error: must be initialized by a constant expression
constexpr int outer_write = assign(variable); // error: must be initialized by a constant expression
constexpr int const_write = assign_const(1); // error: must be initialized by a constant expression
constexpr int no_return = falls_off(0); // error: must be initialized by a constant expression
constexpr float inactive = either.b; // error: must be initialized by a constant expression
constexpr int from_mutable = cache.hits; // error: must be initialized by a constant expression
constexpr const Derived *wrong_class = static_cast<const Derived *>(&base); // error: must be initialized by a constant expression
constexpr const char *punned = reinterpret_cast<const char *>(table); // error: must be initialized by a constant expression
constexpr bool unrelated = &variable < table; // error: must be initialized by a constant expression
constexpr int *of_thread = &per_thread; // error: must be initialized by a constant expression
constexpr int itself = add(itself, 1); // error: must be initialized by a constant expression
constexpr double not_a_number = __builtin_inf() - __builtin_inf(); // error: must be initialized by a constant expression

template <const char *P> struct Named {};
constexpr char text[] = "text";
Named<text + 1> inside; // error: template argument
static_assert(variable == 0); // error: constant expression

void local()
{
    int n = 0;
    constexpr int *address = &n; // error: must be initialized by a constant expression
}
