// The values of numeric literals ([lex.icon], [lex.fcon], [lex.ext]).
#include "lex/chars.h"
#include "lex/literal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// The parts of a number's spelling.
typedef struct {
    unsigned radix;
    const char *digits;
    const char *suffix;
    const char *problem;
    bool is_real;
} Shape;

static const char *skip_digits(const char *position, unsigned radix)
{
    const char *start = position;
    while (digit_value(*position) < radix ||
           (*position == '\'' && position > start && digit_value(position[1]) < radix))
        position++;
    return position;
}

static Shape find_shape(const char *text)
{
    Shape shape = {.radix = 10, .digits = text};
    char marker = (char)(text[0] == '0' ? text[1] | 0x20 : 0);
    if (marker == 'x' && (digit_value(text[2]) < 16 || text[2] == '.'))
        shape = (Shape){.radix = 16, .digits = text + 2};
    else if (marker == 'b' && is_digit(text[2]))
        shape = (Shape){.radix = 2, .digits = text + 2};

    unsigned digit_radix = shape.radix == 16 ? 16 : 10;
    const char *position = skip_digits(shape.digits, digit_radix);
    bool has_point = *position == '.' && shape.radix != 2;
    if (has_point)
        position = skip_digits(position + 1, digit_radix);
    bool has_exponent = shape.radix != 2 && (*position | 0x20) == (shape.radix == 16 ? 'p' : 'e');
    if (has_exponent) {
        position += position[1] == '+' || position[1] == '-' ? 2 : 1;
        if (!is_digit(*position))
            shape.problem = "the exponent has no digits";
        position = skip_digits(position, 10);
    } else if (has_point && shape.radix == 16) {
        shape.problem = "a hexadecimal floating literal needs an exponent";
    }
    shape.is_real = has_point || has_exponent;
    shape.suffix = position;
    if (!shape.is_real && shape.radix == 10 && text[0] == '0')
        shape.radix = 8;
    return shape;
}

// Reads one part of a built-in suffix, and returns its length, or 0.
static size_t read_suffix_part(const char *part, NumberLiteral *result)
{
    char letter = (char)(*part | 0x20);
    if ((letter == 'i' || letter == 'j') && !result->is_imaginary) {
        result->is_imaginary = true;
        return 1;
    }
    if (!result->is_real && letter == 'u' && !result->is_unsigned) {
        result->is_unsigned = true;
        return 1;
    }
    if (result->is_bit_int)
        return 0;
    if (!result->is_real && !result->longs && !result->is_size &&
        (!strncmp(part, "wb", 2) || !strncmp(part, "WB", 2))) {
        result->is_bit_int = true;
        return 2;
    }
    if (!result->is_real && letter == 'z' && !result->longs && !result->is_size) {
        result->is_size = true;
        return 1;
    }
    if (!result->is_real && letter == 'l' && !result->longs && !result->is_size) {
        result->longs = part[1] == part[0] ? 2 : 1;
        return result->longs;
    }
    if (!result->is_real || result->real_suffix != REAL_DOUBLE)
        return 0;
    switch (letter) {
    case 'f':
        result->real_suffix = strncasecmp(part, "f16", 3) == 0 ? REAL_FLOAT16 : REAL_FLOAT;
        return result->real_suffix == REAL_FLOAT16 ? 3 : 1;
    case 'l': result->real_suffix = REAL_LONG_DOUBLE; return 1;
    case 'q': result->real_suffix = REAL_FLOAT128; return 1;
    default: return 0;
    }
}

// Microsoft's `i64`, `ui32`... The narrower ones give `int`, as they would be promoted to it.
static bool read_sized_suffix(const char *suffix, NumberLiteral *result)
{
    bool is_unsigned = (*suffix | 0x20) == 'u';
    const char *size = suffix + is_unsigned;
    bool is_wide = strcasecmp(size, "i64") == 0;
    bool is_narrow = strcasecmp(size, "i8") == 0 || strcasecmp(size, "i16") == 0;
    if (!is_wide && !is_narrow && strcasecmp(size, "i32") != 0)
        return false;
    result->is_unsigned = is_unsigned && !is_narrow;
    result->longs = is_wide ? 2 : 0;
    return true;
}

