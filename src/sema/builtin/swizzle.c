// The components of an `ext_vector_type` by name: `v.x`, `v.bgra`, `v.s0F`, `v.lo`, `v.odd`.
#include "sema/builtin/builtin.h"
#include "sema/builtin/expansion.h"

#include <ctype.h>
#include <string.h>

typedef VEC(uint64_t) Positions;

static Positions positions_of_half(Sema *sema, const char *name, uint64_t count)
{
    static const char *const halves[] = {"lo", "hi", "even", "odd"};
    Positions positions = {0};
    for (size_t half = 0; half < COUNT_OF(halves); half++) {
        for (uint64_t i = 0; i < count / 2 && !strcmp(name, halves[half]); i++)
            vec_push(sema->arena, &positions, half < 2 ? half * count / 2 + i : 2 * i + half % 2);
    }
    return positions;
}

// None if the name means nothing for a vector of `count` elements.
static Positions positions_named(Sema *sema, const char *name, uint64_t count)
{
    Positions positions = positions_of_half(sema, name, count);
    if (positions.count)
        return positions;
    bool is_numbered = *name == 's' || *name == 'S';
    const char *letters = is_numbered             ? "0123456789abcdef"
                          : strchr("rgba", *name) ? "rgba"
                                                  : "xyzw";
    for (name += is_numbered; *name; name++) {
        const char *letter = strchr(letters, is_numbered ? tolower((unsigned char)*name) : *name);
        if (!letter || (uint64_t)(letter - letters) >= count)
            return (Positions){0};
        vec_push(sema->arena, &positions, (uint64_t)(letter - letters));
    }
    return positions;
}

Expr *builtin_swizzle(Sema *sema, Expr *vector, const Ident *name, SourceLoc loc)
{
    Expansion x = {.sema = sema, .ast = sema->ast, .loc = loc};
    Type *type = vector->type;
    Positions positions = positions_named(sema, name->text, type->count);
    if (__builtin_popcount(positions.count) != 1)
        return error_expr(
            sema, loc,
            positions.count
                ? "'%s' gives a vector whose count is no power of 2, which is not supported"
                : "illegal vector component name '%s'",
            name->text);
    if (positions.count == 1) {
        Expr *position = make_integer(&x, x.ast->ptrdiff_type, positions.items[0]);
        Expr *element = expr_binary(x.ast, OP_SUBSCRIPT, vector, position,
                                    type_qualified(x.ast, type->base, type->quals), loc);
        element->category = vector->category;
        return element;
    }
    Expr *source = make_variable(&x, convert_to_prvalue(sema, vector));
    Expr **items = arena_array(sema->arena, Expr *, positions.count);
    for (uint32_t i = 0; i < positions.count; i++)
        items[i] = make_element(&x, source, positions.items[i]);
    return expansion_finish(&x, make_aggregate(&x, type_vector(x.ast, type->base, positions.count),
                                               items, positions.count));
}
