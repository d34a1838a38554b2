// The directives of one format string, each against the value that it takes.
#include "sema/warn/format.h"

#include <ctype.h>
#include <stdlib.h>

#define DIGITS "0123456789"

typedef struct {
    const FormatCall *call;
    Sema *sema;
    FormatText text;
    const char *cursor;
    uint32_t next; // the value for the next directive without a position
    bool *is_used; // for each value
    bool has_begun;
    bool has_positions; // as in `%1$d`; the first directive decides
} Reader;

typedef struct {
    const char *start;
    uint32_t position; // from 1; 0 if it has none
    const char *flags;
    size_t flag_count;
    const char *width; // null if absent, as is the next
    const char *precision;
    const char *modifier;
    FormatLength length;
    const char *conversion;
} Directive;

// ---- Places

SourceLoc argument_loc(const Sema *sema, Expr *argument)
{
    const Syn *syn = as_written(argument)->syntax;
    return syn ? loc_at(sema, first_token(syn)) : argument->loc;
}

// How many characters spell the byte at `spelling`; 0 if they stand for several.
static size_t spelled_length(const char *spelling)
{
    if (spelling[0] != '\\')
        return 1;
    if (spelling[1] == 'x')
        return 2 + strspn(spelling + 2, DIGITS "abcdefABCDEF");
    size_t digits = strspn(spelling + 1, "01234567");
    return digits ? 1 + (digits < 3 ? digits : 3) : strchr("uUNo", spelling[1]) ? 0 : 2;
}

// Of a byte of the string, if its tokens are spelled simply enough; else of its token.
static SourceLoc byte_loc(const Reader *r, const char *byte)
{
    if (r->text.is_elsewhere)
        return argument_loc(r->sema, r->call->string);
    const Syn *syn = own_syntax(r->text.literal, SYN_STRING);
    ptrdiff_t remaining = byte - r->text.literal->string.bytes;
    const Token *token = syn_token(r->sema, syn);
    for (const Token *last = token + syn->token_count - 1;; token++) {
        const char *spelling = token->ident->text;
        if (spelling[0] != '"')
            return token->loc;
        const char *c = spelling + 1;
        for (; *c != '"' && remaining; remaining--) {
            size_t length = spelled_length(c);
            if (!length)
                return token->loc;
            c += length;
        }
        if (*c != '"' || token == last)
            return token->loc + (token->flags & TOKEN_FROM_MACRO ? 0 : (uint32_t)(c - spelling));
    }
}

#define complain(r, byte, name, ...) ((void)report((r)->sema, byte_loc(r, byte), name, __VA_ARGS__))

// ---- Reading

// number '$'. Gives 0 if there is none; false after a mistake.
static bool read_position(Reader *r, uint32_t *position)
{
    size_t length = strspn(r->cursor, DIGITS);
    *position = 0;
    if (!length || r->cursor[length] != '$')
        return true;
    *position = length < 9 ? (uint32_t)strtoul(r->cursor, NULL, 10) : UINT32_MAX;
    if (!*position)
        complain(r, r->cursor - 1, "format",
                 "position arguments in format strings start counting at 1 (not 0)");
    r->cursor += length + 1;
    return *position != 0;
}

// Null if there is no such value.
static Expr *take_value(Reader *r, uint32_t position)
{
    uint32_t index = position ? position - 1 : r->next++;
    if (index >= r->call->value_count)
        return NULL;
    r->is_used[index] = true;
    return r->call->values[index];
}

// A width or a precision of `printf`, which starts at `start`.
static bool read_amount(Reader *r, const Directive *directive, const char *start, const char *role)
{
    if (*r->cursor != '*') {
        r->cursor += strspn(r->cursor, DIGITS);
        return true;
    }
    r->cursor++;
    uint32_t position;
    if (!read_position(r, &position) || !position != !directive->position)
        return false;
    Expr *value = take_value(r, position);
    if (r->call->takes_list || (value && is_format_amount(value)))
        return true;
    if (value)
        complain(r, start + !position, "format",
                 "field %s should have type 'int', but argument has type '%s'", role,
                 print_type(r->sema->ast, value->type));
    else
        complain(r, start + !position, "format",
                 "'*' specified field %s is missing a matching 'int' argument", role);
    return false;
}

