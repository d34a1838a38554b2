# -rtlib= picks the library of arithmetic helpers, and -unwindlib= picks the unwinder.
. "$TESTS/driver/lib.sh"
cat >helper.c <<'END'
int printf(const char *, ...), __popcountti2(unsigned __int128);
int main(void) { printf("%d\n", __popcountti2(((unsigned __int128)7 << 64) | 3)); return 0; }
END
for flags in "" -rtlib=libgcc -rtlib=compiler-rt --rtlib=platform; do
  $CC $flags helper.c -Wl,--trace-symbol=__popcountti2 -o t >trace.txt 2>&1
  echo "[$flags] $(./t) from $(grep definition trace.txt | grep -oE 'libgcc|clang_rt\.builtins' | sort -u)"
done

cat >throw.cpp <<'END'
extern "C" int puts(const char *);
struct Guard { ~Guard() { puts("unwound"); } };
static void fail() { Guard guard; throw 1; }
int main() { try { fail(); } catch (int) { puts("caught"); } }
END
$CXX -c throw.cpp
for flags in "" "-rtlib=compiler-rt -unwindlib=libgcc" "-rtlib=compiler-rt -unwindlib=libunwind -stdlib=libc++"; do
  $CXX $flags throw.o -o t
  echo "[$flags] $(./t | words), loads $(needed t)"
done
outcome "no unwinder" $CXX -rtlib=compiler-rt -unwindlib=none throw.o
outcome "libgcc with libunwind" $CXX -rtlib=libgcc -unwindlib=libunwind throw.o
outcome "unknown -rtlib" $CXX -rtlib=nonesuch throw.o
outcome "unknown -unwindlib" $CXX -unwindlib=nonesuch throw.o
