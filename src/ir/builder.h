// Building a function's IR.
//
// Instructions go to the insertion point. After a terminator there is none, and whatever is built
// next lands in a block that nothing reaches and that is dropped later, so callers need not test
// for dead code. Unused values cost nothing. Integer operations on constants are folded, and so
// are branches on them. An alignment is in bytes, and 0 means the type's own.
#ifndef CHIME_IR_BUILDER_H
#define CHIME_IR_BUILDER_H

#include "ir/function.h"

// Empties `f` and opens its entry block. `loc` is the line of the prologue. Several IrFunctions
// may be under construction at once.
void ir_begin_function(IrFunction *f, IrModule *module, IrSymbol *symbol,
                       const IrSignature *signature, SourceLoc loc);
void ir_free_function(IrFunction *f);

// --- Blocks

IrBlock ir_new_block(IrFunction *f);
IrBlock ir_new_cold_block(IrFunction *f); // laid out after all the others

// Moves the insertion point to the end of `block`, which has no terminator yet. Blocks are laid
// out in the order in which they are first entered.
void ir_set_block(IrFunction *f, IrBlock block);

// The same, after a jump to `block` if the current one is still open.
void ir_fall_into(IrFunction *f, IrBlock block);

// False between a terminator and the next block.
static inline bool ir_is_open(const IrFunction *f)
{
    return f->block != 0;
}

typedef struct {
    IrBlock block;
    IrValue after;
} IrCursor;

// The insertion point, to come back to: after building a landing pad elsewhere, or much later, to
// put instructions in the middle of a block that is already finished.
static inline IrCursor ir_cursor(const IrFunction *f)
{
    return (IrCursor){f->block, f->after};
}

static inline void ir_set_cursor(IrFunction *f, IrCursor cursor)
{
    f->block = cursor.block;
    f->after = cursor.after;
}

// --- Values that can be used anywhere in the function

// Any type; `bits` is cut to its width. A floating-point constant is given as its encoding.
IrValue ir_const(IrFunction *f, IrType type, UInt128 bits);
IrValue ir_slot(IrFunction *f, uint64_t size, uint32_t align); // the address of a stack slot

static inline IrValue ir_param(uint32_t position)
{
    return position + 1;
}

// The symbol's address. That of a thread-local one is computed at the insertion point.
IrValue ir_address(IrFunction *f, IrSymbol *symbol);

// A symbol for the address of a block, for ir_address or for a relocation in data.
IrSymbol *ir_label_symbol(IrFunction *f, IrBlock block);

static inline bool ir_is_const(const IrFunction *f, IrValue value)
{
    return f->insts.items[value].op == IR_CONST;
}

// --- Arithmetic

// IR_ADD to IR_FDIV, and the overflow operations, whose flag is ir_result(value, 1).
IrValue ir_binary(IrFunction *f, IrOp op, IrValue left, IrValue right);
IrValue ir_unary(IrFunction *f, IrOp op, IrValue operand); // IR_NEG to IR_FABS

// IR_TRUNC to IR_UTOF. A conversion to the operand's own type gives the operand.
IrValue ir_convert(IrFunction *f, IrOp op, IrType type, IrValue operand);

// Between any two of the integer types and IR_PTR.
IrValue ir_resize(IrFunction *f, IrType type, IrValue operand, bool is_signed);

IrValue ir_compare(IrFunction *f, IrCondition condition, IrValue left, IrValue right);
IrValue ir_select(IrFunction *f, IrValue condition, IrValue if_true, IrValue if_false);
IrValue ir_ptr_add(IrFunction *f, IrValue pointer, IrValue bytes);
IrValue ir_offset(IrFunction *f, IrValue pointer, int64_t bytes);

// Result number `index` of an instruction that has several.
static inline IrValue ir_result(IrValue first, uint32_t index)
{
    return first + index;
}

// Adds IrFlag bits to the instruction that was just built, and returns it. Does nothing if folding
// gave some older value instead.
IrValue ir_flag(IrFunction *f, IrValue value, unsigned flags);

// --- Memory. Each returns its instruction, for ir_flag.

IrValue ir_load(IrFunction *f, IrType type, IrValue address, uint32_t align);
IrValue ir_store(IrFunction *f, IrValue address, IrValue value, uint32_t align);

// `size` is a word. As in an assignment, ir_memcpy allows `to` and `from` to be equal.
IrValue ir_memcpy(IrFunction *f, IrValue to, IrValue from, IrValue size, uint32_t align);
IrValue ir_memset(IrFunction *f, IrValue to, IrValue byte, IrValue size, uint32_t align);

// Atomics work on naturally aligned integers and pointers. On IR_I128 they call libatomic.
IrValue ir_atomic_load(IrFunction *f, IrType type, IrValue address, IrOrder order);
IrValue ir_atomic_store(IrFunction *f, IrValue address, IrValue value, IrOrder order);

