// Inline assembly: a place for each operand, by its constraint, and the text with those put in.
//
// Every value first goes to its home, so all registers are free. One that the function must
// preserve is saved and restored around the statement.
#include "backend/x64/generator.h"
#include "backend/x64/text/instructions.h"
#include "backend/x64/text/mnemonic.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>

#define PRESERVED_REGISTERS (REGISTER_BIT(RBX) | (REGISTER_BIT(XMM0) - REGISTER_BIT(R12)))
#define FRAME_REGISTERS (REGISTER_BIT(RSP) | REGISTER_BIT(RBP))
#define SCRATCH_REGISTERS (REGISTER_BIT(R11) | REGISTER_BIT(XMM14) | REGISTER_BIT(XMM15))
#define ALL_GENERAL (REGISTER_BIT(XMM0) - 1)

typedef enum {
    BOUND_REGISTER,
    BOUND_MEMORY,
    BOUND_CONSTANT,
    BOUND_FLAG,
} BindingKind;

typedef struct {
    IrParam param;
    IrValue value;
    unsigned size;
    BindingKind kind;
    RegisterSet choices; // if it is still to get a register
    Register reg;        // for the operand or its address, or NO_REGISTER
    int tied;            // the output whose register it shares, or -1
    int32_t frame_offset;
    ConditionCode condition;
} Binding;

typedef struct {
    Generator *gen;
    Binding *bindings;
    uint32_t count;
    RegisterSet taken;
} Statement;

static bool constant_fits(char code, int64_t value)
{
    switch (code) {
    case 'i':
    case 'n':
    case 'X': return true;
    case 'e': return fits_int32(value);
    case 'Z': return value == (uint32_t)value;
    case 'I': return value >= 0 && value < 32;
    case 'J': return value >= 0 && value < 64;
    case 'K': return value == (int8_t)value;
    case 'N': return value == (uint8_t)value;
    default: return false;
    }
}

static RegisterSet registers_for(char code, unsigned size)
{
    switch (code) {
    case 'r':
    case 'q':
    case 'l':
    case 'X': return size <= 8 ? ALL_GENERAL : 0;
    case 'Q': return size <= 8 ? REGISTER_BIT(RSP) - 1 : 0;
    case 'R': return size <= 8 ? REGISTER_BIT(R8) - 1 : 0;
    case 'x':
    case 'v': return size >= 4 && size <= 16 ? ~ALL_GENERAL : 0;
    default: return 0;
    }
}

// Memory in the frame is reached from RBP, and any other through a register.
static void bind_to_memory(const Generator *gen, Binding *binding)
{
    const ValueState *root = &gen->values[root_of(gen, binding->value)];
    const ValueState *state = &gen->values[binding->value];
    binding->kind = BOUND_MEMORY;
    if (root->kind == VALUE_FRAME)
        binding->frame_offset = root->offset + (state == root ? 0 : state->offset);
    else
        binding->choices = ALL_GENERAL;
}

// What is between braces.
static bool bind_to_named(Statement *statement, Binding *binding, Word name)
{
    if (!strncmp(name.start, "@cc", strlen("@cc"))) {
        binding->kind = BOUND_FLAG;
        binding->condition = mnemonic_condition((Word){name.start + 3, name.length - 3});
        return binding->condition != CC_ALWAYS && binding->size <= 8;
    }
    binding->reg = register_named(name).reg;
    if (binding->reg == NO_REGISTER ||
        REGISTER_BIT(binding->reg) & (FRAME_REGISTERS | SCRATCH_REGISTERS))
        return false;
    statement->taken |= REGISTER_BIT(binding->reg);
    return registers_for(is_xmm(binding->reg) ? 'x' : 'r', binding->size);
}

