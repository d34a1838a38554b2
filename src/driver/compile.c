#include "driver/compile.h"

#include "base/text.h"
#include "base/trace.h"
#include "driver/cl_precompiled.h"
#include "driver/dependencies.h"
#include "driver/language_settings.h"
#include "driver/llvm_settings.h"
#include "driver/output.h"
#include "driver/preprocessor_settings.h"
#include "driver/time_trace.h"
#include "driver/toolchain/toolchain.h"
#include "driver/translate.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const Driver *driver;
    const Input *input;
    const char *output;
    IdentTable idents;
    Language lang;
    LiteralContext context;
    PreprocessOptions options;
    Preprocessor *pp;
    Timer timer;
} Compilation;

static bool has_failed(const Compilation *compilation)
{
    return compilation->driver->diag->error_count > 0;
}

static bool run_preprocessor(Compilation *compilation, PreprocessPurpose purpose)
{
    const Driver *driver = compilation->driver;
    compilation->options = settings_preprocessor(driver, compilation->input, &compilation->lang);
    compilation->options.purpose = purpose;
    if (purpose == PREPROCESS_FOR_PARSER)
        cl_precompiled_apply(driver, compilation->input, &compilation->options);
    compilation->options.queries = translation_queries();
    if (has_failed(compilation))
        return false;
    timer_report(&compilation->timer, "start");
    trace_open(driver->diag->trace, "Frontend");
    compilation->pp = preprocess(&compilation->context, &compilation->options);
    trace_close(driver->diag->trace);
    timer_report(&compilation->timer, "preprocess");
    // A warning that is an error has left the tokens whole, so the checker may have more to say.
    return driver->diag->error_count ==
           (purpose == PREPROCESS_FOR_PARSER ? driver->diag->promoted_count : 0);
}

static void write_text(const Compilation *compilation, const char *path)
{
    const Driver *driver = compilation->driver;
    Output output = output_open(driver, path);
    if (driver_has(driver, OPTION_PRINT_MACROS) && driver->last_phase == PHASE_PREPROCESS)
        preprocessor_print_macros(compilation->pp, output.file);
    else
        preprocessor_print(compilation->pp, output.file,
                           !driver_has(driver, OPTION_NO_LINE_MARKERS));
    output_close(driver, output);
}

static void only_preprocess(Compilation *compilation)
{
    int dependencies = driver_choice(compilation->driver, OPTION_DEPENDENCIES, 0);
    if (run_preprocessor(compilation, PREPROCESS_FOR_PRINTING) &&
        !(dependencies & DEPENDENCIES_ONLY))
        write_text(compilation, compilation->output);
}

static void run_assembler(const Compilation *compilation, const char *source)
{
    const Toolchain *toolchain = compilation->driver->toolchain;
    Command command = toolchain->methods->assemble_command(toolchain, source, compilation->output);
    command_run(compilation->driver, &command);
}

static void assemble(Compilation *compilation)
{
    const Driver *driver = compilation->driver;
    if (compilation->input->kind->is_preprocessed) {
        run_assembler(compilation, compilation->input->path);
    } else if (run_preprocessor(compilation, PREPROCESS_FOR_PRINTING) && compilation->output) {
        bool is_last = driver->last_phase == PHASE_ASSEMBLY;
        const char *text = is_last ? compilation->output : output_temporary(driver, "text", ".s");
        write_text(compilation, text);
        if (!is_last)
            run_assembler(compilation, text);
    }
}

static void write_code(Compilation *compilation, const BackendOptions *options, ObjectFile code)
{
    const Driver *driver = compilation->driver;
    bool needs_assembler =
        options->llvm.output == BACKEND_OUTPUT_ASSEMBLY && driver->last_phase != PHASE_ASSEMBLY;
    const char *path =
        needs_assembler ? output_temporary(driver, "text", ".s") : compilation->output;
    output_write(driver, path, code.bytes, code.size);
    if (needs_assembler)
        run_assembler(compilation, path);
    timer_report(&compilation->timer, "write");
}

static ObjectFile read_input(const Compilation *compilation)
{
    const char *path = compilation->input->path;
    Text text = {.arena = compilation->driver->arena};
    if (!text_add_file(&text, path))
        diag_fatal(compilation->driver->diag, 0, "cannot read '%s': %s", path, strerror(errno));
    return (ObjectFile){(const uint8_t *)text_string(&text), text.length};
}

