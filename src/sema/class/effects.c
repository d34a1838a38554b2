// What evaluating an expression may call: for `noexcept` ([except.spec]) and the type traits.
#include "sema/class/facts.h"

typedef enum {
    EFFECT_THROW,
    EFFECT_NON_TRIVIAL_CALL,
} Effect;

typedef struct {
    Sema *sema;
    Effect effect;
} Search;

static bool has_effect(const Search *search, Expr *expr);

static bool call_has_effect(const Search *search, Decl *function, SourceLoc loc)
{
    if (function->fn.is_trivial && function->is_implicit &&
        !function->parent->cls.facts->has_conditional_default)
        return false;
    if (search->effect == EFFECT_NON_TRIVIAL_CALL)
        return !function->fn.is_trivial;
    return !decl_has_attribute(function, ATTR_NOTHROW) &&
           !function_is_noexcept(search->sema, function, loc);
}

static bool destruction_has_effect(const Search *search, Type *type, SourceLoc loc)
{
    Decl *cls = element_class(type);
    if (!cls || cls->cls.state != STATE_COMPLETE || (cls->cls.facts->plain & DESTRUCTOR))
        return false;
    return call_has_effect(search, special_select(search->sema, cls, SPECIAL_DESTRUCTOR, 0, 0),
                           loc);
}

// For an expression whose result, if it is an object, is destroyed again.
static bool operand_has_effect(const Search *search, Expr *expr)
{
    return has_effect(search, expr) ||
           (expr->category == PRVALUE && destruction_has_effect(search, expr->type, expr->loc));
}

static bool operands_have_effect(const Search *search, Expr **operands, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (operand_has_effect(search, operands[i]))
            return true;
    }
    return false;
}

static bool invocation_has_effect(const Search *search, Expr *expr)
{
    Call *call = &expr->call;
    if (expr->kind != EXPR_BUILTIN) {
        if (call->function) {
            if (call_has_effect(search, call->function, expr->loc))
                return true;
        } else if (search->effect != EFFECT_THROW ||
                   !call->callee->type->base->signature.is_noexcept ||
                   has_effect(search, call->callee)) {
            return true;
        }
    }
    return has_effect(search, call->object) ||
           operands_have_effect(search, call->args, call->count);
}

static bool aggregate_has_effect(const Search *search, const Aggregate *aggregate)
{
    for (uint32_t i = 0; i < aggregate->count; i++) {
        if (has_effect(search, aggregate->items[i]))
            return true;
    }
    return has_effect(search, aggregate->filler);
}

static bool new_has_effect(const Search *search, const Allocation *allocation, SourceLoc loc)
{
    return call_has_effect(search, allocation->allocator, loc) ||
           has_effect(search, allocation->count) || has_effect(search, allocation->init) ||
           operands_have_effect(search, allocation->placement, allocation->placement_count);
}

static bool delete_has_effect(const Search *search, const Deallocation *deallocation, SourceLoc loc)
{
    return call_has_effect(search, deallocation->deallocator, loc) ||
           destruction_has_effect(search, deallocation->pointer->type->base, loc) ||
           has_effect(search, deallocation->pointer);
}

// Whether `typeid` is applied to `*pointer`, which may be null.
static bool typeid_can_throw(const Expr *operand)
{
    while (operand && operand->kind == EXPR_CAST && operand->op == CAST_NO_OP)
        operand = operand->operand;
    return operand && operand->kind == EXPR_UNARY && operand->op == OP_DEREF;
}

static bool has_effect(const Search *search, Expr *expr)
{
    if (!expr)
        return false;
    if (expr->is_declared_throwing && search->effect == EFFECT_THROW)
        return true;
    switch (expr->kind) {
    case EXPR_CAST:
        return (expr->op == CAST_DYNAMIC && expr->category != PRVALUE) ||
               has_effect(search, expr->operand);
    case EXPR_MEMBER:
    case EXPR_UNARY:
    case EXPR_DEFAULT_MEMBER:
    case EXPR_ARRAY_LOOP:
    case EXPR_VA_ARG: return has_effect(search, expr->operand);
    case EXPR_CONDITIONAL:
        return has_effect(search, expr->condition) || has_effect(search, expr->left) ||
               has_effect(search, expr->right);
    case EXPR_BINARY:
    case EXPR_COMPOUND_ASSIGN:
    case EXPR_BOUND_METHOD:
        return has_effect(search, expr->left) || has_effect(search, expr->right);
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_BUILTIN: return invocation_has_effect(search, expr);
    case EXPR_AGGREGATE: return aggregate_has_effect(search, &expr->aggregate);
    case EXPR_MATERIALIZE: return operand_has_effect(search, expr->operand);
    case EXPR_LET:
        return has_effect(search, expr->decl->var.init) || has_effect(search, expr->operand);
    case EXPR_NEW: return new_has_effect(search, expr->allocation, expr->loc);
    case EXPR_DELETE: return delete_has_effect(search, expr->deallocation, expr->loc);
    case EXPR_DESTROY:
        return (expr->decl && call_has_effect(search, expr->decl, expr->loc)) ||
               has_effect(search, expr->operand);
    case EXPR_TYPEID: return typeid_can_throw(expr->operand) || has_effect(search, expr->operand);
    case EXPR_AWAIT:
    case EXPR_THROW:
    case EXPR_STATEMENTS: return true;
    default: return false;
    }
}

Expr *expr_of_trivial_call(Sema *sema, Expr *expr, Decl *function)
{
    if (sema->context.is_unevaluated && function->parent->cls.facts->has_conditional_default)
        expr->is_declared_throwing = !function_is_noexcept(sema, function, expr->loc);
    return expr;
}

bool expr_can_throw(Sema *sema, Expr *expr)
{
    return operand_has_effect(&(Search){sema, EFFECT_THROW}, expr);
}

bool initializer_can_throw(Sema *sema, Expr *expr)
{
    return has_effect(&(Search){sema, EFFECT_THROW}, expr);
}

bool initializer_is_trivial(Sema *sema, Expr *expr)
{
    return !has_effect(&(Search){sema, EFFECT_NON_TRIVIAL_CALL}, expr);
}

bool destructor_can_throw(Sema *sema, Type *type, SourceLoc loc)
{
    return destruction_has_effect(&(Search){sema, EFFECT_THROW}, type, loc);
}

bool glvalue_is_temporary(const Expr *glvalue)
{
    while ((glvalue->kind == EXPR_CAST && glvalue->category != PRVALUE) ||
           (glvalue->kind == EXPR_MEMBER && !type_is_reference(glvalue->decl->type)))
        glvalue = glvalue->operand;
    return glvalue->kind == EXPR_MATERIALIZE;
}
