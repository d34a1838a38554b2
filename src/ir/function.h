// A function's IR, in flat arrays. ir/builder.h makes one; back ends read it.
//
// A value is the instruction that computes it, and may be used wherever that instruction
// dominates, in landing pads too. There are no phis: paths join through stack slots. A call with
// an unwind edge does not end its block.
#ifndef CHIME_IR_FUNCTION_H
#define CHIME_IR_FUNCTION_H

#include "base/source.h"
#include "ir/module.h"

typedef uint32_t IrValue; // an index into `insts`; 0 is none
typedef uint32_t IrBlock; // an index into `blocks`; 0 is none

// X(name, text, how many of a, b and c are values). The comments give the other fields.
// "a list" is an index into `lists`.
#define IR_OPS(X)                                                                                  \
    X(NOP, "nop", 0)                                                                               \
    /* These are in no block, and may be used anywhere. */                                         \
    X(CONST, "const", 0)   /* bits a | b << 32; in a 16-byte type, c is a list of the next two */  \
    X(SYMBOL, "symbol", 0) /* a: index into `symbols` */                                           \
    X(SLOT, "slot", 0)     /* size a | b << 32; `detail`: log2 of the alignment */                 \
    X(PARAM, "param", 0)   /* a: position */                                                       \
    /* Both operands have the result's type; a shift count may have any integer type. */           \
    X(ADD, "add", 2)                                                                               \
    X(SUB, "sub", 2)                                                                               \
    X(MUL, "mul", 2)                                                                               \
    X(AND, "and", 2)                                                                               \
    X(OR, "or", 2)                                                                                 \
    X(XOR, "xor", 2)                                                                               \
    X(SDIV, "sdiv", 2)                                                                             \
    X(UDIV, "udiv", 2)                                                                             \
    X(SREM, "srem", 2)                                                                             \
    X(UREM, "urem", 2)                                                                             \
    X(SHL, "shl", 2)                                                                               \
    X(LSHR, "lshr", 2)                                                                             \
    X(ASHR, "ashr", 2)                                                                             \
    X(ROTL, "rotl", 2) /* up to 64 bits; the count is taken modulo the width */                    \
    X(ROTR, "rotr", 2)                                                                             \
    X(FADD, "fadd", 2)                                                                             \
    X(FSUB, "fsub", 2)                                                                             \
    X(FMUL, "fmul", 2)                                                                             \
    X(FDIV, "fdiv", 2)                                                                             \
    /* Two results: the wrapped value, and an IR_I8 that is 1 on overflow. */                      \
    X(SADD_OVERFLOW, "sadd.overflow", 2)                                                           \
    X(UADD_OVERFLOW, "uadd.overflow", 2)                                                           \
    X(SSUB_OVERFLOW, "ssub.overflow", 2)                                                           \
    X(USUB_OVERFLOW, "usub.overflow", 2)                                                           \
    X(SMUL_OVERFLOW, "smul.overflow", 2)                                                           \
    X(UMUL_OVERFLOW, "umul.overflow", 2)                                                           \
    /* The result has the operand's type. Counting the zeros of 0 gives the width. */              \
    X(NEG, "neg", 1)                                                                               \
    X(NOT, "not", 1)                                                                               \
    X(CLZ, "clz", 1)                                                                               \
    X(CTZ, "ctz", 1)                                                                               \
    X(POPCOUNT, "popcount", 1)                                                                     \
    X(BSWAP, "bswap", 1)                                                                           \
    X(FNEG, "fneg", 1)                                                                             \
    X(FABS, "fabs", 1)                                                                             \
    /* Conversions. */                                                                             \
    X(TRUNC, "trunc", 1)                                                                           \
    X(ZEXT, "zext", 1)                                                                             \
    X(SEXT, "sext", 1)                                                                             \
    X(BITCAST, "bitcast", 1) /* between types of one size, IR_PTR included, IR_F80 not */          \
    X(FCONVERT, "fconvert", 1)                                                                     \
    X(FTOS, "ftos", 1)                                                                             \
    X(FTOU, "ftou", 1)                                                                             \
    X(STOF, "stof", 1)                                                                             \
    X(UTOF, "utof", 1)                                                                             \
    X(COMPARE, "compare", 2)         /* `detail`: IrCondition */                                   \
    X(SELECT, "select", 3)           /* a != 0 ? b : c */                                          \
    X(PTR_ADD, "ptr.add", 2)         /* pointer, word of bytes */                                  \
    X(RESULT, "result", 0)           /* result number `detail` of instruction a, which precedes */ \
    X(TLS_ADDRESS, "tls.address", 0) /* a: index into `symbols` */                                 \
    X(TYPE_ID, "type.id", 0)         /* a: index into `symbols` */                                 \
    X(FRAME_ADDRESS, "frame.address", 0)   /* a: depth */                                          \
    X(RETURN_ADDRESS, "return.address", 0) /* a: depth */                                          \
    X(STACK_SAVE, "stack.save", 0)                                                                 \
    /* Memory. `detail` is log2 of the alignment, and `order` an IrOrder. In a load or a store, */ \
    /* c is a hint: 0, or 1 more than an index into the module's `alias_tags`. */                  \
    X(LOAD, "load", 1)                                                                             \
    /* From here on, an instruction matters even if nothing uses its value. */                     \
    X(STORE, "store", 2)                       /* address, value */                                \
    X(MEMCPY, "memcpy", 3)                     /* to, from, size */                                \
    X(MEMSET, "memset", 3)                     /* to, IR_I8, size */                               \
    X(ATOMIC_UPDATE, "atomic.update", 2)       /* address, value; `detail`: IrAtomicOp */          \
    X(COMPARE_EXCHANGE, "compare.exchange", 3) /* address, old, new; `detail`: failure order */    \
    X(FENCE, "fence", 0)                       /* `detail`: only against signal handlers */        \
    X(ALLOCA, "alloca", 1)                     /* size */                                          \
    X(STACK_RESTORE, "stack.restore", 1)                                                           \
    X(VA_START, "va.start", 1)                                                                     \
    X(LIFETIME_START, "lifetime.start", 1) /* a hint, of a slot */                                 \
    X(LIFETIME_END, "lifetime.end", 1)                                                             \
    X(CALL, "call", 1)               /* callee; b: index into `calls` */                           \
    X(LANDING_PAD, "landing.pad", 0) /* b clauses from clauses[a]; `detail`: it is a cleanup */    \
    /* Funclets. A pad is named by its instruction, which is not a value. */                       \
    X(CLEANUP_PAD, "cleanup.pad", 0) /* a: the enclosing pad, or 0 */                              \
    X(CATCH_PAD, "catch.pad", 0)     /* a: IR_CATCH_SWITCH; b: in `clauses`; c: slot or 0 */       \
    X(DEBUG_TRAP, "debug.trap", 0)                                                                 \
    X(PAUSE, "pause", 0) /* the processor's hint for a spin loop */                                \
    /* Terminators. */                                                                             \
    X(JUMP, "jump", 0)                   /* a: block */                                            \
    X(BRANCH, "branch", 1)               /* to block b if a is not 0, else to block c */           \
    X(SWITCH, "switch", 1)               /* b: index into `switches` */                            \
    X(INDIRECT_JUMP, "indirect.jump", 1) /* to any block that has a label symbol */                \
    X(RETURN, "return", 0)               /* a list of b values at a */                             \
    X(RESUME, "resume", 2)               /* exception, selector */                                 \
    X(FORWARD, "forward", 2)             /* callee, new value of parameter c */                    \
    X(CATCH_SWITCH, "catch.switch", 0) /* a: the enclosing pad, or 0; b: index into `switches` */  \
    X(CATCH_RETURN, "catch.return", 0) /* from pad a to block b */                                 \
    X(CLEANUP_RETURN, "cleanup.return", 0) /* from pad a; unwinds to block b, or 0 */              \
    X(TRAP, "trap", 0)                                                                             \
    X(UNREACHABLE, "unreachable", 0)

