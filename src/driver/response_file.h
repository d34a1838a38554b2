// Response files: `@file` stands for the words in the file, which is in UTF-8 or UTF-16.
#ifndef CHIME_DRIVER_RESPONSE_FILE_H
#define CHIME_DRIVER_RESPONSE_FILE_H

#include "base/diag.h"

typedef enum {
    QUOTING_GNU,
    QUOTING_WINDOWS,
} Quoting;

StringList split_words(Arena *arena, const char *text, Quoting quoting);
StringList response_files_expand(Arena *arena, Diagnostics *diag, StringList words,
                                 Quoting quoting);

// The content of a response file that holds `words`. Both kinds of quoting read it alike, unless a
// word holds a backslash.
const char *response_file_text(Arena *arena, StringList words);

#endif
