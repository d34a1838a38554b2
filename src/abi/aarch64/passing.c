// The procedure call standard for AArch64 (its section 6.8, and the appendix on variable argument
// lists).
#include "abi/convention.h"
#include "abi/homogeneous.h"
#include "abi/layout.h"

enum {
    REGISTERS = 8, // of each kind
    LARGEST_IN_REGISTERS = 16,
};

// What the members ask for; an attribute of the class itself does not count.
static uint32_t natural_align(Ast *ast, Type *type)
{
    if (!type_is_class(type))
        return layout_align(ast, type);
    uint32_t aligns = 1;
    vec_each (base, type->decl->cls.bases)
        aligns |= layout_align(ast, base->cls->type);
    vec_each (field, type->decl->cls.fields)
        aligns |= layout_decl_align(ast, *field);
    uint32_t largest = 1U << (31 - __builtin_clz(aligns));
    return largest < layout_align(ast, type) ? largest : layout_align(ast, type);
}

static Passing of_result(Ast *ast, Type *type)
{
    uint64_t size = layout_size(ast, type);
    if (!size)
        return (Passing){.kind = PASS_NOTHING};
    Passing members = homogeneous_pieces(ast, type, 8, 16);
    if (members.count)
        return members;
    if (size > LARGEST_IN_REGISTERS)
        return passing_by_pointer(PASS_MEMORY);
    if (natural_align(ast, type) == 16)
        return passing_in_pieces(IR_I128, size, 16);
    return passing_in_pieces(size > 8 ? IR_I64 : integer_piece(size), size, 8);
}

static bool takes_vectors(const Passing *passing)
{
    return passing->types[0] > IR_PTR;
}

// What does not fit in the registers that are left wastes them, and lies on the stack as it does
// in memory.
static Passing of_argument(Ast *ast, Type *type, RegisterCount used)
{
    Passing passing = of_result(ast, type);
    if (passing.kind == PASS_MEMORY)
        return passing_by_pointer(PASS_ADDRESS);
    uint32_t taken = takes_vectors(&passing) ? used.vectors : used.integers;
    if (taken + passing.count <= REGISTERS || passing.count < 2)
        return passing;
    if (passing.types[0] == IR_F32)
        passing = passing_in_pieces(IR_F64, layout_size(ast, type), 8);
    passing.padding = (uint8_t)(taken < REGISTERS ? REGISTERS - taken : 0);
    return passing;
}

static void allocate(const Passing *passing, RegisterCount *used)
{
    if (takes_vectors(passing))
        used->vectors += passing->padding + passing->count;
    else if (passing->types[0] == IR_I128)
        used->integers += 2 + used->integers % 2;
    else
        used->integers += passing->padding + passing->count;
}

// The fields of a va_list. Each offset counts up from below zero to the top of its save area.
enum {
    LIST_STACK = 0,
    LIST_INTEGER_TOP = 8,
    LIST_VECTOR_TOP = 16,
    LIST_INTEGER_OFFSET = 24,
    LIST_VECTOR_OFFSET = 28,
};

static IrValue gather_from_vectors(IrFunction *f, IrValue first, const Passing *passing)
{
    IrValue gathered = ir_slot(f, (uint64_t)16 * passing->count, 16);
    for (uint32_t i = 0; i < passing->count; i++) {
        IrValue piece = ir_load(f, passing->types[i], ir_offset(f, first, (int64_t)16 * i), 0);
        ir_store(f, ir_offset(f, gathered, passing->offsets[i]), piece, 1);
    }
    return gathered;
}

static IrValue next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type,
                             const Passing *passing)
{
    bool is_vector = takes_vectors(passing);
    bool is_wide = ir_type_size(passing->types[0]) == 16;
    IrValue result = ir_slot(f, 8, 8);
    IrBlock may_fit = ir_new_block(f);
    IrBlock fits = ir_new_block(f);
    IrBlock on_stack = ir_new_block(f);
    IrBlock done = ir_new_block(f);
    IrValue zero = ir_const(f, IR_I32, 0);
    IrValue field = ir_offset(f, list, is_vector ? LIST_VECTOR_OFFSET : LIST_INTEGER_OFFSET);
    IrValue offset = ir_load(f, IR_I32, field, 0);
    ir_branch(f, ir_compare(f, IR_SLT, offset, zero), may_fit, on_stack);

    ir_set_block(f, may_fit);
    if (is_wide)
        offset = ir_binary(f, IR_AND, ir_binary(f, IR_ADD, offset, ir_const(f, IR_I32, 15)),
                           ir_const(f, IR_I32, ~15U));
    uint32_t bytes = passing->count * (is_vector || is_wide ? 16 : 8);
    IrValue next = ir_binary(f, IR_ADD, offset, ir_const(f, IR_I32, bytes));
    ir_store(f, field, next, 0);
    ir_branch(f, ir_compare(f, IR_SLE, next, zero), fits, on_stack);

    ir_set_block(f, fits);
    IrValue top = ir_offset(f, list, is_vector ? LIST_VECTOR_TOP : LIST_INTEGER_TOP);
    IrValue area = ir_load(f, IR_PTR, top, 0);
    IrValue address = ir_ptr_add(f, area, ir_resize(f, IR_I64, offset, true));
    ir_store(f, result, is_vector ? gather_from_vectors(f, address, passing) : address, 0);
    ir_jump(f, done);

    ir_set_block(f, on_stack);
    IrValue stack = ir_offset(f, list, LIST_STACK);
    address = convention_next_on_stack(f, stack, layout_size(ast, type), is_wide ? 16 : 8);
    ir_store(f, result, address, 0);
    ir_fall_into(f, done);
    return ir_load(f, IR_PTR, result, 0);
}

const Convention aarch64_convention = {
    .of_result = of_result,
    .of_argument = of_argument,
    .allocate = allocate,
    .next_variadic = next_variadic,
};
