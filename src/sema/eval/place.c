#include "sema/eval/place.h"

#include "abi/layout.h"

static Place *place_new(Evaluator *ev, PlaceKind kind, const Place *parent, Type *type)
{
    Place *place = arena_new(ev->sema->arena, Place);
    *place = (Place){.kind = kind, .parent = parent, .type = type, .bound = 1};
    place->is_const = (type->quals & QUAL_CONST) || (parent && parent->is_const);
    place->is_volatile = (type->quals & QUAL_VOLATILE) || (parent && parent->is_volatile);
    place->is_mutable = parent && parent->is_mutable;
    return place;
}

static const Place *root_place(Evaluator *ev, Type *type)
{
    Place *place = map_get(&ev->state->root_places, type);
    if (!place) {
        place = place_new(ev, PLACE_ROOT, NULL, type);
        *map_slot(ev->sema->arena, &ev->state->root_places, type) = place;
    }
    return place;
}

static Place *new_child(Evaluator *ev, const Place *parent, uint32_t slot)
{
    Type *type = item_type(parent->type, slot);
    if (!type_is_class(parent->type)) {
        Place *element = place_new(ev, PLACE_ELEMENT, parent, type);
        element->bound = item_count(parent->type);
        return element;
    }

    Decl *cls = parent->type->decl;
    bool is_base = slot < cls->cls.bases.count;
    Place *place = place_new(ev, is_base ? PLACE_BASE : PLACE_FIELD, parent, type);
    place->slot = slot;
    if (is_base) {
        place->offset = layout_base_offset(ev->ast, cls, type->decl);
        return place;
    }
    place->field = cls->cls.fields.items[slot - cls->cls.bases.count];
    place->offset = layout_field_bit_offset(ev->ast, place->field) / 8;
    if (place->field->field.is_mutable) {
        place->is_mutable = true;
        place->is_const = false;
    }
    return place;
}

static const Place *child_place(Evaluator *ev, const Place *place, uint32_t slot)
{
    Place *parent = (Place *)place;
    if (!parent->children) {
        uint32_t count = type_is_class(parent->type) ? item_count(parent->type) : 1;
        parent->children = arena_array(ev->sema->arena, Place *, count);
    }
    if (!parent->children[slot])
        parent->children[slot] = new_child(ev, parent, slot);
    return parent->children[slot];
}

Value address_of_object(Evaluator *ev, Object *object)
{
    return (Value){.kind = VALUE_ADDRESS,
                   .base = ADDRESS_TRANSIENT,
                   .life = object->life,
                   .address = {.object = object, .place = root_place(ev, object->type)}};
}

Value address_of_decl(Evaluator *ev, Decl *decl)
{
    const Place *place = decl->kind == DECL_VARIABLE ? root_place(ev, decl->type) : NULL;
    return (Value){.kind = VALUE_ADDRESS,
                   .base = decl->kind == DECL_LABEL ? ADDRESS_LABEL : ADDRESS_DECL,
                   .address = {.decl = decl, .place = place}};
}

Value address_of_literal(Evaluator *ev, Expr *literal)
{
    return (Value){.kind = VALUE_ADDRESS,
                   .base = ADDRESS_STRING,
                   .address = {.literal = literal, .place = root_place(ev, literal->type)}};
}

bool addresses_share_base(const Value *a, const Value *b)
{
    if (a->base != b->base)
        return false;
    if (a->base == ADDRESS_STRING)
        return a->address.literal->string.bytes == b->address.literal->string.bytes;
    return a->address.decl == b->address.decl && a->life == b->life;
}

// ---- Subobjects

// The offset wraps around, since an address made from an integer can have any value.
static void address_shift(Value *address, uint64_t bytes)
{
    address->address.offset = (int64_t)((uint64_t)address->address.offset + bytes);
}

void address_enter(Evaluator *ev, Value *address, uint32_t item)
{
    const Place *place = address->address.place;
    if (type_is_class(place->type)) {
        place = child_place(ev, place, item);
        address_shift(address, place->offset);
        address->index = 0;
    } else {
        place = child_place(ev, place, 0);
        if (item)
            address_shift(address, item * layout_size(ev->ast, place->type));
        address->index = item;
    }
    address->address.place = place;
}

// What is left of `offset` inside the subobject at `place`, and that subobject's index.
static uint64_t offset_within(Ast *ast, const Place *place, uint64_t offset, uint32_t *index)
{
    if (place->parent)
        offset = offset_within(ast, place->parent, offset, index);
    *index = 0;
    if (place->kind != PLACE_ELEMENT)
        return offset - place->offset;
    uint64_t size = layout_size(ast, place->type);
    *index = size ? (uint32_t)(offset / size) : 0;
    return offset - *index * size;
}

