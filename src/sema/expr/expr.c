// The dispatch from expression syntax to its checker, and what all of them share.
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/expr/operators.h"
#include "sema/expr/primary.h"
#include "sema/microsoft/microsoft.h"
#include "sema/template/constraint.h"

Expr *expr_opaque(Sema *sema, Type *type, SourceLoc loc)
{
    return expr_yielding(expr_new(sema->ast, EXPR_OPAQUE, type, loc), type);
}

Expr *expr_resolved(Sema *sema, Expr *expr)
{
    if (expr->type->kind != TYPE_UNRESOLVED)
        return expr;
    if (expr->kind == EXPR_BRACED || expr->kind == EXPR_DESIGNATED)
        return error_expr(sema, expr->loc, "an initializer list cannot be used here");
    Overloads *set = expr->kind == EXPR_OVERLOADS ? expr->overloads : NULL;
    Decl *function = set ? overloads_single(sema, set, expr->loc) : NULL;
    if (set && !function)
        return error_expr(sema, expr->loc,
                          "reference to overloaded function '%s' could not be resolved",
                          set->name->text);
    if (!set || ((function->fn.is_method || function->fn.has_explicit_object) &&
                 !(set->is_address && set->is_qualified && !set->object)))
        return error_expr(
            sema, expr->loc,
            "reference to non-static member function must be called; did you forget '()'?");
    return overloads_choose(sema, set, function, expr->loc);
}

Expr *overloads_choose(Sema *sema, const Overloads *set, Decl *function, SourceLoc loc)
{
    Found *found = set->found;
    while (found->next && found->decl != function && found->decl != function->template)
        found = found->next;
    Expr *object = NULL;
    if (function->fn.is_method && set->naming_class)
        object = expr_opaque(sema, set->naming_class->type, loc);
    if (!found_is_accessible(sema, set->naming_class, found, object, loc))
        return sema->error;
    Expr *expr = expr_of_function(sema, function, loc);
    if (set->is_address && expr->kind == EXPR_DECL)
        expr = expr_address(sema->ast, expr);
    return after_object(sema, set->object, expr);
}

static bool is_in_register(const Expr *object)
{
    while (object->kind == EXPR_MEMBER)
        object = object->operand;
    const Syn *syn = object->kind == EXPR_DECL ? object->decl->syntax : NULL;
    return syn && syn->kind == SYN_DECLARATOR && (syn->declarator.specifiers & SPEC_REGISTER);
}

Expr *build_address(Sema *sema, Expr *operand, SourceLoc loc)
{
    if (operand->kind == EXPR_OVERLOADS && operand->overloads->name == sema->ast->names.destructor)
        return error_expr(sema, loc, "cannot take the address of a destructor");
    if (operand->kind == EXPR_OVERLOADS && !operand->overloads->is_address) {
        Overloads set = *operand->overloads;
        set.is_address = true;
        set.is_qualified &= !operand->is_parenthesized;
        Expr *address = expr_of_overloads(sema, &set, loc);
        bool is_single =
            set.found->decl->kind == DECL_FUNCTION &&
            (!set.found->next || (sema->lang->year >= 2020 && overloads_single(sema, &set, loc)));
        return is_single ? expr_resolved(sema, address) : address;
    }
    operand = expr_resolved(sema, operand);
    if (expr_is_error(operand))
        return operand;
    if (operand->category != LVALUE)
        return error_expr(sema, loc, "cannot take the address of an rvalue of type '%s'",
                          print_type(sema->ast, operand->type));
    if (expr_bit_field(operand))
        return error_expr(sema, loc, "address of bit-field requested");
    if (!sema->lang->cxx && is_in_register(operand))
        return error_expr(sema, loc, "address of register variable requested");
    Expr *address = expr_address(sema->ast, operand);
    address->loc = loc;
    return address;
}

