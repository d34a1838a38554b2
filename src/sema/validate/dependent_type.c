#include "sema/validate/dependent_type.h"

static bool type_has_one_spelling(const Type *type);

static bool term_has_one_spelling(const Term *term)
{
    if (term->kind == TERM_TYPE)
        return type_has_one_spelling(term->type);
    for (uint32_t i = 0; i < term->count; i++) {
        if (!term_has_one_spelling(term->items[i]))
            return false;
    }
    return term->kind <= TERM_PARAM;
}

// Whether it differs from every other such type.
static bool type_has_one_spelling(const Type *type)
{
    while (type_is_pointer(type) || type_is_reference(type))
        type = type->base;
    if (type->kind == TYPE_SPECIALIZATION)
        return type->head->kind == TERM_TEMPLATE && type->head->decl->tmpl.kind == TEMPLATE_CLASS &&
               type->head->decl->parent->kind == DECL_NAMESPACE &&
               term_has_one_spelling(type->term);
    return type->kind == TYPE_PARAM || (!type->dependent && !type_is_error(type));
}

bool surely_differ(const Type *a, const Type *b)
{
    return a != b && type_has_one_spelling(a) && type_has_one_spelling(b);
}

Type *dependent_type_of(Sema *sema, Syn *syn, Scope *scope)
{
    Context saved = sema_begin_trap(sema);
    sema->context.scope = scope;
    sema->context.skips_access = true;
    Type *type = declarator_function(syn) ? check_signature(sema, syn, scope_entity(scope), NULL)
                                          : check_type(sema, syn->declarator.type);
    return sema_end_trap(sema, saved) ? type : sema->error->type;
}

Type *signature_of(Sema *sema, Decl *function)
{
    if (!function->type)
        function->type = dependent_type_of(sema, function->syntax, function->scope);
    return function->type;
}

bool have_same_shape(const Syn *a, const Syn *b)
{
    const Syn *first = declarator_function(a);
    const Syn *second = declarator_function(b);
    if (!first || !second)
        return true;
    Signature x = first->function.signature;
    Signature y = second->function.signature;
    return first->function.params.count == second->function.params.count && x.ref == y.ref &&
           !((x.this_quals ^ y.this_quals) & QUAL_CV);
}
