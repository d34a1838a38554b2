#include "ast/value.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(Value) == 32, "large tables hold many values");

// The bits of a Real's fraction that a NaN does not use.
enum {
    UNUSED_BITS = 112 - NAN_FRACTION_BITS
};

TypeKind real_format_of(const Target *target, const Type *type)
{
    if (type->kind != TYPE_LONG_DOUBLE)
        return type->kind;
    if (target->long_double_size == sizeof(double))
        return TYPE_DOUBLE;
    return target_is_x86(target) ? TYPE_LONG_DOUBLE : TYPE_FLOAT128;
}

uint64_t nan_fraction(Real nan)
{
    UInt128 bits = 0;
    memcpy(&bits, &nan, sizeof bits);
    return (uint64_t)(bits >> UNUSED_BITS) & (UINT64_MAX >> 1);
}

Real nan_of_fraction(uint64_t fraction)
{
    Real nan = INFINITY;
    UInt128 bits = 0;
    memcpy(&bits, &nan, sizeof bits);
    bits |= (UInt128)fraction << UNUSED_BITS;
    memcpy(&nan, &bits, sizeof bits);
    return nan;
}

uint32_t item_count(const Type *type)
{
    if (type->kind == TYPE_CLASS)
        return type->decl->cls.bases.count + type->decl->cls.fields.count;
    if (type->kind == TYPE_COMPLEX)
        return 2;
    if (type->kind == TYPE_ARRAY && type->bound != BOUND_CONSTANT)
        return UINT32_MAX;
    return type->count < UINT32_MAX ? (uint32_t)type->count : UINT32_MAX;
}

Type *item_type(const Type *type, uint32_t index)
{
    if (type->kind != TYPE_CLASS)
        return type->base;
    const ClassDecl *cls = &type->decl->cls;
    if (index < cls->bases.count)
        return cls->bases.items[index].cls->type;
    return cls->fields.items[index - cls->bases.count]->type;
}

Decl *union_first_member(const Decl *cls)
{
    vec_each (field, cls->cls.fields) {
        if ((*field)->name || !(*field)->field.is_bit_field)
            return *field;
    }
    return NULL;
}
