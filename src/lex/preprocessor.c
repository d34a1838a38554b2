// The main loop, which fills the token array.
#include "lex/keyword.h"
#include "lex/state.h"
#include "lex/unicode.h"

#include <string.h>

enum {
    EXPECTED_IDENTS = 1 << 14,
    // Pages that are never touched cost nothing, so most units never have their array moved.
    EXPECTED_TOKENS = 1 << 20,
    MAX_TOKENS = 1 << 26,
    MAX_POOLED_TOKENS = 1 << 23,
    TRAILING_EOF_COUNT = 16,
};

TokenList pp_new_list(Preprocessor *pp)
{
    if (!pp->spare_lists.count)
        return (TokenList){arena_array(pp->arena, Token, 32), 0, 32};
    return pp->spare_lists.items[--pp->spare_lists.count];
}

void pp_recycle_list(Preprocessor *pp, TokenList list)
{
    list.count = 0;
    if (list.capacity)
        vec_push(pp->arena, &pp->spare_lists, list);
}

void pp_grow_list(Preprocessor *pp, TokenList *list, SourceLoc loc)
{
    if (list->capacity >= MAX_TOKENS)
        diag_fatal(pp->diag, loc, "more than %d tokens after preprocessing", MAX_TOKENS);
    if (list != &pp->output)
        pp->pooled_tokens += list->capacity;
    if (pp->pooled_tokens > MAX_POOLED_TOKENS)
        diag_fatal(pp->diag, loc, "macro replacement needs more than %d tokens at once",
                   MAX_POOLED_TOKENS);
    const Token *old = list->items;
    list->items = vec_grow(pp->arena, old, &list->capacity, sizeof(Token));
    if (list == &pp->output)
        arena_release(pp->arena, old);
}

void pp_add_mark(Preprocessor *pp, MarkKind kind, SourceLoc loc, const char *directive)
{
    if (pp->options->purpose == PREPROCESS_FOR_PRINTING)
        vec_push(pp->arena, &pp->marks, ((Mark){kind, pp->output.count, loc, directive}));
}

Scanner pp_scan_spelling(Preprocessor *pp)
{
    static const char padding[SOURCE_PADDING];
    text_add_bytes(&pp->spelling, padding, sizeof padding);
    pp->spelling.length -= sizeof padding;
    return (Scanner){
        .cursor = pp->spelling.bytes,
        .end = pp->spelling.bytes + pp->spelling.length,
        .text = pp->spelling.bytes,
        .in_directive = true,
        .is_assembly = pp->options->is_assembly,
        .lang = pp->lang,
        .idents = pp->idents,
    };
}

static bool starts_directive(const Token *token)
{
    return token->kind == TOKEN_HASH && (token->flags & TOKEN_STARTS_LINE);
}

void pp_read_from_file(Preprocessor *pp, Token *token)
{
    for (scanner_next(&pp->scanner, token); starts_directive(token);) {
        pp_run_directive(pp, token->loc);
        scanner_next(&pp->scanner, token);
    }
    if (token->ident && (token->ident->lex_flags & IDENT_IS_POISONED))
        diag_error(pp->diag, token->loc, "attempt to use a poisoned identifier");
}

// Sends the file's tokens straight to the output, and returns the first that needs more.
static Token read_plain_tokens(Preprocessor *pp)
{
    TokenList *output = &pp->output;
    pp->scanner.next_flags |= pp->pending_spacing;
    pp->pending_spacing = 0;
    pp->expansion_work = 0;
    while (!pp->has_poison) {
        if (output->count == output->capacity)
            pp_grow_list(pp, output, scanner_loc(&pp->scanner, pp->scanner.cursor));
        const Token *last = scanner_run(&pp->scanner, output->items + output->count,
                                        output->items + output->capacity - 1, pp->file_flags);
        output->count = (uint32_t)(last - output->items);
        if (!starts_directive(last))
            return *last;
        pp_run_directive(pp, last->loc);
    }
    Token token;
    pp_read_from_file(pp, &token);
    return token;
}

