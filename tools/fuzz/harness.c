// The libFuzzer target: one input goes through the preprocessor, the parser and the checker, and
// if it is valid, through a back end. The result stays in memory.
//
// The link redirects five calls. `open` finds no file, so an input can include none; `exit` comes
// back here; `mmap` and `munmap` keep a list, so that nothing outlives its input; and `llvm_run`
// keeps the text of the module, since LLVM is not under test.
#include "driver/translate.h"

#include <errno.h>
#include <setjmp.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

enum {
    MOST_MAPPINGS = 4096
};

// An input's first line can choose one of these, as a comment. Otherwise it gets the first.
static const struct {
    const char *line;
    const char *standard;
    const char *triple;
} dialects[] = {
    {"// c++23\n", "gnu++23", "x86_64-linux-gnu"},
    {"// c++98\n", "c++98", "x86_64-linux-gnu"},
    {"// c++14\n", "c++14", "x86_64-linux-gnu"},
    {"// c++17\n", "c++17", "x86_64-linux-gnu"},
    {"// c89\n", "c89", "x86_64-linux-gnu"},
    {"// c17\n", "gnu17", "x86_64-linux-gnu"},
    {"// c23\n", "c23", "x86_64-linux-gnu"},
    {"// windows\n", "c++20", "x86_64-pc-windows-msvc"},
    {"// windows c++17\n", "c++17", "x86_64-pc-windows-msvc"},
    {"// windows c17\n", "c17", "x86_64-pc-windows-msvc"},
    {"// aarch64\n", "gnu++23", "aarch64-linux-gnu"},
    {"// i686\n", "gnu++23", "i686-linux-gnu"},
};

// It stands for the headers that the seeds include.
static const char prelude[] =
    "typedef __typeof__(sizeof 0) size_t;\n"
    "#define assert(x) ((void)(x))\n"
    "#ifdef __chime_cxx\n"
    "#define __cplusplus 202002L\n"
    "extern \"C\" int printf(const char *, ...), puts(const char *);\n"
    "namespace std { using ::printf, ::puts, ::size_t; class type_info {};\n"
    "template <class T> struct initializer_list { const T *first; size_t count;\n"
    "  constexpr const T *begin() const { return first; }\n"
    "  constexpr const T *end() const { return first + count; } }; }\n"
    "#else\n"
    "int printf(const char *, ...), puts(const char *);\n"
    "#endif\n";

static struct {
    bool is_compiling;
    jmp_buf on_exit;
    char *mappings[MOST_MAPPINGS][2]; // start and end
    int mapping_count;
} state;

int __real_open(const char *path, int flags, int mode);
_Noreturn void __real_exit(int status);
void *__real_mmap(void *start, size_t size, int protection, int flags, int file, off_t offset);
int __real_munmap(void *start, size_t size);

int __wrap_open(const char *path, int flags, int mode)
{
    if (!state.is_compiling)
        return __real_open(path, flags, mode);
    errno = ENOENT;
    return -1;
}

void __wrap_exit(int status)
{
    if (state.is_compiling)
        longjmp(state.on_exit, 1);
    __real_exit(status);
}

void *__wrap_mmap(void *start, size_t size, int protection, int flags, int file, off_t offset)
{
    if (state.is_compiling && state.mapping_count == MOST_MAPPINGS)
        return MAP_FAILED;
    char *pages = __real_mmap(start, size, protection, flags, file, offset);
    if (state.is_compiling && pages != MAP_FAILED) {
        state.mappings[state.mapping_count][0] = pages;
        state.mappings[state.mapping_count++][1] = pages + size;
    }
    return pages;
}

// While compiling, the pages stay until the end, and touching them is reported.
int __wrap_munmap(void *start, size_t size)
{
    if (!state.is_compiling)
        return __real_munmap(start, size);
    return mprotect(start, size, PROT_NONE);
}

ObjectFile __wrap_llvm_run(Arena *arena, Diagnostics *diag, const BackendOptions *options,
                           ObjectFile input, bool is_generated)
{
    (void)arena, (void)diag, (void)options, (void)is_generated;
    return input;
}

static void release_mappings(void)
{
    while (state.mapping_count) {
        char **mapping = state.mappings[--state.mapping_count];
        __real_munmap(mapping[0], (size_t)(mapping[1] - mapping[0]));
    }
}

static void translate_tokens(const LiteralContext *context, const TokenStream *tokens)
{
    const Target *target = context->target;
    BackendOptions options = {.llvm = {.target = target, .features = "", .level = '0'},
                              .code_model = CODE_PIE,
                              .debug_level = DEBUG_LEVEL_FULL,
                              .dwarf_version = 5,
                              .source_path = "input",
                              .directory = ".",
                              .producer = "chime",
                              .verify_ir = true};
    bool needs_llvm = target->processor != PROCESSOR_X86_64 || target->is_microsoft;
    Translation translation = {.context = context,
                               .tokens = tokens,
                               .backend = &options,
                               .llvm_reason = needs_llvm ? "the target" : NULL,
                               .timer = &(Timer){0}};
    ObjectFile split_debug;
    translate(&translation, &split_debug);
}

// Compiles the standard input.
static void compile(const char *standard, const char *triple)
{
    Diagnostics diag = {.error_limit = 50};
    Arena arena = {.diag = &diag};
    IdentTable idents = {.arena = &arena};
    diag.sources = sources_new(&idents);
    vec_push(&arena, &diag.warnings.rules,
             ((WarningRule){.action = WARNING_ENABLE, .name = "everything"}));
    Target target;
    target_for_triple(&arena, triple, &target);
    Language lang;
    language_for_standard(standard, &lang);
    lang.microsoft = lang.ms_compatible = target.is_microsoft;
    lang.late_templates = target.is_microsoft && lang.year < 2020;
    // Low limits keep endless programs quick.
    lang.template_depth = lang.constexpr_depth = 24;
    lang.constexpr_steps = 5000;

    LiteralContext context = {&arena, &idents, &diag, &lang, &target};
    PreprocessOptions options = {.path = "-",
                                 .predefined = lang.cxx ? "#define __chime_cxx\n" : NULL,
                                 .command_line = prelude,
                                 .allows_missing_files = true,
                                 .queries = translation_queries()};
    const TokenStream *tokens = preprocessor_tokens(preprocess(&context, &options));
    if (!diag.error_count)
        translate_tokens(&context, tokens);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0); // clearing a huge page takes longer than most inputs
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    if (dup2(memfd_create("input", 0), STDIN_FILENO) < 0)
        abort();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (ftruncate(STDIN_FILENO, 0) != 0 || pwrite(STDIN_FILENO, data, size, 0) != (ssize_t)size ||
        lseek(STDIN_FILENO, 0, SEEK_SET) != 0)
        abort();
    size_t chosen = COUNT_OF(dialects) - 1;
    while (chosen && (size < strlen(dialects[chosen].line) ||
                      memcmp(data, dialects[chosen].line, strlen(dialects[chosen].line)) != 0))
        chosen--;
    state.is_compiling = true;
    if (!setjmp(state.on_exit))
        compile(dialects[chosen].standard, dialects[chosen].triple);
    state.is_compiling = false;
    release_mappings();
    return 0;
}
