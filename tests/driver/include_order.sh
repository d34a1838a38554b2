# Header search order. Every folder holds an h.h that names the folder and passes on to the next one.
. "$TESTS/driver/lib.sh"
for dir in here quote user1 user2 system after; do
  mkdir $dir
  printf '%s\n#if __has_include_next(<h.h>)\n#include_next <h.h>\n#endif\n' "$dir" >$dir/h.h
done
echo here >here/h.h
echo '#include "h.h"' | tee quoted.c >here/quoted.c
echo '#include <h.h>' >angled.c
flags="-idirafter after -isystem system -I user1 -iquote quote -Iuser2"
$CC -E -P $flags quoted.c | words
$CC -E -P $flags angled.c | words
$CC -E -P $flags here/quoted.c | words
echo "repeated -I: $($CC -E -P -Iuser1 -Iuser2 -Iuser1 -Imissing angled.c | words)"
echo "both -I and -isystem: $($CC -E -P -Isystem -Iuser1 -isystem system angled.c | words)"

echo shadowed | tee system/errno.h >after/errno.h
echo '#include <errno.h>' >libc.c
shows "-isystem hides the C library" shadowed $CC -E -isystem system libc.c
shows "-idirafter hides the C library" shadowed $CC -E -idirafter after libc.c
echo '#include <stddef.h>' >own.c
outcome "-nostdlibinc, C library header" $CC -E -nostdlibinc libc.c
outcome "-nostdlibinc, compiler header" $CC -E -nostdlibinc own.c
outcome "-nostdinc, compiler header" $CC -E -nostdinc own.c

echo first >one.h
printf 'second\n#define FROM_TWO 2\n' >two.h
echo FROM_TWO >forced.c
$CC -E -P -include one.h -include two.h forced.c | words
$CC -E -P -imacros two.h forced.c | words

echo 'int f(void) { int unused; return 0; }' >system/noisy.h
echo '#include <noisy.h>' >noisy.c
outcome "warning under -I" $CC -Wall -fsyntax-only -I system noisy.c
outcome "warning under -isystem" $CC -Wall -fsyntax-only -isystem system noisy.c
