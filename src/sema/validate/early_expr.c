// The types and expressions of a template that depend on nothing.
#include "sema/body/range_for.h"
#include "sema/convert.h"
#include "sema/expr/name.h"
#include "sema/validate/early.h"

#include <string.h>

typedef enum {
    USE_AS_IT_IS, // a type too
    USE_AS_CONDITION,
    USE_TO_COPY,
    USE_DIRECTLY,
    USE_AS_RANGE,
    USE_AS_INTEGER,
    USE_AS_NOTHING,
    USE_BY_DEFAULT, // the model is the type of a variable that has no initialiser
} Use;

// What the checker can take in place of `*place`, which is `*place` itself if it names no variable
// of the template. If it depends on something, this gives null and checks its parts.
static Syn *model_of(Early *early, Syn **place);

// ---- Checking a model

static Type *run_check(Sema *sema, Syn *model, Use use, Type *target)
{
    Expr *value = NULL;
    if (use == USE_AS_IT_IS && model->kind != SYN_ARGUMENTS)
        return check_type_or_expr(sema, model, &value);
    const SourceLoc loc = syn_loc(sema, model);
    if (use == USE_BY_DEFAULT) {
        init_default(sema, target, loc);
        return NULL;
    }
    ExprVec args = {0};
    if (!check_initializer(sema, model, &args))
        return NULL;
    if (use == USE_AS_CONDITION)
        convert_to_bool(sema, expr_resolved(sema, args.items[0]));
    if (use == USE_AS_INTEGER)
        convert_to_integer(sema, expr_resolved(sema, args.items[0]));
    if (use == USE_AS_NOTHING && !expr_is_error(args.items[0]) &&
        !type_is_void(args.items[0]->type))
        sema_error(sema, loc, "a void function should not return a value");
    if (use == USE_AS_RANGE)
        args.items[0] = range_element(sema, expr_resolved(sema, args.items[0]), model->at);
    if (!target || (args.count && expr_is_error(args.items[0])))
        return NULL;
    if (target->has_placeholder)
        target = deduce_placeholder(sema, target, args.items, args.count, use != USE_DIRECTLY, loc);
    if (type_is_error(target))
        return NULL;
    if (use == USE_DIRECTLY)
        init_direct(sema, target, args.items, args.count, loc);
    else
        init_copy(sema, target, args.items[0]);
    return target;
}

static bool may_be_friend(const Ident *name)
{
    return name && (name->uses & USE_FRIEND);
}

// Whether some instantiation may have rights of access that the template does not show.
static bool may_gain_access(const Early *early)
{
    if (early->is_friend || may_be_friend(early->name))
        return true;
    for (const Decl *cls = scope_entity(early->lexical); cls->kind != DECL_NAMESPACE;
         cls = cls->parent) {
        if (cls->kind != DECL_CLASS || may_be_friend(cls->name) || class_has_dependent_base(cls))
            return true;
    }
    return false;
}

// Gives the type that the model names, if any. The first try is silent, since an instantiation will
// give the warnings. A mistake is cut out of the template, so that it is reported only once.
static Type *check_model(Early *early, Syn **place, Syn *model, Use use, Type *target)
{
    Sema *sema = early->sema;
    sema->context.skips_narrowing = early->names_constant;
    sema->context.skips_access = may_gain_access(early);
    Context saved = sema_begin_trap(sema);
    Type *type = run_check(sema, model, use, target);
    if (sema_end_trap(sema, saved))
        return type;
    // The first try may have instantiated the class that befriends it.
    sema->context.skips_access = may_gain_access(early);
    const uint32_t error_count = sema->ast->diag->error_count;
    run_check(sema, model, use, target);
    if (sema->ast->diag->error_count > error_count)
        *place = syn_new(sema->arena, SYN_ERROR, model->at);
    return NULL;
}

