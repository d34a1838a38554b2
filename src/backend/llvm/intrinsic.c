// Inline assembly, intrinsics and instructions on whole vectors, whose operands may be in memory.
#include "backend/llvm/body.h"

#include <string.h>

// x86 intrinsics have a type of their own for 8-byte vectors, even those of one element.
static bool is_mmx(IrParam param, const IrSymbol *callee)
{
    if (param.size != 8 || strncmp(callee->name, "llvm.x86.", strlen("llvm.x86.")) != 0)
        return false;
    return ir_type_size(param.element) < 8 || strstr(callee->name, ".mmx.");
}

static const char *operand_type(const Body *body, IrParam param, const IrSymbol *callee)
{
    Text type = {.arena = &body->f->arena};
    // Rounded up, since on a 32-bit target a scalar may be smaller than its IrType says.
    uint32_t count = param.element ? (param.size - 1) / ir_type_size(param.element) + 1 : 0;
    if (!count)
        llvm_put(&type, "[~u x i8]", param.size);
    else if (param.is_mask)
        llvm_put(&type, "<~u x i1>", count);
    else if (is_mmx(param, callee))
        text_add(&type, "x86_mmx");
    else if (count == 1)
        llvm_put(&type, "~t", param.element);
    else
        llvm_put(&type, "<~u x ~t>", count, param.element);
    return text_string(&type);
}

static const char *type_in_memory(const Body *body, IrParam mask)
{
    return arena_format(&body->f->arena, "<%u x i8>", mask.size);
}

// Into `%t#.position`.
static void load_operand(Body *body, IrParam param, uint32_t position, IrValue address,
                         const IrSymbol *callee)
{
    const char *type = operand_type(body, param, callee);
    if (!param.is_mask) {
        body_line(body, "%t~#.~u = load ~s, ~V, align 1", position, type, address);
        return;
    }
    const char *bytes = type_in_memory(body, param);
    body_line(body, "%c~#.~u = load ~s, ~V, align 1", position, bytes, address);
    body_line(body, "%t~#.~u = trunc ~s %c~#.~u to ~s", position, bytes, position, type);
}

// From `%a#`.
static void store_result(Body *body, IrParam param, IrValue address, const IrSymbol *callee)
{
    const char *type = operand_type(body, param, callee);
    if (!param.is_mask) {
        body_line(body, "store ~s %a~#, ~V, align 1", type, address);
        return;
    }
    const char *bytes = type_in_memory(body, param);
    body_line(body, "%c~#.0 = zext ~s %a~# to ~s", type, bytes);
    body_line(body, "store ~s %c~#.0, ~V, align 1", bytes, address);
}

// The signature's own results come first, and then those that are stored.
static const char *special_result_type(const Body *body, const IrSignature *signature,
                                       const IrSymbol *callee, uint32_t *count)
{
    Text list = {.arena = &body->f->arena};
    for (*count = 0; *count < signature->result_count; ++*count)
        llvm_put(&list, "~s~t", *count ? ", " : "", signature->results[*count].type);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        if (signature->params[i].passing == IR_PASS_STORED)
            llvm_put(&list, "~s~s", (*count)++ ? ", " : "",
                     operand_type(body, signature->params[i], callee));
    }
    if (*count <= 1)
        return *count ? text_string(&list) : "void";
    return arena_format(&body->f->arena, "{%s}", text_string(&list));
}

// Whether the value is a symbol's address, perhaps moved by constants.
static bool is_symbolic(const Body *body, IrValue value)
{
    const IrInst *inst = &body->insts[value];
    return inst->op == IR_SYMBOL ||
           (inst->op == IR_PTR_ADD && body->insts[inst->b].op == IR_CONST &&
            is_symbolic(body, inst->a));
}

// LLVM takes such a value as an immediate only if it is written as a constant expression.
static void put_symbolic(Body *body, IrValue value)
{
    const IrInst *inst = &body->insts[value];
    if (inst->op == IR_SYMBOL) {
        body_put(body, "~V", value);
        return;
    }
    body_put(body, "ptr getelementptr (i8, ");
    put_symbolic(body, inst->a);
    body_put(body, ", ~V)", inst->b);
}

static void put_special_arguments(Body *body, const IrSignature *signature,
                                  const IrValue *arguments, const IrSymbol *callee)
{
    const char *separator = "";
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrParam param = signature->params[i];
        if (param.passing == IR_PASS_STORED)
            continue;
        body_put(body, "~s", separator);
        if (param.passing == IR_PASS_LOADED)
            body_put(body, "~s %t~#.~u", operand_type(body, param, callee), i);
        else if (param.passing == IR_PASS_INDIRECT)
            body_put(body, "ptr elementtype(~s) ~v", operand_type(body, param, callee),
                     arguments[i]);
        else if (is_symbolic(body, arguments[i]))
            put_symbolic(body, arguments[i]);
        else
            body_put(body, param.is_mask ? "i1 ~v" : "~V", arguments[i]);
        separator = ", ";
    }
}

