// Where the standard's own attributes may stand ([dcl.attr]). Only those with SYN_IS_STANDARD are
// judged. What a declaration may bear is left to sema/validate.
#ifndef CHIME_PARSE_ATTRIBUTE_PLACE_H
#define CHIME_PARSE_ATTRIBUTE_PLACE_H

#include "parse/parser.h"

// The cursor is just past the name.
void check_attribute_arguments(Parser *p, const char *name);
// For the attributes of `list` from `first` on, which follow a specifier or a parameter list.
void check_late_attributes(Parser *p, SynList list, uint32_t first);
// The cursor is at the statement, which is no declaration and has no label.
void check_statement_attributes(Parser *p, SynList list);

#endif
