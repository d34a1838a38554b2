// Macro replacement ([cpp.subst], [cpp.stringize], [cpp.concat], [cpp.rescan]).
//
// A replacement is pushed on a stack of expansions and read again from there. While it is on the
// stack its macro is switched off, and a name that meets a switched-off macro is marked for good.
#include "lex/state.h"

#include <string.h>

enum {
    MAX_ARGUMENT_NESTING = 1024,
    MAX_MADE_TOKEN = 1 << 24,            // in bytes
    MAX_REPLACEMENTS = 50 * 1000 * 1000, // for one use of a macro in a file
};

typedef struct {
    uint32_t first; // in Invocation.tokens
    uint32_t count;
    TokenList expanded; // made when first needed
} Argument;

typedef struct {
    const Macro *macro;
    const Token *name;
    TokenList tokens;
    VEC(Argument) arguments;
    Token closer;
    bool omits_variadic;
    bool starts_comment; // Microsoft's `/##/`
    TokenList result;
} Invocation;

static void pop_expansion(Preprocessor *pp)
{
    Expansion *top = &pp->expansions.items[--pp->expansions.count];
    if (top->macro)
        top->macro->is_expanding = false;
    pp_recycle_list(pp, top->storage);
}

// The innermost expansion that has tokens left or is closed; null if the file comes next.
static Expansion *live_expansion(Preprocessor *pp)
{
    while (pp->expansions.count) {
        Expansion *top = &pp->expansions.items[pp->expansions.count - 1];
        if (top->next != top->end || !top->macro)
            return top;
        pop_expansion(pp);
    }
    return NULL;
}

void pp_next_unexpanded(Preprocessor *pp, Token *token)
{
    uint16_t spacing = pp->pending_spacing;
    Expansion *expansion = live_expansion(pp);
    if (!expansion) {
        pp_read_from_file(pp, token);
        pp->expansion_work = 0;
    } else if (expansion->next == expansion->end) {
        *token = (Token){.kind = TOKEN_EOF, .loc = expansion->end->loc};
    } else {
        *token = *expansion->next++;
        spacing |= TOKEN_IN_EXPANSION;
        if (expansion->loc)
            token->loc = expansion->loc;
        if (token->ident && token->ident->macro && token->ident->macro->is_expanding)
            token->flags |= TOKEN_NEVER_EXPANDS;
    }
    token->flags |= spacing;
    pp->pending_spacing = 0;
}

void pp_next_expanded(Preprocessor *pp, Token *token)
{
    do
        pp_next_unexpanded(pp, token);
    while (token->ident && token->ident->macro && pp_expand(pp, token));
}

void pp_open_list(Preprocessor *pp, const Token *tokens, uint32_t count)
{
    if (++pp->closed_depth > MAX_ARGUMENT_NESTING)
        diag_fatal(pp->diag, tokens->loc, "macro arguments are nested more than %d deep",
                   MAX_ARGUMENT_NESTING);
    vec_push(pp->arena, &pp->expansions, ((Expansion){.next = tokens, .end = tokens + count}));
    pp->pending_spacing = 0;
}

void pp_close_list(Preprocessor *pp)
{
    while (pp->expansions.items[pp->expansions.count - 1].macro)
        pop_expansion(pp);
    pop_expansion(pp);
    pp->closed_depth--;
    pp->pending_spacing = 0;
}

TokenList pp_expand_list(Preprocessor *pp, const Token *tokens, uint32_t count)
{
    TokenList result = pp_new_list(pp);
    pp_open_list(pp, tokens, count);
    Token token;
    do {
        pp_next_expanded(pp, &token);
        pp_add_token(pp, &result, token);
    } while (token.kind != TOKEN_EOF);
    pp_close_list(pp);
    result.count--;
    return result;
}

void pp_spell_tokens(Text *text, const Token *tokens, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i && (tokens[i].flags & TOKEN_SPACING))
            text_add_char(text, ' ');
        text_add(text, token_spelling(&tokens[i]));
    }
}

// Collecting arguments

static bool next_is_parenthesis(Preprocessor *pp)
{
    const Expansion *expansion = live_expansion(pp);
    if (!expansion)
        return scanner_peek(&pp->scanner) == '(';
    return expansion->next != expansion->end && expansion->next->kind == TOKEN_LPAREN;
}

