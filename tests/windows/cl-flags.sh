# The cl-style driver: options, output names, response files and what it asks of the linker.
. "$TESTS/windows/env"
mkdir "my include" out
echo '#include "inner.h"' >"my include/outer.h"
echo '#define INNER 3' >"my include/inner.h"
echo '#define FORCED 4' >forced.h
cat >probe.cpp <<'END'
#include "outer.h"
extern "C" int printf(const char *, ...);
#define TEXT(x) #x
#define SHOW(x) printf(" %s=%s", #x, TEXT(x)[0] == '_' ? "no" : TEXT(x))
int main() {
    printf("%d %d %s char %d", INNER, FORCED, GREETING, (char)200);
    SHOW(_WIN64); SHOW(_M_X64); SHOW(_MSC_VER); SHOW(_MSVC_LANG); SHOW(_CPPUNWIND); SHOW(_CPPRTTI); SHOW(_DLL); SHOW(__GNUC__);
    printf("\n");
}
END
printf '%s\r\n' '/I"my include" /FIforced.h' '/DGREETING=\"a\\b\"' >flags.rsp
directives() { llvm-readobj-19 --coff-directives "$1" | tr -d '"' | grep -oiE 'defaultlib:[a-z]+' | tr A-Z a-z | sort | xargs; }

echo "== defaults"
$CL $OPT /nologo /c @flags.rsp probe.cpp
directives probe.obj
win_link probe.obj /out:a.exe && win_run ./a.exe

echo "== other settings, from a UTF-16 response file"
echo '/EHsc /GR- /std:c++20 /J /MD -fms-compatibility-version=19.40' | iconv -t UTF-16 >wide.rsp
$CL $OPT -nologo -c @flags.rsp @wide.rsp /Foout/ probe.cpp
directives out/probe.obj
win_link out/probe.obj /out:b.exe && win_run ./b.exe

echo "== /showIncludes"
$CL $OPT /nologo /c /showIncludes '/Imy include' /DFORCED=0 '/DGREETING=""' /Fonamed.obj probe.cpp | sed 's|[^ ]*my include[/\\]||'
ls named.obj

echo "== compile and link: /TC, /LD, /Fe, /link"
echo '__declspec(dllexport) int twice(int class) { return class * 2; }' >twice.cpp
echo 'int printf(const char *, ...), twice(int); int main(void) { printf("%d\n", twice(21)); }' >user.c
$CL $OPT /nologo -fuse-ld=lld /TC /LD twice.cpp
$CL $OPT /nologo -fuse-ld=lld user.c twice.lib /Feprogram.exe /link /stack:2097152
llvm-readobj-19 --file-headers program.exe | grep -o 'SizeOfStackReserve.*'
win_run ./program.exe

echo "== /WX and /Zs"
echo 'int f(void) { int unused; return 0; }' >warn.c
for flags in "/W0 /WX" "/W4" "/W4 /WX"; do
    $CL $OPT /nologo /Zs $flags warn.c >/dev/null 2>&1 && echo "$flags accepts" || echo "$flags rejects"
done
