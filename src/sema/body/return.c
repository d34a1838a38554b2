#include "sema/body/return.h"
#include "sema/validate/validate.h"

#include "abi/layout.h"
#include "sema/body/jump.h"
#include "sema/class/class.h"
#include "sema/convert.h"

Decl *movable_local(Sema *sema, const Expr *operand)
{
    if (operand->kind != EXPR_DECL || !sema->lang->cxx)
        return NULL;
    Decl *decl = operand->decl;
    if (decl->kind != DECL_VARIABLE || decl->var.storage != STORAGE_AUTOMATIC ||
        decl->is_implicit || !decl->name || decl->parent != body_function(sema))
        return NULL;
    if (decl->type->kind == TYPE_LVALUE_REF || operand->type->kind == TYPE_FUNCTION ||
        (operand->type->quals & QUAL_VOLATILE))
        return NULL;
    return decl;
}

// A conversion within a class's hierarchy is taken to exist, whatever its constructors are.
static bool copies_only_lvalues(Sema *sema, Type *type, Type *source)
{
    if (sema->lang->year >= 2023 || !type_is_same_or_derived(sema, source, type) ||
        type->decl->cls.state != STATE_COMPLETE || !class_copy_mutates(type->decl))
        return false;
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    init_copy(sema, type, expr_opaque(sema, type_reference(sema->ast, source, TYPE_RVALUE_REF), 0));
    return !sema_end_trap(sema, saved);
}

Expr *init_from_last_use(Sema *sema, Type *type, Expr *operand)
{
    if (type_is_class(operand->type) || type_is_class(type)) {
        Expr *moved = expr_cast(sema->ast, CAST_NO_OP, operand, operand->type, XVALUE);
        if (can_convert(sema, moved, type) && !copies_only_lvalues(sema, type, operand->type))
            operand = moved;
    }
    return init_copy(sema, type, operand);
}

// [expr.prim.id.unqual]: since C++23 such an operand is an xvalue, whatever it initialises.
static Expr *moved_if_eligible(Sema *sema, Expr *operand)
{
    if (sema->lang->year < 2023 || !movable_local(sema, operand))
        return operand;
    Expr *moved = expr_cast(sema->ast, CAST_NO_OP, operand, operand->type, XVALUE);
    moved->declared = operand->declared;
    moved->is_parenthesized = operand->is_parenthesized;
    return moved;
}

static bool can_be_result_object(Sema *sema, Decl *local, Type *result)
{
    return type_is_class(result) && local->type->unqualified == result->unqualified &&
           !local->var.is_parameter &&
           (!local->attributes || local->attributes->align <= layout_align(sema->ast, result));
}

static void return_nothing(Sema *sema, Stmt *stmt, Decl *function)
{
    Expr *value = stmt->expr;
    if (!value)
        return;
    if (function->fn.kind != FUNCTION_ORDINARY && function->fn.kind != FUNCTION_CONVERSION) {
        sema_error(sema, stmt->loc, "a constructor or destructor should not return a value");
    } else if (value->kind == EXPR_BRACED || (sema->lang->cxx && !type_is_void(value->type))) {
        sema_error(sema, stmt->loc, "void function '%s' should not return a value",
                   print_name(sema->ast, function));
    } else if (!type_is_void(value->type)) {
        sema_warning(sema, stmt->loc, "return-mismatch",
                     "void function '%s' should not return a value", function->name->text);
        stmt->expr = expr_cast(sema->ast, CAST_TO_VOID, convert_discard(sema, value),
                               basic_type(sema, TYPE_VOID), PRVALUE);
    }
}