void address_leave(Evaluator *ev, Value *address)
{
    const Place *place = address->address.place;
    address_shift(address, -place->offset);
    address->address.place = place->parent;
    offset_within(ev->ast, place->parent, (uint64_t)address->address.offset, &address->index);
}

static void forget_place(Value *address)
{
    address->address.place = NULL;
    address->index = 0;
}

static bool check_has_subobjects(Evaluator *ev, Value *address, const char *what, SourceLoc loc)
{
    if (address_is_null(address))
        return eval_tolerate(ev, loc, "cannot access %s of null pointer", what);
    if (!address_is_past_end(address))
        return true;
    forget_place(address);
    return eval_tolerate(ev, loc, "cannot access %s of pointer past the end of object", what);
}

// Whether the address is known to designate an object of this class.
static bool keeps_place(Value *address, const Decl *cls)
{
    const Place *place = address->address.place;
    if (place && type_is_class(place->type) && place->type->decl == cls)
        return true;
    forget_place(address);
    return false;
}

static bool check_complete(Evaluator *ev, Decl *cls, SourceLoc loc)
{
    if (cls->is_invalid)
        return eval_fail_silently(ev);
    return cls->cls.state == STATE_COMPLETE ||
           eval_fail(ev, loc, "'%s' is incomplete", print_type(ev->ast, cls->type));
}

bool address_to_field(Evaluator *ev, Value *address, Decl *field, SourceLoc loc)
{
    if (!check_has_subobjects(ev, address, "field", loc) || !check_complete(ev, field->parent, loc))
        return false;
    if (keeps_place(address, field->parent))
        address_enter(ev, address, field_slot(field));
    else
        address_shift(address, layout_field_bit_offset(ev->ast, field) / 8);
    return true;
}

static void leave_bases(Evaluator *ev, Value *address)
{
    while (address->address.place->kind == PLACE_BASE)
        address_leave(ev, address);
}

// No constant has a virtual base, so only the offset of one matters.
static bool address_to_virtual_base(Evaluator *ev, Value *address, Decl *base, SourceLoc loc)
{
    if (!address->address.place)
        return eval_fail(ev, loc, "virtual base of an object whose dynamic type is not known");
    leave_bases(ev, address);
    Decl *complete = address->address.place->type->decl;
    address_shift(address, layout_virtual_base_offset(ev->ast, complete, base));
    forget_place(address);
    return true;
}

bool address_to_base(Evaluator *ev, Value *address, Decl *cls, const BasePath *path, SourceLoc loc)
{
    if (!check_has_subobjects(ev, address, "base class", loc) || !check_complete(ev, cls, loc))
        return false;
    for (uint32_t i = 0; i < path->count; cls = path->steps[i++]) {
        Decl *base = path->steps[i];
        bool is_placed = keeps_place(address, cls);
        if (i == 0 && path->starts_virtual) {
            if (!address_to_virtual_base(ev, address, base, loc))
                return false;
        } else if (is_placed) {
            uint32_t slot = 0;
            while (cls->cls.bases.items[slot].cls != base)
                slot++;
            address_enter(ev, address, slot);
        } else {
            address_shift(address, layout_base_offset(ev->ast, cls, base));
        }
    }
    return true;
}

int64_t base_path_offset(Ast *ast, Decl *cls, const BasePath *path)
{
    uint64_t offset = 0;
    for (uint32_t i = 0; i < path->count; cls = path->steps[i++])
        offset += layout_base_offset(ast, cls, path->steps[i]);
    return (int64_t)offset;
}

bool address_to_derived(Evaluator *ev, Value *address, Decl *cls, const BasePath *path,
                        SourceLoc loc)
{
    if (!check_has_subobjects(ev, address, "derived class", loc) || !check_complete(ev, cls, loc))
        return false;
    if (!address->address.place) {
        address_shift(address, -(uint64_t)base_path_offset(ev->ast, cls, path));
        return true;
    }
    for (uint32_t i = 0; i < path->count && address->address.place->kind == PLACE_BASE; i++)
        address_leave(ev, address);
    Type *found = address->address.place->type;
    return found->unqualified == cls->type ||
           eval_fail(ev, loc, "cannot cast object of dynamic type '%s' to type '%s'",
                     print_type(ev->ast, found), print_type(ev->ast, cls->type));
}

