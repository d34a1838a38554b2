// Directives ([cpp.pre]). Each reads what it needs of its line, and the rest is skipped.
#include "lex/state.h"

#include <stdlib.h>
#include <string.h>

// clang-format off
#define DIRECTIVES(X) \
    X(IF, "if") X(IFDEF, "ifdef") X(IFNDEF, "ifndef") X(ELIF, "elif") X(ELIFDEF, "elifdef") \
    X(ELIFNDEF, "elifndef") X(ELSE, "else") X(ENDIF, "endif") X(DEFINE, "define") \
    X(UNDEF, "undef") X(INCLUDE, "include") X(INCLUDE_NEXT, "include_next") X(LINE, "line") \
    X(ERROR, "error") X(WARNING, "warning") X(PRAGMA, "pragma") X(IDENT, "ident") X(SCCS, "sccs") \
    X(EMBED, "embed")

typedef enum {
    DIRECTIVE_NONE,
#define X(name, spelling) DIRECTIVE_##name,
    DIRECTIVES(X)
#undef X
} Directive;
// clang-format on

void pp_register_directives(Preprocessor *pp)
{
#define X(name, spelling) ident_of(pp->idents, spelling)->lex_flags = DIRECTIVE_##name;
    DIRECTIVES(X)
#undef X
}

static Directive directive_of(const Token *name)
{
    return name->ident ? name->ident->lex_flags & IDENT_DIRECTIVE_MASK : DIRECTIVE_NONE;
}

TokenList pp_read_line(Preprocessor *pp, Scanner *scanner)
{
    TokenList line = pp_new_list(pp);
    Token token;
    do {
        scanner_next(scanner, &token);
        pp_add_token(pp, &line, token);
    } while (token.kind != TOKEN_EOF);
    line.count--;
    return line;
}

static void expect_end_of_line(Preprocessor *pp, const Token *directive)
{
    char next = scanner_peek(&pp->scanner);
    if (next && next != '\n')
        diag_warning(pp->diag, scanner_loc(&pp->scanner, pp->scanner.cursor), "extra-tokens",
                     "extra tokens at end of #%s directive", directive->ident->text);
    scanner_skip_line(&pp->scanner);
}

static bool read_macro_name(Preprocessor *pp, Token *name)
{
    scanner_next(&pp->scanner, name);
    if (token_is_name(name))
        return true;
    diag_error(pp->diag, name->loc,
               name->kind == TOKEN_EOF ? "macro name missing" : "macro name must be an identifier");
    return false;
}

// Conditional inclusion ([cpp.cond])

// The macro of a line that says only `!defined NAME` or `!defined(NAME)`, or null.
static Ident *peek_negated_macro(Preprocessor *pp)
{
    Scanner scanner = pp->scanner;
    scanner.diag = NULL;
    TokenList line = pp_read_line(pp, &scanner);
    const Token *tokens = line.items;
    Ident *name = NULL;
    if (line.count >= 3 && tokens[0].kind == TOKEN_BANG && tokens[1].ident == pp->defined) {
        if (line.count == 3)
            name = tokens[2].ident;
        else if (line.count == 5 && tokens[2].kind == TOKEN_LPAREN)
            name = tokens[3].ident;
    }
    pp_recycle_list(pp, line);
    return name;
}

// Evaluates the line of an `#if`, an `#elif` or one of their relatives.
static bool test_condition(Preprocessor *pp, const Token *directive, Ident **tested)
{
    Directive kind = directive_of(directive);
    if (kind == DIRECTIVE_IF || kind == DIRECTIVE_ELIF)
        return pp_evaluate_condition(pp);
    Token name;
    if (!read_macro_name(pp, &name))
        return false;
    expect_end_of_line(pp, directive);
    *tested = name.ident;
    return (name.ident->macro != NULL) == (kind == DIRECTIVE_IFDEF || kind == DIRECTIVE_ELIFDEF);
}

static Conditional *open_conditional(Preprocessor *pp, const Token *directive)
{
    if (pp->conditionals.count > pp->current->outer_conditionals)
        return &pp->conditionals.items[pp->conditionals.count - 1];
    diag_error(pp->diag, directive->loc, "#%s without #if", directive->ident->text);
    return NULL;
}

