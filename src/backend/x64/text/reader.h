// Reading the words of assembly in AT&T syntax. Each function first skips blanks and comments.
#ifndef CHIME_BACKEND_X64_TEXT_READER_H
#define CHIME_BACKEND_X64_TEXT_READER_H

#include "backend/x64/assembler.h"

typedef struct {
    const char *start;
    size_t length; // 0 if there is no word
} Word;

static inline bool word_is(Word word, const char *text)
{
    return !strncmp(word.start, text, word.length) && !text[word.length];
}

// A register as assembly names it.
typedef struct {
    Register reg; // NO_REGISTER if there is none such
    unsigned size;
} NamedRegister;

NamedRegister register_named(Word name); // without the `%`
const char *register_name(Register reg, unsigned size);

char reader_peek(const char **cursor);
bool reader_accept(const char **cursor, char wanted);
Word reader_word(const char **cursor); // a mnemonic, a directive, a symbol or a label

// An expression of integers. False if there is anything else in it.
bool reader_number(const char **cursor, int64_t *value);

// Steps over the ends of statements. False at the end of the text.
bool reader_next_statement(const char **cursor);
bool reader_ends_statement(const char **cursor);

#endif
