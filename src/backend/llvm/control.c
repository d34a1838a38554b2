// Calls, inline assembly, exceptions and terminators.
#include "backend/llvm/body.h"

#include <string.h>

// A range with more values than this is tested by a comparison.
enum {
    LONGEST_LISTED_RANGE = 64
};

static IrSymbol *direct_callee(const Body *body, const IrInst *inst)
{
    const IrInst *callee = &body->insts[inst->a];
    return callee->op == IR_SYMBOL ? body->f->symbols.items[callee->a] : NULL;
}

static const char *result_type(const Body *body, const IrSignature *signature)
{
    Text type = {.arena = &body->f->arena};
    llvm_put_bare_result_type(&type, signature);
    return text_string(&type);
}

// A variadic callee's type cannot be told from the arguments.
static void put_call_type(Body *body, const IrSignature *signature, uint32_t fixed_count)
{
    llvm_put_result_type(body->out, signature);
    if (!signature->is_variadic)
        return;
    body_put(body, " (");
    for (uint32_t i = 0; i < fixed_count; i++)
        body_put(body, "~t, ", signature->params[i].type);
    body_put(body, "...)");
}

// For put_argument.
static void load_aggregate(Body *body, uint32_t position, IrParam param, IrValue value)
{
    if (!llvm_is_aggregate(param))
        return;
    body_put(body, "%s~#.~u = load ", position);
    llvm_put_aggregate_type(body->out, param);
    body_line(body, ", ptr ~v, align 1", value);
}

static void put_argument(Body *body, uint32_t position, IrParam param, IrValue value)
{
    if (llvm_is_aggregate(param)) {
        body_put(body, position ? ", " : "");
        llvm_put_aggregate_type(body->out, param);
        body_put(body, " inreg %s~#.~u", position);
        return;
    }
    body_put(body, "~s~t", position ? ", " : "", param.type);
    llvm_put_attributes(body->out, param);
    body_put(body, " ~v", value);
}

static void print_call(Body *body, const IrInst *inst, IrSymbol *callee)
{
    const IrCall *call = &body->f->calls.items[inst->b];
    const IrSignature *signature = call->signature;
    if (callee && !llvm_symbol(body->llvm, callee)->signature)
        llvm_symbol(body->llvm, callee)->signature = signature;
    for (uint32_t i = 0; signature->is_vectorcall && i < signature->param_count; i++)
        load_aggregate(body, i, signature->params[i], body->f->lists.items[call->arguments + i]);
    if (signature->result_count)
        body_put(body, signature->result_count > 1 ? "%a~# = " : "%v~# = ");
    body_put(body, call->unwind ? "invoke" : inst->detail ? "musttail call" : "call");
    put_call_type(body, signature, signature->fixed_count);
    body_put(body, " ~v(", inst->a);
    for (uint32_t i = 0; i < signature->param_count; i++)
        put_argument(body, i, signature->params[i], body->f->lists.items[call->arguments + i]);
    body_put(body, ")~s~s~s", inst->flags & IR_FLAG_NO_INLINE ? " noinline" : "",
             inst->flags & IR_FLAG_NO_UNWIND ? " nounwind" : "",
             inst->flags & IR_FLAG_ELIDABLE ? " builtin" : "");
    if (body->llvm->base.options.llvm.strict_float)
        body_put(body, " strictfp");
    if (call->funclet)
        body_put(body, " [\"funclet\"(token %v~u)]", call->funclet);
    if (call->unwind)
        body_put(body, " to label %n~# unwind ~b", call->unwind);
    body_end_line(body);
    if (inst->detail)
        body_line(body,
                  !signature->result_count      ? "ret ~s"
                  : signature->result_count > 1 ? "ret ~s %a~#"
                                                : "ret ~s %v~#",
                  result_type(body, signature));
    if (call->unwind || inst->detail)
        body_put(body, "n~#:\n");
    if (signature->result_count > 1)
        body_split_results(body, result_type(body, signature), signature->result_count);
}

// --- Assembly and intrinsics, whose operands may be in memory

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

