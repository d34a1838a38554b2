// Tokens are measured in the source text as it lies. Line splices inside a token are rare, so only
// a token that runs into a backslash is measured again, in a copy without them.
#include "lex/scanner.h"

#include "lex/chars.h"
#include "lex/unicode.h"

#include <string.h>

enum {
    MAX_RAW_DELIMITER = 16
};

typedef struct {
    const char *end;
    uint16_t kind;
    bool has_spelling; // that its kind does not give
    bool is_raw;
} Lexeme;

static void report(const Scanner *scanner, const char *position, const char *message)
{
    if (scanner->diag)
        diag_error(scanner->diag, scanner_loc(scanner, position), "%s", message);
}

static const char *skip_splices(const char *position)
{
    while (*position == '\\') {
        const char *after = position + 1;
        while (is_blank(*after))
            after++;
        if (*after != '\n')
            break;
        position = after + 1;
    }
    return position;
}

// The backslash that splices away the line break at `newline`, or null. Looks no further back than
// `limit`.
static const char *splice_before(const char *newline, const char *limit)
{
    while (newline > limit && is_blank(newline[-1]))
        newline--;
    return newline > limit && newline[-1] == '\\' ? newline - 1 : NULL;
}

static const char *skip_line_comment(const Scanner *scanner, const char *body)
{
    for (const char *position = body;; position++) {
        position = memchr(position, '\n', (size_t)(scanner->end - position));
        if (!position)
            return scanner->end;
        if (!splice_before(position, body))
            return position;
    }
}

static const char *skip_block_comment(const Scanner *scanner, const char *start, const char *body)
{
    for (const char *slash = body;; slash++) {
        slash = memchr(slash, '/', (size_t)(scanner->end - slash));
        if (!slash) {
            report(scanner, start, "unterminated /* comment");
            return scanner->end;
        }
        const char *after_star = slash;
        while (after_star && after_star > body && after_star[-1] == '\n')
            after_star = splice_before(after_star - 1, body);
        if (after_star && after_star > body && after_star[-1] == '*')
            return slash + 1;
    }
}

static void keep_comment(const Scanner *scanner, const char *start, const char *end)
{
    Comment comment = {start, (uint32_t)(end - start), scanner_loc(scanner, start)};
    vec_push(scanner->idents->arena, scanner->comments, comment);
}

// The end of the comment that starts at `slash`, or null if none does.
static const char *skip_comment(const Scanner *scanner, const char *slash)
{
    const char *second = skip_splices(slash + 1);
    if (*second == '*')
        return skip_block_comment(scanner, slash, second + 1);
    return *second == '/' ? skip_line_comment(scanner, second + 1) : NULL;
}

static inline const char *skip_space(const Scanner *scanner, const char *position, unsigned *flags)
{
    for (;;) {
        const char *after;
        switch (*position) {
        case '\n':
            if (scanner->in_directive)
                return position;
            after = skip_indentation(position + 1);
            *flags = TOKEN_STARTS_LINE;
            position = after;
            continue;
        case '\0':
            if (position >= scanner->end)
                return position;
            after = position + 1;
            break;
        case ' ':
        case '\t':
        case '\r':
        case '\f':
        case '\v': after = position + 1; break;
        case '/':
            after = skip_comment(scanner, position);
            if (!after)
                return position;
            if (scanner->comments && !scanner->in_directive)
                keep_comment(scanner, position, after);
            break;
        case '\\':
            after = skip_splices(position);
            if (after == position)
                return position;
            position = after;
            continue;
        default:
            after = *position & 0x80 ? position + unicode_space_length(position) : position;
            if (after == position)
                return position;
            break;
        }
        *flags |= TOKEN_AFTER_SPACE;
        position = after;
    }
}

char scanner_peek(Scanner *scanner)
{
    unsigned flags = scanner->next_flags;
    scanner->cursor = skip_space(scanner, scanner->cursor, &flags);
    scanner->next_flags = (uint16_t)flags;
    return *scanner->cursor;
}

// The length of the universal character name at `position`, or 0.
static size_t measure_universal_name(const char *position, uint32_t *code)
{
    if (position[0] != '\\' || (position[1] | 0x20) != 'u')
        return 0;
    size_t length = position[1] == 'u' ? 6 : 10;
    *code = 0;
    for (size_t i = 2; i < length; i++) {
        if (digit_value(position[i]) == 16)
            return 0;
        *code = *code * 16 + digit_value(position[i]);
    }
    return *code >= 0xA0 && *code <= 0x10FFFF ? length : 0;
}

