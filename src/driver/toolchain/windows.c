// Windows with Microsoft's SDK or a stand-in for it, linked by lld-link.
#include "base/path.h"
#include "base/text.h"
#include "driver/code_settings.h"
#include "driver/output.h"
#include "driver/toolchain/toolchain.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static StringList folder_entries(Arena *arena, const char *folder)
{
    StringList names = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return names;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_name[0] != '.')
            vec_push(arena, &names, arena_format(arena, "%s", entry->d_name));
    }
    closedir(entries);
    return names;
}

// Adds ROOT/PARENT/VERSION/PART for the highest version, and for each of `parts`.
static void add_versioned(Arena *arena, StringList *folders, const char *root, const char *parent,
                          const char *parts)
{
    const char *folder = path_join(arena, root, path_match_case(arena, root, parent));
    StringList versions = folder_entries(arena, folder);
    const char *best = "";
    vec_each (version, versions)
        best = strverscmp(*version, best) > 0 && **version <= '9' ? *version : best;
    StringList names = split_list(arena, parts, ' ');
    vec_each (name, names)
        vec_push(arena, folders, arena_format(arena, "%s/%s/%s", folder, best, *name));
}

static StringList variable_folders(Arena *arena, const char *name)
{
    StringList listed = split_list(arena, getenv(name), ';');
    StringList folders = {0};
    vec_each (folder, listed) {
        if (**folder)
            vec_push(arena, &folders, *folder);
    }
    return folders;
}

static StringList cxx_library_headers(const Toolchain *toolchain)
{
    (void)toolchain;
    return (StringList){0};
}

static StringList system_headers(const Toolchain *toolchain)
{
    Arena *arena = toolchain->driver->arena;
    const char *root = toolchain->sysroot;
    StringList folders = {0};
    if (!*root)
        return variable_folders(arena, "INCLUDE");
    add_versioned(arena, &folders, root, "VC/Tools/MSVC", "include atlmfc/include");
    add_versioned(arena, &folders, root, "Windows Kits/10/Include", "ucrt shared um winrt");
    return folders;
}

static StringList library_folders(const Toolchain *toolchain)
{
    Arena *arena = toolchain->driver->arena;
    const char *root = toolchain->sysroot;
    StringList folders = {0};
    vec_each (argument, toolchain->driver->arguments) {
        if (argument->id == OPTION_LIBRARY_FOLDER)
            vec_push(arena, &folders, argument->value);
    }
    if (*root) {
        add_versioned(arena, &folders, root, "VC/Tools/MSVC", "lib/x64 atlmfc/lib/x64");
        add_versioned(arena, &folders, root, "Windows Kits/10/Lib", "ucrt/x64 um/x64");
        return folders;
    }
    StringList listed = variable_folders(arena, "LIB");
    vec_each (folder, listed)
        vec_push(arena, &folders, *folder);
    return folders;
}

static const char *runtime_folder(const Toolchain *toolchain)
{
    (void)toolchain;
    return LLVM_RESOURCES "/lib/windows";
}

static const char *runtime_library(const Toolchain *toolchain)
{
    return path_join(toolchain->driver->arena, runtime_folder(toolchain),
                     "clang_rt.builtins-x86_64.lib");
}

static void add_quoted(Text *text, const char *string)
{
    text_add_char(text, '\'');
    for (; *string; string++)
        text_add_bytes(text, *string == '\'' ? "''" : string, *string == '\'' ? 2 : 1);
    text_add_char(text, '\'');
}

// Objects name their libraries in any letter case. lld-link finds them through a description of the
// folders that says case does not count.
static const char *write_overlay(const Driver *driver, StringList folders)
{
    Text text = {.arena = driver->arena};
    text_add(&text, "{version: 0, case-sensitive: false, roots: [\n");
    vec_each (folder, folders) {
        char *absolute = realpath(*folder, NULL);
        StringList names = absolute ? folder_entries(driver->arena, absolute) : (StringList){0};
        vec_each (name, names) {
            const char *path = path_join(driver->arena, absolute, *name);
            text_add(&text, "{type: file, name: ");
            add_quoted(&text, path);
            text_add(&text, ", external-contents: ");
            add_quoted(&text, path);
            text_add(&text, "},\n");
        }
        free(absolute);
    }
    text_add(&text, "]}\n");
    const char *path = output_temporary(driver, "libraries", ".yaml");
    output_write(driver, path, text.bytes, text.length);
    return path;
}

