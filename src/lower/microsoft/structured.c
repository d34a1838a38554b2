// Structured exception handling. A filter or a `__finally` block is a function of its own, which is
// given the frame of the function around it, and reaches the variables there and further out.
#include "lower/call.h"
#include "lower/expr.h"
#include "lower/function.h"
#include "lower/microsoft/parts.h"
#include "lower/place.h"
#include "lower/stmt.h"
#include "lower/symbol.h"

#include <string.h>

// A stack slot of some function.
typedef struct {
    Function *owner;
    IrValue slot;
} OwnedSlot;

typedef struct StructuredState {
    IrValue outer_frame; // a slot with the frame of `fn->outer`
    OwnedSlot result;    // holds the address of the source function's result
    bool has_try;        // this very function has a `__try` statement
    // For EXPR_SEH_STATE, by SehState.
    OwnedSlot code;
    OwnedSlot information;
    OwnedSlot is_abnormal;
} StructuredState;

// The `detail` of an outlined function.
typedef struct {
    Function *outer;
    Stmt *stmt;
    OwnedSlot code; // of a filter
    StmtVec exits;  // of a body or a `__finally` block: the jumps that leave it
    // Of a `__finally` block.
    IrSymbol *symbol;
    IrValue exit_number; // a slot, for the jump that it has taken
    IrBlock exit_block;  // where that jump is finished
} Outlined;

static StructuredState *state_of(Function *fn)
{
    if (!fn->structured)
        fn->structured = arena_new(&fn->ir->arena, StructuredState);
    return fn->structured;
}

static IrValue frame_of(Function *fn, Function *owner)
{
    Function *inner = fn;
    while (inner->outer != owner)
        inner = inner->outer;
    return load_pointer(fn, microsoft_outer_slot(fn, inner, state_of(inner)->outer_frame), 0);
}

IrValue microsoft_outer_slot(Function *fn, Function *owner, IrValue slot)
{
    if (owner == fn)
        return slot;
    if (owner->ir->insts.items[slot].op != IR_SLOT) {
        diag_error(fn->ast->diag, fn->ir->loc,
                   "cannot compile this use of a variable in '__try' yet");
        return const_null(fn);
    }
    IrValue frame = frame_of(fn, owner);
    IrValue number = ir_const(fn->ir, IR_I32, ir_escape(owner->ir, slot));
    IrValue function = ir_address(fn->ir, owner->ir->symbol);
    return call_library(fn, "llvm.localrecover", IR_PTR, LIBRARY_INTRINSIC,
                        ARGUMENTS(function, frame, number));
}

static IrValue address_of(Function *fn, OwnedSlot owned)
{
    return microsoft_outer_slot(fn, owned.owner, owned.slot);
}

IrValue microsoft_structured_state(Function *fn, Expr *expr)
{
    const StructuredState *state = state_of(fn);
    OwnedSlot source = expr->op == SEH_CODE   ? state->code
                       : expr->op == SEH_INFO ? state->information
                                              : state->is_abnormal;
    return ir_load(fn->ir, scalar_type(fn, expr->type), address_of(fn, source), 0);
}

static void begin_outlined(Function *fn, Function *outer, IrValue frame)
{
    fn->outer = outer;
    fn->decl = outer->decl;
    fn->block_end = outer->block_end;
    StructuredState *state = state_of(fn);
    *state = *state_of(outer);
    state->has_try = false;
    state->outer_frame = spill(fn, frame);
    if (outer->this_slot)
        fn->this_slot =
            spill(fn, load_pointer(fn, microsoft_outer_slot(fn, outer, outer->this_slot), 0));
}

static void begin_filter(Function *fn, Function *outer)
{
    IrValue frame = call_library(fn, "llvm.eh.recoverfp", IR_PTR, LIBRARY_INTRINSIC,
                                 ARGUMENTS(ir_address(fn->ir, outer->ir->symbol), ir_param(1)));
    begin_outlined(fn, outer, frame);
}

