#include "driver/settings.h"

#include "driver/code_settings.h"
#include "driver/include_path.h"
#include "driver/toolchain/toolchain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool parse_number(const char *text, uint64_t most, uint64_t *value)
{
    char *end;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && *value <= most;
}

void settings_report_invalid(const Driver *driver, const Argument *argument)
{
    diag_error(driver->diag, 0, "invalid value in '%s'", argument->word);
}

uint32_t settings_part_number(const Driver *driver, const Argument *argument, const char *text)
{
    uint64_t value;
    if (!parse_number(text, UINT32_MAX, &value))
        settings_report_invalid(driver, argument);
    return (uint32_t)value;
}

uint32_t settings_number(const Driver *driver, OptionId id, uint32_t otherwise)
{
    const Argument *argument = arguments_last(&driver->arguments, id);
    return argument ? settings_part_number(driver, argument, argument->value) : otherwise;
}

static Language standard_language(const Driver *driver, const InputKind *kind)
{
    Language lang;
    const char *cxx = driver->target.is_microsoft ? "c++14" : "gnu++17";
    language_for_standard(kind->is_cxx ? cxx : "gnu17", &lang);
    const Argument *argument = arguments_last(&driver->arguments, OPTION_STANDARD);
    if (!argument || kind->format == FORMAT_ASSEMBLY)
        return lang;
    const char *ansi = kind->is_cxx ? "c++98" : "c89";
    if (!language_for_standard(argument->value ? argument->value : ansi, &lang))
        diag_error(driver->diag, 0, "the standard in '%s' is unknown or not supported",
                   argument->word);
    else if (lang.cxx != kind->is_cxx && driver->is_cl)
        language_for_standard(kind->is_cxx ? cxx : "gnu17", &lang);
    else if (lang.cxx != kind->is_cxx)
        diag_error(driver->diag, 0, "'%s' is not allowed with %s", argument->word,
                   kind->is_cxx ? "C++" : "C");
    return lang;
}

static void set_windows_defaults(Language *lang)
{
    lang->microsoft = true;
    lang->ms_compatible = true;
    lang->late_templates = lang->year < 2020;
    lang->exports_inlines = true;
    lang->ms_version = 193300000;
    lang->gnu_version = 0;
    lang->trigraphs = false;
}

// MAJOR[.MINOR[.BUILD]] as one number, in which BUILD is less than `build_limit`.
static uint32_t dotted_version(const Driver *driver, const Argument *argument, uint32_t build_limit)
{
    StringList parts = split_list(driver->arena, argument->value, '.');
    const uint32_t limits[] = {100, 100, build_limit};
    uint32_t version = 0;
    bool is_valid = parts.count <= COUNT_OF(limits);
    for (uint32_t i = 0; i < COUNT_OF(limits); i++) {
        uint64_t part = 0;
        is_valid &= i >= parts.count || parse_number(parts.items[i], limits[i] - 1, &part);
        version = version * limits[i] + (uint32_t)part;
    }
    if (!is_valid)
        settings_report_invalid(driver, argument);
    return version;
}

static uint32_t gnu_version(const Driver *driver, uint32_t otherwise)
{
    const Argument *argument = arguments_last(&driver->arguments, OPTION_GNU_VERSION);
    return argument ? dotted_version(driver, argument, 100) : otherwise;
}

static uint32_t microsoft_version(const Driver *driver, uint32_t otherwise)
{
    const Argument *dotted = arguments_last(&driver->arguments, OPTION_MS_DOTTED_VERSION);
    if (dotted && driver_has(driver, OPTION_MS_VERSION))
        diag_error(driver->diag, 0, "'%s' cannot be used with '-fmsc-version='", dotted->word);
    if (dotted)
        return dotted_version(driver, dotted, 100000);
    uint32_t version = settings_number(driver, OPTION_MS_VERSION, otherwise);
    while (version && version < 100000000)
        version *= 10;
    return version;
}

// The names are in the order of VtordispMode and of Inheritance.
static void set_class_models(const Driver *driver, Language *lang)
{
    static const char *const modes[] = {"1", "0", "2", NULL};
    static const char *const models[] = {"best", "single", "multiple", "virtual", NULL};
    lang->vtordisp = (uint8_t)toolchain_choose(driver, OPTION_VTORDISP, modes);
    const int model = toolchain_choose(driver, OPTION_MEMBER_POINTERS, models);
    lang->member_pointers = model == INHERITANCE_VIRTUAL ? INHERITANCE_UNSPECIFIED : (uint8_t)model;
}