static const char *find_tool(const Toolchain *toolchain, const char *name)
{
    const char *own = path_join(toolchain->driver->arena, LLVM_PREFIX "/bin", name);
    bool prefers_own = !toolchain_program_folders(toolchain).count && file_exists(own);
    return prefers_own ? own : toolchain_find_program(toolchain, name);
}

static Command link_command(const Toolchain *toolchain, StringList inputs, const char *output)
{
    const Driver *driver = toolchain->driver;
    Arena *arena = driver->arena;
    Command command = {.arena = arena};
    const char *linker = driver_value(driver, OPTION_LINKER_NAME, "lld");
    if (strcmp(linker, "lld") != 0 && strcmp(linker, "lld-link") != 0)
        diag_error(driver->diag, 0, "'-fuse-ld=%s' is not supported for Windows", linker);
    command_add(&command,
                driver_value(driver, OPTION_LINKER_PATH, find_tool(toolchain, "lld-link")),
                "-nologo", arena_format(arena, "-out:%s", output));
    if (driver_has(driver, OPTION_SHARED))
        command_add(&command, "-dll",
                    arena_format(arena, "-implib:%s", path_with_extension(arena, output, ".lib")));
    if (settings_debug_level(driver))
        command_add(&command, "-debug");
    bool is_bare =
        driver_has(driver, OPTION_NO_LIBRARIES) || driver_has(driver, OPTION_NO_START_FILES);
    if (!is_bare && !driver_has(driver, OPTION_MS_RUNTIME))
        command_add(&command, "-defaultlib:libcmt", "-defaultlib:oldnames");

    StringList folders = library_folders(toolchain);
    if (!folders.count && !is_bare && !driver_has(driver, OPTION_FOR_LINKER))
        diag_error(driver->diag, 0, "no Windows libraries: set LIB, or pass /winsysroot");
    vec_each (folder, folders)
        command_add(&command, arena_format(arena, "-libpath:%s", *folder));
    command_add(&command, arena_format(arena, "-vfsoverlay:%s", write_overlay(driver, folders)));
    command_add_list(&command, inputs);
    return command;
}

static const char *library_argument(const Toolchain *toolchain, const char *name)
{
    bool has_extension = strcmp(path_extension(name), ".lib") == 0;
    return has_extension ? name : arena_format(toolchain->driver->arena, "%s.lib", name);
}

static Command assemble_command(const Toolchain *toolchain, const char *input, const char *output)
{
    Command command = {.arena = toolchain->driver->arena};
    command_add(&command, find_tool(toolchain, "llvm-mc"), "-triple", toolchain->tool_prefix,
                "-filetype=obj", "-o", output, input);
    return command;
}

static Command archive_command(const Toolchain *toolchain, StringList inputs, const char *output)
{
    Command command = {.arena = toolchain->driver->arena};
    command_add(&command, find_tool(toolchain, "lld-link"), "-lib",
                arena_format(command.arena, "-out:%s", output));
    command_add_list(&command, inputs);
    return command;
}

Toolchain *toolchain_new_windows(const Driver *driver)
{
    static const ToolchainMethods methods = {
        cxx_library_headers, system_headers, library_folders,  runtime_library, runtime_folder,
        library_argument,    link_command,   assemble_command, archive_command,
    };
    const Instrumentation *wanted = &driver->instrumentation;
    if ((wanted->sanitizers.enabled & ~wanted->sanitizers.trapping) || driver_has(driver, OPTION_GPROF) || wanted->counts_arcs ||
        wanted->writes_profile || wanted->has_xray)
        diag_error(driver->diag, 0, "instrumentation is not supported for Windows");
    Toolchain *toolchain = arena_new(driver->arena, Toolchain);
    *toolchain = (Toolchain){
        .methods = &methods,
        .driver = driver,
        .sysroot = driver_value(driver, OPTION_WINDOWS_ROOT, ""),
        .tool_prefix = driver->target.triple,
        .default_program = "a.exe",
    };
    if (!system_headers(toolchain).count)
        toolchain->missing_header_hint =
            "; to find the Windows SDK, set INCLUDE or pass /winsysroot";
    return toolchain;
}
