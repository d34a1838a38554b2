#include "driver/llvm_settings.h"

#include "driver/command.h"

#include <string.h>

enum {
    DEFAULT_XRAY_THRESHOLD = 200,
};

typedef enum {
    AS_ATTRIBUTE,
    AS_TUNING, // an attribute that unoptimised code can do without
    AS_MODULE_FLAG,
    AS_FEATURES,
} Carrier;

// A value that stands for the flag's own.
static const char given[] = "";

// The flags that LLVM only has to be told of. A row applies if its choice is the last one made.
static const struct {
    OptionId id;
    int choice;
    Carrier carrier;
    LlvmProperty property;
} passed_on[] = {
    {OPTION_RED_ZONE, 0, AS_ATTRIBUTE, {"noredzone", NULL}},
    {OPTION_IMPLICIT_FLOAT, 0, AS_ATTRIBUTE, {"noimplicitfloat", NULL}},
    {OPTION_REALIGN_STACK, 1, AS_ATTRIBUTE, {"stackrealign", ""}},
    {OPTION_STACK_ALIGNMENT, 0, AS_MODULE_FLAG, {"override-stack-alignment", given}},
    {OPTION_INTERPOSITION, 1, AS_MODULE_FLAG, {"SemanticInterposition", "1"}},
    {OPTION_JUMP_TABLES, 0, AS_TUNING, {"no-jump-tables", "true"}},
    {OPTION_TAIL_CALLS, 0, AS_TUNING, {"disable-tail-calls", "true"}},
    {OPTION_CLEAR_REGISTERS, 1, AS_ATTRIBUTE, {"zero-call-used-regs", given}},
    {OPTION_HARDEN_LOADS, 1, AS_ATTRIBUTE, {"speculative_load_hardening", NULL}},
    {OPTION_RETURN_THUNK, 1, AS_ATTRIBUTE, {"fn_ret_thunk_extern", NULL}},
    {OPTION_RETURN_THUNK, 1, AS_MODULE_FLAG, {"function_return_thunk_extern", "1"}},
    {OPTION_BRANCH_PREFIX, 1, AS_MODULE_FLAG, {"indirect_branch_cs_prefix", "1"}},
    {OPTION_SKIP_RAX, 1, AS_MODULE_FLAG, {"SkipRaxSetup", "1"}},
    {OPTION_GUARD_PLACE, 0, AS_MODULE_FLAG, {"stack-protector-guard", given}},
    {OPTION_GUARD_REGISTER, 0, AS_MODULE_FLAG, {"stack-protector-guard-reg", given}},
    {OPTION_GUARD_OFFSET, 0, AS_MODULE_FLAG, {"stack-protector-guard-offset", given}},
    {OPTION_GUARD_SYMBOL, 0, AS_MODULE_FLAG, {"stack-protector-guard-symbol", given}},
    {OPTION_RETPOLINE,
     1,
     AS_FEATURES,
     {"+retpoline-indirect-calls,+retpoline-indirect-branches", NULL}},
    {OPTION_RETPOLINE,
     2,
     AS_FEATURES,
     {"+retpoline-indirect-calls,+retpoline-indirect-branches,+retpoline-external-thunk", NULL}},
    {OPTION_HARDEN_STRAIGHT_LINES, 1, AS_FEATURES, {"+harden-sls-ijmp,+harden-sls-ret", NULL}},
};

static void add_property(Arena *arena, LlvmProperties *list, const char *name, const char *value)
{
    vec_push(arena, list, ((LlvmProperty){name, value}));
}

static void pass_flags_on(const Driver *driver, LlvmOptions *options)
{
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        const Argument *argument = arguments_last(&driver->arguments, passed_on[i].id);
        if (!argument || argument->choice != passed_on[i].choice)
            continue;
        LlvmProperty property = passed_on[i].property;
        Carrier carrier = passed_on[i].carrier;
        if (carrier == AS_FEATURES && !target_is_x86(&driver->target))
            diag_error(driver->diag, 0, "'%s' is not supported for this target", argument->word);
        else if (carrier == AS_FEATURES)
            options->features =
                arena_format(driver->arena, "%s,%s", options->features, property.name);
        else
            add_property(driver->arena,
                         carrier == AS_MODULE_FLAG ? &options->module_flags : &options->attributes,
                         property.name,
                         property.value == given ? strchr(argument->word, '=') + 1
                                                 : property.value);
    }
}

