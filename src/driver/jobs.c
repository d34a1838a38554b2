#include "driver/jobs.h"

#include "base/path.h"
#include "driver/code_settings.h"
#include "driver/compile.h"
#include "driver/output.h"
#include "driver/toolchain/toolchain.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const Driver *driver;
    Inputs inputs;
    const char **objects;   // for each input, what the linker gets, or null
    uint32_t compile_count; // of the inputs that chime works on itself
    bool links;
} Jobs;

static bool is_compiled(const Driver *driver, const Input *input)
{
    switch (input->kind->format) {
    case FORMAT_OBJECT: return false;
    case FORMAT_LLVM: return driver->last_phase >= PHASE_ASSEMBLY;
    case FORMAT_ASSEMBLY:
        return driver->last_phase >= PHASE_COMPILE || !input->kind->is_preprocessed;
    default: return true;
    }
}

static void warn_unused(const Driver *driver, const char *word)
{
    diag_warning(driver->diag, 0, "unused-command-line-argument",
                 "argument unused during compilation: '%s'", word);
}

static bool is_unused(const Argument *argument, bool assembles, bool links)
{
    // chime's own objects never ask for an executable stack.
    if (argument->id == OPTION_FOR_ASSEMBLER)
        return !assembles && strcmp(argument->value, "--noexecstack") != 0 &&
               !strstr(argument->value, RELAX_FLAG);
    return argument->id == OPTION_FOR_PROCESSOR || (!links && argument->id >= OPTION_LIBRARY);
}

static void warn_of_unused_flags(const Driver *driver, bool assembles, bool links)
{
    bool reports = true;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_REPORT_UNUSED)
            reports = argument->choice;
        else if (argument->id == OPTION_OF_GCC)
            diag_warning(driver->diag, 0, "ignored-optimization-argument",
                         "optimization flag '%s' is not supported", argument->word);
        else if (reports && is_unused(argument, assembles, links))
            warn_unused(driver, argument->word);
    }
}

static bool is_same_file(const char *left, const char *right)
{
    struct stat first;
    struct stat second;
    return stat(left, &first) == 0 && S_ISREG(first.st_mode) && stat(right, &second) == 0 &&
           first.st_ino == second.st_ino && first.st_dev == second.st_dev;
}

static void plan(Jobs *jobs)
{
    const Driver *driver = jobs->driver;
    const char *output = driver_value(driver, OPTION_OUTPUT, NULL);
    bool has_linker_input =
        driver_has(driver, OPTION_LIBRARY) || driver_has(driver, OPTION_FOR_LINKER);
    bool assembles = !driver_choice(driver, OPTION_INTEGRATED_AS, true);
    vec_each (input, jobs->inputs) {
        assembles |= input->kind->format == FORMAT_ASSEMBLY;
        jobs->compile_count += is_compiled(driver, input);
        has_linker_input |= input->kind->format != FORMAT_HEADER;
        if (driver->last_phase != PHASE_LINK && !is_compiled(driver, input))
            warn_unused(driver, input->path);
        if (output && is_same_file(output, input->path))
            diag_error(driver->diag, 0, "the input '%s' is also the output", input->path);
    }
    jobs->links = driver->last_phase == PHASE_LINK && has_linker_input;
    warn_of_unused_flags(driver, assembles, jobs->links);
    if (jobs->links && driver_has(driver, OPTION_EMIT_LLVM))
        diag_error(driver->diag, 0, "-emit-llvm cannot be used when linking");
    if (!jobs->inputs.count && !jobs->links && !driver_has(driver, OPTION_VERBOSE))
        diag_error(driver->diag, 0, "no input files");
    const char *objects = driver_value(driver, OPTION_OBJECT_OUTPUT, ".");
    if ((output || !path_is_folder(objects)) && !jobs->links && jobs->compile_count > 1 &&
        driver->last_phase != PHASE_CHECK)
        diag_error(driver->diag, 0, "one file cannot be the output of several inputs");
}

// The file that cl's `/Fo` or `/Fe` names. Its value may be a folder, or lack the extension.
static const char *cl_output(const Driver *driver, OptionId id, const Input *input,
                             const char *extension)
{
    const char *path = driver_value(driver, id, "");
    if (!*path || path[strlen(path) - 1] == '/' || path_is_folder(path))
        return path_with_extension(
            driver->arena, path_join(driver->arena, path, path_file_name(input->path)), extension);
    return *path_extension(path) ? path : path_with_extension(driver->arena, path, extension);
}

static const char *program_of(const Jobs *jobs)
{
    const Driver *driver = jobs->driver;
    const char *path = driver->toolchain->default_program;
    if (driver->is_cl && jobs->inputs.count)
        path = cl_output(driver, OPTION_PROGRAM_OUTPUT, jobs->inputs.items,
                         driver_has(driver, OPTION_SHARED) ? ".dll" : ".exe");
    return driver_value(driver, OPTION_OUTPUT, path);
}

// Where `-save-temps` keeps a form of the input; null if it does not.
static const char *saved_file(const Driver *driver, const Input *input, const char *extension)
{
    int place = driver_choice(driver, OPTION_SAVE_TEMPORARIES, 0);
    if (!place || input->kind->format != FORMAT_SOURCE || strcmp(input->path, "-") == 0)
        return NULL;
    const char *path = path_with_extension(driver->arena, path_file_name(input->path), extension);
    if (place == SAVE_BESIDE_OUTPUT && driver_has(driver, OPTION_OUTPUT))
        path =
            path_join(driver->arena,
                      path_folder(driver->arena, driver_value(driver, OPTION_OUTPUT, NULL)), path);
    return is_same_file(path, input->path) ? NULL : path;
}

