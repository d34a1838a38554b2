// Source text outside ASCII, and the ways in which editors save it.
#ifndef CHIME_LEX_UNICODE_H
#define CHIME_LEX_UNICODE_H

#include "base/arena.h"

// The length of the UTF-8 character at `text`, whose code it gives; 0 if it is ASCII or malformed.
size_t utf8_decode(const char *text, uint32_t *code);

// The same length, if the character is white space; or if it can be part of a name. Else 0.
size_t unicode_space_length(const char *text);
size_t unicode_letter_length(const char *text);

// The ASCII character that a word processor turns into this one; or 0.
char unicode_lookalike(uint32_t code);

// Whether the file is in UTF-16 or UTF-32, with a byte order mark or without.
bool is_wide_text(const char *text, size_t size);

// If the first line ends in a lone carriage return, turns each of those into a line feed.
void convert_carriage_returns(char *text, size_t size);

#endif
