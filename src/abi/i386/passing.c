// The System V calling convention of 32-bit x86: arguments go on the stack, in slots of four bytes.
#include "abi/convention.h"
#include "abi/layout.h"

static Passing in_one_piece(IrType type)
{
    return (Passing){.kind = PASS_PIECES, .count = 1, .types = {type}};
}

// The others travel in ways that depend on their elements, and on which registers there are.
static Passing of_vector(Ast *ast, Type *type)
{
    uint64_t size = layout_size(ast, type);
    if (size == 16 && target_has_feature(ast->target, NULL, "sse2"))
        return in_one_piece(IR_V128);
    if (size == 32 && target_has_feature(ast->target, NULL, "avx"))
        return in_one_piece(IR_V256);
    diag_fatal(ast->diag, 0,
               "passing a vector of %llu bytes is not supported on 32-bit x86, except for 16 bytes "
               "with -msse2 and 32 with -mavx",
               (unsigned long long)size);
}

static Passing of_argument(Ast *ast, Type *type, RegisterCount used)
{
    (void)used;
    if (type->kind == TYPE_VECTOR)
        return of_vector(ast, type);
    if (type->kind == TYPE_MEMBER_POINTER && !type_is_method_pointer(type))
        return in_one_piece(IR_I32);
    if (!layout_size(ast, type) || (type_is_class(type) && type->decl->cls.is_empty))
        return (Passing){.kind = PASS_NOTHING};
    return passing_by_pointer(PASS_MEMORY);
}

static Passing of_result(Ast *ast, Type *type)
{
    if (type->kind == TYPE_COMPLEX && layout_size(ast, type) <= sizeof(uint64_t))
        return in_one_piece(ir_integer_type(layout_size(ast, type)));
    if (type_is_class(type))
        return passing_by_pointer(PASS_MEMORY);
    return of_argument(ast, type, (RegisterCount){0});
}

static void allocate(const Passing *passing, RegisterCount *used)
{
    used->integers += passing->count;
}

static IrValue next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type,
                             const Passing *passing)
{
    (void)passing;
    uint32_t align = type->kind == TYPE_VECTOR ? layout_align(ast, type) : 1;
    return convention_next_on_stack(f, list, layout_size(ast, type), align);
}

const Convention i386_convention = {
    .of_result = of_result,
    .of_argument = of_argument,
    .allocate = allocate,
    .next_variadic = next_variadic,
    .extends_narrow_integers = true,
    .copy_align = 4,
};
