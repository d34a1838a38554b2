#include "sema/template/deduce.h"

#include "sema/decl/declare.h"
#include "sema/expr/name.h"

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

static void deduction_copy(Deduction *to, const Deduction *from)
{
    deduction_start(to, from->sema, from->head, from->loc);
    memcpy(to->args, from->args, from->head->count * sizeof(Term *));
    to->given = from->given;
    to->drops_last_expansion = from->drops_last_expansion;
}

static void deduction_adopt(Deduction *d, const Deduction *trial)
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

static bool is_opaque_head(const Term *head)
{
    return head->kind == TERM_TEMPLATE ? head->decl->tmpl.kind != TEMPLATE_CLASS
                                       : head->kind != TERM_PARAM;
}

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

static bool is_fixed(const Deduction *d, uint32_t index)
{
    return d->given && d->given[index] && d->given[index]->kind != TERM_PACK;
}

static bool is_open(void *state, uint32_t index)
{
    const Deduction *d = state;
    return index < d->head->count && !is_fixed(d, index);
}

static bool has_deducible(Deduction *d, Type *type)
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

static bool same_argument(const Term *a, const Term *b)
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

// ---- Types and terms

static bool assign(Deduction *d, uint64_t index, Term *value)
{
    if (index >= d->head->count)
        return false;

    if (!d->args[index])
        d->args[index] = value;
    return same_argument(d->args[index], value);
}

// [temp.deduct.type]: `int N` cannot be deduced from the `size_t` in `array<T, N>`. Clang lets a
// partial specialisation do so.
static bool has_other_type(const Deduction *d, const Term *param, const Term *arg)
{
    if (!d->is_for_function || param->kind != TERM_PARAM || param->depth ||
        arg->kind != TERM_INTEGER || param->index >= d->head->count ||
        is_fixed(d, (uint32_t)param->index))
        return false;
    const Syn *type = d->head->params[param->index]->syntax->declarator.type;
    if (type && type->kind == SYN_BASIC_TYPE)
        return type->op < TYPE_AUTO && type->op != arg->type->kind;
    const Decl *named =
        type && type->kind == SYN_NAME && type->name.found ? type->name.found->decl : NULL;
    return named && named->kind == DECL_TYPEDEF && !named->is_pattern &&
           named->type->unqualified != arg->type->unqualified;
}

static bool deduce_item(Deduction *d, Term *param, Term *arg, unsigned flags)
{
    if (has_other_type(d, param, arg))
        return false;
    if (param->kind != TERM_TYPE || arg->kind != TERM_TYPE)
        return deduce_term(d, param, arg);
    // An explicit argument can change the shape of the type, as `T &&` does with `int &`.
    return deduce_type(d, param->type, arg->type, flags) ||
           (d->given && param->dependent && param->type->kind != TYPE_PARAM &&
            param->type->kind != TYPE_SPECIALIZATION && !has_deducible(d, param->type));
}

static bool deduce_sequence(Deduction *d, Term **params, uint32_t param_count, Term **args,
                            uint32_t arg_count, unsigned flags)
{
    Ast *ast = d->sema->ast;
    for (uint32_t i = 0; i < param_count; i++) {
        Term *pattern = params[i]->dependent ? term_expansion_pattern(ast, params[i]) : NULL;
        if (!pattern) {
            if (i == arg_count || (args[i]->dependent && term_expansion_pattern(ast, args[i])) ||
                !deduce_item(d, params[i], args[i], flags))
                return false;
            continue;
        }
        if (i + 1 < param_count)
            return d->skipped = true;
        PackDeduction pack = pack_begin(d, pattern);
        bool ok = true;
        for (uint32_t k = i; k < arg_count && ok; k++) {
            Term *arg_pattern = args[k]->dependent ? term_expansion_pattern(ast, args[k]) : NULL;
            pack_next(d, &pack);
            ok = deduce_item(d, pattern, arg_pattern ? arg_pattern : args[k], flags);
            pack_take(d, &pack, arg_pattern != NULL);
        }
        return pack_end(d, &pack) && ok;
    }
    return param_count == arg_count || (d->drops_last_expansion && param_count + 1 == arg_count &&
                                        term_expansion_pattern(ast, args[param_count]));
}

bool deduce_type_lists(Deduction *d, Type **params, uint32_t param_count, Type **args,
                       uint32_t arg_count, unsigned flags)
{
    Term *room[2 * INLINE_ARGUMENTS];
    TermVec terms = VEC_IN(room);
    for (uint32_t i = 0; i < param_count + arg_count; i++)
        vec_push(d->sema->arena, &terms,
                 term_of_type(d->sema->ast, i < param_count ? params[i] : args[i - param_count]));
    return deduce_sequence(d, terms.items, param_count, terms.items + param_count, arg_count,
                           flags);
}

