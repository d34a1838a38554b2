// Classes of source characters, and searches through text that is padded with SOURCE_PADDING zeros.
#ifndef CHIME_LEX_CHARS_H
#define CHIME_LEX_CHARS_H

#include "base/text.h"

#if defined(__SSE2__) && __has_include(<emmintrin.h>)
#include <emmintrin.h>
#define CHARS_USE_SSE2
#endif

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

// For ASCII alone; see lex/unicode.h for the rest.
static inline bool is_name_char(char c)
{
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || is_digit(c) || c == '_' || c == '$';
}

// White space other than a line break.
static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

// 16 if `c` is no hexadecimal digit.
static inline unsigned digit_value(char c)
{
    if (is_digit(c))
        return (unsigned)(c - '0');
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (unsigned)((c | 0x20) - 'a' + 10) : 16;
}

static inline void add_utf8(Text *text, uint32_t code)
{
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    uint32_t lead = trailing ? 0xFF80U >> trailing : 0;
    text_add_char(text, (char)(lead | code >> 6 * trailing));
    while (trailing--)
        text_add_char(text, (char)(0x80 | (code >> 6 * trailing & 0x3F)));
}

#ifdef CHARS_USE_SSE2

static inline __m128i bytes_equal(__m128i bytes, char c)
{
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(c));
}

// Shifts the range to the bottom of the signed bytes, where one comparison tests it.
static inline __m128i bytes_between(__m128i bytes, char first, char last)
{
    __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8((char)(0x80 - first)));
    return _mm_cmplt_epi8(shifted, _mm_set1_epi8((char)(0x80 + last - first + 1)));
}

static inline const char *skip_name_chars(const char *text)
{
    for (;; text += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)text);
        __m128i letters = bytes_between(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
        __m128i signs = _mm_or_si128(bytes_equal(bytes, '_'), bytes_equal(bytes, '$'));
        __m128i ascii = _mm_or_si128(_mm_or_si128(letters, signs), bytes_between(bytes, '0', '9'));
        unsigned others = (unsigned)_mm_movemask_epi8(ascii) ^ 0xFFFF;
        if (others)
            return text + __builtin_ctz(others);
    }
}

static inline const char *skip_indentation(const char *text)
{
    for (;; text += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)text);
        __m128i blanks = _mm_or_si128(bytes_equal(bytes, ' '), bytes_equal(bytes, '\t'));
        unsigned others = (unsigned)_mm_movemask_epi8(blanks) ^ 0xFFFF;
        if (others)
            return text + __builtin_ctz(others);
    }
}

// The next line break, zero, slash or quote.
static inline const char *find_line_delimiter(const char *text)
{
    for (;; text += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)text);
        __m128i ends = _mm_or_si128(bytes_equal(bytes, '\n'), bytes_equal(bytes, 0));
        __m128i quotes = _mm_or_si128(bytes_equal(bytes, '"'), bytes_equal(bytes, '\''));
        __m128i all = _mm_or_si128(_mm_or_si128(ends, quotes), bytes_equal(bytes, '/'));
        unsigned found = (unsigned)_mm_movemask_epi8(all);
        if (found)
            return text + __builtin_ctz(found);
    }
}

#else

static inline const char *skip_name_chars(const char *text)
{
    while (is_name_char(*text))
        text++;
    return text;
}

static inline const char *skip_indentation(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

static inline const char *find_line_delimiter(const char *text)
{
    while (*text && *text != '\n' && *text != '/' && *text != '"' && *text != '\'')
        text++;
    return text;
}

#endif

#endif
