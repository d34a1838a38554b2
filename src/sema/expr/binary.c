// The binary operators, from [expr.sub] and [expr.mptr.oper] to [expr.comma].
#include "sema/expr/comparison.h"
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"
#include "sema/expr/overloaded_operator.h"
#include "sema/overload/conversion.h"

typedef struct {
    Operator op;
    Expr *left;
    Expr *right;
    SourceLoc loc;
} Binary;

static Expr *invalid_operands(Sema *sema, const Binary *b)
{
    if (expr_is_error(b->left) || expr_is_error(b->right))
        return sema->error;
    return error_expr(sema, b->loc, "invalid operands to binary '%s' ('%s' and '%s')",
                      operator_spelling(b->op), print_type(sema->ast, b->left->type),
                      print_type(sema->ast, b->right->type));
}

static Expr *finish(Sema *sema, const Binary *b, Type *type, Category category)
{
    if (expr_is_error(b->left) || expr_is_error(b->right))
        return sema->error;
    Expr *expr = expr_binary(sema->ast, b->op, b->left, b->right, type, b->loc);
    expr->category = category;
    return expr;
}

static bool is_shift(Operator op)
{
    return op == OP_SHL || op == OP_SHR;
}

// ---- Arithmetic

static bool applies_to(Operator op, const Type *type)
{
    if (op >= OP_REM && op <= OP_SHR)
        return type_is_integer(type);
    if (op >= OP_LT && op <= OP_GE && type->kind == TYPE_COMPLEX)
        return false;
    return type_is_arithmetic(type);
}

// The type in which `op` works on two promoted numbers or vectors; null if it does not.
static Type *computation_type(Sema *sema, Operator op, Type *left, Type *right)
{
    if (left->kind == TYPE_VECTOR || right->kind == TYPE_VECTOR) {
        Type *vector = left->kind == TYPE_VECTOR ? left : right;
        return applies_to(op, vector->base) ? vector : NULL;
    }
    if (!applies_to(op, left) || !applies_to(op, right))
        return NULL;
    return is_shift(op) || left == right ? left : common_arithmetic_type(sema, left, right);
}

// Null if the operand cannot take part.
static Expr *convert_for(Sema *sema, Operator op, Expr *operand, Type *computation)
{
    if (operand->type == computation)
        return operand;
    if (computation->kind == TYPE_VECTOR)
        return operand_as_vector(sema, operand, computation);
    return is_shift(op) ? operand : convert_arithmetic(sema, operand, computation);
}

static Expr *build_numeric(Sema *sema, Binary *b)
{
    Type *type = computation_type(sema, b->op, b->left->type, b->right->type);
    Expr *left = type ? convert_for(sema, b->op, b->left, type) : NULL;
    Expr *right = left ? convert_for(sema, b->op, b->right, type) : NULL;
    if (!right)
        return invalid_operands(sema, b);
    if (operator_is_comparison(b->op))
        type = type->kind == TYPE_VECTOR ? vector_mask_type(sema, type) : truth_type(sema);
    return expr_binary(sema->ast, b->op, left, right, type, b->loc);
}

// ---- Pointers

static Expr *build_pointer_step(Sema *sema, Binary *b)
{
    bool pointer_is_first = type_is_pointer(b->left->type);
    Type *pointer = pointer_is_first ? b->left->type : b->right->type;
    Expr **step = pointer_is_first ? &b->right : &b->left;
    if (!type_is_integer((*step)->type) || (b->op == OP_SUB && !pointer_is_first))
        return invalid_operands(sema, b);
    if (!require_steppable(sema, pointer, b->loc))
        return sema->error;
    *step = convert_arithmetic(sema, *step, sema->ast->ptrdiff_type);
    return finish(sema, b, pointer, PRVALUE);
}

