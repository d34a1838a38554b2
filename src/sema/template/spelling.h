// Signatures as they are spelled, for an ABI whose names show that.
//
// Equivalent dependent expressions are one term, which says nothing of qualifiers, aliases or
// parentheses. So the declaration of a function that needs a symbol is checked once more, with
// Context.keeps_spelling set. What comes of that serves only to be mangled.
#ifndef CHIME_SEMA_TEMPLATE_SPELLING_H
#define CHIME_SEMA_TEMPLATE_SPELLING_H

#include "sema/template/template.h"

// Sets `fn.spelling` of the function, or of its template's generic function, if there is anything
// to tell. Also takes a function template.
void spell_signature(Sema *sema, Decl *function);

// Equal for two generic lambdas if their parameters, of the function type `parameters`, and their
// written template parameters are.
const void *spelled_lambda_key(Sema *sema, const Decl *template, Type *parameters);

// Respells the term that dependent.c has made of `syn`, whose operands are done already.
Term *spell_term(Sema *sema, Syn *syn, Term *term, bool is_dependent);

// What a type that a pattern declares stands for. `args` are those of an alias template, for which
// spelling_sees_through must hold; else null.
Type *spell_member_type(Sema *sema, Decl *pattern, Term *args);
bool spelling_sees_through(const Decl *template, uint32_t argument_count);

// A TERM_LIST of template arguments whose values are not worked out; null after an error.
Term *spell_arguments(Sema *sema, SynList args);

// An unbound pack, which differs from a plain parameter in the same place of another list.
Term *spell_pack(Sema *sema, Term *param);

// The TERM_CONCEPT for the `C<A>` of `C<A> T`, `C<A> auto` or `-> C<A>`; null after an error.
Term *spell_type_constraint(Sema *sema, Syn *name);

#endif
