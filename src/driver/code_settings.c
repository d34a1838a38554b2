#include "driver/code_settings.h"

#include "driver/settings.h"
#include "driver/toolchain/toolchain.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_PIC = 2 | PIC_FOR_EXECUTABLE,
    DEFAULT_XRAY_THRESHOLD = 200,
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
    uint32_t number = settings_number(driver, OPTION_OPTIMIZE, 0);
    return (char)('0' + (number < 3 ? number : 3));
}

int settings_math(const Driver *driver)
{
    bool is_fast = strcmp(driver_value(driver, OPTION_OPTIMIZE, ""), "fast") == 0;
    return driver_choice(driver, OPTION_FAST_MATH, is_fast ? MATH_FAST : 0);
}

static int pic_choice(const Driver *driver)
{
    return driver->target.is_microsoft ? 2 : driver_choice(driver, OPTION_PIC, DEFAULT_PIC);
}

BuildTraits settings_build_traits(const Driver *driver, const Input *input)
{
    int pic = pic_choice(driver);
    char level = settings_optimization(driver);
    bool fast_math = settings_math(driver) == MATH_FAST;
    bool finite_math = driver_choice(driver, OPTION_FINITE_MATH, fast_math);
    return (BuildTraits){
        .pic_level = pic & PIC_LEVEL_MASK,
        .is_pie = pic & PIC_FOR_EXECUTABLE,
        .optimizes = level != '0',
        .optimizes_size = level == 's' || level == 'z',
        .stack_protector = (uint8_t)driver_choice(driver, OPTION_STACK_PROTECTOR, 0),
        .guards_branches = driver_choice(driver, OPTION_BRANCH_PROTECTION, false),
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

static BackendOutput backend_output(const Driver *driver)
{
    bool is_text = driver->last_phase == PHASE_ASSEMBLY;
    if (driver_has(driver, OPTION_EMIT_LLVM) || driver_choice(driver, OPTION_LTO, false))
        return is_text ? BACKEND_OUTPUT_LLVM_TEXT : BACKEND_OUTPUT_BITCODE;
    is_text |= !driver_choice(driver, OPTION_INTEGRATED_AS, true);
    return is_text ? BACKEND_OUTPUT_ASSEMBLY : BACKEND_OUTPUT_OBJECT;
}

// The notes and the counts lie beside the object, wherever the program is run.
static void set_coverage_paths(const Driver *driver, const Input *input, LlvmOptions *options)
{
    const char *object = path_file_name(input->path);
    if (driver->last_phase != PHASE_LINK)
        object = driver_value(driver, OPTION_OUTPUT, object);
    if (*object != '/')
        object = path_join(driver->arena, debug_folder(driver), object);
    options->coverage_notes = path_with_extension(driver->arena, object, ".gcno");
    options->coverage_counts = path_with_extension(driver->arena, object, ".gcda");
}

static const char *profile_to_write(const Driver *driver)
{
    const Argument *argument = arguments_last(&driver->arguments, OPTION_PROFILE_GENERATE);
    if (!argument->value)
        return argument->choice == PROFILE_IN_FILE ? "default.profraw" : "";
    if (argument->choice == PROFILE_IN_FILE)
        return argument->value;
    return path_join(driver->arena, argument->value, "default_%m.profraw");
}

static const char *profile_to_read(const Driver *driver)
{
    const Argument *argument = arguments_last(&driver->arguments, OPTION_PROFILE_USE);
    if (!argument || !argument->choice)
        return NULL;
    const char *path = argument->value ? argument->value : ".";
    if (is_folder(path))
        path = path_join(driver->arena, path, "default.profdata");
    if (!file_exists(path))
        diag_error(driver->diag, 0, "no such profile: '%s'", path);
    return path;
}

static StringList llvm_flags(const Driver *driver)
{
    const Sanitizers *sanitizers = &driver->instrumentation.sanitizers;
    Command flags = {.arena = driver->arena};
    if (sanitizers->enabled & sanitizers->recovering & SANITIZE_ADDRESS)
        command_add(&flags, "-asan-recover");
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FOR_LLVM)
            command_add(&flags, argument->value);
    }
    return flags.words;
}

