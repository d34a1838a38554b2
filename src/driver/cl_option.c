#include "driver/cl_option.h"

#include "base/path.h"
#include "driver/option.h"
#include "driver/toolchain/toolchain.h"

#include <string.h>
#include <strings.h>

typedef struct {
    const char *name; // after its `/` or `-`
    OptionForm form;
    const char *meaning; // words between spaces, where `%` is the value; null if it is refused
    const char *operand;
    const char *help;
} ClOption;

// clang-format off
#define SAME(name, form, words) {name, FORM_##form, .meaning = (words)}
#define IGNORED(name, form) SAME(name, form, "")
#define REFUSED(name, form) SAME(name, form, NULL)

static const ClOption cl_options[] = {
    {"c", FORM_FLAG, "-c", "", "Compile to object files, and do not link"},
    {"Zs", FORM_FLAG, "-fsyntax-only", "", "Only check the source"},
    {"E", FORM_FLAG, "-E", "", "Only preprocess"},
    {"EP", FORM_FLAG, "-E -P", "", "Only preprocess, without line markers"},
    {"Fo", FORM_JOINED, "--object-output=%", "PATH", "Name the object file, or its folder/"},
    {"Fe", FORM_JOINED, "--program-output=%", "PATH", "Name the program, or its folder/"},
    {"D", FORM_EITHER, "-D%", "NAME[=VALUE]", "Define a macro"},
    {"U", FORM_EITHER, "-U%", "NAME", "Undefine a macro"},
    {"I", FORM_EITHER, "-I%", "FOLDER", "Search FOLDER for headers"},
    {"imsvc", FORM_EITHER, "-isystem %", "FOLDER", "Search FOLDER for system headers"},
    {"FI", FORM_EITHER, "-include %", "FILE", "Include FILE first"},
    {"X", FORM_FLAG, "-nostdlibinc", "", "Ignore INCLUDE"},
    {"winsysroot", FORM_EITHER, "--windows-root=%", "FOLDER", "Find VC and Windows Kits there"},
    {"showIncludes", FORM_FLAG, "--show-includes", "", "List the headers as they are read"},
    {"TC", FORM_FLAG, "-xc", "", "Read all sources as C"},
    {"TP", FORM_FLAG, "-xc++", "", "Read all sources as C++"},
    {"std:", FORM_JOINED, "-std=%", "STANDARD", "c11, c17, c++14 (the default), c++17 or c++20"},
    {"EHsc", FORM_FLAG, "-fexceptions", "", "Allow C++ exceptions"},
    {"GR-", FORM_FLAG, "-fno-rtti", "", "Leave out type information"},
    {"GS-", FORM_FLAG, "-fno-stack-protector", "", "Do not guard the stack"},
    {"J", FORM_FLAG, "-funsigned-char", "", "Make plain char unsigned"},
    {"Zp", FORM_FLAG, "-fpack-struct=1", "", "Leave no padding between members"},
    {"Zp", FORM_JOINED, "-fpack-struct=%", "N", "Align members to at most N bytes"},
    {"Od", FORM_FLAG, "-O0", "", "Do not optimise (the default)"},
    {"O1", FORM_FLAG, "-Os -ffunction-sections", "", "Optimise for size"},
    {"O2", FORM_FLAG, "-O2 -ffunction-sections", "", "Optimise for speed"},
    {"Z7", FORM_FLAG, "-g", "", "Write CodeView debug information"},
    {"MT", FORM_FLAG, "-fms-runtime-lib=static", "", "Use the static C runtime (the default)"},
    {"MD", FORM_FLAG, "-fms-runtime-lib=dll", "", "Use the C runtime's DLL"},
    {"LD", FORM_FLAG, "-shared", "", "Make a DLL"},
    {"W4", FORM_FLAG, "-Wall -Wextra", "", "Show more warnings; /W0 shows none"},
    {"WX", FORM_FLAG, "-Werror", "", "Make warnings errors"},
    {"clang:", FORM_JOINED, "%", "FLAG", "Pass a GCC-style flag"},
    {"link", FORM_FLAG, "", " FLAGS", "Pass the rest of the line to the linker"},

    SAME("?", FLAG, "--help"), SAME("help", FLAG, "--help"), SAME("o", EITHER, "-o %"),
    SAME("Fo:", EITHER, "--object-output=%"), SAME("Fe:", EITHER, "--program-output=%"),
    SAME("external:I", EITHER, "-isystem %"), SAME("u", FLAG, "-undef"),
    SAME("Tc", EITHER, "-xc % -xnone"), SAME("Tp", EITHER, "-xc++ % -xnone"),
    SAME("std:c++latest", FLAG, "-std=c++23"), SAME("EHs", FLAG, "-fexceptions"),
    SAME("EHa", FLAG, "-fexceptions -fasync-exceptions"), SAME("GX", FLAG, "-fexceptions"), SAME("EHs-", FLAG, "-fno-exceptions"),
    SAME("EHs-c-", FLAG, "-fno-exceptions"), SAME("GR", FLAG, "-frtti"),
    SAME("GS", FLAG, "-fstack-protector-strong"), SAME("Gy", FLAG, "-ffunction-sections"),
    SAME("Gy-", FLAG, "-fno-function-sections"), SAME("Gw", FLAG, "-fdata-sections"),
    SAME("Ox", FLAG, "-O2"), SAME("Oy-", FLAG, "-fno-omit-frame-pointer"), SAME("Zi", FLAG, "-g"),
    SAME("MTd", FLAG, "-fms-runtime-lib=static_dbg"), SAME("MDd", FLAG, "-fms-runtime-lib=dll_dbg"),
    SAME("Zl", FLAG, "-fms-omit-default-lib"), SAME("w", FLAG, "-w"), SAME("W0", FLAG, "-w"),
    SAME("W1", FLAG, "-Wall"), SAME("W2", FLAG, "-Wall"), SAME("W3", FLAG, "-Wall"),
    SAME("Wall", FLAG, "-Weverything"), SAME("WX-", FLAG, "-Wno-error"),
    SAME("arch:AVX", FLAG, "-mavx"), SAME("arch:AVX2", FLAG, "-march=x86-64-v3"),
    SAME("fp:fast", FLAG, "-ffast-math"), SAME("fp:precise", FLAG, "-fno-fast-math"),
    SAME("Zc:threadSafeInit", FLAG, "-fthreadsafe-statics"),
    SAME("Zc:threadSafeInit-", FLAG, "-fno-threadsafe-statics"),
    SAME("Zc:trigraphs", FLAG, "-ftrigraphs"), SAME("Xclang", SEPARATE, "-Xclang %"),
    SAME("target", SEPARATE, "-target %"),

    IGNORED("nologo", FLAG), IGNORED("bigobj", FLAG), IGNORED("utf-8", FLAG), IGNORED("FS", FLAG),
    IGNORED("FC", FLAG), IGNORED("Fd", JOINED), IGNORED("Gd", FLAG), IGNORED("GF", FLAG),
    IGNORED("Gm-", FLAG), IGNORED("Ob", JOINED), IGNORED("Oi", FLAG), IGNORED("Ot", FLAG),
    IGNORED("Os", FLAG), IGNORED("Oy", FLAG), IGNORED("RTC", JOINED), IGNORED("MP", JOINED),
    SAME("wd", EITHER, "-Wno-%"), IGNORED("we", JOINED), IGNORED("Brepro", FLAG), IGNORED("sdl-", FLAG),
    IGNORED("permissive", FLAG), IGNORED("permissive-", FLAG), IGNORED("external:W", JOINED),
    IGNORED("diagnostics:", JOINED), IGNORED("errorReport:", JOINED), IGNORED("volatile:iso", FLAG),
    IGNORED("Zc:__cplusplus", FLAG), IGNORED("Zc:inline", FLAG), IGNORED("Zc:wchar_t", FLAG),
    IGNORED("Zc:forScope", FLAG), IGNORED("Zc:preprocessor", FLAG), IGNORED("Zc:twoPhase", FLAG),
    IGNORED("Zc:strictStrings", FLAG), IGNORED("Zc:rvalueCast", FLAG), IGNORED("vd1", FLAG),

    REFUSED("EH", JOINED), REFUSED("Zc:", JOINED), REFUSED("vd", JOINED),
    REFUSED("vm", JOINED), REFUSED("Y", JOINED), REFUSED("FA", JOINED), REFUSED("P", FLAG),
    REFUSED("Gr", FLAG), REFUSED("Gv", FLAG), REFUSED("Gz", FLAG), REFUSED("GL", FLAG),
    REFUSED("guard:", JOINED), REFUSED("arch:", JOINED), REFUSED("fp:", JOINED),
    REFUSED("volatile:ms", FLAG), REFUSED("clr", JOINED), REFUSED("openmp", JOINED),
};
// clang-format on

