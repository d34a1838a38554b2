// Declarations, in namespaces, classes and blocks.
#ifndef CHIME_PARSE_DECLARATION_H
#define CHIME_PARSE_DECLARATION_H

#include "parse/specifier.h"

// Declarations up to a `}` or the end of the file.
void parse_namespace_members(Parser *p);

// Parses and declares one declaration. `specifiers` has its first group set.
void parse_declaration(Parser *p, Specifiers *specifiers);

// The same in a block or a condition, which gives the SYN_DECLARATION. That of a condition ends
// before its `;` or `)`; before a `:` it is a SYN_RANGE, whose variable is not declared.
Syn *parse_local_declaration(Parser *p, Place place, SynList attributes);

// A keyword that starts a declaration with no specifiers.
static inline bool starts_special_declaration(TokenKind kind)
{
    return kind == KEYWORD_USING || kind == KEYWORD_STATIC_ASSERT || kind == KEYWORD_NAMESPACE ||
           kind == KEYWORD_TEMPLATE;
}

#endif
