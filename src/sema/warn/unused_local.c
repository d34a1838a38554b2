// What a function declares and never uses.
#include "sema/warn/family.h"

#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/lookup.h"

static bool is_marked_unused(const Syn *declarator)
{
    vec_each (attribute, declarator->declarator.attributes) {
        if ((*attribute)->attribute.flags & (ATTR_UNUSED | ATTR_USED))
            return true;
    }
    return false;
}

// Nothing checks a discarded statement, an assumption, or an arm that `_Generic` passes over.
static bool is_mentioned_later(const Sema *sema, const Decl *local)
{
    return count_mentions(sema, local->order, sema->stream->count, 1) != 0;
}

// The same, but not where a later local of the same name hides it.
static bool is_mentioned_unhidden(const Pass *pass, const Ident *name, TokenIndex declared)
{
    const Sema *sema = pass->sema;
    TokenIndex first = declared + 1;
    const TokenIndex end = pass->body->deferred.end;
    bool is_hidden = false;
    vec_each (entry, pass->locals) {
        const Decl *local = *entry;
        if (local->name != name || local->order < first || local->order >= end)
            continue;
        if (is_mentioned(sema, name, first, local->order))
            return count_mentions(sema, declared, end, 1) != 0;
        first = end_of_block(sema, local->order);
        is_hidden = true;
    }
    return count_mentions(sema, declared, end, 1) != 0 &&
           (!is_hidden || is_mentioned(sema, name, first, end));
}

// ---- Variables, labels and typedefs

bool has_unused_type(const Decl *decl)
{
    Type *type = type_element(type_referent(decl->type));
    return (decl->spelled && decl_has_attribute(decl->spelled, ATTR_UNUSED)) ||
           (type_is_class_or_enum(type) && decl_has_attribute(type->decl, ATTR_UNUSED));
}

// It is tried on a copy, so that the variable is initialised as it would be without the warning.
static bool is_constant_construction(Sema *sema, const Decl *variable)
{
    const Expr *init = variable->var.init;
    if (variable->var.value)
        return true;
    if (init->kind != EXPR_CONSTRUCT || !init->call.function->is_constexpr || !is_tree_whole(sema))
        return false;
    Decl *copy =
        decl_new(sema->ast, DECL_VARIABLE, variable->name, variable->parent, variable->loc);
    copy->type = variable->type;
    copy->var.init = variable->var.init;
    return eval_variable(sema, copy, false);
}

// Whether merely having the variable may be the point, as with a lock.
static bool acts_by_itself(Sema *sema, const Decl *variable)
{
    const Expr *init = variable->var.init;
    Type *type = variable->type;
    if (type_is_reference(type)) {
        while (init && (init->kind == EXPR_CAST || init->kind == EXPR_MEMBER))
            init = init->operand;
        if (!init || init->kind != EXPR_MATERIALIZE)
            return false;
        type = init->type;
        init = init->operand;
    }
    if (type_is_class(type) && written_attribute(sema, type->decl, "warn_unused"))
        return false;
    return type_destructor(type) ||
           (init && init->kind == EXPR_CONSTRUCT && !is_constant_construction(sema, variable));
}

static bool is_exempt(const Decl *variable)
{
    return !variable->name || variable->is_invalid || type_is_error(variable->type) ||
           variable->is_implicit || has_unused_type(variable) ||
           decl_has_attribute(variable, ATTR_UNUSED | ATTR_USED) ||
           (variable->attributes && variable->attributes->cleanup);
}

void note_if_only_assigned(Pass *pass, Expr *discarded)
{
    const Expr *target = NULL;
    if (!discarded->syntax || discarded->syntax->kind == SYN_PAREN)
        return;
    if (discarded->kind == EXPR_UNARY && is_increment(discarded->op))
        target = discarded->operand;
    else if (discarded->kind == EXPR_COMPOUND_ASSIGN ||
             (discarded->kind == EXPR_BINARY && discarded->op == OP_ASSIGN))
        target = discarded->left;
    if (target && target->kind == EXPR_DECL && target->syntax && target->syntax->kind == SYN_NAME &&
        discarded->syntax->kind != SYN_CAST)
        tally_add(pass->sema, &pass->assignments, target->decl);
}

