// The statements of a template, on the way to its types and expressions.
#include "sema/validate/early.h"
#include "sema/validate/fault.h"

#include <stdlib.h>

typedef struct {
    Integer value;
    Syn *label;
} Case;

typedef struct {
    TokenIndex start;
    const Syn *fallback; // its last `default`, or null
    bool is_dependent;   // its condition or one of its cases is
    VEC(Case) cases;
} Switch;

// A `goto` or a label.
typedef struct {
    Syn **place;
    const Syn *syn;
    const Syn *initialized; // the last variable in scope that has an initialiser, or null
} Jump;

// The walk through the body of one function.
typedef struct {
    Early *early;
    Type *result; // null if it is not known
    bool is_in_loop;
    bool has_local_labels;
    bool deduces_result;
    Switch *selection;      // the innermost one, or null
    const Syn *initialized; // as in Jump
    Syn **first_return;
    VEC(Jump) labels;
    VEC(Jump) gotos;
} Body;

static void check_statement(Body *body, Syn **place);

// An instantiation then passes over the statement, rather than report it again.
static void report_statement(Sema *sema, Syn **place, const char *fault)
{
    sema_error(sema, syn_loc(sema, *place), "%s", fault);
    *place = syn_new(sema->arena, SYN_EMPTY, (*place)->at);
}

static void check_caught_type(Early *early, Syn *declarator)
{
    if (declarator->kind != SYN_DECLARATOR)
        return;
    const Syn *type = declarator->declarator.type;
    const bool is_rvalue = type->kind == SYN_REFERENCE_TYPE && type->op == TYPE_RVALUE_REF;
    const Type *known = early_type(early, &declarator->declarator.type);
    if (is_rvalue && known && known->kind == TYPE_RVALUE_REF)
        sema_error(early->sema, syn_loc(early->sema, declarator),
                   "cannot catch exceptions by rvalue reference");
}

static void check_range_head(Early *early, Syn *range)
{
    Syn *variable = range->stmt.init;
    Type *type = NULL;
    if (variable && variable->kind == SYN_DECLARATOR &&
        !(type = early_placeholder_type(early->sema, variable)))
        type = early_type(early, &variable->declarator.type);
    early->names_constant = true;
    if ((type = early_range(early, &range->stmt.value, type)))
        early_note_type(early, variable, type);
}

static bool needs_initializer(const SynDeclarator *declarator)
{
    const Syn *type = declarator->type;
    return type && !(declarator->specifiers & (SPEC_HAS_INIT | SPEC_EXTERN | SPEC_TYPEDEF)) &&
           (has_auto(type) || type->kind == SYN_REFERENCE_TYPE ||
            (type->kind == SYN_ARRAY_TYPE && !type->type.operand) ||
            ((declarator->specifiers & SPEC_CONSTEXPR) && type->kind == SYN_BASIC_TYPE));
}

static void check_declaration(Body *body, Syn *declaration)
{
    Early *early = body->early;
    vec_each (item, declaration->operands) {
        Syn *part = *item;
        if (part->kind == SYN_DECLARATOR && needs_initializer(&part->declarator)) {
            sema_error(early->sema, syn_loc(early->sema, part),
                       "this variable requires an initializer");
            part->declarator.type = syn_new(early->sema->arena, SYN_ERROR, part->at);
        } else if (part->kind == SYN_DECLARATOR) {
            early_declarator(early, part);
            if ((part->declarator.specifiers & (SPEC_HAS_INIT | SPEC_STATIC | SPEC_THREAD_LOCAL |
                                                SPEC_GNU_THREAD)) == SPEC_HAS_INIT)
                body->initialized = part;
        }
        if (part->kind == SYN_STATIC_ASSERT)
            early_value(early, &part->operands.items[0]);
        early->has_local_operators |= part->kind == SYN_USING ||
                                      part->kind == SYN_USING_DIRECTIVE ||
                                      (part->kind == SYN_DECLARATOR && declarator_function(part));
    }
}

static void check_condition(Body *body, Syn *statement)
{
    Syn **place = &statement->stmt.value;
    if (*place && (*place)->kind >= SYN_DECLARATION)
        check_statement(body, place);
    else if (statement->kind == SYN_SWITCH)
        early_integer(body->early, place);
    else
        early_condition(body->early, place);
}

