#include "driver/code_settings.h"

#include "driver/llvm_settings.h"
#include "driver/preprocessor_settings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_PIC = 2 | PIC_FOR_EXECUTABLE,
};

// An unoptimised chime is one that is being worked on.
#ifdef __OPTIMIZE__
#define VERIFIES_BY_DEFAULT false
#else
#define VERIFIES_BY_DEFAULT true
#endif

char settings_optimization(const Driver *driver)
{
    const char *level = driver_value(driver, OPTION_OPTIMIZE, "0");
    if (!*level || strcmp(level, "g") == 0)
        return '1';
    if (strcmp(level, "s") == 0 || strcmp(level, "z") == 0)
        return *level;
    if (strcmp(level, "fast") == 0)
        return '3';
    uint32_t number = driver_number(driver, OPTION_OPTIMIZE, 0);
    return (char)('0' + (number < 3 ? number : 3));
}

int settings_math(const Driver *driver)
{
    bool is_fast = strcmp(driver_value(driver, OPTION_OPTIMIZE, ""), "fast") == 0;
    return driver_choice(driver, OPTION_FAST_MATH, is_fast ? MATH_FAST : 0);
}

// Fast math is all or nothing, so a later flag that takes back a part of it takes back the whole.
static bool limits_fast_math(const Driver *driver)
{
    bool limits = false;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FAST_MATH)
            limits = false;
        else if (argument->id == OPTION_LIMIT_FAST_MATH)
            limits |= argument->choice;
    }
    return limits;
}

static int pic_choice(const Driver *driver)
{
    return driver->target.is_microsoft ? 2 : driver_choice(driver, OPTION_PIC, DEFAULT_PIC);
}

int settings_guarded_branches(const Driver *driver)
{
    bool is_x86 = target_is_x86(&driver->target);
    return driver_choice(driver, is_x86 ? OPTION_BRANCH_PROTECTION : OPTION_ARM_BRANCH_PROTECTION,
                         0);
}

BuildTraits settings_build_traits(const Driver *driver, const Input *input)
{
    int pic = pic_choice(driver);
    char level = settings_optimization(driver);
    bool fast_math = settings_math(driver) == MATH_FAST && !limits_fast_math(driver);
    bool finite_math = driver_choice(driver, OPTION_FINITE_MATH, fast_math);
    const Argument *range = arguments_last(&driver->arguments, OPTION_ADDRESS_RANGE);
    return (BuildTraits){
        .pic_level = pic & PIC_LEVEL_MASK,
        .is_pie = pic & PIC_FOR_EXECUTABLE,
        .optimizes = level != '0',
        .optimizes_size = level == 's' || level == 'z',
        .stack_protector = (uint8_t)driver_choice(driver, OPTION_STACK_PROTECTOR, 0),
        .guarded_branches = (uint8_t)settings_guarded_branches(driver),
        .inlines = level != '0' && driver_choice(driver, OPTION_INLINE, true),
        .code_model = range ? strchr(range->word, '=') + 1 : "small",
        .fast_math = fast_math && finite_math,
        .finite_math = finite_math,
        .uses_threads = driver_has(driver, OPTION_THREADS),
        .is_assembly = input->kind->format == FORMAT_ASSEMBLY,
        .standard_only = driver_has(driver, OPTION_NO_PREDEFINES),
    };
}

DebugLevel settings_debug_level(const Driver *driver)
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

int settings_dwarf_version(const Driver *driver)
{
    int usual = driver_choice(driver, OPTION_DEFAULT_DWARF_VERSION, 5);
    return driver_choice(driver, OPTION_DWARF_VERSION, usual);
}

const char *settings_debug_folder(const Driver *driver)
{
    const char *chosen = driver_value(driver, OPTION_DEBUG_FOLDER, NULL);
    if (chosen)
        return chosen;
    char *current = get_current_dir_name();
    const char *folder = arena_format(driver->arena, "%s", current ? current : ".");
    free(current);
    return folder;
}

