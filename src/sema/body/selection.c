#include "sema/body/selection.h"

#include "ast/builtin.h"
#include "sema/body/block.h"
#include "sema/body/jump.h"
#include "sema/body/simple.h"
#include "sema/body/statement.h"
#include "sema/eval/eval.h"
#include "sema/expr/operands.h"

// Starts an `if` or `switch`: adds its declarations to `block`, and gives the condition's value.
static Expr *check_selection_head(Sema *sema, Stmt *block, Syn *syn)
{
    if (syn->stmt.init)
        block_add(sema, block, check_statement(sema, syn->stmt.init));
    Operand condition = reach_condition(sema, syn->stmt.value);
    if (condition.prelude)
        check_redeclarations(sema, block,
                             &(Stmt){.kind = STMT_BLOCK, .block = {&condition.prelude, 1, 1}});
    block_add(sema, block, condition.prelude);
    return condition.expr;
}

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

Stmt *check_if(Sema *sema, Syn *syn)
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

Stmt *check_switch(Sema *sema, Syn *syn)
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

Stmt *check_case_label(Sema *sema, Syn *syn)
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
