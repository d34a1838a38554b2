#include "lower/place.h"
#include "lower/bits.h"

#include "lower/atomic.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/runtime.h"

// 0 unless some typedef lowers the alignment of the type.
static uint16_t lowered_align(Ast *ast, Type *type)
{
    const Decl *lowest = map_get(&ast->realigned_types, type);
    if (!lowest || type_is_void(type) || type->kind == TYPE_FUNCTION ||
        (type_is_class(type) && type->decl->cls.state != STATE_COMPLETE))
        return 0;
    uint32_t align = lowest->attributes->align;
    return align < layout_align(ast, type) ? (uint16_t)align : 0;
}

// A typedef may have lowered the alignment, which matters to the instructions for 16 bytes.
Place place_of_referent(Function *fn, Type *type, IrValue address)
{
    Place place = place_at(type, address);
    if (type->kind == TYPE_VECTOR || type->kind == TYPE_INT128 || type->kind == TYPE_UINT128)
        place.align = 1;
    else if (fn->ast->realigned_types.count)
        place.align = lowered_align(fn->ast, type_element(type)->unqualified);
    return hint_typed(fn, place);
}

// Outlined code cannot find the slots of a frame that has been realigned. So where there can be
// any, even in a caller that this is inlined into, the address is aligned by hand, on entry.
IrValue frame_room(Function *fn, uint64_t size, uint32_t align)
{
    IrFunction *f = fn->ir;
    if (!fn->runtime->outer_slot || align <= fn->ast->target->max_align || fn->suspensions)
        return ir_slot(f, size, align);
    IrValue room = ir_slot(f, size + align - 1, 1);
    IrCursor here = ir_cursor(f);
    bool is_in_entry = here.block == f->layout.items[0];
    if (!is_in_entry)
        ir_set_cursor(f, (IrCursor){f->layout.items[0], 0});
    IrValue negated = ir_unary(f, IR_NEG, ir_resize(f, ir_word_type(f->module), room, false));
    IrValue address = ir_ptr_add(f, room, ir_binary(f, IR_AND, negated, const_size(fn, align - 1)));
    if (!is_in_entry)
        ir_set_cursor(f, here);
    return address;
}

Place place_temporary(Function *fn, Type *type)
{
    IrValue address = frame_room(fn, layout_size(fn->ast, type), layout_align(fn->ast, type));
    return place_at(type->unqualified, address);
}

uint32_t place_align(Function *fn, Place place)
{
    if (place.align)
        return place.align;
    if (place.role >= ROLE_BASE)
        return layout_base_align(fn->ast, place.type->decl);
    return layout_align(fn->ast, type_element(place.type));
}

static Place part_at(Function *fn, Place object, Type *type, uint64_t offset)
{
    enum {
        USEFUL_ALIGN = 64
    };
    uint64_t bits = offset | place_align(fn, object) | USEFUL_ALIGN;
    if (object.type->quals & QUAL_VOLATILE)
        type = type_qualified(fn->ast, type, QUAL_VOLATILE);
    return (Place){
        .type = type,
        .address = offset ? hint_in_bounds(fn, ir_offset(fn->ir, object.address, (int64_t)offset))
                          : object.address,
        .align = (uint16_t)(bits & -bits)};
}

Place place_of_field(Function *fn, Place object, Decl *field)
{
    Place place = part_at(fn, object, field->type, layout_field_bit_offset(fn->ast, field) / 8);
    if (field->field.is_bit_field)
        place.bit_field = field;
    else if (decl_has_attribute(field, ATTR_NO_UNIQUE_ADDRESS))
        place.role = ROLE_OVERLAPPING;
    hint_field(fn, object, field, &place);
    return place;
}

Place place_of_base(Function *fn, Place object, Decl *direct_base)
{
    uint64_t offset = layout_base_offset(fn->ast, object.type->decl, direct_base);
    Place place = part_at(fn, object, direct_base->type, offset);
    place.role = ROLE_BASE;
    return place;
}

Place place_of_element(Function *fn, Place object, uint64_t index)
{
    Type *element = object.type->base;
    return part_at(fn, object, element, index * layout_size(fn->ast, element));
}

static Place narrow_pointer_bits(Function *fn, Place place)
{
    Type *bits = type_qualified(fn->ast, fn->ast->basic[TYPE_UINT], place.type->quals);
    return (Place){.type = bits, .address = place.address, .align = place.align};
}

// Under `/volatile:ms`, an access that the processor makes at once orders the others around it.
static IrValue order_volatile(Function *fn, Place place, IrValue access, IrOrder order)
{
    if ((place.type->quals & QUAL_VOLATILE) && fn->ast->lang->ms_volatile) {
        uint64_t size = layout_size(fn->ast, place.type);
        if (size <= fn->ast->target->pointer_size && place_align(fn, place) >= size &&
            !type_is_real(place.type))
            fn->ir->insts.items[access].order = order;
    }
    return access;
}

