// Linux with glibc.
#include "driver/llvm_settings.h"
#include "driver/toolchain/gcc.h"
#include "driver/toolchain/toolchain.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *multiarch;
    const char *emulation; // the linker's name for it
    const char *loader;
} Machine;

static const Machine machines[] = {
    [PROCESSOR_X86_64] = {"x86_64", "x86_64-linux-gnu", "elf_x86_64",
                          "/lib64/ld-linux-x86-64.so.2"},
    [PROCESSOR_AARCH64] = {"aarch64", "aarch64-linux-gnu", "aarch64linux",
                           "/lib/ld-linux-aarch64.so.1"},
    [PROCESSOR_I386] = {"i386", "i386-linux-gnu", "elf_i386", "/lib/ld-linux.so.2"},
};

// In the order of their names below.
typedef enum {
    UNWINDER_LIBGCC,
    UNWINDER_LIBUNWIND,
    UNWINDER_NONE,
    UNWINDER_PLATFORM,
} Unwinder;

typedef struct {
    Toolchain base;
    const Machine *machine;
    GccInstallation gcc;
    const char *cross_root; // PREFIX/TRIPLE, where a cross GCC keeps the C library; or null
    bool uses_libcxx;
    bool uses_compiler_rt;
    Unwinder unwinder;
} Linux;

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

static const Linux *as_linux(const Toolchain *toolchain)
{
    return (const Linux *)toolchain;
}

__attribute__((format(printf, 3, 4))) static void
add_folder(const Toolchain *toolchain, StringList *folders, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *folder = arena_vformat(toolchain->driver->arena, format, arguments);
    va_end(arguments);
    vec_push(toolchain->driver->arena, folders, folder);
}

// The highest `c++/vN` in the folder, if there is one.
static bool add_libcxx_headers(const Toolchain *toolchain, StringList *folders, const char *include)
{
    Arena *arena = toolchain->driver->arena;
    const char *version = highest_version(arena, path_join(arena, include, "c++"), "v", "");
    if (version) {
        add_folder(toolchain, folders, "%s/%s/c++/%s", include, toolchain->driver->target.triple,
                   version);
        add_folder(toolchain, folders, "%s/c++/%s", include, version);
    }
    return version != NULL;
}

static StringList cxx_library_headers(const Toolchain *toolchain)
{
    StringList folders = {0};
    const GccInstallation *gcc = &as_linux(toolchain)->gcc;
    if (as_linux(toolchain)->uses_libcxx) {
        Arena *arena = toolchain->driver->arena;
        const char *root = toolchain->sysroot;
        if ((*root || !add_libcxx_headers(toolchain, &folders, LLVM_PREFIX "/include")) &&
            !add_libcxx_headers(toolchain, &folders,
                                arena_format(arena, "%s/usr/local/include", root)))
            add_libcxx_headers(toolchain, &folders, arena_format(arena, "%s/usr/include", root));
    } else if (gcc->folder) {
        const char *cross_root = as_linux(toolchain)->cross_root;
        const char *prefix = cross_root ? cross_root : gcc->prefix;
        add_folder(toolchain, &folders, "%s/include/c++/%s", prefix, gcc->version);
        add_folder(toolchain, &folders, "%s/include/%s/c++/%s%s", prefix,
                   *gcc->variant || cross_root ? gcc->triple
                                               : as_linux(toolchain)->machine->multiarch,
                   gcc->version, gcc->variant);
        add_folder(toolchain, &folders, "%s/include/c++/%s/%s%s", prefix, gcc->version, gcc->triple,
                   gcc->variant);
        add_folder(toolchain, &folders, "%s/include/c++/%s/backward", prefix, gcc->version);
    }
    return folders;
}

static StringList system_headers(const Toolchain *toolchain)
{
    const Linux *system = as_linux(toolchain);
    const char *root = toolchain->sysroot;
    StringList folders = {0};
    add_folder(toolchain, &folders, "%s/usr/local/include", root);
    if (system->cross_root)
        add_folder(toolchain, &folders, "%s/include", system->cross_root);
    add_folder(toolchain, &folders, "%s/usr/include/%s", root, system->machine->multiarch);
    // The headers of x86-64 serve its 32-bit variant too.
    if (system->gcc.folder && *system->gcc.variant)
        add_folder(toolchain, &folders, "%s/usr/include/%s", root, system->gcc.triple);
    add_folder(toolchain, &folders, "%s/include", root);
    add_folder(toolchain, &folders, "%s/usr/include", root);
    return folders;
}

