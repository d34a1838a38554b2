#include "abi/empties.h"

#include "abi/cxx_abi.h"
#include "abi/layout.h"

static uint64_t largest_empty_in(Ast *ast, Decl *cls)
{
    const ClassLayout *layout = class_layout(ast, cls);
    return cls->cls.is_empty ? layout->size : layout->largest_empty;
}

uint64_t empties_largest(Ast *ast, Decl *cls)
{
    uint64_t largest = 0;
    vec_each (base, cls->cls.bases)
        largest = larger(largest, largest_empty_in(ast, base->cls));
    vec_each (field, cls->cls.fields) {
        Type *element = type_element((*field)->type);
        if (type_is_class(element))
            largest = larger(largest, largest_empty_in(ast, element->decl));
    }
    return largest;
}

static bool is_out_of_reach(const Empties *empties, uint64_t offset, EmptiesAction action)
{
    if (action == EMPTIES_CHECK)
        return !empties->placed.count || offset > empties->last_offset;
    return action == EMPTIES_ADD_FIRST && offset >= empties->largest;
}

static bool visit_empty(Empties *empties, Decl *cls, uint64_t offset, EmptiesAction action)
{
    if (action != EMPTIES_CHECK) {
        vec_push(empties->ast->arena, &empties->placed, ((Placement){cls, offset}));
        empties->last_offset = larger(empties->last_offset, offset);
        return true;
    }
    vec_each (empty, empties->placed) {
        if (empty->cls == cls && empty->offset == offset)
            return false;
    }
    return true;
}

bool empties_visit_class(Empties *empties, Decl *cls, uint64_t offset, EmptiesAction action)
{
    if (is_out_of_reach(empties, offset, action))
        return true;
    if (cls->cls.is_empty && !visit_empty(empties, cls, offset, action))
        return false;
    const ClassLayout *layout = class_layout(empties->ast, cls);
    if (!layout->largest_empty)
        return true;
    for (uint32_t i = 0; i < cls->cls.bases.count; i++) {
        const Base *base = &cls->cls.bases.items[i];
        if (!base->is_virtual &&
            !empties_visit_class(empties, base->cls, offset + layout->base_offsets[i], action))
            return false;
    }
    for (uint32_t i = 0; i < cls->cls.fields.count; i++) {
        uint64_t field_offset = offset + (layout->field_bit_offsets[i] / 8);
        if (!empties_visit_object(empties, cls->cls.fields.items[i]->type, field_offset, action))
            return false;
    }
    return true;
}

bool empties_visit_object(Empties *empties, Type *type, uint64_t offset, EmptiesAction action)
{
    Type *element = type_element(type);
    if (!empties->largest || !type_is_class(element) ||
        !largest_empty_in(empties->ast, element->decl))
        return true;

    Decl *cls = element->decl;
    const ClassLayout *layout = class_layout(empties->ast, cls);
    uint64_t end = offset + layout_size(empties->ast, type);
    for (; offset < end && !is_out_of_reach(empties, offset, action); offset += layout->size) {
        if (!empties_visit_class(empties, cls, offset, action))
            return false;
        for (uint32_t i = 0; i < cls->cls.virtual_bases.count; i++) {
            uint64_t base_offset = offset + layout->virtual_base_offsets[i];
            if (!empties_visit_class(empties, cls->cls.virtual_bases.items[i], base_offset, action))
                return false;
        }
    }
    return true;
}
