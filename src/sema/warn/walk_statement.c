// The walk over the statements of a function, which hands their expressions to walk_expression.c.
#include "sema/warn/extension.h"
#include "sema/warn/family.h"

static void walk_discarded(Pass *pass, Expr *expr)
{
    if (!expr)
        return;
    warn_if_discarded(pass, expr, false);
    if (pass->wants->unread)
        note_if_only_assigned(pass, expr);
    walk_full_expr(pass, expr);
}

static void walk_condition(Pass *pass, Expr *condition)
{
    if (!condition)
        return;
    warn_of_condition(pass, condition);
    walk_full_expr(pass, condition);
}

static void walk_variable(Pass *pass, Decl *variable)
{
    vec_push(pass->ast->arena, &pass->locals, variable);
    if (!variable->is_implicit)
        warn_of_deprecated_destructor(pass, variable->type, variable->loc);
    Expr *init = variable->var.init;
    if (!init) {
        note_if_unvalued(pass, variable);
        return;
    }
    if (variable->is_implicit) {
        walk_full_expr(pass, init);
        return;
    }
    if (pass->sema->lang->cxx) {
        warn_if_variable_dangles(pass, variable);
        if (!init->syntax && variable->name && !pass->is_instantiation)
            warn_if_element_is_copied(pass, variable);
        if (pass->wants->uninitialized)
            warn_if_initialized_by_itself(pass, variable);
    }
    const Decl *outer = pass->declaring;
    pass->declaring = variable;
    walk_initializer(pass, init);
    pass->declaring = outer;
}

static void walk_return(Pass *pass, const Stmt *stmt)
{
    const Decl *function = pass->function;
    if (function && decl_has_attribute(function, ATTR_NORETURN) &&
        stmt->loc != function->fn.body->end)
        report(pass->sema, stmt->loc, "invalid-noreturn",
               "function declared 'noreturn' should not return");
    if (function && stmt->expr && !function->fn.coroutine) {
        warn_if_result_dangles(pass, stmt->expr);
        if (type_is_class(function->type->base) && pass->sema->lang->cxx && !pass->is_instantiation)
            warn_if_moved_in_vain(pass, stmt->expr);
    }
    walk_initializer(pass, stmt->expr);
}

// The result is the statement's last part, which the caller walks: so a long run of labels, or of
// `else if`, needs no recursion.
static Stmt *walk_all_but_last(Pass *pass, Stmt *stmt)
{
    if (pass->wants->extensions)
        warn_if_statement_is_extension(pass, stmt);
    switch (stmt->kind) {
    case STMT_BLOCK:
    case STMT_SEQUENCE:
        vec_each (part, stmt->block)
            walk_stmt(pass, *part);
        return NULL;
    case STMT_EXPR: walk_discarded(pass, stmt->expr); return NULL;
    case STMT_DECL:
        if (stmt->decl->kind == DECL_VARIABLE)
            walk_variable(pass, stmt->decl);
        return NULL;
    case STMT_LABEL:
        if (!stmt->decl->is_referenced && pass->wants->unused_locals)
            warn_of_idle_label(pass, stmt);
        break;
    case STMT_IF:
        walk_condition(pass, stmt->expr);
        walk_stmt(pass, stmt->body);
        return stmt->otherwise;
    case STMT_LOOP:
        walk_stmt(pass, stmt->prelude);
        walk_condition(pass, stmt->expr);
        walk_discarded(pass, stmt->step);
        break;
    case STMT_DO:
        walk_stmt(pass, stmt->body);
        walk_condition(pass, stmt->expr);
        return NULL;
    case STMT_SWITCH:
        pass->has_switch = true;
        warn_of_switch(pass, stmt);
        walk_full_expr(pass, stmt->expr);
        break;
    case STMT_RETURN: walk_return(pass, stmt); break;
    case STMT_TRY:
        pass->try_depth++;
        walk_stmt(pass, stmt->body);
        pass->try_depth--;
        vec_each (handler, stmt->handlers)
            walk_stmt(pass, handler->body);
        return NULL;
    case STMT_TRY_EXCEPT:
    case STMT_TRY_FINALLY:
        walk_stmt(pass, stmt->body);
        walk_initializer(pass, stmt->expr);
        return stmt->otherwise;
    default: break;
    }
    return stmt->body;
}

void walk_stmt(Pass *pass, Stmt *stmt)
{
    while (stmt)
        stmt = walk_all_but_last(pass, stmt);
}
