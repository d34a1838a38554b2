#include "sema/body/handler.h"

#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"

static bool require_catchable(Sema *sema, Type *type, SourceLoc loc)
{
    if (type_is_error(type))
        return false;
    if (type->has_placeholder || type_is_variably_modified(type))
        return error_false(sema, loc, "cannot catch '%s'", print_type(sema->ast, type));
    if (type->kind == TYPE_RVALUE_REF)
        return error_false(sema, loc, "cannot catch exceptions by rvalue reference");
    if (type_is_reference(type) || type_is_pointer(type))
        return !type_is_class(type->base) || require_complete(sema, type->base, loc);
    if (!require_complete(sema, type, loc))
        return false;
    if (type_is_class(type) && type->decl->cls.is_abstract)
        return error_false(sema, loc, "variable type '%s' is an abstract class",
                           print_type(sema->ast, type));
    return true;
}

Handler check_caught(Sema *sema, Syn *caught)
{
    Syn *declarator = caught->stmt.init;
    Syn *name = declarator->declarator.name;
    SourceLoc loc = syn_loc(sema, name ? name : declarator);
    Type *type = check_type(sema, declarator->declarator.type);
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION)
        type = type_decayed(sema->ast, type);
    if (syn_defines_tag(declarator->declarator.type))
        type = error_type(sema, loc, "a type cannot be defined in a handler");
    if (!require_catchable(sema, type, loc))
        type = sema->error->type;

    Handler handler = {.loc = loc, .type = type_referent(type)->unqualified};
    if (!name && !type_is_class(type))
        return handler;
    Decl *variable = handler.variable = decl_new(
        sema->ast, DECL_VARIABLE, name ? name->name.ident : NULL, body_function(sema), loc);
    variable->type = type;
    variable->is_invalid = type_is_error(type);
    variable->var.is_defined = true;
    if (name) {
        variable->order = name->at;
        scope_add(sema, sema->context.scope, variable);
    }
    if (type_is_class(type) && class_use_destructor(sema, type, loc)) {
        Type *reference = type_reference(sema->ast, handler.type, TYPE_LVALUE_REF);
        handler.exception = variable_hidden(sema, reference, loc);
        variable->var.init = init_copy(sema, type, expr_of_decl(sema->ast, handler.exception, loc));
    }
    return handler;
}

void check_handler_order(Sema *sema, Stmt *stmt)
{
    vec_each (handler, stmt->handlers) {
        for (Handler *earlier = stmt->handlers.items; earlier != handler; earlier++) {
            if (!earlier->type) {
                sema_error(sema, earlier->loc, "catch-all handler must come last");
                return;
            }
            if (handler->type && handler->type == earlier->type && !type_is_error(handler->type))
                sema_warning(sema, handler->loc, "exceptions",
                             "exception of type '%s' will be caught by earlier handler",
                             print_type(sema->ast, handler->type));
        }
    }
}
