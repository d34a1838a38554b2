#include "sema/template/constraint.h"

#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/message/explain.h"
#include "sema/validate/validate.h"

void sema_declare_concept(Sema *sema, Syn *syn)
{
    Site site = site_of(sema, syn, syn->declarator.name, syn->declarator.heads);
    Found *previous = site_previous(sema, &site);
    validate_concept(sema, syn, site.outer);
    if (!site.head || site.scope->kind != SCOPE_NAMESPACE)
        sema_error(sema, site.loc, "a concept must be a template at namespace scope");
    else if (previous && previous->decl->parent == site.parent)
        report_conflict(sema, &site, previous->decl);
    else if (site.head->constraint)
        sema_error(sema, site.loc, "a concept cannot have associated constraints");
    else
        site_add(
            sema, &site,
            template_new(sema, TEMPLATE_CONCEPT, site.name, (Source){syn, site.head, site.outer}));
}

Decl *concept_named(const Syn *syn)
{
    Decl *decl = syn->kind == SYN_NAME && syn->name.found ? syn->name.found->decl : NULL;
    return decl && decl->kind == DECL_TEMPLATE && decl->tmpl.kind == TEMPLATE_CONCEPT ? decl : NULL;
}

static bool definition_holds(Sema *sema, Decl *concept, Term *args, bool explains, SourceLoc loc)
{
    Frame frame;
    sema_enter(sema, &frame, template_scope(sema, concept, args->items), concept, loc);
    bool holds = constraint_holds(sema, concept->syntax->declarator.init, explains);
    sema_leave(sema, &frame);
    return holds;
}

static bool concept_holds(Sema *sema, Decl *concept, Term *args, SourceLoc loc)
{
    Term *known = map_get(&concept->tmpl.instances, args);
    if (known)
        return known->value != 0;
    // A concept that comes back to itself is false there.
    Type *boolean = basic_type(sema, TYPE_BOOL);
    *map_slot(sema->arena, &concept->tmpl.instances, args) = term_integer(sema->ast, boolean, 0);
    bool holds = definition_holds(sema, concept, args, false, loc);
    *map_slot(sema->arena, &concept->tmpl.instances, args) =
        term_integer(sema->ast, boolean, holds);
    return holds;
}

Term *concept_arguments(Sema *sema, Syn *name, Type *first)
{
    Context saved = sema_begin_trap(sema);
    Term *room[INLINE_ARGUMENTS];
    TermVec written = VEC_IN(room);
    if (first)
        vec_push(sema->arena, &written, term_of_type(sema->ast, first));
    Term *args = NULL;
    if (check_template_args(sema, name->name.args, &written))
        args = template_match_args(sema, concept_named(name), written.items, written.count,
                                   syn_loc(sema, name));
    return sema_end_trap(sema, saved) ? args : NULL;
}

// Checks an invalid type or expression again, aloud.
static void explain_invalid(Sema *sema, Syn *syn, bool is_type)
{
    diag_note(sema->ast->diag, syn_loc(sema, syn), "because this would be invalid");
    Context saved = sema_begin_explaining(sema);
    if (is_type)
        check_type(sema, syn);
    else
        check_value(sema, syn);
    sema_end_explaining(sema, saved);
}

static bool concept_id_holds(Sema *sema, Syn *name, Type *first, bool explains)
{
    Decl *concept = concept_named(name);
    Term *args = concept ? concept_arguments(sema, name, first) : NULL;
    SourceLoc loc = syn_loc(sema, name);
    if (args && concept_holds(sema, concept, args, loc))
        return true;
    if (explains && !args) {
        explain_invalid(sema, name, false);
    } else if (explains) {
        diag_note(sema->ast->diag, loc, "because '%s%s' is false", concept->name->text,
                  print_term(sema->ast, args));
        definition_holds(sema, concept, args, true, loc);
    }
    return false;
}

// The expression, checked as an unevaluated operand; null if that fails.
static Expr *try_operand(Sema *sema, Syn *syn, bool discards)
{
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    Expr *expr =
        discards ? check_value(sema, syn) : convert_to_prvalue(sema, check_value(sema, syn));
    if (type_is_class(expr->type) && expr->category == PRVALUE &&
        require_complete(sema, expr->type, expr->loc))
        class_use_destructor(sema, expr->type, expr->loc);
    return sema_end_trap(sema, saved) && !expr_is_error(expr) ? expr : NULL;
}

