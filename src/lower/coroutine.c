#include "lower/coroutine.h"

#include "lower/call.h"
#include "lower/constant.h"
#include "lower/expr.h"
#include "lower/frame.h"
#include "lower/function.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/stmt.h"
#include "lower/symbol.h"

// A frame starts with the functions that resume and destroy it, as other compilers' frames do.
enum {
    FRAME_RESUME = 0, // null once the coroutine is done
};

static uint32_t destroy_offset(const Ast *ast)
{
    return ast->target->pointer_size;
}

static uint32_t header_size(const Ast *ast)
{
    return 2U * ast->target->pointer_size;
}

// Where the rest lies. The state is twice the number of the current suspension point, plus one if
// the coroutine is being destroyed.
typedef struct {
    uint64_t promise;
    uint64_t state;
    uint64_t this_pointer;
    uint64_t *copies;
    uint64_t size; // final once the body is built
} FrameLayout;

typedef struct Suspensions {
    const FrameLayout *layout;
    VEC(IrCase) entries;
    IrValue last; // an instruction of the latest one
    RangeVec transient;
    IrBlock destroyed;
} Suspensions;

static IrValue in_frame(Function *fn, IrValue frame, uint64_t offset)
{
    return ir_offset(fn->ir, frame, (int64_t)offset);
}

static uint64_t reserve_variable(Ast *ast, FrameLayout *layout, Decl *variable)
{
    return frame_reserve(&layout->size, layout_size(ast, variable->type),
                         layout_decl_align(ast, variable));
}

static FrameLayout *lay_out_frame(Ast *ast, const Decl *function)
{
    const Coroutine *coroutine = function->fn.coroutine;
    FrameLayout *layout = arena_new(ast->arena, FrameLayout);
    layout->size = header_size(ast);
    layout->promise = reserve_variable(ast, layout, coroutine->promise);
    layout->state = frame_reserve(&layout->size, sizeof(uint32_t), sizeof(uint32_t));
    if (function->fn.is_method)
        layout->this_pointer =
            frame_reserve(&layout->size, ast->target->pointer_size, ast->target->pointer_size);
    layout->copies = arena_array(ast->arena, uint64_t, function->fn.param_count);
    for (uint32_t i = 0; i < function->fn.param_count; i++)
        layout->copies[i] = reserve_variable(ast, layout, coroutine->copies[i]);
    return layout;
}

static void mark_transient(Function *fn, IrValue first)
{
    if (!fn->suspensions)
        return;
    RangeVec *ranges = &fn->suspensions->transient;
    while (ranges->count && ranges->items[ranges->count - 1].first >= first)
        ranges->count--;
    vec_push(&fn->ir->arena, ranges, ((InstRange){first, fn->ir->insts.count}));
}

void coroutine_end_statement(Function *fn, IrValue first)
{
    if (fn->suspensions->last < first)
        mark_transient(fn, first);
}

static void emit_deallocate(Function *fn, const Cleanup *cleanup)
{
    IrValue first = fn->ir->insts.count;
    lower_full_discarded(fn, ((const Coroutine *)cleanup->detail)->deallocate);
    mark_transient(fn, first);
}

static void push_deallocate(Function *fn, unsigned flags)
{
    scope_push_cleanup(
        fn, (Cleanup){.emit = emit_deallocate, .flags = flags, .detail = fn->decl->fn.coroutine});
}

static Place bind_in_frame(Function *fn, Decl *variable, IrValue frame, uint64_t offset)
{
    Place place = place_at(variable->type, in_frame(fn, frame, offset));
    local_bind(fn, variable, place.address);
    return place;
}

// --- The body

// Gives the state for a new suspension point, at which destruction leaves the current scope.
static IrValue add_suspension(Function *fn, IrBlock resumed)
{
    IrFunction *f = fn->ir;
    Suspensions *all = fn->suspensions;
    uint32_t state = all->entries.count;
    IrBlock destroyed = ir_new_block(f);
    vec_push(&f->arena, &all->entries, ((IrCase){state, state, resumed ? resumed : destroyed}));
    vec_push(&f->arena, &all->entries, ((IrCase){state + 1, state + 1, destroyed}));
    IrCursor cursor = ir_cursor(f);
    ir_set_block(f, destroyed);
    scope_jump(fn, (JumpTarget){all->destroyed, NULL});
    ir_set_cursor(f, cursor);
    all->last = ir_const(f, IR_I32, state);
    return all->last;
}