// Null if the label is in order.
static const char *case_fault(Body *body, Syn *label)
{
    Switch *selection = body->selection;
    if (!selection)
        return "this label is not in a switch statement";
    if (body->initialized && body->initialized->at > selection->start)
        return "cannot jump from switch statement to this case label, past an initialization";
    if (!label->stmt.value && selection->fallback)
        sema_error(body->early->sema, syn_loc(body->early->sema, selection->fallback),
                   "multiple default labels in one switch");
    Case entry = {.label = label};
    if (!label->stmt.value)
        selection->fallback = label;
    else if (early_constant(body->early, &label->stmt.value, &entry.value))
        vec_push(body->early->sema->arena, &selection->cases, entry);
    else
        selection->is_dependent = true;
    if (selection->is_dependent && label->stmt.value &&
        early_is_variable(body->early, label->stmt.value))
        return "the value of a case must be a constant";
    return NULL;
}

static int compare_cases(const void *left, const void *right)
{
    const Case *a = left;
    const Case *b = right;
    if (a->value != b->value)
        return a->value < b->value ? -1 : 1;
    return (a->label->at > b->label->at) - (a->label->at < b->label->at);
}

static void check_cases(Sema *sema, Switch *selection)
{
    Case *cases = selection->cases.items;
    if (selection->is_dependent || !cases)
        return;
    qsort(cases, selection->cases.count, sizeof *cases, compare_cases);
    for (uint32_t i = 1; i < selection->cases.count; i++) {
        Syn *label = cases[i].label;
        if (cases[i].value != cases[i - 1].value)
            continue;
        sema_error(sema, syn_loc(sema, label), "duplicate case value");
        label->stmt.value = syn_new(sema->arena, SYN_ERROR, label->at);
    }
}

static void check_return(Body *body, Syn **place)
{
    Sema *sema = body->early->sema;
    Syn **value = &(*place)->stmt.value;
    const bool is_plain = syn_token(sema, *place)->kind == KEYWORD_RETURN;
    Type *result = is_plain ? body->result : NULL;
    body->early->is_coroutine |= !is_plain;
    if (is_plain && !body->first_return)
        body->first_return = place;
    if (*value && (*value)->kind == SYN_BRACED && is_plain && body->deduces_result)
        report_statement(sema, place, "cannot deduce return type from initializer list");
    else if (*value)
        early_result(body->early, value, result);
    else if (result && !type_is_void(result))
        report_statement(sema, place, "a non-void function should return a value");
}

static const Ident *variable_name(const Syn *syn)
{
    return syn && syn->kind == SYN_DECLARATOR && syn->declarator.name && !declarator_function(syn)
               ? syn->declarator.name->name.ident
               : NULL;
}

// [basic.scope.block]: the block of a statement cannot declare again what its head declares.
static void check_head_names(Sema *sema, const Syn *head, const Syn *block)
{
    if (!head || !block || block->kind != SYN_BLOCK)
        return;
    const Ident *name = variable_name(head->kind == SYN_RANGE ? head->stmt.init
                                      : head->kind == SYN_DECLARATION && head->operands.count
                                          ? head->operands.items[0]
                                          : NULL);
    vec_each (statement, block->stmt.list) {
        for (uint32_t i = 0;
             name && (*statement)->kind == SYN_DECLARATION && i < (*statement)->operands.count;
             i++) {
            const Syn *part = (*statement)->operands.items[i];
            if (variable_name(part) == name)
                sema_error(sema, syn_loc(sema, part), "redefinition of '%s'", name->text);
        }
    }
}

// A selection or a loop.
static void check_control(Body *body, Syn *syn)
{
    const bool was_in_loop = body->is_in_loop;
    const Syn *initialized = body->initialized;
    Switch *outer = body->selection;
    Switch own = {0};
    check_statement(body, &syn->stmt.init);
    check_condition(body, syn);
    if (syn->kind == SYN_FOR)
        early_value(body->early, &syn->stmt.step);
    if (syn->kind == SYN_SWITCH && syn->stmt.body) {
        own.start = syn->stmt.body->at;
        body->selection = &own;
    }
    body->is_in_loop |= syn->kind >= SYN_WHILE;
    const Syn *initialized_in_head = body->initialized;
    check_statement(body, &syn->stmt.body);
    body->initialized = initialized_in_head;
    if (syn->kind == SYN_IF)
        check_statement(body, &syn->stmt.otherwise);
    check_cases(body->early->sema, &own);
    check_head_names(body->early->sema, syn->stmt.init, syn->stmt.body);
    check_head_names(body->early->sema, syn->stmt.value, syn->stmt.body);
    body->is_in_loop = was_in_loop;
    body->selection = outer;
    body->initialized = initialized;
}

