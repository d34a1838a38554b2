// Specialisations of class and alias templates, and the choice among partial specialisations.
#include "sema/convert.h"
#include "sema/template/constraint.h"
#include "sema/template/deduce.h"

enum {
    BUILTIN_MAKE_INTEGER_SEQ,
    LONGEST_INTEGER_SEQ = 1 << 20
};

Decl *class_specialization(Sema *sema, Decl *template, Term *args)
{
    Decl **slot = (Decl **)map_slot(sema->arena, &template->tmpl.instances, args);
    if (*slot)
        return *slot;
    Decl *cls = *slot =
        decl_new(sema->ast, DECL_CLASS, template->name, template->parent, template->loc);
    cls->template = template;
    cls->args = args;
    cls->origin = ORIGIN_IMPLICIT;
    cls->access = template->access;
    cls->scope = template->scope;
    cls->cls.tag = template->tmpl.facts->body->cls.tag;
    return cls;
}

static Type *dependent_specialization(Sema *sema, Term *head, Term *args)
{
    return type_intern(sema->ast, &(Type){.kind = TYPE_SPECIALIZATION, .head = head, .term = args});
}

bool args_fill_head(Sema *sema, const TemplateHead *head, Term *args)
{
    bool matches = args->count == head->count;
    for (uint32_t i = 0; matches && args->dependent && i < args->count; i++)
        matches = head->params[i]->is_pack ? args->items[i]->kind == TERM_PACK
                                           : !term_expansion_pattern(sema->ast, args->items[i]);
    return matches;
}

Type *template_apply_alias(Sema *sema, Decl *template, Term *args, SourceLoc loc)
{
    sema->alias_count++;
    bool keeps_spelling = sema->context.keeps_spelling && args->dependent;
    Type *type = keeps_spelling ? NULL : map_get(&template->tmpl.instances, args);
    if (type)
        return type;
    Frame frame;
    sema_enter_substitution(sema, &frame, template_scope(sema, template, args->items), template,
                            loc);
    sema->context.keeps_spelling = keeps_spelling;
    type = check_type(sema, template->syntax->declarator.type);
    if (!sema_leave_substitution(sema, &frame) || type_is_error(type))
        return sema->error->type;
    if (!keeps_spelling && (!sema->context.skips_access || args->dependent))
        *map_slot(sema->arena, &template->tmpl.instances, args) = type;
    return type;
}

static Type *apply_builtin(Sema *sema, Decl *template, Term **written, uint32_t count,
                           SourceLoc loc)
{
    bool makes_sequence = template->number == BUILTIN_MAKE_INTEGER_SEQ;
    uint32_t position = makes_sequence ? 2 : 0;
    if (makes_sequence
            ? count != 3 || written[0]->kind != TERM_TEMPLATE || written[1]->kind != TERM_TYPE
            : count == 0)
        return error_type(sema, loc, "wrong template arguments for '%s'", template->name->text);
    Integer number;
    Expr *operand = term_to_expr(sema, written[position], loc);
    if (expr_is_error(operand) ||
        !convert_to_constant(sema, operand, basic_type(sema, TYPE_INT128), &number))
        return sema->error->type;
    if (number < 0 || number >= (makes_sequence ? LONGEST_INTEGER_SEQ : count - 1))
        return makes_sequence
                   ? error_type(sema, loc, "the length of this integer sequence is out of range")
                   : error_type(sema, loc, "index %lld is out of range for a pack of %u",
                                (long long)number, count - 1);
    if (!makes_sequence) {
        Term *element = written[(uint32_t)number + 1];
        return element->kind == TERM_TYPE || element->kind == TERM_INJECTED
                   ? element->type
                   : error_type(sema, loc, "expected a type");
    }
    if (!type_is_integer(written[1]->type))
        return error_type(sema, loc, "an integer sequence must have an integer type");
    Term **args = arena_array(sema->arena, Term *, (size_t)number + 1);
    args[0] = written[1];
    for (uint32_t i = 0; i < number; i++)
        args[i + 1] = term_integer(sema->ast, written[1]->type, i);
    return template_apply(sema, written[0], args, (uint32_t)number + 1, loc);
}