// `-fpatchable-function-entry=TOTAL[,BEFORE]`
static void add_patchable_entry(const Driver *driver, const Argument *argument,
                                LlvmOptions *options)
{
    Arena *arena = driver->arena;
    StringList counts = split_list(arena, argument->value, ',');
    uint32_t total = driver_part_number(driver, argument, counts.items[0]);
    uint32_t before = counts.count > 1 ? driver_part_number(driver, argument, counts.items[1]) : 0;
    if (before > total)
        driver_report_invalid(driver, argument);
    add_property(arena, &options->attributes, "patchable-function-entry",
                 arena_format(arena, "%u", total - before));
    add_property(arena, &options->attributes, "patchable-function-prefix",
                 arena_format(arena, "%u", before));
}

// Each processor has a flag of its own for these.
static void add_branch_protection(const Driver *driver, LlvmOptions *options)
{
    Arena *arena = driver->arena;
    bool is_x86 = target_is_x86(&driver->target);
    const Argument *foreign = arguments_last(
        &driver->arguments, is_x86 ? OPTION_ARM_BRANCH_PROTECTION : OPTION_BRANCH_PROTECTION);
    if (foreign && foreign->choice)
        diag_error(driver->diag, 0, "'%s' is not supported for this target", foreign->word);
    int guarded = settings_guarded_branches(driver);
    if (guarded & GUARDS_CALLS)
        add_property(arena, &options->module_flags,
                     is_x86 ? "cf-protection-branch" : "branch-target-enforcement", "1");
    if (guarded & GUARDS_RETURNS)
        add_property(arena, &options->module_flags,
                     is_x86 ? "cf-protection-return" : "sign-return-address", "1");
    if (!is_x86 && (guarded & GUARDS_CALLS))
        add_property(arena, &options->attributes, "branch-target-enforcement", "");
    if (!is_x86 && (guarded & GUARDS_RETURNS))
        add_property(arena, &options->attributes, "sign-return-address", "non-leaf");
}

static void add_properties(const Driver *driver, LlvmOptions *options)
{
    static const char buffer_size[] = "ssp-buffer-size=";
    // These are passed on as they were written, and have to be numbers.
    driver_number(driver, OPTION_STACK_ALIGNMENT, 0);
    driver_number(driver, OPTION_GUARD_OFFSET, 0);
    pass_flags_on(driver, options);
    add_branch_protection(driver, options);
    const Argument *patchable = arguments_last(&driver->arguments, OPTION_PATCHABLE_ENTRY);
    if (patchable)
        add_patchable_entry(driver, patchable, options);
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_PARAMETER ||
            strncmp(argument->value, buffer_size, strlen(buffer_size)) != 0)
            continue;
        uint32_t size = driver_part_number(driver, argument, argument->value + strlen(buffer_size));
        add_property(driver->arena, &options->attributes, "stack-protector-buffer-size",
                     arena_format(driver->arena, "%u", size));
    }
}

LtoKind settings_lto(const Driver *driver)
{
    return (LtoKind)driver_choice(driver, OPTION_LTO, LTO_NONE);
}

static BackendOutput backend_output(const Driver *driver)
{
    bool is_text = driver->last_phase == PHASE_ASSEMBLY;
    if (driver_has(driver, OPTION_EMIT_LLVM) ||
        (settings_lto(driver) && !driver_choice(driver, OPTION_FAT_OBJECTS, false)))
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
        object = path_join(driver->arena, settings_debug_folder(driver), object);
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
    if (path_is_folder(path))
        path = path_join(driver->arena, path, "default.profdata");
    if (!path_exists(path))
        diag_error(driver->diag, 0, "no such profile: '%s'", path);
    return path;
}

static StringList llvm_flags(const Driver *driver)
{
    const Sanitizers *sanitizers = &driver->instrumentation.sanitizers;
    Command flags = {.arena = driver->arena};
    if (sanitizers->enabled & sanitizers->recovering & SANITIZE_ADDRESS)
        command_add(&flags, "-asan-recover");
    if ((sanitizers->enabled & SANITIZE_ADDRESS) &&
        driver_choice(driver, OPTION_SANITIZE_SCOPES, true))
        command_add(&flags, "-asan-use-after-scope");
    if (driver_choice(driver, OPTION_ATOMIC_COUNTERS, false))
        command_add(&flags, "-instrprof-atomic-counter-update-all", "-gcov-atomic-counter");
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_FOR_LLVM)
            command_add(&flags, argument->value);
    }
    return flags.words;
}

