// Pack indexing ([expr.prim.pack.index], [dcl.type.pack.index]).
#include "parse/expression.h"
#include "parse/name.h"

// `T...[i]` is `__type_pack_element<i, T...>`, with all that a dependent specialisation can do.
static Syn *element_type(Parser *p, Syn *pack, Syn *index)
{
    Syn *type = new_syn(p, SYN_NAME, pack->at);
    type->flags = SYN_HAS_ARGS | SYN_IS_DEPENDENT;
    type->name.ident = ident_of(p->ast->idents, "__type_pack_element");
    type->name.found = map_get(&p->ast->global->space.names, type->name.ident);
    const uint32_t mark = p->items.count;
    push_item(p, index);
    push_item(p, pack);
    type->name.args = pop_items(p, mark);
    return type;
}

// name '...' '[' constant-expression ']'
void parse_pack_index(Parser *p, ParsedName *name)
{
    Syn *pack = parse_expansion(p, name->syn, p->packs.count - 1);
    const TokenIndex at = p->at;
    const bool saved = open_bracket(p, TOKEN_LBRACKET);
    Syn *index = parse_conditional_expression(p);
    close_bracket(p, TOKEN_RBRACKET, saved);
    if (name->meaning == NAME_TYPE) {
        name->syn = element_type(p, pack, index);
        return;
    }
    mention(p, name->syn);
    name->syn = NEW_OPERATION(p, SYN_PACK_INDEX, at, pack, index);
    name->syn->flags = SYN_IS_DEPENDENT;
}
