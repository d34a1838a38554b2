// The slots of vftables. A table is built up from the class that added its vfptr, through each
// class on the way to the most derived one.
#include "abi/layout.h"
#include "abi/microsoft/microsoft.h"

#include <assert.h>
#include <stdlib.h>

typedef VEC(Subobject *) Path; // from the most derived class, which it includes, down

// The last function on the way that has taken over a slot.
typedef struct {
    Decl *function;
    uint32_t vbtable_index;
    bool is_extra;    // the slot was added for a covariant result
    bool is_shadowed; // a later slot serves its overrider
} SlotOwner;

typedef struct {
    Ast *ast;
    Hierarchy *hierarchy;
    MsTable *table;
    VEC(SlotOwner) owners; // parallels the slots
    Map last_slots; // a function's `slot` to the uint32_t index of the last entry made for it
} Builder;

static Hierarchy *hierarchy_of(Ast *ast, Decl *cls)
{
    MicrosoftLayout *layout = microsoft_layout(ast, cls);
    if (!layout->hierarchy)
        layout->hierarchy = hierarchy_new(ast, cls, cls, 0);
    return layout->hierarchy;
}

// --- Thunks

// Sets the conversion of a covariant result of `function` to that of `overridden`, if it moves it.
static bool adjusts_result(Ast *ast, const Decl *function, const Decl *overridden, MsThunk *thunk)
{
    Decl *derived = covariant_result_class(function, overridden);
    if (!derived)
        return false;
    const Subobject *base =
        hierarchy_find(hierarchy_of(ast, derived), overridden->type->base->base->decl);
    if (!base)
        return false;
    thunk->result_fixed = (int32_t)(base->offset - base->root->offset);
    if (base->root->is_virtual) {
        thunk->result_vbptr_offset = (int32_t)ms_vbptr_offset(ast, derived);
        thunk->result_vbtable_index = ms_vbtable_index(ast, derived, base->root->cls);
    }
    return thunk->result_fixed || thunk->result_vbtable_index;
}

// A destructor moves `this` only to a virtual base.
static uint64_t offset_for(const Subobject *introducer, const Decl *function)
{
    return function->fn.kind == FUNCTION_DESTRUCTOR ? introducer->root->offset : introducer->offset;
}

static void find_introducers(Ast *ast, Decl *cls, Map *introducers)
{
    vec_each (subobject, hierarchy_of(ast, cls)->all) {
        vec_each (function, (*subobject)->cls->cls.virtuals) {
            if ((*function)->fn.overridden.count)
                continue;
            void **first = map_slot(ast->arena, introducers, (*function)->fn.slot);
            if (!*first || offset_for(*subobject, *function) < offset_for(*first, *function))
                *first = *subobject;
        }
    }
}

// Where, in an object of its own class, an overrider expects `this`: at the first of the bases that
// introduced it.
static uint64_t expected_offset(Ast *ast, Decl *function)
{
    if (!function->fn.overridden.count)
        return 0;
    Map *introducers = &microsoft_layout(ast, function->parent)->introducers;
    if (!introducers->count)
        find_introducers(ast, function->parent, introducers);
    return offset_for(map_get(introducers, function->fn.slot), function);
}

static void add_vtordisp(const Builder *b, Overrider overrider, MsThunk *thunk)
{
    const MsTable *table = b->table;
    const Subobject *root = overrider.subobject->root;
    if (!ms_has_vtordisp(b->ast, table->cls, table->virtual_base) ||
        (root->is_virtual && root->cls == table->virtual_base))
        return;
    thunk->vtordisp_offset = -(int32_t)table->offset - VTORDISP_SIZE;
    if (!root->is_virtual)
        return;
    thunk->vbptr_distance =
        (int32_t)((int64_t)table->complete_offset - ms_vbptr_offset(b->ast, table->cls));
    thunk->vbtable_offset =
        (int32_t)(VBTABLE_ENTRY_SIZE * ms_vbtable_index(b->ast, table->cls, root->cls));
    thunk->fixed = (int32_t)expected_offset(b->ast, overrider.function);
}

// --- Slots

// Where the name of a virtual function was first declared in its class.
static uint32_t name_order(const Decl *function)
{
    if (function->is_implicit)
        return UINT32_MAX;
    uint32_t order = function->order;
    if (function->fn.kind == FUNCTION_CONVERSION)
        return order;
    const Decl *cls = function->parent;
    for (const Found *found = map_get(&cls->cls.names, function->name); found;
         found = found->next) {
        uint32_t own = found->by_using ? found->order : found->decl->order;
        if (own < order && !found->decl->is_implicit)
            order = own;
    }
    return order;
}

typedef struct {
    Decl *function;
    uint32_t name_order;
} RankedFunction;

// Overloads come together, in reverse.
static int compare_slots(const void *a, const void *b)
{
    const RankedFunction *x = a;
    const RankedFunction *y = b;
    if (x->name_order != y->name_order)
        return x->name_order < y->name_order ? -1 : 1;
    return (x->function->order < y->function->order) - (x->function->order > y->function->order);
}

