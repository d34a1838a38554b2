// Keeping track of values in registers and in the frame.
#include "backend/x64/generator.h"

#define GENERAL_REGISTERS                                                                          \
    (REGISTER_BIT(RAX) | REGISTER_BIT(RCX) | REGISTER_BIT(RDX) | REGISTER_BIT(RSI) |               \
     REGISTER_BIT(RDI) | REGISTER_BIT(R8) | REGISTER_BIT(R9) | REGISTER_BIT(R10))
#define VECTOR_REGISTERS (REGISTER_BIT(XMM14) - REGISTER_BIT(XMM0))

// A frame that is too large is reported at the end; until then its offsets only have to be defined.
int32_t x64_allocate_frame(Generator *gen, uint64_t size, uint32_t align)
{
    gen->frame_size = align_up(gen->frame_size + (size < UINT32_MAX ? size : UINT32_MAX), align);
    return -(int32_t)(gen->frame_size < FRAME_LIMIT ? gen->frame_size : FRAME_LIMIT);
}

Operand x64_scratch(Generator *gen)
{
    if (!gen->scratch)
        gen->scratch = x64_allocate_frame(gen, 32, 16);
    return in_frame(gen->scratch);
}

static IrSymbol *symbol_of(const Generator *gen, IrValue value)
{
    return gen->f->symbols.items[gen->insts[value].a];
}

static Operand symbol_operand(Generator *gen, IrSymbol *symbol, uint32_t relocation)
{
    return (Operand){
        .kind = OPERAND_SYMBOL, .symbol = elf_symbol(gen->elf, symbol), .relocation = relocation};
}

static FrameOffsets *free_homes_for(Generator *gen, IrValue value)
{
    return &gen->free_homes[size_of(gen, value) == 16];
}

// The home of a value that is about to be stored there.
static Operand fill_home(Generator *gen, IrValue value)
{
    ValueState *state = &gen->values[value];
    if (!state->is_pinned) {
        FrameOffsets *free_homes = free_homes_for(gen, value);
        unsigned size = size_of(gen, value) == 16 ? 16 : 8;
        state->offset = free_homes->count ? free_homes->items[--free_homes->count]
                                          : x64_allocate_frame(gen, size, size);
    }
    state->is_in_home = true;
    return in_frame(state->offset);
}

static void save(Generator *gen, IrValue value)
{
    if (!gen->values[value].is_in_home)
        asm_store(gen->as, size_of(gen, value), fill_home(gen, value), gen->values[value].reg);
}

static void vacate(Generator *gen, Register reg)
{
    if (gen->occupied & REGISTER_BIT(reg)) {
        gen->values[gen->owners[reg]].reg = NO_REGISTER;
        gen->occupied &= ~REGISTER_BIT(reg);
    }
}

static void occupy(Generator *gen, Register reg, IrValue value)
{
    gen->owners[reg] = value;
    gen->values[value].reg = reg;
    gen->occupied |= REGISTER_BIT(reg);
}

static Register lock(Generator *gen, Register reg)
{
    gen->locked |= REGISTER_BIT(reg);
    return reg;
}

// Expressions are evaluated like a stack, so the oldest value is the last to be needed.
static Register evict_oldest(Generator *gen, RegisterSet candidates)
{
    Register oldest = __builtin_ctz(candidates);
    for (; candidates; candidates &= candidates - 1) {
        Register reg = __builtin_ctz(candidates);
        if (gen->owners[reg] < gen->owners[oldest])
            oldest = reg;
    }
    save(gen, gen->owners[oldest]);
    vacate(gen, oldest);
    return oldest;
}

static RegisterSet unlocked_registers(const Generator *gen, bool is_vector)
{
    return (is_vector ? VECTOR_REGISTERS : GENERAL_REGISTERS) & ~gen->locked;
}

Register x64_new_register(Generator *gen, bool is_vector)
{
    RegisterSet candidates = unlocked_registers(gen, is_vector);
    RegisterSet available = candidates & ~gen->occupied;
    if (!available)
        return lock(gen, evict_oldest(gen, candidates));
    Register wanted = gen->values[gen->current].wanted_reg;
    if (wanted != NO_REGISTER && available & REGISTER_BIT(wanted))
        return lock(gen, wanted);
    return lock(gen, __builtin_ctz(available));
}