static const ClOption *find_option(const char *word)
{
    const ClOption *best = NULL;
    for (size_t i = 0; i < COUNT_OF(cl_options) && (*word == '-' || *word == '/'); i++) {
        const ClOption *option = &cl_options[i];
        size_t length = strlen(option->name);
        bool takes_rest = option->form == FORM_JOINED || option->form == FORM_EITHER;
        if (strncmp(word + 1, option->name, length) == 0 && (takes_rest || !word[length + 1]) &&
            (!best || length > strlen(best->name)))
            best = option;
    }
    // An absolute path may begin like an option.
    bool is_path = best && *word == '/' && word[strlen(best->name) + 1] && file_exists(word);
    return is_path ? NULL : best;
}

static void add_meaning(Command *result, const char *meaning, const char *value)
{
    StringList words = split_list(result->arena, meaning, ' ');
    vec_each (word, words) {
        int length = (int)strcspn(*word, "%");
        const char *tail = (*word)[length] ? value : "";
        command_add(result, arena_format(result->arena, "%.*s%s", length, *word, tail));
    }
}

// `/TC` and `/TP` act on every source, wherever they stand, and not on objects and libraries.
static const char *language_of_all(StringList words)
{
    const char *language = NULL;
    vec_each (word, words) {
        const ClOption *option = find_option(*word);
        if (option && (strcmp(option->name, "TC") == 0 || strcmp(option->name, "TP") == 0))
            language = option->meaning;
    }
    return language;
}

