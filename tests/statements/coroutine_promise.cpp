// What a coroutine asks of its promise: allocation, construction, transforms and its result.
// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
#include <assert.h>
#include <coroutine>
#include <stdlib.h>

int live, frames;
bool refuses;
struct Counted {
    int value;
    Counted(int value) : value(value) { live++; }
    Counted(Counted &&other) : value(other.value) { live++; }
    ~Counted() { live--; }
};
struct Pause {
    int value;
    bool await_ready() { return value == 0; }
    bool await_suspend(std::coroutine_handle<>) { return value > 1; }
    int &await_resume() { return value; }
};
struct Task {
    struct promise_type {
        struct Early { promise_type *promise; operator Task() { return {promise}; } };
        int total = 0;
        promise_type() {}
        promise_type(Counted &first, int second) : total(first.value + second) {}
        static void *operator new(size_t size) noexcept { return refuses ? nullptr : (frames++, malloc(size)); }
        static void operator delete(void *frame, size_t) { frames--, free(frame); }
        static Task get_return_object_on_allocation_failure() { return {nullptr}; }
        Early get_return_object() { return {this}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        Pause await_transform(int value) { return {value}; }
        void return_value(int value) { total += value; }
        void unhandled_exception() { throw; }
    };
    promise_type *promise;
    auto handle() { return std::coroutine_handle<promise_type>::from_promise(*promise); }
};

Task sum(Counted first, int second)
{
    Counted local(co_await 0 + co_await 1);
    co_return Counted(3).value + co_await 2 + first.value + local.value + second;
}
template <class T> Task failing(T error)
{
    co_await 2;
    throw error;
}

int main()
{
    Task task = sum(10, 100);
    assert(!task.handle().done());
    task.handle().resume();
    assert(task.handle().done() && task.promise->total == 226 && live == 1);
    task.handle().destroy();
    sum(1, 1).handle().destroy();

    task = failing('x');
    try {
        task.handle().resume();
        return 1;
    } catch (char) {
        assert(task.handle().done());
    }
    task.handle().destroy();

    auto lambda = [base = 3](auto more) -> Task { co_return base + more + co_await 1; };
    task = lambda(1);
    assert(task.promise->total == 5);
    task.handle().destroy();
    assert(!live && !frames);
    refuses = true;
    assert(!failing(0).promise);
}
