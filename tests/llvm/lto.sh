# Link-time optimisation with lld. The program links only if the optimiser sees across files.
. "$TESTS/driver/lib.sh"
echo 'int answer(void) { return 42; } int unused(void) { return 1; }' >answer.c
cat >main.cpp <<'END'
extern "C" { int printf(const char *, ...), answer(); void never_defined(); }
int main() {
  if (answer() != 42) never_defined();
  try { throw answer(); } catch (int thrown) { printf("%d\n", thrown); }
}
END
outcome "without LTO" eval '$CC -O2 -c answer.c && $CXX -O2 -fuse-ld=lld main.cpp answer.o'
for mode in -flto -flto=thin; do
  $CC -O2 $mode -c answer.c
  $CXX -O2 $mode -c main.cpp
  echo "$mode: object starts with $(head -c 2 answer.o)"
  rm -f libanswer.a
  llvm-ar-19 rcs libanswer.a answer.o
  $CXX -O2 $mode -fuse-ld=lld main.o -L. -lanswer -o t
  ./t
  shows "  unused function kept" ' unused$' nm t
done
echo "with an object from Clang"
$REF_CC -O2 -flto -c answer.c
$CXX -O2 -flto -fuse-ld=lld main.cpp answer.o -o t
./t