static bool check_argument_count(Preprocessor *pp, Invocation *call)
{
    const Macro *macro = call->macro;
    bool has_no_tokens = call->arguments.count == 1 && !call->arguments.items[0].count;
    if (has_no_tokens && !macro->parameter_count)
        return true;
    if (macro->is_variadic && call->arguments.count + 1 == macro->parameter_count) {
        vec_push(pp->arena, &call->arguments, (Argument){0});
        call->omits_variadic = true;
    } else if (has_no_tokens && (pp->lang->gnu || pp->lang->cxx)) {
        call->omits_variadic = true;
    }
    if (call->arguments.count == macro->parameter_count)
        return true;
    diag_error(pp->diag, call->closer.loc, "too %s arguments for macro '%s'",
               call->arguments.count < macro->parameter_count ? "few" : "many",
               call->name->ident->text);
    diag_note(pp->diag, macro->loc, "the macro is defined here");
    return false;
}

// Each argument is followed in `call->tokens` by the comma or parenthesis that ends it.
static bool collect_arguments(Preprocessor *pp, Invocation *call)
{
    const Macro *macro = call->macro;
    Token token;
    pp_next_unexpanded(pp, &token);
    for (uint32_t first = 0, depth = 1; depth;) {
        pp_next_unexpanded(pp, &token);
        if (token.kind == TOKEN_EOF) {
            diag_error(pp->diag, call->name->loc, "unterminated use of macro '%s'",
                       call->name->ident->text);
            return false;
        }
        if (token.flags & TOKEN_STARTS_LINE)
            token.flags = (token.flags & ~TOKEN_STARTS_LINE) | TOKEN_AFTER_SPACE;
        depth += token.kind == TOKEN_LPAREN;
        depth -= token.kind == TOKEN_RPAREN;
        bool in_variadic =
            macro->is_variadic && call->arguments.count + 1 == macro->parameter_count;
        if (!depth || (depth == 1 && token.kind == TOKEN_COMMA && !in_variadic)) {
            Argument argument = {.first = first, .count = call->tokens.count - first};
            vec_push(pp->arena, &call->arguments, argument);
            first = call->tokens.count + 1;
        }
        pp_add_token(pp, &call->tokens, token);
    }
    call->closer = token;
    return check_argument_count(pp, call);
}

// Filling in the replacement list

static TokenList written_argument(const Invocation *call, uint32_t index)
{
    const Argument *argument = &call->arguments.items[index];
    return (TokenList){call->tokens.items + argument->first, argument->count, 0};
}

static TokenList expanded_argument(Preprocessor *pp, Invocation *call, uint32_t index)
{
    Argument *argument = &call->arguments.items[index];
    if (argument->expanded.items)
        return argument->expanded;
    TokenList written = written_argument(call, index);
    bool has_macro = false;
    for (uint32_t i = 0; i < written.count && !has_macro; i++)
        has_macro = written.items[i].ident && written.items[i].ident->macro;
    argument->expanded = has_macro ? pp_expand_list(pp, written.items, written.count) : written;
    return argument->expanded;
}

// A placemarker's spacing passes to the token after it.
static void drop_placemarkers(TokenList *list, uint32_t first)
{
    uint32_t kept = first;
    uint16_t spacing = 0;
    for (uint32_t i = first; i < list->count; i++) {
        Token token = list->items[i];
        token.flags |= spacing;
        spacing = token.kind == TOKEN_PLACEMARKER ? token.flags & TOKEN_SPACING : 0;
        if (token.kind != TOKEN_PLACEMARKER)
            list->items[kept++] = token;
    }
    list->count = kept;
}

static void check_made_token(Preprocessor *pp, const Invocation *call)
{
    if (pp->spelling.length > MAX_MADE_TOKEN)
        diag_fatal(pp->diag, call->name->loc, "'#' or '##' makes a token of more than %d bytes",
                   MAX_MADE_TOKEN);
}

// Replaces the result's tokens from `first` on by one string literal.
static void stringize(Preprocessor *pp, Invocation *call, uint32_t first)
{
    TokenList *result = &call->result;
    drop_placemarkers(result, first);
    Text *text = &pp->spelling;
    text->length = 0;
    text_add_char(text, '"');
    for (uint32_t i = first; i < result->count; i++) {
        const Token *token = &result->items[i];
        if (i > first && (token->flags & TOKEN_SPACING))
            text_add_char(text, ' ');
        const char *spelling = token_spelling(token);
        bool is_quoted = strpbrk(spelling, "\"'") != NULL;
        for (const char *c = spelling; *c; c++) {
            if (is_quoted && (*c == '"' || *c == '\\' || *c == '\n'))
                text_add_char(text, '\\');
            text_add_char(text, (char)(*c == '\n' ? 'n' : *c));
        }
    }
    check_made_token(pp, call);
    // A last stray backslash would escape the closing quote.
    size_t backslashes = 0;
    while (text->bytes[text->length - 1 - backslashes] == '\\')
        backslashes++;
    text->length -= backslashes % 2;
    text_add_char(text, '"');
    result->count = first;
    Ident *string = ident_intern(pp->idents, text->bytes, text->length);
    pp_add_token(pp, result, (Token){TOKEN_STRING, TOKEN_FROM_MACRO, call->name->loc, string});
}