static const char *measure_name(const Scanner *scanner, const char *start)
{
    const char *end = skip_name_chars(start);
    uint32_t code;
    for (size_t length;
         (length = *end & 0x80 ? unicode_letter_length(end) : measure_universal_name(end, &code));)
        end = skip_name_chars(end + length);
    const char *dollar = scanner->is_assembly ? memchr(start, '$', (size_t)(end - start)) : NULL;
    return dollar ? dollar : end;
}

static bool has_digit_separators(const Language *lang)
{
    return lang->year >= (lang->cxx ? 2014 : 2023);
}

static Lexeme measure_number(const Scanner *scanner, const char *position)
{
    for (position++;; position++) {
        char c = *position;
        char previous = (char)(position[-1] | 0x20);
        bool is_sign = (c == '+' || c == '-') && (previous == 'e' || previous == 'p');
        bool is_separator =
            c == '\'' && has_digit_separators(scanner->lang) && is_name_char(position[1]);
        size_t letter_length = c & 0x80 ? unicode_letter_length(position) : 0;
        if (letter_length)
            position += letter_length - 1;
        else if (!is_name_char(c) && c != '.' && !is_sign && !is_separator)
            return (Lexeme){position, TOKEN_NUMBER, .has_spelling = true};
    }
}

// A name that is neither the user's nor the library's suffix stays a token of its own, as older
// code expects of `"%"PRId64`.
static const char *skip_literal_suffix(const Scanner *scanner, const char *position)
{
    static const char *const library_suffixes[] = {"s",  "sv", "h",  "min", "ms", "us",
                                                   "ns", "i",  "il", "if",  "d",  "y"};
    if (!is_name_char(*position) || is_digit(*position) || !scanner->lang->cxx ||
        scanner->lang->year < 2011)
        return position;
    const char *end = measure_name(scanner, position);
    if (*position == '_')
        return end;
    size_t length = (size_t)(end - position);
    for (size_t i = 0; scanner->lang->year >= 2014 && i < COUNT_OF(library_suffixes); i++) {
        if (strlen(library_suffixes[i]) == length && !memcmp(library_suffixes[i], position, length))
            return end;
    }
    return position;
}

static Lexeme measure_quoted(const Scanner *scanner, const char *quote)
{
    const char *position = skip_splices(quote + 1);
    for (bool escaped = false; escaped || *position != *quote;) {
        if (*position == '\n' || position >= scanner->end)
            return (Lexeme){position, TOKEN_UNKNOWN, .has_spelling = true};
        escaped = !escaped && *position == '\\';
        position = skip_splices(position + 1);
    }
    uint16_t kind = *quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    return (Lexeme){skip_literal_suffix(scanner, position + 1), kind, .has_spelling = true};
}

const char *find_raw_string_end(const char *quote, const char *end)
{
    size_t length = strcspn(quote + 1, "() \\\t\v\f\r\n");
    if (length > MAX_RAW_DELIMITER || quote[length + 1] != '(')
        return NULL;
    char closer[MAX_RAW_DELIMITER + 2] = ")";
    memcpy(closer + 1, quote + 1, length);
    closer[length + 1] = '"';
    const char *body = quote + length + 2;
    const char *found = memmem(body, (size_t)(end - body), closer, length + 2);
    return found ? found + length + 2 : NULL;
}

static Lexeme measure_raw_string(const Scanner *scanner, const char *quote)
{
    const char *end = find_raw_string_end(quote, scanner->end);
    if (!end)
        return (Lexeme){quote + strcspn(quote, "\n"), TOKEN_UNKNOWN, .has_spelling = true};
    return (Lexeme){skip_literal_suffix(scanner, end), TOKEN_STRING, true, true};
}

static bool is_encoding_prefix(const Language *lang, const char *start, size_t length, char quote)
{
    if (length == 0 || (length == 1 && *start == 'L'))
        return true;
    if (lang->year < 2011)
        return false;
    if (length == 1)
        return *start == 'u' || *start == 'U';
    bool utf8_allowed = quote == '"' || lang->year >= (lang->cxx ? 2017 : 2023);
    return length == 2 && start[0] == 'u' && start[1] == '8' && utf8_allowed;
}

