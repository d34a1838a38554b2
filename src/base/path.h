// File names, and what the disk says of them.
#ifndef CHIME_BASE_PATH_H
#define CHIME_BASE_PATH_H

#include "base/vec.h"

// One `-ffile-prefix-map=from=to`.
typedef struct {
    const char *from;
    const char *to;
} PrefixMap;

typedef VEC(PrefixMap) PrefixMaps;

// Applies the last map that fits.
const char *path_remap(Arena *arena, const PrefixMaps *maps, const char *path);

// What follows the last slash.
const char *path_file_name(const char *path);

// What comes before the last slash; "." if there is none.
const char *path_folder(Arena *arena, const char *path);

// The last dot of the file name and what follows it; the end of `path` if there is none.
const char *path_extension(const char *path);

const char *path_with_extension(Arena *arena, const char *path, const char *extension);
const char *path_join(Arena *arena, const char *folder, const char *name);

// `name`, a Windows path inside `folder`, with the letter case and the slashes that the disk has.
const char *path_match_case(Arena *arena, const char *folder, const char *name);

bool path_exists(const char *path);
bool path_is_folder(const char *path);

// Absolute, and without links. Null, with errno set, if there is no such file.
const char *path_real(Arena *arena, const char *path);

#endif
