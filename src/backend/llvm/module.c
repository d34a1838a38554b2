// The LLVM back end's outer layer: it collects definitions, and prints the module at the end.
#include "backend/llvm/printer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

LlvmSymbol *llvm_symbol(Llvm *llvm, IrSymbol *symbol)
{
    if (!symbol->backend_index) {
        vec_push(llvm->arena, &llvm->symbols, (LlvmSymbol){.symbol = symbol});
        symbol->backend_index = llvm->symbols.count;
    }
    return &llvm->symbols.items[symbol->backend_index - 1];
}

// Several of LLVM's passes take quadratic time, so a function of more instructions than this is
// left unoptimised.
enum {
    HUGE_FUNCTION = 150 * 1000
};

static void define_function(Backend *backend, IrFunction *f)
{
    Llvm *llvm = (Llvm *)backend;
    const char *body = llvm_print_body(llvm, f);
    LlvmSymbol *known = llvm_symbol(llvm, f->symbol);
    known->body = body;
    known->shares_frame = f->escaped_slots.count;
    known->is_huge = f->insts.count > HUGE_FUNCTION && !f->symbol->is_always_inline;
    backend->options.llvm.has_huge_function |= known->is_huge;
    known->signature = f->signature;
}

static int compare_relocations(const void *left, const void *right)
{
    uint64_t a = ((const IrRelocation *)left)->offset;
    uint64_t b = ((const IrRelocation *)right)->offset;
    return (a > b) - (a < b);
}

static void define_data(Backend *backend, IrSymbol *symbol, const IrData *data)
{
    Llvm *llvm = (Llvm *)backend;
    IrData *copy = arena_copy(llvm->arena, data, sizeof *data);
    if (data->bytes)
        copy->bytes = arena_copy(llvm->arena, data->bytes, data->size);
    if (data->relocation_count) {
        IrRelocation *relocations = arena_copy(llvm->arena, data->relocations,
                                               data->relocation_count * sizeof *relocations);
        qsort(relocations, data->relocation_count, sizeof *relocations, compare_relocations);
        copy->relocations = relocations;
    }
    llvm_symbol(llvm, symbol)->data = copy;
}

static void define_alias(Backend *backend, IrSymbol *symbol, IrSymbol *target)
{
    llvm_symbol((Llvm *)backend, symbol)->target = target;
}

static void add_hook(Backend *backend, IrSymbol *function, bool at_exit, uint32_t priority,
                     IrSymbol *comdat)
{
    Llvm *llvm = (Llvm *)backend;
    if (backend->options.llvm.init_section && !at_exit && priority == BACKEND_DEFAULT_PRIORITY) {
        IrSymbol *entry = ir_private_symbol(backend->module, IR_SYMBOL_DATA);
        entry->section = backend->options.llvm.init_section;
        entry->comdat = comdat;
        entry->align = 8;
        entry->is_constant = true;
        entry->is_used = true;
        IrRelocation pointer = {.symbol = function};
        backend_define_data(backend, entry,
                            &(IrData){.size = 8, .relocations = &pointer, .relocation_count = 1});
        return;
    }
    LlvmHooks *hooks = at_exit ? &llvm->destructors : &llvm->constructors;
    vec_push(llvm->arena, hooks, ((LlvmHook){function, comdat, priority}));
}

// --- What functions, variables and aliases have in common

static bool is_internal(const IrSymbol *symbol)
{
    return symbol->is_defined &&
           (symbol->linkage == IR_LINK_INTERNAL || symbol->linkage == IR_LINK_PRIVATE);
}

static bool is_reached_directly(const Llvm *llvm, const IrSymbol *symbol)
{
    const BackendOptions *options = &llvm->base.options;
    if (symbol->is_defined)
        return backend_is_local(&llvm->base, symbol);
    return options->code_model == CODE_STATIC && options->accesses_data_directly && !symbol->tls &&
           symbol->linkage != IR_LINK_WEAK;
}

