// Aggregate initialisation, with brace elision and designators ([dcl.init.aggr]; C's 6.7.9).
//
// A slot is an element of an array, or a base or field of a class. The aggregates that one braced
// list reaches without braces of their own stay open, since a designator can come back to them.
#include "abi/layout.h"
#include "sema/class/class.h"
#include "sema/init/init.h"

#include <string.h>

typedef struct Open {
    Expr *expr;
    uint32_t capacity; // of its items
} Open;

typedef struct {
    Sema *sema;
    const ExprVec *items;
    uint32_t next; // the first item that is not yet used
    bool has_failed;
    VEC(Open *) opened;
    Map open_exprs; // Expr to Open, once there is a designator
    bool has_designators;
    bool is_parenthesized; // so that there is no elision, and narrowing is allowed
} Filler;

static bool is_union(const Type *type)
{
    return type_is_class(type) && decl_is_union(type->decl);
}

static uint64_t slot_count(const Type *type)
{
    if (type_is_class(type))
        return type->decl->cls.bases.count + type->decl->cls.fields.count;
    if (type->kind == TYPE_COMPLEX)
        return 2;
    return type->kind == TYPE_ARRAY && type->bound != BOUND_CONSTANT ? UINT32_MAX : type->count;
}

// Null for a base or an element.
static Decl *slot_field(const Type *type, uint64_t slot)
{
    if (!type_is_class(type) || slot < type->decl->cls.bases.count)
        return NULL;
    return type->decl->cls.fields.items[slot - type->decl->cls.bases.count];
}

static Type *slot_type(const Type *type, uint64_t slot)
{
    if (!type_is_class(type))
        return type->base;
    const Decl *field = slot_field(type, slot);
    return field ? field->type : type->decl->cls.bases.items[slot].cls->type;
}

static bool is_padding(const Decl *field)
{
    return field && field->field.is_bit_field && !field->name;
}

// The first slot from `slot` on that takes an initialiser.
static uint64_t skip_padding(const Type *type, uint64_t slot)
{
    while (slot < slot_count(type) && is_padding(slot_field(type, slot)))
        slot++;
    return slot;
}

static uint64_t slot_after(const Type *type, uint64_t slot)
{
    return is_union(type) ? slot_count(type) : slot + 1;
}

// ---- Open aggregates

static void reserve(Filler *f, Open *open, uint32_t count)
{
    Aggregate *aggregate = &open->expr->aggregate;
    if (count > open->capacity) {
        open->capacity = count > 2 * open->capacity ? count : 2 * open->capacity;
        Expr **items = arena_array(f->sema->arena, Expr *, open->capacity);
        if (aggregate->count)
            memcpy(items, aggregate->items, aggregate->count * sizeof *items);
        aggregate->items = items;
    }
    if (count > aggregate->count)
        aggregate->count = count;
}

static Expr **slot_place(Filler *f, Open *open, uint64_t slot)
{
    Aggregate *aggregate = &open->expr->aggregate;
    if (is_union(open->expr->type)) {
        Decl *field = slot_field(open->expr->type, slot);
        reserve(f, open, 1);
        if (aggregate->active != field)
            aggregate->items[0] = NULL;
        aggregate->active = field;
        return aggregate->items;
    }
    reserve(f, open, (uint32_t)slot + 1);
    return &aggregate->items[slot];
}

static Open *open_new(Filler *f, Type *type, SourceLoc loc)
{
    Sema *sema = f->sema;
    Open *open = arena_new(sema->arena, Open);
    open->expr = expr_new(sema->ast, EXPR_AGGREGATE, type, loc);
    if (type_is_class(type) && !is_union(type))
        reserve(f, open, (uint32_t)slot_count(type));
    vec_push(sema->arena, &f->opened, open);
    if (f->has_designators)
        *map_slot(sema->arena, &f->open_exprs, open->expr) = open;
    return open;
}

// Whether the glvalue can be evaluated once for each of its parts.
static bool is_plain_object(const Expr *object)
{
    while (object->kind == EXPR_MEMBER || (object->kind == EXPR_UNARY && object->op == OP_DEREF) ||
           (object->kind == EXPR_CAST && !(object->operand->type->quals & QUAL_VOLATILE)))
        object = object->operand;
    if (object->kind == EXPR_BINARY && object->op == OP_ADD && object->right->kind == EXPR_INTEGER)
        return is_plain_object(object->left);
    return object->kind == EXPR_DECL;
}

