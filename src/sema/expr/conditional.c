// The conditional operator ([expr.cond]; C's 6.5.15), with GNU's `a ?: b` and vector forms.
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"
#include "sema/expr/overloaded_operator.h"
#include "sema/overload/conversion.h"

typedef struct {
    Expr *condition;
    Expr *arms[2];
    TokenIndex at;
    SourceLoc loc;
} Choice;

static bool has_error(const Choice *c)
{
    return expr_is_error(c->condition) || expr_is_error(c->arms[0]) || expr_is_error(c->arms[1]);
}

static Expr *incompatible(Sema *sema, const Choice *c)
{
    if (has_error(c))
        return sema->error;
    return error_expr(sema, c->loc, "incompatible operand types ('%s' and '%s')",
                      print_type(sema->ast, c->arms[0]->type),
                      print_type(sema->ast, c->arms[1]->type));
}

static Expr *finish(Sema *sema, const Choice *c, Type *type, Category category)
{
    if (has_error(c))
        return sema->error;
    Expr *expr = expr_new(sema->ast, EXPR_CONDITIONAL, type, c->loc);
    expr->category = category;
    expr->condition = c->condition;
    expr->left = c->arms[0];
    expr->right = c->arms[1];
    return expr;
}

static Expr *finish_as(Sema *sema, Choice *c, Type *type)
{
    for (int i = 0; i < 2; i++)
        c->arms[i] = init_copy(sema, type, c->arms[i]);
    return finish(sema, c, type, PRVALUE);
}

static Expr *choose_numbers(Sema *sema, Choice *c)
{
    for (int i = 0; i < 2; i++)
        c->arms[i] = operand_promoted(sema, c->arms[i]);
    Type *type = common_arithmetic_type(sema, c->arms[0]->type, c->arms[1]->type);
    for (int i = 0; i < 2; i++)
        c->arms[i] = convert_arithmetic(sema, c->arms[i], type);
    return finish(sema, c, type, PRVALUE);
}

static bool has_numeric_arms(const Choice *c)
{
    return type_promotes_to_arithmetic(c->arms[0]->type) &&
           type_promotes_to_arithmetic(c->arms[1]->type);
}

static bool has_void_arm(const Choice *c)
{
    return type_is_void(c->arms[0]->type) || type_is_void(c->arms[1]->type);
}

// ---- C

static Type *common_c_pointer(Sema *sema, const Choice *c)
{
    Type *left = c->arms[0]->type;
    Type *right = c->arms[1]->type;
    if (type_is_pointer(left) && expr_is_null_constant(sema, c->arms[1]))
        return left;
    if (type_is_pointer(right) && expr_is_null_constant(sema, c->arms[0]))
        return right;
    if (type_is_pointer(left) != type_is_pointer(right)) {
        if (!type_promotes_to_integer(type_is_pointer(left) ? right : left))
            return NULL;
        sema_warning(sema, c->loc, "int-conversion",
                     "pointer/integer type mismatch in conditional expression");
        return type_is_pointer(left) ? left : right;
    }
    if (!type_is_pointer(left))
        return NULL;
    Type *base = basic_type(sema, TYPE_VOID);
    if (types_are_compatible(sema, left->base->unqualified, right->base->unqualified)) {
        base = composite_of_compatible(sema, left->base, right->base);
    } else if (!type_is_void(left->base) && !type_is_void(right->base)) {
        sema_warning(sema, c->loc, "pointer-type-mismatch", "pointer type mismatch ('%s' and '%s')",
                     print_type(sema->ast, left), print_type(sema->ast, right));
    }
    return type_pointer(sema->ast,
                        type_qualified(sema->ast, base, left->base->quals | right->base->quals));
}

static Expr *choose_in_c(Sema *sema, Choice *c)
{
    if (has_void_arm(c)) {
        Type *type = basic_type(sema, TYPE_VOID);
        for (int i = 0; i < 2; i++) {
            Expr *arm = convert_discard(sema, c->arms[i]);
            c->arms[i] = expr_cast(sema->ast, CAST_TO_VOID, arm, type, PRVALUE);
        }
        return finish(sema, c, type, PRVALUE);
    }
    if (has_numeric_arms(c))
        return choose_numbers(sema, c);
    for (int i = 0; i < 2; i++)
        c->arms[i] = convert_to_prvalue(sema, c->arms[i]);
    Type *type = c->arms[0]->type->unqualified;
    if (type == c->arms[1]->type->unqualified)
        return finish_as(sema, c, type);
    type = has_error(c) ? NULL : common_c_pointer(sema, c);
    if (!type)
        return incompatible(sema, c);
    for (int i = 0; i < 2; i++)
        c->arms[i] = operand_as_pointer(sema, c->arms[i], type);
    return finish(sema, c, type, PRVALUE);
}