static void put_linkage(const Llvm *llvm, Text *out, const IrSymbol *symbol)
{
    static const char *const linkages[] = {
        "",          " internal", " private", " linkonce_odr",
        " weak_odr", " weak",     " common",  " available_externally"};
    static const char *const visibilities[] = {"", " hidden", " protected"};
    static const char *const tls_models[] = {"", " thread_local", " thread_local(localdynamic)",
                                             " thread_local(initialexec)",
                                             " thread_local(localexec)"};
    if (symbol->is_defined)
        text_add(out, linkages[symbol->linkage]);
    else if (symbol->linkage == IR_LINK_WEAK)
        text_add(out, " extern_weak");
    else if (symbol->kind == IR_SYMBOL_DATA)
        text_add(out, " external");
    if (!is_internal(symbol)) {
        text_add(out, is_reached_directly(llvm, symbol) ? " dso_local" : "");
        text_add(out, visibilities[symbol->visibility]);
        bool is_here = symbol->is_defined && symbol->linkage != IR_LINK_ELSEWHERE;
        text_add(out, symbol->is_exported && is_here ? " dllexport" : "");
        text_add(out, symbol->is_imported && !is_here ? " dllimport" : "");
    }
    text_add(out, tls_models[symbol->tls]);
}

static bool has_unimportant_address(const IrSymbol *symbol)
{
    return symbol->is_string || symbol->has_unimportant_address;
}

static bool has_comdat(const IrSymbol *symbol)
{
    return symbol->comdat && symbol->is_defined && symbol->linkage != IR_LINK_ELSEWHERE;
}

// The C API has no switch for separate sections, so they are named here. `family` may be null.
static void put_placement(Llvm *llvm, Text *out, const IrSymbol *symbol, const char *separator,
                          const char *family)
{
    if (symbol->section)
        llvm_put(out, "~s section ~q", separator, symbol->section);
    else if (family && symbol->is_defined && !symbol->comdat &&
             !llvm_is_windows(&llvm->base.options.llvm))
        llvm_put(out, "~s section ~q", separator,
                 arena_format(llvm->arena, "%s.%s", family, symbol->name));
    if (has_comdat(symbol))
        llvm_put(out, "~s comdat($~q)", separator, symbol->comdat->name);
    if (symbol->align)
        llvm_put(out, "~s align ~u", separator, symbol->align);
}

// --- Functions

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
                 llvm_is_x86(options) ? "mcount" : "\\01_mcount");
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
    const char *cpu = llvm_cpu(options);
    Text features = {.arena = llvm->arena};
    text_add(&features, options->features ? options->features : "");
    while (*(attribute += strspn(attribute, ", +"))) {
        size_t length = strcspn(attribute, ", +");
        const char *item = arena_string(llvm->arena, attribute, length);
        bool removes = !strncmp(item, "no-", strlen("no-"));
        if (!strncmp(item, "arch=", strlen("arch=")) && llvm_is_x86(options))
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
    if (options->keep_frame_pointer || (!llvm_optimises(options) && !llvm_is_windows(options)) ||
        !llvm_is_x86(options))
        llvm_put(out, " \"frame-pointer\"=\"~s\"", llvm_is_x86(options) ? "all" : "non-leaf");
    vec_each (attribute, options->attributes)
        llvm_put(out, attribute->value ? " ~q=~q" : " ~s", attribute->name, attribute->value);
    put_instrumentation(out, &llvm->base.options, symbol);
    put_processor(llvm, out, symbol->target ? symbol->target : "");
}

static void print_function(Llvm *llvm, Text *out, const LlvmSymbol *function)
{
    static const IrSignature unknown = {.is_variadic = true};
    const IrSymbol *symbol = function->symbol;
    const IrSignature *signature = function->signature ? function->signature : symbol->signature;
    signature = signature ? signature : &unknown;
    uint32_t count = signature->param_count;
    if (signature->is_variadic && !function->body)
        count = signature->fixed_count;

    text_add(out, function->body ? "define" : "declare");
    put_linkage(llvm, out, symbol);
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
    text_add(out, has_unimportant_address(symbol) ? " unnamed_addr" : "");
    put_function_traits(out, symbol);
    if (function->body)
        put_definition_traits(llvm, out, function);
    put_placement(llvm, out, symbol, "", llvm->base.options.function_sections ? ".text" : NULL);
    if (function->body && symbol->prefix)
        llvm_put(out, " prefix i64 ~I", symbol->prefix);
    text_add(out, function->body ? function->body : "\n");
}

