#include "lower/number.h"
#include "lower/bits.h"

#include "lower/atomic.h"
#include "lower/call.h"
#include "lower/constant.h"
#include "lower/hints.h"
#include "lower/place.h"

static Number real_part(Number number)
{
    return number.imaginary ? number_of(number.type->base, number.real) : number;
}

static Number imaginary_part(Function *fn, Number number)
{
    if (number.imaginary)
        return number_of(number.type->base, number.imaginary);
    return number_of(number.type, ir_const(fn->ir, ir_type_of(fn->ir, number.real), 0));
}

IrValue number_real_constant(Function *fn, Type *type, Real value)
{
    return ir_const(fn->ir, scalar_type(fn, type), constant_real_bits(fn->ast, type, value));
}

Number number_load(Function *fn, Place place)
{
    if (place.type->kind != TYPE_COMPLEX)
        return number_of(place.type, place_load(fn, place));
    if (place.type->quals & QUAL_ATOMIC)
        place = atomic_read(fn, place);
    IrValue real = place_load(fn, place_of_element(fn, place, 0));
    return (Number){place.type, real, place_load(fn, place_of_element(fn, place, 1))};
}

Number number_store(Function *fn, Place place, Number number)
{
    if (!number.imaginary)
        return number_of(number.type, place_store(fn, place, number.real));
    bool is_atomic = place.type->quals & QUAL_ATOMIC;
    Place parts = is_atomic ? atomic_buffer(fn, place.type) : place;
    place_store(fn, place_of_element(fn, parts, 0), number.real);
    place_store(fn, place_of_element(fn, parts, 1), number.imaginary);
    if (is_atomic)
        atomic_write(fn, place, parts);
    return number;
}

// Elsewhere the library does it.
static bool converts_halves_itself(const Function *fn)
{
    return fn->ast->target->processor == PROCESSOR_AARCH64;
}

// A `_Float16` is computed with as a float; any other number as itself.
static Number widened(Function *fn, Number number)
{
    if (number.type->kind != TYPE_FLOAT16)
        return number;
    IrValue wide;
    if (converts_halves_itself(fn)) {
        IrValue bits =
            ir_resize(fn->ir, IR_I16, ir_convert(fn->ir, IR_BITCAST, IR_I32, number.real), false);
        wide = call_library(fn, "llvm.convert.from.fp16.f32", IR_F32, LIBRARY_INTRINSIC,
                            ARGUMENTS(bits));
    } else {
        wide = call_library(fn, "__extendhfsf2", IR_F32, 0, ARGUMENTS(number.real));
    }
    return number_of(fn->ast->basic[TYPE_FLOAT], wide);
}

static IrValue round_to_half(Function *fn, Number number)
{
    static const char *const names[] = {"__truncsfhf2", "__truncdfhf2", "__truncxfhf2",
                                        "__trunctfhf2"};
    if (!type_is_real(number.type))
        number = number_convert(fn, number, fn->ast->basic[TYPE_DOUBLE]);
    IrType type = ir_type_of(fn->ir, number.real);
    if (!converts_halves_itself(fn) || type > IR_F64)
        return call_library(fn, names[type - IR_F32], IR_F32, 0, ARGUMENTS(number.real));
    const char *name = type == IR_F32 ? "llvm.convert.to.fp16.f32" : "llvm.convert.to.fp16.f64";
    IrValue bits = call_library(fn, name, IR_I16, LIBRARY_INTRINSIC, ARGUMENTS(number.real));
    return ir_convert(fn->ir, IR_BITCAST, IR_F32, ir_resize(fn->ir, IR_I32, bits, false));
}

static IrValue is_nonzero(Function *fn, Number number)
{
    if (number.imaginary) {
        IrValue real = is_nonzero(fn, real_part(number));
        return ir_binary(fn->ir, IR_OR, real, is_nonzero(fn, imaginary_part(fn, number)));
    }
    return number_compare(fn, OP_NE, number, imaginary_part(fn, number));
}

static IrValue convert_scalar(Function *fn, Number number, Type *to)
{
    IrFunction *f = fn->ir;
    if (number.type->unqualified == to->unqualified)
        return number.real;
    if (to->kind == TYPE_FLOAT16)
        return round_to_half(fn, number);
    number = widened(fn, number);
    IrType type = scalar_type(fn, to);
    if (type_is_real(number.type)) {
        IrOp op = type_is_real(to) ? IR_FCONVERT : type_is_signed(fn->ast, to) ? IR_FTOS : IR_FTOU;
        return ir_convert(f, op, type, number.real);
    }
    bool is_signed = type_is_integer_or_enum(number.type) && type_is_signed(fn->ast, number.type);
    if (type_is_real(to))
        return ir_convert(f, is_signed ? IR_STOF : IR_UTOF, type, number.real);
    return bits_wrap(fn, to, ir_resize(f, type, number.real, is_signed));
}