static bool paste_tokens(Preprocessor *pp, const Invocation *call, Token *left, const Token *right)
{
    uint16_t spacing = left->flags & TOKEN_SPACING;
    if (right->kind == TOKEN_PLACEMARKER)
        return true;
    if (left->kind == TOKEN_PLACEMARKER) {
        *left = *right;
        left->flags = (right->flags & ~TOKEN_SPACING) | spacing;
        return true;
    }
    pp->spelling.length = 0;
    text_add(&pp->spelling, token_spelling(left));
    text_add(&pp->spelling, token_spelling(right));
    check_made_token(pp, call);
    Scanner scanner = pp_scan_spelling(pp);
    Token pasted;
    scanner_next(&scanner, &pasted);
    if (pasted.kind == TOKEN_EOF || scanner.cursor != scanner.end) {
        if (!pp->options->is_assembly)
            diag_warning(pp->diag, call->name->loc, "invalid-token-paste",
                         "pasting formed '%s', which is not a token", scanner.text);
        return false;
    }
    *left = (Token){pasted.kind, spacing | TOKEN_FROM_MACRO | TOKEN_FROM_SYSTEM_MACRO,
                    call->name->loc, pasted.ident};
    return true;
}

// Joins the result's token at `index` to the one before it.
static void paste_at(Preprocessor *pp, Invocation *call, uint32_t index)
{
    Token *right = &call->result.items[index];
    if (paste_tokens(pp, call, right - 1, right))
        memmove(right, right + 1, (--call->result.count - index) * sizeof *right);
}

static void substitute(Preprocessor *pp, Invocation *call, uint32_t first, uint32_t end);

// Adds what the body has at `index`, and returns the index after that.
static uint32_t add_operand(Preprocessor *pp, Invocation *call, uint32_t index, bool as_written)
{
    const Macro *macro = call->macro;
    Token token = macro->body[index];
    if (token.kind == TOKEN_VA_OPT) {
        if (expanded_argument(pp, call, macro->parameter_count - 1).count)
            substitute(pp, call, index + 2, token.loc);
        return token.loc + 1;
    }
    bool has_next = index + 1 < macro->body_count;
    if (token.kind == TOKEN_PARAMETER) {
        as_written |= has_next && macro->body[index + 1].kind == TOKEN_HASH_HASH;
        TokenList tokens =
            as_written ? written_argument(call, token.loc) : expanded_argument(pp, call, token.loc);
        for (uint32_t i = 0; i < tokens.count; i++)
            pp_add_token(pp, &call->result, tokens.items[i]);
        return index + 1;
    }
    if (token.kind == TOKEN_HASH && macro->is_function && has_next &&
        macro->body[index + 1].kind >= TOKEN_PARAMETER) {
        uint32_t first = call->result.count;
        uint32_t after = add_operand(pp, call, index + 1, true);
        stringize(pp, call, first);
        return after;
    }
    if (macro->is_function && index + 2 < macro->body_count && pp->lang->microsoft &&
        pp_is_charizer(&macro->body[index])) {
        uint32_t first = call->result.count;
        uint32_t after = add_operand(pp, call, index + 2, true);
        stringize(pp, call, first);
        Token *made = &call->result.items[first];
        made->kind = TOKEN_CHARACTER;
        made->ident =
            ident_of(pp->idents, arena_format(pp->arena, "'%.*s'", (int)made->ident->length - 2,
                                              made->ident->text + 1));
        return after;
    }
    token.loc = call->name->loc;
    pp_add_token(pp, &call->result, token);
    return index + 1;
}

// GNU C's `, ## __VA_ARGS__`, where `index` is that of the last token.
static bool is_comma_paste(const Macro *macro, uint32_t index)
{
    const Token *token = &macro->body[index];
    return macro->is_variadic && token->kind == TOKEN_PARAMETER &&
           token->loc + 1 == macro->parameter_count && token[-2].kind == TOKEN_COMMA;
}

