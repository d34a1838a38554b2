// New-expressions ([expr.new]).
#include "abi/layout.h"
#include "sema/class/allocation.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/message/explain.h"

// A new-expression while it is checked.
typedef struct {
    Sema *sema;
    Allocation *allocation;
    SourceLoc loc;
    Syn *initializer; // or null
    ExprVec args;
    bool is_array;
} NewExpression;

static Expr *check_count(Sema *sema, Syn *syn)
{
    Expr *count = check_value(sema, syn);
    count = type_is_real(count->type) && sema->lang->year >= 2014
                ? init_copy(sema, sema->ast->size_type, count)
                : convert_to_integer(sema, count);
    if (expr_is_error(count))
        return count;
    if (count->type->kind == TYPE_ENUM && count->type->decl->enumeration.is_scoped)
        return error_expr(sema, count->loc, "array size has scoped enumeration type '%s'",
                          print_type(sema->ast, count->type));
    Integer value = 0;
    if (!eval_integer(sema, count, false, &value))
        return convert_arithmetic(sema, count, sema->ast->size_type);
    if (value < 0)
        return error_expr(sema, count->loc, "array size is negative");
    return expr_integer(sema->ast, sema->ast->size_type, value, count->loc);
}

// Sets `allocated`, and `count` unless the initialiser is to give it.
static bool check_allocated_type(NewExpression *request, Syn *syn)
{
    Sema *sema = request->sema;
    Allocation *allocation = request->allocation;
    request->is_array = syn->kind == SYN_ARRAY_TYPE;
    Type *type = check_type(sema, request->is_array ? syn->type.inner : syn);
    if (request->is_array && syn->type.operand) {
        allocation->count = check_count(sema, syn->type.operand);
        if (expr_is_error(allocation->count))
            return false;
    }
    if (type->has_placeholder) {
        if (request->is_array || (!request->args.count && type->kind != TYPE_DEDUCED_CLASS))
            return error_false(sema, request->loc, "cannot deduce the type in this new expression");
        type = deduce_placeholder(sema, type, request->args.items, request->args.count, false,
                                  request->loc);
    }
    if (!request->is_array && type->kind == TYPE_ARRAY) {
        request->is_array = true;
        if (type->bound == BOUND_CONSTANT)
            allocation->count =
                expr_integer(sema->ast, sema->ast->size_type, type->count, request->loc);
        type = type->base;
    }
    allocation->allocated = type;
    if (type_is_error(type))
        return false;
    if (type_is_reference(type) || type->kind == TYPE_FUNCTION || type_is_variably_modified(type))
        return error_false(sema, request->loc, "cannot allocate type '%s' with new",
                           print_type(sema->ast, type));
    if (!require_complete(sema, type, request->loc))
        return false;
    Decl *cls = element_class(type);
    if (cls && cls->cls.is_abstract)
        return error_false(sema, request->loc, "allocating an object of abstract class type '%s'",
                           print_type(sema->ast, cls->type)) ||
               note_pure_functions(sema, cls);
    return true;
}

static void spell_out_string(Sema *sema, const Expr *string, Aggregate *elements)
{
    elements->count = (uint32_t)(string->string.size / layout_size(sema->ast, string->type->base));
    elements->items = arena_array(sema->arena, Expr *, elements->count);
    for (uint32_t i = 0; i < elements->count; i++)
        elements->items[i] = expr_string_element(sema->ast, string, i);
}

// Takes the elements that a list gives, and a filler if more may follow.
static bool initialize_listed(NewExpression *request, Type *array, Aggregate *elements)
{
    Sema *sema = request->sema;
    Allocation *allocation = request->allocation;
    uint64_t given = 0;
    if (request->initializer->kind != SYN_BRACED || request->args.items[0]->list.count) {
        Expr *init =
            init_direct(sema, array, request->args.items, request->args.count, request->loc);
        if (expr_is_error(init))
            return false;
        if (init->kind == EXPR_STRING)
            spell_out_string(sema, init, elements);
        else
            *elements = init->aggregate;
        given = init->type->count;
    }
    if (!allocation->count)
        allocation->count = expr_integer(sema->ast, sema->ast->size_type, given, request->loc);
    if (allocation->count->kind == EXPR_INTEGER && allocation->count->integer <= given)
        return allocation->count->integer == given ||
               error_false(sema, request->loc, "excess elements in array initializer");
    elements->filler = init_copy(
        sema, allocation->allocated,
        expr_new(sema->ast, EXPR_BRACED, basic_type(sema, TYPE_UNRESOLVED), request->loc));
    return true;
}

static Expr *initialize_array(NewExpression *request)
{
    Sema *sema = request->sema;
    Type *element = request->allocation->allocated;
    Expr *init =
        expr_new(sema->ast, EXPR_AGGREGATE, type_unbounded_array(sema->ast, element), request->loc);
    Aggregate *elements = &init->aggregate;
    if (request->initializer && (request->initializer->kind == SYN_BRACED ||
                                 (request->args.count && sema->lang->year >= 2020))) {
        if (!initialize_listed(request, init->type, elements))
            return sema->error;
    } else if (!request->allocation->count) {
        return error_expr(sema, request->loc, "array size must be specified in new expression");
    } else if (request->args.count) {
        return error_expr(sema, request->loc, "array 'new' cannot have initialization arguments");
    } else {
        elements->filler = request->initializer ? init_direct(sema, element, NULL, 0, request->loc)
                                                : init_default(sema, element, request->loc);
        if (!elements->filler)
            return class_use_destructor(sema, element, request->loc) ? NULL : sema->error;
    }
    if ((elements->filler && expr_is_error(elements->filler)) ||
        !class_use_destructor(sema, element, request->loc))
        return sema->error;
    if (elements->filler && elements->filler->kind == EXPR_ZERO)
        elements->filler = NULL;
    return init;
}

Expr *check_new(Sema *sema, Syn *syn)
{
    Syn **parts = syn->operands.items;
    SourceLoc loc = syn_loc(sema, syn);
    bool is_global = syn->flags & SYN_IS_GLOBAL;
    Allocation *allocation = arena_new(sema->arena, Allocation);
    NewExpression request = {sema, allocation, loc, .initializer = parts[2]};
    ExprVec placement = {0};
    if ((parts[0] && !check_expr_list(sema, parts[0]->operands, &placement)) ||
        (request.initializer && !check_initializer(sema, request.initializer, &request.args)) ||
        !check_allocated_type(&request, parts[1]))
        return sema->error;

    Type *type = allocation->allocated;
    if (request.is_array)
        allocation->init = initialize_array(&request);
    else if (request.initializer)
        allocation->init = init_direct(sema, type, request.args.items, request.args.count, loc);
    else
        allocation->init = init_default(sema, type, loc);
    if ((allocation->init && expr_is_error(allocation->init)) ||
        !choose_allocator(sema, allocation, placement, is_global, loc) ||
        (sema->lang->exceptions && !choose_cleanup(sema, allocation, is_global, loc)))
        return sema->error;
    allocation->array_delete_takes_size =
        request.is_array && array_delete_takes_size(sema, type, loc);

    Expr *expr = expr_new(sema->ast, EXPR_NEW, type_pointer(sema->ast, type), loc);
    expr->allocation = allocation;
    return expr;
}