// --- Data, as a packed struct of runs of bytes and of addresses

typedef struct {
    Text types;
    Text values;
    uint32_t count;
} Fields;

static void begin_field(Fields *fields, const char *type)
{
    const char *separator = fields->count++ ? ", " : "";
    llvm_put(&fields->types, "~s~s", separator, type);
    llvm_put(&fields->values, "~s~s ", separator, type);
}

static uint64_t count_zeros(const IrData *data, uint64_t start, uint64_t end)
{
    uint64_t next = data->bytes ? start : end;
    while (next < end && !data->bytes[next])
        next++;
    return next - start;
}

static void add_bytes(Fields *fields, const IrData *data, uint64_t start, uint64_t end)
{
    enum {
        LONG_RUN = 256
    };
    while (start < end) {
        uint64_t size = count_zeros(data, start, end);
        bool is_zero = size >= LONG_RUN || start + size == end;
        for (uint64_t zeros = 0; !is_zero && start + size < end; size += zeros ? zeros : 1) {
            zeros = count_zeros(data, start + size, end);
            if (zeros >= LONG_RUN)
                break;
        }
        begin_field(fields,
                    arena_format(fields->types.arena, "[%llu x i8]", (unsigned long long)size));
        text_add(&fields->values, is_zero ? "zeroinitializer" : "c");
        if (!is_zero)
            llvm_put_quoted(&fields->values, data->bytes + start, size);
        start += size;
    }
}

static void put_address(Llvm *llvm, Text *out, IrSymbol *symbol, int64_t addend)
{
    const LlvmSymbol *known = llvm_symbol(llvm, symbol);
    text_add(out, addend ? "getelementptr (i8, ptr " : "");
    if (symbol->kind == IR_SYMBOL_LABEL && known->target)
        llvm_put(out, "blockaddress(~@, %b~u)", known->target, known->block);
    else
        llvm_put(out, "~@", symbol);
    if (addend)
        llvm_put(out, ", i64 ~I)", addend);
}

static void add_relocation(Llvm *llvm, Fields *fields, const IrRelocation *relocation,
                           unsigned size)
{
    Text *out = &fields->values;
    IrSymbol *minus = relocation->minus;
    if (relocation->is_image_relative) {
        minus = ir_symbol(llvm->base.module, "__ImageBase", IR_SYMBOL_DATA);
        minus->is_needed = true;
    }
    if (size == llvm_pointer_size(&llvm->base.options.llvm) && !minus) {
        begin_field(fields, "ptr");
        put_address(llvm, out, relocation->symbol, relocation->addend);
        return;
    }
    begin_field(fields, arena_format(llvm->arena, "i%u", 8 * size));
    IrType word = size < 8 ? ir_word_type(llvm->base.module) : IR_I64;
    bool is_cut = size < ir_type_size(word);
    llvm_put(out, is_cut ? "trunc (~t " : "", word);
    llvm_put(out, minus ? "sub (~t ptrtoint (ptr " : "ptrtoint (ptr ", word);
    put_address(llvm, out, relocation->symbol, relocation->addend);
    llvm_put(out, " to ~t)", word);
    if (minus) {
        llvm_put(out, ", ~t ptrtoint (ptr ", word);
        put_address(llvm, out, minus, 0);
        llvm_put(out, " to ~t))", word);
    }
    if (is_cut)
        llvm_put(out, " to i~u)", 8 * size);
}

static void put_initializer(Llvm *llvm, Text *out, const IrData *data)
{
    Fields fields = {.types = {.arena = llvm->arena}, .values = {.arena = llvm->arena}};
    uint64_t done = 0;
    for (uint32_t i = 0; i < data->relocation_count; i++) {
        const IrRelocation *relocation = &data->relocations[i];
        unsigned size = relocation->is_image_relative ? 4
                        : relocation->size            ? relocation->size
                                                      : llvm_pointer_size(&llvm->base.options.llvm);
        add_bytes(&fields, data, done, relocation->offset);
        add_relocation(llvm, &fields, relocation, size);
        done = relocation->offset + size;
    }
    add_bytes(&fields, data, done, data->size);
    if (fields.count == 1)
        llvm_put(out, " ~s", text_string(&fields.values));
    else
        llvm_put(out, " <{~s}> <{~s}>", text_string(&fields.types), text_string(&fields.values));
}

