# LLVM IR as an output that LLVM 19's own tools accept, and as an input.
. "$TESTS/driver/lib.sh"
cat >main.cpp <<'END'
extern "C" int printf(const char *, ...);
struct Guard { ~Guard() { printf("unwound, "); } };
extern "C" int triangle() { int sum = 0; for (int i = 1; i <= 100; i++) sum += i; return sum; }
static void fail() { Guard guard; throw triangle(); }
int main() { try { fail(); } catch (int thrown) { printf("%d\n", thrown); } }
END
for level in -O0 -O2; do
  $CXX $level -g -S -emit-llvm main.cpp
  opt-19 -passes='verify,default<O1>' main.ll -o checked.bc 2>warnings.txt
  ask "$level: opt complained" test -s warnings.txt
  llc-19 -relocation-model=pic -filetype=obj checked.bc -o main.o
  $CXX main.o -o t
  ./t
  shows "$level: loop folded" 'ret i32 5050' llvm-extract-19 -S --func=triangle main.ll
done
ask "target named" grep -E '^target triple = "x86_64-.*linux-gnu"' main.ll
$CXX -c -emit-llvm main.cpp
shows "bitcode defines triangle" ' T triangle$' llvm-nm-19 main.bc
for input in main.ll main.bc; do $CXX $input -o t; ./t; done
outcome "-emit-llvm when linking" $CXX -emit-llvm main.cpp
