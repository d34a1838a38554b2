// Mistakes in a template that no argument could mend ([temp.res]): an expression that depends on
// nothing is checked where the template is defined, whether or not it is ever instantiated.
#include "sema/template/template.h"

static bool is_self_contained(const Syn *syn);

static bool all_self_contained(SynList list)
{
    for (uint32_t i = 0; i < list.count; i++) {
        if (list.items[i] && !is_self_contained(list.items[i]))
            return false;
    }
    return true;
}

// Whether it means the same outside the function: it needs no object and no access to members.
static bool is_self_contained(const Syn *syn)
{
    switch (syn->kind) {
    case SYN_LITERAL:
    case SYN_STRING: return true;
    case SYN_NAME: {
        const Found *found = syn->name.found;
        if (syn->flags & (SYN_IS_DEPENDENT | SYN_HAS_ARGS))
            return false;
        return found ? found->decl->parent->kind == DECL_NAMESPACE && !decl_is_type(found->decl)
                     : !syn->name.qualifier && !syn->name.type;
    }
    case SYN_PAREN:
    case SYN_UNARY:
    case SYN_BINARY:
    case SYN_CALL:
        return syn->op != OP_CO_AWAIT && !(syn->flags & SYN_IS_DEPENDENT) &&
               all_self_contained(syn->operands);
    default: return false;
    }
}

static void check_part(Sema *sema, Syn **place)
{
    // An instantiation then passes over it, rather than report it again.
    if (*place && is_self_contained(*place) && expr_is_error(check_expr(sema, *place)))
        *place = syn_new(sema->arena, SYN_ERROR, (*place)->at);
}

// False once a using-declaration or directive may have changed what later operators mean.
static bool check_statement(Sema *sema, Syn *syn)
{
    if (!syn || syn->kind < SYN_DECLARATION)
        return true;
    if (syn->kind == SYN_DECLARATION) {
        for (uint32_t i = 0; i < syn->operands.count; i++) {
            Syn *part = syn->operands.items[i];
            if (part->kind != SYN_DECLARATOR)
                return part->kind == SYN_STATIC_ASSERT;
            check_part(sema, &part->declarator.init);
        }
        return true;
    }
    if (syn->kind == SYN_EXPR_STATEMENT || syn->kind == SYN_RETURN)
        check_part(sema, &syn->stmt.value);
    for (uint32_t i = 0; syn->kind == SYN_BLOCK && i < syn->stmt.list.count; i++) {
        if (!check_statement(sema, syn->stmt.list.items[i]))
            return false;
    }
    if (syn->kind == SYN_IF)
        return check_statement(sema, syn->stmt.body) && check_statement(sema, syn->stmt.otherwise);
    return syn->kind < SYN_SWITCH || syn->kind > SYN_RANGE_FOR ||
           check_statement(sema, syn->stmt.body);
}

void check_pattern_body(Sema *sema, Syn *deferred)
{
    Syn *body = sema_parsed(sema, deferred);
    if (!body || body->kind != SYN_FUNCTION_BODY)
        return;
    Context saved = sema->context;
    sema->context = (Context){.scope = scope_namespace(deferred->deferred.scope)->space.inner,
                              .is_unevaluated = true,
                              .skips_access = true};
    check_statement(sema, body->body.block);
    sema->context = saved;
}