void x64_claim(Generator *gen, RegisterSet registers)
{
    gen->locked |= registers;
    for (RegisterSet rest = registers & gen->occupied; rest; rest &= rest - 1) {
        Register reg = __builtin_ctz(rest);
        IrValue value = gen->owners[reg];
        RegisterSet available = unlocked_registers(gen, is_xmm(reg)) & ~gen->occupied;
        if (!available)
            save(gen, value);
        vacate(gen, reg);
        if (!gen->values[value].is_in_home) {
            asm_move(gen->as, __builtin_ctz(available), reg);
            occupy(gen, __builtin_ctz(available), value);
        }
    }
}

bool x64_immediate(const Generator *gen, IrValue value, int32_t *immediate)
{
    if (gen->values[value].kind != VALUE_CONST)
        return false;
    int64_t number = ir_const_signed(&gen->insts[value]);
    *immediate = (int32_t)number;
    return fits_int32(number);
}

static void store_constant(Generator *gen, Operand memory, IrValue value)
{
    UInt128 bits = ir_const_bits(gen->f, value);
    unsigned size = size_of(gen, value);
    asm_store_immediate(gen->as, size < 8 ? size : 8, memory, (uint64_t)bits);
    if (size == 16)
        asm_store_immediate(gen->as, gen->insts[value].type == IR_F80 ? 2 : 8, displaced(memory, 8),
                            (uint64_t)(bits >> 64));
}

static void fetch_constant(Generator *gen, Register reg, IrValue value)
{
    enum {
        OP_MOVLHPS = 0x0F16
    };
    UInt128 bits = ir_const_bits(gen->f, value);
    if (!is_xmm(reg)) {
        asm_load_immediate(gen->as, reg, (uint64_t)bits);
    } else if (!bits) {
        asm_op(gen->as, OP_XORPS, 4, reg, in_register(reg));
    } else {
        asm_load_immediate(gen->as, R11, (uint64_t)bits);
        asm_op(gen->as, OP_MOVD_TO_XMM, 8, reg, in_register(R11));
        if (bits >> 64) {
            asm_load_immediate(gen->as, R11, (uint64_t)(bits >> 64));
            asm_op(gen->as, OP_MOVD_TO_XMM, 8, XMM14, in_register(R11));
            asm_op(gen->as, OP_MOVLHPS, 4, reg, in_register(XMM14));
        }
    }
}

// The memory at `pointer`, if that can be had without loading anything first.
static bool find_memory(Generator *gen, IrValue pointer, Operand *memory)
{
    const ValueState *state = &gen->values[pointer];
    switch (state->kind) {
    case VALUE_FRAME: *memory = in_frame(state->offset); return true;
    case VALUE_SYMBOL:
        if (!backend_is_local(gen->backend, symbol_of(gen, pointer)))
            return false;
        *memory = symbol_operand(gen, symbol_of(gen, pointer), R_X86_64_PC32);
        return true;
    case VALUE_OFFSET:
        if (!find_memory(gen, gen->insts[pointer].a, memory))
            return false;
        memory->offset += state->offset;
        return true;
    default:
        *memory = pointer == gen->deferred ? gen->deferred_memory : in_memory(state->reg, 0);
        return state->reg != NO_REGISTER || pointer == gen->deferred;
    }
}

void x64_fetch_into(Generator *gen, Register reg, IrValue value)
{
    const ValueState *state = &gen->values[value];
    Operand memory;
    if (state->kind == VALUE_COMPUTED) {
        if (state->reg != NO_REGISTER)
            asm_move(gen->as, reg, state->reg);
        else
            asm_load(gen->as, size_of(gen, value), reg, in_frame(state->offset));
    } else if (state->kind == VALUE_CONST) {
        fetch_constant(gen, reg, value);
    } else if (find_memory(gen, value, &memory)) {
        asm_lea(gen->as, reg, memory);
    } else if (state->kind == VALUE_SYMBOL) {
        asm_load(gen->as, 8, reg,
                 symbol_operand(gen, symbol_of(gen, value),
                                gen->backend->options.plain_got_relocations
                                    ? R_X86_64_GOTPCREL
                                    : R_X86_64_REX_GOTPCRELX));
    } else {
        x64_fetch_into(gen, reg, gen->insts[value].a);
        asm_lea(gen->as, reg, in_memory(reg, state->offset));
    }
}

