// Dependent expressions as they are spelled.
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/template/constraint.h"
#include "sema/template/spelling.h"

static Term *with_items(Sema *sema, const Term *shape, TermVec items)
{
    return term_intern(sema->ast, shape, items.items, items.count);
}

static bool is_value(const Term *arg)
{
    return arg->kind == TERM_UNCONVERTED || arg->kind == TERM_INTEGER;
}

bool spelling_sees_through(const Decl *template, uint32_t argument_count)
{
    if (!template->is_pattern || template->kind != DECL_TEMPLATE ||
        template->tmpl.kind != TEMPLATE_ALIAS)
        return false;
    const TemplateHead *head = template->tmpl.head;
    return argument_count == head->count && !head->params[head->count - 1]->is_pack;
}

Type *spell_member_type(Sema *sema, Decl *pattern, Term *args)
{
    // The pattern keeps its canonical type, so that must not be made in this context.
    sema->context.keeps_spelling = false;
    Type *canonical = args ? sema->error->type : pattern_type(sema, pattern);
    sema->context.keeps_spelling = true;
    if (pattern->is_resolving ||
        (!args && (pattern->kind != DECL_TYPEDEF || !canonical->dependent)))
        return canonical;
    pattern->is_resolving = true;
    Context saved = sema_begin_trap(sema);
    sema->context.scope =
        args ? scope_bind(sema, pattern->scope, pattern->tmpl.head, args->items) : pattern->scope;
    Type *type = check_type(sema, pattern->syntax->declarator.type);
    pattern->is_resolving = false;
    return sema_end_trap(sema, saved) ? type : canonical;
}

Term *spell_arguments(Sema *sema, SynList args)
{
    TermVec terms = {0};
    for (uint32_t i = 0; i < args.count; i++) {
        Syn *arg = args.items[i];
        uint32_t first = terms.count;
        if (!check_template_args(sema, (SynList){&arg, 1}, &terms))
            return NULL;
        if (arg->kind == SYN_EXPANSION)
            continue;
        Term *term = terms.items[first];
        if (is_value(term))
            terms.items[first] = expression_term(sema, arg);
        else if (term->kind == TERM_INJECTED && term->dependent)
            terms.items[first] = term_intern(
                sema->ast, &(Term){.kind = TERM_OWN_CLASS, .type = term->type}, NULL, 0);
    }
    return dependent_written_args(sema, terms.items, terms.count);
}

Term *spell_type_constraint(Sema *sema, Syn *name)
{
    Term *args = spell_arguments(sema, name->name.args);
    if (!args || !concept_named(name))
        return NULL;
    Term shape = {.kind = TERM_CONCEPT, .value = 0};
    shape.decl = concept_named(name);
    return term_intern(sema->ast, &shape, args->items, args->count);
}

Term *spell_pack(Sema *sema, Term *param)
{
    if (param->kind != TERM_TYPE)
        return param;
    const Type shape = {.kind = TYPE_PARAM,
                        .bound = BOUND_UNKNOWN,
                        .depth = param->type->depth,
                        .index = param->type->index};
    return term_of_type(sema->ast, type_intern(sema->ast, &shape));
}

// ---- Names

// A template parameter or a `decltype` stands for its type. Anything else goes by its name.
static Term *spell_level(Sema *sema, Syn *level)
{
    const Found *found = level->kind == SYN_NAME ? level->name.found : NULL;
    if (level->kind != SYN_NAME || (found && found->decl->kind == DECL_TEMPLATE_PARAM))
        return term_of_type(sema->ast, check_type(sema, level)->unqualified);
    Term shape = {.kind = TERM_NAME, .value = 0};
    shape.name = level->name.ident;
    shape.context = found ? found->decl : NULL;
    Term *args = level->flags & SYN_HAS_ARGS ? spell_arguments(sema, level->name.args) : NULL;
    return term_intern(sema->ast, &shape, &args, args != NULL);
}

