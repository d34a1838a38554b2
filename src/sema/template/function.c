// Function templates: their specialisations, and the deduction that leads to one.
#include "ast/printer.h"
#include "sema/decl/declare.h"
#include "sema/overload/conversion.h"
#include "sema/template/constraint.h"
#include "sema/template/deduce.h"

bool template_accepts_count(const Decl *template, uint32_t count)
{
    const TemplateFacts *facts = template->tmpl.facts;
    return template->tmpl.kind == TEMPLATE_FUNCTION && count >= facts->least_count &&
           count <= facts->most_count;
}

// The function that the template's declarator declares in the current scope.
static Decl *declare_from_template(Sema *sema, Decl *template, Term **args)
{
    bool is_guide = template->tmpl.facts->guided;
    DefaultArgument *defaults = NULL;
    sema->context.accessor = template;
    sema->context.skips_access = is_guide || sema->context.scope->is_dependent;
    Type *type = is_guide ? guide_signature(sema, template, args, &defaults)
                          : check_signature(sema, template->syntax, template->parent, &defaults);
    if (type_is_error(type) && sema->context.is_trapping)
        return NULL;
    Decl *function =
        decl_new(sema->ast, DECL_FUNCTION, template->name, template->parent, template->loc);
    function->type = type;
    function->access = template->access;
    function->order = template->order;
    function->syntax = template->syntax;
    function->scope = sema->context.scope;
    function->origin = ORIGIN_IMPLICIT;
    function->fn.defaults = defaults;
    if (sema->ast->target->is_microsoft && !is_guide)
        written_note_declaration(sema, function, template->syntax);
    if (template->syntax)
        function_describe(sema, function, template->syntax);
    if (is_guide) {
        function->is_implicit = true;
        function->fn.kind = FUNCTION_GUIDE;
        function->fn.is_method = function->fn.is_deleted = false;
    }
    return function;
}

Decl *template_generic(Sema *sema, Decl *template)
{
    if (template->tmpl.generic)
        return template->tmpl.generic;
    Term **args =
        template->tmpl.facts->guided ? head_as_args(sema, template->tmpl.head, 0)->items : NULL;
    Frame frame;
    sema_enter(sema, &frame, template_scope(sema, template, args), template, template->loc);
    // Its own signature may name it, through a lookup that only an instantiation makes.
    template->tmpl.generic = sema->invalid;
    Decl *generic = declare_from_template(sema, template, args);
    if (!args)
        template->tmpl.param_types = head_param_types(
            sema, (Source){template->syntax, template->tmpl.head, template->scope});
    sema_leave(sema, &frame);
    return template->tmpl.generic = generic;
}

Type *template_signature(Sema *sema, Decl *template, Term **args, SourceLoc loc)
{
    Frame frame;
    sema_enter_substitution(sema, &frame, template_scope(sema, template, args), template, loc);
    Decl *function = declare_from_template(sema, template, args);
    return sema_leave_substitution(sema, &frame) && function ? function->type : sema->error->type;
}

static Decl *function_specialization(Sema *sema, Decl *template, Term *args, SourceLoc loc)
{
    Decl *function = map_get(&template->tmpl.instances, args);
    if (function)
        return function;
    Frame frame;
    sema_enter_substitution(sema, &frame, template_scope(sema, template, args->items), template,
                            loc);
    function = declare_from_template(sema, template, args->items);
    if (function) {
        function->template = template;
        function->args = args;
        if (template->syntax && !function->is_implicit) {
            decl_apply_attributes(sema, function, template->syntax->declarator.attributes,
                                  template->order);
            if (template->syntax->declarator.specifiers & SPEC_NORETURN)
                decl_attributes(sema->ast, function)->flags |= ATTR_NORETURN;
        }
    }
    if (!sema_leave_substitution(sema, &frame) || !function)
        return NULL;
    Decl **slot = (Decl **)map_slot(sema->arena, &template->tmpl.instances, args);
    if (!*slot)
        *slot = function;
    return *slot;
}

