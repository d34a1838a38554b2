// A growable string in an arena. Start one with `Text text = {.arena = arena}`.
#ifndef CHIME_BASE_TEXT_H
#define CHIME_BASE_TEXT_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t length);
void text_add_char(Text *text, char c);
void text_add_unsigned(Text *text, UInt128 value);
void text_add_signed(Text *text, Int128 value);
void text_format(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

// "-" is the standard input. False, with errno set, if the file cannot be read.
bool text_add_file(Text *text, const char *path);

// The content with a NUL after it; never null.
char *text_string(Text *text);

#endif