// True if the qualifier starts with `::`.
static bool add_levels(Sema *sema, Syn *qualifier, TermVec *levels)
{
    if (!qualifier || qualifier->kind == SYN_GLOBAL)
        return qualifier != NULL;
    bool is_global =
        qualifier->kind == SYN_NAME && add_levels(sema, qualifier->name.qualifier, levels);
    vec_push(sema->arena, levels, spell_level(sema, qualifier));
    return is_global;
}

// `name` is the TERM_NAME of `syn`.
static Term *spell_unresolved(Sema *sema, Syn *syn, const Term *name)
{
    TermVec items = {0};
    bool is_global = add_levels(sema, syn->name.qualifier, &items);
    Term shape = {.kind = TERM_NAME, .type = syn->name.type ? name->type : NULL, .value = 0};
    shape.name = name->name;
    Term *part = name->count && !syn->name.type ? name->items[0] : NULL;
    if (name->name == sema->ast->names.destructor && syn->name.type)
        part = spell_level(sema, syn->name.type);
    vec_push(sema->arena, &items, term_intern(sema->ast, &shape, &part, part != NULL));
    return with_items(sema, &(Term){.kind = TERM_QUALIFIED, .op = is_global}, items);
}

// A non-static member is reached through `this`, if that can be.
static Term *spell_entity(Sema *sema, Decl *decl)
{
    const Type *self = sema->context.scope->this_type;
    bool needs_object =
        decl->kind == DECL_FIELD || (decl->kind == DECL_FUNCTION && decl->fn.is_method);
    bool has_object =
        needs_object && (decl->is_pattern || (self && type_is_class(self) &&
                                              (self->decl == decl->parent ||
                                               class_is_derived_from(self->decl, decl->parent))));
    if (!has_object)
        return term_of_decl(sema->ast, TERM_DECL, NULL, decl);
    Term *object = term_intern(sema->ast, &(Term){.kind = TERM_THIS}, NULL, 0);
    Term shape = {.kind = TERM_NAME, .value = 0};
    shape.name = decl->name;
    Term *items[] = {
        term_intern(sema->ast, &(Term){.kind = TERM_OPERATOR, .op = OP_DEREF}, &object, 1),
        term_intern(sema->ast, &shape, NULL, 0)};
    return term_intern(sema->ast, &(Term){.kind = TERM_OPERATOR, .op = OP_DOT}, items,
                       COUNT_OF(items));
}

// The one function or variable that a name stands for, or null.
static Decl *resolve(Sema *sema, Syn *syn, bool is_dependent)
{
    const Found *found = syn->name.type ? NULL : name_meaning(sema, syn).found;
    if (!found || found->next || found->decl->is_pattern)
        return NULL;
    Decl *decl = found->decl;
    if (decl->kind == DECL_FUNCTION)
        return decl;
    if (is_dependent || decl->kind != DECL_TEMPLATE || decl->tmpl.kind != TEMPLATE_VARIABLE)
        return NULL;
    Term *written = check_template_arg_list(sema, syn->name.args);
    SourceLoc loc = syn_loc(sema, syn);
    Term *args =
        written ? template_match_args(sema, decl, written->items, written->count, loc) : NULL;
    return args && !args->dependent ? variable_specialization(sema, decl, args, loc) : NULL;
}

static Term *spell_name(Sema *sema, Syn *syn, Term *term, bool is_dependent)
{
    if (term->kind == TERM_DECL)
        return spell_entity(sema, term->decl);
    if (term->kind != TERM_NAME)
        return term;
    Decl *decl = resolve(sema, syn, is_dependent);
    return decl ? spell_entity(sema, decl) : spell_unresolved(sema, syn, term);
}

// ---- Operations

static Term *with_item(Sema *sema, const Term *term, uint32_t index, Term *item)
{
    Term **items =
        (Term **)arena_copy(sema->arena, (const void *)term->items, term->count * sizeof(Term *));
    items[index] = item;
    return term_intern(sema->ast, term, items, term->count);
}

