// The program: reads the command line, then answers a question or runs the jobs.
#include "base/path.h"
#include "driver/cl_option.h"
#include "driver/jobs.h"
#include "driver/message_flags.h"
#include "driver/output.h"
#include "driver/program_name.h"
#include "driver/query.h"
#include "driver/response_file.h"
#include "driver/target_settings.h"
#include "driver/toolchain/toolchain.h"
#include "driver/warning_flags.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    STACK_SIZE = 512 << 20, // the front end recurses deeply; untouched pages cost nothing
};

typedef struct {
    Arena arena;
    Diagnostics diag;
    StringList words; // without the program's name
} Invocation;

static void choose_mode(Driver *driver, const char *default_mode)
{
    const char *mode = driver_value(driver, OPTION_DRIVER_MODE, default_mode);
    driver->is_cxx = strcmp(mode, "g++") == 0;
    driver->is_cpp = strcmp(mode, "cpp") == 0;
    if (!driver->is_cxx && !driver->is_cpp && !driver->is_cl && strcmp(mode, "gcc") != 0)
        diag_error(driver->diag, 0, "'--driver-mode=%s' is not supported", mode);

    bool only_rule = driver_choice(driver, OPTION_DEPENDENCIES, 0) & DEPENDENCIES_ONLY;
    driver->last_phase = driver->is_cpp || only_rule ? PHASE_PREPROCESS : PHASE_LINK;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_PHASE && argument->choice < (int)driver->last_phase)
            driver->last_phase = (Phase)argument->choice;
    }
}

// PREFIX/bin/chime has its files in PREFIX/lib/chime.
static void find_installation(Driver *driver)
{
    const char *program = path_real(driver->arena, "/proc/self/exe");
    if (!program)
        diag_fatal(driver->diag, 0, "cannot find /proc/self/exe: %s", strerror(errno));
    driver->program_folder = path_folder(driver->arena, program);
    const char *prefix = path_folder(driver->arena, driver->program_folder);
    driver->resource_folder = path_join(driver->arena, prefix, "lib/chime");
}

// The variables CL and _CL_ hold more options, for before and after the others.
static StringList cl_words(const Driver *driver, StringList words)
{
    const char *before = getenv("CL");
    const char *after = getenv("_CL_");
    Command all = {driver->arena,
                   split_words(driver->arena, before ? before : "", QUOTING_WINDOWS)};
    command_add_list(&all, words);
    command_add_list(&all, split_words(driver->arena, after ? after : "", QUOTING_WINDOWS));
    words = response_files_expand(driver->arena, driver->diag, all.words, QUOTING_WINDOWS);
    return cl_translate(driver->arena, driver->diag, words);
}

static bool run(Driver *driver, StringList words)
{
    Diagnostics *diag = driver->diag;
    ProgramName name = program_name_parse(driver->arena, diag->program);
    vec_each (word, words) {
        if (strncmp(*word, "--driver-mode=", strlen("--driver-mode=")) == 0)
            name.mode = strchr(*word, '=') + 1;
    }
    if (strcmp(name.mode, "link") == 0)
        return toolchain_link_as_microsoft(
            driver, response_files_expand(driver->arena, diag, words, QUOTING_WINDOWS));
    driver->is_cl = strcmp(name.mode, "cl") == 0;
    if (driver->is_cl) {
        name.triple = "x86_64-pc-windows-msvc";
        words = cl_words(driver, words);
    } else {
        words = response_files_expand(driver->arena, diag, words, QUOTING_GNU);
    }
    driver->arguments = arguments_parse(driver->arena, diag, words);
    message_flags_apply(driver);
    warning_flags_apply(driver);
    choose_mode(driver, name.mode);
    bool is_supported = settings_choose_target(driver, name.triple);
    driver->instrumentation = instrumentation_parse(driver->arena, diag, &driver->arguments);
    find_installation(driver);
    if (diag->error_count)
        return false;

    const Argument *query = arguments_last(&driver->arguments, OPTION_QUERY);
    if (!query || query_needs_toolchain(query)) {
        if (!is_supported)
            diag_fatal(diag, 0, "the target '%s' is not supported", driver->target.triple);
        driver->toolchain =
            (driver->target.is_microsoft ? toolchain_new_windows : toolchain_new_linux)(driver);
    }
    if (query) {
        query_answer(driver, query);
        return !diag->error_count;
    }
    if (driver_has(driver, OPTION_VERBOSE) || driver_has(driver, OPTION_DRY_RUN))
        query_print_version(driver, stderr);
    return jobs_run(driver);
}

static void *run_thread(void *data)
{
    Invocation *invocation = data;
    invocation->arena.diag = &invocation->diag;
    output_guard_thread(&invocation->arena, &invocation->diag);
    Driver driver = {.arena = &invocation->arena, .diag = &invocation->diag};
    exit(run(&driver, invocation->words) ? 0 : 1);
}

int main(int argc, char **argv)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    Invocation invocation = {
        .diag = {.program = path_file_name(argv[0])},
        .words = {(const char **)argv + 1, (uint32_t)argc - 1, 0},
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_t thread;
    int error = pthread_create(&thread, &attributes, run_thread, &invocation);
    if (error)
        diag_fatal(&invocation.diag, 0, "cannot reserve the stack: %s", strerror(error));
    // A handler must stop the work, not run beside it.
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    return pthread_join(thread, NULL);
}
