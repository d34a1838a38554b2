// Loads, stores, atomics, the stack, and thread-local addresses.
#include "backend/x64/generator.h"

static void defer(Generator *gen, Operand memory)
{
    gen->deferred = gen->current;
    gen->deferred_memory = memory;
}

void x64_emit_pointer_sum(Generator *gen, const IrInst *inst)
{
    Operand sum = x64_use_address(gen, inst->a);
    if (sum.kind == OPERAND_SYMBOL)
        sum = in_memory(x64_use_register(gen, inst->a), 0);
    sum.kind = OPERAND_INDEXED;
    sum.index = x64_use_register(gen, inst->b);
    sum.scale = gen->scaled == inst->b ? gen->scale : 0;
    const IrInst *user = possible_user(gen);
    if (user && (user->op == IR_LOAD || user->op == IR_STORE) && !user->order &&
        root_of(gen, user->a) == gen->current) {
        defer(gen, sum);
        return;
    }
    Register reg = x64_result_register(gen, inst->b, false);
    asm_lea(gen->as, reg, sum);
    x64_define(gen, gen->current, reg);
}

// Whether the code for `user` can read the current load's memory itself.
static bool can_read_memory(const Generator *gen, const IrInst *user)
{
    IrValue load = gen->current;
    int32_t immediate;
    switch (user->op) {
    case IR_ADD:
    case IR_MUL:
    case IR_AND:
    case IR_OR:
    case IR_XOR:
    case IR_SUB: return user->b == load && size_of(gen, load) >= 4;
    case IR_FADD:
    case IR_FSUB:
    case IR_FMUL:
    case IR_FDIV: return user->b == load;
    case IR_ZEXT:
    case IR_SEXT: return user->a == load && user->type != IR_I128;
    case IR_COMPARE:
        return user->detail < IR_FEQ &&
               (user->b == load || (user->a == load && x64_immediate(gen, user->b, &immediate)));
    case IR_BRANCH: return user->a == load;
    default: return false;
    }
}

static void load_halves(Assembler *as, Register reg, Operand memory)
{
    enum {
        OP_UNPCKLPS = 0x0F14
    };
    asm_load(as, 4, is_xmm(reg) ? XMM15 : R11, displaced(memory, 4));
    asm_load(as, 4, reg, memory);
    if (is_xmm(reg)) {
        asm_op(as, OP_UNPCKLPS, 4, reg, in_register(XMM15));
    } else {
        asm_shift(as, SHIFT_SHL, 8, R11, 32);
        asm_alu(as, ALU_OR, 8, reg, in_register(R11));
    }
}

static void emit_load(Generator *gen, const IrInst *inst)
{
    Operand memory = x64_use_address(gen, inst->a);
    unsigned size = ir_type_size(inst->type);
    if (lives_in_memory(inst->type)) {
        x64_copy_inline(gen, x64_define_in_memory(gen, gen->current), memory,
                        inst->type == IR_F80 ? 10 : 16, 8);
        return;
    }
    const IrInst *user = size <= 8 && !ir_has_effect(inst) ? possible_user(gen) : NULL;
    if (user && can_read_memory(gen, user)) {
        defer(gen, memory);
        return;
    }
    Register reg = x64_result_register(gen, inst->a, lives_in_xmm(inst->type));
    if (is_loaded_in_halves(inst))
        load_halves(gen->as, reg, memory);
    else
        asm_load(gen->as, size, reg, memory);
    x64_define(gen, gen->current, reg);
}

static void emit_store(Generator *gen, const IrInst *inst)
{
    Operand memory = x64_use_address(gen, inst->a);
    if (inst->order == IR_ORDER_SEQ_CST)
        asm_sized(gen->as, OP_XCHG, size_of(gen, inst->b), x64_take_register(gen, inst->b), memory);
    else
        x64_store_value(gen, memory, inst->b);
}

// The widest move that fits in `size` bytes.
static uint32_t chunk_size(uint32_t size)
{
    return size >= 16 ? 16 : 1U << (31 - __builtin_clz(size));
}

