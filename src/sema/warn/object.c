// Objects that are used past their life, deleted wrongly, or moved or assigned to no purpose.
#include "sema/warn/family.h"

#include "sema/class/class.h"

// ---- Returning a local

static const Expr *pointee_of(const Expr *pointer);

// The variable or temporary that a glvalue is, or is part of; or null.
static const Expr *whole_object(const Expr *glvalue)
{
    switch (glvalue->kind) {
    case EXPR_DECL: return type_is_reference(glvalue->decl->type) ? NULL : glvalue;
    case EXPR_MATERIALIZE: return glvalue;
    case EXPR_MEMBER:
        return type_is_reference(glvalue->decl->type) ? NULL : whole_object(glvalue->operand);
    case EXPR_CAST:
        return glvalue->op == CAST_NO_OP || glvalue->op == CAST_TO_BASE
                   ? whole_object(glvalue->operand)
                   : NULL;
    case EXPR_UNARY: return glvalue->op == OP_DEREF ? pointee_of(glvalue->operand) : NULL;
    default: return NULL;
    }
}

// The standard container or smart pointer whose contents `call` gives a pointer to or a view of.
static const Expr *lender_of(const Expr *call)
{
    const Decl *method = call->kind == EXPR_CALL && call->call.object ? call->call.function : NULL;
    if (!method || (!decl_is_in_std(method->parent, "basic_string") &&
                    !decl_is_in_std(method->parent, "vector") &&
                    !decl_is_in_std(method->parent, "unique_ptr")))
        return NULL;
    const char *name = method->name->text;
    bool lends =
        method->fn.kind == FUNCTION_CONVERSION
            ? type_is_class(call->type)
            : strcmp(name, "c_str") == 0 || strcmp(name, "data") == 0 || strcmp(name, "get") == 0;
    return lends && call->call.object->type->decl == method->parent &&
                   call->call.object->kind != EXPR_MEMBER
               ? whole_object(call->call.object)
               : NULL;
}

static const Expr *pointee_of(const Expr *pointer)
{
    if (!type_is_pointer(pointer->type) || pointer->category != PRVALUE)
        return NULL;
    switch (pointer->kind) {
    case EXPR_UNARY: return pointer->op == OP_ADDRESS ? whole_object(pointer->operand) : NULL;
    case EXPR_CAST:
        return pointer->op == CAST_DECAY ? whole_object(pointer->operand)
                                         : pointee_of(pointer->operand);
    case EXPR_BINARY:
        return pointer->op == OP_ADD || pointer->op == OP_SUB ? pointee_of(pointer->left) : NULL;
    default: return NULL;
    }
}

static bool is_own_local(const Pass *pass, const Decl *decl)
{
    return decl && decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC &&
           decl->name && decl->parent == pass->function;
}

static void warn_if_borrowed(Pass *pass, const Expr *result)
{
    const Expr *lender = lender_of(result);
    if (lender && lender->kind == EXPR_MATERIALIZE)
        report(pass->sema, lender->loc, "return-stack-address",
               "returning address of local temporary object");
    // A smart pointer may have been released since.
    else if (lender && is_own_local(pass, lender->decl) &&
             !decl_is_in_std(result->call.function->parent, "unique_ptr"))
        report(pass->sema, lender->loc, "return-stack-address",
               "address of stack memory associated with local variable '%s' returned",
               lender->decl->name->text);
}

static void warn_if_dangling(Pass *pass, const Expr *result, bool is_reference)
{
    if (result->kind == EXPR_CONDITIONAL) {
        warn_if_dangling(pass, result->left, is_reference);
        warn_if_dangling(pass, result->right, is_reference);
        return;
    }
    const Expr *object = is_reference ? whole_object(result) : pointee_of(result);
    if (object && object->kind == EXPR_MATERIALIZE && !object->decl && is_reference)
        report(pass->sema, object->loc, "return-stack-address",
               "returning reference to local temporary object");
    else if (object && object->kind == EXPR_DECL && is_own_local(pass, object->decl))
        report(pass->sema, object->loc, "return-stack-address",
               "%s stack memory associated with %s '%s' returned",
               is_reference ? "reference to" : "address of",
               object->decl->var.is_parameter ? "parameter" : "local variable",
               object->decl->name->text);
}

// ---- Moving and assigning

// The operand of `std::move(operand)`; or null.
static const Syn *moved_operand(const Syn *syn)
{
    syn = without_parentheses(syn);
    if (!syn || syn->kind != SYN_CALL || syn->operands.count != 2)
        return NULL;
    const Decl *callee = named_decl(syn->operands.items[0]);
    return callee && decl_is_in_std(callee, "move") ? syn->operands.items[1] : NULL;
}