bool check_expr_list(Sema *sema, SynList list, ExprVec *exprs)
{
    bool ok = true;
    for (uint32_t i = 0; i < list.count && (ok || !sema->context.is_trapping); i++) {
        Syn *syn = list.items[i];
        if (syn->kind != SYN_EXPANSION) {
            vec_push(sema->arena, exprs, check_expr(sema, syn));
            ok &= !expr_is_error(exprs->items[exprs->count - 1]);
            continue;
        }
        Expander e = expander_start(sema, syn->expansion.packs, syn_loc(sema, syn));
        while (expander_next(sema, &e)) {
            Expr *expr = ok ? check_expr(sema, syn->expansion.pattern) : sema->error;
            ok = !expr_is_error(expr);
            vec_push(sema->arena, exprs, expr);
        }
        ok &= !e.is_invalid;
    }
    return ok;
}

bool check_initializer(Sema *sema, Syn *init, ExprVec *args)
{
    init = sema_parsed(sema, init);
    if (init->kind != SYN_ARGUMENTS)
        return check_expr_list(sema, (SynList){&init, 1}, args);
    bool ok = check_expr_list(sema, init->operands, args);
    // `T({a, b})` is not `T{a, b}`.
    if (ok && args->count == 1 && args->items[0]->kind == EXPR_BRACED)
        args->items[0]->is_parenthesized = true;
    return ok;
}

// Whether it is only signs, casts and at most one operator, on integer literals.
static bool is_plain_integer(const Expr *expr)
{
    while (type_is_integer(expr->type) && (expr->kind == EXPR_UNARY || expr->kind == EXPR_CAST))
        expr = expr->operand;
    if (expr->kind == EXPR_BINARY)
        return expr->left->kind == EXPR_INTEGER && expr->right->kind == EXPR_INTEGER;
    return expr->kind == EXPR_INTEGER;
}

// The same for a long list. Its plain integers are folded, and share a node if their syntax does.
static bool check_long_list(Sema *sema, SynList list, ExprVec *exprs)
{
    Map integers = {0};
    vec_each (item, list) {
        Expr *known = map_get(&integers, *item);
        if (known) {
            vec_push(sema->arena, exprs, known);
            continue;
        }
        if (!check_expr_list(sema, (SynList){item, 1}, exprs))
            return false;
        if ((*item)->kind == SYN_EXPANSION)
            continue;
        Expr **expr = &exprs->items[exprs->count - 1];
        Integer value;
        if (!is_plain_integer(*expr) || !eval_integer(sema, *expr, false, &value))
            continue;
        if ((*expr)->kind != EXPR_INTEGER)
            *expr = expr_integer(sema->ast, (*expr)->type, value, (*expr)->loc);
        *map_slot(sema->arena, &integers, *item) = *expr;
    }
    return true;
}

static Expr *check_braced(Sema *sema, Syn *syn)
{
    Expr *braced =
        expr_new(sema->ast, EXPR_BRACED, basic_type(sema, TYPE_UNRESOLVED), syn_loc(sema, syn));
    braced->list.capacity = syn->operands.count;
    braced->list.items = arena_array(sema->arena, Expr *, syn->operands.count);
    bool ok = (syn->operands.count < LONG_LIST ? check_expr_list : check_long_list)(
        sema, syn->operands, &braced->list);
    return ok ? braced : sema->error;
}

static Expr *check_designated(Sema *sema, Syn *syn)
{
    Syn **parts = syn->operands.items;
    Expr *expr =
        expr_new(sema->ast, EXPR_DESIGNATED, basic_type(sema, TYPE_UNRESOLVED), syn_loc(sema, syn));
    if (syn->op == OP_DOT) {
        expr->designated.name = parts[0]->name.ident;
    } else {
        Integer first, last;
        if (!check_integer_constant(sema, parts[0], &first) ||
            !check_integer_constant(sema, parts[1] ? parts[1] : parts[0], &last))
            return sema->error;
        if (first < 0 || last < first || last >= INT32_MAX)
            return error_expr(sema, expr->loc, "array designator is out of range");
        expr->designated.first = (uint64_t)first;
        expr->designated.last = (uint64_t)last;
    }
    expr->designated.value = check_expr(sema, parts[syn->operands.count - 1]);
    return expr_is_error(expr->designated.value) ? sema->error : expr;
}

