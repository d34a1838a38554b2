// A candidate is filed under one of its parameters that only few types can match: an enumeration, a
// class that nothing converts to, a pointer to a class, or a class template whose arguments are
// deduced. A call then looks under its arguments' types and their bases.
#include "sema/overload/index.h"

#include "sema/template/deduce.h"

#include <stdlib.h>

enum {
    FEWEST_INDEXED = 16,
    KEYED_PARAMETERS = 3,
};

typedef VEC(uint32_t) Numbers; // of entries

typedef struct {
    Map by_key;        // a class, enumeration or class template to its Numbers
    Numbers concrete;  // all that are filed here under a class or enumeration
    Numbers templates; // and under a template
} Position;

typedef struct {
    uint32_t seen_count; // of the entries
    Map by_parameters;
    Numbers invalid;
} Signatures;

typedef struct {
    VEC(Found *) entries; // oldest first
    uint32_t keyed_count; // how many of them are filed by a parameter, or in the next two
    Numbers unkeyed;
    Numbers waiting; // for the class of a parameter to be complete
    Position positions[KEYED_PARAMETERS];
    Signatures functions;
    Signatures templates; // apart, since theirs are costly and seldom asked for
} Index;

// Where a list starts in its index: it has the entries below `count`.
typedef struct {
    Index *index;
    uint32_t count;
} Prefix;

// A list that lookup put together lasts for one use; only its tail belongs to a scope.
static Found *stored_part(Found *found)
{
    while (found && !found->is_stored)
        found = found->next;
    return found;
}

bool overloads_are_many(const Found *found)
{
    uint32_t count = 0;
    for (; found && count < FEWEST_INDEXED; found = found->next)
        count += found->is_stored;
    return count == FEWEST_INDEXED;
}

static Prefix prefix_of(Sema *sema, Found *stored)
{
    Found *room[FEWEST_INDEXED];
    VEC(Found *) fresh = VEC_IN(room);
    const Prefix *known = NULL;
    for (Found *found = stored; found && !(known = map_get(&sema->overload_indexes, found));
         found = found->next)
        vec_push(sema->arena, &fresh, found);
    if (!fresh.count)
        return *known;
    Index *index = known ? known->index : NULL;
    if (!index || known->count != index->entries.count) {
        index = arena_new(sema->arena, Index);
        for (uint32_t i = 0; known && i < known->count; i++)
            vec_push(sema->arena, &index->entries, known->index->entries.items[i]);
    }
    while (fresh.count) {
        Found *found = fresh.items[--fresh.count];
        vec_push(sema->arena, &index->entries, found);
        *map_slot(sema->arena, &sema->overload_indexes, found) =
            arena_copy(sema->arena, &(Prefix){index, index->entries.count}, sizeof(Prefix));
    }
    return (Prefix){index, index->entries.count};
}

// Null for what is no valid function or function template.
static Decl *shape_of(Sema *sema, Decl *decl)
{
    if (!decl_is_function_like(decl) || decl->is_pattern)
        return NULL;
    Decl *shape = decl->kind == DECL_TEMPLATE ? template_generic(sema, decl) : decl;
    return shape->kind == DECL_FUNCTION && shape->type->kind == TYPE_FUNCTION ? shape : NULL;
}

static Numbers *numbers_under(Sema *sema, Map *map, const void *key)
{
    void **slot = map_slot(sema->arena, map, key);
    if (!*slot)
        *slot = arena_new(sema->arena, Numbers);
    return *slot;
}

// ---- The result

typedef struct {
    Sema *sema;
    Prefix prefix;
    Numbers numbers; // in rising order
} Selection;

