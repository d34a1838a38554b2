#include "lower/unset.h"

#include "lower/object.h"
#include "lower/place.h"

// In the pattern, a pointer is one that is never mapped, and a real number is a NaN.
enum {
    PATTERN_BYTE = 0xAA,
    NAN_BYTE = 0xFF,
};

static void fill(Function *fn, IrValue address, IrValue size, unsigned byte)
{
    ir_memset(fn->ir, address, ir_const(fn->ir, IR_I8, byte), size, 1);
}

void unset_fill_bytes(Function *fn, IrValue address, IrValue size)
{
    UnsetFill choice = fn->ast->lang->unset_fill;
    bool has_unmapped_middle = fn->ast->target->pointer_size == 8;
    if (choice == FILL_PATTERN)
        fill(fn, address, size, has_unmapped_middle ? PATTERN_BYTE : NAN_BYTE);
    else if (choice == FILL_ZERO)
        fill(fn, address, size, 0);
}

static bool has_reals(Type *type)
{
    type = type_element(type);
    if (!type_is_class(type))
        return type_is_real(lives_in_memory(type) && type->kind != TYPE_MEMBER_POINTER ? type->base
                                                                                       : type);
    bool found = false;
    vec_each (base, type->decl->cls.bases)
        found |= !base->is_virtual && has_reals(base->cls->type);
    vec_each (field, type->decl->cls.fields)
        found |= has_reals((*field)->type);
    return found && !decl_is_union(type->decl);
}

static void fill_reals(Function *fn, Place place)
{
    Type *element = type_element(place.type);
    if (!has_reals(element))
        return;
    if (!type_is_class(element)) {
        fill(fn, place.address, size_of_type(fn, place.type), NAN_BYTE);
    } else if (place.type != element) {
        ElementLoop loop = element_loop_begin(fn, place_at(element, place.address),
                                              element_count(fn, place.type), false);
        fill_reals(fn, loop.element);
        element_loop_end(fn, &loop);
    } else {
        vec_each (base, element->decl->cls.bases) {
            if (!base->is_virtual)
                fill_reals(fn, place_of_base(fn, place, base->cls));
        }
        vec_each (field, element->decl->cls.fields)
            fill_reals(fn, place_of_field(fn, place, *field));
    }
}

// The tail padding of a result may hold something of the caller's.
void unset_fill_variable(Function *fn, const Decl *variable, Place place)
{
    if (decl_has_attribute(variable, ATTR_UNINITIALIZED) ||
        (variable->var.init && !lives_in_memory(place.type)))
        return;
    bool is_result = place.address == fn->result.address;
    unset_fill_bytes(fn, place.address,
                     is_result ? const_size(fn, layout_data_size(fn->ast, place.type))
                               : size_of_type(fn, place.type));
    if (fn->ast->lang->unset_fill == FILL_PATTERN)
        fill_reals(fn, place);
}
