// Threads, futures, clocks and random numbers: a pool that estimates pi.
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <iostream>
#include <mutex>
#include <random>
#include <thread>
#include <vector>

class Pool {
public:
    explicit Pool(int size)
    {
        while (size--)
            threads_.emplace_back(&Pool::work, this);
    }

    ~Pool()
    {
        {
            std::lock_guard lock(mutex_);
            closing_ = true;
        }
        changed_.notify_all();
        for (auto &thread : threads_)
            thread.join();
    }

    template <class Job> std::future<long> submit(Job job)
    {
        std::lock_guard lock(mutex_);
        changed_.notify_one();
        return jobs_.emplace_back(std::move(job)).get_future();
    }

private:
    void work()
    {
        for (;;) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
            if (jobs_.empty())
                return;
            auto job = std::move(jobs_.front());
            jobs_.pop_front();
            lock.unlock();
            job();
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::packaged_task<long()>> jobs_;
    std::vector<std::thread> threads_;
    bool closing_ = false;
};

int main()
{
    using namespace std::chrono_literals;
    std::atomic<long> throws{0};
    Pool pool(3);
    std::vector<std::future<long>> results;
    for (unsigned seed = 0; seed < 8; seed++) {
        results.push_back(pool.submit([seed, &throws] {
            std::mt19937 engine(seed);
            std::uniform_real_distribution<> coordinate;
            long hits = 0;
            for (int i = 0; i < 10000; i++, throws++) {
                double x = coordinate(engine), y = coordinate(engine);
                hits += x * x + y * y < 1;
            }
            return hits;
        }));
    }
    long hits = 0;
    for (auto &result : results) {
        if (result.wait_for(60s) == std::future_status::ready)
            hits += result.get();
    }
    std::cout << 4.0 * hits / throws << '\n';
}
