// Member pointers (section 2.3 of the ABI). One to a field is its offset, or -1 if null. One to a
// method is two words: its address, or 1 more than the offset of its slot, or 0 if null; then what
// to add to `this`. On Arm, where an address can be odd, the low bit of the second word marks a
// slot instead, and the adjustment is doubled.
#include "lower/itanium/parts.h"
#include "lower/place.h"
#include "lower/symbol.h"

static const uint64_t null_field = UINT64_MAX;

// Which word of a method pointer has the bit that marks a slot; also log2 of the adjustment's
// scale.
static unsigned marked_word(const Ast *ast)
{
    return ast->target->processor == PROCESSOR_AARCH64;
}

// The first word, for anything but a method that is not virtual.
static uint64_t plain_word(Ast *ast, Type *type, Decl *member)
{
    if (!type_is_method_pointer(type))
        return member ? layout_member_offset(ast, member) : null_field;
    if (!member)
        return 0;
    return !marked_word(ast) + word_size(ast) * vtable_slot_index(ast, member, VARIANT_COMPLETE);
}

static uint64_t second_word(const Ast *ast, const Decl *method, int64_t adjustment)
{
    bool is_marked = marked_word(ast) && method && method->fn.is_virtual;
    return (uint64_t)adjustment << marked_word(ast) | is_marked;
}

static bool needs_address(const Decl *member)
{
    return member && member->kind == DECL_FUNCTION && !member->fn.is_virtual;
}

void itanium_write_member_pointer(Image *image, uint64_t offset, Type *type, Decl *member,
                                  int64_t adjustment)
{
    Lowering *unit = image->unit;
    const int64_t word = word_size(unit->ast);
    if (type_is_method_pointer(type)) {
        image_write_integer(image, offset + word, word, second_word(unit->ast, member, adjustment));
        adjustment = 0;
    }
    if (needs_address(member))
        image_write_address(image, offset, symbol_of_function(unit, member, VARIANT_COMPLETE), 0);
    else
        image_write_integer(image, offset, word,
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
        ir_store(f, ir_offset(f, place.address, word_size(fn->ast)),
                 const_size(fn, second_word(fn->ast, member, 0)), 1);
}

bool itanium_null_member_is_zero(Type *type)
{
    return type_is_method_pointer(type);
}

static IrValue word_of(Function *fn, Place pointer, int64_t index)
{
    return ir_load(fn->ir, scalar_type(fn, fn->ast->size_type),
                   ir_offset(fn->ir, pointer.address, word_size(fn->ast) * index), 1);
}

static IrValue slot_mark(Function *fn, Place pointer)
{
    return ir_binary(fn->ir, IR_AND, word_of(fn, pointer, marked_word(fn->ast)), const_size(fn, 1));
}

IrValue itanium_member_is_set(Function *fn, Place pointer)
{
    IrValue null = const_size(fn, plain_word(fn->ast, pointer.type, NULL));
    IrValue word = word_of(fn, pointer, 0);
    if (type_is_method_pointer(pointer.type) && marked_word(fn->ast))
        word = ir_binary(fn->ir, IR_OR, word, slot_mark(fn, pointer));
    return ir_compare(fn->ir, IR_NE, word, null);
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
    IrValue left_is_set = itanium_member_is_set(fn, left);
    IrValue any_is_set = ir_binary(f, IR_OR, left_is_set, itanium_member_is_set(fn, right));
    IrValue is_null = ir_compare(f, IR_EQ, any_is_set, ir_const(f, IR_I8, 0));
    return ir_binary(f, IR_AND, same_first, ir_binary(f, IR_OR, same_second, is_null));
}

void itanium_convert_member_pointer(Function *fn, Place pointer, Place from, int64_t adjustment)
{
    IrFunction *f = fn->ir;
    place_copy(fn, pointer, from);
    if (!adjustment)
        return;
    bool is_method = type_is_method_pointer(pointer.type);
    IrValue old = word_of(fn, pointer, is_method);
    uint64_t change = is_method ? second_word(fn->ast, NULL, adjustment) : (uint64_t)adjustment;
    IrValue moved = ir_binary(f, IR_ADD, old, const_size(fn, change));
    if (!is_method)
        moved = ir_select(f, itanium_member_is_set(fn, pointer), moved, old);
    ir_store(f, ir_offset(f, pointer.address, word_size(fn->ast) * is_method), moved, 1);
}

IrValue itanium_apply_field_pointer(Function *fn, IrValue object, Place pointer)
{
    return ir_ptr_add(fn->ir, object, word_of(fn, pointer, 0));
}

BoundMethod itanium_bind_method(Function *fn, IrValue object, Place pointer)
{
    IrFunction *f = fn->ir;
    IrValue first = word_of(fn, pointer, 0);
    IrValue adjustment = word_of(fn, pointer, 1);
    if (marked_word(fn->ast))
        adjustment = ir_binary(f, IR_ASHR, adjustment, const_size(fn, 1));
    IrValue adjusted = ir_ptr_add(f, object, adjustment);
    IrValue callee = spill(fn, ir_resize(f, IR_PTR, first, false));
    IrBlock done = begin_if(fn, slot_mark(fn, pointer));
    IrValue slot = ir_ptr_add(f, load_pointer(fn, adjusted, 0), first);
    ir_store(f, callee, load_pointer(fn, slot, marked_word(fn->ast) ? 0 : -1), 0);
    ir_fall_into(f, done);
    return (BoundMethod){load_pointer(fn, callee, 0), adjusted};
}
