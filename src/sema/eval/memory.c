#include "sema/eval/memory.h"

#include "abi/layout.h"
#include "sema/eval/eval.h"

#include <string.h>

// ---- Lives

Object *object_new(Evaluator *ev, Decl *decl, Type *type)
{
    Object *object = ev->free_objects;
    if (object)
        ev->free_objects = object->next_free;
    else
        object = arena_new(eval_scratch(ev), Object);
    *object = (Object){.value = INDETERMINATE, .type = type, .decl = decl, .life = object->life};
    return object;
}

void object_end(Evaluator *ev, Object *object)
{
    if (++object->life == UINT16_MAX)
        return;
    object->next_free = ev->free_objects;
    ev->free_objects = object;
}

bool check_destructible(Evaluator *ev, Type *type, SourceLoc loc)
{
    if (!needs_destruction(type))
        return true;
    const Decl *destructor = type_destructor(type);
    return (destructor && destructor->is_constexpr) ||
           eval_fail(ev, loc, "non-literal type '%s' cannot be used in a constant expression",
                     print_type(ev->ast, type));
}

static bool end_life(Evaluator *ev, Object *object, bool is_well)
{
    if (is_well && needs_destruction(object->type)) {
        Value address = address_of_object(ev, object);
        is_well = destroy_object(ev, &address, object->type, object->decl ? object->decl->loc : 0);
    }
    object_end(ev, object);
    return is_well;
}

bool end_temporaries(Evaluator *ev, uint32_t mark, bool is_well)
{
    for (uint32_t i = ev->live.count; i > mark; i--) {
        Object *object = ev->live.items[i - 1];
        if (!object->is_temporary)
            continue;
        for (uint32_t later = i; later < ev->live.count; later++)
            ev->live.items[later - 1] = ev->live.items[later];
        ev->live.count--;
        is_well = end_life(ev, object, is_well);
    }
    return is_well;
}

bool end_scope(Evaluator *ev, uint32_t mark, bool is_well)
{
    while (ev->live.count > mark)
        is_well = end_life(ev, ev->live.items[--ev->live.count], is_well);
    return is_well;
}

Object *find_local(const Evaluator *ev, const Decl *variable)
{
    const Activation *activation = ev->activation;
    if (variable->var.is_parameter && activation->function) {
        const FunctionDecl *function = &activation->function->fn;
        for (uint32_t i = 0; i < function->param_count; i++) {
            if (function->params[i] == variable)
                return activation->params[i];
        }
    }
    for (uint32_t i = ev->live.count; i > activation->first_local; i--) {
        if (ev->live.items[i - 1]->decl == variable)
            return ev->live.items[i - 1];
    }
    return NULL;
}

// ---- Values

Value value_zero(const Type *type)
{
    if (type_is_integer_or_enum(type))
        return value_of_integer(0);
    if (type_is_real(type))
        return value_of_real(0);
    if (type_is_pointer(type))
        return address_absolute(0);
    return (Value){.kind = VALUE_ZERO};
}

Value value_copy(Arena *arena, const Value *value)
{
    Value copy = *value;
    if (value->kind != VALUE_AGGREGATE && value->kind != VALUE_UNION)
        return copy;
    copy.items = arena_array(arena, Value, value->count);
    for (uint32_t i = 0; i < value->count; i++)
        copy.items[i] = value_copy(arena, &value->items[i]);
    if (value->kind == VALUE_AGGREGATE && value->filler) {
        copy.filler = arena_new(arena, Value);
        *copy.filler = value_copy(arena, value->filler);
    }
    return copy;
}

static Value string_element(Ast *ast, const Value *string, Type *element, uint32_t index)
{
    uint64_t size = layout_size(ast, element);
    uint32_t unit = 0;
    if ((index + UINT64_C(1)) * size <= string->string.size)
        memcpy(&unit, string->string.bytes + index * size, size);
    return value_of_integer(type_wrap(ast, element, unit));
}

