# Other layouts of compiler-rt and libc++ than Debian's, and the places that tools are found in.
. "$TESTS/driver/lib.sh"
triple=$($CC -dumpmachine)
here() { sed "s|$PWD/||g; s|$triple|TRIPLE|g"; }
builtins() { $CC -resource-dir "$PWD/runtime" -rtlib=compiler-rt -print-libgcc-file-name | here; }
mkdir -p runtime/lib/linux/x86_64
builtins
touch runtime/lib/linux/libclang_rt.builtins-x86_64.a
builtins
mkdir "runtime/lib/$triple"
touch "runtime/lib/$triple/libclang_rt.builtins.a" empty.o
builtins
$CC -resource-dir "$PWD/runtime" -print-runtime-dir | here
$CC -resource-dir "$PWD/runtime" empty.o -### 2>&1 | here | grep -oe '-Lruntime[^"]*'

mkdir -p root/usr/include/c++/v{1,2,10} "root/usr/include/$triple/c++/v10"
$CXX --sysroot "$PWD/root" -stdlib=libc++ -xc++ -E -v /dev/null 2>&1 | here | grep '^ root.*c++'

mkdir -p copy/bin tools
cp "$CC" copy/bin/chime
for tool in copy/bin/ld copy/bin/helper tools/helper tools/x86_64-linux-gnu-ld tools/my-as; do
  install /dev/null $tool
done
find_tool() { PATH=$PWD/tools copy/bin/chime "${@:2}" -print-prog-name=$1 | here; }
find_tool helper
find_tool ld
find_tool as -Btools/my-

echo 'extern int far; int get(void) { return far; }' >got.c
$CC -O2 -fPIC -c -Wa,-mrelax-relocations=no got.c
readelf -rW got.o | grep -oE 'R_X86_64_\w*GOTPCRELX?'
for version in 4 5; do
  $CC -gdwarf-$version -fno-integrated-as -c got.c
  shows "lines of DWARF $version, through as" 'got\.c' readelf -wL got.o
done
