// Terms: template arguments, and the dependent expressions in the signatures of templates.
//
// They are interned like types. A dependent term serves only to compare, deduce, order and mangle:
// nothing is substituted into one, since an instantiation checks the template's syntax again.
#ifndef CHIME_AST_TERM_H
#define CHIME_AST_TERM_H

#include "ast/operator.h"
#include "ast/type.h"

typedef enum {
    TERM_LIST,    // items: a template argument list, with one item for each parameter
    TERM_PACK,    // items: the argument of a parameter pack
    TERM_TYPE,    // type
    TERM_INTEGER, // type, value
    TERM_NULL,    // type: a null pointer or null member pointer
    // type (pointer, reference or member pointer), decl. For a subobject, index is its offset in
    // bytes and items lead to it: a TERM_DECL of a field, a TERM_TYPE of a base, a size_t for an
    // element, and a final `true` to step past the end of something that is no element. A member
    // pointer that was converted has the member's class as its item, and that class's offset as its
    // index.
    TERM_ADDRESS,
    TERM_TEMPLATE, // decl

    // Dependent forms, and their operands. A TERM_LIST that ends in a TERM_EXPANSION for which the
    // template has no pack is as written, not one item for each parameter.
    TERM_PARAM,          // depth, index: a value or template parameter
    TERM_EXPANSION,      // items[0]...; a type's expansion is a TERM_TYPE of TYPE_EXPANSION
    TERM_BOUND_PACK,     // items[0], a TERM_PACK that waits for another pack of its expansion
    TERM_FUNCTION_PARAM, // index; depth counts the parameter lists around its own
    TERM_THIS,           //
    TERM_DECL,           // decl: a variable, member or enumerator
    TERM_NAME,           // name, after type:: if `type` is set, and before <items[0]> if count is 1
    TERM_OPERATOR,       // op on items, including `()`, `.` and `->` (with a TERM_NAME) and sizeof
    TERM_CAST,           // op is the CastStyle; type, items
    TERM_BRACED,         // items, after `type` if it is set
    TERM_FOLD,           // op; index is the FoldForm; items in source order
    TERM_NEW,            // type; items[0] a TERM_LIST of placement; items[1] a TERM_LIST or BRACED
    TERM_TRAIT,          // name(items)
    TERM_SPELLING,       // name is the spelling of a string or floating literal, or is unique
    // Only in a Spelling. There a TERM_FUNCTION_PARAM has its qualifiers as op, and a TERM_NAME has
    // no qualifier; that of a destructor has the type, as a level, for its item.
    TERM_QUALIFIED,   // items: each level, a TERM_NAME or TERM_TYPE, then a TERM_NAME; op for `::`
    TERM_PAREN,       // (items[0])
    TERM_GLOBAL,      // `::` before items[0], a `new` or `delete`
    TERM_DESIGNATED,  // op DOT: a TERM_NAME, the value. op SUBSCRIPT: one or two indices, the value
    TERM_OWN_CLASS,   // type: the injected name of a class template, as an argument
    TERM_CONCEPT,     // decl, with its arguments but the first as items
    TERM_REQUIRES,    // items; type is that of a function with its parameters, or null
    TERM_REQUIREMENT, // op is the RequirementKind; items[0], any TERM_CONCEPT; depth for `noexcept`

    TERM_UNCONVERTED, // expr: an argument as written, inside sema; not interned
    TERM_INJECTED, // type: an injected class name as written, which may mean its template; likewise
} TermKind;

typedef enum {
    FOLD_UNARY_LEFT,
    FOLD_UNARY_RIGHT,
    FOLD_BINARY_LEFT,
    FOLD_BINARY_RIGHT,
} FoldForm;

typedef enum {
    REQUIRE_SIMPLE,
    REQUIRE_TYPE,
    REQUIRE_COMPOUND,
    REQUIRE_NESTED,
} RequirementKind;

struct Term {
    uint8_t kind;
    uint8_t op;
    bool dependent;
    uint8_t depth;
    uint32_t count;
    Type *type;
    union {
        Integer value;
        struct {
            union {
                Decl *decl;
                Ident *name;
                struct Expr *expr;
            };
            union {
                uint64_t index;
                // Of a TERM_NAME: where its variable template, or the functions that a namespace
                // qualifies, are declared. Else null.
                Decl *context;
            };
        };
    };
    Term *items[];
};

// The term with the live fields of `shape`, whose other fields must be zero, and with `items`.
Term *term_intern(Ast *ast, const Term *shape, Term *const *items, uint32_t count);

Term *term_of_type(Ast *ast, Type *type);
Term *term_integer(Ast *ast, Type *type, Integer value);
Term *term_of_decl(Ast *ast, TermKind kind, Type *type, Decl *decl);
Term *term_list(Ast *ast, TermKind kind, Term *const *items, uint32_t count);

// Whether it is a `_BitInt` of dependent width. Its term has two items: `int` or `unsigned`, and
// the width.
bool type_is_dependent_bit_int(const Type *type);

// `pattern...`, for a type or any other term; and the way back, which is null for no expansion.
Term *term_expansion(Ast *ast, Term *pattern);
Term *term_expansion_pattern(Ast *ast, Term *term);

#endif