static bool have_compatible_pointees(Sema *sema, const Binary *b)
{
    Type *left = b->left->type->base->unqualified;
    Type *right = b->right->type->base->unqualified;
    return left == right || (!sema->lang->cxx && types_are_compatible(sema, left, right));
}

static Expr *build_pointer_difference(Sema *sema, Binary *b)
{
    if (!have_compatible_pointees(sema, b))
        return error_expr(sema, b->loc, "'%s' and '%s' are not pointers to compatible types",
                          print_type(sema->ast, b->left->type),
                          print_type(sema->ast, b->right->type));
    if (!require_steppable(sema, b->left->type, b->loc))
        return sema->error;
    if (b->right->type != b->left->type)
        b->right = expr_cast(sema->ast, CAST_NO_OP, b->right, b->left->type, PRVALUE);
    return finish(sema, b, sema->ast->ptrdiff_type, PRVALUE);
}

// C compares a pointer with any pointer or integer, with at most a warning.
static Expr *compare_c_pointers(Sema *sema, Binary *b)
{
    Expr *pointer = type_is_pointer(b->left->type) ? b->left : b->right;
    Expr **other = pointer == b->left ? &b->right : &b->left;
    Type *type = (*other)->type;
    if (type_is_pointer(type)) {
        if (!type_is_void(type->base) && !type_is_void(pointer->type->base) &&
            !have_compatible_pointees(sema, b))
            sema_warning(sema, b->loc, "compare-distinct-pointer-types",
                         "comparison of distinct pointer types ('%s' and '%s')",
                         print_type(sema->ast, pointer->type), print_type(sema->ast, type));
    } else if (!type_is_integer(type) && type->kind != TYPE_NULLPTR) {
        return invalid_operands(sema, b);
    } else if (type_is_integer(type) && !expr_is_null_constant(sema, *other)) {
        sema_warning(sema, b->loc, "pointer-integer-compare",
                     "comparison between pointer and integer");
    }
    *other = operand_as_pointer(sema, *other, pointer->type);
    return finish(sema, b, truth_type(sema), PRVALUE);
}

static Expr *compare_pointers(Sema *sema, Binary *b)
{
    Type *left = b->left->type;
    Type *right = b->right->type;
    bool both_are_pointers = type_is_pointer(left) && type_is_pointer(right);
    if (both_are_pointers && left == right)
        return finish(sema, b, truth_type(sema), PRVALUE);
    if (!sema->lang->cxx && (type_is_pointer(left) || type_is_pointer(right)))
        return compare_c_pointers(sema, b);
    if (b->op != OP_EQ && b->op != OP_NE && !both_are_pointers)
        return invalid_operands(sema, b);

    Type *type = composite_operand_type(sema, b->left, b->right);
    if (!type && both_are_pointers && !sema->context.is_trapping &&
        (type_is_void(left->base) || type_is_void(right->base))) {
        // A function pointer and `void *`, as POSIX needs.
        b->right = operand_as_pointer(sema, b->right, left);
        return finish(sema, b, truth_type(sema), PRVALUE);
    }
    if (!type)
        return invalid_operands(sema, b);
    b->left = init_copy(sema, type, b->left);
    b->right = init_copy(sema, type, b->right);
    return finish(sema, b, truth_type(sema), PRVALUE);
}

// Every operator that computes a value from two values.
static Expr *build_computation(Sema *sema, Binary *b)
{
    if (operator_is_comparison(b->op) && type_is_scoped_enum(b->left->type) &&
        b->left->type->unqualified == b->right->type->unqualified) {
        Type *underlying = b->left->type->decl->enumeration.underlying;
        b->left = convert_arithmetic(sema, convert_to_prvalue(sema, b->left), underlying);
        b->right = convert_arithmetic(sema, convert_to_prvalue(sema, b->right), underlying);
    }
    b->left = operand_promoted(sema, b->left);
    b->right = operand_promoted(sema, b->right);
    Type *left = b->left->type;
    Type *right = b->right->type;
    if (!type_is_pointer_like(left) && !type_is_pointer_like(right))
        return build_numeric(sema, b);
    if (operator_is_comparison(b->op))
        return compare_pointers(sema, b);
    if (b->op == OP_SUB && type_is_pointer(left) && type_is_pointer(right))
        return build_pointer_difference(sema, b);
    if ((b->op == OP_ADD || b->op == OP_SUB) && (type_is_pointer(left) || type_is_pointer(right)))
        return build_pointer_step(sema, b);
    return invalid_operands(sema, b);
}

