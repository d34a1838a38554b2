#include "ast/trait.h"

#include <string.h>

static const struct {
    const char *spelling;
    uint8_t operand_count;
} traits[TRAIT_COUNT] = {
#define X(name, spelling, operands) [TRAIT_##name] = {"__" spelling, operands},
    VALUE_TRAITS(X) TYPE_TRAITS(X)
#undef X
};

// Apart from the table above, so that memchr can pick out the few candidates.
static const uint8_t lengths[TRAIT_COUNT] = {
#define X(name, spelling, operands) [TRAIT_##name] = sizeof "__" spelling - 1,
    VALUE_TRAITS(X) TYPE_TRAITS(X)
#undef X
};

static Trait find_spelling(const char *text, size_t length, bool is_cxx)
{
    if (text[0] != '_' || text[1] != '_' || length > UINT8_MAX)
        return TRAIT_NONE;
    const uint8_t *end = lengths + TRAIT_COUNT;
    for (const uint8_t *at = lengths; (at = memchr(at, (int)length, (size_t)(end - at))); at++) {
        Trait trait = (Trait)(at - lengths);
        const char *spelling = traits[trait].spelling;
        if (spelling[2] == text[2] && memcmp(spelling, text, length) == 0)
            return is_cxx == (trait != TRAIT_TYPES_COMPATIBLE) ? trait : TRAIT_NONE;
    }
    return TRAIT_NONE;
}

Trait trait_find(const Ident *name, bool is_cxx)
{
    return find_spelling(name->text, name->length, is_cxx);
}

bool trait_exists(const char *name)
{
    return find_spelling(name, strlen(name), true) != TRAIT_NONE;
}

const char *trait_spelling(Trait trait)
{
    return traits[trait].spelling;
}

unsigned trait_operand_count(Trait trait)
{
    return traits[trait].operand_count;
}
