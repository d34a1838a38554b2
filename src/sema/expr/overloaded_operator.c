// [over.built] has a candidate for every pair of types. Only those whose parameters are what an
// operand is, or converts to, can win, so only those are generated.
#include "sema/expr/overloaded_operator.h"

#include "sema/decl/declare.h"
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"
#include "sema/overload/conversion.h"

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

static void offer_conversion(Sema *sema, Offer *offer, Decl *function, SourceLoc loc)
{
    if (function->kind == DECL_TEMPLATE) {
        // It may give any arithmetic type; two stand for them all.
        offer_type(sema, offer, basic_type(sema, TYPE_INT), false);
        offer_type(sema, offer, basic_type(sema, TYPE_DOUBLE), false);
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
    if (type->kind == TYPE_VECTOR)
        return type;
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

static bool is_logical(Operator op)
{
    return op == OP_NOT || op == OP_AND || op == OP_OR;
}

// For these, having no viable function just means the built-in meaning.
static bool has_no_builtin_candidates(Operator op)
{
    return op == OP_COMMA || op == OP_ADDRESS || op == OP_ASSIGN || op == OP_CO_AWAIT;
}

static void add_builtins(Sema *sema, CandidateSet *set, Operator op, uint32_t count)
{
    Builtin storage[8];
    Generator generator = {sema, set, VEC_IN(storage)};
    if (is_logical(op)) {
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

static Expr *report_failure(Sema *sema, CandidateSet *set, OverloadResult result, Operator op,
                            uint32_t count)
{
    overload_report_operator(sema, set, result, op, count);
    return sema->error;
}

static Expr *call_winner(Sema *sema, CandidateSet *set, Candidate *best, Operator op)
{
    Decl *naming_class = best->takes_object ? set->args[0]->type->decl : NULL;
    Expr *call = overload_build_call(sema, set, best, naming_class);
    if (call->kind == EXPR_CALL && (op == OP_ASSIGN || operator_of_compound(op)))
        call->call.right_to_left = true;
    return call;
}

// ---- Rewritten comparisons

// An `operator==` that has a matching `operator!=` beside it was not written to be rewritten.
static bool has_own_inequality(Sema *sema, const Candidate *candidate, Expr *first, SourceLoc loc)
{
    Decl *equality = candidate->found->decl;
    Ident *name = sema->ast->names.operators[OP_NE];
    Found *found = candidate->takes_object
                       ? lookup_member(sema, first->type->decl, name, LOOKUP_ORDINARY, loc)
                       : map_get(&decl_enclosing(equality, DECL_NAMESPACE)->space.names, name);
    for (; found; found = found->next) {
        Decl *other = found->decl;
        if (other->kind != equality->kind)
            continue;
        if (other->kind == DECL_TEMPLATE ? function_templates_match(sema, other, equality)
                                         : same_parameters(other->type, equality->type))
            return true;
    }
    return false;
}

static void add_rewritten(Sema *sema, CandidateSet *set, Operator op, bool reverses, TokenIndex at)
{
    Expr *args[] = {set->args[reverses], set->args[!reverses]};
    CandidateSet rewritten = {.args = args, .count = 2, .loc = set->loc};
    overload_add_operators(sema, &rewritten, op, at);
    vec_each (candidate, rewritten.viable) {
        if (op == OP_EQ && has_own_inequality(sema, candidate, args[0], set->loc))
            continue;
        candidate->is_rewritten = true;
        candidate->is_reversed = reverses;
        if (reverses) {
            Conversion first = candidate->conversions[0];
            candidate->conversions[0] = candidate->conversions[1];
            candidate->conversions[1] = first;
        }
        vec_push(sema->arena, &set->viable, *candidate);
    }
}

static Operator rewritten_operator(Operator op)
{
    return op == OP_EQ || op == OP_NE ? OP_EQ : OP_SPACESHIP;
}

// Code from before C++20 can be ambiguous only through reversed candidates; as in Clang, it stands.
static OverloadResult pick_without_reversed(Sema *sema, CandidateSet *set)
{
    uint32_t kept = 0;
    vec_each (candidate, set->viable)
        kept += !candidate->is_rewritten;
    if (!kept)
        return (OverloadResult){.status = OVERLOAD_AMBIGUOUS};
    kept = 0;
    vec_each (candidate, set->viable) {
        if (!candidate->is_reversed)
            set->viable.items[kept++] = *candidate;
    }
    set->viable.count = kept;
    return overload_pick(sema, set);
}

static Expr *resolve_operator(Sema *sema, Operator op, Expr **operands, uint32_t count,
                              TokenIndex at, bool rewrites);

static Expr *call_rewritten(Sema *sema, CandidateSet *set, Candidate *best, Operator op,
                            TokenIndex at)
{
    Expr *args[] = {set->args[best->is_reversed], set->args[!best->is_reversed]};
    CandidateSet actual = {.args = args, .count = 2, .loc = set->loc};
    Expr *call = call_winner(sema, &actual, best, op);
    if (expr_is_error(call))
        return call;
    if (rewritten_operator(op) == OP_EQ) {
        if (call->type->kind != TYPE_BOOL)
            return error_expr(sema, set->loc,
                              "an 'operator==' that is rewritten must return 'bool'");
        return op == OP_EQ ? call : build_unary(sema, OP_NOT, call, at);
    }
    Expr *zero = expr_integer(sema->ast, basic_type(sema, TYPE_INT), 0, set->loc);
    zero->is_null_literal = true;
    Expr *operands[] = {best->is_reversed ? zero : call, best->is_reversed ? call : zero};
    Expr *test =
        type_is_class(call->type) ? resolve_operator(sema, op, operands, 2, at, false) : NULL;
    return test ? test : build_binary(sema, op, operands[0], operands[1], at);
}

// ---- Resolution

static Expr *resolve_operator(Sema *sema, Operator op, Expr **operands, uint32_t count,
                              TokenIndex at, bool rewrites)
{
    Expr *args[2] = {operands[0], operands[count - 1]};
    CandidateSet set = {.args = args, .count = count, .loc = sema->stream->tokens[at].loc};
    bool has_class = type_is_class(args[0]->type) || type_is_class(args[1]->type);
    if (op == OP_POST_INCREMENT || op == OP_POST_DECREMENT)
        args[set.count++] = expr_integer(sema->ast, basic_type(sema, TYPE_INT), 0, set.loc);
    if (op != OP_CONDITIONAL)
        overload_add_operators(sema, &set, op, at);

    if (rewrites && rewritten_operator(op) != op)
        add_rewritten(sema, &set, rewritten_operator(op), false, at);
    if (rewrites)
        add_rewritten(sema, &set, rewritten_operator(op), true, at);

    bool falls_back =
        !has_class || is_logical(op) || (has_no_builtin_candidates(op) && op != OP_ASSIGN);
    if (!set.viable.count && falls_back)
        return NULL;
    if (!has_no_builtin_candidates(op))
        add_builtins(sema, &set, op, count);
    if (!set.viable.count && op == OP_CONDITIONAL)
        return NULL;

    OverloadResult result = overload_pick(sema, &set);
    if (result.status == OVERLOAD_AMBIGUOUS && rewrites && rewritten_operator(op) == OP_EQ)
        result = pick_without_reversed(sema, &set);
    if (result.status != OVERLOAD_FOUND)
        return report_failure(sema, &set, result, op, count);
    if (result.best->is_rewritten)
        return call_rewritten(sema, &set, result.best, op, at);
    if (result.best->function)
        return call_winner(sema, &set, result.best, op);
    for (uint32_t i = 0; i < count; i++) {
        if (type_is_class(operands[i]->type))
            operands[i] = init_copy(sema, result.best->params[i], operands[i]);
        if (expr_is_error(operands[i]))
            return sema->error;
    }
    return NULL;
}

Expr *call_overloaded_operator(Sema *sema, Operator op, Expr **operands, uint32_t count,
                               TokenIndex at)
{
    bool rewrites = sema->lang->year >= 2020 && op >= OP_EQ && op <= OP_SPACESHIP;
    return resolve_operator(sema, op, operands, count, at, rewrites);
}

Expr *build_arrow(Sema *sema, Expr *object, TokenIndex at)
{
    enum {
        MAX_ARROWS = 256
    };
    SourceLoc loc = sema->stream->tokens[at].loc;
    object = operand_resolved(sema, object);
    for (int arrows = 0; sema->lang->cxx && type_is_class(object->type); arrows++) {
        if (arrows == MAX_ARROWS)
            return error_expr(sema, loc, "more than %d uses of 'operator->' give no pointer",
                              MAX_ARROWS);
        if (!require_complete(sema, object->type, loc))
            return sema->error;
        Expr *args[] = {object};
        CandidateSet set = {.args = args, .count = 1, .loc = loc};
        overload_add_operators(sema, &set, OP_ARROW, at);
        if (!set.viable.count && !set.considered)
            break;
        OverloadResult result = overload_pick(sema, &set);
        if (result.status != OVERLOAD_FOUND)
            return report_failure(sema, &set, result, OP_ARROW, 1);
        object = call_winner(sema, &set, result.best, OP_ARROW);
    }
    if (expr_is_error(object))
        return object;
    object = convert_to_prvalue(sema, object);
    if (!type_is_pointer(object->type) && !expr_is_error(object))
        return error_expr(sema, loc, "member reference type '%s' is not a pointer%s",
                          print_type(sema->ast, object->type), type_is_class(object->type) ? "; did you mean '.'?" : "");
    return object;
}
