# Flags and pragmas decide, for each place, whether a warning is hushed, shown or an error.
printf '#define A 1\n#define A 2\n' >redefined.h
levels() { { $CC -E -o /dev/null "$@" 2>&1 || true; } | { grep -oE '(warning|error):' || echo none; } | xargs; }
for flags in "" -w -Wno-macro-redefined -Werror "-Werror -Wno-error" -Werror=macro-redefined \
    "-Werror -Wno-error=macro-redefined" "-Wno-macro-redefined -Wmacro-redefined" "-w -Werror"; do
    echo "[$flags] $(levels $flags redefined.h)"
done

cat >pragmas.c <<'END'
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmacro-redefined"
#include "redefined.h"
#pragma GCC diagnostic push
#pragma clang diagnostic error "-Wmacro-redefined"
#define A 3
#pragma GCC diagnostic pop
#define A 4
#pragma GCC diagnostic pop
#define A 5
END
echo "pragmas: $(levels pragmas.c)"
echo '#include <redefined.h>' >system.c
echo "system header: $(levels -isystem . system.c)"
echo "groups: $(levels -Wundef - <<<$'#if X\n#endif') $(levels -Wall - <<<$'#if X\n#endif')"
