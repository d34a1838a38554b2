// Structured exception handling. A filter or a `__finally` block is a function of its own, which is
// given the frame of the function around it, and reaches the variables there and further out.
#include "lower/call.h"
#include "lower/expr.h"
#include "lower/microsoft/parts.h"
#include "lower/stmt.h"
#include "lower/symbol.h"

// A stack slot of some function.
typedef struct {
    Function *owner;
    IrValue slot;
} OwnedSlot;

typedef struct StructuredState {
    IrValue outer_frame; // a slot with the frame of `fn->outer`
    // For EXPR_SEH_STATE, by SehState.
    OwnedSlot code;
    OwnedSlot information;
    OwnedSlot is_abnormal;
} StructuredState;

// The `detail` of an outlined function.
typedef struct {
    Function *outer;
    Stmt *stmt;
    OwnedSlot code;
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
    state->outer_frame = spill(fn, frame);
    if (outer->this_slot)
        fn->this_slot =
            spill(fn, load_pointer(fn, microsoft_outer_slot(fn, outer, outer->this_slot), 0));
}

// int (EXCEPTION_POINTERS *, void *frame). The code is the first field of the first record.
static void build_filter(Function *fn, const Entity *entity)
{
    IrFunction *f = fn->ir;
    const Outlined *outlined = entity->detail;
    set_location(fn, outlined->stmt->expr->loc);
    IrValue frame =
        call_library(fn, "llvm.eh.recoverfp", IR_PTR, LIBRARY_INTRINSIC,
                     ARGUMENTS(ir_address(f, outlined->outer->ir->symbol), ir_param(1)));
    begin_outlined(fn, outlined->outer, frame);
    fn->structured->code = outlined->code;
    fn->structured->information = (OwnedSlot){fn, spill(fn, ir_param(0))};
    IrValue code = ir_load(f, IR_I32, load_pointer(fn, ir_param(0), 0), 0);
    ir_store(f, address_of(fn, outlined->code), code, 0);
    FullExpression outer = full_expression_begin(fn);
    IrValue answer = lower_scalar(fn, outlined->stmt->expr);
    full_expression_end(fn, outer);
    ir_return(f, &answer);
}

// void (unsigned char is_abnormal, void *frame)
static void build_finally(Function *fn, const Entity *entity)
{
    const Outlined *outlined = entity->detail;
    begin_outlined(fn, outlined->outer, ir_param(1));
    fn->structured->is_abnormal =
        (OwnedSlot){fn, spill(fn, ir_resize(fn->ir, IR_I32, ir_param(0), false))};
    lower_statement(fn, outlined->stmt->otherwise);
    ir_return(fn->ir, NULL);
}

static Type *outlined_type(Ast *ast, bool is_filter)
{
    Type *pointer = type_pointer(ast, ast->basic[TYPE_VOID]);
    Type *params[] = {is_filter ? pointer : ast->basic[TYPE_UCHAR], pointer};
    return type_function(ast, ast->basic[is_filter ? TYPE_INT : TYPE_VOID], params, 2,
                         (Signature){0});
}

static IrSymbol *outline(Function *fn, const Outlined *outlined)
{
    Lowering *unit = fn->unit;
    bool is_filter = outlined->stmt->kind == STMT_TRY_EXCEPT;
    IrSymbol *symbol = symbol_new_helper(unit, is_filter ? "__filter" : "__finally");
    symbol->comdat = fn->ir->symbol->comdat;
    symbol->target = fn->ir->symbol->target;
    symbol->is_noinline = true;
    symbol_provide(unit, symbol,
                   (Entity){.build = is_filter ? build_filter : build_finally,
                            .decl = fn->decl,
                            .detail = outlined,
                            .layout = call_layout(unit, outlined_type(fn->ast, is_filter), false)});
    symbol_define(unit, symbol);
    return symbol;
}

static void emit_finally(Function *fn, const Cleanup *cleanup)
{
    Type *type = outlined_type(fn->ast, false);
    Argument args[] = {{type->params[0], ir_const(fn->ir, IR_I8, fn->leaves_abruptly)},
                       {type->params[1], call_library(fn, "llvm.localaddress", IR_PTR,
                                                      LIBRARY_INTRINSIC, NO_ARGUMENTS)}};
    IrValue callee = ir_address(fn->ir, (IrSymbol *)cleanup->detail);
    call_emit(fn, &(Invocation){.type = type, .callee = callee, .args = args, .count = 2}, NULL);
}

static void lower_try_finally(Function *fn, Stmt *stmt)
{
    IrSymbol *block = outline(fn, &(Outlined){.outer = fn, .stmt = stmt});
    Scope *scope = scope_enter_new(fn, SCOPE_CLEANUP);
    scope->cleanup =
        (Cleanup){.emit = emit_finally, .flags = CLEANUP_ALWAYS | CLEANUP_LASTING, .detail = block};
    scope->loc = stmt->otherwise->loc;
    scope->catches_faults = true;
    lower_statement(fn, stmt->body);
    scope_leave(fn, scope->outer);
}

static void lower_try_except(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    OwnedSlot code = {fn, ir_slot(f, sizeof(uint32_t), sizeof(uint32_t))};
    IrClause clause = {.is_structured = true, .type = outline(fn, &(Outlined){fn, stmt, code})};
    IrBlock pad_block = ir_new_cold_block(f);
    IrBlock handler = ir_new_block(f);
    IrBlock done = ir_new_block(f);
    Scope *scope = scope_enter_new(fn, SCOPE_EXCEPT);
    scope->handler_blocks = &pad_block;
    scope->catches_faults = true;
    lower_statement(fn, stmt->body);
    scope_leave(fn, scope->outer);
    ir_jump(f, done);

    IrValue dispatch = microsoft_catch_switch(fn, scope);
    ir_set_block(f, pad_block);
    ir_catch_return(f, ir_catch_pad(f, dispatch, clause, 0), handler);
    ir_set_block(f, handler);
    OwnedSlot outer_code = state_of(fn)->code;
    fn->structured->code = code;
    lower_statement(fn, stmt->otherwise);
    fn->structured->code = outer_code;
    ir_fall_into(f, done);
}

void microsoft_structured_try(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    f->personality = ir_symbol(fn->unit->module, "__C_specific_handler", IR_SYMBOL_FUNCTION);
    f->symbol->is_always_inline = false;
    f->symbol->is_noinline = true;
    fn->may_bypass_declarations = true;
    if (stmt->kind == STMT_TRY_FINALLY)
        lower_try_finally(fn, stmt);
    else
        lower_try_except(fn, stmt);
}
