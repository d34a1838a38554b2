# Make rules from -M and its relatives. Line breaks inside a rule are free; names and their order are not.
. "$TESTS/driver/lib.sh"
mkdir inc sys out
printf '#include "a.h"\n#include <s.h>\n#include "a.h"\n#if 0\n#include "never.h"\n#endif\nint x;\n' >m.c
printf '#pragma once\n#include "b.h"\n' >inc/a.h
touch inc/b.h sys/s.h 'inc/two words.h'
flags="-nostdinc -Iinc -isystem sys"
rules() { sed -e ':join' -e '/\\$/ { N; s/\\\n//; b join }' "$@" | tr -s ' ' | grep .; }

echo "-M";  $CC $flags -M m.c | rules
echo "-MM"; $CC $flags -MM m.c | rules
ask "object after -M" test -e m.o
echo "-MD";  $CC $flags -MD -c m.c; rules m.d
ask "object after -MD" test -s m.o
echo "-MMD -o"; $CC $flags -MMD -c m.c -o out/m.c.o; rules out/m.c.d
echo "-MF -MT -MP"; $CC $flags -MMD -MF named.dep -MT first -MT second -MP -c m.c; rules named.dep
echo "-MQ"; $CC $flags -MM -MQ '$(dir)/m.o' m.c | rules
echo "space in a name"; echo '#include "two words.h"' >w.c; $CC $flags -MM w.c | rules
echo "-MG"; echo '#include "generated.h"' >g.c; $CC $flags -MM -MG g.c | rules
outcome "missing header without -MG" $CC $flags -MM g.c
