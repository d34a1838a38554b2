#include "sema/message/alias.h"

#include "base/text.h"
#include "sema/lookup.h"

typedef struct {
    const char *name;
    const char *type;
} Alias;

typedef VEC(Alias) Aliases;

// What a name for a number or a pointer stands for is too common to be told from other uses.
static bool is_distinctive(const Type *type)
{
    return type_is_class_or_enum(type) ||
           (type_is_pointer(type) && type->base->kind == TYPE_FUNCTION);
}

static void add_alias(Sema *sema, Aliases *aliases, Decl *decl)
{
    Decl *alias = decl->kind == DECL_TYPEDEF ? decl : decl->spelled;
    if (!alias || alias->kind != DECL_TYPEDEF || !alias->type || alias->type->quals ||
        !is_distinctive(alias->type) || source_is_system(sema->ast->diag->sources, alias->loc))
        return;
    Alias entry = {alias->name->text, print_type(sema->ast, alias->type)};
    if (strcmp(entry.name, entry.type) != 0)
        vec_push(sema->arena, aliases, entry);
}

static Aliases aliases_on_line(Sema *sema, SourceLoc loc)
{
    uint32_t length;
    Sources *sources = sema->ast->diag->sources;
    source_line_text(sources, loc, &length);
    SourceLoc start = loc + 1 - source_place(sources, loc).column;
    Aliases aliases = {0};
    Context saved = sema_begin_trap(sema);
    for (TokenIndex at = 0; at < sema->stream->count; at++) {
        const Token *token = &sema->stream->tokens[at];
        if (token->loc - start >= length || token->kind != TOKEN_IDENT)
            continue;
        Found *found =
            lookup_unqualified(sema, sema->context.scope, token->ident, LOOKUP_ORDINARY, at);
        if (found)
            add_alias(sema, &aliases, found->decl);
    }
    sema_end_trap(sema, saved);
    return aliases;
}

// The alias of the type that is quoted at `quote`, which may have `const` before it and `&` or `*`
// after it. `*type` is set to where the aliased part starts.
static const Alias *alias_at(Aliases aliases, const char *quote, const char **type)
{
    *type = quote + (strncmp(quote, "'const ", 7) == 0 ? 7 : 1);
    vec_each (alias, aliases) {
        size_t length = strlen(alias->type);
        if (strncmp(*type, alias->type, length) == 0 &&
            (*type)[length + strspn(*type + length, " &*")] == '\'')
            return alias;
    }
    return NULL;
}

const char *with_aliases(Sema *sema, const char *message, SourceLoc loc)
{
    if (!loc || !sema->context.scope || sema->ast->diag->error_count > ERRORS_WITH_HELP ||
        !strchr(message, '\''))
        return message;
    Aliases aliases = aliases_on_line(sema, loc);
    Text text = {.arena = sema->arena};
    for (const char *at = message; *at; at++) {
        const char *type;
        const Alias *alias = *at == '\'' ? alias_at(aliases, at, &type) : NULL;
        if (!alias) {
            text_add_char(&text, *at);
            continue;
        }
        const char *suffix = type + strlen(alias->type);
        const char *end = strchr(suffix, '\'');
        text_format(&text, "%.*s%s%.*s' (aka %.*s')", (int)(type - at), at, alias->name,
                    (int)(end - suffix), suffix, (int)(end - at), at);
        at = end;
    }
    return text_string(&text);
}
