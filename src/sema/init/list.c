// List-initialisation ([dcl.init.list]).
#include "sema/class/class.h"
#include "sema/init/init.h"
#include "sema/template/template.h"

// Initialises from one element of a list, with no narrowing.
static Expr *initialize_exactly(Sema *sema, Type *type, Expr *from, unsigned flags)
{
    Type *target = type_referent(type);
    if (type_is_arithmetic(target) && sema->lang->cxx) {
        if (type_is_class(from->type) && !type_is_reference(type))
            from = call_conversion_function(sema, from, type, flags);
        if (!check_narrowing(sema, from, target))
            return sema->error;
    }
    return initialize(sema, type, &from, 1, flags, from->loc);
}

Expr *initialize_element(Sema *sema, Type *type, Expr *expr)
{
    if (expr->type == type->unqualified && type_is_scalar(type))
        return convert_to_prvalue(sema, expr);
    return initialize_exactly(sema, type, expr, INIT_COPY);
}

// The list's one element, unless that has a designator; else null.
static Expr *only_element(const Expr *list)
{
    Expr *only = list->list.count == 1 ? list->list.items[0] : NULL;
    return only && only->kind != EXPR_DESIGNATED ? only : NULL;
}

static Expr *bind_to_list(Sema *sema, Type *reference, Expr *list, unsigned flags)
{
    Type *referent = reference->base;
    Expr *only = only_element(list);
    if (only && only->kind != EXPR_BRACED &&
        (referent->kind == TYPE_FUNCTION || reference_is_related(sema, referent, only->type)))
        return bind_reference(sema, reference, only, flags);
    if (reference->kind == TYPE_LVALUE_REF && (referent->quals & QUAL_CV) != QUAL_CONST)
        return error_expr(sema, list->loc,
                          "reference of type '%s' cannot bind to an initializer list",
                          print_type(sema->ast, reference));
    Expr *value = initialize_from_list(sema, referent, list, flags);
    return materialize_as(sema, value, type_qualified(sema->ast, value->type, referent->quals));
}

// `this->first + count`, for the list that is being initialised.
static Expr *end_of_list(Sema *sema, Decl *cls, uint32_t count, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Expr *self = expr_deref(ast, expr_new(ast, EXPR_THIS, type_pointer(ast, cls->type), loc));
    Expr *first = convert_to_prvalue(sema, expr_of_field(ast, self, cls->cls.fields.items[0]));
    Expr *end = expr_new(ast, EXPR_DEFAULT_MEMBER, first->type, loc);
    end->operand = expr_binary(ast, OP_ADD, first, expr_integer(ast, ast->ptrdiff_type, count, loc),
                               first->type, loc);
    end->decl = cls;
    return end;
}

static Expr *build_backing_array(Sema *sema, Type *element, Expr *list)
{
    uint32_t count = list->list.count;
    element = type_qualified(sema->ast, element, QUAL_CONST);
    Type *type = type_array(sema->ast, element, count);
    if (is_byte_list(type, list))
        return initialize_bytes(sema, type, list);
    Expr *array = expr_new(sema->ast, EXPR_AGGREGATE, type, list->loc);
    array->aggregate =
        (Aggregate){.items = arena_array(sema->arena, Expr *, count), .count = count};
    for (uint32_t i = 0; i < count; i++) {
        array->aggregate.items[i] = initialize_element(sema, element, list->list.items[i]);
        if (expr_is_error(array->aggregate.items[i]))
            return sema->error;
    }
    return array;
}

// A std::initializer_list is the address of a temporary array, and then its length or its end.
static Expr *build_initializer_list(Sema *sema, Type *type, Type *element, Expr *list)
{
    const DeclVec *fields = &type->decl->cls.fields;
    if (fields->count != 2 || type->decl->cls.bases.count ||
        !type_is_pointer(fields->items[0]->type) ||
        !(type_is_integer(fields->items[1]->type) ||
          fields->items[1]->type == fields->items[0]->type))
        return error_expr(sema, list->loc, "this layout of std::initializer_list is not supported");
    uint32_t count = list->list.count;
    if (!count)
        return expr_new(sema->ast, EXPR_ZERO, type, list->loc);

    Expr *array = build_backing_array(sema, element, list);
    if (expr_is_error(array))
        return array;
    Expr *expr = expr_new(sema->ast, EXPR_AGGREGATE, type, list->loc);
    Expr **parts = arena_array(sema->arena, Expr *, 2);
    parts[0] = convert_to_prvalue(sema, array);
    Type *second = fields->items[1]->type->unqualified;
    parts[1] = type_is_pointer(second) ? end_of_list(sema, type->decl, count, list->loc)
                                       : expr_integer(sema->ast, second, count, list->loc);
    expr->aggregate = (Aggregate){.items = parts, .count = 2};
    return expr_is_error(parts[0]) ? sema->error : expr;
}

