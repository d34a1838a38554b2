# Distributions' hardening flags, and assembly at file scope that holds no code, need no LLVM.
. "$DIR/own.sh"
cat >main.cpp <<'END'
#include <alloca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
__asm__(".pushsection \".marks\", \"MS\", @progbits, 1\n.byte 4\n.asciz \"a\\\"b\"\n.popsection");
__asm__(".symver memcpy, memcpy@GLIBC_2.2.5; .globl puts");
extern "C" int plain(int a) { int b = a * 2; return b; }
extern "C" int fill(int count) { char text[16]; memset(text, 'x', count); return text[0]; }
int deep(int count) {
  char large[100000];
  char *more = (char *)alloca(count);
  memcpy(more, memset(large, 1, sizeof large), count);
  if (count > 9000) throw more[count - 1] + large[0];
  return more[0];
}
int main(int, char **arguments) {
  try { deep(deep(8) * 50000); } catch (int sum) { printf("%d %c\n", sum, fill(atoi(arguments[1]))); }
}
END
own $CXX $OPT -g -fstack-protector-strong -fstack-clash-protection -fcf-protection -c main.cpp
$CXX main.o -o t
./t 16
(./t 32 2>&1 || true) 2>/dev/null | grep -o 'stack smashing detected'
for name in plain fill; do
  echo "$name:" $(objdump -dr --disassemble=$name main.o | grep -oE 'endbr64|%fs:0x28')
done
readelf -n main.o | grep -o 'IBT, SHSTK'
readelf -p .marks main.o | grep -o 'a"b'
nm main.o | grep -oE 'U (memcpy|puts).*'
