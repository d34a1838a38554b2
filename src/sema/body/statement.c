#include "sema/body/statement.h"

#include "ast/builtin.h"
#include "sema/body/asm.h"
#include "sema/body/coroutine.h"
#include "sema/body/handler.h"
#include "sema/body/jump.h"
#include "sema/body/range_for.h"
#include "sema/body/return.h"
#include "sema/body/seh.h"
#include "sema/eval/eval.h"
#include "sema/expr/operands.h"

// The `detail` of a SYN_CHECKED, if it has any.
typedef struct {
    Region *statement_exprs; // those inside it, which wait for their place
    Handler handler;         // of a SYN_CAUGHT
} Detail;

// The variables that the statement declares in the enclosing block open their regions.
static Stmt *check_statement(Sema *sema, Syn *syn);

static Stmt *stmt_from(Sema *sema, StmtKind kind, const Syn *syn)
{
    Stmt *stmt = stmt_new(sema->ast, kind, syn_loc(sema, syn));
    stmt->at = syn->at;
    return stmt;
}

// ---- Blocks

// A block that is being filled, in a scope of its own.
typedef struct {
    Stmt *stmt;
    Region *outer;
} Block;

static Block block_open(Sema *sema, Syn *syn)
{
    scope_push(sema, SCOPE_BLOCK);
    return (Block){stmt_from(sema, STMT_BLOCK, syn), current_function(sema)->region};
}

static void block_add(Sema *sema, Stmt *block, Stmt *stmt)
{
    if (stmt && stmt->kind != STMT_EMPTY)
        vec_push(sema->arena, &block->block, stmt);
}

static Stmt *block_close(Sema *sema, Block block)
{
    current_function(sema)->region = block.outer;
    scope_pop(sema);
    return block.stmt;
}

// Closes the scope of a selection or loop, which needs no block if it declared nothing.
static Stmt *block_close_around(Sema *sema, Block block, Stmt *last)
{
    block_close(sema, block);
    if (!block.stmt->block.count)
        return last;
    block_add(sema, block.stmt, last);
    block.stmt->end = last->end ? last->end : last->loc;
    return block.stmt;
}

static void block_add_statements(Sema *sema, Stmt *block, Syn *syn, uint32_t count)
{
    block->end = sema->stream->tokens[syn->stmt.end].loc;
    block->block.items = arena_array(sema->arena, Stmt *, count);
    block->block.capacity = count;
    for (uint32_t i = 0; i < count; i++)
        block_add(sema, block, check_statement(sema, syn->stmt.list.items[i]));
}

static Stmt *check_block(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    block_add_statements(sema, block.stmt, syn, syn->stmt.list.count);
    label_close_block(sema, syn->at, syn->stmt.end);
    return block_close(sema, block);
}

// It shares the scope of the parameters.
Stmt *check_function_block(Sema *sema, Syn *syn)
{
    Stmt *block = stmt_from(sema, STMT_BLOCK, syn);
    block_add_statements(sema, block, syn, syn->stmt.list.count);
    return block;
}

static Decl *find_declaration(const Stmt *stmt, const Ident *name, bool is_outermost)
{
    if (stmt->kind == STMT_DECL)
        return stmt->decl->name == name ? stmt->decl : NULL;
    if (stmt->kind != STMT_SEQUENCE && !(is_outermost && stmt->kind == STMT_BLOCK))
        return NULL;
    Decl *found = NULL;
    for (uint32_t i = 0; i < stmt->block.count && !found; i++)
        found = find_declaration(stmt->block.items[i], name, false);
    return found;
}

// [basic.scope.block]: the body of a statement cannot declare again what its head declares.
static void check_redeclarations(Sema *sema, const Stmt *head, const Stmt *body)
{
    if (!head || !body || !sema->lang->cxx)
        return;
    if (head->kind == STMT_BLOCK || head->kind == STMT_SEQUENCE) {
        vec_each (part, head->block)
            check_redeclarations(sema, *part, body);
    }
    Ident *name = head->kind == STMT_DECL && !head->decl->is_implicit ? head->decl->name : NULL;
    Decl *again = name && body->kind == STMT_BLOCK ? find_declaration(body, name, true) : NULL;
    if (again && again->kind == DECL_VARIABLE) {
        sema_error(sema, again->loc, "redefinition of '%s'", name->text);
        sema_note(sema, head->decl->loc, "previous definition is here");
    }
}

