// Comparisons and tests that cannot mean what they say.
#include "sema/warn/family.h"
#include "sema/warn/range.h"

static bool is_equality(Operator op)
{
    return op == OP_EQ || op == OP_NE;
}

static const char *result_text(Operator op, Integer difference)
{
    return comparison_holds(op, difference) ? "true" : "false";
}

// ---- Integers

// As in the usual `min` macro, where Clang goes by the expression that gave the type.
static bool is_declared_by_typeof(const Expr *expr)
{
    const Syn *declarator = expr->kind == EXPR_DECL ? expr->decl->syntax : NULL;
    const Syn *type = declarator ? declarator->declarator.type : NULL;
    while (type && type->kind == SYN_QUALIFIED_TYPE)
        type = type->type.inner;
    return type && type->kind == SYN_TYPEOF;
}

// As are `x < 0u` and `x > -1u`, which Clang has other warnings for.
static bool is_tautology(Sema *sema, const Expr *comparison)
{
    Integer bound;
    bool is_left = known_integer(sema, comparison->left, &bound);
    if (is_equality(comparison->op) ||
        (!is_left && !known_integer(sema, comparison->right, &bound)))
        return false;
    bool asks_if_below = (comparison->op == OP_LT || comparison->op == OP_GE) != is_left;
    return bound == (asks_if_below ? 0 : type_wrap(sema->ast, comparison->left->type, -1));
}

static void warn_of_signs(Pass *pass, Expr *expr, const Syn *syn)
{
    Sema *sema = pass->sema;
    Expr *left = as_written(expr->left);
    Expr *right = as_written(expr->right);
    if (!type_is_integer_or_enum(left->type) || !type_is_integer_or_enum(right->type) ||
        ((left->type->quals | right->type->quals) & QUAL_ATOMIC))
        return;
    Expr *with_sign = type_is_signed(sema->ast, left->type) ? left : right;
    Expr *other = with_sign == left ? right : left;
    Integer value;
    if (!type_is_signed(sema->ast, with_sign->type) || is_declared_by_typeof(with_sign) ||
        likely_range(sema, with_sign).is_non_negative ||
        (known_integer(sema, with_sign, &value) && known_integer(sema, other, &value)))
        return;

    if (is_tautology(sema, expr))
        return;
    // No negative number can then seem equal to it.
    if (is_equality(expr->op) &&
        likely_range(sema, other).width < type_width(sema->ast, expr->left->type))
        return;
    report_if_reached(pass, expr, syn_loc(sema, syn), "sign-compare",
                      "comparison of integers of different signs: '%s' and '%s'",
                      print_type(sema->ast, left->type), print_type(sema->ast, right->type));
}

static bool warn_if_out_of_range(Pass *pass, Expr *expr, const Syn *syn, bool constant_is_right)
{
    Sema *sema = pass->sema;
    Expr *widened = constant_is_right ? expr->left : expr->right;
    if (widened->kind != EXPR_CAST || widened->op != CAST_ARITHMETIC || widened->syntax)
        return false;
    Expr *other = as_written(widened);
    Integer value;
    if (!type_is_integer(other->type) || expr_bit_field(other) ||
        !known_integer(sema, constant_is_right ? expr->right : expr->left, &value))
        return false;
    Range range = range_of_type(sema, other->type);
    Range needed = range_of_value(value);
    if (!range.is_non_negative && !type_is_signed(sema->ast, widened->type))
        return false;
    bool fits = range.is_non_negative ? needed.is_non_negative && needed.width <= range.width
                                      : needed.width + needed.is_non_negative <= range.width;
    Integer ignored;
    if (fits || known_integer(sema, other, &ignored))
        return false;
    report_if_reached(
        pass, expr, syn_loc(sema, syn), "tautological-constant-out-of-range-compare",
        "result of comparison of constant %s with expression of type '%s' is always %s",
        integer_text(sema, value), print_type(sema->ast, other->type),
        result_text(expr->op, (value > 0) == constant_is_right ? -1 : 1));
    return true;
}

