# Where the driver stops, what it names its outputs, and how it picks each input's language.
. "$TESTS/driver/lib.sh"
mkdir src
cat >src/main.c <<'END'
int printf(const char *, ...);
int part(void);
#define BASE 40
int main(void) { printf("%d\n", BASE + part()); return 0; }
END
echo 'int part(void) { return 2; }' >src/part.c

$CC src/main.c src/part.c
./a.out
$CC -c src/main.c src/part.c
$CC -S src/main.c src/part.c
$CC -fsyntax-only src/main.c
echo *.o *.s
$CC -E src/main.c -o main.i
shows "macro expanded" '40 *\+ *part' cat main.i
shows "line marker" '^# 1 "src/main.c"' cat main.i
shows "line marker with -P" '^#' $CC -E -P src/main.c
$CC main.i part.s -o from_text
./from_text
$CC -omixed main.o src/part.c
./mixed
shows "assembly on stdout" '^part:' $CC -S src/part.c -o -
echo 'int part(void) { return 3; }' | $CC -x c - -x none main.o -o from_stdin
./from_stdin

cat >part2.S <<'END'
#define VALUE 4
	.text
	.globl part
part:	movl $(VALUE), %eax
	ret
	.section .note.GNU-stack,"",@progbits
END
$CC main.o part2.S -o from_asm
./from_asm

# A C++ function has a mangled name, so the symbol tells which language was used.
language() { "$@" -c -o probe.o && nm probe.o | awk '$2 == "T" { print $3 == "probe" ? "C" : "C++" }'; }
for ext in c i cc cpp cxx c++ C ii txt; do echo 'int probe(void) { return 0; }' >"probe.$ext"; done
for ext in c i cc cpp cxx c++ C ii; do echo ".$ext: $(language $CC "probe.$ext")"; done
echo "-x c++ on .c: $(language $CC -x c++ probe.c)"
echo "-x c on .txt: $(language $CC -x c probe.txt)"
echo "C++ driver on .c: $(language $CXX probe.c)"
echo "C++ driver with -x c: $(language $CXX -x c probe.cpp)"