static bool declares_in_enclosing_scope(const Stmt *stmt)
{
    while (stmt->kind == STMT_CASE || stmt->kind == STMT_LABEL)
        stmt = stmt->body;
    return stmt->kind == STMT_DECL || stmt->kind == STMT_SEQUENCE;
}

Stmt *check_substatement(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_BLOCK)
        return check_block(sema, syn);
    Region *outer = current_function(sema)->region;
    scope_push(sema, SCOPE_BLOCK);
    Stmt *stmt = check_statement(sema, syn);
    scope_pop(sema);
    current_function(sema)->region = outer;
    if (!declares_in_enclosing_scope(stmt))
        return stmt;
    Stmt *block = stmt_new(sema->ast, STMT_BLOCK, stmt->loc);
    block->end = stmt->loc;
    block_add(sema, block, stmt);
    return block;
}

// ---- Simple statements, which ordinary code checks as it is parsed

// `stmt` after the declarations that checking it has made; either may be missing.
static Stmt *after_pending(Sema *sema, Stmt *stmt)
{
    Stmt *pending = scope_take_pending(sema);
    if (!pending || !stmt)
        return pending ? pending : stmt;
    Stmt *sequence = stmt_new(sema->ast, STMT_SEQUENCE, stmt->loc);
    block_add(sema, sequence, pending);
    block_add(sema, sequence, stmt);
    return sequence;
}

static Stmt *expr_statement(Sema *sema, Expr *expr, SourceLoc loc)
{
    Stmt *stmt = stmt_new(sema->ast, STMT_EXPR, loc);
    stmt->expr = convert_discard(sema, expr);
    return stmt;
}

// Null if there is nothing to run. A SYN_DECLARATION has been declared.
static Stmt *check_simple(Sema *sema, Syn *syn)
{
    Stmt *stmt = NULL;
    if (syn->kind == SYN_EXPR_STATEMENT)
        stmt = expr_statement(sema, check_value(sema, syn->stmt.value), syn_loc(sema, syn));
    else if (syn->kind == SYN_RETURN && syn_token(sema, syn)->kind == KEYWORD_CO_RETURN)
        stmt = check_co_return(sema, syn);
    else if (syn->kind == SYN_RETURN)
        stmt = return_check(sema, syn);
    else if (syn->kind == SYN_LOCAL_LABEL)
        label_declare_local(sema, syn->at);
    return after_pending(sema, stmt);
}

static Detail *detail_of(Sema *sema, Syn *checked)
{
    if (!checked->checked.detail)
        checked->checked.detail = arena_new(sema->arena, Detail);
    return checked->checked.detail;
}

Syn *sema_check_now(Sema *sema, Syn *syn)
{
    FunctionContext *fn = current_function(sema);
    if (sema_in_pattern(sema)) {
        if (syn->kind == SYN_RANGE || syn->kind == SYN_CAUGHT)
            sema_declare(sema, syn->stmt.init, ACCESS_PUBLIC);
        return syn;
    }
    if (!fn)
        return syn; // in a statement expression that check_statement_expr will refuse

    Syn *checked = syn_new(sema->arena, SYN_CHECKED, syn->at);
    switch (syn->kind) {
    case SYN_RANGE: checked->checked.stmt = check_range(sema, syn); break;
    case SYN_CAUGHT: detail_of(sema, checked)->handler = check_caught(sema, syn); break;
    case SYN_EXPR_STATEMENT:
    case SYN_RETURN:
    case SYN_DECLARATION:
    case SYN_LOCAL_LABEL: checked->checked.stmt = check_simple(sema, syn); break;
    default:
        checked->checked.expr = check_value(sema, syn);
        checked->checked.stmt = scope_take_pending(sema);
        break;
    }
    if (fn->unplaced) {
        detail_of(sema, checked)->statement_exprs = fn->unplaced;
        fn->unplaced = NULL;
    }
    return checked;
}

static void place_statement_exprs(Sema *sema, const Syn *checked)
{
    const Detail *detail = checked->checked.detail;
    for (Region *inner = detail ? detail->statement_exprs : NULL; inner;
         inner = inner->next_unplaced)
        inner->parent = current_function(sema)->region;
}

