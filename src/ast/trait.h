// The built-in type traits. Their names are identifiers: libraries also use some as the names of
// templates, so one is a trait only when `(` follows.
#ifndef CHIME_AST_TRAIT_H
#define CHIME_AST_TRAIT_H

#include "base/ident.h"

// The name without its `__`, and the number of operands; 0 stands for one or more. All operands are
// types, but for the second of `__array_extent`. The order matters: first come those that need no
// complete type, then the other ones with one operand.
// clang-format off
#define VALUE_TRAITS(X) \
    X(IS_VOID, "is_void", 1) X(IS_NULLPTR, "is_nullptr", 1) X(IS_INTEGRAL, "is_integral", 1) \
    X(IS_FLOATING_POINT, "is_floating_point", 1) X(IS_ARITHMETIC, "is_arithmetic", 1) \
    X(IS_FUNDAMENTAL, "is_fundamental", 1) X(IS_COMPOUND, "is_compound", 1) \
    X(IS_SCALAR, "is_scalar", 1) X(IS_OBJECT, "is_object", 1) X(IS_ARRAY, "is_array", 1) \
    X(IS_BOUNDED_ARRAY, "is_bounded_array", 1) X(IS_UNBOUNDED_ARRAY, "is_unbounded_array", 1) \
    X(IS_POINTER, "is_pointer", 1) X(IS_REFERENCE, "is_reference", 1) \
    X(IS_LVALUE_REFERENCE, "is_lvalue_reference", 1) \
    X(IS_RVALUE_REFERENCE, "is_rvalue_reference", 1) X(IS_REFERENCEABLE, "is_referenceable", 1) \
    X(IS_MEMBER_POINTER, "is_member_pointer", 1) \
    X(IS_MEMBER_OBJECT_POINTER, "is_member_object_pointer", 1) \
    X(IS_MEMBER_FUNCTION_POINTER, "is_member_function_pointer", 1) \
    X(IS_FUNCTION, "is_function", 1) X(IS_ENUM, "is_enum", 1) \
    X(IS_SCOPED_ENUM, "is_scoped_enum", 1) X(IS_UNION, "is_union", 1) X(IS_CLASS, "is_class", 1) \
    X(IS_CONST, "is_const", 1) X(IS_VOLATILE, "is_volatile", 1) X(IS_SIGNED, "is_signed", 1) \
    X(IS_UNSIGNED, "is_unsigned", 1) \
    X(IS_EMPTY, "is_empty", 1) X(IS_POLYMORPHIC, "is_polymorphic", 1) \
    X(IS_ABSTRACT, "is_abstract", 1) X(IS_FINAL, "is_final", 1) X(IS_SEALED, "is_sealed", 1) \
    X(HAS_VIRTUAL_DESTRUCTOR, "has_virtual_destructor", 1) \
    X(IS_AGGREGATE, "is_aggregate", 1) X(IS_TRIVIAL, "is_trivial", 1) \
    X(IS_TRIVIALLY_COPYABLE, "is_trivially_copyable", 1) \
    X(IS_TRIVIALLY_RELOCATABLE, "is_trivially_relocatable", 1) \
    X(IS_STANDARD_LAYOUT, "is_standard_layout", 1) X(IS_POD, "is_pod", 1) \
    X(IS_LITERAL, "is_literal", 1) X(IS_LITERAL_TYPE, "is_literal_type", 1) \
    X(HAS_UNIQUE_OBJECT_REPRESENTATIONS, "has_unique_object_representations", 1) \
    X(HAS_TRIVIAL_CONSTRUCTOR, "has_trivial_constructor", 1) \
    X(HAS_TRIVIAL_COPY, "has_trivial_copy", 1) X(HAS_TRIVIAL_ASSIGN, "has_trivial_assign", 1) \
    X(HAS_TRIVIAL_MOVE_CONSTRUCTOR, "has_trivial_move_constructor", 1) \
    X(HAS_TRIVIAL_MOVE_ASSIGN, "has_trivial_move_assign", 1) \
    X(HAS_TRIVIAL_DESTRUCTOR, "has_trivial_destructor", 1) \
    X(HAS_NOTHROW_CONSTRUCTOR, "has_nothrow_constructor", 1) \
    X(HAS_NOTHROW_COPY, "has_nothrow_copy", 1) X(HAS_NOTHROW_ASSIGN, "has_nothrow_assign", 1) \
    X(HAS_NOTHROW_MOVE_ASSIGN, "has_nothrow_move_assign", 1) \
    X(IS_DESTRUCTIBLE, "is_destructible", 1) \
    X(IS_TRIVIALLY_DESTRUCTIBLE, "is_trivially_destructible", 1) \
    X(IS_NOTHROW_DESTRUCTIBLE, "is_nothrow_destructible", 1) \
    X(IS_SAME, "is_same", 2) X(IS_SAME_AS, "is_same_as", 2) X(IS_BASE_OF, "is_base_of", 2) \
    X(IS_POINTER_INTERCONVERTIBLE_BASE_OF, "is_pointer_interconvertible_base_of", 2) \
    X(IS_LAYOUT_COMPATIBLE, "is_layout_compatible", 2) \
    X(IS_CONVERTIBLE, "is_convertible", 2) X(IS_CONVERTIBLE_TO, "is_convertible_to", 2) \
    X(IS_NOTHROW_CONVERTIBLE, "is_nothrow_convertible", 2) X(IS_ASSIGNABLE, "is_assignable", 2) \
    X(IS_TRIVIALLY_ASSIGNABLE, "is_trivially_assignable", 2) \
    X(IS_NOTHROW_ASSIGNABLE, "is_nothrow_assignable", 2) \
    X(REFERENCE_BINDS_TO_TEMPORARY, "reference_binds_to_temporary", 2) \
    X(REFERENCE_CONSTRUCTS_FROM_TEMPORARY, "reference_constructs_from_temporary", 2) \
    X(REFERENCE_CONVERTS_FROM_TEMPORARY, "reference_converts_from_temporary", 2) \
    X(IS_CONSTRUCTIBLE, "is_constructible", 0) \
    X(IS_TRIVIALLY_CONSTRUCTIBLE, "is_trivially_constructible", 0) \
    X(IS_NOTHROW_CONSTRUCTIBLE, "is_nothrow_constructible", 0) \
    X(TYPES_COMPATIBLE, "builtin_types_compatible_p", 2) \
    X(ARRAY_RANK, "array_rank", 1) X(ARRAY_EXTENT, "array_extent", 2)

