// Starts and ends evaluations, and keeps their results.
#include "sema/eval/eval.h"

#include "sema/eval/arithmetic.h"

enum {
    MAX_CALL_NOTES = 10
};

// An Evaluator with its outermost activation.
typedef struct {
    Evaluator ev;
    Activation outermost;
} Evaluation;

static Evaluator *begin(Sema *sema, Evaluation *evaluation, bool required, Folding folding)
{
    if (!sema->eval)
        sema->eval = arena_new(sema->arena, EvalState);
    sema->eval->nesting++;
    *evaluation = (Evaluation){.ev = {.sema = sema,
                                      .ast = sema->ast,
                                      .state = sema->eval,
                                      .activation = &evaluation->outermost,
                                      .folding = sema->lang->cxx ? folding : FOLD_ANYTHING,
                                      .is_manifest = required,
                                      .explains = required && !sema->context.is_trapping}};
    return &evaluation->ev;
}

static void end(Evaluator *ev)
{
    EvalState *state = ev->state;
    if (!--state->nesting && state->is_scratch_used) {
        arena_reset(&state->scratch);
        state->is_scratch_used = false;
    }
}

void eval_explain(Evaluator *ev, SourceLoc loc, const char *format, ...)
{
    if (ev->reasons.count)
        return;
    Arena *arena = eval_scratch(ev);
    va_list arguments;
    va_start(arguments, format);
    Reason reason = {loc, arena_vformat(arena, format, arguments)};
    va_end(arguments);
    vec_push(arena, &ev->reasons, reason);

    // In a deep recursion, the calls at both ends.
    uint32_t index = 0;
    for (const Activation *call = ev->activation; call->function; call = call->caller, index++) {
        if (index >= MAX_CALL_NOTES / 2 && index + MAX_CALL_NOTES / 2 < ev->depth)
            continue;
        const char *name = print_name(ev->ast, call->function);
        reason = (Reason){call->loc, arena_format(arena, "in call to '%s'", name)};
        vec_push(arena, &ev->reasons, reason);
    }
}

// `name`, if there is one, follows `subject`.
static void report(Evaluator *ev, SourceLoc loc, const char *subject, Decl *name, const char *fault)
{
    Sema *sema = ev->sema;
    if (ev->has_met_error && ev->ast->diag->error_count && !sema->context.is_trapping)
        return;
    if (name)
        sema_error(sema, loc, "%s '%s' %s", subject, print_name(ev->ast, name), fault);
    else
        sema_error(sema, loc, "%s %s", subject, fault);
    vec_each (reason, ev->reasons)
        sema_note(sema, reason->loc ? reason->loc : loc, "%s", reason->text);
}

// ---- What a constant may hold ([expr.const]: permitted results)

// What was named where nothing is evaluated has not yet been asked for.
static bool mark_used(Evaluator *ev, Decl *decl, SourceLoc loc)
{
    if (decl->is_used || decl->kind == DECL_FIELD)
        return true;
    Context *context = &ev->sema->context;
    bool was_unevaluated = context->is_unevaluated;
    bool was_discarded = context->is_discarded;
    context->is_unevaluated = context->is_discarded = false;
    bool succeeded = decl_use(ev->sema, decl, loc);
    context->is_unevaluated = was_unevaluated;
    context->is_discarded = was_discarded;
    return succeeded || eval_fail_silently(ev);
}

static bool check_address(Evaluator *ev, const Value *value, const Type *type, SourceLoc loc)
{
    bool is_reference = type_is_reference(type);
    const char *what = is_reference ? "reference" : "pointer";
    if (is_reference && (address_is_null(value) || address_is_past_end(value)) &&
        !eval_tolerate(ev, loc, "the reference is not bound to an object"))
        return false;
    if (value->base == ADDRESS_TRANSIENT)
        return eval_fail(ev, loc,
                         "%s to a temporary or local variable is not a constant expression", what);
    if (value->base != ADDRESS_DECL)
        return true;
    Decl *decl = value->address.decl;
    if (decl->kind == DECL_VARIABLE && decl->var.storage != STORAGE_STATIC)
        return eval_fail(ev, loc, "%s to '%s' is not a constant expression", what,
                         print_name(ev->ast, decl));
    return mark_used(ev, decl, loc);
}

