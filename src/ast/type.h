// Types. They are canonical and interned, so two types are the same only if they are one pointer.
// Typedef names are not types: see Decl.spelled.
#ifndef CHIME_AST_TYPE_H
#define CHIME_AST_TYPE_H

#include "base/ident.h"

typedef struct Ast Ast;
typedef struct Decl Decl;
typedef struct Term Term;
typedef struct Type Type;

// Any integer value, sign-extended if its type is signed.
typedef __int128 Integer __attribute__((aligned(8)));

typedef enum {
    TYPE_ERROR, // stands for something already reported, or for a failed substitution
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_SCHAR,
    TYPE_UCHAR,
    TYPE_WCHAR,
    TYPE_CHAR8,
    TYPE_CHAR16,
    TYPE_CHAR32,
    TYPE_SHORT,
    TYPE_USHORT,
    TYPE_INT,
    TYPE_UINT,
    TYPE_LONG,
    TYPE_ULONG,
    TYPE_LLONG,
    TYPE_ULLONG,
    TYPE_INT128,
    TYPE_UINT128,
    TYPE_FLOAT16,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_LONG_DOUBLE,
    TYPE_FLOAT128,
    TYPE_NULLPTR,
    TYPE_AUTO,          // not yet deduced
    TYPE_DECLTYPE_AUTO, // not yet deduced
    TYPE_UNRESOLVED,    // of an overload set or a braced list, inside sema
    TYPE_BASIC_COUNT,

    TYPE_COMPLEX = TYPE_BASIC_COUNT, // base
    TYPE_VECTOR,                     // base, count
    TYPE_POINTER,                    // base; count is 0, or POINTER_NARROW and POINTER_UNSIGNED
    TYPE_LVALUE_REF,                 // base
    TYPE_RVALUE_REF,                 // base
    TYPE_MEMBER_POINTER,             // base, owner
    TYPE_ARRAY,                      // base, bound; then count, decl or term
    TYPE_FUNCTION,                   // base is the result; params, count, signature, term
    TYPE_CLASS,                      // decl
    TYPE_ENUM,                       // decl
    TYPE_DEDUCED_CLASS,              // decl is a class template whose arguments are to be deduced

    // Only in the signatures of templates.
    TYPE_PARAM,          // depth, index; in a Spelling, `bound` is BOUND_UNKNOWN for a pack
    TYPE_SPECIALIZATION, // head<term>, where head is a TERM_TEMPLATE or a TERM_PARAM
    TYPE_MEMBER,         // typename base::name, or base::template name<term>
    TYPE_DECLTYPE,       // decltype(term)
    TYPE_COMPUTED,       // term is a TERM_TRAIT that gives a type, or a TERM_BOUND_PACK
    TYPE_EXPANSION,      // base...
} TypeKind;

enum {
    QUAL_CONST = 1,
    QUAL_VOLATILE = 2,
    QUAL_RESTRICT = 4,
    QUAL_ATOMIC = 8,
    QUAL_UNALIGNED = 16, // Microsoft's `__unaligned`
    QUAL_CV = QUAL_CONST | QUAL_VOLATILE,
};

// Microsoft's `__ptr32` and `__uptr`. In syntax they stand among the qualifiers of a pointer.
enum {
    POINTER_NARROW = 32,   // it is kept in 32 bits
    POINTER_UNSIGNED = 64, // and widened with zeros, not with its sign
};

typedef enum {
    BOUND_CONSTANT,  // count
    BOUND_UNKNOWN,   //
    BOUND_VARIABLE,  // decl is a hidden size_t variable that holds the count
    BOUND_DEPENDENT, // term
} ArrayBound;

typedef enum {
    REF_NONE,
    REF_LVALUE,
    REF_RVALUE,
} RefQualifier;

// The parts of a function type beside its result and parameters.
typedef struct {
    uint8_t this_quals : 4;
    uint8_t ref : 2; // RefQualifier
    bool variadic : 1;
    bool unprototyped : 1; // C's `int f()`
    bool is_noexcept;
    bool is_vectorcall : 1; // Microsoft's `__vectorcall`
    bool is_ms_abi : 1;     // the convention of Windows, on another system
} Signature;

