// The ways in which Microsoft's compiler finds names that the standard does not.
#include "sema/microsoft/microsoft.h"

enum {
    DEEPEST_BASE = 32 // a template may derive from itself
};

static Decl *enclosing_class(Scope *scope)
{
    while (scope && (scope->kind != SCOPE_CLASS || scope->entity->cls.is_closure))
        scope = scope->parent;
    return scope ? scope->entity : NULL;
}

// The functions of several bases overload each other.
Meaning super_meaning(Sema *sema, Syn *name, LookupMode mode)
{
    const SourceLoc loc = syn_loc(sema, name);
    Decl *cls = enclosing_class(sema->context.scope);
    if (cls && cls->is_pattern)
        return (Meaning){.dependent = pattern_type(sema, cls)};
    if (!cls || !cls->cls.bases.count) {
        sema_error(sema, loc, "'__super' can be used only in a class that has a base");
        return (Meaning){.is_invalid = true};
    }
    Meaning meaning = {0};
    uint32_t holders = 0;
    vec_each (base, cls->cls.bases) {
        Found *found = lookup_qualified(sema, base->cls, name->name.ident, mode, name->at);
        if (found)
            meaning.naming_class = holders++ ? cls : base->cls;
        for (; found; found = found->next)
            meaning.found = found_copy(sema, found, meaning.found);
    }
    return meaning;
}

// The primary template stands in for whichever specialisation the base turns out to be.
static Found *search_base_patterns(Sema *sema, Decl *pattern, Ident *name, LookupMode mode,
                                   uint32_t depth)
{
    vec_each (base, pattern->cls.source->bases) {
        const Syn *named = (*base)->kind == SYN_BASE ? (*base)->type.inner : NULL;
        Decl *decl =
            named && named->kind == SYN_NAME && named->name.found ? named->name.found->decl : NULL;
        if (decl && decl->kind == DECL_TEMPLATE && decl->tmpl.kind == TEMPLATE_CLASS)
            decl = decl->tmpl.facts->body;
        if (!decl || decl->kind != DECL_CLASS || !decl->is_pattern || depth == DEEPEST_BASE)
            continue;
        pattern_require_body(sema, decl);
        Found *found = lookup_member(sema, decl, name, mode, decl->loc);
        if (!found)
            found = search_base_patterns(sema, decl, name, mode, depth + 1);
        if (found)
            return found;
    }
    return NULL;
}

static bool has_dependent_base(const Scope *scope)
{
    const Decl *cls = scope->kind == SCOPE_CLASS ? scope->entity : NULL;
    return cls && cls->is_pattern && cls->cls.source->bases.count > cls->cls.bases.count;
}

NameClass dependent_base_classify(Sema *sema, Syn *name, LookupMode mode)
{
    NameClass class = NAME_UNDECLARED;
    const TokenKind next = syn_token(sema, name)[1].kind;
    for (Scope *scope = sema->context.scope; scope; scope = scope->parent) {
        if (!has_dependent_base(scope))
            continue;
        const Found *found = search_base_patterns(sema, scope->entity, name->name.ident, mode, 0);
        if (found) {
            class = found_class(sema, found, name);
            break;
        }
        // A call is left to argument-dependent lookup, and `struct S` may declare something.
        if (next != TOKEN_LPAREN && mode != LOOKUP_TYPE)
            class = NAME_DEPENDENT;
    }
    if (class != NAME_UNDECLARED)
        name->flags |= SYN_IS_DEPENDENT;
    return class;
}

Meaning dependent_base_meaning(Sema *sema, Syn *name, LookupMode mode)
{
    for (Scope *scope = sema->context.scope; scope; scope = scope->parent) {
        if (has_dependent_base(scope) && (name->flags & SYN_IS_DEPENDENT))
            return (Meaning){.dependent = pattern_type(sema, scope->entity)};
        if (scope->kind != SCOPE_CLASS || !scope->entity->pattern)
            continue;
        const SourceLoc loc = syn_loc(sema, name);
        vec_each (base, scope->entity->cls.bases) {
            if (!lookup_member(sema, base->cls, name->name.ident, mode, loc))
                continue;
            sema_warning(sema, loc, "microsoft-template",
                         "finding '%s' in a dependent base is a Microsoft extension",
                         name->name.ident->text);
            return (Meaning){.found =
                                 lookup_member(sema, scope->entity, name->name.ident, mode, loc)};
        }
    }
    return (Meaning){0};
}

bool sema_name_exists(Sema *sema, Syn *name)
{
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = true;
    const Meaning meaning = name_meaning(sema, name);
    sema_end_trap(sema, saved);
    return meaning.found || meaning.term;
}

Expr *check_existence(Sema *sema, Syn *name)
{
    return expr_integer(sema->ast, basic_type(sema, TYPE_BOOL), sema_name_exists(sema, name),
                        syn_loc(sema, name));
}

// What a constant or a type may depend on cannot wait.
bool declarator_is_late(const Sema *sema, const Syn *declarator)
{
    if (!sema->lang->late_templates || !declarator || declarator->kind != SYN_DECLARATOR ||
        (declarator->declarator.specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL)))
        return false;
    const Syn *function = declarator_function(declarator);
    const Syn *result = function ? function->function.result : NULL;
    while (result && result->kind >= SYN_QUALIFIED_TYPE && result->kind <= SYN_REFERENCE_TYPE)
        result = result->type.inner;
    return result && !(result->kind == SYN_BASIC_TYPE &&
                       (result->op == TYPE_AUTO || result->op == TYPE_DECLTYPE_AUTO));
}
