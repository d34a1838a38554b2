// Where a platform keeps its headers, libraries and tools, and how it links.
#ifndef CHIME_DRIVER_TOOLCHAIN_TOOLCHAIN_H
#define CHIME_DRIVER_TOOLCHAIN_TOOLCHAIN_H

#include "driver/command.h"

#define LLVM_PREFIX "/usr/lib/llvm-19"
#define LLVM_RESOURCES LLVM_PREFIX "/lib/clang/19"

typedef struct Toolchain Toolchain;

// Lists of folders may name some that do not exist.
typedef struct {
    StringList (*cxx_library_headers)(const Toolchain *toolchain);
    StringList (*system_headers)(const Toolchain *toolchain);
    StringList (*library_folders)(const Toolchain *toolchain);
    // The library of arithmetic helpers, and the folder of compiler-rt.
    const char *(*runtime_library)(const Toolchain *toolchain);
    const char *(*runtime_folder)(const Toolchain *toolchain);
    // What the linker is given for `-lNAME`.
    const char *(*library_argument)(const Toolchain *toolchain, const char *name);
    // `inputs` are files and linker flags, in order. Each reports what is wrong with the options.
    Command (*link_command)(const Toolchain *toolchain, StringList inputs, const char *output);
    Command (*assemble_command)(const Toolchain *toolchain, const char *input, const char *output);
    Command (*archive_command)(const Toolchain *toolchain, StringList inputs, const char *output);
} ToolchainMethods;

struct Toolchain {
    const ToolchainMethods *methods;
    const Driver *driver;
    const char *sysroot;     // "" if there is none
    const char *tool_prefix; // the triple in the names of its tools
    const char *default_program;
    const char *missing_header_hint; // may be null
};

Toolchain *toolchain_new_linux(const Driver *driver);
Toolchain *toolchain_new_windows(const Driver *driver);

// Acts as Microsoft's linker, with its command line: lld-link, which then finds libraries in any
// letter case. False after an error.
bool toolchain_link_as_microsoft(Driver *driver, StringList words);

// Those of `-B` and COMPILER_PATH.
StringList toolchain_program_folders(const Toolchain *toolchain);

// Each gives back `name` itself if there is no such file.
const char *toolchain_find_program(const Toolchain *toolchain, const char *name);
const char *toolchain_find_file(const Toolchain *toolchain, const char *name);

// Of the folder's entries that are `prefix` and a number, and that hold `content`, the name of the
// highest; null if there is none.
const char *highest_version(Arena *arena, const char *folder, const char *prefix,
                            const char *content);

#endif
