// Attributes: `__attribute__((...))`, `__declspec(...)`, `[[...]]` and keywords that act as one.
#ifndef CHIME_PARSE_ATTRIBUTE_H
#define CHIME_PARSE_ATTRIBUTE_H

#include "parse/parser.h"

static inline bool starts_standard_attribute(const Parser *p)
{
    return p->kind == TOKEN_LBRACKET && peek(p, 1) == TOKEN_LBRACKET;
}

static inline bool starts_vendor_attribute(const Parser *p)
{
    return p->kind == KEYWORD_ATTRIBUTE || p->kind == KEYWORD_DECLSPEC ||
           p->kind == KEYWORD_CONVENTION || p->kind == KEYWORD_MICROSOFT_ATTRIBUTE;
}

static inline bool starts_attribute(const Parser *p)
{
    return starts_vendor_attribute(p) || p->kind == KEYWORD_ALIGNAS || starts_standard_attribute(p);
}

// Adds one specifier's attributes to `list`.
void parse_attribute_specifier(Parser *p, SynList *list);

static inline void accept_attributes(Parser *p, SynList *list)
{
    while (starts_attribute(p))
        parse_attribute_specifier(p, list);
}

static inline void accept_gnu_attributes(Parser *p, SynList *list)
{
    while (p->kind == KEYWORD_ATTRIBUTE)
        parse_attribute_specifier(p, list);
}

static inline void accept_vendor_attributes(Parser *p, SynList *list)
{
    while (starts_vendor_attribute(p))
        parse_attribute_specifier(p, list);
}

// Adds the attribute that the keyword at the cursor stands for, and consumes it.
void parse_keyword_attribute(Parser *p, SynList *list);

// The specifiers that `__declspec(thread)` and `dllimport` among `list` amount to.
uint32_t specifiers_of_attributes(const Parser *p, SynList list);

// Removes the attribute for this Declspec from the list. False if it is not there.
bool take_convention(Parser *p, SynList *list, unsigned declspec);

bool has_using_if_exists(SynList list);

// Microsoft's `[name(...), ...]`, of which only `uuid` has an effect.
void parse_bracketed_attributes(Parser *p, SynList *list);

// Moves from `from` to `to` the Microsoft attributes that may precede the class that they are for.
void move_class_declspecs(Parser *p, SynList *from, SynList *to);

// For a place where no attribute has an effect.
static inline void ignore_attributes(Parser *p)
{
    SynList ignored = {0};
    accept_attributes(p, &ignored);
}

// Moves the attributes that change a type out of `list`, onto a node around `type`.
Syn *apply_type_attributes(Parser *p, Syn *type, SynList *list);

#endif
