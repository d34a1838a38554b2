#include "driver/preprocessor_settings.h"

#include "driver/code_settings.h"
#include "driver/include_path.h"
#include "driver/toolchain/toolchain.h"

#include <stdlib.h>
#include <string.h>

PrefixMaps settings_prefix_maps(const Driver *driver, int purpose)
{
    PrefixMaps maps = {0};
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_PREFIX_MAP || !(argument->choice & purpose))
            continue;
        size_t length = strcspn(argument->value, "=");
        if (!argument->value[length]) {
            driver_report_invalid(driver, argument);
            continue;
        }
        PrefixMap map = {arena_string(driver->arena, argument->value, length),
                         argument->value + length + 1};
        vec_push(driver->arena, &maps, map);
    }
    return maps;
}

static struct tm build_time(const Driver *driver)
{
    const uint64_t end_of_year_9999 = 253402300799;
    struct tm result = {0};
    const char *epoch = getenv("SOURCE_DATE_EPOCH");
    uint64_t seconds;
    if (!epoch)
        localtime_r(&(time_t){time(NULL)}, &result);
    else if (parse_number(epoch, end_of_year_9999, &seconds))
        gmtime_r(&(time_t){(time_t)seconds}, &result);
    else
        diag_error(driver->diag, 0, "SOURCE_DATE_EPOCH ('%s') is not a number of seconds", epoch);
    return result;
}

// Objects for Windows name the C runtime that they were compiled for.
static void add_microsoft_runtime(const Driver *driver, Text *text)
{
    static const char *const names[] = {"static", "static_dbg", "dll", "dll_dbg", NULL};
    static const char *const libraries[] = {"libcmt", "libcmtd", "msvcrt", "msvcrtd"};
    int choice = driver_name_index(driver, OPTION_MS_RUNTIME, names);
    text_add(text, "#define _MT 1\n");
    if (strstr(names[choice], "dll"))
        text_add(text, "#define _DLL 1\n");
    if (strstr(names[choice], "dbg"))
        text_add(text, "#define _DEBUG 1\n");
    if (driver_has(driver, OPTION_NO_MS_RUNTIME))
        text_add(text, "#define _VC_NODEFAULTLIB 1\n");
    else
        text_format(text, "#pragma comment(lib, \"%s\")\n#pragma comment(lib, \"oldnames\")\n",
                    libraries[choice]);
}

static const char *predefined_macros(const Driver *driver, const Input *input, const Language *lang)
{
    BuildTraits build = settings_build_traits(driver, input);
    Text text = {.arena = driver->arena};
    predefine_macros(&text, lang, &driver->target, &build);
    if (driver->target.is_microsoft && driver_has(driver, OPTION_MS_RUNTIME))
        add_microsoft_runtime(driver, &text);
    return text_string(&text);
}

static const char *command_line_macros(const Driver *driver)
{
    Text text = {.arena = driver->arena};
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_MACRO)
            continue;
        const char *name = argument->value;
        int name_length = (int)strcspn(name, "=\n");
        const char *body = name[name_length] == '=' ? name + name_length + 1 : "1";
        int body_length = (int)strcspn(body, "\n");
        // A final backslash is not to splice the next line on.
        const char *ending = body_length && body[body_length - 1] == '\\' ? "/**/" : "";
        if (argument->choice)
            text_format(&text, "#define %.*s %.*s%s\n", name_length, name, body_length, body,
                        ending);
        else
            text_format(&text, "#undef %.*s\n", name_length, name);
    }
    return text_string(&text);
}

// CMake names a header with `-include` even though `-include-pch` already stands for it.
static bool is_precompiled(const Driver *driver, const Argument *include)
{
    Text lines = {.arena = driver->arena};
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FORCED_INCLUDE && argument->choice && !include->choice)
            text_add_file(&lines, argument->value);
    }
    const char *path = lines.length ? path_real(driver->arena, include->value) : NULL;
    return path && strstr(text_string(&lines), arena_format(driver->arena, "\"%s\"", path));
}

// A precompiled header may lie where there is no header of its name.
static const char *forced_file(const Driver *driver, const char *name)
{
    static const char *const endings[] = {"", ".pch", ".gch"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *path = arena_format(driver->arena, "%s%s", name, endings[i]);
        if (path_exists(path) && !path_is_folder(path))
            return path;
    }
    return name;
}

PreprocessOptions settings_preprocessor(const Driver *driver, const Input *input,
                                        const Language *lang)
{
    PreprocessOptions options = {
        .path = input->path,
        .prefix_maps = settings_prefix_maps(driver, MAPS_MACROS),
        .now = build_time(driver),
        .is_assembly = input->kind->format == FORMAT_ASSEMBLY,
        .allows_missing_files =
            driver_has(driver, OPTION_GENERATED_HEADERS) && driver->last_phase == PHASE_PREPROCESS,
        .missing_header_hint = driver->toolchain->missing_header_hint,
        .keeps_comments =
            driver_has(driver, OPTION_KEEP_COMMENTS) && driver->last_phase == PHASE_PREPROCESS,
        .keeps_definitions = driver_has(driver, OPTION_PRINT_DEFINITIONS),
        .header_listing = (HeaderListing)driver_choice(driver, OPTION_LIST_HEADERS, LISTING_NONE),
    };
    if (input->kind->is_preprocessed)
        return options;
    options.predefined = predefined_macros(driver, input, lang);
    options.command_line = command_line_macros(driver);
    options.folders = include_path_build(driver, lang->cxx, &options.first_angled);
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FORCED_INCLUDE && !is_precompiled(driver, argument))
            vec_push(driver->arena, &options.forced_files, forced_file(driver, argument->value));
        else if (argument->id == OPTION_MACRO_FILE)
            vec_push(driver->arena, &options.macro_files, argument->value);
        else if (argument->id == OPTION_EMBED_FOLDER)
            vec_push(driver->arena, &options.embed_folders, argument->value);
    }
    return options;
}
