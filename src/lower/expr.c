// Scalars, glvalues and conditions. What is built in memory is in initialize.c.
#include "lower/expr.h"

#include "lower/allocation.h"
#include "lower/assign.h"
#include "lower/builtin.h"
#include "lower/call.h"
#include "lower/cast.h"
#include "lower/coroutine.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/scope.h"
#include "lower/stmt.h"
#include "lower/symbol.h"

IrValue lower_unsupported(Function *fn, Expr *expr, const char *what)
{
    diag_error(fn->ast->diag, expr->loc ? expr->loc : fn->ir->loc, "cannot compile %s yet", what);
    IrType type = expr->category == PRVALUE ? scalar_type(fn, expr->type) : IR_PTR;
    return type == IR_VOID ? 0 : ir_const(fn->ir, type, 0);
}

bool is_wrapper(const Expr *expr)
{
    return expr->kind == EXPR_CONDITIONAL || expr->kind == EXPR_LET ||
           expr->kind == EXPR_DEFAULT_MEMBER || expr->kind == EXPR_STATEMENTS ||
           expr->kind == EXPR_AWAIT || (expr->kind == EXPR_BINARY && expr->op == OP_COMMA);
}

static void lower_conditional(Function *fn, Expr *expr, void (*inner)(Function *, Expr *, void *),
                              void *data)
{
    IrFunction *f = fn->ir;
    Expr *arms[] = {expr->left, expr->right};
    IrBlock blocks[] = {ir_new_block(f), ir_new_block(f)};
    IrBlock done = ir_new_block(f);
    lower_branch(fn, expr->condition, blocks[0], blocks[1]);
    fn->conditional_depth++;
    for (int i = 0; i < 2; i++) {
        ir_set_block(f, blocks[i]);
        if (type_is_void(arms[i]->type))
            lower_discarded(fn, arms[i]);
        else
            inner(fn, arms[i], data);
        ir_jump(f, done);
    }
    fn->conditional_depth--;
    ir_set_block(f, done);
}

static IrValue this_pointer(Function *fn)
{
    if (fn->member_this)
        return fn->member_this;
    return fn->self && !fn->outer && is_at_entry(fn) ? fn->self
                                                     : load_pointer(fn, fn->this_slot, 0);
}

void lower_wrapper(Function *fn, Expr *expr, void (*inner)(Function *, Expr *, void *), void *data)
{
    switch (expr->kind) {
    case EXPR_CONDITIONAL: lower_conditional(fn, expr, inner, data); break;
    case EXPR_AWAIT:
        set_location(fn, expr->loc);
        coroutine_suspend(fn, expr->await);
        inner(fn, expr->await->resume, data);
        break;
    case EXPR_LET:
        lower_into(fn, expr->decl->var.init, local_allocate(fn, expr->decl));
        inner(fn, expr->operand, data);
        break;
    case EXPR_DEFAULT_MEMBER: {
        IrValue outer_this = fn->member_this;
        const Initializing *object = fn->initializing;
        while (object && object->cls != expr->decl)
            object = object->outer;
        if (object)
            fn->member_this = object->address;
        inner(fn, expr->operand, data);
        fn->member_this = outer_this;
        break;
    }
    case EXPR_STATEMENTS: {
        FullExpression surrounding = full_expression_begin(fn);
        OpenBlock block = block_begin(fn, expr->body);
        if (expr->operand) {
            FullExpression outer = full_expression_begin(fn);
            inner(fn, expr->operand, data);
            full_expression_end(fn, outer);
        }
        block_end(fn, block);
        full_expression_end(fn, surrounding);
        break;
    }
    default:
        lower_discarded(fn, expr->left);
        inner(fn, expr->right, data);
        break;
    }
}

// --- Glvalues

static void take_place(Function *fn, Expr *expr, void *place)
{
    *(Place *)place = lower_place(fn, expr);
}

static void store_address(Function *fn, Expr *expr, void *slot)
{
    Place place = lower_place(fn, expr);
    if (place.bit_field)
        lower_unsupported(fn, expr, "a bit-field as the glvalue of a conditional expression");
    ir_store(fn->ir, *(IrValue *)slot, place.address, 0);
}