static FormatLength read_length(Reader *r)
{
    static const struct {
        const char *text;
        FormatLength length;
    } modifiers[] = {
        {"hh", LENGTH_CHAR}, {"h", LENGTH_SHORT},       {"ll", LENGTH_LONG_LONG},
        {"l", LENGTH_LONG},  {"q", LENGTH_LONG_LONG},   {"j", LENGTH_MAX},
        {"z", LENGTH_SIZE},  {"L", LENGTH_LONG_DOUBLE}, {"t", LENGTH_SIZE},
        {"I64", LENGTH_I64}, {"I32", LENGTH_I32},       {"I", LENGTH_I},
    };
    if (r->call->is_scanf && *r->cursor == 'm') {
        r->cursor++;
        return LENGTH_ALLOCATE;
    }
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        const char *text = modifiers[i].text;
        if (*r->cursor == *text && strncmp(r->cursor, text, strlen(text)) == 0) {
            r->cursor += strlen(text);
            return modifiers[i].length;
        }
    }
    return LENGTH_NONE;
}

// From after the `%` up to the conversion. False if the check cannot go on.
static bool read_directive(Reader *r, Directive *directive)
{
    if (!read_position(r, &directive->position))
        return false;
    directive->flags = r->cursor;
    directive->flag_count = r->call->is_scanf ? *r->cursor == '*' : strspn(r->cursor, "-+ #0'");
    r->cursor += directive->flag_count;
    const char *width = r->cursor;
    if (r->call->is_scanf)
        r->cursor += strspn(r->cursor, DIGITS);
    else if (!read_amount(r, directive, width, "width"))
        return false;
    directive->width = r->cursor == width ? NULL : width;
    if (*r->cursor == '.' && !r->call->is_scanf) {
        directive->precision = r->cursor++;
        if (!read_amount(r, directive, directive->precision, "precision"))
            return false;
    }
    directive->modifier = r->cursor;
    directive->length = read_length(r);
    directive->conversion = r->cursor;
    if (!*r->cursor)
        complain(r, directive->start, "format", "incomplete format specifier");
    return *r->cursor != '\0';
}

static bool skip_scan_set(Reader *r)
{
    const char *first = r->cursor + 1 + (r->cursor[1] == '^');
    const char *end = *first ? strchr(first + 1, ']') : NULL;
    if (end)
        r->cursor = end;
    else if (!strchr(first, ']'))
        complain(r, first + strlen(first) - 1, "format",
                 "no closing ']' for '%%[' in format string");
    return end != NULL;
}

// ---- Checking

static const char *find_flag(const Directive *directive, char flag)
{
    const char *found = NULL;
    for (size_t i = 0; i < directive->flag_count; i++)
        found = directive->flags[i] == flag ? directive->flags + i : found;
    return found;
}

static void check_flags(Reader *r, const Directive *directive)
{
    static const struct {
        char flag;
        char overruled_by;
        const char *conversions;
    } rules[] = {
        {'+', 0, "diaAeEfFgG"},         {' ', '+', "diaAeEfFgG"}, {'#', 0, "bBoxXaAeEfFgG"},
        {'0', '-', "bBdiouxXaAeEfFgG"}, {'\'', 0, "diufFgG"},
    };
    char conversion = *directive->conversion;
    for (size_t i = 0; directive->flag_count && i < COUNT_OF(rules); i++) {
        const char *flag = find_flag(directive, rules[i].flag);
        if (flag && !strchr(rules[i].conversions, conversion))
            complain(r, flag, "format",
                     "flag '%c' results in undefined behavior with '%c' conversion specifier",
                     *flag, conversion);
        else if (flag && find_flag(directive, rules[i].overruled_by))
            complain(r, flag, "format", "flag '%c' is ignored when flag '%c' is present", *flag,
                     rules[i].overruled_by);
    }
    if (directive->precision && strchr("cCpn", conversion))
        complain(r, directive->precision, "format",
                 "precision used with '%c' conversion specifier, resulting in undefined behavior",
                 conversion);
}