// A name, or a literal with a prefix.
static Lexeme measure_word(const Scanner *scanner, const char *start)
{
    const Language *lang = scanner->lang;
    const char *end = measure_name(scanner, start);
    size_t length = (size_t)(end - start);
    if (!length) {
        length = utf8_decode(start, &(uint32_t){0});
        return (Lexeme){start + (length ? length : 1), TOKEN_UNKNOWN, .has_spelling = true};
    }
    if (*end == '"' && end[-1] == 'R' && lang->year >= 1999 && (lang->cxx || lang->gnu) &&
        is_encoding_prefix(lang, start, length - 1, '"'))
        return measure_raw_string(scanner, end);
    if ((*end == '"' || *end == '\'') && is_encoding_prefix(lang, start, length, *end))
        return measure_quoted(scanner, end);
    return (Lexeme){end, TOKEN_IDENT, .has_spelling = true};
}

static Lexeme punctuator(const char *start, int length, TokenKind kind)
{
    return (Lexeme){.end = start + length, .kind = (uint16_t)kind};
}

static Lexeme digraph(const char *start, int length, TokenKind kind)
{
    return (Lexeme){start + length, (uint16_t)kind, .has_spelling = true};
}

static Lexeme maybe_assignment(const char *start, int length, TokenKind plain, TokenKind assignment)
{
    bool assigns = start[length] == '=';
    return punctuator(start, length + assigns, assigns ? assignment : plain);
}

static Lexeme measure_less(const Language *lang, const char *start)
{
    // [lex.pptoken]: `<::` is `<` and `::`, unless `:` or `>` follows.
    bool opens_scope = lang->cxx && start[2] == ':' && start[3] != ':' && start[3] != '>';
    if (start[1] == '<')
        return maybe_assignment(start, 2, TOKEN_SHL, TOKEN_SHL_ASSIGN);
    if (start[1] == ':' && !opens_scope)
        return digraph(start, 2, TOKEN_LBRACKET);
    if (start[1] == '%')
        return digraph(start, 2, TOKEN_LBRACE);
    if (start[1] == '=' && start[2] == '>' && lang->cxx && lang->year >= 2020)
        return punctuator(start, 3, TOKEN_SPACESHIP);
    return maybe_assignment(start, 1, TOKEN_LT, TOKEN_LE);
}

static Lexeme measure_percent(const char *start)
{
    if (start[1] == '>')
        return digraph(start, 2, TOKEN_RBRACE);
    if (start[1] != ':')
        return maybe_assignment(start, 1, TOKEN_PERCENT, TOKEN_PERCENT_ASSIGN);
    bool doubled = start[2] == '%' && start[3] == ':';
    return doubled ? digraph(start, 4, TOKEN_HASH_HASH) : digraph(start, 2, TOKEN_HASH);
}

static Lexeme measure_minus(const Language *lang, const char *start)
{
    if (start[1] == '>' && start[2] == '*' && lang->cxx)
        return punctuator(start, 3, TOKEN_ARROW_STAR);
    if (start[1] == '>' || start[1] == '-')
        return punctuator(start, 2, start[1] == '>' ? TOKEN_ARROW : TOKEN_MINUS_MINUS);
    return maybe_assignment(start, 1, TOKEN_MINUS, TOKEN_MINUS_ASSIGN);
}

static Lexeme measure_dot(const Scanner *scanner, const char *start)
{
    if (is_digit(start[1]))
        return measure_number(scanner, start);
    if (start[1] == '*' && scanner->lang->cxx)
        return punctuator(start, 2, TOKEN_DOT_STAR);
    if (start[1] == '.' && *skip_splices(start + 2) == '.')
        return punctuator(skip_splices(start + 2), 1, TOKEN_ELLIPSIS);
    return punctuator(start, 1, TOKEN_DOT);
}

static Lexeme maybe_doubled(const char *start, TokenKind plain, TokenKind doubled,
                            TokenKind assignment)
{
    if (start[1] == start[0])
        return punctuator(start, 2, doubled);
    return maybe_assignment(start, 1, plain, assignment);
}

// What a byte means at the start of a token: the kind of a punctuator that no character extends,
// TOKEN_IDENT for a letter, or 0 if more must be looked at.
static inline unsigned simple_kind(char c)
{
    // clang-format off
#define NAME TOKEN_IDENT
    static const uint8_t kinds[256] = {
        ['('] = TOKEN_LPAREN, [')'] = TOKEN_RPAREN, ['['] = TOKEN_LBRACKET, [']'] = TOKEN_RBRACKET,
        ['{'] = TOKEN_LBRACE, ['}'] = TOKEN_RBRACE, [';'] = TOKEN_SEMICOLON, [','] = TOKEN_COMMA,
        ['?'] = TOKEN_QUESTION, ['~'] = TOKEN_TILDE, ['_'] = NAME,
        ['A'] = NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME,
                NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME,
        ['a'] = NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME,
                NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME, NAME,
    };
#undef NAME
    // clang-format on
    return kinds[(unsigned char)c];
}