static bool give_arguments(Deduction *d, Decl *template, Term *written)
{
    Sema *sema = d->sema;
    Term **given = d->given = arena_array(sema->arena, Term *, d->head->count);
    Context saved = sema_begin_trap(sema);
    uint32_t next = 0;
    bool ok = true;
    for (uint32_t i = 0; ok && next < written->count; i++) {
        if (i == d->head->count) {
            ok = false;
        } else if (d->head->params[i]->is_pack) {
            const uint32_t count =
                template_pack_share(sema, template, d->args, i, written->count - next);
            given[i] = template_convert_pack(sema, template, d->args, i, written->items + next,
                                             count, d->loc);
            ok = given[i] != NULL;
            next += count;
        } else {
            given[i] = d->args[i] =
                template_convert_arg(sema, template, d->args, i, written->items[next++], d->loc);
            ok = given[i] != NULL;
        }
    }
    return sema_end_trap(sema, saved) && ok;
}

// Starts a deduction; the result is the template's function type, or null if it has failed already.
static Type *begin(Deduction *d, Sema *sema, Decl *template, Term *explicit_args, SourceLoc loc)
{
    if (template->tmpl.kind != TEMPLATE_FUNCTION)
        return NULL;
    deduction_start(d, sema, template->tmpl.head, loc);
    if (explicit_args && explicit_args->count && !give_arguments(d, template, explicit_args))
        return NULL;
    Type *type = template_generic(sema, template)->type;
    return type_is_error(type) ? NULL : type;
}

// What was deduced, before defaults are added: the same key always leads to the same function.
static Term *deduction_key(Deduction *d)
{
    Term *room[INLINE_ARGUMENTS];
    TermVec items = VEC_IN(room);
    for (uint32_t i = 0; i < d->head->count; i++) {
        Term *arg = d->args[i] || !d->given ? d->args[i] : d->given[i];
        vec_push(d->sema->arena, &items,
                 arg ? arg : term_of_type(d->sema->ast, d->sema->error->type));
    }
    return term_list(d->sema->ast, TERM_PACK, items.items, items.count);
}

// A trailing requires-clause that needs no function parameter is checked before the signature is
// substituted, which it may be guarding.
static bool holds_early(Sema *sema, Decl *template, Term *args, SourceLoc loc)
{
    Syn *constraint = trailing_constraint(template->syntax);
    if (!constraint || map_get(&template->tmpl.instances, args))
        return true;
    SynList params = declarator_function(template->syntax)->function.params;
    for (uint32_t i = 0; i < params.count; i++) {
        if (params.items[i]->flags & SYN_IS_NAMED_IN_PROTOTYPE)
            return true;
    }
    Decl *generic = template_generic(sema, template);
    Frame frame;
    sema_enter(sema, &frame, template_scope(sema, template, args->items), template, loc);
    sema->context.accessor = template;
    sema->context.skips_access = template->tmpl.facts->guided;
    if (generic->fn.is_method && !template->parent->cls.is_closure)
        sema->context.scope->this_type = type_qualified(
            sema->ast, template->parent->type, generic->type->signature.this_quals & QUAL_CV);
    bool holds = constraint_holds(sema, constraint, false);
    sema_leave(sema, &frame);
    return holds;
}

Decl *deduction_specialize(Deduction *d, Decl *template)
{
    Sema *sema = d->sema;
    Term *key = deduction_key(d);
    Decl *function = map_get(&template->tmpl.instances, key);
    if (function)
        return function;
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = template->tmpl.facts->guided;
    Term *args = deduction_finish(d, template);
    if (args && template_check_constraints(sema, template, args->items, d->loc) &&
        holds_early(sema, template, args, d->loc))
        function = function_specialization(sema, template, args, d->loc);
    if (!sema_end_trap(sema, saved) || !function || !function_is_eligible(sema, function, d->loc))
        return NULL;
    function->fn.deduced_past_defaults = d->used_defaults;
    // A lambda in a default argument has a new type each time.
    for (uint32_t i = 0; i < args->count; i++) {
        Type *type = args->items[i]->type;
        if (args->items[i] != key->items[i] && type && type_is_class(type) &&
            type->decl->cls.is_closure)
            return function;
    }
    *map_slot(sema->arena, &template->tmpl.instances, key) = function;
    return function;
}

