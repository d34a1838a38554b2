#include "lower/constant.h"

#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/stmt.h"
#include "lower/symbol.h"

#include <math.h>
#include <string.h>

// What some subobject of a type is or has.
typedef enum {
    PART_NONZERO_NULL = 1,
    PART_TABLE_POINTER = 2,
    PART_MUTABLE = 4,
} Part;

// A class keeps the answer in `lowered`.
static unsigned parts_of(Lowering *unit, Type *type)
{
    type = type_element(type);
    if (type->kind == TYPE_MEMBER_POINTER)
        return unit->runtime->null_member_is_zero(type) ? 0 : PART_NONZERO_NULL;
    if (!type_is_class(type) || !unit->ast->lang->cxx)
        return 0;
    Decl *cls = type->decl;
    if (!cls->lowered) {
        unsigned parts = class_is_dynamic(cls) ? PART_TABLE_POINTER : 0;
        vec_each (base, cls->cls.bases)
            parts |= parts_of(unit, base->cls->type);
        vec_each (field, cls->cls.fields)
            parts |=
                parts_of(unit, (*field)->type) | ((*field)->field.is_mutable ? PART_MUTABLE : 0);
        cls->lowered = arena_copy(unit->arena, &parts, sizeof parts);
    }
    return *(unsigned *)cls->lowered;
}

bool constant_zero_is_bytes(Lowering *unit, Type *type)
{
    return !(parts_of(unit, type) & PART_NONZERO_NULL);
}

bool constant_has_mutable_part(Lowering *unit, Type *type)
{
    return parts_of(unit, type) & PART_MUTABLE;
}

// A NaN keeps the top of its payload, and so stays quiet or signalling.
static UInt128 nan_payload(Real value, int digits)
{
    UInt128 payload = (UInt128)nan_fraction(value) << (128 - NAN_FRACTION_BITS) >> (129 - digits);
    return payload ? payload : (UInt128)1 << (digits - 3);
}

UInt128 constant_real_bits(const Ast *ast, const Type *type, Real value)
{
    static const struct {
        int digits;
        int exponent_bits;
    } formats[] = {{11, 5}, {24, 8}, {53, 11}, {64, 15}, {113, 15}};
    IrType scalar = passing_scalar_type(ast, type);
    if (scalar == IR_F64 && !isnan(value)) {
        double twice = (double)value;
        uint64_t bits;
        memcpy(&bits, &twice, sizeof bits);
        return bits;
    }
    unsigned format = type->kind == TYPE_FLOAT16 ? 0 : 1 + scalar - IR_F32;
    int digits = formats[format].digits;
    int exponent_bits = formats[format].exponent_bits;
    UInt128 leading_one = (UInt128)1 << (digits - 1);
    UInt128 infinity = leading_one * ((1U << exponent_bits) - 1);
    UInt128 bits = 0;
    if (!isfinite(value)) {
        bits = infinity | (isnan(value) ? nan_payload(value, digits) : 0);
    } else if (value != 0) {
        // The leading one, and any carry out of the rounding, add to the exponent.
        int exponent;
        Real fraction = real_split(real_abs(value), &exponent);
        exponent += (1 << (exponent_bits - 1)) - 3;
        bits = (UInt128)real_round(real_scale(fraction, exponent < 0 ? digits + exponent : digits));
        bits += exponent < 0 ? 0 : leading_one * (unsigned)exponent;
        bits = bits < infinity ? bits : infinity;
    }
    int width = digits + exponent_bits;
    if (scalar == IR_F80) {
        UInt128 exponent = bits >> (digits - 1);
        bits = exponent << digits | (exponent ? leading_one : 0) | (bits & (leading_one - 1));
        width++;
    }
    return bits | (UInt128) !!signbit(value) << (width - 1);
}

// --- In images

static IrSymbol *symbol_of_label(Lowering *unit, Decl *label)
{
    if (!label->lowered)
        diag_fatal(unit->ast->diag, label->loc, "the address of this label outlives its function");
    return label->lowered;
}

