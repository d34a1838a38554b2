// The forms of initialisation, and which rule each type takes ([dcl.init]).
#include "sema/class/class.h"
#include "sema/init/init.h"

Expr *initialize_string(Sema *sema, Type *array, Expr *string)
{
    uint64_t count = string->type->count;
    if (array->bound == BOUND_UNKNOWN) {
        array = type_array(sema->ast, array->base, count);
    } else if (array->bound == BOUND_VARIABLE) {
        return error_expr(sema, string->loc, "variable-sized object may not be initialized");
    } else if (sema->lang->cxx && count > array->count) {
        return error_expr(sema, string->loc, "initializer-string for char array is too long");
    } else if (count - 1 > array->count) {
        sema_warning(sema, string->loc, "excess-initializers",
                     "initializer-string for char array is too long");
    }
    Expr *value = expr_copy(sema->ast, string);
    value->type = array;
    value->category = PRVALUE;
    value->declared = NULL;
    return value;
}

static Expr *initialize_array(Sema *sema, Type *array, Expr *from)
{
    if (string_fits_array(sema, from, array))
        return initialize_string(sema, array, from);
    // GNU C takes a compound literal for its braced list.
    if (from->kind == EXPR_MATERIALIZE && from->decl)
        from = from->operand;
    Type *type = from->type;
    if (type->kind == TYPE_ARRAY && from->category == PRVALUE &&
        type->base->unqualified == array->base->unqualified &&
        (array->bound == BOUND_UNKNOWN || array->count == type->count))
        return from;
    return error_expr(sema, from->loc, "array initializer must be an initializer list");
}

static bool suits_transparent_member(Sema *sema, Type *member, Expr *value)
{
    Type *type = value->type;
    if (!type_is_pointer(member))
        return type_is_arithmetic(member) && type_is_arithmetic(type);
    if (!type_is_pointer(type))
        return expr_is_null_constant(sema, value);
    return type_is_void(type->base) || type_is_void(member->base) ||
           types_are_compatible(sema, type->base->unqualified, member->base->unqualified);
}

static Expr *initialize_c_record(Sema *sema, Type *type, Expr *from)
{
    if (!require_complete(sema, type, from->loc))
        return sema->error;
    type = type->unqualified;
    if (from->type->unqualified == type)
        return from->category == PRVALUE ? from
                                         : expr_cast(sema->ast, CAST_LOAD, from, type, PRVALUE);
    if (!decl_has_attribute(type->decl, ATTR_TRANSPARENT_UNION))
        return report_no_conversion(sema, from, type);
    Expr *value = convert_to_prvalue(sema, from);
    vec_each (field, type->decl->cls.fields) {
        if (!suits_transparent_member(sema, (*field)->type, value))
            continue;
        Expr *expr = expr_new(sema->ast, EXPR_AGGREGATE, type, from->loc);
        expr->aggregate =
            (Aggregate){.items = arena_new(sema->arena, Expr *), .count = 1, .active = *field};
        expr->aggregate.items[0] = convert_standard(sema, value, (*field)->type);
        return expr;
    }
    return report_no_conversion(sema, from, type);
}

static Expr *initialize_scalar(Sema *sema, Type *type, Expr *from, unsigned flags)
{
    if (type_is_class(from->type) && sema->lang->cxx)
        from = call_conversion_function(sema, from, type, flags);
    else if (from->type->kind == TYPE_NULLPTR && type->kind == TYPE_BOOL && !(flags & INIT_COPY))
        return expr_cast(sema->ast, CAST_NULL, from, type->unqualified, PRVALUE);
    return convert_standard(sema, from, type);
}

Expr *initialize_value(Sema *sema, Type *type, unsigned flags, SourceLoc loc)
{
    if (type_is_reference(type) || type->kind == TYPE_FUNCTION)
        return error_expr(sema, loc, "'%s' cannot be value-initialized",
                          print_type(sema->ast, type));
    if (!require_complete(sema, type, loc))
        return sema->error;
    if (type_is_class(type_element(type)) && sema->lang->cxx)
        return construct_by_default(sema, type, true, flags, loc);
    return expr_yielding(expr_new(sema->ast, EXPR_ZERO, type, loc), type);
}

