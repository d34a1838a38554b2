// The one walk over the expressions of the user's code. It runs in every compile, so each node
// costs only a few tests unless it looks suspect.
#include "sema/warn/extension.h"
#include "sema/warn/family.h"
#include "sema/warn/operands.h"

static void walk_expr(void *context, Expr *expr);

static bool is_converted(const Expr *expr)
{
    return (expr->kind == EXPR_INTEGER && expr->type->kind == TYPE_ENUM) ||
           (!expr->syntax && (expr->kind == EXPR_MATERIALIZE ||
                              (expr->kind == EXPR_CAST && expr->op == CAST_ARITHMETIC)));
}

static void visit_values(Pass *pass, Expr **values, uint32_t count, bool are_elements)
{
    for (uint32_t i = 0; i < count; i++) {
        if (values[i] && is_converted(values[i]) && !values[i]->is_default_argument)
            warn_of_conversion(pass, values[i], are_elements);
    }
}

static void visit_assignment(Pass *pass, Expr *expr, const Syn *syn)
{
    const Decl *field = expr->left->kind == EXPR_MEMBER ? expr_bit_field(expr->left) : NULL;
    if (field)
        warn_of_bit_field_value(pass, field, expr->right, expr->loc);
    else
        visit_values(pass, &expr->right, 1, false);
    if (pass->wants->copies)
        warn_if_copy_is_deprecated(pass, expr->type, SPECIAL_COPY_ASSIGNMENT);
    warn_of_overflow(pass, expr->right);
    warn_of_self_assignment(pass, expr, syn);
}

static void visit_binary(Pass *pass, Expr *expr)
{
    const Syn *syn = own_syntax(expr, SYN_BINARY);
    if (!syn || syn->op != expr->op)
        return;
    switch (expr->op) {
    case OP_ASSIGN: visit_assignment(pass, expr, syn); return;
    case OP_COMMA: warn_if_discarded(pass, expr->left, true); return;
    case OP_AND:
    case OP_OR: warn_of_overlap(pass, expr, syn); break;
    case OP_ADD:
        if (syn->operands.items[0]->kind == SYN_STRING)
            warn_of_string_sum(pass, expr, syn);
        break;
    case OP_DIV:
        warn_of_size_quotient(pass, syn);
        warn_of_operand_values(pass, expr, syn);
        break;
    case OP_SHL:
    case OP_SHR:
    case OP_REM: warn_of_operand_values(pass, expr, syn); break;
    default: break;
    }
    if (operator_is_comparison(expr->op))
        warn_of_comparison(pass, expr, syn);
    else if (pass->wants->conversion && expr->op < OP_SHL && type_is_arithmetic(expr->type) &&
             type_is_arithmetic(expr->left->type))
        visit_values(pass, (Expr *[]){expr->left, expr->right}, 2, false);
    if (expr->op >= OP_BIT_XOR)
        warn_of_precedence(pass, expr, syn);
}

static void visit_operator_call(Pass *pass, Expr *expr)
{
    const Call *call = &expr->call;
    const Syn *syn = own_syntax(expr, SYN_BINARY);
    if (syn && syn->op == OP_ASSIGN)
        warn_of_self_assignment(pass, expr, syn);
    else if (syn && operator_is_comparison(syn->op) && call->count)
        warn_of_stream_precedence(pass, syn, call->object ? call->object : call->args[0]);
}

static void visit_indirect_call(Pass *pass, const Call *call)
{
    const Expr *pointer = as_written(call->callee);
    if ((pointer->kind == EXPR_DECL || pointer->kind == EXPR_MEMBER) && pointer->decl->attributes)
        warn_of_format(pass, call, pointer->decl);
}

static void visit_call(Pass *pass, Expr *expr)
{
    const Decl *function = expr->call.function;
    visit_values(pass, expr->call.args, expr->call.count, false);
    if (!function) {
        if (expr->call.callee)
            visit_indirect_call(pass, &expr->call);
        return;
    }
    pass->calls_itself |= function == pass->function;
    if (function->is_extern_c && function->name->length <= strlen("memmove"))
        warn_of_library_call(pass, expr);
    if (function->is_implicit && pass->wants->copies &&
        (function->fn.special == SPECIAL_COPY_CONSTRUCTOR ||
         function->fn.special == SPECIAL_COPY_ASSIGNMENT))
        warn_if_copy_is_deprecated(pass, function->parent->type, function->fn.special);
    if (decl_has_attribute(function, ATTR_DEPRECATED))
        warn_of_deprecated_function(pass, function, expr);
    // Those of the library that take a `va_list` need no attribute.
    if (function->type->signature.variadic || function->name->text[0] == 'v' ||
        (function->attributes && function->attributes->format.family))
        warn_of_format(pass, &expr->call, function);
    if (function->name->op)
        visit_operator_call(pass, expr);
}

static void visit_lambda(Pass *pass, const Decl *closure, const Syn *lambda)
{
    const Syn *call_operator = lambda->lambda.call_operator;
    warn_if_this_is_captured(pass, closure, lambda);
    if (pass->wants->unused_parameters && call_operator->declarator.heads.count)
        warn_of_unused_parameters(pass->sema, call_operator, NULL);
    if (pass->wants->unused_captures)
        warn_of_unused_captures(pass, closure, lambda);
}

