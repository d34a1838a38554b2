// The roots of a unit, and the loop that defines whatever they lead to.
#include "lower/lower.h"

#include "lower/global.h"
#include "lower/itanium/itanium.h"
#include "lower/microsoft/microsoft.h"
#include "lower/symbol.h"

static IrSymbol *main_symbol(Lowering *unit, Decl *decl)
{
    return decl->kind == DECL_FUNCTION ? symbol_of_function(unit, decl, VARIANT_COMPLETE)
                                       : symbol_of_variable(unit, decl);
}

static void require(Lowering *unit, Decl *decl)
{
    IrSymbol *symbol = main_symbol(unit, decl);
    ir_need(unit->module, symbol);
    if (decl->kind != DECL_FUNCTION)
        return;
    FunctionKind kind = decl->fn.kind;
    if (kind == FUNCTION_CONSTRUCTOR || kind == FUNCTION_DESTRUCTOR)
        ir_need(unit->module, symbol_of_function(unit, decl, VARIANT_BASE));
    if (kind == FUNCTION_DESTRUCTOR && decl->fn.is_virtual && !unit->runtime->structors_take_flags)
        ir_need(unit->module, symbol_of_function(unit, decl, VARIANT_DELETING));
    if (!decl->attributes)
        return;
    uint32_t priority =
        decl->attributes->priority ? decl->attributes->priority : BACKEND_DEFAULT_PRIORITY;
    if (decl_has_attribute(decl, ATTR_CONSTRUCTOR))
        backend_add_constructor(unit->backend, symbol, priority, NULL);
    if (decl_has_attribute(decl, ATTR_DESTRUCTOR))
        backend_add_destructor(unit->backend, symbol, priority);
}

static bool is_alias(const Decl *decl)
{
    return decl->attributes && decl->attributes->alias;
}

// A definition that can be reached by its name alone, through another declaration or an alias,
// needs its symbol before anything looks for it.
static void name_definitions(Lowering *unit, DeclVec definitions)
{
    bool has_alias = false;
    vec_each (decl, definitions)
        has_alias |= is_alias(*decl);
    vec_each (entry, definitions) {
        Decl *decl = *entry;
        if (has_alias || decl->is_extern_c || !unit->ast->lang->cxx ||
            (decl->attributes && decl->attributes->asm_name))
            main_symbol(unit, decl);
    }
}

static void define_needed(Lowering *unit)
{
    while (!unit->backend->lacks && (unit->current = ir_next_needed(unit->module)))
        symbol_define(unit, unit->current);
}

static SourceLoc current_loc(const void *phase)
{
    const Lowering *unit = phase;
    const Entity *entity = unit->current ? unit->current->owner : NULL;
    return entity && entity->decl ? entity->decl->loc : 0;
}

const char *lower_unit(Ast *ast, const Unit *unit, Backend *backend)
{
    Lowering lowering = {.ast = ast,
                         .arena = ast->arena,
                         .backend = backend,
                         .module = backend->module,
                         .runtime =
                             ast->target->is_microsoft ? &microsoft_runtime : &itanium_runtime,
                         .describer = backend->debug ? describer_new(ast, backend) : NULL};
    lowering.scratch.diag = ast->diag;
    const Locator outer = ast->diag->locator;
    ast->diag->locator = (Locator){.phase = &lowering, .current = current_loc};
    lowering.module->has_asynchronous_exceptions = ast->lang->asynchronous_exceptions;
    vec_each (text, unit->assembly)
        backend_add_assembly(backend, *text);
    name_definitions(&lowering, unit->definitions);
    vec_each (decl, unit->definitions) {
        if (is_alias(*decl) ? !decl_has_attribute(*decl, ATTR_WEAKREF)
                            : linkage_is_required(ast, *decl))
            require(&lowering, *decl);
    }
    global_schedule(&lowering, unit->definitions);
    vec_each (cls, unit->dynamic_classes)
        lowering.runtime->require_tables(&lowering, *cls);
    define_needed(&lowering);

    if (backend->lacks) {
        vec_each (field, lowering.filled_fields)
            **field = NULL;
    } else if (lowering.describer) {
        describer_finish(lowering.describer);
    }
    vec_each (function, lowering.early_functions)
        ir_free_function(*function);
    ir_free_function(&lowering.ir);
    arena_free(&lowering.scratch);
    ast->diag->locator = outer;
    return backend->lacks;
}