static void warn_if_unread(Pass *pass, const Decl *variable)
{
    Sema *sema = pass->sema;
    uint32_t assignments = tally_of(&pass->assignments, variable);
    if (!assignments || pass->is_instantiation || is_exempt(variable) ||
        !(type_is_scalar(variable->type) || (type_is_class(variable->type) && !sema->lang->cxx)) ||
        (variable->type->quals & (QUAL_VOLATILE | QUAL_ATOMIC)) ||
        count_mentions(sema, variable->order, pass->body->deferred.end, assignments + 1) !=
            assignments)
        return;
    if (variable->var.is_parameter)
        report(sema, variable->loc, "unused-but-set-parameter", "parameter '%s' set but not used",
               variable->name->text);
    else
        report(sema, variable->loc, "unused-but-set-variable", "variable '%s' set but not used",
               variable->name->text);
}

static void warn_if_bindings_are_unused(Pass *pass, const Decl *variable)
{
    const DeclVec *bindings = variable->var.bindings;
    bool has_name = false;
    vec_each (binding, *bindings) {
        if ((*binding)->is_referenced || is_mentioned_later(pass->sema, *binding))
            return;
        has_name |= !is_placeholder_name(pass->sema, (*binding)->name);
    }
    if (has_name && !variable->attributes && !acts_by_itself(pass->sema, variable) &&
        !has_unused_type(variable))
        report(pass->sema, loc_at(pass->sema, bindings->items[0]->order - 1), "unused-variable",
               "unused structured binding");
}

static void warn_if_unused(Pass *pass, const Decl *variable)
{
    if (!is_exempt(variable) && !is_placeholder_name(pass->sema, variable->name) &&
        !is_mentioned_unhidden(pass, variable->name, variable->order) &&
        !acts_by_itself(pass->sema, variable))
        report(pass->sema, variable->loc, "unused-variable", "unused variable '%s'",
               variable->name->text);
}

void warn_of_unused_locals(Pass *pass)
{
    if (!pass->wants->unused_locals && !pass->assignments.count)
        return;
    for (uint32_t i = 0; i < pass->function->fn.param_count; i++)
        warn_if_unread(pass, pass->function->fn.params[i]);
    vec_each (local, pass->locals) {
        if ((*local)->var.bindings)
            warn_if_bindings_are_unused(pass, *local);
        else if (!(*local)->is_referenced)
            warn_if_unused(pass, *local);
        else
            warn_if_unread(pass, *local);
    }
}

void warn_of_idle_label(Pass *pass, const Stmt *label)
{
    Sema *sema = pass->sema;
    const Ident *name = label->decl->name;
    const Token *token = token_at(sema, label->at);
    // Its attributes are not kept, and a discarded statement may hold its `goto`.
    if (!label->at || token[2].kind == KEYWORD_ATTRIBUTE || token[-1].kind == TOKEN_RBRACKET ||
        (pass->is_instantiation &&
         (is_mentioned(sema, name, pass->body->at, label->at) ||
          is_mentioned(sema, name, label->at + 1, pass->body->deferred.end))))
        return;
    report(sema, label->loc, "unused-label", "unused label '%s'", name->text);
}

// Whether a variable of this type, in a template, depends on no argument and needs no code.
static bool is_plain_type(const Syn *type)
{
    bool is_pointer = false;
    if (type->kind == SYN_ARRAY_TYPE && type->type.operand &&
        type->type.operand->kind == SYN_LITERAL)
        type = type->type.inner;
    for (; type->kind == SYN_QUALIFIED_TYPE || type->kind == SYN_POINTER_TYPE;
         type = type->type.inner)
        is_pointer |= type->kind == SYN_POINTER_TYPE;
    if (type->kind != SYN_NAME)
        return type->kind == SYN_BASIC_TYPE && type->op < TYPE_AUTO;
    const Decl *named = type->flags & (SYN_IS_DEPENDENT | SYN_HAS_ARGS) ? NULL : named_decl(type);
    return named && decl_is_type(named) && !named->is_pattern && !named->attributes &&
           named->type && !named->type->dependent &&
           (is_pointer || type_is_arithmetic(named->type));
}

// The variable of a condition is used by its statement.
static bool starts_statement(const Sema *sema, const Syn *type)
{
    while (type->kind == SYN_QUALIFIED_TYPE || type->kind == SYN_POINTER_TYPE ||
           type->kind == SYN_ARRAY_TYPE)
        type = type->type.inner;
    const Token *before = token_at(sema, first_token(type));
    while (token_is_name(before))
        before--;
    return before->kind == TOKEN_LBRACE || before->kind == TOKEN_RBRACE ||
           before->kind == TOKEN_SEMICOLON;
}

