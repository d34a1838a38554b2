# Groups, -Werror and cl's levels choose among the checker's warnings, which stay out of system headers.
cat >a.cpp <<'END'
[[deprecated]] int old();
int f(int parameter)
{
    int local;
    return old();
}
END
given() {
    echo "[${*:2}] $({ "$@" 2>&1 || true; } | sed -nE 's/.*(warning|error): .*-W([a-z0-9-]*)\]$/\1 \2/p' | sort | xargs)"
}
for flags in "" -Wall "-Wall -Wextra" "-Wall -w" "-Wall -Wno-unused" "-Wno-unused -Wall" "-Wall -Werror" \
    "-Werror=unused-parameter" "-Wall -Werror -Wno-error=deprecated" "-Wno-error=unused-variable" \
    "-Wno-unused-variable -Wno-missing-prototypes -Weverything"; do
    given $CXX -fsyntax-only $flags a.cpp
done
for flags in /W0 /W3 /W4 "/W4 /wd4100 /wd4996 /wd1" "/W3 /WX"; do
    given $CHIME_CL /Zs $flags a.cpp
done

cat >pragma.cpp <<'END'
#pragma warning(push)
#pragma warning(disable : 4100 4996)
#include "a.cpp"
#pragma warning(pop)
int after = old();
END
given $CHIME_CL /Zs /W4 pragma.cpp
echo '#include <a.cpp>' >system.cpp
given $CXX -fsyntax-only -Wall -Wextra -isystem . system.cpp

cat >extensions.c <<'END'
#include <limits.h>
#ifdef LLONG_MAX
#error C89 has no long long
#endif
int none[0];
long long wide;
enum { last, };
END
for flags in -pedantic "-Wno-long-long -pedantic" "-Wno-long-long -Wpedantic" "-pedantic -Wno-pedantic" \
    "-pedantic-errors -Wno-error=long-long" -Wzero-length-array; do
    given $CC -fsyntax-only -std=c89 $flags extensions.c
done

echo '#pragma message("a note")' >message.c
$CC -Werror -c message.c 2>&1 | grep -o 'warning: a note'