typedef enum {
#define X(name, text, operands) IR_##name,
    IR_OPS(X)
#undef X
} IrOp;

// Each is next to its negation, so that `condition ^ 1` negates one on integers.
typedef enum {
    IR_EQ, // integers and pointers
    IR_NE,
    IR_SLT,
    IR_SGE,
    IR_SLE,
    IR_SGT,
    IR_ULT,
    IR_UGE,
    IR_ULE,
    IR_UGT,
    IR_FEQ, // floating point, as in C: with a NaN, only IR_FNE and IR_FUNORDERED hold
    IR_FNE,
    IR_FLT,
    IR_FGE,
    IR_FLE,
    IR_FGT,
    IR_FUNORDERED,
} IrCondition;

typedef enum {
    IR_ORDER_NONE, // not atomic
    IR_ORDER_RELAXED,
    IR_ORDER_ACQUIRE,
    IR_ORDER_RELEASE,
    IR_ORDER_ACQ_REL,
    IR_ORDER_SEQ_CST,
} IrOrder;

typedef enum {
    IR_ATOMIC_EXCHANGE,
    IR_ATOMIC_ADD,
    IR_ATOMIC_SUB,
    IR_ATOMIC_AND,
    IR_ATOMIC_OR,
    IR_ATOMIC_XOR,
    IR_ATOMIC_NAND,
    IR_ATOMIC_SMIN,
    IR_ATOMIC_SMAX,
    IR_ATOMIC_UMIN,
    IR_ATOMIC_UMAX,
} IrAtomicOp;

