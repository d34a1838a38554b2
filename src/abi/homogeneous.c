#include "abi/homogeneous.h"

#include "abi/layout.h"

typedef struct {
    uint64_t least_vector;
    uint64_t greatest_vector;
    Type *element;
    uint64_t count;
} Homogeneous;

static bool add_elements(Ast *ast, Type *type, Homogeneous *found);

static bool add_members(Ast *ast, Decl *cls, Homogeneous *found)
{
    uint64_t start = found->count;
    uint64_t end = start;
    vec_each (base, cls->cls.bases) {
        if (!base->cls->cls.is_empty && !add_elements(ast, base->cls->type, found))
            return false;
    }
    vec_each (field, cls->cls.fields) {
        if (decl_is_union(cls))
            found->count = start;
        if (!layout_field_is_empty(*field) && !add_elements(ast, (*field)->type, found))
            return false;
        end = found->count > end ? found->count : end;
    }
    found->count = found->count > end ? found->count : end;
    return true;
}

static bool add_elements(Ast *ast, Type *type, Homogeneous *found)
{
    if (type_is_class(type))
        return add_members(ast, type->decl, found);
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_COMPLEX) {
        uint64_t start = found->count;
        uint64_t count = type->kind == TYPE_COMPLEX ? 2 : type->count;
        if (!count || !add_elements(ast, type->base, found))
            return false;
        found->count = start + (found->count - start) * count;
        return true;
    }
    uint64_t size = layout_size(ast, type);
    if (!type_is_real(type) &&
        (type->kind != TYPE_VECTOR || size < found->least_vector || size > found->greatest_vector))
        return false;
    if (!found->element)
        found->element = type;
    found->count++;
    return type_is_real(type) == type_is_real(found->element) &&
           size == layout_size(ast, found->element);
}

Passing homogeneous_pieces(Ast *ast, Type *type, uint64_t least_vector, uint64_t greatest_vector)
{
    Homogeneous found = {least_vector, greatest_vector, NULL, 0};
    if (!add_elements(ast, type, &found) || !found.count || found.count > MAX_PIECES)
        return (Passing){.kind = PASS_NOTHING};
    uint64_t size = layout_size(ast, type);
    uint64_t step = layout_size(ast, found.element);
    if (size != found.count * step)
        return (Passing){.kind = PASS_NOTHING};
    IrType wide = step == 32 ? IR_V256 : IR_V128;
    return passing_in_pieces(step >= 16 ? wide : step == 8 ? IR_F64 : IR_F32, size, step);
}
