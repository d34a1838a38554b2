// `#embed` and `__has_embed` (C23's 6.10.4). The bytes of the resource are written out as a list of
// numbers, which is then read like an included file.
#include "base/path.h"
#include "lex/state.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MAX_EMBEDDED_SIZE = 30 << 20, // a byte takes two tokens
    NUMBERS_PER_LINE = 16,
};

typedef enum {
    EMBED_LIMIT,
    EMBED_OFFSET,
    EMBED_PREFIX,
    EMBED_SUFFIX,
    EMBED_IF_EMPTY,
    EMBED_PARAMETER_COUNT,
} EmbedParameter;

typedef struct {
    HeaderName resource;
    const char *texts[EMBED_PARAMETER_COUNT]; // null for those that are not given
    uint64_t limit;
    uint64_t offset;
    const char *unknown; // a parameter that chime does not have
} Embedding;

// ---- Parameters

// Reads on to the `)` that matches no `(`, or to the end of the line. That token stays after the
// list's last.
static TokenList read_balanced(Preprocessor *pp)
{
    TokenList list = pp_new_list(pp);
    for (uint32_t depth = 1; depth;) {
        Token token;
        pp_next_unexpanded(pp, &token);
        depth += token.kind == TOKEN_LPAREN;
        depth = token.kind == TOKEN_EOF ? 0 : depth - (token.kind == TOKEN_RPAREN);
        pp_add_token(pp, &list, token);
    }
    list.count--;
    return list;
}

static bool take_operand(Preprocessor *pp, Embedding *embedding, EmbedParameter parameter,
                         const TokenList *operand)
{
    Text text = {.arena = pp->arena};
    pp_spell_tokens(&text, operand->items, operand->count);
    embedding->texts[parameter] = text_string(&text);
    if (parameter > EMBED_OFFSET)
        return true;
    Int128 value;
    if (!pp_evaluate(pp, operand->items, operand->count, &value))
        return false;
    if (value < 0)
        diag_error(pp->diag, operand->items->loc, "this embed parameter cannot be negative");
    *(parameter == EMBED_LIMIT ? &embedding->limit : &embedding->offset) = (uint64_t)value;
    return value >= 0;
}

// name ('::' name)?, from `*token`, which becomes the token after it. Null after an error.
static const char *read_parameter_name(Preprocessor *pp, Token *token)
{
    Text name = {.arena = pp->arena};
    for (;;) {
        if (!token_is_name(token)) {
            diag_error(pp->diag, token->loc, "expected the name of an embed parameter");
            return NULL;
        }
        text_add(&name, ident_unwrapped(pp->arena, token->ident));
        pp_next_expanded(pp, token);
        if (token->kind == TOKEN_COLON) // before C23, `::` is two tokens
            pp_next_expanded(pp, token);
        else if (token->kind != TOKEN_SCOPE)
            return text_string(&name);
        text_add(&name, "::");
        pp_next_expanded(pp, token);
    }
}

// name ('(' tokens ')')?, likewise. False after an error.
static bool read_parameter(Preprocessor *pp, Embedding *embedding, Token *token)
{
    static const char *const names[] = {"limit", "clang::offset", "prefix", "suffix", "if_empty"};
    const SourceLoc loc = token->loc;
    const char *name = read_parameter_name(pp, token);
    if (!name)
        return false;
    EmbedParameter parameter = EMBED_LIMIT;
    while (parameter < EMBED_PARAMETER_COUNT && strcmp(name, names[parameter]) != 0)
        parameter++;
    const bool is_known = parameter < EMBED_PARAMETER_COUNT;
    if (!is_known)
        embedding->unknown = name;
    if (!is_known && token->kind != TOKEN_LPAREN)
        return true;

    const bool is_opened = token->kind == TOKEN_LPAREN;
    const TokenList operand = read_balanced(pp);
    bool ok = false;
    if (!is_opened || operand.items[operand.count].kind != TOKEN_RPAREN)
        diag_error(pp->diag, loc, "embed parameter '%s' needs an operand in parentheses", name);
    else if (is_known && embedding->texts[parameter])
        diag_error(pp->diag, loc, "embed parameter '%s' is given twice", name);
    else
        ok = !is_known || take_operand(pp, embedding, parameter, &operand);
    pp_recycle_list(pp, operand);
    pp_next_expanded(pp, token);
    return ok;
}

// header-name parameter* `last`. False after an error.
static bool read_embedding(Preprocessor *pp, Embedding *embedding, TokenKind last)
{
    *embedding = (Embedding){.limit = UINT64_MAX};
    if (!pp_read_header_name(pp, &embedding->resource))
        return false;
    Token token;
    for (pp_next_expanded(pp, &token); token.kind != last;) {
        if (!read_parameter(pp, embedding, &token))
            return false;
    }
    return true;
}

