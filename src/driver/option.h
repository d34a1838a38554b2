// The command line: one table of options drives parsing, suggestions and `--help`.
#ifndef CHIME_DRIVER_OPTION_H
#define CHIME_DRIVER_OPTION_H

#include "base/diag.h"

#include <stdio.h>

// What an option controls. Spellings that override each other share an id.
// clang-format off
typedef enum {
    OPTION_INPUT, OPTION_IGNORED, OPTION_REFUSED, OPTION_ALWAYS_ON,
    // The driver
    OPTION_PHASE, OPTION_OUTPUT, OPTION_LANGUAGE, OPTION_VERBOSE, OPTION_DRY_RUN, OPTION_QUERY,
    OPTION_DRIVER_MODE, OPTION_TARGET, OPTION_WORD_SIZE, OPTION_THREAD_MODEL, OPTION_CPU,
    OPTION_FEATURE, OPTION_EMIT_LLVM,
    OPTION_FOR_PREPROCESSOR, OPTION_FOR_COMPILER, OPTION_FOR_PROCESSOR, OPTION_FOR_ASSEMBLER,
    OPTION_FOR_LLVM,
    OPTION_INTEGRATED_AS, OPTION_TIME_REPORT, OPTION_DUMP_IR, OPTION_VERIFY_IR, OPTION_DUMP_TREE,
    // Diagnostics
    OPTION_WARNING, OPTION_NO_WARNINGS, OPTION_QUIET_UNUSED, OPTION_ERROR_LIMIT, OPTION_COLOR,
    OPTION_SHOW_SOURCE,
    // The preprocessor
    OPTION_MACRO, OPTION_NO_PREDEFINES, OPTION_INCLUDE_FOLDER, OPTION_FORCED_INCLUDE,
    OPTION_MACRO_FILE, OPTION_NO_STANDARD_INCLUDES, OPTION_NO_SYSTEM_INCLUDES,
    OPTION_NO_CXX_INCLUDES, OPTION_NO_OWN_INCLUDES, OPTION_NO_LINE_MARKERS, OPTION_PRINT_MACROS,
    OPTION_PRINT_DEFINITIONS, OPTION_LIST_HEADERS, OPTION_PREFIX_MAP, OPTION_TRIGRAPHS,
    OPTION_DEPENDENCIES, OPTION_DEPENDENCY_FILE, OPTION_DEPENDENCY_TARGET, OPTION_PHONY_TARGETS,
    OPTION_GENERATED_HEADERS,
    // The language
    OPTION_STANDARD, OPTION_EXCEPTIONS, OPTION_RTTI, OPTION_EAGER_BODIES, OPTION_ACCESS_CONTROL,
    OPTION_THREADSAFE_STATICS, OPTION_SIZED_DEALLOCATION, OPTION_ALIGNED_ALLOCATION, OPTION_COMMON,
    OPTION_VISIBILITY, OPTION_INLINES_HIDDEN, OPTION_TEMPLATE_DEPTH, OPTION_CONSTEXPR_DEPTH,
    OPTION_CONSTEXPR_STEPS, OPTION_SIGNED_CHAR, OPTION_HOSTED, OPTION_BUILTINS, OPTION_GNU_INLINE,
    OPTION_THREADS, OPTION_OVERFLOW_WRAPS, OPTION_STRICT_OVERFLOW, OPTION_STRICT_ALIASING,
    OPTION_DELETE_NULL_CHECKS, OPTION_MS_EXTENSIONS, OPTION_MS_VERSION, OPTION_MS_DOTTED_VERSION,
    OPTION_GNU_VERSION, OPTION_MS_RUNTIME, OPTION_NO_MS_RUNTIME,
    // Code
    OPTION_OPTIMIZE, OPTION_PIC, OPTION_FUNCTION_SECTIONS, OPTION_DATA_SECTIONS,
    OPTION_UNWIND_TABLES, OPTION_ASYNCHRONOUS_UNWIND_TABLES, OPTION_DEBUG, OPTION_DWARF_VERSION,
    OPTION_DEBUG_FOLDER, OPTION_FAST_MATH, OPTION_FINITE_MATH, OPTION_OMIT_FRAME_POINTER,
    OPTION_LTO, OPTION_STACK_PROTECTOR, OPTION_STACK_PROBES, OPTION_BRANCH_PROTECTION,
    // Instrumentation
    OPTION_SANITIZE, OPTION_COVERAGE, OPTION_PROFILE_GENERATE, OPTION_PROFILE_USE,
    OPTION_NO_PROFILE_LIBRARY, OPTION_XRAY, OPTION_XRAY_THRESHOLD, OPTION_SANITIZE_TRAP,
    OPTION_SANITIZE_RECOVER, OPTION_OVERFLOW_TRAPS, OPTION_UNSET_FILL, OPTION_GPROF, OPTION_FENTRY,
    OPTION_CALL_HOOKS, OPTION_SHARED_SANITIZER, OPTION_SANITIZER_RUNTIME, OPTION_SANITIZER_CXX_RUNTIME,
    // The toolchain
    OPTION_SYSROOT, OPTION_GCC_TOOLCHAIN, OPTION_GCC_INSTALL_DIR, OPTION_TOOL_FOLDER,
    OPTION_WINDOWS_ROOT, OPTION_OBJECT_OUTPUT, OPTION_PROGRAM_OUTPUT,
    OPTION_CXX_LIBRARY, OPTION_EXPERIMENTAL_LIBRARY,
    // Linking. Those from OPTION_LIBRARY on draw a warning when nothing is linked.
    OPTION_STATIC, OPTION_STATIC_PIE, OPTION_NO_LIBRARIES, OPTION_NO_CXX_LIBRARY,
    OPTION_FLUSH_DENORMALS, OPTION_RUNTIME_LIBRARY,
    OPTION_LIBRARY, OPTION_LIBRARY_FOLDER, OPTION_FOR_LINKER, OPTION_LINKER_OPTION, OPTION_SHARED,
    OPTION_PIE, OPTION_RELOCATABLE, OPTION_STATIC_LIBRARY, OPTION_EXPORT_DYNAMIC,
    OPTION_NO_START_FILES, OPTION_NO_DEFAULT_LIBRARIES, OPTION_STATIC_CXX_LIBRARY,
    OPTION_STATIC_LIBGCC, OPTION_UNWIND_LIBRARY, OPTION_LINKER_NAME, OPTION_LINKER_PATH,
} OptionId;
// clang-format on

