// RUN: not $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
#include <coroutine>

struct Task {
    struct promise_type {
        Task get_return_object();
        std::suspend_never initial_suspend();
        std::suspend_never final_suspend() noexcept;
        void return_void();
        void unhandled_exception();
    };
};
int no_promise() { co_return; }         // error: cannot be a coroutine
auto deduced() { co_return; }           // error: deduced return type
Task with_value() { co_return 1; }      // error: return_value
Task yields() { co_yield 1; }           // error: yield_value
Task awaits() { co_await 1; }           // error: cannot be awaited
Task mixed() { co_return; return {}; }  // error: co_return
Task handles() { try {} catch (...) { co_await std::suspend_never(); } } // error: in a handler
