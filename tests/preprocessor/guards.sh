# A guarded header is read once; one that only looks guarded is read each time.
printf '// text\n#ifndef A\n#define A\nplain\n#endif // A\n' >plain.h
printf '#if !defined(B)\n#define B\nnegated\n#endif\n' >negated.h
printf '#ifndef C\n#define C\n#endif\ntrailing\n' >trailing.h
printf '#ifndef D\n#define D\n#else\nelse\n#endif\n' >else.h
printf '#if !defined(E) || 1\n#define E\neither\n#endif\n' >either.h
printf '#pragma once\nonce\n' >once.h
ln -s once.h alias.h
for name in plain negated trailing else either once; do
    printf '#include "%s.h"\n' $name $name
done >main.c
printf '#include "alias.h"\n#undef A\n#include "plain.h"\n' >>main.c
$CC -E -P main.c | xargs
$CC -E -H main.c 2>&1 >/dev/null | grep -c 'plain\.h\|negated\.h'