static void put_special_arguments(Body *body, const IrSignature *signature,
                                  const IrValue *arguments, const IrSymbol *callee)
{
    const char *separator = "";
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrParam param = signature->params[i];
        if (param.passing == IR_PASS_STORED)
            continue;
        if (param.passing == IR_PASS_LOADED)
            body_put(body, "~s~s %t~#.~u", separator, operand_type(body, param, callee), i);
        else if (param.passing == IR_PASS_INDIRECT)
            body_put(body, "~sptr elementtype(~s) ~v", separator, operand_type(body, param, callee),
                     arguments[i]);
        else if (param.passing == IR_PASS_BIT)
            body_put(body, "~si1 ~v", separator, arguments[i]);
        else
            body_put(body, param.is_mask ? "~si1 ~v" : "~s~V", separator, arguments[i]);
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

static void print_special_call(Body *body, const IrInst *inst, const IrSymbol *callee)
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

// --- The rest

static void print_landing_pad(Body *body, const IrInst *inst)
{
    body_put(body, "%a~# = landingpad {ptr, i32}~s", inst->detail || !inst->b ? " cleanup" : "");
    for (uint32_t i = 0; i < inst->b; i++) {
        const IrClause *clause = &body->f->clauses.items[inst->a + i];
        if (!clause->is_filter) {
            body_put(body, clause->type ? " catch ptr ~@" : " catch ptr null", clause->type);
            continue;
        }
        body_put(body, " filter [~u x ptr] ", clause->allowed_count);
        for (uint32_t j = 0; j < clause->allowed_count; j++)
            body_put(body, "~sptr ~@", j ? ", " : "[", clause->allowed[j]);
        body_put(body, clause->allowed_count ? "]" : "zeroinitializer");
    }
    body_end_line(body);
    body_split_results(body, "{ptr, i32}", 2);
}

static void put_parent(Body *body, IrValue parent)
{
    body_put(body, parent ? " within %v~u " : " within none ", parent);
}

static void end_with_unwind(Body *body, IrBlock unwind)
{
    body_line(body, unwind ? " unwind ~b" : " unwind to caller", unwind);
}

static void print_catch_pad(Body *body, const IrInst *inst)
{
    const IrClause *clause = &body->f->clauses.items[inst->b];
    body_put(body, "%v~# = catchpad within %v~u [", inst->a);
    body_put(body, clause->type ? "ptr ~@" : "ptr null", clause->type);
    if (!clause->is_structured)
        body_put(body, inst->c ? ", i32 ~u, ~V" : ", i32 ~u, ptr null", clause->flags, inst->c);
    body_line(body, "]");
}

static void print_funclet(Body *body, const IrInst *inst)
{
    switch (inst->op) {
    case IR_CLEANUP_PAD:
        body_put(body, "%v~# = cleanuppad");
        put_parent(body, inst->a);
        body_line(body, "[]");
        break;
    case IR_CATCH_PAD: print_catch_pad(body, inst); break;
    case IR_EXCEPTION_CODE:
        body_line(body, "%v~# = call i32 @llvm.eh.exceptioncode(token %v~u)", inst->a);
        break;
    case IR_CATCH_RETURN: body_line(body, "catchret from %v~u to ~b", inst->a, inst->b); break;
    case IR_CLEANUP_RETURN:
        body_put(body, "cleanupret from %v~u", inst->a);
        end_with_unwind(body, inst->b);
        break;
    default: {
        const IrSwitch *table = &body->f->switches.items[inst->b];
        body_put(body, "%v~# = catchswitch");
        put_parent(body, inst->a);
        for (uint32_t i = 0; i < table->count; i++)
            body_put(body, "~s~b", i ? ", " : "[", table->cases[i].target);
        body_put(body, "]");
        end_with_unwind(body, table->otherwise);
    }
    }
}

static void print_switch(Body *body, const IrInst *inst)
{
    const IrSwitch *table = &body->f->switches.items[inst->b];
    IrType type = body->insts[inst->a].type;
    for (uint32_t i = 0; i < table->count; i++) {
        IrCase range = table->cases[i];
        if (range.high - range.low < LONGEST_LISTED_RANGE)
            continue;
        body_line(body, "%t~#.~u = sub ~V, ~U", i, inst->a, range.low);
        body_line(body, "%c~#.~u = icmp ule ~t %t~#.~u, ~U", i, type, i, range.high - range.low);
        body_line(body, "br i1 %c~#.~u, ~b, label %n~#.~u", i, range.target, i);
        body_put(body, "n~#.~u:\n", i);
    }
    body_put(body, "switch ~V, ~b [", inst->a, table->otherwise);
    for (uint32_t i = 0; i < table->count; i++) {
        IrCase range = table->cases[i];
        uint64_t span = range.high - range.low;
        for (uint64_t step = 0; span < LONGEST_LISTED_RANGE && step <= span; step++)
            body_put(body, " ~t ~U, ~b", type, range.low + step, range.target);
    }
    body_line(body, "]");
}

static void print_indirect_jump(Body *body, const IrInst *inst)
{
    const char *separator = "";
    body_put(body, "indirectbr ~V, [", inst->a);
    vec_each (block, body->f->layout) {
        if (body->f->blocks.items[*block].label) {
            body_put(body, "~s~b", separator, *block);
            separator = ", ";
        }
    }
    body_line(body, "]");
}

static void print_return(Body *body, const char *verb, const char *type, const IrValue *values,
                         uint32_t count)
{
    if (count <= 1) {
        body_line(body, count ? "~s ~V" : "~s void", verb, count ? values[0] : 0);
        return;
    }
    body_line(body, "%a~#.0 = insertvalue ~s poison, ~V, 0", type, values[0]);
    for (uint32_t i = 1; i < count; i++)
        body_line(body, "%a~#.~u = insertvalue ~s %a~#.~u, ~V, ~u", i, type, i - 1, values[i], i);
    body_line(body, "~s ~s %a~#.~u", verb, type, count - 1);
}

// LLVM's guaranteed tail calls overwrite the return address while they copy an argument on the
// stack.
static void print_forward(Body *body, const IrInst *inst)
{
    const IrSignature *signature = body->f->signature;
    bool copies = false;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        copies |= signature->params[i].passing == IR_PASS_BYVAL;
        load_aggregate(body, i, signature->params[i], i + 1);
    }
    if (copies && signature->is_variadic)
        diag_error(
            body->llvm->base.diag, body->f->start_loc,
            "a thunk for a variadic function that takes a class on the stack is not supported");
    llvm_symbol(body->llvm, body->f->symbol)->is_thunk = !copies;
    body_put(body, signature->result_count ? "%a~# = ~s" : "~s", copies ? "call" : "musttail call");
    put_call_type(body, signature, signature->param_count);
    body_put(body, " ~v(", inst->a);
    for (uint32_t i = 0; i < signature->param_count; i++)
        put_argument(body, i, signature->params[i], i == inst->c ? inst->b : i + 1);
    body_line(body, signature->is_variadic ? ", ...)" : ")");
    body_line(body, signature->result_count ? "ret ~s %a~#" : "ret ~s",
              result_type(body, signature));
}

