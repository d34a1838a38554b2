// Comparing the constraints of two declarations ([temp.constr.normal], [temp.constr.order]).
#include "sema/decl/declare.h"
#include "sema/template/constraint.h"

// An atom is identified by its syntax and the arguments of the template parameters that it names.
typedef struct Normal {
    Operator op; // OP_AND, OP_OR, or OP_NONE for an atom
    struct Normal *left;
    struct Normal *right;
    Syn *atom;
    Term *args;   // of the concept that it stands in
    Scope *scope; // which binds them
    Term *term;   // the atom with the arguments put in; made on demand
    const struct Proof *assumed_in;
} Normal;

static Normal *normal_new(Sema *sema, Normal normal)
{
    return arena_copy(sema->arena, &normal, sizeof normal);
}

static Normal *normalize(Sema *sema, Syn *syn, Term *args);

static Normal *normalize_concept(Sema *sema, Decl *concept, Term *args)
{
    Map *known = &concept->tmpl.facts->normal_forms;
    Normal *normal = map_get(known, args);
    if (normal)
        return normal;
    Frame frame;
    sema_enter(sema, &frame, template_scope(sema, concept, args->items), concept, concept->loc);
    normal = normalize(sema, concept->syntax->declarator.init, args);
    sema_leave(sema, &frame);
    *map_slot(sema->arena, known, args) = normal;
    return normal;
}

static Normal *normalize(Sema *sema, Syn *syn, Term *args)
{
    syn = sema_parsed(sema, syn);
    while (syn && syn->kind == SYN_PAREN)
        syn = syn->operands.items[0];
    if (!syn)
        return NULL;
    if (syn->kind == SYN_BINARY && (syn->op == OP_AND || syn->op == OP_OR)) {
        Normal *left = normalize(sema, syn->operands.items[0], args);
        return normal_new(sema, (Normal){.op = syn->op,
                                         .left = left,
                                         .right = normalize(sema, syn->operands.items[1], args)});
    }
    Decl *concept = concept_named(syn);
    Term *own = concept ? concept_arguments(sema, syn, NULL) : NULL;
    if (own && args_fill_head(sema, concept->tmpl.head, own))
        return normalize_concept(sema, concept, own);
    return normal_new(sema, (Normal){.atom = syn, .args = args, .scope = sema->context.scope});
}

static Source source_of(const Decl *decl)
{
    return (Source){decl->syntax, decl->kind == DECL_TEMPLATE ? decl->tmpl.head : NULL,
                    decl->scope};
}

// Enters the scope of a declaration's constraints, with its parameters unbound.
static Context enter_constraints(Sema *sema, Source source)
{
    Context saved = sema_begin_trap(sema);
    sema->context.scope =
        source.head ? scope_bind(sema, source.outer, source.head, NULL) : source.outer;
    sema->context.skips_access = true;
    if (trailing_constraint(source.syntax))
        open_constraint_parameters(sema, declarator_function(source.syntax));
    return saved;
}

static Normal *normal_form(Sema *sema, Decl *decl)
{
    Source source = source_of(decl);
    Syn *leading = source.head ? source.head->constraint : NULL,
        *trailing = trailing_constraint(source.syntax);
    if (!leading && !trailing)
        return NULL;
    Context saved = sema_begin_trap(sema);
    if (decl->kind == DECL_TEMPLATE && decl->tmpl.facts->guided)
        sema->context.scope = template_generic(sema, decl)->scope;
    else
        enter_constraints(sema, source);
    Normal *left = normalize(sema, leading, NULL), *right = normalize(sema, trailing, NULL);
    sema_end_trap(sema, saved);
    if (!left || !right)
        return left ? left : right;
    return normal_new(sema, (Normal){.op = OP_AND, .left = left, .right = right});
}

typedef VEC(Normal *) NormalVec;

// Null if the arguments make it invalid.
static Term *atom_term(Sema *sema, Normal *atom)
{
    if (!atom->term && atom->scope) {
        Context saved = sema_begin_trap(sema);
        sema->context.scope = atom->scope;
        sema->context.skips_access = true;
        Term *term = expression_term(sema, atom->atom);
        atom->term = sema_end_trap(sema, saved) ? term : NULL;
        atom->scope = NULL;
    }
    return atom->term;
}

static bool are_identical(Sema *sema, Normal *a, Normal *b)
{
    if (a->atom != b->atom || a->args == b->args)
        return a->atom == b->atom;
    return atom_term(sema, a) && atom_term(sema, a) == atom_term(sema, b);
}

