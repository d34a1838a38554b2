// The builtins for the vectors of any processor.
#include "abi/layout.h"
#include "sema/builtin/builtin.h"
#include "sema/builtin/expansion.h"
#include "sema/class/class.h"
#include "sema/template/template.h"

enum {
    MAX_VECTOR_COUNT = 4096,
    MAX_MASK_COUNT = 64
};

// A vector of bool has one bit for each element, which nothing else in the tree has. It is a class
// around an integer, so what is not spelled out below is an error.
static Type *mask_type(Sema *sema, uint32_t count)
{
    Ast *ast = sema->ast;
    DeclVec *masks = &builtin_state(sema)->masks;
    vec_each (mask, *masks) {
        if ((*mask)->number == count)
            return (*mask)->type;
    }
    Ident *name = ident_of(ast->idents, arena_format(sema->arena, "__bool_vector%u", count));
    Decl *cls = decl_new(ast, DECL_CLASS, name, ast->global, 0);
    cls->is_implicit = true;
    cls->number = count;
    cls->scope = ast->global->space.inner;
    scope_of_class(sema, cls, cls->scope);
    class_begin(sema, cls);
    Decl *bits = decl_new(ast, DECL_FIELD, ident_of(ast->idents, "__bits"), cls, 0);
    bits->type = unsigned_of_size(sema, (count + 7) / 8);
    class_add_field(sema, cls, bits);
    class_complete(sema, cls);
    vec_push(sema->arena, masks, cls);
    return cls->type;
}

// 0 for any other type.
static uint32_t mask_count(Sema *sema, const Type *type)
{
    vec_each (mask, builtin_state(sema)->masks) {
        if ((*mask)->type == type->unqualified)
            return (*mask)->number;
    }
    return 0;
}

Type *builtin_vector_type(Sema *sema, Type *element, Syn *attribute)
{
    SourceLoc loc = syn_loc(sema, attribute);
    if (attribute->attribute.args.count != 1)
        return error_type(sema, loc, "'ext_vector_type' takes one argument");
    Syn *operand = attribute->attribute.args.items[0];
    Type shape = {
        .kind = TYPE_VECTOR, .base = element->unqualified, .term = dependent_term(sema, operand)};
    Integer count = 1;
    if (!shape.term && !check_integer_constant(sema, operand, &count))
        return sema->error->type;
    if (!element->dependent && !type_is_integer(element) && !type_is_real(element))
        return error_type(sema, loc, "invalid vector element type '%s'",
                          print_type(sema->ast, element));
    bool is_mask = element->kind == TYPE_BOOL && !shape.term;
    int most = is_mask ? MAX_MASK_COUNT : MAX_VECTOR_COUNT;
    if (count < 1 || count > most || (count & (count - 1)))
        return error_type(
            sema, loc, "only vectors whose count is a power of 2, up to %d, are supported", most);
    shape.count = shape.term ? 0 : (uint64_t)count;
    Type *type = is_mask ? mask_type(sema, (uint32_t)count) : type_intern(sema->ast, &shape);
    return type_qualified(sema->ast, type, element->quals);
}

Expr *builtin_convert_to_mask(Sema *sema, Expr *vector, Type *type, SourceLoc loc)
{
    if (vector->type->kind != TYPE_VECTOR || mask_count(sema, type) != vector->type->count)
        return NULL;
    Expansion x = {.sema = sema, .ast = sema->ast, .loc = loc};
    Type *wide = basic_type(sema, TYPE_ULLONG);
    Expr *source = make_variable(&x, vector);
    Expr *bits = make_integer(&x, wide, 0);
    for (uint64_t i = 0; i < source->type->count; i++) {
        Expr *truth = make_conversion(&x, make_element(&x, source, i), basic_type(sema, TYPE_BOOL));
        Expr *bit = make_binary(&x, OP_SHL, make_conversion(&x, truth, wide), make_int(&x, i));
        bits = make_binary(&x, OP_BIT_OR, bits, bit);
    }
    bits = make_conversion(&x, bits, type->decl->cls.fields.items[0]->type);
    return expansion_finish(&x, make_aggregate(&x, type->unqualified, &bits, 1));
}

