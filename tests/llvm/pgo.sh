# Profile-guided optimisation: instrument, run, merge, and compile again with the counts.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
int printf(const char *, ...);
volatile int total;
__attribute__((noinline)) void often(int i) { total += i; }
__attribute__((noinline)) void seldom(int i) { total -= i; }
int main(int argc, char **argv) {
  for (int i = 0; i < 1000 * argc; i++)
    if (i % 100) often(i); else seldom(i);
  printf("%d\n", total);
  return 0;
}
END
$CC -O2 -fprofile-generate=counts -c main.c
outcome "link without the runtime" $CC main.o -o plain
./plain
ask "counts written" test -e counts
$CC -fprofile-generate main.o -o t
./t
./t
llvm-profdata-19 merge counts -o merged.profdata

$CC -O2 -Werror -fprofile-use=merged.profdata main.c -o tuned
./tuned
$CC -O2 -fprofile-use=merged.profdata -S -emit-llvm main.c
echo "entry counts:" $(sed -nE 's/.*"function_entry_count", i64 ([0-9]+).*/\1/p' main.ll | sort -n)
outcome "missing profile" $CC -O2 -fprofile-use=absent.profdata -c main.c

# A second round, as builds with context-sensitive profiles run it.
$CC -O2 -fprofile-use=merged.profdata -fcs-profile-generate=later main.c -o t
./t
llvm-profdata-19 merge later merged.profdata -o both.profdata
$CC -O2 -Werror -fprofile-use=both.profdata main.c -o tuned
./tuned