// ---- C++

static Expr *choose_with_void(Sema *sema, Choice *c)
{
    bool left_throws = c->arms[0]->kind == EXPR_THROW;
    if (left_throws != (c->arms[1]->kind == EXPR_THROW)) {
        Expr **value = &c->arms[left_throws];
        if (expr_bit_field(*value))
            *value = convert_to_prvalue(sema, *value);
        return finish(sema, c, (*value)->type, (*value)->category);
    }
    if (!type_is_void(c->arms[0]->type) || !type_is_void(c->arms[1]->type))
        return incompatible(sema, c);
    return finish(sema, c, basic_type(sema, TYPE_VOID), PRVALUE);
}

static bool keeps_qualifiers(const Type *from, const Type *to)
{
    return !(from->quals & ~to->quals);
}

// Whether a reference to the glvalue `other` can bind to `arm` with no temporary.
static bool binds_directly(Sema *sema, Expr *arm, Expr *other)
{
    Type *type = other->type;
    if (arm->type->unqualified == type->unqualified ||
        type_is_same_or_derived(sema, arm->type, type) ||
        (type->kind == TYPE_FUNCTION && reference_is_compatible(sema, type, arm->type))) {
        bool binds = other->category == LVALUE ? arm->category == LVALUE : arm->category == XVALUE;
        return binds && keeps_qualifiers(arm->type, type) && !expr_bit_field(arm);
    }
    if (!type_is_class(arm->type) || !type_is_complete(sema, arm->type, arm->loc))
        return false;
    // Through a conversion function. A reference to volatile takes no temporary.
    if (other->category == LVALUE) {
        Type *strict = type_qualified(sema->ast, type, QUAL_VOLATILE);
        return can_convert(sema, arm, type_reference(sema->ast, strict, TYPE_LVALUE_REF)) &&
               can_convert(sema, arm, type_reference(sema->ast, type, TYPE_LVALUE_REF));
    }
    for (Found *found = lookup_conversions(sema, arm->type->decl); found; found = found->next) {
        Type *result = found->decl->kind == DECL_FUNCTION ? found->decl->type->base : NULL;
        if (result && result->kind == TYPE_RVALUE_REF &&
            (result->base->unqualified == type->unqualified ||
             type_is_same_or_derived(sema, result->base, type)))
            return can_convert(sema, arm, type_reference(sema->ast, type, TYPE_RVALUE_REF));
    }
    return false;
}

// The type that `arm` is converted to in order to match `other`; null if it cannot be.
static Type *matching_type(Sema *sema, Expr *arm, Expr *other)
{
    Type *type = other->type;
    if (other->category != PRVALUE && binds_directly(sema, arm, other))
        return type_reference(sema->ast, type,
                              other->category == LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF);
    if (!type_is_class(arm->type) && !type_is_class(type))
        return NULL;
    if (type_is_class(arm->type) && type_is_class(type)) {
        if (type_is_same_or_derived(sema, arm->type, type))
            return keeps_qualifiers(arm->type, type) && can_convert(sema, arm, type) ? type : NULL;
        if (type_is_same_or_derived(sema, type, arm->type))
            return NULL;
    }
    if (!type_is_class(type))
        type = type_decayed(sema->ast, type);
    return can_convert(sema, arm, type) ? type : NULL;
}

// Converts one arm to match the other, if just one can be.
static bool match_arms(Sema *sema, Choice *c)
{
    Type *for_left = matching_type(sema, c->arms[0], c->arms[1]);
    Type *for_right = matching_type(sema, c->arms[1], c->arms[0]);
    // As in Clang, an array becomes the class rather than the class a pointer.
    if (for_left && for_right && c->arms[0]->type->kind != c->arms[1]->type->kind) {
        for_left = c->arms[1]->type->kind == TYPE_ARRAY ? NULL : for_left;
        for_right = c->arms[0]->type->kind == TYPE_ARRAY ? NULL : for_right;
    }
    if (for_left && for_right)
        return error_false(sema, c->loc,
                           "conditional expression is ambiguous; '%s' can be converted to '%s' "
                           "and vice versa",
                           print_type(sema->ast, c->arms[0]->type),
                           print_type(sema->ast, c->arms[1]->type));
    if (!for_left && !for_right)
        return true;
    Type *type = for_left ? for_left : for_right;
    Expr **arm = &c->arms[for_left ? 0 : 1];
    *arm = init_copy(sema, type, *arm);
    if (expr_is_error(*arm))
        return false;
    if (type_is_reference(type)) {
        *arm = expr_yielding(expr_cast(sema->ast, CAST_NO_OP, *arm, type->base, LVALUE), type);
    } else if (type_is_class(type) && (*arm)->type != type) {
        *arm = expr_copy(sema->ast, *arm);
        (*arm)->type = type;
    }
    return true;
}

