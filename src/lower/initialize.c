// Expressions that initialise an object in place.
#include "lower/assign.h"
#include "lower/builtin.h"
#include "lower/call.h"
#include "lower/cast.h"
#include "lower/expr.h"
#include "lower/global.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/vector.h"
#include "lower/whole_vector.h"

static const unsigned until_complete = CLEANUP_UNWIND | CLEANUP_PROVISIONAL;

static bool has_gaps(const Aggregate *aggregate, uint32_t count)
{
    for (uint32_t i = 0; i < aggregate->count; i++) {
        if (!aggregate->items[i])
            return true;
    }
    return aggregate->count < count;
}

// A null item leaves the member zero, as it is by then.
static void initialize_member(Function *fn, Expr *item, Place place)
{
    if (item)
        lower_into(fn, item, place);
    object_push_destroy(fn, place, until_complete);
}

static void initialize_class(Function *fn, const Aggregate *aggregate, Place place)
{
    Decl *cls = place.type->decl;
    uint32_t base_count = cls->cls.bases.count;
    Initializing object = {cls, place.address, fn->initializing};
    Scope *mark = fn->scope;
    fn->initializing = &object;
    if (decl_is_union(cls) || has_gaps(aggregate, base_count + cls->cls.fields.count))
        place_zero(fn, place);
    if (decl_is_union(cls)) {
        if (aggregate->count && aggregate->items[0])
            lower_into(fn, aggregate->items[0], place_of_field(fn, place, aggregate->active));
    } else {
        for (uint32_t i = 0; i < aggregate->count; i++) {
            Place member = i < base_count
                               ? place_of_base(fn, place, cls->cls.bases.items[i].cls)
                               : place_of_field(fn, place, cls->cls.fields.items[i - base_count]);
            initialize_member(fn, aggregate->items[i], member);
        }
    }
    fn->initializing = object.outer;
    scope_commit(fn, mark);
}

static bool is_zero(const Expr *filler)
{
    return !filler || filler->kind == EXPR_ZERO;
}

// Keeps the end of the finished elements in the slot `progress`, unless that is 0.
static void fill_elements(Function *fn, Expr *filler, Place first, IrValue count, IrValue progress)
{
    IrFunction *f = fn->ir;
    if (ir_is_const(f, count) && !ir_const_bits(f, count))
        return;
    if (is_zero(filler) && constant_zero_is_bytes(fn->unit, first.type)) {
        IrValue size = ir_binary(f, IR_MUL, count, size_of_type(fn, first.type));
        ir_memset(f, first.address, ir_const(f, IR_I8, 0), size, place_align(fn, first));
        return;
    }
    ElementLoop loop = element_loop_begin(fn, first, count, false);
    if (filler)
        lower_into(fn, filler, loop.element);
    else
        place_zero(fn, loop.element);
    if (progress)
        ir_store(f, progress, ir_ptr_add(f, loop.element.address, size_of_type(fn, first.type)), 0);
    element_loop_end(fn, &loop);
}

void lower_elements(Function *fn, const Aggregate *aggregate, Place first, IrValue count)
{
    IrFunction *f = fn->ir;
    Scope *mark = fn->scope;
    IrValue size = size_of_type(fn, first.type);
    bool zeroes_first = is_zero(aggregate->filler) && has_gaps(aggregate, 0);
    if (zeroes_first)
        fill_elements(fn, NULL, first, count, 0);
    IrValue progress = 0;
    if (type_destructor(first.type)) {
        progress = spill(fn, first.address);
        object_push_destroy_range(fn, first, progress, until_complete);
    }
    Place element = first;
    for (uint32_t i = 0; i < aggregate->count; i++) {
        if (aggregate->items[i] || !zeroes_first)
            lower_into(fn, aggregate->items[i] ? aggregate->items[i] : aggregate->filler, element);
        IrValue offset = ir_binary(f, IR_MUL, size, const_size(fn, i + 1));
        element.address = ir_ptr_add(f, first.address, offset);
        if (progress)
            ir_store(f, progress, element.address, 0);
    }
    if (!zeroes_first)
        fill_elements(fn, aggregate->filler, element,
                      ir_binary(f, IR_SUB, count, const_size(fn, aggregate->count)), progress);
    scope_commit(fn, mark);
}

static Place first_element(Function *fn, Place whole)
{
    uint32_t aligns =
        place_align(fn, whole) | layout_align(fn->ast, type_element(whole.type->base));
    Place first = place_at(whole.type->base, whole.address);
    first.align = (uint16_t)(aligns & -aligns);
    return first;
}

static IrValue outer_count(Function *fn, Type *type)
{
    if (type->kind == TYPE_ARRAY && type->bound == BOUND_VARIABLE)
        return local_array_bound(fn, type->decl);
    return const_size(fn, type->kind == TYPE_COMPLEX ? 2 : type->count);
}

