// The vfptrs and vbptrs of a class, the names that tell their tables apart, and the vbtables.
#include "abi/layout.h"
#include "abi/microsoft/microsoft.h"

static DeclVec copy_of(Arena *arena, DeclVec decls)
{
    DeclVec copy = {0};
    vec_each (decl, decls)
        vec_push(arena, &copy, *decl);
    return copy;
}

static TablePointer *inherit_pointer(Ast *ast, Decl *cls, const Base *base,
                                     const TablePointer *inherited, const Decl *sharing_base)
{
    TablePointer *pointer = arena_new(ast->arena, TablePointer);
    *pointer = *inherited;
    MsTable *table = &pointer->table;
    *table = (MsTable){.cls = cls,
                       .offset = inherited->table.offset,
                       .path = copy_of(ast->arena, inherited->table.path)};
    pointer->enclosing = copy_of(ast->arena, inherited->enclosing);
    if (!table->path.count || table->path.items[table->path.count - 1] != base->cls)
        pointer->next_name = base->cls;
    if (pointer->extender == base->cls && base->cls == sharing_base)
        pointer->extender = cls;

    if (base->is_virtual)
        vec_push(ast->arena, &pointer->enclosing, base->cls);
    else if (!pointer->enclosing.count)
        table->offset += layout_base_offset(ast, cls, base->cls);
    table->complete_offset = table->offset;
    if (pointer->enclosing.count) {
        table->virtual_base = pointer->enclosing.items[0];
        table->complete_offset += layout_virtual_base_offset(ast, cls, table->virtual_base);
    }
    return pointer;
}

// The same for equal paths.
static const Term *path_key(Ast *ast, DeclVec path)
{
    Term *key = term_list(ast, TERM_LIST, NULL, 0);
    vec_each (base, path)
        key = term_intern(ast, &(Term){.kind = TERM_LIST, .type = (*base)->type}, &key, 1);
    return key;
}

static bool lengthen_path(Arena *arena, TablePointer *pointer)
{
    if (!pointer->next_name)
        return false;
    vec_push(arena, &pointer->table.path, pointer->next_name);
    pointer->next_name = NULL;
    return true;
}

// Lengthens each path that another table has too. False if none could be.
static bool lengthen_paths(Ast *ast, TablePointerVec pointers)
{
    Map first_users = {0};
    bool has_changed = false;
    for (uint32_t i = 0; pointers.count > 1 && i < pointers.count; i++) {
        TablePointer *pointer = pointers.items[i];
        void **first = map_slot(ast->arena, &first_users, path_key(ast, pointer->table.path));
        if (*first) {
            has_changed |= lengthen_path(ast->arena, *first);
            has_changed |= lengthen_path(ast->arena, pointer);
        } else {
            *first = pointer;
        }
    }
    return has_changed;
}

static bool lies_in_any(const TablePointer *pointer, const Map *virtual_bases)
{
    vec_each (base, pointer->enclosing) {
        if (map_get(virtual_bases, *base))
            return true;
    }
    return false;
}

TablePointerVec table_pointers(Ast *ast, Decl *cls, bool for_vbtables)
{
    const ClassLayout *layout = class_layout(ast, cls);
    MicrosoftLayout *extra = layout->microsoft;
    TableSet *set = for_vbtables ? &extra->vbtables : &extra->vftables;
    if (set->has_pointers)
        return set->pointers;
    set->has_pointers = true;

    if (for_vbtables ? extra->vbptr_offset >= 0 && !extra->vbptr_base
                     : layout->has_own_table_pointer) {
        uint64_t offset = for_vbtables ? (uint64_t)extra->vbptr_offset : 0;
        TablePointer *own = arena_new(ast->arena, TablePointer);
        own->table = (MsTable){.cls = cls, .offset = offset, .complete_offset = offset};
        own->introducer = own->extender = own->next_name = cls;
        vec_push(ast->arena, &set->pointers, own);
    }
    Decl *sharing_base = for_vbtables ? extra->vbptr_base : layout->primary;
    Map seen = {0};
    vec_each (base, cls->cls.bases) {
        if (!class_is_dynamic(base->cls) || (base->is_virtual && map_get(&seen, base->cls)))
            continue;
        TablePointerVec inherited = table_pointers(ast, base->cls, for_vbtables);
        vec_each (pointer, inherited) {
            if (!lies_in_any(*pointer, &seen))
                vec_push(ast->arena, &set->pointers,
                         inherit_pointer(ast, cls, base, *pointer, sharing_base));
        }
        if (base->is_virtual)
            *map_slot(ast->arena, &seen, base->cls) = base->cls;
        vec_each (inner, base->cls->cls.virtual_bases)
            *map_slot(ast->arena, &seen, *inner) = *inner;
    }
    while (lengthen_paths(ast, set->pointers)) {
    }
    return set->pointers;
}

static void number_entries(Ast *ast, Decl *cls, Map *indexes)
{
    Decl *shared = microsoft_layout(ast, cls)->vbptr_base;
    if (shared)
        number_entries(ast, shared, indexes);
    vec_each (base, cls->cls.virtual_bases) {
        uint32_t next = indexes->count + 1;
        void **index = map_slot(ast->arena, indexes, *base);
        if (!*index)
            *index = arena_copy(ast->arena, &next, sizeof next);
    }
}

// The entries of the base whose vbptr it shares come first.
uint32_t ms_vbtable_index(Ast *ast, Decl *cls, Decl *virtual_base)
{
    Map *indexes = &microsoft_layout(ast, cls)->vbtable_indexes;
    if (!indexes->count)
        number_entries(ast, cls, indexes);
    return *(const uint32_t *)map_get(indexes, virtual_base);
}

int64_t ms_vbptr_offset(Ast *ast, Decl *cls)
{
    return microsoft_layout(ast, cls)->vbptr_offset;
}

uint64_t ms_vbptr_owner_offset(Ast *ast, Decl *cls)
{
    Decl *shared = microsoft_layout(ast, cls)->vbptr_base;
    return shared ? layout_base_offset(ast, cls, shared) + ms_vbptr_owner_offset(ast, shared) : 0;
}

static void fill_vbtable(Ast *ast, TablePointer *pointer)
{
    MsTable *table = &pointer->table;
    const DeclVec *bases = &pointer->extender->cls.virtual_bases;
    table->entries.items = arena_array(ast->arena, int32_t, 1 + bases->count);
    table->entries.count = table->entries.capacity = 1 + bases->count;
    table->entries.items[0] = (int32_t)-ms_vbptr_offset(ast, pointer->introducer);
    vec_each (base, *bases) {
        table->entries.items[ms_vbtable_index(ast, pointer->extender, *base)] =
            (int32_t)(layout_virtual_base_offset(ast, table->cls, *base) - table->complete_offset);
    }
}

MsTableVec ms_vbtables(Ast *ast, Decl *cls)
{
    TableSet *set = &microsoft_layout(ast, cls)->vbtables;
    if (!set->has_tables) {
        set->has_tables = true;
        TablePointerVec pointers = table_pointers(ast, cls, true);
        vec_each (pointer, pointers) {
            fill_vbtable(ast, *pointer);
            vec_push(ast->arena, &set->tables, &(*pointer)->table);
        }
    }
    return set->tables;
}
