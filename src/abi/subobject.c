#include "abi/subobject.h"

#include "abi/cxx_abi.h"
#include "abi/layout.h"

static Subobject *add_subobject(Hierarchy *hierarchy, Decl *cls, uint64_t offset,
                                Subobject *derived);

static Subobject *add_virtual_base(Hierarchy *hierarchy, Decl *cls)
{
    Subobject **base =
        &hierarchy->virtual_bases[class_virtual_base_index(hierarchy->top->cls, cls)];
    if (!*base) {
        uint64_t offset = layout_virtual_base_offset(hierarchy->ast, hierarchy->complete, cls);
        *base = add_subobject(hierarchy, cls, offset, NULL);
        (*base)->is_virtual = true;
    }
    return *base;
}

static Subobject *add_subobject(Hierarchy *hierarchy, Decl *cls, uint64_t offset,
                                Subobject *derived)
{
    Arena *arena = hierarchy->ast->arena;
    Subobject *subobject = arena_new(arena, Subobject);
    *subobject = (Subobject){.cls = cls,
                             .offset = offset,
                             .derived = derived,
                             .root = derived ? derived->root : subobject,
                             .bases = arena_array(arena, Subobject *, cls->cls.bases.count)};
    if (!hierarchy->top)
        hierarchy->top = subobject;

    const ClassLayout *layout = class_layout(hierarchy->ast, cls);
    for (uint32_t i = 0; i < cls->cls.bases.count; i++) {
        const Base *base = &cls->cls.bases.items[i];
        if (base->is_virtual) {
            subobject->bases[i] = add_virtual_base(hierarchy, base->cls);
            vec_push(arena, &subobject->bases[i]->sharers, subobject);
            continue;
        }
        subobject->bases[i] =
            add_subobject(hierarchy, base->cls, offset + layout->base_offsets[i], subobject);
        if (base->cls == layout->primary)
            subobject->primary = subobject->bases[i];
    }
    if (layout->primary_is_virtual) {
        subobject->primary = add_virtual_base(hierarchy, layout->primary);
        if (subobject->primary->offset == offset)
            subobject->primary->shares_table = true;
    }
    subobject->position = hierarchy->all.count;
    vec_push(arena, &hierarchy->all, subobject);
    return subobject;
}

Hierarchy *hierarchy_new(Ast *ast, Decl *cls, Decl *complete, uint64_t offset)
{
    Hierarchy *hierarchy = arena_new(ast->arena, Hierarchy);
    hierarchy->ast = ast;
    hierarchy->complete = complete;
    hierarchy->virtual_bases = arena_array(ast->arena, Subobject *, cls->cls.virtual_bases.count);
    add_subobject(hierarchy, cls, offset, NULL);
    return hierarchy;
}

const Subobject *hierarchy_find(const Hierarchy *hierarchy, const Decl *cls)
{
    vec_each (subobject, hierarchy->all) {
        if ((*subobject)->cls == cls)
            return *subobject;
    }
    return NULL;
}

Decl *covariant_result_class(const Decl *function, const Decl *overridden)
{
    const Type *from = function->type->base;
    const Type *to = overridden->type->base;
    if (from == to || from->kind != to->kind || !(type_is_pointer(to) || type_is_reference(to)) ||
        !type_is_class(from->base) || !type_is_class(to->base) ||
        from->base->decl == to->base->decl)
        return NULL;
    return from->base->decl;
}

// Looks through a subobject and all those that contain it.
static void find_overrider(Subobject *subobject, uint32_t search, Overrider *best)
{
    Subobject *root = subobject->root;
    for (; subobject; subobject = subobject->derived) {
        if (subobject->search == search)
            return;
        subobject->search = search;
        Decl *own = map_get(&subobject->cls->cls.slots, best->function->fn.slot);
        if (own && subobject->position > best->subobject->position)
            *best = (Overrider){own, subobject};
    }
    vec_each (sharer, root->sharers)
        find_overrider(*sharer, search, best);
}

// [class.virtual]: the final overrider's subobject contains those of all the other overriders, so
// it comes after them in the list.
Overrider final_overrider(Hierarchy *hierarchy, Subobject *subobject, Decl *function)
{
    Overrider best = {function, subobject};
    find_overrider(subobject, ++hierarchy->searches, &best);
    return best;
}
