# A CMake and Ninja project with a DLL, a static library and a precompiled header, whose headers and
# libraries are named in the wrong letter case. It is configured as docs/windows.md says.
. "$TESTS/windows/env"
mkdir project
cat >project/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(shapes C CXX)
add_library(shapes SHARED shapes.cpp)
add_library(sides STATIC sides.c)
add_executable(program main.cpp)
target_precompile_headers(program PRIVATE shapes.h)
target_link_libraries(shapes PRIVATE sides)
target_link_libraries(program PRIVATE shapes VcRuntime)
END
cat >project/shapes.h <<'END'
#pragma once
#include <StdIO.h>
#ifdef shapes_EXPORTS
#define SHARED __declspec(dllexport)
#else
#define SHARED __declspec(dllimport)
#endif
struct SHARED Shape { virtual int sides() const; };
END
echo 'int count(void) { return 4; }' >project/sides.c
cat >project/shapes.cpp <<'END'
#include "Shapes.H"
extern "C" int count();
int Shape::sides() const { throw count(); }
END
cat >project/main.cpp <<'END'
#pragma comment(lib, "KERNEL32")
int main() { try { Shape().sides(); } catch (int sides) { printf("%s %d\n", EDITION, sides); } }
END

bin=$(dirname "$CL")
for type in Debug Release; do
    echo '#define EDITION "first"' >project/edition.h
    CXXFLAGS="/FI$PWD/project/edition.h" cmake -S project -B $type -G Ninja -DCMAKE_BUILD_TYPE=$type \
        -DCMAKE_TOOLCHAIN_FILE="$TESTS/../packaging/windows.cmake" -DCMAKE_PROGRAM_PATH="$bin" >log.txt
    ninja -j1 -C $type >log.txt
    (cd $type && win_run ./program.exe)
done
ls Debug/*.pdb

echo "== a changed header is noticed"
echo '#define EDITION "second"' >project/edition.h
ninja -j1 -C Release >log.txt
(cd Release && win_run ./program.exe)
