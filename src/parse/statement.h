// Statements and function bodies.
#ifndef CHIME_PARSE_STATEMENT_H
#define CHIME_PARSE_STATEMENT_H

#include "parse/parser.h"

// A SYN_FUNCTION_BODY, even after an error. The function's scope is the current one.
Syn *parse_function_body(Parser *p);

// The block of a statement expression.
Syn *parse_valued_block(Parser *p);

// ---- assembly.c

Syn *parse_asm_statement(Parser *p);

#endif
