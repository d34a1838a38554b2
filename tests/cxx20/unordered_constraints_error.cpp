// Constraints order only templates with the same parameters.
// RUN: not $CXX -std=c++20 -fsyntax-only "$SRC"
template <class T>
concept A = true;
template <A T> void f(T, int);
template <class T> void f(T, long);
template <class T>
    requires A<T>
void g(T &);
template <class T> void g(T);
void h() {
    int i;
    g(i); // error: ambiguous function for call to
}
