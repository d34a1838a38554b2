# A CMake toolchain file that builds for Windows with chime. See docs/windows.md.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

find_program(CMAKE_C_COMPILER chime-cl REQUIRED)
find_program(CMAKE_CXX_COMPILER chime-cl REQUIRED)
find_program(CMAKE_LINKER chime-link REQUIRED)
find_program(CMAKE_AR NAMES llvm-lib-19 llvm-lib REQUIRED)
find_program(CMAKE_RC_COMPILER NAMES llvm-rc-19 llvm-rc REQUIRED)
find_program(CMAKE_MT NAMES llvm-mt-19 llvm-mt REQUIRED)

# With -DWINSYSROOT=FOLDER, the SDK is the one there; otherwise INCLUDE and LIB name it.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WINSYSROOT CMAKE_PROGRAM_PATH)
if(WINSYSROOT)
    foreach(language C CXX)
        set(CMAKE_${language}_FLAGS_INIT "/winsysroot \"${WINSYSROOT}\"")
    endforeach()
    foreach(kind EXE SHARED MODULE)
        set(CMAKE_${kind}_LINKER_FLAGS_INIT "\"/winsysroot:${WINSYSROOT}\"")
    endforeach()
endif()
