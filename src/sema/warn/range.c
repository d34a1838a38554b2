#include "sema/warn/range.h"

#include "base/text.h"
#include "sema/eval/eval.h"
#include "sema/warn/written.h"

enum {
    DEEPEST_OPERAND = 32
};

static bool may_fold(const Expr *expr, int depth);

static bool call_may_fold(const Expr *expr, int depth)
{
    const Call *call = &expr->call;
    if (expr->kind != EXPR_BUILTIN && !(call->function && call->function->is_constexpr))
        return expr->kind == EXPR_CALL && call->function && call->function->fn.builtin;
    for (uint32_t i = 0; i < call->count; i++) {
        if (!may_fold(call->args[i], depth))
            return false;
    }
    return !call->object || may_fold(call->object, depth);
}

static bool may_fold(const Expr *expr, int depth)
{
    if (++depth > DEEPEST_OPERAND)
        return false;
    switch (expr->kind) {
    case EXPR_DECL: return !type_is_reference(expr->decl->type) || !expr->decl->var.is_parameter;
    case EXPR_CAST:
        if (expr->op == CAST_LOAD && (expr->operand->type->quals & QUAL_CV) != QUAL_CONST &&
            expr->operand->kind != EXPR_CALL)
            return false;
        return may_fold(expr->operand, depth);
    case EXPR_MEMBER:
    case EXPR_UNARY:
    case EXPR_MATERIALIZE: return may_fold(expr->operand, depth);
    case EXPR_BINARY:
        return expr->op != OP_ASSIGN && may_fold(expr->left, depth) &&
               (expr->op == OP_AND || expr->op == OP_OR || may_fold(expr->right, depth));
    case EXPR_CONDITIONAL: return may_fold(expr->condition, depth);
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_BUILTIN: return call_may_fold(expr, depth);
    case EXPR_THIS:
    case EXPR_COMPOUND_ASSIGN:
    case EXPR_NEW:
    case EXPR_VA_ARG:
    case EXPR_STATEMENTS:
    case EXPR_AWAIT: return false;
    default: return true;
    }
}

bool may_be_constant(const Expr *expr)
{
    bool is_variable = expr->category != PRVALUE && !(expr->type->quals & QUAL_CONST);
    return !is_variable && may_fold(expr, 0);
}

bool known_integer(Sema *sema, Expr *expr, Integer *value)
{
    if (!type_is_integer_or_enum(expr->type))
        return false;
    if (expr->kind == EXPR_INTEGER) {
        *value = expr->integer;
        return true;
    }
    if (!may_be_constant(expr))
        return false;
    if (expr->category != PRVALUE)
        expr = expr_cast(sema->ast, CAST_LOAD, expr, expr->type->unqualified, PRVALUE);
    return eval_integer(sema, expr, false, value);
}

bool comparison_holds(Operator op, Integer difference)
{
    if (difference == 0)
        return op == OP_EQ || op == OP_LE || op == OP_GE;
    return op == OP_NE ||
           (difference < 0 ? op == OP_LT || op == OP_LE : op == OP_GT || op == OP_GE);
}

// `variable op bound`; a bare variable is compared with 0.
typedef struct {
    const Decl *variable; // null for any other test
    Operator op;
    Integer bound;
    bool is_negated;
} Test;

static Test test_of(Expr *expr)
{
    Test test = {.op = OP_NE};
    for (expr = as_written(expr); expr->kind == EXPR_UNARY && expr->op == OP_NOT;
         expr = as_written(expr->operand))
        test.is_negated = !test.is_negated;
    if (expr->kind == EXPR_BINARY && operator_is_comparison(expr->op) &&
        expr->right->kind == EXPR_INTEGER && expr->right->type->kind < TYPE_INT128) {
        test.op = expr->op;
        test.bound = expr->right->integer;
        expr = as_written(expr->left);
    }
    test.variable = expr->kind == EXPR_DECL ? expr->decl : NULL;
    return test;
}

// The values at and beside the two bounds stand for all.
bool known_by_overlap(Expr *logical, bool *truth)
{
    Test tests[] = {test_of(logical->left), test_of(logical->right)};
    if (!tests[0].variable || tests[0].variable != tests[1].variable)
        return false;
    int true_count = 0;
    for (int i = 0; i < 6; i++) {
        Integer value = tests[i / 3].bound + (i % 3) - 1;
        bool first = comparison_holds(tests[0].op, value - tests[0].bound) != tests[0].is_negated;
        bool second = comparison_holds(tests[1].op, value - tests[1].bound) != tests[1].is_negated;
        true_count += logical->op == OP_AND ? first && second : first || second;
    }
    *truth = true_count != 0;
    return true_count % 6 == 0;
}

// ---- Ranges

