#include "lower/cast.h"

#include "lower/expr.h"
#include "lower/hints.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/vector.h"

// Casts an address that is not null, between the classes `from` and `to`.
static IrValue cast_object(Function *fn, Expr *expr, IrValue object, Type *from, Type *to)
{
    const Runtime *runtime = fn->runtime;
    if (fn->checks && expr->op == CAST_DYNAMIC)
        sanitize_object(fn, expr->loc, place_at(from, object), USE_DYNAMIC_TYPE);
    else if (fn->checks && expr->op == CAST_TO_BASE && expr->path->starts_virtual)
        sanitize_object(fn, expr->loc, place_at(from, object), USE_VIRTUAL_UPCAST);
    if (expr->op == CAST_DYNAMIC && type_is_void(to))
        return runtime->most_derived(fn, object, from->decl);
    if (expr->op == CAST_DYNAMIC)
        return runtime->dynamic_cast(fn, object, from->decl, to->decl, expr->category != PRVALUE);
    if (expr->op == CAST_TO_DERIVED)
        return ir_offset(fn->ir, object,
                         -(int64_t)layout_path_offset(fn->ast, to->decl, expr->path));
    if (expr->path->starts_virtual)
        object = runtime->virtual_base(fn, object, from->decl, expr->path->steps[0]);
    return ir_offset(fn->ir, object, (int64_t)layout_path_offset(fn->ast, from->decl, expr->path));
}

static IrValue cast_class_pointer(Function *fn, Expr *expr)
{
    IrFunction *f = fn->ir;
    Type *from = expr->operand->type->base;
    IrValue pointer = lower_scalar(fn, expr->operand);
    if (expr->operand->kind == EXPR_THIS)
        return cast_object(fn, expr, pointer, from, expr->type->base);
    if (expr->op != CAST_DYNAMIC && !expr->path->starts_virtual) {
        IrValue moved = cast_object(fn, expr, pointer, from, expr->type->base);
        if (moved == pointer)
            return pointer;
        return ir_select(f, ir_compare(f, IR_NE, pointer, const_null(fn)), moved, pointer);
    }
    IrValue slot = spill(fn, pointer);
    IrBlock done = begin_if(fn, pointer);
    ir_store(f, slot, cast_object(fn, expr, pointer, from, expr->type->base), 0);
    ir_fall_into(f, done);
    return load_pointer(fn, slot, 0);
}

Place cast_place(Function *fn, Expr *expr)
{
    Place place = lower_to_memory(fn, expr->operand);
    if (expr->op == CAST_NO_OP) {
        place.type = expr->type;
        return place;
    }
    if (expr->op == CAST_REINTERPRET)
        return place_at(expr->type, place.address);
    IrValue address = cast_object(fn, expr, place.address, expr->operand->type, expr->type);
    // The checks of its use must still see a null pointer as one.
    if ((fn->checks & SANITIZE_NULL) && address != place.address)
        address = ir_select(fn->ir, place.address, address, place.address);
    Place result = place_at(expr->type, address);
    if (fn->checks && expr->op == CAST_TO_DERIVED)
        sanitize_object(fn, expr->loc, result, USE_REFERENCE_DOWNCAST);
    if (place.align && expr->op == CAST_TO_BASE && place.align < layout_align(fn->ast, expr->type))
        result.align = place.align;
    return place.alias_base ? hint_typed(fn, result) : result;
}

// The bytes of the operand, seen as the type of the cast.
static Place reinterpreted(Function *fn, Expr *expr)
{
    Place place = lower_to_memory(fn, expr->operand);
    return (Place){.type = expr->type, .address = place.address, .align = 1};
}

static void cast_member_pointer(Function *fn, Expr *expr, Place place)
{
    bool to_derived = expr->op == CAST_MEMBER_TO_DERIVED;
    Type *derived = to_derived ? expr->type->owner : expr->operand->type->owner;
    int64_t offset = (int64_t)layout_path_offset(fn->ast, derived->decl, expr->path);
    fn->runtime->convert_member_pointer(fn, place, lower_to_memory(fn, expr->operand),
                                        to_derived ? offset : -offset);
}

void cast_into(Function *fn, Expr *expr, Place place)
{
    switch (expr->op) {
    case CAST_LOAD:
    case CAST_NO_OP: lower_into(fn, expr->operand, place); break;
    case CAST_ARITHMETIC:
        number_store(fn, place, number_convert(fn, lower_number(fn, expr->operand), expr->type));
        break;
    case CAST_NULL:
        lower_discarded(fn, expr->operand);
        place_zero(fn, place);
        break;
    case CAST_REINTERPRET:
    case CAST_BITS:
        if (expr->op == CAST_REINTERPRET && expr->type->kind == TYPE_MEMBER_POINTER)
            fn->runtime->convert_member_pointer(fn, place, lower_to_memory(fn, expr->operand), 0);
        else
            place_copy(fn, place, reinterpreted(fn, expr));
        break;
    case CAST_SPLAT:
    case CAST_CONVERT_VECTOR: vector_convert(fn, expr->operand, place); break;
    case CAST_MEMBER_TO_DERIVED:
    case CAST_MEMBER_TO_BASE: cast_member_pointer(fn, expr, place); break;
    default: lower_unsupported(fn, expr, "this conversion"); break;
    }
}

IrValue cast_scalar(Function *fn, Expr *expr)
{
    Expr *operand = expr->operand;
    switch (expr->op) {
    case CAST_LOAD:
    case CAST_NO_OP: return lower_scalar(fn, operand);
    case CAST_DECAY: return lower_to_memory(fn, operand).address;
    case CAST_TO_BOOL:
        if (operand->type->kind == TYPE_MEMBER_POINTER)
            return fn->runtime->member_is_set(fn, lower_to_memory(fn, operand));
        return number_convert(fn, lower_number(fn, operand), fn->ast->basic[TYPE_BOOL]).real;
    case CAST_ARITHMETIC: {
        Number number = lower_number(fn, operand);
        if (fn->checks)
            sanitize_conversion(fn, expr->loc, number, expr->type);
        return number_convert(fn, number, expr->type).real;
    }
    case CAST_TO_VOID: lower_discarded(fn, operand); return 0;
    case CAST_REINTERPRET:
        if (lives_in_memory(operand->type))
            return place_load(fn, reinterpreted(fn, expr));
        if (fn->describer && type_is_pointer(expr->type))
            describe_used_type(fn->describer, expr->type);
        return number_convert(fn, lower_number(fn, operand), expr->type).real;
    case CAST_TO_BASE:
    case CAST_DYNAMIC: return cast_class_pointer(fn, expr);
    case CAST_TO_DERIVED: {
        Place derived = place_at(expr->type->base, cast_class_pointer(fn, expr));
        sanitize_object(fn, expr->loc, derived, USE_POINTER_DOWNCAST);
        return derived.address;
    }
    case CAST_NULL:
        if (type_is_integer(expr->type))
            break;
        lower_discarded(fn, operand);
        return const_null(fn);
    default: break;
    }
    Place place = place_temporary(fn, expr->type);
    cast_into(fn, expr, place);
    return place_load(fn, place);
}
