// Member pointers (section 2.3 of the ABI). One to a field is its offset, or -1 if null. One to a
// method is two words: its address, or 1 more than the offset of its slot, or 0 if null; then what
// to add to `this`.
#include "lower/itanium/parts.h"
#include "lower/symbol.h"

static const uint64_t null_field = UINT64_MAX;

// The field may lie inside anonymous members of the pointer's class.
static uint64_t field_offset(Ast *ast, Decl *field)
{
    uint64_t offset = layout_field_bit_offset(ast, field) / 8;
    Decl *holder = field->parent->cls.is_anonymous ? field->parent->cls.holder : NULL;
    return holder && holder->kind == DECL_FIELD ? offset + field_offset(ast, holder) : offset;
}

// The first word, for anything but a method that is not virtual.
static uint64_t plain_word(Ast *ast, Type *type, Decl *member)
{
    if (!type_is_method_pointer(type))
        return member ? field_offset(ast, member) : null_field;
    return member ? 1 + word_size * vtable_slot_index(ast, member, VARIANT_COMPLETE) : 0;
}

static bool needs_address(const Decl *member)
{
    return member && member->kind == DECL_FUNCTION && !member->fn.is_virtual;
}

void itanium_write_member_pointer(Image *image, uint64_t offset, Type *type, Decl *member,
                                  int64_t adjustment)
{
    Lowering *unit = image->unit;
    if (type_is_method_pointer(type)) {
        image_write_integer(image, offset + word_size, word_size, (uint64_t)adjustment);
        adjustment = 0;
    }
    if (needs_address(member))
        image_write_address(image, offset, symbol_of_function(unit, member, VARIANT_COMPLETE), 0);
    else
        image_write_integer(image, offset, word_size,
                            plain_word(unit->ast, type, member) + (uint64_t)adjustment);
}

void itanium_store_member_pointer(Function *fn, Place place, Decl *member)
{
    IrFunction *f = fn->ir;
    IrValue first = needs_address(member)
                        ? ir_address(f, symbol_of_function(fn->unit, member, VARIANT_COMPLETE))
                        : const_size(fn, plain_word(fn->ast, place.type, member));
    ir_store(f, place.address, first, place.align);
    if (type_is_method_pointer(place.type))
        ir_store(f, ir_offset(f, place.address, word_size), const_size(fn, 0), 1);
}

bool itanium_null_member_is_zero(Type *type)
{
    return type_is_method_pointer(type);
}

static IrValue word_of(Function *fn, Place pointer, int64_t index)
{
    return ir_load(fn->ir, IR_I64, ir_offset(fn->ir, pointer.address, word_size * index), 1);
}

IrValue itanium_member_is_set(Function *fn, Place pointer)
{
    IrValue null = const_size(fn, plain_word(fn->ast, pointer.type, NULL));
    return ir_compare(fn->ir, IR_NE, word_of(fn, pointer, 0), null);
}

// Null method pointers are equal whatever their adjustments.
IrValue itanium_members_are_equal(Function *fn, Place left, Place right)
{
    IrFunction *f = fn->ir;
    IrValue first = word_of(fn, left, 0);
    IrValue same_first = ir_compare(f, IR_EQ, first, word_of(fn, right, 0));
    if (!type_is_method_pointer(left.type))
        return same_first;
    IrValue second = word_of(fn, left, 1);
    IrValue same_second = ir_compare(f, IR_EQ, second, word_of(fn, right, 1));
    IrValue is_null = ir_compare(f, IR_EQ, first, const_size(fn, 0));
    return ir_binary(f, IR_AND, same_first, ir_binary(f, IR_OR, same_second, is_null));
}

void itanium_adjust_member_pointer(Function *fn, Place pointer, int64_t adjustment)
{
    IrFunction *f = fn->ir;
    bool is_method = type_is_method_pointer(pointer.type);
    IrValue old = word_of(fn, pointer, is_method);
    IrValue moved = ir_binary(f, IR_ADD, old, const_size(fn, (uint64_t)adjustment));
    if (!is_method)
        moved = ir_select(f, itanium_member_is_set(fn, pointer), moved, old);
    ir_store(f, ir_offset(f, pointer.address, word_size * is_method), moved, 1);
}

IrValue itanium_apply_field_pointer(Function *fn, IrValue object, Place pointer)
{
    return ir_ptr_add(fn->ir, object, word_of(fn, pointer, 0));
}

BoundMethod itanium_bind_method(Function *fn, IrValue object, Place pointer)
{
    IrFunction *f = fn->ir;
    IrValue first = word_of(fn, pointer, 0);
    IrValue adjusted = ir_ptr_add(f, object, word_of(fn, pointer, 1));
    IrValue callee = spill(fn, ir_resize(f, IR_PTR, first, false));
    IrBlock done = begin_if(fn, ir_binary(f, IR_AND, first, const_size(fn, 1)));
    IrValue slot = ir_ptr_add(f, load_pointer(fn, adjusted, 0), first);
    ir_store(f, callee, load_pointer(fn, slot, -1), 0);
    ir_fall_into(f, done);
    return (BoundMethod){load_pointer(fn, callee, 0), adjusted};
}
