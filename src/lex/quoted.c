// The values of character and string literals ([lex.ccon], [lex.string]).
#include "lex/chars.h"
#include "lex/literal.h"
#include "lex/unicode.h"

#include <string.h>

// The parts of a literal's spelling.
typedef struct {
    Encoding encoding;
    bool is_raw;
    const char *body;
    const char *body_end;
    Ident *user_suffix;
} Quoted;

typedef struct {
    const LiteralContext *context;
    SourceLoc loc;
    unsigned unit_size;
    Text units;
    uint32_t character_count;
} Decoder;

static Quoted split(const LiteralContext *context, const Token *token)
{
    const char *text = token->ident->text;
    char quote = token->kind == TOKEN_STRING ? '"' : '\'';
    const char *open = strchr(text, quote);
    const char *close = memrchr(text, quote, token->ident->length);
    Quoted quoted = {.is_raw = open > text && open[-1] == 'R', .body = open + 1, .body_end = close};
    if (text[0] == 'u')
        quoted.encoding = text[1] == '8' ? ENCODING_UTF8 : ENCODING_UTF16;
    else if (text[0] == 'U' || text[0] == 'L')
        quoted.encoding = text[0] == 'U' ? ENCODING_UTF32 : ENCODING_WIDE;
    if (quoted.is_raw) {
        size_t fence = strcspn(quoted.body, "(") + 1;
        quoted.body += fence;
        quoted.body_end -= fence;
    }
    if (close[1])
        quoted.user_suffix = ident_of(context->idents, close + 1);
    return quoted;
}

static Decoder new_decoder(const LiteralContext *context, Encoding encoding)
{
    Decoder decoder = {.context = context, .unit_size = 1, .units = {.arena = context->arena}};
    if (encoding == ENCODING_UTF16 || encoding == ENCODING_UTF32)
        decoder.unit_size = encoding == ENCODING_UTF16 ? 2 : 4;
    else if (encoding == ENCODING_WIDE)
        decoder.unit_size = context->target->wchar_size;
    return decoder;
}

static bool fail(const Decoder *decoder, const char *message)
{
    diag_error(decoder->context->diag, decoder->loc, "%s", message);
    return false;
}

static void add_unit(Decoder *decoder, uint32_t unit)
{
    for (unsigned i = 0; i < decoder->unit_size; i++)
        text_add_char(&decoder->units, (char)(unit >> 8 * i));
}

static void add_code_point(Decoder *decoder, uint32_t code)
{
    if (decoder->unit_size == 1) {
        add_utf8(&decoder->units, code);
    } else if (decoder->unit_size == 2 && code > 0xFFFF) {
        add_unit(decoder, 0xD800 + ((code - 0x10000) >> 10));
        add_unit(decoder, 0xDC00 + (code & 0x3FF));
    } else {
        add_unit(decoder, code);
    }
}

// Narrow literals keep their bytes, whatever those are.
static bool decode_source_character(Decoder *decoder, const char **position)
{
    unsigned char lead = (unsigned char)**position;
    if (decoder->unit_size == 1 || lead < 0x80) {
        ++*position;
        add_unit(decoder, lead);
        decoder->character_count -= (lead & 0xC0) == 0x80 && decoder->character_count;
        return true;
    }
    uint32_t code;
    size_t length = utf8_decode(*position, &code);
    if (!length)
        return fail(decoder, "the literal is not valid UTF-8");
    *position += length;
    add_code_point(decoder, code);
    return true;
}

// Reads from `fewest` to `most` digits, or any number of them in braces.
static bool read_escape_digits(const Decoder *decoder, const char **position, unsigned radix,
                               unsigned fewest, unsigned most, uint64_t *value)
{
    bool is_braced = **position == '{';
    *position += is_braced;
    unsigned count = 0;
    for (*value = 0; digit_value(**position) < radix && (is_braced || count < most); count++) {
        unsigned digit = digit_value(*(*position)++);
        if (*value <= UINT32_MAX)
            *value = *value * radix + digit;
    }
    if (is_braced ? !count || *(*position)++ != '}' : count < fewest)
        return fail(decoder, "incomplete escape sequence");
    return true;
}

