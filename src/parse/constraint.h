// Constraints: requires-clauses, requires-expressions and type-constraints.
#ifndef CHIME_PARSE_CONSTRAINT_H
#define CHIME_PARSE_CONSTRAINT_H

#include "parse/parser.h"

// Null if no `requires` is at the cursor.
Syn *accept_requires_clause(Parser *p);

Syn *parse_requires_expression(Parser *p);

// Joins `constraint`, which may be null, to those that the head has.
void constrain_head(Parser *p, TemplateHead *head, Syn *constraint);

// The same for `concept<param, ...>`, where `concept` is a type-constraint as written.
void constrain_parameter(Parser *p, TemplateHead *head, Decl *param, Syn *concept);

#endif
