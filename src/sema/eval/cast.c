// Evaluates EXPR_CAST.
#include "abi/layout.h"
#include "sema/convert.h"
#include "sema/eval/arithmetic.h"

static bool evaluate_load(Evaluator *ev, Expr *expr, Value *out)
{
    Expr *operand = expr->operand;
    Type *type = operand->type;
    if (operand->kind == EXPR_DECL && operand->decl->kind == DECL_VARIABLE &&
        type_is_integer_or_enum(operand->decl->type) && !(type->quals & QUAL_VOLATILE)) {
        const Object *local = find_local(ev, operand->decl);
        if (local && local->value.kind == VALUE_INTEGER) {
            *out = local->value;
            return true;
        }
    }

    Value address;
    if (!evaluate(ev, operand, &address, NULL))
        return false;
    // These have nothing to read, so the source need not be constant.
    if (type->kind == TYPE_NULLPTR || (type_is_class(type) && type->decl->cls.is_empty)) {
        *out = value_zero(type);
        return true;
    }
    return memory_read(ev, &address, type, out, operand->loc);
}

static bool tolerate_reinterpretation(Evaluator *ev, SourceLoc loc)
{
    return eval_tolerate(ev, loc,
                         "cast that performs the conversions of a reinterpret_cast is not "
                         "allowed in a constant expression");
}

// The address now stands for an object of type `to`.
static bool retarget(Evaluator *ev, Value *address, Type *from, Type *to, SourceLoc loc)
{
    if (type_is_void(to) || types_are_similar(from, to))
        return true;
    // A template argument names a whole array, or a function that may be `noexcept`.
    if (from->kind == TYPE_ARRAY && types_are_similar(from->base, to))
        return address_to_first_element(ev, address, loc);
    if (from->kind == TYPE_FUNCTION && to->kind == TYPE_FUNCTION &&
        from->signature.is_noexcept != to->signature.is_noexcept)
        return true;
    const Place *place = address->address.place;
    bool is_faithful = address_is_null(address) || (place && types_are_similar(place->type, to));
    if (type_is_void(from) && is_faithful &&
        (ev->sema->lang->year >= 2026 || (ev->sema->lang->year >= 2020 && eval_is_in_std(ev))))
        return true;
    if (!is_faithful) {
        address->address.place = NULL;
        address->index = 0;
    }
    if (!type_is_void(from))
        return tolerate_reinterpretation(ev, loc);
    return eval_tolerate(ev, loc, "cast from 'void *' is not allowed in a constant expression");
}

static bool reinterpret(Evaluator *ev, Expr *expr, Value *value)
{
    Type *from = expr->operand->type;
    Type *to = expr->type;
    if (expr->category != PRVALUE)
        return retarget(ev, value, from, to, expr->loc);
    if (type_is_pointer(from) && type_is_pointer(to))
        return retarget(ev, value, from->base, to->base, expr->loc);
    if (types_are_similar(from, to))
        return true;
    if (!tolerate_reinterpretation(ev, expr->loc))
        return false;

    if (value->kind == VALUE_ZERO) {
        *value = value_zero(to);
    } else if (value->kind == VALUE_INTEGER && type_is_pointer(to)) {
        *value = address_absolute((int64_t)value->integer);
    } else if (value->kind != VALUE_ADDRESS) {
        return eval_fail(ev, expr->loc, "this cast cannot be evaluated");
    } else if (value->base == ADDRESS_ABSOLUTE) {
        *value = value_of_integer(type_wrap(ev->ast, to, (uint64_t)value->address.offset));
    } else {
        value->address.place = NULL;
        value->index = 0;
        return layout_size(ev->ast, to) == ev->ast->target->pointer_size ||
               check_is_number(ev, value, expr->loc);
    }
    return true;
}

static bool convert_in_hierarchy(Evaluator *ev, Expr *expr, Value *address)
{
    Type *derived = expr->op == CAST_TO_BASE ? expr->operand->type : expr->type;
    if (type_is_pointer(derived)) {
        if (address_is_null(address))
            return true;
        derived = derived->base;
    }
    if (expr->op == CAST_TO_BASE)
        return address_to_base(ev, address, derived->decl, expr->path, expr->loc);
    return address_to_derived(ev, address, derived->decl, expr->path, expr->loc);
}

static void convert_member_pointer(Evaluator *ev, const Expr *expr, Value *value)
{
    if (value->kind != VALUE_MEMBER)
        return;
    bool to_derived = expr->op == CAST_MEMBER_TO_DERIVED;
    Type *derived = (to_derived ? expr->type : expr->operand->type)->owner;
    int64_t offset = base_path_offset(ev->ast, derived->decl, expr->path);
    value->member.adjustment += to_derived ? offset : -offset;
}

