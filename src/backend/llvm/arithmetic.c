// Arithmetic, conversions and comparisons.
#include "backend/llvm/body.h"

static uint32_t bit_width(IrType type)
{
    return 8 * ir_type_size(type);
}

static const char *math_flags(const Body *body)
{
    const LlvmOptions *options = &body->llvm->base.options.llvm;
    return options->fast_math                          ? " fast"
           : options->contraction >= CONTRACT_ANYWHERE ? " contract"
                                                       : "";
}

// Null unless the value is a product that nothing else uses, whose factors are at hand. Variables
// are in memory, so it is then part of the same expression.
static const IrInst *fusable_product(const Body *body, IrValue value)
{
    const IrInst *inst = &body->insts[value];
    IrBlock block = body->values[value].block;
    return inst->op == IR_FMUL && inst->uses == 1 && (!block || block == body->block) ? inst : NULL;
}

static bool print_fused(Body *body, const IrInst *inst)
{
    const LlvmOptions *options = &body->llvm->base.options.llvm;
    if (inst->op > IR_FSUB || inst->type > IR_F64 || options->fast_math ||
        options->contraction != CONTRACT_EXPRESSIONS)
        return false;
    const IrInst *left = fusable_product(body, inst->a);
    const IrInst *product = left ? left : fusable_product(body, inst->b);
    if (!product)
        return false;
    IrValue operands[] = {product->a, product->b, left ? inst->b : inst->a};
    size_t negated = inst->op == IR_FADD ? COUNT_OF(operands) : left ? 2 : 0;
    if (inst->op == IR_FSUB)
        body_line(body, "%t~# = fneg ~V", operands[negated]);
    body_put(body, "%v~# = call ~t @llvm.fmuladd.f~u(", inst->type, 8 * ir_type_size(inst->type));
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        body_put(body, i ? ", ~t " : "~t ", inst->type);
        body_put(body, i == negated ? "%t~#" : "~v", operands[i]);
    }
    body_line(body, ")");
    return true;
}

// LLVM wants the count in the type of what is shifted.
static void print_shift(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"shl", "lshr", "ashr", "fshl", "fshr"};
    const char *name = names[inst->op - IR_SHL];
    IrType type = inst->type;
    IrType count_type = body->insts[inst->b].type;
    const char *resize = count_type == type ? "bitcast" : count_type < type ? "zext" : "trunc";
    body_line(body, "%t~# = ~s ~V to ~t", resize, inst->b, type);
    if (inst->op <= IR_ASHR)
        body_line(body, "%v~# = ~s ~V, %t~#", name, inst->a);
    else
        body_line(body, "%v~# = call ~t @llvm.~s.~t(~V, ~V, ~t %t~#)", type, name, type, inst->a,
                  inst->a, type);
}

static void print_checked(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"sadd", "uadd", "ssub", "usub", "smul", "umul"};
    IrType type = inst->type;
    body_line(body, "%a~# = call {~t, i1} @llvm.~s.with.overflow.~t(~V, ~V)", type,
              names[inst->op - IR_SADD_OVERFLOW], type, inst->a, inst->b);
    body_line(body, "%v~# = extractvalue {~t, i1} %a~#, 0", type);
    body_line(body, "%t~# = extractvalue {~t, i1} %a~#, 1", type);
    body_line(body, "%v~u = zext i1 %t~# to i8", body->current + 1);
}