Value value_item(Ast *ast, const Value *value, Type *type, uint32_t index)
{
    if (value->kind == VALUE_STRING)
        return string_element(ast, value, type->base, index);
    if (value->kind == VALUE_AGGREGATE)
        value = index < value->count ? &value->items[index] : value->filler;
    return value && value->kind != VALUE_ZERO ? *value : value_zero(item_type(type, index));
}

static Value *new_items(Evaluator *ev, uint32_t count, ValueKind kind)
{
    Value *items = arena_array(eval_scratch(ev), Value, count);
    for (uint32_t i = 0; i < count; i++)
        items[i].kind = kind;
    return items;
}

Value value_new_aggregate(Evaluator *ev, uint32_t count)
{
    Value *items = new_items(ev, count, VALUE_INDETERMINATE);
    return (Value){.kind = VALUE_AGGREGATE, .count = count, .items = items};
}

static Decl *active_member(const Value *value, const Decl *cls)
{
    if (value->kind == VALUE_ZERO)
        return union_first_member(cls);
    return value->kind == VALUE_UNION ? value->active : NULL;
}

Value *value_open_slot(Evaluator *ev, Value *value, const Decl *cls, uint32_t slot)
{
    if (!decl_is_union(cls)) {
        if (value->kind != VALUE_AGGREGATE) {
            uint32_t count = item_count(cls->type);
            Value *items = new_items(ev, count, value->kind);
            *value = (Value){.kind = VALUE_AGGREGATE, .count = count, .items = items};
        }
        return &value->items[slot];
    }
    Decl *field = cls->cls.fields.items[slot];
    if (value->kind != VALUE_UNION || value->active != field) {
        bool is_zero = active_member(value, cls) == field;
        Value *item = new_items(ev, 1, is_zero ? VALUE_ZERO : VALUE_INDETERMINATE);
        *value = (Value){.kind = VALUE_UNION, .count = 1, .items = item, .active = field};
    }
    return value->items;
}

// The items grow by doubling, so filling an array takes linear time.
static Value *open_element(Evaluator *ev, Value *array, Type *type, uint32_t index)
{
    bool is_open = array->kind == VALUE_AGGREGATE;
    if (is_open && index < array->count)
        return &array->items[index];

    uint32_t kept = is_open ? array->count : 0;
    uint64_t wanted = array->kind == VALUE_STRING ? array->string.size + index : 2 * index + 8;
    uint32_t count = wanted < item_count(type) ? (uint32_t)wanted : item_count(type);
    Value grown = value_new_aggregate(ev, count);
    for (uint32_t i = 0; i < count; i++) {
        Value item = value_item(ev->ast, array, type, i);
        grown.items[i] = i < kept ? item : value_copy(eval_scratch(ev), &item);
    }
    if (is_open)
        grown.filler = array->filler;
    else if (array->kind == VALUE_INDETERMINATE)
        grown.filler = new_items(ev, 1, VALUE_INDETERMINATE);
    *array = grown;
    return &array->items[index];
}

void value_fit_bit_field(Ast *ast, Value *value, const Decl *field)
{
    if (!field || !field->field.is_bit_field || value->kind != VALUE_INTEGER)
        return;
    unsigned width = field->field.width;
    if (!width || width >= type_width(ast, field->type))
        return;
    UInt128 high = (UInt128)value->integer << (128 - width);
    value->integer = type_is_signed(ast, field->type) ? (Int128)high >> (128 - width)
                                                      : (Int128)(high >> (128 - width));
}

// ---- Access

// A search for the subobject that an address designates.
typedef struct {
    Evaluator *ev;
    const char *action; // for messages
    SourceLoc loc;
    bool is_write;
    Value *value;    // how far it has come
    uint64_t offset; // what is left of the address's
    Value spare;     // holds what a reader finds in a value that is not open
} Search;

static bool refuse(const Search *search, const char *what)
{
    return eval_fail(search->ev, search->loc, "%s %s is not allowed in a constant expression",
                     search->action, what);
}

static bool refuse_inactive(const Search *search, Decl *field, Decl *active)
{
    Ast *ast = search->ev->ast;
    const char *state = "no active member";
    if (!search->ev->explains)
        return false;
    if (active)
        state = arena_format(ast->arena, "active member '%s'", print_name(ast, active));
    return refuse(search, arena_format(ast->arena, "member '%s' of union with %s",
                                       print_name(ast, field), state));
}

