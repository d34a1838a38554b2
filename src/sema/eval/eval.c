// The evaluator's entry points for expressions and variables.
#include "sema/eval/eval.h"

#include "sema/eval/evaluation.h"

// ---- Expressions

static bool integer_of(Sema *sema, Expr *expr, bool required, bool is_converted, Integer *value)
{
    if (expr->kind == EXPR_INTEGER) {
        *value = expr->integer;
        return true;
    }
    Evaluation evaluation;
    Folding folding = sema->context.is_trapping ? FOLD_NOTHING : FOLD_OUTERMOST;
    Evaluator *ev = evaluation_begin(sema, &evaluation, required, folding);
    ev->checks_enumerations = is_converted;
    bool succeeded = evaluation_finish(ev, evaluate_integer(ev, expr, value), expr->loc);
    if (!succeeded && required)
        evaluation_report(ev, expr->loc, "expression", NULL,
                          sema->lang->cxx ? "is not an integral constant expression"
                                          : "is not an integer constant expression");
    evaluation_end(ev);
    return succeeded;
}

bool eval_integer(Sema *sema, Expr *expr, bool required, Integer *value)
{
    return integer_of(sema, expr, required, false, value);
}

bool eval_converted_constant(Sema *sema, Expr *expr, Integer *value)
{
    return integer_of(sema, expr, true, true, value);
}

bool eval_scalar(Sema *sema, Expr *expr, Value *value)
{
    Evaluation evaluation;
    Evaluator *ev = evaluation_begin(sema, &evaluation, false, FOLD_OUTERMOST);
    bool succeeded = evaluation_finish(ev, evaluate(ev, expr, value, NULL), expr->loc) &&
                     value->kind != VALUE_AGGREGATE &&
                     !(value->kind == VALUE_ADDRESS && value->base == ADDRESS_TRANSIENT);
    evaluation_end(ev);
    return succeeded;
}

bool eval_real(Sema *sema, Expr *expr, Real *value)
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

// [expr.const]: a constexpr variable must also be destroyed by a constant expression.
static bool check_destruction(Evaluator *ev, Object *object, const Value *address)
{
    Decl *variable = object->decl;
    if (!variable->is_constexpr || !needs_destruction(variable->type))
        return true;
    Value value = value_copy(eval_scratch(ev), &object->value);
    bool succeeded = destroy_object(ev, address, variable->type, variable->loc);
    object->value = value;
    return succeeded;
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
    bool succeeded = evaluate_full(ev, init, &object.value, &address) &&
                     check_constant(ev, &object.value, variable->type, init->loc) &&
                     check_destruction(ev, &object, &address);
    ev->live.count = 0;
    succeeded = evaluation_finish(ev, succeeded, init->loc);
    for (uint32_t i = 0; succeeded && i < ev->extended.count; i++) {
        Object *temporary = ev->extended.items[i];
        succeeded = check_constant(ev, &temporary->value, temporary->type, init->loc);
    }
    if (succeeded) {
        variable->var.value = value_keep(ev->sema, &object.value);
        vec_each (temporary, ev->extended)
            (*temporary)->decl->var.value = value_keep(ev->sema, &(*temporary)->value);
    }
    ev->variable = NULL;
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
    if (var->init->kind == EXPR_INTEGER && var->init->type->kind != TYPE_COMPLEX) {
        Value value = value_of_integer(var->init->integer);
        var->value = value_keep(sema, &value);
        return true;
    }

    Evaluation evaluation;
    Evaluator *ev =
        evaluation_begin(sema, &evaluation, required, required ? FOLD_NOTHING : FOLD_ANYTHING);
    ev->is_manifest = required || var->storage != STORAGE_AUTOMATIC || may_be_constant(variable);
    ev->checks_enumerations = required && variable->is_constexpr;
    var->is_evaluating = true;
    bool succeeded = evaluate_variable(ev, variable);
    var->is_evaluating = false;
    if (!succeeded && required && sema->lang->cxx)
        evaluation_report(ev, variable->loc,
                          variable->is_constexpr ? "constexpr variable" : "variable", variable,
                          "must be initialized by a constant expression");
    else if (!succeeded && required)
        evaluation_report(ev, var->init->loc, "initializer element", NULL,
                          "is not a compile-time constant");
    evaluation_end(ev);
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
        Real *real = arena_new(sema->arena, Real);
        *real = value->real;
        Expr *expr = expr_new(sema->ast, EXPR_REAL, type, loc);
        expr->real = real;
        return expr;
    }
    Expr *expr = expr_new(sema->ast, EXPR_CONSTANT, type, loc);
    expr->constant = value_keep(sema, value);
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
    Evaluator *ev = evaluation_begin(sema, &evaluation, false, FOLD_NOTHING);
    Value address;
    Value value;
    Expr *folded = NULL;
    if (evaluate(ev, glvalue, &address, NULL) &&
        memory_read(ev, &address, type, &value, glvalue->loc))
        folded = expr_of_scalar(sema, &value, type, glvalue->loc);
    evaluation_end(ev);
    return folded;
}
