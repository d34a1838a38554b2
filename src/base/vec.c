#include "base/vec.h"

#include <string.h>

void *vec_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size)
{
    size_t old_count = *capacity;
    size_t new_count = old_count < 2 ? 4 : old_count * 2;
    // A count that no longer fits is asked for as a size that no machine has.
    size_t size = new_count > UINT32_MAX ? SIZE_MAX / 2 : new_count * item_size;
    void *grown = item_size % 16 ? arena_alloc(arena, size) : arena_alloc_wide(arena, size);
    if (old_count)
        memcpy(grown, items, old_count * item_size);
    *capacity = (uint32_t)new_count;
    return grown;
}