static AddressRange address_range(const Driver *driver)
{
    const Argument *argument = arguments_last(&driver->arguments, OPTION_ADDRESS_RANGE);
    if (!argument || argument->choice == RANGE_SMALL)
        return RANGE_SMALL;
    if (driver->target.processor != PROCESSOR_X86_64 || driver->target.is_microsoft)
        diag_error(driver->diag, 0, "'%s' is not supported for this target", argument->word);
    return (AddressRange)argument->choice;
}

// Whether a flag asks for something that only LLVM is told of.
static bool passes_demand_on(const Driver *driver)
{
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        if (passed_on[i].carrier != AS_TUNING &&
            driver_choice(driver, passed_on[i].id, -1) == passed_on[i].choice)
            return true;
    }
    return driver_has(driver, OPTION_PATCHABLE_ENTRY);
}

static Contraction contraction(const Driver *driver)
{
    static const char *const names[] = {"on", "off", "fast", "fast-honor-pragmas", NULL};
    if (!driver_has(driver, OPTION_CONTRACTION) &&
        driver_choice(driver, OPTION_ROUNDING_MATH, false))
        return CONTRACT_NEVER;
    return (Contraction)driver_name_index(driver, OPTION_CONTRACTION, names);
}

LlvmOptions settings_llvm(const Driver *driver, const Input *input, const Language *lang)
{
    const Instrumentation *instrumentation = &driver->instrumentation;
    BuildTraits build = settings_build_traits(driver, input);
    bool may_omit_frame = (build.optimizes || driver->target.is_microsoft) &&
                          target_is_x86(&driver->target) && !driver_has(driver, OPTION_GPROF);
    char level = settings_optimization(driver);
    LlvmOptions options = {
        .target = &driver->target,
        .features = driver->target.features,
        .level = level,
        .output = backend_output(driver),
        .lto = settings_lto(driver),
        .address_range = address_range(driver),
        .unrolls = driver_choice(driver, OPTION_UNROLL, level >= '2'),
        .vectorizes = driver_choice(driver, OPTION_VECTORIZE, level >= '2' && level != 'z'),
        .vectorizes_straight_code = driver_choice(driver, OPTION_VECTORIZE_STRAIGHT, level >= '2'),
        .keep_frame_pointer = !driver_choice(driver, OPTION_OMIT_FRAME_POINTER, may_omit_frame),
        .fast_math = build.fast_math,
        .strict_float = driver_choice(driver, OPTION_ROUNDING_MATH, false) ||
                        driver_choice(driver, OPTION_FLOAT_EXCEPTIONS, false),
        .contraction = contraction(driver),
        .no_builtins = lang->no_builtins,

        .flow_guard = (uint8_t)driver_name_index(
            driver, OPTION_FLOW_GUARD, (const char *[]){"none", "cf-nochecks", "cf", NULL}),
        .guards_continuations = driver_choice(driver, OPTION_CONTINUATION_GUARD, false),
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
        uint32_t threshold = driver_number(driver, OPTION_XRAY_THRESHOLD, DEFAULT_XRAY_THRESHOLD);
        options.xray_threshold = threshold ? threshold : 1;
    }
    if (instrumentation->counts_arcs)
        set_coverage_paths(driver, input, &options);
    add_properties(driver, &options);
    return options;
}

const char *settings_llvm_reason(const Driver *driver, const BackendOptions *options)
{
    const LlvmOptions *llvm = &options->llvm;
    if (llvm->level != '0')
        return "optimisation";
    if (driver->target.processor != PROCESSOR_X86_64 || driver->target.is_microsoft)
        return "this target";
    if (llvm->output != BACKEND_OUTPUT_OBJECT || llvm->lto ||
        (options->debug_level && options->dwarf_version < 4))
        return "this kind of output";
    if (llvm->address_range != RANGE_SMALL || passes_demand_on(driver) ||
        !target_has_feature(&driver->target, NULL, "sse2") ||
        !target_has_feature(&driver->target, NULL, "x87"))
        return "a restriction on the code";
    if (llvm->sanitize_address || llvm->sanitize_thread || llvm->xray_threshold ||
        llvm->coverage_notes || llvm->profile_generate || llvm->calls_mcount || llvm->call_hooks)
        return "instrumentation";
    if (llvm->flags.count)
        return "its own flags";
    return NULL;
}
