// Defaulted comparison operators ([class.compare]). The body is first built on trial, which shows
// whether the function is deleted, what it returns and whether it throws.
#include "sema/class/facts.h"
#include "sema/convert.h"
#include "sema/expr/comparison.h"
#include "sema/expr/operators.h"

typedef struct {
    Sema *sema;
    Ast *ast;
    Decl *function;
    Operator op;
    SourceLoc loc;
    Type *result;               // null while it is being deduced
    ComparisonCategory weakest; // of the parts so far
    bool is_trial;
    bool can_throw;
    bool is_invalid;
} Comparer;

// The class whose objects the function compares; null if its parameters do not suit.
static Decl *compared_class(Sema *sema, const Decl *function)
{
    const Type *type = function->type;
    if (type->count + function->fn.is_method != 2 ||
        type->params[0] != type->params[type->count - 1])
        return NULL;
    Type *param = type->params[0];
    Type *object = type_referent(param)->unqualified;
    Type *by_reference =
        type_reference(sema->ast, type_qualified(sema->ast, object, QUAL_CONST), TYPE_LVALUE_REF);
    if (!type_is_class(object))
        return NULL;
    if (!function->fn.is_method)
        return param == object || param == by_reference ? object->decl : NULL;
    return param == by_reference && object->decl == function->parent &&
                   type->signature.this_quals == QUAL_CONST && type->signature.ref != REF_RVALUE
               ? object->decl
               : NULL;
}

static Expr *checked(Comparer *comparer, Expr *expr)
{
    if (expr_is_error(expr))
        comparer->is_invalid = true;
    else if (comparer->is_trial)
        comparer->can_throw |= expr_can_throw(comparer->sema, expr);
    return expr;
}

static Expr *apply(const Comparer *comparer, Operator op, Expr *left, Expr *right)
{
    if (expr_is_error(left) || expr_is_error(right))
        return comparer->sema->error;
    return build_binary(comparer->sema, op, expr_copy(comparer->ast, left),
                        expr_copy(comparer->ast, right), comparer->function->order);
}

static Expr *holds(const Comparer *comparer, Operator op, Expr *left, Expr *right)
{
    return convert_to_bool(comparer->sema, apply(comparer, op, left, right));
}

static Expr *negated(const Comparer *comparer, Expr *condition)
{
    return expr_is_error(condition)
               ? condition
               : expr_unary(comparer->ast, OP_NOT, condition, condition->type, PRVALUE);
}

static Expr *literal_zero(const Comparer *comparer)
{
    Expr *zero = expr_integer(comparer->ast, comparer->ast->basic[TYPE_INT], 0, comparer->loc);
    zero->is_null_literal = true;
    return zero;
}

static Stmt *statement(Comparer *comparer, StmtKind kind, Expr *expr)
{
    Stmt *stmt = stmt_new(comparer->ast, kind, comparer->loc);
    stmt->end = comparer->loc;
    stmt->expr = expr ? checked(comparer, expr) : NULL;
    return stmt;
}

// ---- One pair of subobjects

static Expr *result_if(const Comparer *comparer, Expr *condition, const char *name, Expr *otherwise)
{
    Expr *value = comparison_result(comparer->sema, comparer->result, name, comparer->loc);
    if (expr_is_error(condition) || expr_is_error(value) || expr_is_error(otherwise))
        return comparer->sema->error;
    Expr *choice = expr_new(comparer->ast, EXPR_CONDITIONAL, comparer->result, comparer->loc);
    choice->condition = condition;
    choice->left = value;
    choice->right = otherwise;
    return choice;
}

static bool has_three_way(const Comparer *comparer, Expr *left, Expr *right)
{
    Sema *sema = comparer->sema;
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    apply(comparer, OP_SPACESHIP, left, right);
    return sema_end_trap(sema, saved);
}

// [class.spaceship]: with a written result type, `==` and `<` can stand in for `<=>`.
static Expr *synthesize_three_way(const Comparer *comparer, Expr *left, Expr *right)
{
    Sema *sema = comparer->sema;
    ComparisonCategory category = comparison_category_of(comparer->result);
    if (category == ORDERING_NONE || has_three_way(comparer, left, right)) {
        Expr *order = apply(comparer, OP_SPACESHIP, left, right);
        return expr_is_error(order) ? order
                                    : init_direct(sema, comparer->result, &order, 1, comparer->loc);
    }
    bool is_partial = category == ORDERING_PARTIAL;
    Expr *order = comparison_result(sema, comparer->result, is_partial ? "unordered" : "greater",
                                    comparer->loc);
    if (is_partial)
        order = result_if(comparer, holds(comparer, OP_LT, right, left), "greater", order);
    order = result_if(comparer, holds(comparer, OP_LT, left, right), "less", order);
    return result_if(comparer, holds(comparer, OP_EQ, left, right), "equivalent", order);
}

