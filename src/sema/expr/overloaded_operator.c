#include "sema/expr/overloaded_operator.h"

#include "sema/decl/declare.h"
#include "sema/expr/builtin_candidates.h"
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"
#include "sema/overload/conversion.h"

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
        if (other->kind != equality->kind ||
            (!candidate->takes_object && !found->by_using && other->parent != equality->parent))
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
        if (!type_promotes_to_integer(call->type))
            return error_expr(sema, set->loc,
                              "an 'operator==' that is rewritten must return 'bool'");
        if (call->type->kind != TYPE_BOOL)
            sema_warning(sema, set->loc, "rewrite-not-bool",
                         "an 'operator==' that is rewritten should return 'bool'");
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

// For these, having no viable function just means the built-in meaning.
static bool has_no_builtin_candidates(Operator op)
{
    return op == OP_COMMA || op == OP_ADDRESS || op == OP_ASSIGN || op == OP_CO_AWAIT;
}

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
        !has_class || operator_is_logical(op) || (has_no_builtin_candidates(op) && op != OP_ASSIGN);
    if (!set.viable.count && falls_back)
        return NULL;
    if (!has_no_builtin_candidates(op))
        add_builtin_candidates(sema, &set, op, count);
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
    return object;
}
