#include "lower/function.h"

#include "ir/finish.h"
#include "lower/call.h"
#include "lower/coroutine.h"
#include "lower/expr.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/stmt.h"
#include "lower/structor.h"

#include <string.h>

static Prototype prototype_of(Lowering *unit, Decl *function, Variant variant)
{
    if (function->fn.kind == FUNCTION_CONSTRUCTOR || function->fn.kind == FUNCTION_DESTRUCTOR)
        return unit->runtime->structor_prototype(unit->ast, function, variant);
    return (Prototype){function->type, -1};
}

static const CallLayout *function_layout(Lowering *unit, Decl *function, Variant variant)
{
    return call_layout(unit, prototype_of(unit, function, variant).type, function->fn.is_method);
}

// An old-style definition takes promoted arguments, which it converts to its parameters' types.
static void receive_parameter(Function *fn, uint32_t index, const Passing *passing,
                              uint32_t position)
{
    Decl *param = fn->decl->fn.params[index];

    IrValue value = ir_param(position);
    uint16_t passed_align =
        passing->kind == PASS_MEMORY ? fn->layout->signature.params[position].align : 0;
    if (passed_align && passed_align < layout_align(fn->ast, param->type)) {
        Place copy = local_allocate(fn, param);
        place_copy(fn, copy, (Place){.type = copy.type, .address = value, .align = passed_align});
    } else if (passing->kind == PASS_MEMORY) {
        local_bind(fn, param, value);
    } else if (passing->kind == PASS_ADDRESS) {
        local_bind_indirect(fn, param, spill(fn, value));
    } else {
        Place place = local_allocate(fn, param);
        place.type = place.type->unqualified;
        Type *passed = fn->decl->type->params[index];
        if (passing->kind == PASS_PIECES)
            call_store_pieces(fn, passing, place, value);
        else if (passing->kind == PASS_SCALAR && type_is_arithmetic(passed))
            number_store(fn, place, number_convert(fn, number_of(passed, value), place.type));
        else if (passing->kind == PASS_SCALAR)
            place_store(fn, place, value);
        if (type_is_reference(place.type))
            local_note_referent(fn, param, value);
    }
    local_describe(fn, param);
}

static void receive_parameters(Function *fn)
{
    Decl *function = fn->decl;
    if (function->fn.is_method) {
        uint64_t offset = fn->runtime->this_offset(fn->ast, function, fn->variant);
        fn->self = ir_offset(fn->ir, ir_param(fn->layout->this_index), -(int64_t)offset);
        fn->this_slot = spill(fn, fn->self);
        if (fn->describer)
            describe_this(fn->describer, fn->ir, function, fn->this_slot);
    }
    Prototype prototype = prototype_of(fn->unit, function, fn->variant);
    uint32_t position = fn->layout->first_parameter;
    uint32_t index = 0;
    for (uint32_t i = 0; i < prototype.type->count; i++) {
        const Passing *passing = &fn->layout->params[i];
        position += passing->padding;
        if ((int)i == prototype.context_index)
            fn->context = ir_param(position);
        else if (index < function->fn.param_count)
            receive_parameter(fn, index++, passing, position);
        position += passing->count;
    }
    ir_end_prologue(fn->ir);
    for (uint32_t i = 0; i < function->fn.param_count; i++)
        local_evaluate_bounds(fn, function->fn.params[i]->type);
}

// --- Returning

static void return_stored_result(Function *fn)
{
    const Passing *passing = &fn->layout->result;
    IrValue values[MAX_PIECES] = {0};
    if (passing->kind == PASS_SCALAR && !fn->result.type)
        values[0] = fn->self;
    else if (passing->kind == PASS_SCALAR)
        values[0] = place_load(fn, fn->result);
    else if (passing->kind == PASS_PIECES)
        call_load_pieces(fn, passing, fn->result, values);
    ir_return(fn->ir, values);
}

// `scalar` is the result, unless that is in `fn->result` already.
static void leave(Function *fn, IrValue scalar)
{
    if (!ir_is_open(fn->ir))
        return;
    if (fn->outer || scope_has_normal_cleanup(fn->scope)) {
        if (scalar)
            place_store(fn, fn->result, scalar);
        if (!fn->return_block)
            fn->return_block = ir_new_block(fn->ir);
        scope_jump(fn, (JumpTarget){fn->return_block, NULL});
    } else if (scalar) {
        ir_return(fn->ir, &scalar);
    } else {
        return_stored_result(fn);
    }
}