// Turns the statement's operand into the initialiser of a result of type `result`.
static void initialize_result(Sema *sema, Stmt *stmt, Type *result)
{
    FunctionContext *fn = current_function(sema);
    Expr *value = stmt->expr;
    if (type_is_error(result) || (value && expr_is_error(value))) {
        stmt->expr = sema->error;
    } else if (type_is_void(result)) {
        return_nothing(sema, stmt, fn->function);
    } else if (!value && sema->lang->cxx) {
        sema_error(sema, stmt->loc, "non-void function '%s' should return a value",
                   print_name(sema->ast, fn->function));
    } else if (!value) {
        sema_warning(sema, stmt->loc, sema->lang->year < 1999 ? "return-type" : "return-mismatch",
                     "non-void function '%s' should return a value", fn->function->name->text);
    } else {
        Decl *local = type_is_reference(result) ? NULL : movable_local(sema, value);
        if (type_is_reference(result))
            value = moved_if_eligible(sema, value);
        stmt->expr =
            local ? init_from_last_use(sema, result, value) : init_copy(sema, result, value);
        if (expr_is_error(stmt->expr))
            return;
        validate_elided_copy(sema, result, value);
        if (type_is_class(result))
            class_use_destructor(sema, result, stmt->loc);
        if (local && can_be_result_object(sema, local, result)) {
            stmt->decl = local;
            fn->returns_local = true;
        }
    }
}

static Type *deduce_result(Sema *sema, Expr *value, SourceLoc loc)
{
    Type *placeholder = current_function(sema)->placeholder;
    if (value && expr_is_error(value))
        return value->type;
    if (value && value->kind == EXPR_BRACED)
        return error_type(sema, loc, "cannot deduce return type from initializer list");
    if (value && !type_is_void(value->type))
        return deduce_placeholder(sema, placeholder, (Expr *[]){moved_if_eligible(sema, value)}, 1,
                                  true, loc);
    if (placeholder->kind != TYPE_AUTO && placeholder->kind != TYPE_DECLTYPE_AUTO)
        return error_type(sema, loc, "cannot deduce return type '%s' from 'void'",
                          print_type(sema->ast, placeholder));
    return basic_type(sema, TYPE_VOID);
}

static void set_result(Sema *sema, Type *result)
{
    Decl *function = current_function(sema)->function;
    if (type_is_error(result))
        function->is_invalid = true;
    function->type = type_with_base(sema->ast, function->type, result);
}

Stmt *return_check(Sema *sema, Syn *syn)
{
    FunctionContext *fn = current_function(sema);
    Stmt *stmt = stmt_new(sema->ast, STMT_RETURN, syn_loc(sema, syn));
    if (syn->stmt.value)
        stmt->expr = check_expr(sema, syn->stmt.value);
    stmt->is_tail_call = syn->op;
    Type *result = fn->function->type->base;
    if (!fn->placeholder) {
        initialize_result(sema, stmt, result);
    } else if (!fn->region && result->has_placeholder) {
        // What is parsed next may call the function, and need its type before the walk.
        Context saved = sema_begin_trap(sema);
        result = deduce_result(sema, stmt->expr, stmt->loc);
        if (sema_end_trap(sema, saved) && !type_is_error(result))
            set_result(sema, result);
    }
    return stmt;
}

void return_place(Sema *sema, Stmt *stmt)
{
    FunctionContext *fn = current_function(sema);
    if (sema->context.is_discarded)
        return;
    jump_add(sema, stmt, NULL);
    if (!fn->placeholder)
        return;
    Type *result = deduce_result(sema, stmt->expr, stmt->loc);
    if (!fn->deduced) {
        if (type_is_class(result) && !require_complete(sema, result, stmt->loc))
            result = sema->error->type;
        fn->deduced = result;
        set_result(sema, result);
    } else if (result != fn->deduced && !type_is_error(result) && !type_is_error(fn->deduced)) {
        result = error_type(sema, stmt->loc,
                            "return type deduced as '%s' here but as '%s' in an earlier return "
                            "statement",
                            print_type(sema->ast, result), print_type(sema->ast, fn->deduced));
    }
    initialize_result(sema, stmt, result);
}

void return_finish(Sema *sema)
{
    FunctionContext *fn = current_function(sema);
    if (fn->placeholder && !fn->deduced)
        set_result(sema, deduce_result(sema, NULL, fn->function->loc));
}
