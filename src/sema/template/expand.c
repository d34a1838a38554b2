// What template parameters are bound to, and the expansion of packs ([temp.variadic]).
#include "sema/expr/name.h"
#include "sema/template/spelling.h"

static Scope *binding_scope(Sema *sema, const Decl *param)
{
    Scope *scope = sema->context.scope;
    while (scope && (scope->kind != SCOPE_TEMPLATE || scope->head != param->param.owner))
        scope = scope->parent;
    return scope;
}

static Term *unbound_param(Sema *sema, const Decl *param, uint32_t depth, uint32_t index)
{
    if (param->param.kind == PARAM_TYPE)
        return term_of_type(sema->ast, type_intern(sema->ast, &(Type){.kind = TYPE_PARAM,
                                                                      .depth = (uint16_t)depth,
                                                                      .index = index}));
    Term shape = {.kind = TERM_PARAM, .depth = (uint8_t)depth, .value = 0};
    shape.index = index;
    return term_intern(sema->ast, &shape, NULL, 0);
}

Term *head_as_args(Sema *sema, TemplateHead *head, uint32_t depth)
{
    Term *room[8];
    TermVec args = VEC_IN(room);
    for (uint32_t i = 0; i < head->count; i++) {
        Term *arg = unbound_param(sema, head->params[i], depth, i);
        if (head->params[i]->is_pack) {
            arg = term_expansion(sema->ast, arg);
            arg = term_list(sema->ast, TERM_PACK, &arg, 1);
        }
        vec_push(sema->arena, &args, arg);
    }
    return term_list(sema->ast, TERM_LIST, args.items, args.count);
}

Term *template_param_argument(Sema *sema, Decl *param)
{
    Scope *scope = binding_scope(sema, param);
    return scope && scope->args ? scope->args[param->param.index] : NULL;
}

uint32_t expansion_index(Sema *sema)
{
    for (Scope *scope = sema->context.scope; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_EXPANSION)
            return scope->index;
    }
    return UNEXPANDED;
}

Term *template_param_value(Sema *sema, Decl *param)
{
    Scope *scope = binding_scope(sema, param);
    Term *arg = scope && scope->args ? scope->args[param->param.index] : NULL;
    if (!arg) {
        arg = unbound_param(sema, param, scope ? scope->depth : sema->context.scope->levels,
                            param->param.index);
        return sema->context.keeps_spelling && param->is_pack ? spell_pack(sema, arg) : arg;
    }
    if (!param->is_pack)
        return arg;
    uint32_t index = expansion_index(sema);
    if (index >= arg->count && arg->count == 1 && term_expansion_pattern(sema->ast, arg->items[0]))
        index = 0;
    if (index < arg->count) {
        Term *pattern =
            arg->dependent ? term_expansion_pattern(sema->ast, arg->items[index]) : NULL;
        return pattern ? pattern : arg->items[index];
    }
    Term *whole = term_list(sema->ast, TERM_BOUND_PACK, &arg, 1);
    if (param->param.kind != PARAM_TYPE)
        return whole;
    return term_of_type(sema->ast,
                        type_intern(sema->ast, &(Type){.kind = TYPE_COMPUTED, .term = whole}));
}

// How many elements a pack has, and which of them stand for unbound packs.
typedef struct {
    uint32_t count;
    bool *expansions; // null if none does
} PackShape;

static void mark_expansion(Sema *sema, PackShape *shape, uint32_t index)
{
    if (!shape->expansions)
        shape->expansions = arena_alloc(sema->arena, shape->count * sizeof(bool));
    shape->expansions[index] = true;
}

static PackShape pack_shape(Sema *sema, Syn *name)
{
    Decl *decl = name->name.found ? name->name.found->decl : NULL;
    bool is_param = decl && decl->kind == DECL_TEMPLATE_PARAM;
    Term *pack = is_param ? template_param_argument(sema, decl) : NULL;
    Found *found = is_param ? NULL : resolve_whole_name(sema, name);
    PackShape shape = {.count = 1};
    if (pack) {
        shape.count = pack->count;
        for (uint32_t i = 0; pack->dependent && i < shape.count; i++) {
            if (term_expansion_pattern(sema->ast, pack->items[i]))
                mark_expansion(sema, &shape, i);
        }
    } else if (found && found->decl->kind == DECL_PACK) {
        shape.count = found->decl->elements.count;
        for (uint32_t i = 0; i < shape.count; i++) {
            if (found->decl->elements.items[i]->is_pack)
                mark_expansion(sema, &shape, i);
        }
    } else {
        mark_expansion(sema, &shape, 0);
    }
    return shape;
}

static bool has_shape(const Expander *e, PackShape shape)
{
    if (shape.count != e->count || !shape.expansions != !e->expansions)
        return false;
    return !shape.expansions || memcmp(shape.expansions, e->expansions, shape.count) == 0;
}

Expander expander_start(Sema *sema, SynList packs, SourceLoc loc)
{
    Expander e = {.outer = sema->context.scope};
    for (uint32_t i = 0; i < packs.count; i++) {
        PackShape shape = pack_shape(sema, packs.items[i]);
        e.has_expansion |= shape.expansions != NULL;
        if (i == 0) {
            e.count = shape.count;
            e.expansions = shape.expansions;
        }
        e.is_unexpanded |= !has_shape(&e, shape);
    }
    if (e.has_expansion ? !e.outer->is_dependent : e.is_unexpanded) {
        sema_error(sema, loc,
                   e.has_expansion
                       ? "the length of this pack is not known here"
                       : "pack expansion contains parameter packs that have different lengths");
        return (Expander){.outer = e.outer, .is_invalid = true};
    }
    if (e.is_unexpanded)
        e.count = 1;
    return e;
}

bool expander_next(Sema *sema, Expander *e)
{
    sema->context.scope = e->outer;
    if (e->index == e->count)
        return false;
    scope_push(sema, SCOPE_EXPANSION)->index = e->is_unexpanded ? UNEXPANDED : e->index;
    e->element_is_expansion = e->is_unexpanded || (e->expansions && e->expansions[e->index]);
    e->index++;
    return true;
}
