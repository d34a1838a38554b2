// Arenas: zeroed memory that is released all at once.
#ifndef CHIME_BASE_ARENA_H
#define CHIME_BASE_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef __int128 Int128;
typedef unsigned __int128 UInt128;

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// `align` is a power of two.
static inline uint64_t align_up(uint64_t value, uint64_t align)
{
    return (value + align - 1) & ~(align - 1);
}

#if defined(__SANITIZE_ADDRESS__)
#define ARENA_HAS_GUARDS 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_HAS_GUARDS 1
#endif
#endif

// An all-zero Arena is ready for use.
typedef struct Arena {
    char *next;
    char *end;
    struct ArenaBlock *blocks;
    // If set, the arena counts towards the limit on memory, and running out is reported at the
    // place being worked on.
    struct Diagnostics *diag;
} Arena;

// The slow path of arena_alloc. Ends the process with a message when memory runs out.
void *arena_grow(Arena *arena, size_t size);

#ifdef ARENA_HAS_GUARDS
// Under AddressSanitizer, bytes that may not be touched follow each allocation.
void *arena_alloc(Arena *arena, size_t size);
#else
// Zeroed memory, aligned to 8 bytes.
static inline void *arena_alloc(Arena *arena, size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size > (size_t)(arena->end - arena->next))
        return arena_grow(arena, size);
    void *memory = arena->next;
    arena->next += size;
    return memory;
}

#endif

// Zeroed memory, aligned to 16 bytes.
static inline void *arena_alloc_wide(Arena *arena, size_t size)
{
    char *memory = arena_alloc(arena, size + 8);
    return memory + ((uintptr_t)memory & 8);
}

#define arena_array(arena, T, count)                                                               \
    ((T *)(_Alignof(T) > 8 ? arena_alloc_wide : arena_alloc)(arena, sizeof(T) * (count)))
#define arena_new(arena, T) arena_array(arena, T, 1)

// Aligned well enough for any array of `size` bytes.
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_string(Arena *arena, const char *text, size_t length); // adds the NUL
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

// Gives back an allocation that is no longer used, if it is large enough to have pages of its own.
void arena_release(Arena *arena, const void *memory);

// Forgets every allocation, and keeps memory for reuse.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#endif
