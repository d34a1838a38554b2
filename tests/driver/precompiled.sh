# The ways in which makefiles and Meson name a precompiled header. CMake's is in cmake_ninja.sh.
mkdir cache
echo '#define INNER 1' >inner.h
printf '#include "inner.h"\nstatic int outer = INNER;\n' >outer.h
echo 'int main(void) { return outer - 1; }' >main.c
$CC -x c-header outer.h -o cache/outer.h.gch
$CC -include cache/outer.h main.c -o t && ./t
$CC -c outer.h
$CC -include outer.h main.c -o t && ./t
$CC -include-pch outer.h.pch -MMD -c main.c
grep -oE '(inner|outer)\.h( |$)' main.d | xargs