static void store_state(Function *fn, IrValue state, bool is_done)
{
    IrValue frame = ir_param(0);
    ir_store(fn->ir, in_frame(fn, frame, fn->suspensions->layout->state), state, 0);
    if (is_done)
        ir_store(fn->ir, in_frame(fn, frame, FRAME_RESUME), const_null(fn), 0);
}

// Once `suspend` has run, another thread may have resumed the coroutine, or the frame may be gone.
void coroutine_suspend(Function *fn, const Await *await)
{
    IrFunction *f = fn->ir;
    IrBlock suspending = ir_new_block(f);
    IrBlock resumed = ir_new_block(f);
    lower_into(fn, await->awaiter->var.init, local_allocate(fn, await->awaiter));
    lower_branch(fn, await->ready, resumed, suspending);
    IrValue state = add_suspension(fn, resumed);
    ir_set_block(f, suspending);
    store_state(fn, state, await->is_final);

    IrValue first = f->insts.count;
    IrValue answer = lower_full_scalar(fn, await->suspend);
    if (type_is_pointer(await->suspend->type)) {
        ir_forward(f, load_pointer(fn, answer, FRAME_RESUME), 0, answer);
    } else {
        IrBlock leaving = ir_new_block(f);
        ir_branch(f, answer ? answer : ir_const(f, IR_I8, 1), leaving, resumed);
        ir_set_block(f, leaving);
        ir_return(f, NULL);
    }
    mark_transient(fn, first);
    ir_set_block(f, resumed);
}

static void push_frame_cleanups(Function *fn, unsigned flags)
{
    const Coroutine *coroutine = fn->decl->fn.coroutine;
    push_deallocate(fn, flags);
    for (uint32_t i = 0; i < fn->decl->fn.param_count; i++)
        object_push_destroy(fn, local_storage(fn, coroutine->copies[i]), flags);
    object_push_destroy(fn, local_storage(fn, coroutine->promise), flags);
}

static void emit_abandon(Function *fn, const Cleanup *cleanup)
{
    IrFunction *f = fn->ir;
    IrBlock done = ir_new_block(f);
    IrBlock not_begun = begin_if(fn, place_load(fn, cleanup->place));
    store_state(fn, cleanup->value, true);
    ir_jump(f, done);
    ir_set_block(f, not_begun);
    Scope *mark = fn->scope;
    push_frame_cleanups(fn, CLEANUP_NORMAL | CLEANUP_LASTING);
    scope_leave(fn, mark);
    ir_fall_into(f, done);
}

static void bind_frame(Function *fn, const FrameLayout *layout)
{
    const FunctionDecl *function = &fn->decl->fn;
    IrValue frame = ir_param(0);
    bind_in_frame(fn, function->coroutine->promise, frame, layout->promise);
    if (function->is_method) {
        fn->this_slot = in_frame(fn, frame, layout->this_pointer);
        if (fn->describer)
            describe_this(fn->describer, fn->ir, fn->decl, fn->this_slot);
    }
    for (uint32_t i = 0; i < function->param_count; i++) {
        Place copy = bind_in_frame(fn, function->coroutine->copies[i], frame, layout->copies[i]);
        local_bind(fn, function->params[i], copy.address);
        local_describe(fn, function->params[i]);
    }
}

static void refuse_alloca(Function *fn)
{
    vec_each (inst, fn->ir->insts) {
        if (inst->op == IR_ALLOCA)
            diag_error(fn->ast->diag, inst->loc, "a coroutine cannot allocate on the stack");
    }
}

