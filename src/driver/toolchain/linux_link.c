// The linker's command line on Linux: start files, libraries and the runtimes of instrumentation.
#include "driver/llvm_settings.h"
#include "driver/toolchain/linux.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Linux *system;
    const Driver *driver;
    Command command;
    bool is_static;
    bool is_shared;
    bool is_pie;
    bool is_relocatable;
    bool has_interceptors;
} Link;

static const char *find_linker(const Toolchain *toolchain)
{
    const Driver *driver = toolchain->driver;
    const Argument *choice = arguments_last(&driver->arguments, OPTION_LINKER_PATH);
    if (!choice)
        choice = arguments_last(&driver->arguments, OPTION_LINKER_NAME);
    if (!choice || !*choice->value || strcmp(choice->value, "ld") == 0)
        return toolchain_find_program(toolchain, "ld");

    const char *path = choice->value;
    if (choice->id == OPTION_LINKER_NAME && *path != '/')
        path = arena_format(driver->arena, "ld.%s", path);
    // The lld on PATH may be too old for LLVM 19's bitcode.
    if (strcmp(path, "ld.lld") == 0 && !toolchain_program_folders(toolchain).count &&
        path_exists(LLVM_PREFIX "/bin/ld.lld"))
        path = LLVM_PREFIX "/bin/ld.lld";
    if (!strchr(path, '/'))
        path = toolchain_find_program(toolchain, path);
    if (!strchr(path, '/') || access(path, X_OK) != 0)
        diag_error(driver->diag, 0, "no linker can be run for '%s'", choice->word);
    return path;
}

static void add_file(Link *link, const char *name)
{
    command_add(&link->command, toolchain_find_file(&link->system->base, name));
}

static void add_mode(Link *link)
{
    Command *command = &link->command;
    const char *sysroot = link->system->base.sysroot;
    if (*sysroot)
        command_add(command, arena_format(command->arena, "--sysroot=%s", sysroot));
    command_add(command, "--hash-style=gnu", "--build-id", "--eh-frame-hdr", "-m",
                link->system->machine->emulation);
    if (link->is_relocatable)
        command_add(command, "-r");
    if (link->is_shared)
        command_add(command, "-shared");
    if (link->is_static)
        command_add(command, "-static");
    if (link->is_pie)
        command_add(command, "-pie");
    if (link->is_static && link->is_pie)
        command_add(command, "--no-dynamic-linker", "-z", "text");
    if (!link->is_static && !link->is_shared && !link->is_relocatable)
        command_add(command, "-dynamic-linker", link->system->machine->loader);
    if (!link->is_static && driver_has(link->driver, OPTION_EXPORT_DYNAMIC))
        command_add(command, "-export-dynamic");
    const Argument *compression = arguments_last(&link->driver->arguments, OPTION_COMPRESS_DEBUG);
    if (compression)
        command_add(command, arena_format(command->arena, "--compress-debug-sections%s",
                                          strchr(compression->word, '=')));
}

static void add_start_files(Link *link)
{
    if (!link->is_shared && driver_has(link->driver, OPTION_GPROF))
        add_file(link, "gcrt1.o");
    else if (link->is_pie)
        add_file(link, link->is_static ? "rcrt1.o" : "Scrt1.o");
    else if (!link->is_shared)
        add_file(link, "crt1.o");
    add_file(link, "crti.o");
    if (link->system->uses_compiler_rt)
        command_add(&link->command, linux_compiler_rt_file(link->system, "crtbegin", ".o"));
    else if (link->is_shared || link->is_pie)
        add_file(link, "crtbeginS.o");
    else
        add_file(link, link->is_static ? "crtbeginT.o" : "crtbegin.o");

    bool is_fast =
        !link->is_shared && (settings_math(link->driver) ||
                             strcmp(driver_value(link->driver, OPTION_OPTIMIZE, ""), "fast") == 0);
    if (driver_choice(link->driver, OPTION_FLUSH_DENORMALS, is_fast)) {
        const char *path = toolchain_find_file(&link->system->base, "crtfastmath.o");
        if (strchr(path, '/'))
            command_add(&link->command, path);
    }
}

static void add_end_files(Link *link)
{
    if (link->system->uses_compiler_rt)
        command_add(&link->command, linux_compiler_rt_file(link->system, "crtend", ".o"));
    else
        add_file(link, link->is_shared || link->is_pie ? "crtendS.o" : "crtend.o");
    add_file(link, "crtn.o");
}

static void add_search_folder(Link *link, const char *folder)
{
    command_add(&link->command, arena_format(link->command.arena, "-L%s", folder));
}