// int (EXCEPTION_POINTERS *, void *frame). The code is the first field of the first record.
static void build_filter(Function *fn, const Entity *entity)
{
    IrFunction *f = fn->ir;
    const Outlined *outlined = entity->detail;
    set_location(fn, outlined->stmt->expr->loc);
    begin_filter(fn, outlined->outer);
    fn->structured->code = outlined->code;
    fn->structured->information = (OwnedSlot){fn, spill(fn, ir_param(0))};
    IrValue code = ir_load(f, IR_I32, load_pointer(fn, ir_param(0), 0), 0);
    ir_store(f, address_of(fn, outlined->code), code, 0);
    IrValue answer = lower_full_scalar(fn, outlined->stmt->expr);
    ir_return(f, &answer);
}

static Type *outlined_type(Ast *ast)
{
    Type *pointer = type_pointer(ast, ast->basic[TYPE_VOID]);
    return type_function(ast, ast->basic[TYPE_INT], (Type *[]){pointer, pointer}, 2,
                         (Signature){0});
}

static IrSymbol *outline(Function *fn, const char *stem, void (*build)(Function *, const Entity *),
                         const Outlined *outlined)
{
    Lowering *unit = fn->unit;
    IrSymbol *symbol = symbol_new_helper(unit, stem);
    symbol->comdat = fn->ir->symbol->comdat;
    symbol->target = fn->ir->symbol->target;
    symbol->is_noinline = true;
    symbol_provide(unit, symbol,
                   (Entity){.build = build,
                            .decl = fn->decl,
                            .detail = outlined,
                            .layout = call_layout(unit, outlined_type(fn->ast), false)});
    function_build_early(unit, symbol->owner);
    return symbol;
}

static IrValue call_outlined(Function *fn, IrSymbol *symbol, IrValue first)
{
    Type *type = outlined_type(fn->ast);
    IrValue frame = call_library(fn, "llvm.localaddress", IR_PTR, LIBRARY_INTRINSIC, NO_ARGUMENTS);
    Argument args[] = {{type->params[0], first}, {type->params[1], frame}};
    IrValue callee = ir_address(fn->ir, symbol);
    return call_emit(fn, &(Invocation){.type = type, .callee = callee, .args = args, .count = 2},
                     NULL);
}

// --- Outlined statements
//
// The result of one is the number, from 1, of the jump that its caller is to finish; or 0.

static void add_exit(Function *fn, Outlined *body, Stmt jump)
{
    Arena *arena = fn->unit->arena;
    vec_push(arena, &body->exits, (Stmt *)arena_copy(arena, &jump, sizeof jump));
    IrValue number = ir_const(fn->ir, IR_I32, body->exits.count);
    ir_return(fn->ir, &number);
}

static bool is_jumped_to(const IrFunction *f, IrBlock block)
{
    vec_each (inst, f->insts) {
        if (inst->op == IR_JUMP && inst->a == block)
            return true;
    }
    return false;
}

static void add_exit_at(Function *fn, Outlined *body, IrBlock block, StmtKind kind)
{
    if (block && is_jumped_to(fn->ir, block)) {
        ir_set_block(fn->ir, block);
        add_exit(fn, body, (Stmt){.kind = kind});
    }
}

static void lower_outlined(Function *fn, Outlined *outlined, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    Function *outer = outlined->outer;
    if (outer->result.type)
        fn->result =
            place_at(outer->result.type, load_pointer(fn, address_of(fn, state_of(fn)->result), 0));
    fn->break_target.block = outer->break_target.block ? ir_new_block(f) : 0;
    fn->continue_target.block = outer->continue_target.block ? ir_new_block(f) : 0;
    fn->return_block = ir_new_block(f);
    lower_statement(fn, stmt);
    IrValue none = ir_const(f, IR_I32, 0);
    ir_return(f, &none);
    add_exit_at(fn, outlined, fn->break_target.block, STMT_BREAK);
    add_exit_at(fn, outlined, fn->continue_target.block, STMT_CONTINUE);
    add_exit_at(fn, outlined, fn->return_block, STMT_RETURN);
    vec_each (label, fn->goto_labels) {
        if (label_place_if_missing(fn, *label))
            add_exit(fn, outlined, (Stmt){.kind = STMT_GOTO, .decl = *label});
    }
}

