// Macro definitions ([cpp.replace.general]).
#include "lex/state.h"

#include <string.h>

static bool reject(Preprocessor *pp, const Token *token, const char *message)
{
    diag_error(pp->diag, token->loc, "%s", message);
    return false;
}

// `macro->parameter_count` if the name is no parameter.
static uint32_t parameter_index(const Macro *macro, const Ident *name)
{
    uint32_t index = 0;
    while (index < macro->parameter_count && macro->parameters[index] != name)
        index++;
    return index;
}

// parameters: '(' (name ',')* (name | name? '...')? ')'
// Moves `*position` from the opening parenthesis to after the closing one.
static bool read_parameters(Preprocessor *pp, Macro *macro, const Token **position)
{
    const Token *token = *position + 1;
    uint32_t length = 0;
    while (token[length].kind != TOKEN_RPAREN && token[length].kind != TOKEN_EOF)
        length++;
    macro->parameters = arena_array(pp->arena, Ident *, length / 2 + 1);

    for (bool more = token->kind != TOKEN_RPAREN; more; token += more) {
        Ident *name = pp->va_args;
        if (token_is_name(token))
            name = token++->ident;
        else if (token->kind != TOKEN_ELLIPSIS)
            return reject(pp, token, "expected a name in the macro's parameter list");
        if (parameter_index(macro, name) < macro->parameter_count)
            return reject(pp, token - 1, "duplicate macro parameter");
        macro->parameters[macro->parameter_count++] = name;
        macro->is_variadic = token->kind == TOKEN_ELLIPSIS;
        if (macro->is_variadic && (name != pp->va_args || pp->lang->year < 1999))
            diag_extension(pp->diag, token->loc, "variadic-macros",
                           "a %svariadic macro is an extension",
                           name != pp->va_args ? "named " : "");
        token += macro->is_variadic;
        more = !macro->is_variadic && token->kind == TOKEN_COMMA;
    }
    if (token->kind != TOKEN_RPAREN)
        return reject(pp, token, "expected ')' in the macro's parameter list");
    *position = token + 1;
    return true;
}

// The index of the parenthesis that closes the `__VA_OPT__` at `index`; 0 if it is malformed.
static uint32_t find_va_opt_end(const Preprocessor *pp, const Token *tokens, uint32_t index)
{
    if (tokens[index + 1].kind != TOKEN_LPAREN || tokens[index + 2].kind == TOKEN_HASH_HASH)
        return 0;
    for (uint32_t i = index + 1, depth = 0; tokens[i].kind != TOKEN_EOF; i++) {
        depth += tokens[i].kind == TOKEN_LPAREN;
        if (tokens[i].ident == pp->va_opt)
            return 0;
        if (tokens[i].kind == TOKEN_RPAREN && --depth == 0)
            return tokens[i - 1].kind == TOKEN_HASH_HASH ? 0 : i;
    }
    return 0;
}

// `tokens` ends with TOKEN_EOF.
static bool read_body(Preprocessor *pp, Macro *macro, const Token *tokens, uint32_t count)
{
    Token *body = arena_copy(pp->arena, tokens, count * sizeof *tokens);
    const bool is_system = macro->file || pp->file_flags;
    const uint16_t origin = TOKEN_FROM_MACRO | (is_system ? TOKEN_FROM_SYSTEM_MACRO : 0);
    for (uint32_t i = 0; i < count; i++) {
        Token *token = &body[i];
        token->flags = (i ? token->flags : 0) | origin;
        macro->has_paste |= token->kind == TOKEN_HASH_HASH;
        if (token->kind == TOKEN_HASH_HASH && (i == 0 || i + 1 == count))
            return reject(pp, token, "'##' cannot appear at either end of a macro");
        uint32_t index = parameter_index(macro, token->ident);
        if (index < macro->parameter_count) {
            token->kind = TOKEN_PARAMETER;
            token->loc = index;
        } else if (token->ident == pp->va_opt && macro->is_variadic) {
            token->kind = TOKEN_VA_OPT;
            token->loc = find_va_opt_end(pp, tokens, i);
            if (!token->loc)
                return reject(pp, &tokens[i], "malformed __VA_OPT__");
        }
    }
    for (uint32_t i = 0; macro->is_function && !pp->options->is_assembly && i < count; i++) {
        const uint32_t operand = i + 1 + (pp->lang->microsoft && pp_is_charizer(&tokens[i]));
        if (body[i].kind == TOKEN_HASH &&
            (operand >= count || body[operand].kind < TOKEN_PARAMETER))
            return reject(pp, &body[i], "'#' is not followed by a macro parameter");
    }
    macro->body = body;
    macro->body_count = count;
    return true;
}

static bool read_definition(Preprocessor *pp, Macro *macro, Scanner *scanner)
{
    TokenList line = pp_read_line(pp, scanner);
    const Token *body = line.items;
    macro->is_function = body->kind == TOKEN_LPAREN && !(body->flags & TOKEN_AFTER_SPACE);
    bool is_valid = (!macro->is_function || read_parameters(pp, macro, &body)) &&
                    read_body(pp, macro, body, line.count - (uint32_t)(body - line.items));
    pp_recycle_list(pp, line);
    return is_valid;
}

bool pp_read_macro(Preprocessor *pp, Macro *macro)
{
    if (!macro->unread)
        return true;
    const SourceFile *source = &macro->file->file->source;
    Scanner scanner = {
        .cursor = macro->unread,
        .end = source->text + source->size,
        .text = source->text,
        .start = macro->file->start,
        .in_directive = true,
        .is_assembly = pp->options->is_assembly,
        .lang = pp->lang,
        .idents = pp->idents,
    };
    macro->unread = NULL;
    return read_definition(pp, macro, &scanner);
}

void pp_spell_definition(Text *text, const Ident *name, const Macro *macro)
{
    text_format(text, "#define %s%s", name->text, macro->is_function ? "(" : "");
    for (uint32_t i = 0; i < macro->parameter_count; i++) {
        const char *parameter = macro->parameters[i]->text;
        bool is_unnamed = strcmp(parameter, "__VA_ARGS__") == 0;
        text_format(text, "%s%s", i ? "," : "", is_unnamed ? "" : parameter);
    }
    text_format(text, "%s%s ", macro->is_variadic ? "..." : "", macro->is_function ? ")" : "");
    pp_spell_tokens(text, macro->body, macro->body_count);
}

static void check_redefinition(Preprocessor *pp, const Token *name, Macro *old, const Macro *macro)
{
    if (old->builtin) {
        diag_warning(pp->diag, name->loc, "builtin-macro-redefined", "redefining builtin macro");
        return;
    }
    pp_read_macro(pp, old);
    Text before = {.arena = pp->arena};
    Text after = {.arena = pp->arena};
    pp_spell_definition(&before, name->ident, old);
    pp_spell_definition(&after, name->ident, macro);
    if (strcmp(text_string(&before), text_string(&after)) != 0 &&
        diag_warning(pp->diag, name->loc, "macro-redefined", "'%s' macro redefined",
                     name->ident->text))
        diag_note(pp->diag, old->loc, "previous definition is here");
}

void pp_define(Preprocessor *pp, const Token *name)
{
    Macro *macro = arena_new(pp->arena, Macro);
    macro->loc = name->loc;
    if (pp->current->is_system && !pp->lang->eager_bodies) {
        macro->unread = pp->scanner.cursor;
        macro->file = pp->current;
    } else if (!read_definition(pp, macro, &pp->scanner)) {
        return;
    } else if (name->ident->macro) {
        check_redefinition(pp, name, name->ident->macro, macro);
    }
    name->ident->macro = macro;
}