static bool requirement_holds(Sema *sema, Syn *requirement, bool explains)
{
    Syn *operand = requirement->operands.items[0];
    if (requirement->op == REQUIRE_NESTED)
        return constraint_holds(sema, operand, explains);
    bool is_valid;
    Expr *expr = NULL;
    if (requirement->op == REQUIRE_TYPE) {
        Context saved = sema_begin_trap(sema);
        is_valid = !type_is_error(check_type(sema, operand));
        is_valid &= sema_end_trap(sema, saved);
    } else {
        expr = try_operand(sema, operand, true);
        is_valid = expr && !((requirement->flags & SYN_IS_NOEXCEPT) && expr_can_throw(sema, expr));
    }
    if (!is_valid && explains && expr)
        diag_note(sema->ast->diag, syn_loc(sema, requirement), "because this expression may throw");
    else if (!is_valid && explains)
        explain_invalid(sema, operand, requirement->op == REQUIRE_TYPE);
    Syn *result = requirement->operands.count > 1 ? requirement->operands.items[1] : NULL;
    if (!is_valid || !expr || !result)
        return is_valid;
    expr->is_parenthesized = true;
    return concept_id_holds(sema, result, decltype_of(sema, expr), explains);
}

void open_constraint_parameters(Sema *sema, Syn *function)
{
    Type *this_type = sema->context.scope->this_type;
    Syn declarator = {.kind = SYN_DECLARATOR, .declarator = {.type = function}};
    Scope *scope =
        function ? function_open_scope(sema, sema->pattern_function, &declarator, SCOPE_PROTOTYPE)
                 : scope_push(sema, SCOPE_PROTOTYPE);
    scope->this_type = this_type;
}

static bool requirements_hold(Sema *sema, Syn *syn, bool explains)
{
    Context saved = sema_begin_trap(sema);
    open_constraint_parameters(sema, syn->operands.items[0]);
    bool holds = !sema->context.has_failed;
    if (!holds && explains)
        diag_note(sema->ast->diag, syn_loc(sema, syn),
                  "because a parameter of this requires-expression would be invalid");
    for (uint32_t i = 1; holds && i < syn->operands.count; i++)
        holds = requirement_holds(sema, syn->operands.items[i], explains);
    sema_end_trap(sema, saved);
    return holds;
}

static bool atom_holds(Sema *sema, Syn *atom, bool explains)
{
    Expr *expr = try_operand(sema, atom, false);
    Integer value = 0;
    if (expr) {
        Context saved = sema->context;
        sema->context.is_trapping = false;
        if (expr->type->kind != TYPE_BOOL)
            sema_error(sema, expr->loc, "atomic constraint must be of type 'bool', not '%s'",
                       print_type(sema->ast, expr->type));
        else
            eval_integer(sema, expr, true, &value);
        sema->context = saved;
    }
    if (!value && explains && expr)
        note_false_part(sema, atom, true);
    else if (!value && explains)
        explain_invalid(sema, atom, false);
    return value != 0;
}

static bool fold_holds(Sema *sema, Syn *fold, bool explains)
{
    bool wanted = fold->op == OP_AND, holds = wanted;
    Context saved = sema_begin_trap(sema);
    Expander e = expander_start(sema, fold->expansion.packs, syn_loc(sema, fold));
    while (expander_next(sema, &e)) {
        if (holds == wanted)
            holds = constraint_holds(sema, fold->expansion.pattern, explains);
    }
    return sema_end_trap(sema, saved) && holds;
}

bool constraint_holds(Sema *sema, Syn *syn, bool explains)
{
    syn = sema_parsed(sema, syn);
    while (syn && syn->kind == SYN_PAREN)
        syn = syn->operands.items[0];
    if (!syn)
        return true;
    bool is_logical = syn->op == OP_AND || syn->op == OP_OR;
    if (syn->kind == SYN_BINARY && is_logical) {
        bool left = constraint_holds(sema, syn->operands.items[0], explains);
        return left == (syn->op == OP_AND)
                   ? constraint_holds(sema, syn->operands.items[1], explains)
                   : left;
    }
    if (syn->kind == SYN_FOLD && is_logical && !syn->expansion.seed)
        return fold_holds(sema, syn, explains);
    if (syn->kind == SYN_REQUIRES)
        return requirements_hold(sema, syn, explains);
    return concept_named(syn) ? concept_id_holds(sema, syn, NULL, explains)
                              : atom_holds(sema, syn, explains);
}

