// RUN: . "$TESTS/windows/env"
// RUN: win_cl /c /DLIB_HALF /Folib.obj -- "$SRC"; win_link /dll lib.obj /out:late.dll
// RUN: ref_cl /c /Fomain.obj -- "$SRC"; win_link main.obj /out:t.exe; win_run ./t.exe
// A thread older than the DLL gets no TLS callback from it, so its first access must start the initialisers.
#include <stdio.h>
#include <winlite.h>
#ifdef LIB_HALF
static int next() { static int n; printf("initialiser %d\n", ++n); return n * 10; }
thread_local int value = next();
extern "C" __declspec(dllexport) int read_value() { return value++; }
#else
static HANDLE started, loaded;
static int (*read_value)();
static DWORD __stdcall older(void *) {
    SetEvent(started);
    WaitForSingleObject(loaded, INFINITE);
    puts("older thread wakes");
    int first = read_value();
    return printf("older thread %d %d\n", first, read_value());
}
int main() {
    started = CreateEventA(0, 1, 0, 0), loaded = CreateEventA(0, 1, 0, 0);
    HANDLE thread = CreateThread(0, 0, older, 0, 0, 0);
    WaitForSingleObject(started, INFINITE);
    read_value = (int (*)())GetProcAddress(LoadLibraryA("late.dll"), "read_value");
    printf("main thread %d\n", read_value());
    SetEvent(loaded);
    WaitForSingleObject(thread, INFINITE);
    printf("main thread %d\n", read_value());
}
#endif