// C++23's `object[a, b]`, with any number of operands.
static Expr *check_subscripts(Sema *sema, Expr *object, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    ExprVec args = {0};
    if (!check_expr_list(sema, syn->operands.items[1]->operands, &args))
        return sema->error;
    if (args.count == 1)
        return build_binary(sema, OP_SUBSCRIPT, object, args.items[0], syn->at);
    if (!type_is_class(object->type))
        return error_expr(sema, loc, "a built-in subscript takes exactly one operand");
    Expr *callee = build_member(sema, object, sema->ast->names.operators[OP_SUBSCRIPT], loc);
    return expr_is_error(callee) ? callee : build_call(sema, callee, args.items, args.count, loc);
}

static Expr *check_operator(Sema *sema, Syn *syn)
{
    Syn **operands = syn->operands.items;
    if (syn->op == OP_CO_AWAIT)
        return check_await(sema, syn);
    Expr *left = syn->op == OP_ADDRESS        ? check_member_address(sema, operands[0])
                 : sema->property_names.count ? property_check_operator(sema, syn)
                                              : NULL;
    if (left)
        return left;
    left = check_expr(sema, operands[0]);
    if (expr_is_error(left))
        return left;
    if (syn->op == OP_SUBSCRIPT && operands[1]->kind == SYN_ARGUMENTS)
        return check_subscripts(sema, left, syn);
    Expr *right = syn->kind == SYN_BINARY ? check_expr(sema, operands[1]) : NULL;
    if (right && expr_is_error(right))
        return right;
    TokenIndex saved = sema->context.horizon;
    sema->context.horizon = horizon_of(sema, syn);
    Expr *result = right ? build_binary(sema, syn->op, left, right, syn->at)
                         : build_unary(sema, syn->op, left, syn->at);
    sema->context.horizon = saved;
    return result;
}

static Expr *check_sizeof_pack(Sema *sema, Syn *syn)
{
    Expander e = expander_start(sema, syn->operands, syn_loc(sema, syn));
    return e.is_invalid
               ? sema->error
               : expr_integer(sema->ast, sema->ast->size_type, e.count, syn_loc(sema, syn));
}

static Expr *check_pack_index(Sema *sema, Syn *syn)
{
    const SourceLoc loc = syn_loc(sema, syn);
    const Syn *pack = syn->operands.items[0];
    const bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Expr *operand = check_value(sema, syn->operands.items[1]);
    sema->context.is_unevaluated = was_unevaluated;
    Integer index;
    const Expander e = expander_start(sema, pack->expansion.packs, loc);
    if (e.is_invalid || !convert_to_constant(sema, operand, sema->ast->size_type, &index))
        return sema->error;
    if (index >= e.count)
        return error_expr(sema, loc, "index %llu is out of range for a pack of %u",
                          (unsigned long long)index, e.count);
    scope_push(sema, SCOPE_EXPANSION)->index = (uint32_t)index;
    Expr *element = check_expr(sema, pack->expansion.pattern);
    scope_pop(sema);
    return element;
}

static Expr *check_paren(Sema *sema, Syn *syn)
{
    Expr *inner = check_expr(sema, syn->operands.items[0]);
    if (!expr_is_error(inner))
        inner->is_parenthesized = true;
    return inner;
}

