// Vtable groups: sections 2.5.2 and 2.5.3 of the Itanium C++ ABI.
#include "abi/itanium/tables.h"

#include "abi/cxx_abi.h"

#include <assert.h>

// The offset to the top and the type_info lie between the other offsets and the address point.
enum {
    HEADER_SLOTS = 2
};

static VtableLayout *facts_of(Ast *ast, Decl *cls)
{
    if (!cls->cls.vtables)
        cls->cls.vtables = arena_new(ast->arena, VtableLayout);
    return cls->cls.vtables;
}

static Hierarchy *own_hierarchy(Ast *ast, Decl *cls)
{
    VtableLayout *facts = facts_of(ast, cls);
    if (!facts->hierarchy)
        facts->hierarchy = hierarchy_new(ast, cls, cls, 0);
    return facts->hierarchy;
}

static bool is_destructor(const Decl *function)
{
    return function->fn.kind == FUNCTION_DESTRUCTOR;
}

// --- Virtual base offsets and vcall offsets

static const void *offset_key(const Decl *decl)
{
    return decl->kind == DECL_FUNCTION ? (const void *)decl->fn.slot : decl;
}

// False if there is an entry already. Functions that one function could override share theirs.
static bool list_offset(Arena *arena, OffsetList *list, Decl *decl, Subobject *subobject)
{
    void **index = map_slot(arena, &list->indexes, offset_key(decl));
    if (*index)
        return false;
    *index = arena_copy(arena, &list->entries.count, sizeof(uint32_t));
    vec_push(arena, &list->entries, ((OffsetEntry){decl, subobject}));
    return true;
}

static void list_base_offsets(Arena *arena, OffsetList *list, const Subobject *subobject)
{
    if (!subobject->cls->cls.virtual_bases.count)
        return;
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++) {
        Subobject *base = subobject->bases[i];
        if (!base->is_virtual || list_offset(arena, list, base->cls, base))
            list_base_offsets(arena, list, base);
    }
}

static void list_call_offsets(Arena *arena, OffsetList *list, Subobject *subobject)
{
    if (subobject->primary && !subobject->primary->is_virtual)
        list_call_offsets(arena, list, subobject->primary);
    vec_each (function, subobject->cls->cls.virtuals)
        list_offset(arena, list, *function, subobject);
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++) {
        Subobject *base = subobject->bases[i];
        if (!base->is_virtual && base != subobject->primary)
            list_call_offsets(arena, list, base);
    }
}

// Those of the primary base come nearest to the address point, so that it can share the table.
static void list_offsets(Arena *arena, OffsetList *list, Subobject *subobject, bool is_virtual)
{
    if (subobject->primary)
        list_offsets(arena, list, subobject->primary, subobject->primary->is_virtual);
    list_base_offsets(arena, list, subobject);
    if (is_virtual)
        list_call_offsets(arena, list, subobject);
}

// Where the table of `cls` has the offset for a virtual base or function.
static int64_t offset_slot(Ast *ast, Decl *cls, const Decl *decl)
{
    VtableLayout *facts = facts_of(ast, cls);
    if (!facts->has_offsets) {
        facts->has_offsets = true;
        list_offsets(ast->arena, &facts->offsets, own_hierarchy(ast, cls)->top, true);
    }
    const uint32_t *index = map_get(&facts->offsets.indexes, offset_key(decl));
    assert(index);
    return -(HEADER_SLOTS + 1 + (int64_t)*index) * ast->target->pointer_size;
}

int64_t vtable_virtual_base_slot(Ast *ast, Decl *cls, Decl *virtual_base)
{
    return offset_slot(ast, cls, virtual_base);
}

// --- Function entries

// The conversion of a covariant result of `function` to that of `overridden`.
static Adjustment result_adjustment(Ast *ast, const Decl *function, const Decl *overridden)
{
    Decl *derived = covariant_result_class(function, overridden);
    const Subobject *base =
        derived ? hierarchy_find(own_hierarchy(ast, derived), overridden->type->base->base->decl)
                : NULL;
    if (!base)
        return (Adjustment){0};
    return (Adjustment){(int64_t)(base->offset - base->root->offset),
                        base->root->is_virtual ? offset_slot(ast, derived, base->root->cls) : 0};
}

// The first entry of the nearest function with this slot along the primary bases, or null.
static const uint32_t *find_entry(Ast *ast, Decl *cls, const Term *slot)
{
    for (; cls; cls = class_layout(ast, cls)->primary) {
        const uint32_t *index = map_get(&cls->cls.vtables->function_indexes, slot);
        if (index)
            return index;
    }
    return NULL;
}

