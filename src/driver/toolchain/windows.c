// Windows with Microsoft's SDK or a stand-in for it, linked by lld-link.
#include "base/path.h"
#include "base/text.h"
#include "driver/code_settings.h"
#include "driver/output.h"
#include "driver/toolchain/toolchain.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

// The folder inside `parent` of that version, or else of the highest; `parent` if it has none.
static const char *version_folder(Arena *arena, const char *parent, const char *version)
{
    if (!version)
        version = highest_version(arena, parent, "", "");
    return version && *version ? path_join(arena, parent, version) : parent;
}

static const char *join_any_case(Arena *arena, const char *folder, const char *name)
{
    return path_join(arena, folder, path_match_case(arena, folder, name));
}

static void add_parts(Arena *arena, StringList *folders, const char *parent, const char *parts)
{
    StringList names = split_list(arena, parts, ' ');
    vec_each (name, names)
        vec_push(arena, folders, join_any_case(arena, parent, *name));
}

// The folders of Visual C++ and of the `kind` ("Include" or "Lib") of the Windows SDK, as far as
// options name the two.
static StringList sdk_folders(const Toolchain *toolchain, const char *tool_parts, const char *kind,
                              const char *kit_parts)
{
    const Driver *driver = toolchain->driver;
    Arena *arena = driver->arena;
    const char *root = toolchain->sysroot;
    const char *tools = driver_value(driver, OPTION_VC_TOOLS, NULL);
    const char *kit = driver_value(driver, OPTION_WINDOWS_KIT, NULL);
    if (!tools && *root)
        tools = version_folder(arena, join_any_case(arena, root, "VC/Tools/MSVC"),
                               driver_value(driver, OPTION_VC_TOOLS_VERSION, NULL));
    if (!kit && *root)
        kit = join_any_case(arena, root, "Windows Kits/10");
    StringList folders = {0};
    if (tools)
        add_parts(arena, &folders, tools, tool_parts);
    if (kit)
        add_parts(arena, &folders,
                  version_folder(arena, join_any_case(arena, kit, kind),
                                 driver_value(driver, OPTION_WINDOWS_KIT_VERSION, NULL)),
                  kit_parts);
    return folders;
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
    StringList folders = sdk_folders(toolchain, "include atlmfc/include", "Include",
                                     "ucrt shared um winrt cppwinrt");
    return folders.count ? folders : variable_folders(toolchain->driver->arena, "INCLUDE");
}

static StringList library_folders(const Toolchain *toolchain)
{
    Arena *arena = toolchain->driver->arena;
    StringList folders = {0};
    vec_each (argument, toolchain->driver->arguments) {
        if (argument->id == OPTION_LIBRARY_FOLDER)
            vec_push(arena, &folders, argument->value);
    }
    StringList standard = sdk_folders(toolchain, "lib/x64 lib/x86_64 atlmfc/lib/x64", "Lib",
                                      "ucrt/x64 ucrt/x86_64 um/x64 um/x86_64");
    if (!standard.count)
        standard = variable_folders(arena, "LIB");
    vec_each (folder, standard) {
        if (path_is_folder(*folder))
            vec_push(arena, &folders, *folder);
    }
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
    const char *here = path_real(driver->arena, ".");
    vec_each (folder, folders) {
        // The linker follows no links while it looks a path up in the description.
        const char *absolute =
            **folder == '/' || !here ? *folder : path_join(driver->arena, here, *folder);
        StringList names = folder_entries(driver->arena, absolute);
        vec_each (name, names) {
            const char *path = path_join(driver->arena, absolute, *name);
            if (path_is_folder(path))
                continue;
            text_add(&text, "{type: file, name: ");
            add_quoted(&text, path);
            text_add(&text, ", external-contents: ");
            add_quoted(&text, path);
            text_add(&text, "},\n");
        }
    }
    text_add(&text, "]}\n");
    const char *path = output_temporary(driver, "libraries", ".yaml");
    output_write(driver, path, text.bytes, text.length);
    return path;
}

static const char *find_tool(const Toolchain *toolchain, const char *name)
{
    const char *own = path_join(toolchain->driver->arena, LLVM_PREFIX "/bin", name);
    bool prefers_own = !toolchain_program_folders(toolchain).count && path_exists(own);
    return prefers_own ? own : toolchain_find_program(toolchain, name);
}

// What follows `/NAME` or `-NAME` in a flag of the linker, in any letter case; else null.
static const char *linker_value(const char *word, const char *name)
{
    bool matches = (*word == '/' || *word == '-') && !strncasecmp(word + 1, name, strlen(name));
    return matches ? word + 1 + strlen(name) : NULL;
}