static const char *runtime_root(const Toolchain *toolchain)
{
    return driver_value(toolchain->driver, OPTION_RUNTIME_ROOT, LLVM_RESOURCES);
}

static StringList library_folders(const Toolchain *toolchain)
{
    const Linux *system = as_linux(toolchain);
    const char *root = toolchain->sysroot;
    const char *triple = toolchain->driver->target.triple;
    int bits = 8 * toolchain->driver->target.pointer_size;
    StringList folders = {0};
    add_folder(toolchain, &folders, "%s/lib/%s", runtime_root(toolchain), triple);
    add_folder(toolchain, &folders, "%s/lib/linux/%s", runtime_root(toolchain),
               system->machine->name);
    if (!*root)
        add_folder(toolchain, &folders, LLVM_PREFIX "/lib/%s", triple);
    if (system->gcc.folder)
        add_folder(toolchain, &folders, "%s%s", system->gcc.folder, system->gcc.variant);
    if (system->cross_root)
        add_folder(toolchain, &folders, "%s/lib", system->cross_root);
    else if (system->gcc.folder)
        add_folder(toolchain, &folders, "%s/lib%d", system->gcc.prefix, bits);
    if (system->uses_libcxx && !*root && !system->cross_root)
        add_folder(toolchain, &folders, "%s", LLVM_PREFIX "/lib");
    add_folder(toolchain, &folders, "%s/lib/%s", root, system->machine->multiarch);
    add_folder(toolchain, &folders, "%s/usr/lib/%s", root, system->machine->multiarch);
    if (!system->cross_root) {
        add_folder(toolchain, &folders, "%s/lib%d", root, bits);
        add_folder(toolchain, &folders, "%s/usr/lib%d", root, bits);
        add_folder(toolchain, &folders, "%s/lib", root);
        add_folder(toolchain, &folders, "%s/usr/lib", root);
    }
    return folders;
}

// compiler-rt has a folder for each triple, or else one for the system with longer names in it.
static const char *runtime_folder(const Toolchain *toolchain)
{
    Arena *arena = toolchain->driver->arena;
    const char *root = runtime_root(toolchain);
    const char *own = arena_format(arena, "%s/lib/%s", root, toolchain->driver->target.triple);
    const char *common = arena_format(arena, "%s/lib/linux", root);
    return is_folder(own) || !is_folder(common) ? own : common;
}

static const char *compiler_rt_file(const Toolchain *toolchain, const char *part,
                                    const char *extension)
{
    Arena *arena = toolchain->driver->arena;
    const char *root = runtime_root(toolchain);
    const char *stem =
        arena_format(arena, "%sclang_rt.%s", strcmp(extension, ".o") == 0 ? "" : "lib", part);
    const char *own = arena_format(arena, "%s/lib/%s/%s%s", root, toolchain->driver->target.triple,
                                   stem, extension);
    const char *common = arena_format(arena, "%s/lib/linux/%s-%s%s", root, stem,
                                      as_linux(toolchain)->machine->name, extension);
    return file_exists(own) || !file_exists(common) ? own : common;
}