// A function takes over the entries of the one that it overrides, unless its result would need
// converting.
static void assign_entries(Ast *ast, VtableLayout *facts, Decl *function)
{
    const uint32_t *inherited =
        function->fn.overridden.count
            ? find_entry(ast, class_layout(ast, function->parent)->primary, function->fn.slot)
            : NULL;
    bool takes_over = inherited && adjustment_is_empty(result_adjustment(
                                       ast, function, facts->functions.items[*inherited].latest));
    uint32_t index = takes_over ? *inherited : facts->functions.count;
    for (uint32_t i = index; i <= index + is_destructor(function); i++) {
        if (takes_over)
            facts->functions.items[i].latest = function;
        else
            vec_push(ast->arena, &facts->functions, ((FunctionEntry){function, function}));
    }
    *map_slot(ast->arena, &facts->function_indexes, function->fn.slot) =
        arena_copy(ast->arena, &index, sizeof index);
}

static const VtableLayout *with_functions(Ast *ast, Decl *cls)
{
    VtableLayout *facts = facts_of(ast, cls);
    if (facts->has_functions)
        return facts;
    facts->has_functions = true;

    Decl *primary = class_layout(ast, cls)->primary;
    if (primary) {
        const VtableLayout *inherited = with_functions(ast, primary);
        vec_each (entry, inherited->functions)
            vec_push(ast->arena, &facts->functions, *entry);
    }
    vec_each (function, cls->cls.virtuals) {
        if (!(*function)->fn.is_consteval)
            assign_entries(ast, facts, *function);
    }
    return facts;
}

uint32_t vtable_slot_index(Ast *ast, Decl *function, Variant variant)
{
    const VtableLayout *facts = with_functions(ast, function->parent);
    const uint32_t *index = map_get(&facts->function_indexes, function->fn.slot);
    assert(index);
    return *index + (variant == VARIANT_DELETING);
}

// --- Groups

typedef struct {
    Ast *ast;
    Hierarchy *hierarchy;
    VtableGroup *group;
} Builder;

// The subobject, along the primary bases of `table`, whose class declares `function`.
static Subobject *declarer_of(Subobject *table, const Decl *function)
{
    while (table->cls != function->parent)
        table = table->primary;
    return table;
}

// From the subobject that declares `function` to that of its overrider. The way leads either
// through non-virtual bases alone, or to a virtual base whose table knows the rest.
static Adjustment this_adjustment(Ast *ast, const Subobject *from, const Decl *function,
                                  Overrider overrider)
{
    const Subobject *to = overrider.subobject;
    if (from->root == to->root)
        return (Adjustment){(int64_t)(to->offset - from->offset), 0};
    return (Adjustment){(int64_t)(from->root->offset - from->offset),
                        offset_slot(ast, from->root->cls, function)};
}

static bool same_adjustment(Adjustment a, Adjustment b)
{
    return a.fixed == b.fixed && a.virtual_offset == b.virtual_offset;
}

static void note_own_thunk(const Builder *b, Decl *function, Thunk thunk)
{
    if (b->group->complete || function->parent != b->group->cls || thunk_is_empty(&thunk))
        return;
    Arena *arena = b->ast->arena;
    void **known = map_slot(arena, &facts_of(b->ast, b->group->cls)->thunks, function);
    if (!*known)
        *known = arena_new(arena, ThunkVec);
    ThunkVec *thunks = *known;
    vec_each (own, *thunks) {
        if (same_adjustment(own->result, thunk.result) &&
            same_adjustment(own->this_pointer, thunk.this_pointer))
            return;
    }
    vec_push(arena, thunks, thunk);
}

static bool overrides_in(const Decl *function, const Decl *cls)
{
    if (function->parent == cls)
        return true;
    vec_each (overridden, function->fn.overridden) {
        if (overrides_in(*overridden, cls))
            return true;
    }
    return false;
}

// An entry that comes from a primary virtual base which lies elsewhere in this object is never
// called through, unless a class that does share the table declares the function too.
static bool is_entry_used(Subobject *table, const Subobject *declarer, const Decl *overrider)
{
    if (declarer->offset == table->offset)
        return true;
    for (Subobject *step = table; step && step->offset == table->offset; step = step->primary) {
        if (overrides_in(overrider, step->cls))
            return true;
    }
    return false;
}

static VtableSlot function_slot(const Builder *b, Subobject *table, FunctionEntry entry)
{
    Subobject *first = declarer_of(table, entry.first);
    Overrider overrider = final_overrider(b->hierarchy, first, entry.first);
    Decl *function = overrider.function;
    VtableSlot slot = {.kind = SLOT_FUNCTION, .function = function};
    if (!is_entry_used(table, first, function))
        slot.kind = SLOT_UNUSED;
    else if (function->fn.is_pure)
        slot.kind = SLOT_PURE;
    else if (function->fn.is_deleted)
        slot.kind = SLOT_DELETED;
    if (slot.kind != SLOT_FUNCTION)
        return slot;

    // GCC has a covariant thunk read its vcall offset even where that is 0, and names it so.
    slot.thunk.result = result_adjustment(b->ast, function, entry.first);
    Subobject *latest = declarer_of(table, entry.latest);
    if (latest->offset != overrider.subobject->offset || !adjustment_is_empty(slot.thunk.result))
        slot.thunk.this_pointer = this_adjustment(b->ast, latest, entry.latest, overrider);
    note_own_thunk(b, function, slot.thunk);
    return slot;
}

