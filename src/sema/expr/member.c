// Member access with `.` and `->` ([expr.ref]).
#include "sema/builtin/builtin.h"
#include "sema/convert.h"
#include "sema/expr/name.h"
#include "sema/expr/operators.h"
#include "sema/message/suggest.h"
#include "sema/microsoft/microsoft.h"

Expr *member_object(Sema *sema, Syn *object, Operator op, TokenIndex at)
{
    Expr *value = check_value(sema, object);
    if (op != OP_ARROW || expr_is_error(value))
        return value;
    if (type_is_class(value->type) && sema->lang->cxx)
        value = build_arrow(sema, value, at);
    value = convert_to_prvalue(sema, value);
    if (type_is_pointer(value->type))
        return expr_deref(sema->ast, value);
    if (expr_is_error(value))
        return value;
    return error_expr(sema, sema->stream->tokens[at].loc,
                      "member reference type '%s' is not a pointer%s",
                      print_type(sema->ast, value->type),
                      type_is_class(value->type) ? "; did you mean '.'?" : "");
}

// The class of an object whose member is named; null after an error.
static Decl *object_class(Sema *sema, Expr *object, SourceLoc loc)
{
    Type *type = object->type;
    if (type_is_class(type))
        return type->decl->cls.inner || require_complete(sema, type, loc) ? type->decl : NULL;
    if (type_is_pointer(type) && type_is_class(type->base))
        sema_error(sema, loc, "member reference type '%s' is a pointer; did you mean '->'?",
                   print_type(sema->ast, type));
    else if (!expr_is_error(object))
        sema_error(sema, loc, "member reference base type '%s' is not a structure or union%s",
                   print_type(sema->ast, type),
                   type->kind == TYPE_FUNCTION
                       ? "; a declaration that ends in '()' declares a function"
                       : "");
    return NULL;
}

Expr *build_member(Sema *sema, Expr *object, Ident *name, SourceLoc loc)
{
    Decl *cls = object_class(sema, object, loc);
    if (!cls)
        return sema->error;
    Overloads what = {
        .name = name, .object = convert_materialize(sema, object), .naming_class = cls};
    what.found = lookup_member(sema, cls, name, LOOKUP_ORDINARY, loc);
    if (!what.found) {
        report_missing_member(sema, cls, name, loc);
        return sema->error;
    }
    return expr_is_error(what.object) ? sema->error : build_found(sema, &what, loc);
}

// [basic.lookup.classref]: a type named after `.` is sought in the object's class too.
static Type *type_after_dot(Sema *sema, Type *object, Syn *syn)
{
    bool is_simple = syn->kind == SYN_NAME && !syn->name.qualifier;
    if (is_simple && type_is_class(object) &&
        !(syn->name.found && syn->name.found->decl->kind == DECL_TEMPLATE_PARAM)) {
        Meaning inside = {.found = lookup_member(sema, object->decl, syn->name.ident, LOOKUP_TYPE,
                                                 syn_loc(sema, syn))};
        Type *type = meaning_type(sema, syn, &inside, true);
        if (type)
            return type;
    }
    return check_type(sema, syn);
}

// After `~`, it is enough that either lookup gives the type of the object.
static Type *destructed_type(Sema *sema, Type *object, Syn *syn)
{
    if (syn->kind == SYN_NAME && syn->name.found) {
        Context saved = sema_begin_trap(sema);
        Type *type = check_type(sema, syn);
        if (sema_end_trap(sema, saved) && type->unqualified == object->unqualified)
            return type;
    }
    return type_after_dot(sema, object, syn);
}

// The result waits for its `()`; for a scalar it is an EXPR_BOUND_METHOD with no method.
static Expr *check_destructor_name(Sema *sema, Expr *object, Syn *name)
{
    SourceLoc loc = syn_loc(sema, name);
    if (type_is_class(object->type) && !require_complete(sema, object->type, loc))
        return sema->error;
    Syn *qualifier = name->name.qualifier, *named = name->name.type;
    bool repeats = qualifier && qualifier->kind == SYN_NAME && named->kind == SYN_NAME &&
                   named->name.ident == qualifier->name.ident;
    Type *type = destructed_type(sema, object->type, repeats ? qualifier : named);
    if (type_is_error(type))
        return sema->error;
    if ((type_is_scalar(type) || type->kind == TYPE_VECTOR ||
         (type_is_void(type) && sema->lang->ms_compatible)) &&
        type->unqualified == object->type->unqualified) {
        Expr *pseudo =
            expr_new(sema->ast, EXPR_BOUND_METHOD, basic_type(sema, TYPE_UNRESOLVED), loc);
        pseudo->left = object;
        return pseudo;
    }
    if (!type_is_same_or_derived(sema, object->type, type))
        return error_expr(sema, loc, "destructor type '%s' does not match the object type '%s'",
                          print_type(sema->ast, type), print_type(sema->ast, object->type));
    Overloads what = {.name = name->name.ident,
                      .object = object,
                      .naming_class = type->decl,
                      .is_qualified = qualifier != NULL};
    what.found = lookup_own_member(sema, type->decl, what.name);
    return expr_of_overloads(sema, &what, loc);
}

Expr *check_member(Sema *sema, Syn *syn)
{
    Syn *name = syn->operands.items[1];
    Expr *object =
        convert_materialize(sema, member_object(sema, syn->operands.items[0], syn->op, syn->at));
    if (expr_is_error(object) || name->kind != SYN_NAME)
        return sema->error;
    if (name->name.ident == sema->ast->names.destructor)
        return check_destructor_name(sema, object, name);
    SourceLoc loc = syn_loc(sema, name);
    if (object->type->kind == TYPE_VECTOR)
        return builtin_swizzle(sema, object, name->name.ident, loc);
    Decl *cls = object_class(sema, object, loc);
    if (cls && name->name.qualifier && is_super(sema, name->name.qualifier)) {
        const Meaning meaning = name_meaning(sema, name);
        Overloads what = {
            .found = meaning.found, .object = object, .naming_class = meaning.naming_class};
        return meaning.is_invalid ? sema->error : build_named(sema, name, &what);
    }
    if (cls && name->name.qualifier) {
        Type *base = type_after_dot(sema, object->type, name->name.qualifier);
        if (type_is_error(base))
            return sema->error;
        if (!type_is_same_or_derived(sema, object->type, base))
            return error_expr(sema, loc, "'%s' is not a base of '%s'", print_type(sema->ast, base),
                              print_type(sema->ast, object->type));
        cls = base->decl;
    }
    if (!cls)
        return sema->error;
    Overloads what = {.object = object, .naming_class = cls};
    what.found = lookup_qualified(sema, cls, name->name.ident, LOOKUP_ORDINARY, name->at);
    return build_named(sema, name, &what);
}