static void add_search_folders(Link *link)
{
    vec_each (argument, link->driver->arguments) {
        if (argument->id == OPTION_LIBRARY_FOLDER)
            add_search_folder(link, argument->value);
    }
    StringList folders = link->system->base.methods->library_folders(&link->system->base);
    vec_each (folder, folders) {
        if (path_is_folder(*folder))
            add_search_folder(link, *folder);
    }
    folders = split_list(link->command.arena, getenv("LIBRARY_PATH"), ':');
    vec_each (folder, folders) {
        if (**folder)
            add_search_folder(link, *folder);
    }
}

// lld reads bitcode itself, and the others through LLVM's plug-in.
static void add_lto(Link *link)
{
    Command *command = &link->command;
    if (!strstr(path_file_name(command->words.items[0]), "lld"))
        command_add(command, "-plugin", LLVM_PREFIX "/lib/LLVMgold.so");
    else if (driver_choice(link->driver, OPTION_FAT_OBJECTS, false))
        command_add(command, "--fat-lto-objects");
    if (settings_lto(link->driver) == LTO_THIN)
        command_add(command, "-plugin-opt=thinlto");
    if (driver_choice(link->driver, OPTION_FUNCTION_SECTIONS, false))
        command_add(command, "-plugin-opt=-function-sections");
    if (driver_choice(link->driver, OPTION_DATA_SECTIONS, false))
        command_add(command, "-plugin-opt=-data-sections");
    command_add(command,
                arena_format(command->arena, "-plugin-opt=mcpu=%s", link->driver->target.cpu));
    char level = settings_optimization(link->driver);
    if (driver_has(link->driver, OPTION_OPTIMIZE))
        command_add(command,
                    arena_format(command->arena, "-plugin-opt=O%c", level > '3' ? '2' : level));
}

// A runtime that replaces library functions is linked whole, and lists what it must export.
static void add_whole_runtime(Link *link, const char *part)
{
    Command *command = &link->command;
    const char *path = linux_compiler_rt_file(link->system, part, ".a");
    if (!path_exists(path))
        diag_error(link->driver->diag, 0, "'%s' is missing; Debian has it in libclang-rt-19-dev",
                   path);
    command_add(command, "--whole-archive", path, "--no-whole-archive");
    const char *symbols = arena_format(command->arena, "%s.syms", path);
    if (path_exists(symbols))
        command_add(command, arena_format(command->arena, "--dynamic-list=%s", symbols));
}

// Those for addresses and threads include the one for undefined behaviour. Null if none is needed.
static const char *sanitizer_runtime(const Driver *driver)
{
    const Sanitizers *sanitizers = &driver->instrumentation.sanitizers;
    SanitizerSet reporting = sanitizers->enabled & ~sanitizers->trapping;
    if (!reporting || !driver_choice(driver, OPTION_SANITIZER_RUNTIME, true))
        return NULL;
    if (reporting & SANITIZE_ADDRESS)
        return "asan";
    return reporting & SANITIZE_THREAD ? "tsan" : "ubsan_standalone";
}

// Returns whether it needs system libraries of its own.
static bool add_sanitizer_runtime(Link *link)
{
    const Driver *driver = link->driver;
    const char *name = sanitizer_runtime(driver);
    bool is_asan = name && strcmp(name, "asan") == 0;
    if (is_asan)
        add_whole_runtime(link, "asan_static");
    if (name && driver_choice(driver, OPTION_SHARED_SANITIZER, false)) {
        command_add(&link->command, linux_compiler_rt_file(link->system, name, ".so"));
        if (is_asan && !link->is_shared)
            add_whole_runtime(link, "asan-preinit");
        return false;
    }
    if (!name || link->is_shared)
        return false;
    add_whole_runtime(link, name);
    if (driver_choice(driver, OPTION_SANITIZER_CXX_RUNTIME, driver->is_cxx))
        add_whole_runtime(link, arena_format(driver->arena, "%s_cxx", name));
    return true;
}

// Returns whether they need system libraries of their own.
static bool add_intercepting_runtimes(Link *link)
{
    bool sanitizes = add_sanitizer_runtime(link);
    bool has_xray = link->driver->instrumentation.has_xray && !link->is_shared;
    if (has_xray) {
        add_whole_runtime(link, "xray");
        add_whole_runtime(link, "xray-basic");
        add_whole_runtime(link, "xray-fdr");
    }
    return sanitizes || has_xray;
}

