#include "backend/x64/assembler.h"

enum {
    LONGEST_INSTRUCTION = 15,
    SHORT_JUMP_SIZE = 2,
    REX = 0x40,
    REX_W = 8,
    REX_R = 4,
    REX_X = 2,
    REX_B = 1,
};

static bool fits_int8(int64_t value)
{
    return value == (int8_t)value;
}

void asm_begin(Assembler *as, uint32_t label_count)
{
    as->code.size = 0;
    as->relocations.count = 0;
    as->jumps.count = 0;
    as->labels.count = 0;
    as->distances.count = 0;
    for (uint32_t i = 0; i < label_count; i++)
        asm_new_label(as);
}

void asm_reference(Assembler *as, uint32_t type, ElfSymbolId symbol, int64_t addend)
{
    ElfRelocation relocation = {as->code.size, addend, symbol, type};
    vec_push(as->code.arena, &as->relocations, relocation);
    bytes_add_number(&as->code, 0, 4);
}

static inline uint8_t *encode_memory(uint8_t *out, unsigned reg_field, Operand rm)
{
    bool is_indexed = rm.kind == OPERAND_INDEXED;
    unsigned base = rm.base & 7;
    unsigned mode = !rm.offset && base != RBP ? 0 : fits_int8(rm.offset) ? 1 : 2;
    if (is_indexed || base == RSP) {
        *out++ = (uint8_t)(mode << 6 | reg_field | RSP);
        *out++ =
            (uint8_t)(is_indexed ? rm.scale << 6 | (rm.index & 7) << 3 | base : RSP << 3 | base);
    } else {
        *out++ = (uint8_t)(mode << 6 | reg_field | base);
    }
    memcpy(out, &rm.offset, sizeof rm.offset);
    return out + (mode == 2 ? 4 : mode);
}

void asm_encode(Assembler *as, uint32_t opcode, unsigned size, unsigned reg, Operand rm,
                unsigned immediate_size, int64_t immediate)
{
    uint8_t *out = bytes_reserve(&as->code, LONGEST_INSTRUCTION + sizeof immediate);
    if (size == 2)
        *out++ = 0x66;
    if (opcode >> 16)
        *out++ = (uint8_t)(opcode >> 16);
    unsigned rex = (size == 8 ? REX_W : 0) | (reg & 8 ? REX_R : 0) | (rm.index & 8 ? REX_X : 0) |
                   (rm.base & 8 ? REX_B : 0);
    // Without a prefix, byte registers 4 to 7 would be AH to BH.
    if (rex || (size == 1 && (reg >= RSI || (rm.kind == OPERAND_REGISTER && rm.base >= RSI))))
        *out++ = (uint8_t)(REX | rex);
    if (opcode & 0xFF00) {
        *out++ = 0x0F;
        if (opcode & 0xF000)
            *out++ = (uint8_t)(opcode >> 8);
    }
    *out++ = (uint8_t)opcode;

    unsigned reg_field = (reg & 7) << 3;
    if (rm.kind == OPERAND_REGISTER) {
        *out++ = (uint8_t)(0xC0 | reg_field | (rm.base & 7));
    } else if (rm.kind < OPERAND_ABSOLUTE) {
        out = encode_memory(out, reg_field, rm);
    } else if (rm.kind == OPERAND_ABSOLUTE) {
        *out++ = (uint8_t)(reg_field | RSP);
        *out++ = RSP << 3 | RBP; // no index and no base
        memcpy(out, &rm.offset, sizeof rm.offset);
        out += sizeof rm.offset;
    } else {
        *out++ = (uint8_t)(reg_field | RBP);
        as->code.size = (size_t)(out - as->code.data);
        asm_reference(as, rm.relocation, rm.symbol, (int64_t)rm.offset - 4 - immediate_size);
        out += 4;
    }
    memcpy(out, &immediate, sizeof immediate);
    as->code.size = (size_t)(out - as->code.data) + immediate_size;
}

