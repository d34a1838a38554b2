// The x86 builtins. Most are intrinsics of LLVM; those that only move elements are spelled out.
#include "abi/layout.h"
#include "sema/builtin/expansion.h"

#include <string.h>

enum {
    LANE_BYTES = 16, // most operations treat each half of a wide vector by itself
    MAX_ELEMENTS = 64,
    NO_ELEMENT = -1 // zero
};

// What a shuffle knows. It picks from its operands laid end to end, each counted as `count` long.
typedef struct {
    int count; // in the result
    int lane;  // elements in a lane
    int part;  // elements in the second operand
    int control;
    bool has_two_operands;
} Shuffle;

// pshufd, shufps and their relatives. With two operands, the upper half of a lane is the second's.
static int permute_in_lane(const Shuffle *shuffle, int i)
{
    int position = i % shuffle->lane;
    int choice =
        shuffle->lane == 2 ? (shuffle->control >> i) & 1 : (shuffle->control >> 2 * position) & 3;
    bool is_second = shuffle->has_two_operands && position >= shuffle->lane / 2;
    return i - position + choice + (is_second ? shuffle->count : 0);
}

static int pick_element(Builtin builtin, const Shuffle *shuffle, int i)
{
    int control = shuffle->control;
    int lane = shuffle->lane;
    int position = i % lane;
    int among_four = (i & ~3) + ((control >> 2 * (i % 4)) & 3);
    switch (builtin) {
    case BUILTIN_X86_BLEND: return (control >> i % 8) & 1 ? shuffle->count + i : i;
    case BUILTIN_X86_EXTRACT_LANE: return (control & 1) * lane + i;
    case BUILTIN_X86_INSERT_LANE: {
        int part = shuffle->part;
        return i / part == control % (shuffle->count / part) ? shuffle->count + i % part : i;
    }
    case BUILTIN_X86_SHUFFLE_LANES: {
        int lanes = shuffle->count / lane;
        int chosen = (control >> (i / lane * lanes / 2)) & (lanes - 1);
        return chosen * lane + position + (2 * i >= shuffle->count ? shuffle->count : 0);
    }
    case BUILTIN_X86_ALIGN_ELEMENTS:
        return (shuffle->count + i + control % shuffle->count) % (2 * shuffle->count);
    case BUILTIN_X86_ALIGN_BYTES:
        if (position + control < lane)
            return shuffle->count + i + control;
        return position + control < 2 * lane ? i + control - lane : NO_ELEMENT;
    case BUILTIN_X86_SHIFT_BYTES_LEFT: return position >= control ? i - control : NO_ELEMENT;
    case BUILTIN_X86_SHIFT_BYTES_RIGHT: return position + control < lane ? i + control : NO_ELEMENT;
    case BUILTIN_X86_PERMUTE: return permute_in_lane(shuffle, i);
    case BUILTIN_X86_PERMUTE_LOW: return position < 4 ? among_four : i;
    case BUILTIN_X86_PERMUTE_HIGH: return position < 4 ? i : among_four;
    case BUILTIN_X86_PERMUTE_ACROSS: return among_four;
    default:
        control >>= 4 * (i / lane);
        return control & 8 ? NO_ELEMENT : (control & 3) * lane + position;
    }
}

// The vector operands are variables by now.
static Expr *compute_element(Expansion *x, const Shuffle *shuffle, int i)
{
    Type *type = x->result->base;
    Expr **operands = x->args;
    switch (x->info->builtin) {
    case BUILTIN_X86_INSERT:
        if (i == shuffle->control % shuffle->count)
            return make_conversion(x, operands[1], type);
        return make_element(x, operands[0], i);
    case BUILTIN_X86_WIDEN: return make_conversion(x, make_element(x, operands[0], i), type);

    default: break;
    }
    int picked = pick_element(x->info->builtin, shuffle, i);
    if (picked == NO_ELEMENT)
        return expr_new(x->ast, EXPR_ZERO, type, x->loc);
    bool is_second = shuffle->has_two_operands && picked >= shuffle->count;
    return make_element(x, operands[is_second], is_second ? picked - shuffle->count : picked);
}

static void hold_vectors(Expansion *x)
{
    for (uint32_t i = 0; i < x->count; i++) {
        if (x->args[i]->type->kind == TYPE_VECTOR)
            x->args[i] = make_variable(x, x->args[i]);
    }
}

static Expr *expand_by_element(Expansion *x)
{
    const Expr *last = x->args[x->count - 1];
    Shuffle shuffle = {.count = (int)x->result->count,
                       .lane = (int)(LANE_BYTES / layout_size(x->ast, x->result->base)),
                       .part = x->count == 3 ? (int)x->args[1]->type->count : 0,
                       .control = last->kind == EXPR_INTEGER ? (uint8_t)last->integer : 0,
                       .has_two_operands = x->count == 3};
    Expr *items[MAX_ELEMENTS];
    hold_vectors(x);
    for (int i = 0; i < shuffle.count; i++)
        items[i] = compute_element(x, &shuffle, i);
    return make_aggregate(x, x->result, items, (uint32_t)shuffle.count);
}