typedef struct Choice {
    Normal *disjunction;
    const struct Choice *next;
} Choice;

// What is taken to be true. Concepts share their parts, so each part is taken only once.
typedef struct Proof {
    Sema *sema;
    NormalVec assumed;
} Proof;

static bool follows(const Proof *proof, Normal *goal)
{
    if (goal->assumed_in == proof)
        return true;
    if (goal->op == OP_AND)
        return follows(proof, goal->left) && follows(proof, goal->right);
    if (goal->op == OP_OR)
        return follows(proof, goal->left) || follows(proof, goal->right);
    vec_each (known, proof->assumed) {
        if (are_identical(proof->sema, *known, goal))
            return true;
    }
    return false;
}

static void assume(Proof *proof, Normal *normal, const Choice **choices)
{
    if (normal->assumed_in == proof)
        return;
    normal->assumed_in = proof;
    vec_push(proof->sema->arena, &proof->assumed, normal);
    if (normal->op == OP_AND) {
        assume(proof, normal->left, choices);
        assume(proof, normal->right, choices);
    } else if (normal->op == OP_OR) {
        *choices = arena_copy(proof->sema->arena, &(Choice){normal, *choices}, sizeof(Choice));
    }
}

static bool implies(Proof *proof, Normal *premise, const Choice *choices, Normal *goal);

// Whether the goal holds whichever way the disjunctions go. It is tried before each split, since
// what is certain usually settles it.
static bool holds_in_each_case(Proof *proof, const Choice *choices, Normal *goal)
{
    if (goal->op == OP_AND && goal->assumed_in != proof)
        return holds_in_each_case(proof, choices, goal->left) &&
               holds_in_each_case(proof, choices, goal->right);
    return follows(proof, goal) ||
           (choices && implies(proof, choices->disjunction->left, choices->next, goal) &&
            implies(proof, choices->disjunction->right, choices->next, goal));
}

static bool implies(Proof *proof, Normal *premise, const Choice *choices, Normal *goal)
{
    uint32_t count = proof->assumed.count;
    assume(proof, premise, &choices);
    bool holds = holds_in_each_case(proof, choices, goal);
    while (proof->assumed.count > count)
        proof->assumed.items[--proof->assumed.count]->assumed_in = NULL;
    return holds;
}

static bool subsumes(Sema *sema, Normal *a, Normal *b)
{
    if (!a || !b || a == b)
        return !b || a == b;
    Normal *room[256];
    return implies(&(Proof){sema, VEC_IN(room)}, a, NULL, b);
}

int constraints_order(Sema *sema, Decl *a, Decl *b)
{
    Normal *first = normal_form(sema, a), *second = normal_form(sema, b);
    return (int)subsumes(sema, first, second) - (int)subsumes(sema, second, first);
}

bool template_is_as_constrained(Sema *sema, TemplateHead *head, Decl *template)
{
    Context saved = enter_constraints(sema, (Source){NULL, head, template->scope});
    sema->context.keeps_spelling = false;
    Normal *premise = normalize(sema, head->constraint, NULL);
    bool is_as_constrained = subsumes(sema, premise, normal_form(sema, template));
    sema_end_trap(sema, saved);
    return is_as_constrained;
}

// Null for no constraint.
static Term *constraint_term(Sema *sema, Source source, Syn *constraint)
{
    if (!constraint)
        return NULL;
    Context saved = enter_constraints(sema, source);
    Term *term = expression_term(sema, constraint);
    sema_end_trap(sema, saved);
    return term;
}

bool constraints_match(Sema *sema, Source a, Source b)
{
    // Two members of one specialisation are compared as they were written: putting in the class's
    // arguments could instantiate what is not ready.
    const Decl *cls = a.outer == b.outer && a.outer->kind == SCOPE_CLASS ? a.outer->entity : NULL;
    if (cls && cls->pattern && cls->cls.inner == a.outer && cls->cls.state != STATE_COMPLETE)
        a.outer = b.outer = cls->pattern->cls.inner;
    Syn *first[] = {a.head ? a.head->constraint : NULL, trailing_constraint(a.syntax)};
    Syn *second[] = {b.head ? b.head->constraint : NULL, trailing_constraint(b.syntax)};
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        if (!first[i] != !second[i] ||
            constraint_term(sema, a, first[i]) != constraint_term(sema, b, second[i]))
            return false;
    }
    return true;
}
