// The x86 builtins that work with masks, or that wrap an intrinsic in a few steps. A recipe is a
// program for a stack, with a character for each step:
//
//   0-5      an operand            z y  zeros of the result's type, of the first operand's
//   a f      the alignment 1, false      r    a variable for the result
//   ( ... )  the builtin's intrinsic, on what was pushed in between. With `]` it gives a mask, and
//            with `}` one element. An lvalue among its operands receives a result.
//   k b      an integer as a mask, a mask as an integer      h  sets all bits but the lowest
//   ?        chooses from two vectors by a mask              c  compares operands 0 and 1, by 2
//   & | ^ ~ ! < >  as in C; a shift is by the last operand   u  joins the lower halves of two
//   H L      the upper and the lower 32 bits                 *  what a pointer points to
//   n s      a vector negated, a number in every element     l i  gets, replaces the first element
//   e w      from operand 0, the lane that operand 1 names, and the first elements widened
#include "sema/builtin/expansion.h"

#include <string.h>

enum {
    STACK_SIZE = 8,
    MAX_ELEMENTS = 64
};

typedef struct {
    Expansion *x;
    Expr *stack[STACK_SIZE];
    uint32_t count;
    uint32_t call_start;
    Expr *result; // see `r`
} Machine;

static Expr *pop(Machine *machine)
{
    return machine->stack[--machine->count];
}

// To lower, a vector of bool is a mask. It has a bit for each element of the shortest vector.
static Type *mask_type(const Expansion *x)
{
    uint64_t count = x->result->kind == TYPE_VECTOR ? x->result->count : UINT64_MAX;
    for (uint32_t i = 0; i < x->count; i++) {
        if (x->args[i]->type->kind == TYPE_VECTOR && x->args[i]->type->count < count)
            count = x->args[i]->type->count;
    }
    if (count == UINT64_MAX)
        count = type_width(x->ast, x->args[0]->type);
    return type_vector(x->ast, x->ast->basic[TYPE_BOOL], count);
}

static Expr *zeros(const Expansion *x, Type *type)
{
    return expr_new(x->ast, EXPR_ZERO, type, x->loc);
}

// The predicates that never and always hold compare an operand with itself.
static Expr *compare(Expansion *x)
{
    static const char relations[][3] = {"eq", "lt", "le", "ne", "ne", "ge", "gt", "eq"};
    unsigned predicate = (unsigned)x->args[2]->integer % COUNT_OF(relations);
    bool is_ordered = strchr("lg", *relations[predicate]);
    const char *name = arena_format(x->sema->arena, "icmp %s%s", is_ordered ? x->info->symbol : "",
                                    relations[predicate]);
    return make_intrinsic(x, name, mask_type(x), OPERANDS(x->args[0], x->args[predicate % 4 != 3]));
}

static Expr *take_elements(Expansion *x, uint64_t first)
{
    Expr *items[MAX_ELEMENTS];
    Expr *source = make_variable(x, x->args[0]);
    for (uint64_t i = 0; i < x->result->count; i++)
        items[i] = make_conversion(x, make_element(x, source, (first + i) % source->type->count),
                                   x->result->base);
    return make_aggregate(x, x->result, items, (uint32_t)x->result->count);
}

static Expr *replace_first(Expansion *x, Expr *vector, Expr *first)
{
    Expr *items[MAX_ELEMENTS] = {first};
    Expr *source = make_variable(x, vector);
    for (uint64_t i = 1; i < x->result->count; i++)
        items[i] = make_element(x, source, i);
    return make_aggregate(x, x->result, items, (uint32_t)x->result->count);
}

static Expr *shift(Expansion *x, Operator op, Expr *value, unsigned count)
{
    if (count >= type_width(x->ast, value->type))
        return make_integer(x, value->type, 0);
    return make_binary(x, op, value, make_integer(x, value->type, count));
}