static void finish_exits(Function *fn, const Outlined *outlined, IrValue number)
{
    IrFunction *f = fn->ir;
    for (uint32_t i = 0; i < outlined->exits.count; i++) {
        IrBlock next = begin_if(fn, ir_compare(f, IR_EQ, number, ir_const(f, IR_I32, i + 1)));
        lower_statement(fn, outlined->exits.items[i]);
        ir_set_block(f, next);
    }
}

// --- The body of a `__try`
//
// LLVM lets only an exception in a call be caught, so the body too becomes a function.

// int (void *unused, void *frame)
static void build_guarded(Function *fn, const Entity *entity)
{
    Outlined *body = (Outlined *)entity->detail;
    begin_outlined(fn, body->outer, ir_param(1));
    lower_outlined(fn, body, body->stmt->body);
}

static bool depends_on_its_frame(const IrFunction *f)
{
    vec_each (inst, f->insts) {
        if (inst->op == IR_ALLOCA || inst->op == IR_VA_START || inst->op == IR_FRAME_ADDRESS ||
            inst->op == IR_RETURN_ADDRESS || inst->op == IR_INDIRECT_JUMP ||
            (inst->op == IR_SYMBOL && (f->symbols.items[inst->a]->returns_twice ||
                                       strstr(f->symbols.items[inst->a]->name, "returnaddress"))))
            return true;
    }
    return false;
}

// A body that must stay in its function is left to microsoft_catch_faults.
static void lower_guarded_body(Function *fn, Scope *scope, Stmt *stmt)
{
    Outlined body = {.outer = fn, .stmt = stmt};
    IrSymbol *symbol = outline(fn, "__try", build_guarded, &body);
    scope->catches_faults = true;
    if (depends_on_its_frame(((const Entity *)symbol->owner)->built)) {
        fn->notes_scope_changes = true;
        scope_set(fn, scope);
        lower_statement(fn, stmt->body);
    } else {
        finish_exits(fn, &body, call_outlined(fn, symbol, const_null(fn)));
    }
    scope_leave(fn, scope->outer);
}

// --- `__except`

static Scope *enter_except(Function *fn)
{
    IrBlock *pad_block = arena_new(&fn->ir->arena, IrBlock);
    *pad_block = ir_new_cold_block(fn->ir);
    Scope *scope = scope_enter_new(fn, SCOPE_EXCEPT);
    scope->handler_blocks = pad_block;
    return scope;
}

// After the scope has been left. Goes on where an exception lands if the filter accepts it.
static void begin_except_block(Function *fn, Scope *scope, IrSymbol *filter)
{
    IrFunction *f = fn->ir;
    IrBlock handler = ir_new_block(f);
    IrValue dispatch = microsoft_catch_switch(fn, scope);
    ir_set_block(f, scope->handler_blocks[0]);
    IrClause clause = {.is_structured = true, .type = filter};
    ir_catch_return(f, ir_catch_pad(f, dispatch, clause, 0), handler);
    ir_set_block(f, handler);
}

static void lower_try_except(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    OwnedSlot code = {fn, ir_slot(f, sizeof(uint32_t), sizeof(uint32_t))};
    IrSymbol *filter =
        outline(fn, "__filter", build_filter, &(Outlined){.outer = fn, .stmt = stmt, .code = code});
    IrBlock done = ir_new_block(f);
    Scope *scope = enter_except(fn);
    lower_guarded_body(fn, scope, stmt);
    ir_jump(f, done);

    begin_except_block(fn, scope, filter);
    OwnedSlot outer_code = state_of(fn)->code;
    fn->structured->code = code;
    lower_statement(fn, stmt->otherwise);
    fn->structured->code = outer_code;
    ir_fall_into(f, done);
}