static bool holds_bool(const Type *type)
{
    return (type->kind == TYPE_ENUM ? type->decl->enumeration.underlying : type)->kind == TYPE_BOOL;
}

Number number_convert(Function *fn, Number number, Type *type)
{
    if (holds_bool(type))
        return number_of(type, holds_bool(number.type) ? number.real : is_nonzero(fn, number));
    if (type->kind != TYPE_COMPLEX)
        return number_of(type, convert_scalar(fn, real_part(number), type));
    IrValue real = convert_scalar(fn, real_part(number), type->base);
    return (Number){type, real, convert_scalar(fn, imaginary_part(fn, number), type->base)};
}

static IrValue negate(Function *fn, Number number)
{
    Number wide = widened(fn, number);
    wide.real = ir_unary(fn->ir, type_is_real(wide.type) ? IR_FNEG : IR_NEG, wide.real);
    return convert_scalar(fn, wide, number.type);
}

Number number_unary(Function *fn, Operator op, Number operand)
{
    Number result = operand;
    if (op == OP_NEGATE)
        result.real = negate(fn, real_part(operand));
    else if (op == OP_COMPLEMENT && !operand.imaginary)
        result.real = ir_unary(fn->ir, IR_NOT, operand.real);
    result.real = bits_wrap(fn, result.type, result.real);
    if (op != OP_PLUS && operand.imaginary)
        result.imaginary = negate(fn, imaginary_part(fn, operand));
    return result;
}

static Number pointer_arithmetic(Function *fn, Operator op, Number pointer, Number other)
{
    IrFunction *f = fn->ir;
    IrValue size = size_of_type(fn, pointer.type->base);
    uint64_t known_size = ir_is_const(f, size) ? (uint64_t)ir_const_bits(f, size) : 0;
    if (type_is_pointer(other.type)) {
        IrType word = ir_type_of(f, size);
        IrValue left = ir_resize(f, word, pointer.real, false);
        IrValue distance = ir_binary(f, IR_SUB, left, ir_resize(f, word, other.real, false));
        if (__builtin_popcountll(known_size) != 1)
            distance = ir_binary(f, IR_SDIV, distance, size);
        else if (known_size > 1)
            distance = ir_binary(f, IR_ASHR, distance, const_size(fn, __builtin_ctzll(known_size)));
        return number_of(fn->ast->ptrdiff_type, distance);
    }
    IrValue bytes = convert_scalar(fn, other, fn->ast->ptrdiff_type);
    if (known_size != 1)
        bytes = ir_binary(f, IR_MUL, bytes, size);
    if (op == OP_SUB)
        bytes = ir_unary(f, IR_NEG, bytes);
    return number_of(pointer.type, ir_ptr_add(f, pointer.real, bytes));
}

static IrOp integer_operation(Operator op, bool is_signed)
{
    switch (op) {
    case OP_ADD: return IR_ADD;
    case OP_SUB: return IR_SUB;
    case OP_MUL: return IR_MUL;
    case OP_DIV: return is_signed ? IR_SDIV : IR_UDIV;
    case OP_REM: return is_signed ? IR_SREM : IR_UREM;
    case OP_BIT_XOR: return IR_XOR;
    case OP_BIT_AND: return IR_AND;
    case OP_BIT_OR: return IR_OR;
    case OP_SHL: return IR_SHL;
    default: return is_signed ? IR_ASHR : IR_LSHR;
    }
}

// The library's functions get infinities and overflow right (C17 G.5.1).
static Number complex_by_library(Function *fn, Operator op, Number left, Number right)
{
    static const char *const names[][2] = {{"__mulsc3", "__divsc3"},
                                           {"__muldc3", "__divdc3"},
                                           {"__mulxc3", "__divxc3"},
                                           {"__multc3", "__divtc3"}};
    Ast *ast = fn->ast;
    Type *part = left.type->base->kind == TYPE_FLOAT16 ? ast->basic[TYPE_FLOAT] : left.type->base;
    Type *type = type_complex(ast, part);
    Number a = number_convert(fn, left, type);
    Number b = number_convert(fn, right, type);
    Type *params[] = {part, part, part, part};
    Argument args[] = {{part, a.real}, {part, a.imaginary}, {part, b.real}, {part, b.imaginary}};
    const char *name = names[scalar_type(fn, part) - IR_F32][op == OP_DIV];
    Invocation call = {
        .type = type_function(ast, type, params, 4, (Signature){.is_noexcept = true}),
        .callee = ir_address(fn->ir, ir_symbol(fn->unit->module, name, IR_SYMBOL_FUNCTION)),
        .args = args,
        .count = 4};
    Place result = place_temporary(fn, type);
    call_emit(fn, &call, &result);
    return number_convert(fn, number_load(fn, result), left.type);
}

