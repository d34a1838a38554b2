// The Microsoft x64 calling convention. Arguments go by position, so no registers are counted.
#include "abi/convention.h"
#include "abi/layout.h"

static bool fits_a_register(uint64_t size)
{
    return size <= 8 && __builtin_popcountll(size) == 1;
}

// The back end passes a 16-byte vector by address, and returns it in a register.
static Passing in_register_or(Ast *ast, Type *type, PassingKind otherwise)
{
    uint64_t size = layout_size(ast, type);
    if (type->kind == TYPE_VECTOR && size == 16)
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {IR_V128}};
    if (fits_a_register(size))
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {ir_integer_type(size)}};
    return passing_by_pointer(otherwise);
}

static Passing of_result(Ast *ast, Type *type)
{
    if (type_is_class(type) && ast->lang->cxx && ast->target->is_microsoft &&
        !type->decl->cls.returns_in_registers)
        return passing_by_pointer(PASS_MEMORY);
    return in_register_or(ast, type, PASS_MEMORY);
}

static Passing of_argument(Ast *ast, Type *type, RegisterCount used)
{
    (void)used;
    return in_register_or(ast, type, PASS_ADDRESS);
}

static void allocate(const Passing *passing, RegisterCount *used)
{
    used->integers += passing->count;
}

static IrValue next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type,
                             const Passing *passing)
{
    (void)passing;
    IrValue position = convention_next_on_stack(f, list, 8, 8);
    return fits_a_register(layout_size(ast, type)) ? position : ir_load(f, IR_PTR, position, 0);
}

const Convention x64_windows_convention = {
    .of_result = of_result,
    .of_argument = of_argument,
    .allocate = allocate,
    .next_variadic = next_variadic,
    .methods_return_classes_in_memory = true,
    .large_array_align = 16,
};