static Expr *check_by_kind(Sema *sema, Syn *syn)
{
    switch (syn->kind) {
    case SYN_NAME: {
        Meaning meaning = name_meaning(sema, syn);
        return meaning_expr(sema, syn, &meaning, false);
    }
    case SYN_ERROR: return sema->error;
    case SYN_CHECKED: return syn->checked.expr;
    case SYN_LITERAL: return check_literal(sema, syn);
    case SYN_STRING: return check_string(sema, syn);
    case SYN_FUNCTION_NAME: return check_function_name(sema, syn);
    case SYN_THIS:
        if (!sema->context.scope->this_type)
            return error_expr(sema, syn_loc(sema, syn),
                              "invalid use of 'this' outside of a non-static member function");
        return capture_this(sema, syn_loc(sema, syn));
    case SYN_PAREN: return check_paren(sema, syn);
    case SYN_UNARY:
    case SYN_BINARY: return check_operator(sema, syn);
    case SYN_CONDITIONAL: return check_conditional(sema, syn);
    case SYN_CALL: return check_call(sema, syn);
    case SYN_MEMBER: return check_member(sema, syn);
    case SYN_CAST: return check_cast(sema, syn);
    case SYN_QUERY: return check_query(sema, syn);
    case SYN_SIZEOF_PACK: return check_sizeof_pack(sema, syn);
    case SYN_PACK_INDEX: return check_pack_index(sema, syn);
    case SYN_THROW: return check_throw(sema, syn);
    case SYN_NEW: return check_new(sema, syn);
    case SYN_DELETE: return check_delete(sema, syn);
    case SYN_BRACED: return check_braced(sema, syn);
    case SYN_DESIGNATED: return check_designated(sema, syn);
    case SYN_TRAIT: return check_trait(sema, syn);
    case SYN_VA_ARG: return check_va_arg(sema, syn);
    case SYN_OFFSETOF: return check_offsetof(sema, syn);
    case SYN_CHOOSE: return check_choose(sema, syn);
    case SYN_GENERIC: return check_generic(sema, syn);
    case SYN_LABEL_ADDRESS: return check_label_address(sema, syn);
    case SYN_STATEMENT_EXPR: return check_statement_expr(sema, syn);
    case SYN_FOLD: return check_fold(sema, syn);
    case SYN_REQUIRES: return check_requires(sema, syn);
    case SYN_LAMBDA: return check_lambda(sema, syn);
    case SYN_SEH_STATE: return check_seh_state(sema, syn);
    default: return error_expr(sema, syn_loc(sema, syn), "expected an expression");
    }
}

Expr *check_expr(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_DEFERRED)
        syn = sema_parsed(sema, syn);
    Expr *expr = check_by_kind(sema, syn);
    expr->syntax = syn;
    return expr;
}

Expr *check_value(Sema *sema, Syn *syn)
{
    return expr_resolved(sema, check_expr(sema, syn));
}

bool check_integer_constant(Sema *sema, Syn *syn, Integer *value)
{
    Expr *expr = convert_to_integer(sema, check_value(sema, syn));
    return !expr_is_error(expr) && eval_integer(sema, expr, true, value);
}

static bool evaluate_condition(Sema *sema, Syn *syn, bool may_narrow, bool *value)
{
    // Only the value is kept, so nothing that it names needs a definition at run time.
    bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Expr *expr = check_value(sema, syn);
    const bool is_converted =
        !may_narrow && type_is_integer(expr->type) && expr->type->kind != TYPE_BOOL;
    expr = is_converted ? convert_to_prvalue(sema, expr) : convert_to_bool(sema, expr);
    sema->context.is_unevaluated = was_unevaluated;
    Integer result;
    if (is_converted ? !convert_to_constant(sema, expr, basic_type(sema, TYPE_BOOL), &result)
                     : expr_is_error(expr) || !eval_integer(sema, expr, true, &result))
        return false;
    *value = result != 0;
    return true;
}

bool check_constant_condition(Sema *sema, Syn *syn, bool *value)
{
    return evaluate_condition(sema, syn, true, value);
}

bool check_converted_condition(Sema *sema, Syn *syn, bool *value)
{
    return evaluate_condition(sema, syn, false, value);
}
