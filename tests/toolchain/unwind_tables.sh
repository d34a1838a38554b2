# Unwind tables are on by default, C included; with them off, only code that may throw keeps one.
. "$TESTS/driver/lib.sh"
echo 'int middle(int (*call)(void)) { return call() + 1; }' >middle.c
cat >main.c <<'END'
int printf(const char *, ...), backtrace(void **, int), middle(int (*)(void));
static int depth(void) { void *frames[32]; return backtrace(frames, 32); }
int main(void) { printf("%s\n", middle(depth) - 1 > depth() ? "walks past it" : "stops there"); return 0; }
END
$CC -c main.c
off="-fno-asynchronous-unwind-tables"
for flags in "" -fomit-frame-pointer "$off -fno-unwind-tables" "$off -funwind-tables" "$off -fexceptions" "$off -g"; do
  $CC $flags -c middle.c
  $CC main.o middle.o -o t
  echo "[$flags] $(./t)"
  shows "  .eh_frame" ' \.eh_frame ' readelf -SW middle.o
done
shows "lookup table in the program" GNU_EH_FRAME readelf -lW t

cat >throw.cpp <<'END'
extern "C" int puts(const char *);
static void fail() { throw 1; }
int main() { try { fail(); } catch (int) { puts("C++ still catches"); } }
END
$CXX $off -fno-unwind-tables -fdwarf-exceptions throw.cpp -o t
./t
