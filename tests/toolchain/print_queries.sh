# Questions that build scripts ask the driver. Paths are judged by what they point at.
. "$TESTS/driver/lib.sh"
$CC --version >version.txt
ask "--version says clang" grep -E '[Cc]lang' version.txt
ask "--version says something that misleads Meson" grep -E 'Free Software Foundation|Apple|windows|Emscripten|xt-' version.txt
echo "first dotted number: $(grep -oE '[0-9]+(\.[0-9]+)+' version.txt | sed -n '1s/\..*//p')"
ask "--version names the target" grep -xF "Target: $($CC -dumpmachine)" version.txt
outcome "-v alone" $CC -v
echo "-dumpversion: $($CC -dumpversion | cut -d. -f1)"
shows "-dumpmachine" '^x86_64-([a-z]+-)?linux-gnu$' $CC -dumpmachine
ask "-print-target-triple agrees" test "$($CC -print-target-triple)" = "$($CC -dumpmachine)"
echo "-print-multi-directory: $($CC -print-multi-directory)"

for name in crt1.o crtbegin.o libstdc++.so; do ask "$name found" test -f "$($CC -print-file-name=$name)"; done
ask "own headers" test -f "$($CC -print-file-name=include)/stddef.h"
ask "own headers under -print-resource-dir" test -f "$($CC -print-resource-dir)/include/stddef.h"
shows "ld found" '^GNU ld' "$($CC -print-prog-name=ld)" --version
echo "unknown names come back unchanged: $($CC -print-file-name=nonesuch.a) $($CC --print-prog-name=nonesuch)"
for rtlib in libgcc compiler-rt; do
  shows "$rtlib has __divti3" ' T __divti3$' nm "$($CC -rtlib=$rtlib -print-libgcc-file-name)" 2>/dev/null
done
ask "they are one file" test "$($CC -print-libgcc-file-name)" -ef "$($CC -rtlib=compiler-rt -print-libgcc-file-name)"

mkdir tools
touch tools/crt1.o tools/as
chmod +x tools/as
ask "-B comes first for files" test "$($CC -B tools -print-file-name=crt1.o)" -ef tools/crt1.o
ask "-B comes first for programs" test "$($CC -B tools -print-prog-name=as)" -ef tools/as

$CC -print-search-dirs >dirs.txt
ask "programs line" grep '^programs: =' dirs.txt
shows "libraries line leads to libc.so" '/libc\.so$' \
  eval 'sed -n "s/^libraries: =//p" dirs.txt | tr : "\n" | while read -r dir; do ls "$dir/libc.so" 2>/dev/null || true; done'
$CC -E -v - </dev/null 2>&1 >/dev/null | grep -E 'search (starts here:|list\.)$|^ /usr/include$'
