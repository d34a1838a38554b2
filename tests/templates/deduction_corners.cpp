// Deduction and ordering in their less usual forms.
// RUN: $CXX $OPT -fsyntax-only "$SRC"
struct Node {
    int *link;
};
template <class C> void add_const(const int *const C::*);
template <class T> int overloaded(int, int, int);
template <class T> float overloaded(float, float);
template <class R, class A, class B> R result_of(R (*)(A, B));
template <class T> using Quiet = T() noexcept;
struct Source {
    template <class T> operator Quiet<T> *();
};
template <class... T, class Last> Last last_of(void (*)(T..., Last));
template <class... T, class Last> void take(T..., Last);
void three(int, int, char);

void use()
{
    add_const(&Node::link);
    static_assert(__is_same(decltype(result_of(overloaded<int>)), float));
    [[maybe_unused]] void (*loud)() = Source();
    static_assert(__is_same(decltype(last_of<int, int>(three)), char));
    [[maybe_unused]] void (*taken)(float, char) = take<float>;
}

// The types of value parameters order partial specialisations.
template <int N> struct Number {
    static const int value = N;
};
template <auto> struct Kind : Number<0> {};
template <auto *P> struct Kind<P> : Number<1> {};
template <auto **P> struct Kind<P> : Number<2> {};
template <class R, class... A, R (*F)(A...)> struct Kind<F> : Number<3> {};
template <class R, R (*F)()> struct Kind<F> : Number<4> {};
template <class C, auto *C::*M> struct Kind<M> : Number<5> {};
template <auto V> constexpr int kind = Kind<V>::value;
int number, *pointer;
static_assert(kind<1> == 0 && kind<&number> == 1 && kind<&pointer> == 2);
static_assert(kind<&three> == 3 && kind<&use> == 4 && kind<&Node::link> == 5);

// Packs whose length an enclosing template gives.
template <class...> struct List;
template <class> struct First;
template <class> struct Second;
template <template <class> class... Templates> struct Zip {
    template <class> static constexpr int count = 0;
    template <class... T> static constexpr int count<List<Templates<T>...>> = sizeof...(T);
};
static_assert(Zip<First, Second>::count<List<First<int>, Second<char>>> == 2);
static_assert(Zip<First, Second>::count<List<Second<int>, First<char>>> == 0);
template <class... T> struct Split {
    template <T... Head, int... Tail> static constexpr int tail() { return (0 + ... + Tail); }
    template <T... Head, int Last> static constexpr int last() { return Last; }
};
static_assert(Split<int, char>::tail<1, 2, 3, 4>() == 7 && Split<>::tail<1>() == 1);
static_assert(Split<int>::last<1, 2>() == 2);

// One class's own partial specialisation replaces that of its template.
template <class T> struct Outer {
    template <class U> struct Inner;
    template <class U> struct Inner<U *> {
        static const int value = 1;
    };
};
template <> template <class U> struct Outer<float>::Inner<U *> {
    static const int value = 2;
};
static_assert(Outer<float>::Inner<int *>::value == 2 && Outer<int>::Inner<int *>::value == 1);

template <class T> struct Table {
    template <class U> static const int entry;
    template <class U> static const int entry<U *>;
};
template <class T> template <class U> const int Table<T>::entry<U *> = 4;
static_assert(Table<int>::entry<int *> == 4);

// An explicit instantiation may name what is private.
class Secret {
    using Hidden = int;
};
template <class T> T identity(T value) { return value; }
template Secret::Hidden identity<Secret::Hidden>(Secret::Hidden);

// A default argument that no call takes is not instantiated for an explicit specialisation.
template <class T> struct Lazy {
    void take(T = T::missing);
};
template <> void Lazy<int>::take(int) {}

template <class T> void either(T *);
template <class T, class U> void either(T *, U);
template <class T, class U> void call_with(void (*)(T, U), U);
void call() { call_with<int *>(either<int>, 1); }

// A template template parameter that matches every argument beats one that needs the defaults.
template <class T, class = void> struct Defaulted {};
template <template <class> class C, class T> char arity(C<T>);
template <template <class, class> class C, class T, class U> short arity(C<T, U>);
static_assert(sizeof(arity(Defaulted<int>())) == 2);
