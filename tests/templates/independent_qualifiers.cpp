// A name needs no `typename` or `template` if it mentions only such variables and typedefs of the
// template as depend on nothing.
// RUN: $CXX $OPT -w -fsyntax-only "$SRC"
template <int N> struct Sized {
    using Type = int;
    template <class T> struct Rebind {
        using Type = T;
    };
    template <int M> static const int sum = N + M;
    template <class T> static int make(int);
};
Sized<1> sized();

template <class T> struct Holder {
    static constexpr int size = sizeof(long) / 2;

    int use(Sized<3> parameter)
    {
        constexpr int count = size + 1;
        const auto more{count * 2};
        auto deduced = sized();
        using Alias = Sized<count>;

        Sized<size>::Type *first = 0;
        Sized<more>::Rebind<char>::Type *second = 0;
        Alias::Rebind<char> third;
        decltype(parameter)::Type *fourth = first;
        decltype(deduced)::Type &fifth = *fourth;
        Alias::Type(sixth);
        static_assert(Alias::sum<1> == count + 1 && sizeof(Sized<count>::Type) == sizeof(int));
        return (Sized<count>::Type)1.5 + Alias::make<int>(fifth) + deduced.sum<1> + sixth;
    }

    // These stay dependent.
    int multiply(int factor)
    {
        constexpr int width = sizeof(T);
        return Sized<width>::template sum<0> * factor;
    }
};
template struct Holder<int>;

int in_lambda = [](auto) {
    constexpr int count = 2;
    Sized<count>::Type *pointer = 0;
    return !pointer;
}(0);