// The walk's arrival at a simple statement, which it checks unless that has been done.
static Stmt *reach_simple(Sema *sema, Syn *syn)
{
    Stmt *stmt;
    if (syn->kind == SYN_CHECKED) {
        place_statement_exprs(sema, syn);
        stmt = syn->checked.stmt;
    } else {
        if (syn->kind == SYN_DECLARATION)
            declare_instantiated(sema, syn);
        stmt = check_simple(sema, syn);
    }
    if (!stmt)
        return stmt_from(sema, STMT_EMPTY, syn);
    region_enter_declarations(sema, stmt);
    Stmt *last = stmt->kind == STMT_SEQUENCE ? stmt->block.items[stmt->block.count - 1] : stmt;
    if (last->kind == STMT_RETURN)
        return_place(sema, last);
    return stmt;
}

// ---- Conditions

// An expression that is part of a statement, and the declarations that must run before it.
typedef struct {
    Stmt *prelude;
    Expr *expr;
} Operand;

static Operand reach_expr(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_CHECKED) {
        place_statement_exprs(sema, syn);
        return (Operand){syn->checked.stmt, syn->checked.expr};
    }
    Expr *expr = check_value(sema, syn);
    return (Operand){scope_take_pending(sema), expr};
}

static Decl *declared_variable(Stmt *stmt)
{
    if (stmt->kind == STMT_DECL)
        return stmt->decl->kind == DECL_VARIABLE && !stmt->decl->is_implicit ? stmt->decl : NULL;
    Decl *variable = NULL;
    for (uint32_t i = stmt->kind == STMT_SEQUENCE ? stmt->block.count : 0; i-- && !variable;)
        variable = declared_variable(stmt->block.items[i]);
    return variable;
}

static Operand reach_condition(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_CHECKED ? syn->checked.expr != NULL : syn->kind != SYN_DECLARATION)
        return reach_expr(sema, syn);
    Operand condition = {reach_simple(sema, syn), sema->error};
    Decl *variable = declared_variable(condition.prelude);
    if (!variable) {
        if (!sema->ast->diag->error_count)
            sema_error(sema, syn_loc(sema, syn), "a condition must declare a variable");
    } else if (variable->type->kind == TYPE_ARRAY) {
        sema_error(sema, variable->loc, "an array type is not allowed here");
    } else if (!variable->is_invalid && !type_is_error(variable->type)) {
        variable->is_used = variable->is_referenced = true;
        condition.expr = expr_of_decl(sema->ast, variable, variable->loc);
    }
    return condition;
}

// Starts an `if` or `switch`: adds its declarations to `block`, and gives the condition's value.
static Expr *check_selection_head(Sema *sema, Stmt *block, Syn *syn)
{
    if (syn->stmt.init)
        block_add(sema, block, check_statement(sema, syn->stmt.init));
    Operand condition = reach_condition(sema, syn->stmt.value);
    block_add(sema, block, condition.prelude);
    return condition.expr;
}

// ---- Selection

// In an instantiation the discarded branch is left alone; elsewhere it is checked all the same.
static void check_discarded(Sema *sema, Syn *branch)
{
    if (!branch || current_function(sema)->is_instantiation)
        return;
    bool was_discarded = sema->context.is_discarded;
    sema->context.is_discarded = true;
    check_substatement(sema, branch);
    sema->context.is_discarded = was_discarded;
}

static Stmt *check_constexpr_branches(Sema *sema, Syn *syn, Expr *condition)
{
    Stmt *taken = stmt_from(sema, STMT_EMPTY, syn);
    Integer value = 0;
    bool is_known = !expr_is_error(condition) && eval_integer(sema, condition, true, &value);
    if (!is_known && current_function(sema)->placeholder && !current_function(sema)->deduced)
        current_function(sema)->deduced = sema->error->type;
    Syn *branches[] = {syn->stmt.body, syn->stmt.otherwise};
    Region *outer = current_function(sema)->region;
    for (int i = 0; i < 2; i++) {
        region_enter(sema, REGION_CONSTEXPR_IF, syn_loc(sema, syn));
        if (is_known && branches[i] && (i == 0) == (value != 0))
            taken = check_substatement(sema, branches[i]);
        else
            check_discarded(sema, branches[i]);
        current_function(sema)->region = outer;
    }
    return taken;
}

