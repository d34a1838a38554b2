// Mangling: the abbreviations of namespace std.
#include "abi/itanium/mangler.h"

static bool is_char(const Term *term)
{
    return term->kind == TERM_TYPE && term->type->kind == TYPE_CHAR && !term->type->quals;
}

static bool is_std_of_char(const Term *term, const char *name)
{
    if (term->kind != TERM_TYPE || !type_is_class(term->type) || term->type->quals)
        return false;
    const Decl *cls = term->type->decl;
    return cls->args && cls->args->count == 1 && is_char(cls->args->items[0]) &&
           is_named(cls, name) && is_std(cls->parent);
}

static const char *std_abbreviation(const Decl *decl)
{
    if (decl->kind == DECL_NAMESPACE)
        return is_std(decl) ? "St" : NULL;
    if (!decl->parent || !is_std(decl->parent))
        return NULL;
    if (decl->kind == DECL_TEMPLATE) {
        if (is_named(decl, "allocator"))
            return "Sa";
        return is_named(decl, "basic_string") ? "Sb" : NULL;
    }

    const Term *args = decl->args;
    if (decl->kind != DECL_CLASS || !args || args->count < 2 || !is_char(args->items[0]) ||
        !is_std_of_char(args->items[1], "char_traits"))
        return NULL;
    if (args->count == 3 && is_named(decl, "basic_string"))
        return is_std_of_char(args->items[2], "allocator") ? "Ss" : NULL;
    if (args->count != 2)
        return NULL;
    if (is_named(decl, "basic_istream"))
        return "Si";
    if (is_named(decl, "basic_ostream"))
        return "So";
    return is_named(decl, "basic_iostream") ? "Sd" : NULL;
}

bool put_decl_substitution(Mangler *m, Decl *decl)
{
    const char *abbreviation = std_abbreviation(decl);
    if (!abbreviation)
        return put_substitution(m, decl);
    put(m, abbreviation);
    return true;
}
