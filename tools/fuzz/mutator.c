// Edits whole words and punctuation marks. Few edits of single bytes get past a parser.
#include "lex/token.h"

#include <ctype.h>
#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

typedef struct {
    size_t start, end;
} Span;

static bool is_word_byte(uint8_t byte)
{
    return isalnum(byte) || byte == '_';
}

static size_t below(unsigned *seed, size_t bound)
{
    return (size_t)rand_r(seed) % bound;
}

// A random run of `count` words or marks; if `wants_word`, it starts with a word.
static Span pick(unsigned *seed, const uint8_t *data, size_t size, size_t count, bool wants_word)
{
    size_t at = below(seed, size);
    while (at + 1 < size && (wants_word ? !is_word_byte(data[at]) : isspace(data[at])))
        at++;
    while (at && is_word_byte(data[at]) && is_word_byte(data[at - 1]))
        at--;
    Span span = {at, at};
    while (count && span.end < size) {
        uint8_t byte = data[span.end++];
        count -= !isspace(byte) &&
                 !(is_word_byte(byte) && span.end < size && is_word_byte(data[span.end]));
    }
    return span;
}

static size_t replace(uint8_t *data, size_t size, size_t capacity, Span span, const void *text,
                      size_t length)
{
    char piece[512];
    if (length + 2 > sizeof piece || size + length + 2 > capacity)
        return LLVMFuzzerMutate(data, size, capacity);
    piece[0] = piece[length + 1] = ' ';
    memcpy(piece + 1, text, length);
    memmove(data + span.start + length + 2, data + span.end, size - span.end);
    memcpy(data + span.start, piece, length + 2);
    return size + length + 2 - (span.end - span.start);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    size_t choice = below(&seed, 10);
    if (!size || choice == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    bool swaps_words = choice >= 6;
    Span target = pick(&seed, data, size, swaps_words ? 1 : below(&seed, 4), swaps_words);
    if (choice == 1)
        return replace(data, size, capacity, target, "", 0);
    if (choice <= 3) {
        size_t kind = TOKEN_LPAREN + below(&seed, TOKEN_KIND_COUNT - TOKEN_LPAREN);
        const char *spelling = token_kind_spelling((TokenKind)kind);
        return replace(data, size, capacity, target, spelling, strlen(spelling));
    }
    Span source = pick(&seed, data, size, swaps_words ? 1 : 1 + below(&seed, 12), swaps_words);
    return replace(data, size, capacity, target, data + source.start, source.end - source.start);
}