IrValue function_compute_result(Function *fn, Expr *expr)
{
    Type *type = fn->decl->type->base;
    SourceLoc loc = fn->ir->loc;
    IrValue scalar = 0;
    FullExpression outer = full_expression_begin(fn);
    if (type_is_void(type) || type_is_void(expr->type))
        lower_discarded(fn, expr);
    else if (type_is_reference(type))
        scalar = lower_referent(fn, expr);
    else if (lives_in_memory(type))
        lower_into(fn, expr, fn->result);
    else
        scalar = lower_scalar(fn, expr);
    set_location(fn, loc);
    if (fn->checks && scalar)
        sanitize_result(fn, loc, scalar);
    full_expression_end(fn, outer);
    return scalar;
}

void function_return(Function *fn, const Stmt *stmt)
{
    bool computes = stmt->expr && !local_is_result(fn, stmt->decl);
    if (stmt->is_tail_call) {
        call_as_tail(fn, stmt->expr);
        return;
    }
    if (stmt->expr && !computes)
        ir_effect(fn->ir, IR_NOP); // for a breakpoint
    leave(fn, computes ? function_compute_result(fn, stmt->expr) : 0);
}

static bool is_main(const Function *fn)
{
    return fn->decl->type->base->kind == TYPE_INT && !fn->ast->lang->freestanding &&
           !strcmp(fn->ir->symbol->name, "main");
}

// [stmt.return]: in C++, flowing off the end of a function that has a result is undefined.
static void fall_off_the_end(Function *fn)
{
    set_location(fn, fn->block_end);
    if (!ir_is_open(fn->ir))
        return;
    if (is_main(fn)) {
        leave(fn, ir_const(fn->ir, IR_I32, 0));
    } else if (fn->ast->lang->cxx && !type_is_void(fn->decl->type->base)) {
        sanitize_dead_end(fn, fn->decl->loc, SANITIZE_RETURN);
        ir_trap(fn->ir);
    } else {
        leave(fn, 0);
    }
}

// --- The body

// A function that passes its parameters on also passes on the duty to destroy them.
static void push_parameters(Function *fn)
{
    const FunctionDecl *function = &fn->decl->fn;
    if (function->inherited || function->invokes)
        return;
    for (uint32_t step = 0; step < function->param_count; step++) {
        Decl *param =
            function->params[fn->runtime->callee_owns_arguments ? function->param_count - 1 - step
                                                                : step];
        if (call_is_destroyed_by_callee(fn, param->type))
            object_push_destroy(fn, local_storage(fn, param), CLEANUP_ALWAYS | CLEANUP_LASTING);
    }
}

static void push_exception_specification(Function *fn)
{
    if (fn->decl->fn.has_dynamic_spec)
        scope_enter_new(fn, SCOPE_FILTER);
    else if (fn->decl->type->signature.is_noexcept)
        scope_enter_new(fn, SCOPE_TERMINATE);
}

// The outermost block's cleanups stay on the stack, and so are shared with each `return`.
static void lower_body(Function *fn, Stmt *body)
{
    fn->block_end = body->end ? body->end : fn->block_end;
    structor_begin(fn);
    if (body->kind != STMT_BLOCK) {
        lower_statement(fn, body);
        return;
    }
    vec_each (stmt, body->block)
        lower_statement(fn, *stmt);
}

// [except.handle]: a constructor's or destructor's handler rethrows when it ends.
static void lower_function_try(Function *fn, Stmt *stmt)
{
    FunctionKind kind = fn->decl->fn.kind;
    Scope *handlers = try_begin(fn, stmt);
    lower_body(fn, stmt->body);
    try_end(fn, handlers, kind == FUNCTION_CONSTRUCTOR || kind == FUNCTION_DESTRUCTOR);
}

static void lower_naked_body(Function *fn)
{
    const Stmt *body = fn->decl->fn.body;
    if (body->kind != STMT_BLOCK) {
        diag_error(fn->ast->diag, body->loc, "a naked function can only hold asm statements");
        return;
    }
    vec_each (entry, body->block) {
        if ((*entry)->kind == STMT_ASM)
            lower_statement(fn, *entry);
        else if ((*entry)->kind != STMT_EMPTY)
            diag_error(fn->ast->diag, (*entry)->loc,
                       "a naked function can only hold asm statements");
    }
    ir_unreachable(fn->ir);
}

