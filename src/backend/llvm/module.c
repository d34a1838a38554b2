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
        if (llvm_has_comdat(symbol) && !llvm_symbol(llvm, symbol->comdat)->has_comdat_line) {
            llvm_symbol(llvm, symbol->comdat)->has_comdat_line = true;
            llvm_put(out, "$~q = comdat ~s\n", symbol->comdat->name,
                     symbol->comdat->names_largest_group ? "largest" : "any");
        }
        if (known.target)
            llvm_print_alias(llvm, out, &known);
        else if (known.body || (symbol->kind == IR_SYMBOL_FUNCTION && !known.data))
            llvm_print_function(llvm, out, &known);
        else
            llvm_print_variable(llvm, out, &known);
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

static const char *module_flags(Llvm *llvm)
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
        if (options->llvm.target->is_microsoft)
            add_flag(llvm, &flags, WARN, "CodeView", 1);
        else
            add_flag(llvm, &flags, LARGEST, "Dwarf Version", options->dwarf_version);
        add_flag(llvm, &flags, WARN, "Debug Info Version", 3);
    }
    return text_string(&flags);
}

static void print_named_string(Llvm *llvm, Text *out, const char *name, const char *string)
{
    uint32_t number = llvm_new_metadata(llvm);
    llvm_put(out, "!llvm.~s = !{!~u}\n!~u = !{!~q}\n", name, number, number, string);
}

static void print_metadata(Llvm *llvm, Text *out)
{
    const BackendOptions *options = &llvm->base.options;
    const char *flags = module_flags(llvm);
    if (llvm->debug_unit)
        llvm_put(out, "!llvm.dbg.cu = !{!~u}\n", llvm->debug_unit);
    if (options->llvm.coverage_notes) {
        uint32_t number = llvm_new_metadata(llvm);
        llvm_put(out, "!llvm.gcov = !{!~u}\n!~u = !{!~q, !~q, !~u}\n", number, number,
                 options->llvm.coverage_notes, options->llvm.coverage_counts, llvm->debug_unit);
    }
    print_named_string(llvm, out, "ident", options->producer);
    vec_each (option, llvm->base.module->linker_options)
        print_named_string(llvm, out, "linker.options", *option);
    llvm_put(out, "!llvm.module.flags = !{~s}\n", flags);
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
             options->source_path, llvm_data_layout(options->llvm.target),
             options->llvm.target->triple);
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
    module->has_narrow_pointers = options->llvm.target->pointer_size == 4;
    llvm->arena = arena;
    llvm->target = options->llvm.target;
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
