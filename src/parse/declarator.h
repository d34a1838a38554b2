// Declarators, parameters and type names.
#ifndef CHIME_PARSE_DECLARATOR_H
#define CHIME_PARSE_DECLARATOR_H

#include "parse/specifier.h"

// A SYN_DECLARATOR with a name, up to its initialiser, body or bit-field width. A qualified name
// leaves its scope entered.
Syn *parse_declarator(Parser *p, const Specifiers *specifiers);

// Adds the GNU attributes that follow a bit-field's width.
void parse_late_attributes(Parser *p, Syn *declarator);

// A SYN_DECLARATOR that takes what it can from the specifiers.
Syn *new_declarator(Parser *p, const Specifiers *specifiers, TokenIndex at);

// A parameter without its default. It is not declared yet. The template parameter that `auto`
// stands for goes into `auto_head`, which is null where there can be none.
Syn *parse_parameter(Parser *p, Place place, TemplateHead *auto_head);

Syn *parse_type_id(Parser *p);
Syn *parse_conversion_type(Parser *p);
Syn *parse_allocated_type(Parser *p); // after `new`, without parentheses

// The same as parse_type_id, adding the attributes that it holds for a declaration to `attributes`.
Syn *parse_aliased_type(Parser *p, SynList *attributes);
Syn *parse_trailing_result(Parser *p, SynList *attributes);

// The type of a C declaration that names none.
Syn *implicit_int(Parser *p, TokenIndex at);

// ---- declarator_id.c

// Gives `declarator` its name.
void parse_declarator_id(Parser *p, const Specifiers *specifiers, Syn *declarator,
                         bool is_parameter);

#endif
