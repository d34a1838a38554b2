#include "lower/global.h"

#include "lower/expr.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/scope.h"
#include "lower/symbol.h"

static bool is_initialized_dynamically(const Decl *variable)
{
    return !variable->var.value && (variable->var.init || variable->var.extended_by);
}

static bool is_destroyed(const Decl *variable)
{
    return type_destructor(variable->type) && !decl_has_trait(variable, CODE_NO_DESTROY);
}

bool global_runs_code(Decl *variable)
{
    return is_initialized_dynamically(variable) || is_destroyed(variable);
}

bool global_is_reached_by_call(Ast *ast, Decl *variable)
{
    if (variable->var.storage != STORAGE_THREAD || variable->var.is_gnu_thread || !ast->lang->cxx ||
        variable->var.extended_by || variable->parent->kind == DECL_FUNCTION)
        return false;
    return !variable->var.is_defined || global_runs_code(variable);
}

static bool is_read_only(Lowering *unit, Decl *variable)
{
    Type *type = variable->type;
    return (type_is_reference(type) || (type->quals & QUAL_CV) == QUAL_CONST) &&
           !global_runs_code(variable) && !constant_has_mutable_part(unit, type) &&
           variable->var.storage == STORAGE_STATIC;
}

void global_define(Lowering *unit, const Entity *entity)
{
    Decl *variable = entity->decl;
    IrSymbol *symbol = entity->symbol;
    Type *type = variable->type;
    // C17 6.9.2: a tentative array of unknown size has one element.
    if (type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN)
        type = type->base;
    Image image = image_begin(unit, layout_size(unit->ast, type));
    constant_write(&image, 0, type, variable->var.value);
    symbol->is_constant = symbol->linkage != IR_LINK_COMMON && is_read_only(unit, variable);
    if (variable->attributes && variable->attributes->segments && !symbol->section)
        symbol->section = variable->attributes->segments[symbol->is_constant  ? SEGMENT_CONST
                                                         : variable->var.init ? SEGMENT_DATA
                                                                              : SEGMENT_BSS];
    image_define(&image, symbol, passing_variable_align(unit->ast, variable, image.size));
    if (unit->describer)
        describe_global(unit->describer, variable, symbol);
}

Place global_initialize_temporary(Function *fn, Decl *variable, Expr *init)
{
    IrValue address = ir_address(fn->ir, symbol_of_variable(fn->unit, variable));
    Place place = place_at(variable->type, address);
    if (init && !variable->var.value)
        lower_into(fn, init, place);
    if (is_destroyed(variable))
        fn->runtime->destroy_at_exit(fn, variable, place);
    return place;
}

void global_initialize(Function *fn, Decl *variable)
{
    set_location(fn, variable->loc);
    FullExpression outer = full_expression_begin(fn);
    global_initialize_temporary(fn, variable, variable->var.init);
    full_expression_end(fn, outer);
}

static bool is_shared(Ast *ast, Decl *variable)
{
    Linkage linkage = linkage_of(ast, variable);
    return linkage == LINKAGE_DISCARDABLE || linkage == LINKAGE_MERGED || linkage == LINKAGE_WEAK;
}

void global_initialize_shared(Function *fn, Decl *variable)
{
    if (!fn->runtime->merges_initializers && is_shared(fn->ast, variable))
        fn->runtime->initialize_once(fn, variable);
    else
        global_initialize(fn, variable);
}

static void build_initializer(Function *fn, const Entity *entity)
{
    const DeclVec *variables = entity->detail;
    vec_each (variable, *variables)
        global_initialize_shared(fn, *variable);
    ir_return(fn->ir, NULL);
}

static uint32_t priority_of(const Decl *variable)
{
    bool has_priority = variable->attributes && variable->attributes->priority;
    return has_priority ? variable->attributes->priority : BACKEND_DEFAULT_PRIORITY;
}

IrSymbol *global_initializer(Lowering *unit, DeclVec variables)
{
    Decl *first = variables.items[0];
    IrSymbol *symbol = symbol_new_helper(unit, "_GLOBAL__sub_I");
    symbol_provide_helper(
        unit, symbol, unit->ast->basic[TYPE_VOID], false,
        (Entity){.build = build_initializer,
                 .decl = first,
                 .detail = arena_copy(unit->arena, &variables, sizeof variables)});
    return symbol;
}

static void schedule(Lowering *unit, DeclVec variables, IrSymbol *comdat)
{
    IrSymbol *symbol = global_initializer(unit, variables);
    ir_need(unit->module, symbol);
    backend_add_constructor(unit->backend, symbol, priority_of(variables.items[0]), comdat);
}

// Gives one function to the variables that have the priority of the first. Returns the others.
static DeclVec schedule_group(Lowering *unit, DeclVec variables)
{
    uint32_t priority = priority_of(variables.items[0]);
    DeclVec group = {0};
    DeclVec others = {0};
    vec_each (variable, variables)
        vec_push(unit->arena, priority_of(*variable) == priority ? &group : &others, *variable);
    schedule(unit, group, NULL);
    return others;
}

// As with Clang, inline and instantiated variables are ready before the others.
static bool goes_first(Ast *ast, Decl *variable)
{
    return variable->origin == ORIGIN_IMPLICIT || variable->origin == ORIGIN_EXPLICIT ||
           is_shared(ast, variable);
}

void global_schedule(Lowering *unit, DeclVec definitions)
{
    DeclVec statics = {0};
    DeclVec threads = {0};
    vec_each (entry, definitions) {
        Decl *decl = *entry;
        if (decl->kind != DECL_VARIABLE || decl->var.extended_by || !decl->var.is_defined ||
            decl->parent->kind == DECL_FUNCTION || !global_runs_code(decl) ||
            linkage_of(unit->ast, decl) == LINKAGE_ELSEWHERE)
            continue;
        if (decl->var.storage == STORAGE_THREAD)
            vec_push(unit->arena, &threads, decl);
        else if (!goes_first(unit->ast, decl))
            vec_push(unit->arena, &statics, decl);
        else
            schedule(unit, (DeclVec){entry, 1, 1},
                     unit->runtime->merges_initializers ? symbol_of_variable(unit, decl)->comdat
                                                        : NULL);
    }
    while (statics.count)
        statics = schedule_group(unit, statics);
    if (threads.count)
        unit->runtime->provide_thread_variables(unit, threads);
}
