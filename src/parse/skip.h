// Finding where a construct ends without parsing it.
#ifndef CHIME_PARSE_SKIP_H
#define CHIME_PARSE_SKIP_H

#include "parse/parser.h"

// Just past the bracket that closes the `(`, `[` or `{` at `open`; 0 if there is none.
TokenIndex end_of_brackets(const Token *tokens, TokenIndex open);

// Moves past the brackets that open at the cursor.
void skip_brackets(Parser *p);

// Just past the `>` that closes the `<` at `open`, if the tokens between can be template arguments;
// else 0.
TokenIndex end_of_angles(Parser *p, TokenIndex open);

// Whether the parameters at the cursor, if there are any, have an `auto` that makes a template.
bool has_auto_parameter(const Parser *p);

// The `{` of the class whose base clause or body starts at `at`; 0 if there is none.
TokenIndex find_class_body(const Token *tokens, TokenIndex at);

// Just past a statement or declaration from `start` that has an error at `error`.
TokenIndex end_of_broken_construct(const Token *tokens, TokenIndex start, TokenIndex error);

// Each moves past what stands at the cursor, and gives its SYN_DEFERRED.
Syn *defer_function_body(Parser *p, Syn *owner);
Syn *defer_class_body(Parser *p, Syn *owner);
Syn *defer_initializer(Parser *p, Syn *owner); // up to a `,`, `;` or `)`

#endif
