// The line that declares or defines a function: its type and its attributes.
#include "backend/llvm/printer.h"

#include <string.h>

static void put_function_traits(Text *out, const IrSymbol *symbol)
{
    const struct {
        bool holds;
        const char *text;
    } traits[] = {
        {symbol->is_nounwind, " nounwind"},
        {symbol->is_noreturn, " noreturn"},
        {symbol->is_noinline, " noinline"},
        {symbol->is_always_inline && !symbol->is_noinline, " alwaysinline"},
        {symbol->is_declared_inline, " inlinehint"},
        {symbol->returns_twice, " returns_twice"},
        {symbol->is_cold, " cold"},
        {symbol->is_naked, " naked"},
        {symbol->realigns_stack, " \"stackrealign\""},
        {symbol->knows_no_builtins, " \"no-builtins\""},
        {symbol->ignores_memory, " nounwind willreturn memory(none)"},
        {symbol->only_reads && !symbol->ignores_memory, " nounwind willreturn memory(read)"},
        {symbol->is_replaceable_allocator, " nobuiltin"},
    };
    for (size_t i = 0; i < COUNT_OF(traits); i++)
        text_add(out, traits[i].holds ? traits[i].text : "");
}

static void put_call_hooks(Text *out, const LlvmOptions *options)
{
    const char *stage = options->call_hooks == CALL_HOOKS_AFTER_INLINING ? "-inlined" : "";
    if (options->call_hooks)
        llvm_put(out,
                 " \"instrument-function-entry~s\"=\"__cyg_profile_func_enter\""
                 " \"instrument-function-exit~s\"=\"__cyg_profile_func_exit\"",
                 stage, stage);
    if (options->calls_mcount && options->mcount_is_first)
        text_add(out, " \"fentry-call\"=\"true\"");
    else if (options->calls_mcount)
        llvm_put(out, " \"instrument-function-entry-inlined\"=\"~s\"",
                 target_is_x86(options->target) ? "mcount" : "\\01_mcount");
}

static void put_instrumentation(Text *out, const BackendOptions *all, const IrSymbol *symbol)
{
    static const char *const protectors[] = {"", " ssp", " sspstrong", " sspreq"};
    const LlvmOptions *options = &all->llvm;
    if (!symbol->skips_stack_protector)
        text_add(out, protectors[all->hardening.stack_protector]);
    if (options->sanitize_address && !symbol->skips_address_sanitizer)
        text_add(out, " sanitize_address");
    if (options->sanitize_thread && !symbol->skips_thread_sanitizer)
        text_add(out, " sanitize_thread");
    if (symbol->has_call_hooks)
        put_call_hooks(out, options);
    if (all->hardening.probe_stack)
        text_add(out, " \"probe-stack\"=\"inline-asm\"");
    if (!options->xray_threshold)
        return;
    if (symbol->always_has_xray || symbol->never_has_xray)
        llvm_put(out, " \"function-instrument\"=\"xray-~s\"",
                 symbol->always_has_xray ? "always" : "never");
    else
        llvm_put(out, " \"xray-instruction-threshold\"=\"~u\"", options->xray_threshold);
}

// `attribute` is what a `target` attribute says, as in "arch=haswell,no-fma,sha".
static void put_processor(Llvm *llvm, Text *out, const char *attribute)
{
    const LlvmOptions *options = &llvm->base.options.llvm;
    const char *cpu = options->target->cpu;
    Text features = {.arena = llvm->arena};
    text_add(&features, options->features);
    while (*(attribute += strspn(attribute, ", +"))) {
        size_t length = strcspn(attribute, ", +");
        const char *item = arena_string(llvm->arena, attribute, length);
        bool removes = !strncmp(item, "no-", strlen("no-"));
        if (!strncmp(item, "arch=", strlen("arch=")) && target_is_x86(options->target))
            cpu = item + strlen("arch=");
        else if (!strchr(item, '=') && strcmp(item, "default") != 0)
            llvm_put(&features, "~s~s~s", features.length ? "," : "", removes ? "-" : "+",
                     item + (removes ? strlen("no-") : 0));
        attribute += length;
    }
    // LLVM has a feature of its own for the widest registers.
    if (strstr(text_string(&features), "+avx512") && !strstr(text_string(&features), "evex512"))
        text_add(&features, ",+evex512");
    llvm_put(out, " \"target-cpu\"=~q", cpu);
    if (features.length)
        llvm_put(out, " \"target-features\"=~q", text_string(&features));
    if (!strcmp(cpu, "x86-64"))
        text_add(out, " \"tune-cpu\"=\"generic\"");
}