Type *template_apply(Sema *sema, Term *head, Term **written, uint32_t count, SourceLoc loc)
{
    Decl *template = head->kind == TERM_TEMPLATE ? head->decl : NULL;
    if (template && template->tmpl.kind == TEMPLATE_BUILTIN) {
        bool is_dependent = false;
        for (uint32_t i = 0; i < count; i++)
            is_dependent |= written[i]->dependent;
        if (!is_dependent)
            return apply_builtin(sema, template, written, count, loc);
        template = NULL;
    }
    if (!template || !template->tmpl.facts)
        return dependent_specialization(sema, head, dependent_written_args(sema, written, count));
    Term *args = template_match_args(sema, template, written, count, loc);
    if (!args)
        return sema->error->type;
    if (template->tmpl.kind == TEMPLATE_ALIAS && args_fill_head(sema, template->tmpl.head, args))
        return template_apply_alias(sema, template, args, loc);
    if (args->dependent || template->is_pattern)
        return dependent_specialization(sema, head, args);
    Decl *cls = class_specialization(sema, template, args);
    if (count + cls->cls.defaulted_count < args->count &&
        args->items[args->count - 1]->kind != TERM_PACK)
        cls->cls.defaulted_count = (uint8_t)(args->count - count);
    return cls->type;
}

Type *template_apply_type(Sema *sema, Decl *template, Term *args, SourceLoc loc)
{
    return template_apply(sema, term_of_decl(sema->ast, TERM_TEMPLATE, NULL, template), args->items,
                          args->count, loc);
}

// ---- Partial specialisations ([temp.spec.partial])

// The arguments that it is written with, with its parameters bound to `own` or unbound.
static Term *written_args(Sema *sema, Decl *template, const Partial *partial, Term **own,
                          SourceLoc loc)
{
    Source source = partial->source;
    Syn *name =
        source.syntax->kind == SYN_TAG ? source.syntax->tag.name : source.syntax->declarator.name;
    Frame frame;
    sema_enter_substitution(sema, &frame, scope_bind(sema, source.outer, source.head, own),
                            template, loc);
    sema->context.skips_access = !own;
    sema->context.skips_fixed_access = true;
    Term *room[INLINE_ARGUMENTS];
    TermVec written = VEC_IN(room);
    Term *args = check_template_args(sema, name->name.args, &written)
                     ? template_match_args(sema, template, written.items, written.count, loc)
                     : NULL;
    return sema_leave_substitution(sema, &frame) ? args : NULL;
}

Term *partial_args(Sema *sema, Decl *template, Partial *partial)
{
    if (partial->as_template)
        return partial->args;
    Context saved = sema->context;
    sema->context.is_trapping = false;
    uint32_t aliases_before = sema->alias_count;
    partial->as_template = template_new(sema, TEMPLATE_CLASS, template->name, partial->source);
    partial->args = written_args(sema, template, partial, NULL, partial->as_template->loc);
    // An alias can hide a substitution that fails, as `void_t` does.
    partial->needs_recheck = sema->alias_count != aliases_before;
    sema->context = saved;
    return partial->args;
}

typedef struct {
    Partial *partial;
    Term *own;
    bool used_defaults;
} Match;

typedef enum {
    FOR_SELECTION,
    FOR_ORDERING,
    FOR_LOOSE_ORDERING, // see Deduction.drops_last_expansion
    FOR_VALUE_ORDERING, // the types of value parameters count wherever they stand
} MatchPurpose;

// Whether some parameter is `auto`, so that the types of its arguments can differ.
static bool takes_any_value(const Decl *template)
{
    for (uint32_t i = 0; i < template->tmpl.head->count; i++) {
        if (template->tmpl.head->params[i]->param.is_deduced)
            return true;
    }
    return false;
}

// In ordering, `args` are those of `other`.
static Match match_partial(Sema *sema, Decl *template, Partial *partial, Term *args,
                           const Partial *other, SourceLoc loc, MatchPurpose purpose)
{
    Match match = {.partial = partial};
    Term *pattern = partial_args(sema, template, partial);
    Deduction d;
    deduction_start(&d, sema, partial->source.head, loc);
    d.drops_last_expansion = purpose == FOR_LOOSE_ORDERING;
    d.convertible = UINT64_MAX; // as in Clang
    if (!pattern || !deduce_term(&d, pattern, args) ||
        (other && (purpose == FOR_VALUE_ORDERING || takes_any_value(template)) &&
         !deduce_from_value_parameters(&d, partial->as_template, other->as_template)))
        return match;
    bool has_values = false;
    for (uint32_t i = 0; i < d.head->count; i++)
        has_values |= d.head->params[i]->param.kind == PARAM_VALUE;
    Context saved = sema_begin_trap(sema);
    Term *own = deduction_finish(&d, partial->as_template);
    if (own && (d.skipped || partial->needs_recheck || (has_values && !args->dependent)) &&
        written_args(sema, template, partial, own->items, loc) != args)
        own = NULL;
    if (own && purpose == FOR_SELECTION &&
        !template_check_constraints(sema, partial->as_template, own->items, loc))
        own = NULL;
    match.own = sema_end_trap(sema, saved) ? own : NULL;
    match.used_defaults = d.used_defaults;
    return match;
}