void asm_alu_immediate(Assembler *as, AluOp op, unsigned size, Operand rm, int32_t immediate)
{
    if (size == 1)
        asm_encode(as, 0x80, size, op, rm, 1, immediate);
    else if (fits_int8(immediate))
        asm_encode(as, 0x83, size, op, rm, 1, immediate);
    else
        asm_encode(as, 0x81, size, op, rm, size == 2 ? 2 : 4, immediate);
}

void asm_encode_short(Assembler *as, uint32_t opcode, unsigned size, Register reg)
{
    unsigned rex = (size == 8 ? REX_W : 0) | (reg & 8 ? REX_B : 0);
    if (rex)
        bytes_add_byte(&as->code, REX | rex);
    if (opcode & 0xFF00)
        bytes_add_byte(&as->code, 0x0F);
    bytes_add_byte(&as->code, opcode + (reg & 7));
}

static uint32_t vector_prefix(unsigned size)
{
    return size == 4 ? PREFIX_SINGLE : size == 8 ? PREFIX_DOUBLE : 0;
}

void asm_load(Assembler *as, unsigned size, Register reg, Operand from)
{
    if (is_xmm(reg))
        asm_op(as, vector_prefix(size) | OP_MOVUPS_LOAD, 4, reg, from);
    else if (size < 4)
        asm_extend(as, false, 4, reg, size, from);
    else
        asm_op(as, OP_MOV_LOAD, size, reg, from);
}

void asm_store(Assembler *as, unsigned size, Operand memory, Register reg)
{
    if (is_xmm(reg))
        asm_op(as, vector_prefix(size) | OP_MOVUPS_STORE, 4, reg, memory);
    else
        asm_sized(as, OP_MOV_STORE, size, reg, memory);
}

void asm_move(Assembler *as, Register to, Register from)
{
    if (to != from)
        asm_op(as, is_xmm(to) ? OP_MOVAPS : OP_MOV_LOAD, is_xmm(to) ? 4 : 8, to, in_register(from));
}

void asm_extend(Assembler *as, bool is_signed, unsigned wide_size, Register reg, unsigned size,
                Operand from)
{
    if (size == 8 || (size == 4 && (!is_signed || wide_size == 4))) {
        asm_op(as, OP_MOV_LOAD, size, reg, from);
    } else if (size == 4) {
        asm_op(as, OP_MOVSXD, 8, reg, from);
    } else {
        unsigned narrow_size = size == 1 && from.kind == OPERAND_REGISTER ? 1 : 4;
        asm_op(as, (is_signed ? OP_MOVSX_BYTE : OP_MOVZX_BYTE) + (size == 2),
               is_signed && wide_size == 8 ? 8 : narrow_size, reg, from);
    }
}

void asm_load_immediate(Assembler *as, Register reg, uint64_t value)
{
    if (!value && !as->keeps_flags) {
        asm_alu(as, ALU_XOR, 4, reg, in_register(reg));
    } else if (value > UINT32_MAX && fits_int32((int64_t)value)) {
        asm_encode(as, 0xC7, 8, 0, in_register(reg), 4, (int64_t)value);
    } else {
        unsigned size = value > UINT32_MAX ? 8 : 4;
        asm_encode_short(as, 0xB8, size, reg);
        bytes_add_number(&as->code, value, size);
    }
}

void asm_store_immediate(Assembler *as, unsigned size, Operand memory, uint64_t value)
{
    if (size == 8 && !fits_int32((int64_t)value)) {
        asm_load_immediate(as, R11, value);
        asm_store(as, size, memory, R11);
    } else {
        asm_encode(as, 0xC7 - (size == 1), size, 0, memory, size < 4 ? size : 4, (int64_t)value);
    }
}

Label asm_new_label(Assembler *as)
{
    vec_push(as->code.arena, &as->labels, (LabelPlace){0});
    return as->labels.count - 1;
}

void asm_bind(Assembler *as, Label label)
{
    as->labels.items[label] = (LabelPlace){asm_position(as), as->jumps.count};
}