// --- `__finally`
//
// A jump out of the block abandons whatever had led into it. If that was an unwinding, only another
// one can take its place: so the jump raises an exception, and a hidden `__except` takes it.

// int (unsigned char is_abnormal, void *frame)
static void build_finally(Function *fn, const Entity *entity)
{
    Outlined *block = (Outlined *)entity->detail;
    begin_outlined(fn, block->outer, ir_param(1));
    IrValue flag = ir_resize(fn->ir, IR_I8, ir_param(0), false);
    fn->structured->is_abnormal =
        (OwnedSlot){fn, spill(fn, ir_resize(fn->ir, IR_I32, flag, false))};
    lower_outlined(fn, block, block->stmt->otherwise);
}

static void build_exit_filter(Function *fn, const Entity *entity)
{
    const Outlined *block = entity->detail;
    begin_filter(fn, block->outer);
    IrValue slot = microsoft_outer_slot(fn, block->outer, block->exit_number);
    IrValue answer = ir_load(fn->ir, IR_I32, slot, 0);
    ir_return(fn->ir, &answer);
}

static void emit_finally(Function *fn, const Cleanup *cleanup)
{
    const uint32_t exit_code = 0xE043484D; // an error that a program defines, and "CHM"
    IrFunction *f = fn->ir;
    const Outlined *block = cleanup->detail;
    IrValue number = call_outlined(fn, block->symbol, ir_const(f, IR_PTR, fn->leaves_abruptly));
    if (!block->exits.count)
        return;
    IrBlock stays = begin_if(fn, number);
    ir_store(f, block->exit_number, number, 0);
    if (fn->scope->funclet) {
        IrValue none = ir_const(f, IR_I32, 0);
        call_library(fn, "RaiseException", IR_VOID, LIBRARY_THROWS,
                     ARGUMENTS(ir_const(f, IR_I32, exit_code), none, none, const_null(fn)));
    }
    ir_jump(f, fn->scope->funclet ? stays : block->exit_block);
    ir_set_block(f, stays);
}

static void lower_try_finally(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    Outlined *block = arena_new(&f->arena, Outlined);
    *block = (Outlined){.outer = fn, .stmt = stmt};
    block->symbol = outline(fn, "__finally", build_finally, block);
    Scope *hidden = NULL;
    if (block->exits.count) {
        block->exit_number = spill(fn, ir_const(f, IR_I32, 0));
        block->exit_block = ir_new_block(f);
        hidden = enter_except(fn);
    }
    Scope *scope = scope_enter_new(fn, SCOPE_CLEANUP);
    scope->cleanup =
        (Cleanup){.emit = emit_finally, .flags = CLEANUP_ALWAYS | CLEANUP_LASTING, .detail = block};
    scope->loc = stmt->otherwise->loc;
    lower_guarded_body(fn, scope, stmt);
    if (!hidden)
        return;
    scope_leave(fn, hidden->outer);
    IrBlock done = ir_new_block(f);
    ir_jump(f, done);
    begin_except_block(fn, hidden, outline(fn, "__filter", build_exit_filter, block));
    ir_fall_into(f, block->exit_block);
    finish_exits(fn, block, ir_load(f, IR_I32, block->exit_number, 0));
    ir_fall_into(f, done);
}

void microsoft_structured_try(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    f->personality = ir_symbol(fn->unit->module, "__C_specific_handler", IR_SYMBOL_FUNCTION);
    f->symbol->is_always_inline = false;
    f->symbol->is_noinline = true;
    fn->may_bypass_declarations = true;
    state_of(fn)->has_try = true;
    if (!fn->outer && fn->result.type)
        fn->structured->result = (OwnedSlot){fn, spill(fn, fn->result.address)};
    if (stmt->kind == STMT_TRY_FINALLY)
        lower_try_finally(fn, stmt);
    else
        lower_try_except(fn, stmt);
}

bool microsoft_has_structured_try(const Function *fn)
{
    return fn->structured && fn->structured->has_try;
}