static Lexeme measure(const Scanner *scanner, const char *start)
{
    const Language *lang = scanner->lang;
    switch (*start) {
    case '\0':
    case '\n': return punctuator(start, 0, TOKEN_EOF);
    case '"':
    case '\'': return measure_quoted(scanner, start);
    case '!': return maybe_assignment(start, 1, TOKEN_BANG, TOKEN_NE);
    case '=': return maybe_assignment(start, 1, TOKEN_ASSIGN, TOKEN_EQ);
    case '*': return maybe_assignment(start, 1, TOKEN_STAR, TOKEN_STAR_ASSIGN);
    case '/': return maybe_assignment(start, 1, TOKEN_SLASH, TOKEN_SLASH_ASSIGN);
    case '^': return maybe_assignment(start, 1, TOKEN_CARET, TOKEN_CARET_ASSIGN);
    case '+': return maybe_doubled(start, TOKEN_PLUS, TOKEN_PLUS_PLUS, TOKEN_PLUS_ASSIGN);
    case '&': return maybe_doubled(start, TOKEN_AMP, TOKEN_AMP_AMP, TOKEN_AMP_ASSIGN);
    case '|': return maybe_doubled(start, TOKEN_PIPE, TOKEN_PIPE_PIPE, TOKEN_PIPE_ASSIGN);
    case '-': return measure_minus(lang, start);
    case '<': return measure_less(lang, start);
    case '%': return measure_percent(start);
    case '.': return measure_dot(scanner, start);
    case '>':
        if (start[1] == '>')
            return maybe_assignment(start, 2, TOKEN_SHR, TOKEN_SHR_ASSIGN);
        return maybe_assignment(start, 1, TOKEN_GT, TOKEN_GE);
    case '#':
        if (start[1] == '#')
            return punctuator(start, 2, TOKEN_HASH_HASH);
        return punctuator(start, 1, TOKEN_HASH);
    case ':':
        if (start[1] == ':' && (lang->cxx || lang->year >= 2023))
            return punctuator(start, 2, TOKEN_SCOPE);
        if (start[1] == '>')
            return digraph(start, 2, TOKEN_RBRACKET);
        return punctuator(start, 1, TOKEN_COLON);
    default:
        if (simple_kind(*start) > TOKEN_IDENT)
            return punctuator(start, 1, simple_kind(*start));
        return is_digit(*start) ? measure_number(scanner, start) : measure_word(scanner, start);
    }
}

// Measures the token in ever longer copies without splices, until one holds all of it.
static Lexeme measure_spliced(const Scanner *scanner, const char *start)
{
    for (size_t limit = 64;; limit *= 4) {
        char *copy = arena_alloc(scanner->idents->arena, limit + SOURCE_PADDING);
        size_t length = 0;
        for (const char *from = start; length < limit && from < scanner->end && *from != '\n';
             from = skip_splices(from + 1))
            copy[length++] = *from;
        Scanner inner = *scanner;
        inner.end = copy + length;
        Lexeme lexeme = measure(&inner, copy);
        size_t used = (size_t)(lexeme.end - copy);
        if (length == limit && used + 16 > limit)
            continue;
        for (lexeme.end = start; used; used--)
            lexeme.end = skip_splices(lexeme.end) + 1;
        lexeme.is_raw = false;
        return lexeme;
    }
}

// Leaves out line splices and the carriage returns of a raw string's line breaks, and writes a
// name's universal character names in UTF-8.
static Ident *intern_spelling(const Scanner *scanner, const char *start, Lexeme lexeme)
{
    size_t length = (size_t)(lexeme.end - start);
    if (!memchr(start, lexeme.is_raw ? '\r' : '\\', length))
        return ident_intern_padded(scanner->idents, start, length);
    Text text = {.arena = scanner->idents->arena};
    for (const char *position = start; position < lexeme.end;) {
        uint32_t code;
        size_t name_length;
        if (!lexeme.is_raw && skip_splices(position) != position) {
            position = skip_splices(position);
        } else if (lexeme.is_raw && position[0] == '\r' && position[1] == '\n') {
            position++;
        } else if (lexeme.kind == TOKEN_IDENT &&
                   (name_length = measure_universal_name(position, &code))) {
            add_utf8(&text, code);
            position += name_length;
        } else {
            text_add_char(&text, *position++);
        }
    }
    return ident_intern(scanner->idents, text.bytes, text.length);
}

