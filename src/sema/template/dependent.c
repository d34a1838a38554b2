// From the syntax of an expression in a signature to its term. Nothing here checks the expression:
// the term only has to be the same for equivalent expressions ([temp.over.link]).
#include "ast/trait.h"
#include "sema/convert.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/expr/primary.h"
#include "sema/template/constraint.h"
#include "sema/template/spelling.h"

typedef struct {
    Sema *sema;
    // The term itself cannot tell: any function parameter makes it look dependent.
    bool is_dependent;
    bool has_failed;
} Walk;

static Term *term_of(Walk *walk, Syn *syn);

static Term *noted(Walk *walk, Term *term)
{
    walk->is_dependent |= term->dependent;
    return term;
}

static Term *leaf(Walk *walk, const Term *shape)
{
    return term_intern(walk->sema->ast, shape, NULL, 0);
}

// Equal to no other term.
static Term *unique_term(Walk *walk, const char *name)
{
    Term *term = arena_new(walk->sema->arena, Term);
    term->kind = TERM_SPELLING;
    term->name = ident_of(walk->sema->ast->idents, name);
    term->dependent = true;
    return noted(walk, term);
}

static Term *failed(Walk *walk)
{
    walk->has_failed = true;
    return unique_term(walk, "error");
}

static Type *noted_type(Walk *walk, Type *type)
{
    walk->is_dependent |= type->dependent;
    walk->has_failed |= type_is_error(type);
    return type;
}

static Type *type_of(Walk *walk, Syn *syn)
{
    return noted_type(walk, check_type(walk->sema, syn));
}

static Term *operation(Walk *walk, Operator op, Term *const *items, uint32_t count)
{
    return term_intern(walk->sema->ast, &(Term){.kind = TERM_OPERATOR, .op = (uint8_t)op}, items,
                       count);
}

// ---- Lists

// Appends the elements of a SYN_EXPANSION or SYN_FOLD. True if one of them is still an expansion.
static bool add_elements(Walk *walk, Syn *syn, TermVec *terms)
{
    Sema *sema = walk->sema;
    bool has_expansion = false;
    Expander expander = expander_start(sema, syn->expansion.packs, syn_loc(sema, syn));
    while (expander_next(sema, &expander)) {
        Term *term = term_of(walk, syn->expansion.pattern);
        if (expander.element_is_expansion || expander.is_unexpanded) {
            term = noted(walk, term_expansion(sema->ast, term));
            has_expansion = true;
        }
        vec_push(sema->arena, terms, term);
    }
    walk->has_failed |= expander.is_invalid;
    return has_expansion;
}

// `shape` with the operands from `first` on as its items; null ones are left out.
static Term *with_operands(Walk *walk, const Term *shape, SynList operands, uint32_t first)
{
    Term *room[8];
    TermVec terms = VEC_IN(room);
    for (uint32_t i = first; i < operands.count; i++) {
        Syn *operand = operands.items[i];
        if (operand && operand->kind == SYN_EXPANSION)
            add_elements(walk, operand, &terms);
        else if (operand)
            vec_push(walk->sema->arena, &terms, term_of(walk, operand));
    }
    return term_intern(walk->sema->ast, shape, terms.items, terms.count);
}

static Term *operation_on(Walk *walk, Operator op, Syn *syn)
{
    return with_operands(walk, &(Term){.kind = TERM_OPERATOR, .op = (uint8_t)op}, syn->operands, 0);
}

// A construct that only its keyword and its operands describe.
static Term *named_operation(Walk *walk, Syn *syn)
{
    Term shape = {.kind = TERM_TRAIT, .value = 0};
    shape.name = syn_token(walk->sema, syn)->ident;
    if (!shape.name)
        shape.name = ident_of(walk->sema->ast->idents,
                              syn->kind == SYN_PACK_INDEX ? "__pack_index" : "__designated");
    return with_operands(walk, &shape, syn->operands, 0);
}

// ---- Names

// `qualifier` and `context` may be null.
static Term *name_term(Walk *walk, Syn *name, Type *qualifier, Decl *context)
{
    Term shape = {.kind = TERM_NAME, .type = qualifier, .value = 0};
    shape.name = name->name.ident;
    shape.context = context;
    if (!(name->flags & SYN_HAS_ARGS))
        return noted(walk, leaf(walk, &shape));
    Term *args = dependent_arg_list(walk->sema, name->name.args);
    return args ? noted(walk, term_intern(walk->sema->ast, &shape, &args, 1)) : failed(walk);
}

