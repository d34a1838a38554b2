// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <vector>
#include <string>

template <class T> struct alignas(T) alignas(16) A {
    alignas(T) char b[sizeof(T)];
    T x : sizeof(T);
};
static_assert(alignof(A<int>) == 16);
template <class T> using P = T *;
template <class T> int f(P<T>);
int u = f((int *)0);
template <class T> void d(T *p) {
    p->~T();
    p->T::~T();
}
void w() {
    d((int *)0);
    d((std::string *)0);
}
template <class T> void e(std::vector<T> *p) {
    p->~vector();
    p->std::vector<T>::~vector();
    using V = std::vector<T>;
    p->~V();
}
template void e(std::vector<int> *);
