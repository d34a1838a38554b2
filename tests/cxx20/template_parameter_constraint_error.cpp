// A template template argument may not be more constrained than its parameter.
// RUN: not $CXX -std=c++20 -fsyntax-only "$SRC"
template <class T>
concept A = sizeof(T) > 0;
template <class T>
concept B = A<T> && true;
template <template <A> class X> struct T1 {};
template <B> struct Y {};
T1<Y> a; // error: template argument 1 of 'T1'
