// The System V x86-64 psABI (its sections 3.2.3 and 3.5.7).
#include "abi/convention.h"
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
    return integer_piece(bytes_left);
}

// Whether the type is one vector, perhaps wrapped in arrays and classes.
static bool is_whole_vector(Ast *ast, Type *type, uint64_t size)
{
    type = type_element(type);
    if (layout_size(ast, type) != size || !type_is_class(type))
        return type->kind == TYPE_VECTOR && layout_size(ast, type) == size;
    uint32_t count = 0;
    vec_each (base, type->decl->cls.bases) {
        if (!base->cls->cls.is_empty)
            return is_whole_vector(ast, base->cls->type, size);
    }
    vec_each (field, type->decl->cls.fields)
        count += is_whole_vector(ast, (*field)->type, size);
    return count && count == type->decl->cls.fields.count;
}

static Passing of_result(Ast *ast, Type *type)
{
    if (type->kind == TYPE_COMPLEX && type->base->kind == TYPE_LONG_DOUBLE)
        return (Passing){
            .kind = PASS_PIECES, .count = 2, .types = {IR_F80, IR_F80}, .offsets = {0, 16}};
    uint64_t size = layout_size(ast, type);
    if (size == 32 && is_whole_vector(ast, type, size) &&
        target_has_feature(ast->target, NULL, "avx"))
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {IR_V256}};
    if (size == 64 && is_whole_vector(ast, type, size) &&
        target_has_feature(ast->target, NULL, "avx512f"))
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {IR_V512}};
    if (size > 16)
        return passing_by_pointer(PASS_MEMORY);

    EightbyteClass classes[2] = {CLASS_NONE, CLASS_NONE};
    classify(ast, type, 0, classes);
    if (classes[0] == CLASS_X87 && classes[1] == CLASS_X87_UP)
        return (Passing){.kind = PASS_PIECES, .count = 1, .types = {IR_F80}};
    if (classes[0] >= CLASS_X87 || classes[1] >= CLASS_X87)
        return passing_by_pointer(PASS_MEMORY);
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

static bool fits(const Passing *passing, RegisterCount used)
{
    RegisterCount needed = registers_for(passing);
    return used.integers + needed.integers <= INTEGER_REGISTERS &&
           used.vectors + needed.vectors <= VECTOR_REGISTERS;
}

static Passing of_argument(Ast *ast, Type *type, RegisterCount used)
{
    Passing passing = of_result(ast, type);
    if (passing.types[0] == IR_F80 || !fits(&passing, used))
        return passing_by_pointer(PASS_MEMORY);
    return passing;
}

// What does not fit leaves the registers to later arguments.
static void allocate(const Passing *passing, RegisterCount *used)
{
    if (!fits(passing, *used))
        return;
    RegisterCount needed = registers_for(passing);
    used->integers += needed.integers;
    used->vectors += needed.vectors;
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

static IrValue next_variadic(Ast *ast, IrFunction *f, IrValue list, Type *type,
                             const Passing *passing)
{
    uint64_t size = layout_size(ast, type);
    uint32_t align = layout_align(ast, type);
    IrValue stack = ir_offset(f, list, LIST_STACK);
    RegisterCount needed = registers_for(passing);
    if (!needed.integers && !needed.vectors)
        return convention_next_on_stack(f, stack, size, align);

    IrValue result = ir_slot(f, 8, 8);
    IrBlock on_stack = ir_new_block(f);
    IrBlock done = ir_new_block(f);
    require_room(f, ir_offset(f, list, LIST_INTEGER_OFFSET), 8 * needed.integers, INTEGER_AREA_END,
                 on_stack);
    require_room(f, ir_offset(f, list, LIST_VECTOR_OFFSET), 16 * needed.vectors, VECTOR_AREA_END,
                 on_stack);
    ir_store(f, result, gather_from_registers(f, list, passing), 0);
    ir_jump(f, done);
    ir_set_block(f, on_stack);
    ir_store(f, result, convention_next_on_stack(f, stack, size, align), 0);
    ir_fall_into(f, done);
    return ir_load(f, IR_PTR, result, 0);
}

const Convention x64_convention = {
    .of_result = of_result,
    .of_argument = of_argument,
    .allocate = allocate,
    .next_variadic = next_variadic,
    .extends_narrow_integers = true,
    .result_pointer_is_argument = true,
    .large_array_align = 16,
};