void warn_if_declarator_is_unused(Sema *sema, const Decl *decl, const Syn *declarator)
{
    bool is_typedef = decl->kind == DECL_TYPEDEF;
    if ((!is_typedef && !decl->is_pattern) || !decl->name || decl->syntax != declarator ||
        declarator->declarator.attributes.count || is_mentioned_later(sema, decl))
        return;
    SourceLoc loc = loc_at(sema, decl->order);
    // Unlike a variable, a type can be named after `.` or `->`.
    if (is_typedef &&
        !tokens_spell(sema, decl->order + 1, end_of_block(sema, decl->order), decl->name->text))
        report(sema, loc, "unused-local-typedef", "unused typedef '%s'", decl->name->text);
    else if (decl->kind == DECL_VARIABLE && !is_placeholder_name(sema, decl->name) &&
             !(declarator->declarator.specifiers & SPEC_EXTERN) &&
             is_plain_type(declarator->declarator.type) &&
             starts_statement(sema, declarator->declarator.type))
        report(sema, loc, "unused-variable", "unused variable '%s'", decl->name->text);
}

// ---- Parameters

static bool is_coroutine(const Sema *sema, const Syn *body)
{
    for (TokenIndex at = body->at; at < body->deferred.end; at++) {
        if (token_at(sema, at)->kind >= KEYWORD_CO_AWAIT &&
            token_at(sema, at)->kind <= KEYWORD_CO_YIELD)
            return true;
    }
    return false;
}

static bool is_referenced_parameter(const Pass *pass, uint32_t index, const Syn *name)
{
    const Decl *param =
        pass && index < pass->function->fn.param_count ? pass->function->fn.params[index] : NULL;
    return param && param->name == name->name.ident && param->is_referenced;
}

void warn_of_unused_parameters(Sema *sema, const Syn *definition, const Pass *pass)
{
    const Syn *type = declarator_function(definition);
    const Syn *body = definition->declarator.body;
    for (uint32_t i = 0; type && i < type->function.params.count; i++) {
        const Syn *param = type->function.params.items[i];
        const Syn *name = param->declarator.name;
        if (!name || !strcmp(name->name.ident->text, "_") ||
            is_referenced_parameter(pass, i, name) || is_marked_unused(param) ||
            (pass ? is_mentioned_unhidden(pass, name->name.ident, name->at)
                  : is_mentioned(sema, name->name.ident, name->at + 1, body->deferred.end)) ||
            is_coroutine(sema, body))
            continue;
        report(sema, syn_loc(sema, name), "unused-parameter", "unused parameter '%s'",
               name->name.ident->text);
    }
}

// ---- Captures

static bool is_this_unused(const Pass *pass, const Decl *closure, const Syn *body)
{
    if (pass->is_instantiation || closure->cls.call_operator->kind != DECL_FUNCTION ||
        tokens_spell(pass->sema, body->at, body->deferred.end, "this") ||
        tokens_spell(pass->sema, body->at, body->deferred.end, "constexpr") ||
        tokens_spell(pass->sema, body->at, body->deferred.end, "asm"))
        return false;
    vec_each (field, closure->cls.fields) {
        if (!(*field)->field.captured)
            return !(*field)->is_referenced;
    }
    return false;
}

// A copy may be there to keep something alive.
static bool is_idle_capture(const Decl *closure, const Ident *name)
{
    vec_each (entry, closure->cls.fields) {
        const Decl *field = *entry;
        const Decl *variable = field->field.captured;
        if (variable && variable->name == name)
            return !decl_has_attribute(variable, ATTR_UNUSED) &&
                   (type_is_reference(field->type) ||
                    (type_is_scalar(field->type) && !(field->type->quals & QUAL_VOLATILE)));
    }
    return false;
}

void warn_of_unused_captures(Pass *pass, const Decl *closure, const Syn *lambda)
{
    Sema *sema = pass->sema;
    const Syn *body = lambda->lambda.call_operator->declarator.body;
    vec_each (capture, lambda->lambda.captures) {
        const Syn *name = capture->name;
        bool is_unused =
            name->kind == SYN_THIS
                ? capture->by_reference && is_this_unused(pass, closure, body)
                : name->kind == SYN_NAME && !capture->expansion &&
                      is_idle_capture(closure, name->name.ident) &&
                      !is_mentioned(sema, name->name.ident, name->at + 1, body->deferred.end);
        if (is_unused)
            report(sema, syn_loc(sema, name), "unused-lambda-capture",
                   "lambda capture '%s' is not used", token_spelling(syn_token(sema, name)));
    }
}
