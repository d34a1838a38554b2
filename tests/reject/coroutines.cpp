// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++20
namespace std {
template <class R, class...> struct coroutine_traits : R {};
template <class P = void> struct coroutine_handle {
    static coroutine_handle from_address(void *) noexcept;
    template <class Q> coroutine_handle(coroutine_handle<Q>) noexcept;
};
}
struct Never {
    bool await_ready() noexcept;
    void await_suspend(std::coroutine_handle<>) noexcept;
    void await_resume() noexcept;
};
template <class P> struct Task { using promise_type = P; };
struct Base {
    template <class P> operator Task<P>();
    Base get_return_object();
    Never initial_suspend();
    Never final_suspend() noexcept;
    void unhandled_exception();
};
struct Void : Base { void return_void(); };

Task<Void> f() { co_await Never(); co_return; }

auto f() { co_return; } //!

int main() { co_return 0; } //!

Task<Void> f() {
co_return 1; } //!

Task<Base> f() {
co_return; } //!

Task<Void> f() {
co_yield 1; } //!

Task<Void> f() {
co_await 1; } //!

Task<Void> f() { co_await Never();
return {}; } //!

Task<Void> f(...) { co_return; } //!

constexpr Task<Void> f() { co_return; } //!

struct S { S() {
co_return; } }; //!

Task<Void> f() { try {} catch (...) {
co_await Never(); } } //!

Task<Void> f() {
sizeof(co_await Never(), 1); } //!

int n = (co_await Never(), 1); //!

struct Both : Void { void return_value(int); };
Task<Both> f() { co_return; } //!

struct Throws : Void { Never final_suspend(); };
Task<Throws> f() { co_return; } //!

struct Odd : Never { long await_suspend(std::coroutine_handle<>); };
Task<Void> f() { co_await Never();
co_await Void(); } //!