static const char *runtime_library(const Toolchain *toolchain)
{
    if (as_linux(toolchain)->uses_compiler_rt)
        return compiler_rt_file(toolchain, "builtins", ".a");
    return toolchain_find_file(toolchain, "libgcc.a");
}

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
        file_exists(LLVM_PREFIX "/bin/ld.lld"))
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
        command_add(&link->command, compiler_rt_file(&link->system->base, "crtbegin", ".o"));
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
        command_add(&link->command, compiler_rt_file(&link->system->base, "crtend", ".o"));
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
    StringList folders = library_folders(&link->system->base);
    vec_each (folder, folders) {
        if (is_folder(*folder))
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
    const char *path = compiler_rt_file(&link->system->base, part, ".a");
    if (!file_exists(path))
        diag_error(link->driver->diag, 0, "'%s' is missing; Debian has it in libclang-rt-19-dev",
                   path);
    command_add(command, "--whole-archive", path, "--no-whole-archive");
    const char *symbols = arena_format(command->arena, "%s.syms", path);
    if (file_exists(symbols))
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
        command_add(&link->command, compiler_rt_file(&link->system->base, name, ".so"));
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
        command_add(&link->command, compiler_rt_file(&link->system->base, "profile", ".a"));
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
        command_add(command, runtime_library(&system->base));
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

static Command link_command(const Toolchain *toolchain, StringList inputs, const char *output)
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

static const char *library_argument(const Toolchain *toolchain, const char *name)
{
    return arena_format(toolchain->driver->arena, "-l%s", name);
}

static Command assemble_command(const Toolchain *toolchain, const char *input, const char *output)
{
    const Driver *driver = toolchain->driver;
    Command command = {.arena = driver->arena};
    command_add(&command, toolchain_find_program(toolchain, "as"));
    if (target_is_x86(&driver->target))
        command_add(&command, arena_format(driver->arena, "--%d", 8 * driver->target.pointer_size));
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_TUNED_CPU ||
            (argument->id == OPTION_CPU && !target_is_x86(&driver->target)))
            command_add(&command, argument->word);
    }
    // It describes the lines of its input, unless that has debug information of its own.
    if (settings_debug_level(driver))
        command_add(&command,
                    arena_format(driver->arena, "--gdwarf-%d", settings_dwarf_version(driver)));
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FOR_ASSEMBLER)
            command_add_list(&command, argument_words(driver->arena, argument));
        else if (argument->id == OPTION_INCLUDE_FOLDER && argument->choice == FOLDER_ANGLED)
            command_add(&command, "-I", argument->value);
    }
    command_add(&command, "-o", output, input);
    return command;
}

static Command archive_command(const Toolchain *toolchain, StringList inputs, const char *output)
{
    Command command = {.arena = toolchain->driver->arena};
    // LLVM's can index bitcode too.
    const char *archiver = LLVM_PREFIX "/bin/llvm-ar";
    if (!settings_lto(toolchain->driver) || !file_exists(archiver))
        archiver = toolchain_find_program(toolchain, "ar");
    command_add(&command, archiver, "qcsD", output);
    command_add_list(&command, inputs);
    return command;
}

Toolchain *toolchain_new_linux(const Driver *driver)
{
    static const ToolchainMethods methods = {
        cxx_library_headers, system_headers, library_folders,  runtime_library, runtime_folder,
        library_argument,    link_command,   assemble_command, archive_command,
    };
    static const char *const cxx_libraries[] = {"libstdc++", "libc++", "platform", NULL};
    static const char *const runtimes[] = {"libgcc", "compiler-rt", "platform", NULL};
    static const char *const unwinders[] = {"libgcc", "libunwind", "none", "platform", NULL};

    Linux *system = arena_new(driver->arena, Linux);
    const char *sysroot = driver_value(driver, OPTION_SYSROOT, "");
    system->machine = &machines[driver->target.processor];
    system->base = (Toolchain){&methods, driver, strcmp(sysroot, "/") == 0 ? "" : sysroot,
                               system->machine->multiarch, .default_program = "a.out"};
    system->gcc = gcc_find(driver, system->base.sysroot);
    if (driver->target.processor == PROCESSOR_I386) {
        system->base.tool_prefix = "i686-linux-gnu";
        if (driver->instrumentation.has_xray ||
            (driver->instrumentation.sanitizers.enabled & SANITIZE_THREAD))
            diag_error(driver->diag, 0, "'%s' is not supported for 32-bit x86",
                       driver->instrumentation.has_xray ? "-fxray-instrument"
                                                        : "-fsanitize=thread");
    }
    if (system->gcc.folder) {
        const char *root = path_join(driver->arena, system->gcc.prefix, system->gcc.triple);
        system->cross_root = is_folder(path_join(driver->arena, root, "include")) ? root : NULL;
    }
    system->uses_libcxx = toolchain_choose(driver, OPTION_CXX_LIBRARY, cxx_libraries) == 1;
    system->uses_compiler_rt = toolchain_choose(driver, OPTION_RUNTIME_LIBRARY, runtimes) == 1;
    system->unwinder = (Unwinder)toolchain_choose(driver, OPTION_UNWIND_LIBRARY, unwinders);
    if (system->unwinder == UNWINDER_PLATFORM)
        system->unwinder = system->uses_compiler_rt ? UNWINDER_NONE : UNWINDER_LIBGCC;
    if (system->unwinder == UNWINDER_LIBUNWIND && !system->uses_compiler_rt)
        diag_error(driver->diag, 0, "'-unwindlib=libunwind' needs '-rtlib=compiler-rt'");
    return &system->base;
}
