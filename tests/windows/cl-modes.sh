# The cl-style options that change code, precompiled headers, and the search for the SDK.
. "$TESTS/windows/env"
ir() { $CL $OPT /nologo -S -emit-llvm -o - "$@"; }
fails() { not $CL /nologo "$@" 2>&1 | grep -o 'error: .*'; }

echo "== member pointers, vtordisp, volatile, guards and inline exports"
cat >modes.cpp <<'END'
struct Plain {};
struct Base { virtual void f(); };
struct Shared : virtual Base {};
extern "C" { int sizes = 100 * sizeof(void (Plain::*)()) + sizeof(Shared); }
struct __declspec(dllexport) Exported { void method() {} };
int load(volatile int *p) { return *p; }
END
show() { echo "$*:" $(ir "$@" modes.cpp | grep -oE '@"?sizes.*c"[^"]*"|load atomic|"cfguard", i32 .|"ehcontguard"|@"\?method@' | sed 's/.* c"/"/'); }
show /Od
show /vmg /vd2 /volatile:iso /Zc:dllexportInlines-
show /vmm /vmg /guard:cf /guard:ehcont /Ob1y-

cat >guard.c <<'END'
__declspec(guard(nocf)) void unchecked(void (*f)(void)) { f(); }
__declspec(guard(overflow)) void checked(void (*f)(void)) { f(); }
END
$CL /c /guard:cf guard.c
echo "checked calls:" $(llvm-objdump-19 -r guard.obj | grep -c __guard_dispatch)

echo "== /EH"
for model in /EHsc /EHa "/EHsc /EHs-c-" /EHa-s; do
    echo "$model" $($CL /E -dM $model modes.cpp | grep -c _CPPUNWIND || true)
done
fails /c /EHx modes.cpp
fails /c /Zc:wchar_t- modes.cpp

echo "== /Yc and /Yu"
mkdir start
echo 'enum { SHARED = EARLY };' >start/pch.h
printf '#define EARLY 3\n#include "pch.h"\nint once;\n' >start/pch.cpp
printf '#error skipped\n #  include "PCH.h"\nstatic_assert(SHARED == 3 && __LINE__ == 3, "");\nint once;\n' >user.cpp
fails /c /Yupch.h user.cpp
$CL $OPT /c /Ycpch.h start/pch.cpp
$CL $OPT /c /Yupch.h /Fppch.pch user.cpp
fails /c /Yupch.h modes.cpp

echo "== /P, and a header beside an outer includer"
mkdir inner
echo '#include "beside.h"' >inner/nested.h
echo 'int beside;' >start/beside.h
printf '#pragma include_alias("alias.h", "../inner/nested.h")\n#include "alias.h"\n' >start/outer.c
$CL /P /EP /Fitext.i start/outer.c
grep beside text.i

echo "== the SDK, in the wrong letter case"
tools=sdk/VC/Tools/MSVC kit="sdk/Windows Kits/10"
mkdir -p $tools/14.9/include $tools/14.10/lib "$kit/include/10.0.1.0" "$kit/Lib/10.0.1.0/um"
ln -s "$INCLUDE" "$kit/include/10.0.1.0/ucrt"
ln -s "$LIB" "$kit/Lib/10.0.1.0/um/x64"
printf '#include <STDIO.H>\n#pragma comment(lib, "Kernel32.Lib")\nint main(void) { puts("found"); }\n' >hello.c
unset INCLUDE LIB
fails hello.c
fails user.obj
$CL $OPT /winsysroot sdk hello.c UCRT.LIB
win_run ./hello.exe
$CL $OPT /c /vctoolsdir $tools/14.10 /winsdkdir "$kit" hello.c
"$(dirname "$CL")/chime-link" /WINSYSROOT:sdk hello.obj /out:again.exe
win_run ./again.exe
