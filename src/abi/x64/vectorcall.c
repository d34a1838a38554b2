#include "abi/x64/vectorcall.h"

#include "abi/homogeneous.h"
#include "abi/layout.h"

enum {
    VECTOR_REGISTERS = 6
};

static Passing pieces_of(Ast *ast, Type *type)
{
    Passing pieces = homogeneous_pieces(ast, type, 16, 32);
    bool is_of_halves = pieces.count && layout_size(ast, type) < pieces.count * sizeof(float);
    return is_of_halves ? (Passing){.kind = PASS_NOTHING} : pieces;
}

static bool is_aggregate(const Type *type)
{
    return type_is_class(type) || type->kind == TYPE_COMPLEX;
}

void vectorcall_adjust_result(Ast *ast, Type *type, Passing *passing)
{
    if (passing->kind == PASS_NOTHING || passing->kind == PASS_SCALAR ||
        (type_is_class(type) && ast->lang->cxx && !type->decl->cls.returns_in_registers))
        return;
    Passing pieces = pieces_of(ast, type);
    if (pieces.count)
        *passing = pieces;
}

uint32_t vectorcall_free_registers(Ast *ast, const CallTypes *types)
{
    uint32_t count = VECTOR_REGISTERS;
    for (uint32_t i = 0; i < types->count && i + types->has_this < VECTOR_REGISTERS; i++) {
        Type *type = types->params[i];
        count -= (type_is_real(type) || type->kind == TYPE_VECTOR) && pieces_of(ast, type).count;
    }
    return count;
}

void vectorcall_adjust_argument(Ast *ast, Type *type, uint32_t *free_registers, Passing *passing)
{
    if (passing->kind == PASS_SCALAR ||
        (type_is_class(type) && !type->decl->cls.passes_in_registers))
        return;
    Passing pieces = pieces_of(ast, type);
    if (!pieces.count)
        return;
    if (!is_aggregate(type)) {
        *passing = pieces;
    } else if (pieces.count > *free_registers) {
        *passing = passing_by_pointer(PASS_ADDRESS);
    } else {
        *free_registers -= pieces.count;
        *passing = passing_by_pointer(PASS_MEMORY);
        passing->element = pieces.types[0];
    }
}