// The entry block is finished last, when the suspension points and the frame's size are known.
static void build_body(Function *fn, const Entity *entity)
{
    IrFunction *f = fn->ir;
    FrameLayout *layout = (FrameLayout *)entity->detail;
    Suspensions all = {.layout = layout, .destroyed = ir_new_block(f)};
    fn->decl = entity->decl;
    fn->block_end = fn->decl->fn.body->end;
    fn->suspensions = &all;
    IrValue size = local_allocate(fn, fn->decl->fn.coroutine->frame_size).address;
    place_store(fn, local_allocate(fn, fn->decl->fn.coroutine->frame), ir_param(0));
    mark_transient(fn, size);
    bind_frame(fn, layout);
    IrCursor entry = ir_cursor(f);

    IrBlock start = ir_new_block(f);
    ir_set_block(f, start);
    push_frame_cleanups(fn, CLEANUP_NORMAL | CLEANUP_LASTING);
    add_suspension(fn, start);
    Place has_begun = local_allocate(fn, fn->decl->fn.coroutine->has_begun);
    place_zero(fn, has_begun);
    scope_push_cleanup(fn, (Cleanup){.emit = emit_abandon,
                                     .flags = CLEANUP_UNWIND,
                                     .value = add_suspension(fn, 0),
                                     .place = has_begun});
    lower_statement(fn, fn->decl->fn.body);
    scope_jump(fn, (JumpTarget){all.destroyed, NULL});
    ir_set_block(f, all.destroyed);
    ir_return(f, NULL);

    ir_set_cursor(f, entry);
    set_location(fn, fn->decl->loc);
    IrValue state = ir_load(f, IR_I32, in_frame(fn, ir_param(0), layout->state), 0);
    ir_switch(f, state, all.entries.items + 1, all.entries.count - 1, start);
    if (fn->exception_slot)
        vec_push(&f->arena, &all.transient,
                 ((InstRange){fn->exception_slot, fn->exception_slot + 1}));
    fn->may_bypass_declarations = true;
    hint_check_lifetimes(fn);
    refuse_alloca(fn);
    layout->size = frame_move_state(f, all.transient, layout->size);
    ir_set_cursor(f, (IrCursor){entry.block, state});
    ir_store(f, size, const_size(fn, layout->size), 0);
}

static void build_destroyer(Function *fn, const Entity *entity)
{
    IrFunction *f = fn->ir;
    const Entity *body = entity->detail;
    const FrameLayout *layout = body->detail;
    IrValue field = in_frame(fn, ir_param(0), layout->state);
    IrValue state = ir_load(f, IR_I32, field, 0);
    ir_store(f, field, ir_binary(f, IR_OR, state, ir_const(f, IR_I32, 1)), 0);
    ir_forward(f, ir_address(f, body->symbol), 0, ir_param(0));
}

// --- The start

static IrSymbol *part_symbol(Function *fn, const char *suffix, Entity entity)
{
    Lowering *unit = fn->unit;
    const char *name = arena_format(unit->arena, "%s.%s", fn->ir->symbol->name, suffix);
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_FUNCTION);
    if (!symbol->owner) {
        entity.decl = fn->decl;
        symbol->linkage = IR_LINK_INTERNAL;
        symbol->target = fn->ir->symbol->target;
        symbol_provide_helper(unit, symbol, fn->ast->basic[TYPE_VOID], true, entity);
    }
    return symbol;
}

static void initialize_in_frame(Function *fn, Decl *variable, IrValue frame, uint64_t offset)
{
    FullExpression outer = full_expression_begin(fn);
    Place place = bind_in_frame(fn, variable, frame, offset);
    if (variable->var.init)
        lower_into(fn, variable->var.init, place);
    object_push_destroy(fn, place, CLEANUP_UNWIND | CLEANUP_PROVISIONAL | CLEANUP_LASTING);
    full_expression_end(fn, outer);
}

static IrValue allocate_frame(Function *fn, uint64_t size)
{
    const Coroutine *coroutine = fn->decl->fn.coroutine;
    place_store(fn, local_allocate(fn, coroutine->frame_size), const_size(fn, size));
    IrValue frame = lower_full_scalar(fn, coroutine->allocate);
    if (coroutine->on_failure) {
        IrBlock allocated = begin_if(fn, ir_compare(fn->ir, IR_EQ, frame, const_null(fn)));
        function_return(fn, &(Stmt){.kind = STMT_RETURN, .expr = coroutine->on_failure});
        ir_set_block(fn->ir, allocated);
    }
    place_store(fn, local_allocate(fn, coroutine->frame), frame);
    push_deallocate(fn, CLEANUP_UNWIND | CLEANUP_PROVISIONAL);
    return frame;
}

