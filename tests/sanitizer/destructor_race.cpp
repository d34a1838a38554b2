// A destructor that waits for a thread, which is still calling the object, is in no race with it.
// RUN: $CXX $OPT -O1 -fsanitize=thread "$SRC" -o t && TSAN_OPTIONS=symbolize=0 setarch -R ./t
#include <pthread.h>
#include <unistd.h>

struct Worker {
    pthread_t thread;
    virtual void work() {}
    virtual ~Worker() { pthread_join(thread, nullptr); }
};

int main()
{
    Worker *volatile worker = new Worker;
    auto run = [](void *data) -> void * {
        static_cast<Worker *>(data)->work();
        return nullptr;
    };
    pthread_create(&worker->thread, nullptr, run, worker);
    usleep(50000);
    delete worker;
}