// For a part of something that cannot be checked as a whole.
static void check_alone(Early *early, Syn **place, Syn *model)
{
    bool is_trivial = !model || model->kind == SYN_CHECKED || model->kind == SYN_LITERAL ||
                      (model->kind == SYN_NAME && model->name.found && !model->name.args.count);
    if (!is_trivial)
        check_model(early, place, model, USE_AS_IT_IS, NULL);
}

void early_value(Early *early, Syn **place)
{
    check_alone(early, place, model_of(early, place));
}

void early_condition(Early *early, Syn **place)
{
    Syn *model = model_of(early, place);
    if (model)
        check_model(early, place, model, USE_AS_CONDITION, NULL);
}

Type *early_type(Early *early, Syn **place)
{
    Syn *model = model_of(early, place);
    Type *type = model ? check_model(early, place, model, USE_AS_IT_IS, NULL) : NULL;
    return type && !type->has_placeholder && !type_is_error(type) ? type : NULL;
}

Type *early_initializer(Early *early, Syn **place, Type *type, bool is_copy)
{
    Syn *model = model_of(early, place);
    if (model && type)
        return check_model(early, place, model, is_copy ? USE_TO_COPY : USE_DIRECTLY, type);
    check_alone(early, place, model);
    return NULL;
}

Type *early_range(Early *early, Syn **place, Type *type)
{
    Syn *model = model_of(early, place);
    if (model && model->kind != SYN_BRACED)
        return check_model(early, place, model, USE_AS_RANGE, type);
    check_alone(early, place, model);
    return NULL;
}

void early_default_initializer(Early *early, Syn **place, Type *type)
{
    check_model(early, place, *place, USE_BY_DEFAULT, type);
}

bool early_constant(Early *early, Syn **place, Integer *value)
{
    Sema *sema = early->sema;
    Syn *model = model_of(early, place);
    check_alone(early, place, model);
    if (!model || model != *place)
        return false;
    Context saved = sema_begin_trap(sema);
    const bool is_constant = check_integer_constant(sema, model, value);
    return sema_end_trap(sema, saved) && is_constant;
}

void early_result(Early *early, Syn **place, Type *type)
{
    Syn *model = model_of(early, place);
    const Syn *inner = model;
    while (inner && inner->kind == SYN_PAREN)
        inner = inner->operands.items[0];
    bool may_move = inner && inner->kind == SYN_CHECKED && type &&
                    (type_is_class(inner->checked.expr->type) || type_is_class(type) ||
                     type_is_reference(type));
    if (!model || !type || may_move) {
        check_alone(early, place, model);
    } else if (!type_is_void(type)) {
        check_model(early, place, model, USE_TO_COPY, type);
    } else {
        check_model(early, place, model, USE_AS_NOTHING, NULL);
    }
}

void early_integer(Early *early, Syn **place)
{
    Syn *model = model_of(early, place);
    if (model)
        check_model(early, place, model, USE_AS_INTEGER, NULL);
}

// ---- Lists

// True if each item is its own model, as a part of a type or a template argument must be: the value
// of a variable may matter there. Otherwise the items are checked.
static bool are_own_models(Early *early, SynList list)
{
    bool are_own = true;
    Syn *room[8];
    VEC(Syn *) models = VEC_IN(room);
    const bool was_unevaluated = early->may_be_unevaluated;
    early->may_be_unevaluated = true;
    vec_each (item, list) {
        Syn *model = model_of(early, item);
        vec_push(early->sema->arena, &models, model);
        are_own &= model == *item;
    }
    early->may_be_unevaluated = was_unevaluated;
    for (uint32_t i = 0; !are_own && i < list.count; i++)
        check_alone(early, &list.items[i], models.items[i]);
    return are_own;
}

static bool is_own_model(Early *early, Syn **place)
{
    return are_own_models(early, (SynList){place, 1});
}

// A builtin may need a constant, evaluate nothing, or be one that only other compilers have.
static bool is_reserved(const Syn *syn)
{
    return syn->kind == SYN_NAME && strncmp(syn->name.ident->text, "__", 2) == 0;
}

