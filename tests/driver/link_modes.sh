# Shared libraries, symbol visibility, and the four kinds of executable.
. "$TESTS/driver/lib.sh"
cat >lib.c <<'END'
#define API __attribute__((visibility("default")))
API int counter = 10;
API int hook(void) { return 1; }
int helper(void) { return ++counter; }
API int entry(void) { return helper() * 100 + hook(); }
END
cat >main.c <<'END'
#include <stdio.h>
extern int counter;
int entry(void);
int hook(void) { return 2; }
int main(void) { counter = 20; int result = entry(); printf("%d %d\n", result, counter); return 0; }
END
exported() { nm -D --defined-only "$1" | awk '$3 !~ /^_/ { print $3 }' | words; }
$CC -shared -fPIC lib.c -o libopen.so
echo "default: $(exported libopen.so)"
$CC -shared -fPIC -fvisibility=hidden lib.c -Wl,-soname,libdemo.so.1 -o libdemo.so.1
echo "hidden: $(exported libdemo.so.1)"
shows "text relocations" TEXTREL readelf -d libdemo.so.1
ln -s libdemo.so.1 libdemo.so
for mode in "-fPIE -pie" "-fno-pie -no-pie"; do
  $CC $mode main.c -L. -ldemo -Wl,-rpath,'$ORIGIN' -o user
  ./user
done

cat >hello.c <<'END'
#include <stdio.h>
static _Thread_local int local = 5;
int main(void) { printf("runs %d\n", local); return 0; }
END
for mode in "" -no-pie "-fno-pie -no-pie" -static -static-pie; do
  $CC $mode hello.c -o hello
  readelf -hlW hello >elf.txt
  echo "[$mode] $(awk '$1 == "Type:" { print $2 }' elf.txt), loader $(grep -c INTERP elf.txt), $(./hello)"
done
shows "executable stack" 'GNU_STACK.*RWE' readelf -lW user libdemo.so.1