// Whether an object of this type holds a value even if nothing initialises it.
static bool needs_no_initializer(Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type->bound != BOUND_CONSTANT || !type->count || needs_no_initializer(type->base);
    if (!type_is_class(type))
        return false;
    const ClassDecl *cls = &type->decl->cls;
    if (cls->tag == TAG_UNION)
        return true;
    vec_each (base, cls->bases) {
        if (!needs_no_initializer(base->cls->type))
            return false;
    }
    vec_each (field, cls->fields) {
        bool is_padding = (*field)->field.is_bit_field && !(*field)->name;
        if (!is_padding && !needs_no_initializer((*field)->type))
            return false;
    }
    return true;
}

static bool check_constant(Evaluator *ev, Value *value, Type *type, SourceLoc loc);

static bool check_items(Evaluator *ev, Value *value, Type *type, SourceLoc loc)
{
    const ClassDecl *cls = type_is_class(type) ? &type->decl->cls : NULL;
    for (uint32_t i = 0; i < value->count; i++) {
        Value *item = &value->items[i];
        Decl *field = cls && i >= cls->bases.count ? cls->fields.items[i - cls->bases.count] : NULL;
        if (field && field->field.is_bit_field) {
            if (!field->name)
                *item = (Value){.kind = VALUE_ZERO};
            if (item->kind == VALUE_ADDRESS)
                return check_is_number(ev, item, loc);
        }
        if (!check_constant(ev, item, item_type(type, i), loc))
            return false;
    }
    return !value->filler || value->count == item_count(type) ||
           check_constant(ev, value->filler, type->base, loc);
}

static bool check_constant(Evaluator *ev, Value *value, Type *type, SourceLoc loc)
{
    switch (value->kind) {
    case VALUE_INDETERMINATE:
        value->kind = VALUE_ZERO;
        return needs_no_initializer(type) ||
               eval_fail(ev, loc, "subobject of type '%s' is not initialized",
                         print_type(ev->ast, type));
    case VALUE_ADDRESS: return check_address(ev, value, type, loc);
    case VALUE_MEMBER: return mark_used(ev, value->member.decl, loc);
    case VALUE_AGGREGATE: return check_items(ev, value, type, loc);
    case VALUE_UNION: return check_constant(ev, value->items, value->active->type, loc);
    default: return true;
    }
}

static Value *keep(Sema *sema, const Value *value)
{
    Value *kept = arena_new(sema->arena, Value);
    *kept = value_copy(sema->arena, value);
    return kept;
}

// ---- Expressions

bool eval_integer(Sema *sema, Expr *expr, bool required, Integer *value)
{
    if (expr->kind == EXPR_INTEGER) {
        *value = expr->integer;
        return true;
    }
    Evaluation evaluation;
    Folding folding = sema->context.is_trapping ? FOLD_NOTHING : FOLD_OUTERMOST;
    Evaluator *ev = begin(sema, &evaluation, required, folding);
    bool succeeded = evaluate_integer(ev, expr, value);
    if (!succeeded && required)
        report(ev, expr->loc, "expression", NULL,
               sema->lang->cxx ? "is not an integral constant expression"
                               : "is not an integer constant expression");
    end(ev);
    return succeeded;
}

bool eval_scalar(Sema *sema, Expr *expr, Value *value)
{
    Evaluation evaluation;
    Evaluator *ev = begin(sema, &evaluation, false, FOLD_OUTERMOST);
    bool succeeded = evaluate(ev, expr, value, NULL) && value->kind != VALUE_AGGREGATE &&
                     !(value->kind == VALUE_ADDRESS && value->base == ADDRESS_TRANSIENT);
    end(ev);
    return succeeded;
}

bool eval_real(Sema *sema, Expr *expr, long double *value)
{
    Value result;
    if (!eval_scalar(sema, expr, &result) || result.kind != VALUE_REAL)
        return false;
    *value = result.real;
    return true;
}

// ---- Variables