// Each wide element, reduced to its lower half with or without the sign.
static Expr *expand_multiply_even(Expansion *x)
{
    Type *bits = type_vector(x->ast, x->ast->basic[TYPE_ULLONG], x->result->count);
    Type *type = type_is_signed(x->ast, x->args[0]->type->base) ? x->result : bits;
    Expr *half = expr_cast(x->ast, CAST_SPLAT, make_integer(x, type->base, 32), type, PRVALUE);
    Expr *factors[2];
    for (uint32_t i = 0; i < 2; i++) {
        Expr *wide = expr_cast(x->ast, CAST_REINTERPRET, x->args[i], type, PRVALUE);
        factors[i] = make_binary(x, OP_SHR, make_binary(x, OP_SHL, wide, half), half);
    }
    return expr_cast(x->ast, CAST_REINTERPRET, make_binary(x, OP_MUL, factors[0], factors[1]),
                     x->result, PRVALUE);
}

static Expr *expand_extract(Expansion *x)
{
    uint64_t index = (uint8_t)x->args[1]->integer % x->args[0]->type->count;
    Expr *element = make_element(x, make_variable(x, x->args[0]), index);
    if (element->type != x->result)
        element = make_conversion(x, element,
                                  unsigned_of_size(x->sema, layout_size(x->ast, element->type)));
    return make_conversion(x, element, x->result);
}

// The other elements are those of the first operand.
static Expr *expand_lowest(Expansion *x)
{
    Expr *items[MAX_ELEMENTS];
    hold_vectors(x);
    for (uint32_t i = 0; i < x->count; i++)
        items[i] = make_element(x, x->args[i], 0);
    items[0] = make_intrinsic(x, x->info->symbol, x->result->base, items, x->count);
    for (uint64_t i = 1; i < x->result->count; i++)
        items[i] = make_element(x, x->args[0], i);
    return make_aggregate(x, x->result, items, (uint32_t)x->result->count);
}

// (carry, a, b, *result): gives the carry.
static Expr *expand_carry(Expansion *x, Builtin step)
{
    Type *truth = x->ast->basic[TYPE_BOOL];
    Type *type = x->args[1]->type;
    Expr *carry = make_shared(x, make_conversion(x, make_conversion(x, x->args[0], truth), type));
    Expr *sum = make_variable(x, x->args[1]);
    Expr *address = expr_address(x->ast, sum);
    Expr *value = make_load(x, sum);
    Expr *first =
        make_shared(x, make_builtin(x, step, truth, OPERANDS(value, x->args[2], address)));
    Expr *second = make_shared(x, make_builtin(x, step, truth, OPERANDS(value, carry, address)));
    return make_sequence(x, make_assignment(x, expr_deref(x->ast, x->args[3]), value),
                         make_conversion(x, make_binary(x, OP_OR, first, second), x->result));
}

// The control register goes through memory.
static Expr *expand_state(Expansion *x)
{
    Expr *state = make_variable(x, x->count ? x->args[0] : make_integer(x, x->result, 0));
    Expr *address = expr_address(x->ast, state);
    Expr *call = make_intrinsic(x, x->info->symbol, x->ast->basic[TYPE_VOID], OPERANDS(address));
    return x->count ? call : make_sequence(x, call, make_load(x, state));
}

static Expr *expand_intrinsic(Expansion *x)
{
    if (strstr(x->info->symbol, ".gather.")) {
        Integer scale = x->args[x->count - 1]->integer;
        if (scale != 1 && scale != 2 && scale != 4 && scale != 8)
            return error_expr(x->sema, x->loc, "scale argument must be 1, 2, 4, or 8");
    }
    return make_intrinsic(x, x->info->symbol, x->result, x->args, x->count);
}

Expr *expand_x86(Expansion *x)
{
    switch (x->info->builtin) {
    case BUILTIN_INTRINSIC: return expand_intrinsic(x);
    case BUILTIN_X86_RECIPE: return expand_recipe(x);
    case BUILTIN_CPU_SUPPORTS: return expand_cpu_supports(x);
    case BUILTIN_CPU_IS: return expand_cpu_is(x);
    case BUILTIN_X86_ADD_CARRY: return expand_carry(x, BUILTIN_ADD_OVERFLOW);
    case BUILTIN_X86_SUB_BORROW: return expand_carry(x, BUILTIN_SUB_OVERFLOW);
    case BUILTIN_X86_COMPARE: {
        Expr *predicate = make_integer(x, x->ast->basic[TYPE_CHAR], x->info->detail);
        return make_intrinsic(x, x->info->symbol, x->result,
                              OPERANDS(x->args[0], x->args[1], predicate));
    }
    case BUILTIN_X86_LOWEST: return expand_lowest(x);
    case BUILTIN_X86_GET_STATE:
    case BUILTIN_X86_SET_STATE: return expand_state(x);
    case BUILTIN_X86_STORE: return make_assignment(x, expr_deref(x->ast, x->args[0]), x->args[1]);
    case BUILTIN_X86_UNDEFINED: return expr_new(x->ast, EXPR_ZERO, x->result, x->loc);
    case BUILTIN_X86_BUILD: return make_aggregate(x, x->result, x->args, x->count);
    case BUILTIN_X86_MULTIPLY_EVEN: return expand_multiply_even(x);
    case BUILTIN_X86_EXTRACT: return expand_extract(x);
    default: return x->info->builtin >= BUILTIN_X86_INSERT ? expand_by_element(x) : NULL;
    }
}