static const char *data_family(const Llvm *llvm, const IrSymbol *symbol, const IrData *data)
{
    if (!llvm->base.options.data_sections || !data || symbol->is_string ||
        symbol->linkage == IR_LINK_COMMON)
        return NULL;
    bool is_zero = !data->relocation_count && count_zeros(data, 0, data->size) == data->size;
    if (symbol->tls)
        return is_zero ? ".tbss" : ".tdata";
    if (symbol->is_constant)
        return data->relocation_count ? ".data.rel.ro" : ".rodata";
    return is_zero ? ".bss" : ".data";
}

static void print_variable(Llvm *llvm, Text *out, LlvmSymbol variable)
{
    const IrSymbol *symbol = variable.symbol;
    llvm_put(out, "~@ =", symbol);
    put_linkage(llvm, out, symbol);
    text_add(out, has_unimportant_address(symbol) ? " unnamed_addr" : "");
    bool is_constant = symbol->is_constant || symbol->is_string;
    text_add(out, is_constant && symbol->linkage != IR_LINK_COMMON ? " constant" : " global");
    if (variable.data)
        put_initializer(llvm, out, variable.data);
    else
        text_add(out, " [0 x i8]");
    put_placement(llvm, out, symbol, ",", data_family(llvm, symbol, variable.data));
    text_add(out, symbol->align ? "" : ", align 1");
    if (llvm->base.options.llvm.address_range == RANGE_MEDIUM && variable.data &&
        variable.data->size <= UINT16_MAX)
        text_add(out, ", code_model \"small\"");
    vec_each (number, variable.debug)
        llvm_put(out, ", !dbg !~u", *number);
    text_add_char(out, '\n');
}

static void print_alias(Llvm *llvm, Text *out, const LlvmSymbol *alias)
{
    if (!alias->target->is_defined)
        diag_error(llvm->base.diag, 0, "alias '%s' must point to a defined variable or function",
                   alias->symbol->name);
    llvm_put(out, "~@ =", alias->symbol);
    put_linkage(llvm, out, alias->symbol);
    text_add(out, has_unimportant_address(alias->symbol) ? " unnamed_addr" : "");
    llvm_put(out, " ~s ~s, ~s", alias->symbol->is_indirect ? "ifunc" : "alias",
             alias->symbol->kind == IR_SYMBOL_FUNCTION ? "void ()" : "[0 x i8]",
             alias->symbol->alias_offset ? "" : "ptr ");
    put_address(llvm, out, alias->target, alias->symbol->alias_offset);
    text_add_char(out, '\n');
}

// --- The module

static void print_symbols(Llvm *llvm, Text *out)
{
    vec_each (symbol, llvm->base.module->needed)
        llvm_symbol(llvm, *symbol);
    for (uint32_t i = 0; i < llvm->symbols.count; i++) {
        LlvmSymbol known = llvm->symbols.items[i];
        IrSymbol *symbol = known.symbol;
        if (symbol->kind > IR_SYMBOL_DATA || (!symbol->is_defined && !symbol->is_needed))
            continue;
        if (has_comdat(symbol) && !llvm_symbol(llvm, symbol->comdat)->has_comdat_line) {
            llvm_symbol(llvm, symbol->comdat)->has_comdat_line = true;
            llvm_put(out, "$~q = comdat ~s\n", symbol->comdat->name,
                     symbol->comdat->names_largest_group ? "largest" : "any");
        }
        if (known.target)
            print_alias(llvm, out, &known);
        else if (known.body || (symbol->kind == IR_SYMBOL_FUNCTION && !known.data))
            print_function(llvm, out, &known);
        else
            print_variable(llvm, out, known);
    }
}

