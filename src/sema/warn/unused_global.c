// What only this unit could use, and does not: internal functions and variables, private fields.
#include "sema/warn/family.h"

#include "ast/linkage.h"
#include "sema/class/facts.h"

void note_if_maybe_unused(Sema *sema, Decl *decl)
{
    bool is_candidate = decl->kind == DECL_FIELD
                            ? decl->access == ACCESS_PRIVATE
                            : (decl->kind == DECL_FUNCTION || decl->kind == DECL_VARIABLE) &&
                                  decl->parent->kind == DECL_NAMESPACE && !decl->template;
    if (!is_candidate || !decl->name || decl->is_referenced)
        return;
    tally_add(sema, &sema->warnings->idle_mentions, decl->name);
    vec_push(sema->arena, &sema->warnings->maybe_unused, decl);
}

void note_initialized_names(Sema *sema, SynList inits)
{
    vec_each (init, inits) {
        const Syn *name = (*init)->kind == SYN_MEMBER_INIT ? (*init)->operands.items[0] : NULL;
        if (name && name->kind == SYN_NAME)
            tally_add(sema, &sema->warnings->idle_mentions, name->name.ident);
    }
}

// ---- Private fields

static bool is_defined_here(const Decl *decl);

// Whether this unit has the code of everything that can name the class's private members.
static bool has_all_code(const Decl *cls)
{
    vec_each (member, cls->cls.members) {
        if ((*member)->parent == cls && !is_defined_here(*member))
            return false;
    }
    return cls->cls.state == STATE_COMPLETE && !cls->cls.facts->friends.count;
}

static bool is_defined_here(const Decl *decl)
{
    if (decl->kind == DECL_CLASS)
        return has_all_code(decl);
    if (decl->kind != DECL_FUNCTION || decl->is_implicit)
        return decl->kind != DECL_TEMPLATE;
    if (decl->fn.is_defaulted)
        return decl->fn.special != SPECIAL_NONE;
    return decl->fn.body || decl->fn.is_deleted ||
           (decl->fn.is_pure && decl->fn.kind != FUNCTION_DESTRUCTOR);
}

static bool is_plain_value(const Expr *init)
{
    while (init->kind == EXPR_CAST || init->kind == EXPR_DEFAULT_MEMBER ||
           (init->kind == EXPR_UNARY && !is_increment(init->op)))
        init = init->operand;
    return init->kind <= EXPR_THIS && !(init->type->quals & QUAL_VOLATILE);
}

static bool is_initialized_plainly(const Decl *field)
{
    vec_each (member, field->parent->cls.members) {
        if ((*member)->kind != DECL_FUNCTION || (*member)->fn.is_defaulted)
            continue;
        vec_each (init, (*member)->fn.inits) {
            if (init->field == field && init->init && !is_plain_value(init->init))
                return false;
        }
    }
    return !field->field.init || is_plain_value(field->field.init);
}

static bool is_idle_field(const Decl *field)
{
    const Decl *cls = field->parent;
    return !type_is_class(type_element(field->type)) && !decl_is_union(cls) &&
           !cls->cls.is_anonymous && !has_unused_type(field) && has_all_code(cls) &&
           is_initialized_plainly(field);
}

// ---- The unit

static bool is_internal(Sema *sema, Decl *decl)
{
    return decl->is_static ||
           (!decl->is_extern_c && !decl->is_extern && linkage_is_internal(sema->ast, decl));
}

static bool is_idle(Sema *sema, Decl *decl)
{
    if (decl->is_referenced || decl_has_attribute(decl, ATTR_UNUSED | ATTR_USED))
        return false;
    if (decl->kind == DECL_FIELD)
        return is_idle_field(decl);
    if (!is_internal(sema, decl) || linkage_is_required(sema->ast, decl) ||
        (decl->attributes && (decl->attributes->alias || decl->attributes->declspecs)))
        return false;
    if (decl->kind == DECL_FUNCTION)
        return decl->fn.body && !decl->fn.is_friend_definition &&
               (!decl->is_inline || is_in_main_file(sema, decl->loc)) &&
               !(decl->name->op && sema->warnings->has_unchecked_code);
    return decl->var.is_defined && !decl->is_inline && !type_destructor(decl->type) &&
           !type_is_reference(decl->type) && (!decl->var.init || decl->var.value) &&
           !has_unused_type(decl) && is_in_main_file(sema, decl->loc);
}

// From the names of `decls`, bare and in quotes, to how many tokens spell them.
static Map count_tokens(Sema *sema, DeclVec decls)
{
    Map tallies = {0};
    vec_each (decl, decls) {
        const char *quoted = arena_format(sema->arena, "\"%s\"", (*decl)->name->text);
        const Ident *names[] = {(*decl)->name, ident_of(sema->ast->idents, quoted)};
        for (size_t i = 0; i < COUNT_OF(names); i++)
            *map_slot(sema->arena, &tallies, names[i]) = arena_new(sema->arena, uint32_t);
    }
    const Token *const tokens = sema->stream->tokens;
    const Token *const end = tokens + (decls.count ? sema->stream->count : 0);
    for (const Token *token = tokens; token < end; token++) {
        const bool is_system = token->flags & TOKEN_IN_SYSTEM_HEADER;
        if (!token->ident || (is_system && token < tokens + decls.items[0]->order))
            continue;
        bool is_alias = token->kind == TOKEN_STRING && token > tokens + 1 &&
                        (token_spells(token - 2, "alias") || token_spells(token - 2, "weakref"));
        uint32_t *tally =
            token->kind == TOKEN_IDENT || is_alias ? map_get(&tallies, token->ident) : NULL;
        if (tally)
            ++*tally;
        // The body of a function in a later system header may never be read.
        if (is_system ? tally != NULL
                      : token->kind == KEYWORD_GENERIC || token->kind == KEYWORD_CHOOSE_EXPR)
            sema->warnings->has_unchecked_code = true;
    }
    return tallies;
}

// Code that is never checked may name it, and so may an attribute.
static bool may_be_named(Sema *sema, const Map *tokens, const Decl *decl)
{
    const char *quoted = arena_format(sema->arena, "\"%s\"", decl->name->text);
    if (tally_of(tokens, ident_of(sema->ast->idents, quoted)) ||
        is_unused_by_pragma(sema, decl->name, decl->order, sema->stream->count))
        return true;
    return (decl->kind == DECL_FIELD || sema->warnings->has_unchecked_code) &&
           tally_of(tokens, decl->name) > tally_of(&sema->warnings->idle_mentions, decl->name);
}

static const char *warning_name(const Decl *decl)
{
    if (decl->kind != DECL_VARIABLE)
        return decl->kind == DECL_FIELD ? "unused-private-field" : "unused-function";
    return decl->type->quals & QUAL_CONST ? "unused-const-variable" : "unused-variable";
}

void warn_of_unused_globals(Sema *sema)
{
    DeclVec idle = {0};
    vec_each (decl, sema->warnings->maybe_unused) {
        if (is_idle(sema, *decl) && is_shown_at(sema, (*decl)->loc, warning_name(*decl)))
            vec_push(sema->arena, &idle, *decl);
    }
    Map tokens = count_tokens(sema, idle);
    vec_each (entry, idle) {
        const Decl *decl = *entry;
        if (!may_be_named(sema, &tokens, decl))
            report(sema, decl->loc, warning_name(decl), "unused %s '%s'",
                   decl->kind == DECL_FIELD      ? "private field"
                   : decl->kind == DECL_FUNCTION ? "function"
                                                 : "variable",
                   decl->name->text);
    }
}
