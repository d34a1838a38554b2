// What all back ends have in common.
#include "backend/backend.h"

#include "ir/finish.h"
#include "ir/print.h"
#include "ir/verify.h"

#include <stdio.h>

bool backend_is_local(const Backend *backend, const IrSymbol *symbol)
{
    if (symbol->is_indirect)
        return false;
    if (symbol->linkage == IR_LINK_INTERNAL || symbol->linkage == IR_LINK_PRIVATE)
        return true;
    bool is_defined =
        (symbol->is_defined || symbol->will_be_defined) && symbol->linkage != IR_LINK_ELSEWHERE;
    if (symbol->visibility == IR_VISIBILITY_HIDDEN)
        return is_defined || symbol->linkage != IR_LINK_WEAK;
    return is_defined && backend->options.code_model != CODE_PIC;
}

// Returns false, after an error, if the symbol has a definition already.
static bool claim_symbol(Backend *backend, IrSymbol *symbol, SourceLoc loc)
{
    if (symbol->is_defined) {
        diag_error(backend->diag, loc, "symbol '%s' is already defined", symbol->name);
        return false;
    }
    symbol->is_defined = true;
    return true;
}

void backend_define_function(Backend *backend, IrFunction *f)
{
    ir_finish_function(f);
    f->symbol->is_noinline |= backend->options.never_inlines && !f->symbol->is_always_inline;
    if (f->symbol->align < backend->options.function_align)
        f->symbol->align = backend->options.function_align;
    if (backend->options.dump_ir) {
        Text text = {.arena = &f->arena};
        ir_print_function(&text, f);
        fputs(text_string(&text), stdout);
    }
    // After an error the front end may have left the function half built.
    if (backend->diag->error_count) {
        f->symbol->is_defined = true;
        return;
    }
    if (!claim_symbol(backend, f->symbol, f->start_loc))
        return;
    const char *fault = backend->options.verify_ir ? ir_verify_function(f) : NULL;
    if (fault)
        diag_error(backend->diag, f->start_loc, "internal error: in the IR of '%s', %s",
                   f->symbol->name, fault);
    else
        backend->methods->define_function(backend, f);
}

void backend_define_data(Backend *backend, IrSymbol *symbol, const IrData *data)
{
    if (backend->options.dump_ir) {
        Text text = {.arena = backend->module->arena};
        ir_print_data(&text, symbol, data);
        fputs(text_string(&text), stdout);
    }
    for (uint32_t i = 0; i < data->relocation_count; i++)
        ir_need(backend->module, data->relocations[i].symbol);
    if (claim_symbol(backend, symbol, 0))
        backend->methods->define_data(backend, symbol, data);
}

void backend_define_alias(Backend *backend, IrSymbol *symbol, IrSymbol *target)
{
    ir_need(backend->module, target);
    if (claim_symbol(backend, symbol, 0))
        backend->methods->define_alias(backend, symbol, target);
}

void backend_add_assembly(Backend *backend, const char *text)
{
    if (backend->methods->check_assembly)
        backend->methods->check_assembly(backend, text);
    vec_push(backend->module->arena, &backend->module->assembly, text);
}

bool backend_has_vector_instruction(const Backend *backend, const char *name, IrType element,
                                    uint64_t size)
{
    return (backend->wants_hints && !backend->options.llvm.strict_float) ||
           (backend->methods->has_vector_instruction &&
            backend->methods->has_vector_instruction(name, element, size));
}

void backend_add_constructor(Backend *backend, IrSymbol *function, uint32_t priority,
                             IrSymbol *comdat)
{
    ir_need(backend->module, function);
    backend->methods->add_hook(backend, function, false, priority, comdat);
}

void backend_add_destructor(Backend *backend, IrSymbol *function, uint32_t priority)
{
    ir_need(backend->module, function);
    backend->methods->add_hook(backend, function, true, priority, NULL);
}

ObjectFile backend_finish(Backend *backend)
{
    if (backend->diag->error_count)
        return (ObjectFile){0};
    return backend->methods->finish(backend);
}