static void deduce_from(Comparer *comparer, Expr *left, Expr *right)
{
    Expr *order = checked(comparer, apply(comparer, OP_SPACESHIP, left, right));
    ComparisonCategory category = comparison_category_of(order->type->unqualified);
    comparer->is_invalid |= category == ORDERING_NONE;
    if (category < comparer->weakest)
        comparer->weakest = category;
}

// Returns from the function if the two differ.
static Stmt *compare_objects(Comparer *comparer, Expr *left, Expr *right)
{
    Sema *sema = comparer->sema;
    Ast *ast = comparer->ast;
    if (comparer->op == OP_EQ) {
        Stmt *test =
            statement(comparer, STMT_IF, negated(comparer, holds(comparer, OP_EQ, left, right)));
        test->body =
            statement(comparer, STMT_RETURN, expr_integer(ast, comparer->result, 0, comparer->loc));
        return test;
    }
    Stmt *block = statement(comparer, STMT_BLOCK, NULL);
    if (!comparer->result) {
        deduce_from(comparer, left, right);
        return block;
    }
    Decl *order = variable_hidden(sema, comparer->result, comparer->loc);
    order->var.init = checked(comparer, synthesize_three_way(comparer, left, right));
    class_use_destructor(sema, order->type, comparer->loc);
    Stmt *declaration = statement(comparer, STMT_DECL, NULL);
    declaration->decl = order;
    Expr *value = expr_of_decl(ast, order, comparer->loc);
    Stmt *test =
        statement(comparer, STMT_IF, holds(comparer, OP_NE, value, literal_zero(comparer)));
    test->body = statement(comparer, STMT_RETURN, init_copy(sema, comparer->result, value));
    vec_push(ast->arena, &block->block, declaration);
    vec_push(ast->arena, &block->block, test);
    return block;
}

static Stmt *compare_parts(Comparer *comparer, Expr *left, Expr *right)
{
    if (left->type->kind != TYPE_ARRAY)
        return compare_objects(comparer, left, right);
    ElementLoop loop = element_loop(comparer->sema, left->type, comparer->loc);
    *loop.body = compare_parts(comparer, loop_element(comparer->sema, &loop, left),
                               loop_element(comparer->sema, &loop, right));
    return loop.stmt;
}

// ---- The whole function

static void compare_fields(Comparer *comparer, Stmt *body, Expr *left, Expr *right)
{
    Ast *ast = comparer->ast;
    Decl *owner = left->type->decl;
    vec_each (item, owner->cls.fields) {
        Decl *field = *item;
        if (field_is_padding(field))
            continue;
        if (decl_is_union(owner) || type_is_reference(field->type) || field->is_invalid) {
            checked(comparer, error_expr(comparer->sema, comparer->loc,
                                         "a defaulted comparison cannot compare a variant or "
                                         "reference member"));
            return;
        }
        Expr *first = expr_of_field(ast, left, field);
        Expr *second = expr_of_field(ast, right, field);
        if (anonymous_class(field))
            compare_fields(comparer, body, first, second);
        else
            vec_push(ast->arena, &body->block, compare_parts(comparer, first, second));
    }
}

static Expr *final_result(Comparer *comparer, Expr *left, Expr *right)
{
    Sema *sema = comparer->sema;
    if (comparer->op == OP_EQ)
        return expr_integer(comparer->ast, comparer->result, 1, comparer->loc);
    if (comparer->op == OP_NE)
        return negated(comparer, holds(comparer, OP_EQ, left, right));
    if (comparer->op != OP_SPACESHIP)
        return holds(comparer, comparer->op, apply(comparer, OP_SPACESHIP, left, right),
                     literal_zero(comparer));
    if (!comparer->result && !comparer->is_invalid)
        comparer->result = comparison_category(sema, comparer->weakest, comparer->loc);
    Type *strong = comparison_category(sema, ORDERING_STRONG, comparer->loc);
    if (comparer->is_invalid || type_is_error(strong))
        return sema->error;
    Expr *equal = comparison_result(sema, strong, "equal", comparer->loc);
    return init_direct(sema, comparer->result, &equal, 1, comparer->loc);
}

