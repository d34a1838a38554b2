#include "sema/expr/comparison.h"

#include "sema/expr/operands.h"

static const char *const category_names[] = {
    [ORDERING_PARTIAL] = "partial_ordering",
    [ORDERING_WEAK] = "weak_ordering",
    [ORDERING_STRONG] = "strong_ordering",
};

Type *comparison_category(Sema *sema, ComparisonCategory category, SourceLoc loc)
{
    Decl *cls = sema_find_std(sema, category_names[category]);
    if (!cls || cls->kind != DECL_CLASS || cls->cls.state != STATE_COMPLETE)
        return error_type(sema, loc, "'std::%s' was not found; include <compare>",
                          category_names[category]);
    return cls->type;
}

ComparisonCategory comparison_category_of(const Type *type)
{
    for (int category = ORDERING_PARTIAL; category <= ORDERING_STRONG; category++) {
        if (type_is_class(type) && decl_is_in_std(type->decl, category_names[category]))
            return category;
    }
    return ORDERING_NONE;
}

Expr *comparison_result(Sema *sema, Type *category, const char *name, SourceLoc loc)
{
    if (type_is_error(category))
        return sema->error;
    Found *found = lookup_own_member(sema, category->decl, ident_of(sema->ast->idents, name));
    if (!found || found->decl->kind != DECL_VARIABLE)
        return error_expr(sema, loc, "'%s' has no static member '%s'",
                          print_type(sema->ast, category), name);
    if (!decl_use(sema, found->decl, loc))
        return sema->error;
    return init_copy(sema, category->unqualified, expr_of_decl(sema->ast, found->decl, loc));
}

Expr *build_three_way(Sema *sema, Expr *left, Expr *right, SourceLoc loc)
{
    bool is_partial = type_is_real(left->type);
    Type *type = comparison_category(sema, is_partial ? ORDERING_PARTIAL : ORDERING_STRONG, loc);
    Decl *first = operand_hold(sema, left);
    Decl *second = operand_hold(sema, right);
    static const struct {
        Operator op;
        const char *result;
    } tests[] = {{OP_GT, "greater"}, {OP_LT, "less"}, {OP_EQ, "equivalent"}};

    Expr *result = comparison_result(sema, type, is_partial ? "unordered" : "greater", loc);
    for (size_t i = is_partial ? 0 : 1; i < COUNT_OF(tests) && !expr_is_error(result); i++) {
        Expr *choice = expr_new(sema->ast, EXPR_CONDITIONAL, type, loc);
        choice->condition = expr_binary(sema->ast, tests[i].op, operand_held(sema, first),
                                        operand_held(sema, second), truth_type(sema), loc);
        choice->left = comparison_result(sema, type, tests[i].result, loc);
        choice->right = result;
        result = expr_is_error(choice->left) ? sema->error : choice;
    }
    return operand_let(sema, first, operand_let(sema, second, result));
}