// False if the check cannot go on.
static bool check_unknown_conversion(Reader *r)
{
    // Some systems have these, and before C99 `%as` allocated a string.
    char conversion = *r->cursor;
    if (strchr("PIw@{", conversion) || !isascii(conversion) ||
        (r->sema->ast->target->is_microsoft && conversion == 'Z'))
        return false;
    complain(r, r->cursor, "format-invalid-specifier", "invalid conversion specifier '%c'",
             isgraph(conversion) ? conversion : '?');
    return !r->call->is_scanf && r->next < r->call->value_count && !r->has_positions &&
           (r->is_used[r->next] = true);
}

static bool check_value(Reader *r, const Directive *directive, bool has_valid_length)
{
    Expr *value = take_value(r, directive->position);
    if (value && has_valid_length)
        check_format_value(r->call, directive->length, *directive->conversion, value);
    if (value || r->call->takes_list)
        return true;
    if (directive->position)
        complain(r, directive->conversion, "format",
                 "data argument position '%u' exceeds the number of data arguments (%u)",
                 directive->position, r->call->value_count);
    else
        complain(r, directive->conversion, "format-insufficient-args",
                 "more '%%' conversions than data arguments");
    return false;
}

// The cursor is at a `%`, and ends at the directive's last byte. False if the check cannot go on.
static bool check_directive(Reader *r)
{
    const bool is_scanf = r->call->is_scanf;
    Directive directive = {.start = r->cursor++};
    if (!read_directive(r, &directive))
        return false;
    char conversion = *r->cursor;
    if (conversion == '%' || (conversion == 'm' && !is_scanf))
        return true;
    if (!strchr(is_scanf ? "diouxXbaAeEfFgGcCsSpn[" : "diouxXbBaAeEfFgGcCsSpn", conversion))
        return check_unknown_conversion(r);
    if ((is_scanf && conversion == 'a' && r->cursor[1] && strchr("sS[", r->cursor[1])) ||
        (conversion == '[' && !skip_scan_set(r)))
        return false;
    if (is_scanf && directive.width && !strtoul(directive.width, NULL, 10))
        complain(r, directive.width, "format", "zero field width in scanf format string is unused");
    if (is_scanf && directive.flag_count)
        return true;
    if (r->has_begun && r->has_positions != (directive.position != 0)) {
        complain(r, directive.conversion, "format",
                 "cannot mix positional and non-positional arguments in format string");
        return false;
    }
    r->has_begun = true;
    r->has_positions = directive.position != 0;
    if (!is_scanf)
        check_flags(r, &directive);
    bool has_valid_length = length_suits_conversion(r->call, directive.length, conversion);
    if (!has_valid_length)
        complain(r, directive.modifier, "format",
                 "length modifier '%.*s' results in undefined behavior or no effect with '%c' "
                 "conversion specifier",
                 (int)(directive.conversion - directive.modifier), directive.modifier, conversion);
    return check_value(r, &directive, has_valid_length);
}

uint32_t check_format_text(const FormatCall *call, FormatText text)
{
    const uint32_t count = call->value_count;
    const char *start = text.literal->string.bytes + text.offset;
    const char *end = text.literal->string.bytes + text.literal->string.size - 1;
    Reader r = {call, call->sema, text, .is_used = arena_array(call->sema->arena, bool, count)};
    if (start == end && count) {
        report(r.sema,
               argument_loc(r.sema, text.is_elsewhere ? call->string : (Expr *)text.literal),
               "format-zero-length", "format string is empty");
        return count;
    }
    for (r.cursor = start; (r.cursor = strchr(r.cursor, '%')); r.cursor++) {
        if (!check_directive(&r))
            return count;
    }
    if (start + strlen(start) != end) {
        complain(&r, start + strlen(start), "format",
                 "format string contains '\\0' within the string body");
        return count;
    }
    uint32_t unused = 0;
    while (unused < count && r.is_used[unused])
        unused++;
    return unused;
}