static void keep_copy(Filler *f, Open *open, Expr *object)
{
    Ast *ast = f->sema->ast;
    const Type *type = open->expr->type;
    for (uint64_t slot = skip_padding(type, 0); slot < slot_count(type);
         slot = skip_padding(type, slot + 1)) {
        Decl *field = slot_field(type, slot);
        Expr *part = NULL;
        if (field) {
            part = expr_of_field(ast, object, field);
        } else {
            Expr *first = convert_to_prvalue(f->sema, object);
            Expr *index = expr_integer(ast, ast->ptrdiff_type, slot, object->loc);
            part =
                expr_deref(ast, expr_binary(ast, OP_ADD, first, index, first->type, object->loc));
        }
        if (part->type->kind != TYPE_ARRAY || part->type->bound == BOUND_CONSTANT)
            *slot_place(f, open, slot) =
                expr_cast(ast, CAST_LOAD, part, part->type->unqualified, PRVALUE);
    }
}

// Keeps what an earlier item gave to an aggregate of which a part is now overridden.
static void keep_earlier(Filler *f, Open *open, const Expr *earlier)
{
    Sema *sema = f->sema;
    Ast *ast = sema->ast;
    Aggregate *aggregate = &open->expr->aggregate;
    const bool is_copy = earlier->kind == EXPR_CAST && earlier->op == CAST_LOAD;
    if (is_copy && earlier->operand->kind == EXPR_MATERIALIZE) {
        keep_earlier(f, open, earlier->operand->operand);
    } else if (earlier->kind == EXPR_AGGREGATE) {
        reserve(f, open, earlier->aggregate.count);
        for (uint32_t i = 0; i < earlier->aggregate.count; i++)
            aggregate->items[i] = earlier->aggregate.items[i];
        aggregate->active = earlier->aggregate.active;
    } else if (earlier->kind == EXPR_STRING) {
        uint64_t width = layout_size(ast, earlier->type->base);
        for (uint64_t i = 0; i < earlier->type->count && i * width < earlier->string.size; i++)
            *slot_place(f, open, i) = expr_string_element(ast, earlier, i);
    } else if (earlier->kind == EXPR_ZERO || expr_is_error(earlier) || is_union(earlier->type)) {
        return;
    } else if (is_copy && !sema->lang->cxx && is_plain_object(earlier->operand) &&
               earlier->type->kind != TYPE_VECTOR) {
        keep_copy(f, open, earlier->operand);
    } else {
        sema_error(sema, open->expr->loc,
                   "overriding a part of this earlier initializer is not supported");
        f->has_failed = true;
    }
}

static Open *open_slot(Filler *f, Open *outer, uint64_t slot, SourceLoc loc)
{
    Expr **place = slot_place(f, outer, slot);
    Open *open = *place ? map_get(&f->open_exprs, *place) : NULL;
    if (open)
        return open;
    open = open_new(f, slot_type(outer->expr->type, slot), loc);
    if (*place)
        keep_earlier(f, open, *place);
    *place = open->expr;
    return open;
}

// ---- Taking the items

static bool is_aggregate(Sema *sema, Type *type)
{
    if (type_is_class(type))
        return type->decl->cls.state == STATE_COMPLETE &&
               (!sema->lang->cxx || class_is_aggregate(sema, type->decl));
    return type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR;
}

// Whether `item` is the first of several that initialise an aggregate whose braces are left out.
static bool starts_elision(Sema *sema, Type *type, Expr *item)
{
    if (item->kind == EXPR_BRACED || !is_aggregate(sema, type))
        return false;
    if (type->kind == TYPE_ARRAY)
        return !string_fits_array(sema, item, type);
    if (item->type->kind != type->kind)
        return true;
    if (type->kind == TYPE_VECTOR || item->type->unqualified == type->unqualified)
        return false;
    return !sema->lang->cxx || !can_convert(sema, item, type);
}

static void fill_from(Filler *f, Open *open, uint64_t slot, bool has_braces);

// Initialises a slot from `item`, which stands for the next one, and from as many more as it takes.
static void fill_slot(Filler *f, Open *open, uint64_t slot, Expr *item)
{
    Sema *sema = f->sema;
    Type *type = slot_type(open->expr->type, slot);
    if (f->is_parenthesized || !starts_elision(sema, type, item)) {
        Expr *init = f->is_parenthesized ? init_copy(sema, type, item)
                                         : initialize_element(sema, type, item);
        f->has_failed |= expr_is_error(init);
        *slot_place(f, open, slot) = init;
        f->next++;
        return;
    }
    uint64_t first = skip_padding(type, 0);
    if (first == slot_count(type)) {
        sema_error(sema, item->loc, "the initializer of the empty aggregate '%s' needs braces",
                   print_type(sema->ast, type));
        f->has_failed = true;
        return;
    }
    // An item without a designator replaces the whole of a value that was no list.
    Expr **earlier = slot_place(f, open, slot);
    if (*earlier && (*earlier)->kind != EXPR_AGGREGATE && (*earlier)->kind != EXPR_STRING)
        *earlier = NULL;
    Open *inner = open_slot(f, open, slot, item->loc);
    fill_slot(f, inner, first, item);
    fill_from(f, inner, slot_after(type, first), false);
}

