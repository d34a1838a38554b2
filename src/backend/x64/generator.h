// The code generator's state, and what its files offer one another.
//
// One pass over a function's instructions assigns registers and emits code. Temporaries live in
// the caller-saved registers, within one block; a value that other blocks use also has a home in
// the frame. IR_I128 and IR_F80 values are always in their homes. R11, XMM14 and XMM15 are never
// assigned, and serve within a sequence.
#ifndef CHIME_BACKEND_X64_GENERATOR_H
#define CHIME_BACKEND_X64_GENERATOR_H

#include "backend/backend.h"
#include "backend/x64/assembler.h"
#include "object/code.h"

typedef enum {
    VALUE_COMPUTED, // in `reg`, in its home at `offset`, or in both
    VALUE_CONST,
    VALUE_SYMBOL, // a symbol's address
    VALUE_FRAME,  // the address RBP + `offset`
    VALUE_OFFSET, // the address in its instruction's first operand + `offset`
} ValueKind;

// Only a computed value takes code where it is defined; the others are made where they are used.
typedef struct {
    uint8_t kind;
    uint8_t reg;
    uint8_t wanted_reg;   // where a call will want it
    bool is_in_home : 1;  // the home holds it now
    bool is_pinned : 1;   // it has its home for the whole function
    bool is_borrowed : 1; // a load that needs no code: the slot that it reads is its home
    bool is_exposed : 1;  // a slot that could be overrun; only known with the stack protector
    int32_t offset;
    uint32_t remaining; // uses still to come in its block
    IrBlock block;
    uint32_t epoch; // of a borrowed load: how many instructions with effects came before it
} ValueState;

// Leaves room to add any folded offset within 32 bits.
enum {
    FRAME_LIMIT = 2000 << 20
};

// From RBP: past the saved RBP and the return address.
enum {
    FIRST_STACK_PARAMETER = 16
};

typedef uint32_t RegisterSet;
#define REGISTER_BIT(reg) ((RegisterSet)1 << (reg))

typedef VEC(int32_t) FrameOffsets;

typedef struct {
    Label start;
    const IrCase *cases;
    uint32_t count;
    Label otherwise;
} JumpTable;

// A `leave`, which gives way to something faster if the frame turns out to allow it.
typedef struct {
    uint32_t position;
    bool follows_padding; // 4 bytes of it
} Epilogue;

// How many registers, and bytes of stack, a list of arguments takes.
typedef struct {
    uint32_t general_count;
    uint32_t vector_count;
    uint64_t stack_size;
    uint32_t stack_align;
} ArgumentUse;

// What lasts for the whole unit.
typedef struct {
    Backend *backend;
    Elf *elf;
    Assembler *as;
} GeneratorContext;

typedef struct {
    Backend *backend;
    Elf *elf;
    Assembler *as; // a block's label is its number
    IrFunction *f;
    const IrInst *insts;
    ValueState *values;
    FunctionCode code;

    IrValue current;
    IrBlock block;
    IrBlock next_block;
    IrValue owners[REGISTER_COUNT];
    RegisterSet occupied; // those with an owner
    RegisterSet locked;   // those that the current instruction works with
    // What one instruction leaves for the next, which is its only user, to finish.
    IrValue flags_value; // a comparison that is only in the flags
    ConditionCode flags_condition;
    IrValue deferred; // an address or a load that is only this operand, whose registers stay locked
    Operand deferred_memory;
    IrValue scaled; // a product that is still to be shifted
    uint8_t scale;

    uint64_t frame_size;    // below RBP
    uint64_t outgoing_size; // for arguments, at RSP
    uint32_t stack_align;
    bool uses_stack;  // so that the frame cannot be in the red zone
    bool moves_stack; // by an amount that is not known
    bool has_calls;
    VEC(Epilogue) epilogues;
    FrameOffsets free_homes[2]; // of 8 and of 16 bytes
    int32_t scratch;
    int32_t canary;          // or 0
    int32_t saved_registers; // in a variadic or forwarding function
    ArgumentUse parameters;
    IrValue result_pointer;
    VEC(JumpTable) jump_tables;
} Generator;