// Null if there is none.
static const char *output_of(const Jobs *jobs, const Input *input)
{
    const Driver *driver = jobs->driver;
    const char *named = jobs->links ? NULL : driver_value(driver, OPTION_OUTPUT, NULL);
    const char *stem = path_with_extension(driver->arena, path_file_name(input->path), "");
    if (driver->last_phase == PHASE_CHECK)
        return NULL;
    if (named)
        return named;
    if (driver->last_phase == PHASE_PREPROCESS)
        return driver_has(driver, OPTION_TEXT_TO_FILE)
                   ? cl_output(driver, OPTION_TEXT_OUTPUT, input, ".i")
                   : "-";
    if (input->kind->format == FORMAT_HEADER)
        return arena_format(driver->arena, "%s.pch", input->path);
    if (jobs->links) {
        const char *saved = saved_file(driver, input, ".o");
        return saved ? saved : output_temporary(driver, stem, ".o");
    }
    bool is_text = driver->last_phase == PHASE_ASSEMBLY;
    if (driver->is_cl && !is_text)
        return cl_output(driver, OPTION_OBJECT_OUTPUT, input, ".obj");
    if (driver_has(driver, OPTION_EMIT_LLVM))
        return arena_format(driver->arena, is_text ? "%s.ll" : "%s.bc", stem);
    return arena_format(driver->arena, is_text ? "%s.s" : "%s.o", stem);
}

// Keeps a fatal error, and the memory of one unit, from the units after it.
static bool compile_in_child(const Driver *driver, const Input *input, const char *output)
{
    pid_t child = start_child(driver);
    if (child == 0)
        exit(!compile_input(driver, input, output));
    return wait_for_child(child) == 0;
}

// chime needs no such files, so it makes each in a silent run of its own.
static void save_stage(const Driver *driver, const Input *input, Phase phase, const char *extension)
{
    const char *path = saved_file(driver, input, extension);
    if (!path || phase >= driver->last_phase)
        return;
    Driver stage = *driver;
    stage.last_phase = phase;
    output_remove(path);
    pid_t child = start_child(driver);
    if (child == 0)
        exit(!freopen("/dev/null", "w", stderr) || !compile_input(&stage, input, path));
    wait_for_child(child);
}

static bool compile(const Jobs *jobs, const Input *input, const char **object)
{
    const Driver *driver = jobs->driver;
    const char *output = output_of(jobs, input);
    bool is_temporary = jobs->links && input->kind->format != FORMAT_HEADER;
    *object = is_temporary ? output : NULL;
    Command shown = {.arena = driver->arena};
    command_add(&shown, "(in-process)", "-x", input->kind->name, input->path, output ? "-o" : NULL,
                output);
    if (!command_announce(driver, &shown))
        return true;

    if (output && is_same_file(output, input->path)) {
        diag_error(driver->diag, 0, "the input '%s' is also the output", input->path);
        return false;
    }
    save_stage(driver, input, PHASE_PREPROCESS, input->kind->is_cxx ? ".ii" : ".i");
    save_stage(driver, input, PHASE_ASSEMBLY, ".s");
    bool is_result = output && !is_temporary;
    if (is_result)
        output_claim(driver->arena, output);
    bool succeeded =
        (jobs->compile_count > 1 ? compile_in_child : compile_input)(driver, input, output);
    if (is_result && succeeded)
        output_keep(output);
    return succeeded;
}

// Files and linker flags, in the order of the command line.
static StringList linker_inputs(const Jobs *jobs, bool files_only)
{
    Arena *arena = jobs->driver->arena;
    const Toolchain *toolchain = jobs->driver->toolchain;
    Command words = {.arena = arena};
    const char **object = jobs->objects;
    vec_each (argument, jobs->driver->arguments) {
        if (argument->id == OPTION_INPUT)
            command_add(&words, *object++);
        else if (files_only)
            continue;
        else if (argument->id == OPTION_LIBRARY)
            command_add(&words, toolchain->methods->library_argument(toolchain, argument->value));
        else if (argument->id == OPTION_FOR_LINKER)
            command_add_list(&words, argument_words(arena, argument));
        else if (argument->id == OPTION_LINKER_OPTION)
            command_add(&words, argument->option->spelling, argument->value);
    }
    return words.words;
}

static bool run_linker(const Jobs *jobs, const char *output)
{
    const Driver *driver = jobs->driver;
    const Toolchain *toolchain = driver->toolchain;
    bool archives = driver_has(driver, OPTION_STATIC_LIBRARY);
    Command command =
        (archives ? toolchain->methods->archive_command : toolchain->methods->link_command)(
            toolchain, linker_inputs(jobs, archives), output);
    if (driver->diag->error_count)
        return false;
    if (archives && !driver_has(driver, OPTION_DRY_RUN))
        output_remove(output);
    return command_run(driver, &command);
}

bool jobs_run(const Driver *driver)
{
    Jobs jobs = {.driver = driver, .inputs = inputs_collect(driver)};
    plan(&jobs);
    if (driver->diag->error_count)
        return false;

    const char *program = program_of(&jobs);
    if (jobs.links && !driver_has(driver, OPTION_DRY_RUN))
        output_claim(driver->arena, program);
    jobs.objects = arena_array(driver->arena, const char *, jobs.inputs.count);
    bool succeeded = true;
    for (uint32_t i = 0; i < jobs.inputs.count; i++) {
        const Input *input = &jobs.inputs.items[i];
        jobs.objects[i] = input->path;
        if (is_compiled(driver, input))
            succeeded &= compile(&jobs, input, &jobs.objects[i]);
    }
    if (!succeeded || !jobs.links)
        return succeeded;
    if (!run_linker(&jobs, program))
        return false;
    output_keep(program);
    return true;
}
