// [over.built] has a candidate for every pair of types. Only those whose parameters are what an
// operand is, or converts to, can win, so only those are generated.
#include "sema/expr/builtin_candidates.h"

#include "sema/expr/operands.h"
#include "sema/template/template.h"

// What one operand offers to the built-in operators.
typedef struct {
    TypeVec values;  // of the prvalues that it gives
    TypeVec lvalues; // of the modifiable scalar lvalues that it gives
} Offer;

typedef struct {
    Type *params[2];
} Builtin;

typedef struct {
    Sema *sema;
    CandidateSet *set;
    VEC(Builtin) added;
} Generator;

static void add_once(Sema *sema, TypeVec *types, Type *type)
{
    vec_each (known, *types) {
        if (*known == type)
            return;
    }
    vec_push(sema->arena, types, type);
}

static void offer_type(Sema *sema, Offer *offer, Type *type, bool is_lvalue)
{
    if (is_lvalue && type_is_scalar(type) && !(type->quals & QUAL_CONST))
        add_once(sema, &offer->lvalues, type);
    type = type_decayed(sema->ast, type);
    if (type_is_scalar(type) || type->kind == TYPE_VECTOR)
        add_once(sema, &offer->values, type);
}

// A template may give any arithmetic type. Two are enough to make an operator ambiguous.
static void offer_deduced(Sema *sema, Offer *offer, Decl *template, SourceLoc loc)
{
    static const uint8_t kinds[] = {TYPE_INT,   TYPE_DOUBLE, TYPE_FLOAT,
                                    TYPE_UINT,  TYPE_LONG,   TYPE_ULONG,
                                    TYPE_LLONG, TYPE_ULLONG, TYPE_LONG_DOUBLE};
    const Decl *generic = template_generic(sema, template);
    const bool is_deduced = generic->type->kind == TYPE_FUNCTION &&
                            !generic->fn.has_explicit_object &&
                            type_referent(generic->type->base)->kind == TYPE_PARAM;
    for (uint32_t i = 0, count = 0; i < COUNT_OF(kinds) && count < 2; i++) {
        if (is_deduced && !deduce_conversion(sema, template, basic_type(sema, kinds[i]), loc))
            continue;
        offer_type(sema, offer, basic_type(sema, kinds[i]), false);
        count++;
    }
}

static void offer_conversion(Sema *sema, Offer *offer, Decl *function, SourceLoc loc)
{
    if (function->kind == DECL_TEMPLATE) {
        offer_deduced(sema, offer, function, loc);
        return;
    }
    if (function->kind != DECL_FUNCTION || function->is_invalid || function->fn.is_explicit)
        return;
    if (function->type->base->has_placeholder)
        function_require_body(sema, function, loc);
    Type *result = function->type->base;
    offer_type(sema, offer, type_referent(result), result->kind == TYPE_LVALUE_REF);
}

static Offer offer_of(Sema *sema, Expr *operand, SourceLoc loc)
{
    Offer offer = {0};
    Type *type = operand->type;
    if (!type_is_class(type)) {
        offer_type(sema, &offer, type, operand->category == LVALUE);
    } else if (type_is_complete(sema, type, loc)) {
        for (Found *found = lookup_conversions(sema, type->decl); found; found = found->next)
            offer_conversion(sema, &offer, found->decl, loc);
    }
    return offer;
}

static void add_candidate(Generator *g, Type *first, Type *second)
{
    vec_each (known, g->added) {
        if (known->params[0] == first && known->params[1] == second)
            return;
    }
    Builtin builtin = {{first, second}};
    vec_push(g->sema->arena, &g->added, builtin);
    overload_add_builtin(g->sema, g->set, builtin.params);
}

// The parameter through which an arithmetic operator takes `type`; null if it does not.
static Type *arithmetic_param(Sema *sema, Operator op, Type *type)
{
    if (type_promotes_to_integer(type))
        return promoted_type(sema, type);
    // Clang has no candidates for the integer operators on two vectors, and libraries rely on it.
    if (type->kind == TYPE_VECTOR)
        return op >= OP_REM && op <= OP_SHR ? NULL : type;
    bool needs_integer = (op >= OP_REM && op <= OP_SHR) || op == OP_COMPLEMENT;
    return type_is_arithmetic(type) && !needs_integer ? type : NULL;
}

static Type *lvalue_param(Sema *sema, Type *type)
{
    return type_reference(sema->ast, type, TYPE_LVALUE_REF);
}

static void add_unary(Generator *g, Operator op, const Offer *offer)
{
    Sema *sema = g->sema;
    if (op == OP_PLUS || op == OP_NEGATE || op == OP_COMPLEMENT || op == OP_DEREF) {
        vec_each (type, offer->values) {
            Type *param = op == OP_DEREF ? NULL : arithmetic_param(sema, op, *type);
            if (type_is_pointer(*type) && (op == OP_PLUS || op == OP_DEREF))
                param = *type;
            if (param)
                add_candidate(g, param, NULL);
        }
        return;
    }
    vec_each (type, offer->lvalues) {
        if (type_is_pointer(*type) || (type_is_arithmetic(*type) && (*type)->kind != TYPE_BOOL))
            add_candidate(g, lvalue_param(sema, *type), basic_type(sema, TYPE_INT));
    }
}

