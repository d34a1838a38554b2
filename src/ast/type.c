#include "ast/ast.h"

#include <string.h>

// Typedefs of function types can double a type at each step, and many walks visit every part.
enum {
    MAX_PARTS = 1 << 20
};

static uint32_t signature_bits(Signature s)
{
    return s.this_quals | s.ref << 4 | s.variadic << 6 | s.unprototyped << 7 | s.is_noexcept << 8 |
           s.is_vectorcall << 9 | s.is_ms_abi << 10;
}

static uint32_t type_hash(const Type *type)
{
    uint64_t hash = type->kind | type->quals << 8 | (uint64_t)type->depth << 16 | type->count << 32;
    hash = hash_mix(hash_mix(hash, (uintptr_t)type->base), (uintptr_t)type->term);
    if (type->kind != TYPE_FUNCTION)
        return (uint32_t)hash_mix(hash, (uintptr_t)type->decl);
    for (uint64_t i = 0; i < type->count; i++)
        hash = hash_mix(hash, (uintptr_t)type->params[i]);
    return (uint32_t)hash_mix(hash, signature_bits(type->signature));
}

static bool same_shape(const void *item, const void *key)
{
    const Type *a = item, *b = key;
    if (a->kind != b->kind || a->quals != b->quals || a->base != b->base || a->count != b->count ||
        a->term != b->term || a->depth != b->depth || a->bound != b->bound)
        return false;
    if (a->kind != TYPE_FUNCTION)
        return a->decl == b->decl;
    return signature_bits(a->signature) == signature_bits(b->signature) &&
           (!a->count || memcmp(a->params, b->params, a->count * sizeof(Type *)) == 0);
}

// Works out what follows from a new unqualified type's parts.
static void derive_flags(Ast *ast, Type *type)
{
    type->dependent = type->kind >= TYPE_PARAM || (type->term && type->term->dependent);
    type->has_placeholder = type->kind == TYPE_DEDUCED_CLASS;
    uint64_t part_count = 0;
    if (type->base && type->kind != TYPE_SPECIALIZATION) {
        part_count = type->base->unqualified->part_count + 1;
        type->dependent |= type->base->dependent;
        type->has_placeholder = type->base->has_placeholder;
    }
    if (type->kind == TYPE_MEMBER_POINTER)
        type->dependent |= type->owner->dependent;
    if (type->kind == TYPE_FUNCTION) {
        type->params =
            type->count ? arena_copy(ast->arena, type->params, type->count * sizeof(Type *)) : NULL;
        for (uint64_t i = 0; i < type->count; i++) {
            type->dependent |= type->params[i]->dependent;
            part_count += type->params[i]->unqualified->part_count + 1;
        }
    }
    if (part_count > MAX_PARTS)
        diag_fatal(ast->diag, diag_current_loc(ast->diag), "this type has more than %d parts",
                   MAX_PARTS);
    type->part_count = (uint32_t)part_count;
}

static Type *intern(Ast *ast, const Type *shape, Type *unqualified)
{
    InternSlot *slot = intern_slot(ast->arena, &ast->types, type_hash(shape), same_shape, shape);
    if (slot->item)
        return slot->item;
    Type *type = arena_copy(ast->arena, shape, sizeof *shape);
    slot->item = type;
    type->pointer = NULL;
    type->as_term = NULL;
    type->unqualified = unqualified ? unqualified : type;
    if (!unqualified)
        derive_flags(ast, type);
    return type;
}

Type *type_intern(Ast *ast, const Type *shape)
{
    if (shape->kind != TYPE_ARRAY || !shape->base->quals)
        return intern(ast, shape, NULL);
    Type array = *shape;
    array.base = shape->base->unqualified;
    return type_with_quals(ast, intern(ast, &array, NULL), shape->base->quals);
}

Type *type_with_quals(Ast *ast, Type *type, unsigned quals)
{
    if (type->quals == quals)
        return type;
    if (!quals)
        return type->unqualified;
    if (type->kind == TYPE_FUNCTION || type_is_reference(type) || type_is_error(type))
        return type;
    Type shape = *type;
    shape.quals = (uint8_t)quals;
    if (type->kind == TYPE_ARRAY)
        shape.base = type_with_quals(ast, type->base, quals);
    return intern(ast, &shape, type->unqualified);
}

Type *type_restricted_reference(Ast *ast, Type *reference)
{
    Type shape = *reference;
    shape.quals = QUAL_RESTRICT;
    return intern(ast, &shape, reference);
}

Type *type_qualified(Ast *ast, Type *type, unsigned quals)
{
    return type_with_quals(ast, type, type->quals | quals);
}

Type *type_pointer(Ast *ast, Type *base)
{
    if (!base->pointer)
        base->pointer = intern(ast, &(Type){.kind = TYPE_POINTER, .base = base}, NULL);
    return base->pointer;
}

