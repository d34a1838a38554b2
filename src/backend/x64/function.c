// The pass over a function, its prologue, and the final offsets of what the tables describe.
#include "backend/x64/generator.h"

enum {
    RED_ZONE_SIZE = 128,
    USUAL_STACK_ALIGN = 16
};

static void emit_arithmetic(Generator *gen, const IrInst *inst)
{
    IrType from = gen->insts[inst->a].type;
    if (inst->type >= IR_F32 || from >= IR_F32)
        x64_emit_float(gen, inst);
    else if (inst->type == IR_I128 || from == IR_I128)
        x64_emit_wide(gen, inst);
    else
        x64_emit_integer(gen, inst);
}

// An IR_NOP is there to give its line some code, which a jump or a return after it may do.
static void emit_nop(Generator *gen, const IrInst *inst)
{
    const IrInst *next = &gen->insts[inst->next];
    bool next_has_code =
        next->op == IR_RETURN || (next->op == IR_JUMP && next->a != gen->next_block);
    if (!next_has_code || next->loc != inst->loc)
        asm_raw(gen->as, "\x90");
}

static void emit_instruction(Generator *gen, const IrInst *inst)
{
    switch (inst->op) {
    case IR_NOP: emit_nop(gen, inst); break;
    case IR_CALL: x64_emit_call(gen, inst); break;
    case IR_RETURN: x64_emit_return(gen, inst); break;
    case IR_FORWARD: x64_emit_forward(gen, inst); break;
    case IR_VA_START: x64_emit_va_start(gen, inst); break;
    case IR_PTR_ADD: x64_emit_pointer_sum(gen, inst); break;
    case IR_SELECT:
    case IR_TYPE_ID: x64_emit_control(gen, inst); break;
    default:
        if (inst->op <= IR_PTR_ADD)
            emit_arithmetic(gen, inst);
        else if (inst->op < IR_CALL)
            x64_emit_memory(gen, inst);
        else
            x64_emit_control(gen, inst);
    }
}

// A row that got no code gives way to the next.
static void note_row(Generator *gen, const IrInst *inst, bool ends_prologue)
{
    CodeRow row = {asm_position(gen->as), inst->loc, inst->scope, ends_prologue};
    if (gen->code.rows.count) {
        CodeRow *last = &gen->code.rows.items[gen->code.rows.count - 1];
        if (last->offset == row.offset) {
            row.ends_prologue |= last->ends_prologue;
            *last = row;
            return;
        }
        if (last->loc == row.loc && last->scope == row.scope && !ends_prologue)
            return;
    }
    vec_push(&gen->f->arena, &gen->code.rows, row);
}

static void emit_blocks(Generator *gen)
{
    const IrFunction *f = gen->f;
    bool ends_prologue = !f->body_start;
    for (uint32_t i = 0; i < f->layout.count; i++) {
        gen->block = f->layout.items[i];
        gen->next_block = i + 1 < f->layout.count ? f->layout.items[i + 1] : 0;
        asm_bind(gen->as, gen->block);
        const IrBlockInfo *block = &f->blocks.items[gen->block];
        if (block->label || gen->insts[block->first].op == IR_LANDING_PAD)
            x64_mark_branch_target(gen, gen->as);
        for (IrValue value = block->first; value; value = gen->insts[value].next) {
            if (!takes_no_code(gen, value)) {
                if (f->debug)
                    note_row(gen, &gen->insts[value], ends_prologue);
                ends_prologue = false;
                gen->current = value;
                emit_instruction(gen, &gen->insts[value]);
                x64_end_instruction(gen);
            }
            ends_prologue |= value == f->body_start;
        }
        if (!ir_op_is_terminator(gen->insts[block->last].op))
            asm_raw(gen->as, "\x0F\x0B"); // ud2
    }
}

// After `leave` the stack pointer depends on the load that restored RBP in the last callee.
static void improve_epilogues(Generator *gen, uint64_t reserved)
{
    enum {
        POP_RBP = 0x5D
    };
    if (gen->moves_stack || gen->stack_align > USUAL_STACK_ALIGN || reserved > -INT8_MIN)
        return;
    const uint8_t release[] = {0x48, 0x83, 0xEC, (uint8_t)-reserved}; // sub $-reserved, %rsp
    vec_each (epilogue, gen->epilogues) {
        uint8_t *leave = gen->as->code.data + epilogue->position;
        if (epilogue->follows_padding)
            memcpy(leave - sizeof release, release, sizeof release);
        if (epilogue->follows_padding || !reserved)
            *leave = POP_RBP;
    }
}