static bool deduce_trailing_pack(Deduction *d, Type *pattern, Expr **args, uint32_t count,
                                 uint32_t first_forwarding)
{
    PackDeduction pack = pack_begin(d, term_of_type(d->sema->ast, pattern));
    bool ok = true;
    for (uint32_t i = 0; i < count && ok; i++) {
        pack_next(d, &pack);
        ok = deduce_from_argument(d, pattern, args[i], first_forwarding);
        pack_take(d, &pack, false);
    }
    return pack_end(d, &pack) && ok;
}

// In an implicit guide, the class's parameters form no forwarding reference.
static uint32_t first_forwarding_param(const Decl *template)
{
    const Decl *guided = template->tmpl.facts->guided;
    return guided ? guided->tmpl.head->count : 0;
}

uint32_t match_arguments(Deduction *d, Type *type, Expr **args, uint32_t count,
                         uint32_t first_forwarding, bool allows_user)
{
    Sema *sema = d->sema;
    uint32_t next = 0;
    for (uint32_t i = 0; i < type->count; i++) {
        Type *param = type->params[i];
        if (param->kind != TYPE_EXPANSION) {
            if (next < count && !deduce_from_argument(d, param, args[next], first_forwarding))
                return next;
            next += next < count;
        } else if (i + 1 < type->count) {
            next += pack_given_count(d, term_of_type(sema->ast, param->base));
        } else if (next > count || !deduce_trailing_pack(d, param->base, count ? args + next : NULL,
                                                         count - next, first_forwarding)) {
            return next;
        }
    }
    // [temp.deduct.call]: a parameter that depends on nothing is checked before any substitution.
    for (uint32_t i = 0; i < type->count && i < count && type->params[i]->kind != TYPE_EXPANSION;
         i++) {
        if (!type->params[i]->dependent &&
            conversion_find(sema, args[i], type->params[i],
                            i || allows_user ? ALLOW_USER | ALLOW_EXPLICIT * (count == 1) : 0)
                    .rank == RANK_NONE)
            return i;
    }
    return ALL_MATCH;
}

Decl *deduce_call(Sema *sema, Decl *template, Term *explicit_args, Expr **args, uint32_t count,
                  bool allows_user, SourceLoc loc)
{
    Deduction d;
    Type *type = template_accepts_count(template, count)
                     ? begin(&d, sema, template, explicit_args, loc)
                     : NULL;
    return type && match_arguments(&d, type, args, count, first_forwarding_param(template),
                                   allows_user) == ALL_MATCH
               ? deduction_specialize(&d, template)
               : NULL;
}

static const char *describe_mismatch(const Deduction *d, Type *function, Expr *arg, uint32_t index)
{
    Sema *sema = d->sema;
    Printer p = {.ast = sema->ast, .text = {.arena = sema->arena}, .head = d->head};
    Type *param = function->params[index < function->count ? index : function->count - 1];
    text_format(&p.text, "argument %u, of type '%s', does not match '", index + 1,
                describe_argument(sema, arg));
    add_type(&p, param);
    add(&p, "'");
    while (type_is_reference(param) || type_is_pointer(param))
        param = param->base;
    if (param->kind == TYPE_PARAM && param->index < d->head->count && d->args[param->index])
        text_format(&p.text, "; an earlier argument gave '%s'",
                    print_term(sema->ast, d->args[param->index]));
    return text_string(&p.text);
}

