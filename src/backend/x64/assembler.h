// Encoding x86-64 instructions, for one function at a time.
//
// Jumps are emitted in their short form. asm_layout widens those that need it, which moves code,
// so a position taken earlier must then be passed through asm_final_offset.
#ifndef CHIME_BACKEND_X64_ASSEMBLER_H
#define CHIME_BACKEND_X64_ASSEMBLER_H

#include "object/elf.h"

typedef enum {
    RAX,
    RCX,
    RDX,
    RBX,
    RSP,
    RBP,
    RSI,
    RDI,
    R8,
    R9,
    R10,
    R11,
    R12,
    XMM0 = 16,
    XMM14 = XMM0 + 14,
    XMM15,
    REGISTER_COUNT,
    NO_REGISTER = REGISTER_COUNT,
} Register;

// The processor's condition codes; `code ^ 1` is the opposite.
typedef enum {
    CC_OVERFLOW = 0x0,
    CC_BELOW = 0x2,
    CC_ABOVE_EQUAL,
    CC_EQUAL,
    CC_NOT_EQUAL,
    CC_BELOW_EQUAL,
    CC_ABOVE,
    CC_SIGN,
    CC_NO_SIGN,
    CC_PARITY,
    CC_NO_PARITY,
    CC_LESS,
    CC_GREATER_EQUAL,
    CC_LESS_EQUAL,
    CC_GREATER,
    CC_ALWAYS,
} ConditionCode;

// The number that selects each operation within its family of opcodes.
typedef enum {
    ALU_ADD,
    ALU_OR,
    ALU_ADC,
    ALU_SBB,
    ALU_AND,
    ALU_SUB,
    ALU_XOR,
    ALU_CMP,
} AluOp;

typedef enum {
    SHIFT_ROL = 0,
    SHIFT_ROR = 1,
    SHIFT_SHL = 4,
    SHIFT_SHR = 5,
    SHIFT_SAR = 7,
} ShiftOp;

typedef enum {
    UNARY_NOT = 2,
    UNARY_NEG,
    UNARY_MUL,
    UNARY_IMUL,
    UNARY_DIV,
    UNARY_IDIV,
} UnaryOp;

// As in the manual: an optional prefix in bits 16-23, an optional 0F, and the opcode.
// A 38 or 3A in place of the 0F stands for 0F 38 or 0F 3A.
typedef enum {
    OP_MOVSXD = 0x63,
    OP_IMUL_IMMEDIATE = 0x69,
    OP_TEST = 0x85,
    OP_XCHG = 0x87,
    OP_MOV_STORE = 0x89,
    OP_MOV_LOAD = 0x8B,
    OP_LEA = 0x8D,
    OP_INDIRECT = 0xFF, // with INDIRECT_CALL or INDIRECT_JUMP
    OP_MOVUPS_LOAD = 0x0F10,
    OP_MOVUPS_STORE = 0x0F11,
    OP_MOVAPS = 0x0F28,
    OP_CMOV = 0x0F40, // plus the condition
    OP_XORPS = 0x0F57,
    OP_SET = 0x0F90, // plus the condition
    OP_SHLD = 0x0FA5,
    OP_SHRD = 0x0FAD,
    OP_IMUL = 0x0FAF,
    OP_MOVZX_BYTE = 0x0FB6,
    OP_BSF = 0x0FBC,
    OP_BSR = 0x0FBD,
    OP_MOVSX_BYTE = 0x0FBE,
    OP_MOVD_TO_XMM = 0x660F6E,
    OP_MOVD_FROM_XMM = 0x660F7E,
    OP_LOCK_CMPXCHG = 0xF00FB1,
    OP_LOCK_XADD = 0xF00FC1,

    PREFIX_DOUBLE = 0xF20000,
    PREFIX_SINGLE = 0xF30000,
} Opcode;

enum {
    INDIRECT_CALL = 2,
    INDIRECT_JUMP = 4,
    PREFIX_NO_TRACK = 0x3E,
    PREFIX_FS = 0x64,
    PREFIX_GS = 0x65,
};

typedef enum {
    OPERAND_REGISTER, // base
    OPERAND_MEMORY,   // base + offset
    OPERAND_INDEXED,  // base + (index << scale) + offset
    OPERAND_ABSOLUTE, // offset, in a segment
    OPERAND_SYMBOL,   // symbol + offset, relative to the instruction, by `relocation`
} OperandKind;

typedef struct {
    uint8_t kind;
    uint8_t base;
    uint8_t index;
    uint8_t scale;
    int32_t offset;
    ElfSymbolId symbol;
    uint32_t relocation;
} Operand;

typedef uint32_t Label;

typedef struct {
    uint32_t position;
    Label target;
    uint8_t condition;
    bool is_long;
    uint32_t growth; // of this jump and all before it
} Jump;

typedef struct {
    uint32_t position;
    uint32_t jumps_before;
} LabelPlace;

// 32 bits at `position` that become the distance from label `from` to label `to`.
typedef struct {
    uint32_t position;
    Label from;
    Label to;
} Distance;