// Null for an absolute address.
static IrSymbol *symbol_of_address(Lowering *unit, const Value *value)
{
    Decl *decl = value->address.decl;
    switch (value->base) {
    case ADDRESS_DECL:
        return decl->kind == DECL_FUNCTION ? symbol_of_function(unit, decl, VARIANT_COMPLETE)
                                           : symbol_of_variable(unit, decl);
    case ADDRESS_STRING: return constant_string_symbol(unit, value->address.literal);
    case ADDRESS_LABEL: return symbol_of_label(unit, decl);
    case ADDRESS_TYPE_INFO:
        return unit->runtime->type_info(unit, type_referent(value->address.queried));
    default: return NULL;
    }
}

static void write_bit_field(Image *image, uint64_t bit_offset, Decl *field, const Value *value)
{
    if (!value || value->kind != VALUE_INTEGER)
        return;
    for (uint32_t i = 0; i < field->field.width && i < 128; i++) {
        if ((UInt128)value->integer >> i & 1)
            *image_bytes(image, (bit_offset + i) / 8, 1) |= (uint8_t)(1U << (bit_offset + i) % 8);
    }
}

static void write_field(Image *image, uint64_t offset, Decl *field, const Value *value)
{
    uint64_t bit_offset = 8 * offset + layout_field_bit_offset(image->unit->ast, field);
    if (field->field.is_bit_field)
        write_bit_field(image, bit_offset, field, value);
    else
        constant_write(image, bit_offset / 8, field->type, value);
}

// A value that is zero as a whole stands for each of its parts.
static const Value *item_of(const Value *value, uint64_t index)
{
    static const Value zero = {.kind = VALUE_ZERO};
    if (!value || value->kind != VALUE_AGGREGATE)
        return value;
    return index < value->count ? &value->items[index] : value->filler ? value->filler : &zero;
}

static void write_members(Image *image, uint64_t offset, Decl *cls, const Value *value)
{
    if (value && value->kind == VALUE_UNION) {
        if (value->active)
            write_field(image, offset, value->active, value->items);
        return;
    }
    uint32_t index = 0;
    vec_each (base, cls->cls.bases) {
        const Value *item = item_of(value, index++);
        if (!base->is_virtual)
            write_members(image, offset + layout_base_offset(image->unit->ast, cls, base->cls),
                          base->cls, item);
    }
    vec_each (field, cls->cls.fields) {
        write_field(image, offset, *field, item_of(value, index++));
        if (decl_is_union(cls))
            break;
    }
}

static void write_class(Image *image, uint64_t offset, Decl *cls, const Value *value)
{
    write_members(image, offset, cls, value);
    vec_each (base, cls->cls.virtual_bases)
        write_members(image, offset + layout_virtual_base_offset(image->unit->ast, cls, *base),
                      *base, NULL);
    if (value && class_is_dynamic(cls))
        image->unit->runtime->write_table_pointers(image, offset, cls);
}

static bool is_all_zero(Lowering *unit, Type *type, const Value *value)
{
    if (!value)
        return constant_zero_is_bytes(unit, type);
    if (value->kind == VALUE_ZERO)
        return !(parts_of(unit, type) & (PART_NONZERO_NULL | PART_TABLE_POINTER));
    return value->kind == VALUE_INDETERMINATE || (value->kind == VALUE_INTEGER && !value->integer);
}