// `*position` is after the backslash.
static bool decode_escape(Decoder *decoder, const char **position)
{
    static const char letters[] = "abeEfnrtv'\"?\\";
    static const char meanings[] = "\a\b\033\033\f\n\r\t\v'\"?\\";
    char letter = **position;
    uint64_t value;
    if (letter == 'u' || letter == 'U') {
        unsigned length = letter == 'u' ? 4 : 8;
        ++*position;
        if (!read_escape_digits(decoder, position, 16, length, length, &value))
            return false;
        if (value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
            return fail(decoder, "invalid universal character name");
        add_code_point(decoder, (uint32_t)value);
        return true;
    }
    if (letter == 'x' || digit_value(letter) < 8 || (letter == 'o' && (*position)[1] == '{')) {
        *position += !is_digit(letter);
        bool is_hex = letter == 'x';
        if (!read_escape_digits(decoder, position, is_hex ? 16 : 8, 1, is_hex ? ~0U : 3, &value))
            return false;
        if (value >> 8 * decoder->unit_size)
            return fail(decoder, "escape sequence out of range");
        add_unit(decoder, (uint32_t)value);
        return true;
    }
    if (letter == 'N' && (*position)[1] == '{')
        return fail(decoder, "named character escapes are not supported");

    const char *known = letter ? strchr(letters, letter) : NULL;
    if (!known) {
        diag_warning(decoder->context->diag, decoder->loc, "unknown-escape-sequence",
                     "unknown escape sequence '\\%c'", letter);
        return decode_source_character(decoder, position);
    }
    ++*position;
    add_unit(decoder, (uint32_t)meanings[known - letters]);
    return true;
}

static bool decode(Decoder *decoder, const Token *token, const Quoted *quoted)
{
    decoder->loc = token->loc;
    for (const char *position = quoted->body; position < quoted->body_end;) {
        bool is_escape = *position == '\\' && !quoted->is_raw;
        position += is_escape;
        if (!(is_escape ? decode_escape : decode_source_character)(decoder, &position))
            return false;
        decoder->character_count++;
    }
    return true;
}

bool literal_character(const LiteralContext *context, const Token *token, CharacterLiteral *result)
{
    Quoted quoted = split(context, token);
    Decoder decoder = new_decoder(context, quoted.encoding);
    *result = (CharacterLiteral){.encoding = quoted.encoding, .user_suffix = quoted.user_suffix};
    if (!decode(&decoder, token, &quoted))
        return false;
    size_t unit_count = decoder.units.length / decoder.unit_size;
    if (!unit_count)
        return fail(&decoder, "empty character literal");
    if (unit_count > decoder.character_count)
        return fail(&decoder, "the character is too large for this kind of literal");
    if (unit_count > 1 && quoted.encoding != ENCODING_PLAIN)
        return fail(&decoder, "this kind of literal holds only one character");

    result->is_multichar = unit_count > 1;
    if (result->is_multichar && unit_count != 4)
        diag_warning(context->diag, token->loc, "multichar", "multi-character literal");
    // The characters of a multi-character literal go from the high byte down.
    for (size_t i = 0, length = decoder.units.length; i < length; i++) {
        size_t index = result->is_multichar ? i : length - 1 - i;
        result->value = result->value << 8 | (unsigned char)decoder.units.bytes[index];
    }
    return true;
}

static bool find_common_form(const LiteralContext *context, const Token *tokens, uint32_t count,
                             StringLiteral *result)
{
    for (uint32_t i = 0; i < count; i++) {
        Quoted quoted = split(context, &tokens[i]);
        const char *conflict = NULL;
        if (quoted.encoding && result->encoding && quoted.encoding != result->encoding)
            conflict = "encodings";
        if (quoted.user_suffix && result->user_suffix && quoted.user_suffix != result->user_suffix)
            conflict = "suffixes";
        if (conflict) {
            diag_error(context->diag, tokens[i].loc, "cannot join strings with different %s",
                       conflict);
            return false;
        }
        if (quoted.encoding)
            result->encoding = quoted.encoding;
        if (quoted.user_suffix)
            result->user_suffix = quoted.user_suffix;
    }
    return true;
}

bool literal_string(const LiteralContext *context, const Token *tokens, uint32_t count,
                    StringLiteral *result)
{
    *result = (StringLiteral){.bytes = "\0\0\0"};
    if (!find_common_form(context, tokens, count, result))
        return false;
    Decoder decoder = new_decoder(context, result->encoding);
    for (uint32_t i = 0; i < count; i++) {
        Quoted quoted = split(context, &tokens[i]);
        if (!decode(&decoder, &tokens[i], &quoted))
            return false;
    }
    result->length = (uint32_t)(decoder.units.length / decoder.unit_size);
    add_unit(&decoder, 0);
    result->bytes = decoder.units.bytes;
    return true;
}