static void warn_if_moved_in_vain(Pass *pass, Expr *result)
{
    bool is_construction = result->kind == EXPR_CONSTRUCT && result->call.count == 1;
    const Syn *syn =
        as_written(is_construction && !result->syntax ? result->call.args[0] : result)->syntax;
    const Decl *local = named_decl(moved_operand(syn));
    if (!is_own_local(pass, local) || local->type != result->type->unqualified ||
        is_in_macro(pass->sema, first_token(syn)))
        return;
    SourceLoc loc = loc_at(pass->sema, first_token(without_parentheses(syn)));
    if (local->var.is_parameter)
        report(pass->sema, loc, "redundant-move", "redundant move in return statement");
    else
        report(pass->sema, loc, "pessimizing-move",
               "moving a local object in a return statement prevents copy elision");
}

void warn_of_returned(Pass *pass, Stmt *stmt)
{
    Type *result = pass->function->type->base;
    if (pass->function->fn.coroutine)
        return;
    warn_if_borrowed(pass, stmt->expr);
    if (type_is_reference(result) || type_is_pointer(result))
        warn_if_dangling(pass, stmt->expr, type_is_reference(result));
    else if (type_is_class(result) && pass->sema->lang->cxx && !pass->is_instantiation)
        warn_if_moved_in_vain(pass, stmt->expr);
}

void warn_of_self_assignment(Pass *pass, Expr *expr, const Syn *syn)
{
    Sema *sema = pass->sema;
    const Syn *left = syn->operands.items[0];
    const Syn *right = syn->operands.items[1];
    const Decl *decl = left->kind == SYN_NAME ? named_decl(left) : NULL;
    const Syn *moved = decl ? moved_operand(right) : NULL;
    if (!decl || decl != named_decl(moved ? moved : right) || pass->is_instantiation ||
        (expr->type->quals & QUAL_VOLATILE) || (type_referent(decl->type)->quals & QUAL_VOLATILE) ||
        is_in_macro(sema, syn->at) || is_in_macro(sema, left->at) || is_in_macro(sema, right->at))
        return;
    const char *name = moved                      ? "self-move"
                       : decl->kind == DECL_FIELD ? "self-assign-field"
                       : sema->lang->cxx && type_is_class(type_referent(decl->type))
                           ? "self-assign-overloaded"
                           : "self-assign";
    report(sema, syn_loc(sema, syn), name, "explicitly %s '%s' to itself",
           moved ? "moving" : "assigning", decl->name->text);
}

// ---- Initialising

// The variable of a range-based `for` is the one whose initialiser nobody wrote.
static void warn_if_element_is_copied(Pass *pass, const Decl *variable)
{
    const Syn *declarator = variable->syntax;
    const Expr *init = variable->var.init;
    const Expr *element = init;
    while (element->kind == EXPR_CAST || element->kind == EXPR_MATERIALIZE ||
           (element->kind == EXPR_CONSTRUCT && element->call.count == 1))
        element = element->kind == EXPR_CONSTRUCT ? element->call.args[0] : element->operand;
    if (!declarator || declarator->declarator.init || element->category != LVALUE ||
        element->syntax || !(type_referent(variable->type)->quals & QUAL_CONST) ||
        is_in_macro(pass->sema, variable->order))
        return;
    while (init->kind == EXPR_CAST)
        init = init->operand;
    const char *type = print_type(pass->ast, variable->type);
    if (type_is_reference(variable->type) && init->kind == EXPR_MATERIALIZE)
        report(pass->sema, variable->loc, "range-loop-construct",
               "loop variable '%s' of type '%s' binds to a temporary constructed from type '%s'",
               variable->name->text, type, print_type(pass->ast, element->type));
    else if (init->kind == EXPR_CONSTRUCT &&
             init->call.function->fn.special == SPECIAL_COPY_CONSTRUCTOR)
        report(pass->sema, variable->loc, "range-loop-construct",
               "loop variable '%s' creates a copy from type '%s'", variable->name->text, type);
}

void warn_of_variable(Pass *pass, const Decl *variable)
{
    const Expr *lender = lender_of(variable->var.init);
    if (lender && lender->kind == EXPR_MATERIALIZE)
        report(pass->sema, lender->loc, "dangling-gsl",
               "object backing the pointer will be destroyed at the end of the full-expression");
    else if (!variable->var.init->syntax && variable->name && !pass->is_instantiation)
        warn_if_element_is_copied(pass, variable);
}

// ---- Deleting

void warn_of_delete(Pass *pass, const Expr *expr)
{
    Type *type = expr->deallocation->pointer->type->base;
    const Decl *cls = type_is_class(type) ? type->decl : NULL;
    if (!cls || !cls->cls.is_polymorphic || cls->is_final || has_virtual_destructor(type) ||
        source_is_system(pass->ast->diag->sources, cls->loc))
        return;
    if (cls->cls.is_abstract)
        report(pass->sema, expr->loc, "delete-abstract-non-virtual-dtor",
               "delete called on '%s' that is abstract but has non-virtual destructor",
               print_type(pass->ast, type));
    else if (!expr->deallocation->is_array)
        report(pass->sema, expr->loc, "delete-non-abstract-non-virtual-dtor",
               "delete called on non-final '%s' that has virtual functions but non-virtual "
               "destructor",
               print_type(pass->ast, type));
}
