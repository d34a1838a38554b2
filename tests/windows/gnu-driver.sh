# The GNU-style drivers build for this target too. Also start-up order, the linker pragmas and COMDAT folding.
. "$TESTS/windows/env"
cat >first.c <<'END'
#include <stdio.h>
#pragma comment(lib, "extra")
#pragma comment(linker, "/alternatename:optional=fallback")
int optional(void), from_library(void);
int fallback(void) { return 5; }
__declspec(selectany) int chosen = 6;
static void early(void) { puts("table entry from C"); }
#pragma section(".CRT$XCB", read)
__declspec(allocate(".CRT$XCB")) void (*const entry)(void) = early;
int sum(void) { return optional() * 100 + chosen * 10 + from_library(); }
END
echo '__declspec(selectany) int chosen = 6; int from_library(void) { return 7; }' >extra.c
cat >library.cpp <<'END'
#include <stdio.h>
#pragma init_seg(lib)
int library = puts("init_seg(lib)");
END
cat >main.cpp <<'END'
#include <stdio.h>
extern "C" int sum();
struct Global { Global() { puts("user global"); } ~Global() { puts("destroyed at exit"); } } global;
int main() { try { throw sum(); } catch (int n) { printf("%d\n", n); } }
END
$CC $WIN_TARGET $OPT -c first.c extra.c
llvm-lib-19 /out:extra.lib extra.o
$CXX $WIN_TARGET $OPT -fuse-ld=lld main.cpp library.cpp first.o -o t.exe
win_run ./t.exe