// The owner of the last slot that the function could take over, or null.
static SlotOwner *overridden_owner(const Builder *b, const Decl *function)
{
    const uint32_t *index = map_get(&b->last_slots, function->fn.slot);
    return index ? &b->owners.items[*index] : NULL;
}

static void add_function(Builder *b, Subobject *subobject, Decl *function)
{
    MsTable *table = b->table;
    SlotOwner *inherited = overridden_owner(b, function);
    SlotOwner owner = {.function = function};
    if (inherited) {
        if (!inherited->is_extra &&
            !adjusts_result(b->ast, function, inherited->function, &(MsThunk){0})) {
            inherited->function = function;
            return;
        }
        inherited->is_shadowed = owner.is_extra = true;
        owner.vbtable_index = inherited->vbtable_index;
    } else if (subobject->offset != table->complete_offset || function->fn.overridden.count) {
        return;
    } else if (subobject->root->is_virtual) {
        owner.vbtable_index = ms_vbtable_index(b->ast, table->cls, subobject->root->cls);
    }

    Overrider overrider = final_overrider(b->hierarchy, subobject, function);
    MsSlot slot = {.function = overrider.function};
    slot.thunk.fixed = (int32_t)(overrider.subobject->offset +
                                 expected_offset(b->ast, slot.function) - table->complete_offset);
    if (table->virtual_base && (inherited || slot.function != function))
        add_vtordisp(b, overrider, &slot.thunk);
    bool is_covariant = inherited && (slot.function != function || !ms_thunk_is_empty(&slot.thunk));
    if (!slot.function->fn.is_pure && adjusts_result(b->ast, slot.function, function, &slot.thunk))
        is_covariant = true;
    slot.thunk.overridden = is_covariant ? function : NULL;
    *map_slot(b->ast->arena, &b->last_slots, function->fn.slot) =
        arena_copy(b->ast->arena, &table->slots.count, sizeof(uint32_t));
    vec_push(b->ast->arena, &table->slots, slot);
    vec_push(b->ast->arena, &b->owners, owner);
}

static void add_functions(Builder *b, Subobject *subobject)
{
    Arena *arena = b->ast->arena;
    VEC(RankedFunction) ranked = {0};
    Map name_orders = {0};
    vec_each (item, subobject->cls->cls.virtuals) {
        Decl *function = *item;
        bool shares_name = !function->is_implicit && function->fn.kind != FUNCTION_CONVERSION;
        void **known =
            map_slot(arena, &name_orders, shares_name ? (void *)function->name : function);
        if (!*known)
            *known = arena_copy(arena, &(uint32_t){name_order(function)}, sizeof(uint32_t));
        if (!function->fn.is_consteval)
            vec_push(arena, &ranked, ((RankedFunction){function, *(uint32_t *)*known}));
    }
    if (ranked.count > 1)
        qsort(ranked.items, ranked.count, sizeof *ranked.items, compare_slots);
    vec_each (entry, ranked)
        add_function(b, subobject, entry->function);
}

// --- The way to a vfptr

typedef struct {
    Ast *ast;
    Path upwards; // the way so far, from the class that added the vfptr
    VEC(Path) found;
} PathSearch;

static void find_paths(PathSearch *search, Subobject *subobject)
{
    Arena *arena = search->ast->arena;
    vec_push(arena, &search->upwards, subobject);
    if (subobject->derived) {
        find_paths(search, subobject->derived);
    } else if (!subobject->is_virtual) {
        Path path = {0};
        for (uint32_t i = search->upwards.count; i-- > 0;)
            vec_push(arena, &path, search->upwards.items[i]);
        vec_push(arena, &search->found, path);
    }
    vec_each (sharer, subobject->sharers)
        find_paths(search, *sharer);
    search->upwards.count--;
}

static uint32_t base_index(const Subobject *derived, const Subobject *base)
{
    uint32_t index = 0;
    while (derived->bases[index] != base)
        index++;
    return index;
}

// In the order of the bases' declarations. No path is the start of another.
static int compare_paths(const void *a, const void *b)
{
    Subobject *const *x = ((const Path *)a)->items;
    Subobject *const *y = ((const Path *)b)->items;
    for (uint32_t i = 1; i < ((const Path *)a)->count; i++) {
        if (x[i] != y[i])
            return base_index(x[i - 1], x[i]) < base_index(x[i - 1], y[i]) ? -1 : 1;
    }
    return 0;
}

static bool passes_through(const Path *path, const Decl *cls)
{
    vec_each (step, *path) {
        if ((*step)->cls == cls)
            return true;
    }
    return false;
}

static bool is_short_cut(const PathSearch *search, const Path *path)
{
    vec_each (other, search->found) {
        uint32_t shared = 0;
        vec_each (step, *other)
            shared += path->count > shared && path->items[shared] == *step;
        if (other != path && shared == path->count)
            return true;
    }
    return false;
}