bool sema_set_immediate(Sema *sema, bool is_immediate)
{
    bool was_immediate = sema->context.is_immediate;
    sema->context.is_immediate = is_immediate;
    return was_immediate;
}

static Stmt *check_consteval_branch(Sema *sema, Syn *branch, bool is_immediate)
{
    if (!branch)
        return NULL;
    Region *region = region_enter(sema, REGION_CONSTEXPR_IF, syn_loc(sema, branch));
    bool was_immediate = sema_set_immediate(sema, is_immediate || sema->context.is_immediate);
    Stmt *stmt = check_substatement(sema, branch);
    sema_set_immediate(sema, was_immediate);
    current_function(sema)->region = region->parent;
    return stmt;
}

static Stmt *check_if_consteval(Sema *sema, Syn *syn)
{
    Stmt *stmt = stmt_from(sema, STMT_IF, syn);
    bool is_negated = syn->op == OP_NOT;
    stmt->expr = expr_new(sema->ast, EXPR_BUILTIN, basic_type(sema, TYPE_BOOL), stmt->loc);
    stmt->expr->call.builtin = BUILTIN_IS_CONSTANT_EVALUATED;
    if (is_negated)
        stmt->expr = expr_unary(sema->ast, OP_NOT, stmt->expr, stmt->expr->type, PRVALUE);
    stmt->body = check_consteval_branch(sema, syn->stmt.body, !is_negated);
    stmt->otherwise = check_consteval_branch(sema, syn->stmt.otherwise, is_negated);
    return stmt;
}

static Stmt *check_if(Sema *sema, Syn *syn)
{
    if (!syn->stmt.value)
        return check_if_consteval(sema, syn);
    Block block = block_open(sema, syn);
    Expr *condition = convert_to_bool(sema, check_selection_head(sema, block.stmt, syn));
    if (syn->flags & SYN_IS_CONSTEXPR)
        return block_close_around(sema, block, check_constexpr_branches(sema, syn, condition));
    Stmt *stmt = stmt_from(sema, STMT_IF, syn);
    stmt->expr = condition;
    stmt->body = check_substatement(sema, syn->stmt.body);
    if (syn->stmt.otherwise)
        stmt->otherwise = check_substatement(sema, syn->stmt.otherwise);
    if (syn->stmt.body->kind == SYN_BLOCK)
        check_redeclarations(sema, block.stmt, stmt->body);
    if (stmt->otherwise && syn->stmt.otherwise->kind == SYN_BLOCK)
        check_redeclarations(sema, block.stmt, stmt->otherwise);
    stmt->end = (stmt->otherwise ? stmt->otherwise : stmt->body)->end;
    return block_close_around(sema, block, stmt);
}

static Stmt *check_switch(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    Stmt *stmt = stmt_from(sema, STMT_SWITCH, syn);
    // The cases see the condition before its promotion, so that they can be of its enumeration.
    Expr *value = check_selection_head(sema, block.stmt, syn);
    stmt->expr = value = expr_is_error(value) ? value : convert_to_integer(sema, value);
    if (!expr_is_error(value) && !type_is_scoped_enum(value->type))
        stmt->expr = convert_promote(sema, value);
    region_enter(sema, REGION_SWITCH, stmt->loc)->stmt = stmt;
    stmt->body = check_substatement(sema, syn->stmt.body);
    stmt->end = stmt->body->end;
    if (syn->stmt.body->kind == SYN_BLOCK)
        check_redeclarations(sema, block.stmt, stmt->body);
    if (type_is_scoped_enum(value->type)) {
        Type *underlying = value->type->decl->enumeration.underlying;
        stmt->expr = convert_arithmetic(sema, value, promoted_type(sema, underlying));
    }
    if (!expr_is_error(value))
        switch_check_cases(sema, stmt);
    return block_close_around(sema, block, stmt);
}

static bool check_case_value(Sema *sema, Syn *syn, Type *type, Integer *value)
{
    if (sema->lang->cxx) {
        Expr *expr = check_value(sema, syn);
        return !expr_is_error(expr) && convert_to_constant(sema, expr, type, value);
    }
    if (!check_integer_constant(sema, syn, value))
        return false;
    *value = type_wrap(sema->ast, type, *value);
    return true;
}

