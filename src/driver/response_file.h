// Response files: `@file` stands for the words in the file, quoted as for GCC.
#ifndef CHIME_DRIVER_RESPONSE_FILE_H
#define CHIME_DRIVER_RESPONSE_FILE_H

#include "base/diag.h"

StringList response_files_expand(Arena *arena, Diagnostics *diag, StringList words);

// The content of a response file that holds `words`.
const char *response_file_text(Arena *arena, StringList words);

#endif