// Only now is the size of the frame known.
static void write_prologue(Generator *gen, Bytes *out)
{
    uint64_t size = align_up(gen->frame_size, USUAL_STACK_ALIGN) +
                    align_up(gen->outgoing_size, gen->stack_align);
    if (size >= FRAME_LIMIT || gen->parameters.stack_size >= FRAME_LIMIT)
        diag_error(gen->backend->diag, gen->f->start_loc,
                   "the stack frame of '%s' exceeds the limit of %d bytes", gen->f->symbol->name,
                   FRAME_LIMIT);
    if (!gen->uses_stack && size <= RED_ZONE_SIZE)
        size = 0;
    improve_epilogues(gen, size);
    Assembler prologue = {.code = *out};
    x64_mark_branch_target(gen, &prologue);
    gen->code.frame_start = asm_position(&prologue);
    asm_raw(&prologue, "\x55\x48\x89\xE5"); // push %rbp; mov %rsp, %rbp
    if (x64_needs_probes(gen, size)) {
        asm_lea(&prologue, R11, in_frame(-(int32_t)size));
        x64_probe_down_to_r11(&prologue);
    } else if (size) {
        asm_alu_immediate(&prologue, ALU_SUB, 8, in_register(RSP), (int32_t)size);
    }
    if (gen->stack_align > USUAL_STACK_ALIGN)
        asm_alu_immediate(&prologue, ALU_AND, 8, in_register(RSP), -(int32_t)gen->stack_align);
    *out = prologue.code;
}

static CodePlace place_of(const Generator *gen, IrValue address)
{
    const ValueState *root = &gen->values[root_of(gen, address)];
    int32_t addend = gen->values[address].kind == VALUE_OFFSET ? gen->values[address].offset : 0;
    if (root->kind == VALUE_FRAME)
        return (CodePlace){CODE_PLACE_FRAME, root->offset + addend, 0};
    if (root->kind == VALUE_COMPUTED && (root->is_pinned || root->is_borrowed))
        return (CodePlace){CODE_PLACE_POINTER, root->offset, addend};
    return (CodePlace){CODE_PLACE_NONE, 0, 0};
}

static void settle_offsets(Generator *gen, uint32_t prologue_size)
{
    const Assembler *as = gen->as;
    IrFunction *f = gen->f;
    FunctionCode *code = &gen->code;
    vec_each (exit, code->exits) {
        exit->start = prologue_size + asm_final_offset(as, exit->start);
        exit->end = prologue_size + asm_final_offset(as, exit->end);
    }
    vec_each (site, code->call_sites) {
        site->start = prologue_size + asm_final_offset(as, site->start);
        site->end = prologue_size + asm_final_offset(as, site->end);
        site->pad = site->unwind ? prologue_size + asm_label_offset(as, site->unwind) : 0;
    }
    vec_each (row, code->rows)
        row->offset = prologue_size + asm_final_offset(as, row->offset);
    vec_each (block, f->layout) {
        IrSymbol *label = f->blocks.items[*block].label;
        if (label)
            elf_define(gen->elf, label, code->section,
                       code->start + prologue_size + asm_label_offset(as, *block), 0);
    }
    code->variable_places = arena_array(&f->arena, CodePlace, f->variables.count);
    for (uint32_t i = 0; i < f->variables.count; i++)
        code->variable_places[i] = place_of(gen, f->variables.items[i].address);
}

FunctionCode x64_generate(const GeneratorContext *context, IrFunction *f, ElfSection *section)
{
    Generator gen = {.backend = context->backend,
                     .elf = context->elf,
                     .as = context->as,
                     .f = f,
                     .insts = f->insts.items,
                     .values = arena_array(&f->arena, ValueState, f->insts.count),
                     .code = {.ir = f, .section = section, .start = section->bytes.size},
                     .stack_align = USUAL_STACK_ALIGN};
    asm_begin(gen.as, f->blocks.count);
    x64_plan_values(&gen);
    if (gen.backend->lacks)
        return gen.code;
    x64_receive_parameters(&gen);
    emit_blocks(&gen);
    x64_emit_jump_tables(&gen);

    uint32_t body_size = asm_layout(gen.as);
    Bytes prologue = {.arena = &f->arena};
    bytes_reserve(&prologue, 64);
    write_prologue(&gen, &prologue);
    gen.code.size = (uint32_t)prologue.size + body_size;
    bytes_reserve(&section->bytes, gen.code.size);
    bytes_add(&section->bytes, prologue.data, prologue.size);
    asm_copy_to(gen.as, gen.elf, section);
    settle_offsets(&gen, (uint32_t)prologue.size);
    return gen.code;
}
