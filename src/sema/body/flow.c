#include "sema/body/flow.h"

// The ways out of the innermost loop or switch that can be reached.
typedef struct {
    bool breaks;
    bool continues;
} Exits;

static bool flow_through(const Stmt *stmt, bool is_reached, Exits *exits);

static bool never_returns(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_THROW: return true;
    case EXPR_BUILTIN: return type_is_void(expr->type); // as `__builtin_unreachable` is
    case EXPR_CAST:
    case EXPR_LET: return never_returns(expr->operand);
    case EXPR_MATERIALIZE: {
        const Decl *destructor = type_destructor(expr->type);
        return (destructor && decl_has_attribute(destructor, ATTR_NORETURN)) ||
               never_returns(expr->operand);
    }
    case EXPR_CALL:
        return (expr->call.function && decl_has_attribute(expr->call.function, ATTR_NORETURN)) ||
               (expr->call.object && never_returns(expr->call.object));
    case EXPR_BINARY:
        return expr->op == OP_COMMA && (never_returns(expr->left) || never_returns(expr->right));
    // Either arm will do: `assert(false)` has a constant condition.
    case EXPR_CONDITIONAL: return never_returns(expr->left) || never_returns(expr->right);
    case EXPR_STATEMENTS: return !flow_can_complete(expr->body);
    default: return false;
    }
}

// 0 or 1 if the condition is plainly constant; else -1.
static int known_truth(const Expr *condition)
{
    while (condition->kind == EXPR_CAST && condition->op == CAST_TO_BOOL)
        condition = condition->operand;
    if (condition->kind == EXPR_UNARY && condition->op == OP_NOT) {
        int truth = known_truth(condition->operand);
        return truth < 0 ? truth : !truth;
    }
    return condition->kind == EXPR_INTEGER ? condition->integer != 0 : -1;
}

static bool flow_through_if(const Stmt *stmt, bool is_reached, Exits *exits)
{
    int truth = known_truth(stmt->expr);
    bool skips = is_reached && truth != 1;
    bool completes = flow_through(stmt->body, is_reached && truth != 0, exits);
    return (stmt->otherwise ? flow_through(stmt->otherwise, skips, exits) : skips) || completes;
}

static bool flow_through_loop(const Stmt *stmt, bool is_reached)
{
    Exits exits = {0};
    bool repeats = flow_through(stmt->body, is_reached, &exits) || exits.continues;
    bool tests = repeats || (is_reached && stmt->kind == STMT_LOOP);
    return exits.breaks || (tests && stmt->expr && known_truth(stmt->expr) != 1);
}

static bool switches_on_enumeration(const Expr *value)
{
    while (value->kind == EXPR_CAST && value->op == CAST_ARITHMETIC)
        value = value->operand;
    return value->type->kind == TYPE_ENUM || value->type->kind == TYPE_BOOL ||
           value->kind == EXPR_INTEGER;
}

static bool flow_through_switch(const Stmt *stmt, bool is_reached, Exits *outer)
{
    bool covers_all = switches_on_enumeration(stmt->expr);
    vec_each (label, stmt->cases)
        covers_all |= (*label)->is_default;
    Exits exits = {0};
    bool completes = flow_through(stmt->body, false, &exits);
    outer->continues |= exits.continues;
    return is_reached && (completes || exits.breaks || !covers_all);
}

static bool flow_through(const Stmt *stmt, bool is_reached, Exits *exits)
{
    for (; stmt->kind == STMT_CASE || stmt->kind == STMT_LABEL; stmt = stmt->body)
        is_reached = true;
    switch (stmt->kind) {
    case STMT_BLOCK:
    case STMT_SEQUENCE:
        vec_each (part, stmt->block)
            is_reached = flow_through(*part, is_reached, exits);
        return is_reached;
    case STMT_EXPR: return is_reached && !never_returns(stmt->expr);
    case STMT_IF: return flow_through_if(stmt, is_reached, exits);
    case STMT_LOOP:
    case STMT_DO: return flow_through_loop(stmt, is_reached);
    case STMT_SWITCH: return flow_through_switch(stmt, is_reached, exits);
    case STMT_TRY: {
        bool completes = flow_through(stmt->body, is_reached, exits);
        vec_each (handler, stmt->handlers)
            completes |= flow_through(handler->body, is_reached, exits);
        return completes;
    }
    case STMT_TRY_EXCEPT: {
        bool completes = flow_through(stmt->body, is_reached, exits);
        return flow_through(stmt->otherwise, is_reached, exits) || completes;
    }
    case STMT_TRY_FINALLY: {
        bool completes = flow_through(stmt->body, is_reached, exits);
        return flow_through(stmt->otherwise, is_reached, exits) && completes;
    }
    case STMT_BREAK: exits->breaks |= is_reached; return false;
    case STMT_CONTINUE: exits->continues |= is_reached; return false;
    case STMT_GOTO:
    case STMT_COMPUTED_GOTO:
    case STMT_RETURN:
    case STMT_ASM: return false;
    default: return is_reached;
    }
}

bool flow_can_complete(const Stmt *stmt)
{
    Exits exits = {0};
    return flow_through(stmt, true, &exits);
}
