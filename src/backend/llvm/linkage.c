// What functions, variables and aliases have in common: linkage, visibility and sections.
#include "backend/llvm/printer.h"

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

void llvm_put_linkage(const Llvm *llvm, Text *out, const IrSymbol *symbol)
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

// The C API has no switch for separate sections, so they are named here.
void llvm_put_placement(Llvm *llvm, Text *out, const IrSymbol *symbol, const char *separator,
                        const char *family)
{
    if (symbol->section)
        llvm_put(out, "~s section ~q", separator, symbol->section);
    else if (family && symbol->is_defined && !symbol->comdat && !llvm->target->is_microsoft)
        llvm_put(out, "~s section ~q", separator,
                 arena_format(llvm->arena, "%s.%s", family, symbol->name));
    if (llvm_has_comdat(symbol))
        llvm_put(out, "~s comdat($~q)", separator, symbol->comdat->name);
    if (symbol->align)
        llvm_put(out, "~s align ~u", separator, symbol->align);
}
