// Template declarations and their parameters.
#ifndef CHIME_PARSE_TEMPLATE_H
#define CHIME_PARSE_TEMPLATE_H

#include "parse/specifier.h"

// A template, an explicit specialisation or an explicit instantiation, from its `template` or
// `extern`.
void parse_template_declaration(Parser *p, Specifiers *specifiers);

// From its `<` through its requires-clause. Leaves its scope open.
TemplateHead *parse_template_head(Parser *p);

// `heads` with one more at its end.
HeadList append_head(Parser *p, HeadList heads, TemplateHead *head);

#endif
