#include "sema/body/range_for.h"

#include "sema/convert.h"
#include "sema/expr/operators.h"

// A hidden variable, or null after an error.
static Decl *declare_hidden(Sema *sema, Type *type, Expr *value)
{
    if (expr_is_error(value))
        return NULL;
    Decl *variable = variable_hidden(sema, type, value->loc);
    variable_initialize(sema, variable, &value, 1, true);
    return variable->is_invalid || type_is_error(variable->type) ? NULL : variable;
}

static Expr *use(Sema *sema, Decl *variable, SourceLoc loc)
{
    return variable ? expr_of_decl(sema->ast, variable, loc) : sema->error;
}

static Expr *array_bound(Sema *sema, Decl *range, bool is_end, TokenIndex at, SourceLoc loc)
{
    Expr *first = convert_to_prvalue(sema, use(sema, range, loc));
    if (!is_end)
        return first;
    return build_binary(sema, OP_ADD, first, array_length(sema, range->type->base, loc), at);
}

static Ident *bound_name(Sema *sema, bool is_end)
{
    return ident_of(sema->ast->idents, is_end ? "end" : "begin");
}

static bool has_member_bounds(Sema *sema, const Type *type, SourceLoc loc)
{
    return type_is_class(type) &&
           lookup_member(sema, type->decl, bound_name(sema, false), LOOKUP_ORDINARY, loc) &&
           lookup_member(sema, type->decl, bound_name(sema, true), LOOKUP_ORDINARY, loc);
}

static bool require_range_type(Sema *sema, Type *type, SourceLoc loc)
{
    if (!require_complete(sema, type, loc))
        return false;
    return type->kind == TYPE_ARRAY || type_is_class_or_enum(type) ||
           (type_is_pointer(type) && type_is_class_or_enum(type->base)) ||
           error_false(sema, loc, "invalid range expression of type '%s'",
                       print_type(sema->ast, type));
}

static Expr *call_bound(Sema *sema, Expr *object, bool is_end, bool is_member, SourceLoc loc)
{
    Ident *name = bound_name(sema, is_end);
    if (!is_member && !lookup_by_arguments(sema, NULL, name, &object, 1))
        return error_expr(sema, loc, "invalid range expression of type '%s': it has no '%s'",
                          print_type(sema->ast, object->type), name->text);
    if (!is_member)
        return build_named_call(sema, name, NULL, NULL, true, &object, 1, loc);
    Expr *member = build_member(sema, object, name, loc);
    return expr_is_error(member) ? member : build_call(sema, member, NULL, 0, loc);
}

// Declares the two iterators, or leaves null those that fail.
static void declare_bounds(Sema *sema, Decl *range, Decl *bounds[2], TokenIndex at, SourceLoc loc)
{
    Type *type = range->type->base;
    if (!require_range_type(sema, type, loc))
        return;
    const bool has_members = has_member_bounds(sema, type, loc);
    for (int i = 0; i < 2 && (i == 0 || bounds[0]); i++) {
        Expr *value = type->kind == TYPE_ARRAY
                          ? array_bound(sema, range, i == 1, at, loc)
                          : call_bound(sema, use(sema, range, loc), i == 1, has_members, loc);
        bounds[i] = declare_hidden(sema, basic_type(sema, TYPE_AUTO), value);
    }
}

static Expr *some_lvalue(Sema *sema, Type *type, SourceLoc loc)
{
    return expr_opaque(sema, type_reference(sema->ast, type, TYPE_LVALUE_REF), loc);
}

Expr *range_element(Sema *sema, Expr *range, TokenIndex at)
{
    Type *type = range->type;
    const SourceLoc loc = range->loc;
    if (!require_range_type(sema, type, loc))
        return sema->error;
    if (type->kind == TYPE_ARRAY)
        return some_lvalue(sema, type->base, loc);
    Expr *first = call_bound(sema, some_lvalue(sema, type, loc), false,
                             has_member_bounds(sema, type, loc), loc);
    if (expr_is_error(first) || !require_complete(sema, first->type, loc))
        return sema->error;
    return build_unary(sema, OP_DEREF, some_lvalue(sema, type_decayed(sema->ast, first->type), loc),
                       at);
}

static Stmt *take_declarations(Sema *sema, SourceLoc loc)
{
    Stmt *stmt = scope_take_pending(sema);
    return stmt ? stmt : stmt_new(sema->ast, STMT_EMPTY, loc);
}

Stmt *check_range(Sema *sema, Syn *syn)
{
    TokenIndex at = syn->at;
    SourceLoc loc = syn_loc(sema, syn);
    Type *forwarding = type_reference(sema->ast, basic_type(sema, TYPE_AUTO), TYPE_RVALUE_REF);
    Decl *range = declare_hidden(sema, forwarding, check_expr(sema, syn->stmt.value));
    Decl *bounds[2] = {NULL, NULL};
    if (range && sema->lang->year >= 2023)
        range->var.init = extend_all_temporaries(sema, range, range->var.init);
    if (range)
        declare_bounds(sema, range, bounds, at, loc);
    Decl *cursor = bounds[1] ? bounds[0] : NULL;
    Stmt *sequence = stmt_new(sema->ast, STMT_SEQUENCE, loc);
    vec_push(sema->arena, &sequence->block, take_declarations(sema, loc));

    Stmt *loop = stmt_new(sema->ast, STMT_LOOP, loc);
    vec_push(sema->arena, &sequence->block, loop);
    loop->expr = convert_to_bool(
        sema, build_binary(sema, OP_NE, use(sema, cursor, loc), use(sema, bounds[1], loc), at));
    loop->step = build_unary(sema, OP_PRE_INCREMENT, use(sema, cursor, loc), at);
    if (type_is_class(loop->step->type))
        loop->step = convert_materialize(sema, loop->step);

    Expr *element = build_unary(sema, OP_DEREF, use(sema, cursor, loc), at);
    Decl *variable = sema_declare(sema, syn->stmt.init, ACCESS_PUBLIC);
    if (variable && variable->kind == DECL_VARIABLE && variable->var.storage == STORAGE_AUTOMATIC)
        variable_initialize(sema, variable, &element, 1, true);
    else if (variable && !variable->is_invalid)
        sema_error(sema, variable->loc, "a range-based for must declare an automatic variable");
    loop->body = take_declarations(sema, loc);
    return sequence;
}