static Place wrapped_place(Function *fn, Expr *expr)
{
    Place place = {0};
    if (expr->kind != EXPR_CONDITIONAL) {
        lower_wrapper(fn, expr, take_place, &place);
        return place;
    }
    IrValue slot = ir_slot(fn->ir, ir_type_size(IR_PTR), ir_type_size(IR_PTR));
    lower_wrapper(fn, expr, store_address, &slot);
    return place_at(expr->type, load_pointer(fn, slot, 0));
}

static Place member_place(Function *fn, Expr *expr)
{
    Place place =
        place_of_field(fn, lower_used(fn, expr->operand, USE_MEMBER, expr->loc), expr->decl);
    if (type_is_reference(place.type))
        return place_of_referent(fn, expr->type, place_load(fn, place));
    return place;
}

static Place vector_element_place(Function *fn, Expr *expr)
{
    Place vector = lower_to_memory(fn, expr->left);
    Number first = number_of(type_pointer(fn->ast, expr->type), vector.address);
    Place place = place_of_element(fn, vector, 1);
    place.address = number_binary(fn, OP_ADD, first, lower_number(fn, expr->right)).real;
    return place;
}

// [expr.typeid]: a null pointer is detected if it is dereferenced right there.
static IrValue type_info_address(Function *fn, Expr *expr)
{
    IrFunction *f = fn->ir;
    if (!expr->operand)
        return ir_address(f, fn->runtime->type_info(fn->unit, type_referent(expr->queried)));
    Expr *operand = expr->operand;
    bool may_be_null = operand->kind == EXPR_UNARY || is_wrapper(operand);
    IrValue object = lower_used(fn, operand, USE_DYNAMIC_TYPE, expr->loc).address;
    return fn->runtime->dynamic_type_info(fn, object, operand->type->decl, may_be_null);
}

static bool is_decayed_array(const Expr *expr)
{
    return expr->kind == EXPR_CAST && expr->op == CAST_DECAY &&
           expr->operand->type->kind == TYPE_ARRAY;
}

static bool is_dereference(const Expr *expr)
{
    return expr->kind == EXPR_UNARY && expr->op == OP_DEREF;
}

// An element of an array is no better aligned than the array, and aliases what that does: it may
// lie in a packed structure, or in a union.
static Place dereference(Function *fn, Expr *expr, bool is_accessed)
{
    Expr *pointer = expr->operand;
    bool is_indexed = pointer->kind == EXPR_BINARY && pointer->op == OP_ADD;
    Expr *start = is_indexed ? pointer->left : pointer;
    if ((!wants_hints(fn) && !fn->checks) || !is_decayed_array(start))
        return place_of_referent(fn, expr->type, lower_scalar(fn, pointer));
    Place place = is_dereference(start->operand) ? dereference(fn, start->operand, true)
                                                 : lower_to_memory(fn, start->operand);
    uint32_t aligns = place.align | layout_align(fn->ast, type_element(expr->type));
    place.type = expr->type;
    place.align = (uint16_t)(aligns & -aligns);
    if (is_indexed) {
        Operation sum = {pointer, OP_ADD, number_of(start->type, place.address),
                         lower_number(fn, pointer->right), is_accessed};
        place.address = lower_operation(fn, &sum).real;
    }
    return place;
}

static Place operator_place(Function *fn, Expr *expr)
{
    switch (expr->op) {
    case OP_DEREF: return dereference(fn, expr, false);
    case OP_REAL:
    case OP_IMAG: {
        Place whole = lower_place(fn, expr->operand);
        if (whole.type->kind != TYPE_COMPLEX)
            return whole;
        return place_of_element(fn, whole, expr->op == OP_IMAG);
    }
    case OP_SUBSCRIPT: return vector_element_place(fn, expr);
    case OP_DOT_STAR: {
        IrValue object = lower_used(fn, expr->left, USE_MEMBER, expr->loc).address;
        Place pointer = lower_to_memory(fn, expr->right);
        return place_at(expr->type, fn->runtime->apply_field_pointer(fn, object, pointer));
    }
    default: return lower_assignment(fn, expr).place;
    }
}

