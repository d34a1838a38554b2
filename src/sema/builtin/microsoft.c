// The intrinsic functions of Microsoft's compiler.
#include "sema/builtin/expansion.h"

#include <string.h>

static Expr *make_nothing(Expansion *x)
{
    return expr_new(x->ast, EXPR_ZERO, x->ast->basic[TYPE_VOID], x->loc);
}

// Numbers the operands as GCC does: outputs first.
static Expr *expand_instructions(Expansion *x)
{
    Arena *arena = x->sema->arena;
    const char *next = strchr(x->info->instructions, '|');
    Assembly *assembly = arena_new(arena, Assembly);
    assembly->text =
        arena_string(arena, x->info->instructions, (size_t)(next - x->info->instructions));
    assembly->is_volatile = assembly->is_extended = true;
    vec_push(arena, &assembly->clobbers, "memory");
    Expr *result = make_nothing(x);
    for (uint32_t index = 0; next[0] && next[1]; next += strcspn(next, " ")) {
        next++;
        AsmOperand operand = {.constraint = arena_string(arena, next, strcspn(next, " "))};
        if (*next == '~') {
            vec_push(arena, &assembly->clobbers, operand.constraint + 1);
        } else if (*next == '=') {
            operand.expr = make_variable(x, make_integer(x, x->result, 0));
            result = make_load(x, operand.expr);
            vec_push(arena, &assembly->outputs, operand);
        } else if (*next == '+') {
            operand.expr = make_variable(x, x->args[index++]);
            vec_push(arena, &assembly->outputs, operand);
        } else {
            operand.expr = x->args[index++];
            vec_push(arena, &assembly->inputs, operand);
        }
    }
    Stmt *stmt = stmt_new(x->ast, STMT_ASM, x->loc);
    stmt->assembly = assembly;
    Expr *expr = expr_new(x->ast, EXPR_STATEMENTS, x->ast->basic[TYPE_VOID], x->loc);
    expr->body = stmt_new(x->ast, STMT_BLOCK, x->loc);
    vec_push(arena, &expr->body->block, stmt);
    if (x->info->flags & BUILTIN_NORETURN)
        result = make_builtin(x, BUILTIN_UNREACHABLE, x->result, NULL, 0);
    return make_sequence(x, expr, result);
}

// (unsigned long *index, mask): whether any bit is set.
static Expr *expand_bit_scan(Expansion *x)
{
    Expr *target = expr_deref(x->ast, make_shared(x, x->args[0]));
    Expr *mask = make_shared(x, x->args[1]);
    Type *type = target->type->unqualified;
    bool is_forward = x->info->builtin == BUILTIN_SCAN_FORWARD;
    Expr *index = make_builtin(x, is_forward ? BUILTIN_CTZ : BUILTIN_CLZ, type, OPERANDS(mask));
    if (!is_forward)
        index = make_binary(x, OP_SUB, make_integer(x, type, type_width(x->ast, mask->type) - 1),
                            index);
    Expr *found =
        make_sequence(x, make_assignment(x, target, index), make_integer(x, x->result, 1));
    return make_choice(x, mask, found, make_integer(x, x->result, 0));
}

// (a, b), or (a, b, *high half)
static Expr *expand_product(Expansion *x)
{
    Type *wide = x->ast->basic[type_is_signed(x->ast, x->result) ? TYPE_INT128 : TYPE_UINT128];
    Expr *product = make_shared(x, make_binary(x, OP_MUL, make_conversion(x, x->args[0], wide),
                                               make_conversion(x, x->args[1], wide)));
    Expr *high = make_conversion(x, make_binary(x, OP_SHR, product, make_int(x, 64)), x->result);
    Expr *low = make_conversion(x, product, x->result);
    if (x->count == 3)
        return make_sequence(x, make_assignment(x, expr_deref(x->ast, x->args[2]), high), low);
    return x->info->builtin == BUILTIN_HIGH_PRODUCT ? high : low;
}

