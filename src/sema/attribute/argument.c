#include "sema/attribute/argument.h"

#include "sema/expr/primary.h"

const char *attribute_name(const Sema *sema, const Syn *attribute)
{
    return syn_token(sema, attribute)->ident->text;
}

Syn *attribute_argument(Sema *sema, Syn *attribute)
{
    if (attribute->attribute.args.count == 1)
        return attribute->attribute.args.items[0];
    sema_error(sema, syn_loc(sema, attribute), "'%s' takes one argument",
               attribute_name(sema, attribute));
    return NULL;
}

const char *attribute_text(Sema *sema, Syn *attribute)
{
    Syn *argument = attribute_argument(sema, attribute);
    return argument ? string_text(sema, argument) : NULL;
}

bool attribute_integer(Sema *sema, Syn *attribute, Integer *value)
{
    Syn *argument = attribute_argument(sema, attribute);
    return argument && check_integer_constant(sema, argument, value);
}
