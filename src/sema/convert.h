// Conversions ([conv]) and initialisation ([dcl.init]). Each reports why it fails.
#ifndef CHIME_SEMA_CONVERT_H
#define CHIME_SEMA_CONVERT_H

#include "sema/check.h"

// Loads a glvalue, or decays an array or function. A class is left as it is.
Expr *convert_to_prvalue(Sema *sema, Expr *expr);

// A glvalue: a prvalue becomes a temporary, whose destructor is checked and used.
Expr *convert_materialize(Sema *sema, Expr *expr);

// For an expression whose value is not used.
Expr *convert_discard(Sema *sema, Expr *expr);

Expr *convert_to_bool(Sema *sema, Expr *expr); // contextually

// A prvalue of integer or enumeration type, through a class's conversion function if need be; and
// the same for an object pointer.
Expr *convert_to_integer(Sema *sema, Expr *expr);
Expr *convert_to_object_pointer(Sema *sema, Expr *expr);

// Between arithmetic and enumeration types, with no check. `expr` is a prvalue.
Expr *convert_arithmetic(Sema *sema, Expr *expr, Type *type);

// Integral promotion; the expression's form also knows bit-fields, and gives a prvalue.
Type *promoted_type(Sema *sema, Type *type);
Expr *convert_promote(Sema *sema, Expr *expr);
Expr *convert_variadic(Sema *sema, Expr *expr); // for `...`

// A glvalue or pointer, to the base class `base` of its class. Keeps qualifiers.
Expr *convert_to_base(Sema *sema, Expr *expr, Decl *base, bool checks_access);

// A converted constant expression of integral or enumeration type. False after an error.
bool convert_to_constant(Sema *sema, Expr *expr, Type *type, Integer *value);

bool expr_is_null_constant(Sema *sema, Expr *expr);

// Whether `from` becomes `to` by a qualification conversion; and whether they differ in no more
// than qualifiers, at any level.
bool type_adds_qualifiers(Type *from, Type *to);
bool types_are_similar(Type *a, Type *b);

// C's compatible types ([6.2.7]).
bool types_are_compatible(Sema *sema, Type *a, Type *b);

// What two compatible types of C say together; where neither says more, it is like `a`.
Type *composite_of_compatible(Sema *sema, Type *a, Type *b);

// Whether `base` is the class `derived` or one of its bases, instantiating `derived` if need be.
// Qualifiers are ignored, and either may be any type.
bool type_is_same_or_derived(Sema *sema, Type *derived, Type *base);

// Whether an implicit conversion sequence exists; it may still be ambiguous or inaccessible.
bool can_convert(Sema *sema, Expr *expr, Type *type);

// Copy-initialises an object or reference of `type`: the implicit conversion.
Expr *init_copy(Sema *sema, Type *type, Expr *expr);

// Direct-initialises from `(args)`, or from one EXPR_BRACED for `{args}`; with no arguments,
// value-initialises. An array of unknown bound gets its bound in the result's type.
Expr *init_direct(Sema *sema, Type *type, Expr **args, uint32_t count, SourceLoc loc);

// Default-initialises. Null if nothing runs.
Expr *init_default(Sema *sema, Type *type, SourceLoc loc);

// These two initialise a base subobject, whose class may be abstract or have protected
// constructors.
Expr *init_base(Sema *sema, Decl *base, Expr **args, uint32_t count, SourceLoc loc);
Expr *init_base_default(Sema *sema, Decl *base, SourceLoc loc);

// Copies or moves an array glvalue element by element, or anything else directly. `source` is
// evaluated once for each element.
Expr *init_elementwise(Sema *sema, Type *type, Expr *source);

// The operands of an initialiser's syntax: those of a SYN_ARGUMENTS, or else the one.
bool check_initializer(Sema *sema, Syn *init, ExprVec *args);

#endif
