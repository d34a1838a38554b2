// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <string>

template <class T> struct S {
    static T v[];
    static constexpr T c[] = {1, 2};
    inline static std::string s = "a";
    template <class U> static U w;
};
template <class T> T S<T>::v[] = {1, 2, 3};
template <class T> template <class U> U S<T>::w = 4;
static_assert(sizeof(S<int>::v) == 12 && sizeof(S<char>::c) == 2);
int u = S<int>::w<long> + S<int>::s.size();
