// The stretch of source that a message underlines.
//
// Trees keep one location for a node, and no range. So the range is found from the tokens, and only
// when a message is printed.
#ifndef CHIME_PARSE_EXTENT_H
#define CHIME_PARSE_EXTENT_H

#include "parse/parser.h"

// Just past a token; or, if it came from a macro, at the name of that.
SourceLoc end_of_token(const Parser *p, const Token *token);

// A Locator's `extent`: an operator with its operands, or a name or literal with its suffixes.
SourceRange construct_extent(const void *parser, SourceLoc loc);

// A Locator's `expansion`.
const char *macro_expansion(const void *parser, SourceLoc loc);

#endif