// The first operand of a call may be a name that only the arguments can find.
static Syn *model_with_operands(Early *early, Syn *syn, bool can_be_checked)
{
    Sema *sema = early->sema;
    const SynList operands = syn->operands;
    Syn *room[8];
    VEC(Syn *) models = VEC_IN(room);
    bool is_own = true;
    const bool was_unevaluated = early->may_be_unevaluated;
    early->may_be_unevaluated |=
        syn->kind == SYN_QUERY || (syn->kind == SYN_CALL && is_reserved(operands.items[0]));
    vec_each (operand, operands) {
        Syn *model = model_of(early, operand);
        vec_push(sema->arena, &models, model);
        can_be_checked &= model || !*operand;
        is_own &= model == *operand;
    }
    early->may_be_unevaluated = was_unevaluated;
    if (!can_be_checked) {
        const Syn *callee = syn->kind == SYN_CALL ? operands.items[0] : NULL;
        for (uint32_t i = callee && callee->kind == SYN_NAME && !callee->name.qualifier;
             i < operands.count; i++)
            check_alone(early, &operands.items[i], models.items[i]);
        return NULL;
    }
    if (is_own)
        return syn;
    Syn *model = syn_new(sema->arena, syn->kind, syn->at);
    model->op = syn->op;
    model->flags = syn->flags;
    model->operands.items = arena_copy(sema->arena, models.items, operands.count * sizeof(Syn *));
    model->operands.count = operands.count;
    return model;
}

// ---- Names

// Whether it means the same outside the template, where there is no object and no function.
static bool needs_no_context(Decl *decl)
{
    return !decl->is_pattern && decl->kind != DECL_FIELD && decl->kind != DECL_TEMPLATE_PARAM &&
           !(decl_is_member(decl) && decl_is_function_like(decl)) &&
           !decl_enclosing(decl, DECL_FUNCTION);
}

static Syn *model_of_name(Early *early, Syn *name, bool is_qualifier)
{
    Sema *sema = early->sema;
    Syn **qualifier = &name->name.qualifier;
    early_check_name(early, name, is_qualifier);
    bool is_own = are_own_models(early, name->name.args) && !name->name.type;
    if (*qualifier && (*qualifier)->kind == SYN_NAME)
        is_own &= model_of_name(early, *qualifier, true) == *qualifier;
    else if (*qualifier)
        is_own &= model_of(early, qualifier) == *qualifier;
    if (!is_own || is_reserved(name))
        return NULL;
    Found *found = name->name.found;
    if (!found && *qualifier) {
        Context saved = sema_begin_trap(sema);
        found = name_meaning(sema, name).found;
        sema_end_trap(sema, saved);
    }
    if (!found || needs_no_context(found->decl))
        return name;
    Decl *decl = found->decl;
    bool is_variable = decl->kind == DECL_FIELD || decl->kind == DECL_TEMPLATE_PARAM ||
                       (decl->kind == DECL_VARIABLE && decl->is_pattern);
    return is_variable && !*qualifier && !is_qualifier && !(name->flags & SYN_HAS_ARGS)
               ? early_model_of_variable(early, decl, name->at)
               : NULL;
}

static Syn *model_of_member(Early *early, Syn *syn)
{
    Sema *sema = early->sema;
    Syn **object = &syn->operands.items[0];
    Syn *name = syn->operands.items[1];
    if (name->kind != SYN_NAME)
        return NULL;
    early_check_member(early, syn);
    Syn *model = model_of(early, object);
    bool is_plain =
        are_own_models(early, name->name.args) && !name->name.qualifier && !name->name.type;
    if ((*object)->kind == SYN_THIS && syn->op == OP_ARROW && early->cls && is_plain &&
        !(name->flags & SYN_HAS_ARGS)) {
        const Found *found = lookup_declared_member(sema, early->cls, name->name.ident);
        return found && found->decl->kind == DECL_FIELD
                   ? early_model_of_variable(early, found->decl, name->at)
                   : NULL;
    }
    if (!model || !is_plain) {
        check_alone(early, object, model);
        return NULL;
    }
    if (model == *object)
        return syn;
    Syn *member = syn_new(sema->arena, SYN_MEMBER, syn->at);
    member->op = syn->op;
    member->operands =
        (SynList){arena_copy(sema->arena, (Syn *[]){model, name}, 2 * sizeof(Syn *)), 2};
    return member;
}

