#include "base/map.h"

#include <string.h>

static uint64_t load64(const unsigned char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static uint64_t load32(const unsigned char *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// The last load overlaps the one before it, so that no loop handles single bytes.
uint32_t hash_bytes(const void *bytes, size_t length)
{
    const unsigned char *start = bytes;
    uint64_t hash = (uint64_t)length << 56;
    uint64_t last = 0;
    if (length >= 8) {
        for (size_t i = 0; i + 8 < length; i += 8)
            hash = hash_mix(hash, load64(start + i));
        last = load64(start + length - 8);
    } else if (length >= 4) {
        last = load32(start) | load32(start + length - 4) << 32;
    } else if (length) {
        last = start[0] | (uint64_t)start[length / 2] << 8 | (uint64_t)start[length - 1] << 16;
    }
    return (uint32_t)(hash_mix(hash, last) * 0x9E3779B97F4A7C15U >> 32);
}

static MapSlot *find_slot(const Map *map, const void *key)
{
    uint32_t mask = map->capacity - 1;
    uint32_t i = (uint32_t)hash_mix(0, (uintptr_t)key) & mask;
    while (map->slots[i].key && map->slots[i].key != key)
        i = (i + 1) & mask;
    return &map->slots[i];
}

static void grow_map(Arena *arena, Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 8;
    map->slots = arena_array(arena, MapSlot, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key)
            *find_slot(map, old.slots[i].key) = old.slots[i];
    }
}

void **map_slot(Arena *arena, Map *map, const void *key)
{
    if (!map->capacity)
        grow_map(arena, map);
    MapSlot *slot = find_slot(map, key);
    if (slot->key)
        return &slot->value;
    if (map->count >= map->capacity - map->capacity / 4) {
        grow_map(arena, map);
        slot = find_slot(map, key);
    }
    map->count++;
    slot->key = key;
    return &slot->value;
}

void intern_reserve(Arena *arena, InternSet *set, uint32_t count)
{
    if (count <= set->capacity / 2)
        return;
    InternSet old = *set;
    set->capacity = old.capacity ? old.capacity : 8;
    while (count > set->capacity / 2)
        set->capacity *= 2;
    set->slots = arena_array(arena, InternSlot, set->capacity);
    uint32_t mask = set->capacity - 1;
    for (uint32_t i = 0; i < old.capacity; i++) {
        if (!old.slots[i].item)
            continue;
        uint32_t j = old.slots[i].hash & mask;
        while (set->slots[j].item)
            j = (j + 1) & mask;
        set->slots[j] = old.slots[i];
    }
}

InternSlot *intern_slot(Arena *arena, InternSet *set, uint32_t hash,
                        bool (*equal)(const void *item, const void *key), const void *key)
{
    if (set->count >= set->capacity / 2)
        intern_reserve(arena, set, set->count + 1);
    uint32_t mask = set->capacity - 1;
    for (uint32_t i = hash & mask;; i = (i + 1) & mask) {
        InternSlot *slot = &set->slots[i];
        if (!slot->item) {
            slot->hash = hash;
            set->count++;
            return slot;
        }
        if (slot->hash == hash && equal(slot->item, key))
            return slot;
    }
}
