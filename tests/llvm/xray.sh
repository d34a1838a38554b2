# XRay: functions get patchable entries and exits that the runtime switches on and off.
. "$TESTS/driver/lib.sh"
cat >main.cpp <<'END'
extern "C" {
int printf(const char *, ...);
int __xray_set_handler(void (*)(int, int)), __xray_patch(), __xray_unpatch();
}
static int entries, exits;
volatile int sink;
[[clang::xray_never_instrument]] static void count(int, int kind) { ++(kind == 0 ? entries : exits); }
[[clang::xray_always_instrument, gnu::noinline]] void marked() { sink = 1; }
[[gnu::noinline]] void small() { sink = 2; }
[[clang::xray_never_instrument]] int main() {
  __xray_set_handler(count);
  marked();
  __xray_patch();
  marked(), marked(), small();
  __xray_unpatch();
  marked();
  printf("%d entries, %d exits\n", entries, exits);
}
END
for flags in -O0 -O2 "-O2 -fxray-instruction-threshold=1"; do
  $CXX $flags -fxray-instrument main.cpp -o t
  echo "[$flags] $(./t)"
done
$CXX -O2 -c main.cpp
shows "map without the flag" xray_instr_map readelf -SW main.o