static void initialize_by_loop(Function *fn, Expr *expr, Place place)
{
    IrFunction *f = fn->ir;
    Place index = local_allocate(fn, expr->decl);
    place_store(fn, index, const_size(fn, 0));
    ElementLoop loop =
        element_loop_begin(fn, first_element(fn, place), outer_count(fn, place.type), true);
    lower_into(fn, expr->operand, loop.element);
    place_store(fn, index, ir_binary(f, IR_ADD, place_load(fn, index), const_size(fn, 1)));
    element_loop_end(fn, &loop);
}

static void initialize_from_string(Function *fn, Expr *expr, Place place)
{
    IrFunction *f = fn->ir;
    uint64_t room = layout_size(fn->ast, expr->type);
    uint64_t copied = expr->string.size < room ? expr->string.size : room;
    IrValue text = ir_address(f, constant_string_symbol(fn->unit, expr));
    ir_memcpy(f, place.address, text, const_size(fn, copied), 1);
    if (copied < room)
        ir_memset(f, ir_offset(f, place.address, (int64_t)copied), ir_const(f, IR_I8, 0),
                  const_size(fn, room - copied), 1);
}

static void initialize_inner(Function *fn, Expr *expr, void *place)
{
    lower_into(fn, expr, *(Place *)place);
}

static void initialize_by_operator(Function *fn, Expr *expr, Place place)
{
    if (expr->type->kind == TYPE_COMPLEX)
        number_store(fn, place, lower_number(fn, expr));
    else if (is_assignment(expr))
        place_copy(fn, place, lower_assignment(fn, expr).place);
    else
        vector_operator(fn, expr, place);
}

static void initialize_in_memory(Function *fn, Expr *expr, Place place)
{
    switch (expr->kind) {
    case EXPR_STRING: initialize_from_string(fn, expr, place); break;
    case EXPR_CONSTANT: constant_into(fn, expr->constant, place); break;
    case EXPR_MEMBER: place_copy(fn, place, lower_place(fn, expr)); break;
    case EXPR_MEMBER_ADDRESS: fn->runtime->store_member_pointer(fn, place, expr->decl); break;
    case EXPR_CAST: cast_into(fn, expr, place); break;
    case EXPR_INTEGER:
    case EXPR_REAL:
    case EXPR_UNARY:
    case EXPR_BINARY:
    case EXPR_COMPOUND_ASSIGN: initialize_by_operator(fn, expr, place); break;
    case EXPR_CALL: lower_call(fn, expr, &place); break;
    case EXPR_CONSTRUCT: lower_construction(fn, expr, place); break;
    case EXPR_BUILTIN: lower_builtin(fn, expr, &place); break;
    case EXPR_AGGREGATE:
        if (type_is_class(expr->type))
            initialize_class(fn, &expr->aggregate, place);
        else if (!whole_vector_shuffle(fn, expr, place))
            lower_elements(fn, &expr->aggregate, first_element(fn, place),
                           outer_count(fn, expr->type));
        break;
    case EXPR_ARRAY_LOOP: initialize_by_loop(fn, expr, place); break;
    default: lower_unsupported(fn, expr, "this initializer"); break;
    }
}

void lower_into(Function *fn, Expr *expr, Place place)
{
    if (type_is_reference(place.type)) {
        place_store(fn, place, lower_referent(fn, expr));
        return;
    }
    // Initialisation is not an atomic operation.
    if (place.type->quals & QUAL_ATOMIC)
        place.type = place.type->unqualified;
    if (expr->kind == EXPR_CONDITIONAL && expr->condition->type->kind == TYPE_VECTOR) {
        vector_operator(fn, expr, place);
    } else if (is_wrapper(expr)) {
        lower_wrapper(fn, expr, initialize_inner, &place);
    } else if (expr->kind == EXPR_ZERO) {
        place_zero(fn, place);

    } else if (expr->kind == EXPR_VA_ARG) {
        IrValue list = lower_scalar(fn, expr->operand);
        IrValue argument = passing_next_variadic(fn->ast, fn->ir, list, expr->type);
        place_copy(fn, place, (Place){.type = expr->type, .address = argument, .align = 1});
    } else if (!lives_in_memory(place.type)) {
        place_store(fn, place, lower_scalar(fn, expr));
    } else if (expr->category != PRVALUE) {
        place_copy(fn, place, lower_place(fn, expr));
    } else {
        initialize_in_memory(fn, expr, place);
    }
}

Place lower_temporary(Function *fn, Expr *expr)
{
    Decl *variable = expr->decl;
    if (variable && variable->var.storage != STORAGE_AUTOMATIC)
        return global_initialize_temporary(fn, variable, expr->operand);
    Place place = variable ? local_allocate(fn, variable) : place_temporary(fn, expr->type);
    if (!variable)
        hint_lifetime(fn, place, 0);
    lower_into(fn, expr->operand, place);
    object_push_destroy(fn, place, variable ? CLEANUP_ALWAYS | CLEANUP_LASTING : CLEANUP_ALWAYS);
    return place;
}