static bool has_plain_got_relocations(const Driver *driver)
{
    bool is_plain = false;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FOR_ASSEMBLER && strstr(argument->value, RELAX_FLAG))
            is_plain = strstr(argument->value, RELAX_FLAG "no") != NULL;
    }
    return is_plain;
}

// Rounded up to a power of two; 0 for the usual one.
static uint32_t function_alignment(const Driver *driver)
{
    enum {
        LARGEST = 1 << 16
    };
    if (!driver_choice(driver, OPTION_FUNCTION_ALIGNMENT, false))
        return 0;
    uint32_t wanted = driver_number(driver, OPTION_FUNCTION_ALIGNMENT, 0);
    if (wanted > LARGEST)
        driver_report_invalid(driver,
                              arguments_last(&driver->arguments, OPTION_FUNCTION_ALIGNMENT));
    return wanted > 1 && wanted <= LARGEST ? 2U << (31 - __builtin_clz(wanted - 1)) : 0;
}

// Beside the object; or, when that is temporary, named after the program and the source.
static const char *split_debug_path(const Driver *driver, const Input *input)
{
    const char *output = driver_value(driver, OPTION_OUTPUT, NULL);
    const char *name = path_file_name(input->path);
    if (!driver_choice(driver, OPTION_SPLIT_DEBUG, false) ||
        (output && (strcmp(output, "-") == 0 || strcmp(output, "/dev/null") == 0)))
        return NULL;
    if (driver->last_phase == PHASE_LINK)
        output = arena_format(driver->arena, "%s-%s", output ? output : "a", name);
    return path_with_extension(driver->arena, output ? output : name, ".dwo");
}

BackendOptions settings_backend(const Driver *driver, const Input *input, const Language *lang)
{
    int pic = pic_choice(driver);
    CodeModel position_independent = pic & PIC_FOR_EXECUTABLE ? CODE_PIE : CODE_PIC;
    bool has_tables = driver_choice(driver, OPTION_ASYNCHRONOUS_UNWIND_TABLES, true) ||
                      driver_choice(driver, OPTION_UNWIND_TABLES, false) || lang->exceptions;
    return (BackendOptions){
        .llvm = settings_llvm(driver, input, lang),
        .hardening = {.stack_protector = driver_choice(driver, OPTION_STACK_PROTECTOR, 0),
                      .probe_stack = driver_choice(driver, OPTION_STACK_PROBES, false),
                      .guard_branches = settings_guarded_branches(driver) & GUARDS_CALLS,
                      .guard_returns = settings_guarded_branches(driver) & GUARDS_RETURNS},
        .code_model = pic ? position_independent : CODE_STATIC,
        .function_sections = driver_choice(driver, OPTION_FUNCTION_SECTIONS, false),
        .data_sections = driver_choice(driver, OPTION_DATA_SECTIONS, false),
        .plain_got_relocations = has_plain_got_relocations(driver),
        .accesses_data_directly = driver_choice(driver, OPTION_DIRECT_DATA, true),
        .never_inlines = !driver_choice(driver, OPTION_INLINE, true),
        .function_align = function_alignment(driver),
        .tls_model = (IrTlsModel)driver_choice(driver, OPTION_TLS_MODEL, IR_TLS_GLOBAL_DYNAMIC),
        .omit_unwind_tables = !has_tables,
        .debug_level = settings_debug_level(driver),
        .dwarf_version = (uint8_t)settings_dwarf_version(driver),
        .prefix_maps = settings_prefix_maps(driver, MAPS_DEBUG_INFO),
        .source_path = strcmp(input->path, "-") == 0 ? "<stdin>" : input->path,
        .split_debug_path = split_debug_path(driver, input),
        .directory = settings_debug_folder(driver),
        .producer = "chime " CHIME_VERSION,
        .verify_ir = driver_choice(driver, OPTION_VERIFY_IR, VERIFIES_BY_DEFAULT),
        .dump_ir = driver_has(driver, OPTION_DUMP_IR),
    };
}