// Microsoft's compiler drops the comma before an empty `__VA_ARGS__` even without `##`.
static bool is_dangling_comma(const Invocation *call, uint32_t index, bool pastes)
{
    const Macro *macro = call->macro;
    const Token *token = &macro->body[index];
    return macro->is_variadic && token->kind == TOKEN_PARAMETER && index &&
           token->loc + 1 == macro->parameter_count && token[-1 - pastes].kind == TOKEN_COMMA &&
           !call->arguments.items[token->loc].count;
}

static void substitute(Preprocessor *pp, Invocation *call, uint32_t first, uint32_t end)
{
    const Token *body = call->macro->body;
    TokenList *result = &call->result;
    for (uint32_t i = first; i < end;) {
        bool pastes = body[i].kind == TOKEN_HASH_HASH;
        i += pastes;
        bool follows_comma = pastes && is_comma_paste(call->macro, i);
        if (follows_comma && !pp->file_flags &&
            (call->omits_variadic || written_argument(call, body[i].loc).count))
            diag_extension(pp->diag, body[i - 1 - call->omits_variadic].loc,
                           "gnu-zero-variadic-macro-arguments",
                           "pasting ',' and '__VA_ARGS__' is an extension");
        if ((follows_comma && call->omits_variadic) ||
            (pp->lang->ms_compatible && result->count && is_dangling_comma(call, i, pastes)))
            result->items[result->count - 1] = (Token){.kind = TOKEN_PLACEMARKER};
        if (pastes && pp->lang->microsoft && body[i].kind == TOKEN_SLASH &&
            body[i - 2].kind == TOKEN_SLASH) {
            result->count--;
            call->starts_comment = true;
            return;
        }

        uint32_t start = result->count;
        uint16_t spacing = body[i].flags & TOKEN_SPACING;
        i = add_operand(pp, call, i, pastes);
        if (result->count == start)
            pp_add_token(pp, result, (Token){.kind = TOKEN_PLACEMARKER});
        if (follows_comma)
            continue;
        result->items[start].flags = (result->items[start].flags & ~TOKEN_SPACING) | spacing;
        if (pastes)
            paste_at(pp, call, start);
    }
}

static void push_replacement(Preprocessor *pp, const Token *name, const Token *last,
                             Expansion expansion)
{
    if (++pp->expansion_work > MAX_REPLACEMENTS)
        diag_fatal(pp->diag, name->loc, "this macro needs more than %d replacements",
                   MAX_REPLACEMENTS);
    if (!(last->flags & TOKEN_FROM_MACRO))
        pp->expansion_end = last->loc;
    expansion.macro->is_expanding = true;
    vec_push(pp->arena, &pp->expansions, expansion);
    pp->pending_spacing = name->flags & TOKEN_SPACING;
}

static void invoke(Preprocessor *pp, const Token *name, Macro *macro)
{
    Argument arguments[16];
    Invocation call = {macro, name, pp_new_list(pp), VEC_IN(arguments), .closer = *name};
    if (!macro->is_function || collect_arguments(pp, &call)) {
        call.result = pp_new_list(pp);
        SourceLoc end = call.closer.flags & TOKEN_FROM_MACRO ? pp->expansion_end : call.closer.loc;
        pp->expansion_end = end;
        substitute(pp, &call, 0, macro->body_count);
        pp->expansion_end = end;
        drop_placemarkers(&call.result, 0);
        if (call.starts_comment && !live_expansion(pp) && !pp->scanner.in_directive)
            pp->scanner.cursor += strcspn(pp->scanner.cursor, "\n");
        const Token *tokens = call.result.items;
        push_replacement(pp, name, &call.closer,
                         (Expansion){tokens, tokens + call.result.count, macro, call.result, 0});
    }
    vec_each (argument, call.arguments)
        pp_recycle_list(pp, argument->expanded);
    pp_recycle_list(pp, call.tokens);
}

bool pp_expand(Preprocessor *pp, Token *token)
{
    Macro *macro = token->ident->macro;
    if (token->flags & TOKEN_NEVER_EXPANDS)
        return false;
    if (macro->builtin)
        return pp_expand_builtin(pp, token);
    if (!pp_read_macro(pp, macro)) {
        token->ident->macro = NULL;
        return false;
    }
    if (macro->is_function && !next_is_parenthesis(pp))
        return false;
    if (macro->is_function || macro->has_paste) {
        invoke(pp, token, macro);
    } else {
        const Token *end = macro->body + macro->body_count;
        push_replacement(pp, token, token, (Expansion){macro->body, end, macro, .loc = token->loc});
    }
    return true;
}