static void print_hooks(Text *out, const char *name, const LlvmHooks *hooks)
{
    if (!hooks->count)
        return;
    llvm_put(out, "@llvm.~s = appending global [~u x {i32, ptr, ptr}] [", name, hooks->count);
    vec_each (hook, *hooks) {
        llvm_put(out, "~s{i32, ptr, ptr} {i32 ~u, ptr ~@, ", hook == hooks->items ? "" : ", ",
                 hook->priority, hook->function);
        llvm_put(out, hook->comdat && hook->comdat->is_defined ? "ptr ~@}" : "ptr null}",
                 hook->comdat);
    }
    text_add(out, "]\n");
}

// What is in "used" outlives the linker's garbage collection, and "compiler.used" the optimiser.
static void print_kept_symbols(Llvm *llvm, Text *out, bool for_linker)
{
    Text list = {.arena = llvm->arena};
    uint32_t count = 0;
    vec_each (known, llvm->symbols) {
        const IrSymbol *symbol = known->symbol;
        if (symbol->is_defined && (for_linker ? symbol->is_retained : symbol->is_used))
            llvm_put(&list, "~sptr ~@", count++ ? ", " : "", symbol);
    }
    if (count)
        llvm_put(out, "@llvm.~s = appending global [~u x ptr] [~s], section \"llvm.metadata\"\n",
                 for_linker ? "used" : "compiler.used", count, text_string(&list));
}

static void add_flag(Llvm *llvm, Text *list, uint32_t merging, const char *name, uint32_t value)
{
    uint32_t number = llvm_new_metadata(llvm);
    llvm_put(&llvm->metadata, "!~u = !{i32 ~u, !~q, i32 ~u}\n", number, merging, name, value);
    llvm_put(list, "~s!~u", list->length ? ", " : "", number);
}

static void print_metadata(Llvm *llvm, Text *out)
{
    // How a flag is merged when modules are linked.
    enum {
        WARN = 2,
        LARGEST = 7,
        SMALLEST = 8
    };
    const BackendOptions *options = &llvm->base.options;
    Text flags = {.arena = llvm->arena};
    if (options->code_model != CODE_STATIC)
        add_flag(llvm, &flags, SMALLEST, "PIC Level", 2);
    if (options->code_model == CODE_PIE)
        add_flag(llvm, &flags, LARGEST, "PIE Level", 2);
    if (!options->omit_unwind_tables)
        add_flag(llvm, &flags, LARGEST, "uwtable", 2);
    if (options->llvm.address_range != RANGE_SMALL)
        add_flag(llvm, &flags, WARN, "Code Model", 1 + options->llvm.address_range);
    vec_each (flag, options->llvm.module_flags) {
        if (*flag->value && !flag->value[strspn(flag->value, "0123456789")]) {
            add_flag(llvm, &flags, SMALLEST, flag->name, (uint32_t)strtoul(flag->value, NULL, 10));
            continue;
        }
        uint32_t number = llvm_new_metadata(llvm);
        llvm_put(&llvm->metadata, "!~u = !{i32 ~u, !~q, !~q}\n", number, WARN, flag->name,
                 flag->value);
        llvm_put(&flags, "~s!~u", flags.length ? ", " : "", number);
    }
    if (options->llvm.flow_guard)
        add_flag(llvm, &flags, WARN, "cfguard", options->llvm.flow_guard);
    if (options->llvm.guards_continuations)
        add_flag(llvm, &flags, WARN, "ehcontguard", 1);
    if (llvm->base.module->has_asynchronous_exceptions)
        add_flag(llvm, &flags, WARN, "eh-asynch", 1);
    if (llvm->debug_unit) {
        if (llvm_is_windows(&options->llvm))
            add_flag(llvm, &flags, WARN, "CodeView", 1);
        else
            add_flag(llvm, &flags, LARGEST, "Dwarf Version", options->dwarf_version);
        add_flag(llvm, &flags, WARN, "Debug Info Version", 3);
        llvm_put(out, "!llvm.dbg.cu = !{!~u}\n", llvm->debug_unit);
    }
    if (options->llvm.coverage_notes) {
        uint32_t number = llvm_new_metadata(llvm);
        llvm_put(out, "!llvm.gcov = !{!~u}\n!~u = !{!~q, !~q, !~u}\n", number, number,
                 options->llvm.coverage_notes, options->llvm.coverage_counts, llvm->debug_unit);
    }
    if (options->producer) {
        uint32_t number = llvm_new_metadata(llvm);
        llvm_put(out, "!llvm.ident = !{!~u}\n!~u = !{!~q}\n", number, number, options->producer);
    }
    vec_each (option, llvm->base.module->linker_options) {
        uint32_t number = llvm_new_metadata(llvm);
        llvm_put(out, "!llvm.linker.options = !{!~u}\n!~u = !{!~q}\n", number, number, *option);
    }
    llvm_put(out, "!llvm.module.flags = !{~s}\n", text_string(&flags));
    text_add_bytes(out, llvm->metadata.bytes, llvm->metadata.length);
}