static bool is_bound(const Syn *name)
{
    while (name->kind == SYN_NAME && name->name.qualifier)
        name = name->name.qualifier;
    return name->kind != SYN_NAME || name->name.found;
}

// The name after `.` or `->`, or in a designator, which is not looked up.
static Term *member_name_term(Walk *walk, Syn *name)
{
    Syn *type = name->name.type;
    Type *qualifier = NULL;
    if (name->name.qualifier && is_bound(name->name.qualifier)) {
        Decl *context = check_qualifier(walk->sema, name->name.qualifier, &qualifier);
        walk->has_failed |= !context && !qualifier;
        if (context && context->kind != DECL_NAMESPACE)
            qualifier = context->type;
    }
    if (!type)
        return name_term(walk, name, qualifier, NULL);
    Term *special = name_term(walk, name, is_bound(type) ? type_of(walk, type) : NULL, NULL);
    if (!qualifier || name->name.ident != walk->sema->ast->names.conversion)
        return special;
    // A conversion's own type has taken the place of the qualifier, which becomes its argument.
    Term *owner = term_of_type(walk->sema->ast, qualifier);
    Term *args = term_list(walk->sema->ast, TERM_LIST, &owner, 1);
    return noted(walk, term_intern(walk->sema->ast, special, &args, 1));
}

// Null if `decl` is no parameter of a prototype around the current scope.
static Term *parameter_term(Walk *walk, Decl *decl)
{
    const Decl *parameter =
        decl->kind == DECL_PACK && decl->elements.count ? decl->elements.items[0] : decl;
    if (parameter->kind != DECL_VARIABLE || !parameter->var.is_parameter)
        return NULL;
    Term shape = {.kind = TERM_FUNCTION_PARAM, .value = 0};
    shape.index = parameter->var.index;
    bool is_found = false;
    for (Scope *scope = walk->sema->context.scope; scope; scope = scope->parent) {
        if (scope->kind != SCOPE_PROTOTYPE)
            continue;
        shape.depth += is_found;
        is_found |= scope->locals && map_get(&scope->locals->names, decl->name);
    }
    if (!is_found)
        return NULL;
    walk->is_dependent |=
        decl->kind == DECL_PACK || decl->is_pattern || decl->is_pack || decl->type->dependent;
    if (walk->sema->context.keeps_spelling && parameter->type)
        shape.op = parameter->type->quals;
    return leaf(walk, &shape);
}

// Functions, or a variable template.
static Term *template_or_functions_term(Walk *walk, Syn *name, const Meaning *meaning)
{
    Decl *decl = meaning->found->decl;
    if (decl->is_pattern && decl_is_member(decl))
        return name_term(walk, name, pattern_type(walk->sema, decl->parent), NULL);
    walk->is_dependent |= decl->is_pattern;
    if (meaning->naming_class)
        return name_term(walk, name, meaning->naming_class->type, NULL);
    // An unqualified call is the same call whatever was visible where it was written.
    bool is_resolved = name->name.qualifier || !decl_is_function_like(decl);
    return name_term(walk, name, NULL, is_resolved ? decl->parent : NULL);
}

static Term *declared_term(Walk *walk, Syn *name, const Meaning *meaning)
{
    Decl *decl = meaning->found->decl;
    if (decl->kind == DECL_FUNCTION || decl->kind == DECL_TEMPLATE || decl->kind == DECL_USING)
        return template_or_functions_term(walk, name, meaning);
    Term *parameter = name->name.qualifier ? NULL : parameter_term(walk, decl);
    if (parameter)
        return parameter;
    walk->is_dependent |= decl->kind == DECL_PACK || (decl->type && decl->type->dependent);
    return noted(walk, term_of_decl(walk->sema->ast, TERM_DECL, NULL, decl));
}