static bool descend(Search *search, const Place *place)
{
    if (!place->parent)
        return true;
    if (!descend(search, place->parent))
        return false;

    Evaluator *ev = search->ev;
    Type *outer = place->parent->type;
    Value *value = search->value;
    uint32_t index = place->slot;
    search->offset -= place->offset;
    if (place->kind == PLACE_ELEMENT && search->offset) {
        uint64_t size = layout_size(ev->ast, place->type);
        index = size ? (uint32_t)(search->offset / size) : 0;
        search->offset -= index * size;
    }

    if (place->field && decl_is_union(outer->decl)) {
        Decl *active = active_member(value, outer->decl);
        if (active != place->field && !(search->is_write && ev->sema->lang->year >= 2020))
            return refuse_inactive(search, place->field, active);
        if (search->is_write)
            search->value = value_open_slot(ev, value, outer->decl, index);
        else if (value->kind == VALUE_UNION)
            search->value = value->items;
    } else if (value->kind == VALUE_AGGREGATE && index < value->count) {
        search->value = &value->items[index];
    } else if (!search->is_write) {
        search->spare = value_item(ev->ast, value, outer, index);
        search->value = &search->spare;
    } else if (place->kind != PLACE_ELEMENT) {
        search->value = value_open_slot(ev, value, outer->decl, index);
    } else if (index / 4 < ev->sema->lang->constexpr_steps) {
        search->value = open_element(ev, value, outer, index);
    } else {
        return refuse(search, "an element of so large an array");
    }
    return true;
}

// The object for an address, if its life began in this evaluation.
static Object *own_object(const Evaluator *ev, const Value *address)
{
    if (address->base == ADDRESS_TRANSIENT)
        return address->address.object;
    if (address->base != ADDRESS_DECL || !ev->variable)
        return NULL;
    if (ev->variable->decl == address->address.decl)
        return ev->variable;
    for (uint32_t i = ev->extended.count; i > 0; i--) {
        if (ev->extended.items[i - 1]->decl == address->address.decl)
            return ev->extended.items[i - 1];
    }
    return NULL;
}

static bool check_designates_object(const Search *search, const Value *address)
{
    if (address_is_null(address))
        return refuse(search, "dereferenced null pointer");
    if (address_is_past_end(address))
        return refuse(search, "dereferenced one-past-the-end pointer");
    if (address->base == ADDRESS_TRANSIENT && address->life != address->address.object->life)
        return refuse(search, "object whose lifetime has ended");
    return true;
}

bool check_callable_object(Evaluator *ev, const Value *address, SourceLoc loc)
{
    Search search = {.ev = ev, .action = "member call on", .loc = loc};
    return check_designates_object(&search, address);
}

static bool refuse_variable(Evaluator *ev, Decl *variable, SourceLoc loc)
{
    if (variable->is_invalid)
        return eval_fail_silently(ev);
    if (!ev->explains)
        return false;
    const char *name = variable->name ? variable->name->text : "(temporary)";
    bool is_const = variable->type->quals & QUAL_CONST;
    bool is_integer = type_is_integer_or_enum(variable->type);
    if (variable->var.is_parameter)
        return eval_fail(ev, loc,
                         "function parameter '%s' with unknown value cannot be used in a "
                         "constant expression",
                         name);
    if (variable->is_constexpr || type_is_reference(variable->type) || (is_const && is_integer))
        return eval_fail(ev, loc, "initializer of '%s' is %s", name,
                         variable->var.init ? "not a constant expression" : "unknown");
    return eval_fail(ev, loc, "read of %s variable '%s' is not allowed in a constant expression",
                     is_integer ? "non-const" : "non-constexpr", name);
}

