#include "abi/x64/passing.h"

#include "abi/layout.h"

enum {
    INTEGER_REGISTERS = 6,
    VECTOR_REGISTERS = 8,
};

// The psABI's classes of an eightbyte.
typedef enum {
    CLASS_NONE,
    CLASS_INTEGER,
    CLASS_SSE,
    CLASS_SSE_UP,
    CLASS_X87,
    CLASS_X87_UP,
    CLASS_MEMORY,
} EightbyteClass;

typedef struct {
    uint32_t integers;
    uint32_t vectors;
} RegisterCount;

IrType passing_scalar_type(const Ast *ast, const Type *type)
{
    switch (type->kind) {
    case TYPE_BOOL: return IR_I8;
    case TYPE_INT:
    case TYPE_UINT: return IR_I32;
    case TYPE_FLOAT16:
    case TYPE_FLOAT: return IR_F32;
    case TYPE_DOUBLE: return IR_F64;
    case TYPE_LONG_DOUBLE: return IR_F80;
    case TYPE_FLOAT128: return IR_F128;
    case TYPE_NULLPTR:
    case TYPE_POINTER:
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF: return IR_PTR;
    case TYPE_MEMBER_POINTER: return type_is_method_pointer(type) ? IR_VOID : IR_I64;
    case TYPE_ENUM: return passing_scalar_type(ast, type->decl->enumeration.underlying);
    default: return type_is_integer(type) ? ir_integer_type(type_width(ast, type) / 8) : IR_VOID;
    }
}

static void merge(EightbyteClass *classes, uint64_t offset, EightbyteClass added)
{
    if (offset >= 16)
        return;
    EightbyteClass *known = &classes[offset / 8];
    if (*known == CLASS_NONE || *known == added)
        *known = added;
    else if (*known == CLASS_MEMORY || added == CLASS_MEMORY)
        *known = CLASS_MEMORY;
    else if (*known == CLASS_INTEGER || added == CLASS_INTEGER)
        *known = CLASS_INTEGER;
    else
        *known = *known >= CLASS_X87 || added >= CLASS_X87 ? CLASS_MEMORY : CLASS_SSE;
}

static void classify(Ast *ast, Type *type, uint64_t offset, EightbyteClass *classes);

static void classify_class(Ast *ast, Decl *cls, uint64_t offset, EightbyteClass *classes)
{
    vec_each (base, cls->cls.bases)
        classify_class(ast, base->cls, offset + layout_base_offset(ast, cls, base->cls), classes);
    vec_each (entry, cls->cls.fields) {
        Decl *field = *entry;
        uint64_t bits = 8 * offset + layout_field_bit_offset(ast, field);
        if (!field->field.is_bit_field) {
            classify(ast, field->type, bits / 8, classes);
        } else if (field->name) {
            merge(classes, bits / 8, CLASS_INTEGER);
            merge(classes, (bits + field->field.width - 1) / 8, CLASS_INTEGER);
        }
    }
}

static void classify(Ast *ast, Type *type, uint64_t offset, EightbyteClass *classes)
{
    if (type->kind == TYPE_ARRAY && type->bound != BOUND_CONSTANT) {
        merge(classes, 0, CLASS_MEMORY);
        return;
    }
    uint64_t size = layout_size(ast, type);
    if (offset % layout_align(ast, type)) {
        merge(classes, 0, CLASS_MEMORY);
    } else if (type->kind == TYPE_CLASS) {
        classify_class(ast, type->decl, offset, classes);
    } else if (type->kind == TYPE_ARRAY || type->kind == TYPE_COMPLEX) {
        uint64_t step = layout_size(ast, type->base);
        for (uint64_t at = 0; at < size; at += step)
            classify(ast, type->base, offset + at, classes);
    } else {
        bool is_x87 = type->kind == TYPE_LONG_DOUBLE;
        bool is_sse = type_is_real(type) || (type->kind == TYPE_VECTOR && size > 4);
        EightbyteClass low = is_x87 ? CLASS_X87 : is_sse ? CLASS_SSE : CLASS_INTEGER;
        merge(classes, offset, low);
        if (size > 8)
            merge(classes, offset + 8, low == CLASS_INTEGER ? low : low + 1);
    }
}

static IrType piece_type(EightbyteClass kind, uint64_t bytes_left)
{
    if (kind != CLASS_INTEGER)
        return bytes_left > 4 ? IR_F64 : IR_F32;
    return bytes_left > 4 ? IR_I64 : bytes_left > 2 ? IR_I32 : ir_integer_type(bytes_left);
}