static void add_arithmetic(Generator *g, Operator op, const Offer *left, const Offer *right)
{
    vec_each (a, left->values) {
        Type *first = arithmetic_param(g->sema, op, *a);
        vec_each (b, right->values) {
            Type *second = first ? arithmetic_param(g->sema, op, *b) : NULL;
            if (second && (first->kind == TYPE_VECTOR) == (second->kind == TYPE_VECTOR))
                add_candidate(g, first, second);
        }
    }
}

static bool is_object_pointer(const Type *type)
{
    return type_is_pointer(type) && type->base->kind != TYPE_FUNCTION && !type_is_void(type->base);
}

static void add_pointer_steps(Generator *g, const Offer *offer, bool pointer_is_first)
{
    Type *step = g->sema->ast->ptrdiff_type;
    vec_each (type, offer->values) {
        if (is_object_pointer(*type))
            add_candidate(g, pointer_is_first ? *type : step, pointer_is_first ? step : *type);
    }
}

// An operator function that is no template hides the built-in one with the same parameters.
static bool is_hidden_by_function(const CandidateSet *set, const Type *type)
{
    vec_each (candidate, set->viable) {
        const Decl *function = candidate->function;
        if (function && !function->template && !function->fn.is_method &&
            function->type->params[0] == type && function->type->params[1] == type)
            return true;
    }
    return false;
}

static bool pairs_with_itself(const CandidateSet *set, Operator op, const Type *type)
{
    if (op == OP_SUB)
        return is_object_pointer(type);
    if (type->kind == TYPE_ENUM)
        return !is_hidden_by_function(set, type);
    if (type->kind == TYPE_MEMBER_POINTER || type->kind == TYPE_NULLPTR)
        return op == OP_EQ || op == OP_NE;
    return type_is_pointer(type);
}

static void add_pairs(Generator *g, Operator op, const Offer *left, const Offer *right)
{
    vec_each (a, left->values) {
        if (pairs_with_itself(g->set, op, *a))
            add_candidate(g, *a, *a);
        vec_each (b, right->values) {
            Type *composite = composite_pointer_type(g->sema, *a, *b);
            if (composite && pairs_with_itself(g->set, op, composite))
                add_candidate(g, composite, composite);
        }
    }
    vec_each (b, right->values) {
        if (pairs_with_itself(g->set, op, *b))
            add_candidate(g, *b, *b);
    }
}

static void add_compound_assignments(Generator *g, Operator op, const Offer *left,
                                     const Offer *right)
{
    Sema *sema = g->sema;
    vec_each (target, left->lvalues) {
        Type *first = lvalue_param(sema, *target);
        if (is_object_pointer(*target) && (op == OP_ADD || op == OP_SUB))
            add_candidate(g, first, sema->ast->ptrdiff_type);
        if (!type_is_arithmetic(*target))
            continue;
        vec_each (type, right->values) {
            Type *second = arithmetic_param(sema, op, *type);
            if (second)
                add_candidate(g, first, second);
        }
    }
}

static void add_member_accesses(Generator *g, const Offer *left, const Offer *right)
{
    vec_each (object, left->values) {
        vec_each (member, right->values) {
            if (type_is_pointer(*object) && (*member)->kind == TYPE_MEMBER_POINTER &&
                type_is_same_or_derived(g->sema, (*object)->base, (*member)->owner))
                add_candidate(g, *object, *member);
        }
    }
}

static void add_binary(Generator *g, Operator op, const Offer *left, const Offer *right)
{
    if (operator_of_compound(op)) {
        add_compound_assignments(g, operator_of_compound(op), left, right);
        return;
    }
    if (op == OP_ARROW_STAR) {
        add_member_accesses(g, left, right);
        return;
    }
    if (op != OP_SUBSCRIPT)
        add_arithmetic(g, op, left, right);
    if (op == OP_ADD || op == OP_SUB || op == OP_SUBSCRIPT)
        add_pointer_steps(g, left, true);
    if (op == OP_ADD || op == OP_SUBSCRIPT)
        add_pointer_steps(g, right, false);
    if (op == OP_SUB || op == OP_CONDITIONAL || (op >= OP_EQ && op <= OP_SPACESHIP))
        add_pairs(g, op, left, right);
}

void add_builtin_candidates(Sema *sema, CandidateSet *set, Operator op, uint32_t count)
{
    Builtin storage[8];
    Generator generator = {sema, set, VEC_IN(storage)};
    if (operator_is_logical(op)) {
        add_candidate(&generator, basic_type(sema, TYPE_BOOL), basic_type(sema, TYPE_BOOL));
        return;
    }
    Offer left = offer_of(sema, set->args[0], set->loc);
    if (!left.values.count && type_is_class(set->args[0]->type))
        return;
    if (count == 1) {
        add_unary(&generator, op, &left);
        return;
    }
    Offer right = offer_of(sema, set->args[1], set->loc);
    add_binary(&generator, op, &left, &right);
}
