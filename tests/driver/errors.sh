# Exit statuses and leftovers when the command line or the input is wrong. The wording of messages is free.
. "$TESTS/driver/lib.sh"
echo 'int main(void) { return 0; }' >good.c
echo 'int broken(void) { return }' >bad.c
echo 'int main(void) { int unused; return 0; }' >warn.c
echo 'int absent(void); int main(void) { return absent(); }' >unlinked.c

outcome "good" $CC -Wall -Wextra -pipe -g0 -O0 good.c -o good
outcome "no input" $CC
outcome "missing input" $CC -c nowhere.c
ask "  names it" grep -F nowhere.c stderr.txt
outcome "unknown flag" $CC -fno-such-thing -c good.c
ask "  names it" grep -F -e -fno-such-thing stderr.txt
ask "  object written" test -e good.o
outcome "flag without its value" $CC good.c -o
outcome "unknown -std" $CC -std=c77 -c good.c
outcome "C++ -std on C" $CC -std=c++17 -c good.c
outcome "unknown -x" $CC -x cobol -c good.c
outcome "one -o for two objects" $CC -c good.c warn.c -o both.o
outcome "output folder missing" $CC -c good.c -o no/such/good.o

outcome "unknown warning" $CC -Wsuch-thing -c good.c
outcome "unknown warning made fatal" $CC -Werror=unknown-warning-option -Wno-such-thing -c good.c
outcome "unused linker flag" $CC -c good.c -lm
outcome "unused linker flag made fatal" $CC -Werror=unused-command-line-argument -c good.c -lm
outcome "unused linker flag hushed" $CC -Qunused-arguments -Werror -c good.c -lm
outcome "warning" $CC -Wall -c warn.c
outcome "-w" $CC -Wall -w -c warn.c
outcome "-Werror" $CC -Wall -Werror -c warn.c
outcome "-Wno-error=" $CC -Wall -Werror -Wno-error=unused-variable -c warn.c

rm good.o
outcome "syntax error" $CC -c bad.c good.c
ask "  file:line:column" grep -E '^bad\.c:1:[0-9]+: error: ' stderr.txt
ask "  bad.o written" test -e bad.o
ask "  good.o written" test -e good.o
outcome "link error" $CC unlinked.c -o unlinked
ask "  program written" test -e unlinked
