// The parser. It builds syntax from tokens and drives sema, which checks it.
#ifndef CHIME_PARSE_PARSE_H
#define CHIME_PARSE_PARSE_H

#include "ast/ast.h"
#include "lex/token.h"

// Parses and checks a whole unit. The result means something only if no error was reported.
Unit *parse_unit(Ast *ast, const TokenStream *tokens);

#endif
