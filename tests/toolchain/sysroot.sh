# --sysroot over a made-up system: a tiny C library and several GCC installations, each marked with its version.
. "$TESTS/driver/lib.sh"
lib=tree/usr/lib/x86_64-linux-gnu
mkdir -p $lib tree/usr/include/x86_64-linux-gnu tree/usr/local/include tree/opt/extra
object() { printf '%s\n.section .note.GNU-stack,"",@progbits\n' "$2" | as -o "$1"; }
object $lib/crt1.o '.globl _start; _start: call main; mov %eax, %edi; mov $60, %eax; syscall'
object $lib/crti.o ''
object $lib/crtn.o ''
object hundred.o '.globl hundred; hundred: mov $100, %eax; ret'
ar rcs $lib/libc.a hundred.o
for version in 9 13; do
  gcc=tree/usr/lib/gcc/x86_64-linux-gnu/$version
  mkdir -p $gcc tree/usr/include/c++/$version
  object $gcc/crtbegin.o ".data; .globl gcc_version; gcc_version: .long $version"
  cp $gcc/crtbegin.o $gcc/crtbeginT.o
  object $gcc/crtend.o ''
  ar rcs $gcc/libgcc.a
  ar rcs $gcc/libgcc_eh.a
  echo "vector_$version" >tree/usr/include/c++/$version/vector
done
mkdir tree/usr/lib/gcc/x86_64-linux-gnu/14 # No crtbegin.o, so not an installation.

for dir in usr/local/include usr/include/x86_64-linux-gnu usr/include; do
  printf '%s\n#if __has_include_next(<chain.h>)\n#include_next <chain.h>\n#endif\n' "\"$dir\"" >tree/$dir/chain.h
done
echo extra >tree/opt/extra/extra.h
include() { local name=$1; shift; echo "#include <$name>" | "$@" -E -P - | words; }
include chain.h $CC --sysroot=tree
include extra.h $CC --sysroot tree -I=/opt/extra
outcome "host header" include stdio.h $CC --sysroot=tree
outcome "compiler header" include stddef.h $CC --sysroot=tree
include vector $CXX -x c++ --sysroot=tree
include vector $CXX -x c++ --gcc-toolchain=tree/usr
include vector $CXX -x c++ --sysroot=tree --gcc-install-dir=tree/usr/lib/gcc/x86_64-linux-gnu/9

echo 'extern int gcc_version; int hundred(void); int main(void) { return hundred() + gcc_version; }' >main.c
$CC --sysroot="$PWD/tree" -static main.c -o newest
outcome "newest GCC" ./newest
$CC --sysroot="$PWD/tree" --gcc-install-dir=tree/usr/lib/gcc/x86_64-linux-gnu/9 -static main.c -o chosen
outcome "chosen GCC" ./chosen
outcome "host library" $CC --sysroot="$PWD/tree" -static main.c -lm
outcome "folder that holds no GCC" $CC --gcc-install-dir=tree/opt -c main.c