void function_build(Function *fn, const Entity *entity)
{
    Decl *function = entity->decl;
    Type *result = function->type->base;
    fn->decl = function;
    fn->block_end = function->loc;
    if (fn->ir->symbol->is_naked) {
        lower_naked_body(fn);
        return;
    }
    if (fn->checks)
        sanitize_mark_function(fn);
    if (fn->layout->result.kind == PASS_MEMORY)
        fn->result = place_at(result->unqualified, ir_param(fn->layout->result_index));
    else if (!type_is_void(result))
        fn->result = place_temporary(fn, result);
    receive_parameters(fn);

    if (structor_is_wrapper(fn)) {
        structor_build_wrapper(fn);
    } else if (function->fn.coroutine) {
        push_exception_specification(fn);
        push_parameters(fn);
        leave(fn, coroutine_start(fn));
    } else {
        push_exception_specification(fn);
        push_parameters(fn);
        if (function->fn.is_function_try)
            lower_function_try(fn, function->fn.body);
        else
            lower_body(fn, function->fn.body);
    }
    fall_off_the_end(fn);
    if (fn->return_block) {
        ir_set_block(fn->ir, fn->return_block);
        return_stored_result(fn);
    }
}

// Builds the function in `f`, and the bodies that are to be inlined into it.
static void build(Lowering *unit, Entity *entity, IrFunction *f)
{
    Function fn = {.unit = unit,
                   .ast = unit->ast,
                   .ir = f,
                   .runtime = unit->runtime,
                   .describer = unit->describer,
                   .variant = entity->variant,
                   .checks = sanitize_checks_for(unit->ast, entity->decl),
                   .layout = entity->layout ? entity->layout
                                            : function_layout(unit, entity->decl, entity->variant)};
    entity->is_being_built = true;
    entity->symbol->signature =
        entity->is_source
            ? hint_signature(unit, entity->decl,
                             prototype_of(unit, entity->decl, entity->variant).type, fn.layout)
            : &fn.layout->signature;
    ir_begin_function(f, unit->module, entity->symbol, entity->symbol->signature,
                      entity->decl ? entity->decl->loc : 0);
    if (unit->describer)
        describe_function(unit->describer, f,
                          entity->is_source || entity->is_described ? entity->decl : NULL);
    fn.notes_scope_changes = unit->ast->lang->asynchronous_exceptions;
    entity->build(&fn, entity);
    if (fn.scope_changes.count)
        unit->runtime->catch_faults(&fn);
    hint_check_lifetimes(&fn);

    IrFunction inlined = {0};
    vec_each (callee, f->inline_callees) {
        Entity *other = (*callee)->owner;
        if (!(*callee)->inline_body && !other->is_being_built) {
            build(unit, other, &inlined);
            ir_keep_for_inlining(&inlined);
        }
    }
    if (inlined.symbol)
        ir_free_function(&inlined);
    entity->is_being_built = false;
}

static bool refers_to_itself(const IrFunction *f)
{
    vec_each (symbol, f->symbols) {
        if (*symbol == f->symbol)
            return true;
    }
    return false;
}

// The C library wraps some functions in inline ones of the same name, which are of no use to an
// optimiser.
void function_define(Lowering *unit, Entity *entity)
{
    IrFunction *f = entity->built ? entity->built : &unit->ir;
    if (!entity->built)
        build(unit, entity, f);
    bool is_elsewhere = entity->symbol->linkage == IR_LINK_ELSEWHERE;
    if (is_elsewhere && refers_to_itself(f)) {
        entity->symbol->linkage = IR_LINK_EXTERNAL;
        return;
    }
    if (!unit->ast->diag->error_count && !unit->backend->lacks)
        backend_define_function(unit->backend, f);
    if (entity->is_source && !is_elsewhere)
        unit->runtime->require_companions(unit, entity->decl, entity->variant);
}

void function_build_early(Lowering *unit, Entity *entity)
{
    if (entity->built)
        return;
    entity->built = arena_new(unit->arena, IrFunction);
    vec_push(unit->arena, &unit->early_functions, entity->built);
    build(unit, entity, entity->built);
}
