// Interned identifiers: equal spellings are the same pointer.
#ifndef CHIME_BASE_IDENT_H
#define CHIME_BASE_IDENT_H

#include "base/map.h"

#include <string.h>

typedef struct Ident {
    struct Macro *macro; // the preprocessor's current definition
    uint32_t length;
    uint8_t keyword;   // its TokenKind in this language, or 0
    uint8_t lex_flags; // private to lex
    uint8_t uses;      // the kinds of declaration that bear this name (IdentUse, in sema)
    uint8_t op;        // the Operator, if this names an operator function
    char text[];       // ends with a NUL
} Ident;

typedef struct {
    Arena *arena;
    InternSet set;
} IdentTable;

Ident *ident_intern(IdentTable *table, const char *text, size_t length);
Ident *ident_of(IdentTable *table, const char *string);

// `name` for `__name__`, as an attribute or a feature may be spelled; any other text as it is.
const char *ident_unwrapped(Arena *arena, const Ident *ident);

// The first bytes of a spelling, with zeros after its end. Most spellings are no longer, so they
// are hashed and compared without a loop or a branch on their length.
typedef struct {
    uint64_t words[2];
} IdentHead;

// For ident_intern_padded alone.
Ident *ident_add(IdentTable *table, const char *text, size_t length, uint32_t hash);

// As ident_intern, if sizeof(IdentHead) bytes can be read at `text` whatever its length.
static inline Ident *ident_intern_padded(IdentTable *table, const char *text, size_t length)
{
    static const uint64_t masks[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    IdentHead head;
    IdentHead mask;
    size_t head_length = length < sizeof head ? length : sizeof head;
    memcpy(&head, text, sizeof head);
    memcpy(&mask, (const char *)masks + sizeof head - head_length, sizeof mask);
    uint64_t first = head.words[0] & mask.words[0];
    uint64_t second = head.words[1] & mask.words[1];
    size_t tail_length = length - head_length;
    uint64_t seed = tail_length ? hash_bytes(text + sizeof head, tail_length) : 0;
    uint32_t hash = (uint32_t)hash_mix(hash_mix(seed, first), second);

    const InternSet *set = &table->set;
    for (uint32_t i = hash; set->capacity; i++) {
        const InternSlot *slot = &set->slots[i & (set->capacity - 1)];
        Ident *ident = slot->item;
        if (!ident)
            break;
        if (slot->hash != hash)
            continue;
        memcpy(&head, ident->text, sizeof head);
        if (ident->length == length && head.words[0] == first && head.words[1] == second &&
            (!tail_length || !memcmp(ident->text + sizeof head, text + sizeof head, tail_length)))
            return ident;
    }
    return ident_add(table, text, length, hash);
}

#endif
