// What a function's symbol may tell of its declaration, beyond its canonical type.
#ifndef CHIME_AST_SPELLING_H
#define CHIME_AST_SPELLING_H

#include "ast/term.h"

typedef struct {
    Type *type;               // of a value parameter
    Term *concept;            // the TERM_CONCEPT that constrains it or its `auto`, or null
    struct SpelledHead *head; // of a template template parameter
} SpelledParam;

typedef struct SpelledHead {
    SpelledParam *params; // parallels those of the TemplateHead
    Term *clause;         // its requires-clause, or null
} SpelledHead;

// Each part may be null. Constraints are those of the pattern, so the parameters of the templates
// around the function are unbound in them.
typedef struct Spelling {
    Type *type;
    SpelledHead *head;
    Term *result_concept;
    Term *clause;     // the trailing requires-clause
    Decl *befriender; // the class, of a friend whose constraints make it that class's own
} Spelling;

#endif
