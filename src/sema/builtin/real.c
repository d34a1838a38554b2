// Classifying and comparing reals, and taking complex numbers apart.
#include "ast/value.h"
#include "sema/builtin/expansion.h"
#include "sema/eval/eval.h"

#include <math.h>

static Real least_normal(const Expansion *x, const Type *type)
{
    switch (real_format_of(x->ast->target, type)) {
    case TYPE_FLOAT16: return 0x1p-14L;
    case TYPE_FLOAT: return 0x1p-126L;
    case TYPE_DOUBLE: return 0x1p-1022L;
    default: return 0x1p-16382L;
    }
}

static Expr *compare(Expansion *x, Expr *value, Operator op, Real bound)
{
    return make_binary(x, op, value, make_real(x, value->type, bound));
}

static Expr *is_nan(Expansion *x, Expr *shared)
{
    return make_binary(x, OP_NE, shared, shared);
}

static Expr *magnitude(Expansion *x, Expr *value)
{
    return make_builtin(x, BUILTIN_FABS, value->type, OPERANDS(value));
}

// The arguments before the value are the results for NaN, infinite, normal, subnormal and zero.
static Expr *classify(Expansion *x, Expr *value)
{
    for (uint32_t i = 0; i < 5; i++) {
        if (!expansion_convert(x, i, x->ast->basic[TYPE_INT]))
            return x->sema->error;
    }
    Expr **results = x->args;
    Expr *size = make_shared(x, magnitude(x, value));
    Expr *class = make_choice(x, compare(x, size, OP_EQ, 0), results[4], results[3]);
    class = make_choice(x, compare(x, size, OP_GE, least_normal(x, size->type)), results[2], class);
    class = make_choice(x, compare(x, size, OP_EQ, INFINITY), results[1], class);
    return make_choice(x, is_nan(x, size), results[0], class);
}

static Expr *test_value(Expansion *x, Expr *value)
{
    switch (x->info->builtin) {
    case BUILTIN_SIGNBIT:
        return make_builtin(x, BUILTIN_SIGNBIT, x->ast->basic[TYPE_INT], OPERANDS(value));
    case BUILTIN_IS_NAN: return is_nan(x, make_shared(x, value));
    case BUILTIN_IS_INF: return compare(x, magnitude(x, value), OP_EQ, INFINITY);
    case BUILTIN_IS_FINITE: return compare(x, magnitude(x, value), OP_LT, INFINITY);
    case BUILTIN_IS_INF_SIGN:
        value = make_shared(x, value);
        return make_choice(
            x, compare(x, value, OP_EQ, -INFINITY), make_int(x, -1),
            make_conversion(x, compare(x, value, OP_EQ, INFINITY), x->ast->basic[TYPE_INT]));
    case BUILTIN_IS_NORMAL:
        value = make_shared(x, magnitude(x, value));
        return make_binary(x, OP_AND, compare(x, value, OP_GE, least_normal(x, value->type)),
                           compare(x, value, OP_LT, INFINITY));
    default: return classify(x, value);
    }
}

static Expr *expand_test(Expansion *x)
{
    uint32_t last = x->info->builtin == BUILTIN_FP_CLASSIFY ? 5 : 0;
    if (!expansion_has_count(x, last + 1, last + 1) || !expansion_load(x, last))
        return x->sema->error;
    if (!type_is_real(x->args[last]->type))
        return expansion_refuse(x, last, "of floating point type");
    Expr *result = test_value(x, x->args[last]);
    return expr_is_error(result) ? result : make_conversion(x, result, x->ast->basic[TYPE_INT]);
}

