// The functions that the compiler itself provides.
#ifndef CHIME_SEMA_BUILTIN_BUILTIN_H
#define CHIME_SEMA_BUILTIN_BUILTIN_H

#include "sema/check.h"

// Lookup calls this for an undeclared name that starts with `__`. The function, made once and in no
// scope, with `fn.builtin` set; null if there is none of that name.
Decl *builtin_declare(Sema *sema, Ident *name);

// Called for each new function with C linkage, so that one such as `strlen` or `alloca` can get its
// `fn.builtin` and attributes.
void builtin_recognize(Sema *sema, Decl *function);

// Checks a call of a function with `fn.builtin` whose name is not overloaded. Null if it is to be
// checked as an ordinary call, by its type.
Expr *builtin_check_call(Sema *sema, Decl *function, Expr **args, uint32_t count, SourceLoc loc);

// Reports a call of an `always_inline` function, as intrinsics are, whose `target` attribute names
// a feature that the caller lacks.
bool builtin_check_target(Sema *sema, const Decl *function, SourceLoc loc);

// The type that an `ext_vector_type` attribute makes of `element`. A dependent count is its `term`.
Type *builtin_vector_type(Sema *sema, Type *element, Syn *attribute);

// `vector.name`, of a glvalue. One component can be assigned to; several make a new vector.
Expr *builtin_swizzle(Sema *sema, Expr *vector, const Ident *name, SourceLoc loc);

// `__builtin_convertvector` of a prvalue to a vector of bool. Null if `type` is none that suits.
Expr *builtin_convert_to_mask(Sema *sema, Expr *vector, Type *type, SourceLoc loc);

// A default argument as the call at `loc` sees it: `__builtin_LINE` and its relatives in it tell of
// that call. Usually `argument` itself.
Expr *builtin_at_call_site(Sema *sema, Expr *argument, SourceLoc loc);

#endif
