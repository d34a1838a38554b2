// The specifiers that a declaration or a type starts with.
#ifndef CHIME_PARSE_SPECIFIER_H
#define CHIME_PARSE_SPECIFIER_H

#include "parse/parser.h"

typedef enum {
    IN_NAMESPACE,
    IN_CLASS,
    IN_BLOCK,
    IN_CONDITION, // in the parentheses of an `if`, `for`, `switch` or `while`
    IN_PARAMETER,
    IN_TEMPLATE_PARAMETER,
    IN_TYPE_ID,
    IN_BARE_TYPE, // a type that `{` or `:` may follow, so that it defines no class
} Place;

// The caller sets the first group to what precedes the specifiers, and leaves the rest zero.
typedef struct {
    Place place;
    Access access;
    HeadList heads;
    uint32_t flags; // Specifiers
    SynList attributes;

    Syn *type;        // null for a constructor and the like, and for C's implicit `int`
    Syn *tag;         // the SYN_TAG in `type`, if any
    Syn *placeholder; // the `auto` in `type`, if any
    Syn *concept;     // that constrains `auto` or `decltype(auto)`
    Syn *explicit_condition;
} Specifiers;

// Stops before the name of a constructor, destructor, conversion function or deduction guide. For a
// guide it sets SPEC_GUIDE.
void parse_specifiers(Parser *p, Specifiers *specifiers);

// The type of the one keyword at the cursor, as in `int(x)`.
Syn *parse_simple_type(Parser *p);

// Any `const`, `volatile`, `restrict` and `_Atomic`, with attributes among them.
unsigned parse_qualifiers(Parser *p, SynList *attributes);

Syn *new_basic_type(Parser *p, TypeKind kind, TokenIndex at);

// [class.qual]: `S::S` names the constructors.
bool repeats_class_name(const Syn *name);

#endif
