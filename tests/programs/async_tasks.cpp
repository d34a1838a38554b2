#include <functional>
#include <future>
#include <shared_mutex>
#include <condition_variable>
#include <atomic>
#include <iostream>
#include <vector>
#include <queue>
class Pool {
    std::vector<std::thread> w;
    std::queue<std::function<void()>> q;
    std::mutex m;
    std::condition_variable_any cv;
    bool done = false;

  public:
    explicit Pool(int n) {
        while (n--)
            w.emplace_back([this] {
                for (;;) {
                    std::unique_lock l(m);
                    cv.wait(l, [&] { return done || !q.empty(); });
                    if (q.empty())
                        return;
                    auto f = std::move(q.front());
                    q.pop();
                    l.unlock();
                    f();
                }
            });
    }
    template <class F, class... A>
    auto run(F &&f, A &&...a) -> std::future<std::invoke_result_t<F, A...>> {
        auto t = std::make_shared<std::packaged_task<std::invoke_result_t<F, A...>()>>(
            std::bind(std::forward<F>(f), std::forward<A>(a)...));
        {
            std::scoped_lock l(m);
            q.emplace([t] { (*t)(); });
        }
        cv.notify_one();
        return t->get_future();
    }
    ~Pool() {
        {
            std::lock_guard l(m);
            done = true;
        }
        cv.notify_all();
        for (auto &t : w)
            t.join();
    }
};
struct P {
    short a, b;
};
thread_local std::string name = "t";
int main() {
    Pool p(3);
    std::atomic<P> ap{{1, 2}};
    std::vector<std::shared_future<std::size_t>> fs;
    for (int i = 0; i < 5; i++)
        fs.push_back(p.run(
            [&](int k) {
                P o = ap;
                while (!ap.compare_exchange_weak(o, {short(o.a + k), o.b}))
                    ;
                return name.size() + k;
            },
            i));
    std::size_t s = 0;
    for (auto &f : fs)
        s += f.get();
    try {
        p.run([] { std::throw_with_nested(std::out_of_range("x")); }).get();
    } catch (std::logic_error &e) {
        std::cout << e.what();
    }
    std::once_flag o;
    std::call_once(o, &std::string::append<const char *>, name, "ab", "ab" + 0);
    std::cout
        << s << ap.load().a
        << std::async(std::launch::deferred, &P::b, std::make_unique<P>(P{3, 4}).release()).get()
        << '\n';
}
