// The System V calling convention, for scalar pieces and memory that is passed by value.
#include "backend/x64/generator.h"

static const uint8_t general_arguments[] = {RDI, RSI, RDX, RCX, R8, R9};

enum {
    GENERAL_ARGUMENT_COUNT = COUNT_OF(general_arguments),
    VECTOR_ARGUMENT_COUNT = 8,

    // The register save area of `va_list`, and after it RAX for a thunk to pass on.
    SAVED_VECTORS = 8 * GENERAL_ARGUMENT_COUNT,
    SAVED_RAX = SAVED_VECTORS + 16 * VECTOR_ARGUMENT_COUNT,
    SAVE_AREA_SIZE = SAVED_RAX + 8,
};

// What one register must hold at a call or a return.
typedef struct {
    IrValue value;
    uint8_t to;
    uint8_t from;    // NO_REGISTER if the value depends on none
    uint8_t passing; // IrPassing
    uint8_t half;    // of an IR_I128
} Transfer;

typedef struct {
    Transfer items[GENERAL_ARGUMENT_COUNT + VECTOR_ARGUMENT_COUNT + 1];
    uint32_t count;
} Transfers;

Register x64_assign_argument(ArgumentUse *use, IrParam param, uint64_t *stack_offset)
{
    uint64_t size = ir_type_size(param.type);
    uint32_t align = (uint32_t)size;
    *stack_offset = 0;
    if (param.passing == IR_PASS_BYVAL) {
        size = param.size;
        align = param.align;
    } else if (lives_in_xmm(param.type)) {
        if (use->vector_count < VECTOR_ARGUMENT_COUNT)
            return XMM0 + use->vector_count++;
    } else if (param.type != IR_F80) {
        uint32_t needed = param.type == IR_I128 ? 2 : 1;
        if (use->general_count + needed <= GENERAL_ARGUMENT_COUNT) {
            use->general_count += needed;
            return general_arguments[use->general_count - needed];
        }
    }
    align = align > 8 ? align : 8;
    use->stack_align = align > use->stack_align ? align : use->stack_align;
    *stack_offset = align_up(use->stack_size, align);
    use->stack_size = *stack_offset + align_up(size, 8);
    return NO_REGISTER;
}

// The register of the upper half of the IR_I128 that was just assigned.
static Register second_register(const ArgumentUse *use)
{
    return general_arguments[use->general_count - 1];
}

static void move_argument_registers(Generator *gen, bool restores)
{
    Operand area = in_frame(gen->saved_registers);
    for (int32_t i = 0; i <= GENERAL_ARGUMENT_COUNT + VECTOR_ARGUMENT_COUNT; i++) {
        int32_t vector = i - GENERAL_ARGUMENT_COUNT;
        Register reg = vector < 0 ? general_arguments[i] : (Register)(XMM0 + vector);
        reg = vector == VECTOR_ARGUMENT_COUNT ? RAX : reg;
        Operand memory = displaced(area, vector < 0 ? 8 * i : SAVED_VECTORS + 16 * vector);
        if (restores)
            asm_load(gen->as, is_xmm(reg) ? 16 : 8, reg, memory);
        else
            asm_store(gen->as, is_xmm(reg) ? 16 : 8, memory, reg);
    }
}

static bool forwards_arguments(const Generator *gen)
{
    vec_each (block, gen->f->layout) {
        if (gen->insts[gen->f->blocks.items[*block].last].op == IR_FORWARD)
            return true;
    }
    return false;
}

void x64_receive_parameters(Generator *gen)
{
    const IrSignature *signature = gen->f->signature;
    if (signature->is_variadic || forwards_arguments(gen)) {
        gen->saved_registers = x64_allocate_frame(gen, SAVE_AREA_SIZE, 16);
        move_argument_registers(gen, false);
    }
    ArgumentUse use = {0};
    for (uint32_t i = 0; i < signature->param_count; i++) {
        uint64_t offset;
        Register reg = x64_assign_argument(&use, signature->params[i], &offset);
        if (reg != NO_REGISTER && signature->params[i].type == IR_I128)
            x64_define_pair(gen, i + 1, reg, second_register(&use));
        else if (reg != NO_REGISTER)
            x64_define(gen, i + 1, reg);
    }
}

void x64_emit_va_start(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    const ArgumentUse *named = &gen->parameters;
    Operand list = x64_use_address(gen, inst->a);
    asm_store_immediate(as, 4, list, 8 * (uint64_t)named->general_count);
    asm_store_immediate(as, 4, displaced(list, 4), SAVED_VECTORS + 16 * named->vector_count);
    asm_lea(as, R11, in_frame(FIRST_STACK_PARAMETER + (int32_t)named->stack_size));
    asm_store(as, 8, displaced(list, 8), R11);
    asm_lea(as, R11, in_frame(gen->saved_registers));
    asm_store(as, 8, displaced(list, 16), R11);
}