static void run_endif(Preprocessor *pp, const Token *directive)
{
    const Conditional *conditional = open_conditional(pp, directive);
    if (!conditional)
        return;
    expect_end_of_line(pp, directive);
    if (conditional->guard) {
        Scanner rest = pp->scanner;
        rest.in_directive = false;
        rest.diag = NULL;
        if (!scanner_peek(&rest))
            pp->current->file->guard = conditional->guard;
    }
    pp->conditionals.count--;
}

// Acts on `#else` or a form of `#elif`, and says whether the group after it is to be read.
static bool enter_later_group(Preprocessor *pp, const Token *directive)
{
    Conditional *conditional = open_conditional(pp, directive);
    if (!conditional)
        return true;
    if (conditional->has_else)
        diag_error(pp->diag, directive->loc, "#%s after #else", directive->ident->text);
    conditional->guard = NULL;
    bool is_else = directive_of(directive) == DIRECTIVE_ELSE;
    if (is_else) {
        conditional->has_else = true;
        expect_end_of_line(pp, directive);
    }
    if (conditional->was_taken)
        return false;
    Ident *tested;
    conditional->was_taken = is_else || test_condition(pp, directive, &tested);
    return conditional->was_taken;
}

// Skips to the line of the directive that starts a group to be read, or ends the conditional.
static void skip_groups(Preprocessor *pp)
{
    for (uint32_t depth = 0;;) {
        scanner_skip_line(&pp->scanner);
        if (!scanner_find_directive(&pp->scanner))
            return;
        Token name;
        scanner_next(&pp->scanner, &name);
        Directive kind = directive_of(&name);
        if (kind >= DIRECTIVE_IF && kind <= DIRECTIVE_IFNDEF) {
            depth++;
        } else if (kind == DIRECTIVE_ENDIF && depth-- == 0) {
            run_endif(pp, &name);
            return;
        } else if (kind >= DIRECTIVE_ELIF && kind <= DIRECTIVE_ELSE && depth == 0 &&
                   enter_later_group(pp, &name)) {
            return;
        }
    }
}

static void run_if(Preprocessor *pp, SourceLoc hash, const Token *directive)
{
    Directive kind = directive_of(directive);
    bool may_guard = hash == pp->current->first_token && kind != DIRECTIVE_IFDEF;
    Ident *tested = may_guard && kind == DIRECTIVE_IF ? peek_negated_macro(pp) : NULL;
    bool holds = test_condition(pp, directive, &tested);
    Conditional conditional = {directive->loc, may_guard ? tested : NULL, .was_taken = holds};
    vec_push(pp->arena, &pp->conditionals, conditional);
    if (!holds)
        skip_groups(pp);
}

// The other directives

static void run_define(Preprocessor *pp, const Token *directive)
{
    Token name;
    if (!read_macro_name(pp, &name))
        return;
    if (name.ident == pp->defined) {
        diag_error(pp->diag, name.loc, "'defined' cannot be used as a macro name");
        return;
    }
    bool defines = directive_of(directive) == DIRECTIVE_DEFINE;
    if (defines) {
        pp_define(pp, &name);
    } else {
        name.ident->macro = NULL;
        expect_end_of_line(pp, directive);
    }
    if (pp->options->keeps_definitions) {
        Text text = {.arena = pp->arena};
        if (!defines)
            text_format(&text, "#undef %s", name.ident->text);
        else if (name.ident->macro && pp_read_macro(pp, name.ident->macro))
            pp_spell_definition(&text, name.ident, name.ident->macro);
        pp_add_mark(pp, MARK_DIRECTIVE, name.loc, text_string(&text));
    }
}

// A name that is written out may hold any character, so it is not read as tokens.
static bool read_written_header_name(Preprocessor *pp, HeaderName *header)
{
    char opener = scanner_peek(&pp->scanner);
    if (opener != '<' && opener != '"')
        return false;
    const char *name = pp->scanner.cursor + 1;
    size_t length = strcspn(name, opener == '<' ? ">\n" : "\"\n");
    if (name[length] == '\n' || !name[length])
        return false;
    *header = (HeaderName){arena_string(pp->arena, name, length), opener == '<',
                           .loc = scanner_loc(&pp->scanner, name - 1)};
    pp->scanner.cursor = name + length + 1;
    return true;
}

static void run_include(Preprocessor *pp, const Token *directive)
{
    HeaderName header;
    bool has_name = read_written_header_name(pp, &header);
    if (has_name) {
        expect_end_of_line(pp, directive);
    } else {
        TokenList line = pp_read_line(pp, &pp->scanner);
        pp_open_list(pp, line.items, line.count);
        has_name = pp_read_header_name(pp, &header);
        pp_close_list(pp);
        pp_recycle_list(pp, line);
    }
    pp->scanner.in_directive = false;
    if (has_name)
        pp_include(pp, header, directive_of(directive) == DIRECTIVE_INCLUDE_NEXT);
}

