// Counting and moving bits, and checked arithmetic.
#include "abi/layout.h"
#include "sema/builtin/expansion.h"
#include "sema/eval/eval.h"

static Type *unsigned_form(Expansion *x, Type *type)
{
    return unsigned_of_size(x->sema, layout_size(x->ast, type));
}

static Expr *count_bits(Expansion *x, Builtin builtin, Expr *value)
{
    value = make_conversion(x, value, unsigned_form(x, value->type));
    return make_builtin(x, builtin, x->ast->basic[TYPE_INT], OPERANDS(value));
}

// `__builtin_clzg` and its relatives take any unsigned type, and perhaps a result for 0.
static Expr *expand_generic_count(Expansion *x)
{
    Builtin builtin = x->info->builtin;
    if (!expansion_has_count(x, 1, builtin == BUILTIN_POPCOUNT ? 1 : 2) || !expansion_load(x, 0))
        return x->sema->error;
    Type *type = x->args[0]->type;
    if (!type_is_integer(type) || type_is_signed(x->ast, type) || type->kind == TYPE_BOOL)
        return expansion_refuse(x, 0, "an unsigned integer");
    if (x->count == 1)
        return count_bits(x, builtin, x->args[0]);
    if (!expansion_convert(x, 1, x->ast->basic[TYPE_INT]))
        return x->sema->error;
    Expr *value = make_shared(x, x->args[0]);
    return make_choice(x, value, count_bits(x, builtin, value), make_shared(x, x->args[1]));
}

// `value`, or `op value` if it is negative.
static Expr *unless_negative(Expansion *x, Operator op, Expr *value)
{
    value = make_shared(x, value);
    Expr *is_negative = make_binary(x, OP_LT, value, make_integer(x, value->type, 0));
    Expr *changed = make_unary(x, op, make_conversion(x, value, unsigned_form(x, value->type)));
    return make_choice(x, is_negative, make_conversion(x, changed, value->type), value);
}

// Reverses the bytes, and then the halves, pairs and bits inside each.
static Expr *reverse_bits(Expansion *x, Expr *value)
{
    static const uint64_t masks[] = {0x0F0F0F0F0F0F0F0F, 0x3333333333333333, 0x5555555555555555};
    Type *wide = x->ast->basic[TYPE_ULLONG];
    if (layout_size(x->ast, value->type) > 1)
        value = make_builtin(x, BUILTIN_BSWAP, value->type, OPERANDS(value));
    value = make_conversion(x, value, wide);
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        Expr *mask = make_integer(x, wide, masks[i]);
        Expr *distance = make_int(x, 4 >> i);
        value = make_shared(x, value);
        Expr *down = make_binary(x, OP_BIT_AND, make_binary(x, OP_SHR, value, distance), mask);
        Expr *up = make_binary(x, OP_SHL, make_binary(x, OP_BIT_AND, value, mask), distance);
        value = make_binary(x, OP_BIT_OR, down, up);
    }
    return make_conversion(x, value, x->result);
}

// ---- Checked arithmetic

// What a type needs to hold a set of values.
typedef struct {
    unsigned magnitude_bits;
    bool is_signed;
} Range;

static void widen(Ast *ast, Range *range, const Type *type, const Expr *value)
{
    bool is_signed = type_is_signed(ast, type);
    unsigned bits = type_width(ast, type) - is_signed;
    if (bits > range->magnitude_bits)
        range->magnitude_bits = bits;
    if (is_signed && !(value && value->kind == EXPR_INTEGER && value->integer >= 0))
        range->is_signed = true;
}

static Expr *expand_overflow(Expansion *x)
{
    static const uint8_t signed_kinds[] = {TYPE_INT, TYPE_LLONG, TYPE_INT128};
    static const uint8_t unsigned_kinds[] = {TYPE_UINT, TYPE_ULLONG, TYPE_UINT128};
    if (!expansion_has_count(x, 3, 3))
        return x->sema->error;
    Range range = {0};
    for (uint32_t i = 0; i < 3; i++) {
        if (!expansion_load(x, i))
            return x->sema->error;
        Type *type = x->args[i]->type;
        if (i < 2 && !type_is_integer_or_enum(type))
            return expansion_refuse(x, i, "an integer");
        if (i == 2 && (!type_is_pointer(type) || !type_is_integer(type->base) ||
                       (type->base->quals & QUAL_CONST)))
            return expansion_refuse(x, i, "a pointer to a non-const integer");
        widen(x->ast, &range, i < 2 ? type : type->base, i < 2 ? x->args[i] : NULL);
    }
    for (size_t i = 0; i < COUNT_OF(signed_kinds); i++) {
        Type *type = x->ast->basic[range.is_signed ? signed_kinds[i] : unsigned_kinds[i]];
        if (type_width(x->ast, type) < range.magnitude_bits + range.is_signed)
            continue;
        Expr *a = make_conversion(x, x->args[0], type);
        Expr *b = make_conversion(x, x->args[1], type);
        return make_builtin(x, x->info->builtin, x->ast->basic[TYPE_BOOL],
                            OPERANDS(a, b, x->args[2]));
    }
    return error_expr(x->sema, x->loc,
                      "'%s' on both signed types and 'unsigned __int128' is not supported",
                      x->name);
}