Expr *initialize(Sema *sema, Type *type, Expr **args, uint32_t count, unsigned flags, SourceLoc loc)
{
    if (type_is_error(type))
        return sema->error;
    for (uint32_t i = 0; i < count; i++) {
        if (expr_is_error(args[i]))
            return sema->error;
    }
    if (!count)
        return initialize_value(sema, type, flags, loc);
    Expr *first = args[0];
    bool has_constructors = type_is_class(type) && sema->lang->cxx;
    bool is_argument = first->is_parenthesized && has_constructors && !(flags & INIT_COPY);
    if (count == 1 && first->kind == EXPR_BRACED && first->is_parenthesized &&
        !(flags & INIT_COPY) && (type_is_scalar(type) || type_is_reference(type)))
        return error_expr(sema, first->loc,
                          "cannot initialize '%s' with a braced list in parentheses",
                          print_type(sema->ast, type));
    if (count == 1 && first->kind == EXPR_BRACED && !is_argument)
        return initialize_from_list(sema, type, first, flags);
    if (has_constructors)
        return initialize_class(sema, type, args, count, flags, loc);
    if (type->kind == TYPE_ARRAY && !(flags & INIT_COPY) && sema->lang->cxx &&
        sema->lang->year >= 2020 &&
        (count > 1 || first->type->kind != TYPE_ARRAY || type_is_pointer(type->base)))
        return initialize_aggregate_directly(sema, type, args, count, loc);
    if (count > 1)
        return error_expr(sema, args[1]->loc, "excess elements in the initializer of '%s'",
                          print_type(sema->ast, type));
    switch (type->kind) {
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF: return bind_reference(sema, type, first, flags);
    case TYPE_ARRAY: return initialize_array(sema, type, first);
    case TYPE_CLASS: return initialize_c_record(sema, type, first);
    default: return initialize_scalar(sema, type, first, flags);
    }
}

Expr *init_copy(Sema *sema, Type *type, Expr *expr)
{
    if (expr->type->unqualified == type->unqualified && type_is_scalar(type))
        return convert_to_prvalue(sema, expr);
    return initialize(sema, type, &expr, 1, INIT_COPY, expr->loc);
}

Expr *init_direct(Sema *sema, Type *type, Expr **args, uint32_t count, SourceLoc loc)
{
    return initialize(sema, type, args, count, 0, loc);
}

Expr *init_base(Sema *sema, Decl *base, Expr **args, uint32_t count, SourceLoc loc)
{
    return initialize(sema, base->type, args, count, INIT_BASE, loc);
}

Expr *init_default(Sema *sema, Type *type, SourceLoc loc)
{
    Type *element = type_element(type);
    if (!sema->lang->cxx || type_is_error(element))
        return NULL;
    if (type_is_reference(type))
        return error_expr(sema, loc, "a reference requires an initializer");
    bool is_class = type_is_class(element);
    Expr *init = is_class ? construct_by_default(sema, type, false, 0, loc) : NULL;
    if ((type->quals & QUAL_CONST) && !(init && expr_is_error(init)) &&
        !(is_class && class_allows_const_default(sema, element->decl)))
        return error_expr(sema, loc, "default initialization of an object of const type '%s'",
                          print_type(sema->ast, type));
    return init;
}

Expr *init_base_default(Sema *sema, Decl *base, SourceLoc loc)
{
    return construct_by_default(sema, base->type, false, INIT_BASE, loc);
}

Expr *init_elementwise(Sema *sema, Type *type, Expr *source)
{
    Ast *ast = sema->ast;
    SourceLoc loc = source->loc;
    if (type->kind != TYPE_ARRAY)
        return init_direct(sema, type, &source, 1, loc);
    if (!type_is_class(type_element(type)))
        return expr_cast(ast, CAST_LOAD, source, type, PRVALUE);

    Decl *index = variable_hidden(sema, ast->size_type, loc);
    Expr *step = convert_arithmetic(sema, convert_to_prvalue(sema, expr_of_decl(ast, index, loc)),
                                    ast->ptrdiff_type);
    Expr *first = convert_to_prvalue(sema, source);
    Expr *element = expr_deref(ast, expr_binary(ast, OP_ADD, first, step, first->type, loc));
    element->category = source->category;
    Expr *init = init_elementwise(sema, type->base, element);
    if (expr_is_error(init) || !class_use_destructor(sema, type, loc))
        return sema->error;
    if (init->kind == EXPR_CAST && init->op == CAST_LOAD)
        return expr_cast(ast, CAST_LOAD, source, type, PRVALUE);
    Expr *loop = expr_new(ast, EXPR_ARRAY_LOOP, type, loc);
    loop->operand = init;
    loop->decl = index;
    return loop;
}