// Whether it is `name < number` or the like, with no macro; a bound of 0 is another warning's.
static bool is_plain_bound(const Sema *sema, Expr *operand)
{
    const Expr *test = as_written(operand);
    if (test->kind != EXPR_BINARY || test->right->kind != EXPR_INTEGER || !test->right->integer)
        return false;
    const Syn *name = written_as(test->left, SYN_NAME);
    const Syn *literal = written_as(test->right, SYN_LITERAL);
    return name && literal && !is_in_macro(sema, name->at) && !is_in_macro(sema, literal->at) &&
           syn_token(sema, literal)->kind == TOKEN_NUMBER;
}

void warn_of_overlap(Pass *pass, Expr *expr, const Syn *syn)
{
    bool truth;
    if (!pass->is_instantiation && is_plain_bound(pass->sema, expr->left) &&
        is_plain_bound(pass->sema, expr->right) && known_by_overlap(expr, &truth))
        report_if_reached(pass, expr, syn_loc(pass->sema, syn), "tautological-overlap-compare",
                          "overlapping comparisons always evaluate to %s",
                          truth ? "true" : "false");
}

// ---- Enumerations

static void warn_of_enumerations(Pass *pass, Expr *expr, const Syn *syn)
{
    Type *left = named_enumeration(expr->left);
    Type *right = left ? named_enumeration(expr->right) : NULL;
    const Language *lang = pass->sema->lang;
    if (right && left != right)
        report(pass->sema, syn_loc(pass->sema, syn),
               lang->cxx && lang->year >= 2020 ? "deprecated-enum-compare" : "enum-compare",
               "comparison of different enumeration types ('%s' and '%s')",
               print_type(pass->ast, left), print_type(pass->ast, right));
}

// ---- Addresses

// The function or array that `pointer` is the address of, unless that is weak; else null.
static const Decl *never_null(const Sema *sema, Expr *pointer)
{
    const Expr *object = as_written(pointer);
    if ((object->kind != EXPR_DECL && object->kind != EXPR_MEMBER) || !object->syntax ||
        (!written_as(pointer, SYN_NAME) && !written_as(pointer, SYN_MEMBER)) ||
        is_in_macro(sema, main_token(object->syntax)))
        return NULL;
    const Decl *decl = object->decl;
    bool decays = decl->type->kind == TYPE_ARRAY || decl->type->kind == TYPE_FUNCTION;
    bool may_be_null = decl_has_attribute(decl, ATTR_WEAK | ATTR_WEAKREF | ATTR_WEAK_IMPORT);
    return decays && decl->name && !may_be_null ? decl : NULL;
}

static const char *noun_for(const Decl *decl)
{
    return decl->kind == DECL_FUNCTION ? "function" : "array";
}

static bool is_plain_this(const Pass *pass, Expr *pointer)
{
    const Syn *syn = written_as(pointer, SYN_THIS);
    return syn && !is_in_macro(pass->sema, syn->at);
}

void warn_if_always_true(Pass *pass, Expr *conversion_to_bool)
{
    const Expr *pointer = conversion_to_bool->operand;
    if (pass->is_instantiation)
        return;
    const Decl *decl = pointer->kind == EXPR_CAST && pointer->op == CAST_DECAY
                           ? never_null(pass->sema, conversion_to_bool)
                           : NULL;
    if (decl)
        report(pass->sema, as_written(conversion_to_bool)->loc, "pointer-bool-conversion",
               "address of %s '%s' will always evaluate to 'true'", noun_for(decl),
               decl->name->text);
    else if (pointer->kind == EXPR_THIS && is_plain_this(pass, conversion_to_bool))
        report(pass->sema, pointer->loc, "undefined-bool-conversion",
               "'this' cannot be null in well-defined code");
}

static bool is_null(const Expr *expr)
{
    while (expr->kind == EXPR_CAST && expr->op != CAST_LOAD)
        expr = expr->operand;
    return expr->kind == EXPR_ZERO || expr->kind == EXPR_INTEGER;
}

