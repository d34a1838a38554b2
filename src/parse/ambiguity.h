// Telling declarations and types from expressions ([stmt.ambig], [dcl.ambig.res]). Each function
// looks ahead and leaves the cursor where it was.
#ifndef CHIME_PARSE_AMBIGUITY_H
#define CHIME_PARSE_AMBIGUITY_H

#include "parse/parser.h"

typedef enum {
    TYPE_IN_LIST,   // before `,`, `>` or `...`
    TYPE_IN_PARENS, // before `)`
    TYPE_IN_CAST,   // the same, but no function type: `(T())` is an expression
} TypePlace;

bool is_type_id(Parser *p, TypePlace place);

// The same for what follows the `(` at the cursor.
bool is_parenthesized_type_id(Parser *p, TypePlace place);

// At a statement, or at a part of an `if`, `for`, `switch` or `while`. A declaration that is a
// condition needs an initialiser.
bool is_declaration(Parser *p, bool needs_initializer);

// Whether the `(` at the cursor starts parameters: rather than an initialiser, or rather than a
// declarator in parentheses.
bool is_parameter_list(Parser *p);
bool starts_parameter_list(Parser *p);

// Whether a type, or any other specifier, starts at the cursor.
bool starts_specifiers(Parser *p);

// `int`, `unsigned` and so on.
bool is_simple_type_keyword(TokenKind kind);

#endif
