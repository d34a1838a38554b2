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

// A parameter of a template or a handler, without its default. It is not declared yet.
Syn *parse_lone_parameter(Parser *p, Place place);

// Fills in a lambda's `operator()` from what stands between its captures and its body. Parameters
// with `auto` go into `head`.
void parse_lambda_declarator(Parser *p, Syn *call_operator, TemplateHead *head);

// The parameters of a requires-expression, as a SYN_FUNCTION_TYPE. Their scope is open.
Syn *parse_requirement_parameters(Parser *p);

// The declarations between a K&R definition's identifiers and its body.
void parse_old_style_parameters(Parser *p, Syn *function);

Syn *parse_type_id(Parser *p);
Syn *parse_conversion_type(Parser *p);
Syn *parse_allocated_type(Parser *p); // after `new`, without parentheses

// The same as parse_type_id, adding the attributes that it holds for a declaration to `attributes`.
Syn *parse_aliased_type(Parser *p, SynList *attributes);

// The type of a C declaration that names none.
Syn *implicit_int(Parser *p, TokenIndex at);

#endif