static void visit_aggregate(Pass *pass, Expr *expr)
{
    visit_values(pass, expr->aggregate.items, expr->aggregate.count, true);
    if (pass->wants->missing_braces)
        warn_of_missing_braces(pass, expr);
    if (!type_is_class(expr->type))
        return;
    const Syn *lambda = own_syntax(expr, SYN_LAMBDA);
    if (lambda)
        visit_lambda(pass, expr->type->decl, lambda);
    else if (pass->wants->missing_fields)
        warn_of_missing_fields(pass, expr);
    if (pass->sema->warnings->has_deprecated_fields && braces_of(expr))
        warn_of_deprecated_designators(pass, expr->type->decl, braces_of(expr));
}

static void visit_cast(Pass *pass, Expr *expr)
{
    if (expr->op == CAST_LOAD && pass->wants->copies && as_written(expr)->syntax)
        warn_if_copy_is_deprecated(pass, expr->type, SPECIAL_COPY_CONSTRUCTOR);
    else if (expr->op == CAST_TO_BOOL && type_is_pointer(expr->operand->type) && !expr->syntax)
        warn_if_always_true(pass, expr);
    else if (expr->op == CAST_REINTERPRET && expr->type->kind != expr->operand->type->kind)
        warn_of_pointer_cast(pass, expr);
}

static void visit_name(Pass *pass, const Expr *expr)
{
    Decl *decl = expr->decl;
    if (decl == pass->declaring) {
        note_if_unvalued(pass, decl);
        pass->declaring = NULL;
    } else if (decl->kind == DECL_FUNCTION && decl_has_attribute(decl, ATTR_DEPRECATED)) {
        warn_of_deprecated_function(pass, decl, expr);
    }
}

static void walk_binary(Pass *pass, Expr *expr)
{
    const uint32_t pending_count = pass->pending.count;
    visit_binary(pass, expr);
    walk_expr(pass, expr->left);
    walk_expr(pass, expr->right);
    // Clang finds no path to the bound of an array in a cast, which a hidden variable is given.
    if (expr->op == OP_ASSIGN && expr->left->kind == EXPR_DECL && !expr->left->decl->name)
        pass->pending.count = pending_count;
}

static void walk_unary(Pass *pass, Expr *expr)
{
    const Syn *syn = expr->op == OP_DEREF && expr->operand->kind == EXPR_BINARY
                         ? own_syntax(expr, SYN_BINARY)
                         : NULL;
    if (syn && syn->op == OP_SUBSCRIPT)
        warn_of_subscript(pass, expr, syn);
    if (expr->op == OP_COMPLEMENT)
        warn_of_complement(pass, expr);
    if (is_increment(expr->op) && expr->operand->kind == EXPR_DECL && !pass->increment)
        pass->increment = expr;
    pass->address_depth += expr->op == OP_ADDRESS;
    walk_expr(pass, expr->operand);
    pass->address_depth -= expr->op == OP_ADDRESS;
}

static void walk_expr(void *context, Expr *expr)
{
    Pass *pass = context;
    if (pass->wants->casts)
        warn_of_cast(pass, expr);
    if (pass->wants->extensions)
        warn_if_expression_is_extension(pass, expr);
    const Syn *syn;
    switch (expr->kind) {
    case EXPR_INTEGER:
        if (expr->syntax && expr->syntax->kind == SYN_QUERY)
            warn_of_sizeof(pass, expr->syntax);
        return;
    case EXPR_DECL:
    case EXPR_MEMBER_ADDRESS: visit_name(pass, expr); return;
    case EXPR_CAST:
        if (expr->op != CAST_LOAD || type_is_class(expr->type))
            visit_cast(pass, expr);
        walk_expr(pass, expr->operand);
        return;
    case EXPR_MEMBER:
        expr->decl->is_referenced |= expr->decl->is_implicit; // a capture
        walk_expr(pass, expr->operand);
        return;
    case EXPR_UNARY: walk_unary(pass, expr); return;
    case EXPR_BINARY: walk_binary(pass, expr); return;
    case EXPR_COMPOUND_ASSIGN:
        if ((syn = own_syntax(expr, SYN_BINARY)))
            warn_of_operand_values(pass, expr, syn);
        break;
    case EXPR_CONDITIONAL: warn_of_conditional_precedence(pass, expr); break;
    case EXPR_CALL:
    case EXPR_CONSTRUCT: visit_call(pass, expr); break;
    case EXPR_BUILTIN: warn_of_library_call(pass, expr); break;
    case EXPR_AGGREGATE: visit_aggregate(pass, expr); break;
    case EXPR_DELETE:
        warn_if_delete_mismatches(pass, expr);
        warn_of_deprecated_destructor(pass, expr->deallocation->pointer->type->base, expr->loc);
        warn_of_destruction(pass, expr);
        break;
    case EXPR_THROW: warn_if_throw_terminates(pass, expr); break;
    case EXPR_DESTROY: warn_of_destruction(pass, expr); break;
    case EXPR_VA_ARG:
        if ((syn = own_syntax(expr, SYN_VA_ARG)))
            warn_of_va_arg(pass, expr, syn);
        break;

    case EXPR_STATEMENTS: walk_stmt(pass, expr->body); break;
    default: break;
    }
    visit_operands(expr, walk_expr, pass);
}

void walk_full_expr(Pass *pass, Expr *expr)
{
    pass->increment = NULL;
    walk_expr(pass, expr);
    if (pass->increment && pass->increment != expr)
        warn_if_unsequenced(pass, expr, pass->increment);
}

void walk_initializer(Pass *pass, Expr *init)
{
    if (!init)
        return;
    visit_values(pass, &init, 1, false);
    warn_of_overflow(pass, init);
    walk_full_expr(pass, init);
}