static Term *term_of_name(Walk *walk, Syn *name)
{
    Sema *sema = walk->sema;
    if (name->name.type)
        return member_name_term(walk, name);
    const Meaning meaning = name_meaning(sema, name);
    Type *type = meaning_type(sema, name, &meaning, false);
    if (type)
        return term_of_type(sema->ast, noted_type(walk, type));
    if (meaning.term)
        return noted(walk, meaning.term);
    if (meaning.found)
        return declared_term(walk, name, &meaning);
    if (meaning.dependent || !name->name.qualifier)
        return name_term(walk, name, meaning.dependent, NULL);
    report_undeclared(sema, name, meaning.naming_class);
    return failed(walk);
}

// ---- Other expressions

static Term *literal_term(Walk *walk, Syn *syn)
{
    Sema *sema = walk->sema;
    Expr *value = syn->kind == SYN_STRING ? check_string(sema, syn) : check_literal(sema, syn);
    if (expr_is_error(value))
        return failed(walk);
    if (value->kind == EXPR_INTEGER)
        return term_integer(sema->ast, value->type, value->integer);
    if (value->kind == EXPR_ZERO)
        return leaf(walk, &(Term){.kind = TERM_NULL, .type = value->type});
    Term shape = {.kind = TERM_SPELLING, .value = 0};
    shape.name = syn_token(sema, syn)->ident;
    if (value->kind == EXPR_REAL || value->kind == EXPR_STRING)
        shape.type = value->type;
    return leaf(walk, &shape);
}

static Term *call_term(Walk *walk, Syn *syn)
{
    Term *call = operation_on(walk, OP_CALL, syn);
    if (call->items[0]->kind != TERM_TYPE)
        return call;
    const Term shape = {.kind = TERM_CAST, .op = STYLE_FUNCTIONAL, .type = call->items[0]->type};
    return term_intern(walk->sema->ast, &shape, call->items + 1, call->count - 1);
}

static Term *cast_term(Walk *walk, Syn *syn)
{
    Syn *operand = syn->operands.items[1];
    Term shape = {.kind = TERM_CAST, .op = syn->op, .type = type_of(walk, syn->operands.items[0])};
    if (operand->kind == SYN_BRACED)
        return with_operands(walk, &(Term){.kind = TERM_BRACED, .type = shape.type},
                             operand->operands, 0);
    if (operand->kind == SYN_ARGUMENTS)
        return with_operands(walk, &shape, operand->operands, 0);
    return with_operands(walk, &shape, syn->operands, 1);
}

static Term *new_term(Walk *walk, Syn *syn)
{
    Syn **parts = syn->operands.items;
    Term *items[2] = {term_of(walk, parts[0])};
    const Term shape = {.kind = TERM_NEW, .type = type_of(walk, parts[1])};
    if (parts[2])
        items[1] = term_of(walk, parts[2]);
    return term_intern(walk->sema->ast, &shape, items, parts[2] ? 2 : 1);
}

static Term *member_term(Walk *walk, Syn *syn)
{
    Term *object = term_of(walk, syn->operands.items[0]);
    Term *items[] = {object, member_name_term(walk, syn->operands.items[1])};
    return operation(walk, syn->op, items, COUNT_OF(items));
}

static Term *sizeof_pack_term(Walk *walk, Syn *syn)
{
    Sema *sema = walk->sema;
    const Expander expander = expander_start(sema, syn->operands, syn_loc(sema, syn));
    if (expander.is_invalid)
        return failed(walk);
    if (!expander.has_expansion)
        return term_integer(sema->ast, sema->ast->size_type, expander.count);
    walk->is_dependent = true;
    Syn *name = syn->operands.items[0];
    Decl *decl = name->name.found->decl;
    Term *pack = NULL;
    if (decl->kind == DECL_TEMPLATE_PARAM) {
        pack = template_param_argument(sema, decl);
        // A pack that stands for one other, unbound pack is that pack.
        Term *only =
            pack && pack->count == 1 ? term_expansion_pattern(sema->ast, pack->items[0]) : NULL;
        if (only && (only->kind == TERM_PARAM ||
                     (only->kind == TERM_TYPE && only->type->kind == TYPE_PARAM)))
            pack = only;
        else if (!pack)
            pack = template_param_value(sema, decl);
    } else {
        Found *found = resolve_whole_name(sema, name);
        pack = found ? parameter_term(walk, found->decl) : NULL;
    }
    if (!pack)
        pack = unique_term(walk, name->name.ident->text);
    return operation(walk, OP_SIZEOF_PACK, &pack, 1);
}

