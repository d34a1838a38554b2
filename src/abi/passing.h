// How arguments and results travel. Each processor's rules are behind abi/convention.h.
#ifndef CHIME_ABI_PASSING_H
#define CHIME_ABI_PASSING_H

#include "ast/ast.h"
#include "ir/builder.h"

typedef enum {
    PASS_NOTHING,
    PASS_SCALAR,  // as one IR value
    PASS_PIECES,  // as the scalars that lie at `offsets` in its bytes; the last may overhang them
    PASS_MEMORY,  // an argument is copied to the stack; a result goes where a hidden pointer says
    PASS_ADDRESS, // an argument that the caller builds, and whose address it passes
} PassingKind;

enum {
    MAX_PIECES = 4
};

typedef struct {
    uint8_t kind;
    uint8_t count;   // of IR values
    uint8_t padding; // before them: unused values of the first one's type, which use up registers
    uint8_t types[MAX_PIECES]; // IrType
    uint8_t offsets[MAX_PIECES];
    // Of PASS_MEMORY: if set, the copy travels in registers, as values of this IrType.
    uint8_t element;
} Passing;

// What decides the layout of a call.
typedef struct {
    Type *result;
    bool has_this;
    Type *const *params;
    uint32_t count;       // with the arguments for `...`
    uint32_t fixed_count; // without them
    bool is_variadic;
    bool is_vectorcall;
    bool is_ms_abi;
} CallTypes;

// The IR's parameters are `this` and the pointer to the result, in some order and as far as there
// are any, and then the padding and values of each parameter in turn.
typedef struct {
    IrSignature signature;
    uint8_t this_index;
    uint8_t result_index;
    uint8_t first_parameter;
    Passing result;
    Passing params[];
} CallLayout;

// IR_VOID for `void`, and for types whose values live in memory: classes, arrays, complex numbers,
// vectors and member pointers. A reference is a pointer. The bits of a `_Float16` are carried in
// the low half of an IR_F32.
IrType passing_scalar_type(const Ast *ast, const Type *type);

// For an argument, if there are registers enough.
Passing passing_of_argument(Ast *ast, Type *type);

const CallLayout *passing_layout(Ast *ast, const CallTypes *types);

// The alignment that other code may count on in a variable of this size.
uint32_t passing_variable_align(Ast *ast, Decl *variable, uint64_t size);

// Steps the va_list state at `list` over an argument, and gives that argument's address.
IrValue passing_next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type);

#endif