static bool narrows_for_comparison(Sema *sema, Expr *operand, Type *type)
{
    return type_is_integer(type) && conversion_narrows(sema, operand, type);
}

// The type in which `<=>` compares its operands, which are prvalues; null if it does not.
static Type *three_way_type(Sema *sema, const Binary *b)
{
    Type *left = b->left->type;
    Type *right = b->right->type;
    if (left == right && left->kind == TYPE_ENUM)
        return promoted_type(sema, left->decl->enumeration.underlying);
    if (type_is_pointer(left) && type_is_pointer(right)) {
        Type *type = composite_pointer_type(sema, left, right);
        return type && type->base->kind != TYPE_FUNCTION ? type : NULL;
    }
    if ((left->kind == TYPE_BOOL) != (right->kind == TYPE_BOOL) ||
        (left->kind == TYPE_ENUM && !type_is_integer(right)) ||
        (right->kind == TYPE_ENUM && !type_is_integer(left)))
        return NULL;
    Type *type =
        computation_type(sema, OP_LT, promoted_type(sema, left), promoted_type(sema, right));
    if (!type || type->kind == TYPE_VECTOR || narrows_for_comparison(sema, b->left, type) ||
        narrows_for_comparison(sema, b->right, type))
        return NULL;
    return type;
}

static Expr *compare_three_ways(Sema *sema, Binary *b)
{
    if (b->left->type->kind == TYPE_ARRAY && b->right->type->kind == TYPE_ARRAY)
        return invalid_operands(sema, b);
    b->left = convert_to_prvalue(sema, b->left);
    b->right = convert_to_prvalue(sema, b->right);
    Type *type = three_way_type(sema, b);
    if (!type)
        return invalid_operands(sema, b);
    if (type_is_pointer(type))
        return build_three_way(sema, init_copy(sema, type, b->left),
                               init_copy(sema, type, b->right), b->loc);
    return build_three_way(sema, convert_arithmetic(sema, b->left, type),
                           convert_arithmetic(sema, b->right, type), b->loc);
}

// ---- Subscripts and members

static Expr *subscript_vector(Sema *sema, Binary *b)
{
    Type *element = type_qualified(sema->ast, b->left->type->base, b->left->type->quals);
    b->right = operand_promoted(sema, b->right);
    if (!type_is_integer(b->right->type))
        return invalid_operands(sema, b);
    b->left = convert_materialize(sema, b->left);
    b->right = convert_arithmetic(sema, b->right, sema->ast->ptrdiff_type);
    return finish(sema, b, element, b->left->category);
}

static bool is_array_rvalue(const Expr *expr)
{
    return expr->type->kind == TYPE_ARRAY && expr->category != LVALUE;
}

static Expr *build_subscript(Sema *sema, Binary *b)
{
    if (b->left->type->kind == TYPE_VECTOR)
        return subscript_vector(sema, b);
    bool is_rvalue = sema->lang->cxx && (is_array_rvalue(b->left) || is_array_rvalue(b->right));
    b->left = operand_promoted(sema, b->left);
    b->right = operand_promoted(sema, b->right);
    if (expr_is_error(b->left) || expr_is_error(b->right))
        return sema->error;
    if (!type_is_pointer(b->left->type) && !type_is_pointer(b->right->type))
        return error_expr(sema, b->loc, "subscripted value is not an array, pointer, or vector");
    if (!type_is_integer(b->left->type) && !type_is_integer(b->right->type))
        return error_expr(sema, b->loc, "array subscript is not an integer");
    b->op = OP_ADD;
    Expr *address = build_pointer_step(sema, b);
    if (expr_is_error(address))
        return address;
    return expr_unary(sema->ast, OP_DEREF, address, address->type->base,
                      is_rvalue ? XVALUE : LVALUE);
}