static Stmt *check_case_label(Sema *sema, Syn *syn)
{
    Stmt *stmt = stmt_from(sema, STMT_CASE, syn);
    stmt->is_default = !syn->stmt.value;
    Type *type = switch_add_case(sema, stmt);
    if (!type || stmt->is_default)
        return stmt;
    bool is_valid = check_case_value(sema, syn->stmt.value, type, &stmt->low);
    stmt->high = stmt->low;
    if (is_valid && syn->stmt.step)
        is_valid = check_case_value(sema, syn->stmt.step, type, &stmt->high);
    if (!is_valid)
        stmt->high = stmt->low - 1; // an empty range clashes with nothing
    return stmt;
}

// A long run of labels needs no recursion.
static Stmt *check_labeled(Sema *sema, Syn *syn)
{
    Stmt *first = NULL;
    Stmt **next = &first;
    SourceLoc loc = 0;
    for (; syn && (syn->kind == SYN_CASE || syn->kind == SYN_LABEL); syn = syn->stmt.body) {
        loc = syn_loc(sema, syn);
        if (syn->kind == SYN_CASE) {
            *next = check_case_label(sema, syn);
        } else {
            *next = stmt_from(sema, STMT_LABEL, syn);
            (*next)->decl = label_define(sema, syn->at);
        }
        next = &(*next)->body;
    }
    *next = syn ? check_statement(sema, syn) : stmt_new(sema->ast, STMT_EMPTY, loc);
    return first;
}

// ---- Loops

static Stmt *check_loop_body(Sema *sema, Stmt *loop, Syn *body)
{
    Region *region = region_enter(sema, REGION_LOOP, loop->loc);
    Stmt *stmt = check_substatement(sema, body);
    current_function(sema)->region = region->parent;
    loop->end = stmt->end;
    return stmt;
}

// The operand as one expression, for a place that has no room for a prelude.
static Expr *with_prelude(Sema *sema, Stmt *prelude, Expr *value)
{
    if (!prelude || expr_is_error(value))
        return value;
    Expr *expr = expr_new(sema->ast, EXPR_STATEMENTS, value->type, value->loc);
    expr->category = value->category;
    expr->operand = value;
    expr->body = stmt_new(sema->ast, STMT_BLOCK, value->loc);
    block_add(sema, expr->body, prelude);
    return expr;
}

Expr *check_statement_operand(Sema *sema, Syn *syn)
{
    Operand operand = reach_expr(sema, syn);
    return with_prelude(sema, operand.prelude, operand.expr);
}

// `while` and `for`.
static Stmt *check_loop(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    Stmt *loop = stmt_from(sema, STMT_LOOP, syn);
    if (syn->stmt.init)
        block_add(sema, block.stmt, check_statement(sema, syn->stmt.init));
    const Decl *counter = !sema->lang->cxx && block.stmt->block.count
                              ? declared_variable(block.stmt->block.items[0])
                              : NULL;
    if (counter && counter->var.storage != STORAGE_AUTOMATIC && sema->lang->year < 2023)
        sema_error(sema, counter->loc, "a 'for' loop can declare only automatic variables");
    if (syn->stmt.value) {
        Operand condition = reach_condition(sema, syn->stmt.value);
        loop->prelude = condition.prelude;
        if (loop->prelude)
            check_redeclarations(sema, block.stmt,
                                 &(Stmt){.kind = STMT_BLOCK, .block = {&loop->prelude, 1, 1}});
        loop->expr = convert_to_bool(sema, condition.expr);
    }
    if (syn->stmt.step) {
        Operand step = reach_expr(sema, syn->stmt.step);
        loop->step = with_prelude(sema, step.prelude, convert_discard(sema, step.expr));
    }
    loop->body = check_loop_body(sema, loop, syn->stmt.body);
    if (syn->stmt.body->kind == SYN_BLOCK) {
        check_redeclarations(sema, block.stmt, loop->body);
        check_redeclarations(sema, loop->prelude, loop->body);
    }
    return block_close_around(sema, block, loop);
}

static Stmt *check_do(Sema *sema, Syn *syn)
{
    Stmt *loop = stmt_from(sema, STMT_DO, syn);
    loop->body = check_loop_body(sema, loop, syn->stmt.body);
    Operand condition = reach_expr(sema, syn->stmt.value);
    loop->expr = with_prelude(sema, condition.prelude, convert_to_bool(sema, condition.expr));
    return loop;
}

