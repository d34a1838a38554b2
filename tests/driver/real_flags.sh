# The sets of flags that real builds pass all compile, link and run, with no message.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
#include <stdio.h>
#include <string.h>
_Thread_local int calls;
int main(int count, char **words) {
  char name[16];
  strcpy(name, count ? "works" : words[0]);
  printf("%s\n", name);
  return calls;
}
END
try() {
  local label=$1
  shift
  $CC "$@" main.c -o t 2>&1
  echo "$label: $(./t)"
}
try Debian -g -O2 -Werror=implicit-function-declaration -ffile-prefix-map="$PWD"=. \
  -fstack-protector-strong -fstack-clash-protection -Wformat -Werror=format-security -fcf-protection \
  -Wdate-time -D_FORTIFY_SOURCE=3 -flto=auto -ffat-lto-objects -Wl,-z,relro -Wl,-z,now
try Fedora -O2 -fexceptions -g -grecord-gcc-switches -pipe -Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=2 \
  -m64 -mtune=generic -fasynchronous-unwind-tables -fno-omit-frame-pointer \
  -mno-omit-leaf-frame-pointer --param=ssp-buffer-size=4 -fno-plt -fstrict-flex-arrays=3
try Bazel -U_FORTIFY_SOURCE -fstack-protector -Wall -Wthread-safety -fcolor-diagnostics \
  -frandom-seed=main.o -no-canonical-prefixes -Wno-builtin-macro-redefined '-D__DATE__="redacted"' \
  -iquote . -gsplit-dwarf -g -fdebug-types-section -B/usr/bin -Wl,-no-as-needed
try Chromium -fno-delete-null-pointer-checks -fno-ident -fmerge-all-constants -ffp-contract=off -Os \
  -fcrash-diagnostics-dir=. -ffile-compilation-dir=. -gdwarf-4 -gsimple-template-names -ggnu-pubnames \
  -fno-unique-section-names -fno-math-errno -ftrivial-auto-var-init=pattern -msse3 \
  -mllvm -instcombine-lower-dbg-declare=0
try "old makefile" -ansi -pedantic -D_Thread_local=__thread -gdwarf-2 -ggdb2 -gz -fno-inline -fno-asm \
  -falign-functions=32 -ftls-model=initial-exec -fPIC -rpath /nowhere --define-macro X=1
try "taken back" -fopenmp -fno-openmp
for model in x86-64-v4 icelake-server znver4 atom native; do
  $CC -march=$model -mno-avx512f -O2 -c main.c
done
$CC -c main.c -fgcse -finline-limit=100 2>&1 | sed 's/^[^ ]* //; s/ \[.*//'
$CC -c main.c -lm --start-no-unused-arguments -lz --end-no-unused-arguments 2>&1 | grep -oe '-l[mz]'

echo 'int inner(void) { return 1; } int outer(void) { return inner(); } int odd(double x) { return x != x; }' >code.c
shows "interposition keeps the call" 'inner@PLT' $CC -O2 -fPIC -fsemantic-interposition -S -o - code.c
shows "-fhonor-nans keeps the test" 'comisd|cmpunord' $CC -O2 -ffast-math -fhonor-nans -S -o - code.c