static Passing passing_of_result(Ast *ast, Type *type)
{
    const Passing in_memory = {.kind = PASS_MEMORY, .count = 1, .types = {IR_PTR}};
    IrType scalar = passing_scalar_type(ast, type);
    if (scalar != IR_VOID)
        return (Passing){.kind = PASS_SCALAR, .count = 1, .types = {scalar}};
    if (type_is_void(type))
        return (Passing){.kind = PASS_NOTHING};
    if (type->kind == TYPE_COMPLEX && type->base->kind == TYPE_LONG_DOUBLE)
        return (Passing){PASS_PIECES, 2, {IR_F80, IR_F80}, {0, 16}};
    uint64_t size = layout_size(ast, type);
    if (size > 16 || (type_is_class(type) && !type->decl->cls.passes_in_registers))
        return in_memory;

    EightbyteClass classes[2] = {CLASS_NONE, CLASS_NONE};
    classify(ast, type, 0, classes);
    if (classes[0] == CLASS_X87 && classes[1] == CLASS_X87_UP)
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {IR_F80}};
    if (classes[0] >= CLASS_X87 || classes[1] >= CLASS_X87)
        return in_memory;
    if (classes[0] == CLASS_SSE && classes[1] == CLASS_SSE_UP)
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {IR_V128}};
    Passing passing = {.kind = PASS_NOTHING};
    for (uint64_t offset = 0; offset < size; offset += 8) {
        if (classes[offset / 8] != CLASS_NONE) {
            passing.kind = PASS_PIECES;
            passing.types[passing.count] = piece_type(classes[offset / 8], size - offset);
            passing.offsets[passing.count++] = (uint8_t)offset;
        }
    }
    return passing;
}

Passing passing_of_argument(Ast *ast, Type *type)
{
    if (type_is_class(type) && !type->decl->cls.passes_in_registers)
        return (Passing){.kind = PASS_ADDRESS, .count = 1, .types = {IR_PTR}};
    Passing passing = passing_of_result(ast, type);
    if (passing.kind == PASS_PIECES && passing.types[0] == IR_F80)
        return (Passing){.kind = PASS_MEMORY, .count = 1, .types = {IR_PTR}};
    return passing;
}

static RegisterCount registers_for(const Passing *passing)
{
    RegisterCount needed = {0, 0};
    for (uint32_t i = 0; passing->kind != PASS_MEMORY && i < passing->count; i++) {
        if (passing->types[i] <= IR_PTR)
            needed.integers += passing->types[i] == IR_I128 ? 2 : 1;
        else if (passing->types[i] != IR_F80)
            needed.vectors++;
    }
    return needed;
}

static IrParam piece_param(Ast *ast, Type *type, const Passing *passing, uint32_t index)
{
    IrParam param = {.type = passing->types[index]};
    if (passing->kind == PASS_MEMORY) {
        param.passing = IR_PASS_BYVAL;
        param.size = (uint32_t)layout_size(ast, type);
        param.align = (uint16_t)layout_align(ast, type);
    } else if (passing->kind == PASS_SCALAR && param.type < IR_I32) {
        param.passing = type_is_signed(ast, type) ? IR_PASS_SIGNEXT : IR_PASS_ZEROEXT;
    }
    return param;
}

const CallLayout *passing_layout(Ast *ast, const CallTypes *types)
{
    CallLayout *layout = arena_alloc(ast->arena, sizeof *layout + types->count * sizeof(Passing));
    IrParam *params = arena_array(ast->arena, IrParam, 1 + types->hidden_count + 2 * types->count);
    IrSignature *signature = &layout->signature;
    uint32_t count = 0;

    layout->result = passing_of_result(ast, types->result);
    if (layout->result.kind == PASS_MEMORY) {
        params[count] = piece_param(ast, types->result, &layout->result, 0);
        params[count++].passing = IR_PASS_SRET;
    } else {
        signature->result_count = layout->result.count;
        for (uint32_t i = 0; i < layout->result.count; i++)
            signature->results[i] = piece_param(ast, types->result, &layout->result, i);
    }
    layout->first_hidden = count;
    for (uint32_t i = 0; i < types->hidden_count; i++)
        params[count++].type = IR_PTR;

    RegisterCount used = {.integers = count};
    signature->fixed_count = count;
    for (uint32_t i = 0; i < types->count; i++) {
        Passing passing = passing_of_argument(ast, types->params[i]);
        RegisterCount needed = registers_for(&passing);
        RegisterCount after = {used.integers + needed.integers, used.vectors + needed.vectors};
        if (after.integers <= INTEGER_REGISTERS && after.vectors <= VECTOR_REGISTERS)
            used = after;
        else if (passing.kind == PASS_PIECES)
            passing = (Passing){.kind = PASS_MEMORY, .count = 1, .types = {IR_PTR}};
        layout->params[i] = passing;
        for (uint32_t piece = 0; piece < passing.count; piece++)
            params[count++] = piece_param(ast, types->params[i], &passing, piece);
        if (i < types->fixed_count)
            signature->fixed_count = count;
    }
    signature->params = params;
    signature->param_count = count;
    signature->is_variadic = types->is_variadic;
    return layout;
}

