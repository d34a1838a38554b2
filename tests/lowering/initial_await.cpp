// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
// An exception from the initial `await_resume` goes to the promise, and an earlier one to the caller.
#include <coroutine>
#include <cstdio>

struct Start {
    int step;
    bool await_ready() { return step == 0 ? throw 0 : step == 1; }
    void await_suspend(std::coroutine_handle<>) {}
    void await_resume() { throw step; }
};

struct Task {
    struct promise_type {
        int step;
        promise_type(int step) : step(step) {}
        ~promise_type() { std::puts("promise destroyed"); }
        Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
        Start initial_suspend() { return {step}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { std::puts("unhandled"); if (step == 3) throw; }
    };
    std::coroutine_handle<> handle;
};

Task run(int) { std::puts("body"); co_return; }

int main()
{
    for (int step = 0; step < 4; step++) {
        Task task;
        try {
            task = run(step);
            if (step > 1)
                task.handle.resume();
        } catch (int thrown) {
            std::printf("caught %d\n", thrown);
        }
        if (task.handle) {
            std::printf("done %d\n", task.handle.done());
            task.handle.destroy();
        }
    }
}
