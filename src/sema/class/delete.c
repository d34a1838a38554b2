// Delete-expressions ([expr.delete]).
#include "sema/class/allocation.h"
#include "sema/expr/operands.h"

// `pointer ? operator delete(pointer, ...) : void()`
static Expr *delete_by_destroying(Sema *sema, const Deallocation *deallocation, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Type *nothing = basic_type(sema, TYPE_VOID);
    Decl *holder = operand_hold(sema, deallocation->pointer);
    Expr *pointer = operand_held(sema, holder);
    Expr *choice = expr_new(ast, EXPR_CONDITIONAL, nothing, loc);
    choice->condition = convert_to_bool(sema, pointer);
    choice->left = call_destroying(sema, deallocation->deallocator, pointer, loc);
    choice->right = expr_new(ast, EXPR_ZERO, nothing, loc);
    return expr_is_error(choice->left) ? choice->left : operand_let(sema, holder, choice);
}

Expr *check_delete(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    Expr *pointer = convert_to_object_pointer(sema, check_value(sema, syn->operands.items[0]));
    if (expr_is_error(pointer))
        return pointer;
    if (!type_is_pointer(pointer->type) || pointer->type->base->kind == TYPE_FUNCTION ||
        (type_is_void(pointer->type->base) && sema->context.is_trapping))
        return error_expr(sema, loc, "cannot delete expression of type '%s'",
                          print_type(sema->ast, pointer->type));
    Type *type = pointer->type->base;
    bool is_complete = !type_is_void(type) && type_is_complete(sema, type_element(type), loc);
    if (!is_complete)
        sema_warning(sema, loc, "delete-incomplete", "deleting pointer to incomplete type '%s'",
                     print_type(sema->ast, type));

    Deallocation *deallocation = arena_new(sema->arena, Deallocation);
    deallocation->pointer = pointer;
    deallocation->is_array = syn->op == OP_DELETE_ARRAY || type->kind == TYPE_ARRAY;
    deallocation->is_global = syn->flags & SYN_IS_GLOBAL;
    bool knows_size = is_complete;
    if (deallocation->is_array) {
        Decl *cls = element_class(type);
        deallocation->array_delete_takes_size = array_delete_takes_size(sema, type, loc);
        knows_size &=
            deallocation->array_delete_takes_size || (cls && !cls->cls.has_trivial_destructor);
    }
    deallocation->deallocator =
        use_usual_deallocator(sema, deallocation->is_array ? OP_DELETE_ARRAY : OP_DELETE,
                              type_element(type), deallocation->is_global, knows_size, loc);
    if (!deallocation->deallocator)
        return sema->error;
    if (function_is_destroying_delete(deallocation->deallocator) && !has_virtual_destructor(type))
        return delete_by_destroying(sema, deallocation, loc);
    if (is_complete && !class_use_destructor(sema, type, loc))
        return sema->error;
    Expr *expr = expr_new(sema->ast, EXPR_DELETE, basic_type(sema, TYPE_VOID), loc);
    expr->deallocation = deallocation;
    return expr;
}