// [expr.const]: such a variable is usable in constant expressions if its initialiser is constant.
static bool may_be_constant(const Decl *variable)
{
    const Type *type = variable->type;
    if (variable->kind != DECL_VARIABLE || variable->var.is_parameter)
        return false;
    if (variable->is_constexpr)
        return true;
    bool is_const_integer = (type->quals & QUAL_CV) == QUAL_CONST && type_is_integer_or_enum(type);
    return (is_const_integer || type_is_reference(type)) &&
           !decl_has_attribute(variable, ATTR_WEAK);
}

static bool evaluate_variable(Evaluator *ev, Decl *variable)
{
    Expr *init = variable->var.init;
    Object object = {.value = INDETERMINATE, .type = variable->type, .decl = variable};
    Value address;
    if (variable->var.storage == STORAGE_AUTOMATIC) {
        address = address_of_object(ev, &object);
        vec_push(eval_scratch(ev), &ev->live, &object);
    } else {
        address = address_of_decl(ev, variable);
        ev->variable = &object;
    }
    bool succeeded = evaluate(ev, init, &object.value, &address) &&
                     check_constant(ev, &object.value, variable->type, init->loc);
    for (uint32_t i = 0; succeeded && i < ev->extended.count; i++) {
        Object *temporary = ev->extended.items[i];
        succeeded = check_constant(ev, &temporary->value, temporary->type, init->loc);
    }
    if (succeeded) {
        variable->var.value = keep(ev->sema, &object.value);
        vec_each (temporary, ev->extended)
            (*temporary)->decl->var.value = keep(ev->sema, &(*temporary)->value);
    }
    ev->variable = NULL;
    ev->live.count = 0;
    return succeeded;
}

bool eval_variable(Sema *sema, Decl *variable, bool required)
{
    VariableDecl *var = &variable->var;
    if (var->value)
        return true;
    if (!var->init || var->is_evaluating || (var->is_evaluated && !required))
        return false;
    var->is_evaluated = true;
    if (var->init->kind == EXPR_INTEGER) {
        Value value = value_of_integer(var->init->integer);
        var->value = keep(sema, &value);
        return true;
    }

    Evaluation evaluation;
    Evaluator *ev = begin(sema, &evaluation, required, required ? FOLD_NOTHING : FOLD_ANYTHING);
    ev->is_manifest = required || var->storage != STORAGE_AUTOMATIC || may_be_constant(variable);
    var->is_evaluating = true;
    bool succeeded = evaluate_variable(ev, variable);
    var->is_evaluating = false;
    if (!succeeded && required && sema->lang->cxx)
        report(ev, variable->loc, variable->is_constexpr ? "constexpr variable" : "variable",
               variable, "must be initialized by a constant expression");
    else if (!succeeded && required)
        report(ev, var->init->loc, "initializer element", NULL, "is not a compile-time constant");
    end(ev);
    return succeeded;
}

bool variable_is_constant(Sema *sema, Decl *variable)
{
    if (!may_be_constant(variable))
        return false;
    if (variable->var.value)
        return true;
    if (!variable->var.init)
        variable_require_init(sema, variable, variable->loc);
    return eval_variable(sema, variable, false);
}

static Expr *expr_of_scalar(Sema *sema, const Value *value, Type *type, SourceLoc loc)
{
    if (value->kind == VALUE_INTEGER)
        return expr_integer(sema->ast, type, value->integer, loc);
    if (type_is_integer_or_enum(type))
        return NULL;
    if (value->kind == VALUE_ZERO || (value->kind == VALUE_ADDRESS && address_is_null(value)))
        return expr_new(sema->ast, EXPR_ZERO, type, loc);
    if (value->kind == VALUE_REAL) {
        long double *real = arena_new(sema->arena, long double);
        *real = value->real;
        Expr *expr = expr_new(sema->ast, EXPR_REAL, type, loc);
        expr->real = real;
        return expr;
    }
    Expr *expr = expr_new(sema->ast, EXPR_CONSTANT, type, loc);
    expr->constant = keep(sema, value);
    return expr;
}

