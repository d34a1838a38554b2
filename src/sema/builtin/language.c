// The builtins that reach into the language: addresses, allocation, variable arguments, hints, and
// questions about expressions.
#include "abi/layout.h"
#include "sema/body/body.h"
#include "sema/builtin/expansion.h"
#include "sema/eval/eval.h"
#include "sema/eval/place.h"

static Expr *expand_address_of(Expansion *x)
{
    if (!expansion_has_count(x, 1, 1))
        return x->sema->error;
    Expr *operand = x->args[0] = expr_resolved(x->sema, x->args[0]);
    if (expr_is_error(operand))
        return operand;
    if (operand->category != LVALUE || expr_bit_field(operand))
        return expansion_refuse(x, 0, "an lvalue that is no bit-field");
    return expr_address(x->ast, operand);
}

static Expr *expand_launder(Expansion *x)
{
    if (!expansion_has_count(x, 1, 1) || !expansion_load(x, 0))
        return x->sema->error;
    Type *type = x->args[0]->type;
    if (!type_is_pointer(type) || type_is_void(type->base) || type->base->kind == TYPE_FUNCTION)
        return expansion_refuse(x, 0, "a pointer to an object");
    return make_builtin(x, BUILTIN_IDENTITY, type, x->args, 1);
}

static Expr *expand_allocation(Expansion *x, Operator op)
{
    Sema *sema = x->sema;
    Ident *name = x->ast->names.operators[op];
    Found *found = lookup_in_namespace(sema, x->ast->global, name, LOOKUP_ORDINARY, NO_HORIZON);
    return build_named_call(sema, name, found, NULL, false, x->args, x->count, x->loc);
}

// Makes an argument a pointer to the state of its va_list, which on some targets is no array.
static bool point_to_list(Expansion *x, uint32_t index)
{
    Type *list = x->ast->va_list_type;
    if (list->kind == TYPE_ARRAY)
        return expansion_convert(x, index, type_decayed(x->ast, list));
    Expr *arg = x->args[index];
    bool fits = arg->category == LVALUE && arg->type == list;
    x->args[index] = fits ? expr_address(x->ast, arg) : expansion_refuse(x, index, "a va_list");
    return fits;
}

static Expr *expand_va_copy(Expansion *x)
{
    if (!expansion_has_count(x, 2, 2) || !point_to_list(x, 0) || !point_to_list(x, 1))
        return x->sema->error;
    return make_assignment(x, expr_deref(x->ast, x->args[0]),
                           make_load(x, expr_deref(x->ast, x->args[1])));
}

static Expr *expand_va_start(Expansion *x)
{
    if (!expansion_has_count(x, x->sema->lang->year >= 2023 ? 1 : 2, 2) || !point_to_list(x, 0))
        return x->sema->error;
    Decl *function = body_function(x->sema);
    if (!function)
        return error_expr(x->sema, x->loc, "'va_start' cannot be used outside a function");
    if (function->type->signature.is_ms_abi)
        return error_expr(x->sema, x->loc, "'va_start' used in an 'ms_abi' function");
    if (!function->type->signature.variadic)
        return error_expr(x->sema, x->loc, "'va_start' used in function with fixed args");
    return make_builtin(x, BUILTIN_VA_START, x->ast->basic[TYPE_VOID], x->args, 1);
}

// The arguments from `first` on matter only for their effects.
static Expr *after_arguments(Expansion *x, uint32_t first, Expr *result)
{
    for (uint32_t i = x->count; i > first; i--)
        result = make_sequence(x, x->args[i - 1], result);
    return result;
}

// In C++ the operand may yet become constant, as in the call of a constexpr function.
static Expr *expand_constant_p(Expansion *x)
{
    if (!expansion_has_count(x, 1, 1) || !expansion_load(x, 0))
        return x->sema->error;
    if (!type_is_scalar(x->args[0]->type))
        return make_int(x, 0);
    Expr *question = make_builtin(x, BUILTIN_CONSTANT_P, x->ast->basic[TYPE_INT], x->args, 1);
    Integer answer = 0;
    if (eval_integer(x->sema, question, false, &answer))
        return make_int(x, answer);
    return x->sema->lang->cxx ? question : make_int(x, 0);
}