// The value of a variable that this evaluation did not create, if it can never change.
static Value *constant_value(Evaluator *ev, Decl *variable, SourceLoc loc)
{
    Decl *owner = variable->var.extended_by;
    bool is_const = (variable->type->quals & QUAL_CV) == QUAL_CONST;
    if (variable_is_constant(ev->sema, variable))
        return variable->var.value;
    if (owner && is_const && variable_is_constant(ev->sema, owner) && variable->var.value)
        return variable->var.value;
    if (is_const && ev->folding == FOLD_ANYTHING && !variable->var.is_parameter &&
        !decl_has_attribute(variable, ATTR_WEAK)) {
        if (!ev->sema->lang->cxx)
            eval_variable(ev->sema, variable, false);
        if (variable->var.value)
            return variable->var.value;
    }
    refuse_variable(ev, variable, loc);
    return NULL;
}

static bool find_for_reading(Search *search, const Value *address)
{
    const Place *place = address->address.place;
    Object *object = own_object(search->ev, address);
    if (object) {
        search->value = &object->value;
    } else if (address->base == ADDRESS_STRING) {
        const Expr *literal = address->address.literal;
        search->spare =
            (Value){.kind = VALUE_STRING, .string = {literal->string.bytes, literal->string.size}};
        search->value = &search->spare;
    } else {
        search->value = constant_value(search->ev, address->address.decl, search->loc);
        if (!search->value)
            return false;
        if (place->is_mutable)
            return refuse(search, "mutable member");
    }
    return descend(search, place);
}

static bool check_accessible(const Search *search, const Value *address)
{
    if (!check_designates_object(search, address))
        return false;
    if (!address->address.place)
        return refuse(search, "memory that is not known to hold such an object");
    return !address->address.place->is_volatile || refuse(search, "volatile object");
}

bool memory_read(Evaluator *ev, const Value *address, Type *type, Value *out, SourceLoc loc)
{
    Search search = {
        .ev = ev, .action = "read of", .loc = loc, .offset = (uint64_t)address->address.offset};
    if (type->quals & QUAL_VOLATILE)
        return refuse(&search, "volatile-qualified type");
    if (!check_accessible(&search, address) || !find_for_reading(&search, address))
        return false;
    switch (search.value->kind) {
    case VALUE_ZERO: *out = value_zero(type); return true;
    case VALUE_AGGREGATE:
    case VALUE_UNION: *out = value_copy(eval_scratch(ev), search.value); return true;
    case VALUE_INDETERMINATE:
        *out = INDETERMINATE;
        return type_is_class(type_element(type)) || refuse(&search, "uninitialized object");
    default: *out = *search.value; return true;
    }
}

// [class.ctor]: `const` applies only between the constructor and the destructor.
static bool is_under_construction(const Evaluator *ev, const Value *address)
{
    // An aggregate has no constructor, but its default member initialisers act as one.
    const Value *self = ev->activation->self;
    if (!ev->activation->function && self && addresses_share_base(self, address))
        return true;
    for (const Activation *active = ev->activation; active->function; active = active->caller) {
        FunctionKind kind = active->function->fn.kind;
        if ((kind == FUNCTION_CONSTRUCTOR || kind == FUNCTION_DESTRUCTOR) &&
            addresses_share_base(active->result_address, address))
            return true;
    }
    return false;
}

Value *memory_open(Evaluator *ev, const Value *address, const char *action, SourceLoc loc)
{
    Search search = {.ev = ev,
                     .action = action,
                     .loc = loc,
                     .is_write = true,
                     .offset = (uint64_t)address->address.offset};
    if (ev->is_speculating || !check_accessible(&search, address))
        return NULL;
    Object *object = own_object(ev, address);
    if (!object) {
        (void)eval_fail(ev, loc,
                        "a constant expression cannot modify an object that is visible "
                        "outside that expression");
        return NULL;
    }
    search.value = &object->value;
    return descend(&search, address->address.place) ? search.value : NULL;
}

bool memory_write(Evaluator *ev, const Value *address, Value *value, SourceLoc loc)
{
    Value *target = memory_open(ev, address, "assignment to", loc);
    if (!target)
        return false;
    const Place *place = address->address.place;
    if (place->is_const && !is_under_construction(ev, address))
        return eval_fail(ev, loc,
                         "modification of object of const-qualified type is not allowed in a "
                         "constant expression");
    value_fit_bit_field(ev->ast, value, place->field);
    *target = *value;
    return true;
}