Type *type_reference(Ast *ast, Type *base, TypeKind kind)
{
    if (base->kind == TYPE_LVALUE_REF || base->kind == kind)
        return base;
    return intern(ast, &(Type){.kind = kind, .base = type_referent(base)}, NULL);
}

Type *type_member_pointer(Ast *ast, Type *base, Type *owner)
{
    Type shape = {.kind = TYPE_MEMBER_POINTER, .base = base, .owner = owner->unqualified};
    return intern(ast, &shape, NULL);
}

Type *type_array(Ast *ast, Type *element, uint64_t count)
{
    return type_intern(ast, &(Type){.kind = TYPE_ARRAY, .base = element, .count = count});
}

Type *type_unbounded_array(Ast *ast, Type *element)
{
    return type_intern(ast, &(Type){.kind = TYPE_ARRAY, .base = element, .bound = BOUND_UNKNOWN});
}

Type *type_function(Ast *ast, Type *result, Type **params, uint32_t count, Signature signature)
{
    Type shape = {.kind = TYPE_FUNCTION,
                  .base = result,
                  .params = params,
                  .count = count,
                  .signature = signature};
    return intern(ast, &shape, NULL);
}

Type *type_with_signature(Ast *ast, Type *function, Signature signature)
{
    if (signature_bits(function->signature) == signature_bits(signature) && !function->term)
        return function;
    return type_function(ast, function->base, function->params, (uint32_t)function->count,
                         signature);
}

Type *type_with_base(Ast *ast, Type *type, Type *base)
{
    if (type->base == base)
        return type;
    if (type_is_reference(type))
        return type_reference(ast, base, type->kind);
    Type shape = *type->unqualified;
    shape.base = base;
    Type *result = type_intern(ast, &shape);
    return type->kind == TYPE_ARRAY ? result : type_with_quals(ast, result, type->quals);
}

Type *type_complex(Ast *ast, Type *element)
{
    return intern(ast, &(Type){.kind = TYPE_COMPLEX, .base = element}, NULL);
}

Type *type_vector(Ast *ast, Type *element, uint64_t count)
{
    return intern(ast, &(Type){.kind = TYPE_VECTOR, .base = element, .count = count}, NULL);
}

Type *type_decayed(Ast *ast, Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type_pointer(ast, type->base);
    return type->kind == TYPE_FUNCTION ? type_pointer(ast, type) : type->unqualified;
}

static const Type *representation(const Ast *ast, const Type *type)
{
    if (type->kind != TYPE_ENUM)
        return type;
    const Type *underlying = type->decl->enumeration.underlying;
    return underlying ? underlying : ast->basic[TYPE_INT];
}

bool type_is_signed(const Ast *ast, const Type *type)
{
    switch (representation(ast, type)->kind) {
    case TYPE_CHAR: return ast->target->char_is_signed;
    case TYPE_WCHAR: return ast->target->wchar_is_signed;
    case TYPE_SCHAR:
    case TYPE_SHORT:
    case TYPE_INT:
    case TYPE_LONG:
    case TYPE_LLONG:
    case TYPE_INT128: return true;
    default: return false;
    }
}

Type *type_bit_int(Ast *ast, unsigned width, bool is_signed)
{
    TypeKind kind = width <= 8    ? TYPE_SCHAR
                    : width <= 16 ? TYPE_SHORT
                    : width <= 32 ? TYPE_INT
                                  : TYPE_LLONG;
    return type_intern(ast, &(Type){.kind = kind + !is_signed, .count = width});
}

unsigned type_width(const Ast *ast, const Type *type)
{
    type = representation(ast, type);
    if (type_is_bit_int(type))
        return (unsigned)type->count;
    switch (type->kind) {
    case TYPE_BOOL: return 1;
    case TYPE_CHAR:
    case TYPE_SCHAR:
    case TYPE_UCHAR:
    case TYPE_CHAR8: return 8;
    case TYPE_CHAR16:
    case TYPE_SHORT:
    case TYPE_USHORT: return 16;
    case TYPE_CHAR32:
    case TYPE_INT:
    case TYPE_UINT: return 32;
    case TYPE_WCHAR: return ast->target->wchar_size * 8U;
    case TYPE_LONG:
    case TYPE_ULONG: return ast->target->long_size * 8U;
    case TYPE_LLONG:
    case TYPE_ULLONG: return 64;
    case TYPE_INT128:
    case TYPE_UINT128: return 128;
    default: return ast->target->pointer_size * 8U;
    }
}

Integer type_wrap(const Ast *ast, const Type *type, Integer value)
{
    unsigned spare = 128 - type_width(ast, type);
    UInt128 high = (UInt128)value << spare;
    return type_is_signed(ast, type) ? (Int128)high >> spare : (Int128)(high >> spare);
}

bool type_is_variably_modified(const Type *type)
{
    for (; type->kind >= TYPE_POINTER && type->kind <= TYPE_FUNCTION; type = type->base) {
        if (type->kind == TYPE_ARRAY && type->bound == BOUND_VARIABLE)
            return true;
    }
    return false;
}
