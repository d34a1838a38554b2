# The integrated assembler, the system's assembler, and relaxable GOT relocations.
. "$TESTS/driver/lib.sh"
mkdir tools
printf '#!/bin/sh\necho "external assembler"\nexec "%s" "$@"\n' "$(command -v as)" >tools/as
chmod +x tools/as
cat >main.cpp <<'END'
extern "C" int printf(const char *, ...), from_asm();
template <class T> T twice(T value) { static T calls; return value * 2 + calls++; }
int main() { try { throw twice(20); } catch (int thrown) { printf("%d %d\n", thrown, from_asm()); } }
END
cat >part.s <<'END'
	.text
	.globl from_asm
from_asm:
	movl $VALUE, %eax
	ret
	.section .note.GNU-stack,"",@progbits
END
$CC -fno-integrated-as -Btools -Wa,--defsym,VALUE=7 -c part.s
for flags in "" -fno-integrated-as "-fno-integrated-as -g" "-fno-integrated-as -fintegrated-as"; do
  echo "[$flags]"
  $CXX $flags -Btools main.cpp part.o -o t
  ./t
done
echo "-S text for the system's assembler"
$CXX -fno-integrated-as -S main.cpp
as main.s -o main.o
$CXX main.o part.o -o t
./t
echo 'no_such_instruction' >bad.s
outcome "bad assembly" $CC -c bad.s
outcome "bad assembly, external" $CC -fno-integrated-as -c bad.s

echo 'extern int outside; int *address(void) { return &outside; }' >got.c
for flags in "" -Wa,-mrelax-relocations=no; do
  $CC -fPIC $flags -c got.c
  echo "[$flags] $(readelf -rW got.o | awk '/outside/ { print $3 }')"
done