static inline void set_name(Token *token, Ident *name)
{
    token->ident = name;
    token->kind = (uint16_t)(name->keyword + !name->keyword * TOKEN_IDENT);
}

static const char *scan_any(const Scanner *scanner, const char *start, Token *token)
{
    Lexeme lexeme = measure(scanner, start);
    if (*lexeme.end == '\\' && !lexeme.is_raw) {
        char next = *skip_splices(lexeme.end);
        if (next != '\n' && !is_blank(next))
            lexeme = measure_spliced(scanner, start);
    }
    token->kind = lexeme.kind;
    token->ident = lexeme.has_spelling ? intern_spelling(scanner, start, lexeme) : NULL;
    if (lexeme.kind == TOKEN_IDENT)
        set_name(token, token->ident);
    return lexeme.end;
}

// Scans the token at or after `position`, and returns its end. The commonest cases come first.
__attribute__((always_inline)) static inline const char *
scan(const Scanner *scanner, const char *position, unsigned flags, Token *token)
{
    unsigned spaced = *position == ' ';
    flags |= spaced * TOKEN_AFTER_SPACE;
    position += spaced;
    unsigned kind = simple_kind(*position);
    if (!kind && *position == '\n' && !scanner->in_directive) {
        position = skip_indentation(position + 1);
        flags = TOKEN_STARTS_LINE;
        kind = simple_kind(*position);
    }
    if (!kind && ((signed char)*position <= ' ' || *position == '/' || *position == '\\')) {
        position = skip_space(scanner, position, &flags);
        kind = simple_kind(*position);
    }
    token->flags = (uint16_t)flags;
    token->loc = scanner_loc(scanner, position);

    if (kind == TOKEN_IDENT) {
        const char *end = skip_name_chars(position);
        // A quote or a backslash may go on with the token, as may a byte outside ASCII.
        if (*end != '"' && *end != '\'' && *end != '\\' && !(*end & 0x80) &&
            !scanner->is_assembly) {
            set_name(token,
                     ident_intern_padded(scanner->idents, position, (size_t)(end - position)));
            return end;
        }
    } else if (kind) {
        token->kind = (uint16_t)kind;
        token->ident = NULL;
        return position + 1;
    }
    return scan_any(scanner, position, token);
}

void scanner_next(Scanner *scanner, Token *token)
{
    scanner->cursor = scan(scanner, scanner->cursor, scanner->next_flags, token);
    scanner->next_flags = 0;
}

Token *scanner_run(Scanner *scanner, Token *token, const Token *last, unsigned extra_flags)
{
    const char *position = scanner->cursor;
    for (unsigned flags = scanner->next_flags;; flags = 0, token++) {
        position = scan(scanner, position, flags, token);
        unsigned kind = token->kind;
        if ((token->ident && token->ident->macro) || kind == TOKEN_HASH || kind == TOKEN_EOF ||
            kind == TOKEN_UNKNOWN || token == last)
            break;
        token->flags |= extra_flags;
    }
    scanner->cursor = position;
    scanner->next_flags = 0;
    return token;
}

// A quote may be part of a number or follow a prefix, so the token around it is measured.
static const char *skip_quoted(const Scanner *scanner, const char *quote, const char *limit)
{
    const char *position = quote;
    while (position > limit && is_name_char(position[-1]))
        position--;
    while (position <= quote)
        position = measure(scanner, position).end;
    return position;
}

void scanner_skip_line(Scanner *scanner)
{
    for (const char *position = scanner->cursor;;) {
        const char *found = find_line_delimiter(position);
        if (*found == '"' || *found == '\'') {
            position = skip_quoted(scanner, found, position);
        } else if (*found == '/') {
            const char *after = skip_comment(scanner, found);
            position = after ? after : found + 1;
        } else if (*found == '\n' ? splice_before(found, position) != NULL : found < scanner->end) {
            position = found + 1;
        } else {
            scanner->cursor = found;
            return;
        }
    }
}

bool scanner_find_directive(Scanner *scanner)
{
    Comments *kept = scanner->comments;
    scanner->in_directive = false;
    for (;;) {
        scanner->comments = NULL;
        char first = scanner_peek(scanner);
        scanner->comments = kept;
        scanner->next_flags = 0;
        if (!first)
            return false;
        if (first == '#' || (first == '%' && scanner->cursor[1] == ':')) {
            scanner->cursor += first == '#' ? 1 : 2;
            scanner->in_directive = true;
            return true;
        }
        scanner_skip_line(scanner);
    }
}
