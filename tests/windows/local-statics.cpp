// RUN: . "$TESTS/windows/env"; mixed
// Both halves hold a copy of each inline function and must agree on its guards.
#include <stdio.h>
#include <winlite.h>
struct Noisy { const char *name; Noisy(const char *n) : name(n) { printf("build %s\n", n); } ~Noisy() { printf("destroy %s\n", name); } };
int attempt(), slow();
__forceinline int flaky() { static Noisy before("before"); static int value = attempt(); static Noisy after("after"); return value; }
__forceinline int raced() { static int value = slow(); return value; }
template <class T> struct Holder { static inline Noisy member{"template member"}; };
int flaky_in_library();
DWORD __stdcall race_in_library(void *);

#ifdef LIB_HALF
int attempt() { static int tries; printf("attempt %d\n", ++tries); return tries < 3 ? throw tries : tries * 11; }
int slow() { static volatile int calls; calls = calls + 1; Sleep(200); return 500 + calls; }
int flaky_in_library() { return Holder<int>::member.name ? flaky() : 0; }
DWORD __stdcall race_in_library(void *out) { return *(int *)out = raced(); }
#else
DWORD __stdcall race_in_main(void *out) { return *(int *)out = raced(); }
int main() {
    puts(Holder<int>::member.name);
    try { flaky(); } catch (int n) { printf("threw %d\n", n); }
    try { flaky_in_library(); } catch (int n) { printf("threw %d\n", n); }
    printf("value %d\n", flaky());
    printf("value %d\n", flaky_in_library());
    int seen[6] = {};
    HANDLE threads[6];
    for (int i = 0; i < 6; i++) threads[i] = CreateThread(0, 0, i % 2 ? race_in_main : race_in_library, seen + i, 0, 0);
    for (int i = 0; i < 6; i++) { WaitForSingleObject(threads[i], INFINITE); printf("%d ", seen[i]); }
    puts("raced");
}
#endif