// `codes` is the first of a constraint's alternatives. A constant is best, then a register.
static bool bind(Statement *statement, Binding *binding, Word codes)
{
    const Generator *gen = statement->gen;
    const IrInst *inst = &gen->insts[binding->value];
    bool is_direct = binding->param.passing == IR_PASS_PLAIN;
    bool is_constant = is_direct && inst->op == IR_CONST && inst->type <= IR_I64;
    bool allows_memory = false;
    if (binding->param.passing == IR_PASS_INDIRECT) {
        bind_to_memory(gen, binding);
        return true;
    }
    if (inst->type == IR_F80 || binding->param.element == IR_F80 || inst->type == IR_I128 ||
        __builtin_popcount(binding->size) != 1)
        return false;
    for (const char *code = codes.start; code < codes.start + codes.length; code++) {
        if (*code == '{')
            return bind_to_named(statement, binding, (Word){code + 1, strcspn(code + 1, "}")});
        if (isdigit((unsigned char)*code)) {
            binding->tied = (int)strtol(code, NULL, 10);
            return true;
        }
        if (is_constant && constant_fits(*code, ir_const_signed(inst))) {
            *binding = (Binding){.value = binding->value, .kind = BOUND_CONSTANT, .tied = -1};
            binding->reg = NO_REGISTER;
            return true;
        }
        if (*code == '^')
            return false;
        if (!binding->choices)
            binding->choices = registers_for(*code, binding->size);
        allows_memory |= *code == 'm';
    }
    if (!binding->choices && allows_memory && !is_direct)
        bind_to_memory(gen, binding);
    return binding->choices || binding->kind == BOUND_MEMORY;
}

static bool note_clobber(Statement *statement, Word name)
{
    static const char harmless[][8] = {"memory", "cc", "flags", "dirflag", "fpsr"};
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        if (word_is(name, harmless[i]))
            return true;
    }
    Register reg = register_named(name).reg;
    if (reg != NO_REGISTER)
        statement->taken |= REGISTER_BIT(reg);
    return reg != NO_REGISTER && reg != RBP;
}

static bool read_constraints(Statement *statement, const char *cursor)
{
    uint32_t position = 0;
    for (; *cursor; cursor += strcspn(cursor, ","), cursor += *cursor == ',') {
        if (*cursor == '~') {
            if (!note_clobber(statement, (Word){cursor + 2, strcspn(cursor + 2, "}")}))
                return false;
            continue;
        }
        if (position == statement->count ||
            !bind(statement, &statement->bindings[position], (Word){cursor, strcspn(cursor, ",|")}))
            return false;
        position++;
    }
    return position == statement->count;
}

// No two operands share a register unless they ask for it. Those with few choices go first.
static bool choose_registers(Statement *statement)
{
    Binding *end = statement->bindings + statement->count;
    for (int round = 0; round < 2; round++) {
        for (Binding *binding = statement->bindings; binding < end; binding++) {
            if (!binding->choices || (binding->choices == ALL_GENERAL) != round)
                continue;
            RegisterSet unused =
                binding->choices & ~(statement->taken | FRAME_REGISTERS | SCRATCH_REGISTERS);
            if (!unused)
                return false;
            RegisterSet cheap = unused & ~PRESERVED_REGISTERS;
            binding->reg = __builtin_ctz(cheap ? cheap : unused);
            statement->taken |= REGISTER_BIT(binding->reg);
        }
    }
    for (Binding *binding = statement->bindings; binding < end; binding++) {
        if (binding->tied < 0)
            continue;
        const Binding *output = &statement->bindings[binding->tied];
        binding->reg = output->reg;
        if (output->kind != BOUND_REGISTER || output->reg == NO_REGISTER ||
            !registers_for(is_xmm(output->reg) ? 'x' : 'r', binding->size))
            return false;
    }
    return true;
}

// --- The text

static bool print_operand(const Generator *gen, Text *text, const Binding *binding, char modifier)
{
    static const char sizes[] = "bwkq";
    const char *resized = modifier ? strchr(sizes, modifier) : NULL;
    if (binding->kind == BOUND_CONSTANT) {
        bool is_bare = modifier == 'c' || modifier == 'P' || modifier == 'n';
        Int128 value = ir_const_signed(&gen->insts[binding->value]);
        text_add(text, is_bare ? "" : "$");
        text_add_signed(text, modifier == 'n' ? -value : value);
        return is_bare || resized || !modifier;
    }
    if (binding->kind == BOUND_MEMORY) {
        text_format(text, "%.0d(%%%s)", binding->frame_offset, // no digit for 0
                    register_name(binding->reg == NO_REGISTER ? RBP : binding->reg, 8));
    } else if (binding->kind == BOUND_REGISTER) {
        text_add_char(text, '%');
        text_add(text,
                 register_name(binding->reg, resized ? 1U << (resized - sizes) : binding->size));
    }
    return binding->kind != BOUND_FLAG && (resized || !modifier);
}