// The field that has this name, or the anonymous member that holds one; else null.
static Decl *field_holding(const Decl *cls, const Ident *name)
{
    vec_each (entry, cls->cls.fields) {
        Decl *field = *entry;
        if (field->name == name ||
            (!field->name && type_is_class(field->type) && field_holding(field->type->decl, name)))
            return field;
    }
    return NULL;
}

// The slots that a designator picks in `type`.
static bool find_designated(Sema *sema, Type *type, const Expr *designator, uint64_t range[2])
{
    const Ident *name = designator->designated.name;
    if (!name) {
        range[0] = designator->designated.first;
        range[1] = designator->designated.last;
        if (type->kind != TYPE_ARRAY)
            return error_false(sema, designator->loc,
                               "array designator cannot initialize non-array type '%s'",
                               print_type(sema->ast, type));
        return range[1] < slot_count(type) ||
               error_false(sema, designator->loc, "array designator index exceeds array bounds");
    }
    const Decl *field = type_is_class(type) ? field_holding(type->decl, name) : NULL;
    if (!field)
        return error_false(sema, designator->loc,
                           "field designator '%s' does not refer to any field in type '%s'",
                           name->text, print_type(sema->ast, type));
    range[0] = range[1] = type->decl->cls.bases.count + field->field.index;
    return true;
}

// Follows a designator of the next item. The result is the slot from which the list goes on. The
// items after it go on inside what it designates only if that `is_last` of a range.
static uint64_t fill_designated(Filler *f, Open *open, Expr *designator, bool is_last)
{
    Type *type = open->expr->type;
    uint64_t range[2];
    if (!find_designated(f->sema, type, designator, range)) {
        f->has_failed = true;
        return 0;
    }
    const Decl *field = slot_field(type, range[0]);
    Expr *rest = field && !field->name ? designator : designator->designated.value;
    uint32_t item = f->next;
    for (uint64_t slot = range[0]; slot <= range[1] && !f->has_failed; slot++) {
        f->next = item;
        if (rest->kind != EXPR_DESIGNATED) {
            fill_slot(f, open, slot, rest);
        } else if (is_aggregate(f->sema, slot_type(type, slot))) {
            Open *inner = open_slot(f, open, slot, rest->loc);
            const bool goes_on = is_last && slot == range[1];
            const uint64_t next = fill_designated(f, inner, rest, goes_on);
            if (goes_on)
                fill_from(f, inner, next, false);
        } else {
            sema_error(f->sema, rest->loc, "a designator cannot reach into the type '%s'",
                       print_type(f->sema->ast, slot_type(type, slot)));
            f->has_failed = true;
        }
    }
    return slot_after(type, range[1]);
}

static void report_excess(Filler *f, const Type *type, const Expr *item)
{
    const char *what = type->kind == TYPE_ARRAY ? "array"
                       : !type_is_class(type)   ? "vector"
                       : is_union(type)         ? "union"
                                                : "struct";
    f->has_failed = f->sema->lang->cxx;
    if (f->has_failed)
        sema_error(f->sema, item->loc, "excess elements in %s initializer", what);
    else
        sema_warning(f->sema, item->loc, "excess-initializers", "excess elements in %s initializer",
                     what);
    f->next++;
}

// Without braces of its own, an aggregate ends when it is full, or at a designator.
static void fill_from(Filler *f, Open *open, uint64_t slot, bool has_braces)
{
    Type *type = open->expr->type;
    while (f->next < f->items->count && !f->has_failed) {
        Expr *item = f->items->items[f->next];
        slot = skip_padding(type, slot);
        if (item->kind != EXPR_DESIGNATED && slot < slot_count(type)) {
            fill_slot(f, open, slot, item);
            slot = slot_after(type, slot);
        } else if (!has_braces) {
            return;
        } else if (item->kind == EXPR_DESIGNATED) {
            slot = fill_designated(f, open, item, true);
        } else {
            report_excess(f, type, item);
        }
    }
}

// ---- What the list leaves out, in C++