void asm_jump(Assembler *as, ConditionCode condition, Label target)
{
    Jump jump = {.position = asm_position(as), .target = target, .condition = condition};
    vec_push(as->code.arena, &as->jumps, jump);
    bytes_add_number(&as->code, 0, SHORT_JUMP_SIZE);
}

void asm_distance(Assembler *as, Label from, Label to)
{
    vec_push(as->code.arena, &as->distances, ((Distance){asm_position(as), from, to}));
    bytes_add_number(&as->code, 0, 4);
}

void asm_load_label(Assembler *as, Register reg, Label label)
{
    Label after = asm_new_label(as);
    bytes_add_byte(&as->code, REX | REX_W | (reg & 8 ? REX_R : 0));
    bytes_add_byte(&as->code, OP_LEA);
    bytes_add_byte(&as->code, (reg & 7) << 3 | RBP);
    asm_distance(as, after, label);
    asm_bind(as, after);
}

static uint32_t growth_before(const Assembler *as, uint32_t jump_count)
{
    return jump_count ? as->jumps.items[jump_count - 1].growth : 0;
}

uint32_t asm_label_offset(const Assembler *as, Label label)
{
    LabelPlace place = as->labels.items[label];
    return place.position + growth_before(as, place.jumps_before);
}

static int32_t jump_distance(const Assembler *as, const Jump *jump)
{
    uint32_t end = jump->position + SHORT_JUMP_SIZE + jump->growth;
    return (int32_t)(asm_label_offset(as, jump->target) - end);
}

uint32_t asm_layout(Assembler *as)
{
    for (;;) {
        bool has_grown = false;
        vec_each (jump, as->jumps) {
            if (!jump->is_long && !fits_int8(jump_distance(as, jump))) {
                jump->is_long = true;
                has_grown = true;
            }
        }
        if (!has_grown)
            return asm_position(as) + growth_before(as, as->jumps.count);
        uint32_t growth = 0;
        vec_each (jump, as->jumps) {
            if (jump->is_long)
                growth += jump->condition == CC_ALWAYS ? 3 : 4;
            jump->growth = growth;
        }
    }
}

uint32_t asm_final_offset(const Assembler *as, uint32_t position)
{
    uint32_t low = 0;
    uint32_t high = growth_before(as, as->jumps.count) ? as->jumps.count : 0;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (as->jumps.items[middle].position < position)
            low = middle + 1;
        else
            high = middle;
    }
    return position + growth_before(as, low);
}

static void write_jump(Bytes *out, const Jump *jump, int32_t distance)
{
    bool is_plain = jump->condition == CC_ALWAYS;
    if (jump->is_long && !is_plain)
        bytes_add_byte(out, 0x0F);
    if (jump->is_long)
        bytes_add_byte(out, is_plain ? 0xE9 : 0x80 + jump->condition);
    else
        bytes_add_byte(out, is_plain ? 0xEB : 0x70 + jump->condition);
    bytes_add(out, &distance, jump->is_long ? 4 : 1);
}

void asm_copy_to(const Assembler *as, Elf *elf, ElfSection *section)
{
    Bytes *out = &section->bytes;
    size_t start = out->size;
    size_t copied = 0;
    vec_each (jump, as->jumps) {
        bytes_add(out, as->code.data + copied, jump->position - copied);
        write_jump(out, jump, jump_distance(as, jump));
        copied = jump->position + SHORT_JUMP_SIZE;
    }
    bytes_add(out, as->code.data + copied, as->code.size - copied);
    vec_each (distance, as->distances) {
        bytes_patch32(out, start + asm_final_offset(as, distance->position),
                      asm_label_offset(as, distance->to) - asm_label_offset(as, distance->from));
    }
    if (!section->relocations.capacity) {
        section->relocations.items = arena_array(elf->arena, ElfRelocation, as->relocations.count);
        section->relocations.capacity = as->relocations.count;
    }
    vec_each (relocation, as->relocations) {
        ElfRelocation moved = *relocation;
        moved.offset = start + asm_final_offset(as, (uint32_t)moved.offset);
        elf_relocate(elf, section, moved);
    }
}
