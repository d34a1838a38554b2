// Mistakes in a template that no argument could mend ([temp.res]). What depends on no parameter is
// checked where the template is defined, whether or not it is ever instantiated.
//
// The ordinary checker does that, on a model of the syntax in which each variable of a known type
// is replaced by some value of that type. Whatever is in doubt waits for an instantiation.
#ifndef CHIME_SEMA_VALIDATE_EARLY_H
#define CHIME_SEMA_VALIDATE_EARLY_H

#include "sema/validate/validate.h"

typedef struct Early {
    Sema *sema;
    Scope *lexical;    // where the declaration stands
    const Ident *name; // of that declaration; may be null
    bool is_friend;
    Decl *cls;       // the class of `this`, or null
    bool lacks_this; // it surely has none
    unsigned this_quals;
    // Where the function starts; NO_HORIZON among its parameters, where no local's type is known.
    TokenIndex first_local;
    const Syn *lambda;         // the innermost one around, or null
    const struct Early *outer; // the state outside that lambda
    bool may_be_unevaluated;
    bool is_coroutine;
    bool names_constant;      // a model of this statement hides what may be a constant's value
    bool has_local_operators; // a declaration in a block may have changed what operators mean
    Map *types;               // from the declarator of a variable to its type, or the error type
} Early;

// ---- early_expr.c

// The type that `*place` names, if it depends on nothing; else null. The parts of it that depend on
// nothing are checked.
Type *early_type(Early *early, Syn **place);

// Checks an expression, and that it can be a condition.
void early_value(Early *early, Syn **place);
void early_condition(Early *early, Syn **place);
void early_integer(Early *early, Syn **place); // that of a `switch`

// Checks an initialiser, and that it suits `type` unless that is null. If the type has `auto`, this
// gives what is deduced, or null.
Type *early_initializer(Early *early, Syn **place, Type *type, bool is_copy);
// The same for the range of a `for`, whose elements initialise a variable of `type`.
Type *early_range(Early *early, Syn **place, Type *type);
// Checks that a variable of `type`, which `*place` names, needs no initialiser.
void early_default_initializer(Early *early, Syn **place, Type *type);
// Checks an expression. True if it is an integer constant.
bool early_constant(Early *early, Syn **place, Integer *value);

// The same for the operand of `return`, which may be moved from.
void early_result(Early *early, Syn **place, Type *type);

// ---- early_variable.c

void early_note_type(Early *early, const Syn *declarator, Type *type);
// The declared type of a field of the class of `this`, if it is known; else null.
Type *early_field_type(Early *early, Decl *field);
// Whether it names a local whose type is a plain integer, and which is surely no constant.
bool early_is_variable(Early *early, const Syn *syn);
// False after reporting that the name needs a capture or an object that is missing.
bool early_can_reach(Early *early, const Syn *name);
// Some value of the type of a variable, field or template parameter; null if that is not known.
Syn *early_model_of_variable(Early *early, Decl *decl, TokenIndex at);

// ---- early_name.c

// Reports a missing `typename` or `template`, and a wrong number of template arguments.
void early_check_name(Early *early, const Syn *name, bool is_qualifier);

// The same for a SYN_MEMBER, and for a member that the class of `this` cannot have.
void early_check_member(Early *early, const Syn *member);

// The parameters of a function template in a namespace, where `typename` is never implied.
void early_check_parameters(Early *early, const Syn *function, SynList params);

// Whether an instantiation of the class may have members that its pattern does not show.
bool class_has_dependent_base(const Decl *cls);

// ---- early_statement.c

// The block of a function, whose result is null unless it is known.
void early_body(Early *early, Syn **block, Type *result, bool deduces_result);

// ---- early_declarator.c

// The declared type if it is `auto`, with qualifiers, `*` and `&` at most; else null.
Type *early_placeholder_type(Sema *sema, Syn *declarator);
// Checks a SYN_DECLARATOR: its type, its initialiser or default arguments, and its body.
void early_declarator(Early *early, Syn *syn);

#endif