static void check_block(Body *body, Syn *syn)
{
    const Syn *initialized = body->initialized;
    if (syn->kind == SYN_HANDLER)
        check_statement(body, &syn->stmt.init);
    check_statement(body, &syn->stmt.body);
    vec_each (inner, syn->stmt.list) {
        check_statement(body, inner);
        if ((*inner)->kind == SYN_HANDLER && !(*inner)->stmt.init &&
            inner + 1 != syn->stmt.list.items + syn->stmt.list.count)
            sema_error(body->early->sema, syn_loc(body->early->sema, *inner),
                       "catch-all handler must come last");
    }
    body->initialized = initialized;
}

static void check_statement(Body *body, Syn **place)
{
    Sema *sema = body->early->sema;
    for (; *place && ((*place)->kind == SYN_CASE || (*place)->kind == SYN_LABEL);
         place = &(*place)->stmt.body) {
        const char *fault = (*place)->kind == SYN_CASE ? case_fault(body, *place) : NULL;
        if (fault) {
            report_statement(sema, place, fault);
            return;
        }
        if ((*place)->kind == SYN_LABEL)
            vec_push(sema->arena, &body->labels, ((Jump){place, *place, body->initialized}));
    }
    Syn *syn = *place;
    body->early->names_constant = false;
    switch (syn ? syn->kind : SYN_EMPTY) {
    case SYN_DECLARATION: check_declaration(body, syn); break;
    case SYN_EXPR_STATEMENT: early_value(body->early, &syn->stmt.value); break;
    case SYN_RANGE: check_range_head(body->early, syn); break;
    case SYN_CAUGHT: check_caught_type(body->early, syn->stmt.init); break;
    case SYN_LOCAL_LABEL: body->has_local_labels = true; break;
    case SYN_RETURN: check_return(body, place); break;
    case SYN_IF:
    case SYN_SWITCH:
    case SYN_WHILE:
    case SYN_DO:
    case SYN_FOR:
    case SYN_RANGE_FOR: check_control(body, syn); break;
    case SYN_GOTO:
        if (!syn->stmt.value)
            vec_push(sema->arena, &body->gotos, ((Jump){place, syn, body->initialized}));
        break;
    case SYN_BREAK:
        if (!body->is_in_loop && !body->selection)
            report_statement(sema, place, "'break' statement not in loop or switch statement");
        break;
    case SYN_CONTINUE:
        if (!body->is_in_loop)
            report_statement(sema, place, "'continue' statement not in loop statement");
        break;
    case SYN_BLOCK:
    case SYN_TRY:
    case SYN_HANDLER: check_block(body, syn); break;
    default: break;
    }
}

static void check_gotos(Body *body)
{
    Sema *sema = body->early->sema;
    if (body->has_local_labels)
        return;
    Map labels = {0};
    vec_each (label, body->labels) {
        const Ident *name = syn_token(sema, label->syn)->ident;
        if (map_get(&labels, name))
            report_statement(sema, label->place,
                             arena_format(sema->arena, "redefinition of label '%s'", name->text));
        else
            *map_slot(sema->arena, &labels, name) = label;
    }
    vec_each (jump, body->gotos) {
        const Ident *name = syn_token(sema, jump->syn)->ident;
        const Jump *label = map_get(&labels, name);
        if (!label)
            report_statement(sema, jump->place,
                             arena_format(sema->arena, "use of undeclared label '%s'", name->text));
        else if (label->initialized && label->initialized->at > jump->syn->at)
            report_statement(
                sema, jump->place,
                "cannot jump from this goto statement to its label, past an initialization");
    }
}

void early_body(Early *early, Syn **block, Type *result, bool deduces_result)
{
    Body body = {.early = early, .result = result, .deduces_result = deduces_result};
    check_statement(&body, block);
    check_gotos(&body);
    if (early->is_coroutine && body.first_return)
        report_statement(early->sema, body.first_return,
                         "a coroutine cannot use 'return'; did you mean 'co_return'?");
}
