#include "ir/print.h"

#include "ir/builder.h"

#include <inttypes.h>

static const char *const op_names[] = {
#define X(name, text, operands) text,
    IR_OPS(X)
#undef X
};
static const char *const type_names[] = {"void", "i8",  "i16", "i32",  "i64",  "i128", "ptr",
                                         "f32",  "f64", "f80", "f128", "v128", "v256", "v512"};
static const char *const condition_names[] = {"eq",  "ne",  "slt", "sge", "sle",      "sgt",
                                              "ult", "uge", "ule", "ugt", "feq",      "fne",
                                              "flt", "fge", "fle", "fgt", "unordered"};
static const char *const atomic_names[] = {"exchange", "add",  "sub",  "and",  "or",  "xor",
                                           "nand",     "smin", "smax", "umin", "umax"};
static const char *const order_names[] = {"",         " relaxed", " acquire",
                                          " release", " acq_rel", " seq_cst"};
static const char *const passing_names[] = {"",       " zeroext", " signext", " sret",
                                            " byval", " loaded",  " stored",  " indirect"};
static const char *const linkage_names[] = {"",          " internal", " private", " once",
                                            " weak_odr", " weak",     " common",  " elsewhere"};
_Static_assert(COUNT_OF(passing_names) == IR_PASS_INDIRECT + 1 &&
                   COUNT_OF(linkage_names) == IR_LINK_ELSEWHERE + 1,
               "each has a name");

const char *ir_op_name(IrOp op)
{
    return op_names[op];
}

static void print_value(Text *out, const IrFunction *f, IrValue value)
{
    const IrInst *inst = &f->insts.items[value];
    if (inst->op == IR_SYMBOL) {
        text_format(out, "@%s", f->symbols.items[inst->a]->name);
    } else if (inst->op == IR_CONST) {
        text_format(out, "%s ", type_names[inst->type]);
        if (inst->type <= IR_I64)
            text_add_signed(out, ir_const_signed(inst));
        else
            text_add_unsigned(out, ir_const_bits(f, value));
    } else {
        text_format(out, "%%%u", value);
    }
}

static void print_passing(Text *out, IrParam param)
{
    text_add(out, passing_names[param.passing]);
    if (param.passing == IR_PASS_BYVAL)
        text_format(out, "(%u)", param.size);
}

static void print_call(Text *out, const IrFunction *f, const IrCall *call)
{
    text_add_char(out, '(');
    for (uint32_t i = 0; i < call->signature->param_count; i++) {
        text_add(out, i ? ", " : "");
        print_value(out, f, f->lists.items[call->arguments + i]);
        print_passing(out, call->signature->params[i]);
    }
    text_add(out, call->signature->is_variadic ? ") variadic" : ")");
    if (call->unwind)
        text_format(out, " unwind b%u", call->unwind);
}

static void print_clauses(Text *out, const IrFunction *f, const IrInst *pad)
{
    for (uint32_t i = 0; i < pad->b; i++) {
        const IrClause *clause = &f->clauses.items[pad->a + i];
        if (clause->is_filter)
            text_add(out, " filter");
        else if (clause->type)
            text_format(out, " catch @%s", clause->type->name);
        else
            text_add(out, " catch all");
        for (uint32_t j = 0; j < clause->allowed_count; j++)
            text_format(out, " @%s", clause->allowed[j]->name);
    }
    text_add(out, pad->detail ? " cleanup" : "");
}

static void print_switch(Text *out, const IrSwitch *table)
{
    for (uint32_t i = 0; i < table->count; i++) {
        const IrCase *next = &table->cases[i];
        text_format(out, ", %" PRIu64, next->low);
        if (next->high != next->low)
            text_format(out, "..%" PRIu64, next->high);
        text_format(out, ": b%u", next->target);
    }
    text_format(out, ", otherwise b%u", table->otherwise);
}

