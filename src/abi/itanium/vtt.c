// The table pointers that constructors set, and the VTT: section 2.6 of the Itanium C++ ABI.
#include "abi/itanium/tables.h"

#include <assert.h>

typedef struct {
    Ast *ast;
    VtableLayout *facts; // of the most derived class
} Builder;

static bool has_virtual_bases(const Subobject *subobject)
{
    return subobject->cls->cls.virtual_bases.count > 0;
}

static void list_pointers(Ast *ast, VtableGroup *group, Subobject *subobject, uint32_t walk)
{
    if (!class_is_dynamic(subobject->cls) || !subobject_enter(subobject, walk))
        return;
    if (!subobject_is_embedded_primary(subobject)) {
        const Subobject *root = subobject->root;
        VtablePointer pointer = {.cls = subobject->cls,
                                 .virtual_base = root->is_virtual ? root->cls : NULL,
                                 .offset = subobject->offset - root->offset,
                                 .index = subobject->address_point,
                                 .vtt_index = -1};
        vec_push(ast->arena, &group->pointers, pointer);
    }
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++)
        list_pointers(ast, group, subobject->bases[i], walk);
}

static void add_entry(const Builder *b, VtableGroup *group, const Subobject *subobject)
{
    Vtt *vtt = &b->facts->vtt;
    const Subobject *root = subobject->root;
    vec_each (pointer, group->pointers) {
        if (pointer->virtual_base == (root->is_virtual ? root->cls : NULL) &&
            pointer->offset == subobject->offset - root->offset)
            pointer->vtt_index = (int32_t)vtt->entries.count;
    }
    vec_push(b->ast->arena, &vtt->entries, ((VttEntry){group, subobject->address_point}));
}

// One for each base that has virtual bases, or is reached through one.
static void add_secondary_pointers(const Builder *b, VtableGroup *group, const Subobject *subobject,
                                   uint32_t walk)
{
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++) {
        Subobject *base = subobject->bases[i];
        if (!class_is_dynamic(base->cls) || !(has_virtual_bases(base) || base->root->is_virtual) ||
            !subobject_enter(base, walk))
            continue;
        if (!subobject_is_embedded_primary(base))
            add_entry(b, group, base);
        add_secondary_pointers(b, group, base, walk);
    }
}

static void add_sub_vtt(const Builder *b, const Subobject *base);

// What the base-object constructor of the hierarchy's top needs.
static void add_entries(const Builder *b, Hierarchy *hierarchy, VtableGroup *group)
{
    const Subobject *top = hierarchy->top;
    add_entry(b, group, top);
    for (uint32_t i = 0; i < top->cls->cls.bases.count; i++) {
        if (!top->bases[i]->is_virtual)
            add_sub_vtt(b, top->bases[i]);
    }
    add_secondary_pointers(b, group, top, hierarchy_begin_walk(hierarchy));
}

static void add_sub_vtt(const Builder *b, const Subobject *base)
{
    if (!has_virtual_bases(base))
        return;
    VtableLayout *facts = b->facts;
    if (base->is_virtual || base->derived == facts->hierarchy->top) {
        SubVtt sub_vtt = {base->cls, base->is_virtual, facts->vtt.entries.count};
        vec_push(b->ast->arena, &facts->sub_vtts, sub_vtt);
    }
    Hierarchy *hierarchy = hierarchy_new(b->ast, base->cls, facts->group->cls, base->offset);
    add_entries(b, hierarchy, vtable_build_group(hierarchy, base->is_virtual));
}

static void add_virtual_sub_vtts(const Builder *b, const Subobject *subobject, uint32_t walk)
{
    for (uint32_t i = 0; i < subobject->cls->cls.bases.count; i++) {
        Subobject *base = subobject->bases[i];
        if (!subobject_enter(base, walk))
            continue;
        if (base->is_virtual)
            add_sub_vtt(b, base);
        add_virtual_sub_vtts(b, base, walk);
    }
}

static const VtableLayout *with_pointers(Ast *ast, Decl *cls)
{
    VtableLayout *facts = vtable_layout(ast, cls);
    if (facts->group->pointers.count)
        return facts;
    Hierarchy *hierarchy = facts->hierarchy;
    list_pointers(ast, facts->group, hierarchy->top, hierarchy_begin_walk(hierarchy));
    if (has_virtual_bases(hierarchy->top)) {
        Builder b = {ast, facts};
        add_entries(&b, hierarchy, facts->group);
        add_virtual_sub_vtts(&b, hierarchy->top, hierarchy_begin_walk(hierarchy));
    }
    return facts;
}

VtableGroup *vtable_group(Ast *ast, Decl *dynamic_class)
{
    return with_pointers(ast, dynamic_class)->group;
}

const Vtt *vtable_vtt(Ast *ast, Decl *cls)
{
    return &with_pointers(ast, cls)->vtt;
}

uint32_t vtable_sub_vtt_index(Ast *ast, Decl *cls, Decl *base, bool is_virtual)
{
    const VtableLayout *facts = with_pointers(ast, cls);
    vec_each (sub_vtt, facts->sub_vtts) {
        if (sub_vtt->base == base && sub_vtt->is_virtual == is_virtual)
            return sub_vtt->index;
    }
    assert(false && "the base has no virtual bases");
    return 0;
}
