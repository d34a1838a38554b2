// Exceptions by landing pads.
//
// Each scope has a block that an exception enters when it reaches the scope: a cleanup runs and
// goes on outwards, a `try` compares the selector. A landing pad saves the exception and enters
// the block of the innermost scope. Both are made when a call first needs them.
#include "lower/call.h"
#include "lower/expr.h"
#include "lower/itanium/parts.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/symbol.h"

typedef VEC(IrClause) ClauseVec;

// The slot holds the exception's address, then the selector.
static IrValue exception_slot(Function *fn)
{
    const int64_t word = word_size(fn->ast);
    if (!fn->exception_slot)
        fn->exception_slot = ir_slot(fn->ir, 2 * word, word);
    return fn->exception_slot;
}

static IrValue saved_exception(Function *fn)
{
    return load_pointer(fn, exception_slot(fn), 0);
}

static IrValue saved_selector(Function *fn)
{
    return ir_load(fn->ir, IR_I32, ir_offset(fn->ir, exception_slot(fn), word_size(fn->ast)), 0);
}

static Scope *unwinding_scope(const Scope *scope)
{
    return scope ? scope->unwinding : NULL;
}

// [except.terminate]: where the exceptions of cleanups go during unwinding.
static Scope *terminate_scope(Function *fn)
{
    if (!fn->terminate_scope) {
        fn->scope = NULL;
        fn->terminate_scope = scope_enter_new(fn, SCOPE_TERMINATE);
    }
    return fn->terminate_scope;
}

// Each of these returns whether an exception can get past the scope.

static bool unwind_try(Function *fn, const Scope *scope)
{
    IrFunction *f = fn->ir;
    IrValue selector = saved_selector(fn);
    for (uint32_t i = 0; i < scope->statement->handlers.count; i++) {
        Type *type = scope->statement->handlers.items[i].type;
        if (!type) {
            ir_jump(f, scope->handler_blocks[i]);
            return false;
        }
        IrValue wanted = ir_type_id(f, itanium_type_info(fn->unit, type));
        IrBlock next = ir_new_cold_block(f);
        ir_branch(f, ir_compare(f, IR_EQ, selector, wanted), scope->handler_blocks[i], next);
        ir_set_block(f, next);
    }
    return true;
}

static bool unwind_through(Function *fn, Scope *scope)
{
    IrFunction *f = fn->ir;
    switch (scope->kind) {
    case SCOPE_CLEANUP:
        fn->scope = fn->ast->lang->cxx ? terminate_scope(fn) : NULL;
        scope_emit_cleanup(fn, scope);
        return true;
    case SCOPE_TRY: return unwind_try(fn, scope);
    case SCOPE_FILTER: {
        fn->scope = NULL;
        IrValue selector = saved_selector(fn);
        IrBlock allowed = begin_if(fn, ir_compare(f, IR_SLT, selector, ir_const(f, IR_I32, 0)));
        call_library(fn, "__cxa_call_unexpected", IR_VOID, LIBRARY_THROWS | LIBRARY_NORETURN,
                     ARGUMENTS(saved_exception(fn)));
        ir_set_block(f, allowed);
        return true;
    }
    default:
        // The terminate handler is to see the exception as caught.
        call_library(fn, "__cxa_begin_catch", IR_PTR, 0, ARGUMENTS(saved_exception(fn)));
        call_library(fn, "_ZSt9terminatev", IR_VOID, LIBRARY_NORETURN, NO_ARGUMENTS);
        return false;
    }
}

// Continues from the current block along the way of an exception, up to code that exists already.
static void unwind_from(Function *fn, Scope *scope)
{
    IrFunction *f = fn->ir;
    for (; scope; scope = unwinding_scope(scope->outer)) {
        if (scope->unwind_block) {
            ir_jump(f, scope->unwind_block);
            return;
        }
        scope->unwind_block = ir_new_cold_block(f);
        ir_fall_into(f, scope->unwind_block);
        if (!unwind_through(fn, scope))
            return;
    }
    if (fn->resume_block) {
        ir_jump(f, fn->resume_block);
        return;
    }
    fn->resume_block = ir_new_cold_block(f);
    ir_fall_into(f, fn->resume_block);
    IrValue exception = saved_exception(fn);
    ir_resume(f, exception, saved_selector(fn));
}

static IrClause filter_clause(Function *fn)
{
    uint32_t count = fn->decl->fn.throws.count;
    IrSymbol **allowed = arena_array(&fn->ir->arena, IrSymbol *, count);
    for (uint32_t i = 0; i < count; i++)
        allowed[i] = itanium_type_info(fn->unit, type_referent(fn->decl->fn.throws.items[i]));
    return (IrClause){.is_filter = true, .allowed_count = count, .allowed = allowed};
}

// Lists the handlers up to the first that takes everything. Returns whether the pad must also be
// entered by an exception that none of them takes.
static bool list_clauses(Function *fn, Scope *scope, ClauseVec *clauses)
{
    Arena *arena = &fn->ir->arena;
    bool has_cleanup = false;
    for (; scope; scope = has_cleanup ? scope->enclosing : unwinding_scope(scope->outer)) {
        if (scope->kind == SCOPE_CLEANUP) {
            has_cleanup = true;
        } else if (scope->kind == SCOPE_FILTER) {
            vec_push(arena, clauses, filter_clause(fn));
        } else if (scope->kind == SCOPE_TERMINATE) {
            vec_push(arena, clauses, (IrClause){0});
            return false;
        } else {
            vec_each (handler, scope->statement->handlers) {
                IrSymbol *type = handler->type ? itanium_type_info(fn->unit, handler->type) : NULL;
                vec_push(arena, clauses, (IrClause){.type = type});
                if (!type)
                    return false;
            }
        }
    }
    return has_cleanup;
}

