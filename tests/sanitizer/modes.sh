# The checks that end the program, the ways of failing, and the flags that choose among them.
. "$TESTS/driver/lib.sh"
ulimit -c 0
export UBSAN_OPTIONS=symbolize=0 ASAN_OPTIONS=detect_leaks=0:symbolize=0
cat >main.cpp <<'END'
extern "C" int puts(const char *);
extern "C" void *malloc(unsigned long);
volatile int one = 1, zero, sink;
int *volatile null;
int forgets() {}
[[noreturn]] void comes_back() {}
int main(int, char **argv) {
  switch (*argv[1]) {
  case 'o': sink = 2147483647 + one; break;
  case 'z': sink = one / zero; break;
  case 'm': sink = (-2147483647 - one) % -one; break;
  case 'n': sink = *null; break;
  case 'f': sink = forgets(); break;
  case 'u': __builtin_unreachable();
  case 'c': comes_back();
  case 's': { char small[2] = {}; sink = *(int *)small; break; }
  case 'h': sink = ((volatile char *)malloc(1))[one]; break;
  }
  return puts("went on") < 0;
}
END
# try CASE...: the first message of each, and how the program ended.
try() {
  for case; do
    status=0
    { ./t "$case" >out.txt; } 2>err.txt || status=$?
    message=$(sed -nE 's/0x[0-9a-f]+/ADDRESS/; s/.*(runtime error|ERROR: AddressSanitizer): (.{16,22}).*/\2/p' err.txt | head -n 1)
    echo "  $case: status $status" $(cat out.txt) "${message:-no message}"
  done
}
build() {
  echo "$*"
  $CXX -w "$@" main.cpp -o t
}
build -fsanitize=undefined -fno-sanitize-recover=all
try o z m n f u c -
build -fsanitize=undefined -fno-sanitize=alignment -O2
try o f u c s -
build -fsanitize=undefined -fsanitize-trap=undefined -fno-sanitize-trap=integer-divide-by-zero -fno-sanitize-recover
try o z
build -fsanitize=undefined -fsanitize-trap
try o n -
shows "  links the runtime" __ubsan nm t
build -fsanitize=undefined -fwrapv
try o
build -fsanitize=signed-integer-overflow -fwrapv
try o
build -fsanitize=address,undefined
ASAN_OPTIONS=detect_leaks=0:symbolize=0 try o h
build -fsanitize=address -fsanitize-recover=address
ASAN_OPTIONS=detect_leaks=0:symbolize=0:halt_on_error=0 try h
build -fsanitize=undefined -shared-libsan -Wl,-rpath,"$($CC -print-runtime-dir | sed 's|/[^/]*$|/linux|')"
try o
for level in -O0 -O2; do
  build -ftrapv $level
  try o -
done

echo '__has_feature(undefined_behavior_sanitizer)' >feature.c
$CC -E -P feature.c | words
$CC -E -P -fsanitize=null feature.c | words
outcome "undefined without RTTI" $CXX -w -fsanitize=undefined -fno-rtti -c main.cpp
outcome "vptr without RTTI" $CXX -w -fsanitize=vptr -fno-rtti -c main.cpp
outcome "vptr with traps" $CXX -w -fsanitize=vptr -fsanitize-trap=undefined -c main.cpp
outcome "recovering from unreachable" $CXX -w -fsanitize-recover=unreachable -c main.cpp
outcome "unknown kind" $CXX -w -fno-sanitize=nonsense -c main.cpp
outcome "kind that is off" $CXX -w -fno-sanitize=memory,unsigned-integer-overflow -c main.cpp