Place lower_place(Function *fn, Expr *expr)
{
    if (is_wrapper(expr))
        return wrapped_place(fn, expr);
    IrValue address;
    switch (expr->kind) {
    case EXPR_DECL: return local_place_of(fn, expr->decl, expr->type);
    case EXPR_MEMBER: return member_place(fn, expr);
    case EXPR_CAST: return cast_place(fn, expr);
    case EXPR_UNARY:
    case EXPR_BINARY: return operator_place(fn, expr);
    case EXPR_COMPOUND_ASSIGN: return lower_assignment(fn, expr).place;
    case EXPR_MATERIALIZE: return lower_temporary(fn, expr);
    case EXPR_STRING: address = ir_address(fn->ir, constant_string_symbol(fn->unit, expr)); break;
    case EXPR_CONSTANT: address = constant_scalar(fn, expr->constant, NULL); break;
    case EXPR_CALL: address = lower_call(fn, expr, NULL); break;
    case EXPR_BUILTIN: address = lower_builtin(fn, expr, NULL); break;
    case EXPR_TYPEID: address = type_info_address(fn, expr); break;
    default: address = lower_unsupported(fn, expr, "this glvalue"); break;
    }
    return place_of_referent(fn, expr->type, address);
}

Place lower_to_memory(Function *fn, Expr *expr)
{
    if (expr->category != PRVALUE)
        return lower_place(fn, expr);
    if (expr->kind == EXPR_CAST && expr->op == CAST_LOAD && lives_in_memory(expr->type) &&
        !(expr->operand->type->quals & (QUAL_VOLATILE | QUAL_ATOMIC)))
        return lower_to_memory(fn, expr->operand);
    Place place = place_temporary(fn, expr->type);
    lower_into(fn, expr, place);
    return place;
}

Place lower_used(Function *fn, Expr *expr, Use use, SourceLoc loc)
{
    if (!fn->checks)
        return lower_to_memory(fn, expr);
    Place place = is_dereference(expr) ? dereference(fn, expr, use != USE_BINDING)
                                       : lower_to_memory(fn, expr);
    sanitize_glvalue(fn, loc, expr, place, use);
    return place;
}

// --- Conditions

static bool is_logical(const Expr *expr)
{
    return expr->kind == EXPR_BINARY && (expr->op == OP_AND || expr->op == OP_OR);
}

// Whether a value can be tested by comparing its IR value with zero.
static bool is_plain_truth(const Type *type)
{
    return type_is_integer_or_enum(type) || type_is_pointer(type);
}

void lower_branch(Function *fn, Expr *condition, IrBlock if_true, IrBlock if_false)
{
    IrFunction *f = fn->ir;
    if (is_logical(condition)) {
        IrBlock second = ir_new_block(f);
        bool is_and = condition->op == OP_AND;
        lower_branch(fn, condition->left, is_and ? second : if_true, is_and ? if_false : second);
        ir_set_block(f, second);
        fn->conditional_depth++;
        lower_branch(fn, condition->right, if_true, if_false);
        fn->conditional_depth--;
    } else if (condition->kind == EXPR_UNARY && condition->op == OP_NOT) {
        lower_branch(fn, condition->operand, if_false, if_true);
    } else if (condition->kind == EXPR_CAST && condition->op == CAST_TO_BOOL &&
               is_plain_truth(condition->operand->type)) {
        lower_branch(fn, condition->operand, if_true, if_false);
    } else {
        ir_branch(f, lower_scalar(fn, condition), if_true, if_false);
    }
}

static IrValue logical_value(Function *fn, Expr *expr)
{
    IrFunction *f = fn->ir;
    bool is_and = expr->op == OP_AND;
    IrValue slot = spill(fn, ir_const(f, IR_I8, !is_and));
    IrBlock second = ir_new_block(f);
    IrBlock done = ir_new_block(f);
    lower_branch(fn, expr->left, is_and ? second : done, is_and ? done : second);
    ir_set_block(f, second);
    fn->conditional_depth++;
    ir_store(f, slot, lower_scalar(fn, expr->right), 0);
    fn->conditional_depth--;
    ir_fall_into(f, done);
    return ir_load(f, IR_I8, slot, 0);
}

// --- Scalars

