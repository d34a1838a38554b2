#include "object/bytes.h"

// The first allocation is exact, since most sections are written once.
void bytes_grow(Bytes *bytes, size_t extra)
{
    size_t capacity = bytes->size + extra;
    if (capacity < bytes->capacity * 2)
        capacity = bytes->capacity * 2;
    uint8_t *data = arena_alloc(bytes->arena, capacity);
    if (bytes->size)
        memcpy(data, bytes->data, bytes->size);
    bytes->data = data;
    bytes->capacity = capacity;
}

void bytes_fill(Bytes *bytes, uint8_t value, size_t count)
{
    if (!count)
        return;
    memset(bytes_reserve(bytes, count), value, count);
    bytes->size += count;
}