static bool fits_in(Sema *sema, Decl *template, const Match *narrow, const Match *wide,
                    SourceLoc loc, MatchPurpose purpose)
{
    Partial *other = narrow->partial;
    return match_partial(sema, template, wide->partial, other->args, other, loc, purpose).own;
}

// For two that fit in each other.
static bool wins_tie(Sema *sema, Decl *template, const Match *a, const Match *b, SourceLoc loc)
{
    const int order = constraints_order(sema, a->partial->as_template, b->partial->as_template);
    return order ? order > 0
                 : fits_in(sema, template, a, b, loc, FOR_VALUE_ORDERING) &&
                       !fits_in(sema, template, b, a, loc, FOR_VALUE_ORDERING);
}

static bool is_more_specialized(Sema *sema, Decl *template, const Match *a, const Match *b,
                                SourceLoc loc)
{
    if (a->used_defaults != b->used_defaults)
        return b->used_defaults;
    if (!a->partial->source.head->count)
        return true;
    for (MatchPurpose purpose = FOR_ORDERING; purpose <= FOR_LOOSE_ORDERING; purpose++) {
        const bool a_fits = fits_in(sema, template, a, b, loc, purpose);
        const bool b_fits = fits_in(sema, template, b, a, loc, purpose);
        if (a_fits || b_fits)
            return a_fits && (!b_fits || wins_tie(sema, template, a, b, loc));
    }
    return false;
}

// Whether this one class has its own definition of a partial specialisation of its member template.
static bool is_specialized_explicitly(Sema *sema, Decl *template, Source source)
{
    Partial wanted = {.source = source};
    vec_each (own, template->tmpl.facts->partials) {
        const HeadList heads = (*own)->source.syntax->tag.heads;
        if (heads.count > 1 && !heads.items[heads.count - 2]->count &&
            heads_match(sema, source, (*own)->source) &&
            partial_args(sema, template, &wanted) == partial_args(sema, template, *own))
            return true;
    }
    return false;
}

// A member template shares the partial specialisations of its pattern, even those declared late.
static void adopt_partials(Sema *sema, Decl *template)
{
    TemplateFacts *facts = template->tmpl.facts,
                  *shared = template->pattern ? template->pattern->tmpl.facts : NULL;
    while (shared && facts->adopted_count < shared->partials.count) {
        Partial *partial = shared->partials.items[facts->adopted_count++];
        Source source = partial->source;
        uint32_t used = 0;
        source.outer =
            source.syntax->tag.name->name.qualifier
                ? definition_scope(sema, template->parent, source.syntax->tag.heads, &used)
                : template->scope;
        if (source.outer && !is_specialized_explicitly(sema, template, source))
            template_add_partial(sema, template, source, partial->body);
    }
}

Partial *partial_select(Sema *sema, Decl *template, Term *args, Term ***deduced, SourceLoc loc)
{
    adopt_partials(sema, template);
    Match room[4];
    VEC(Match) matches = VEC_IN(room);
    Partial *few[16];
    PartialVec candidates = VEC_IN(few);
    partials_find(sema, template, args, &candidates);
    vec_each (candidate, candidates) {
        Match match = match_partial(sema, template, *candidate, args, NULL, loc, FOR_SELECTION);
        if (match.own)
            vec_push(sema->arena, &matches, match);
    }
    if (!matches.count)
        return NULL;
    Match *best = matches.items;
    for (uint32_t i = 1; i < matches.count; i++) {
        if (is_more_specialized(sema, template, &matches.items[i], best, loc))
            best = &matches.items[i];
    }
    vec_each (rival, matches) {
        if (rival == best || is_more_specialized(sema, template, best, rival, loc))
            continue;
        sema_error(sema, loc, "ambiguous partial specializations of '%s' for %s",
                   template->name->text, print_term(sema->ast, args));
        sema_note(sema, best->partial->as_template->loc, "one that matches is here");
        sema_note(sema, rival->partial->as_template->loc, "another is here");
        break;
    }
    *deduced = best->own->items;
    return best->partial;
}
