// Notes that follow an error and say what lies behind it. Under a trap they do nothing.
#ifndef CHIME_SEMA_MESSAGE_EXPLAIN_H
#define CHIME_SEMA_MESSAGE_EXPLAIN_H

#include "sema/sema.h"

// Each gives false, so that a failing check can end with it. `decl` may be null.
bool note_declaration(Sema *sema, const Decl *decl);
bool note_incomplete(Sema *sema, Type *type);
bool note_pure_functions(Sema *sema, const Decl *cls);

bool note_constness(Sema *sema, const Expr *lvalue);

// The error, too, for the use of a deleted function.
void report_deleted(Sema *sema, Decl *function, SourceLoc loc);

// "candidate", or what an implicit function is, since no source shows that.
const char *describe_candidate(Sema *sema, const Decl *function);

// How each function in `found` differs from the function type `wanted`.
void note_mismatches(Sema *sema, const Found *found, const Type *wanted);

// The part of a constant condition that is false, with the values that it compares. Unless
// `always`, there is no note if it would only repeat the condition.
void note_false_part(Sema *sema, Syn *condition, bool always);

// The end of a message about a failed conversion, such as "; take its address with '&'"; or "".
const char *conversion_hint(const Expr *from, Type *to);

#endif
