// The parts of a function's declaration that are checked when first needed: its `noexcept` and its
// default arguments.
#include "sema/builtin/builtin.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/validate/validate.h"

void function_resolve_noexcept(Sema *sema, Decl *function, SourceLoc loc)
{
    if (!function->fn.noexcept_pending)
        return;
    if (function->is_resolving) {
        sema_error(sema, loc, "the exception specification of '%s' uses itself",
                   print_qualified_name(sema->ast, function));
        return;
    }
    function->is_resolving = true;
    Frame frame;
    sema_enter(sema, &frame, function->scope, function, loc);
    sema->context.accessor = function;
    Syn *syn = function->syntax ? declarator_function(function->syntax) : NULL;
    bool is_noexcept = false;
    if (syn && syn->function.exceptions == THROWS_CONDITIONAL) {
        Syn *condition = sema_parsed(sema, syn->function.condition);
        function_open_scope(sema, function, function->syntax, SCOPE_PROTOTYPE);
        check_converted_condition(sema, condition, &is_noexcept);
    } else {
        is_noexcept = class_implicit_noexcept(sema, function);
    }
    sema_leave(sema, &frame);
    Signature signature = function->type->signature;
    signature.is_noexcept = is_noexcept;
    function->type = type_with_signature(sema->ast, function->type, signature);
    function->is_resolving = function->fn.noexcept_pending = false;
}

bool function_is_noexcept(Sema *sema, Decl *function, SourceLoc loc)
{
    function_resolve_noexcept(sema, function, loc);
    return function->type->signature.is_noexcept || decl_has_attribute(function, ATTR_NOTHROW);
}

uint32_t function_required_count(Sema *sema, Decl *function)
{
    uint32_t count = (uint32_t)function->type->count;
    DefaultArgument *defaults = function->fn.defaults;
    TokenIndex horizon = sema->context.horizon;
    for (; defaults && count && defaults[count - 1].param; count--) {
        // One that a later declaration added is hidden from a body that is checked late.
        DefaultArgument *last = &defaults[count - 1];
        if (horizon && last->is_added && last->param->at > horizon)
            break;
    }
    return count;
}

// Whether `param` belongs to the declarator, and some parameter there is named, as in `sizeof`.
static bool names_own_parameter(const Syn *declarator, const Syn *param)
{
    const Syn *prototype = declarator ? declarator_function(declarator) : NULL;
    bool is_own = false;
    bool is_named = false;
    for (uint32_t i = 0; prototype && i < prototype->function.params.count; i++) {
        is_own |= prototype->function.params.items[i] == param;
        is_named |= (prototype->function.params.items[i]->flags & SYN_IS_NAMED_IN_PROTOTYPE) != 0;
    }
    return is_own && is_named;
}

static bool lies_in(const Scope *inner, const Scope *outer)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

Expr *function_default_argument(Sema *sema, Decl *function, uint32_t index, SourceLoc loc)
{
    DefaultArgument *argument = &function->fn.defaults[index];
    while (argument->hidden && !lies_in(sema->context.scope, argument->scope))
        argument = argument->hidden;
    Expr *value = argument->value;
    if (!value && argument->is_checking)
        return error_expr(sema, loc, "a default argument of '%s' uses itself",
                          print_qualified_name(sema->ast, function));
    if (!value) {
        const bool is_unevaluated = sema->context.is_unevaluated;
        const bool is_discarded = sema->context.is_discarded;
        Frame frame;
        sema_enter(sema, &frame, argument->scope, function, loc);
        sema->context.accessor = function;
        sema->context.is_unevaluated = is_unevaluated;
        sema->context.is_discarded = is_discarded;
        argument->is_checking = true;
        Syn *declarator = function->syntax;
        Syn *init = sema_parsed(sema, argument->param->declarator.init);
        validate_default_argument(sema, init);
        if (names_own_parameter(declarator, argument->param))
            function_open_scope(sema, function, declarator, SCOPE_PROTOTYPE);
        else
            scope_push(sema, SCOPE_PROTOTYPE);
        Type *type = function->type->params[index];
        // Every unit must give a closure in a method's default argument the same name.
        if (decl_is_member(function)) {
            Decl *param = decl_new(sema->ast, DECL_VARIABLE, NULL, function, loc);
            param->type = type;
            param->var.is_parameter = true;
            param->var.index = index;
            sema->context.initialized = param;
        }
        value = init_copy(sema, type, check_expr(sema, init));
        if (type_is_class(type) && !expr_is_error(value))
            class_use_destructor(sema, type, loc);
        value->is_default_argument = !expr_is_error(value);
        argument->is_checking = false;
        sema_leave(sema, &frame);
        if (!(is_unevaluated || is_discarded) || expr_is_error(value))
            argument->value = value;
    }
    return expr_is_error(value) ? value : builtin_at_call_site(sema, value, loc);
}