// A flexible array member is as long as its value.
static void write_elements(Image *image, uint64_t offset, Type *type, const Value *value)
{
    uint64_t step = layout_size(image->unit->ast, type->base);
    uint64_t count = type->kind == TYPE_COMPLEX ? 2 : type->count;
    uint64_t listed = value && value->kind == VALUE_AGGREGATE ? value->count : 0;
    bool is_string = value && value->kind == VALUE_STRING;
    if (type->kind == TYPE_ARRAY && type->bound != BOUND_CONSTANT)
        count = is_string ? value->string.size / step : listed;
    image_extend(image, offset + count * step);
    if (is_string) {
        uint64_t size = value->string.size < count * step ? value->string.size : count * step;
        if (size)
            memcpy(image_bytes(image, offset, size), value->string.bytes, size);
        return;
    }
    if (listed < count && is_all_zero(image->unit, type->base, item_of(value, listed)))
        count = listed;
    for (uint64_t i = 0; i < count; i++)
        constant_write(image, offset + i * step, type->base, item_of(value, i));
}

static void write_scalar(Image *image, uint64_t offset, Type *type, const Value *value)
{
    Lowering *unit = image->unit;
    uint64_t size = layout_size(unit->ast, type);
    if (value->kind == VALUE_INTEGER) {
        image_write_integer(image, offset, size, (UInt128)value->integer);
    } else if (value->kind == VALUE_REAL) {
        image_write_integer(image, offset, size, constant_real_bits(unit->ast, type, value->real));
    } else if (value->kind == VALUE_LABEL_DIFFERENCE) {
        image_write_distance(image, offset, (uint8_t)size,
                             symbol_of_label(unit, value->labels.left),
                             symbol_of_label(unit, value->labels.right));
    } else if (value->base == ADDRESS_ABSOLUTE) {
        image_write_integer(image, offset, size, (uint64_t)value->address.offset);
    } else if (size < unit->ast->target->pointer_size) {
        diag_error(unit->ast->diag, 0, "a constant address does not fit in a '__ptr32' pointer");
    } else {
        image_write_address(image, offset, symbol_of_address(unit, value), value->address.offset);
    }
}

void constant_write(Image *image, uint64_t offset, Type *type, const Value *value)
{
    if (is_all_zero(image->unit, type, value))
        return;
    if (type->kind == TYPE_MEMBER_POINTER) {
        MemberPointer member =
            value && value->kind == VALUE_MEMBER ? value->member : (MemberPointer){0};
        image->unit->runtime->write_member_pointer(image, offset, type, member.decl,
                                                   member.adjustment);
    } else if (type_is_class(type)) {
        write_class(image, offset, type->decl, value);
    } else if (lives_in_memory(type)) {
        write_elements(image, offset, type, value);
    } else if (value) {
        write_scalar(image, offset, type, value);
    }
}

// --- Symbols

static void define_constant(Lowering *unit, const Entity *entity)
{
    Image image = image_begin(unit, layout_size(unit->ast, entity->type));
    constant_write(&image, 0, entity->type, entity->detail);
    image_define(&image, entity->symbol, layout_align(unit->ast, entity->type));
}

IrSymbol *constant_symbol(Lowering *unit, Type *type, const Value *value)
{
    void **known = map_slot(unit->arena, &unit->constants, value ? (const void *)value : type);
    if (!*known) {
        IrSymbol *symbol = ir_private_symbol(unit->module, IR_SYMBOL_DATA);
        symbol->is_constant = true;
        symbol_provide(unit, symbol,
                       (Entity){.define = define_constant, .type = type, .detail = value});
        *known = symbol;
    }
    return *known;
}

IrSymbol *constant_zero_symbol(Lowering *unit, Type *type)
{
    return constant_symbol(unit, type, NULL);
}

static void define_string(Lowering *unit, const Entity *entity)
{
    const Expr *literal = entity->detail;
    IrData data = {.size = literal->string.size, .bytes = (const uint8_t *)literal->string.bytes};
    entity->symbol->align = layout_align(unit->ast, entity->type);
    backend_define_data(unit->backend, entity->symbol, &data);
}

static bool is_same_string(const void *symbol, const void *key)
{
    const Entity *entity = ((const IrSymbol *)symbol)->owner;
    const Expr *known = entity->detail;
    const Expr *literal = key;
    return entity->type == literal->type->base->unqualified &&
           known->string.size == literal->string.size &&
           !memcmp(known->string.bytes, literal->string.bytes, known->string.size);
}

