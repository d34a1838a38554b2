#include "sema/builtin/expansion.h"

#include "abi/layout.h"
#include "sema/eval/eval.h"

bool expansion_has_count(Expansion *x, uint32_t least, uint32_t most)
{
    if (x->count >= least && x->count <= most)
        return true;
    bool is_short = x->count < least;
    return error_false(x->sema, x->loc, "too %s arguments to function call, expected %u, have %u",
                       is_short ? "few" : "many", is_short ? least : most, x->count);
}

bool expansion_constant(Expansion *x, uint32_t index, Integer least, Integer most, Integer *value)
{
    if (!expansion_load(x, index))
        return false;
    Expr *arg = x->args[index];
    if (!type_is_integer_or_enum(arg->type) || !eval_integer(x->sema, arg, false, value))
        return error_false(x->sema, arg->loc, "argument to '%s' must be a constant integer",
                           x->name);
    return (*value >= least && *value <= most) ||
           error_false(x->sema, arg->loc,
                       "argument value %lld is outside the valid range [%lld, %lld]",
                       (long long)*value, (long long)least, (long long)most);
}

Expr *expansion_refuse(Expansion *x, uint32_t index, const char *wanted)
{
    Expr *arg = x->args[index];
    return error_expr(x->sema, arg->loc, "argument %u of '%s' must be %s ('%s' invalid)", index + 1,
                      x->name, wanted, print_type(x->ast, arg->type));
}

bool expansion_load(Expansion *x, uint32_t index)
{
    x->args[index] = convert_to_prvalue(x->sema, expr_resolved(x->sema, x->args[index]));
    return !expr_is_error(x->args[index]);
}

bool expansion_convert(Expansion *x, uint32_t index, Type *type)
{
    Expr *arg = x->args[index];
    // The intrinsic headers pass any vector of the right size.
    if (type->kind == TYPE_VECTOR && arg->type->kind == TYPE_VECTOR &&
        arg->type->unqualified != type &&
        layout_size(x->ast, type) == layout_size(x->ast, arg->type))
        arg = expr_cast(x->ast, CAST_REINTERPRET, convert_to_prvalue(x->sema, arg), type, PRVALUE);
    x->args[index] = init_copy(x->sema, type, arg);
    return !expr_is_error(x->args[index]);
}

Expr *make_variable(Expansion *x, Expr *value)
{
    Decl *variable = variable_hidden(x->sema, value->type->unqualified, x->loc);
    variable->var.init = value;
    vec_push(x->sema->arena, &x->variables, variable);
    return expr_of_decl(x->ast, variable, x->loc);
}

Expr *make_shared(Expansion *x, Expr *value)
{
    if (value->kind == EXPR_INTEGER || value->kind == EXPR_REAL)
        return value;
    return make_load(x, make_variable(x, value));
}

Expr *make_load(Expansion *x, Expr *glvalue)
{
    return expr_cast(x->ast, CAST_LOAD, glvalue, glvalue->type->unqualified, PRVALUE);
}

static Expr *make_void(Expansion *x, Expr *operand)
{
    return expr_cast(x->ast, CAST_TO_VOID, operand, x->ast->basic[TYPE_VOID], PRVALUE);
}

Expr *make_assignment(Expansion *x, Expr *target, Expr *value)
{
    Expr *assignment = expr_binary(x->ast, OP_ASSIGN, target, value, target->type, x->loc);
    assignment->category = LVALUE;
    return make_void(x, assignment);
}

Expr *make_integer(Expansion *x, Type *type, Integer value)
{
    return expr_integer(x->ast, type, type_wrap(x->ast, type, value), x->loc);
}

Expr *make_int(Expansion *x, Integer value)
{
    return make_integer(x, x->ast->basic[TYPE_INT], value);
}

Expr *make_real(Expansion *x, Type *type, Real value)
{
    Real *real = arena_new(x->sema->arena, Real);
    *real = value;
    Expr *expr = expr_new(x->ast, EXPR_REAL, type, x->loc);
    expr->real = real;
    return expr;
}

Expr *make_conversion(Expansion *x, Expr *value, Type *type)
{
    if (value->type == type)
        return value;
    CastKind kind = CAST_ARITHMETIC;
    if (type->kind == TYPE_BOOL)
        kind = CAST_TO_BOOL;
    else if (type_is_pointer(type) || type_is_pointer(value->type))
        kind = CAST_REINTERPRET;
    return expr_cast(x->ast, kind, value, type, PRVALUE);
}

Expr *make_unary(Expansion *x, Operator op, Expr *operand)
{
    return expr_unary(x->ast, op, operand, operand->type, PRVALUE);
}