// Null if the slot is simply zero.
static Expr *omitted_value(Filler *f, Type *type, Decl *field, SourceLoc loc)
{
    Sema *sema = f->sema;
    Expr *init = NULL;
    if (field && field->field.has_default) {
        init = class_default_member_init(sema, field, loc);
    } else if (field && type_is_reference(type)) {
        init = error_expr(sema, loc, "reference member '%s' is not initialized", field->name->text);
    } else if (type_is_class(type_element(type)) &&
               (type->kind != TYPE_ARRAY || type->bound == BOUND_CONSTANT)) {
        Expr *empty = expr_new(sema->ast, EXPR_BRACED, basic_type(sema, TYPE_UNRESOLVED), loc);
        init = f->is_parenthesized ? initialize_value(sema, type, 0, loc)
                                   : initialize_from_list(sema, type, empty, INIT_COPY);
    }
    f->has_failed |= init && expr_is_error(init);
    return init && init->kind == EXPR_ZERO ? NULL : init;
}

static void complete_union(Filler *f, Open *open)
{
    Type *type = open->expr->type;
    uint64_t slot = skip_padding(type, 0);
    if (open->expr->aggregate.active || slot == slot_count(type))
        return;
    vec_each (field, type->decl->cls.fields) {
        if ((*field)->field.has_default)
            slot = (*field)->field.index;
    }
    Decl *field = slot_field(type, slot);
    *slot_place(f, open, slot) = omitted_value(f, field->type, field, open->expr->loc);
}

static void complete_slots(Filler *f, Open *open)
{
    Expr *expr = open->expr;
    Aggregate *aggregate = &expr->aggregate;
    Type *type = expr->type;
    if (type->kind == TYPE_ARRAY) {
        bool has_gaps = aggregate->count < slot_count(type);
        for (uint32_t i = 0; i < aggregate->count && f->has_designators; i++)
            has_gaps |= !aggregate->items[i];
        if (has_gaps)
            aggregate->filler = omitted_value(f, type->base, NULL, expr->loc);
        f->has_failed |= !class_use_destructor(f->sema, type, expr->loc);
    } else if (is_union(type)) {
        complete_union(f, open);
    } else if (type_is_class(type)) {
        for (uint32_t i = 0; i < aggregate->count && !f->has_failed; i++) {
            Type *part = slot_type(type, i);
            if (!aggregate->items[i])
                aggregate->items[i] = omitted_value(f, part, slot_field(type, i), expr->loc);
            if (type_is_class(part) && !part->decl->cls.is_anonymous)
                f->has_failed |= !class_use_destructor(f->sema, part, expr->loc);
        }
    }
}

static Expr *fill_aggregate(Sema *sema, Type *type, Expr *list, bool is_parenthesized)
{
    if (type->kind == TYPE_ARRAY && !require_complete(sema, type->base, list->loc))
        return sema->error;
    if (type->kind == TYPE_ARRAY && type_is_variably_modified(type) && list->list.count &&
        (type->bound == BOUND_VARIABLE || type->base->kind == TYPE_ARRAY))
        return error_expr(sema, list->loc, "variable-sized object may not be initialized");

    Open *storage[8];
    Filler f = {.sema = sema, .items = &list->list, .opened = VEC_IN(storage)};
    f.is_parenthesized = is_parenthesized;
    vec_each (item, list->list)
        f.has_designators |= (*item)->kind == EXPR_DESIGNATED;
    Open *whole = open_new(&f, type, list->loc);
    whole->expr->syntax = list->syntax;
    whole->expr->aggregate.is_from_parentheses = is_parenthesized;
    fill_from(&f, whole, 0, true);
    for (uint32_t i = 0; i < f.opened.count && !f.has_failed; i++) {
        Expr *expr = f.opened.items[i]->expr;
        if (expr->type->kind == TYPE_ARRAY && expr->type->bound == BOUND_UNKNOWN)
            expr->type = type_array(sema->ast, expr->type->base, expr->aggregate.count);
        if (sema->lang->cxx)
            complete_slots(&f, f.opened.items[i]);
    }
    return f.has_failed ? sema->error : whole->expr;
}

Expr *initialize_aggregate(Sema *sema, Type *type, Expr *list)
{
    return fill_aggregate(sema, type, list, false);
}

Expr *initialize_aggregate_directly(Sema *sema, Type *type, Expr **args, uint32_t count,
                                    SourceLoc loc)
{
    Expr *list = expr_new(sema->ast, EXPR_BRACED, basic_type(sema, TYPE_UNRESOLVED), loc);
    list->list = (ExprVec){args, count, count};
    return fill_aggregate(sema, type, list, true);
}
