# Printed text keeps each token's file, line and system status, so that it can be read again.
mkdir system
printf '\n\nin_system\n' >system/s.h
printf '#include <s.h>\nin_user\n' >user.h
printf '#define F(x) x\nfirst\n#include "user.h"\nF(\n  second)\n\n\n\n\n\n\n\n\n\n\n@\n' >main.c
$CC -E -isystem system main.c -o main.i
grep . main.i
not $CC -fsyntax-only main.i 2>&1 | grep error:
