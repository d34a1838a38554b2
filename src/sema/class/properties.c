// The properties of classes and other types ([class.prop], [basic.types]), worked out on demand.
#include "abi/layout.h"
#include "sema/class/facts.h"

bool class_is_aggregate(Sema *sema, Decl *cls)
{
    const ClassDecl *record = &cls->cls;
    const ClassFacts *facts = record->facts;
    unsigned year = sema->lang->year;
    if (!sema->lang->cxx)
        return true;
    if (!facts || facts->has_provided_constructor || facts->has_explicit_constructor ||
        facts->inherits_constructors || facts->has_hidden_field || class_is_dynamic(cls) ||
        record->is_closure)
        return false;
    if ((year >= 2020 && facts->has_constructor) || (year < 2014 && facts->has_default_member))
        return false;
    vec_each (base, record->bases) {
        if (year < 2017 || base->access != ACCESS_PUBLIC)
            return false;
    }
    return true;
}

bool class_allows_const_default(Sema *sema, Decl *cls)
{
    const ClassFacts *facts = cls->cls.facts;
    if (!facts->has_scalars)
        return true;
    if (facts->has_provided_constructor || facts->inherits_constructors) {
        Decl *constructor = special_select(sema, cls, SPECIAL_DEFAULT_CONSTRUCTOR, 0, 0);
        if (constructor && (constructor->fn.is_user_provided || !constructor->fn.is_defaulted))
            return true;
    }
    if (decl_is_union(cls))
        return facts->has_default_member;
    vec_each (base, cls->cls.bases) {
        if (!class_allows_const_default(sema, base->cls))
            return false;
    }
    vec_each (item, cls->cls.fields) {
        Decl *field = *item;
        Decl *member_class = element_class(field->type);
        if (!field->field.has_default && !field->field.is_mutable && !field_is_padding(field) &&
            (!member_class || !class_allows_const_default(sema, member_class)))
            return false;
    }
    return true;
}

typedef struct {
    SpecialSet trivial;
    SpecialSet non_trivial;
} Triviality;

// Among the kinds in `set`: those with a trivial function, and those with some other.
static Triviality find_triviality(Sema *sema, Decl *cls, unsigned set)
{
    ClassFacts *facts = cls->cls.facts;
    Triviality result = {.trivial = facts->plain & set};
    set &= ~facts->plain;
    specials_settle(sema, cls, set);
    vec_each (function, facts->specials) {
        unsigned kind = set & (1U << (*function)->fn.special);
        if ((*function)->fn.is_trivial)
            result.trivial |= kind;
        else
            result.non_trivial |= kind;
    }
    return result;
}

bool class_has_trivial(Sema *sema, Decl *cls, Special special)
{
    Triviality triviality = find_triviality(sema, cls, 1U << special);
    return triviality.trivial && !triviality.non_trivial;
}

static bool is_scalar_or_vector(const Type *type)
{
    return type_is_scalar(type) || type->kind == TYPE_VECTOR;
}

bool type_is_trivially_copyable(Sema *sema, Type *type)
{
    Decl *cls = element_class(type);
    if (!cls)
        return is_scalar_or_vector(type_element(type));
    if (!type_is_complete(sema, cls->type, cls->loc) || !cls->cls.has_trivial_destructor ||
        class_is_dynamic(cls) || (cls->cls.facts->provided & (COPIES | MOVES)))
        return false;
    return !find_triviality(sema, cls, COPIES | MOVES).non_trivial;
}

bool type_is_trivial(Sema *sema, Type *type)
{
    Decl *cls = element_class(type);
    return type_is_trivially_copyable(sema, type) &&
           (!cls || class_has_trivial(sema, cls, SPECIAL_DEFAULT_CONSTRUCTOR));
}

// ---- Literal types

static bool has_literal_parts(Sema *sema, Decl *cls)
{
    vec_each (base, cls->cls.bases) {
        if (!type_is_literal(sema, base->cls->type))
            return false;
    }
    uint32_t literal_count = 0;
    vec_each (field, cls->cls.fields) {
        Type *type = (*field)->type;
        Decl *anonymous = anonymous_class(*field);
        literal_count += anonymous ? has_literal_parts(sema, anonymous)
                                   : !(type->quals & QUAL_VOLATILE) && type_is_literal(sema, type);
    }
    return literal_count == cls->cls.fields.count || (decl_is_union(cls) && literal_count);
}

static bool has_constexpr_constructor(Sema *sema, Decl *cls)
{
    ClassFacts *facts = cls->cls.facts;
    if (cls->cls.is_closure)
        return sema->lang->year >= 2017;
    if (facts->has_constexpr_constructor || (facts->plain & DEFAULT_CONSTRUCTOR) ||
        class_is_aggregate(sema, cls))
        return true;
    specials_settle(sema, cls, DEFAULT_CONSTRUCTOR);
    vec_each (special, facts->specials) {
        Decl *function = *special;
        if (function->fn.special == SPECIAL_DEFAULT_CONSTRUCTOR &&
            (function->is_constexpr || function->fn.is_trivial))
            return true;
    }
    return false;
}

static bool has_constexpr_destructor(Sema *sema, Decl *cls)
{
    return cls->cls.has_trivial_destructor ||
           (sema->lang->year >= 2020 &&
            special_select(sema, cls, SPECIAL_DESTRUCTOR, 0, 0)->is_constexpr);
}

bool type_is_literal(Sema *sema, Type *type)
{
    Decl *cls = element_class(type);
    if (!cls) {
        if (type_is_void(type))
            return sema->lang->year >= 2014;
        return type->kind != TYPE_FUNCTION && !type_is_variably_modified(type);
    }
    if (!type_is_complete(sema, cls->type, cls->loc))
        return false;
    ClassFacts *facts = cls->cls.facts;
    if (!facts->is_literal_known) {
        facts->is_literal = has_constexpr_destructor(sema, cls) && !cls->cls.virtual_bases.count &&
                            has_constexpr_constructor(sema, cls) && has_literal_parts(sema, cls);
        facts->is_literal_known = true;
    }
    return facts->is_literal;
}

// ---- Standard layout

// Appends the class of each base subobject. False if one appears twice.
static bool collect_distinct_bases(Sema *sema, const Decl *cls, DeclVec *bases)
{
    vec_each (base, cls->cls.bases) {
        if (decls_contain(bases, base->cls) || !collect_distinct_bases(sema, base->cls, bases))
            return false;
        vec_push(sema->arena, bases, base->cls);
    }
    return true;
}

// Whether a member at offset zero, at any depth, has the class of one of `bases`.
static bool starts_with_one_of(const Decl *cls, const DeclVec *bases)
{
    vec_each (field, cls->cls.fields) {
        if (field_is_padding(*field))
            continue;
        Decl *member_class = element_class((*field)->type);
        if (member_class &&
            (decls_contain(bases, member_class) || starts_with_one_of(member_class, bases)))
            return true;
        if (!decl_is_union(cls) && !layout_field_is_empty(*field))
            break;
    }
    return false;
}

static bool has_standard_layout_fields(Sema *sema, const Decl *cls)
{
    const Decl *previous = NULL;
    vec_each (field, cls->cls.fields) {
        if (field_is_padding(*field))
            continue;
        if ((previous && previous->access != (*field)->access) ||
            !type_is_standard_layout(sema, (*field)->type))
            return false;
        previous = *field;
    }
    return true;
}

bool type_is_standard_layout(Sema *sema, Type *type)
{
    Decl *cls = element_class(type);
    if (!cls)
        return is_scalar_or_vector(type_element(type));
    Decl *storage[16];
    DeclVec bases = VEC_IN(storage);
    if (class_is_dynamic(cls) || !has_standard_layout_fields(sema, cls) ||
        !collect_distinct_bases(sema, cls, &bases))
        return false;
    Decl *holder = cls->cls.fields.count ? cls : NULL;
    vec_each (base, bases) {
        if (!(*base)->cls.fields.count)
            continue;
        if (holder || !has_standard_layout_fields(sema, *base))
            return false;
        holder = *base;
    }
    return !holder || !bases.count || !starts_with_one_of(holder, &bases);
}