static Expr *compare_quietly(Expansion *x, Expr *a, Expr *b)
{
    switch (x->info->builtin) {
    case BUILTIN_IS_GREATER: return make_binary(x, OP_GT, a, b);
    case BUILTIN_IS_GREATER_EQUAL: return make_binary(x, OP_GE, a, b);
    case BUILTIN_IS_LESS: return make_binary(x, OP_LT, a, b);
    case BUILTIN_IS_LESS_EQUAL: return make_binary(x, OP_LE, a, b);
    default: break;
    }
    a = make_shared(x, a);
    b = make_shared(x, b);
    if (x->info->builtin == BUILTIN_IS_UNORDERED)
        return make_binary(x, OP_OR, is_nan(x, a), is_nan(x, b));
    return make_binary(x, OP_OR, make_binary(x, OP_LT, a, b), make_binary(x, OP_GT, a, b));
}

static Expr *expand_comparison(Expansion *x)
{
    if (!expansion_has_count(x, 2, 2) || !expansion_load(x, 0) || !expansion_load(x, 1))
        return x->sema->error;
    Type *common = NULL;
    for (uint32_t i = 0; i < 2; i++) {
        Type *type = x->args[i]->type;
        if (!type_is_real(type) && !type_is_integer_or_enum(type))
            return expansion_refuse(x, i, "a real number");
        if (type_is_real(type) && (!common || type->kind > common->kind))
            common = type;
    }
    if (!common)
        return expansion_refuse(x, 0, "of floating point type");
    Expr *a = make_conversion(x, x->args[0], common);
    Expr *b = make_conversion(x, x->args[1], common);
    return make_conversion(x, compare_quietly(x, a, b), x->ast->basic[TYPE_INT]);
}

static Expr *expand_complex(Expansion *x)
{
    if (!expansion_has_count(x, 2, 2) || !expansion_load(x, 0) || !expansion_load(x, 1))
        return x->sema->error;
    Type *type = x->args[0]->type;
    if (!type_is_real(type))
        return expansion_refuse(x, 0, "of floating point type");
    if (x->args[1]->type != type)
        return expansion_refuse(x, 1, "of the same type as the first");
    return make_aggregate(x, type_complex(x->ast, type), x->args, 2);
}

// The payload is nearly always a literal, and only a quiet NaN has a function to fall back on.
static Expr *expand_nan(Expansion *x)
{
    Expr *call = make_library_call(x, x->info->symbol, x->result, x->args, 1);
    call->call.function->fn.builtin = x->info->builtin;
    Real nan = 0;
    if (eval_real(x->sema, call, &nan))
        return make_real(x, x->result, nan);
    if (x->info->builtin == BUILTIN_NAN && x->result->kind != TYPE_FLOAT16)
        return call;
    return expansion_refuse(x, 0, "a string literal that holds a number");
}

Expr *expand_real(Expansion *x)
{
    switch (x->info->builtin) {
    case BUILTIN_INFINITY: return make_real(x, x->result, INFINITY);
    case BUILTIN_SIGNBIT:
    case BUILTIN_IS_NAN:
    case BUILTIN_IS_INF:
    case BUILTIN_IS_INF_SIGN:
    case BUILTIN_IS_FINITE:
    case BUILTIN_IS_NORMAL:
    case BUILTIN_FP_CLASSIFY: return expand_test(x);
    case BUILTIN_IS_GREATER:
    case BUILTIN_IS_GREATER_EQUAL:
    case BUILTIN_IS_LESS:
    case BUILTIN_IS_LESS_EQUAL:
    case BUILTIN_IS_LESS_GREATER:
    case BUILTIN_IS_UNORDERED: return expand_comparison(x);
    case BUILTIN_COMPLEX: return expand_complex(x);
    case BUILTIN_REAL_PART: return expr_unary(x->ast, OP_REAL, x->args[0], x->result, PRVALUE);
    case BUILTIN_IMAGINARY_PART: return expr_unary(x->ast, OP_IMAG, x->args[0], x->result, PRVALUE);
    case BUILTIN_CONJUGATE: return make_unary(x, OP_COMPLEMENT, x->args[0]);
    case BUILTIN_NAN:
    case BUILTIN_SIGNALING_NAN: return expand_nan(x);
    default: return NULL;
    }
}