Expr *make_binary(Expansion *x, Operator op, Expr *left, Expr *right)
{
    bool gives_truth = op >= OP_EQ && op <= OP_OR;
    Type *type = gives_truth ? x->ast->basic[TYPE_BOOL] : left->type;
    return expr_binary(x->ast, op, left, right, type, x->loc);
}

Expr *make_choice(Expansion *x, Expr *condition, Expr *if_true, Expr *if_false)
{
    Expr *choice = expr_new(x->ast, EXPR_CONDITIONAL, if_true->type, x->loc);
    choice->condition = make_conversion(x, condition, x->ast->basic[TYPE_BOOL]);
    choice->left = if_true;
    choice->right = if_false;
    return choice;
}

Expr *make_sequence(Expansion *x, Expr *first, Expr *second)
{
    if (first->kind == EXPR_INTEGER || first->kind == EXPR_REAL)
        return second;
    if (!type_is_void(first->type))
        first = make_void(x, first);
    return expr_binary(x->ast, OP_COMMA, first, second, second->type, x->loc);
}

static Expr **copy_operands(Expansion *x, Expr *const *args, uint32_t count)
{
    return count ? arena_copy(x->sema->arena, args, count * sizeof(Expr *)) : NULL;
}

Expr *make_aggregate(Expansion *x, Type *type, Expr **items, uint32_t count)
{
    Expr *expr = expr_new(x->ast, EXPR_AGGREGATE, type, x->loc);
    expr->aggregate = (Aggregate){.items = copy_operands(x, items, count), .count = count};
    return expr;
}

Expr *make_builtin(Expansion *x, Builtin builtin, Type *type, Expr *const *args, uint32_t count)
{
    Expr *expr = expr_new(x->ast, EXPR_BUILTIN, type, x->loc);
    expr->call = (Call){.builtin = builtin, .args = copy_operands(x, args, count), .count = count};
    return expr;
}

Expr *expansion_finish(Expansion *x, Expr *expr)
{
    for (uint32_t i = x->variables.count; i > 0 && !expr_is_error(expr); i--) {
        Expr *let = expr_new(x->ast, EXPR_LET, expr->type, x->loc);
        let->decl = x->variables.items[i - 1];
        let->operand = expr;
        expr = let;
    }
    return expr;
}

Decl *declare_library_function(Sema *sema, Ident *name, const char *symbol, Type *result,
                               Type **params, uint32_t count, bool is_variadic)
{
    Ast *ast = sema->ast;
    Decl *function = decl_new(ast, DECL_FUNCTION, name, ast->global, 0);
    Signature signature = {.variadic = is_variadic, .is_noexcept = sema->lang->cxx};
    function->type = type_function(ast, result, params, count, signature);
    function->is_extern_c = true;
    function->is_implicit = true;
    function->fn.builtin = BUILTIN_LIBRARY;
    Attributes *attributes = decl_attributes(ast, function);
    attributes->asm_name = symbol;
    attributes->flags = ATTR_NOTHROW;
    attributes->visibility = VISIBILITY_DEFAULT;
    return function;
}

Expr *make_library_call(Expansion *x, const char *symbol, Type *result, Expr *const *args,
                        uint32_t count)
{
    Type **params = arena_array(x->sema->arena, Type *, count);
    for (uint32_t i = 0; i < count; i++)
        params[i] = args[i]->type;
    Decl *function = declare_library_function(x->sema, ident_of(x->ast->idents, symbol), symbol,
                                              result, params, count, false);
    function->is_used = true;
    Expr *expr = expr_new(x->ast, EXPR_CALL, result, x->loc);
    expr->call =
        (Call){.function = function, .args = copy_operands(x, args, count), .count = count};
    return expr;
}

Expr *make_intrinsic(Expansion *x, const char *symbol, Type *result, Expr *const *args,
                     uint32_t count)
{
    Expr *call = make_library_call(x, symbol, result, args, count);
    call->call.function->fn.builtin = BUILTIN_INTRINSIC;
    return call;
}

Expr *make_element(Expansion *x, Expr *vector, uint64_t index)
{
    Expr *position = make_integer(x, x->ast->ptrdiff_type, index);
    Expr *element = expr_binary(x->ast, OP_SUBSCRIPT, vector, position, vector->type->base, x->loc);
    element->category = LVALUE;
    return make_load(x, element);
}

Type *unsigned_of_size(Sema *sema, uint64_t size)
{
    switch (size) {
    case 1: return basic_type(sema, TYPE_UCHAR);
    case 2: return basic_type(sema, TYPE_USHORT);
    case 4: return basic_type(sema, TYPE_UINT);
    case 8: return basic_type(sema, sema->ast->target->long_size == 8 ? TYPE_ULONG : TYPE_ULLONG);
    case 16: return basic_type(sema, TYPE_UINT128);
    default: return NULL;
    }
}