static void warn_of_pointer(Pass *pass, Expr *expr, const Syn *syn, Expr *pointer, Expr *other)
{
    Sema *sema = pass->sema;
    if (pointer->kind == EXPR_THIS && is_equality(expr->op) && is_null(other) &&
        is_plain_this(pass, pointer))
        report(sema, pointer->loc, "tautological-undefined-compare",
               "'this' cannot be null in well-defined code");
    if (pointer->kind != EXPR_CAST)
        return;
    const Decl *decl = is_equality(expr->op) && is_null(other) ? never_null(sema, pointer) : NULL;
    if (decl)
        report(sema, loc_at(sema, main_token(as_written(pointer)->syntax)),
               "tautological-pointer-compare",
               "comparison of %s '%s' %sequal to a null pointer is always %s", noun_for(decl),
               decl->name->text, expr->op == OP_EQ ? "" : "not ", result_text(expr->op, 1));
    else if (written_as(pointer, SYN_STRING) && !is_null(other) &&
             !is_in_macro(sema, first_token(syn)) &&
             !is_in_macro(sema, first_token(syn->operands.items[1])))
        report_if_reached(pass, expr, syn_loc(sema, syn), "string-compare",
                          "this compares the address of a string literal, and not its text");
}

// ---- Any operands

static void warn_if_same(Pass *pass, Expr *expr, const Syn *syn)
{
    const Syn *left = syn->operands.items[0];
    const Syn *right = syn->operands.items[1];
    const Decl *decl = left->kind == SYN_NAME ? named_decl(left) : NULL;
    if (decl && decl == named_decl(right) &&
        (decl->kind == DECL_VARIABLE || decl->kind == DECL_FIELD) && !left->name.qualifier &&
        !type_is_class(type_referent(decl->type)) && !is_in_macro(pass->sema, left->at) &&
        !is_in_macro(pass->sema, right->at))
        report_if_reached(pass, expr, syn_loc(pass->sema, syn), "tautological-compare",
                          "self-comparison always evaluates to %s", result_text(expr->op, 0));
}

// Clang takes a literal, `x != x` and a built-in function for a sign of care.
static bool is_compared_with_care(Expr *operand, Expr *other)
{
    const Expr *value = as_written(operand);
    return !value->syntax ||
           (value->kind != EXPR_DECL && value->kind != EXPR_MEMBER && value->kind != EXPR_INTEGER &&
            value->kind != EXPR_BINARY && value->kind != EXPR_UNARY) ||
           (value->kind == EXPR_DECL && as_written(other)->kind == EXPR_DECL &&
            as_written(other)->decl == value->decl);
}

void warn_of_comparison(Pass *pass, Expr *expr, const Syn *syn)
{
    Type *type = expr->left->type;
    bool is_integer = type_is_integer(type);
    if (!pass->is_instantiation && (is_integer || type_is_pointer(type))) {
        warn_if_same(pass, expr, syn);
        if (is_integer && expr->left->kind == EXPR_CAST && expr->left->op == CAST_ARITHMETIC)
            warn_of_enumerations(pass, expr, syn);
        if (!is_integer) {
            warn_of_pointer(pass, expr, syn, expr->left, expr->right);
            warn_of_pointer(pass, expr, syn, expr->right, expr->left);
        } else if (warn_if_out_of_range(pass, expr, syn, true) ||
                   warn_if_out_of_range(pass, expr, syn, false)) {
            return;
        }
    }
    if (type_is_real(type) && is_equality(expr->op) &&
        !is_compared_with_care(expr->left, expr->right) &&
        !is_compared_with_care(expr->right, expr->left))
        report(pass->sema, syn_loc(pass->sema, syn), "float-equal",
               "comparing floating point with == or != is unsafe");
    if (is_integer && pass->wants->sign_compare && !type_is_signed(pass->ast, type))
        warn_of_signs(pass, expr, syn);
}