bool address_to_first_element(Evaluator *ev, Value *address, SourceLoc loc)
{
    if (!check_has_subobjects(ev, address, "array element", loc))
        return false;
    const Place *place = address->address.place;
    if (place && place->type->kind != TYPE_ARRAY && place->type->kind != TYPE_VECTOR &&
        place->type->kind != TYPE_COMPLEX)
        forget_place(address);
    else if (place)
        address_enter(ev, address, 0);
    return true;
}

// Searches the bases and anonymous members for the `cls` at this offset.
static bool find_subobject(Evaluator *ev, Value *address, const Decl *cls, int64_t offset)
{
    Type *type = address->address.place->type;
    if (type->decl == cls)
        return address->address.offset == offset;
    const ClassDecl *outer = &type->decl->cls;
    for (uint32_t slot = 0; slot < item_count(type); slot++) {
        Type *item = item_type(type, slot);
        if (slot < outer->bases.count ? outer->bases.items[slot].is_virtual
                                      : !type_is_class(item) || !item->decl->cls.is_anonymous)
            continue;
        Value inner = *address;
        address_enter(ev, &inner, slot);
        if (find_subobject(ev, &inner, cls, offset)) {
            *address = inner;
            return true;
        }
    }
    return false;
}

bool address_to_member_class(Evaluator *ev, Value *address, const Value *member, SourceLoc loc)
{
    if (member->kind != VALUE_MEMBER)
        return eval_fail(ev, loc, "use of a null member pointer");
    if (!check_has_subobjects(ev, address, "member", loc))
        return false;
    int64_t offset =
        (int64_t)((uint64_t)address->address.offset + (uint64_t)member->member.adjustment);
    if (!address->address.place) {
        address->address.offset = offset;
        return true;
    }
    leave_bases(ev, address);
    Decl *decl = member->member.decl;
    return find_subobject(ev, address, decl->parent, offset) ||
           eval_fail(ev, loc, "the object has no member '%s'", print_qualified_name(ev->ast, decl));
}

bool address_to_class(Evaluator *ev, Value *address, const Decl *cls)
{
    const Decl *derived = address->address.place->type->decl;
    for (uint32_t slot = 0; derived != cls && slot < derived->cls.bases.count; slot++) {
        Value base = *address;
        address_enter(ev, &base, slot);
        if (address_to_class(ev, &base, cls)) {
            *address = base;
            return true;
        }
    }
    return derived == cls;
}

static bool is_in_transition(const Evaluator *ev, const Value *address)
{
    for (const Activation *active = ev->activation; active->function; active = active->caller) {
        FunctionKind kind = active->function->fn.kind;
        const Value *object = active->result_address;
        if ((kind == FUNCTION_CONSTRUCTOR || kind == FUNCTION_DESTRUCTOR) &&
            addresses_share_base(object, address) &&
            object->address.place == address->address.place &&
            object->address.offset == address->address.offset)
            return true;
    }
    return false;
}

static bool overrides(const Decl *function, const Decl *other)
{
    vec_each (overridden, function->fn.overridden) {
        if (*overridden == other || overrides(*overridden, other))
            return true;
    }
    return false;
}

bool address_to_dynamic_type(Evaluator *ev, Value *address, Decl **function, SourceLoc loc)
{
    if (!address->address.place || !type_is_class(address->address.place->type))
        return eval_fail(ev, loc, "the dynamic type of the object is not known");
    const Decl *called = function ? *function : NULL;
    Value object = *address;
    while (object.address.place->kind == PLACE_BASE && !is_in_transition(ev, &object)) {
        address_leave(ev, &object);
        if (!called) {
            *address = object;
            continue;
        }
        vec_each (candidate, object.address.place->type->decl->cls.virtuals) {
            if (overrides(*candidate, called)) {
                *function = *candidate;
                *address = object;
            }
        }
    }
    return true;
}

// ---- Arithmetic and comparison

// GNU C counts in bytes for `void` and functions.
static bool pointee_size(Evaluator *ev, Type *pointee, int64_t *size, SourceLoc loc)
{
    if (type_is_variably_modified(pointee))
        return eval_fail(ev, loc, "the size of '%s' is not constant", print_type(ev->ast, pointee));
    bool has_size = !type_is_void(pointee) && pointee->kind != TYPE_FUNCTION;
    *size = has_size ? (int64_t)layout_size(ev->ast, pointee) : 1;
    return true;
}