struct Type {
    uint8_t kind;
    uint8_t quals; // an array has its element's
    uint8_t bound; // ArrayBound
    bool dependent : 1;
    bool has_placeholder : 1; // `auto` or a deduced class is part of it
    Signature signature;
    uint16_t depth;      // counts only the template parameter lists that are still unbound
    uint32_t part_count; // of an unqualified type: the types that its declarator would spell out
    union {
        uint64_t count;
        uint64_t index;
    };
    union {
        Type *base;
        Term *head;
    };
    union {
        Decl *decl;
        Type *owner;
        Type **params; // adjusted, and without top-level qualifiers
        Ident *name;
    };
    Term *term; // for a function, its dependent `noexcept` operand, if any

    Type *unqualified;
    // Caches, null until asked for.
    Type *pointer;
    Term *as_term;
};

// The constructors check nothing, but type_reference collapses references.
Type *type_qualified(Ast *ast, Type *type, unsigned quals);  // adds; no-op on functions, references
Type *type_with_quals(Ast *ast, Type *type, unsigned quals); // replaces
Type *type_restricted_reference(Ast *ast, Type *reference);  // only for Ast.written_types
Type *type_pointer(Ast *ast, Type *base);
Type *type_reference(Ast *ast, Type *base, TypeKind kind);
Type *type_member_pointer(Ast *ast, Type *base, Type *owner);
Type *type_array(Ast *ast, Type *element, uint64_t count);
Type *type_unbounded_array(Ast *ast, Type *element);
Type *type_function(Ast *ast, Type *result, Type **params, uint32_t count, Signature signature);
Type *type_with_signature(Ast *ast, Type *function, Signature signature);
Type *type_with_base(Ast *ast, Type *type, Type *base); // the same shape around another base
Type *type_complex(Ast *ast, Type *element);
Type *type_vector(Ast *ast, Type *element, uint64_t count);

// The unqualified type with the live fields of `shape`, whose other fields must be zero.
Type *type_intern(Ast *ast, const Type *shape);

// Arrays and functions become pointers, and qualifiers go.
Type *type_decayed(Ast *ast, Type *type);

// A `_BitInt` has the kind of the smallest standard type that holds it, and its width as `count`.
enum {
    BIT_INT_MAX_WIDTH = 64
};

static inline bool type_is_bit_int(const Type *type)
{
    return type->kind < TYPE_BASIC_COUNT && type->count;
}

Type *type_bit_int(Ast *ast, unsigned width, bool is_signed);

// For integers and enumerations.
bool type_is_signed(const Ast *ast, const Type *type);
unsigned type_width(const Ast *ast, const Type *type); // in bits; 1 for bool
Integer type_wrap(const Ast *ast, const Type *type, Integer value);

// Whether a variable-length array is part of it.
bool type_is_variably_modified(const Type *type);

// clang-format off
static inline bool type_is_error(const Type *t) { return t->kind == TYPE_ERROR; }
static inline bool type_is_void(const Type *t) { return t->kind == TYPE_VOID; }
static inline bool type_is_class(const Type *t) { return t->kind == TYPE_CLASS; }
static inline bool type_is_pointer(const Type *t) { return t->kind == TYPE_POINTER; }
static inline bool type_is_integer(const Type *t) { return t->kind >= TYPE_BOOL && t->kind <= TYPE_UINT128; }
static inline bool type_is_real(const Type *t) { return t->kind >= TYPE_FLOAT16 && t->kind <= TYPE_FLOAT128; }
static inline bool type_is_arithmetic(const Type *t) { return type_is_integer(t) || type_is_real(t) || t->kind == TYPE_COMPLEX; }
static inline bool type_is_integer_or_enum(const Type *t) { return type_is_integer(t) || t->kind == TYPE_ENUM; }
static inline bool type_is_arithmetic_or_enum(const Type *t) { return type_is_arithmetic(t) || t->kind == TYPE_ENUM; }
static inline bool type_is_class_or_enum(const Type *t) { return t->kind == TYPE_CLASS || t->kind == TYPE_ENUM; }
static inline bool type_is_reference(const Type *t) { return t->kind == TYPE_LVALUE_REF || t->kind == TYPE_RVALUE_REF; }
static inline bool type_is_method_pointer(const Type *t) { return t->kind == TYPE_MEMBER_POINTER && t->base->kind == TYPE_FUNCTION; }
static inline Type *type_referent(Type *t) { return type_is_reference(t) ? t->base : t; }
// clang-format on

static inline bool type_is_scalar(const Type *type)
{
    return type_is_arithmetic(type) || type->kind == TYPE_ENUM || type->kind == TYPE_POINTER ||
           type->kind == TYPE_MEMBER_POINTER || type->kind == TYPE_NULLPTR;
}

// The innermost element of an array; any other type itself.
static inline Type *type_element(Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->base;
    return type;
}

#endif
