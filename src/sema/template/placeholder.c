// Deduction for `auto` and `decltype(auto)` ([dcl.type.auto.deduct]).
#include "sema/template/deduce.h"

static Type *replace_placeholder(Ast *ast, Type *type, Type *with)
{
    if (type->kind == TYPE_AUTO)
        return type_qualified(ast, with, type->quals);
    return type_with_base(ast, type, replace_placeholder(ast, type->base, with));
}

static Type *deduce_auto(Sema *sema, Type *declared, Expr *init, bool is_list, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Decl param = {.kind = DECL_TEMPLATE_PARAM};
    Deduction d;
    deduction_start(&d, sema, &(TemplateHead){&(Decl *){&param}, 1, .constraint = NULL}, loc);
    Type *unknown = type_intern(ast, &(Type){.kind = TYPE_PARAM});
    bool ok = true;
    if (is_list) {
        vec_each (item, init->list)
            ok &= deduce_from_argument(&d, unknown, *item, 0);
    } else {
        ok = deduce_from_argument(&d, replace_placeholder(ast, declared, unknown), init, 0);
    }
    if (!ok || !d.args[0])
        return error_type(sema, loc, "cannot deduce '%s' from this initializer",
                          print_type(ast, declared));
    Type *deduced = is_list ? initializer_list_of(sema, d.args[0]->type, loc) : d.args[0]->type;
    return type_is_error(deduced) ? deduced : replace_placeholder(ast, declared, deduced);
}

Type *deduce_placeholder(Sema *sema, Type *declared, Expr **args, uint32_t count, bool is_copy,
                         SourceLoc loc)
{
    for (uint32_t i = 0; i < count; i++) {
        if (expr_is_error(args[i]))
            return args[i]->type;
    }
    if (declared->kind == TYPE_DEDUCED_CLASS)
        return type_qualified(sema->ast,
                              deduce_class(sema, declared->decl, args, count, is_copy, loc),
                              declared->quals);
    Type *innermost = declared;
    while (innermost->base)
        innermost = innermost->base;
    if (innermost != declared && innermost->kind != TYPE_AUTO)
        return error_type(sema, loc, "cannot form the type '%s'", print_type(sema->ast, declared));
    if (count == 1 && args[0]->kind == EXPR_BRACED && !is_copy) {
        count = args[0]->list.count;
        args = args[0]->list.items;
    }
    if (count != 1)
        return error_type(sema, loc, "deducing '%s' requires an initializer with one expression",
                          print_type(sema->ast, declared));
    if (declared->kind == TYPE_DECLTYPE_AUTO)
        return decltype_of(sema, expr_resolved(sema, args[0]));
    if (type_is_void(args[0]->type) && declared->kind == TYPE_AUTO)
        return args[0]->type->unqualified;
    return deduce_auto(sema, declared, args[0], args[0]->kind == EXPR_BRACED && is_copy, loc);
}
