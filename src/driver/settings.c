#include "driver/settings.h"

#include "driver/include_path.h"
#include "target/predefined.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_PIC = 2 | PIC_FOR_EXECUTABLE
};

// An unoptimised chime is one that is being worked on.
#ifdef __OPTIMIZE__
#define VERIFIES_BY_DEFAULT false
#else
#define VERIFIES_BY_DEFAULT true
#endif

static bool parse_number(const char *text, uint64_t most, uint64_t *value)
{
    char *end;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && *value <= most;
}

static void report_invalid(const Driver *driver, const Argument *argument)
{
    diag_error(driver->diag, 0, "invalid value in '%s'", argument->word);
}

uint32_t settings_number(const Driver *driver, OptionId id, uint32_t otherwise)
{
    const Argument *argument = arguments_last(&driver->arguments, id);
    uint64_t value = otherwise;
    if (argument && !parse_number(argument->value, UINT32_MAX, &value))
        report_invalid(driver, argument);
    return (uint32_t)value;
}

int settings_math(const Driver *driver)
{
    bool is_fast = strcmp(driver_value(driver, OPTION_OPTIMIZE, ""), "fast") == 0;
    return driver_choice(driver, OPTION_FAST_MATH, is_fast ? MATH_FAST : 0);
}

static Language standard_language(const Driver *driver, const InputKind *kind)
{
    Language lang;
    language_for_standard(kind->is_cxx ? "gnu++17" : "gnu17", &lang);
    const Argument *argument = arguments_last(&driver->arguments, OPTION_STANDARD);
    if (!argument || kind->format == FORMAT_ASSEMBLY)
        return lang;
    const char *ansi = kind->is_cxx ? "c++98" : "c89";
    if (!language_for_standard(argument->value ? argument->value : ansi, &lang))
        diag_error(driver->diag, 0, "the standard in '%s' is unknown or not supported",
                   argument->word);
    else if (lang.cxx != kind->is_cxx)
        diag_error(driver->diag, 0, "'%s' is not allowed with %s", argument->word,
                   kind->is_cxx ? "C++" : "C");
    return lang;
}

Language settings_language(const Driver *driver, const Input *input)
{
    Language lang = standard_language(driver, input->kind);
    const struct {
        OptionId id;
        bool *setting;
    } switches[] = {
        {OPTION_TRIGRAPHS, &lang.trigraphs},
        {OPTION_GNU_INLINE, &lang.gnu_inline},
        {OPTION_EXCEPTIONS, &lang.exceptions},
        {OPTION_RTTI, &lang.rtti},
        {OPTION_EAGER_BODIES, &lang.eager_bodies},
        {OPTION_ACCESS_CONTROL, &lang.access_control},
        {OPTION_THREADSAFE_STATICS, &lang.threadsafe_statics},
        {OPTION_SIZED_DEALLOCATION, &lang.sized_deallocation},
        {OPTION_ALIGNED_ALLOCATION, &lang.aligned_allocation},
        {OPTION_COMMON, &lang.common},
        {OPTION_INLINES_HIDDEN, &lang.inlines_hidden},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        *switches[i].setting = driver_choice(driver, switches[i].id, *switches[i].setting);
    lang.freestanding = !driver_choice(driver, OPTION_HOSTED, true);
    lang.no_builtins = !driver_choice(driver, OPTION_BUILTINS, !lang.freestanding);
    lang.template_depth = settings_number(driver, OPTION_TEMPLATE_DEPTH, lang.template_depth);
    lang.constexpr_depth = settings_number(driver, OPTION_CONSTEXPR_DEPTH, lang.constexpr_depth);
    lang.constexpr_steps = settings_number(driver, OPTION_CONSTEXPR_STEPS, lang.constexpr_steps);

    const Argument *visibility = arguments_last(&driver->arguments, OPTION_VISIBILITY);
    if (visibility) {
        lang.visibility = visibility_named(visibility->value);
        if (lang.visibility == VISIBILITY_UNSET)
            report_invalid(driver, visibility);
    }
    return lang;
}

// `purpose` is MAPS_MACROS or MAPS_DEBUG_INFO.
static PrefixMaps prefix_maps(const Driver *driver, int purpose)
{
    PrefixMaps maps = {0};
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_PREFIX_MAP || !(argument->choice & purpose))
            continue;
        size_t length = strcspn(argument->value, "=");
        if (!argument->value[length]) {
            report_invalid(driver, argument);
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

static const char *predefined_macros(const Driver *driver, const Input *input, const Language *lang)
{
    int pic = driver_choice(driver, OPTION_PIC, DEFAULT_PIC);
    bool fast_math = settings_math(driver) == MATH_FAST;
    bool finite_math = driver_choice(driver, OPTION_FINITE_MATH, fast_math);
    BuildTraits build = {
        .pic_level = pic & PIC_LEVEL_MASK,
        .is_pie = pic & PIC_FOR_EXECUTABLE,
        .fast_math = fast_math && finite_math,
        .finite_math = finite_math,
        .uses_threads = driver_has(driver, OPTION_THREADS),
        .is_assembly = input->kind->format == FORMAT_ASSEMBLY,
        .standard_only = driver_has(driver, OPTION_NO_PREDEFINES),
    };
    Text text = {.arena = driver->arena};
    predefine_macros(&text, lang, &driver->target, &build);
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

PreprocessOptions settings_preprocessor(const Driver *driver, const Input *input,
                                        const Language *lang)
{
    PreprocessOptions options = {
        .path = input->path,
        .prefix_maps = prefix_maps(driver, MAPS_MACROS),
        .now = build_time(driver),
        .is_assembly = input->kind->format == FORMAT_ASSEMBLY,
        .allows_missing_files =
            driver_has(driver, OPTION_GENERATED_HEADERS) && driver->last_phase == PHASE_PREPROCESS,
        .keeps_definitions = driver_has(driver, OPTION_PRINT_DEFINITIONS),
        .lists_headers = driver_has(driver, OPTION_LIST_HEADERS),
    };
    if (input->kind->is_preprocessed)
        return options;
    options.predefined = predefined_macros(driver, input, lang);
    options.command_line = command_line_macros(driver);
    options.folders = include_path_build(driver, lang->cxx, &options.first_angled);
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FORCED_INCLUDE)
            vec_push(driver->arena, &options.forced_files, argument->value);
        else if (argument->id == OPTION_MACRO_FILE)
            vec_push(driver->arena, &options.macro_files, argument->value);
    }
    return options;
}

static DebugLevel debug_level(const Driver *driver)
{
    DebugLevel level = DEBUG_LEVEL_NONE;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_DEBUG)
            level = (DebugLevel)argument->choice;
        else if (argument->id == OPTION_DWARF_VERSION)
            level = DEBUG_LEVEL_FULL;
    }
    return level;
}