Language settings_language(const Driver *driver, const Input *input)
{
    Language lang = standard_language(driver, input->kind);
    if (driver->target.is_microsoft)
        set_windows_defaults(&lang);
    lang.ms_version = microsoft_version(driver, lang.ms_version);
    lang.gnu_version = gnu_version(driver, lang.gnu_version);
    const struct {
        OptionId id;
        bool *setting;
    } switches[] = {
        {OPTION_TRIGRAPHS, &lang.trigraphs},
        {OPTION_GNU_INLINE, &lang.gnu_inline},
        {OPTION_EXCEPTIONS, &lang.exceptions},
        {OPTION_RTTI, &lang.rtti},
        {OPTION_CHAR8, &lang.char8},
        {OPTION_COROUTINES, &lang.coroutines},
        {OPTION_OPERATOR_NAMES, &lang.operator_names},
        {OPTION_GNU_KEYWORDS, &lang.gnu_keywords},
        {OPTION_CXA_ATEXIT, &lang.cxa_atexit},
        {OPTION_EAGER_BODIES, &lang.eager_bodies},
        {OPTION_ACCESS_CONTROL, &lang.access_control},
        {OPTION_THREADSAFE_STATICS, &lang.threadsafe_statics},
        {OPTION_SIZED_DEALLOCATION, &lang.sized_deallocation},
        {OPTION_ALIGNED_ALLOCATION, &lang.aligned_allocation},
        {OPTION_MS_EXTENSIONS, &lang.microsoft},
        {OPTION_MS_COMPATIBILITY, &lang.ms_compatible},
        {OPTION_LATE_TEMPLATES, &lang.late_templates},
        {OPTION_MS_VOLATILE, &lang.ms_volatile},
        {OPTION_EXPORT_INLINES, &lang.exports_inlines},
        {OPTION_ASYNCHRONOUS_EXCEPTIONS, &lang.asynchronous_exceptions},
        {OPTION_COMMON, &lang.common},
        {OPTION_OVERFLOW_WRAPS, &lang.overflow_wraps},
        {OPTION_INLINES_HIDDEN, &lang.inlines_hidden},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        *switches[i].setting = driver_choice(driver, switches[i].id, *switches[i].setting);
    lang.overflow_wraps |= !driver_choice(driver, OPTION_STRICT_OVERFLOW, true);
    lang.loose_aliasing =
        !driver_choice(driver, OPTION_STRICT_ALIASING, !driver->target.is_microsoft);
    lang.keeps_null_checks = !driver_choice(driver, OPTION_DELETE_NULL_CHECKS, true);
    lang.char8 &= lang.cxx;
    lang.coroutines &= lang.cxx;
    lang.flexible_array_level = (uint8_t)driver_choice(driver, OPTION_FLEXIBLE_ARRAYS, 0);
    lang.optimizes = settings_optimization(driver) != '0';
    lang.sanitizers = driver->instrumentation.sanitizers;
    lang.unset_fill = (UnsetFill)driver_choice(driver, OPTION_UNSET_FILL, FILL_NOTHING);
    lang.exceptions &= lang.cxx || !driver->is_cl;
    lang.asynchronous_exceptions &= lang.exceptions && driver->target.is_microsoft;
    set_class_models(driver, &lang);
    lang.freestanding = !driver_choice(driver, OPTION_HOSTED, true);
    lang.no_builtins = !driver_choice(driver, OPTION_BUILTINS, !lang.freestanding);
    lang.template_depth = settings_number(driver, OPTION_TEMPLATE_DEPTH, lang.template_depth);
    lang.constexpr_depth = settings_number(driver, OPTION_CONSTEXPR_DEPTH, lang.constexpr_depth);
    lang.constexpr_steps = settings_number(driver, OPTION_CONSTEXPR_STEPS, lang.constexpr_steps);

    const Argument *visibility = arguments_last(&driver->arguments, OPTION_VISIBILITY);
    if (visibility) {
        lang.visibility = visibility_named(visibility->value);
        if (lang.visibility == VISIBILITY_UNSET)
            settings_report_invalid(driver, visibility);
    }
    return lang;
}

PrefixMaps settings_prefix_maps(const Driver *driver, int purpose)
{
    PrefixMaps maps = {0};
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_PREFIX_MAP || !(argument->choice & purpose))
            continue;
        size_t length = strcspn(argument->value, "=");
        if (!argument->value[length]) {
            settings_report_invalid(driver, argument);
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
    int choice = toolchain_choose(driver, OPTION_MS_RUNTIME, names);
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
    char *path = lines.length ? realpath(include->value, NULL) : NULL;
    bool found = path && strstr(text_string(&lines), arena_format(driver->arena, "\"%s\"", path));
    free(path);
    return found;
}

// A precompiled header may lie where there is no header of its name.
static const char *forced_file(const Driver *driver, const char *name)
{
    static const char *const endings[] = {"", ".pch", ".gch"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *path = arena_format(driver->arena, "%s%s", name, endings[i]);
        if (file_exists(path) && !is_folder(path))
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