// Adds the folders of libraries, and then `words`, which may name more.
static void add_libraries(const Toolchain *toolchain, Command *command, StringList words,
                          bool needs_sdk)
{
    const Driver *driver = toolchain->driver;
    Arena *arena = driver->arena;
    StringList standard = library_folders(toolchain);
    StringList folders = {0};
    vec_each (word, words) {
        const char *folder = linker_value(*word, "libpath:");
        if (folder)
            vec_push(arena, &folders, folder);
        needs_sdk &= !folder && !linker_value(*word, "nodefaultlib");
    }
    if (needs_sdk && !standard.count)
        diag_error(driver->diag, 0, "no Windows libraries: set LIB, or pass /winsysroot");
    command_add_list(command, words);
    vec_each (folder, standard) {
        command_add(command, arena_format(arena, "-libpath:%s", *folder));
        vec_push(arena, &folders, *folder);
    }
    vec_push(arena, &folders, ".");
    command_add(command, arena_format(arena, "-vfsoverlay:%s", write_overlay(driver, folders)));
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
    if (strcmp(driver_value(driver, OPTION_FLOW_GUARD, "none"), "none") != 0)
        command_add(&command, "-guard:cf");
    if (driver_choice(driver, OPTION_CONTINUATION_GUARD, false))
        command_add(&command, "-guard:ehcont");
    bool is_bare =
        driver_has(driver, OPTION_NO_LIBRARIES) || driver_has(driver, OPTION_NO_START_FILES);
    if (!is_bare && !driver_has(driver, OPTION_MS_RUNTIME))
        command_add(&command, "-defaultlib:libcmt", "-defaultlib:oldnames");
    add_libraries(toolchain, &command, inputs, !is_bare);
    return command;
}

bool toolchain_link_as_microsoft(Driver *driver, StringList words)
{
    static const char *const places[][2] = {
        {"winsysroot:", "--windows-root="},           {"vctoolsdir:", "--vc-tools="},
        {"vctoolsversion:", "--vc-tools-version="},   {"winsdkdir:", "--windows-kit="},
        {"winsdkversion:", "--windows-kit-version="},
    };
    Arena *arena = driver->arena;
    StringList options = {0};
    StringList rest = {0};
    bool has_inputs = false;
    vec_each (word, words) {
        const uint32_t count = options.count;
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            const char *value = linker_value(*word, places[i][0]);
            if (value)
                vec_push(arena, &options, arena_format(arena, "%s%s", places[i][1], value));
        }
        if (options.count == count)
            vec_push(arena, &rest, *word);
        has_inputs |= path_exists(*word);
    }
    driver->arguments = arguments_parse(arena, driver->diag, options);
    const Toolchain *toolchain = toolchain_new_windows(driver);
    Command command = {.arena = arena};
    command_add(&command, find_tool(toolchain, "lld-link"));
    if (!has_inputs || strcasecmp(rest.items[0] + 1, "lib") == 0)
        command_add_list(&command, rest);
    else
        add_libraries(toolchain, &command, rest, true);
    return !driver->diag->error_count && command_run(driver, &command);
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
        .cxx_library_headers = cxx_library_headers,
        .system_headers = system_headers,
        .library_folders = library_folders,
        .runtime_library = runtime_library,
        .runtime_folder = runtime_folder,
        .library_argument = library_argument,
        .link_command = link_command,
        .assemble_command = assemble_command,
        .archive_command = archive_command,
    };
    const Instrumentation *wanted = &driver->instrumentation;
    if ((wanted->sanitizers.enabled & ~wanted->sanitizers.trapping) ||
        driver_has(driver, OPTION_GPROF) || wanted->counts_arcs || wanted->writes_profile ||
        wanted->has_xray)
        diag_error(driver->diag, 0, "instrumentation is not supported for Windows");
    Toolchain *toolchain = arena_new(driver->arena, Toolchain);
    *toolchain = (Toolchain){
        .methods = &methods,
        .driver = driver,
        .sysroot = driver_value(driver, OPTION_WINDOWS_ROOT, ""),
        .tool_prefix = driver->target.triple,
        .default_program = "a.exe",
    };
    const StringList headers = system_headers(toolchain);
    bool has_sdk = false;
    vec_each (folder, headers)
        has_sdk |= path_is_folder(*folder);
    if (!has_sdk)
        toolchain->missing_header_hint =
            "; to find the Windows SDK, set INCLUDE or pass /winsysroot";
    return toolchain;
}
