# Awkward file names and awkward bytes in source files.
. "$TESTS/driver/lib.sh"
mkdir -p 'my project/größe 日本' 'out dir'
echo '#define GREETING "grüß"' >'my project/größe 日本/é h.h'
cat >'my project/naïve $x;y.c' <<'END'
#include <é h.h>
int printf(const char *, ...);
int main(void) { printf("%s %s\n", GREETING, __FILE__); return 0; }
END
$CC -I 'my project/größe 日本' -c 'my project/naïve $x;y.c'
$CC 'naïve $x;y.o' -o "out dir/it's ü"
"out dir/it's ü"

printf '\xef\xbb\xbf#define FROM_BOM 1\n' >bom.h
printf '#ifndef TAIL\n#define TAIL 2\n#endif' >tail.h
printf '#define COMMENTED 3\n// ends here' >comment.h
: >empty.h
printf '%s\r\n' $'\xef\xbb\xbf#include "bom.h"' '#include "tail.h"' '#include "comment.h"' '#include "empty.h"' \
  '#define SUM (FROM_BOM + \' '  TAIL + COMMENTED)' $'/* Latin-1 \xe9 */\f' 'int printf(const char *, ...);' \
  'const char text[] = "sp\' 'lit";' >crlf.c
printf 'int main(void) { printf("%%d %%s line %%d\\n", SUM, text, __LINE__); return 0; }' >>crlf.c
$CC crlf.c -o t
./t
$CXX -x c++ -E crlf.c -o crlf.ii
shows "BOM in preprocessed text" $'\xef\xbb\xbf' cat crlf.ii

: >nothing.c
outcome "empty file" $CC -c nothing.c

# An output that is not a regular file (/dev/null, in real builds) is written in place, never replaced.
mkfifo sink
exec 3<>sink
outcome "output to a pipe" $CC -E -P tail.h -o sink
ask "still a pipe" test -p sink
$CC -x c <(echo 'int main(void) { return 9; }') -o from_pipe
outcome "source from a pipe" ./from_pipe