// (a, b, indices...): each index picks from the two vectors laid end to end; -1 picks anything.
static Expr *expand_shuffle(Expansion *x)
{
    if (!expansion_has_count(x, 3, UINT32_MAX) || !expansion_load(x, 0) || !expansion_load(x, 1))
        return x->sema->error;
    Type *type = x->args[0]->type;
    if (type->kind != TYPE_VECTOR)
        return expansion_refuse(x, 0, "a vector");
    if (x->args[1]->type != type)
        return expansion_refuse(x, 1, "of the same type as the first");
    Expr *vectors[2];
    for (uint32_t i = 0; i < 2; i++)
        vectors[i] = make_variable(x, x->args[i]);
    for (uint32_t i = 2; i < x->count; i++) {
        Integer index = 0;
        if (!expansion_constant(x, i, -1, (Integer)type->count * 2 - 1, &index))
            return x->sema->error;
        // GCC 12 drops the stores to an array that is read only through a 128-bit index.
        uint64_t lane = index < 0 ? 0 : (uint64_t)index;
        x->args[i] = make_element(x, vectors[lane / type->count], lane % type->count);
    }
    uint32_t count = x->count - 2;
    return make_aggregate(x, type_vector(x->ast, type->base, count), x->args + 2, count);
}

static bool is_saturating(const Expansion *x)
{
    return x->info->builtin >= BUILTIN_EACH_ADD_SATURATING;
}

// `b` is null for the absolute value. Between reals, a NaN gives way to a number.
static Expr *operate_on_scalars(Expansion *x, Expr *a, Expr *b)
{
    Type *type = a->type;
    if (!b && type_is_real(type))
        return make_builtin(x, BUILTIN_FABS, type, OPERANDS(a));
    a = make_shared(x, a);
    if (!b) {
        uint64_t size = layout_size(x->ast, type);
        Expr *bits = make_conversion(x, a, unsigned_of_size(x->sema, size < 4 ? 4 : size));
        b = make_conversion(x, make_unary(x, OP_NEGATE, bits), type);
    }
    b = make_shared(x, b);
    bool is_least = x->info->builtin == BUILTIN_EACH_MIN || x->info->builtin == BUILTIN_REDUCE_MIN;
    Expr *takes_b = make_binary(x, is_least ? OP_LT : OP_GT, b, a);
    if (type_is_real(type))
        takes_b = make_binary(x, OP_OR, takes_b, make_binary(x, OP_NE, a, a));
    return make_choice(x, takes_b, b, a);
}

static Expr *negate_wrapping(Expansion *x, Expr *vector)
{
    Type *type = vector->type;
    Type *bits = type_vector(x->ast, unsigned_of_size(x->sema, layout_size(x->ast, type->base)),
                             type->count);
    Expr *negated =
        make_unary(x, OP_NEGATE, expr_cast(x->ast, CAST_REINTERPRET, vector, bits, PRVALUE));
    return expr_cast(x->ast, CAST_REINTERPRET, negated, type, PRVALUE);
}

// For integers. The optimiser might not put the elements together again.
static Expr *operate_by_intrinsic(Expansion *x, Type *type)
{
    static const char *const operations[] = {"max", "min", "max", "add.sat", "sub.sat"};
    Type *element = type->kind == TYPE_VECTOR ? type->base : type;
    const char *lanes =
        element == type ? "" : arena_format(x->sema->arena, "v%u", (unsigned)type->count);
    const char *symbol = arena_format(
        x->sema->arena, "llvm.%c%s.%si%u", type_is_signed(x->ast, element) ? 's' : 'u',
        operations[x->info->builtin - BUILTIN_EACH_ABS], lanes, type_width(x->ast, element));
    Expr *a = make_shared(x, x->args[0]);
    Expr *b = x->count == 2 ? x->args[1] : negate_wrapping(x, a);
    return make_intrinsic(x, symbol, type, OPERANDS(a, b));
}

static Expr *expand_elementwise(Expansion *x)
{
    uint32_t count = x->info->builtin == BUILTIN_EACH_ABS ? 1 : 2;
    if (!expansion_has_count(x, count, count) || !expansion_load(x, 0) ||
        !expansion_load(x, count - 1))
        return x->sema->error;
    Type *type = x->args[0]->type;
    bool is_vector = type->kind == TYPE_VECTOR;
    Type *element = is_vector ? type->base : type;
    bool is_integer = type_is_integer(element) && element->kind != TYPE_BOOL;
    if (!is_integer && (!type_is_real(element) || is_saturating(x)))
        return expansion_refuse(x, 0, is_saturating(x) ? "of integers" : "of integers or reals");
    if (count == 1 && is_integer && !type_is_signed(x->ast, element))
        return expansion_refuse(x, 0, "signed");
    if (x->args[count - 1]->type != type)
        return expansion_refuse(x, 1, "of the same type as the first");
    bool is_wide = is_vector && layout_size(x->ast, type) >= 16;
    if (is_saturating(x) && is_vector && !is_wide)
        return expansion_refuse(x, 0, "a vector of at least 16 bytes");
    if (is_saturating(x) || (is_integer && is_wide))
        return operate_by_intrinsic(x, type);
    if (!is_vector)
        return operate_on_scalars(x, x->args[0], count == 2 ? x->args[1] : NULL);

    Expr *a = make_variable(x, x->args[0]);
    Expr *b = count == 2 ? make_variable(x, x->args[1]) : NULL;
    Expr **items = arena_array(x->sema->arena, Expr *, type->count);
    for (uint64_t i = 0; i < type->count; i++)
        items[i] = operate_on_scalars(x, make_element(x, a, i), b ? make_element(x, b, i) : NULL);
    return make_aggregate(x, type, items, (uint32_t)type->count);
}