Expr *check_concept_id(Sema *sema, Decl *concept, Term *written, SourceLoc loc)
{
    Term *args = template_match_args(sema, concept, written->items, written->count, loc);
    return args ? expr_integer(sema->ast, basic_type(sema, TYPE_BOOL),
                               concept_holds(sema, concept, args, loc), loc)
                : sema->error;
}

Expr *check_requires(Sema *sema, Syn *syn)
{
    const bool holds = requirements_hold(sema, syn, false);
    if (!holds)
        validate_unmet_requirements(sema, syn);
    return expr_integer(sema->ast, basic_type(sema, TYPE_BOOL), holds, syn_loc(sema, syn));
}

static bool head_holds(Sema *sema, Decl *template, Term **args, bool explains, SourceLoc loc)
{
    Frame frame;
    sema_enter(sema, &frame, template_scope(sema, template, args), template, loc);
    sema->context.accessor = template;
    sema->context.skips_access = template->tmpl.facts->guided;
    bool holds = constraint_holds(sema, template->tmpl.head->constraint, explains);
    sema_leave(sema, &frame);
    return holds;
}

bool template_check_constraints(Sema *sema, Decl *template, Term **args, SourceLoc loc)
{
    if (!template->tmpl.head->constraint || head_holds(sema, template, args, false, loc))
        return true;
    sema_error(sema, loc, "constraints of '%s' are not satisfied", template->name->text);
    if (!sema->context.is_trapping && !sema->is_muted)
        head_holds(sema, template, args, true, loc);
    return false;
}

static bool trailing_holds(Sema *sema, Decl *function, bool explains, SourceLoc loc)
{
    Frame frame;
    sema_enter(sema, &frame, function->scope, function, loc);
    sema->context.accessor = function;
    sema->context.skips_access = function->fn.kind == FUNCTION_GUIDE;
    function_open_scope(sema, function, function->syntax, SCOPE_PROTOTYPE);
    bool holds = constraint_holds(sema, trailing_constraint(function->syntax), explains);
    sema_leave(sema, &frame);
    return holds;
}

bool function_is_eligible(Sema *sema, Decl *function, SourceLoc loc)
{
    if (function->fn.is_eligible || !trailing_constraint(function->syntax))
        return true;
    if (function->fn.is_being_constrained)
        return false;
    function->fn.is_being_constrained = true;
    function->fn.is_eligible = trailing_holds(sema, function, false, loc);
    function->fn.is_being_constrained = false;
    return function->fn.is_eligible;
}

void function_explain_constraint(Sema *sema, Decl *function, SourceLoc loc)
{
    if (trailing_constraint(function->syntax))
        trailing_holds(sema, function, true, loc);
}

bool check_placeholder_constraint(Sema *sema, Syn *declared, Type *deduced, SourceLoc loc)
{
    while (declared && deduced && syn_is_type(declared) && declared->kind != SYN_BASIC_TYPE) {
        if (declared->kind >= SYN_DECLTYPE && declared->kind != SYN_FUNCTION_TYPE)
            return true;
        if (declared->kind != SYN_QUALIFIED_TYPE)
            deduced = deduced->base;
        else
            deduced = type_with_quals(sema->ast, deduced, deduced->quals & ~declared->type.quals);
        declared =
            declared->kind == SYN_FUNCTION_TYPE ? declared->function.result : declared->type.inner;
    }
    Syn *name = declared && declared->kind == SYN_BASIC_TYPE ? declared->type.operand : NULL;
    if (!name || !deduced || type_is_error(deduced) || deduced->has_placeholder)
        return true;
    deduced = type_with_quals(sema->ast, deduced, deduced->quals & ~declared->type.quals);
    if (concept_id_holds(sema, name, deduced, false))
        return true;
    sema_error(sema, loc, "deduced type '%s' does not satisfy '%s'", print_type(sema->ast, deduced),
               name->name.ident->text);
    if (!sema->context.is_trapping && !sema->is_muted)
        concept_id_holds(sema, name, deduced, true);
    return false;
}
