// Interned identifiers: equal spellings are the same pointer.
#ifndef CHIME_BASE_IDENT_H
#define CHIME_BASE_IDENT_H

#include "base/map.h"

typedef struct Ident {
    struct Macro *macro; // the preprocessor's current definition
    uint32_t length;
    uint8_t keyword;   // its TokenKind in this language, or 0
    uint8_t lex_flags; // private to lex
    uint8_t uses;      // the kinds of declaration that bear this name (IdentUse, in sema)
    uint8_t op;        // the Operator, if this names an operator function
    char text[];       // ends with a NUL
} Ident;

typedef struct {
    Arena *arena;
    InternSet set;
} IdentTable;

Ident *ident_intern(IdentTable *table, const char *text, size_t length);
Ident *ident_of(IdentTable *table, const char *string);

#endif
