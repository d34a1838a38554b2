// How alike two words are, for "did you mean".
#ifndef CHIME_BASE_SPELLING_H
#define CHIME_BASE_SPELLING_H

#include <stddef.h>

// How many characters must be added, removed, changed or swapped with a neighbour to turn one into
// the other. Very long words are far from everything.
size_t edit_distance(const char *left, size_t left_length, const char *right, size_t right_length);

#endif