IrValue place_load(Function *fn, Place place)
{
    IrFunction *f = fn->ir;
    if (place.bit_field)
        return bits_load(fn, place);
    if (place.type->quals & QUAL_ATOMIC)
        return place_load(fn, atomic_read(fn, place));
    if (place.type->kind == TYPE_NULLPTR)
        return const_null(fn);
    if (type_is_pointer(place.type) && place.type->count)
        return ir_resize(f, IR_PTR, place_load(fn, narrow_pointer_bits(fn, place)),
                         !(place.type->count & POINTER_UNSIGNED));
    bool is_half = place.type->kind == TYPE_FLOAT16;
    IrType type = is_half ? IR_I16 : scalar_type(fn, place.type);
    IrValue value =
        ir_flag(f, ir_load(f, type, place.address, place.align), place_access_flags(place));
    hint_access(fn, place, order_volatile(fn, place, value, IR_ORDER_ACQUIRE));
    return is_half ? ir_convert(f, IR_BITCAST, IR_F32, ir_resize(f, IR_I32, value, false))
                   : bits_wrap(fn, place.type, value);
}

IrValue place_store(Function *fn, Place place, IrValue value)
{
    IrFunction *f = fn->ir;
    if (place.bit_field)
        return bits_store(fn, place, value);
    if (place.type->quals & QUAL_ATOMIC) {
        Place buffer = atomic_buffer(fn, place.type);
        place_store(fn, buffer, value);
        atomic_write(fn, place, buffer);
        return value;
    }
    if (type_is_pointer(place.type) && place.type->count) {
        place_store(fn, narrow_pointer_bits(fn, place), ir_resize(f, IR_I32, value, false));
        return value;
    }
    IrValue stored = value;
    if (place.type->kind == TYPE_FLOAT16)
        stored = ir_resize(f, IR_I16, ir_convert(f, IR_BITCAST, IR_I32, value), false);
    IrValue store = ir_store(f, place.address, stored, place.align);
    ir_flag(f, store, place_access_flags(place));
    hint_access(fn, place, order_volatile(fn, place, store, IR_ORDER_RELEASE));
    return value;
}

// The bytes that belong to the object alone.
static IrValue owned_size(Function *fn, Place place)
{
    if (!type_is_class(place.type) || place.role == ROLE_COMPLETE)
        return size_of_type(fn, place.type->unqualified);
    if (place.type->decl->cls.is_empty)
        return const_size(fn, 0);
    if (place.role == ROLE_OVERLAPPING)
        return const_size(fn, layout_data_size(fn->ast, place.type));
    return const_size(fn, layout_base_size(fn->ast, place.type->decl));
}

static bool is_zero(Function *fn, IrValue value)
{
    return ir_is_const(fn->ir, value) && !ir_const_bits(fn->ir, value);
}

static bool is_empty_class(Function *fn, const Type *type)
{
    return type_is_class(type) && type->decl->cls.is_empty && fn->ast->lang->cxx;
}

void place_copy(Function *fn, Place to, Place from)
{
    if (!lives_in_memory(to.type)) {
        place_store(fn, to, place_load(fn, from));
        return;
    }
    if (from.type->quals & QUAL_ATOMIC && from.type->kind != TYPE_ARRAY)
        from = atomic_read(fn, from);
    if (to.type->quals & QUAL_ATOMIC && to.type->kind != TYPE_ARRAY) {
        Place buffer = atomic_buffer(fn, to.type);
        place_copy(fn, buffer, from);
        atomic_write(fn, to, buffer);
        return;
    }
    IrValue size = owned_size(fn, to);
    if (is_zero(fn, size) || is_empty_class(fn, to.type))
        return;
    uint32_t aligns = place_align(fn, to) | place_align(fn, from);
    ir_flag(fn->ir, ir_memcpy(fn->ir, to.address, from.address, size, aligns & -aligns),
            place_access_flags(to) | place_access_flags(from));
}

void place_zero(Function *fn, Place place)
{
    IrFunction *f = fn->ir;
    if (place.type->kind == TYPE_MEMBER_POINTER) {
        fn->runtime->store_member_pointer(fn, place, NULL);
    } else if (!lives_in_memory(place.type)) {
        place_store(fn, place, ir_const(f, scalar_type(fn, place.type), 0));
    } else if (constant_zero_is_bytes(fn->unit, place.type)) {
        IrValue size = owned_size(fn, place);
        if (!is_zero(fn, size))
            ir_memset(f, place.address, ir_const(f, IR_I8, 0), size, place_align(fn, place));
    } else if (place.type->kind == TYPE_ARRAY) {
        Place first = place_at(type_element(place.type), place.address);
        ElementLoop loop = element_loop_begin(fn, first, element_count(fn, place.type), false);
        place_zero(fn, loop.element);
        element_loop_end(fn, &loop);
    } else {
        IrValue pattern = ir_address(f, constant_zero_symbol(fn->unit, place.type));
        place_copy(fn, place, place_at(place.type->unqualified, pattern));
    }
}

IrValue element_count(Function *fn, Type *type)
{
    if (type->kind != TYPE_ARRAY)
        return const_size(fn, 1);
    IrValue count = type->bound == BOUND_VARIABLE   ? local_array_bound(fn, type->decl)
                    : type->bound == BOUND_CONSTANT ? const_size(fn, type->count)
                                                    : const_size(fn, 0);
    if (type->base->kind != TYPE_ARRAY)
        return count;
    return ir_binary(fn->ir, IR_MUL, count, element_count(fn, type->base));
}

IrValue size_of_type(Function *fn, Type *type)
{
    if (type_is_void(type) || type->kind == TYPE_FUNCTION)
        return const_size(fn, 1);
    IrValue size = const_size(fn, layout_size(fn->ast, type_element(type)));
    if (type->kind != TYPE_ARRAY)
        return size;
    return ir_binary(fn->ir, IR_MUL, element_count(fn, type), size);
}
