#include "lex/unicode.h"

#include <string.h>

typedef struct {
    uint32_t first, last;
} CodeRange;

static const CodeRange spaces[] = {
    {0x85, 0x85},     {0xA0, 0xA0},     {0x1680, 0x1680}, {0x2000, 0x200A}, {0x2028, 0x2029},
    {0x202F, 0x202F}, {0x205F, 0x205F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF},
};

// The marks that get into code by way of documents and input methods. Any other character counts as
// a letter.
static const CodeRange marks[] = {
    {0x80, 0xA7},     {0xA9, 0xA9},     {0xAB, 0xAC},     {0xAE, 0xAE},     {0xB0, 0xB1},
    {0xB4, 0xB4},     {0xBB, 0xBB},     {0xBF, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},
    {0x37E, 0x37E},   {0x200B, 0x200B}, {0x200E, 0x203E}, {0x2190, 0x21FF}, {0x2212, 0x2217},
    {0x2260, 0x2265}, {0x3001, 0x3003}, {0xFF01, 0xFF0F}, {0xFF1A, 0xFF20},
};

static bool is_among(uint32_t code, const CodeRange *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    }
    return false;
}

size_t utf8_decode(const char *text, uint32_t *code)
{
    unsigned char lead = (unsigned char)*text;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    size_t length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    *code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (text[i] & 0x3FU);
    }
    return length;
}

size_t unicode_space_length(const char *text)
{
    uint32_t code;
    size_t length = utf8_decode(text, &code);
    return length && is_among(code, spaces, COUNT_OF(spaces)) ? length : 0;
}

size_t unicode_letter_length(const char *text)
{
    uint32_t code;
    size_t length = utf8_decode(text, &code);
    if (!length || is_among(code, spaces, COUNT_OF(spaces)))
        return 0;
    return is_among(code, marks, COUNT_OF(marks)) ? 0 : length;
}

char unicode_lookalike(uint32_t code)
{
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (char)(code - 0xFF01 + '!');
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return '-';
    switch (code) {
    case 0xB4:
    case 0x2018:
    case 0x2019: return '\'';
    case 0x201C:
    case 0x201D:
    case 0x201E: return '"';
    case 0xD7:
    case 0x2217: return '*';
    case 0x37E: return ';';
    default: return 0;
    }
}

bool is_wide_text(const char *text, size_t size)
{
    if (size >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2)))
        return true;
    return size >= 4 && ((!text[1] && !text[3]) || (!text[0] && !text[2]));
}

void convert_carriage_returns(char *text, size_t size)
{
    const char *end = text + strcspn(text, "\r\n");
    if (*end != '\r' || end[strspn(end, "\r")] == '\n')
        return;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\r' && text[i + 1] != '\n')
            text[i] = '\n';
    }
}
