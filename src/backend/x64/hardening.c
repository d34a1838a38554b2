// The stack protector, probes of a growing stack, and marks for the targets of indirect branches.
#include "backend/x64/generator.h"

enum {
    PAGE_SIZE = 4096,
    SMALLEST_PROTECTED_BUFFER = 8, // under plain -fstack-protector
    GUARD_OFFSET = 0x28,           // in the thread's control block
};

// --- The stack protector

static void expose(Generator *gen, IrValue pointer)
{
    while (gen->insts[pointer].op == IR_PTR_ADD)
        pointer = gen->insts[pointer].a;
    if (gen->insts[pointer].op == IR_SLOT)
        gen->values[pointer].is_exposed = true;
}

static bool is_constant(const Generator *gen, IrValue value)
{
    return gen->insts[value].op == IR_CONST;
}

// The operands, as a set of positions, that are addresses of a known number of bytes.
static unsigned bounded_operands(const Generator *gen, const IrInst *inst)
{
    switch (inst->op) {
    case IR_LOAD:
    case IR_STORE: return 1;
    case IR_PTR_ADD: return is_constant(gen, inst->b);
    case IR_MEMCPY: return is_constant(gen, inst->c) ? 2 : 0;
    default: return 0;
    }
}

bool x64_find_exposed_slots(Generator *gen)
{
    const IrFunction *f = gen->f;
    StackProtector level = gen->backend->options.hardening.stack_protector;
    if (!level || f->symbol->skips_stack_protector)
        return false;
    bool needs_canary = level == STACK_PROTECTOR_ALL;
    vec_each (inst, f->insts) {
        if (ir_is_dead(inst))
            continue;
        needs_canary |= inst->op == IR_ALLOCA;
        unsigned bounded = bounded_operands(gen, inst);
        for (uint32_t i = 0; i < ir_operand_count(inst->op); i++) {
            if (!(bounded >> i & 1))
                expose(gen, inst->operands[i]);
        }
        uint32_t count;
        const IrValue *listed = ir_listed_operands(f, inst, &count);
        for (uint32_t i = 0; i < count; i++)
            expose(gen, listed[i]);
    }
    for (IrValue slot = 1; slot < f->insts.count; slot++) {
        ValueState *state = &gen->values[slot];
        if (level == STACK_PROTECTOR_ARRAYS &&
            slot_size(&gen->insts[slot]) < SMALLEST_PROTECTED_BUFFER)
            state->is_exposed = false;
        needs_canary |= state->is_exposed;
    }
    return needs_canary;
}

static void load_guard(Assembler *as)
{
    bytes_add_byte(&as->code, PREFIX_FS);
    asm_load(as, 8, R11, (Operand){.kind = OPERAND_ABSOLUTE, .offset = GUARD_OFFSET});
}

void x64_place_canary(Generator *gen)
{
    gen->canary = x64_allocate_frame(gen, 8, 8);
    load_guard(gen->as);
    asm_store(gen->as, 8, in_frame(gen->canary), R11);
}

void x64_check_canary(Generator *gen)
{
    Label is_intact = asm_new_label(gen->as);
    load_guard(gen->as);
    asm_alu(gen->as, ALU_SUB, 8, R11, in_frame(gen->canary));
    asm_jump(gen->as, CC_EQUAL, is_intact);
    x64_call_named(gen, "__stack_chk_fail");
    asm_bind(gen->as, is_intact);
}

// --- Probes

// The prologue is assembled after the jumps are laid out, so the loop is given as bytes.
void x64_probe_down_to_r11(Assembler *as)
{
    asm_raw(as, "\x48\x83\x0C\x24\x00"         // 1: orq $0, (%rsp)
                "\x48\x81\xEC\x00\x10\x00\x00" // sub $4096, %rsp
                "\x4C\x39\xDC"                 // cmp %r11, %rsp
                "\x77\xEF");                   // ja 1b
    asm_move(as, RSP, R11);
    asm_raw(as, "\x48\x83\x0C\x24\x00");
}

bool x64_needs_probes(const Generator *gen, uint64_t size)
{
    return gen->backend->options.hardening.probe_stack && size >= PAGE_SIZE;
}

// --- Indirect branches

void x64_mark_branch_target(const Generator *gen, Assembler *as)
{
    if (gen->backend->options.hardening.guard_branches)
        asm_raw(as, "\xF3\x0F\x1E\xFA"); // endbr64
}

void x64_note_guards(Elf *elf, Hardening hardening)
{
    uint32_t guards = (hardening.guard_branches ? GNU_PROPERTY_X86_FEATURE_1_IBT : 0) |
                      (hardening.guard_returns ? GNU_PROPERTY_X86_FEATURE_1_SHSTK : 0);
    if (!guards)
        return;
    const struct {
        Elf64_Nhdr header;
        char owner[4];
        uint32_t type, size, features, padding;
    } note = {{sizeof "GNU", 16, NT_GNU_PROPERTY_TYPE_0},
              "GNU",
              GNU_PROPERTY_X86_FEATURE_1_AND,
              sizeof(uint32_t),
              guards,
              0};
    ElfSection *section = elf_shared_section(elf, ".note.gnu.property", SHT_NOTE, SHF_ALLOC);
    elf_align(section, 8);
    bytes_add(&section->bytes, &note, sizeof note);
}