static Stmt *check_range_for(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    if (syn->stmt.init)
        block_add(sema, block.stmt, check_statement(sema, syn->stmt.init));
    Syn *range = syn->stmt.value;
    if (range->kind == SYN_CHECKED)
        place_statement_exprs(sema, range);
    Stmt *parts = range->kind == SYN_CHECKED ? range->checked.stmt : check_range(sema, range);
    Stmt *loop = parts->block.items[1];
    block_add(sema, block.stmt, parts->block.items[0]);
    region_enter_declarations(sema, parts->block.items[0]);
    region_enter_declarations(sema, loop->body);

    Stmt *turn = stmt_new(sema->ast, STMT_BLOCK, loop->loc);
    block_add(sema, turn, loop->body);
    Stmt *body = check_loop_body(sema, loop, syn->stmt.body);
    if (syn->stmt.body->kind == SYN_BLOCK)
        check_redeclarations(sema, loop->body, body);
    block_add(sema, turn, body);
    turn->end = loop->end ? loop->end : loop->loc;
    loop->body = turn;
    return block_close_around(sema, block, loop);
}

// ---- Jumps

static Stmt *check_goto(Sema *sema, Syn *syn)
{
    if (syn->stmt.value) {
        Stmt *stmt = stmt_from(sema, STMT_COMPUTED_GOTO, syn);
        Type *target = type_qualified(sema->ast, basic_type(sema, TYPE_VOID), QUAL_CONST);
        Operand address = reach_expr(sema, syn->stmt.value);
        stmt->expr = with_prelude(sema, address.prelude,
                                  init_copy(sema, type_pointer(sema->ast, target), address.expr));
        return stmt;
    }
    Stmt *stmt = stmt_from(sema, STMT_GOTO, syn);
    Label *label = label_named(sema, syn->at);
    stmt->decl = label->decl;
    jump_add(sema, stmt, label);
    return stmt;
}

static Stmt *check_break(Sema *sema, Syn *syn, StmtKind kind)
{
    Stmt *stmt = stmt_new(sema->ast, kind, syn_loc(sema, syn));
    jump_add(sema, stmt, NULL);
    return stmt;
}

// ---- Exceptions

static Handler check_handler(Sema *sema, Syn *syn)
{
    Syn *caught = syn->stmt.init;
    Handler handler = {.loc = syn_loc(sema, syn)};
    scope_push(sema, SCOPE_BLOCK);
    if (caught && caught->kind == SYN_CHECKED)
        handler = detail_of(sema, caught)->handler;
    else if (caught && caught->kind == SYN_CAUGHT)
        handler = check_caught(sema, caught);
    Region *region = region_enter(sema, REGION_HANDLER, handler.loc);
    handler.body = check_substatement(sema, syn->stmt.body);
    current_function(sema)->region = region->parent;
    scope_pop(sema);
    return handler;
}

static Stmt *check_try(Sema *sema, Syn *syn, bool handlers_may_return)
{
    FunctionContext *fn = current_function(sema);
    Stmt *stmt = stmt_from(sema, STMT_TRY, syn);
    if (!sema->lang->exceptions && !(syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER))
        sema_error(sema, stmt->loc, "cannot use 'try' with exceptions disabled");
    seh_note_try(sema, stmt->loc, false);
    Region *region = region_enter(sema, REGION_TRY, stmt->loc);
    stmt->body = check_substatement(sema, syn->stmt.body);
    fn->region = region->parent;

    uint32_t first_jump = fn->jumps.count;
    vec_each (handler, syn->stmt.list) {
        vec_push(sema->arena, &stmt->handlers, check_handler(sema, *handler));
        stmt->end = stmt->handlers.items[stmt->handlers.count - 1].body->end;
    }
    check_handler_order(sema, stmt);
    for (uint32_t i = first_jump; i < fn->jumps.count && !handlers_may_return; i++) {
        if (fn->jumps.items[i].stmt->kind == STMT_RETURN)
            sema_error(sema, fn->jumps.items[i].stmt->loc,
                       "cannot return from the handler of a constructor's function try block");
    }
    return stmt;
}

