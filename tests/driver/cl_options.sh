# The cl-style command line, as far as the preprocessor shows it.
mkdir -p 'sdk/VC/Tools/MSVC/'{14.9,14.30}/include 'sdk/Windows Kits/10/Include/10.0.1/um/GL'
echo old >sdk/VC/Tools/MSVC/14.9/include/version.h
echo new >sdk/VC/Tools/MSVC/14.30/include/version.h
echo any_case >'sdk/Windows Kits/10/Include/10.0.1/um/GL/Gl.h'
printf '#include <version.h>\n#include <gl\\GL.H>\n' >includes.c
$CL /EP /winsysroot sdk includes.c | xargs
INCLUDE='sdk/VC/Tools/MSVC/14.9/include;sdk/Windows Kits/10/Include/10.0.1/um' $CL /EP includes.c | xargs
not $CL /EP includes.c 2>&1 | grep -o 'set INCLUDE'

echo 'A B C _MSVC_LANG _DLL _DEBUG __pragma(pack(2))' >macros.cpp
printf '%s\r\n' '/DB="\"a\b c\""' /MDd | iconv -t UTF-16 >wide.rsp
env CL='/DA=1 /std:c++17' _CL_=-DC=3 $CL /EP @wide.rsp -- "$PWD/macros.cpp"
echo '#if 1ui64 << 63 > 0 && 2i8 == 2
sized
#endif' >suffix.c
$CL /EP suffix.c
$CL '/?' | grep -o 'CL.EXE COMPATIBILITY'