IrBlock itanium_unwind_target(Function *fn)
{
    IrFunction *f = fn->ir;
    Scope *scope = unwinding_scope(fn->scope);
    if (!scope || scope->landing_pad)
        return scope ? scope->landing_pad : 0;
    if (!f->personality) {
        const char *name = fn->ast->lang->cxx ? "__gxx_personality_v0" : "__gcc_personality_v0";
        f->personality = ir_symbol(fn->unit->module, name, IR_SYMBOL_FUNCTION);
    }
    Scope *innermost = fn->scope;
    IrCursor cursor = ir_cursor(f);
    SourceLoc loc = f->loc;
    set_location(fn, fn->block_end);

    ClauseVec clauses = {0};
    bool is_cleanup = list_clauses(fn, scope, &clauses);
    scope->landing_pad = ir_new_cold_block(f);
    ir_set_block(f, scope->landing_pad);
    IrValue exception = ir_landing_pad(f, clauses.items, clauses.count, is_cleanup);
    ir_store(f, exception_slot(fn), exception, 0);
    ir_store(f, ir_offset(f, exception_slot(fn), word_size(fn->ast)), ir_result(exception, 1), 0);
    unwind_from(fn, scope);

    fn->scope = innermost;
    ir_set_cursor(f, cursor);
    f->loc = loc;
    return scope->landing_pad;
}

// --- Throwing

static void emit_free_exception(Function *fn, const Cleanup *cleanup)
{
    call_library(fn, "__cxa_free_exception", IR_VOID, 0, ARGUMENTS(cleanup->value));
}

void itanium_throw_exception(Function *fn, Expr *operand)
{
    IrFunction *f = fn->ir;
    const unsigned leaves = LIBRARY_THROWS | LIBRARY_NORETURN;
    if (!operand) {
        call_library(fn, "__cxa_rethrow", IR_VOID, leaves, NO_ARGUMENTS);
        return;
    }
    SourceLoc loc = f->loc;
    Type *type = operand->type->unqualified;
    IrValue object =
        call_library(fn, "__cxa_allocate_exception", IR_PTR, 0, ARGUMENTS(size_of_type(fn, type)));
    Scope *mark = fn->scope;
    scope_push_cleanup(fn, (Cleanup){.emit = emit_free_exception,
                                     .flags = CLEANUP_UNWIND | CLEANUP_PROVISIONAL,
                                     .value = object});
    lower_into(fn, operand, place_at(type, object));
    scope_commit(fn, mark);

    Decl *destructor = type_destructor(type);
    IrValue destroy =
        destructor ? ir_address(f, symbol_of_function(fn->unit, destructor, VARIANT_COMPLETE))
                   : const_null(fn);
    IrValue type_info = ir_address(f, itanium_type_info(fn->unit, type));
    f->loc = loc;
    call_library(fn, "__cxa_throw", IR_VOID, leaves, ARGUMENTS(object, type_info, destroy));
}

// --- Catching

// It destroys the exception, which can throw if that may be of a class.
static void emit_end_catch(Function *fn, const Cleanup *cleanup)
{
    const Handler *handler = cleanup->detail;
    bool may_throw = !handler->type || type_is_class(handler->type);
    call_library(fn, "__cxa_end_catch", IR_VOID, may_throw ? LIBRARY_THROWS : 0, NO_ARGUMENTS);
}

// The copy is made before the exception counts as caught, and must not throw.
static void copy_caught_class(Function *fn, const Handler *handler, Place place, IrValue exception)
{
    IrValue object = call_library(fn, "__cxa_get_exception_ptr", IR_PTR, 0, ARGUMENTS(exception));
    place_store(fn, local_allocate(fn, handler->exception), object);
    Scope *mark = fn->scope;
    scope_enter_new(fn, SCOPE_TERMINATE);
    FullExpression outer = full_expression_begin(fn);
    lower_into(fn, handler->variable->var.init, place);
    full_expression_end(fn, outer);
    scope_leave(fn, mark);
}

// For a pointer, `caught` is its converted value instead of its address.
static void initialize_caught(Function *fn, Type *type, Place place, IrValue caught,
                              IrValue exception)
{
    enum {
        UNWIND_HEADER_SIZE = 32 // the thrown object follows its _Unwind_Exception
    };
    bool is_reference = type_is_reference(place.type);
    if (is_reference && type_is_pointer(type))
        caught = type_is_class(type->base) ? spill(fn, caught)
                                           : ir_offset(fn->ir, exception, UNWIND_HEADER_SIZE);
    if (is_reference || type_is_pointer(type))
        place_store(fn, place, caught);
    else
        place_copy(fn, place, place_at(type, caught));
}

void itanium_begin_handler(Function *fn, Scope *try_scope, const Handler *handler)
{
    (void)try_scope;
    Decl *variable = handler->variable;
    IrValue exception = saved_exception(fn);
    Place place = variable ? local_allocate(fn, variable) : (Place){0};
    if (variable && variable->var.init)
        copy_caught_class(fn, handler, place, exception);
    IrValue caught = call_library(fn, "__cxa_begin_catch", IR_PTR, 0, ARGUMENTS(exception));
    scope_push_cleanup(fn, (Cleanup){.emit = emit_end_catch,
                                     .flags = CLEANUP_ALWAYS | CLEANUP_LASTING,
                                     .detail = handler});
    if (!variable)
        return;
    if (!variable->var.init)
        initialize_caught(fn, handler->type, place, caught, exception);
    local_describe(fn, variable);
    object_push_destroy(fn, place, CLEANUP_ALWAYS | CLEANUP_LASTING);
}