static bool is_user_suffix(const Language *lang, const char *suffix)
{
    static const char *const library_suffixes[] = {"h", "min", "s",  "ms", "us", "ns",
                                                   "i", "il",  "if", "d",  "y"};
    if (!lang->cxx)
        return false;
    for (size_t i = 0; lang->year >= 2014 && i < COUNT_OF(library_suffixes); i++) {
        if (strcmp(suffix, library_suffixes[i]) == 0)
            return true;
    }
    return *suffix == '_' && !strpbrk(suffix, ".+-'");
}

static bool read_suffix(const LiteralContext *context, const char *suffix, NumberLiteral *result)
{
    if (*suffix && is_user_suffix(context->lang, suffix)) {
        result->user_suffix = ident_of(context->idents, suffix);
        result->real_suffix = result->is_real ? REAL_LONG_DOUBLE : REAL_DOUBLE;
        return true;
    }
    if (context->lang->microsoft && !result->is_real && read_sized_suffix(suffix, result))
        return true;
    for (size_t length = 1; *suffix && length; suffix += length)
        length = read_suffix_part(suffix, result);
    return !*suffix && (context->lang->cxx || !result->is_size);
}

static const char *read_integer(const Shape *shape, NumberLiteral *result)
{
    for (const char *digit = shape->digits; digit < shape->suffix; digit++) {
        if (*digit == '\'')
            continue;
        if (digit_value(*digit) >= shape->radix)
            return shape->radix == 8 ? "invalid digit in an octal literal"
                                     : "invalid digit in a binary literal";
        UInt128 value = (UInt128)result->integer * shape->radix + digit_value(*digit);
        result->is_too_large |= value > UINT64_MAX;
        result->integer = (uint64_t)value;
    }
    bool is_error = result->is_too_large && !result->user_suffix;
    return is_error ? "the integer literal is too large for any integer type" : NULL;
}

static Real parse_long_double(const Target *target, const char *digits)
{
    if (target->long_double_size == sizeof(double))
        return strtod(digits, NULL);
    return target_is_x86(target) ? (Real)strtold(digits, NULL) : real_parse(digits, NULL);
}

static const char *read_real(const LiteralContext *context, const Token *token, const Shape *shape,
                             NumberLiteral *result)
{
    Text text = {.arena = context->arena};
    for (const char *c = token->ident->text; c < shape->suffix; c++) {
        if (*c != '\'')
            text_add_char(&text, *c);
    }
    const char *digits = text_string(&text);
    switch (result->real_suffix) {
    case REAL_FLOAT: result->real = strtof(digits, NULL); break;
    case REAL_DOUBLE: result->real = strtod(digits, NULL); break;
    case REAL_FLOAT16: result->real = real_round_to_half(real_parse(digits, NULL)); break;
    case REAL_FLOAT128: result->real = real_parse(digits, NULL); break;
    case REAL_LONG_DOUBLE: result->real = parse_long_double(context->target, digits); break;
    }
    if (isinf(result->real) && !result->user_suffix)
        diag_warning(context->diag, token->loc, "literal-range",
                     "the floating literal is too large for its type");
    return NULL;
}

bool literal_number(const LiteralContext *context, const Token *token, NumberLiteral *result)
{
    const char *text = token->ident->text;
    Shape shape = find_shape(text);
    *result = (NumberLiteral){.is_real = shape.is_real, .is_decimal = shape.radix == 10};
    if (!shape.problem && !read_suffix(context, shape.suffix, result)) {
        diag_error(context->diag, token->loc, "invalid suffix '%s' on %s literal", shape.suffix,
                   shape.is_real ? "floating" : "integer");
        return false;
    }
    result->digits_length = token->ident->length;
    if (result->user_suffix)
        result->digits_length -= result->user_suffix->length;

    const char *problem = shape.problem;
    if (!problem)
        problem = shape.is_real ? read_real(context, token, &shape, result)
                                : read_integer(&shape, result);
    if (problem)
        diag_error(context->diag, token->loc, "%s", problem);
    return !problem;
}
