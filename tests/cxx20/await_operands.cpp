// `co_await` inside lists, folds and conditions.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
#include <coroutine>
#include <exception>
int n;
struct T {
    struct promise_type {
        template <class... A> promise_type(A &&...) { n += sizeof...(A); }
        T get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_value(int v) { n += v; }
        void unhandled_exception() { n = -1; }
        template <class X> auto await_transform(X x) {
            struct A {
                X x;
                bool await_ready() { return false; }
                bool await_suspend(std::coroutine_handle<>) { return false; }
                X await_resume() { return x; }
            };
            return A{x};
        }
        void *operator new(unsigned long s, auto &&...) { return ::operator new(s); }
        void operator delete(void *p) { ::operator delete(p); }
    };
};
struct S {
    T m(int a) const & { co_return co_await a + co_await 1; }
};
template <class... A> T v(A... a) { co_return (co_await a + ...); }
struct P {
    int a, b;
};
T w() {
    P p{co_await 1, co_await 2};
    int a[] = {co_await 1, 2};
    for (int i : a)
        if (co_await i > 1 && co_await 1)
            co_return p.b ? co_await 5 : co_await 6;
    switch (co_await 1) {
    case 1:
        break;
    }
    co_return 0;
}
int main() {
    S{}.m(2);
    CHECK(n == 5);
    n = 0;
    v(1, 2);
    CHECK(n == 5);
    n = 0;
    [](auto x) -> T { co_return co_await x; }(3);
    CHECK(n == 5);
    n = 0;
    w();
    CHECK(n == 5);
}