// Handles what follows a `$`, and steps over it. Of two dialects, the first is AT&T's.
static bool print_escape(const Statement *statement, Text *text, const char **cursor)
{
    static const char unique[] = ":uid}";
    char first = *(*cursor)++;
    if (first == '|') {
        *cursor = strstr(*cursor, "$)");
        return *cursor;
    }
    if (first != '{') {
        text_add(text, first == '$' ? "$" : "");
        return first;
    }
    if (!strncmp(*cursor, unique, strlen(unique))) {
        *cursor += strlen(unique);
        text_add_unsigned(text, statement->gen->current);
        return true;
    }
    char *end;
    unsigned long position = strtoul(*cursor, &end, 10);
    *cursor = end + strcspn(end, "}") + 1;
    return position < statement->count &&
           print_operand(statement->gen, text, &statement->bindings[position],
                         *end == ':' ? end[1] : '\0');
}

static const char *final_text(const Statement *statement, const char *cursor)
{
    Text text = {.arena = &statement->gen->f->arena};
    for (;;) {
        size_t length = strcspn(cursor, "$");
        text_add_bytes(&text, cursor, length);
        if (!cursor[length])
            return text_string(&text);
        cursor += length + 1;
        if (!print_escape(statement, &text, &cursor))
            return NULL;
    }
}

// --- The code around it

static void move_preserved(Generator *gen, RegisterSet registers, Operand area, bool restores)
{
    for (; registers; registers &= registers - 1, area.offset += 8) {
        if (restores)
            asm_load(gen->as, 8, __builtin_ctz(registers), area);
        else
            asm_store(gen->as, 8, area, __builtin_ctz(registers));
    }
}

static void load_input(Generator *gen, const Binding *binding)
{
    if (binding->reg == NO_REGISTER)
        return;
    if (binding->kind == BOUND_MEMORY || binding->param.passing == IR_PASS_PLAIN)
        x64_fetch_into(gen, binding->reg, binding->value);
    else if (binding->param.passing == IR_PASS_LOADED)
        asm_load(gen->as, binding->size, binding->reg, x64_address_via(gen, binding->value, R11));
}

static void store_output(Generator *gen, const Binding *binding)
{
    if (binding->param.passing != IR_PASS_STORED || binding->kind == BOUND_MEMORY)
        return;
    Operand memory = x64_address_via(gen, binding->value, R11);
    if (binding->kind == BOUND_FLAG) {
        asm_store_immediate(gen->as, binding->size, memory, 0);
        asm_op(gen->as, OP_SET + binding->condition, 1, 0, memory);
    } else {
        asm_store(gen->as, binding->size, memory, binding->reg);
    }
}

bool x64_emit_assembly(Generator *gen, const IrInst *inst, const char *text,
                       const char *constraints)
{
    const IrSignature *signature = gen->f->calls.items[inst->b].signature;
    Statement statement = {.gen = gen};
    const IrValue *arguments = ir_listed_operands(gen->f, inst, &statement.count);
    statement.bindings = arena_array(&gen->f->arena, Binding, statement.count);
    for (uint32_t i = 0; i < statement.count; i++) {
        IrParam param = signature->params[i];
        statement.bindings[i] = (Binding){
            .param = param,
            .value = arguments[i],
            .size = param.passing == IR_PASS_PLAIN ? ir_type_size(param.type) : param.size,
            .reg = NO_REGISTER,
            .tied = -1};
    }
    if (signature->result_count || !read_constraints(&statement, constraints) ||
        !choose_registers(&statement))
        return false;
    text = final_text(&statement, text);
    if (!text)
        return false;

    RegisterSet preserved = statement.taken & PRESERVED_REGISTERS;
    Operand area =
        in_frame(x64_allocate_frame(gen, 8 * (uint64_t)__builtin_popcount(preserved), 8));
    gen->uses_stack = true; // the text may push
    x64_claim(gen, ~(RegisterSet)0);
    move_preserved(gen, preserved, area, false);
    for (uint32_t i = 0; i < statement.count; i++)
        load_input(gen, &statement.bindings[i]);
    if (!instructions_assemble(gen->as, &gen->f->arena, text))
        return false;
    for (uint32_t i = 0; i < statement.count; i++)
        store_output(gen, &statement.bindings[i]);
    move_preserved(gen, preserved, area, true);
    return true;
}