// The `detail` of an IR_CALL that leaves the function first, with the same signature, and so
// returns to the caller. An IR_UNREACHABLE follows.
enum {
    IR_CALL_IS_TAIL = 1
};

typedef enum {
    IR_FLAG_VOLATILE = 1,
    IR_FLAG_NO_WRAP = 2, // a hint: no signed overflow; exact SDIV or ASHR; PTR_ADD in its object
    IR_FLAG_WEAK = 4,    // an IR_COMPARE_EXCHANGE may fail for no reason
    // More hints, which share bits with the flags above.
    IR_FLAG_BOOLEAN = 2,   // an IR_LOAD gives 0 or 1
    IR_FLAG_NO_UNWIND = 2, // an IR_CALL does not throw
    IR_FLAG_NO_INLINE = 8, // an IR_CALL must stay one
    IR_FLAG_ELIDABLE = 4,  // an IR_CALL is that of a `new` or `delete` expression
} IrFlag;

typedef struct {
    uint8_t op;   // IrOp
    uint8_t type; // IrType of the (first) result
    uint8_t detail;
    uint8_t flags : 4; // IrFlag
    uint8_t order : 4;
    union {
        struct {
            uint32_t a, b, c;
        };
        uint32_t operands[3];
    };
    IrValue next;   // in its block
    SourceLoc loc;  // 0: belongs to no line
    uint32_t scope; // index into `scopes`
    uint32_t uses;  // counted by ir_finish_function
} IrInst;

_Static_assert(sizeof(IrInst) == 32, "two instructions share a cache line");

typedef struct {
    IrValue first;
    IrValue last;
    IrSymbol *label; // if its address is taken
    bool is_placed;
    bool is_cold;
    bool is_reachable; // set by ir_finish_function
} IrBlockInfo;

typedef struct {
    const IrSignature *signature;
    uint32_t arguments; // a list of signature->param_count values
    IrBlock unwind;     // see ir_op_receives_unwinding; 0: an exception leaves the function
    IrValue funclet;    // the pad whose code it is part of, or 0
} IrCall;

// Covers the bit patterns from `low` to `high`.
typedef struct {
    uint64_t low;
    uint64_t high;
    IrBlock target;
} IrCase;

typedef struct {
    IrCase *cases; // disjoint and sorted as unsigned, cut to the operand's width; none wraps
    uint32_t count;
    IrBlock otherwise;
} IrSwitch;

// A handler for `type` (null: for anything), or a filter that is entered by any exception that is
// not of one of the `allowed` types.
typedef struct {
    bool is_filter;
    uint32_t allowed_count;
    IrSymbol *type;
    IrSymbol *const *allowed;
    uint32_t flags;     // of an IR_CATCH_PAD, as in the run-time's table of handlers
    bool is_structured; // of an IR_CATCH_PAD: `type` is the filter function of an `__except`
} IrClause;

// A source scope in one instance of a function. Entry 0 is the function's own outermost scope.
typedef struct {
    struct DebugNode *scope;
    uint32_t instance; // index into `instances`
} IrScope;

