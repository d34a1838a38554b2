// Matching a parameter with its argument.
#include "sema/convert.h"
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/template/deduction.h"

// ---- Types and terms

static bool assign(Deduction *d, uint64_t index, Term *value)
{
    if (index >= d->head->count)
        return false;

    if (!d->args[index])
        d->args[index] = value;
    return same_argument(d->args[index], value);
}

static bool deduce_item(Deduction *d, Term *param, Term *arg, unsigned flags)
{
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
        if (i + 1 < param_count) {
            // Among a function's parameters, such a pack has just its explicit arguments.
            d->skipped = true;
            const uint32_t end = i + pack_given_count(d, pattern);
            return end == i || !(flags & MATCH_PARAMETER) ||
                   (end <= arg_count && deduce_sequence(d, params + i + 1, param_count - i - 1,
                                                        args + end, arg_count - end, flags));
        }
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

// A value for a template parameter of dependent type is still as it was written, so only
// substitution can tell whether it becomes `arg`.
static bool awaits_conversion(const Term *param, const Term *arg)
{
    if (arg->dependent || (arg->kind != TERM_NULL && arg->kind != TERM_ADDRESS))
        return false;
    if (param->kind == TERM_DECL || param->kind == TERM_ADDRESS)
        return arg->kind == TERM_ADDRESS && param->decl == arg->decl && param->type != arg->type;
    return param->kind == (arg->kind == TERM_NULL ? TERM_NULL : TERM_NAME) &&
           param->type != arg->type;
}

bool deduce_term(Deduction *d, Term *param, Term *arg)
{
    if (!param->dependent)
        return same_argument(param, arg) || (awaits_conversion(param, arg) && (d->skipped = true));
    switch (param->kind) {
    case TERM_TYPE: return arg->kind == TERM_TYPE && deduce_type(d, param->type, arg->type, 0);
    case TERM_LIST:
    case TERM_PACK: return deduce_lists(d, param, arg, NULL);
    case TERM_PARAM:
        return param->depth ? param == arg : arg->kind != TERM_TYPE && assign(d, param->index, arg);
    default: return d->skipped = true;
    }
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

static bool deduce_bit_int(Deduction *d, const Term *param, Type *arg)
{
    Ast *ast = d->sema->ast;
    if (type_is_dependent_bit_int(arg))
        return param->items[0] == arg->term->items[0] &&
               deduce_term(d, param->items[1], arg->term->items[1]);
    return type_is_bit_int(arg) &&
           type_is_signed(ast, arg) == type_is_signed(ast, param->items[0]->type) &&
           deduce_number(d, param->items[1], term_integer(ast, ast->size_type, arg->count));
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
    if (!param->dependent && is_loose)
        return flags & MATCH_POINTEE ? types_are_similar(param, arg)
                                     : param->unqualified == arg->unqualified;
    if (!param->dependent)
        return param == arg;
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
    if (type_is_dependent_bit_int(param))
        return (is_loose || param->quals == arg->quals) && deduce_bit_int(d, param->term, arg);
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
    Decl *single =
        set->template_args && !set->found->next ? overloads_single(d->sema, set, arg->loc) : NULL;
    if (single) {
        Expr value = function_as_argument(d->sema, set, single, arg->loc);
        return deduce_from_argument(d, param, &value, first_forwarding);
    }
    Deduction result, trial;
    uint32_t matches = 0;
    for (Found *found = set->found; found; found = found->next) {
        Decl *function = found->decl;
        if (set->template_args)
            function = function->kind == DECL_TEMPLATE
                           ? deduce_signature(d->sema, function, set->template_args, NULL, arg->loc)
                           : NULL;
        else if (function->kind != DECL_FUNCTION)
            return true;
        if (!function)
            continue;
        Expr value = function_as_argument(d->sema, set, function, arg->loc);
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
