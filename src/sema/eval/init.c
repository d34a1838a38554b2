// Initialises classes and arrays in place, so that a part can point to another.
#include "sema/eval/memory.h"

static bool initialize_item(Evaluator *ev, Expr *init, Value *item, const Value *whole,
                            uint32_t index)
{
    if (!init) {
        *item = (Value){.kind = VALUE_ZERO};
        return true;
    }
    if (!whole)
        return evaluate(ev, init, item, NULL);
    Value address = *whole;
    address_enter(ev, &address, index);
    if (!evaluate(ev, init, item, &address))
        return false;
    value_fit_bit_field(ev->ast, item, address.address.place->field);
    return true;
}

// Whether an initialiser surely gives every element the same value, and does nothing else.
static bool is_uniform(const Expr *init)
{
    if (!init)
        return true;
    switch (init->kind) {
    case EXPR_INTEGER:
    case EXPR_REAL:
    case EXPR_STRING:
    case EXPR_ZERO:
    case EXPR_CONSTANT: return true;
    case EXPR_CAST:
    case EXPR_DEFAULT_MEMBER: return is_uniform(init->operand);
    case EXPR_CONSTRUCT: return init->call.function->fn.is_trivial && !init->call.count;
    case EXPR_AGGREGATE:
        for (uint32_t i = 0; i < init->aggregate.count; i++) {
            if (!is_uniform(init->aggregate.items[i]))
                return false;
        }
        return is_uniform(init->aggregate.filler);
    default: return false;
    }
}

// Makes room for each element of an array. That takes time, so the limit on steps applies.
static bool open_whole_array(Evaluator *ev, Type *type, Value *out, SourceLoc loc)
{
    if (item_count(type) > ev->sema->lang->constexpr_steps)
        return eval_fail(ev, loc, "the array '%s' has more elements than -fconstexpr-steps allows",
                         print_type(ev->ast, type));
    *out = value_new_aggregate(ev, item_count(type));
    return true;
}

bool evaluate_aggregate(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    const Aggregate *aggregate = &expr->aggregate;
    Type *type = expr->type;
    if (type_is_class(type) && type->decl->is_invalid)
        return eval_fail_silently(ev);
    if (type_is_class(type) && decl_is_union(type->decl) && aggregate->active) {
        uint32_t slot = field_slot(aggregate->active);
        Expr *init = aggregate->count ? aggregate->items[0] : NULL;
        *out = INDETERMINATE;
        return initialize_item(ev, init, value_open_slot(ev, out, type->decl, slot), where, slot);
    }
    return initialize_elements(ev, expr, type, out, where);
}

bool initialize_elements(Evaluator *ev, Expr *list, Type *type, Value *out, const Value *where)
{
    const Aggregate *aggregate = &list->aggregate;
    if (!aggregate->count && !aggregate->filler) {
        *out = (Value){.kind = VALUE_ZERO};
        return true;
    }

    bool is_array = type->kind == TYPE_ARRAY;
    if (is_array && !is_uniform(aggregate->filler)) {
        if (!open_whole_array(ev, type, out, list->loc))
            return false;
    } else {
        *out = value_new_aggregate(ev, is_array ? aggregate->count : item_count(type));
    }
    uint32_t count = out->count;
    for (uint32_t i = 0; i < count; i++) {
        Expr *init = i < aggregate->count ? aggregate->items[i] : NULL;
        if (!initialize_item(ev, init ? init : aggregate->filler, &out->items[i], where, i))
            return false;
    }
    if (!aggregate->filler || count == item_count(type))
        return true;
    out->filler = value_new_aggregate(ev, 1).items;
    return initialize_item(ev, aggregate->filler, out->filler, where, count);
}

bool evaluate_array_loop(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    Object *index = evaluate_local(ev, expr->decl, expr->decl->type, NULL, expr->loc);
    index->is_temporary = true;
    if (!open_whole_array(ev, expr->type, out, expr->loc))
        return false;
    for (uint32_t i = 0; i < out->count; i++) {
        uint32_t mark = ev->live.count;
        index->value = value_of_integer(i);
        if (!end_temporaries(ev, mark,
                             initialize_item(ev, expr->operand, &out->items[i], where, i)))
            return false;
    }
    return true;
}

static bool construct_elements(Evaluator *ev, Expr *expr, Type *type, Value *out,
                               const Value *where)
{
    if (type->kind != TYPE_ARRAY)
        return construct_object(ev, expr, out, where);
    ValueKind start = out->kind == VALUE_ZERO ? VALUE_ZERO : VALUE_INDETERMINATE;
    if (!open_whole_array(ev, type, out, expr->loc))
        return false;
    for (uint32_t i = 0; i < out->count; i++) {
        uint32_t mark = ev->live.count;
        Value address = *where;
        address_enter(ev, &address, i);
        out->items[i].kind = start;
        if (!end_temporaries(ev, mark,
                             construct_elements(ev, expr, type->base, &out->items[i], &address)))
            return false;
    }
    return true;
}

bool evaluate_construct(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    const Decl *constructor = expr->call.function;
    if (expr->call.zero_first)
        *out = (Value){.kind = VALUE_ZERO};
    if (constructor->fn.is_trivial && constructor->fn.special == SPECIAL_DEFAULT_CONSTRUCTOR)
        return true;
    // Fail before making room for the elements.
    if (!constructor->is_constexpr)
        return construct_object(ev, expr, out, where);
    return construct_elements(ev, expr, expr->type, out, where);
}

// Goes from an object of `cls` to one of its fields, through any anonymous members.
static Value *open_field(Evaluator *ev, Value *object, Value *address, const Decl *cls,
                         const Decl *field)
{
    if (field->parent != cls)
        object = open_field(ev, object, address, cls, field->parent->cls.holder);
    address_enter(ev, address, field_slot(field));
    return value_open_slot(ev, object, field->parent, field_slot(field));
}

bool initialize_members(Evaluator *ev)
{
    const Activation *activation = ev->activation;
    const Decl *cls = activation->function->parent;
    vec_each (member, activation->function->fn.inits) {
        Value address = *activation->result_address;
        Value *value = activation->result;
        if (!member->init)
            continue;
        if (member->field) {
            value = open_field(ev, value, &address, cls, member->field);
        } else if (member->cls != cls) {
            uint32_t slot = 0;
            while (cls->cls.bases.items[slot].cls != member->cls)
                slot++;
            address_enter(ev, &address, slot);
            value = value_open_slot(ev, value, cls, slot);
        }
        if (!evaluate_full(ev, member->init, value, &address))
            return false;
        value_fit_bit_field(ev->ast, value, member->field);
    }
    return true;
}
