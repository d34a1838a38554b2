# --coverage writes notes and counts that llvm-cov reads, and the counts add up over runs.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
int odd, even;
void never(void) {
  odd = -1;
}
int main(void) {
  for (int i = 0; i < 7; i++) {
    if (i % 2)
      odd++;
    else
      even++;
  }
  return 0;
}
END
$CC --coverage -c main.c
ls main.gc*
$CC --coverage main.o -o t
for run in 1 2; do
  ./t
  llvm-cov-19 gcov main.c >/dev/null
  echo "run $run"
  awk -F: '$3 ~ /odd = |odd\+\+|even\+\+|return/ { gsub(/ /, ""); print "  line " $2 ": " $1 }' main.c.gcov
done
outcome "link without the flag" $CC main.o
outcome "link with -fprofile-arcs" $CC -fprofile-arcs main.o