static void define_profile_name(Backend *backend, const char *path)
{
    IrSymbol *symbol = ir_symbol(backend->module, "__llvm_profile_filename", IR_SYMBOL_DATA);
    symbol->linkage = IR_LINK_WEAK;
    symbol->visibility = IR_VISIBILITY_HIDDEN;
    symbol->is_constant = true;
    backend_define_data(backend, symbol,
                        &(IrData){.size = strlen(path) + 1, .bytes = (const uint8_t *)path});
}

static ObjectFile finish(Backend *backend)
{
    Llvm *llvm = (Llvm *)backend;
    const BackendOptions *options = &backend->options;
    if (options->llvm.profile_generate && *options->llvm.profile_generate)
        define_profile_name(backend, options->llvm.profile_generate);
    if (backend->debug)
        llvm_finish_debug(llvm);

    vec_each (directive, options->llvm.linker_directives)
        vec_push(llvm->arena, &backend->module->linker_options, *directive);

    Text out = {.arena = llvm->arena};
    llvm_put(&out, "source_filename = ~q\ntarget datalayout = ~q\ntarget triple = ~q\n",
             options->source_path, llvm_data_layout(&options->llvm), llvm_triple(&options->llvm));
    vec_each (assembly, backend->module->assembly)
        llvm_put(&out, "module asm ~q\n", *assembly);
    print_symbols(llvm, &out);
    print_hooks(&out, "global_ctors", &llvm->constructors);
    print_hooks(&out, "global_dtors", &llvm->destructors);
    print_kept_symbols(llvm, &out, true);
    print_kept_symbols(llvm, &out, false);
    print_metadata(llvm, &out);
    if (options->dump_ir)
        fputs(text_string(&out), stdout);
    if (backend->diag->error_count)
        return (ObjectFile){0};
    return llvm_run(llvm->arena, backend->diag, options,
                    (ObjectFile){(const uint8_t *)out.bytes, out.length}, true);
}

Backend *backend_llvm_new(Arena *arena, Diagnostics *diag, const BackendOptions *options)
{
    static const BackendMethods methods = {.define_function = define_function,
                                           .define_data = define_data,
                                           .define_alias = define_alias,
                                           .add_hook = add_hook,
                                           .finish = finish};
    Llvm *llvm = arena_new(arena, Llvm);
    IrModule *module = arena_new(arena, IrModule);
    module->arena = arena;
    module->has_narrow_pointers = llvm_pointer_size(&options->llvm) == 4;
    llvm->arena = arena;
    llvm->metadata.arena = arena;
    llvm->base = (Backend){.methods = &methods,
                           .options = *options,
                           .diag = diag,
                           .wants_hints = llvm_optimises(&options->llvm),

                           .module = module};
    // Coverage needs the lines, even if they are not written out.
    if (options->debug_level != DEBUG_LEVEL_NONE || options->llvm.coverage_notes) {
        llvm->base.debug = debug_unit_new(arena);
        llvm->debug_unit = llvm_new_metadata(llvm);
    }
    return &llvm->base;
}

ObjectFile backend_llvm_compile(Arena *arena, Diagnostics *diag, const BackendOptions *options,
                                ObjectFile input)
{
    return llvm_run(arena, diag, options, input, false);
}
