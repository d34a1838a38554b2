// Coroutine frames: what lives across a suspension, and what dies when the frame does.
// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
#include "noisy.h"

#include <coroutine>
#include <cstdlib>
#include <initializer_list>

static bool rethrows, starts_eagerly, allocation_fails;

struct Job {
    struct promise_type {
        Noisy mark{90};
        struct Start : std::suspend_always { bool await_ready() { return starts_eagerly; } };
        static void *operator new(std::size_t size) noexcept { return allocation_fails ? nullptr : std::malloc(size); }
        static void operator delete(void *frame) { printf("freed "); std::free(frame); }
        static Job get_return_object_on_allocation_failure() { return {}; }
        Job get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
        Start initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(int value) { printf("yield%d ", value); return {}; }
        void return_void() {}
        void unhandled_exception() { if (rethrows) throw; printf("swallowed "); }
    };
    std::coroutine_handle<promise_type> handle;
};

struct Value {
    int value;
    bool await_ready() { return value == 0; }
    bool await_suspend(std::coroutine_handle<>) { return value != 1; }
    int await_resume() { return value; }
};

static long sum(double a, const Noisy &b, long c, int d) { return a + b.id + c + d; }

struct Owner {
    int base = 1000;
    Job work(Noisy parameter, int &counter)
    {
        Noisy local(2);
        printf("=%ld ", sum(base * 0.5, Noisy(3), counter++ + co_await Value{7}, co_await Value{1}));
        for (int i : {0, 2})
            try {
                Noisy row[2] = {4, co_await Value{i} ? Noisy(5).id + 1 : 7};
                co_yield row[1].id;
            } catch (int caught) {
                printf("inner%d ", caught);
            }
        delete new Noisy(co_await Value{8});
        printf("=%d ", parameter.id + base + counter);
    }
};

static void run(int resumptions)
{
    Owner owner;
    int counter = 10;
    Job job = owner.work(1, counter);
    if (!job.handle)
        return;
    try {
        while (resumptions-- && !job.handle.done())
            job.handle.resume();
    } catch (int) {
        printf("escaped%d ", job.handle.done());
    }
    printf("| ");
    job.handle.destroy();
}

struct Chain {
    struct promise_type {
        std::coroutine_handle<> next = std::noop_coroutine();
        struct Transfer : std::suspend_always {
            auto await_suspend(std::coroutine_handle<promise_type> own) noexcept
            {
                auto next = own.promise().next;
                own.destroy();
                return next;
            }
        };
        Chain get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
        std::suspend_always initial_suspend() { return {}; }
        Transfer final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() {}
    };
    std::coroutine_handle<promise_type> handle;
    bool await_ready() { return false; }
    auto await_suspend(std::coroutine_handle<> waiting) { handle.promise().next = waiting; return handle; }
    void await_resume() {}
};

// Without tail calls, this would overflow the stack.
static Chain count(long &total)
{
    for (int i = 0; i < 1000000; i++)
        co_await [](long &total) -> Chain { total++; co_return; }(total);
}

int main()
{
    for (int resumptions = 0; resumptions < 7; resumptions++)
        attempt("destroyed", [=] { run(resumptions); });
    attempt("failing", [] { run(9); }, 101, 90, 3, 6, 8);
    rethrows = true;
    attempt("rethrowing", [] { run(9); }, 8);
    starts_eagerly = true;
    attempt("eager", [] { run(1); });
    allocation_fails = true;
    attempt("no memory", [] { run(1); });
    long total = 0;
    count(total).handle.resume();
    printf("%ld\n", total);
}