static const char *marked_assembly(const Body *body, const IrInst *inst, const IrSymbol *callee)
{
    if (body->llvm->base.options.llvm.output != BACKEND_OUTPUT_OBJECT)
        return callee->name;
    Text text = {.arena = &body->f->arena};
    for (const char *line = callee->name; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        text_add_bytes(&text, line, length);
        llvm_put(&text, LLVM_ASSEMBLY_MARKER "~u\n", inst->loc);
        line += length;
    }
    return text_string(&text);
}

static bool is_vector_instruction(const IrSymbol *callee)
{
    return callee->kind == IR_SYMBOL_INTRINSIC &&
           strncmp(callee->name, "llvm.", strlen("llvm.")) != 0;
}

// The result is the first parameter. The operands are loaded already.
static void print_vector_instruction(Body *body, const IrSignature *signature,
                                     const IrValue *arguments, const IrSymbol *callee)
{
    const char *name = callee->name;
    const char *to = operand_type(body, signature->params[0], callee);
    const char *from = operand_type(body, signature->params[1], callee);
    // A cast between equal types is always a `bitcast`.
    if (!strcmp(name, "unpack")) {
        uint32_t count = signature->params[0].size;
        body_line(body, "%t~#.0 = ~s ~V to i~u", count < 8 ? "trunc" : "bitcast", arguments[1],
                  count);
        body_line(body, "%a~# = bitcast i~u %t~#.0 to ~s", count, to);
    } else if (!strcmp(name, "pack")) {
        uint32_t count = signature->params[1].size;
        body_line(body, "%t~#.0 = bitcast ~s %t~#.1 to i~u", from, count);
        body_line(body, "%a~# = ~s i~u %t~#.0 to ~s", count < 8 ? "zext" : "bitcast", count, to);
    } else if (!strcmp(name, "select")) {
        body_line(body, "%a~# = select ~s %t~#.1, ~s %t~#.2, ~s %t~#.3", from, to, to);
    } else if (signature->param_count == 2) {
        body_line(body, "%a~# = ~s ~s %t~#.1 to ~s", name, from, to);
    } else if (strstr(name, "shufflevector")) {
        body_line(body, "%a~# = shufflevector ~s %t~#.1, ~s %t~#.2,~s", from, from,
                  strchr(name, ' '));
    } else if (strstr(name, "cmp ") && !signature->params[0].is_mask) {
        IrParam truths = signature->params[0];
        body_line(body, "%t~#.0 = ~s ~s %t~#.1, %t~#.2", name, from);
        body_line(body, "%a~# = sext <~u x i1> %t~#.0 to ~s",
                  truths.size / ir_type_size(truths.element), to);
    } else {
        body_line(body, "%a~# = ~s ~s %t~#.1, %t~#.2", name, from);
    }
    store_result(body, signature->params[0], arguments[0], callee);
}

void body_print_special_call(Body *body, const IrInst *inst, const IrSymbol *callee)
{
    const IrSignature *signature = body->f->calls.items[inst->b].signature;
    uint32_t count;
    const IrValue *arguments = ir_listed_operands(body->f, inst, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (signature->params[i].passing == IR_PASS_LOADED)
            load_operand(body, signature->params[i], i, arguments[i], callee);
    }
    if (is_vector_instruction(callee)) {
        print_vector_instruction(body, signature, arguments, callee);
        return;
    }
    uint32_t result_count;
    const char *type = special_result_type(body, signature, callee, &result_count);
    if (result_count)
        body_put(body, result_count == 1 && signature->result_count ? "%v~# = " : "%a~# = ");
    if (callee->kind == IR_SYMBOL_ASSEMBLY)
        body_put(body, "call ~s asm~s ~q, ~q(", type, callee->has_side_effects ? " sideeffect" : "",
                 marked_assembly(body, inst, callee), callee->constraints);
    else
        body_put(body, "call ~s~s ~@(", strstr(callee->name, ".reduce.f") ? "reassoc " : "", type,
                 callee);
    put_special_arguments(body, signature, arguments, callee);
    body_line(body, ") nounwind");

    if (result_count > 1)
        body_split_results(body, type, signature->result_count);
    uint32_t position = signature->result_count;
    for (uint32_t i = 0; i < count; i++) {
        if (signature->params[i].passing != IR_PASS_STORED)
            continue;
        const char *stored = operand_type(body, signature->params[i], callee);
        if (result_count > 1) {
            body_line(body, "%t~#.~u = extractvalue ~s %a~#, ~u", i, type, position++);
            body_line(body, "store ~s %t~#.~u, ~V, align 1", stored, i, arguments[i]);
        } else {
            store_result(body, signature->params[i], arguments[i], callee);
        }
    }
}