static bool can_call_on(const Type *method, const Expr *object)
{
    Signature signature = method->signature;
    if (object->type->quals & QUAL_CV & ~signature.this_quals)
        return false;
    if (object->category == LVALUE)
        return signature.ref != REF_RVALUE;
    return signature.ref != REF_LVALUE || (signature.this_quals & QUAL_CV) == QUAL_CONST;
}

static Expr *build_member_through_pointer(Sema *sema, Binary *b)
{
    b->right = convert_to_prvalue(sema, b->right);
    Expr *object = b->left;
    if (b->op == OP_ARROW_STAR) {
        object = convert_to_prvalue(sema, object);
        if (!type_is_pointer(object->type))
            return invalid_operands(sema, b);
        object = expr_deref(sema->ast, object);
    }
    Type *member = b->right->type;
    if (member->kind != TYPE_MEMBER_POINTER ||
        !type_is_same_or_derived(sema, object->type, member->owner))
        return invalid_operands(sema, b);
    // Microsoft's member pointers are laid out by the bases of their class.
    if (sema->ast->target->is_microsoft)
        type_is_complete(sema, member->owner, b->loc);
    object = convert_materialize(sema, object);
    if (!expr_is_error(object) && object->type->decl != member->owner->decl)
        object = convert_to_base(sema, object, member->owner->decl, true);
    if (expr_is_error(object))
        return object;

    b->op = OP_DOT_STAR;
    b->left = object;
    if (!type_is_method_pointer(member)) {
        Type *type = type_qualified(sema->ast, member->base, object->type->quals & QUAL_CV);
        return finish(sema, b, type, object->category);
    }
    if (!can_call_on(member->base, object))
        return error_expr(sema, b->loc, "'%s' cannot be called on an %s of type '%s'",
                          print_type(sema->ast, member),
                          object->category == LVALUE ? "lvalue" : "rvalue",
                          print_type(sema->ast, object->type));
    Expr *bound = finish(sema, b, basic_type(sema, TYPE_UNRESOLVED), PRVALUE);
    bound->kind = EXPR_BOUND_METHOD;
    return bound;
}

// ---- Assignment, logic and comma

static Expr *finish_assignment(Sema *sema, const Binary *b)
{
    if (sema->lang->cxx)
        return finish(sema, b, b->left->type, LVALUE);
    return finish(sema, b, b->left->type->unqualified, PRVALUE);
}

static Expr *build_assignment(Sema *sema, Binary *b)
{
    if (!require_modifiable(sema, b->left, b->loc))
        return sema->error;
    // [expr.ass]: `x = {v}` means `x = T{v}`, which differs only for an enumeration.
    Type *type = b->left->type->unqualified;
    b->right = type->kind == TYPE_ENUM && b->right->kind == EXPR_BRACED
                   ? init_direct(sema, type, &b->right, 1, b->loc)
                   : init_copy(sema, type, b->right);
    return finish_assignment(sema, b);
}