static void print_details(Text *out, const IrFunction *f, const IrInst *inst)
{
    switch (inst->op) {
    case IR_SLOT:
        text_format(out, " %" PRIu64 " align %u", ir_slot_size(inst), 1U << inst->detail);
        break;
    case IR_COMPARE: text_format(out, " %s", condition_names[inst->detail]); break;
    case IR_ATOMIC_UPDATE: text_format(out, " %s", atomic_names[inst->detail]); break;
    case IR_RESULT: text_format(out, " %u of %%%u", inst->detail, inst->a); break;
    case IR_TLS_ADDRESS:
    case IR_TYPE_ID: text_format(out, " @%s", f->symbols.items[inst->a]->name); break;
    case IR_FRAME_ADDRESS:
    case IR_RETURN_ADDRESS: text_format(out, " %u", inst->a); break;
    case IR_CALL: print_call(out, f, &f->calls.items[inst->b]); break;
    case IR_LANDING_PAD: print_clauses(out, f, inst); break;
    case IR_JUMP: text_format(out, " b%u", inst->a); break;
    case IR_BRANCH: text_format(out, ", b%u, b%u", inst->b, inst->c); break;
    case IR_CLEANUP_PAD:
    case IR_CATCH_PAD:
        text_format(out, " %%%u of %%%u", (IrValue)(inst - f->insts.items), inst->a);
        break;
    case IR_CATCH_RETURN:
    case IR_CLEANUP_RETURN: text_format(out, " %%%u, b%u", inst->a, inst->b); break;
    case IR_CATCH_SWITCH:
    case IR_SWITCH: print_switch(out, &f->switches.items[inst->b]); break;
    case IR_FORWARD: text_format(out, " as parameter %u", inst->c); break;
    case IR_RETURN:
        for (uint32_t i = 0; i < inst->b; i++) {
            text_add(out, i ? ", " : " ");
            print_value(out, f, f->lists.items[inst->a + i]);
        }
        break;
    default: break;
    }
}

static void print_inst(Text *out, const IrFunction *f, IrValue value)
{
    const IrInst *inst = &f->insts.items[value];
    text_add(out, "    ");
    if (inst->type != IR_VOID)
        text_format(out, "%%%u %s = ", value, type_names[inst->type]);
    text_add(out, op_names[inst->op]);
    for (uint32_t i = 0; i < ir_operand_count(inst->op); i++) {
        text_add(out, i ? ", " : " ");
        print_value(out, f, inst->operands[i]);
    }
    print_details(out, f, inst);
    text_add(out, order_names[inst->order]);
    text_add(out, inst->flags & IR_FLAG_VOLATILE ? " volatile\n" : "\n");
}

void ir_print_function(Text *out, const IrFunction *f)
{
    const IrSignature *signature = f->signature;
    text_format(out, "function%s @%s(", linkage_names[f->symbol->linkage], f->symbol->name);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        text_format(out, "%s%%%u %s", i ? ", " : "", ir_param(i),
                    type_names[signature->params[i].type]);
        print_passing(out, signature->params[i]);
    }
    text_add(out, signature->is_variadic ? ") variadic" : ")");
    for (uint32_t i = 0; i < signature->result_count; i++) {
        text_format(out, "%s %s", i ? "," : " ->", type_names[signature->results[i].type]);
        print_passing(out, signature->results[i]);
    }
    text_add_char(out, '\n');
    for (IrValue value = 1; value < f->insts.count; value++) {
        if (f->insts.items[value].op == IR_SLOT)
            print_inst(out, f, value);
    }
    vec_each (block, f->layout) {
        text_format(out, "b%u:\n", *block);
        for (IrValue value = f->blocks.items[*block].first; value;
             value = f->insts.items[value].next) {
            if (!ir_is_dead(&f->insts.items[value]))
                print_inst(out, f, value);
        }
    }
    text_add_char(out, '\n');
}

void ir_print_data(Text *out, const IrSymbol *symbol, const IrData *data)
{
    text_format(out, "%s%s @%s, %" PRIu64 " bytes:", symbol->is_constant ? "constant" : "data",
                linkage_names[symbol->linkage], symbol->name, data->size);
    if (!data->bytes)
        text_add(out, " zero");
    for (uint64_t i = 0; data->bytes && i < data->size; i++)
        text_format(out, i % 32 ? " %02x" : "\n    %02x", data->bytes[i]);
    for (uint32_t i = 0; i < data->relocation_count; i++) {
        const IrRelocation *relocation = &data->relocations[i];
        text_format(out, "\n    at %" PRIu64 ": @%s", relocation->offset, relocation->symbol->name);
        if (relocation->minus)
            text_format(out, " - @%s", relocation->minus->name);
        if (relocation->addend)
            text_format(out, " + %" PRId64, relocation->addend);
    }
    text_add(out, "\n\n");
}
