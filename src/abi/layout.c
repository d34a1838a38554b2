#include "abi/layout.h"

#include "abi/cxx_abi.h"
#include "abi/empties.h"

#include <assert.h>

enum {
    I386_SCALAR_ALIGN = 4,     // the most that a standard type needs
    AARCH64_VECTOR_ALIGN = 16, // the most that one gets
    FUNCTION_ALIGN = 4,        // what GNU's `__alignof__` says of a function type
};

const ClassLayout *class_layout(Ast *ast, Decl *cls)
{
    if (cls->cls.layout)
        return cls->cls.layout;
    // A class that is incomplete here has been reported, and may yet get more members.
    ClassLayout *layout = cxx_abi(ast)->lay_out_class(ast, cls);
    if (cls->cls.state == STATE_COMPLETE)
        cls->cls.layout = layout;
    return layout;
}

ClassLayout *class_layout_new(Ast *ast, Decl *cls)
{
    const ClassDecl *parts = &cls->cls;
    ClassLayout *layout = arena_new(ast->arena, ClassLayout);
    layout->field_bit_offsets = arena_array(ast->arena, uint64_t, parts->fields.count);
    layout->base_offsets = arena_array(ast->arena, uint64_t, parts->bases.count);
    layout->virtual_base_offsets = arena_array(ast->arena, uint64_t, parts->virtual_bases.count);
    if (ast->lang->cxx)
        layout->largest_empty = empties_largest(ast, cls);
    return layout;
}

static uint64_t power_of_two_above(uint64_t value)
{
    return value <= 1 ? 1 : (uint64_t)2 << (63 - __builtin_clzll(value - 1));
}

static Type *underlying_type(Ast *ast, const Type *type)
{
    Type *underlying = type->decl->enumeration.underlying;
    return underlying ? underlying : ast->basic[TYPE_INT];
}

static uint64_t unqualified_size(Ast *ast, Type *type)
{
    switch (type->kind) {
    case TYPE_CHAR16:
    case TYPE_SHORT:
    case TYPE_USHORT:
    case TYPE_FLOAT16: return 2;
    case TYPE_CHAR32:
    case TYPE_INT:
    case TYPE_UINT:
    case TYPE_FLOAT: return 4;
    case TYPE_LLONG:
    case TYPE_ULLONG:
    case TYPE_DOUBLE: return 8;
    case TYPE_INT128:
    case TYPE_UINT128:
    case TYPE_FLOAT128: return 16;
    case TYPE_WCHAR: return ast->target->wchar_size;
    case TYPE_LONG:
    case TYPE_ULONG: return ast->target->long_size;
    case TYPE_LONG_DOUBLE: return ast->target->long_double_size;
    case TYPE_POINTER: return type->count ? sizeof(uint32_t) : ast->target->pointer_size;
    case TYPE_NULLPTR:
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF: return ast->target->pointer_size;
    case TYPE_COMPLEX: return 2 * unqualified_size(ast, type->base);
    case TYPE_VECTOR: return power_of_two_above(type->count * unqualified_size(ast, type->base));
    case TYPE_MEMBER_POINTER: return cxx_abi(ast)->member_pointer_size(ast, type);
    case TYPE_ARRAY:
        return type->bound == BOUND_CONSTANT ? type->count * layout_size(ast, type->base) : 0;
    case TYPE_CLASS: return class_layout(ast, type->decl)->size;
    case TYPE_ENUM: return unqualified_size(ast, underlying_type(ast, type));
    default: return 1; // also void and functions, for GNU's pointer arithmetic
    }
}

// A small atomic object is padded and aligned so that one instruction can reach all of it.
static bool is_padded_atomic(Ast *ast, Type *type)
{
    return (type->quals & QUAL_ATOMIC) && type->kind != TYPE_ARRAY &&
           unqualified_size(ast, type) <= 2ULL * ast->target->pointer_size;
}

uint64_t layout_size(Ast *ast, Type *type)
{
    uint64_t size = unqualified_size(ast, type);
    return is_padded_atomic(ast, type) ? power_of_two_above(size) : size;
}

uint32_t layout_align(Ast *ast, Type *type)
{
    if (is_padded_atomic(ast, type))
        return (uint32_t)layout_size(ast, type);
    switch (type->kind) {
    case TYPE_COMPLEX:
    case TYPE_ARRAY: return layout_align(ast, type->base);
    case TYPE_MEMBER_POINTER: return cxx_abi(ast)->member_pointer_align(ast, type);
    case TYPE_FUNCTION: return FUNCTION_ALIGN;
    case TYPE_VECTOR:
        if (ast->target->processor == PROCESSOR_AARCH64 &&
            unqualified_size(ast, type) > AARCH64_VECTOR_ALIGN)
            return AARCH64_VECTOR_ALIGN;
        break;
    case TYPE_CLASS: return class_layout(ast, type->decl)->align;
    case TYPE_ENUM:
        if (layout_requested_align(type->decl))
            return layout_requested_align(type->decl);
        break;
    default: break;
    }
    uint32_t size = (uint32_t)unqualified_size(ast, type);
    bool is_capped =
        ast->target->processor == PROCESSOR_I386 && type->kind != TYPE_VECTOR && size < 16;
    return is_capped && size > I386_SCALAR_ALIGN ? I386_SCALAR_ALIGN : size;
}

