// `#pragma clang attribute`, which puts an attribute on the declarations up to its `pop`. It can do
// so with `target`, and it drops hints. Any other attribute is lost, so it draws a warning.
#include "lex/pragma.h"

static const Token *after_arguments(const Token *token)
{
    if (token->kind != TOKEN_LPAREN)
        return token;
    int depth = 0;
    do {
        depth += (token->kind == TOKEN_LPAREN) - (token->kind == TOKEN_RPAREN);
        token++;
    } while (depth && token->kind != TOKEN_EOF);
    return token;
}

// 'apply_to' '=' ('function' | 'any' '(' 'function' ')') ')', somewhere after `token`.
static bool applies_to_functions(const Token *token)
{
    while (token->kind != TOKEN_EOF && token->kind != TOKEN_ASSIGN)
        token++;
    if (token++->kind == TOKEN_EOF)
        return false;
    if (is_word(token, "any") && token[1].kind == TOKEN_LPAREN)
        token += 2;
    return is_word(token, "function") && token[1].kind == TOKEN_RPAREN;
}

static bool is_dispensable(const Preprocessor *pp, const char *name)
{
    return pp->options->queries.attribute_is_hint(name) ||
           (!pp->lang->sanitizers.enabled &&
            strncmp(name, "no_sanitize", strlen("no_sanitize")) == 0);
}

// '(' ('__attribute__' '(' '(' | '[' '[') attribute (',' attribute)* ...
static bool add_attributes(Preprocessor *pp, const Token *token)
{
    if (token++->kind != TOKEN_LPAREN)
        return false;
    token += token_is_name(token);
    for (int i = 0; i < 2 && (token->kind == TOKEN_LPAREN || token->kind == TOKEN_LBRACKET); i++)
        token++;
    while (token_is_name(token)) {
        token += token[1].kind == TOKEN_SCOPE && token_is_name(token + 2) ? 2 : 0;
        const char *name = ident_unwrapped(pp->arena, token->ident);
        const Token *end = after_arguments(token + 1);
        if (strcmp(name, "target") == 0 && applies_to_functions(end)) {
            pp->pragma_state.target = pragma_read_text(pp, token + 1);
            pp->stream.has_targets = true;
            pragma_publish_state(pp);
        } else if (!is_dispensable(pp, name) && pp->options->purpose == PREPROCESS_FOR_PARSER) {
            diag_warning(pp->diag, token->loc, "unknown-pragmas",
                         "'#pragma clang attribute' is not supported with '%s', which is ignored",
                         name);
        }
        token = end + (end->kind == TOKEN_COMMA);
    }
    return true;
}

// (name '.')? ('pop' | 'push' attributes?) | attributes
bool pragma_attribute(Preprocessor *pp, const Token *tokens)
{
    if (token_is_name(tokens) && tokens[1].kind == TOKEN_DOT)
        tokens += 2;
    if (is_word(tokens, "pop") && pp->pushed_targets.count) {
        pp->pragma_state.target = pp->pushed_targets.items[--pp->pushed_targets.count];
        pragma_publish_state(pp);
        return true;
    }
    if (is_word(tokens, "push")) {
        vec_push(pp->arena, &pp->pushed_targets, pp->pragma_state.target);
        if ((++tokens)->kind == TOKEN_EOF)
            return true;
    }
    return pp->pushed_targets.count && add_attributes(pp, tokens);
}
