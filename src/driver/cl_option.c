#include "driver/cl_option.h"

#include "base/path.h"
#include "driver/command.h"
#include "driver/option.h"

#include <stdlib.h>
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
#define SWITCH(name, flag) SAME(name, FLAG, "-f" flag), SAME(name "-", FLAG, "-fno-" flag)

static const ClOption cl_options[] = {
    {"c", FORM_FLAG, "-c", "", "Compile to object files, and do not link"},
    {"Zs", FORM_FLAG, "-fsyntax-only", "", "Only check the source"},
    {"E", FORM_FLAG, "-E", "", "Only preprocess"},
    {"EP", FORM_FLAG, "-E -P", "", "Only preprocess, without line markers"},
    {"P", FORM_FLAG, "-E --preprocess-to-file", "", "Only preprocess, to NAME.i or to /FiPATH"},
    {"Fo", FORM_JOINED, "--object-output=%", "PATH", "Name the object file, or its folder/"},
    {"Fe", FORM_JOINED, "--program-output=%", "PATH", "Name the program, or its folder/"},
    {"D", FORM_EITHER, "-D%", "NAME[=VALUE]", "Define a macro"},
    {"U", FORM_EITHER, "-U%", "NAME", "Undefine a macro"},
    {"I", FORM_EITHER, "-I%", "FOLDER", "Search FOLDER for headers"},
    {"imsvc", FORM_EITHER, "-isystem %", "FOLDER", "Search FOLDER for system headers"},
    {"FI", FORM_EITHER, "-include %", "FILE", "Include FILE first"},
    {"X", FORM_FLAG, "-nostdlibinc", "", "Ignore INCLUDE"},
    {"winsysroot", FORM_EITHER, "--windows-root=%", "FOLDER", "Find VC and Windows Kits there"},
    {"vctoolsdir", FORM_EITHER, "--vc-tools=%", "FOLDER", "Use the C++ library there"},
    {"winsdkdir", FORM_EITHER, "--windows-kit=%", "FOLDER", "Use the Windows SDK there"},
    {"showIncludes", FORM_FLAG, "--show-includes", "", "List the headers as they are read"},
    {"TC", FORM_FLAG, "-xc", "", "Read all sources as C"},
    {"TP", FORM_FLAG, "-xc++", "", "Read all sources as C++"},
    {"std:", FORM_JOINED, "-std=%", "STANDARD", "c11, c17, c++14 (the default), c++17 or c++20"},
    {"EH", FORM_JOINED, "", "MODEL", "Allow C++ exceptions (sc), and catch faults too (a)"},
    {"permissive-", FORM_FLAG, "-fno-delayed-template-parsing -Werror=writable-strings", "",
     "Check templates where they are defined"},
    {"GR-", FORM_FLAG, "-fno-rtti", "", "Leave out type information"},
    {"GS-", FORM_FLAG, "-fno-stack-protector", "", "Do not guard the stack"},
    {"J", FORM_FLAG, "-funsigned-char", "", "Make plain char unsigned"},
    {"Zp", FORM_FLAG, "-fpack-struct=1", "", "Leave no padding between members"},
    {"Zp", FORM_JOINED, "-fpack-struct=%", "N", "Align members to at most N bytes"},
    {"O", FORM_JOINED, "", "LEVEL", "Optimise for size (1) or speed (2), or not (d, the default)"},
    {"guard:cf", FORM_FLAG, "-mguard=cf", "", "Check the targets of indirect calls"},
    {"Yc", FORM_JOINED, "--make-precompiled=%", "HEADER", "Record the source up to HEADER"},
    {"Yu", FORM_JOINED, "--use-precompiled=%", "HEADER", "Use that record for the same part"},
    {"Fp", FORM_JOINED, "--precompiled-path=%", "PATH", "Name the record"},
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
    SAME("Fi", JOINED, "--text-output=%"), SAME("Fi:", EITHER, "--text-output=%"),
    SAME("Fp:", EITHER, "--precompiled-path=%"), SAME("Y-", FLAG, "--no-precompiled"),
    SAME("Tc", EITHER, "-xc % -xnone"), SAME("Tp", EITHER, "-xc++ % -xnone"),
    SAME("Xclang", SEPARATE, "-Xclang %"), SAME("target", SEPARATE, "-target %"),
    SAME("external:I", EITHER, "-isystem %"), SAME("external:env:", JOINED, "-isystem %"),
    SAME("winsdkversion", EITHER, "--windows-kit-version=%"),
    SAME("vctoolsversion", EITHER, "--vc-tools-version=%"),
    SAME("showIncludes:user", FLAG, "--show-includes"), SAME("u", FLAG, "-undef"),

    SAME("std:c++latest", FLAG, "-std=c++23"), SAME("std:c++23preview", FLAG, "-std=c++23"),
    SAME("std:clatest", FLAG, "-std=c23"), SAME("GX", FLAG, "-fexceptions"),
    SAME("GX-", FLAG, "-fno-exceptions"), SAME("GR", FLAG, "-frtti"),
    SAME("permissive", FLAG, "-fdelayed-template-parsing -Wno-error=writable-strings"),
    SWITCH("Zc:threadSafeInit", "threadsafe-statics"), SWITCH("Zc:trigraphs", "trigraphs"),
    SWITCH("Zc:alignedNew", "aligned-allocation"), SWITCH("Zc:sizedDealloc", "sized-deallocation"),
    SWITCH("Zc:char8_t", "char8_t"), SWITCH("Zc:dllexportInlines", "dllexport-inlines"),
    SAME("Zc:twoPhase", FLAG, "-fno-delayed-template-parsing"),
    SAME("Zc:twoPhase-", FLAG, "-fdelayed-template-parsing"),
    SAME("Zc:strictStrings", FLAG, "-Werror=writable-strings"),
    SAME("Zc:strictStrings-", FLAG, "-Wno-error=writable-strings"),
    SAME("Zc:__STDC__", FLAG, "-D__STDC__=1"),
    SAME("volatile:ms", FLAG, "-fms-volatile"), SAME("volatile:iso", FLAG, "-fno-ms-volatile"),
    SAME("constexpr:depth", EITHER, "-fconstexpr-depth=%"),
    SAME("constexpr:steps", EITHER, "-fconstexpr-steps=%"), SAME("vd", JOINED, "-vtordisp-mode=%"),
    SAME("vmb", FLAG, ""), SAME("vmg", FLAG, ""), SAME("vms", FLAG, ""), SAME("vmm", FLAG, ""),
    SAME("vmv", FLAG, ""),

    SAME("GS", FLAG, "-fstack-protector-strong"), SAME("sdl", FLAG, "-fstack-protector-strong"),
    SWITCH("Gy", "function-sections"), SWITCH("Gw", "data-sections"),
    SAME("guard:cf-", FLAG, "-mguard=none"), SAME("guard:cf,nochecks", FLAG, "-mguard=cf-nochecks"),
    SWITCH("guard:ehcont", "ehcontguard"), SAME("Zi", FLAG, "-g"), SAME("ZI", FLAG, "-g"),
    SAME("MTd", FLAG, "-fms-runtime-lib=static_dbg"), SAME("MDd", FLAG, "-fms-runtime-lib=dll_dbg"),
    SAME("LDd", FLAG, "-shared -fms-runtime-lib=static_dbg"), SAME("Zl", FLAG, "-fms-omit-default-lib"),
    SAME("arch:SSE4.2", FLAG, "-march=x86-64-v2"), SAME("arch:AVX", FLAG, "-march=sandybridge"),
    SAME("arch:AVX2", FLAG, "-march=x86-64-v3"), SAME("arch:AVX512", FLAG, "-march=x86-64-v4"),
    SAME("fp:strict", FLAG, "-ffp-model=strict"), SAME("fp:fast", FLAG, "-ffast-math"), SAME("fp:precise", FLAG, "-fno-fast-math"),

    SAME("w", FLAG, "-w"), SAME("W0", FLAG, "-w"), SAME("W1", FLAG, "-Wall"),
    SAME("W2", FLAG, "-Wall"), SAME("W3", FLAG, "-Wall"), SAME("Wall", FLAG, "-Weverything"),
    SAME("WX-", FLAG, "-Wno-error"), SAME("wd", EITHER, "-Wno-%"), SAME("we", EITHER, "-Werror=%"),

    // These ask for what chime always does.
    IGNORED("utf-8", FLAG), IGNORED("source-charset:utf-8", FLAG), IGNORED("bigobj", FLAG),
    IGNORED("execution-charset:utf-8", FLAG), IGNORED("Brepro", FLAG), IGNORED("GF", FLAG),
    IGNORED("Ze", FLAG), IGNORED("arch:SSE2", FLAG), IGNORED("fp:except-", FLAG),
    IGNORED("experimental:c11atomics", FLAG), IGNORED("experimental:external", FLAG),
    IGNORED("Zc:__cplusplus", FLAG), IGNORED("Zc:auto", FLAG), IGNORED("Zc:checkGwOdr", FLAG),
    IGNORED("Zc:externC", FLAG), IGNORED("Zc:externConstexpr", FLAG), IGNORED("Zc:forScope", FLAG),
    IGNORED("Zc:hiddenFriend", FLAG), IGNORED("Zc:implicitNoexcept", FLAG),
    IGNORED("Zc:inline", FLAG), IGNORED("Zc:lambda", FLAG), IGNORED("Zc:noexceptTypes", FLAG),
    IGNORED("Zc:nrvo", FLAG), IGNORED("Zc:preprocessor", FLAG), IGNORED("Zc:referenceBinding", FLAG),
    IGNORED("Zc:rvalueCast", FLAG), IGNORED("Zc:static_assert", FLAG), IGNORED("Zc:ternary", FLAG),
    IGNORED("Zc:throwingNew", FLAG), IGNORED("Zc:tlsGuards", FLAG), IGNORED("Zc:wchar_t", FLAG),
    IGNORED("Zc:zeroSizeArrayNew", FLAG), IGNORED("Zc:templateScope", FLAG),
    // On x86-64 there is one calling convention.
    IGNORED("Gd", FLAG), IGNORED("Gr", FLAG), IGNORED("Gz", FLAG),
    // These concern only speed, messages, checks while debugging, or files that lld-link does not need.
    IGNORED("nologo", FLAG), IGNORED("FS", FLAG), IGNORED("FC", FLAG), IGNORED("Fd", JOINED),
    IGNORED("Fa", JOINED), IGNORED("Gm", FLAG), IGNORED("Gm-", FLAG), IGNORED("GA", FLAG),
    IGNORED("GL", FLAG), IGNORED("GL-", FLAG), IGNORED("MP", JOINED), IGNORED("RTC", JOINED),
    IGNORED("JMC", FLAG), IGNORED("JMC-", FLAG), IGNORED("sdl-", FLAG), IGNORED("Yl", JOINED),
    IGNORED("Zm", JOINED), IGNORED("Zo", FLAG), IGNORED("Zo-", FLAG), IGNORED("Zf", FLAG),
    IGNORED("ZH:", JOINED), IGNORED("favor:", JOINED), IGNORED("Qpar", JOINED),
    IGNORED("fp:contract", FLAG), IGNORED("cgthreads", JOINED), IGNORED("analyze-", FLAG),
    IGNORED("w1", JOINED), IGNORED("w2", JOINED), IGNORED("w3", JOINED), IGNORED("w4", JOINED),
    IGNORED("wo", JOINED), IGNORED("Wv:", JOINED), IGNORED("external:W", JOINED),
    IGNORED("external:anglebrackets", FLAG), IGNORED("external:templates-", FLAG),
    IGNORED("diagnostics:", JOINED), IGNORED("errorReport:", JOINED),
    IGNORED("validate-charset", JOINED), IGNORED("constexpr:backtrace", EITHER),

    REFUSED("Zc:", JOINED), REFUSED("Y", JOINED), REFUSED("FA", JOINED), REFUSED("Gv", FLAG),
    REFUSED("guard:", JOINED), REFUSED("arch:", JOINED), REFUSED("fp:", JOINED),
    REFUSED("clr", JOINED), REFUSED("openmp", JOINED), REFUSED("source-charset:", JOINED),
    REFUSED("execution-charset:", JOINED), REFUSED("experimental:", JOINED),
    REFUSED("analyze", JOINED), REFUSED("await", JOINED), REFUSED("kernel", FLAG),
    REFUSED("Qspectre", JOINED), REFUSED("Za", FLAG), REFUSED("ZW", JOINED), REFUSED("Gh", FLAG),
    REFUSED("GH", FLAG), REFUSED("GT", FLAG), REFUSED("hotpatch", FLAG),
    REFUSED("sourceDependencies", JOINED), REFUSED("scanDependencies", JOINED),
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
    bool is_path = best && *word == '/' && word[strlen(best->name) + 1] && path_exists(word);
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
    else if (strcasecmp(extension, ".lib") == 0 && !path_exists(path))
        command_add(result, "-Xlinker", path);
    else if (language)
        command_add(result, language, path, "-xnone");
    else
        command_add(result, path);
}