static bool convert_to_vector(Evaluator *ev, Expr *expr, Value *value)
{
    Type *from = expr->operand->type;
    bool is_splat = expr->op == CAST_SPLAT;
    Value vector = value_new_aggregate(ev, item_count(expr->type));
    for (uint32_t i = 0; i < vector.count; i++) {
        vector.items[i] = is_splat ? *value : value_item(ev->ast, value, from, i);
        if (!compute_conversion(ev, &vector.items[i], is_splat ? from : from->base,
                                expr->type->base, expr->loc))
            return false;
    }
    *value = vector;
    return true;
}

static bool cast_dynamically(Evaluator *ev, Expr *expr, Value *address)
{
    bool is_pointer = type_is_pointer(expr->type);
    Type *target = is_pointer ? expr->type->base : expr->type;
    if (ev->sema->lang->year < 2020)
        return eval_fail(ev, expr->loc, "dynamic_cast is not constant before C++20");
    if (is_pointer && address_is_null(address))
        return true;
    Value whole = *address;
    if (!check_callable_object(ev, address, expr->loc) ||
        !address_to_dynamic_type(ev, &whole, NULL, expr->loc))
        return false;
    while (address->address.place != whole.address.place &&
           address->address.place->type->unqualified != target->unqualified)
        address_leave(ev, address);
    if (type_is_void(target) || address_to_class(ev, address, target->decl))
        return true;
    *address = address_absolute(0);
    return is_pointer || eval_fail(ev, expr->loc, "the dynamic_cast of a reference fails");
}

// [dcl.enum]: without a fixed type, the values are those of the smallest bit-field that holds the
// enumerators. Old libraries break this rule, so it is an error that can be turned off.
static void check_enumeration_range(Evaluator *ev, const Expr *cast, Integer value)
{
    const EnumDecl *facts = &cast->type->decl->enumeration;
    if (!ev->checks_enumerations || facts->is_fixed || facts->state != STATE_COMPLETE ||
        !ev->sema->lang->cxx || type_width(ev->ast, cast->type) > 64)
        return;
    Integer high = 0;
    bool is_signed = false;
    vec_each (enumerator, facts->enumerators) {
        Integer own = (*enumerator)->value;
        is_signed |= own < 0;
        while (high < (own < 0 ? ~own : own))
            high = 2 * high + 1;
        if (value <= high && value >= (is_signed ? ~high : 0))
            return;
    }
    if (value < 0 || value > 1)
        sema_warning(ev->sema, cast->loc, "enum-constexpr-conversion",
                     "the value %lld is outside the range of the enumeration '%s'",
                     (long long)value, print_type(ev->ast, cast->type));
}

bool evaluate_cast(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    Expr *operand = expr->operand;
    switch (expr->op) {
    case CAST_LOAD: return evaluate_load(ev, expr, out);
    case CAST_NO_OP: return evaluate(ev, operand, out, where);
    case CAST_TO_VOID: return evaluate_discarded(ev, operand);
    case CAST_NULL:
        if (!evaluate_discarded(ev, operand))
            return false;
        *out = value_zero(expr->type);
        return true;
    case CAST_BITS: return evaluate_bit_cast(ev, expr, out);
    case CAST_REINTERPRET:
        if (expr->category == PRVALUE &&
            (expr->type->kind == TYPE_VECTOR || operand->type->kind == TYPE_VECTOR))
            return evaluate_bit_cast(ev, expr, out);
        break;
    default: break;
    }

    if (!evaluate(ev, operand, out, NULL))
        return false;
    switch (expr->op) {
    case CAST_DECAY:
        return operand->type->kind != TYPE_ARRAY || address_to_first_element(ev, out, expr->loc);
    case CAST_ARITHMETIC:
        if (expr->type->kind == TYPE_ENUM && out->kind == VALUE_INTEGER)
            check_enumeration_range(ev, expr, out->integer);
        return compute_conversion(ev, out, operand->type, expr->type, expr->loc);
    case CAST_TO_BOOL: return compute_conversion(ev, out, operand->type, expr->type, expr->loc);
    case CAST_REINTERPRET: return reinterpret(ev, expr, out);
    case CAST_SPLAT:
    case CAST_CONVERT_VECTOR: return convert_to_vector(ev, expr, out);
    case CAST_TO_BASE:
    case CAST_TO_DERIVED: return convert_in_hierarchy(ev, expr, out);
    case CAST_MEMBER_TO_DERIVED:
    case CAST_MEMBER_TO_BASE: convert_member_pointer(ev, expr, out); return true;
    default: return cast_dynamically(ev, expr, out);
    }
}