// Checks an expression that depends on nothing. Null if it is invalid.
static Expr *check_plainly(Sema *sema, Syn *syn)
{
    Context saved = sema_begin_trap(sema);
    sema->context.keeps_spelling = false;
    Expr *expr = check_expr(sema, syn);
    return sema_end_trap(sema, saved) ? expr : NULL;
}

static Term *spell_call(Sema *sema, Syn *syn, Term *call, bool is_dependent)
{
    Syn *callee = syn->operands.items[0];
    if (call->kind != TERM_OPERATOR || callee->kind != SYN_NAME)
        return call;
    const Expr *checked = is_dependent ? NULL : check_plainly(sema, syn);
    Decl *function = checked && checked->kind == EXPR_CALL ? checked->call.function : NULL;
    if (function) {
        spell_signature(sema, function);
        return with_item(sema, call, 0, spell_entity(sema, function));
    }
    // Argument-dependent lookup may yet find another.
    const Term *named = call->items[0];
    if (named->kind != TERM_DECL || named->decl->kind != DECL_FUNCTION || callee->name.qualifier ||
        decl_is_member(named->decl))
        return call;
    Term name = {.kind = TERM_NAME, .value = 0};
    name.name = callee->name.ident;
    return with_item(sema, call, 0, spell_unresolved(sema, callee, &name));
}

static Term *spell_requirement(Sema *sema, Syn *syn, const Term *term)
{
    Term *items[2] = {term->items[0]};
    if (term->count > 1)
        items[1] = spell_type_constraint(sema, syn->operands.items[1]);
    const Term shape = {.kind = TERM_REQUIREMENT, .op = syn->op, .depth = term->depth};
    return term_intern(sema->ast, &shape, items, items[1] ? 2 : 1);
}

static Term *respelled(Sema *sema, const Term *term, const Term *shape, uint32_t first)
{
    return term_intern(sema->ast, shape, term->items + first, term->count - first);
}

static Term *spell_designator(Sema *sema, Syn *syn, const Term *term)
{
    Term *designated = respelled(sema, term, &(Term){.kind = TERM_DESIGNATED, .op = syn->op}, 0);
    if (syn->op != OP_DOT)
        return designated;
    Term name = {.kind = TERM_NAME, .value = 0};
    name.name = syn->operands.items[0]->name.ident;
    return with_item(sema, designated, 0, term_intern(sema->ast, &name, NULL, 0));
}

// A size or alignment that depends on nothing goes by its value.
static Term *spell_query(Sema *sema, Syn *syn, Term *term)
{
    if (term->dependent || (syn->op != OP_SIZEOF && syn->op != OP_ALIGNOF))
        return term;
    const Expr *value = check_plainly(sema, syn);
    return value && value->kind == EXPR_INTEGER
               ? term_integer(sema->ast, value->type, value->integer)
               : term;
}

Term *spell_term(Sema *sema, Syn *syn, Term *term, bool is_dependent)
{
    switch (syn->kind) {
    case SYN_QUERY: return is_dependent ? term : spell_query(sema, syn, term);
    case SYN_NAME: return spell_name(sema, syn, term, is_dependent);
    case SYN_CALL: return spell_call(sema, syn, term, is_dependent);
    case SYN_MEMBER:
        return with_item(sema, term, 1,
                         spell_unresolved(sema, syn->operands.items[1], term->items[1]));
    case SYN_PAREN:
        return term->kind == TERM_PAREN ? term : term_list(sema->ast, TERM_PAREN, &term, 1);
    case SYN_NEW:
    case SYN_DELETE:
        return syn->flags & SYN_IS_GLOBAL ? term_list(sema->ast, TERM_GLOBAL, &term, 1) : term;
    case SYN_DESIGNATED: return spell_designator(sema, syn, term);
    case SYN_REQUIREMENT: return spell_requirement(sema, syn, term);
    case SYN_REQUIRES: {
        Type *parameters = syn->operands.items[0] ? term->items[0]->type : NULL;
        return respelled(sema, term, &(Term){.kind = TERM_REQUIRES, .type = parameters},
                         parameters != NULL);
    }
    default: return term;
    }
}