// The options whose effect depends on others of their kind.
typedef struct {
    bool has_exceptions;       // `/EHs`
    bool catches_faults;       // `/EHa`
    bool has_general_pointers; // `/vmg`
    const char *pointer_model; // `/vms`, `/vmm` or `/vmv`
} Modes;

// Each letter may be followed by `-`. Those that only allow optimisations need no translation.
static bool read_exception_model(Modes *modes, const char *letters)
{
    for (; *letters; letters += 1 + (letters[1] == '-')) {
        const bool is_on = letters[1] != '-';
        if (*letters == 'a' || (*letters == 's' && is_on))
            modes->catches_faults = *letters == 'a' && is_on;
        if (*letters == 's')
            modes->has_exceptions = is_on;
        else if (!strchr("acr", *letters))
            return false;
    }
    return true;
}

// As in `/O2`, `/Oy-` and `/Ogityb2`.
static bool add_optimizations(Command *result, const char *letters)
{
    while (*letters) {
        const char letter = *letters++;
        const bool is_off = *letters == '-';
        letters += is_off || (letter == 'b' && *letters);
        if (strchr("123", letter))
            command_add(result, letter == '1' ? "-Os" : "-O2", "-ffunction-sections");
        else if (letter == 'd' || letter == '0' || letter == 'x')
            command_add(result, letter == 'x' ? "-O2" : "-O0");
        else if (letter == 'y')
            command_add(result, is_off ? "-fno-omit-frame-pointer" : "-fomit-frame-pointer");
        else if (!strchr("bgist", letter))
            return false;
    }
    return true;
}

