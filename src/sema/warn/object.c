// Objects that are moved, copied or assigned to no purpose, or in a deprecated way.
#include "sema/warn/family.h"

#include "sema/class/facts.h"

// The operand of `std::move(operand)`; or null.
static const Syn *moved_operand(const Syn *syn)
{
    syn = without_parentheses(syn);
    if (!syn || syn->kind != SYN_CALL || syn->operands.count != 2)
        return NULL;
    const Decl *callee = named_decl(syn->operands.items[0]);
    return callee && decl_is_in_std(callee, "move") ? syn->operands.items[1] : NULL;
}

void warn_if_moved_in_vain(Pass *pass, Expr *result)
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

// The variable of a range-based `for` is the one whose initialiser nobody wrote.
void warn_if_element_is_copied(Pass *pass, const Decl *variable)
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

// An implicit copy is deprecated if the user declared the other one ([depr.impldec]).
void warn_if_copy_is_deprecated(Pass *pass, const Type *type, Special copy)
{
    const ClassFacts *facts = type_is_class(type) ? type->decl->cls.facts : NULL;
    const bool assigns = copy == SPECIAL_COPY_ASSIGNMENT;
    if (!facts ||
        (facts->declared & ~DEFAULT_CONSTRUCTOR) != (assigns ? COPY_CONSTRUCTOR : COPY_ASSIGNMENT))
        return;
    vec_each (entry, facts->specials) {
        const Decl *other = *entry;
        if (special_is_in(other->fn.special, COPIES) && !other->is_implicit &&
            !other->fn.is_deleted) {
            report(
                pass->sema, loc_at(pass->sema, other->order),
                other->fn.is_user_provided ? "deprecated-copy-with-user-provided-copy"
                                           : "deprecated-copy",
                "the implicit copy %s of '%s' is deprecated because it has a user-declared copy %s",
                assigns ? "assignment operator" : "constructor",
                print_type(pass->ast, type->unqualified),
                assigns ? "constructor" : "assignment operator");
            return;
        }
    }
}
