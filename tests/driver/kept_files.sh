# -save-temps and -C.
. "$TESTS/driver/lib.sh"
mkdir work
cd work
echo '/* from the header */' >header.h
cat >main.c <<'END'
// first
#include "header.h" /* dropped */
#define ZERO 0 /* dropped */
#if 0
/* dropped */
#endif
int main(void) { /* two
lines */ return ZERO; } // last
END
$CC -E -P -C main.c | grep .
$CC -E -C main.c | $CC -x cpp-output - -o program
./program

made() { echo "$1:" $(find . -name '*.[ios]' -o -name '*.ii' | sort); }
$CC -save-temps main.c -o program
./program
made "linking"
$CC main.i -o program && $CC main.s -o program && $CC main.o -o program
rm main.[ios]
mkdir out
$CXX -save-temps=obj -x c++ -c main.c -o out/main.o
made "beside the object"