// A small object goes member by member, for the reason given at is_loaded_in_halves.
void x64_copy_inline(Generator *gen, Operand to, Operand from, uint32_t size, uint32_t align)
{
    enum {
        MOST_MEMBERS = 4
    };
    uint32_t widest = align >= 4 && size <= MOST_MEMBERS * align ? align : size;
    for (uint32_t done = 0; done < size;) {
        uint32_t chunk = chunk_size(size - done < widest ? size - done : widest);
        Register reg = chunk == 16 ? XMM15 : R11;
        asm_load(gen->as, chunk, reg, displaced(from, (int32_t)done));
        asm_store(gen->as, chunk, displaced(to, (int32_t)done), reg);
        done += chunk;
    }
}

static void clear_inline(Generator *gen, Operand to, uint32_t size)
{
    if (size >= 16)
        asm_op(gen->as, OP_XORPS, 4, XMM15, in_register(XMM15));
    for (uint32_t done = 0; done < size;) {
        uint32_t chunk = chunk_size(size - done);
        if (chunk == 16)
            asm_store(gen->as, chunk, displaced(to, (int32_t)done), XMM15);
        else
            asm_store_immediate(gen->as, chunk, displaced(to, (int32_t)done), 0);
        done += chunk;
    }
}

static void emit_bulk(Generator *gen, const IrInst *inst)
{
    int32_t size;
    int32_t byte;
    bool is_small = x64_immediate(gen, inst->c, &size) && size >= 0 && size <= INLINE_COPY_LIMIT;
    if (inst->op == IR_MEMCPY && is_small) {
        Operand to = x64_use_address(gen, inst->a);
        x64_copy_inline(gen, to, x64_use_address(gen, inst->b), (uint32_t)size, 1U << inst->detail);
    } else if (inst->op == IR_MEMSET && is_small && x64_immediate(gen, inst->b, &byte) && !byte) {
        clear_inline(gen, x64_use_address(gen, inst->a), (uint32_t)size);
    } else {
        x64_call_library(gen, inst->op == IR_MEMCPY ? "memcpy" : "memset", 3, IR_PASS_PLAIN);
    }
}

// Computes the new value in R11, from the old one there.
static void apply_update(Assembler *as, IrAtomicOp op, unsigned size, Register operand)
{
    static const uint8_t replace_if[] = {CC_GREATER, CC_LESS, CC_ABOVE, CC_BELOW};
    if (op >= IR_ATOMIC_SMIN) {
        asm_alu(as, ALU_CMP, size, R11, in_register(operand));
        asm_op(as, OP_CMOV + replace_if[op - IR_ATOMIC_SMIN], 8, R11, in_register(operand));
        return;
    }
    AluOp alu = op == IR_ATOMIC_OR ? ALU_OR : op == IR_ATOMIC_XOR ? ALU_XOR : ALU_AND;
    asm_alu(as, alu, 8, R11, in_register(operand));
    if (op == IR_ATOMIC_NAND)
        asm_unary(as, UNARY_NOT, 8, in_register(R11));
}

static void emit_atomic_update(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    IrAtomicOp op = inst->detail;
    unsigned size = ir_type_size(inst->type);
    if (op <= IR_ATOMIC_SUB) {
        Operand memory = x64_use_address(gen, inst->a);
        Register reg = x64_take_register(gen, inst->b);
        if (op == IR_ATOMIC_SUB)
            asm_unary(as, UNARY_NEG, 8, in_register(reg));
        asm_sized(as, op == IR_ATOMIC_EXCHANGE ? OP_XCHG : OP_LOCK_XADD, size, reg, memory);
        x64_define(gen, gen->current, reg);
        return;
    }
    x64_claim(gen, REGISTER_BIT(RAX));
    Operand memory = x64_use_address(gen, inst->a);
    Register operand = x64_use_register(gen, inst->b);
    Label retry = asm_new_label(as);
    asm_load(as, size, RAX, memory);
    asm_bind(as, retry);
    asm_move(as, R11, RAX);
    apply_update(as, op, size, operand);
    asm_sized(as, OP_LOCK_CMPXCHG, size, R11, memory);
    asm_jump(as, CC_NOT_EQUAL, retry);
    x64_define(gen, gen->current, RAX);
}