static bool tolerate_index(Evaluator *ev, const Place *place, Integer index, SourceLoc loc)
{
    if (place->kind != PLACE_ELEMENT)
        return eval_tolerate(ev, loc,
                             "cannot refer to element %lld of non-array object in a constant "
                             "expression",
                             (long long)index);
    return eval_tolerate(ev, loc,
                         "cannot refer to element %lld of array of %u elements in a constant "
                         "expression",
                         (long long)index, place->bound);
}

bool address_add(Evaluator *ev, Value *address, Type *pointee, Integer count, SourceLoc loc)
{
    int64_t size = 0;
    if (!count)
        return true;
    if (!pointee_size(ev, pointee, &size, loc))
        return false;
    if (address_is_null(address) &&
        !eval_tolerate(ev, loc, "cannot perform pointer arithmetic on null pointer"))
        return false;
    address_shift(address, (uint64_t)count * (uint64_t)size);

    const Place *place = address->address.place;
    Integer index = address->index + count;
    if (!place || type_is_void(pointee)) {
        forget_place(address);
    } else if (index < 0 || index > place->bound) {
        forget_place(address);
        return tolerate_index(ev, place, index, loc);
    } else {
        address->index = (uint32_t)index;
    }
    return true;
}

bool address_difference(Evaluator *ev, const Value *left, const Value *right, Type *pointee,
                        Value *out, SourceLoc loc)
{
    int64_t size = 0;
    if (!pointee_size(ev, pointee, &size, loc))
        return false;
    Integer bytes = (Integer)left->address.offset - right->address.offset;
    bool are_labels = left->base == ADDRESS_LABEL && right->base == ADDRESS_LABEL;
    if (are_labels && size == 1 && !bytes && !addresses_share_base(left, right)) {
        *out = (Value){.kind = VALUE_LABEL_DIFFERENCE,
                       .labels = {left->address.decl, right->address.decl}};
        return true;
    }
    if (!addresses_share_base(left, right))
        return eval_fail(ev, loc, "subtracted pointers are not elements of the same array");
    if (!size)
        return eval_fail(ev, loc, "subtraction of pointers to a type of zero size");
    bool are_placed = left->address.place && right->address.place && !type_is_void(pointee);
    if (are_placed && bytes != ((Integer)left->index - right->index) * size &&
        !eval_tolerate(ev, loc, "subtracted pointers are not elements of the same array"))
        return false;
    *out = value_of_integer(bytes / size);
    return true;
}

static bool is_weak(const Value *address)
{
    return address->base == ADDRESS_DECL &&
           decl_has_attribute(address->address.decl, ATTR_WEAK | ATTR_WEAKREF | ATTR_WEAK_IMPORT);
}

// Whether it lies just after its complete object, where any other object may start.
static bool is_past_object(Ast *ast, const Value *address)
{
    if (!address_is_past_end(address))
        return false;
    const Place *root = address->address.place;
    while (root->parent)
        root = root->parent;
    return item_count(root->type) != UINT32_MAX &&
           (uint64_t)address->address.offset == layout_size(ast, root->type);
}

bool address_compare(Evaluator *ev, const Value *left, const Value *right, bool is_equality,
                     int *order, SourceLoc loc)
{
    if (addresses_share_base(left, right)) {
        uint64_t a = (uint64_t)left->address.offset;
        uint64_t b = (uint64_t)right->address.offset;
        *order = (a > b) - (a < b);
        return true;
    }
    *order = 1;
    if (!is_equality)
        return eval_fail(ev, loc, "comparison of unrelated pointers has unspecified value");
    if (is_weak(left) || is_weak(right))
        return eval_fail(ev, loc, "the address of a weak declaration is known only at run time");
    if (address_is_null(left) || address_is_null(right))
        return true;
    if (left->base == ADDRESS_ABSOLUTE || right->base == ADDRESS_ABSOLUTE)
        return eval_fail(ev, loc, "comparison with a numeric address has unspecified value");
    if (left->base == ADDRESS_STRING && right->base == ADDRESS_STRING)
        return eval_fail(ev, loc, "comparison of addresses of literals has unspecified value");
    if ((!left->address.offset && is_past_object(ev->ast, right)) ||
        (!right->address.offset && is_past_object(ev->ast, left)))
        return eval_fail(ev, loc,
                         "comparison with a pointer past the end of an object has "
                         "unspecified value");
    return true;
}

bool address_truth(Evaluator *ev, const Value *address, bool *truth, SourceLoc loc)
{
    *truth = !address_is_null(address);
    return !is_weak(address) ||
           eval_fail(ev, loc, "the address of a weak declaration is known only at run time");
}
