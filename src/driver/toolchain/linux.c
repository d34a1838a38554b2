// Linux with glibc: where its headers, libraries and tools are.
#include "driver/toolchain/linux.h"

#include "driver/llvm_settings.h"

#include <string.h>

static const Machine machines[] = {
    [PROCESSOR_X86_64] = {"x86_64", "x86_64-linux-gnu", "elf_x86_64",
                          "/lib64/ld-linux-x86-64.so.2"},
    [PROCESSOR_AARCH64] = {"aarch64", "aarch64-linux-gnu", "aarch64linux",
                           "/lib/ld-linux-aarch64.so.1"},
    [PROCESSOR_I386] = {"i386", "i386-linux-gnu", "elf_i386", "/lib/ld-linux.so.2"},
};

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
    return path_is_folder(own) || !path_is_folder(common) ? own : common;
}

const char *linux_compiler_rt_file(const Linux *system, const char *part, const char *extension)
{
    const Toolchain *toolchain = &system->base;
    Arena *arena = toolchain->driver->arena;
    const char *root = runtime_root(toolchain);
    const char *stem =
        arena_format(arena, "%sclang_rt.%s", strcmp(extension, ".o") == 0 ? "" : "lib", part);
    const char *own = arena_format(arena, "%s/lib/%s/%s%s", root, toolchain->driver->target.triple,
                                   stem, extension);
    const char *common =
        arena_format(arena, "%s/lib/linux/%s-%s%s", root, stem, system->machine->name, extension);
    return path_exists(own) || !path_exists(common) ? own : common;
}

static const char *runtime_library(const Toolchain *toolchain)
{
    if (as_linux(toolchain)->uses_compiler_rt)
        return linux_compiler_rt_file(as_linux(toolchain), "builtins", ".a");
    return toolchain_find_file(toolchain, "libgcc.a");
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
    if (!settings_lto(toolchain->driver) || !path_exists(archiver))
        archiver = toolchain_find_program(toolchain, "ar");
    command_add(&command, archiver, "qcsD", output);
    command_add_list(&command, inputs);
    return command;
}

Toolchain *toolchain_new_linux(const Driver *driver)
{
    static const ToolchainMethods methods = {
        .cxx_library_headers = cxx_library_headers,
        .system_headers = system_headers,
        .library_folders = library_folders,
        .runtime_library = runtime_library,
        .runtime_folder = runtime_folder,
        .library_argument = library_argument,
        .link_command = linux_link_command,
        .assemble_command = assemble_command,
        .archive_command = archive_command,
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
        system->cross_root =
            path_is_folder(path_join(driver->arena, root, "include")) ? root : NULL;
    }
    system->uses_libcxx = driver_name_index(driver, OPTION_CXX_LIBRARY, cxx_libraries) == 1;
    system->uses_compiler_rt = driver_name_index(driver, OPTION_RUNTIME_LIBRARY, runtimes) == 1;
    system->unwinder = (Unwinder)driver_name_index(driver, OPTION_UNWIND_LIBRARY, unwinders);
    if (system->unwinder == UNWINDER_PLATFORM)
        system->unwinder = system->uses_compiler_rt ? UNWINDER_NONE : UNWINDER_LIBGCC;
    if (system->unwinder == UNWINDER_LIBUNWIND && !system->uses_compiler_rt)
        diag_error(driver->diag, 0, "'-unwindlib=libunwind' needs '-rtlib=compiler-rt'");
    return &system->base;
}