uint32_t passing_variable_align(Ast *ast, Decl *variable, uint64_t size)
{
    enum {
        LARGE_ARRAY = 16
    };
    uint32_t align = layout_decl_align(ast, variable);
    bool was_asked = variable->attributes && variable->attributes->align;
    bool is_large = variable->type->kind == TYPE_ARRAY && size >= LARGE_ARRAY;
    return is_large && !was_asked && align < LARGE_ARRAY ? LARGE_ARRAY : align;
}

// The fields of a va_list, and the sizes of the two parts of the area that it reads.
enum {
    LIST_INTEGER_OFFSET = 0,
    LIST_VECTOR_OFFSET = 4,
    LIST_STACK = 8,
    LIST_SAVE_AREA = 16,
    INTEGER_AREA_END = 8 * INTEGER_REGISTERS,
    VECTOR_AREA_END = INTEGER_AREA_END + 16 * VECTOR_REGISTERS,
};

static IrValue next_on_stack(IrFunction *f, IrValue list, uint64_t size, uint32_t align)
{
    IrValue field = ir_offset(f, list, LIST_STACK);
    IrValue address = ir_load(f, IR_PTR, field, 0);
    if (align > 8) {
        IrValue negated = ir_unary(f, IR_NEG, ir_resize(f, IR_I64, address, false));
        IrValue padding = ir_binary(f, IR_AND, negated, ir_const(f, IR_I64, align - 1));
        address = ir_ptr_add(f, address, padding);
    }
    ir_store(f, field, ir_offset(f, address, (int64_t)((size + 7) & ~(uint64_t)7)), 0);
    return address;
}

static void require_room(IrFunction *f, IrValue field, uint32_t bytes, uint32_t end,
                         IrBlock otherwise)
{
    if (!bytes)
        return;
    IrBlock fits = ir_new_block(f);
    IrValue used = ir_load(f, IR_I32, field, 0);
    ir_branch(f, ir_compare(f, IR_ULE, used, ir_const(f, IR_I32, end - bytes)), fits, otherwise);
    ir_set_block(f, fits);
}

static IrValue gather_from_registers(IrFunction *f, IrValue list, const Passing *passing)
{
    IrValue gathered = ir_slot(f, 16, 16);
    IrValue area = ir_load(f, IR_PTR, ir_offset(f, list, LIST_SAVE_AREA), 0);
    for (uint32_t i = 0; i < passing->count; i++) {
        IrType type = passing->types[i];
        bool is_vector = type > IR_PTR;
        IrValue field = ir_offset(f, list, is_vector ? LIST_VECTOR_OFFSET : LIST_INTEGER_OFFSET);
        IrValue used = ir_load(f, IR_I32, field, 0);
        IrValue piece = ir_load(f, type, ir_ptr_add(f, area, ir_resize(f, IR_I64, used, false)), 8);
        ir_store(f, ir_offset(f, gathered, passing->offsets[i]), piece, 0);
        IrValue step = ir_const(f, IR_I32, is_vector || type == IR_I128 ? 16 : 8);
        ir_store(f, field, ir_binary(f, IR_ADD, used, step), 0);
    }
    return gathered;
}

IrValue passing_next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type)
{
    Passing passing = passing_of_argument(ast, type);
    uint64_t size = layout_size(ast, type);
    uint32_t align = layout_align(ast, type);
    if (passing.kind == PASS_NOTHING)
        return ir_slot(f, size, align);
    if (passing.kind == PASS_ADDRESS)
        return ir_load(f, IR_PTR, passing_next_variadic(ast, f, list, type_pointer(ast, type)), 0);
    RegisterCount needed = registers_for(&passing);
    if (!needed.integers && !needed.vectors)
        return next_on_stack(f, list, size, align);

    IrValue result = ir_slot(f, 8, 8);
    IrBlock on_stack = ir_new_block(f);
    IrBlock done = ir_new_block(f);
    require_room(f, ir_offset(f, list, LIST_INTEGER_OFFSET), 8 * needed.integers, INTEGER_AREA_END,
                 on_stack);
    require_room(f, ir_offset(f, list, LIST_VECTOR_OFFSET), 16 * needed.vectors, VECTOR_AREA_END,
                 on_stack);
    ir_store(f, result, gather_from_registers(f, list, &passing), 0);
    ir_jump(f, done);
    ir_set_block(f, on_stack);
    ir_store(f, result, next_on_stack(f, list, size, align), 0);
    ir_fall_into(f, done);
    return ir_load(f, IR_PTR, result, 0);
}
