// Unused bodies that still matter.
//
// Naming a static member of a class template instantiates it, and its initialiser runs even if the
// function that names it is never called; libraries use this to register types. So a body that was
// left unparsed is checked after all if it spells the name of such a member, or of a function
// template that leads to one.
#include "sema/decl/declare.h"

void note_unparsed_body(Sema *sema, Decl *decl, Syn *body)
{
    // An intrinsic may need builtins that this processor lacks, and registers nothing.
    if (!decl->attributes || !decl->attributes->target)
        vec_push(sema->arena, &sema->unparsed, ((Unparsed){decl, body}));
}

// `decl` is a static member, a function, or the class of a constructor. A name that two kinds of
// them share is taken as a class's, which counts everywhere.
static void mark_name(Sema *sema, Decl *decl)
{
    Decl **marked = (Decl **)map_slot(sema->arena, &sema->registering_names, decl->name);
    *marked = !*marked || (*marked)->kind == decl->kind ? decl : sema->invalid;
}

static bool has_call(const Syn *syn)
{
    if (!syn || syn->kind < SYN_PAREN || syn->kind == SYN_QUERY)
        return false;
    if (syn->kind == SYN_CALL || syn->kind == SYN_NEW || syn->kind == SYN_ARGUMENTS ||
        syn->kind >= SYN_LABEL_ADDRESS)
        return true;
    for (uint32_t i = 0; i < syn->operands.count; i++) {
        if (has_call(syn->operands.items[i]))
            return true;
    }
    return false;
}

void note_static_member(Sema *sema, Decl *pattern)
{
    SynDeclarator *declarator = &pattern->syntax->declarator;
    // In its class, only an inline member can be initialised at run time.
    bool is_definition = declarator->name->name.qualifier || (declarator->specifiers & SPEC_INLINE);
    if (is_definition && !(declarator->specifiers & SPEC_CONSTEXPR) && has_call(declarator->init))
        mark_name(sema, pattern);
}

// Whether `token`, in the body of `user`, stands where it could mean `marked`. Common words would
// otherwise spread through every header.
static bool may_mean(Sema *sema, const Token *token, const Decl *marked, const Decl *user)
{
    if (marked == sema->invalid || marked->kind == DECL_CLASS || token[-1].kind == TOKEN_SCOPE)
        return true;
    if (marked->kind == DECL_FUNCTION || marked->kind == DECL_TEMPLATE)
        return token[1].kind == TOKEN_LPAREN || token[1].kind == TOKEN_LT ||
               token[-1].kind == TOKEN_AMP ||
               (decl_is_member(user) && user->parent == marked->parent);
    return decl_is_member(user) || user->is_pattern || token[-1].kind == TOKEN_DOT ||
           token[-1].kind == TOKEN_ARROW;
}

static bool spells_marked_name(Sema *sema, Unparsed entry)
{
    for (TokenIndex i = entry.body->at; i < entry.body->deferred.end; i++) {
        const Token *token = &sema->stream->tokens[i];
        const Decl *marked =
            token->kind == TOKEN_IDENT ? map_get(&sema->registering_names, token->ident) : NULL;
        if (marked && may_mean(sema, token, marked, entry.decl))
            return true;
    }
    return false;
}

void check_registering_bodies(Sema *sema)
{
    for (uint32_t marked = 0; marked != sema->registering_names.count;) {
        marked = sema->registering_names.count;
        for (uint32_t i = 0; i < sema->unparsed.count; i++) {
            Unparsed entry = sema->unparsed.items[i];
            if (!entry.body || !spells_marked_name(sema, entry))
                continue;
            sema->unparsed.items[i].body = NULL;
            Decl *decl = entry.decl;
            if (decl->kind == DECL_FUNCTION && !decl->is_pattern)
                function_require_body(sema, decl, decl->loc);
            else if (decl->name != sema->ast->names.constructor && decl->name)
                mark_name(sema, decl);
            else if (decl->parent->name)
                mark_name(sema, decl->parent);
        }
    }
}