static void flatten(Sema *sema, Term *list, TermVec *terms)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i]->kind == TERM_PACK)
            flatten(sema, list->items[i], terms);
        else
            vec_push(sema->arena, terms, list->items[i]);
    }
}

// With `template`, trailing arguments for which it has defaults may go unmatched.
static bool deduce_lists(Deduction *d, Term *params, Term *args, const Decl *template)
{
    Term *room[2 * INLINE_ARGUMENTS];
    TermVec terms = VEC_IN(room);
    flatten(d->sema, params, &terms);
    uint32_t param_count = terms.count;
    flatten(d->sema, args, &terms);
    uint32_t arg_count = terms.count - param_count;
    if (template && param_count && param_count < arg_count &&
        param_count < template->tmpl.head->count && template->tmpl.facts->defaults &&
        template->tmpl.facts->defaults[param_count].syntax &&
        !term_expansion_pattern(d->sema->ast, terms.items[param_count - 1])) {
        arg_count = param_count;
        d->skipped = d->used_defaults = true;
    }
    return deduce_sequence(d, terms.items, param_count, terms.items + param_count, arg_count, 0);
}

bool deduce_term(Deduction *d, Term *param, Term *arg)
{
    if (!param->dependent)
        return same_argument(param, arg);
    switch (param->kind) {
    case TERM_TYPE: return arg->kind == TERM_TYPE && deduce_type(d, param->type, arg->type, 0);
    case TERM_LIST:
    case TERM_PACK: return deduce_lists(d, param, arg, NULL);
    case TERM_PARAM:
        return param->depth ? param == arg : arg->kind != TERM_TYPE && assign(d, param->index, arg);
    default: return d->skipped = true;
    }
}

static uint64_t param_bit(uint64_t index)
{
    return (uint64_t)1 << (index < 63 ? index : 63);
}

// From a bound, a vector's size or `noexcept`, whose type says nothing.
static bool deduce_number(Deduction *d, Term *param, Term *arg)
{
    if (param->kind == TERM_PARAM)
        d->convertible |= param_bit(param->index);
    return deduce_term(d, param, arg);
}

static bool deduce_specialization(Deduction *d, Type *param, Type *arg)
{
    if (arg->kind == TYPE_SPECIALIZATION)
        return deduce_term(d, param->head, arg->head) &&
               deduce_lists(d, param->term, arg->term, NULL);
    Decl *template = type_is_class(arg) ? arg->decl->template : NULL;
    if (!template || !arg->decl->args)
        return false;
    if (param->head->kind == TERM_TEMPLATE)
        return param->head->decl == template && deduce_lists(d, param->term, arg->decl->args, NULL);
    return deduce_term(d, param->head, term_of_decl(d->sema->ast, TERM_TEMPLATE, NULL, template)) &&
           deduce_lists(d, param->term, arg->decl->args, template);
}

typedef struct {
    Deduction result;
    Decl *match;
    bool is_ambiguous;
} BaseSearch;

// [temp.deduct.call]: of two bases that match, one that derives from the other wins.
static void search_bases(Deduction *d, Type *param, Decl *cls, BaseSearch *search)
{
    if (cls->template &&
        (param->head->kind != TERM_TEMPLATE || param->head->decl == cls->template)) {
        Deduction trial;
        deduction_copy(&trial, d);
        if (deduce_specialization(&trial, param, cls->type)) {
            if (!search->match || class_is_derived_from(cls, search->match)) {
                deduction_copy(&search->result, &trial);
                search->match = cls;
            } else if (cls != search->match && !class_is_derived_from(search->match, cls)) {
                search->is_ambiguous = true;
            }
            return;
        }
    }
    if (cls->cls.state == STATE_DECLARED)
        type_is_complete(d->sema, cls->type, d->loc);
    vec_each (base, cls->cls.bases)
        search_bases(d, param, base->cls, search);
}

static bool deduce_from_bases(Deduction *d, Type *param, Decl *cls)
{
    BaseSearch search;
    search.match = NULL;
    search.is_ambiguous = false;
    search_bases(d, param, cls, &search);
    if (!search.match || search.is_ambiguous)
        return false;
    deduction_adopt(d, &search.result);
    return true;
}

