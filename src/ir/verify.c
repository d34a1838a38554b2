#include "ir/verify.h"

#include "ir/print.h"

typedef struct {
    IrFunction *f;
    IrBlock *homes;  // the reachable block that holds each value, or 0
    bool *was_seen;  // for each value: the walk has passed it
    IrBlock current; // the block being walked
} Verifier;

static bool is_integer_or_pointer(IrType type)
{
    return ir_type_is_integer(type) || type == IR_PTR;
}

static bool conversion_is_valid(IrOp op, IrType to, IrType from)
{
    switch (op) {
    case IR_TRUNC: return ir_type_is_integer(to) && ir_type_is_integer(from) && to < from;
    case IR_ZEXT:
    case IR_SEXT: return ir_type_is_integer(to) && ir_type_is_integer(from) && to > from;
    case IR_BITCAST:
        return ir_type_size(to) == ir_type_size(from) && to != IR_F80 && from != IR_F80;
    case IR_FCONVERT: return ir_type_is_float(to) && ir_type_is_float(from);
    case IR_FTOS:
    case IR_FTOU: return ir_type_is_integer(to) && ir_type_is_float(from);
    default: return ir_type_is_float(to) && ir_type_is_integer(from);
    }
}

static bool list_matches(const IrFunction *f, const IrInst *inst, const IrParam *params)
{
    uint32_t count;
    const IrValue *values = ir_listed_operands(f, inst, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (ir_type_of(f, values[i]) != params[i].type)
            return false;
    }
    return true;
}

static bool types_are_valid(const IrFunction *f, const IrInst *inst)
{
    IrOp op = inst->op;
    IrType word = ir_word_type(f->module);
    IrType a = ir_operand_count(op) > 0 ? ir_type_of(f, inst->a) : IR_VOID;
    IrType b = ir_operand_count(op) > 1 ? ir_type_of(f, inst->b) : IR_VOID;
    IrType c = ir_operand_count(op) > 2 ? ir_type_of(f, inst->c) : IR_VOID;
    if ((op >= IR_ADD && op <= IR_UREM) || (op >= IR_SADD_OVERFLOW && op <= IR_UMUL_OVERFLOW))
        return ir_type_is_integer(a) && a == b;
    if (op >= IR_SHL && op <= IR_ROTR)
        return ir_type_is_integer(a) && ir_type_is_integer(b) && (op < IR_ROTL || a != IR_I128);
    if (op >= IR_FADD && op <= IR_FDIV)
        return ir_type_is_float(a) && a == b;
    if (op >= IR_NEG && op <= IR_FABS)
        return op >= IR_FNEG ? ir_type_is_float(a) : ir_type_is_integer(a);
    if (op >= IR_TRUNC && op <= IR_UTOF)
        return op == IR_BITCAST ? conversion_is_valid(op, inst->type == IR_PTR ? word : inst->type,
                                                      a == IR_PTR ? word : a)
                                : conversion_is_valid(op, inst->type, a);
    switch (op) {
    case IR_COMPARE:
        return a == b && (inst->detail < IR_FEQ ? is_integer_or_pointer(a) : ir_type_is_float(a));
    case IR_SELECT: return is_integer_or_pointer(a) && b == c;
    case IR_PTR_ADD: return a == IR_PTR && b == word;
    case IR_LOAD: return a == IR_PTR && (!inst->order || is_integer_or_pointer(inst->type));
    case IR_STORE: return a == IR_PTR && (!inst->order || is_integer_or_pointer(b));
    case IR_MEMCPY: return a == IR_PTR && b == IR_PTR && c == word;
    case IR_MEMSET: return a == IR_PTR && b == IR_I8 && c == word;
    case IR_ATOMIC_UPDATE:
        return a == IR_PTR && is_integer_or_pointer(b) &&
               (b != IR_I128 || inst->detail < IR_ATOMIC_SMIN);
    case IR_COMPARE_EXCHANGE: return a == IR_PTR && is_integer_or_pointer(b) && b == c;
    case IR_ALLOCA: return a == word;
    case IR_STACK_RESTORE:
    case IR_INDIRECT_JUMP: return a == IR_PTR;
    case IR_VA_START: return a == IR_PTR && f->signature->is_variadic;
    case IR_CALL:
        return a == IR_PTR && list_matches(f, inst, f->calls.items[inst->b].signature->params);
    case IR_BRANCH: return is_integer_or_pointer(a);
    case IR_SWITCH: return ir_type_is_integer(a) && a != IR_I128;
    case IR_RETURN: return list_matches(f, inst, f->signature->results);
    case IR_RESUME: return a == IR_PTR && b == IR_I32;
    case IR_FORWARD: return a == IR_PTR && b == IR_PTR && inst->c < f->signature->param_count;
    default: return true;
    }
}

