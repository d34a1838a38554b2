// Names in types and expressions: what the checker's files share about them.
#ifndef CHIME_SEMA_EXPR_NAME_H
#define CHIME_SEMA_EXPR_NAME_H

#include "sema/template/template.h"

// The functions that a name stands for, before one is chosen.
typedef struct Overloads {
    Ident *name;
    Found *found;
    Term *template_args; // as written, or null
    Expr *object;        // after `.` or `->`
    Decl *naming_class;
    bool uses_adl;
    bool is_qualified;
    bool is_address; // stands after `&`
} Overloads;

// What a name or qualifier turned out to be.
typedef struct {
    Found *found;    // declarations; or
    Term *term;      // the value of a template parameter; or
    Type *dependent; // the dependent type that it is a member of
    Decl *naming_class;
    bool is_invalid; // an error was reported
} Meaning;

Meaning name_meaning(Sema *sema, Syn *name);

// What kind of thing the parser is to take `name` for, if it finds this.
NameClass found_class(Sema *sema, const Found *found, const Syn *name);

// Like resolve_name for an unqualified name, but a pack stays whole.
Found *resolve_whole_name(Sema *sema, Syn *name);

// The type that a name with this meaning denotes; null if it is no type. A dependent member counts
// as one only if `wants_type`.
Type *meaning_type(Sema *sema, Syn *name, const Meaning *meaning, bool wants_type);

// The template that the name, which has no arguments, denotes; else null.
Term *meaning_template(Sema *sema, Syn *name, const Meaning *meaning);

// The namespace, class or enumeration that a qualifier names; or null with `*dependent` set, or
// else after an error.
Decl *check_qualifier(Sema *sema, Syn *qualifier, Type **dependent);

Found *lookup_qualified(Sema *sema, Decl *context, Ident *name, LookupMode mode, TokenIndex at);
void report_undeclared(Sema *sema, Syn *name, Decl *naming_class);

// With `is_callee`, functions stay an overload set even if there is only one.
Expr *meaning_expr(Sema *sema, Syn *name, const Meaning *meaning, bool is_callee);

// The member that `found` names, of `object` or, if that is null, of no object or of `*this`.
Expr *build_found(Sema *sema, Overloads *what, SourceLoc loc);
Expr *expr_of_overloads(Sema *sema, const Overloads *what, SourceLoc loc);

// Adds what the name's syntax says to `what`, whose `found` is set, and builds that.
Expr *build_named(Sema *sema, Syn *name, Overloads *what);

// The type of its name: `noexcept` is part of that only from C++17.
Type *function_value_type(Sema *sema, Decl *function);

// A function as an lvalue, or a method as a member pointer; marked as used.
Expr *expr_of_function(Sema *sema, Decl *function, SourceLoc loc);

// The only function that an overload set can mean without a target; else null.
Decl *overloads_single(Sema *sema, const Overloads *set, SourceLoc loc);

// What the set, with its `&` if it has one, is once `function` is chosen from it.
Expr *overloads_choose(Sema *sema, const Overloads *set, Decl *function, SourceLoc loc);

// A call or operator that depends on no template parameter sees only what came before it.
// This is its Context.horizon.
TokenIndex horizon_of(const Sema *sema, const Syn *syn);

// Of a list of conversion functions, those to `type`.
Found *conversions_to(Sema *sema, Found *found, Type *type, SourceLoc loc);

// The glvalue whose member follows `object.` or `object->`.
Expr *member_object(Sema *sema, Syn *object, Operator op, TokenIndex at);

// Checks access to the entry that was chosen from what a name found.
bool found_is_accessible(Sema *sema, Decl *naming_class, Found *found, Expr *object, SourceLoc loc);

// `value`, after evaluating the object expression, if any, through which a static member was named.
Expr *after_object(Sema *sema, Expr *object, Expr *value);

// Whether the scope's `this` can be the object for a member of `cls`.
bool this_applies_to(Sema *sema, Decl *cls);

Expr *check_member(Sema *sema, Syn *syn);
Expr *check_call(Sema *sema, Syn *syn);

// Converts arguments to the parameters of `type`, adding the defaults of `call->function`, if any.
bool convert_arguments(Sema *sema, Call *call, Type *type, Expr **args, uint32_t count,
                       SourceLoc loc);

#endif