static Expr *reduce_mask(Expansion *x, uint32_t count)
{
    Expr *mask = convert_materialize(x->sema, x->args[0]);
    Expr *bits = make_load(x, expr_of_field(x->ast, mask, mask->type->decl->cls.fields.items[0]));
    Type *wide = x->ast->basic[TYPE_ULLONG];
    Expr *all = make_integer(x, wide, ((Integer)1 << count) - 1);
    bits = make_binary(x, OP_BIT_AND, make_conversion(x, bits, wide), all);
    if (x->info->builtin == BUILTIN_REDUCE_AND)
        return make_binary(x, OP_EQ, bits, all);
    if (x->info->builtin == BUILTIN_REDUCE_OR)
        return make_conversion(x, bits, x->ast->basic[TYPE_BOOL]);
    return error_expr(x->sema, x->loc, "'%s' of a vector of bool is not supported", x->name);
}

static Expr *expand_reduction(Expansion *x)
{
    static const uint8_t operators[] = {OP_ADD, OP_MUL, OP_BIT_AND, OP_BIT_OR, OP_BIT_XOR};
    if (!expansion_has_count(x, 1, 1) || !expansion_load(x, 0))
        return x->sema->error;
    Type *type = x->args[0]->type;
    if (mask_count(x->sema, type))
        return reduce_mask(x, mask_count(x->sema, type));
    bool compares = x->info->builtin >= BUILTIN_REDUCE_MIN;
    if (type->kind != TYPE_VECTOR || (!compares && !type_is_integer(type->base)))
        return expansion_refuse(x, 0, compares ? "a vector" : "a vector of integers");
    uint64_t size = layout_size(x->ast, type->base);
    Type *carrier = compares ? type->base : unsigned_of_size(x->sema, size < 4 ? 4 : size);
    Expr *vector = make_variable(x, x->args[0]);
    Expr *result = make_conversion(x, make_element(x, vector, 0), carrier);
    for (uint64_t i = 1; i < type->count; i++) {
        Expr *element = make_conversion(x, make_element(x, vector, i), carrier);
        result = compares ? operate_on_scalars(x, result, element)
                          : make_binary(x, operators[x->info->builtin - BUILTIN_REDUCE_ADD], result,
                                        element);
    }
    return make_conversion(x, result, type->base);
}

// (address) or (value, address). That the cache be bypassed is only a hint.
static Expr *expand_nontemporal(Expansion *x, uint32_t count)
{
    if (!expansion_has_count(x, count, count) || !expansion_load(x, count - 1))
        return x->sema->error;
    Type *type = x->args[count - 1]->type;
    if (!type_is_pointer(type) || !(type_is_scalar(type->base) || type->base->kind == TYPE_VECTOR))
        return expansion_refuse(x, count - 1, "a pointer to a scalar or vector");
    Expr *object = expr_deref(x->ast, x->args[count - 1]);
    if (count == 1)
        return make_load(x, object);
    return expansion_convert(x, 0, type->base->unqualified) ? make_assignment(x, object, x->args[0])
                                                            : x->sema->error;
}

Expr *expand_vector(Expansion *x)
{
    switch (x->info->builtin) {
    case BUILTIN_SHUFFLE_VECTOR: return expand_shuffle(x);
    case BUILTIN_EACH_ABS:
    case BUILTIN_EACH_MIN:
    case BUILTIN_EACH_MAX:
    case BUILTIN_EACH_ADD_SATURATING:
    case BUILTIN_EACH_SUB_SATURATING: return expand_elementwise(x);
    case BUILTIN_PLAIN_LOAD: return expand_nontemporal(x, 1);
    case BUILTIN_PLAIN_STORE: return expand_nontemporal(x, 2);
    case BUILTIN_ANY_VALUE:
        if (!expansion_has_count(x, 1, 1) || !expansion_load(x, 0))
            return x->sema->error;
        return expr_new(x->ast, EXPR_ZERO, x->args[0]->type, x->loc);
    default:
        return x->info->builtin >= BUILTIN_REDUCE_ADD && x->info->builtin <= BUILTIN_REDUCE_MAX
                   ? expand_reduction(x)
                   : NULL;
    }
}
