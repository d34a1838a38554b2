# A failure or an interrupt leaves no output, stale or new, and no temporary file.
mkdir work temporary
export TMPDIR=$PWD/temporary
cd work
left() { echo "$1: $(ls -A . "$TMPDIR" | grep -v -e : -e '^$' | xargs)"; }
echo '#include "absent.h"' >bad.c
echo 'text' >good.c

echo stale >bad.o
not $CC -c bad.c 2>/dev/null
left "stale object"
not $CC bad.c -o program 2>/dev/null
left "compile before a link"
not $CC -E good.c -o good.c 2>/dev/null
cat good.c
(trap '' XFSZ && ulimit -f 0 && not $CC -E good.c -o good.i 2>&1) | cat
left "no room"

mkfifo slow.c
$CC slow.c -o program &
exec 3>slow.c
kill -TERM $!
wait $! || echo "status $?"
left "interrupt"

umask 027
$CC -E good.c -o good.i
stat -c %a good.i
