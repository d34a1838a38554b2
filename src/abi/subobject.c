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

bool function_overrides(const Decl *function, const Decl *other)
{
    if (function->name != other->name)
        return false;
    vec_each (overridden, function->fn.overridden) {
        if (*overridden == other || function_overrides(*overridden, other))
            return true;
    }
    return false;
}

static bool contains(const Subobject *outer, const Subobject *inner)
{
    for (const Subobject *step = inner; step; step = step->derived) {
        if (step == outer)
            return true;
    }
    if (inner->root->is_virtual) {
        vec_each (base, outer->cls->cls.virtual_bases) {
            if (*base == inner->root->cls)
                return true;
        }
    }
    return false;
}

// [class.virtual]: the final overrider's subobject contains those of all the other overriders, so
// it comes after them in the list.
Overrider final_overrider(const Hierarchy *hierarchy, Subobject *subobject, Decl *function)
{
    for (uint32_t i = hierarchy->all.count; hierarchy->all.items[--i] != subobject;) {
        Subobject *candidate = hierarchy->all.items[i];
        if (!contains(candidate, subobject))
            continue;
        vec_each (own, candidate->cls->cls.virtuals) {
            if (function_overrides(*own, function))
                return (Overrider){*own, candidate};
        }
    }
    return (Overrider){function, subobject};
}