// The choices that the spellings of one id stand for.

typedef enum {
    PHASE_PREPROCESS,
    PHASE_CHECK,
    PHASE_ASSEMBLY,
    PHASE_COMPILE,
    PHASE_LINK,
} Phase;

typedef enum {
    QUERY_HELP,
    QUERY_VERSION,
    QUERY_VERSION_NUMBER,
    QUERY_TRIPLE,
    QUERY_FILE,
    QUERY_PROGRAM,
    QUERY_SEARCH_FOLDERS,
    QUERY_RUNTIME_LIBRARY,
    QUERY_RUNTIME_FOLDER,
    QUERY_RESOURCE_FOLDER,
    QUERY_MULTILIB_FOLDER,
    QUERY_MULTILIB_FLAGS,
} Query;

typedef enum {
    FOLDER_QUOTED,
    FOLDER_ANGLED,
    FOLDER_SYSTEM,
    FOLDER_CXX_LIBRARY,
    FOLDER_AFTER,
} FolderGroup;

enum {
    MAPS_MACROS = 1,
    MAPS_DEBUG_INFO = 2,
};

enum {
    DEPENDENCIES_ONLY = 1,
    DEPENDENCIES_OF_SYSTEM = 2,
};

enum {
    PIC_LEVEL_MASK = 3,
    PIC_FOR_EXECUTABLE = 4,
};

enum {
    MATH_UNSAFE = 1,
    MATH_FAST = 2,
};

enum {
    PROFILE_IN_FOLDER = 1,
    PROFILE_IN_FILE = 2,
};

typedef enum {
    FORM_FLAG,
    FORM_SWITCH,   // `-fname` with `-fno-name`, whose choice is 0
    FORM_JOINED,   // `-std=c11`
    FORM_SEPARATE, // `-Xlinker arg`
    FORM_EITHER,   // `-Idir` or `-I dir`
    FORM_EQUALS,   // `--sysroot=dir` or `--sysroot dir`
} OptionForm;

typedef struct {
    const char *spelling; // null ends the table
    OptionForm form;
    OptionId id;
    int choice;
    const char *operand; // its name in the help
    const char *help;    // null if it is not listed
} Option;

extern const Option option_table[];

typedef struct {
    OptionId id;
    int choice;
    const char *word; // as it was typed, without a separate value
    const char *value;
    const Option *option; // null for an input
} Argument;

typedef VEC(Argument) Arguments;

// Reports what is unknown or not supported, and leaves it out.
Arguments arguments_parse(Arena *arena, Diagnostics *diag, StringList words);

// Null if there is none.
const Argument *arguments_last(const Arguments *arguments, OptionId id);

// Of the last argument with that id.
int arguments_choice(const Arguments *arguments, OptionId id, int otherwise);
const char *arguments_value(const Arguments *arguments, OptionId id, const char *otherwise);

// The words that `-Wl,`, `-Xlinker` or one of their relatives passes on.
StringList argument_words(Arena *arena, const Argument *argument);

// The pieces of `list` between separators, empty ones too. None if `list` is null.
StringList split_list(Arena *arena, const char *list, char separator);

void options_print_help(FILE *file);

#endif