IrSymbol *constant_string_symbol(Lowering *unit, const Expr *literal)
{
    uint32_t hash = hash_bytes(literal->string.bytes, literal->string.size);
    InternSlot *slot = intern_slot(unit->arena, &unit->strings, hash, is_same_string, literal);
    if (!slot->item) {
        IrSymbol *symbol = unit->runtime->string_symbol
                               ? unit->runtime->string_symbol(unit, literal)
                               : ir_private_symbol(unit->module, IR_SYMBOL_DATA);
        symbol->is_constant = true;
        symbol->is_string = !symbol->comdat;
        Type *element = literal->type->base->unqualified;
        symbol_provide(unit, symbol,
                       (Entity){.define = define_string, .type = element, .detail = literal});
        slot->item = symbol;
    }
    return slot->item;
}

// --- In code

// A constructor or destructor with virtual bases is compiled twice, and a constant can point into
// only one copy.
static void take_label(Function *fn, Decl *label)
{
    if (fn->variant == VARIANT_BASE && !fn->runtime->structors_take_flags && fn->decl &&
        (fn->decl->fn.kind == FUNCTION_CONSTRUCTOR || fn->decl->fn.kind == FUNCTION_DESTRUCTOR) &&
        fn->decl->parent->cls.virtual_bases.count)
        diag_error(fn->ast->diag, label->loc,
                   "a constant address of a label is not supported in a constructor or destructor "
                   "of a class with virtual bases");
    label_symbol(fn, label);
}

void constant_take_labels(Function *fn, const Value *value)
{
    if (value->kind == VALUE_ADDRESS && value->base == ADDRESS_LABEL) {
        take_label(fn, value->address.decl);
    } else if (value->kind == VALUE_LABEL_DIFFERENCE) {
        take_label(fn, value->labels.left);
        take_label(fn, value->labels.right);
    } else if (value->kind == VALUE_UNION && value->active) {
        constant_take_labels(fn, value->items);
    } else if (value->kind == VALUE_AGGREGATE) {
        for (uint32_t i = 0; i < value->count; i++)
            constant_take_labels(fn, &value->items[i]);
        if (value->filler)
            constant_take_labels(fn, value->filler);
    }
}

static Place place_of_constant(Function *fn, const Value *value, Type *type)
{
    constant_take_labels(fn, value);
    return place_at(type, ir_address(fn->ir, constant_symbol(fn->unit, type, value)));
}

IrValue constant_scalar(Function *fn, const Value *value, Type *type)
{
    IrFunction *f = fn->ir;
    IrType ir_type = type ? scalar_type(fn, type) : IR_PTR;
    if (type && value->kind == VALUE_LABEL_DIFFERENCE)
        return place_load(fn, place_of_constant(fn, value, type));
    if (ir_type == IR_VOID)
        return 0;
    if (value->kind == VALUE_INTEGER)
        return ir_const(f, ir_type, (UInt128)value->integer);
    if (type && value->kind == VALUE_REAL)
        return ir_const(f, ir_type, constant_real_bits(fn->ast, type, value->real));
    if (value->kind != VALUE_ADDRESS)
        return ir_const(f, ir_type, 0);
    constant_take_labels(fn, value);
    IrSymbol *symbol = symbol_of_address(fn->unit, value);
    if (!symbol)
        return ir_const(f, ir_type, (uint64_t)value->address.offset);
    return ir_resize(f, ir_type, ir_offset(f, ir_address(f, symbol), value->address.offset), false);
}

void constant_into(Function *fn, const Value *value, Place place)
{
    if (value->kind == VALUE_ZERO && is_all_zero(fn->unit, place.type, value))
        place_zero(fn, place);
    else
        place_copy(fn, place, place_of_constant(fn, value, place.type->unqualified));
}
