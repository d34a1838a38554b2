#include "base/ident.h"

static bool never_equal(const void *item, const void *key)
{
    (void)item;
    (void)key;
    return false;
}

Ident *ident_add(IdentTable *table, const char *text, size_t length, uint32_t hash)
{
    size_t size = length < sizeof(IdentHead) ? sizeof(IdentHead) : length + 1;
    Ident *ident = arena_alloc(table->arena, sizeof(Ident) + size);
    ident->length = (uint32_t)length;
    memcpy(ident->text, text, length);
    intern_slot(table->arena, &table->set, hash, never_equal, NULL)->item = ident;
    return ident;
}

Ident *ident_intern(IdentTable *table, const char *text, size_t length)
{
    char padded[sizeof(IdentHead)] = {0};
    if (length && length < sizeof padded)
        memcpy(padded, text, length);
    return ident_intern_padded(table, length < sizeof padded ? padded : text, length);
}

const char *ident_unwrapped(Arena *arena, const Ident *ident)
{
    bool is_wrapped = ident->length > 4 && strncmp(ident->text, "__", 2) == 0 &&
                      strcmp(ident->text + ident->length - 2, "__") == 0;
    return is_wrapped ? arena_string(arena, ident->text + 2, ident->length - 4) : ident->text;
}

Ident *ident_of(IdentTable *table, const char *string)
{
    return ident_intern(table, string, strlen(string));
}
