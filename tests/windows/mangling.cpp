// RUN: . "$TESTS/windows/env"; same_symbols '^(\?[^?]|\?\?[^_]|\?\?_[^7RC]|c_)'
// The names of functions and variables.
struct S { int m; void f(); };
class C;
union U;
enum E { e0 };
enum class Scoped : char;
void builtins(bool, char, signed char, unsigned char, short, unsigned short, int, unsigned, long, unsigned long) {}
void wide(long long, unsigned __int64, float, double, long double, wchar_t, char16_t, char32_t, decltype(nullptr), ...) {}
void tags(S, C *, U &, E, Scoped, S &&) {}
void repeats(S *, const S *, S *, C &, const S *, C &, bool, bool) {}
void qualifiers(const int, int *const, const volatile int *, int *__restrict, __unaligned int *, const char *const *) {}
void arrays(int[], int (*)[3][20], const char (&)[17]) {}
void functions(int (*)(S *), void (&)(S *), void (*)() noexcept, int S::*, void (S::*)() const) {}
const S class_result() { return {}; }
int (*function_result(E))(E) { return nullptr; }
auto deduced() { return 1; }
void __vectorcall vector_call(double) {}
void __stdcall ignored_convention(int) {}
extern "C" void c_plain(int) {}
extern "C" void __vectorcall c_vector(int, double) {}
int variable, *pointer, array[4], matrix[2][3], &reference = variable, S::*member;
extern const volatile long constant = 1;
void (*callback)(int);
namespace outer { inline namespace v1 { struct outer {}; void nested(outer, outer *) {} } }

class Members {
    void hidden();
    static int secret;
protected:
    virtual void guarded() const;
public:
    Members();
    ~Members();
    static void shared(Members *);
    void lvalue() &;
    void rvalue() const volatile &&;
    Members &operator=(const Members &);
    int operator[](int);
    bool operator<<=(int);
    operator const char *() const;
    static void *operator new[](decltype(sizeof 0));
};
void Members::hidden() {}
int Members::secret;
void Members::guarded() const {}
Members::Members() {}
Members::~Members() {}
void Members::shared(Members *) {}
void Members::lvalue() & {}
void Members::rvalue() const volatile && {}
Members &Members::operator=(const Members &) { return *this; }
int Members::operator[](int) { return 0; }
bool Members::operator<<=(int) { return false; }
Members::operator const char *() const { return nullptr; }
void *Members::operator new[](decltype(sizeof 0)) { return &variable; }
int operator""_unit(unsigned long long) { return 0; }

template <class... T> struct List {};
template <long long... N> struct Numbers {};
template <auto V> struct Value {};
template <template <class...> class T> struct Wrap {};
void templates(List<>, List<S, S, List<S>>, List<const int, int[2], void(int), S &&>, Wrap<List>) {}
void numbers(Numbers<0, 1, 10, 11, 255, -1, -4096>) {}
void values(Value<'a'>, Value<&variable>, Value<&S::m>, Value<&S::f>, Value<nullptr>) {}
template <class T, int N> T generic(T *, S) { return N; }
template int generic<int, 3>(int *, S);
template <class T> T templated_variable = T(1);
template double templated_variable<double>;