static inline unsigned size_of(const Generator *gen, IrValue value)
{
    return ir_type_size(gen->insts[value].type);
}

// The size of an operation whose upper bits do not matter.
static inline unsigned operation_size(const Generator *gen, IrValue value)
{
    return size_of(gen, value) == 8 ? 8 : 4;
}

static inline bool lives_in_memory(IrType type)
{
    return type == IR_I128 || type == IR_F80;
}

static inline bool fits_general_register(IrType type)
{
    return type <= IR_PTR && type != IR_I128;
}

static inline bool lives_in_xmm(IrType type)
{
    return type >= IR_F32 && type != IR_F80;
}

// Each slot needs an address of its own.
static inline uint64_t slot_size(const IrInst *slot)
{
    uint64_t size = ir_slot_size(slot);
    return size ? size : 1;
}

static inline Operand in_frame(int32_t offset)
{
    return in_memory(RBP, offset);
}

// The value whose register or home `value` depends on.
static inline IrValue root_of(const Generator *gen, IrValue value)
{
    while (gen->values[value].kind == VALUE_OFFSET)
        value = gen->insts[value].a;
    return value;
}

static inline bool takes_no_code(const Generator *gen, IrValue value)
{
    const IrInst *inst = &gen->insts[value];
    return ir_is_dead(inst) || inst->op == IR_RESULT || gen->values[value].kind == VALUE_OFFSET ||
           gen->values[value].is_borrowed;
}

// The next instruction with code, if the current one's value is used only once; else null.
static inline const IrInst *possible_user(const Generator *gen)
{
    const ValueState *state = &gen->values[gen->current];
    if (state->remaining != 1 || state->is_pinned)
        return NULL;
    IrValue next = gen->insts[gen->current].next;
    while (takes_no_code(gen, next))
        next = gen->insts[next].next;
    return &gen->insts[next];
}

// Eight bytes that are less aligned have usually just been stored as two members. The processor
// cannot forward two stores to one load.
static inline bool is_loaded_in_halves(const IrInst *load)
{
    return load->detail == 2 && ir_type_size(load->type) == 8 && !ir_has_effect(load);
}

// --- function.c

// Appends `f` to `section`. The result lives in the function's arena.
FunctionCode x64_generate(const GeneratorContext *context, IrFunction *f, ElfSection *section);

// --- plan.c

// Lays out the slots, and works out each value's kind and uses.
void x64_plan_values(Generator *gen);

// --- values.c. The upper bits of a narrow integer in a register are undefined. Each register
// that these return is locked. Those that fetch a value may change the flags.

int32_t x64_allocate_frame(Generator *gen, uint64_t size, uint32_t align);
Operand x64_scratch(Generator *gen); // 32 bytes, for use within a sequence

Register x64_new_register(Generator *gen, bool is_vector);

// Empties and locks these registers. Do it before fetching any operand.
void x64_claim(Generator *gen, RegisterSet registers);

// Whether the value is a constant that an instruction can hold.
bool x64_immediate(const Generator *gen, IrValue value, int32_t *immediate);

void x64_fetch_into(Generator *gen, Register reg, IrValue value); // locks nothing
void x64_fetch_extended(Generator *gen, Register reg, IrValue value, bool is_signed, unsigned size);
void x64_fetch_half(Generator *gen, Register reg, IrValue value, unsigned half); // of 16 bytes
Register x64_use_register(Generator *gen, IrValue value);  // not to be changed
Register x64_take_register(Generator *gen, IrValue value); // a copy that may be changed
Operand x64_use_operand(Generator *gen, IrValue value);    // its register or its home
Operand x64_use_address(Generator *gen, IrValue pointer);  // the memory that it points to

// The memory at `pointer`, whose address is put in `spare` if it must be. Locks nothing.
Operand x64_address_via(Generator *gen, IrValue pointer, Register spare);

// A register for the result of one machine instruction, which may be that of `operand`.
Register x64_result_register(Generator *gen, IrValue operand, bool is_vector);