// --- Putting values in given registers

static void add_transfer(Generator *gen, Transfers *transfers, Register to, IrValue value,
                         IrPassing passing, unsigned half)
{
    Register from = gen->values[root_of(gen, value)].reg;
    transfers->items[transfers->count++] = (Transfer){value, to, from, passing, half};
}

static bool needs_extension(const Generator *gen, IrValue value, IrPassing passing)
{
    return (passing == IR_PASS_ZEROEXT || passing == IR_PASS_SIGNEXT) && size_of(gen, value) < 4;
}

static void move_between_registers(Generator *gen, const Transfer *transfer)
{
    const ValueState *state = &gen->values[transfer->value];
    if (state->kind == VALUE_OFFSET)
        asm_lea(gen->as, transfer->to, in_memory(transfer->from, state->offset));
    else if (needs_extension(gen, transfer->value, transfer->passing))
        asm_extend(gen->as, transfer->passing == IR_PASS_SIGNEXT, 4, transfer->to,
                   size_of(gen, transfer->value), in_register(transfer->from));
    else
        asm_move(gen->as, transfer->to, transfer->from);
}

static bool is_read_by_another(const Transfers *moves, uint32_t index)
{
    for (uint32_t i = 0; i < moves->count; i++) {
        if (i != index && moves->items[i].from == moves->items[index].to)
            return true;
    }
    return false;
}

// Makes all the moves as if at once. A cycle is broken by parking one register in a spare one.
static void shuffle_registers(Generator *gen, Transfers *moves)
{
    while (moves->count) {
        uint32_t ready = 0;
        while (ready < moves->count && is_read_by_another(moves, ready))
            ready++;
        if (ready == moves->count) {
            ready = 0;
            Register blocked = moves->items[ready].to;
            Register spare = is_xmm(blocked) ? XMM15 : R11;
            asm_move(gen->as, spare, blocked);
            for (uint32_t i = 0; i < moves->count; i++) {
                if (moves->items[i].from == blocked)
                    moves->items[i].from = spare;
            }
        }
        move_between_registers(gen, &moves->items[ready]);
        moves->items[ready] = moves->items[--moves->count];
    }
}

// Afterwards no value is in a register.
static void make_transfers(Generator *gen, const Transfers *transfers)
{
    Transfers moves;
    moves.count = 0;
    for (uint32_t i = 0; i < transfers->count; i++) {
        if (transfers->items[i].from != NO_REGISTER)
            moves.items[moves.count++] = transfers->items[i];
    }
    shuffle_registers(gen, &moves);
    x64_forget_registers(gen);
    for (uint32_t i = 0; i < transfers->count; i++) {
        Transfer transfer = transfers->items[i];
        if (transfer.from != NO_REGISTER)
            continue;
        if (gen->insts[transfer.value].type == IR_I128)
            x64_fetch_half(gen, transfer.to, transfer.value, transfer.half);
        else if (needs_extension(gen, transfer.value, transfer.passing))
            x64_fetch_extended(gen, transfer.to, transfer.value,
                               transfer.passing == IR_PASS_SIGNEXT, 4);
        else
            x64_fetch_into(gen, transfer.to, transfer.value);
    }
}

// --- Calls

static void copy_argument(Generator *gen, Operand to, IrValue source, IrParam param)
{
    uint32_t size = param.size;
    if (size <= INLINE_COPY_LIMIT) {
        x64_copy_inline(gen, to, x64_use_address(gen, source), size, param.align);
    } else {
        x64_claim(gen, REGISTER_BIT(RDI) | REGISTER_BIT(RSI) | REGISTER_BIT(RCX));
        x64_fetch_into(gen, RSI, source);
        asm_lea(gen->as, RDI, to);
        asm_load_immediate(gen->as, RCX, size);
        asm_raw(gen->as, "\xF3\xA4"); // rep movsb
    }
    gen->locked = 0;
}

static void store_stack_arguments(Generator *gen, const IrSignature *signature,
                                  const IrValue *arguments)
{
    ArgumentUse use = {0};
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrParam param = signature->params[i];
        uint64_t offset;
        if (x64_assign_argument(&use, param, &offset) != NO_REGISTER)
            continue;
        Operand to = in_memory(RSP, (int32_t)offset);
        if (param.passing == IR_PASS_BYVAL) {
            copy_argument(gen, to, arguments[i], param);
        } else if (needs_extension(gen, arguments[i], param.passing)) {
            x64_fetch_extended(gen, R11, arguments[i], param.passing == IR_PASS_SIGNEXT, 4);
            asm_store(gen->as, 4, to, R11);
        } else {
            x64_store_value(gen, to, arguments[i]);
        }
    }
    if (use.stack_size > gen->outgoing_size)
        gen->outgoing_size = use.stack_size;
}

