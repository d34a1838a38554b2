// The calling convention of one processor.
#ifndef CHIME_ABI_CONVENTION_H
#define CHIME_ABI_CONVENTION_H

#include "abi/passing.h"

typedef struct {
    uint32_t integers;
    uint32_t vectors;
} RegisterCount;

typedef struct {
    // For a type that lives in memory and may be copied bytewise.
    Passing (*of_result)(Ast *ast, Type *type);
    // The same for an argument, which comes after others that took the `used` registers.
    Passing (*of_argument)(Ast *ast, Type *type, RegisterCount used);
    // Counts the registers that an argument takes.
    void (*allocate)(const Passing *passing, RegisterCount *used);
    // See passing_next_variadic. `passing` is for a first argument, and has some values.
    IrValue (*next_variadic)(Ast *ast, IrFunction *f, IrValue list, Type *type,
                             const Passing *passing);
    bool extends_narrow_integers;
    bool result_pointer_is_argument;       // it takes the first register for arguments
    bool methods_return_classes_in_memory; // through a pointer that follows `this`
    uint8_t copy_align; // of every argument that is copied to the stack; 0 if each has its own
    uint8_t large_array_align; // of an array variable that is at least that large
} Convention;

extern const Convention x64_convention;
extern const Convention x64_windows_convention;
extern const Convention i386_convention;
extern const Convention aarch64_convention;

static inline Passing passing_by_pointer(PassingKind kind)
{
    return (Passing){.kind = kind, .count = 1, .types = {IR_PTR}};
}

// Pieces of one type, `step` bytes apart.
static inline Passing passing_in_pieces(IrType type, uint64_t size, uint64_t step)
{
    Passing passing = {.kind = PASS_PIECES};
    for (uint64_t offset = 0; offset < size; offset += step) {
        passing.types[passing.count] = type;
        passing.offsets[passing.count++] = (uint8_t)offset;
    }
    return passing;
}

// The smallest integer type for the last eight or fewer bytes of an object.
static inline IrType integer_piece(uint64_t bytes_left)
{
    return bytes_left > 4 ? IR_I64 : bytes_left > 2 ? IR_I32 : ir_integer_type(bytes_left);
}

// Steps over an argument in the stack area to which `cursor` points, and gives its address.
IrValue convention_next_on_stack(IrFunction *f, IrValue cursor, uint64_t size, uint32_t align);

#endif