static void compile_llvm(Compilation *compilation)
{
    const Driver *driver = compilation->driver;
    BackendOptions options = settings_backend(driver, compilation->input, &compilation->lang);
    ObjectFile code =
        backend_llvm_compile(driver->arena, driver->diag, &options, read_input(compilation));
    if (!has_failed(compilation))
        write_code(compilation, &options, code);
}

static void add_include(const Driver *driver, Text *text, const char *name)
{
    const char *path = path_real(driver->arena, name);
    const char *written = path ? path : name;
    if (strpbrk(written, "\"\n"))
        diag_error(driver->diag, 0, "a precompiled header cannot name '%s'", written);
    text_format(text, "#include \"%s\"\n", written);
}

// A precompiled header stands for an include of its sources.
static void write_header(const Compilation *compilation)
{
    const Driver *driver = compilation->driver;
    Text text = {.arena = driver->arena};
    vec_each (name, compilation->options.forced_files)
        add_include(driver, &text, *name);
    add_include(driver, &text, compilation->input->path);
    if (!has_failed(compilation))
        output_write(driver, compilation->output, text.bytes, text.length);
}

static void compile_source(Compilation *compilation)
{
    const Driver *driver = compilation->driver;
    bool makes_object = compilation->output && compilation->input->kind->format == FORMAT_SOURCE;
    BackendOptions backend = {0};
    if (makes_object)
        backend = settings_backend(driver, compilation->input, &compilation->lang);
    if (!run_preprocessor(compilation, PREPROCESS_FOR_PARSER))
        return;
    // LLVM's library has no switch for these, and `as` has.
    if (backend.plain_got_relocations && backend.llvm.output == BACKEND_OUTPUT_OBJECT &&
        settings_llvm_reason(driver, &backend))
        backend.llvm.output = BACKEND_OUTPUT_ASSEMBLY;
    const TokenStream *tokens = preprocessor_tokens(compilation->pp);
    backend.llvm.init_section = tokens->init_section;
    backend.llvm.strict_float |= tokens->accesses_float_environment;
    if (tokens->forbids_contraction)
        backend.llvm.contraction = CONTRACT_NEVER;
    backend.llvm.linker_directives = tokens->linker_directives;
    ObjectFile split_debug = {0};
    ObjectFile object = translate(
        &(Translation){
            .context = &compilation->context,
            .tokens = tokens,
            .backend = makes_object ? &backend : NULL,
            .llvm_reason = settings_llvm_reason(driver, &backend),
            .is_verbose = driver_has(driver, OPTION_VERBOSE),
            .dumps_tree = driver_has(driver, OPTION_DUMP_TREE),
            .timer = &compilation->timer,
        },
        &split_debug);
    if (has_failed(compilation) || !compilation->output)
        return;
    if (split_debug.size)
        output_write(driver, backend.split_debug_path, split_debug.bytes, split_debug.size);
    if (makes_object)
        write_code(compilation, &backend, object);
    else
        write_header(compilation);
}

bool compile_input(const Driver *driver, const Input *input, const char *output)
{
    // Nothing is freed: the process ends soon after.
    Compilation *compilation = arena_new(driver->arena, Compilation);
    *compilation = (Compilation){
        .driver = driver,
        .input = input,
        .output = output,
        .idents = {.arena = driver->arena},
        .lang = settings_language(driver, input),
        .context = {driver->arena, &compilation->idents, driver->diag, &compilation->lang,
                    &driver->target},
        .timer = {.is_enabled = driver_has(driver, OPTION_TIME_REPORT)},
    };
    driver->diag->sources = sources_new(&compilation->idents);
    time_trace_begin(driver);

    if (driver->last_phase == PHASE_PREPROCESS)
        only_preprocess(compilation);
    else if (input->kind->format == FORMAT_ASSEMBLY)
        assemble(compilation);
    else if (input->kind->format == FORMAT_LLVM)
        compile_llvm(compilation);
    else
        compile_source(compilation);
    if (compilation->pp && !has_failed(compilation))
        dependencies_write(driver, input, preprocessor_files(compilation->pp));
    if (!has_failed(compilation))
        time_trace_write(driver, input);
    return !has_failed(compilation);
}