// False if the value is not valid.
static bool translate_option(Command *result, Modes *modes, const ClOption *option,
                             const char *value)
{
    const char *name = option->name;
    if (strcmp(name, "EH") == 0)
        return read_exception_model(modes, value);
    if (strcmp(name, "O") == 0)
        return add_optimizations(result, value);
    if (strcmp(name, "vmg") == 0 || strcmp(name, "vmb") == 0) {
        modes->has_general_pointers = name[2] == 'g';
    } else if (strncmp(name, "vm", 2) == 0) {
        modes->pointer_model = name[2] == 's' ? "single" : name[2] == 'm' ? "multiple" : "virtual";
    } else if (strcmp(name, "external:env:") == 0) {
        StringList folders = split_list(result->arena, getenv(value), ';');
        vec_each (folder, folders)
            add_meaning(result, **folder ? option->meaning : "", *folder);
    } else if (strcmp(name, "wd") == 0 || strcmp(name, "we") == 0) {
        if (warning_numbered(value))
            add_meaning(result, option->meaning, warning_numbered(value));
    } else if (strcmp(name, "TC") != 0 && strcmp(name, "TP") != 0) {
        add_meaning(result, option->meaning, value);
    }
    return true;
}

static void add_modes(Command *result, const Modes *modes)
{
    if (modes->has_exceptions || modes->catches_faults)
        command_add(result, "-fexceptions", modes->catches_faults ? "-fasync-exceptions" : NULL);
    if (modes->has_general_pointers)
        add_meaning(result, "-fms-memptr-rep=%", modes->pointer_model);
}

StringList cl_translate(Arena *arena, Diagnostics *diag, StringList words)
{
    Command result = {.arena = arena};
    command_add(&result, "-fno-exceptions", "-fstack-protector-strong", "-fms-runtime-lib=static",
                "-fms-volatile");
    const char *language = language_of_all(words);
    Modes modes = {.pointer_model = "virtual"};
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
        } else {
            const char *value = word + 1 + strlen(option->name);
            bool is_separate =
                option->form == FORM_SEPARATE || (option->form == FORM_EITHER && !*value);
            if (is_separate && ++i == words.count)
                diag_fatal(diag, 0, "the argument of '%s' is missing", word);
            if (!translate_option(&result, &modes, option, is_separate ? words.items[i] : value))
                diag_error(diag, 0, "invalid value in '%s'", word);
        }
    }
    add_modes(&result, &modes);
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
