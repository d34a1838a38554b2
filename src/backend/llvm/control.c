// Calls, exceptions and terminators.
#include "backend/llvm/body.h"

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
    if (!callee && body->f->symbol->skips_flow_guard)
        body_put(body, " \"guard_nocf\"");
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
            body_print_special_call(body, inst, callee);
        else
            print_call(body, inst, callee);
        break;
    }
    case IR_LANDING_PAD: print_landing_pad(body, inst); break;
    case IR_CLEANUP_PAD:
    case IR_CATCH_PAD:
    case IR_CATCH_SWITCH:
    case IR_CATCH_RETURN:
    case IR_CLEANUP_RETURN: print_funclet(body, inst); break;
    case IR_DEBUG_TRAP: body_line(body, "call void @llvm.debugtrap()"); break;
    case IR_PAUSE:
        body_line(body, target_is_x86(body->llvm->target) ? "call void @llvm.x86.sse2.pause()"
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