static Expr *list_to_class(Sema *sema, Type *type, Expr *list, unsigned flags)
{
    if (!require_instantiable(sema, type, flags, list->loc))
        return sema->error;
    if (!sema->lang->cxx)
        return initialize_aggregate(sema, type, list);
    Type *element = initializer_list_element(sema, type);
    bool is_aggregate = !element && class_is_aggregate(sema, type->decl);
    Expr *only = only_element(list);
    if ((is_aggregate || element) && only && type_is_same_or_derived(sema, only->type, type))
        return initialize_class(sema, type, &only, 1, flags, list->loc);
    if (element)
        return build_initializer_list(sema, type, element, list);
    return is_aggregate ? initialize_aggregate(sema, type, list)
                        : construct_from_list(sema, type, list, flags);
}

static bool takes_underlying_value(const Type *type, const Expr *from, unsigned flags)
{
    return type->kind == TYPE_ENUM && type->decl->enumeration.is_fixed && !(flags & INIT_COPY) &&
           type_is_scalar(from->type) && from->type->unqualified != type->unqualified;
}

static Expr *list_to_scalar(Sema *sema, Type *type, Expr *list, unsigned flags)
{
    if (!list->list.count)
        return initialize_value(sema, type, flags, list->loc);
    Expr *first = list->list.items[0];
    if (first->kind == EXPR_DESIGNATED)
        return error_expr(sema, first->loc, "designator in the initializer of the scalar type '%s'",
                          print_type(sema->ast, type));
    if (list->list.count > 1) {
        SourceLoc loc = list->list.items[1]->loc;
        if (sema->lang->cxx)
            return error_expr(sema, loc, "excess elements in scalar initializer");
        sema_warning(sema, loc, "excess-initializers", "excess elements in scalar initializer");
    }
    if (first->kind == EXPR_BRACED && sema->context.is_trapping)
        return error_expr(sema, first->loc, "too many braces around scalar initializer");
    if (sema->lang->cxx && sema->lang->year >= 2017 && takes_underlying_value(type, first, flags))
        return convert_arithmetic(
            sema, initialize_element(sema, type->decl->enumeration.underlying, first), type);
    return initialize_exactly(sema, type, first, flags);
}

Expr *initialize_from_list(Sema *sema, Type *type, Expr *list, unsigned flags)
{
    Expr *only = only_element(list);
    switch (type->kind) {
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF: return bind_to_list(sema, type, list, flags);
    case TYPE_CLASS: return list_to_class(sema, type, list, flags);
    case TYPE_ARRAY:
        if (!sema->lang->cxx && list->list.count > 1 &&
            string_fits_array(sema, list->list.items[0], type)) {
            only = list->list.items[0];
            sema_warning(sema, list->list.items[1]->loc, "excess-initializers",
                         "excess elements in char array initializer");
        }
        if (only && string_fits_array(sema, only, type))
            return initialize_string(sema, type, only);
        if (is_byte_list(type, list))
            return initialize_bytes(sema, type, list);
        return initialize_aggregate(sema, type, list);
    case TYPE_VECTOR:
        if (only && only->type->kind == TYPE_VECTOR)
            return convert_standard(sema, only, type);
        return initialize_aggregate(sema, type->unqualified, list);
    case TYPE_COMPLEX:
        if (list->list.count == 2)
            return initialize_aggregate(sema, type->unqualified, list);
        return list_to_scalar(sema, type, list, flags);
    default: return list_to_scalar(sema, type, list, flags);
    }
}
