#include "sema/template/deduction.h"

#include <string.h>

typedef struct PackSlot {
    uint32_t index;
    Term *earlier; // what the pack had before this expansion
    Term *given;
    TermVec elements;
    bool has_gap;
} PackSlot;

void deduction_start(Deduction *d, Sema *sema, TemplateHead *head, SourceLoc loc)
{
    *d = (Deduction){.sema = sema, .head = head, .loc = loc};
    d->args =
        head->count <= INLINE_ARGUMENTS ? d->room : arena_array(sema->arena, Term *, head->count);
}

void deduction_copy(Deduction *to, const Deduction *from)
{
    deduction_start(to, from->sema, from->head, from->loc);
    memcpy(to->args, from->args, from->head->count * sizeof(Term *));
    to->given = from->given;
    to->skipped = from->skipped;
    to->convertible = from->convertible;
    to->used_defaults = from->used_defaults;
    to->drops_last_expansion = from->drops_last_expansion;
}

void deduction_adopt(Deduction *d, const Deduction *trial)
{
    memcpy(d->args, trial->args, d->head->count * sizeof(Term *));
    d->skipped |= trial->skipped;
    d->used_defaults |= trial->used_defaults;
    d->convertible |= trial->convertible;
}

// ---- The parameters that a type mentions

typedef struct {
    bool (*visit)(void *state, uint32_t index); // true ends the walk
    void *state;
    bool only_deducible;
    bool skips_expansions;
} Walk;

static bool walk_term(const Walk *walk, Term *term);

static bool walk_type(const Walk *walk, Type *type)
{
    if (!type->dependent)
        return false;
    switch (type->kind) {
    case TYPE_PARAM: return type->depth == 0 && walk->visit(walk->state, (uint32_t)type->index);
    case TYPE_SPECIALIZATION:
        if (walk->only_deducible && is_opaque_head(type->head))
            return false;
        return walk_term(walk, type->head) || walk_term(walk, type->term);
    case TYPE_MEMBER:
    case TYPE_DECLTYPE:
    case TYPE_COMPUTED:
        if (type_is_dependent_bit_int(type))
            return walk_term(walk, type->term->items[1]);
        if (walk->only_deducible)
            return false;
        break;
    case TYPE_EXPANSION:
        if (walk->skips_expansions)
            return false;
        break;
    case TYPE_MEMBER_POINTER:
        if (walk_type(walk, type->owner))
            return true;
        break;
    case TYPE_FUNCTION:
        for (uint64_t i = 0; i < type->count; i++) {
            if (walk_type(walk, type->params[i]))
                return true;
        }
        break;
    default: break;
    }
    return (type->base && walk_type(walk, type->base)) ||
           (type->term && walk_term(walk, type->term));
}

static bool walk_term(const Walk *walk, Term *term)
{
    if (!term->dependent || (term->kind == TERM_EXPANSION && walk->skips_expansions))
        return false;
    if (term->kind == TERM_PARAM)
        return term->depth == 0 && walk->visit(walk->state, (uint32_t)term->index);
    if (walk->only_deducible && term->kind > TERM_EXPANSION)
        return false;
    for (uint32_t i = 0; i < term->count; i++) {
        if (walk_term(walk, term->items[i]))
            return true;
    }
    return term->type && walk_type(walk, term->type);
}

static bool is_open(void *state, uint32_t index)
{
    const Deduction *d = state;
    return index < d->head->count && !is_fixed(d, index);
}

bool has_deducible(Deduction *d, Type *type)
{
    return walk_type(&(Walk){is_open, d, true, false}, type);
}

static bool is_any(void *state, uint32_t index)
{
    (void)state;
    (void)index;
    return true;
}

bool type_deduces_from_class(Type *type)
{
    return type->kind == TYPE_SPECIALIZATION && type->head->kind == TERM_TEMPLATE &&
           walk_type(&(Walk){is_any, NULL, true, false}, type);
}

static bool is_missing(void *state, uint32_t index)
{
    const Deduction *d = state;
    return index < d->head->count && !d->args[index] && !d->head->params[index]->is_pack;
}

bool deduction_covers(Deduction *d, Type *type)
{
    return !walk_type(&(Walk){is_missing, d, false, false}, type);
}

// ---- Packs

typedef struct {
    Deduction *d;
    PackDeduction *pack;
} PackSearch;

static bool note_pack(void *state, uint32_t index)
{
    PackSearch *search = state;
    Deduction *d = search->d;
    if (index >= d->head->count || !d->head->params[index]->is_pack)
        return false;
    vec_each (slot, search->pack->slots) {
        if (slot->index == index)
            return false;
    }
    PackSlot slot = {
        .index = index, .earlier = d->args[index], .given = d->given ? d->given[index] : NULL};
    vec_push(d->sema->arena, &search->pack->slots, slot);
    return false;
}

PackDeduction pack_begin(Deduction *d, Term *pattern)
{
    PackDeduction pack = {0};
    walk_term(&(Walk){note_pack, &(PackSearch){d, &pack}, false, true}, pattern);
    return pack;
}

uint32_t pack_given_count(Deduction *d, Term *pattern)
{
    PackDeduction pack = pack_begin(d, pattern);
    return pack.slots.count && pack.slots.items[0].given ? pack.slots.items[0].given->count : 0;
}

void pack_next(Deduction *d, PackDeduction *pack)
{
    vec_each (slot, pack->slots) {
        Term *element = slot->given && pack->count < slot->given->count
                            ? slot->given->items[pack->count]
                            : NULL;
        d->args[slot->index] = element;
        if (d->given)
            d->given[slot->index] = element;
    }
}