static Expr *build_compound_assignment(Sema *sema, Binary *b)
{
    Operator op = operator_of_compound(b->op);
    Type *target = b->left->type;
    if (!require_modifiable(sema, b->left, b->loc))
        return sema->error;
    b->right = operand_promoted(sema, b->right);

    Type *computation = NULL;
    Expr *right = NULL;
    if (type_is_pointer(target)) {
        if ((op != OP_ADD && op != OP_SUB) || !type_is_integer(b->right->type))
            return invalid_operands(sema, b);
        if (!require_steppable(sema, target, b->loc))
            return sema->error;
        computation = target->unqualified;
        right = convert_arithmetic(sema, b->right, sema->ast->ptrdiff_type);
    } else if (target->kind != TYPE_ENUM || !sema->lang->cxx) {
        computation =
            computation_type(sema, op, operand_promoted(sema, b->left)->type, b->right->type);
        if (computation && (computation->kind == TYPE_VECTOR) == (target->kind == TYPE_VECTOR))
            right = convert_for(sema, op, b->right, computation);
    }
    if (!right)
        return invalid_operands(sema, b);

    b->op = op;
    b->right = right;
    Expr *expr = finish_assignment(sema, b);
    if (!expr_is_error(expr)) {
        expr->kind = EXPR_COMPOUND_ASSIGN;
        expr->computation = computation;
    }
    return expr;
}

// The mask of the elements, or the number, that are not zero.
static Expr *nonzero_elements(Sema *sema, Expr *operand, Type *vector, SourceLoc loc)
{
    Binary test = {OP_NE, operand, expr_new(sema->ast, EXPR_ZERO, vector, loc), loc};
    return build_computation(sema, &test);
}

static Expr *build_logical(Sema *sema, Binary *b)
{
    Type *vector = b->left->type->kind == TYPE_VECTOR ? b->left->type : b->right->type;
    if (vector->kind == TYPE_VECTOR) {
        b->op = b->op == OP_AND ? OP_BIT_AND : OP_BIT_OR;
        b->left = nonzero_elements(sema, b->left, vector->unqualified, b->loc);
        b->right = nonzero_elements(sema, b->right, vector->unqualified, b->loc);
        return build_numeric(sema, b);
    }
    b->left = convert_to_bool(sema, b->left);
    b->right = convert_to_bool(sema, b->right);
    return finish(sema, b, truth_type(sema), PRVALUE);
}

static Expr *build_comma(Sema *sema, Binary *b)
{
    b->left = convert_discard(sema, b->left);
    if (!sema->lang->cxx)
        b->right = convert_to_prvalue(sema, b->right);
    return finish(sema, b, b->right->type, b->right->category);
}

static bool may_be_overloaded(const Sema *sema, Operator op, const Type *left, const Type *right)
{
    if (!type_is_class_or_enum(left) && !type_is_class_or_enum(right))
        return false;
    if (!sema->lang->cxx || op == OP_DOT_STAR)
        return false;
    if (op == OP_ASSIGN)
        return type_is_class(left);
    return op != OP_SUBSCRIPT || type_is_class(left) || type_is_class(right);
}

Expr *build_binary(Sema *sema, Operator op, Expr *left, Expr *right, TokenIndex at)
{
    if (expr_is_error(left) || expr_is_error(right))
        return sema->error;
    if (may_be_overloaded(sema, op, left->type, right->type)) {
        Expr *operands[] = {left, right};
        Expr *call = call_overloaded_operator(sema, op, operands, 2, at);
        if (call)
            return call;
        left = operands[0];
        right = operands[1];
    }
    Binary b = {op, operand_resolved(sema, left),
                op == OP_ASSIGN ? right : operand_resolved(sema, right),
                sema->stream->tokens[at].loc};
    if (expr_is_error(b.left) || expr_is_error(b.right))
        return sema->error;
    switch (op) {
    case OP_ASSIGN: return build_assignment(sema, &b);
    case OP_AND:
    case OP_OR: return build_logical(sema, &b);
    case OP_COMMA: return build_comma(sema, &b);
    case OP_SUBSCRIPT: return build_subscript(sema, &b);
    case OP_DOT_STAR:
    case OP_ARROW_STAR: return build_member_through_pointer(sema, &b);
    case OP_SPACESHIP: return compare_three_ways(sema, &b);
    default:
        return operator_of_compound(op) ? build_compound_assignment(sema, &b)
                                        : build_computation(sema, &b);
    }
}