static Expr *choose_prvalues(Sema *sema, Choice *c)
{
    if (c->arms[0]->type->unqualified != c->arms[1]->type->unqualified && has_numeric_arms(c))
        return choose_numbers(sema, c);
    for (int i = 0; i < 2; i++)
        c->arms[i] = convert_to_prvalue(sema, c->arms[i]);
    Type *type = c->arms[0]->type;
    if (type != c->arms[1]->type)
        type = composite_operand_type(sema, c->arms[0], c->arms[1]);
    return type && !has_error(c) ? finish_as(sema, c, type) : incompatible(sema, c);
}

static bool has_class_arm(const Choice *c)
{
    return type_is_class(c->arms[0]->type) || type_is_class(c->arms[1]->type);
}

static Expr *choose_in_cxx(Sema *sema, Choice *c)
{
    if (has_void_arm(c))
        return choose_with_void(sema, c);
    Expr **arms = c->arms;
    if (arms[0]->type != arms[1]->type && !match_arms(sema, c))
        return sema->error;
    if (arms[0]->type == arms[1]->type && arms[0]->category == arms[1]->category &&
        arms[0]->category != PRVALUE && !expr_bit_field(arms[0]) && !expr_bit_field(arms[1]))
        return finish(sema, c, arms[0]->type, arms[0]->category);
    if (arms[0]->type != arms[1]->type && has_class_arm(c) &&
        call_overloaded_operator(sema, OP_CONDITIONAL, arms, 2, c->at))
        return sema->error;
    return choose_prvalues(sema, c);
}

// ---- GNU forms

// Element by element, as `(left & mask) | (right & ~mask)`.
static Expr *choose_elements(Sema *sema, Choice *c)
{
    Expr *zero = expr_new(sema->ast, EXPR_ZERO, c->condition->type->unqualified, c->loc);
    Decl *mask = operand_hold(sema, build_binary(sema, OP_NE, c->condition, zero, c->at));
    Type *type = c->arms[c->arms[0]->type->kind != TYPE_VECTOR]->type->unqualified;
    if (type->kind != TYPE_VECTOR && type_is_arithmetic(type))
        type = type_vector(sema->ast, type, mask->type->count);
    if (type->kind != TYPE_VECTOR || type->count != mask->type->count)
        return incompatible(sema, c);
    Expr *parts[2];
    for (int i = 0; i < 2; i++) {
        Expr *arm = operand_as_vector(sema, convert_to_prvalue(sema, c->arms[i]), type);
        arm = arm ? operand_as_vector(sema, arm, mask->type) : NULL;
        if (!arm)
            return incompatible(sema, c);
        Expr *kept = operand_held(sema, mask);
        if (i == 1)
            kept = build_unary(sema, OP_COMPLEMENT, kept, c->at);
        parts[i] = build_binary(sema, OP_BIT_AND, arm, kept, c->at);
    }
    Expr *merged = build_binary(sema, OP_BIT_OR, parts[0], parts[1], c->at);
    return operand_let(sema, mask, operand_as_vector(sema, merged, type));
}

static Expr *choose(Sema *sema, Choice *c)
{
    if (has_error(c))
        return sema->error;
    if (c->condition->type->kind == TYPE_VECTOR && sema->lang->cxx)
        return choose_elements(sema, c);
    c->condition = convert_to_bool(sema, c->condition);
    return sema->lang->cxx ? choose_in_cxx(sema, c) : choose_in_c(sema, c);
}

Expr *check_conditional(Sema *sema, Syn *syn)
{
    Syn **operands = syn->operands.items;
    Choice c = {.at = syn->at, .loc = syn_loc(sema, syn)};
    c.condition = check_value(sema, operands[0]);
    c.arms[0] = operands[1] ? check_value(sema, operands[1]) : c.condition;
    c.arms[1] = check_value(sema, operands[2]);
    if (operands[1] || has_error(&c))
        return choose(sema, &c);

    Expr *value = c.condition;
    if (type_is_void(value->type))
        return convert_to_bool(sema, value);
    bool stays_lvalue = sema->lang->cxx && value->category == LVALUE &&
                        c.arms[1]->category == LVALUE && !expr_bit_field(value);
    Decl *holder = operand_hold(sema, stays_lvalue ? value : convert_to_prvalue(sema, value));
    c.condition = operand_held(sema, holder);
    c.arms[0] = operand_held(sema, holder);
    return operand_let(sema, holder, choose(sema, &c));
}