// Of a computed value that is in no register.
static Operand memory_of(const Generator *gen, IrValue value)
{
    return value == gen->deferred ? gen->deferred_memory : in_frame(gen->values[value].offset);
}

void x64_fetch_extended(Generator *gen, Register reg, IrValue value, bool is_signed, unsigned size)
{
    const ValueState *state = &gen->values[value];
    if (state->kind == VALUE_CONST && is_signed) {
        uint64_t bits = (uint64_t)ir_const_signed(&gen->insts[value]);
        asm_load_immediate(gen->as, reg, size == 8 ? bits : (uint32_t)bits);
    } else if (state->kind != VALUE_COMPUTED || size_of(gen, value) == 8) {
        x64_fetch_into(gen, reg, value);
    } else {
        Operand from = state->reg != NO_REGISTER ? in_register(state->reg) : memory_of(gen, value);
        asm_extend(gen->as, is_signed, size, reg, size_of(gen, value), from);
    }
}

void x64_fetch_half(Generator *gen, Register reg, IrValue value, unsigned half)
{
    if (gen->values[value].kind == VALUE_CONST)
        asm_load_immediate(gen->as, reg, (uint64_t)(ir_const_bits(gen->f, value) >> 64 * half));
    else
        asm_load(gen->as, 8, reg, in_frame(gen->values[value].offset + 8 * (int32_t)half));
}

static Register fetch_copy(Generator *gen, IrValue value)
{
    Register reg = x64_new_register(gen, lives_in_xmm(gen->insts[value].type));
    x64_fetch_into(gen, reg, value);
    return reg;
}

Register x64_use_register(Generator *gen, IrValue value)
{
    ValueState *state = &gen->values[value];
    return state->reg != NO_REGISTER ? lock(gen, state->reg) : fetch_copy(gen, value);
}

static bool is_last_use(const Generator *gen, IrValue value)
{
    return gen->values[value].reg != NO_REGISTER && gen->values[value].remaining == 1;
}

Register x64_take_register(Generator *gen, IrValue value)
{
    if (!is_last_use(gen, value))
        return fetch_copy(gen, value);
    Register reg = gen->values[value].reg;
    vacate(gen, reg);
    return lock(gen, reg);
}

Operand x64_use_operand(Generator *gen, IrValue value)
{
    const ValueState *state = &gen->values[value];
    if (state->kind == VALUE_COMPUTED && state->reg == NO_REGISTER)
        return memory_of(gen, value);
    if (!lives_in_memory(gen->insts[value].type))
        return in_register(x64_use_register(gen, value));
    Operand memory = in_frame(x64_allocate_frame(gen, 16, 16));
    store_constant(gen, memory, value);
    return memory;
}

Operand x64_use_address(Generator *gen, IrValue pointer)
{
    Operand memory;
    if (find_memory(gen, pointer, &memory)) {
        if (memory.kind == OPERAND_MEMORY)
            lock(gen, memory.base);
        return memory;
    }
    IrValue root = root_of(gen, pointer);
    return in_memory(fetch_copy(gen, root), root == pointer ? 0 : gen->values[pointer].offset);
}

Operand x64_address_via(Generator *gen, IrValue pointer, Register spare)
{
    Operand memory;
    if (find_memory(gen, pointer, &memory))
        return memory;
    x64_fetch_into(gen, spare, pointer);
    return in_memory(spare, 0);
}

Register x64_result_register(Generator *gen, IrValue operand, bool is_vector)
{
    operand = root_of(gen, operand);
    if (is_last_use(gen, operand) && is_xmm(gen->values[operand].reg) == is_vector)
        return lock(gen, gen->values[operand].reg);
    // What was fetched for this instruction alone is locked but has no owner.
    RegisterSet fetched = gen->locked & ~gen->occupied;
    fetched &= is_vector ? VECTOR_REGISTERS : GENERAL_REGISTERS;
    return fetched ? (Register)__builtin_ctz(fetched) : x64_new_register(gen, is_vector);
}

