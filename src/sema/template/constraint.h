// Concepts and constraints ([temp.constr]): satisfaction, equivalence and subsumption.
#ifndef CHIME_SEMA_TEMPLATE_CONSTRAINT_H
#define CHIME_SEMA_TEMPLATE_CONSTRAINT_H

#include "sema/template/template.h"

// Whether a constraint, which may be null, holds in the current scope. A failed substitution is no
// error. With `explains`, notes say which part is false.
bool constraint_holds(Sema *sema, Syn *constraint, bool explains);

// Checks the constraints of the template's parameter list for these arguments, and reports a
// failure.
bool template_check_constraints(Sema *sema, Decl *template, Term **args, SourceLoc loc);

// Whether a function's trailing requires-clause holds. Quick if it has none.
bool function_is_eligible(Sema *sema, Decl *function, SourceLoc loc);

// Adds notes on why the trailing requires-clause is false.
void function_explain_constraint(Sema *sema, Decl *function, SourceLoc loc);

// The concept that a name is bound to, or null.
Decl *concept_named(const Syn *syn);

// The arguments of a concept-id, after `first` if that is not null; null if substitution fails.
Term *concept_arguments(Sema *sema, Syn *name, Type *first);

// `concept<written>` and `requires ...` as expressions.
Expr *check_concept_id(Sema *sema, Decl *concept, Term *written, SourceLoc loc);
Expr *check_requires(Sema *sema, Syn *syn);

// Pushes the scope of the parameters of a SYN_FUNCTION_TYPE, which may be null.
void open_constraint_parameters(Sema *sema, Syn *function);

// Checks a type that was deduced for `declared`, whose placeholder may be `Concept auto`.
bool check_placeholder_constraint(Sema *sema, Syn *declared, Type *deduced, SourceLoc loc);

// Whether two declarations have equivalent constraints. A head may be null.
bool constraints_match(Sema *sema, Source a, Source b);

// Of two templates, or two functions: positive if `a` is more constrained, negative if `b` is.
int constraints_order(Sema *sema, Decl *a, Decl *b);

// Whether the constraints of a template template parameter's list subsume those of its argument.
bool template_is_as_constrained(Sema *sema, TemplateHead *head, Decl *template);

static inline Syn *trailing_constraint(const Syn *syn)
{
    return syn && syn->kind == SYN_DECLARATOR ? syn->declarator.constraint : NULL;
}

#endif
