// Mistakes in the use of `memset`, `abs`, `delete` and their kin.
#include "sema/warn/family.h"

// As in `memset(p, 0, sizeof p)`.
static void warn_of_size_argument(Pass *pass, const Syn *call, const Decl *function)
{
    Syn *const *parts = call->operands.items;
    if (parts[3]->kind != SYN_QUERY || parts[3]->op != OP_SIZEOF)
        return;
    const Syn *measured = without_parentheses(parts[3]->operands.items[0]);
    const Decl *pointer = named_decl(measured);
    if (!pointer || pointer->is_pattern || pointer->kind != DECL_VARIABLE ||
        !type_is_pointer(pointer->type) || type_is_void(pointer->type->base) ||
        is_in_macro(pass->sema, call->at) ||
        (named_decl(parts[1]) != pointer && named_decl(parts[2]) != pointer))
        return;
    report(pass->sema, syn_loc(pass->sema, measured), "sizeof-pointer-memaccess",
           "'%s' is given the size of the pointer '%s', and not of what it points to",
           function->name->text, pointer->name->text);
}

static void warn_if_vtable_is_hit(Pass *pass, Expr *destination, const Decl *function)
{
    const Expr *pointer = as_written(destination);
    const Type *type = type_is_pointer(pointer->type) ? pointer->type->base : pointer->type;
    if (pointer->syntax && type_is_class(type) && class_is_dynamic(type->decl))
        report_if_reached(
            pass, destination, loc_at(pass->sema, main_token(pointer->syntax)),
            "dynamic-class-memaccess",
            "'%s' is given a pointer to the dynamic class '%s', with its vtable pointer",
            function->name->text, print_type(pass->ast, (Type *)type));
}

static void warn_of_absolute_value(Pass *pass, const Syn *call, Expr *argument,
                                   const Decl *function)
{
    Type *type = as_written(argument)->type;
    const Type *wanted = function->type->params[0];
    if (type_is_real(type)
            ? type_is_integer(wanted)
            : type_is_integer(type) && (type_is_real(wanted) || type_width(pass->ast, type) >
                                                                    type_width(pass->ast, wanted)))
        report(pass->sema, loc_at(pass->sema, first_token(call)), "absolute-value",
               "'%s' takes '%s', but the argument has type '%s'", function->name->text,
               print_type(pass->ast, (Type *)wanted), print_type(pass->ast, type));
}

void warn_of_library_call(Pass *pass, const Expr *expr)
{
    const Language *lang = pass->sema->lang;
    const Syn *call =
        expr->call.count == 1 || expr->call.count == 3 ? own_syntax(expr, SYN_CALL) : NULL;
    const Decl *function = call ? named_decl(call->operands.items[0]) : NULL;
    if (!function || function->kind != DECL_FUNCTION || !function->is_extern_c ||
        function->is_static || lang->no_builtins || lang->freestanding ||
        call->operands.count != expr->call.count + 1 || function->type->count != expr->call.count)
        return;
    const char *name = function->name->text;
    if (expr->call.count == 3 && IS_ONE_OF(name, "memset", "memcpy", "memmove", "memcmp")) {
        warn_of_size_argument(pass, call, function);
        warn_if_vtable_is_hit(pass, expr->call.args[0], function);
    } else if (expr->call.count == 1 && !lang->cxx &&
               IS_ONE_OF(name, "abs", "labs", "llabs", "fabs", "fabsf")) {
        warn_of_absolute_value(pass, call, expr->call.args[0], function);
    }
}

// Like Clang, it goes by the initialiser of the pointer, whatever is assigned later.
void warn_if_delete_mismatches(Pass *pass, const Expr *expr)
{
    const Expr *pointer = as_written(expr->deallocation->pointer);
    const Decl *variable = pointer->kind == EXPR_DECL ? pointer->decl : NULL;
    if (!variable || variable->kind != DECL_VARIABLE || variable->var.is_parameter ||
        !variable->var.init)
        return;
    const Expr *init = as_written(variable->var.init);
    const bool deletes_array = expr->deallocation->is_array;
    if (init->kind == EXPR_NEW && (init->allocation->count != NULL) != deletes_array)
        report(pass->sema, expr->loc, "mismatched-new-delete",
               "'delete%s' applied to a pointer that was allocated with 'new%s'",
               deletes_array ? "[]" : "", deletes_array ? "" : "[]");
}
