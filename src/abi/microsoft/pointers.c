// The vfptrs and vbptrs of a class, the names that tell their tables apart, and the vbtables.
#include "abi/layout.h"
#include "abi/microsoft/microsoft.h"

#include <string.h>

static bool is_among(const DeclVec *decls, const Decl *decl)
{
    vec_each (item, *decls) {
        if (*item == decl)
            return true;
    }
    return false;
}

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

static bool same_path(const DeclVec *a, const DeclVec *b)
{
    return a->count == b->count &&
           (!a->count || !memcmp((void *)a->items, (void *)b->items, a->count * sizeof(Decl *)));
}

// Lengthens each path that another table has too. False if none could be.
static bool lengthen_paths(Arena *arena, TablePointerVec pointers)
{
    TablePointerVec ambiguous = {0};
    vec_each (pointer, pointers) {
        bool is_shared = false;
        vec_each (other, pointers)
            is_shared |=
                other != pointer && same_path(&(*pointer)->table.path, &(*other)->table.path);
        if (is_shared && (*pointer)->next_name)
            vec_push(arena, &ambiguous, *pointer);
    }
    vec_each (pointer, ambiguous) {
        vec_push(arena, &(*pointer)->table.path, (*pointer)->next_name);
        (*pointer)->next_name = NULL;
    }
    return ambiguous.count > 0;
}

static bool lies_in_any(const TablePointer *pointer, const DeclVec *virtual_bases)
{
    vec_each (base, pointer->enclosing) {
        if (is_among(virtual_bases, *base))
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
    DeclVec seen = {0};
    vec_each (base, cls->cls.bases) {
        if (!class_is_dynamic(base->cls) || (base->is_virtual && is_among(&seen, base->cls)))
            continue;
        TablePointerVec inherited = table_pointers(ast, base->cls, for_vbtables);
        vec_each (pointer, inherited) {
            if (!lies_in_any(*pointer, &seen))
                vec_push(ast->arena, &set->pointers,
                         inherit_pointer(ast, cls, base, *pointer, sharing_base));
        }
        if (base->is_virtual)
            vec_push(ast->arena, &seen, base->cls);
        vec_each (inner, base->cls->cls.virtual_bases)
            vec_push(ast->arena, &seen, *inner);
    }
    while (lengthen_paths(ast->arena, set->pointers)) {
    }
    return set->pointers;
}

// The entries of the base whose vbptr it shares come first.
uint32_t ms_vbtable_index(Ast *ast, Decl *cls, Decl *virtual_base)
{
    Decl *shared = microsoft_layout(ast, cls)->vbptr_base;
    DeclVec inherited = shared ? shared->cls.virtual_bases : (DeclVec){0};
    if (is_among(&inherited, virtual_base))
        return ms_vbtable_index(ast, shared, virtual_base);
    uint32_t index = 1 + inherited.count;
    vec_each (base, cls->cls.virtual_bases) {
        if (*base == virtual_base)
            break;
        index += !is_among(&inherited, *base);
    }
    return index;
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
