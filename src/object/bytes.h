// Growable binary data, with little-endian numbers. Start one with `Bytes bytes = {.arena = a}`.
#ifndef CHIME_OBJECT_BYTES_H
#define CHIME_OBJECT_BYTES_H

#include "base/arena.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are written as they are held");

typedef struct {
    Arena *arena;
    uint8_t *data;
    size_t size;
    size_t capacity;
} Bytes;

void bytes_grow(Bytes *bytes, size_t extra);

// Room for `extra` more bytes, which the caller adds to `size` once they are written.
static inline uint8_t *bytes_reserve(Bytes *bytes, size_t extra)
{
    if (extra > bytes->capacity - bytes->size)
        bytes_grow(bytes, extra);
    return bytes->data + bytes->size;
}

static inline void bytes_add(Bytes *bytes, const void *data, size_t size)
{
    if (!size)
        return;
    memcpy(bytes_reserve(bytes, size), data, size);
    bytes->size += size;
}

// The low `size` bytes of `value`.
static inline void bytes_add_number(Bytes *bytes, uint64_t value, size_t size)
{
    memcpy(bytes_reserve(bytes, sizeof value), &value, sizeof value);
    bytes->size += size;
}

static inline void bytes_add_byte(Bytes *bytes, unsigned value)
{
    *bytes_reserve(bytes, 1) = (uint8_t)value;
    bytes->size++;
}

static inline void bytes_add_uleb(Bytes *bytes, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        bytes_add_byte(bytes, (uint8_t)value | 0x80);
    bytes_add_byte(bytes, (uint8_t)value);
}

static inline void bytes_add_sleb(Bytes *bytes, int64_t value)
{
    for (; value < -0x40 || value >= 0x40; value >>= 7)
        bytes_add_byte(bytes, (uint8_t)value | 0x80);
    bytes_add_byte(bytes, value & 0x7F);
}

// With its NUL.
static inline void bytes_add_string(Bytes *bytes, const char *string)
{
    bytes_add(bytes, string, strlen(string) + 1);
}

void bytes_fill(Bytes *bytes, uint8_t value, size_t count);

static inline void bytes_align(Bytes *bytes, size_t align, uint8_t filler)
{
    bytes_fill(bytes, filler, align_up(bytes->size, align) - bytes->size);
}

static inline void bytes_patch32(Bytes *bytes, size_t offset, uint32_t value)
{
    memcpy(bytes->data + offset, &value, sizeof value);
}

// Fills in the 32-bit field at `offset` with the size of all that follows it.
static inline void bytes_patch_length(Bytes *bytes, size_t offset)
{
    bytes_patch32(bytes, offset, (uint32_t)(bytes->size - offset - 4));
}

#endif