Stmt *check_function_try(Sema *sema, Syn *syn)
{
    const Decl *function = body_function(sema);
    Stmt *stmt = check_try(sema, syn, function->fn.kind != FUNCTION_CONSTRUCTOR);
    for (uint32_t i = 0; i < function->fn.param_count; i++) {
        const Stmt param = {.kind = STMT_DECL, .decl = function->fn.params[i]};
        check_redeclarations(sema, &param, stmt->body);
        vec_each (handler, stmt->handlers)
            check_redeclarations(sema, &param, handler->body);
    }
    return stmt;
}

static Stmt *check_statement(Sema *sema, Syn *syn)
{
    switch (syn->kind) {
    case SYN_CHECKED:
    case SYN_EXPR_STATEMENT:
    case SYN_RETURN:
    case SYN_DECLARATION:
    case SYN_LOCAL_LABEL: return reach_simple(sema, syn);
    case SYN_BLOCK: return check_block(sema, syn);
    case SYN_IF: return check_if(sema, syn);
    case SYN_SWITCH: return check_switch(sema, syn);
    case SYN_WHILE:
    case SYN_FOR: return check_loop(sema, syn);
    case SYN_DO: return check_do(sema, syn);
    case SYN_RANGE_FOR: return check_range_for(sema, syn);
    case SYN_CASE:
    case SYN_LABEL: return check_labeled(sema, syn);
    case SYN_GOTO: return check_goto(sema, syn);
    case SYN_BREAK: return check_break(sema, syn, STMT_BREAK);
    case SYN_CONTINUE: return check_break(sema, syn, STMT_CONTINUE);
    case SYN_TRY: return check_try(sema, syn, true);
    case SYN_SEH_TRY: return check_seh_try(sema, syn);
    case SYN_SEH_LEAVE: return check_seh_leave(sema, syn);
    case SYN_ASM: return after_pending(sema, check_asm(sema, syn));
    default: return stmt_from(sema, STMT_EMPTY, syn); // or a syntax error
    }
}

// ---- Statement expressions

// The statement that gives the value, which may have labels; null if the value is `void`.
static Syn *value_statement(const Syn *block)
{
    const SynList *list = &block->stmt.list;
    Syn *last = list->count ? list->items[list->count - 1] : NULL;
    while (last && last->kind == SYN_LABEL)
        last = last->stmt.body;
    return last && last->kind == SYN_EXPR_STATEMENT ? last : NULL;
}

static Expr *check_final_value(Sema *sema, Stmt *block, Syn *last)
{
    for (; last->kind == SYN_LABEL; last = last->stmt.body) {
        Stmt *label = stmt_new(sema->ast, STMT_LABEL, syn_loc(sema, last));
        label->decl = label_define(sema, last->at);
        label->body = stmt_new(sema->ast, STMT_EMPTY, label->loc);
        block_add(sema, block, label);
    }
    Operand value = reach_expr(sema, last->stmt.value);
    block_add(sema, block, value.prelude);
    if (expr_is_error(value.expr) || type_is_void(value.expr->type))
        return value.expr;
    return init_copy(sema, type_decayed(sema->ast, value.expr->type), value.expr);
}

Expr *check_statement_expr(Sema *sema, Syn *syn)
{
    FunctionContext *fn = current_function(sema);
    SourceLoc loc = syn_loc(sema, syn);
    if (!fn)
        return error_expr(sema, loc, "statement expression not allowed at file scope");
    Syn *source = syn->operands.items[0];
    if (source->kind != SYN_BLOCK)
        return sema->error;
    Block block = block_open(sema, source);
    Region *region = region_enter(sema, REGION_STATEMENT_EXPR, loc);

    Expr *expr = expr_new(sema->ast, EXPR_STATEMENTS, basic_type(sema, TYPE_VOID), loc);
    uint32_t count = source->stmt.list.count;
    bool has_value = value_statement(source) != NULL;
    block_add_statements(sema, block.stmt, source, count - has_value);
    if (has_value) {
        expr->operand = check_final_value(sema, block.stmt, source->stmt.list.items[count - 1]);
        expr->type = expr->operand->type;
    }
    label_close_block(sema, source->at, source->stmt.end);
    expr->body = block_close(sema, block);
    if (!fn->region) {
        region->next_unplaced = fn->unplaced;
        fn->unplaced = region;
    }
    return type_is_error(expr->type) ? sema->error : expr;
}