void x64_store_value(Generator *gen, Operand memory, IrValue value)
{
    const ValueState *state = &gen->values[value];
    IrType type = gen->insts[value].type;
    unsigned size = ir_type_size(type);
    if (state->reg != NO_REGISTER) {
        asm_store(gen->as, size, memory, state->reg);
    } else if (state->kind == VALUE_CONST) {
        store_constant(gen, memory, value);
    } else if (size == 16) {
        x64_copy_inline(gen, memory, in_frame(state->offset), type == IR_F80 ? 10 : 16,
                        lives_in_xmm(type) ? 16 : 8);
    } else {
        x64_fetch_into(gen, R11, value);
        asm_store(gen->as, size, memory, R11);
    }
}

void x64_define(Generator *gen, IrValue value, Register reg)
{
    const ValueState *state = &gen->values[value];
    vacate(gen, reg);
    if (state->is_pinned)
        asm_store(gen->as, size_of(gen, value), fill_home(gen, value), reg);
    if (state->remaining)
        occupy(gen, reg, value);
}

Operand x64_define_in_memory(Generator *gen, IrValue value)
{
    const ValueState *state = &gen->values[value];
    return state->is_pinned || state->remaining ? fill_home(gen, value) : x64_scratch(gen);
}

void x64_define_pair(Generator *gen, IrValue value, Register low, Register high)
{
    Operand home = x64_define_in_memory(gen, value);
    asm_store(gen->as, 8, home, low);
    asm_store(gen->as, 8, displaced(home, 8), high);
}

static uint32_t uses_in_current(const Generator *gen, IrValue value)
{
    const IrInst *inst = &gen->insts[gen->current];
    uint32_t uses = 0;
    uint32_t count;
    const IrValue *listed = ir_listed_operands(gen->f, inst, &count);
    for (uint32_t i = 0; i < count; i++)
        uses += root_of(gen, listed[i]) == value;
    for (uint32_t i = 0; i < ir_operand_count(inst->op); i++)
        uses += root_of(gen, inst->operands[i]) == value;
    return uses;
}

void x64_save_live_values(Generator *gen)
{
    for (RegisterSet rest = gen->occupied; rest; rest &= rest - 1) {
        IrValue value = gen->owners[__builtin_ctz(rest)];
        if (gen->values[value].remaining > uses_in_current(gen, value))
            save(gen, value);
    }
}

void x64_forget_registers(Generator *gen)
{
    while (gen->occupied)
        vacate(gen, __builtin_ctz(gen->occupied));
    gen->locked = 0;
}

static inline void release(Generator *gen, IrValue value)
{
    value = root_of(gen, value);
    ValueState *state = &gen->values[value];
    if (state->kind != VALUE_COMPUTED || state->block != gen->block || --state->remaining)
        return;
    if (state->reg != NO_REGISTER)
        vacate(gen, state->reg);
    if (state->is_in_home && !state->is_pinned && !state->is_borrowed) {
        FrameOffsets *free_homes = free_homes_for(gen, value);
        vec_push(&gen->f->arena, free_homes, state->offset);
    }
}

void x64_end_instruction(Generator *gen)
{
    const IrInst *inst = &gen->insts[gen->current];
    uint32_t count;
    const IrValue *listed = ir_listed_operands(gen->f, inst, &count);
    for (uint32_t i = 0; i < count; i++)
        release(gen, listed[i]);
    for (uint32_t i = ir_operand_count(inst->op); i-- > 0;)
        release(gen, inst->operands[i]);
    gen->locked = 0;
    if (gen->deferred == gen->current && gen->deferred_memory.kind != OPERAND_SYMBOL) {
        lock(gen, gen->deferred_memory.base);
        if (gen->deferred_memory.kind == OPERAND_INDEXED)
            lock(gen, gen->deferred_memory.index);
    }
}