static IrValue comparison(Function *fn, Expr *expr)
{
    if (expr->left->type->kind == TYPE_MEMBER_POINTER) {
        Place left = lower_to_memory(fn, expr->left);
        IrValue equal = fn->runtime->members_are_equal(fn, left, lower_to_memory(fn, expr->right));
        return ir_binary(fn->ir, IR_XOR, equal, ir_const(fn->ir, IR_I8, expr->op == OP_NE));
    }
    Number left = lower_number(fn, expr->left);
    Number right = lower_number(fn, expr->right);
    set_location(fn, expr->loc);
    return number_compare(fn, expr->op, left, right);
}

static Number scalar_operator(Function *fn, Expr *expr)
{
    IrFunction *f = fn->ir;
    IrValue value;
    switch (expr->op) {
    case OP_ADDRESS: return number_of(expr->type, lower_place(fn, expr->operand).address);
    case OP_PLUS:
    case OP_NEGATE:
    case OP_COMPLEMENT: {
        Number operand = lower_number(fn, expr->operand);
        if (fn->checks && expr->op == OP_NEGATE)
            sanitize_negation(fn, expr->loc, operand);
        return number_unary(fn, expr->op, operand);
    }
    case OP_REAL:
    case OP_IMAG: {
        Number whole = lower_number(fn, expr->operand);
        value = expr->op == OP_REAL ? whole.real : whole.imaginary;
        return number_of(expr->type, value ? value : ir_const(f, scalar_type(fn, expr->type), 0));
    }
    case OP_SUBSCRIPT: return number_load(fn, vector_element_place(fn, expr));
    case OP_DEREF: lower_discarded(fn, expr->operand); return number_of(expr->type, 0); // `void`
    case OP_NOT:
        value = ir_binary(f, IR_XOR, lower_scalar(fn, expr->operand), ir_const(f, IR_I8, 1));
        break;
    case OP_AND:
    case OP_OR: value = logical_value(fn, expr); break;
    default:
        if (expr->op >= OP_EQ && expr->op <= OP_GE) {
            value = comparison(fn, expr);
            break;
        }
        if (expr->op > OP_SHR)
            return lower_assignment(fn, expr).value;
        Number left = lower_number(fn, expr->left);
        Number right = lower_number(fn, expr->right);
        set_location(fn, expr->loc);
        return lower_operation(fn, &(Operation){expr, expr->op, left, right, false});
    }
    return number_of(expr->type, ir_resize(f, scalar_type(fn, expr->type), value, false));
}

static void take_scalar(Function *fn, Expr *expr, void *value)
{
    *(IrValue *)value = lower_scalar(fn, expr);
}

static void discard_inner(Function *fn, Expr *expr, void *unused)
{
    (void)unused;
    lower_discarded(fn, expr);
}

static IrValue through_memory(Function *fn, Expr *expr)
{
    Place place = place_temporary(fn, expr->type);
    lower_into(fn, expr, place);
    return place_load(fn, place);
}

static bool is_literal(const Expr *expr)
{
    while (expr->kind == EXPR_CAST && expr->op == CAST_ARITHMETIC &&
           type_is_integer_or_enum(expr->type))
        expr = expr->operand;
    return expr->kind == EXPR_INTEGER;
}

// A choice between two integers needs no branch.
static IrValue choose_literal(Function *fn, Expr *expr)
{
    IrValue condition = lower_scalar(fn, expr->condition);
    IrValue if_true = lower_scalar(fn, expr->left);
    return ir_select(fn->ir, condition, if_true, lower_scalar(fn, expr->right));
}

static IrValue wrapped_scalar(Function *fn, Expr *expr)
{
    IrValue value = 0;
    if (type_is_void(expr->type))
        lower_wrapper(fn, expr, discard_inner, NULL);
    else if (expr->kind == EXPR_CONDITIONAL && is_literal(expr->left) && is_literal(expr->right))
        value = choose_literal(fn, expr);
    else if (expr->kind == EXPR_CONDITIONAL)
        value = through_memory(fn, expr);
    else
        lower_wrapper(fn, expr, take_scalar, &value);
    return value;
}