// `terms`, in source order, joined by the fold's operator.
static Term *unfolded(Walk *walk, Operator op, bool from_left, const TermVec *terms)
{
    Ast *ast = walk->sema->ast;
    if (!terms->count)
        return term_integer(ast, ast->basic[TYPE_BOOL], op == OP_AND);
    const uint32_t last = terms->count - 1;
    Term *result = terms->items[from_left ? 0 : last];
    for (uint32_t i = 1; i <= last; i++) {
        Term *items[] = {from_left ? result : terms->items[last - i],
                         from_left ? terms->items[i] : result};
        result = operation(walk, op, items, COUNT_OF(items));
    }
    return result;
}

static Term *fold_term(Walk *walk, Syn *syn)
{
    Sema *sema = walk->sema;
    const FoldForm form = syn->expansion.form;
    TermVec terms = {0};
    if (form == FOLD_BINARY_LEFT)
        vec_push(sema->arena, &terms, term_of(walk, syn->expansion.seed));
    const uint32_t first = terms.count;
    const bool has_expansion = add_elements(walk, syn, &terms);
    if (has_expansion && terms.count == first + 1)
        terms.items[first] = term_expansion_pattern(sema->ast, terms.items[first]);
    if (form == FOLD_BINARY_RIGHT)
        vec_push(sema->arena, &terms, term_of(walk, syn->expansion.seed));
    if (!has_expansion)
        return unfolded(walk, syn->op, form == FOLD_UNARY_LEFT || form == FOLD_BINARY_LEFT, &terms);
    Term shape = {.kind = TERM_FOLD, .op = syn->op, .value = 0};
    shape.index = form;
    return term_intern(sema->ast, &shape, terms.items, terms.count);
}

static Term *requires_term(Walk *walk, Syn *syn)
{
    Sema *sema = walk->sema;
    Scope *outer = sema->context.scope;
    if (syn->kind == SYN_REQUIRES && syn->operands.items[0])
        open_constraint_parameters(sema, syn->operands.items[0]);
    Term shape = {.kind = TERM_TRAIT,
                  .op = syn->op,
                  .depth = (syn->flags & SYN_IS_NOEXCEPT) != 0,
                  .value = 0};
    shape.name = ident_of(sema->ast->idents, "requires");
    Term *term = with_operands(walk, &shape, syn->operands, 0);
    sema->context.scope = outer;
    return term;
}

static Term *this_term(Walk *walk)
{
    const Scope *scope = walk->sema->context.scope;
    walk->is_dependent |= scope->this_type ? scope->this_type->dependent : scope->is_pattern;
    return leaf(walk, &(Term){.kind = TERM_THIS});
}

static Term *canonical_term(Walk *walk, Syn *syn)
{
    Sema *sema = walk->sema;
    if (syn_is_type(syn) || (syn->kind == SYN_TRAIT && trait_gives_type(syn->op)))
        return term_of_type(sema->ast, type_of(walk, syn));
    switch (syn->kind) {
    case SYN_ERROR: return failed(walk);
    case SYN_DEFERRED: return term_of(walk, sema_parsed(sema, syn));
    case SYN_NAME: return term_of_name(walk, syn);
    case SYN_LITERAL:
    case SYN_STRING: return literal_term(walk, syn);
    case SYN_THIS: return this_term(walk);
    case SYN_REQUIRES:
    case SYN_REQUIREMENT: return requires_term(walk, syn);
    case SYN_PAREN: return term_of(walk, syn->operands.items[0]);
    case SYN_UNARY:
    case SYN_BINARY:
    case SYN_QUERY:
    case SYN_DELETE: return operation_on(walk, syn->op, syn);
    case SYN_CONDITIONAL: return operation_on(walk, OP_CONDITIONAL, syn);
    case SYN_THROW: return operation_on(walk, OP_THROW, syn);
    case SYN_CALL: return call_term(walk, syn);
    case SYN_MEMBER: return member_term(walk, syn);
    case SYN_CAST: return cast_term(walk, syn);
    case SYN_NEW: return new_term(walk, syn);
    case SYN_SIZEOF_PACK: return sizeof_pack_term(walk, syn);
    case SYN_FOLD: return fold_term(walk, syn);
    case SYN_ARGUMENTS: return with_operands(walk, &(Term){.kind = TERM_LIST}, syn->operands, 0);
    case SYN_BRACED: return with_operands(walk, &(Term){.kind = TERM_BRACED}, syn->operands, 0);
    case SYN_TRAIT:
    case SYN_PACK_INDEX:
    case SYN_DESIGNATED:
    case SYN_VA_ARG:
    case SYN_OFFSETOF:
    case SYN_CHOOSE:
    case SYN_GENERIC: return named_operation(walk, syn);
    default: return unique_term(walk, "expression");
    }
}

