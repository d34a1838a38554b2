#include "base/ident.h"

#include <string.h>

typedef struct {
    const char *text;
    size_t length;
} Spelling;

static bool has_spelling(const void *item, const void *key)
{
    const Ident *ident = item;
    const Spelling *spelling = key;
    return ident->length == spelling->length &&
           memcmp(ident->text, spelling->text, spelling->length) == 0;
}

Ident *ident_intern(IdentTable *table, const char *text, size_t length)
{
    Spelling spelling = {length ? text : "", length};
    uint32_t hash = hash_bytes(text, length);
    InternSlot *slot = intern_slot(table->arena, &table->set, hash, has_spelling, &spelling);
    if (!slot->item) {
        Ident *ident = arena_alloc(table->arena, sizeof(Ident) + length + 1);
        ident->length = (uint32_t)length;
        memcpy(ident->text, spelling.text, length);
        slot->item = ident;
    }
    return slot->item;
}

Ident *ident_of(IdentTable *table, const char *string)
{
    return ident_intern(table, string, strlen(string));
}
