// The checker's entry points: from syntax to types and expressions.
#ifndef CHIME_SEMA_CHECK_H
#define CHIME_SEMA_CHECK_H

#include "sema/lookup.h"

typedef VEC(Type *) TypeVec;

// ---- Types

Type *check_type(Sema *sema, Syn *syn);

// Appends the types of a list, with its expansions expanded. False if one is an error.
bool check_type_list(Sema *sema, SynList list, TypeVec *types);

// For an operand that may be either: its type if it is one, else null with its value in `*value`.
Type *check_type_or_expr(Sema *sema, Syn *syn, Expr **value);

// Instantiates a class if it can. The second also reports an incomplete type.
bool type_is_complete(Sema *sema, Type *type, SourceLoc loc);
bool require_complete(Sema *sema, Type *type, SourceLoc loc);

// Replaces the `auto`, `decltype(auto)` or class template in `declared` by what the initialiser
// gives. `args` is one EXPR_BRACED for a braced initialiser.
Type *deduce_placeholder(Sema *sema, Type *declared, Expr **args, uint32_t count, bool is_copy,
                         SourceLoc loc);

Type *decltype_of(Sema *sema, Expr *expr);

// ---- Expressions

// The result can be an overload set or a braced list, of TYPE_UNRESOLVED.
Expr *check_expr(Sema *sema, Syn *syn);

// The same for an operand that must have a type of its own.
Expr *check_value(Sema *sema, Syn *syn);
Expr *expr_resolved(Sema *sema, Expr *expr);

// Appends the expressions of a list, with its expansions expanded. False if one is an error.
bool check_expr_list(Sema *sema, SynList list, ExprVec *exprs);

// An integral constant expression. False after an error.
bool check_integer_constant(Sema *sema, Syn *syn, Integer *value);
bool check_constant_condition(Sema *sema, Syn *syn, bool *value);
// The same where an integer may not be narrowed, as after `explicit` and `noexcept`.
bool check_converted_condition(Sema *sema, Syn *syn, bool *value);

// What a name stands for in the current scope: the instantiated declarations, or the current
// element of a pack. Null if it is undeclared, which is not reported. Not for template parameters.
Found *resolve_name(Sema *sema, Syn *name);

// `object.name`, for a name that need not exist in syntax.
Expr *build_member(Sema *sema, Expr *object, Ident *name, SourceLoc loc);
Expr *build_field(Sema *sema, Expr *object, Decl *field, SourceLoc loc); // no access check

// Calls anything that can be called.
Expr *build_call(Sema *sema, Expr *callee, Expr **args, uint32_t count, SourceLoc loc);

// Calls `name<template_args>(args)` among `found` (which may be null) and, if `uses_adl`, what
// argument-dependent lookup finds. `template_args` is a TERM_LIST, or null.
Expr *build_named_call(Sema *sema, Ident *name, Found *found, Term *template_args, bool uses_adl,
                       Expr **args, uint32_t count, SourceLoc loc);

// Calls a chosen function: converts the arguments, adds defaults, and marks it as used.
Expr *build_direct_call(Sema *sema, Decl *function, Expr *object, Expr **args, uint32_t count,
                        SourceLoc loc);

// `&operand`, for an overload set or a qualified member name too. No `operator&` is tried.
Expr *build_address(Sema *sema, Expr *operand, SourceLoc loc);

// `&C::m` if `syn` is a qualified name of a non-static data member; else null.
Expr *check_member_address(Sema *sema, Syn *syn);

// A value of `type`, which may be a reference, as a call returning it would give.
Expr *expr_opaque(Sema *sema, Type *type, SourceLoc loc);

// ---- Packs

// Steps through the elements of a SYN_EXPANSION, SYN_FOLD or parameter pack:
//     for (Expander e = expander_start(sema, packs, loc); expander_next(sema, &e);)
//         check the pattern in the current scope
// The loop must run to its end. If a pack is unbound, the body runs once, with is_unexpanded.
typedef struct {
    Scope *outer;
    uint32_t count;
    uint32_t index;     // of the current element, plus one
    bool has_expansion; // some element stands for an unbound pack
    bool is_unexpanded;
    bool is_invalid;           // the lengths differ, which was reported
    bool element_is_expansion; // the current element stands for an unbound pack
    const bool *expansions;    // for each element, whether it does; null if none does
} Expander;

Expander expander_start(Sema *sema, SynList packs, SourceLoc loc);
bool expander_next(Sema *sema, Expander *expander);

// ---- Use and definition on demand

// Notes that a function or variable is named; unless the context is unevaluated, it is odr-used and
// will get its definition. For a function it also resolves a deduced result, and
// reports one that is deleted. False after an error.
bool decl_use(Sema *sema, Decl *decl, SourceLoc loc);

// Parses, instantiates or synthesises the body now, if there is one. True if `fn.body` is set.
bool function_require_body(Sema *sema, Decl *function, SourceLoc loc);

// Instantiates the initialiser now, if there is one.
void variable_require_init(Sema *sema, Decl *variable, SourceLoc loc);

bool function_is_noexcept(Sema *sema, Decl *function, SourceLoc loc);

// How many arguments a call must give.
uint32_t function_required_count(Sema *sema, Decl *function);

// ---- Declarations

// Declares and initialises each part of a SYN_DECLARATION of a template's body.
void declare_instantiated(Sema *sema, Syn *declaration);

// Initialises a declared variable from checked operands, as sema_initialize does from syntax: it
// deduces its type, extends temporaries, evaluates constants and adds its STMT_DECL.
void variable_initialize(Sema *sema, Decl *variable, Expr **args, uint32_t count, bool is_copy);

// A copy of the initialiser `expr`, in which every temporary lives as long as the variable.
Expr *extend_all_temporaries(Sema *sema, Decl *variable, Expr *expr);

// An unnamed automatic variable of the current function, in no scope.
Decl *variable_hidden(Sema *sema, Type *type, SourceLoc loc);

// An implicit member function with unnamed parameters, entered in its class.
Decl *declare_implicit_method(Sema *sema, Decl *cls, Ident *name, Type *type, bool is_static);

// Sets `decl->number` to the count of earlier entities with the same `context` and `key`.
void decl_assign_number(Sema *sema, Decl *decl, const void *context, const void *key);

// Adds a defined function or variable to the unit, once.
void unit_add_definition(Sema *sema, Decl *decl);

// The specialisation of a class or alias template, for a TERM_LIST of arguments as written.
Type *template_apply_type(Sema *sema, Decl *template, Term *args, SourceLoc loc);

#endif