IrValue coroutine_start(Function *fn)
{
    IrFunction *f = fn->ir;
    const FunctionDecl *function = &fn->decl->fn;
    const Coroutine *coroutine = function->coroutine;
    IrSymbol *body = part_symbol(fn, "resume",
                                 (Entity){.build = build_body,
                                          .detail = lay_out_frame(fn->ast, fn->decl),
                                          .is_described = true});
    const Entity *body_entity = body->owner;
    IrSymbol *destroyer =
        part_symbol(fn, "destroy", (Entity){.build = build_destroyer, .detail = body_entity});
    function_build_early(fn->unit, body->owner);
    const FrameLayout *layout = body_entity->detail;

    Scope *mark = fn->scope;
    IrValue frame = allocate_frame(fn, layout->size);
    ir_store(f, in_frame(fn, frame, FRAME_RESUME), ir_address(f, body), 0);
    ir_store(f, in_frame(fn, frame, destroy_offset(fn->ast)), ir_address(f, destroyer), 0);
    ir_store(f, in_frame(fn, frame, layout->state), ir_const(f, IR_I32, 0), 0);
    if (function->is_method)
        ir_store(f, in_frame(fn, frame, layout->this_pointer), load_pointer(fn, fn->this_slot, 0),
                 0);
    for (uint32_t i = 0; i < function->param_count; i++) {
        initialize_in_frame(fn, coroutine->copies[i], frame, layout->copies[i]);
        local_bind(fn, function->params[i], in_frame(fn, frame, layout->copies[i]));
    }
    initialize_in_frame(fn, coroutine->promise, frame, layout->promise);

    IrValue scalar = 0;
    if (coroutine->returned)
        local_declare(fn, coroutine->returned);
    else
        scalar = function_compute_result(fn, coroutine->result);
    scope_commit(fn, mark);
    mark = fn->scope;
    if (!coroutine->returned && fn->result.type)
        object_push_destroy(fn, fn->result, CLEANUP_UNWIND | CLEANUP_PROVISIONAL);
    Type *pointer = coroutine->frame->type->unqualified;
    Invocation call = {
        .type = type_function(fn->ast, fn->ast->basic[TYPE_VOID], &pointer, 1, (Signature){0}),
        .callee = ir_address(f, body),
        .args = &(Argument){pointer, frame},
        .count = 1};
    call_emit(fn, &call, NULL);
    scope_commit(fn, mark);
    return coroutine->returned ? function_compute_result(fn, coroutine->result) : scalar;
}

// --- The coroutine that does nothing

static void build_nothing(Function *fn, const Entity *entity)
{
    (void)entity;
    ir_return(fn->ir, NULL);
}

static void define_noop_frame(Lowering *unit, const Entity *entity)
{
    IrSymbol *nothing = symbol_new_helper(unit, "__noop_coroutine");
    symbol_provide_helper(unit, nothing, unit->ast->basic[TYPE_VOID], true,
                          (Entity){.build = build_nothing});
    Image image = image_begin(unit, header_size(unit->ast));
    image_write_address(&image, FRAME_RESUME, nothing, 0);
    image_write_address(&image, destroy_offset(unit->ast), nothing, 0);
    image_define(&image, entity->symbol, header_size(unit->ast));
}

IrSymbol *coroutine_noop_frame(Lowering *unit)
{
    IrSymbol *symbol = ir_symbol(unit->module, "__noop_coroutine_frame", IR_SYMBOL_DATA);
    if (!symbol->owner) {
        symbol->linkage = IR_LINK_INTERNAL;
        symbol->is_constant = true;
        symbol_provide(unit, symbol, (Entity){.define = define_noop_frame});
    }
    return symbol;
}