// ---- Types and the other expressions

static void check_function_type_parts(Early *early, SynFunction *function)
{
    const TokenIndex first_local = early->first_local;
    early->first_local = NO_HORIZON;
    early_type(early, &function->result);
    vec_each (param, function->params)
        early_declarator(early, *param);
    early->first_local = first_local;
}

static Syn *model_of_type(Early *early, Syn *syn)
{
    if (syn->kind == SYN_FUNCTION_TYPE)
        check_function_type_parts(early, &syn->function);
    if (syn->kind == SYN_FUNCTION_TYPE || syn->kind == SYN_TAG || syn->kind == SYN_BIT_INT_TYPE)
        return NULL;
    if (syn->kind == SYN_BASIC_TYPE)
        return syn->op >= TYPE_AUTO || syn->type.attributes.count ? NULL : syn;
    bool is_own = is_own_model(early, &syn->type.inner);
    is_own &= is_own_model(early, &syn->type.operand);
    return is_own && !syn->type.attributes.count ? syn : NULL;
}

static void check_requirements(Early *early, Syn *syn)
{
    Early inside = *early;
    inside.may_be_unevaluated = true;
    inside.first_local = NO_HORIZON;
    for (uint32_t i = 1; i < syn->operands.count; i++) {
        if (syn->operands.items[i]->kind == SYN_REQUIREMENT)
            early_value(&inside, &syn->operands.items[i]->operands.items[0]);
    }
}

static void check_lambda_parts(Early *early, Syn *syn)
{
    Early inside = *early;
    inside.is_coroutine = false;
    inside.outer = early;
    inside.lambda = syn;
    if (inside.first_local == NO_HORIZON)
        inside.first_local = syn->at;
    early_declarator(&inside, syn->lambda.call_operator);
}

static Syn *model_of(Early *early, Syn **place)
{
    Syn *syn = *place;
    if (!syn)
        return NULL;
    if (syn_is_type(syn))
        return model_of_type(early, syn);
    switch (syn->kind) {
    case SYN_GLOBAL: return syn;
    case SYN_LITERAL: // it may call a literal operator
    case SYN_STRING: return early->has_local_operators ? NULL : syn;
    case SYN_THIS:
        if (early->lacks_this)
            check_model(early, place, syn, USE_AS_IT_IS, NULL);
        return NULL;
    case SYN_NAME:
        if (early_can_reach(early, syn))
            return model_of_name(early, syn, false);
        *place = syn_new(early->sema->arena, SYN_ERROR, syn->at);
        return NULL;
    case SYN_MEMBER: return model_of_member(early, syn);
    case SYN_UNARY:
    case SYN_BINARY:
        early->is_coroutine |= syn->op == OP_CO_AWAIT;
        return model_with_operands(early, syn,
                                   syn->op != OP_CO_AWAIT && !early->has_local_operators);
    case SYN_CAST: // a compound literal depends on where it stands
        return model_with_operands(
            early, syn, syn->op != STYLE_C || syn->operands.items[1]->kind != SYN_BRACED);
    case SYN_PAREN:
    case SYN_CONDITIONAL:
    case SYN_CALL:
    case SYN_QUERY:
    case SYN_NEW:
    case SYN_DELETE:
    case SYN_ARGUMENTS:
    case SYN_BRACED: return model_with_operands(early, syn, true);
    case SYN_THROW: return model_with_operands(early, syn, false);
    case SYN_EXPANSION:
    case SYN_FOLD: early_value(early, &syn->expansion.pattern); return NULL;
    case SYN_LAMBDA: check_lambda_parts(early, syn); return NULL;
    case SYN_REQUIRES: check_requirements(early, syn); return NULL;
    default: return NULL;
    }
}
