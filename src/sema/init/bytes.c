// Embedded files: a long list of numbers for an array of characters becomes one string, which takes
// a byte for each element where a tree takes hundreds.
#include "sema/init/init.h"

bool is_byte_list(const Type *array, const Expr *list)
{
    uint32_t count = list->list.count;
    bool fits =
        array->bound == BOUND_UNKNOWN || (array->bound == BOUND_CONSTANT && count <= array->count);
    if (count < LONG_LIST || !fits || array->base->kind < TYPE_CHAR ||
        array->base->kind > TYPE_UCHAR || (array->quals & QUAL_ATOMIC))
        return false;
    vec_each (item, list->list) {
        if ((*item)->kind != EXPR_INTEGER)
            return false;
    }
    return true;
}

Expr *initialize_bytes(Sema *sema, Type *array, Expr *list)
{
    uint32_t count = list->list.count;
    char *bytes = arena_alloc(sema->arena, count + 1);
    // Equal literals share a node, and converting it once finds all that is wrong with it.
    Map checked = {0};
    for (uint32_t i = 0; i < count; i++) {
        Expr *item = list->list.items[i];
        bytes[i] = (char)item->integer;
        if (map_get(&checked, item))
            continue;
        if (expr_is_error(initialize_element(sema, array->base, item)))
            return sema->error;
        *map_slot(sema->arena, &checked, item) = item;
    }
    if (array->bound == BOUND_UNKNOWN)
        array = type_array(sema->ast, array->base, count);
    Expr *string = expr_new(sema->ast, EXPR_STRING, array, list->loc);
    string->string.bytes = bytes;
    string->string.size = count;
    return string;
}
