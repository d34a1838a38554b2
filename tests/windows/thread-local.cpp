// RUN: . "$TESTS/windows/env"; mixed
// thread_local objects are built when each thread starts, used or not, and destroyed when it ends.
#include <stdio.h>
#include <winlite.h>
inline int serial, shared_serial;
struct PerThread {
    const char *name;
    int id = ++serial;
    PerThread(const char *n) : name(n) { printf("build %s %d\n", name, id); }
    ~PerThread() { printf("destroy %s %d\n", name, id); }
};
extern thread_local PerThread object;
extern __declspec(thread) int plain;
inline thread_local int shared = ++shared_serial * 100;
int shared_in_library();

#ifdef LIB_HALF
thread_local PerThread object("object");
__declspec(thread) int plain = 7;
int shared_in_library() { return shared; }
#else
// Runs before start-up has built the main thread's objects, so the access must test __tls_guard.
int early = printf("early sees it built: %d\n", object.name != nullptr);
DWORD __stdcall idle(void *) { return puts("idle thread"); }
DWORD __stdcall busy(void *) {
    plain++;
    for (int i = 0; i < 2; i++) { thread_local PerThread local("local"); }
    return printf("busy thread: object %d plain %d shared %d %d\n", object.id, plain, shared, shared_in_library());
}
int main() {
    plain = 50;
    WaitForSingleObject(CreateThread(0, 0, idle, 0, 0, 0), INFINITE);
    WaitForSingleObject(CreateThread(0, 0, busy, 0, 0, 0), INFINITE);
    printf("main thread: object %d plain %d shared %d %d\n", object.id, plain, shared, shared_in_library());
}
#endif