static void report_stray(Preprocessor *pp, const Token *token)
{
    const char *spelling = token->ident->text;
    const char *quote = strpbrk(spelling, "\"'");
    uint32_t code = 0;
    if (utf8_decode(spelling, &code) && unicode_lookalike(code))
        diag_error(pp->diag, token->loc, "stray '%s' (U+%04X) in the program; did you mean %c?",
                   spelling, code, unicode_lookalike(code));
    else if (utf8_decode(spelling, &code))
        diag_error(pp->diag, token->loc, "stray '%s' (U+%04X) in the program", spelling, code);
    else if (!quote && (*spelling < ' ' || *spelling > '~'))
        diag_error(pp->diag, token->loc, "stray byte 0x%02X in the program%s", *spelling & 0xFFU,
                   *spelling & 0x80 ? "; save the file as UTF-8" : "");
    else if (!quote)
        diag_error(pp->diag, token->loc, "stray '%s' in the program", spelling);
    else if (quote > spelling && quote[-1] == 'R')
        diag_error(pp->diag, token->loc, "raw string literal is malformed or has no end");
    else
        diag_error(pp->diag, token->loc, "missing terminating %c character", *quote);
}

// Reads the current file, which nothing includes, to its end. Returns the location of that.
static SourceLoc read_root_file(Preprocessor *pp)
{
    Token token = {0};
    while (pp->current) {
        if (pp->expansions.count)
            pp_next_unexpanded(pp, &token);
        else
            token = read_plain_tokens(pp);
        if (token.ident && token.ident->macro && pp_expand(pp, &token))
            continue;
        if (token.kind == TOKEN_EOF) {
            pp_leave_file(pp);
        } else if (token.kind == TOKEN_UNKNOWN && pp->options->purpose == PREPROCESS_FOR_PARSER) {
            report_stray(pp, &token);
        } else {
            if (pp->output.count == pp->output.capacity)
                pp_grow_list(pp, &pp->output, token.loc);
            token.flags |= pp->file_flags;
            pp->output.items[pp->output.count++] = token;
        }
    }
    return token.loc;
}

static void read_text(Preprocessor *pp, const char *name, const char *text, bool is_system)
{
    if (!text || !*text)
        return;
    pp_enter_text(pp, name, text, is_system, 0);
    read_root_file(pp);
}

static void read_forced_files(Preprocessor *pp, StringList names)
{
    for (uint32_t i = 0; i < names.count; i++) {
        pp_include(pp, (HeaderName){.name = names.items[i]}, false);
        read_root_file(pp);
    }
}

static SourceLoc current_loc(const void *phase)
{
    const Preprocessor *pp = phase;
    return pp->current ? scanner_loc(&pp->scanner, pp->scanner.cursor) : 0;
}

Preprocessor *preprocess(const LiteralContext *context, const PreprocessOptions *options)
{
    Preprocessor *pp = arena_new(context->arena, Preprocessor);
    pp->context = context;
    pp->options = options;
    pp->arena = context->arena;
    pp->idents = context->idents;
    pp->diag = context->diag;
    pp->diag->locator = (Locator){.phase = pp, .current = current_loc};
    pp->lang = context->lang;
    pp->spelling.arena = pp->arena;
    pp->output = (TokenList){arena_array(pp->arena, Token, EXPECTED_TOKENS), 0, EXPECTED_TOKENS};
    intern_reserve(pp->idents->arena, &pp->idents->set, EXPECTED_IDENTS);
    pp->defined = ident_of(pp->idents, "defined");
    pp->va_args = ident_of(pp->idents, "__VA_ARGS__");
    pp->va_opt = ident_of(pp->idents, "__VA_OPT__");
    keywords_register(pp->idents, pp->lang);
    pp_register_directives(pp);
    pp_register_builtin_macros(pp);
    vec_push(pp->arena, &pp->files, ((IncludePath){.path = options->path}));

    read_text(pp, "<built-in>", options->predefined, true);
    read_text(pp, "<command line>", options->command_line, false);
    read_forced_files(pp, options->macro_files);
    pp->output.count = pp->marks.count = pp->stream.pragmas.count = 0;
    pp_reset_pragmas(pp);
    read_forced_files(pp, options->forced_files);
    read_text(pp, options->start_path, options->start_text, false);
    pp_enter_main_file(pp);
    pp->scanner.cursor += options->skipped_bytes;
    Token end = {.kind = TOKEN_EOF, .loc = read_root_file(pp)};

    for (int i = 0; i < TRAILING_EOF_COUNT; i++)
        pp_add_token(pp, &pp->output, end);
    pp->stream.tokens = pp->output.items;
    pp->stream.count = pp->output.count;
    return pp;
}

const TokenStream *preprocessor_tokens(const Preprocessor *pp)
{
    return &pp->stream;
}

IncludePaths preprocessor_files(const Preprocessor *pp)
{
    return pp->files;
}