// An inlined call. Entry 0 stands for the function itself.
typedef struct {
    struct DebugNode *callee;
    uint32_t call_scope; // index into `scopes`
    SourceLoc call_loc;
} IrInstance;

typedef struct {
    struct DebugNode *variable;
    IrValue address;
    uint32_t instance;
} IrVariable;

// An all-zero IrFunction is ready for ir_begin_function, which reuses the memory of the last one.
typedef struct IrFunction {
    IrModule *module;
    IrSymbol *symbol;
    const IrSignature *signature;
    IrSymbol *personality;   // must be set if there is a landing pad
    struct DebugNode *debug; // the function's node in the debug graph, or null
    SourceLoc start_loc;

    Arena arena;
    VEC(IrInst) insts; // 1 to param_count are the parameters
    VEC(IrBlockInfo) blocks;
    VEC(IrBlock) layout; // the entry block first
    VEC(uint32_t) lists;
    VEC(IrSymbol *) symbols;
    VEC(IrCall) calls;
    VEC(IrSwitch) switches;
    VEC(IrClause) clauses;
    VEC(IrScope) scopes;
    VEC(IrInstance) instances;
    VEC(IrVariable) variables;
    VEC(IrSymbol *) inline_callees; // see ir/finish.h
    VEC(IrValue) escaped_slots;     // see ir_escape
    IrValue body_start;             // see ir_end_prologue

    // The builder's state.
    IrBlock block; // 0 after a terminator
    IrValue after; // 0 at the start of `block`
    SourceLoc loc; // given to each new instruction; set it freely
    uint32_t scope;
    IrValue funclet; // given to each new call; set it freely
} IrFunction;

static inline uint32_t ir_operand_count(IrOp op)
{
    static const uint8_t counts[] = {
#define X(name, text, operands) operands,
        IR_OPS(X)
#undef X
    };
    return counts[op];
}

static inline bool ir_op_is_floating(IrOp op)
{
    return op >= IR_CONST && op <= IR_PARAM;
}

static inline bool ir_op_is_terminator(IrOp op)
{
    return op >= IR_JUMP;
}

// One of these comes first in each block that an unwind edge leads to, and only there.
static inline bool ir_op_receives_unwinding(IrOp op)
{
    return op == IR_LANDING_PAD || op == IR_CLEANUP_PAD || op == IR_CATCH_SWITCH;
}

static inline IrType ir_type_of(const IrFunction *f, IrValue value)
{
    return (IrType)f->insts.items[value].type;
}

// Whether an instruction matters even if nothing uses its value.
static inline bool ir_has_effect(const IrInst *inst)
{
    return inst->op >= IR_STORE || inst->op == IR_NOP || (inst->flags & IR_FLAG_VOLATILE) ||
           inst->order || (inst->op >= IR_SADD_OVERFLOW && inst->op <= IR_UMUL_OVERFLOW);
}

// After ir_finish_function: whether a back end should skip the instruction.
static inline bool ir_is_dead(const IrInst *inst)
{
    return !inst->uses && !ir_has_effect(inst);
}

static inline uint64_t ir_slot_size(const IrInst *slot)
{
    return slot->a | (uint64_t)slot->b << 32;
}

// The bits of an IR_CONST, zero-extended.
UInt128 ir_const_bits(const IrFunction *f, IrValue value);

// An IR_CONST of at most 64 bits, sign-extended.
static inline int64_t ir_const_signed(const IrInst *inst)
{
    unsigned unused = inst->type < IR_I64 ? 64 - 8 * ir_type_size(inst->type) : 0;
    return (int64_t)((inst->a | (uint64_t)inst->b << 32) << unused) >> unused;
}

// The values that an instruction uses besides a, b and c: arguments, or what it returns.
static inline IrValue *ir_listed_operands(const IrFunction *f, const IrInst *inst, uint32_t *count)
{
    if (inst->op == IR_CALL) {
        const IrCall *call = &f->calls.items[inst->b];
        *count = call->signature->param_count;
        return *count ? f->lists.items + call->arguments : NULL;
    }
    *count = inst->op == IR_RETURN ? inst->b : 0;
    return *count ? f->lists.items + inst->a : NULL;
}

#endif