// `callee`, unless it is 0, goes to R10.
static void pass_arguments(Generator *gen, const IrSignature *signature, const IrValue *arguments,
                           IrValue callee)
{
    store_stack_arguments(gen, signature, arguments);
    x64_save_live_values(gen);
    Transfers transfers;
    transfers.count = 0;
    ArgumentUse use = {0};
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrParam param = signature->params[i];
        uint64_t offset;
        Register reg = x64_assign_argument(&use, param, &offset);
        if (reg == NO_REGISTER)
            continue;
        add_transfer(gen, &transfers, reg, arguments[i], param.passing, 0);
        if (param.type == IR_I128)
            add_transfer(gen, &transfers, second_register(&use), arguments[i], param.passing, 1);
    }
    if (callee)
        add_transfer(gen, &transfers, R10, callee, IR_PASS_PLAIN, 0);
    make_transfers(gen, &transfers);
    if (signature->is_variadic)
        asm_load_immediate(gen->as, RAX, use.vector_count);
}

// Calls `symbol`, or R10 if that is 0.
static void emit_call_instruction(Generator *gen, ElfSymbolId symbol, IrBlock unwind)
{
    Assembler *as = gen->as;
    uint32_t start = asm_position(as);
    if (symbol) {
        asm_raw(as, "\xE8");
        asm_reference(as, R_X86_64_PLT32, symbol, -4);
    } else {
        asm_op(as, OP_INDIRECT, 4, INDIRECT_CALL, in_register(R10));
    }
    gen->uses_stack = true;

    FunctionCode *code = &gen->code;
    uint32_t count = code->call_sites.count;
    if (!count || code->call_sites.items[count - 1].unwind != unwind)
        vec_push(&gen->f->arena, &code->call_sites,
                 ((CodeCallSite){.start = start, .unwind = unwind}));
    code->call_sites.items[code->call_sites.count - 1].end = asm_position(as);
}

static void define_results(Generator *gen, const IrParam *results, uint32_t count)
{
    Register general = RAX;
    Register vector = XMM0;
    for (uint32_t i = 0; i < count; i++) {
        IrValue value = gen->current + i;
        if (results[i].type == IR_F80) {
            x64_pop_x87(gen, value);
        } else if (results[i].type == IR_I128) {
            x64_define_pair(gen, value, RAX, RDX);
        } else if (lives_in_xmm(results[i].type)) {
            x64_define(gen, value, vector++);
        } else {
            x64_define(gen, value, general);
            general = RDX;
        }
    }
}

static IrSymbol *direct_callee(const Generator *gen, IrValue callee)
{
    return gen->values[callee].kind == VALUE_SYMBOL ? gen->f->symbols.items[gen->insts[callee].a]
                                                    : NULL;
}

static void emit_special_call(Generator *gen, const IrInst *inst, const IrSymbol *callee)
{
    if (callee->kind == IR_SYMBOL_INTRINSIC) {
        if (!x64_emit_intrinsic(gen, inst, callee->name))
            gen->backend->lacks = arena_format(gen->elf->arena, "the intrinsic '%s'", callee->name);
    } else if (!x64_emit_assembly(gen, inst, callee->name, callee->constraints)) {
        gen->backend->lacks =
            arena_format(gen->elf->arena, "inline assembly in '%s'", gen->f->symbol->name);
    }
}

static void leave_for(Generator *gen, IrSymbol *callee);

// The arguments on the stack replace the function's own only once all have been read.
static void make_tail_call(Generator *gen, IrSymbol *callee)
{
    gen->uses_stack = true;
    x64_copy_inline(gen, in_frame(FIRST_STACK_PARAMETER), in_memory(RSP, 0),
                    (uint32_t)gen->parameters.stack_size, 8);
    leave_for(gen, callee);
}

void x64_emit_call(Generator *gen, const IrInst *inst)
{
    const IrCall *call = &gen->f->calls.items[inst->b];
    uint32_t count;
    const IrValue *arguments = ir_listed_operands(gen->f, inst, &count);
    IrSymbol *symbol = direct_callee(gen, inst->a);
    if (symbol && symbol->kind >= IR_SYMBOL_ASSEMBLY) {
        emit_special_call(gen, inst, symbol);
        return;
    }
    pass_arguments(gen, call->signature, arguments, symbol ? 0 : inst->a);
    if (inst->detail == IR_CALL_IS_TAIL) {
        make_tail_call(gen, symbol);
        return;
    }
    emit_call_instruction(gen, symbol ? elf_symbol(gen->elf, symbol) : 0, call->unwind);
    if (symbol && symbol->returns_twice)
        x64_mark_branch_target(gen, gen->as);
    define_results(gen, call->signature->results, call->signature->result_count);
}