// The numbers are GCC's.
static int type_class(const Sema *sema, const Type *type)
{
    switch (type->kind) {
    case TYPE_VOID: return 0;
    case TYPE_ENUM: return sema->lang->cxx ? 3 : 1;
    case TYPE_BOOL: return 4;
    case TYPE_POINTER: return 5;
    case TYPE_MEMBER_POINTER: return type_is_method_pointer(type) ? 12 : 7;
    case TYPE_COMPLEX: return 9;
    case TYPE_CLASS: return decl_is_union(type->decl) ? 13 : 12;
    case TYPE_VECTOR: return 19;
    default: return type_is_integer(type) ? 1 : type_is_real(type) ? 8 : -1;
    }
}

// An initialiser makes a variable of such a type larger than the type.
static bool ends_in_flexible_array(const Type *type)
{
    if (!type_is_class(type) || !type->decl->cls.fields.count)
        return false;
    const Type *last = type->decl->cls.fields.items[type->decl->cls.fields.count - 1]->type;
    return last->kind == TYPE_ARRAY && last->bound == BOUND_UNKNOWN;
}

// The bytes from an address to the end of its variable or literal, or of its innermost array or
// member; negative if that is not known.
static int64_t bytes_left(Expansion *x, const Value *address, bool is_innermost)
{
    Type *whole = NULL;
    if (address->base == ADDRESS_STRING)
        whole = address->address.literal->type;
    else if (address->base == ADDRESS_DECL && address->address.decl->kind == DECL_VARIABLE)
        whole = address->address.decl->type;
    if (!whole || type_is_variably_modified(whole) || !type_is_complete(x->sema, whole, x->loc))
        return -1;
    const Place *place = address->address.place;
    if (place && place->bound == UINT32_MAX)
        return -1;
    if (is_innermost && place)
        return (int64_t)((place->bound - address->index) * layout_size(x->ast, place->type));
    if (ends_in_flexible_array(whole))
        return -1;
    int64_t left = (int64_t)layout_size(x->ast, whole) - address->address.offset;
    return left < 0 || address->address.offset < 0 ? 0 : left;
}

static Expr *expand_object_size(Expansion *x)
{
    enum {
        INNERMOST = 1,
        LOWER_BOUND = 2
    };
    Integer mode = 0;
    if (!expansion_constant(x, 1, 0, INNERMOST | LOWER_BOUND, &mode))
        return x->sema->error;
    Value address;
    int64_t size = -1;
    if (eval_scalar(x->sema, x->args[0], &address) &&
        (mode != (INNERMOST | LOWER_BOUND) || address.address.place))
        size = bytes_left(x, &address, mode & INNERMOST);
    return make_integer(x, x->result, size < 0 && (mode & LOWER_BOUND) ? 0 : size);
}

static Expr *expand_alloca(Expansion *x)
{
    Integer bits = (Integer)x->ast->target->max_align * 8;
    if (x->count == 2 && !expansion_constant(x, 1, 8, INT32_MAX, &bits))
        return x->sema->error;
    if (bits & (bits - 1))
        return error_expr(x->sema, x->loc, "requested alignment is not a power of 2");
    Expr *align = make_integer(x, x->ast->size_type, bits / 8);
    return make_builtin(x, BUILTIN_ALLOCA, x->result, OPERANDS(x->args[0], align));
}

static Expr *expand_frame_query(Expansion *x)
{
    Integer depth = 0;
    if (!expansion_constant(x, 0, 0, UINT16_MAX, &depth))
        return x->sema->error;
    Expr *operand = make_int(x, depth);
    return make_builtin(x, x->info->builtin, x->result, OPERANDS(operand));
}

// The buffer holds the frame, the place to resume at and the stack pointer.
static Expr *expand_setjmp(Expansion *x)
{
    Type *word = x->args[0]->type->base;
    Expr *buffer = make_shared(x, x->args[0]);
    Expr *depth = make_int(x, 0);
    Expr *frame = make_builtin(x, BUILTIN_FRAME_ADDRESS, word, OPERANDS(depth));
    Expr *stack = make_intrinsic(x, "llvm.stacksave.p0", word, NULL, 0);
    Expr *third = make_binary(x, OP_ADD, buffer, make_integer(x, x->ast->ptrdiff_type, 2));
    Expr *saves = make_sequence(x, make_assignment(x, expr_deref(x->ast, buffer), frame),
                                make_assignment(x, expr_deref(x->ast, third), stack));
    return make_sequence(x, saves,
                         make_intrinsic(x, "llvm.eh.sjlj.setjmp", x->result, OPERANDS(buffer)));
}