// (a, b, carry, *carry_out)
static Expr *expand_carry(Expansion *x, Builtin step)
{
    Type *truth = x->ast->basic[TYPE_BOOL];
    Expr *sum = make_variable(x, x->args[0]);
    Expr *address = expr_address(x->ast, sum);
    Expr *carries[2];
    for (uint32_t i = 0; i < 2; i++) {
        Expr *carry =
            make_builtin(x, step, truth, (Expr *[]){make_load(x, sum), x->args[i + 1], address}, 3);
        carries[i] = make_shared(x, make_conversion(x, carry, x->result));
    }
    Expr *carry = make_binary(x, OP_BIT_OR, carries[0], carries[1]);
    return make_sequence(x, make_assignment(x, expr_deref(x->ast, x->args[3]), carry),
                         make_load(x, sum));
}

// ---- Alignment

static bool is_plain_integer(const Type *type)
{
    return type_is_integer(type) && type->kind != TYPE_BOOL;
}

// False after an error.
static bool check_alignment_operands(Expansion *x)
{
    if (!expansion_has_count(x, 2, 2) || !expansion_load(x, 0) || !expansion_load(x, 1))
        return false;
    const Type *type = x->args[0]->type;
    if (type_is_pointer(type) ? type->base->kind == TYPE_FUNCTION : !is_plain_integer(type))
        return !expr_is_error(expansion_refuse(x, 0, "an integer or a pointer to an object"));
    Integer align = 1;
    if (!type_is_integer_or_enum(x->args[1]->type) ||
        (eval_integer(x->sema, x->args[1], false, &align) && (align < 1 || (align & (align - 1)))))
        return !expr_is_error(expansion_refuse(x, 1, "a power of 2"));
    return true;
}

// A pointer is moved, not rebuilt from a number, so that it still points into its object.
static Expr *expand_alignment(Expansion *x)
{
    if (!check_alignment_operands(x))
        return x->sema->error;
    Type *type = x->args[0]->type;
    Type *bits = unsigned_of_size(x->sema, layout_size(x->ast, type));
    if (type_width(x->ast, bits) < type_width(x->ast, x->ast->size_type))
        bits = x->ast->size_type;
    Expr *value = make_shared(x, x->args[0]);
    Expr *mask =
        make_binary(x, OP_SUB, make_conversion(x, x->args[1], bits), make_integer(x, bits, 1));
    Expr *number = make_conversion(x, value, bits);
    const bool goes_up = x->info->builtin == BUILTIN_ALIGN_UP;
    Expr *distance =
        make_binary(x, OP_BIT_AND, goes_up ? make_unary(x, OP_NEGATE, number) : number, mask);
    if (x->info->builtin == BUILTIN_IS_ALIGNED)
        return make_unary(x, OP_NOT, make_conversion(x, distance, x->ast->basic[TYPE_BOOL]));
    if (type_is_pointer(type)) {
        number = make_conversion(x, value, type_pointer(x->ast, x->ast->basic[TYPE_CHAR]));
        distance = make_conversion(x, distance, x->ast->ptrdiff_type);
    }
    return make_conversion(x, make_binary(x, goes_up ? OP_ADD : OP_SUB, number, distance), type);
}

Expr *expand_integer(Expansion *x)
{
    switch (x->info->builtin) {
    case BUILTIN_CLZ:
    case BUILTIN_CTZ:
    case BUILTIN_POPCOUNT: return x->info->signature ? NULL : expand_generic_count(x);
    case BUILTIN_FFS: {
        Expr *value = make_shared(x, x->args[0]);
        Expr *position = make_binary(x, OP_ADD, count_bits(x, BUILTIN_CTZ, value), make_int(x, 1));
        return make_choice(x, value, position, make_int(x, 0));
    }
    case BUILTIN_PARITY:
        return make_binary(x, OP_BIT_AND, count_bits(x, BUILTIN_POPCOUNT, x->args[0]),
                           make_int(x, 1));
    case BUILTIN_CLRSB: {
        Type *type = unsigned_form(x, x->args[0]->type);
        Expr *bits = make_conversion(x, unless_negative(x, OP_COMPLEMENT, x->args[0]), type);
        bits = make_binary(x, OP_SHL, bits, make_int(x, 1));
        return count_bits(x, BUILTIN_CLZ,
                          make_binary(x, OP_BIT_OR, bits, make_integer(x, type, 1)));
    }
    case BUILTIN_ABS: return unless_negative(x, OP_NEGATE, x->args[0]);
    case BUILTIN_BIT_REVERSE: return reverse_bits(x, x->args[0]);
    case BUILTIN_ADD_OVERFLOW:
    case BUILTIN_SUB_OVERFLOW:
    case BUILTIN_MUL_OVERFLOW: return expand_overflow(x);
    case BUILTIN_ADD_CARRY: return expand_carry(x, BUILTIN_ADD_OVERFLOW);
    case BUILTIN_SUB_BORROW: return expand_carry(x, BUILTIN_SUB_OVERFLOW);
    case BUILTIN_IS_ALIGNED:
    case BUILTIN_ALIGN_UP:
    case BUILTIN_ALIGN_DOWN: return expand_alignment(x);
    default: return NULL;
    }
}
