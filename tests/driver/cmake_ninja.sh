# CMake with Ninja: identification, C and C++ libraries, threads, a precompiled header, incremental builds.
. "$TESTS/driver/lib.sh"
mkdir src
cat >src/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(demo C CXX)
set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
add_library(core STATIC core.c)
set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(core PRIVATE c_std_11)
add_library(greet SHARED greet.cpp)
set_target_properties(greet PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON VERSION 1.0)
target_link_libraries(greet PRIVATE core)
add_executable(app app.cpp)
target_compile_features(app PRIVATE cxx_std_17 cxx_generic_lambdas)
target_precompile_headers(app PRIVATE <cstdio> <pthread.h> common.h)
target_link_libraries(app PRIVATE greet Threads::Threads)

foreach(lang C CXX)
  string(REGEX MATCH "^[0-9]+" major "${CMAKE_${lang}_COMPILER_VERSION}")
  file(APPEND ${CMAKE_BINARY_DIR}/facts.txt "${lang}: ${CMAKE_${lang}_COMPILER_ID} ${major}, "
    "${CMAKE_${lang}_COMPILER_FRONTEND_VARIANT} flags, default standard ${CMAKE_${lang}_STANDARD_COMPUTED_DEFAULT}\n")
endforeach()
file(APPEND ${CMAKE_BINARY_DIR}/facts.txt "${CMAKE_SIZEOF_VOID_P}-byte pointers, ${CMAKE_LIBRARY_ARCHITECTURE}\n")
if("stdc++" IN_LIST CMAKE_CXX_IMPLICIT_LINK_LIBRARIES AND "/usr/include" IN_LIST CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES)
  file(APPEND ${CMAKE_BINARY_DIR}/facts.txt "implicit libraries and folders parsed\n")
endif()
END
echo '#define LEVEL 1' >src/level.h
echo 'inline const char *label() { return "old"; }' >src/common.h
printf '#include "level.h"\nint level(void) { return _Generic(LEVEL, int: LEVEL); }\n' >src/core.c
echo 'extern "C" int level(); [[gnu::visibility("default")]] int greet() { return level() * 10; }' >src/greet.cpp
cat >src/app.cpp <<'END'
int greet();
int main() {
  pthread_t thread;
  pthread_create(&thread, nullptr, [](auto *) -> void * { std::printf("%s %d\n", label(), greet()); return nullptr; }, nullptr);
  return pthread_join(thread, nullptr);
}
END
logged cmake -S src -B build -G Ninja
cat build/facts.txt
build() {
  logged ninja -C build
  echo "compiled:" $(sed -nE 's,.*Building .*/([^/]+)\.(o|pch)$,\1,p' log.txt | sort)
  build/app
}
build
build
sleep 1
echo '#define LEVEL 2' >src/level.h
build
echo 'inline const char *label() { return "new"; }' >src/common.h
build