// Why the arguments alone rule the template out; null if they do not.
static const char *deduction_fault(Deduction *d, Sema *sema, Decl *template, Term *explicit_args,
                                   Expr **args, uint32_t count, SourceLoc loc)
{
    if (!template_accepts_count(template, count))
        return arena_format(sema->arena, "it cannot take %u argument%s", count,
                            count == 1 ? "" : "s");
    Type *type = begin(d, sema, template, explicit_args, loc);
    if (!type)
        return "the explicit template arguments do not suit it";
    uint32_t index = match_arguments(d, type, args, count, first_forwarding_param(template), true);
    if (index < count)
        return describe_mismatch(d, type, args[index], index);
    if (index != ALL_MATCH)
        return "there are too few arguments";
    const Source *defaults = template->tmpl.facts->defaults;
    for (uint32_t i = 0; i < d->head->count; i++) {
        const Decl *param = d->head->params[i];
        if (!d->args[i] && !param->is_pack && !(defaults && defaults[i].syntax))
            return arena_format(sema->arena, "nothing gives its template argument '%s'",
                                param->name ? param->name->text : "");
    }
    return NULL;
}

void explain_deduction(Sema *sema, Decl *template, Term *explicit_args, Expr **args, uint32_t count,
                       SourceLoc loc)
{
    Deduction d;
    const char *fault = deduction_fault(&d, sema, template, explicit_args, args, count, loc);
    sema_note(sema, template->loc, "candidate template is not viable: %s",
              fault ? fault : "substitution fails or a constraint is false");
    if (fault)
        return;
    Context saved = sema_begin_explaining(sema);
    Term *deduced = deduction_finish(&d, template);
    if (deduced && template_check_constraints(sema, template, deduced->items, template->loc)) {
        Frame frame;
        sema_enter(sema, &frame, template_scope(sema, template, deduced->items), template, loc);
        Decl *function = declare_from_template(sema, template, deduced->items);
        if (!type_is_error(function->type))
            function_explain_constraint(sema, function, loc);
        sema_leave(sema, &frame);
    }
    sema_end_explaining(sema, saved);
}

static bool deduce_whole(Deduction *d, Type *param, Type *arg)
{
    Type *result = param->base;
    if (result->dependent && !arg->base->has_placeholder &&
        !deduce_type_lists(d, &result, 1, &arg->base, 1, 0))
        return false;
    return deduce_type_lists(d, param->params, (uint32_t)param->count, arg->params,
                             (uint32_t)arg->count, MATCH_FORWARDING | MATCH_PARAMETER);
}

Decl *deduce_signature(Sema *sema, Decl *template, Term *explicit_args, Type *function,
                       SourceLoc loc)
{
    if (function && !template_accepts_count(template, (uint32_t)function->count))
        return NULL;
    Deduction d;
    Type *type = begin(&d, sema, template, explicit_args, loc);
    return type && (!function || deduce_whole(&d, type, function))
               ? deduction_specialize(&d, template)
               : NULL;
}

// `arg`, with the `noexcept` that a conversion from `param` would drop.
static Type *with_noexcept_of(Ast *ast, const Type *param, Type *arg)
{
    if (param->kind != arg->kind)
        return arg;
    if (arg->kind == TYPE_POINTER || arg->kind == TYPE_MEMBER_POINTER)
        return param->base->kind == TYPE_FUNCTION
                   ? type_with_base(ast, arg, with_noexcept_of(ast, param->base, arg->base))
                   : arg;
    if (arg->kind != TYPE_FUNCTION || !param->signature.is_noexcept)
        return arg;
    Signature signature = arg->signature;
    signature.is_noexcept = true;
    return type_with_signature(ast, arg, signature);
}

// [temp.deduct.conv]
Decl *deduce_conversion(Sema *sema, Decl *template, Type *target, SourceLoc loc)
{
    Deduction d;
    Type *type = begin(&d, sema, template, NULL, loc);
    if (!type)
        return NULL;
    Type *param = type_referent(type->base), *arg = type_referent(target);
    if (!type_is_reference(target) || !type_is_reference(type->base))
        arg = arg->unqualified;
    if (!type_is_reference(target))
        param = type_decayed(sema->ast, param);
    arg = with_noexcept_of(sema->ast, param, arg);
    return deduce_type(&d, param, arg, MATCH_MORE_QUALIFIED | MATCH_POINTEE)
               ? deduction_specialize(&d, template)
               : NULL;
}