static bool is_available(const Verifier *v, IrValue value)
{
    const IrInst *inst = &v->f->insts.items[value];
    if (inst->type == IR_VOID)
        return false;
    if (ir_op_is_floating(inst->op))
        return true;
    return v->homes[value] && (v->homes[value] != v->current || v->was_seen[value]);
}

static bool is_landing_pad(const IrFunction *f, IrBlock block)
{
    return ir_op_receives_unwinding(f->insts.items[f->blocks.items[block].first].op);
}

static bool is_jump_target(const IrFunction *f, IrBlock block)
{
    return block && block != f->layout.items[0] && !is_landing_pad(f, block);
}

static bool edges_are_valid(const IrFunction *f, const IrInst *inst)
{
    switch (inst->op) {
    case IR_CALL: {
        IrBlock unwind = f->calls.items[inst->b].unwind;
        return !unwind || is_landing_pad(f, unwind);
    }
    case IR_JUMP: return is_jump_target(f, inst->a);
    case IR_BRANCH: return is_jump_target(f, inst->b) && is_jump_target(f, inst->c);
    case IR_SWITCH: {
        const IrSwitch *table = &f->switches.items[inst->b];
        for (uint32_t i = 0; i < table->count; i++) {
            if (!is_jump_target(f, table->cases[i].target) ||
                (i && table->cases[i].low <= table->cases[i - 1].high))
                return false;
        }
        return is_jump_target(f, table->otherwise);
    }
    default: return true;
    }
}

static const char *find_fault(const Verifier *v, IrValue value)
{
    const IrFunction *f = v->f;
    const IrInst *inst = &f->insts.items[value];
    for (uint32_t i = 0; i < ir_operand_count(inst->op); i++) {
        if (!is_available(v, inst->operands[i]))
            return "uses a value that is not available";
    }
    uint32_t count;
    const IrValue *listed = ir_listed_operands(f, inst, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_available(v, listed[i]))
            return "lists a value that is not available";
    }
    if (!types_are_valid(f, inst))
        return "has operands of the wrong type";
    if (!edges_are_valid(f, inst))
        return "has a bad edge";
    if (ir_op_is_terminator(inst->op) && inst->next)
        return "is in the middle of its block";
    if (ir_op_receives_unwinding(inst->op) && f->blocks.items[v->current].first != value)
        return "is not first in its block";
    if (ir_op_receives_unwinding(inst->op) && !f->personality)
        return "is in a function without a personality";
    return NULL;
}

const char *ir_verify_function(IrFunction *f)
{
    Verifier v = {.f = f,
                  .homes = arena_array(&f->arena, IrBlock, f->insts.count),
                  .was_seen = arena_array(&f->arena, bool, f->insts.count)};
    const IrInst *insts = f->insts.items;
    vec_each (block, f->layout) {
        const IrBlockInfo *info = &f->blocks.items[*block];
        if (!ir_op_is_terminator(insts[info->last].op))
            return arena_format(&f->arena, "b%u has no terminator", *block);
        for (IrValue value = info->first; value; value = insts[value].next)
            v.homes[value] = *block;
    }
    vec_each (block, f->layout) {
        v.current = *block;
        for (IrValue value = f->blocks.items[*block].first; value; value = insts[value].next) {
            const char *fault = ir_is_dead(&insts[value]) ? NULL : find_fault(&v, value);
            if (fault)
                return arena_format(&f->arena, "%s %%%u in b%u %s", ir_op_name(insts[value].op),
                                    value, *block, fault);
            v.was_seen[value] = true;
        }
    }
    return NULL;
}
