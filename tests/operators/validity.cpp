// An operator or cast that does not apply is a substitution failure.
// RUN: $CXX $OPT -std=c++17 -fsyntax-only "$SRC"
template <class T> T value();
#define DETECT(name, ...) \
    template <class A, class B, class = decltype(__VA_ARGS__)> constexpr bool name(int) { return true; } \
    template <class A, class B> constexpr bool name(long) { return false; }
DETECT(adds, value<A>() + value<B>())
DETECT(subtracts, value<A>() - value<B>())
DETECT(masks, value<A>() & value<B>())
DETECT(equals, value<A>() == value<B>())
DETECT(orders, value<A>() < value<B>())
DETECT(assigns, value<A>() = value<B>())
DETECT(accumulates, value<A>() += value<B>())
DETECT(increments, ++value<A>())
DETECT(dereferences, *value<A>())
DETECT(chooses, true ? value<A>() : value<B>())
DETECT(calls, (value<A>().*value<B>())())
DETECT(measures, sizeof(A))
DETECT(statically, static_cast<B>(value<A>()))
DETECT(reinterprets, reinterpret_cast<B>(value<A>()))
DETECT(requalifies, const_cast<B>(value<A>()))
DETECT(dynamically, dynamic_cast<B>(value<A>()))
DETECT(forces, (B)value<A>())

struct Incomplete;
struct Base {};
struct Derived : Base {};
struct Hidden : private Base {};
struct Shared : virtual Base {};
struct Explicit { explicit operator int() const; };
struct Number { operator int() const; };
struct Two { operator int() const; operator double() const; };
enum Plain {};
enum class Scoped {};
using Null = decltype(nullptr);

static_assert(adds<int *, Plain>(0) && !adds<int *, int *>(0) && !adds<int *, double>(0));
static_assert(!adds<void *, int>(0) && !adds<Incomplete *, int>(0) && !adds<Scoped, int>(0));
static_assert(adds<Number, Number>(0) && adds<char *, Number>(0) && !adds<Explicit, int>(0));
static_assert(!adds<Two, int>(0) && !adds<Base, int>(0) && !adds<void, int>(0));
static_assert(!subtracts<int, int *>(0) && !subtracts<Base *, Derived *>(0));
static_assert(!masks<double, int>(0) && !masks<Scoped, Scoped>(0) && masks<Plain, Number>(0));
static_assert(equals<Base *, Derived *>(0) && !equals<int *, long *>(0) && !equals<int *, int>(0));
static_assert(equals<Null, int Base::*>(0) && !equals<Scoped, int>(0) && equals<Null, Null>(0));
static_assert(!orders<int *, Null>(0) && !orders<int Base::*, int Base::*>(0));
static_assert(assigns<int &, Number>(0) && !assigns<int, int>(0) && !assigns<int &&, int>(0));
static_assert(!assigns<const int &, int>(0) && !assigns<int (&)[1], int (&)[1]>(0));
static_assert(accumulates<double &, Number>(0) && !accumulates<Plain &, int>(0));
static_assert(!accumulates<int &, int *>(0) && accumulates<int *&, Number>(0));
static_assert(!increments<bool &, void>(0) && !increments<Plain &, void>(0));
static_assert(!increments<void *&, void>(0) && !increments<Number &, void>(0));
static_assert(!dereferences<void *, void>(0) && dereferences<Incomplete *, void>(0));
static_assert(!chooses<int *, long *>(0) && !chooses<void, int>(0) && chooses<Number, long>(0));
static_assert(calls<Base, void (Base::*)() &&>(0) && !calls<Base, void (Base::*)() &>(0));
static_assert(!calls<const Base &, void (Base::*)()>(0) && !calls<Base &, void (Base::*)() &&>(0));
static_assert(!measures<Incomplete, void>(0) && !measures<void, void>(0) && !measures<int[], void>(0));
static_assert(statically<Base *, Derived *>(0) && !statically<const Base *, Derived *>(0));
static_assert(!statically<Base *, Shared *>(0) && !statically<Base *, Hidden *>(0));
static_assert(!statically<Base, Derived &>(0) && !statically<int *, long *>(0));
static_assert(statically<Explicit, int>(0) && !statically<Explicit, long>(0));
static_assert(statically<Null, bool>(0) && !statically<const void *, int *>(0));
static_assert(!statically<int, int &>(0) && statically<int, const long &>(0));
static_assert(reinterprets<int *, long>(0) && !reinterprets<int *, int>(0));
static_assert(!reinterprets<int, long>(0) && !reinterprets<const int *, char *>(0));
static_assert(requalifies<const int *const *, int **>(0) && !requalifies<int, int>(0));
static_assert(!requalifies<const int *, long *>(0) && !requalifies<int, int &>(0));
static_assert(dynamically<Derived *, Base *>(0) && !dynamically<Base *, Derived *>(0));
static_assert(forces<Hidden *, Base *>(0) && forces<const int *, char *>(0));
static_assert(!forces<double, int *>(0) && !forces<Base *, Shared *>(0) && forces<int &, float &>(0));