void body_print_control(Body *body, const IrInst *inst)
{
    switch (inst->op) {
    case IR_CALL: {
        IrSymbol *callee = direct_callee(body, inst);
        if (callee &&
            (callee->kind == IR_SYMBOL_ASSEMBLY ||
             (callee->kind == IR_SYMBOL_INTRINSIC && !body->f->calls.items[inst->b].unwind)))
            print_special_call(body, inst, callee);
        else
            print_call(body, inst, callee);
        break;
    }
    case IR_LANDING_PAD: print_landing_pad(body, inst); break;
    case IR_CLEANUP_PAD:
    case IR_CATCH_PAD:
    case IR_EXCEPTION_CODE:
    case IR_CATCH_SWITCH:
    case IR_CATCH_RETURN:
    case IR_CLEANUP_RETURN: print_funclet(body, inst); break;
    case IR_DEBUG_TRAP: body_line(body, "call void @llvm.debugtrap()"); break;
    case IR_PAUSE:
        body_line(body, llvm_is_x86(&body->llvm->base.options.llvm)
                            ? "call void @llvm.x86.sse2.pause()"
                            : "call void @llvm.aarch64.hint(i32 1)");
        break;
    case IR_JUMP: body_line(body, "br ~b", inst->a); break;
    case IR_BRANCH: {
        const char *condition = body_condition(body, inst->a);
        body_line(body, "br i1 ~s, ~b, ~b", condition, inst->b, inst->c);
        break;
    }
    case IR_SWITCH: print_switch(body, inst); break;
    case IR_INDIRECT_JUMP: print_indirect_jump(body, inst); break;
    case IR_RETURN: {
        uint32_t count;
        const IrValue *values = ir_listed_operands(body->f, inst, &count);
        print_return(body, "ret", result_type(body, body->f->signature), values, count);
        break;
    }
    case IR_RESUME: print_return(body, "resume", "{ptr, i32}", inst->operands, 2); break;
    case IR_FORWARD: print_forward(body, inst); break;
    case IR_TRAP:
        body_line(body, "call void @llvm.trap()");
        body_line(body, "unreachable");
        break;
    default: body_line(body, "unreachable"); break;
    }
}