// An all-zero Assembler with the arena of `code` set is ready for asm_begin.
typedef struct {
    Bytes code;
    VEC(ElfRelocation) relocations;
    VEC(Jump) jumps;
    VEC(LabelPlace) labels;
    VEC(Distance) distances;
    bool keeps_flags; // see asm_load_immediate
} Assembler;

static inline bool is_xmm(Register reg)
{
    return reg >= XMM0;
}

static inline Operand in_register(Register reg)
{
    return (Operand){.kind = OPERAND_REGISTER, .base = reg};
}

static inline Operand in_memory(Register base, int32_t offset)
{
    return (Operand){.kind = OPERAND_MEMORY, .base = base, .offset = offset};
}

static inline Operand displaced(Operand memory, int32_t distance)
{
    memory.offset += distance;
    return memory;
}

static inline bool fits_int32(int64_t value)
{
    return value == (int32_t)value;
}

static inline uint32_t asm_position(const Assembler *as)
{
    return (uint32_t)as->code.size;
}

// Starts a function, with labels 0 to `label_count` - 1 made already.
void asm_begin(Assembler *as, uint32_t label_count);

// Whole instructions, given as a string literal.
#define asm_raw(as, literal) bytes_add(&(as)->code, literal, sizeof(literal) - 1)

// A 32-bit field for the linker to fill in.
void asm_reference(Assembler *as, uint32_t type, ElfSymbolId symbol, int64_t addend);

// An instruction with a ModRM byte and `immediate_size` bytes after it. `size` is that of the
// operands, for the prefixes only; vector instructions give 4. `reg` is a register or a selector.
void asm_encode(Assembler *as, uint32_t opcode, unsigned size, unsigned reg, Operand rm,
                unsigned immediate_size, int64_t immediate);

// An instruction that has its register in the opcode.
void asm_encode_short(Assembler *as, uint32_t opcode, unsigned size, Register reg);

static inline void asm_op(Assembler *as, uint32_t opcode, unsigned size, unsigned reg, Operand rm)
{
    asm_encode(as, opcode, size, reg, rm, 0, 0);
}

// For opcodes whose form for bytes is the one before.
static inline void asm_sized(Assembler *as, uint32_t opcode, unsigned size, unsigned reg,
                             Operand rm)
{
    asm_op(as, opcode - (size == 1), size, reg, rm);
}

static inline void asm_alu(Assembler *as, AluOp op, unsigned size, Register reg, Operand rm)
{
    asm_sized(as, op << 3 | 3, size, reg, rm);
}

static inline void asm_unary(Assembler *as, UnaryOp op, unsigned size, Operand rm)
{
    asm_sized(as, 0xF7, size, op, rm);
}

static inline void asm_shift_by_cl(Assembler *as, ShiftOp op, unsigned size, Register reg)
{
    asm_sized(as, 0xD3, size, op, in_register(reg));
}

static inline void asm_shift(Assembler *as, ShiftOp op, unsigned size, Register reg, unsigned count)
{
    asm_encode(as, 0xC1 - (size == 1), size, op, in_register(reg), 1, count);
}

static inline void asm_set(Assembler *as, ConditionCode condition, Register reg)
{
    asm_op(as, OP_SET + condition, 1, 0, in_register(reg));
}

static inline void asm_lea(Assembler *as, Register reg, Operand memory)
{
    asm_op(as, OP_LEA, 8, reg, memory);
}

void asm_alu_immediate(Assembler *as, AluOp op, unsigned size, Operand rm, int32_t immediate);
static inline void asm_bswap(Assembler *as, unsigned size, Register reg)
{
    asm_encode_short(as, 0x0FC8, size, reg);
}

// These take either class of register; a narrow load clears the rest of a general one.
void asm_load(Assembler *as, unsigned size, Register reg, Operand from);
void asm_store(Assembler *as, unsigned size, Operand memory, Register reg);
void asm_move(Assembler *as, Register to, Register from); // within one class

// Widens `size` bytes to `wide_size`, which is 4 or 8.
void asm_extend(Assembler *as, bool is_signed, unsigned wide_size, Register reg, unsigned size,
                Operand from);

// Changes the flags if `value` is 0, unless the assembler `keeps_flags`.
void asm_load_immediate(Assembler *as, Register reg, uint64_t value);

// May use R11.
void asm_store_immediate(Assembler *as, unsigned size, Operand memory, uint64_t value);

Label asm_new_label(Assembler *as);
void asm_bind(Assembler *as, Label label);
void asm_jump(Assembler *as, ConditionCode condition, Label target);
void asm_load_label(Assembler *as, Register reg, Label label);
void asm_distance(Assembler *as, Label from, Label to); // as 32 bits of data

// Settles the size of each jump, and returns that of the code.
uint32_t asm_layout(Assembler *as);
uint32_t asm_final_offset(const Assembler *as, uint32_t position);
uint32_t asm_label_offset(const Assembler *as, Label label);

// Appends the laid-out code, with its relocations, to `section`.
void asm_copy_to(const Assembler *as, Elf *elf, ElfSection *section);

#endif