static bool read_line_number(const Token *token, uint32_t *line)
{
    if (token->kind != TOKEN_NUMBER)
        return false;
    char *end;
    unsigned long long value = strtoull(token->ident->text, &end, 10);
    *line = (uint32_t)value;
    return !*end && value <= INT32_MAX;
}

// `#line NUMBER "FILE"`, or the marker `# NUMBER "FILE" FLAGS`, in which 3 means a system header.
static void run_line(Preprocessor *pp, const Token *number, const Token *rest, bool is_marker)
{
    uint32_t line;
    if (!read_line_number(number, &line)) {
        diag_error(pp->diag, number->loc, "a line number must be from 0 to %d", INT32_MAX);
        return;
    }
    const char *path = source_place(pp->diag->sources, number->loc).path;
    bool is_system = pp->current->is_system;
    if (rest->kind != TOKEN_EOF) {
        path = pp_string_value(pp, rest++);
        is_system &= !is_marker;
    }
    for (; is_marker && rest->kind == TOKEN_NUMBER; rest++)
        is_system |= strcmp(rest->ident->text, "3") == 0;
    if (path && pp->scanner.cursor < pp->scanner.end)
        pp_renumber(pp, scanner_loc(&pp->scanner, pp->scanner.cursor + 1), path, line, is_system);
}

static void run_message(Preprocessor *pp, const Token *directive, const TokenList *line)
{
    Text text = {.arena = pp->arena};
    pp_spell_tokens(&text, line->items, line->count);
    if (directive_of(directive) == DIRECTIVE_ERROR)
        diag_error(pp->diag, directive->loc, "%s", text_string(&text));
    else
        diag_warning(pp->diag, directive->loc, "#warnings", "%s", text_string(&text));
}

// The directives that take their whole line as tokens.
static void run_line_directive(Preprocessor *pp, const Token *name)
{
    TokenList line = pp_read_line(pp, &pp->scanner);
    Directive kind = directive_of(name);
    if (kind == DIRECTIVE_PRAGMA) {
        pp_run_pragma(pp, line.items, line.count, name->loc);
    } else if (kind == DIRECTIVE_ERROR || kind == DIRECTIVE_WARNING) {
        run_message(pp, name, &line);
    } else if (kind == DIRECTIVE_LINE) {
        TokenList expanded = pp_expand_list(pp, line.items, line.count);
        run_line(pp, expanded.items, expanded.items + 1, false);
        pp_recycle_list(pp, expanded);
    } else if (name->kind == TOKEN_NUMBER && !pp->options->is_assembly) {
        run_line(pp, name, line.items, true);
    } else if (!pp->options->is_assembly) {
        diag_error(pp->diag, name->loc, "invalid preprocessing directive");
    }
    pp_recycle_list(pp, line);
}

void pp_run_directive(Preprocessor *pp, SourceLoc hash)
{
    pp->scanner.in_directive = true;
    Token name;
    scanner_next(&pp->scanner, &name);
    switch (directive_of(&name)) {
    case DIRECTIVE_IF:
    case DIRECTIVE_IFDEF:
    case DIRECTIVE_IFNDEF: run_if(pp, hash, &name); break;
    case DIRECTIVE_ELIF:
    case DIRECTIVE_ELIFDEF:
    case DIRECTIVE_ELIFNDEF:
    case DIRECTIVE_ELSE:
        if (!enter_later_group(pp, &name))
            skip_groups(pp);
        break;
    case DIRECTIVE_ENDIF: run_endif(pp, &name); break;
    case DIRECTIVE_DEFINE:
    case DIRECTIVE_UNDEF: run_define(pp, &name); break;
    case DIRECTIVE_INCLUDE:
    case DIRECTIVE_INCLUDE_NEXT: run_include(pp, &name); return;
    case DIRECTIVE_EMBED: pp_embed(pp); return;
    case DIRECTIVE_IDENT:
    case DIRECTIVE_SCCS: break;
    default:
        if (name.kind != TOKEN_EOF)
            run_line_directive(pp, &name);
    }
    scanner_skip_line(&pp->scanner);
    pp->scanner.in_directive = false;
}
