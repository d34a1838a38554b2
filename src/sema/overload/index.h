// An index of each long overload set, so that neither declaring a function nor calling one has to
// visit all the others. Both queries give a list that holds at least what was asked for.
#ifndef CHIME_SEMA_OVERLOAD_INDEX_H
#define CHIME_SEMA_OVERLOAD_INDEX_H

#include "sema/lookup.h"

// The functions and templates of `found` that these arguments might suit.
Found *overloads_for_arguments(Sema *sema, Found *found, Expr **args, uint32_t count,
                               bool has_template_args);

// Those of one kind, DECL_FUNCTION or DECL_TEMPLATE, that might have this function type's
// parameters.
Found *overloads_with_parameters(Sema *sema, Found *found, DeclKind kind, Type *function);

// Whether `found` is long enough to have an index.
bool overloads_are_many(const Found *found);

#endif