static Expr *call(Machine *machine, Type *type)
{
    Expansion *x = machine->x;
    uint32_t count = machine->count - machine->call_start;
    machine->count = machine->call_start;
    Expr *made =
        make_intrinsic(x, x->info->symbol, machine->result ? x->ast->basic[TYPE_VOID] : type,
                       machine->stack + machine->call_start, count);
    return machine->result ? make_sequence(x, made, make_load(x, machine->result)) : made;
}

static Expr *apply_binary(Expansion *x, char step, Expr *left, Expr *right)
{
    if (step == 'i')
        return replace_first(x, left, right);
    if (step != 'u')
        return make_binary(x,
                           step == '&'   ? OP_BIT_AND
                           : step == '|' ? OP_BIT_OR
                                         : OP_BIT_XOR,
                           left, right);
    unsigned half = type_width(x->ast, x->result) / 2;
    return make_binary(x, OP_BIT_OR, shift(x, OP_SHL, left, half),
                       shift(x, OP_SHR, shift(x, OP_SHL, right, half), half));
}

static Expr *apply_unary(Expansion *x, char step, Expr *value)
{
    Type *word = x->ast->basic[TYPE_UINT];
    switch (step) {
    case 'k': return make_intrinsic(x, "unpack", mask_type(x), OPERANDS(value));
    case 'b': return make_intrinsic(x, "pack", x->result, OPERANDS(value));
    case 'h': return make_binary(x, OP_BIT_OR, value, make_integer(x, value->type, UINT8_MAX - 1));
    case '~': return make_unary(x, OP_COMPLEMENT, value);
    case '!':
        return make_conversion(x, make_binary(x, OP_EQ, value, make_integer(x, value->type, 0)),
                               x->result);
    case '<':
    case '>': return shift(x, step == '<' ? OP_SHL : OP_SHR, value, (uint8_t)x->args[1]->integer);
    case 'H': return make_conversion(x, shift(x, OP_SHR, value, 32), word);
    case 'L': return make_conversion(x, value, word);
    case '*': return expr_deref(x->ast, value);
    case 'n': return make_unary(x, OP_NEGATE, value);
    case 's':
        return expr_cast(x->ast, CAST_SPLAT, make_conversion(x, value, x->result->base), x->result,
                         PRVALUE);
    default: return make_element(x, make_variable(x, value), 0);
    }
}

static Expr *run_step(Machine *machine, char step)
{
    Expansion *x = machine->x;
    switch (step) {
    case 'z': return zeros(x, x->result);
    case 'y': return zeros(x, x->args[0]->type);
    case 'a': return make_int(x, 1);
    case 'f': return make_integer(x, x->ast->basic[TYPE_BOOL], 0);
    case 'r': return machine->result = make_variable(x, make_integer(x, x->result, 0));
    case 'c': return compare(x);
    case 'e': return take_elements(x, (uint8_t)x->args[1]->integer * x->result->count);
    case 'w': return take_elements(x, 0);
    case ')': return call(machine, x->result);
    case ']': return call(machine, mask_type(x));
    case '}': return call(machine, x->result->base);
    case '?':
        machine->count -= 3;
        return make_intrinsic(x, "select", x->result, machine->stack + machine->count, 3);
    default: break;
    }
    if (step >= '0' && step <= '9')
        return x->args[step - '0'];
    Expr *top = pop(machine);
    return strchr("&|^ui", step) ? apply_binary(x, step, pop(machine), top)
                                 : apply_unary(x, step, top);
}

Expr *expand_recipe(Expansion *x)
{
    Machine machine = {.x = x};
    for (uint32_t i = 0; i < x->count; i++) {
        if (x->args[i]->kind != EXPR_INTEGER)
            x->args[i] = make_shared(x, x->args[i]);
    }
    for (const char *step = x->info->recipe; *step; step++) {
        if (*step == '(') {
            machine.call_start = machine.count;
            continue;
        }
        Expr *made = run_step(&machine, *step);
        machine.stack[machine.count++] = made;
    }
    return pop(&machine);
}