// The variable of which a glvalue is a member, at any depth; or null.
static Decl *underlying_variable(const Expr *glvalue)
{
    while (
        glvalue->kind == EXPR_MEMBER ||
        (glvalue->kind == EXPR_CAST && (glvalue->op == CAST_NO_OP || glvalue->op == CAST_TO_BASE)))
        glvalue = glvalue->operand;
    return glvalue->kind == EXPR_DECL ? glvalue->decl : NULL;
}

Expr *eval_fold_load(Sema *sema, Expr *glvalue)
{
    Decl *variable = underlying_variable(glvalue);
    if (!variable || !may_be_constant(variable) || !sema->lang->cxx)
        return NULL;
    // Trying the initialiser of every local reference would cost time and fold next to nothing.
    if (!variable->var.value && type_is_reference(variable->type) && !variable->is_constexpr)
        return NULL;
    if ((glvalue->type->quals & QUAL_VOLATILE) || !variable_is_constant(sema, variable))
        return NULL;
    Type *type = glvalue->type->unqualified;
    if (glvalue->kind == EXPR_DECL && variable->var.value->kind == VALUE_INTEGER)
        return expr_integer(sema->ast, type, variable->var.value->integer, glvalue->loc);

    Evaluation evaluation;
    Evaluator *ev = begin(sema, &evaluation, false, FOLD_NOTHING);
    Value address;
    Value value;
    Expr *folded = NULL;
    if (evaluate(ev, glvalue, &address, NULL) &&
        memory_read(ev, &address, type, &value, glvalue->loc))
        folded = expr_of_scalar(sema, &value, type, glvalue->loc);
    end(ev);
    return folded;
}

// ---- Template arguments

// [temp.arg.nontype]: an address must be that of a whole variable or a function.
static Term *address_argument(Evaluator *ev, const Value *value, Type *type, SourceLoc loc)
{
    const Place *place = value->address.place;
    const char *fault = NULL;
    bool is_decayed =
        place && place->kind == PLACE_ELEMENT && !place->parent->parent && type_is_pointer(type);
    if (value->base == ADDRESS_STRING)
        fault = "a string literal";
    else if (value->base != ADDRESS_DECL)
        fault = "something other than a variable or function";
    else if (value->address.offset || (place && place->parent && !is_decayed))
        fault = "a subobject";
    else if (!value->address.decl->name && value->address.decl->kind == DECL_VARIABLE)
        fault = "a temporary";
    if (!fault)
        return term_of_decl(ev->ast, TERM_ADDRESS, type, value->address.decl);
    (void)eval_fail(ev, loc, "a template argument cannot refer to %s", fault);
    return NULL;
}

static Term *argument_of_value(Evaluator *ev, const Value *value, Type *type, SourceLoc loc)
{
    if (value->kind == VALUE_INTEGER)
        return term_integer(ev->ast, type, value->integer);
    if (value->kind == VALUE_ZERO || (value->kind == VALUE_ADDRESS && address_is_null(value)))
        return term_intern(ev->ast, &(Term){.kind = TERM_NULL, .type = type}, NULL, 0);
    if (value->kind == VALUE_ADDRESS && !type_is_integer_or_enum(type))
        return address_argument(ev, value, type, loc);
    if (value->kind == VALUE_MEMBER) {
        Decl *cls = value->member.decl->parent;
        while (cls->cls.is_anonymous)
            cls = cls->cls.holder->parent;
        if (cls == type->owner->decl)
            return term_of_decl(ev->ast, TERM_ADDRESS, type, value->member.decl);
    }
    (void)eval_fail(ev, loc, "this value of type '%s' is not supported as a template argument",
                    print_type(ev->ast, type));
    return NULL;
}

Term *eval_template_argument(Sema *sema, Expr *expr, Type *type)
{
    if (expr->kind == EXPR_INTEGER)
        return term_integer(sema->ast, type, expr->integer);
    Evaluation evaluation;
    Evaluator *ev = begin(sema, &evaluation, true, FOLD_NOTHING);
    Value value = INDETERMINATE;
    Term *term = NULL;
    if (evaluate(ev, expr, &value, NULL) && check_constant(ev, &value, type, expr->loc))
        term = argument_of_value(ev, &value, type, expr->loc);
    if (!term)
        report(ev, expr->loc, "non-type template argument", NULL, "is not a constant expression");
    end(ev);
    return term;
}
