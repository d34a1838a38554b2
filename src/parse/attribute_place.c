#include "parse/attribute_place.h"

#include <string.h>

void check_attribute_arguments(Parser *p, const char *name)
{
    if (p->kind != TOKEN_LPAREN || strcmp(name, "assume") == 0)
        return;
    if (strcmp(name, "nodiscard") != 0 && strcmp(name, "deprecated") != 0)
        parser_error(p, p->at, "attribute '%s' cannot have arguments", name);
    else if (peek(p, 1) != TOKEN_STRING)
        parser_error(p, p->at, "the argument of attribute '%s' must be a string", name);
}

void check_late_attributes(Parser *p, SynList list, uint32_t first)
{
    for (uint32_t i = first; i < list.count; i++) {
        const Syn *attribute = list.items[i];
        if (attribute->flags & SYN_IS_STANDARD)
            parser_error(p, attribute->at,
                         "'%s' cannot appear here; move it to the start of the declaration",
                         p->tokens[attribute->at].ident->text);
    }
}

void check_statement_attributes(Parser *p, SynList list)
{
    const char *likelihood = NULL;
    vec_each (item, list) {
        const TokenIndex at = (*item)->at;
        if (!((*item)->flags & SYN_IS_STANDARD))
            continue;
        const char *name = ident_unwrapped(p->arena, p->tokens[at].ident);
        if (strstr(name, "likely")) {
            if (likelihood && strcmp(likelihood, name) != 0)
                parser_error(p, at, "a statement cannot be both 'likely' and 'unlikely'");
            likelihood = name;
        } else if (strcmp(name, "fallthrough") != 0 && strcmp(name, "assume") != 0) {
            parser_error(p, at, "'%s' cannot be applied to a statement", name);
        } else if (p->kind != TOKEN_SEMICOLON) {
            parser_error(p, at, "'%s' applies only to an empty statement; add a ';'", name);
        }
    }
}