void pack_take(Deduction *d, PackDeduction *pack, bool is_expansion)
{
    vec_each (slot, pack->slots) {
        Term *element = d->args[slot->index];
        slot->has_gap |= !element;
        vec_push(d->sema->arena, &slot->elements,
                 element && is_expansion ? term_expansion(d->sema->ast, element) : element);
    }
    pack->count++;
}

bool same_argument(const Term *a, const Term *b)
{
    if (a == b || a->kind != b->kind)
        return a == b;
    if (a->kind == TERM_INTEGER)
        return a->value == b->value;
    bool same = a->kind == TERM_PACK && a->count == b->count;
    for (uint32_t i = 0; same && i < a->count; i++)
        same = same_argument(a->items[i], b->items[i]);
    return same;
}

bool pack_end(Deduction *d, PackDeduction *pack)
{
    bool ok = true;
    vec_each (slot, pack->slots) {
        if (d->given)
            d->given[slot->index] = slot->given;
        d->args[slot->index] = slot->earlier;
        if (slot->has_gap)
            continue;
        Term *elements =
            term_list(d->sema->ast, TERM_PACK, slot->elements.items, slot->elements.count);
        ok &= (!slot->earlier || same_argument(slot->earlier, elements)) &&
              (!slot->given || slot->given->count <= elements->count);
        d->args[slot->index] = elements;
    }
    return ok;
}

// ---- The end

static Term *value_types_of(Sema *sema, Decl *template)
{
    if (!template->tmpl.param_types)
        template->tmpl.param_types = head_param_types(
            sema, (Source){template->syntax, template->tmpl.head, template->scope});
    return template->tmpl.param_types;
}

// The type with something that matches anything in the place of its `auto`.
static Type *with_wildcard(Ast *ast, Type *type)
{
    if (!type->has_placeholder)
        return type;
    if (type->base)
        return type_with_base(ast, type, with_wildcard(ast, type->base));
    return type_intern(ast, &(Type){.kind = TYPE_DECLTYPE,
                                    .term = term_intern(ast, &(Term){.kind = TERM_THIS}, NULL, 0)});
}

bool deduce_from_value_parameters(Deduction *d, Decl *template, Decl *other)
{
    Ast *ast = d->sema->ast;
    for (uint32_t i = 0; i < d->head->count; i++) {
        const Term *arg = d->args[i];
        if (d->head->params[i]->param.kind != PARAM_VALUE || !arg || arg->kind != TERM_PARAM ||
            arg->depth || arg->index >= other->tmpl.head->count)
            continue;
        Type *mine = value_types_of(d->sema, template)->items[i]->type;
        Type *theirs = value_types_of(d->sema, other)->items[arg->index]->type;
        if (!(type_is_integer(mine) && type_is_integer(theirs)) &&
            !deduce_type(d, with_wildcard(ast, mine), theirs, 0))
            return false;
    }
    return true;
}

// [temp.deduct.type]: the type of a value parameter is deduced from the value.
static void deduce_value_types(Deduction *d, Decl *template)
{
    bool has_gap = false;
    for (uint32_t i = 0; i < d->head->count; i++) {
        const TemplateParamDecl *param = &d->head->params[i]->param;
        has_gap |= !d->args[i];
        if (!has_gap || param->kind != PARAM_VALUE || !d->args[i] || template->tmpl.facts->guided)
            continue;
        Type *declared = value_types_of(d->sema, template)->items[i]->type;
        Term *values = d->args[i];
        for (uint32_t k = 0; k < (param->is_pack ? values->count : 1); k++) {
            Type *type = (param->is_pack ? values->items[k] : values)->type;
            if (type)
                deduce_type(d, with_wildcard(d->sema->ast, declared), type, 0);
        }
    }
}

// [temp.deduct.type]: a value that is deduced from a template argument keeps its type.
static bool keeps_type(Deduction *d, const Decl *param, const Term *deduced, const Term *converted)
{
    if (!deduced || deduced == converted || (d->convertible & param_bit(param->param.index)))
        return true;
    for (uint32_t i = 0; deduced->kind == TERM_PACK && i < deduced->count; i++) {
        if (!keeps_type(d, param, deduced->items[i], converted->items[i]))
            return false;
    }
    if (deduced->kind != TERM_INTEGER || converted->kind != TERM_INTEGER ||
        deduced->type->unqualified == converted->type->unqualified)
        return true;
    return error_false(
        d->sema, param->loc,
        "the deduced argument has type '%s', but its template parameter has type '%s'",
        print_type(d->sema->ast, deduced->type), print_type(d->sema->ast, converted->type));
}

Term *deduction_finish(Deduction *d, Decl *template)
{
    Sema *sema = d->sema;
    deduce_value_types(d, template);
    for (uint32_t i = 0; i < d->head->count; i++) {
        Decl *param = d->head->params[i];
        Term *arg = d->args[i] || !d->given ? d->args[i] : d->given[i];
        if (!arg && param->is_pack)
            arg = template_convert_pack(sema, template, d->args, i, d->args, 0, d->loc);
        else if (!arg)
            arg = template_default_arg(sema, template, d->args, i, d->loc);
        else if (param->param.kind != PARAM_TYPE && param->is_pack)
            arg = template_convert_pack(sema, template, d->args, i, arg->items, arg->count, d->loc);
        else if (param->param.kind != PARAM_TYPE)
            arg = template_convert_arg(sema, template, d->args, i, arg, d->loc);
        if (!arg || !keeps_type(d, param, d->args[i], arg))
            return NULL;
        d->args[i] = arg;
    }
    return term_list(sema->ast, TERM_LIST, d->args, d->head->count);
}
