// Printing one function's instructions.
//
// Value N is `%vN`, and block N is `bN`. LLVM demands that a definition dominate its uses even on
// paths that cannot be taken, so a value that other blocks use travels through a slot, `%hN`,
// which the optimiser removes.
#ifndef CHIME_BACKEND_LLVM_BODY_H
#define CHIME_BACKEND_LLVM_BODY_H

#include "backend/llvm/printer.h"

typedef struct {
    IrBlock block;       // that defines it; 0 if it is available everywhere
    IrBlock reloaded_in; // the last block that read it from its slot
    bool has_slot;
    bool is_variable_address;
    const char *name; // of a slot, if it is not known by its number
} BodyValue;

typedef struct {
    Llvm *llvm;
    IrFunction *f;
    const IrInst *insts;
    BodyValue *values;
    Text *out;
    IrBlock block;
    IrValue current;
    Text location;        // what ends each line of the current instruction
    uint32_t *inlined_at; // the metadata of each instance's call
} Body;

// As llvm_put, with more letters:
//   v  an IrValue     V  the same after its type     b  an IrBlock, as a label
//   #  the current instruction's number, which takes no argument
void body_put(Body *body, const char *format, ...);

// The same, as a whole instruction with its debug location.
void body_line(Body *body, const char *format, ...);
void body_end_line(Body *body);

// Names the parts of the aggregate `%a#` as the current instruction's `count` results.
void body_split_results(Body *body, const char *type, uint32_t count);

// Makes an i1 that says whether `value` is not 0, and returns its name.
const char *body_condition(Body *body, IrValue value);

void body_print_arithmetic(Body *body, const IrInst *inst);
bool body_print_strict_float(Body *body, const IrInst *inst); // false for any other instruction
void body_print_memory(Body *body, const IrInst *inst);
void body_print_special_call(Body *body, const IrInst *inst, const IrSymbol *callee);
void body_print_control(Body *body, const IrInst *inst);

#endif
