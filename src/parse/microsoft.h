// The constructs that only Microsoft's dialect has, apart from attributes and `__try`.
#ifndef CHIME_PARSE_MICROSOFT_H
#define CHIME_PARSE_MICROSOFT_H

#include "parse/parser.h"

typedef enum {
    EXISTENCE_FAILS,   // the braces have been skipped
    EXISTENCE_HOLDS,   // the cursor is inside the braces, whose content belongs to what is around
    EXISTENCE_DEPENDS, // only an instantiation can tell; the cursor is at the braces
} Existence;

// ('__if_exists' | '__if_not_exists') '(' name ')', before braces. A condition that depends on a
// template parameter goes to `*condition`; or if that is null, it fails with a warning.
Existence parse_existence_test(Parser *p, Syn **condition);

// In an `__interface`, makes an ordinary method pure virtual.
void make_interface_member(Parser *p, Syn *declarator);

// `__FUNCTION__` and its relatives are string literals, which can be joined to others.
bool is_function_name_literal(const Parser *p);

#endif