ElfSymbolId x64_library_symbol(Generator *gen, const char *name)
{
    IrSymbol *symbol = ir_symbol(gen->f->module, name, IR_SYMBOL_FUNCTION);
    return elf_symbol(gen->elf, symbol);
}

void x64_call_named(Generator *gen, const char *name)
{
    emit_call_instruction(gen, x64_library_symbol(gen, name), 0);
}

void x64_call_library(Generator *gen, const char *name, uint32_t operand_count,
                      IrPassing first_passing)
{
    const IrInst *inst = &gen->insts[gen->current];
    IrParam params[COUNT_OF(inst->operands)];
    for (uint32_t i = 0; i < operand_count; i++)
        params[i] = (IrParam){.type = gen->insts[inst->operands[i]].type,
                              .passing = i ? IR_PASS_ZEROEXT : first_passing};
    IrSignature signature = {.params = params, .param_count = operand_count};
    pass_arguments(gen, &signature, inst->operands, 0);
    x64_call_named(gen, name);
}

void x64_define_returned(Generator *gen)
{
    define_results(gen, &(IrParam){.type = gen->insts[gen->current].type}, 1);
}

// --- Leaving

static uint32_t leave_frame(Generator *gen)
{
    if (gen->canary)
        x64_check_canary(gen);
    bool follows_padding = gen->has_calls && gen->frame_size <= -INT8_MIN;
    if (follows_padding)
        asm_raw(gen->as, "\x0F\x1F\x40\x00"); // nop
    vec_push(&gen->f->arena, &gen->epilogues, ((Epilogue){asm_position(gen->as), follows_padding}));
    asm_raw(gen->as, "\xC9"); // leave
    return asm_position(gen->as);
}

static void note_exit(Generator *gen, uint32_t start)
{
    vec_push(&gen->f->arena, &gen->code.exits, ((CodeExit){start, asm_position(gen->as)}));
}

void x64_emit_return(Generator *gen, const IrInst *inst)
{
    const IrParam *results = gen->f->signature->results;
    uint32_t count;
    const IrValue *values = ir_listed_operands(gen->f, inst, &count);
    Transfers transfers;
    transfers.count = 0;
    Register general = RAX;
    Register vector = XMM0;
    for (uint32_t i = 0; i < count; i++) {
        if (results[i].type == IR_F80) {
            x64_push_x87(gen, values[count - 1 - i]); // the first result ends up on top
        } else if (lives_in_xmm(results[i].type)) {
            add_transfer(gen, &transfers, vector++, values[i], IR_PASS_PLAIN, 0);
        } else {
            add_transfer(gen, &transfers, general, values[i], results[i].passing, 0);
            general = RDX;
            if (results[i].type == IR_I128)
                add_transfer(gen, &transfers, general, values[i], IR_PASS_PLAIN, 1);
        }
    }
    make_transfers(gen, &transfers);
    if (gen->result_pointer)
        x64_fetch_into(gen, RAX, gen->result_pointer);
    uint32_t start = leave_frame(gen);
    asm_raw(gen->as, "\xC3"); // ret
    note_exit(gen, start);
}

// Jumps to `callee`, or to R10 if that is null.
static void leave_for(Generator *gen, IrSymbol *callee)
{
    uint32_t start = leave_frame(gen);
    if (callee) {
        asm_raw(gen->as, "\xE9");
        asm_reference(gen->as, R_X86_64_PLT32, elf_symbol(gen->elf, callee), -4);
    } else {
        asm_op(gen->as, OP_INDIRECT, 4, INDIRECT_JUMP, in_register(R10));
    }
    note_exit(gen, start);
}

void x64_emit_forward(Generator *gen, const IrInst *inst)
{
    ArgumentUse use = {0};
    Register reg = NO_REGISTER;
    uint64_t offset = 0;
    for (uint32_t i = 0; i <= inst->c; i++)
        reg = x64_assign_argument(&use, gen->f->signature->params[i], &offset);
    x64_store_value(gen,
                    in_frame(reg == NO_REGISTER
                                 ? FIRST_STACK_PARAMETER + (int32_t)offset
                                 : gen->saved_registers + 8 * ((int32_t)use.general_count - 1)),
                    inst->b);
    IrSymbol *symbol = direct_callee(gen, inst->a);
    if (!symbol)
        x64_fetch_into(gen, R10, inst->a);
    move_argument_registers(gen, true);
    leave_for(gen, symbol);
}
