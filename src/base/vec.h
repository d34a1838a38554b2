// Growable arrays in an arena. An all-zero vector is empty.
#ifndef CHIME_BASE_VEC_H
#define CHIME_BASE_VEC_H

#include "base/arena.h"

#define VEC(T)                                                                                     \
    struct {                                                                                       \
        T *items;                                                                                  \
        uint32_t count;                                                                            \
        uint32_t capacity;                                                                         \
    }

typedef VEC(const char *) StringList;

// Returns a larger, suitably aligned copy of the `*capacity` items, and updates `*capacity`.
void *vec_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size);

// `value` is computed before the vector changes, so it may itself push to the vector.
#define vec_push(arena, vec, value)                                                                \
    do {                                                                                           \
        __typeof__(*(vec)->items) pushed_item = (value);                                           \
        if ((vec)->count == (vec)->capacity)                                                       \
            (vec)->items = vec_grow(arena, (vec)->items, &(vec)->capacity, sizeof pushed_item);    \
        (vec)->items[(vec)->count++] = pushed_item;                                                \
    } while (0)

// A vector that starts in `array`, usually on the stack, and moves to the arena if it outgrows it.
#define VEC_IN(array) {(array), 0, sizeof(array) / sizeof *(array)}

// Loops with `item` pointing at each element. The vector must not grow meanwhile.
#define vec_each(item, vec)                                                                        \
    for (__typeof__(&*(vec).items) item = (vec).items; item && item != (vec).items + (vec).count;  \
         item++)

#endif
