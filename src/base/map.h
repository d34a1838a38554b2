// Hash tables in an arena. An all-zero table is empty. Nothing may depend on the order of slots.
#ifndef CHIME_BASE_MAP_H
#define CHIME_BASE_MAP_H

#include "base/arena.h"

typedef struct {
    const void *key;
    void *value;
} MapSlot;

// From non-null pointers to pointers.
typedef struct {
    MapSlot *slots;
    uint32_t count;
    uint32_t capacity; // 0 or a power of two
} Map;

static inline uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}

uint32_t hash_bytes(const void *bytes, size_t length);

// Null if the key is absent.
static inline void *map_get(const Map *map, const void *key)
{
    if (!map->count)
        return NULL;
    uint32_t mask = map->capacity - 1;
    for (uint32_t i = (uint32_t)hash_mix(0, (uintptr_t)key) & mask;; i = (i + 1) & mask) {
        if (map->slots[i].key == key || !map->slots[i].key)
            return map->slots[i].value;
    }
}

// The key's value, added as null if absent. The pointer is good until the next addition.
void **map_slot(Arena *arena, Map *map, const void *key);

typedef struct {
    void *item;
    uint32_t hash;
} InternSlot;

// A set of records that are compared by content.
typedef struct {
    InternSlot *slots;
    uint32_t count;
    uint32_t capacity;
} InternSet;

// Makes room for `count` items in all.
void intern_reserve(Arena *arena, InternSet *set, uint32_t count);

// The slot of the item for which `equal(item, key)` holds. If its `item` is null there was none,
// and the caller must store one before using the set again.
InternSlot *intern_slot(Arena *arena, InternSet *set, uint32_t hash,
                        bool (*equal)(const void *item, const void *key), const void *key);

#endif