// The overriders on the way, below the most derived class, that add slots for covariant results.
static DeclVec covariant_overriders(Ast *ast, const Path *path)
{
    DeclVec found = {0};
    Hierarchy *hierarchy = hierarchy_of(ast, path->items[1]->cls);
    Subobject *introducer = hierarchy->top;
    for (uint32_t i = 2; i < path->count; i++)
        introducer = introducer->bases[base_index(path->items[i - 1], path->items[i])];
    vec_each (function, introducer->cls->cls.virtuals) {
        Decl *overrider = final_overrider(hierarchy, introducer, *function).function;
        if (adjusts_result(ast, overrider, *function, &(MsThunk){0}) &&
            passes_through(path, overrider->parent))
            vec_push(ast->arena, &found, overrider);
    }
    return found;
}

static bool has_others(DeclVec these, DeclVec those)
{
    vec_each (function, these) {
        bool is_shared = false;
        vec_each (other, those)
            is_shared |= *other == *function;
        if (!is_shared)
            return true;
    }
    return false;
}

// Several ways can lead to a virtual base. The table must have the extra slots of each.
static Path choose_path(Ast *ast, Decl *cls, Subobject *introducer)
{
    PathSearch search = {.ast = ast};
    find_paths(&search, introducer);
    assert(search.found.count);
    if (search.found.count == 1)
        return search.found.items[0];
    qsort(search.found.items, search.found.count, sizeof(Path), compare_paths);

    const Path *best = NULL;
    DeclVec best_overriders = {0};
    vec_each (path, search.found) {
        if (is_short_cut(&search, path))
            continue;
        DeclVec overriders = covariant_overriders(ast, path);
        bool has_more = has_others(overriders, best_overriders);
        if (has_more && has_others(best_overriders, overriders))
            diag_error(
                ast->diag, cls->loc,
                "covariant results of '%s' need different virtual tables along different bases",
                introducer->cls->name ? introducer->cls->name->text : "");
        if (has_more || !best) {
            best = path;
            best_overriders = overriders;
        }
    }
    return best ? *best : search.found.items[0];
}

// --- Tables

static uint64_t vfptr_offset(Ast *ast, Decl *cls, const MsLocation *location)
{
    Decl *base = location->virtual_base;
    return location->vfptr_offset + (base ? layout_virtual_base_offset(ast, cls, base) : 0);
}

// A function that is in several tables is called through the first in the object.
static void note_locations(const Builder *b)
{
    const MsTable *table = b->table;
    Map *locations = &microsoft_layout(b->ast, table->cls)->locations;
    for (uint32_t i = 0; i < b->owners.count; i++) {
        const SlotOwner *owner = &b->owners.items[i];
        if (owner->function->parent != table->cls || owner->is_shadowed)
            continue;
        MsLocation location = {table->virtual_base, owner->vbtable_index, table->offset, i};
        void **known = map_slot(b->ast->arena, locations, owner->function);
        if (!*known || table->complete_offset < vfptr_offset(b->ast, table->cls, *known))
            *known = arena_copy(b->ast->arena, &location, sizeof location);
    }
}

static const Term *offset_key(Ast *ast, uint64_t offset)
{
    return term_integer(ast, ast->size_type, offset);
}

MsTableVec ms_vftables(Ast *ast, Decl *cls)
{
    TableSet *set = &microsoft_layout(ast, cls)->vftables;
    if (set->has_tables)
        return set->tables;
    set->has_tables = true;
    Hierarchy *hierarchy = hierarchy_of(ast, cls);
    Map introducers = {0};
    vec_each (subobject, hierarchy->all) {
        if (class_layout(ast, (*subobject)->cls)->has_own_table_pointer)
            *map_slot(ast->arena, &introducers, offset_key(ast, (*subobject)->offset)) = *subobject;
    }
    TablePointerVec pointers = table_pointers(ast, cls, false);
    vec_each (pointer, pointers) {
        Builder b = {.ast = ast, .hierarchy = hierarchy, .table = &(*pointer)->table};
        Path path =
            choose_path(ast, cls, map_get(&introducers, offset_key(ast, b.table->complete_offset)));
        for (uint32_t i = path.count; i-- > 0;)
            add_functions(&b, path.items[i]);
        note_locations(&b);
        vec_push(ast->arena, &set->tables, b.table);
    }
    return set->tables;
}

MsLocation ms_method_location(Ast *ast, Decl *function)
{
    ms_vftables(ast, function->parent);
    const MsLocation *location =
        map_get(&microsoft_layout(ast, function->parent)->locations, function);
    assert(location);
    return *location;
}

uint64_t ms_this_offset(Ast *ast, Decl *function)
{
    if (!function->fn.is_virtual || !function->fn.overridden.count)
        return 0;
    MsLocation location = ms_method_location(ast, function);
    if (function->fn.kind == FUNCTION_DESTRUCTOR)
        location.vfptr_offset = 0;
    return vfptr_offset(ast, function->parent, &location);
}