static void put_definition_traits(Llvm *llvm, Text *out, const LlvmSymbol *function)
{
    const LlvmOptions *options = &llvm->base.options.llvm;
    const IrSymbol *symbol = function->symbol;
    text_add(out, llvm->base.options.omit_unwind_tables ? "" : " uwtable");
    if (function->is_huge)
        text_add(out, " noinline optnone");
    else if (options->level == 'z')
        text_add(out, " optsize minsize");
    else if (options->level == 's' || symbol->is_cold)
        text_add(out, " optsize");
    text_add(out, options->no_builtins ? " \"no-builtins\"" : "");
    text_add(out, function->shares_frame ? " \"no-realign-stack\"" : "");
    text_add(out, options->strict_float ? " strictfp" : "");
    text_add(out, function->is_thunk ? " \"thunk\"" : "");
    if (options->keep_frame_pointer ||
        (!llvm_optimises(options) && !options->target->is_microsoft) ||
        !target_is_x86(options->target))
        llvm_put(out, " \"frame-pointer\"=\"~s\"",
                 target_is_x86(options->target) ? "all" : "non-leaf");
    vec_each (attribute, options->attributes)
        llvm_put(out, attribute->value ? " ~q=~q" : " ~s", attribute->name, attribute->value);
    put_instrumentation(out, &llvm->base.options, symbol);
    put_processor(llvm, out, symbol->target ? symbol->target : "");
}

void llvm_print_function(Llvm *llvm, Text *out, const LlvmSymbol *function)
{
    static const IrSignature unknown = {.is_variadic = true};
    const IrSymbol *symbol = function->symbol;
    const IrSignature *signature = function->signature ? function->signature : symbol->signature;
    signature = signature ? signature : &unknown;
    uint32_t count = signature->param_count;
    if (signature->is_variadic && !function->body)
        count = signature->fixed_count;

    text_add(out, function->body ? "define" : "declare");
    llvm_put_linkage(llvm, out, symbol);
    llvm_put_result_type(out, signature);
    llvm_put(out, " ~@(", symbol);
    for (uint32_t i = 0; i < count; i++) {
        text_add(out, i ? ", " : "");
        if (llvm_is_aggregate(signature->params[i])) {
            llvm_put_aggregate_type(out, signature->params[i]);
            llvm_put(out, " inreg %s~u", i + 1);
            continue;
        }
        llvm_put(out, "~t", signature->params[i].type);
        llvm_put_attributes(out, signature->params[i]);
        llvm_put(out, "~s %v~u", signature->params[i].passing == IR_PASS_SRET ? " noalias" : "",
                 i + 1);
    }
    text_add(out, !signature->is_variadic ? ")" : count ? ", ...)" : "...)");
    text_add(out, llvm_address_attribute(symbol));
    put_function_traits(out, symbol);
    if (function->body)
        put_definition_traits(llvm, out, function);
    llvm_put_placement(llvm, out, symbol, "",
                       llvm->base.options.function_sections ? ".text" : NULL);
    if (function->body && symbol->prefix)
        llvm_put(out, " prefix i64 ~I", symbol->prefix);
    text_add(out, function->body ? function->body : "\n");
}