static Stmt *build_body(Comparer *comparer, Expr *left, Expr *right)
{
    Ast *ast = comparer->ast;
    Stmt *body = statement(comparer, STMT_BLOCK, NULL);
    if (comparer->op == OP_EQ || comparer->op == OP_SPACESHIP) {
        vec_each (base, left->type->decl->cls.bases)
            vec_push(ast->arena, &body->block,
                     compare_objects(comparer,
                                     direct_base_of(ast, left, base->cls, base->is_virtual),
                                     direct_base_of(ast, right, base->cls, base->is_virtual)));
        compare_fields(comparer, body, left, right);
    }
    vec_push(ast->arena, &body->block,
             statement(comparer, STMT_RETURN, final_result(comparer, left, right)));
    return body;
}

static Comparer comparer_for(Sema *sema, Decl *function)
{
    Type *result = function->type->base;
    return (Comparer){.sema = sema,
                      .ast = sema->ast,
                      .function = function,
                      .op = function->name->op,
                      .loc = function->loc,
                      .result = result->has_placeholder ? NULL : result->unqualified,
                      .weakest = ORDERING_STRONG};
}

void comparison_check_defaulted(Sema *sema, Decl *function)
{
    Type *result = function->type->base;
    bool is_three_way = function->name->op == OP_SPACESHIP;
    if (is_three_way && result->has_placeholder && !sema_find_std(sema, "strong_ordering")) {
        sema_error(sema, function->loc, "a defaulted 'operator<=>' needs '#include <compare>'");
        function->type = type_with_base(sema->ast, function->type, sema->error->type);
        function->fn.is_defaulted = function->fn.noexcept_pending = false;
        function->fn.state = STATE_COMPLETE;
        return;
    }
    if (!compared_class(sema, function))
        sema_error(sema, function->loc,
                   "a defaulted comparison must take two operands of its class, both by reference "
                   "to const or both by value");
    else if (is_three_way ? result->has_placeholder && (result->kind != TYPE_AUTO || result->quals)
                          : result->kind != TYPE_BOOL)
        sema_error(sema, function->loc, "invalid return type for a defaulted comparison");
    else
        return;
    function->is_invalid = true;
}

void comparison_settle(Sema *sema, Decl *function, SourceLoc loc)
{
    Map *settled = &class_state(sema)->settled_comparisons;
    Decl *cls = function->is_invalid ? NULL : compared_class(sema, function);
    if (!cls || map_get(settled, function) || !type_is_complete(sema, cls->type, loc))
        return;
    *map_slot(sema->arena, settled, function) = function;

    Comparer comparer = comparer_for(sema, function);
    comparer.is_trial = true;
    Frame frame;
    sema_enter(sema, &frame, function->scope, function, loc);
    sema->context.accessor = function;
    sema->context.is_trapping = sema->context.is_unevaluated = true;
    Type *object = type_qualified(sema->ast, cls->type, QUAL_CONST);
    Expr *operand = expr_opaque(sema, type_reference(sema->ast, object, TYPE_LVALUE_REF), loc);
    build_body(&comparer, operand, operand);
    comparer.is_invalid |= sema->context.has_failed;
    sema_leave(sema, &frame);

    if (function->fn.is_user_provided && comparer.is_invalid)
        return;
    function->fn.is_deleted = comparer.is_invalid;
    if (!comparer.is_invalid && function->type->base->has_placeholder)
        function->type = type_with_base(sema->ast, function->type, comparer.result);
    if (comparer.can_throw)
        *map_slot(sema->arena, &class_state(sema)->throwing_comparisons, function) = function;
}

bool comparison_is_noexcept(Sema *sema, Decl *function)
{
    comparison_settle(sema, function, function->loc);
    return !map_get(&class_state(sema)->throwing_comparisons, function);
}

Stmt *comparison_body(Sema *sema, Decl *function)
{
    comparison_settle(sema, function, function->loc);
    Comparer comparer = comparer_for(sema, function);
    if (function->is_invalid || function->fn.is_deleted)
        return statement(&comparer, STMT_BLOCK, NULL);
    Ast *ast = sema->ast;
    Type *object = type_qualified(ast, compared_class(sema, function)->type, QUAL_CONST);
    Expr *operands[2];
    uint32_t count = 0;
    if (function->fn.is_method)
        operands[count++] =
            expr_deref(ast, expr_new(ast, EXPR_THIS, type_pointer(ast, object), function->loc));
    for (uint32_t i = 0; count < 2; i++)
        operands[count++] =
            expr_cast(ast, CAST_NO_OP, expr_of_decl(ast, function->fn.params[i], function->loc),
                      object, LVALUE);
    return build_body(&comparer, operands[0], operands[1]);
}