static void add_input(Command *result, const char *path, const char *language)
{
    static const char *const linked[] = {".obj", ".o", ".lib", ".a", ".res", ".def"};
    const char *extension = path_extension(path);
    for (size_t i = 0; i < COUNT_OF(linked); i++)
        language = strcasecmp(extension, linked[i]) == 0 ? NULL : language;
    if (strcasecmp(extension, ".def") == 0)
        command_add(result, "-Xlinker", arena_format(result->arena, "-def:%s", path));
    else if (strcasecmp(extension, ".lib") == 0 && !file_exists(path))
        command_add(result, "-Xlinker", path);
    else if (language)
        command_add(result, language, path, "-xnone");
    else
        command_add(result, path);
}

StringList cl_translate(Arena *arena, Diagnostics *diag, StringList words)
{
    Command result = {.arena = arena};
    command_add(&result, "-fno-exceptions", "-fstack-protector-strong", "-fms-runtime-lib=static");
    const char *language = language_of_all(words);
    bool only_inputs = false;
    bool for_linker = false;
    for (uint32_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const ClOption *option = only_inputs ? NULL : find_option(word);
        if (for_linker) {
            command_add(&result, "-Xlinker", word);
        } else if (strcmp(word, "--") == 0) {
            only_inputs = true;
        } else if (!option && *word == '-' && word[1]) {
            command_add(&result, word);
        } else if (!option) {
            add_input(&result, word, language);
        } else if (!option->meaning) {
            diag_error(diag, 0, "'%s' is not supported", word);
        } else if (strcmp(option->name, "link") == 0) {
            for_linker = true;
        } else if (strcmp(option->name, "TC") != 0 && strcmp(option->name, "TP") != 0) {
            const char *value = word + 1 + strlen(option->name);
            bool is_separate =
                option->form == FORM_SEPARATE || (option->form == FORM_EITHER && !*value);
            if (is_separate && ++i == words.count)
                diag_fatal(diag, 0, "the argument of '%s' is missing", word);
            value = is_separate ? words.items[i] : value;
            if (strcmp(option->name, "wd") == 0)
                value = warning_numbered(value);
            if (value)
                add_meaning(&result, option->meaning, value);
        }
    }
    return result.words;
}

// Meson looks for the heading.
void cl_print_help(FILE *file)
{
    fputs("\nCL.EXE COMPATIBILITY OPTIONS:\n", file);
    for (size_t i = 0; i < COUNT_OF(cl_options) && cl_options[i].help; i++) {
        int width = fprintf(file, "  /%s%s", cl_options[i].name, cl_options[i].operand);
        fprintf(file, "%*s %s\n", 30 - width, "", cl_options[i].help);
    }
    fputs("\nMost of the flags of `chime --help` work too.\n", file);
}