uint32_t layout_preferred_align(Ast *ast, Type *type)
{
    uint32_t align = layout_align(ast, type);
    if (ast->target->processor != PROCESSOR_I386)
        return align;
    Type *scalar = type_element(type);
    scalar = scalar->kind == TYPE_COMPLEX ? scalar->base : scalar;
    bool is_doubleword = (type_is_arithmetic(scalar) || scalar->kind == TYPE_ENUM) &&
                         unqualified_size(ast, scalar) == sizeof(uint64_t);
    return is_doubleword && align < sizeof(uint64_t) ? sizeof(uint64_t) : align;
}

uint64_t layout_data_size(Ast *ast, Type *type)
{
    if (!type_is_class(type) || !ast->lang->cxx)
        return layout_size(ast, type);
    return type->decl->cls.is_empty ? 0 : class_layout(ast, type->decl)->data_size;
}

// Whether `type` is `element` or an array of it, whatever the qualifiers.
static bool is_made_of(const Type *type, const Type *element)
{
    while (type->unqualified != element->unqualified) {
        if (type->kind != TYPE_ARRAY)
            return false;
        type = type->base;
    }
    return true;
}

uint32_t layout_spelled_align(Ast *ast, Decl *decl)
{
    for (Decl *name = decl->spelled; name && name->type && is_made_of(decl->type, name->type);
         name = name->spelled) {
        if (layout_requested_align(name))
            return layout_requested_align(name);
    }
    return (decl->kind == DECL_VARIABLE ? layout_preferred_align : layout_align)(ast, decl->type);
}

uint32_t layout_decl_align(Ast *ast, Decl *decl)
{
    uint32_t requested = layout_requested_align(decl);
    if (decl->kind != DECL_FIELD)
        return requested ? requested : layout_spelled_align(ast, decl);

    const Decl *cls = decl->parent;
    bool is_packed = decl_has_attribute(decl, ATTR_PACKED) || decl_has_attribute(cls, ATTR_PACKED);
    uint32_t align = is_packed ? 1 : layout_spelled_align(ast, decl);
    if (requested > align)
        align = requested;
    return cls->cls.pack && cls->cls.pack < align ? cls->cls.pack : align;
}

uint64_t layout_field_bit_offset(Ast *ast, Decl *field)
{
    return class_layout(ast, field->parent)->field_bit_offsets[field->field.index];
}

uint64_t layout_member_offset(Ast *ast, Decl *field)
{
    uint64_t offset = layout_field_bit_offset(ast, field) / 8;
    Decl *holder = field->parent->cls.is_anonymous ? field->parent->cls.holder : NULL;
    return holder && holder->kind == DECL_FIELD ? offset + layout_member_offset(ast, holder)
                                                : offset;
}

uint64_t layout_base_offset(Ast *ast, Decl *cls, Decl *direct_base)
{
    uint32_t index = 0;
    while (index < cls->cls.bases.count && cls->cls.bases.items[index].cls != direct_base)
        index++;
    assert(index < cls->cls.bases.count);
    if (cls->cls.bases.items[index].is_virtual)
        return layout_virtual_base_offset(ast, cls, direct_base);
    return class_layout(ast, cls)->base_offsets[index];
}

uint64_t layout_virtual_base_offset(Ast *ast, Decl *complete, Decl *virtual_base)
{
    uint32_t index = class_virtual_base_index(complete, virtual_base);
    return class_layout(ast, complete)->virtual_base_offsets[index];
}

uint64_t layout_path_offset(Ast *ast, Decl *derived, const BasePath *path)
{
    uint64_t offset = 0;
    for (uint32_t i = 0; i < path->count; i++) {
        if (i || !path->starts_virtual)
            offset += layout_base_offset(ast, derived, path->steps[i]);
        derived = path->steps[i];
    }
    return offset;
}

uint64_t layout_base_size(Ast *ast, Decl *cls)
{
    return class_layout(ast, cls)->base_size;
}

uint32_t layout_base_align(Ast *ast, Decl *cls)
{
    return class_layout(ast, cls)->base_align;
}

Decl *layout_primary_base(Ast *ast, Decl *cls)
{
    return class_layout(ast, cls)->primary;
}

bool layout_has_own_table_pointer(Ast *ast, Decl *cls)
{
    return class_layout(ast, cls)->has_own_table_pointer;
}

bool layout_field_is_empty(const Decl *field)
{
    if (field->field.is_bit_field)
        return field->field.width == 0;
    return decl_has_attribute(field, ATTR_NO_UNIQUE_ADDRESS) && type_is_class(field->type) &&
           field->type->decl->cls.is_empty;
}