static void emit_compare_exchange(Generator *gen, const IrInst *inst)
{
    x64_claim(gen, REGISTER_BIT(RAX));
    Operand memory = x64_use_address(gen, inst->a);
    Register desired = x64_use_register(gen, inst->c);
    Register flag = x64_new_register(gen, false);
    x64_fetch_into(gen, RAX, inst->b);
    asm_sized(gen->as, OP_LOCK_CMPXCHG, ir_type_size(inst->type), desired, memory);
    asm_set(gen->as, CC_EQUAL, flag);
    x64_define(gen, gen->current, RAX);
    x64_define(gen, gen->current + 1, flag);
}

// 16-byte atomics are libatomic's, and always sequentially consistent.
static void emit_wide_atomic(Generator *gen, const IrInst *inst)
{
    static const char *const updates[] = {"__atomic_exchange_16",  "__atomic_fetch_add_16",
                                          "__atomic_fetch_sub_16", "__atomic_fetch_and_16",
                                          "__atomic_fetch_or_16",  "__atomic_fetch_xor_16",
                                          "__atomic_fetch_nand_16"};
    Assembler *as = gen->as;
    x64_save_live_values(gen);
    x64_fetch_into(gen, RDI, inst->a);
    x64_forget_registers(gen);
    if (inst->op == IR_LOAD) {
        asm_load_immediate(as, RSI, __ATOMIC_SEQ_CST);
        x64_call_named(gen, "__atomic_load_16");
        x64_define_returned(gen);
    } else if (inst->op == IR_COMPARE_EXCHANGE) {
        Operand expected = x64_define_in_memory(gen, gen->current);
        x64_store_value(gen, expected, inst->b);
        asm_lea(as, RSI, expected);
        x64_fetch_half(gen, RDX, inst->c, 0);
        x64_fetch_half(gen, RCX, inst->c, 1);
        asm_load_immediate(as, R8, __ATOMIC_SEQ_CST);
        asm_load_immediate(as, R9, __ATOMIC_SEQ_CST);
        x64_call_named(gen, "__atomic_compare_exchange_16");
        x64_define(gen, gen->current + 1, RAX);
    } else {
        x64_fetch_half(gen, RSI, inst->b, 0);
        x64_fetch_half(gen, RDX, inst->b, 1);
        asm_load_immediate(as, RCX, __ATOMIC_SEQ_CST);
        x64_call_named(gen, inst->op == IR_STORE ? "__atomic_store_16" : updates[inst->detail]);
        if (inst->op != IR_STORE)
            x64_define_returned(gen);
    }
}

// The space for outgoing arguments stays at the bottom of the stack, below the new memory.
static void emit_alloca(Generator *gen, const IrInst *inst)
{
    enum {
        LIBRARY_ARGUMENT_SIZE = 16
    };
    Assembler *as = gen->as;
    if (gen->outgoing_size < LIBRARY_ARGUMENT_SIZE)
        gen->outgoing_size = LIBRARY_ARGUMENT_SIZE;
    gen->uses_stack = gen->moves_stack = true;
    uint32_t align = 1U << inst->detail;
    align = align > gen->stack_align ? align : gen->stack_align;
    int32_t outgoing = (int32_t)align_up(gen->outgoing_size, gen->stack_align);
    Operand size = x64_use_operand(gen, inst->a);
    Register reg = x64_new_register(gen, false);
    asm_lea(as, reg, in_memory(RSP, outgoing));
    asm_alu(as, ALU_SUB, 8, reg, size);
    asm_alu_immediate(as, ALU_AND, 8, in_register(reg), -(int32_t)align);
    bool probes = x64_needs_probes(gen, UINT64_MAX);
    asm_lea(as, probes ? R11 : RSP, in_memory(reg, -outgoing));
    if (probes)
        x64_probe_down_to_r11(as);
    x64_define(gen, gen->current, reg);
}