static unsigned least(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

static unsigned value_bits(Range range)
{
    return range.width - !range.is_non_negative;
}

static Range joined(Range a, Range b)
{
    bool is_non_negative = a.is_non_negative && b.is_non_negative;
    unsigned bits = value_bits(a) > value_bits(b) ? value_bits(a) : value_bits(b);
    return (Range){bits + !is_non_negative, is_non_negative};
}

Range range_of_value(Integer value)
{
    Range range = {value < 0, value >= 0};
    for (Integer rest = value < 0 ? ~value : value; rest; rest >>= 1)
        range.width++;
    return range;
}

Range range_of_type(const Sema *sema, const Type *type)
{
    if (type->kind != TYPE_ENUM || !sema->lang->cxx || type->decl->enumeration.is_fixed)
        return (Range){type_width(sema->ast, type), !type_is_signed(sema->ast, type)};
    Range range = {0, true};
    vec_each (enumerator, type->decl->enumeration.enumerators)
        range = joined(range, range_of_value((*enumerator)->value));
    return range;
}

static Range range_at(Sema *sema, Expr *expr, int depth);

static Range without_low_bits(Range range, Integer count)
{
    bool loses_all = count >= range.width;
    range.width = loses_all ? !range.is_non_negative : range.width - (unsigned)count;
    return range;
}

static Range range_of_masked(Range left, Range right)
{
    if (left.is_non_negative == right.is_non_negative)
        return left.is_non_negative ? (Range){least(left.width, right.width), true}
                                    : joined(left, right);
    return left.is_non_negative ? left : right;
}

static Range range_of_binary(Sema *sema, Expr *expr, int depth)
{
    Range whole = range_of_type(sema, expr->type);
    Integer constant;
    if (is_truth_value(expr))
        return (Range){1, true};
    if (expr->op == OP_COMMA || expr->op == OP_ASSIGN)
        return range_at(sema, expr->right, depth);
    if (!type_is_integer_or_enum(expr->left->type) || !type_is_integer_or_enum(expr->right->type))
        return whole;
    if (expr->op == OP_SHL) {
        whole.is_non_negative |= known_integer(sema, expr->left, &constant) && constant == 1;
        return whole;
    }
    Range left = range_at(sema, expr->left, depth);
    bool is_by_constant = (expr->op == OP_SHR || expr->op == OP_DIV) &&
                          known_integer(sema, expr->right, &constant) && constant != 0;
    if (expr->op == OP_SHR)
        return is_by_constant && constant > 0 ? without_low_bits(left, constant) : left;
    if (is_by_constant)
        return without_low_bits(left, constant > 0 ? range_of_value(constant).width - 1
                                                   : whole.width - 1);
    Range right = range_at(sema, expr->right, depth);
    switch (expr->op) {
    case OP_BIT_AND: return range_of_masked(left, right);
    case OP_DIV: return (Range){left.width, left.is_non_negative && right.is_non_negative};
    case OP_REM:
        return (Range){least(value_bits(left), value_bits(right)) + !left.is_non_negative,
                       left.is_non_negative};
    default: return joined(left, right);
    }
}

static Range range_of_cast(Sema *sema, Expr *expr, int depth)
{
    Range whole = range_of_type(sema, expr->type);
    if (expr->syntax || !type_is_integer_or_enum(expr->operand->type))
        return whole;
    Range inner = range_at(sema, expr->operand, depth);
    if (expr->op == CAST_LOAD || expr->op == CAST_NO_OP)
        return inner;
    inner.is_non_negative |= whole.is_non_negative;
    return inner.width >= whole.width ? whole : inner;
}

static Range range_of_parts(Sema *sema, Expr *expr, int depth)
{
    Integer value;
    switch (expr->kind) {
    case EXPR_CAST: return range_of_cast(sema, expr, depth);
    case EXPR_BINARY: return range_of_binary(sema, expr, depth);
    case EXPR_LET: return range_at(sema, expr->operand, depth);
    case EXPR_CONDITIONAL:
        if (known_integer(sema, expr->condition, &value))
            return range_at(sema, value ? expr->left : expr->right, depth);
        return joined(range_at(sema, expr->left, depth), range_at(sema, expr->right, depth));
    case EXPR_COMPOUND_ASSIGN:
        if (expr->op == OP_BIT_AND)
            return range_of_masked(range_at(sema, expr->left, depth),
                                   range_at(sema, expr->right, depth));
        return expr->op == OP_SHR ? without_low_bits(range_at(sema, expr->left, depth), 1)
                                  : range_of_type(sema, expr->type);
    case EXPR_UNARY:
        if (expr->op == OP_NOT)
            return (Range){1, true};
        if (expr->op != OP_DEREF && type_is_integer_or_enum(expr->operand->type))
            return range_at(sema, expr->operand, depth);
        break;
    default: break;
    }
    const Decl *field = expr_bit_field(expr);
    return field ? (Range){field->field.width, !type_is_signed(sema->ast, field->type)}
                 : range_of_type(sema, expr->type);
}

// What cannot be told has the narrowest range, which leads to no warning.
static Range range_at(Sema *sema, Expr *expr, int depth)
{
    if (++depth > DEEPEST_OPERAND || !type_is_integer_or_enum(expr->type))
        return (Range){0, true};
    Integer value;
    Range range = known_integer(sema, expr, &value) ? range_of_value(value)
                                                    : range_of_parts(sema, expr, depth);
    range.width = least(range.width, type_width(sema->ast, expr->type));
    range.is_non_negative |= range.width == 0;
    return range;
}

Range likely_range(Sema *sema, Expr *expr)
{
    return range_at(sema, expr, 0);
}

bool is_truth_value(Expr *expr)
{
    expr = as_written(expr);
    if (expr->kind == EXPR_BINARY &&
        (operator_is_comparison(expr->op) || expr->op == OP_AND || expr->op == OP_OR))
        return true;
    return expr->type->kind == TYPE_BOOL || (expr->kind == EXPR_UNARY && expr->op == OP_NOT);
}

const char *integer_text(Sema *sema, Integer value)
{
    Text text = {.arena = sema->arena};
    text_add_signed(&text, value);
    return text_string(&text);
}