static IrValue integer_constant(Function *fn, Expr *expr)
{
    if (fn->describer && expr->type->kind == TYPE_ENUM)
        describe_used_type(fn->describer, expr->type);
    return ir_const(fn->ir, scalar_type(fn, expr->type), (UInt128)expr->integer);
}

IrValue lower_scalar(Function *fn, Expr *expr)
{

    if (is_wrapper(expr))
        return wrapped_scalar(fn, expr);
    if (expr->category != PRVALUE) {
        Place place = lower_used(fn, expr, USE_LOAD, expr->loc);
        IrValue value = type_is_void(expr->type) ? 0 : place_load(fn, place);
        if (fn->checks)
            sanitize_loaded(fn, expr->loc, place, value);
        return value;
    }
    switch (expr->kind) {
    case EXPR_INTEGER: return integer_constant(fn, expr);
    case EXPR_REAL: return number_real_constant(fn, expr->type, *expr->real);
    case EXPR_ZERO:
        return type_is_void(expr->type) ? 0 : ir_const(fn->ir, scalar_type(fn, expr->type), 0);
    case EXPR_CONSTANT: return constant_scalar(fn, expr->constant, expr->type);
    case EXPR_THIS: return this_pointer(fn);
    case EXPR_MEMBER: return place_load(fn, member_place(fn, expr));
    case EXPR_SEH_STATE: return fn->runtime->structured_state(fn, expr);
    case EXPR_LABEL_ADDRESS: return ir_address(fn->ir, label_symbol(fn, expr->decl));
    case EXPR_CAST: return cast_scalar(fn, expr);
    case EXPR_UNARY:
    case EXPR_BINARY: return scalar_operator(fn, expr).real;
    case EXPR_COMPOUND_ASSIGN: return lower_assignment(fn, expr).value.real;
    case EXPR_CALL: return lower_call(fn, expr, NULL);
    case EXPR_BUILTIN: return lower_builtin(fn, expr, NULL);
    case EXPR_NEW: return lower_new(fn, expr);
    case EXPR_DELETE: lower_delete(fn, expr); return 0;
    case EXPR_DESTROY: lower_destructor_call(fn, expr); return 0;
    case EXPR_THROW:
        set_location(fn, expr->loc);
        fn->runtime->throw_exception(fn, expr->operand);
        return 0;
    case EXPR_VA_ARG: return through_memory(fn, expr);
    default: return lower_unsupported(fn, expr, "this expression");
    }
}

Number lower_number(Function *fn, Expr *expr)
{
    if (expr->type->kind != TYPE_COMPLEX)
        return number_of(expr->type, lower_scalar(fn, expr));
    if (expr->category != PRVALUE || is_wrapper(expr))
        return number_load(fn, lower_to_memory(fn, expr));
    Type *part = expr->type->base;
    IrValue zero = ir_const(fn->ir, scalar_type(fn, part), 0);
    switch (expr->kind) {
    case EXPR_INTEGER:
        return (Number){expr->type, zero,
                        ir_const(fn->ir, scalar_type(fn, part), (UInt128)expr->integer)};
    case EXPR_REAL: return (Number){expr->type, zero, number_real_constant(fn, part, *expr->real)};
    case EXPR_UNARY:
    case EXPR_BINARY: return scalar_operator(fn, expr);
    case EXPR_COMPOUND_ASSIGN: return lower_assignment(fn, expr).value;
    default: return number_load(fn, lower_to_memory(fn, expr));
    }
}

void lower_discarded(Function *fn, Expr *expr)
{
    if (is_wrapper(expr))
        lower_wrapper(fn, expr, discard_inner, NULL);
    else if (is_assignment(expr))
        lower_assignment(fn, expr);
    else if (expr->category != PRVALUE || lives_in_memory(expr->type))
        lower_to_memory(fn, expr);
    else
        lower_scalar(fn, expr);
}

void lower_full_discarded(Function *fn, Expr *expr)
{
    FullExpression outer = full_expression_begin(fn);
    lower_discarded(fn, expr);
    full_expression_end(fn, outer);
}

IrValue lower_full_scalar(Function *fn, Expr *expr)
{
    FullExpression outer = full_expression_begin(fn);
    IrValue value = lower_scalar(fn, expr);
    full_expression_end(fn, outer);
    return value;
}
