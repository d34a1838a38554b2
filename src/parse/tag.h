// Classes and enumerations.
#ifndef CHIME_PARSE_TAG_H
#define CHIME_PARSE_TAG_H

#include "parse/specifier.h"

// A class specifier, an enum specifier or an elaborated type specifier, which it declares.
Syn *parse_tag(Parser *p, Specifiers *specifiers);

// From the `:` or `{`.
void parse_class_body(Parser *p, Syn *tag);

// Whether the next declaration seems to start right after the body of `tag`.
bool lacks_semicolon_after_tag(Parser *p, const Syn *tag);

#endif
