// Floating-point operations that follow the running program's rounding mode and raise its flags.
#include "backend/llvm/body.h"

// As it stands in the name of an intrinsic.
static const char *type_suffix(IrType type)
{
    static const char *const suffixes[] = {
        [IR_I8] = "i8",   [IR_I16] = "i16", [IR_I32] = "i32", [IR_I64] = "i64",  [IR_I128] = "i128",
        [IR_F32] = "f32", [IR_F64] = "f64", [IR_F80] = "f80", [IR_F128] = "f128"};
    return suffixes[type];
}

static void end_call(Body *body, bool rounds)
{
    body_line(body, "~s, metadata !\"fpexcept.strict\") strictfp",
              rounds ? ", metadata !\"round.dynamic\"" : "");
}

static void print_conversion(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"fpext", "fptosi", "fptoui", "sitofp", "uitofp"};
    IrType from = body->insts[inst->a].type;
    bool narrows = inst->op == IR_FCONVERT && inst->type < from;
    body_put(body, "%v~# = call ~t @llvm.experimental.constrained.~s.~s.~s(~V", inst->type,
             narrows ? "fptrunc" : names[inst->op - IR_FCONVERT], type_suffix(inst->type),
             type_suffix(from), inst->a);
    end_call(body, narrows || inst->op >= IR_STOF);
}

// The ordering comparisons signal on a NaN (C17 F.3).
static void print_comparison(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"oeq", "une", "olt", "oge", "ole", "ogt", "uno"};
    bool signals = inst->detail >= IR_FLT && inst->detail <= IR_FGT;
    body_put(body, "%c~# = call i1 @llvm.experimental.constrained.~s.~s(~V, ~V, metadata !~q",
             signals ? "fcmps" : "fcmp", type_suffix(body->insts[inst->a].type), inst->a, inst->b,
             names[inst->detail - IR_FEQ]);
    end_call(body, false);
    body_line(body, "%v~# = zext i1 %c~# to i8");
}

bool body_print_strict_float(Body *body, const IrInst *inst)
{
    static const char *const names[] = {"fadd", "fsub", "fmul", "fdiv"};
    if (inst->op >= IR_FADD && inst->op <= IR_FDIV) {
        body_put(body, "%v~# = call ~t @llvm.experimental.constrained.~s.~s(~V, ~V", inst->type,
                 names[inst->op - IR_FADD], type_suffix(inst->type), inst->a, inst->b);
        end_call(body, true);
    } else if (inst->op >= IR_FCONVERT && inst->op <= IR_UTOF) {
        print_conversion(body, inst);
    } else if (inst->op == IR_COMPARE && inst->detail >= IR_FEQ) {
        print_comparison(body, inst);
    } else {
        return false;
    }
    return true;
}
