# A crash says that it is one, names the place, and leaves no output. The compiler gets its signal
# while it waits for a header that is a pipe.
mkfifo slow.h
printf 'int before;\n#include "slow.h"\n' >a.c
echo stale >a.o
python3 - "$CC" <<'END' 2>&1 | grep -E '^(a\.c|status)'
import signal, subprocess, sys
compiler = subprocess.Popen([sys.argv[1], "-c", "a.c"])
with open("slow.h", "w"):
    compiler.send_signal(signal.SIGABRT)
    print("status", compiler.wait())
END
test ! -e a.o