static Term *term_of(Walk *walk, Syn *syn)
{
    if (!walk->sema->context.keeps_spelling)
        return canonical_term(walk, syn);
    Walk own = {.sema = walk->sema};
    Term *term = canonical_term(&own, syn);
    walk->is_dependent |= own.is_dependent;
    walk->has_failed |= own.has_failed;
    return own.has_failed ? term : spell_term(walk->sema, syn, term, own.is_dependent);
}

Term *dependent_term(Sema *sema, Syn *syn)
{
    if (!sema->context.scope->is_dependent)
        return NULL;
    syn = sema_parsed(sema, syn);
    if (!(syn->flags & SYN_IS_DEPENDENT))
        return NULL;
    const bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Walk walk = {.sema = sema};
    Term *term = syn->kind == SYN_TRAIT ? named_operation(&walk, syn) : term_of(&walk, syn);
    sema->context.is_unevaluated = was_unevaluated;
    // After an error the caller must not go on to check what may be dependent.
    if (walk.has_failed || (walk.is_dependent && !term->dependent))
        return unique_term(&walk, "expression");
    return walk.is_dependent ? term : NULL;
}

Term *expression_term(Sema *sema, Syn *syn)
{
    const bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Term *term = term_of(&(Walk){.sema = sema}, syn);
    sema->context.is_unevaluated = was_unevaluated;
    return term;
}

// ---- Template arguments

static Term *written_value(Sema *sema, Expr *expr)
{
    Ast *ast = sema->ast;
    Integer value = 0;
    if (type_is_integer_or_enum(expr->type) &&
        eval_integer(sema, convert_to_prvalue(sema, expr_copy(ast, expr)), false, &value))
        return term_integer(ast, expr->type, value);
    if (expr->kind == EXPR_DECL)
        return term_of_decl(ast, TERM_DECL, NULL, expr->decl);
    if (expr->kind == EXPR_MEMBER_ADDRESS)
        return term_of_decl(ast, TERM_ADDRESS, expr->type, expr->decl);
    if (expr->kind == EXPR_UNARY && expr->op == OP_ADDRESS && expr->operand->kind == EXPR_DECL)
        return term_of_decl(ast, TERM_ADDRESS, expr->type, expr->operand->decl);

    Term shape = {.kind = TERM_SPELLING, .value = 0};
    if (expr->kind == EXPR_OVERLOADS) {
        shape.kind = TERM_NAME;
        shape.name = expr->overloads->name;
    } else if (expr->type->kind == TYPE_NULLPTR) {
        shape.kind = TERM_NULL;
        shape.type = expr->type->unqualified;
    } else {
        shape.name = ident_of(ast->idents, print_type(ast, expr->type));
    }
    return term_intern(ast, &shape, NULL, 0);
}

Term *dependent_written_args(Sema *sema, Term **written, uint32_t count)
{
    Term *room[8];
    TermVec args = VEC_IN(room);
    for (uint32_t i = 0; i < count; i++) {
        Term *arg = written[i]->kind == TERM_INJECTED ? term_of_type(sema->ast, written[i]->type)
                                                      : written[i];
        vec_push(sema->arena, &args,
                 arg->kind == TERM_UNCONVERTED ? written_value(sema, arg->expr) : arg);
    }
    return term_list(sema->ast, TERM_LIST, args.items, args.count);
}

Term *dependent_arg_list(Sema *sema, SynList list)
{
    if (sema->context.keeps_spelling)
        return spell_arguments(sema, list);
    Term *room[8];
    TermVec written = VEC_IN(room);
    if (!check_template_args(sema, list, &written))
        return NULL;
    return dependent_written_args(sema, written.items, written.count);
}