static LlvmOptions llvm_options(const Driver *driver, const Input *input, const Language *lang)
{
    const Instrumentation *instrumentation = &driver->instrumentation;
    BuildTraits build = settings_build_traits(driver, input);
    bool may_omit_frame = (build.optimizes || driver->target.is_microsoft) &&
                          driver->target.processor == PROCESSOR_X86_64 && !driver_has(driver, OPTION_GPROF);
    LlvmOptions options = {
        .triple = driver->target.triple,
        .cpu = driver->target.cpu,
        .features = driver->target.features,
        .level = settings_optimization(driver),
        .output = backend_output(driver),
        .for_lto = driver_choice(driver, OPTION_LTO, false),
        .keep_frame_pointer = !driver_choice(driver, OPTION_OMIT_FRAME_POINTER, may_omit_frame),
        .fast_math = build.fast_math,
        .no_builtins = lang->no_builtins,
        .probe_stack = driver_choice(driver, OPTION_STACK_PROBES, false),
        .guard_branches = build.guards_branches,
        .flow_guard = (uint8_t)toolchain_choose(
            driver, OPTION_FLOW_GUARD, (const char *[]){"none", "cf-nochecks", "cf", NULL}),
        .guards_continuations = driver_choice(driver, OPTION_CONTINUATION_GUARD, false),
        .stack_protector = (StackProtector)build.stack_protector,
        .sanitize_address = instrumentation->sanitizers.enabled & SANITIZE_ADDRESS,
        .sanitize_thread = instrumentation->sanitizers.enabled & SANITIZE_THREAD,
        .calls_mcount = driver_has(driver, OPTION_GPROF),
        .mcount_is_first = driver_has(driver, OPTION_FENTRY),
        .call_hooks = (CallHooks)driver_choice(driver, OPTION_CALL_HOOKS, CALL_HOOKS_NONE),
        .flags = llvm_flags(driver),
        .profile_generate = instrumentation->writes_profile ? profile_to_write(driver) : NULL,
        .profile_use = profile_to_read(driver),
    };
    if (instrumentation->has_xray) {
        uint32_t threshold = settings_number(driver, OPTION_XRAY_THRESHOLD, DEFAULT_XRAY_THRESHOLD);
        options.xray_threshold = threshold ? threshold : 1;
    }
    if (instrumentation->counts_arcs)
        set_coverage_paths(driver, input, &options);
    return options;
}

static bool wants_plain_got_relocations(const Driver *driver)
{
    bool is_plain = false;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FOR_ASSEMBLER && strstr(argument->value, RELAX_FLAG))
            is_plain = strstr(argument->value, RELAX_FLAG "no") != NULL;
    }
    return is_plain;
}

BackendOptions settings_backend(const Driver *driver, const Input *input, const Language *lang)
{
    int pic = pic_choice(driver);
    CodeModel position_independent = pic & PIC_FOR_EXECUTABLE ? CODE_PIE : CODE_PIC;
    bool has_tables = driver_choice(driver, OPTION_ASYNCHRONOUS_UNWIND_TABLES, true) ||
                      driver_choice(driver, OPTION_UNWIND_TABLES, false) || lang->exceptions;
    PrefixMaps maps = settings_prefix_maps(driver, MAPS_DEBUG_INFO);
    return (BackendOptions){
        .llvm = llvm_options(driver, input, lang),
        .code_model = pic ? position_independent : CODE_STATIC,
        .function_sections = driver_choice(driver, OPTION_FUNCTION_SECTIONS, false),
        .data_sections = driver_choice(driver, OPTION_DATA_SECTIONS, false),
        .plain_got_relocations = wants_plain_got_relocations(driver),
        .omit_unwind_tables = !has_tables,
        .debug_level = settings_debug_level(driver),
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

const char *settings_llvm_reason(const Driver *driver, const BackendOptions *options)
{
    const LlvmOptions *llvm = &options->llvm;
    if (llvm->level != '0')
        return "optimisation";
    if (driver->target.processor != PROCESSOR_X86_64 || driver->target.is_microsoft)
        return "this target";
    if (llvm->output != BACKEND_OUTPUT_OBJECT)
        return "this kind of output";
    if (llvm->probe_stack || llvm->guard_branches || llvm->stack_protector)
        return "hardening";
    if (llvm->sanitize_address || llvm->sanitize_thread || llvm->xray_threshold ||
        llvm->coverage_notes || llvm->profile_generate || llvm->calls_mcount || llvm->call_hooks)
        return "instrumentation";
    if (llvm->flags.count)
        return "its own flags";
    return NULL;
}