// ---- Resources

static const char *find_in(Preprocessor *pp, const char *folder, size_t length, const char *name)
{
    const char *separator = length && folder[length - 1] != '/' ? "/" : "";
    const char *path = arena_format(pp->arena, "%.*s%s%s", (int)length, folder, separator, name);
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) ? path : NULL;
}

// The path of the resource, or null.
static const char *find_resource(Preprocessor *pp, HeaderName resource)
{
    if (resource.name[0] == '/')
        return find_in(pp, "", 0, resource.name);
    const char *own = pp->current->path;
    const char *path = resource.is_angled
                           ? NULL
                           : find_in(pp, own, (size_t)(path_file_name(own) - own), resource.name);
    vec_each (folder, pp->options->embed_folders) {
        if (!path)
            path = find_in(pp, *folder, strlen(*folder), resource.name);
    }
    return path;
}

// Appends the bytes that the offset and the limit select, as numbers.
static void spell_bytes(Preprocessor *pp, const Embedding *embedding, const char *path, Text *text)
{
    const SourceLoc loc = embedding->resource.loc;
    FILE *file = fopen(path, "rb");
    if (!file)
        diag_fatal(pp->diag, loc, "cannot open '%s': %s", path, strerror(errno));
    const bool has_bytes =
        !embedding->offset || fseek(file, (long)embedding->offset, SEEK_SET) == 0;
    for (uint64_t count = 0; has_bytes && count < embedding->limit; count++) {
        const int byte = getc_unlocked(file);
        if (byte == EOF)
            break;
        if (count == MAX_EMBEDDED_SIZE)
            diag_fatal(pp->diag, loc, "'%s' is too large to embed: the limit is %d MiB", path,
                       MAX_EMBEDDED_SIZE >> 20);
        if (count)
            text_add(text, count % NUMBERS_PER_LINE ? "," : ",\n");
        text_add_unsigned(text, (uint64_t)byte);
    }
    if (ferror(file))
        diag_fatal(pp->diag, loc, "cannot read '%s': %s", path, strerror(errno));
    fclose(file);
}

static void list_as_dependency(Preprocessor *pp, const char *path)
{
    vec_each (file, pp->files) {
        if (strcmp(file->path, path) == 0)
            return;
    }
    vec_push(pp->arena, &pp->files, ((IncludePath){.path = path}));
}

static const char *text_of(const Embedding *embedding, EmbedParameter parameter)
{
    return embedding->texts[parameter] ? embedding->texts[parameter] : "";
}

void pp_embed(Preprocessor *pp)
{
    const TokenList line = pp_read_line(pp, &pp->scanner);
    pp_open_list(pp, line.items, line.count);
    Embedding embedding;
    const bool is_valid = read_embedding(pp, &embedding, TOKEN_EOF);
    pp_close_list(pp);
    pp_recycle_list(pp, line);
    pp->scanner.in_directive = false;
    if (!is_valid)
        return;
    const HeaderName resource = embedding.resource;
    if (embedding.unknown)
        diag_fatal(pp->diag, resource.loc, "unknown embed parameter '%s'", embedding.unknown);
    const char *path = find_resource(pp, resource);
    if (!path && !pp->options->allows_missing_files)
        diag_fatal(pp->diag, resource.loc, "'%s' file not found", resource.name);
    list_as_dependency(pp, path ? path : resource.name);

    Text text = {.arena = pp->arena};
    text_format(&text, " %s ", text_of(&embedding, EMBED_PREFIX));
    const size_t prefix_length = text.length;
    if (path)
        spell_bytes(pp, &embedding, path, &text);
    const bool is_empty = text.length == prefix_length;
    if (is_empty)
        text.length = 0;
    text_format(&text, " %s\n", text_of(&embedding, is_empty ? EMBED_IF_EMPTY : EMBED_SUFFIX));
    // As a system header, so that any byte can initialise a `char` with no word of narrowing.
    pp_enter_text(pp, "<embedded>", text_string(&text), true, resource.loc);
}

EmbedStatus pp_has_embed(Preprocessor *pp)
{
    Embedding embedding;
    if (!read_embedding(pp, &embedding, TOKEN_RPAREN) || embedding.unknown)
        return EMBED_NOT_FOUND;
    const char *path = find_resource(pp, embedding.resource);
    if (!path)
        return EMBED_NOT_FOUND;
    Text first = {.arena = pp->arena};
    embedding.limit = embedding.limit != 0;
    spell_bytes(pp, &embedding, path, &first);
    return first.length ? EMBED_FOUND : EMBED_EMPTY;
}