static void emit_frame_walk(Generator *gen, const IrInst *inst)
{
    Register reg = x64_new_register(gen, false);
    Register frame = RBP;
    for (uint32_t depth = inst->a; depth; depth--) {
        asm_load(gen->as, 8, reg, in_memory(frame, 0));
        frame = reg;
    }
    if (inst->op == IR_RETURN_ADDRESS)
        asm_load(gen->as, 8, reg, in_memory(frame, 8));
    else
        asm_move(gen->as, reg, frame);
    x64_define(gen, gen->current, reg);
}

// The linker rewrites these sequences into cheaper ones, so they must be exactly the psABI's.
static void emit_tls_address(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    IrSymbol *symbol = gen->f->symbols.items[inst->a];
    ElfSymbolId id = elf_symbol(gen->elf, symbol);
    IrTlsModel model = symbol->tls;
    if (gen->backend->options.code_model != CODE_PIC && model != IR_TLS_LOCAL_EXEC)
        model = backend_is_local(gen->backend, symbol) ? IR_TLS_LOCAL_EXEC : IR_TLS_INITIAL_EXEC;
    if (model < IR_TLS_INITIAL_EXEC) {
        x64_save_live_values(gen);
        x64_forget_registers(gen);
        gen->uses_stack = true;
        asm_raw(as, "\x66\x48\x8D\x3D"); // data16 lea symbol@tlsgd(%rip), %rdi
        asm_reference(as, R_X86_64_TLSGD, id, -4);
        asm_raw(as, "\x66\x66\x48\xE8"); // data16 data16 rex.W call
        asm_reference(as, R_X86_64_PLT32, x64_library_symbol(gen, "__tls_get_addr"), -4);
    } else {
        x64_claim(gen, REGISTER_BIT(RAX));
        asm_raw(as, "\x64\x48\x8B\x04\x25\x00\x00\x00\x00"); // mov %fs:0, %rax
        if (model == IR_TLS_LOCAL_EXEC) {
            asm_raw(as, "\x48\x8D\x80"); // lea symbol@tpoff(%rax), %rax
            asm_reference(as, R_X86_64_TPOFF32, id, 0);
        } else {
            asm_raw(as, "\x48\x03\x05"); // add symbol@gottpoff(%rip), %rax
            asm_reference(as, R_X86_64_GOTTPOFF, id, -4);
        }
    }
    x64_define(gen, gen->current, RAX);
}

void x64_emit_memory(Generator *gen, const IrInst *inst)
{
    if (inst->order && gen->insts[inst->op == IR_STORE ? inst->b : gen->current].type == IR_I128) {
        emit_wide_atomic(gen, inst);
        return;
    }
    switch (inst->op) {
    case IR_LOAD: emit_load(gen, inst); break;
    case IR_STORE: emit_store(gen, inst); break;
    case IR_ATOMIC_UPDATE: emit_atomic_update(gen, inst); break;
    case IR_COMPARE_EXCHANGE: emit_compare_exchange(gen, inst); break;
    case IR_FENCE:
        if (inst->order == IR_ORDER_SEQ_CST && !inst->detail)
            asm_raw(gen->as, "\x0F\xAE\xF0"); // mfence
        break;
    case IR_ALLOCA: emit_alloca(gen, inst); break;
    case IR_STACK_SAVE: {
        Register reg = x64_new_register(gen, false);
        asm_move(gen->as, reg, RSP);
        x64_define(gen, gen->current, reg);
        break;
    }
    case IR_STACK_RESTORE: asm_move(gen->as, RSP, x64_use_register(gen, inst->a)); break;
    case IR_FRAME_ADDRESS:
    case IR_RETURN_ADDRESS: emit_frame_walk(gen, inst); break;
    case IR_TLS_ADDRESS: emit_tls_address(gen, inst); break;
    default: emit_bulk(gen, inst); break;
    }
}
