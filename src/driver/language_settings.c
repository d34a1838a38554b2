#include "driver/language_settings.h"

#include "driver/code_settings.h"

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
        driver_report_invalid(driver, argument);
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
    uint32_t version = driver_number(driver, OPTION_MS_VERSION, otherwise);
    while (version && version < 100000000)
        version *= 10;
    return version;
}

// The names are in the order of VtordispMode and of Inheritance.
static void set_class_models(const Driver *driver, Language *lang)
{
    static const char *const modes[] = {"1", "0", "2", NULL};
    static const char *const models[] = {"best", "single", "multiple", "virtual", NULL};
    lang->vtordisp = (uint8_t)driver_name_index(driver, OPTION_VTORDISP, modes);
    const int model = driver_name_index(driver, OPTION_MEMBER_POINTERS, models);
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
    lang.template_depth = driver_number(driver, OPTION_TEMPLATE_DEPTH, lang.template_depth);
    lang.constexpr_depth = driver_number(driver, OPTION_CONSTEXPR_DEPTH, lang.constexpr_depth);
    lang.constexpr_steps = driver_number(driver, OPTION_CONSTEXPR_STEPS, lang.constexpr_steps);

    const Argument *visibility = arguments_last(&driver->arguments, OPTION_VISIBILITY);
    if (visibility) {
        lang.visibility = visibility_named(visibility->value);
        if (lang.visibility == VISIBILITY_UNSET)
            driver_report_invalid(driver, visibility);
    }
    return lang;
}