static void add_profile_runtime(Link *link)
{
    const Instrumentation *wanted = &link->driver->instrumentation;
    if (driver_has(link->driver, OPTION_NO_PROFILE_LIBRARY))
        return;
    if (wanted->writes_profile)
        command_add(&link->command, "-u__llvm_profile_runtime");
    if (wanted->writes_profile || wanted->counts_arcs)
        command_add(&link->command, linux_compiler_rt_file(link->system, "profile", ".a"));
}

static void add_cxx_library(Link *link)
{
    Command *command = &link->command;
    bool alone_is_static = driver_has(link->driver, OPTION_STATIC_CXX_LIBRARY) && !link->is_static;
    if (alone_is_static)
        command_add(command, "-Bstatic");
    command_add(command, link->system->uses_libcxx ? "-lc++" : "-lstdc++");
    if (link->system->uses_libcxx && driver_choice(link->driver, OPTION_EXPERIMENTAL_LIBRARY, 0))
        command_add(command, "-lc++experimental");
    if (alone_is_static)
        command_add(command, "-Bdynamic");
}

// The arithmetic helpers and the unwinder.
static void add_runtime(Link *link)
{
    Command *command = &link->command;
    const Linux *system = link->system;
    int static_choice = driver_choice(link->driver, OPTION_STATIC_LIBGCC, -1);
    bool is_static = link->is_static || static_choice == 1;
    bool is_libgcc = system->unwinder == UNWINDER_LIBGCC;
    bool needs_shared = !is_static && (static_choice == 0 || (link->driver->is_cxx && is_libgcc));
    const char *shared = is_libgcc ? "-lgcc_s" : "-lunwind";

    if (system->uses_compiler_rt)
        command_add(command, system->base.methods->runtime_library(&system->base));
    else if (!needs_shared)
        command_add(command, "-lgcc");
    if (system->unwinder != UNWINDER_NONE) {
        if (is_static)
            command_add(command, is_libgcc ? "-lgcc_eh" : "-l:libunwind.a");
        else if (needs_shared)
            command_add(command, shared);
        else
            command_add(command, "--as-needed", shared, "--no-as-needed");
    }
    if (!system->uses_compiler_rt && needs_shared)
        command_add(command, "-lgcc");
}

static void add_default_libraries(Link *link)
{
    Command *command = &link->command;
    if (link->driver->is_cxx) {
        if (!driver_has(link->driver, OPTION_NO_CXX_LIBRARY))
            add_cxx_library(link);
        command_add(command, "-lm");
    }
    if (link->has_interceptors)
        command_add(command, "--no-as-needed", "-lpthread", "-lrt", "-lm", "-ldl", "-lresolv");
    if (link->is_static)
        command_add(command, "--start-group");
    add_runtime(link);
    if (driver_has(link->driver, OPTION_THREADS))
        command_add(command, "-lpthread");
    if (!driver_has(link->driver, OPTION_NO_C_LIBRARY))
        command_add(command, "-lc");
    if (link->is_static)
        command_add(command, "--end-group");
    else
        add_runtime(link);
}

Command linux_link_command(const Toolchain *toolchain, StringList inputs, const char *output)
{
    const Driver *driver = toolchain->driver;
    bool is_static_pie = driver_has(driver, OPTION_STATIC_PIE);
    Link link = {
        .system = as_linux(toolchain),
        .driver = driver,
        .command = {.arena = driver->arena},
        .is_static = is_static_pie || driver_has(driver, OPTION_STATIC),
        .is_shared = driver_has(driver, OPTION_SHARED),
        .is_relocatable = driver_has(driver, OPTION_RELOCATABLE),
    };
    link.is_pie = !link.is_shared && !link.is_relocatable &&
                  (link.is_static ? is_static_pie : driver_choice(driver, OPTION_PIE, true));
    bool is_bare = link.is_relocatable || driver_has(driver, OPTION_NO_LIBRARIES);
    bool has_start_files = !is_bare && !driver_has(driver, OPTION_NO_START_FILES);

    command_add(&link.command, find_linker(toolchain));
    add_mode(&link);
    command_add(&link.command, "-o", output);
    if (has_start_files)
        add_start_files(&link);
    add_search_folders(&link);
    if (driver_choice(driver, OPTION_LTO, false))
        add_lto(&link);
    link.has_interceptors = !link.is_relocatable && add_intercepting_runtimes(&link);
    command_add_list(&link.command, inputs);
    add_profile_runtime(&link);
    if (!is_bare && !driver_has(driver, OPTION_NO_DEFAULT_LIBRARIES))
        add_default_libraries(&link);
    if (has_start_files)
        add_end_files(&link);
    return link.command;
}