// ---- Layout compatibility

// The one class, among a standard-layout class and its bases, that has fields; or null.
static const Decl *field_holder(const Decl *cls)
{
    const Decl *holder = cls->cls.fields.count ? cls : NULL;
    for (uint32_t i = 0; !holder && i < cls->cls.bases.count; i++)
        holder = field_holder(cls->cls.bases.items[i].cls);
    return holder;
}

static uint32_t asked_alignment(const Decl *field)
{
    return field->attributes ? field->attributes->align : 0;
}

static bool fields_correspond(Sema *sema, const Decl *a, const Decl *b)
{
    return a->field.is_bit_field == b->field.is_bit_field && a->field.width == b->field.width &&
           (decl_is_union(a->parent) || asked_alignment(a) == asked_alignment(b)) &&
           !decl_has_attribute(a, ATTR_NO_UNIQUE_ADDRESS) &&
           !decl_has_attribute(b, ATTR_NO_UNIQUE_ADDRESS) &&
           types_are_layout_compatible(sema, a->type, b->type);
}

bool types_are_layout_compatible(Sema *sema, Type *a, Type *b)
{
    if (type_with_quals(sema->ast, a, 0) == type_with_quals(sema->ast, b, 0))
        return true;
    if (a->kind == TYPE_ENUM && b->kind == TYPE_ENUM)
        return a->decl->enumeration.underlying == b->decl->enumeration.underlying;
    if (!type_is_class(a) || !type_is_class(b) ||
        decl_is_union(a->decl) != decl_is_union(b->decl) || !type_is_standard_layout(sema, a) ||
        !type_is_standard_layout(sema, b))
        return false;
    const Decl *first = field_holder(a->decl), *second = field_holder(b->decl);
    if (!first || !second || first->cls.fields.count != second->cls.fields.count)
        return first == second;
    // A union's members correspond in any order.
    const uint32_t count = first->cls.fields.count;
    Decl **rest = arena_copy(sema->arena, second->cls.fields.items, count * sizeof(Decl *));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t match = i;
        while (!fields_correspond(sema, first->cls.fields.items[i], rest[match])) {
            if (!decl_is_union(first) || ++match == count)
                return false;
        }
        rest[match] = rest[i];
    }
    return true;
}

// ---- Unique object representations

static bool is_unique(Ast *ast, Type *type);

// Adds the bits that hold the value of a class. False if two patterns of them can be one value.
static bool count_value_bits(Ast *ast, const Decl *cls, uint64_t *bits)
{
    vec_each (base, cls->cls.bases) {
        if (!count_value_bits(ast, base->cls, bits))
            return false;
    }
    vec_each (item, cls->cls.fields) {
        Decl *field = *item;
        Type *type = field->type;
        if (field_is_padding(field) || (type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN))
            continue;
        uint64_t size = layout_size(ast, type) * 8;
        uint64_t own = 0;
        if (type_is_class(type)) {
            if (!count_value_bits(ast, type->decl, &own))
                return false;
        } else if (type_is_reference(type) || is_unique(ast, type)) {
            own =
                field->field.is_bit_field && field->field.width < size ? field->field.width : size;
        } else {
            return false;
        }
        if (decl_is_union(cls) && own != layout_size(ast, cls->type) * 8)
            return false;
        if (!decl_is_union(cls) || !field->field.index)
            *bits += own;
    }
    return true;
}

static bool is_unique(Ast *ast, Type *type)
{
    type = type_element(type);
    if (!type_is_class(type))
        return type_is_integer_or_enum(type) || type_is_pointer(type) ||
               type->kind == TYPE_MEMBER_POINTER;
    uint64_t bits = 0;
    return count_value_bits(ast, type->decl, &bits) && bits == layout_size(ast, type) * 8;
}

bool type_has_unique_representations(Sema *sema, Type *type)
{
    return type_is_trivially_copyable(sema, type) && is_unique(sema->ast, type);
}