// Gives the old value. On an IR_I128 there is no minimum or maximum.
IrValue ir_atomic_update(IrFunction *f, IrAtomicOp op, IrValue address, IrValue value,
                         IrOrder order);

// Two results: the old value, and an IR_I8 that is 1 if it was replaced.
IrValue ir_compare_exchange(IrFunction *f, IrValue address, IrValue expected, IrValue desired,
                            IrOrder success, IrOrder failure);
void ir_fence(IrFunction *f, IrOrder order, bool is_signal_fence);

IrValue ir_alloca(IrFunction *f, IrValue size, uint32_t align);
IrValue ir_stack_save(IrFunction *f);
void ir_stack_restore(IrFunction *f, IrValue saved);
void ir_va_start(IrFunction *f, IrValue list);          // fills in the va_list at this address
void ir_lifetime(IrFunction *f, IrOp op, IrValue slot); // IR_LIFETIME_START or IR_LIFETIME_END
IrValue ir_frame_address(IrFunction *f, uint32_t depth);
IrValue ir_return_address(IrFunction *f, uint32_t depth);

// IR_DEBUG_TRAP and IR_PAUSE; or IR_NOP, which gives the current line one machine instruction.
void ir_effect(IrFunction *f, IrOp op);

// --- Calls and exceptions

// Gives the first result; the others are ir_result(value, i). `arguments` is copied. An exception
// goes to the landing pad `unwind`, or out of the function if that is 0.
IrValue ir_call(IrFunction *f, const IrSignature *signature, IrValue callee,
                const IrValue *arguments, IrBlock unwind);

// Must come first in its block, which only unwind edges may reach. `clauses` is copied, and lists
// the innermost first. Two results: the exception's IR_PTR, and the IR_I32 selector, which is
// ir_type_id of the handler's type, negative for a filter, or 0 for a cleanup.
IrValue ir_landing_pad(IrFunction *f, const IrClause *clauses, uint32_t count, bool is_cleanup);
IrValue ir_type_id(IrFunction *f, IrSymbol *type);

// --- Funclets, for the Microsoft target. They follow LLVM's rules: `parent` is the pad whose code
// this lies in, or 0, and an `unwind` of 0 leaves the function. Code inside a pad needs
// `f->funclet` set to it.

IrValue ir_cleanup_pad(IrFunction *f, IrValue parent); // first in its block
void ir_cleanup_return(IrFunction *f, IrValue pad, IrBlock unwind);

// All there is in its block. Each of `handlers`, which is copied, starts with an ir_catch_pad.
IrValue ir_catch_switch(IrFunction *f, IrValue parent, const IrBlock *handlers, uint32_t count,
                        IrBlock unwind);

// The run-time builds the exception object in `slot`, unless that is 0.
IrValue ir_catch_pad(IrFunction *f, IrValue catch_switch, IrClause clause, IrValue slot);
void ir_catch_return(IrFunction *f, IrValue pad, IrBlock target);
// Lets outlined code find the slot, and returns its number for the intrinsic llvm.localrecover.
uint32_t ir_escape(IrFunction *f, IrValue slot);

// --- Terminators

void ir_jump(IrFunction *f, IrBlock target);

// `condition` is any integer or pointer.
void ir_branch(IrFunction *f, IrValue condition, IrBlock if_nonzero, IrBlock if_zero);

// `value` has at most 64 bits. `cases` is copied; they are disjoint and in any order, their bounds
// may be sign-extended, and a range may run from a negative number to a positive one.
void ir_switch(IrFunction *f, IrValue value, const IrCase *cases, uint32_t count,
               IrBlock otherwise);
void ir_indirect_jump(IrFunction *f, IrValue address);
void ir_return(IrFunction *f, const IrValue *results); // as many as the signature has
void ir_resume(IrFunction *f, IrValue exception, IrValue selector);

// For thunks: leaves this function and enters `callee` with all its arguments, the variadic ones
// too, except that the IR_PTR parameter at `position` becomes `value`.
void ir_forward(IrFunction *f, IrValue callee, uint32_t position, IrValue value);
void ir_trap(IrFunction *f);
void ir_unreachable(IrFunction *f);

// --- Debug information (debug/graph.h)

// Makes `scope`, which is `f->debug` or lies inside it, that of the instructions that follow.
// `f->scope` may also be saved and restored.
void ir_set_scope(IrFunction *f, struct DebugNode *scope);

// The variable lives at `address`, which is a slot, a parameter or an IR_ALLOCA, perhaps with a
// constant offset. Debug information must not change the code: build nothing only for its sake.
void ir_declare_variable(IrFunction *f, struct DebugNode *variable, IrValue address);

// The parameters are stored: a breakpoint on the function stops at what follows.
void ir_end_prologue(IrFunction *f);

#endif