static bool deduce_array(Deduction *d, Type *param, Type *arg, unsigned flags)
{
    if (!deduce_type(d, param->base, arg->base, flags & ~(unsigned)MATCH_DERIVED))
        return false;
    if (param->bound != BOUND_DEPENDENT)
        return param->bound == arg->bound && param->count == arg->count;
    if (arg->bound == BOUND_DEPENDENT)
        return deduce_term(d, param->term, arg->term);
    return arg->bound == BOUND_CONSTANT &&
           deduce_number(d, param->term,
                         term_integer(d->sema->ast, d->sema->ast->size_type, arg->count));
}

static bool deduce_function(Deduction *d, Type *param, Type *arg, unsigned flags)
{
    Signature p = param->signature, a = arg->signature;
    if (p.variadic != a.variadic || p.is_vectorcall != a.is_vectorcall || p.ref != a.ref ||
        p.this_quals != a.this_quals)
        return false;
    if (param->term) {
        Term *value =
            arg->term ? arg->term
                      : term_integer(d->sema->ast, basic_type(d->sema, TYPE_BOOL), a.is_noexcept);
        if (!deduce_number(d, param->term, value))
            return false;
    } else if (arg->term || (p.is_noexcept != a.is_noexcept &&
                             (p.is_noexcept || !(flags & MATCH_MORE_QUALIFIED)))) {
        return false;
    }
    return deduce_type(d, param->base, arg->base, 0) &&
           deduce_type_lists(d, param->params, (uint32_t)param->count, arg->params,
                             (uint32_t)arg->count, MATCH_PARAMETER);
}

static bool is_forwarding(const Type *param)
{
    return param->kind == TYPE_RVALUE_REF && param->base->kind == TYPE_PARAM && !param->base->quals;
}

bool deduce_type(Deduction *d, Type *param, Type *arg, unsigned flags)
{
    bool is_loose = flags & MATCH_MORE_QUALIFIED;
    if (!param->dependent && param->kind == TYPE_FUNCTION && arg->kind == TYPE_FUNCTION)
        return deduce_function(d, param, arg, flags);
    if (!param->dependent)
        return is_loose ? param->unqualified == arg->unqualified : param == arg;
    if (param->kind == TYPE_PARAM && param->depth == 0) {
        if (is_fixed(d, (uint32_t)param->index)) {
            Type *given = type_qualified(d->sema->ast, d->given[param->index]->type, param->quals);
            if (given->kind == TYPE_FUNCTION && arg->kind == TYPE_FUNCTION)
                return deduce_function(d, given, arg, flags);
            return is_loose || given == arg ||
                   ((flags & MATCH_PARAMETER) && type_decayed(d->sema->ast, given) == arg);
        }
        if (!is_loose && (param->quals & ~arg->quals))
            return false;
        return assign(d, param->index,
                      term_of_type(d->sema->ast,
                                   type_with_quals(d->sema->ast, arg, arg->quals & ~param->quals)));
    }
    if (param->kind >= TYPE_MEMBER ||
        (param->kind == TYPE_SPECIALIZATION && is_opaque_head(param->head)))
        return d->skipped = true;
    if (param->kind != TYPE_ARRAY && param->quals != arg->quals && !is_loose)
        return false;
    if (param->kind == TYPE_SPECIALIZATION)
        return (flags & MATCH_DERIVED) && type_is_class(arg)
                   ? deduce_from_bases(d, param, arg->decl)
                   : deduce_specialization(d, param, arg);
    if ((flags & MATCH_FORWARDING) && is_forwarding(param) && arg->kind == TYPE_LVALUE_REF)
        return deduce_type(d, param->base, arg, 0);
    if (param->kind != arg->kind)
        return false;
    unsigned inner = flags & MATCH_POINTEE ? MATCH_POINTEE | MATCH_MORE_QUALIFIED : 0;
    switch (param->kind) {
    case TYPE_POINTER:
        // `const T *` takes no function, since a function cannot be `const`.
        if (arg->base->kind == TYPE_FUNCTION && param->base->kind == TYPE_PARAM &&
            param->base->quals && !param->base->depth && !is_fixed(d, (uint32_t)param->base->index))
            return false;
        return deduce_type(d, param->base, arg->base,
                           inner | (type_is_pointer(param->base) ? 0 : flags & MATCH_DERIVED));
    case TYPE_MEMBER_POINTER:
        return deduce_type(d, param->base, arg->base, inner) &&
               deduce_type(d, param->owner, arg->owner, 0);
    case TYPE_ARRAY: return deduce_array(d, param, arg, flags);
    case TYPE_FUNCTION: return deduce_function(d, param, arg, flags);
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF:
    case TYPE_COMPLEX: return deduce_type(d, param->base, arg->base, 0);
    case TYPE_VECTOR: {
        Ast *ast = d->sema->ast;
        Term *count = arg->term ? arg->term : term_integer(ast, ast->size_type, arg->count);
        return deduce_type(d, param->base, arg->base, 0) &&
               (param->term ? deduce_number(d, param->term, count) : param->count == arg->count);
    }
    default: return param->unqualified == arg->unqualified;
    }
}