// a * b op c * d
static Number combine_products(Function *fn, Number a, Number b, Operator op, Number c, Number d)
{
    Number first = number_binary(fn, OP_MUL, a, b);
    return number_binary(fn, op, first, number_binary(fn, OP_MUL, c, d));
}

static Number complex_arithmetic(Function *fn, Operator op, Number left, Number right)
{
    Number a = real_part(left);
    Number b = imaginary_part(fn, left);
    Number c = real_part(right);
    Number d = imaginary_part(fn, right);
    Number real;
    Number imaginary;
    if (op == OP_ADD || op == OP_SUB) {
        real = number_binary(fn, op, a, c);
        imaginary = number_binary(fn, op, b, d);
    } else if (type_is_real(a.type)) {
        return complex_by_library(fn, op, left, right);
    } else if (op == OP_MUL) {
        real = combine_products(fn, a, c, OP_SUB, b, d);
        imaginary = combine_products(fn, a, d, OP_ADD, b, c);
    } else {
        Number norm = combine_products(fn, c, c, OP_ADD, d, d);
        real = number_binary(fn, OP_DIV, combine_products(fn, a, c, OP_ADD, b, d), norm);
        imaginary = number_binary(fn, OP_DIV, combine_products(fn, b, c, OP_SUB, a, d), norm);
    }
    return (Number){left.type, real.real, imaginary.real};
}

Number number_binary(Function *fn, Operator op, Number left, Number right)
{
    IrFunction *f = fn->ir;
    if (type_is_pointer(left.type))
        return pointer_arithmetic(fn, op, left, right);
    if (type_is_pointer(right.type))
        return pointer_arithmetic(fn, op, right, left);
    if (left.imaginary)
        return complex_arithmetic(fn, op, left, right);
    if (type_is_real(left.type)) {
        Number wide = widened(fn, left);
        wide.real = ir_binary(f, IR_FADD + (op - OP_ADD), wide.real, widened(fn, right).real);
        return number_convert(fn, wide, left.type);
    }
    IrOp operation = integer_operation(op, type_is_signed(fn->ast, left.type));
    return number_of(left.type,
                     bits_wrap(fn, left.type, ir_binary(f, operation, left.real, right.real)));
}

Number number_operator(Function *fn, Operator op, Number left, Number right)
{
    IrFunction *f = fn->ir;
    IrValue first = f->insts.count;
    Number result = number_binary(fn, op, left, right);
    if (!wants_hints(fn) || fn->ast->lang->overflow_wraps || result.real < first ||
        type_is_bit_int(result.type))
        return result;
    if (type_is_pointer(result.type)) {
        IrValue bytes = f->insts.items[hint_in_bounds(fn, result.real)].b;
        if (bytes >= first && f->insts.items[bytes].op == IR_MUL)
            f->insts.items[bytes].flags |= IR_FLAG_NO_WRAP;
    } else if (type_is_pointer(left.type)) {
        if (f->insts.items[result.real].op != IR_SUB)
            ir_flag(f, result.real, IR_FLAG_NO_WRAP);
    } else if (op <= OP_MUL && type_is_integer(left.type) && type_is_signed(fn->ast, left.type)) {
        ir_flag(f, result.real, IR_FLAG_NO_WRAP);
    }
    return result;
}

IrValue number_compare(Function *fn, Operator op, Number left, Number right)
{
    // Unsigned, signed and floating, for each of OP_EQ to OP_GE.
    static const uint8_t conditions[][3] = {
        {IR_EQ, IR_EQ, IR_FEQ},   {IR_NE, IR_NE, IR_FNE},   {IR_ULT, IR_SLT, IR_FLT},
        {IR_UGT, IR_SGT, IR_FGT}, {IR_ULE, IR_SLE, IR_FLE}, {IR_UGE, IR_SGE, IR_FGE},
    };
    if (left.imaginary) {
        IrValue real = number_compare(fn, op, real_part(left), real_part(right));
        IrValue imaginary =
            number_compare(fn, op, imaginary_part(fn, left), imaginary_part(fn, right));
        return ir_binary(fn->ir, op == OP_EQ ? IR_AND : IR_OR, real, imaginary);
    }
    int column = type_is_real(left.type)
                     ? 2
                     : type_is_integer_or_enum(left.type) && type_is_signed(fn->ast, left.type);
    IrValue first = widened(fn, left).real;
    return ir_compare(fn->ir, conditions[op - OP_EQ][column], first, widened(fn, right).real);
}