static void print_unary(Body *body, const IrInst *inst)
{
    IrType type = inst->type;
    switch (inst->op) {
    case IR_NEG:
        body_line(body, "%v~# = sub~s ~t 0, ~v", inst->flags & IR_FLAG_NO_WRAP ? " nsw" : "", type,
                  inst->a);
        break;
    case IR_NOT: body_line(body, "%v~# = xor ~V, -1", inst->a); break;
    case IR_CLZ:
    case IR_CTZ:
        body_line(body, "%v~# = call ~t @llvm.~s.~t(~V, i1 false)", type,
                  inst->op == IR_CLZ ? "ctlz" : "cttz", type, inst->a);
        break;
    case IR_POPCOUNT:
        body_line(body, "%v~# = call ~t @llvm.ctpop.~t(~V)", type, type, inst->a);
        break;
    case IR_BSWAP:
        if (type == IR_I8)
            body_line(body, "%v~# = bitcast ~V to i8", inst->a);
        else
            body_line(body, "%v~# = call ~t @llvm.bswap.~t(~V)", type, type, inst->a);
        break;
    case IR_FNEG: body_line(body, "%v~# = fneg~s ~V", math_flags(body), inst->a); break;
    default:
        body_line(body, "%v~# = call ~t @llvm.fabs.f~u(~V)", type,
                  type == IR_F80 ? 80 : bit_width(type), inst->a);
    }
}

static void print_conversion(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"trunc",  "zext",   "sext",   "bitcast", "fpext",
                                        "fptosi", "fptoui", "sitofp", "uitofp"};
    IrType from = body->insts[inst->a].type;
    const char *name = names[inst->op - IR_TRUNC];
    IrType word = ir_word_type(body->f->module);
    if (from == IR_PTR) {
        body_line(body, "%t~# = ptrtoint ~V to ~t", inst->a, word);
        body_line(body, "%v~# = bitcast ~t %t~# to ~t", word, inst->type);
    } else if (inst->type == IR_PTR) {
        body_line(body, "%t~# = bitcast ~V to ~t", inst->a, word);
        body_line(body, "%v~# = inttoptr ~t %t~# to ptr", word);
    } else {
        body_line(body, "%v~# = ~s ~V to ~t",
                  inst->op == IR_FCONVERT && inst->type < from ? "fptrunc" : name, inst->a,
                  inst->type);
    }
}

static void print_compare(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"eq",  "ne",  "slt", "sge", "sle", "sgt",
                                        "ult", "uge", "ule", "ugt", "oeq", "une",
                                        "olt", "oge", "ole", "ogt", "uno"};
    bool is_float = inst->detail >= IR_FEQ;
    body_line(body, "%c~# = ~s~s ~s ~V, ~v", is_float ? "fcmp" : "icmp",
              is_float ? math_flags(body) : "", names[inst->detail], inst->a, inst->b);
    body_line(body, "%v~# = zext i1 %c~# to i8");
}

void body_print_arithmetic(Body *body, const IrInst *inst)
{
    static const char *const integer_names[] = {"add", "sub",  "mul",  "and",  "or",
                                                "xor", "sdiv", "udiv", "srem", "urem"};
    static const char *const float_names[] = {"fadd", "fsub", "fmul", "fdiv"};
    IrOp op = inst->op;
    bool cannot_wrap = inst->flags & IR_FLAG_NO_WRAP;
    if (body->llvm->base.options.llvm.strict_float && body_print_strict_float(body, inst))
        return;
    if (op <= IR_UREM) {
        body_line(body, "%v~# = ~s~s ~V, ~v", integer_names[op - IR_ADD],
                  cannot_wrap && op <= IR_MUL ? " nsw" : "", inst->a, inst->b);
    } else if (op <= IR_ROTR) {
        print_shift(body, inst);
    } else if (op <= IR_FDIV) {
        if (!print_fused(body, inst))
            body_line(body, "%v~# = ~s~s ~V, ~v", float_names[op - IR_FADD], math_flags(body),
                      inst->a, inst->b);
    } else if (op <= IR_UMUL_OVERFLOW) {
        print_checked(body, inst);
    } else if (op <= IR_FABS) {
        print_unary(body, inst);
    } else if (op <= IR_UTOF) {
        print_conversion(body, inst);
    } else if (op == IR_COMPARE) {
        print_compare(body, inst);
    } else if (op == IR_SELECT) {
        const char *condition = body_condition(body, inst->a);
        body_line(body, "%v~# = select i1 ~s, ~V, ~V", condition, inst->b, inst->c);
    } else {
        body_line(body, "%v~# = getelementptr~s i8, ~V, ~V", cannot_wrap ? " inbounds" : "",
                  inst->a, inst->b);
    }
}