// Each gives the old value, but an increment or decrement gives the new one.
static Expr *expand_interlocked(Expansion *x)
{
    Builtin builtin = x->info->builtin;
    Expr *order = make_int(x, ORDER_SEQ_CST);
    if (builtin == BUILTIN_ATOMIC_COMPARE_EXCHANGE) {
        Type *truth = x->ast->basic[TYPE_BOOL];
        Expr *expected = make_variable(x, x->args[2]);
        Expr *exchange =
            make_builtin(x, builtin, truth,
                         OPERANDS(x->args[0], expr_address(x->ast, expected), x->args[1],
                                  make_integer(x, truth, 0), order, order));
        return make_sequence(x, exchange, make_load(x, expected));
    }
    Expr *operand = x->count == 2 ? x->args[1] : make_integer(x, x->result, 1);
    Expr *old = make_builtin(x, builtin, x->result, OPERANDS(x->args[0], operand, order));
    if (x->count == 2)
        return old;
    Type *wrapping = x->ast->basic[TYPE_ULLONG];
    Expr *changed = make_binary(x, builtin == BUILTIN_ATOMIC_ADD ? OP_ADD : OP_SUB,
                                make_conversion(x, old, wrapping), make_integer(x, wrapping, 1));
    return make_conversion(x, changed, x->result);
}

// `longjmp` unwinds to the frame that the library's function is given.
static Expr *expand_save_context(Expansion *x)
{
    Type *pointer = type_pointer(x->ast, x->ast->basic[TYPE_VOID]);
    Expr *frame = make_builtin(x, BUILTIN_FRAME_ADDRESS, pointer, OPERANDS(make_int(x, 0)));
    Expr *call = make_library_call(x, x->name, x->result, OPERANDS(x->args[0], frame));
    call->call.function->attributes->flags |= ATTR_RETURNS_TWICE;
    return call;
}

Expr *expand_microsoft(Expansion *x)
{
    if (!(x->info->flags & BUILTIN_MICROSOFT_ONLY))
        return NULL;
    switch (x->info->builtin) {
    case BUILTIN_INSTRUCTIONS: return expand_instructions(x);
    case BUILTIN_SCAN_FORWARD:
    case BUILTIN_SCAN_REVERSE: return expand_bit_scan(x);
    case BUILTIN_WIDE_PRODUCT:
    case BUILTIN_HIGH_PRODUCT: return expand_product(x);
    case BUILTIN_ATOMIC_COMPARE_EXCHANGE:
    case BUILTIN_ATOMIC_EXCHANGE:
    case BUILTIN_ATOMIC_ADD:
    case BUILTIN_ATOMIC_SUB:
    case BUILTIN_ATOMIC_AND:
    case BUILTIN_ATOMIC_OR:
    case BUILTIN_ATOMIC_XOR: return expand_interlocked(x);
    case BUILTIN_ROTATE_LEFT:
    case BUILTIN_ROTATE_RIGHT: x->args[1] = make_conversion(x, x->args[1], x->result); return NULL;
    case BUILTIN_VOLATILE_LOAD: return make_load(x, expr_deref(x->ast, x->args[0]));
    case BUILTIN_VOLATILE_STORE:
        return make_assignment(x, expr_deref(x->ast, x->args[0]), x->args[1]);
    case BUILTIN_SAVE_CONTEXT: return expand_save_context(x);
    case BUILTIN_START_ARGUMENTS: return make_builtin(x, BUILTIN_VA_START, x->result, x->args, 1);
    case BUILTIN_OWN_RETURN_ADDRESS:
        return make_builtin(x, BUILTIN_RETURN_ADDRESS, x->result, OPERANDS(make_int(x, 0)));
    case BUILTIN_RETURN_SLOT:
        return make_intrinsic(x, "llvm.addressofreturnaddress.p0", x->result, NULL, 0);
    default: return NULL;
    }
}