#define TYPE_TRAITS(X) \
    X(UNDERLYING_TYPE, "underlying_type", 1) X(DECAY, "decay", 1) \
    X(ADD_POINTER, "add_pointer", 1) X(ADD_LVALUE_REFERENCE, "add_lvalue_reference", 1) \
    X(ADD_RVALUE_REFERENCE, "add_rvalue_reference", 1) X(MAKE_SIGNED, "make_signed", 1) \
    X(MAKE_UNSIGNED, "make_unsigned", 1) X(REMOVE_EXTENT, "remove_extent", 1) \
    X(REMOVE_ALL_EXTENTS, "remove_all_extents", 1) X(REMOVE_CONST, "remove_const", 1) \
    X(REMOVE_VOLATILE, "remove_volatile", 1) X(REMOVE_RESTRICT, "remove_restrict", 1) \
    X(REMOVE_CV, "remove_cv", 1) X(REMOVE_CVREF, "remove_cvref", 1) \
    X(REMOVE_POINTER, "remove_pointer", 1) X(REMOVE_REFERENCE, "remove_reference_t", 1)

typedef enum {
    TRAIT_NONE,
#define X(name, spelling, operands) TRAIT_##name,
    VALUE_TRAITS(X)
    TYPE_TRAITS(X)
#undef X
    TRAIT_COUNT,
} Trait;
// clang-format on

// TRAIT_NONE if the name is no trait's. C has only TRAIT_TYPES_COMPATIBLE, and C++ all the others.
Trait trait_find(const Ident *name, bool is_cxx);

// For `__has_builtin` in C++.
bool trait_exists(const char *name);

const char *trait_spelling(Trait trait);
unsigned trait_operand_count(Trait trait); // 0 for one or more

static inline bool trait_gives_type(Trait trait)
{
    return trait >= TRAIT_UNDERLYING_TYPE;
}

#endif
