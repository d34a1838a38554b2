# ThinLTO's bitcode has a summary, by which the linker inlines across units; a fat object links either way.
. "$TESTS/driver/lib.sh"
echo 'int twice(int x) { return 2 * x; }' >twice.c
echo 'int twice(int); int main(int count, char **words) { return twice(count) - 2; }' >main.c
$CC -O2 -flto=thin -c twice.c main.c
shows "summary" '<GLOBALVAL_SUMMARY_BLOCK' llvm-bcanalyzer -dump twice.o
for linker in lld bfd; do
  $CC -O2 -flto=thin -fuse-ld=$linker main.o twice.o -o t
  ./t
  shows "$linker leaves a call" 'call.*<twice>' objdump -d t
done
$CC -flto=thin -fsanitize=address main.c twice.c -o t
./t

for kind in thin full; do
  $CC -O2 -flto=$kind -ffat-lto-objects -c twice.c main.c
  $CC -fuse-ld=lld main.o twice.o -o t
  shows "fat, $kind, linked plainly, leaves a call" 'call.*<twice>' objdump -d t
  $CC -O2 -flto=$kind -ffat-lto-objects -fuse-ld=lld main.o twice.o -o t
  ./t
  shows "fat, $kind, linked with LTO, leaves a call" 'call.*<twice>' objdump -d t
done
