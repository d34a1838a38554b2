#include "lower/bits.h"

#include "lower/place.h"

// A bit-field is accessed in pieces that cover just its own bytes, so that no access touches a
// member that another thread may be using. Bit positions count from the place's address.
typedef struct {
    uint32_t first;
    uint32_t end;
    IrType type;
    IrValue address;
} BitPiece;

typedef struct {
    uint32_t first;
    uint32_t width;
} BitRange;

static BitRange bits_of(Function *fn, Place place)
{
    uint32_t width = place.bit_field->field.width;
    uint32_t limit = 8 * ir_type_size(scalar_type(fn, place.type));
    return (BitRange){layout_field_bit_offset(fn->ast, place.bit_field) % 8,
                      width < limit ? width : limit};
}

// Steps from an all-zero piece to each one in turn.
static bool next_piece(Function *fn, Place place, BitRange bits, BitPiece *piece)
{
    uint32_t start = piece->end / 8;
    uint32_t left = (bits.first + bits.width + 7) / 8 - start;
    if (!left || !bits.width)
        return false;
    uint32_t size = left >= 8 ? 8 : left >= 4 ? 4 : left >= 2 ? 2 : 1;
    *piece = (BitPiece){8 * start, 8 * (start + size), ir_integer_type(size),
                        ir_offset(fn->ir, place.address, start)};
    return true;
}

static IrValue shift(Function *fn, IrOp op, IrValue value, uint32_t count)
{
    return count ? ir_binary(fn->ir, op, value, ir_const(fn->ir, IR_I32, count)) : value;
}

static UInt128 low_bits(uint32_t count)
{
    return count >= 128 ? ~(UInt128)0 : ((UInt128)1 << count) - 1;
}

static IrValue cut_to_width(Function *fn, Type *type, IrValue value, uint32_t width)
{
    IrType ir_type = ir_type_of(fn->ir, value);
    uint32_t unused = 8 * ir_type_size(ir_type) - width;
    if (unused && !type_is_signed(fn->ast, type))
        return ir_binary(fn->ir, IR_AND, value, ir_const(fn->ir, ir_type, low_bits(width)));
    return shift(fn, IR_ASHR, shift(fn, IR_SHL, value, unused), unused);
}

IrValue bits_wrap(Function *fn, Type *type, IrValue value)
{
    return type_is_bit_int(type) ? cut_to_width(fn, type, value, (uint32_t)type->count) : value;
}

IrValue bits_load(Function *fn, Place place)
{
    IrFunction *f = fn->ir;
    BitRange bits = bits_of(fn, place);
    IrType type = scalar_type(fn, place.type);
    IrValue value = ir_const(f, type, 0);
    for (BitPiece piece = {0}; next_piece(fn, place, bits, &piece);) {
        IrValue part =
            ir_flag(f, ir_load(f, piece.type, piece.address, 1), place_access_flags(place));
        if (!piece.first) {
            value = ir_resize(f, type, shift(fn, IR_LSHR, part, bits.first), false);
        } else {
            part = shift(fn, IR_SHL, ir_resize(f, type, part, false), piece.first - bits.first);
            value = ir_binary(f, IR_OR, value, part);
        }
    }
    return cut_to_width(fn, place.type, value, bits.width);
}

IrValue bits_store(Function *fn, Place place, IrValue value)
{
    IrFunction *f = fn->ir;
    BitRange bits = bits_of(fn, place);
    for (BitPiece piece = {0}; next_piece(fn, place, bits, &piece);) {
        uint32_t low = piece.first ? 0 : bits.first;
        uint32_t end = bits.first + bits.width;
        uint32_t high = (end < piece.end ? end : piece.end) - piece.first;
        IrValue part = shift(fn, IR_LSHR, value, piece.first + low - bits.first);
        part = shift(fn, IR_SHL, ir_resize(f, piece.type, part, false), low);
        if (high - low < piece.end - piece.first) {
            UInt128 mask = low_bits(high - low) << low;
            IrValue old =
                ir_flag(f, ir_load(f, piece.type, piece.address, 1), place_access_flags(place));
            old = ir_binary(f, IR_AND, old, ir_const(f, piece.type, ~mask));
            part = ir_binary(f, IR_AND, part, ir_const(f, piece.type, mask));
            part = ir_binary(f, IR_OR, old, part);
        }
        ir_flag(f, ir_store(f, piece.address, part, 1), place_access_flags(place));
    }
    return bits.width ? cut_to_width(fn, place.type, value, bits.width) : value;
}