// ---- Arguments of calls

static bool deduce_from_list(Deduction *d, Type *param, Expr *list)
{
    Type *element =
        param->kind == TYPE_ARRAY ? param->base : initializer_list_element(d->sema, param);
    if (!element || !list->list.count)
        return true;
    vec_each (item, list->list) {
        if (!deduce_from_argument(d, element, *item, 0))
            return false;
    }
    Ast *ast = d->sema->ast;
    if (param->kind == TYPE_ARRAY && param->bound == BOUND_DEPENDENT)
        return deduce_number(d, param->term, term_integer(ast, ast->size_type, list->list.count));
    return true;
}

static Expr function_as_argument(Sema *sema, const Overloads *set, Decl *function, SourceLoc loc)
{
    if (function->type->base->has_placeholder)
        function_require_body(sema, function, loc);
    function_resolve_noexcept(sema, function, loc);
    Type *type = function_value_type(sema, function);
    if (function->fn.is_method)
        type = type_member_pointer(sema->ast, type, function->parent->type);
    else if (set->is_address)
        type = type_pointer(sema->ast, type);
    return (Expr){.kind = EXPR_OPAQUE,
                  .type = type,
                  .category = type->kind == TYPE_FUNCTION ? LVALUE : PRVALUE,
                  .loc = loc};
}

// An overload set says something only if exactly one of its functions fits.
static bool deduce_from_overloads(Deduction *d, Type *param, Expr *arg, uint32_t first_forwarding)
{
    Overloads *set = arg->overloads;
    Decl *single = set->template_args ? overloads_single(d->sema, set, arg->loc) : NULL;
    if (single) {
        Expr value = function_as_argument(d->sema, set, single, arg->loc);
        return deduce_from_argument(d, param, &value, first_forwarding);
    }
    Deduction result, trial;
    uint32_t matches = 0;
    for (Found *found = set->found; found; found = found->next) {
        if (found->decl->kind != DECL_FUNCTION)
            return true;
        Expr value = function_as_argument(d->sema, set, found->decl, arg->loc);
        deduction_copy(&trial, d);
        if (deduce_from_argument(&trial, param, &value, first_forwarding) && matches++ == 0)
            deduction_copy(&result, &trial);
    }
    if (matches == 1)
        deduction_adopt(d, &result);
    return true;
}

bool deduce_from_argument(Deduction *d, Type *param, Expr *arg, uint32_t first_forwarding)
{
    if (!param->dependent)
        return true;
    Type *wanted = type_is_reference(param) ? param->base : param->unqualified;
    if (arg->kind == EXPR_BRACED)
        return deduce_from_list(d, wanted, arg);
    if (arg->kind == EXPR_OVERLOADS)
        return deduce_from_overloads(d, param, arg, first_forwarding);
    Ast *ast = d->sema->ast;
    Type *type = arg->type;
    unsigned flags = MATCH_DERIVED | MATCH_POINTEE;
    if (type->kind == TYPE_UNRESOLVED || type_is_void(type))
        return false;
    if (!type_is_reference(param))
        type = type_decayed(ast, type);
    else if (is_forwarding(param) && arg->category == LVALUE &&
             param->base->index >= first_forwarding)
        type = type_reference(ast, type, TYPE_LVALUE_REF);
    else
        flags |= MATCH_MORE_QUALIFIED;
    // A parameter with nothing left to deduce takes whatever converts to it.
    return deduce_type(d, wanted, type, flags) || !has_deducible(d, wanted);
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
        if (!template->tmpl.param_types)
            template->tmpl.param_types =
                head_param_types(d->sema, (Source){template->syntax, d->head, template->scope});
        Term *values = d->args[i];
        for (uint32_t k = 0; k < (param->is_pack ? values->count : 1); k++) {
            Type *type = (param->is_pack ? values->items[k] : values)->type;
            if (type)
                deduce_type(d, template->tmpl.param_types->items[i]->type, type, 0);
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