static void select_all(Selection *selection, const Numbers *numbers)
{
    for (uint32_t i = 0; numbers && i < numbers->count; i++) {
        uint32_t number = numbers->items[i];
        if (number < selection->prefix.count)
            vec_push(selection->sema->arena, &selection->numbers, number);
    }
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

// The entries of `found` before its stored part, and then the selected ones in their own order.
static Found *selected_list(Selection *selection, Found *found)
{
    Sema *sema = selection->sema;
    Numbers *numbers = &selection->numbers;
    qsort(numbers->items, numbers->count, sizeof *numbers->items, compare_numbers);
    Found *list = NULL, **end = &list;
    for (; !found->is_stored; found = found->next, end = &(*end)->next)
        *end = found_copy(sema, found, NULL);
    for (uint32_t i = 0; i < numbers->count; i++) {
        if (!i || numbers->items[i] != numbers->items[i - 1])
            *end =
                found_copy(sema, selection->prefix.index->entries.items[numbers->items[i]], *end);
    }
    return list;
}

// ---- By parameter list

static Type *parameters_key(Sema *sema, const Type *function)
{
    return type_function(sema->ast, basic_type(sema, TYPE_VOID), function->params,
                         (uint32_t)function->count, (Signature){0});
}

Found *overloads_with_parameters(Sema *sema, Found *found, DeclKind kind, Type *function)
{
    if (!sema->lang->cxx || function->kind != TYPE_FUNCTION || !overloads_are_many(found))
        return found;
    uint32_t room[8];
    Selection selection = {sema, prefix_of(sema, stored_part(found)), VEC_IN(room)};
    Index *index = selection.prefix.index;
    Signatures *known = kind == DECL_TEMPLATE ? &index->templates : &index->functions;
    while (known->seen_count < selection.prefix.count) {
        uint32_t number = known->seen_count++;
        Decl *decl = index->entries.items[number]->decl;
        if (decl->kind != kind)
            continue;
        const Decl *shape = shape_of(sema, decl);
        Numbers *alike =
            shape ? numbers_under(sema, &known->by_parameters, parameters_key(sema, shape->type))
                  : &known->invalid;
        vec_push(sema->arena, alike, number);
    }
    select_all(&selection, map_get(&known->by_parameters, parameters_key(sema, function)));
    select_all(&selection, &known->invalid);
    return selected_list(&selection, found);
}

// ---- By the type of one parameter

static bool has_converting_constructor(Sema *sema, Decl *cls)
{
    for (Found *found = lookup_declared_member(sema, cls, sema->ast->names.constructor); found;
         found = found->next) {
        Decl *decl = found->decl;
        if (decl->kind != DECL_FUNCTION || found->by_using)
            return true;
        bool copies = decl->fn.special == SPECIAL_COPY_CONSTRUCTOR ||
                      decl->fn.special == SPECIAL_MOVE_CONSTRUCTOR;
        if (!decl->fn.is_explicit && !copies &&
            (decl->type->count || decl->type->signature.variadic) &&
            function_required_count(sema, decl) <= 1)
            return true;
    }
    return false;
}

// Null if the parameter has no key; with `*must_wait` set if it may get one later.
static Decl *parameter_key(Sema *sema, Type *param, bool *must_wait)
{
    Type *type = type_referent(param);
    bool is_pointer = type_is_pointer(type);
    type = is_pointer ? type->base : type;
    if (type->kind == TYPE_SPECIALIZATION)
        return type_deduces_from_class(type) && !initializer_list_element(sema, type)
                   ? type->head->decl
                   : NULL;
    if (type->dependent || !type_is_class_or_enum(type))
        return NULL;
    if (is_pointer || type->kind == TYPE_ENUM)
        return type->decl;
    *must_wait |= type->decl->cls.state != STATE_COMPLETE;
    return type->decl->cls.state == STATE_COMPLETE && !has_converting_constructor(sema, type->decl)
               ? type->decl
               : NULL;
}

// Files the entry under the key that the fewest others share. False if it has to wait.
static bool file_entry(Sema *sema, Index *index, uint32_t number)
{
    const Decl *shape = shape_of(sema, index->entries.items[number]->decl);
    uint64_t count = shape && !shape->fn.has_explicit_object ? shape->type->count : 0;
    Position *best = NULL;
    Decl *best_key = NULL;
    uint32_t fewest = UINT32_MAX;
    bool must_wait = false;
    for (uint32_t i = 0; i < count && i < KEYED_PARAMETERS; i++) {
        if (shape->type->params[i]->kind == TYPE_EXPANSION)
            break;
        Decl *key = parameter_key(sema, shape->type->params[i], &must_wait);
        const Numbers *sharers = key ? map_get(&index->positions[i].by_key, key) : NULL;
        if (key && (sharers ? sharers->count : 0) <= fewest) {
            best = &index->positions[i];
            best_key = key;
            fewest = sharers ? sharers->count : 0;
        }
    }
    if (must_wait && fewest)
        return false;
    Numbers *all = !best                             ? &index->unkeyed
                   : best_key->kind == DECL_TEMPLATE ? &best->templates
                                                     : &best->concrete;
    vec_push(sema->arena, all, number);
    if (best) {
        Numbers *sharers = numbers_under(sema, &best->by_key, best_key);
        vec_push(sema->arena, sharers, number);
    }
    return true;
}

// Making a template's signature can lead back here, so nothing is in two places meanwhile.
static void file_entries(Sema *sema, Index *index, uint32_t count)
{
    for (uint32_t number = index->keyed_count; number < count; number++)
        shape_of(sema, index->entries.items[number]->decl);
    for (; index->keyed_count < count; index->keyed_count++)
        vec_push(sema->arena, &index->waiting, index->keyed_count);
    uint32_t kept = 0;
    vec_each (number, index->waiting) {
        if (!file_entry(sema, index, *number))
            index->waiting.items[kept++] = *number;
    }
    index->waiting.count = kept;
}

static void select_class(Selection *selection, const Position *position, const Decl *cls)
{
    select_all(selection, map_get(&position->by_key, cls));
    if (cls->template)
        select_all(selection, map_get(&position->by_key, cls->template));
    vec_each (base, cls->cls.bases)
        select_class(selection, position, base->cls);
}

// `arg` is null where the call gives none.
static void select_for(Selection *selection, const Position *position, const Expr *arg,
                       bool has_template_args)
{
    if (!position->by_key.count)
        return;
    Sema *sema = selection->sema;
    Type *type = arg ? arg->type : NULL;
    bool is_unknown = !arg || type->kind == TYPE_UNRESOLVED || type_is_error(type);
    bool converts = is_unknown || arg->is_null_literal || type->kind == TYPE_NULLPTR;
    bool is_pointer = !is_unknown && (type_is_pointer(type) || type->kind == TYPE_ARRAY);
    type = is_pointer ? type->base : type;
    if (!is_unknown && type_is_class(type) && type->decl->cls.state != STATE_COMPLETE) {
        // Its bases are not known, and only a candidate that needs them may instantiate it.
        is_unknown = converts = true;
    } else if (!is_unknown && type_is_class(type)) {
        select_class(selection, position, type->decl);
        converts = !is_pointer && lookup_conversions(sema, type->decl);
    } else if (!is_unknown && type->kind == TYPE_ENUM) {
        select_all(selection, map_get(&position->by_key, type->decl));
    }
    // Microsoft's dialect has more ways from `void *` and from integers.
    if (converts || (sema->lang->microsoft && !type_is_class_or_enum(type)))
        select_all(selection, &position->concrete);
    if (is_unknown || has_template_args)
        select_all(selection, &position->templates);
}

Found *overloads_for_arguments(Sema *sema, Found *found, Expr **args, uint32_t count,
                               bool has_template_args)
{
    if (!overloads_are_many(found))
        return found;
    uint32_t room[64];
    Selection selection = {sema, prefix_of(sema, stored_part(found)), VEC_IN(room)};
    Index *index = selection.prefix.index;
    file_entries(sema, index, selection.prefix.count);
    select_all(&selection, &index->unkeyed);
    select_all(&selection, &index->waiting);
    for (uint32_t i = 0; i < KEYED_PARAMETERS; i++)
        select_for(&selection, &index->positions[i], i < count ? args[i] : NULL, has_template_args);
    return selected_list(&selection, found);
}