// Stores any value. Takes no register but R11 and XMM15, which `memory` must not use.
void x64_store_value(Generator *gen, Operand memory, IrValue value);

void x64_define(Generator *gen, IrValue value, Register reg);
Operand x64_define_in_memory(Generator *gen, IrValue value); // the caller fills in the home
void x64_define_pair(Generator *gen, IrValue value, Register low, Register high);

// Before a call: saves each value that is needed after the current instruction.
void x64_save_live_values(Generator *gen);
void x64_forget_registers(Generator *gen);

// Frees what the current instruction was the last to use.
void x64_end_instruction(Generator *gen);

// --- integer.c, wide.c (IR_I128) and float.c: arithmetic, conversions and comparisons

void x64_emit_integer(Generator *gen, const IrInst *inst);
void x64_emit_wide(Generator *gen, const IrInst *inst);
void x64_emit_float(Generator *gen, const IrInst *inst);

void x64_push_x87(Generator *gen, IrValue value);
void x64_pop_x87(Generator *gen, IrValue value); // defines it

// Makes the current instruction's value 1 or 0 by the flags.
void x64_define_condition(Generator *gen, ConditionCode condition);

// Sets the zero flag if the integer or pointer is 0.
void x64_test(Generator *gen, IrValue value);

// Replaces a zero-extended register with its count of set bits, using `spare` and R11.
void x64_count_ones(Assembler *as, Register reg, Register spare);

// --- memory.c

void x64_emit_memory(Generator *gen, const IrInst *inst);

void x64_emit_pointer_sum(Generator *gen, const IrInst *inst);

// Copies through R11 and XMM15, without a loop. `align` is a guess at the size of the members.
void x64_copy_inline(Generator *gen, Operand to, Operand from, uint32_t size, uint32_t align);

enum {
    INLINE_COPY_LIMIT = 128
};

// --- call.c

// Takes one more argument into `use`, and gives its register, or NO_REGISTER and a stack offset.
Register x64_assign_argument(ArgumentUse *use, IrParam param, uint64_t *stack_offset);

void x64_receive_parameters(Generator *gen);
void x64_emit_call(Generator *gen, const IrInst *inst);
void x64_emit_return(Generator *gen, const IrInst *inst);
void x64_emit_forward(Generator *gen, const IrInst *inst);
void x64_emit_va_start(Generator *gen, const IrInst *inst);

// Calls a function of the run-time library with the current instruction's first operands. What
// it returns is left in its registers. `first_passing` may ask to extend the first operand.
void x64_call_library(Generator *gen, const char *name, uint32_t operand_count,
                      IrPassing first_passing);

// Defines the current instruction's value as what a call has just returned.
void x64_define_returned(Generator *gen);

// Calls it with arguments that are in place, once the registers have been given up.
void x64_call_named(Generator *gen, const char *name);

ElfSymbolId x64_library_symbol(Generator *gen, const char *name);

// --- control.c

void x64_emit_control(Generator *gen, const IrInst *inst);
void x64_emit_jump_tables(Generator *gen);

// --- inline_assembly.c and intrinsic.c. Those that emit an IR_CALL give false if they cannot.

bool x64_emit_assembly(Generator *gen, const IrInst *inst, const char *text,
                       const char *constraints);
bool x64_emit_intrinsic(Generator *gen, const IrInst *inst, const char *name);
bool x64_has_vector_instruction(const char *name, IrType element, uint64_t size);

// --- hardening.c

// Marks the slots that `is_exposed`, and tells whether the function needs a canary.
bool x64_find_exposed_slots(Generator *gen);
void x64_place_canary(Generator *gen); // before anything else in the frame
void x64_check_canary(Generator *gen); // changes only R11

// Whether a stack that grows by `size` bytes must be touched on the way.
bool x64_needs_probes(const Generator *gen, uint64_t size);
void x64_probe_down_to_r11(Assembler *as); // which becomes RSP

void x64_mark_branch_target(const Generator *gen, Assembler *as);
void x64_note_guards(Elf *elf, Hardening hardening);

#endif