// A coroutine's frame starts with its resume function, which is null once it is done, and its
// destroy function. The promise follows.
static Expr *expand_coroutine_call(Expansion *x)
{
    Ast *ast = x->ast;
    Type *param = x->args[0]->type;
    Type *function = type_function(ast, ast->basic[TYPE_VOID], &param, 1, (Signature){0});
    Expr *frame = make_shared(x, x->args[0]);
    Expr *functions = make_conversion(x, frame, type_pointer(ast, type_pointer(ast, function)));
    Expr *slot = make_integer(x, ast->ptrdiff_type, x->info->builtin == BUILTIN_CORO_DESTROY);
    Expr *callee = make_load(x, expr_deref(ast, make_binary(x, OP_ADD, functions, slot)));
    if (x->info->builtin == BUILTIN_CORO_DONE)
        return make_unary(x, OP_NOT, make_conversion(x, callee, x->result));
    return build_call(x->sema, callee, &frame, 1, x->loc);
}

// (pointer, the promise's alignment, whether to go from the promise to the frame)
static Expr *expand_coroutine_promise(Expansion *x)
{
    Integer align = 0;
    Integer goes_back = 0;
    if (!expansion_constant(x, 1, 0, INT32_MAX, &align) ||
        !expansion_constant(x, 2, 0, 1, &goes_back))
        return x->sema->error;
    Integer header = (Integer)2 * x->ast->target->pointer_size;
    Expr *distance = make_integer(x, x->ast->ptrdiff_type, align > header ? align : header);
    Expr *bytes = make_conversion(x, x->args[0], type_pointer(x->ast, x->ast->basic[TYPE_CHAR]));
    return make_conversion(x, make_binary(x, goes_back ? OP_SUB : OP_ADD, bytes, distance),
                           x->result);
}

Expr *expand_language(Expansion *x)
{
    switch (x->info->builtin) {
    case BUILTIN_ADDRESS_OF: return expand_address_of(x);
    case BUILTIN_LAUNDER: return expand_launder(x);
    case BUILTIN_OPERATOR_NEW: return expand_allocation(x, OP_NEW);
    case BUILTIN_OPERATOR_DELETE: return expand_allocation(x, OP_DELETE);
    case BUILTIN_VA_START: return expand_va_start(x);
    case BUILTIN_VA_COPY: return expand_va_copy(x);
    case BUILTIN_VA_END:
        if (!expansion_has_count(x, 1, 1) || !point_to_list(x, 0))
            return x->sema->error;
        return make_sequence(x, x->args[0],
                             expr_new(x->ast, EXPR_ZERO, x->ast->basic[TYPE_VOID], x->loc));
    case BUILTIN_IGNORE:
        return after_arguments(x, 0, expr_new(x->ast, EXPR_ZERO, x->result, x->loc));
    case BUILTIN_ASSUME: return expr_new(x->ast, EXPR_ZERO, x->result, x->loc);
    case BUILTIN_EXPECT: return after_arguments(x, 1, x->args[0]);
    case BUILTIN_ASSUME_ALIGNED:
        return after_arguments(x, 1, make_conversion(x, x->args[0], x->result));
    case BUILTIN_CONSTANT_P: return expand_constant_p(x);
    case BUILTIN_CLASSIFY_TYPE:
        if (!expansion_has_count(x, 1, 1) || !expansion_load(x, 0))
            return x->sema->error;
        return make_int(x, type_class(x->sema, x->args[0]->type));
    case BUILTIN_OBJECT_SIZE: return expand_object_size(x);
    case BUILTIN_ALLOCA: return expand_alloca(x);
    case BUILTIN_FRAME_ADDRESS:
    case BUILTIN_RETURN_ADDRESS: return expand_frame_query(x);
    case BUILTIN_CORO_DONE:
    case BUILTIN_CORO_RESUME:
    case BUILTIN_CORO_DESTROY: return expand_coroutine_call(x);
    case BUILTIN_CORO_PROMISE: return expand_coroutine_promise(x);
    case BUILTIN_SETJMP: return expand_setjmp(x);
    case BUILTIN_LONGJMP:
        return make_sequence(x, make_intrinsic(x, "llvm.eh.sjlj.longjmp", x->result, x->args, 1),
                             make_builtin(x, BUILTIN_UNREACHABLE, x->result, NULL, 0));
    default: return NULL;
    }
}
