// RUN: $CXX $OPT -std=c++17 -fsyntax-only "$SRC"
#define SAME(...) static_assert(__is_same(__VA_ARGS__))
enum class Small : unsigned char {};
struct Base {};
struct Derived : private Base {};
struct Later;
SAME(__underlying_type(Small), unsigned char);
SAME(__decay(const int (&)[2]), const int *);
template <class T> constexpr bool keeps = __is_same(__decay(T), T);
static_assert(keeps<void() const>);
SAME(__add_pointer(int &), int *);
SAME(__add_lvalue_reference(void), void);
SAME(__add_rvalue_reference(int &), int &);
SAME(__make_signed(const Small), const signed char);
SAME(__make_unsigned(long long), unsigned long long);
SAME(__make_unsigned(wchar_t), unsigned);
SAME(__remove_cv(const volatile int[2]), int[2]);
SAME(__remove_cvref(const int &), int);
SAME(__remove_extent(int[2][3]), int[3]);
SAME(__remove_all_extents(int[2][3]), int);
SAME(__remove_pointer(int *const), int);
SAME(__remove_reference_t(int &&), int);
static_assert(__array_rank(int[2][3]) == 2 && __array_extent(int[2][3], 1) == 3);
static_assert(__is_base_of(Base, Derived) && !__is_convertible(Derived *, Base *));
static_assert(__is_base_of(Later, Later) && !__is_base_of(int, int) && __is_class(Later));
static_assert(__reference_binds_to_temporary(const int &, long));
static_assert(!__reference_binds_to_temporary(const int &, int &));
template <class... T> constexpr bool constructible = __is_constructible(T...);
static_assert(constructible<int, long> && !constructible<int, long, long>);

// A trait's name is an ordinary one unless a parenthesis follows.
template <class T> struct __is_pointer { enum { value = 7 }; };
static_assert(__is_pointer<int>::value == 7);