static const char *debug_folder(const Driver *driver)
{
    const char *chosen = driver_value(driver, OPTION_DEBUG_FOLDER, NULL);
    if (chosen)
        return chosen;
    char *current = get_current_dir_name();
    const char *folder = arena_format(driver->arena, "%s", current ? current : ".");
    free(current);
    return folder;
}

static void check_optimization(const Driver *driver)
{
    const Argument *argument = arguments_last(&driver->arguments, OPTION_OPTIMIZE);
    if (!argument)
        return;
    const char *level = argument->value;
    uint64_t number = 1;
    bool is_named = strcmp(level, "fast") == 0 || (strlen(level) <= 1 && strchr("sgz", *level));
    if (!is_named && !parse_number(level, UINT32_MAX, &number))
        report_invalid(driver, argument);
    else if (number)
        diag_warning(driver->diag, 0, "unoptimized", "chime has no optimiser; '%s' acts as '-O0'",
                     argument->word);
}

BackendOptions settings_backend(const Driver *driver, const Input *input, const Language *lang)
{
    check_optimization(driver);
    if (!driver_choice(driver, OPTION_INTEGRATED_AS, true))
        diag_error(driver->diag, 0, "'-fno-integrated-as' is not supported for C and C++");

    int pic = driver_choice(driver, OPTION_PIC, DEFAULT_PIC);
    CodeModel position_independent = pic & PIC_FOR_EXECUTABLE ? CODE_PIE : CODE_PIC;
    bool has_tables = driver_choice(driver, OPTION_ASYNCHRONOUS_UNWIND_TABLES, true) ||
                      driver_choice(driver, OPTION_UNWIND_TABLES, false) || lang->exceptions;
    PrefixMaps maps = prefix_maps(driver, MAPS_DEBUG_INFO);
    return (BackendOptions){
        .code_model = pic ? position_independent : CODE_STATIC,
        .function_sections = driver_choice(driver, OPTION_FUNCTION_SECTIONS, false),
        .data_sections = driver_choice(driver, OPTION_DATA_SECTIONS, false),
        .omit_unwind_tables = !has_tables,
        .debug_level = debug_level(driver),
        .dwarf_version = (uint8_t)driver_choice(driver, OPTION_DWARF_VERSION, 5),
        .prefix_maps = maps.items,
        .prefix_map_count = maps.count,
        .source_path = strcmp(input->path, "-") == 0 ? "<stdin>" : input->path,
        .directory = debug_folder(driver),
        .producer = "chime " CHIME_VERSION,
        .verify_ir = driver_choice(driver, OPTION_VERIFY_IR, VERIFIES_BY_DEFAULT),
        .dump_ir = driver_has(driver, OPTION_DUMP_IR),
    };
}
