// Names: qualifiers, template arguments, operator and destructor names.
#ifndef CHIME_PARSE_NAME_H
#define CHIME_PARSE_NAME_H

#include "parse/parser.h"

// Where a name stands, which decides how its last part is looked up and what a `<` after it means.
typedef enum {
    AS_ANYTHING,   // `<` starts arguments only after a template
    AS_TYPE,       // no expression can stand here
    AS_CLASS,      // nor can a value hide the type: a base, or after `typename`
    AS_TAG,        // not looked up if it is a lone identifier
    AS_DECLARATOR, // not looked up unless `<` follows
    AS_NAMESPACE,
} NameMode;

// Whether a name that parse_name takes starts at the cursor.
static inline bool starts_name(const Parser *p)
{
    switch (p->kind) {
    case TOKEN_IDENT:
    case KEYWORD_TYPENAME:
    case KEYWORD_DECLTYPE:
    case KEYWORD_TYPEOF: return true;
    case TOKEN_SCOPE: return peek(p, 1) != KEYWORD_NEW && peek(p, 1) != KEYWORD_DELETE;
    default: return false;
    }
}

static inline bool names_type(const ParsedName *name)
{
    return !name->is_prefix && (name->meaning == NAME_TYPE || name->meaning == NAME_TYPE_TEMPLATE);
}

// A concept that `auto` or `decltype(auto)` follows.
static inline bool constrains_placeholder(const ParsedName *name)
{
    return name->meaning == NAME_CONCEPT &&
           (name->end.kind == KEYWORD_AUTO || name->end.kind == KEYWORD_DECLTYPE);
}

// A name that ends in an identifier or its arguments, or else only its prefix; or a `decltype`,
// `typeof` or trait that gives a type.
ParsedName parse_name(Parser *p, NameMode mode);

// Puts the name just parsed back in front of the cursor, from where parse_name takes it as it is.
void unread_name(Parser *p, ParsedName name);

ParsedName peek_name(Parser *p, NameMode mode);

// Forgets the names in front of the cursor that `ident` is part of, since it is declared only now.
void forget_names_with(Parser *p, const Ident *ident);

// Like parse_name, but goes on through an operator or destructor name.
ParsedName parse_whole_name(Parser *p, NameMode mode);

// The operator, conversion or destructor name at the cursor. `qualifier` may be null.
Syn *parse_special_name(Parser *p, Syn *qualifier, NameMode mode);

// The name after `.` or `->`.
Syn *parse_member_name(Parser *p, Syn *object, Operator op);

// A SYN_NAME for the identifier at the cursor: bound, or not.
Syn *parse_bound_identifier(Parser *p, NameClass *meaning);
Syn *parse_identifier(Parser *p);

// Reports a name that is not the type that must stand there, and gives an error type in its place.
Syn *require_type(Parser *p, const ParsedName *name);

// Whether `name` repeats the class that qualifies it or, with no qualifier, that is being defined.
bool names_constructor(Parser *p, const Syn *name);

// ---- pack_index.c

// Takes the `...[i]` after `name`, which is the pack of types or values that was bound last.
void parse_pack_index(Parser *p, ParsedName *name);

// ---- operator_name.c

// The function's name, from the cursor just after `operator`. Null if no operator stands there.
Ident *accept_operator_symbol(Parser *p);

#endif
