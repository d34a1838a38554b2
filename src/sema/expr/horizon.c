// Which declarations a call or operator in a template can see ([temp.res]).
#include "sema/expr/name.h"

// How far into an expression it is worth looking.
enum {
    DEEPEST_OPERAND = 6
};

static bool is_fixed_type(const Syn *type)
{
    while (type->kind == SYN_QUALIFIED_TYPE || type->kind == SYN_POINTER_TYPE ||
           type->kind == SYN_REFERENCE_TYPE)
        type = type->type.inner;
    if (type->kind == SYN_BASIC_TYPE)
        return type->op < TYPE_AUTO;
    const Found *found = type->kind == SYN_NAME ? type->name.found : NULL;
    return found && !(type->flags & SYN_IS_DEPENDENT) &&
           (found->decl->kind != DECL_TEMPLATE || (type->flags & SYN_HAS_ARGS));
}

// Whether it depends on no parameter, though it may name variables of the template. False if in
// doubt.
static bool is_fixed_expression(const Syn *syn, unsigned depth)
{
    if (!(syn->flags & SYN_IS_DEPENDENT))
        return syn->kind == SYN_NAME || (syn->kind >= SYN_LITERAL && syn->kind <= SYN_CAST);
    if (syn->kind == SYN_NAME) {
        const Decl *decl = syn->name.found ? syn->name.found->decl : NULL;
        if (!decl || decl->kind != DECL_VARIABLE || !decl->is_pattern || decl->is_pack ||
            syn->name.qualifier)
            return false;
        return is_fixed_type(decl->syntax->declarator.type);
    }
    if (depth == DEEPEST_OPERAND || (syn->kind != SYN_PAREN && syn->kind != SYN_UNARY &&
                                     syn->kind != SYN_BINARY && syn->kind != SYN_CALL))
        return false;
    vec_each (operand, syn->operands) {
        if (!is_fixed_expression(*operand, depth + 1))
            return false;
    }
    return syn->op != OP_CO_AWAIT;
}

TokenIndex horizon_of(const Sema *sema, const Syn *syn)
{
    if (!(syn->flags & SYN_IS_DEPENDENT))
        return syn->at;
    const bool is_examined =
        !(syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER) && !sema->lang->ms_compatible;
    return is_examined && is_fixed_expression(syn, 0) ? syn->at : 0;
}
