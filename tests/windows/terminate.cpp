// RUN: . "$TESTS/windows/env"
// RUN: win_cl /std:c++17 /EHsc /w /c /Fot.obj -- "$SRC"; win_link t.obj /out:t.exe
// RUN: for way in 0 1 2 3 4; do win_run ./t.exe $way && echo "status 0" || echo "status $?"; done
// An exception that reaches a noexcept boundary ends the program, although a handler waits further out.
#include <exception>
#include <stdio.h>
#include <stdlib.h>
void (*volatile fail)() = [] { throw 1; };
void promised() noexcept { fail(); }
void caught_inside() noexcept { try { fail(); } catch (int) { printf("caught inside, "); } }
void wrong_handler() noexcept { try { fail(); } catch (char) {} }
struct Destructor { ~Destructor() { fail(); } };
template <bool B> void conditional() noexcept(B) { fail(); }
void destroy() { Destructor d; }
void (*volatile ways[])() = {[] { caught_inside(); conditional<false>(); }, promised, wrong_handler, destroy, conditional<true>};

int main(int, char **argv) {
    std::set_terminate([] { printf("terminate, "); _exit(42); });
    try { ways[atoi(argv[1])](); } catch (int) { printf("caught in main, "); }
}
