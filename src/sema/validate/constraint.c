// Constraints, as far as their syntax shows, and against those of an earlier declaration.
#include "sema/template/constraint.h"

#include "sema/validate/fault.h"

// `implied` is 1 where the first argument is not written.
static const char *concept_id_fault(const Syn *name, uint32_t implied)
{
    const Decl *concept = concept_named(name);
    const TemplateHead *head = concept->tmpl.head;
    const Decl *first = implied || !name->name.args.count ||
                                name->name.args.items[0]->kind != SYN_NAME ||
                                !name->name.args.items[0]->name.found
                            ? NULL
                            : name->name.args.items[0]->name.found->decl;
    if (head->params[0]->param.kind != PARAM_TYPE &&
        (implied ||
         (first && first->kind == DECL_TEMPLATE_PARAM && first->param.kind == PARAM_TYPE)))
        return "the first argument of the concept '%s' is not a type";
    for (uint32_t i = 0; i < name->name.args.count; i++) {
        const bool meets_pack =
            i + implied >= head->count - 1 && head->params[head->count - 1]->is_pack;
        if (name->name.args.items[i]->kind == SYN_EXPANSION)
            return meets_pack
                       ? NULL
                       : "a pack cannot be expanded into a single parameter of the concept '%s'";
    }
    const uint32_t count = name->name.args.count + implied;
    if (count > head->count && !head->params[head->count - 1]->is_pack)
        return "too many template arguments for the concept '%s'";
    if (count < head->count && !head->params[count]->is_pack &&
        !head->params[count]->syntax->declarator.init)
        return "too few template arguments for the concept '%s'";
    return NULL;
}

static void validate_concept_id(Sema *sema, const Syn *name, uint32_t implied)
{
    const char *fault = name && concept_named(name) ? concept_id_fault(name, implied) : NULL;
    if (fault)
        sema_error(sema, syn_loc(sema, name), fault, name->name.ident->text);
}

static void validate_requirements(Sema *sema, const Syn *syn)
{
    const Syn *parameters = syn->operands.items[0];
    if (parameters && parameters->kind == SYN_FUNCTION_TYPE &&
        parameters->function.signature.variadic)
        report_fault(sema, syn_loc(sema, syn), "a requires-expression cannot take '...'");
    if (parameters && parameters->kind == SYN_FUNCTION_TYPE)
        validate_parameters(sema, parameters->function.params);
    for (uint32_t i = 1; i < syn->operands.count; i++) {
        const Syn *requirement = syn->operands.items[i];
        if (requirement->kind == SYN_REQUIREMENT && requirement->op == REQUIRE_NESTED)
            validate_constraint(sema, requirement->operands.items[0]);
        else if (requirement->kind == SYN_REQUIREMENT)
            validate_concept_id(sema, requirement->operands.items[1], 1);
    }
}

void validate_constraint(Sema *sema, const Syn *syn)
{
    if (!syn || syn_is_deferrable(sema, syn))
        return;
    if (syn->kind == SYN_PAREN ||
        (syn->kind == SYN_BINARY && (syn->op == OP_AND || syn->op == OP_OR))) {
        vec_each (operand, syn->operands)
            validate_constraint(sema, *operand);
    } else if (syn->kind == SYN_STRING || (syn->kind == SYN_QUERY && syn->op == OP_SIZEOF) ||
               (syn->kind == SYN_LITERAL && syn_token(sema, syn)->kind == TOKEN_NUMBER)) {
        report_fault(sema, syn_loc(sema, syn), "an atomic constraint must have type 'bool'");
    } else if (syn->kind == SYN_REQUIRES) {
        validate_requirements(sema, syn);
    } else {
        validate_concept_id(sema, syn->kind == SYN_FOLD ? syn->expansion.pattern : syn, 0);
    }
}

void validate_unmet_requirements(Sema *sema, Syn *syn)
{
    if (sema->context.is_trapping || is_templated(sema->context.scope) ||
        is_in_system_header(sema, syn))
        return;
    const Context saved = sema->context;
    sema->context.is_unevaluated = true;
    open_constraint_parameters(sema, syn->operands.items[0]);
    for (uint32_t i = 1; i < syn->operands.count; i++) {
        const Syn *requirement = syn->operands.items[i];
        Expr *value = NULL;
        if (requirement->kind == SYN_REQUIREMENT)
            check_type_or_expr(sema, requirement->operands.items[0], &value);
    }
    sema->context = saved;
}

bool heads_look_alike(const TemplateHead *a, const TemplateHead *b)
{
    if (!heads_have_same_kinds(a, b) || !a->clause != !b->clause)
        return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const Syn *first = a->params[i]->param.concept;
        const Syn *second = b->params[i]->param.concept;
        if (first && second ? concept_named(first) != concept_named(second) : first != second)
            return false;
    }
    return true;
}

void validate_outside_heads(Sema *sema, const Scope *scope, const Syn *qualifier)
{
    if (syn_is_deferrable(sema, qualifier))
        return;
    for (; scope->kind != SCOPE_NAMESPACE; scope = scope->parent) {
        const Decl *cls = scope->kind == SCOPE_CLASS ? scope->entity : NULL;
        if (!cls || !cls->is_pattern || !cls->template || scope == cls->cls.inner ||
            scope->parent->kind != SCOPE_TEMPLATE || cls->cls.inner->parent->kind != SCOPE_TEMPLATE)
            continue;
        const Source written = {NULL, scope->parent->head, scope->parent->parent};
        const Source declared = {NULL, cls->cls.inner->parent->head,
                                 cls->cls.inner->parent->parent};
        // The constraints of a member template may name the members around it in several ways.
        if (!heads_look_alike(written.head, declared.head) ||
            (!decl_is_member(cls) && !heads_match(sema, written, declared))) {
            sema_error(sema, written.head->params[0]->loc,
                       "these template parameters or their constraints differ from those of '%s'",
                       cls->name->text);
            sema_note(sema, cls->loc, "the template is declared here");
        }
    }
}