// A primary virtual base needs no thunks here, but does where a further derived class moves it.
static void note_thunks_for_moved_primaries(const Builder *b, Subobject *table)
{
    for (Subobject *step = table; step->primary; step = step->primary) {
        const VtableLayout *own = with_functions(b->ast, step->cls);
        const VtableLayout *inherited = with_functions(b->ast, step->primary->cls);
        for (uint32_t i = 0; i < inherited->functions.count; i++) {
            Decl *function = own->functions.items[i].latest;
            Decl *overridden = inherited->functions.items[i].latest;
            const Subobject *from = declarer_of(step, overridden);
            if (function == overridden || from->offset != step->offset || !from->root->is_virtual)
                continue;
            Overrider overrider = final_overrider(b->hierarchy, step, function);
            Thunk thunk = {this_adjustment(b->ast, from, overridden, overrider),
                           result_adjustment(b->ast, overrider.function, function)};
            if (thunk.this_pointer.virtual_offset && !overrider.function->fn.is_pure)
                note_own_thunk(b, overrider.function, thunk);
        }
    }
}

static void add_offset(const Builder *b, uint64_t from, uint64_t to)
{
    VtableSlot slot = {.kind = SLOT_OFFSET, .offset = (int64_t)(to - from)};
    vec_push(b->ast->arena, &b->group->slots, slot);
}

static void add_table(const Builder *b, Subobject *table, bool is_virtual)
{
    Arena *arena = b->ast->arena;
    VtableGroup *group = b->group;

    OffsetList offsets = {0};
    list_offsets(arena, &offsets, table, is_virtual);
    for (uint32_t i = offsets.entries.count; i-- > 0;) {
        Subobject *target = offsets.entries.items[i].subobject;
        if (offsets.entries.items[i].decl->kind == DECL_FUNCTION)
            target = final_overrider(b->hierarchy, target, offsets.entries.items[i].decl).subobject;
        add_offset(b, table->offset, target->offset);
    }
    add_offset(b, table->offset, b->hierarchy->top->offset);
    vec_push(arena, &group->slots, (VtableSlot){.kind = SLOT_TYPE_INFO});

    for (Subobject *step = table; step && step->offset == table->offset; step = step->primary)
        step->address_point = group->slots.count;

    const VtableLayout *facts = with_functions(b->ast, table->cls);
    for (uint32_t i = 0; i < facts->functions.count; i++) {
        VtableSlot slot = function_slot(b, table, facts->functions.items[i]);
        vec_push(arena, &group->slots, slot);
        if (is_destructor(slot.function)) {
            slot.variant = VARIANT_DELETING;
            vec_push(arena, &group->slots, slot);
            i++;
        }
    }
    if (!group->complete && group->cls->cls.virtual_bases.count)
        note_thunks_for_moved_primaries(b, table);
}

// The tables of the non-virtual bases. While under construction, one that has nothing to do with
// virtual bases uses its table in the class's own group.
static void add_secondary_tables(const Builder *b, const Subobject *subobject)
{
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++) {
        Subobject *base = subobject->bases[i];
        if (base->is_virtual || !class_is_dynamic(base->cls) ||
            (b->group->complete && !base->root->is_virtual && !base->cls->cls.virtual_bases.count))
            continue;
        if (base != subobject->primary)
            add_table(b, base, false);
        add_secondary_tables(b, base);
    }
}

static void add_virtual_base_tables(const Builder *b, const Subobject *subobject, uint32_t walk)
{
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++) {
        Subobject *base = subobject->bases[i];
        if (!class_is_dynamic(base->cls) || !subobject_enter(base, walk))
            continue;
        if (base->is_virtual && !base->shares_table) {
            add_table(b, base, true);
            add_secondary_tables(b, base);
        }
        add_virtual_base_tables(b, base, walk);
    }
}

VtableGroup *vtable_build_group(Hierarchy *hierarchy, bool is_virtual_base)
{
    Subobject *top = hierarchy->top;
    VtableGroup *group = arena_new(hierarchy->ast->arena, VtableGroup);
    group->cls = top->cls;
    if (hierarchy->complete != top->cls) {
        group->complete = hierarchy->complete;
        group->offset = top->offset;
    }
    Builder b = {hierarchy->ast, hierarchy, group};
    add_table(&b, top, is_virtual_base);
    add_secondary_tables(&b, top);
    add_virtual_base_tables(&b, top, hierarchy_begin_walk(hierarchy));
    return group;
}

VtableLayout *vtable_layout(Ast *ast, Decl *cls)
{
    VtableLayout *facts = facts_of(ast, cls);
    if (!facts->group)
        facts->group = vtable_build_group(own_hierarchy(ast, cls), false);
    return facts;
}

ThunkVec vtable_thunks(Ast *ast, Decl *function)
{
    const ThunkVec *thunks = function->fn.overridden.count
                                 ? map_get(&vtable_layout(ast, function->parent)->thunks, function)
                                 : NULL;
    return thunks ? *thunks : (ThunkVec){0};
}
