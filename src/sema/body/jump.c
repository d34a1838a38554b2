#include "sema/body/jump.h"

#include <stdlib.h>

// ---- Regions

Region *region_enter(Sema *sema, RegionKind kind, SourceLoc loc)
{
    FunctionContext *fn = current_function(sema);
    Region *region = arena_new(sema->arena, Region);
    *region = (Region){.parent = fn->region, .kind = kind, .loc = loc};
    return fn->region = region;
}

static bool has_cleanup_function(const Decl *variable)
{
    return variable->attributes && variable->attributes->cleanup;
}

static bool has_vacuous_initialization(const Decl *variable)
{
    const Expr *init = variable->var.init;
    if (type_destructor(variable->type))
        return false;
    return !init || (init->kind == EXPR_CONSTRUCT && !init->call.count && !init->call.zero_first &&
                     init->call.function->fn.is_trivial);
}

// What a jump past the declaration would miss; null if nothing.
static const char *bypassed_by_jump(const Sema *sema, const Decl *variable)
{
    if (type_is_variably_modified(variable->type))
        return "initialization of a variable length array";
    if (has_cleanup_function(variable))
        return "initialization of a variable with a cleanup function";
    if (sema->lang->cxx && !has_vacuous_initialization(variable))
        return "variable initialization";
    return NULL;
}

void region_enter_declarations(Sema *sema, Stmt *stmt)
{
    if (stmt->kind == STMT_SEQUENCE) {
        vec_each (part, stmt->block)
            region_enter_declarations(sema, *part);
    }
    if (stmt->kind != STMT_DECL)
        return;
    Decl *decl = stmt->decl;
    if (decl->kind != DECL_VARIABLE || decl->is_invalid)
        return;
    if (decl->var.storage != STORAGE_AUTOMATIC)
        return;
    if ((sema->lang->cxx && type_is_class(decl->type)) || bypassed_by_jump(sema, decl))
        region_enter(sema, REGION_VARIABLE, decl->loc)->variable = decl;
}

// What a jump into the region would miss; null if it is allowed.
static const char *entry_barrier(const Sema *sema, const Region *region)
{
    switch (region->kind) {
    case REGION_VARIABLE: return bypassed_by_jump(sema, region->variable);
    case REGION_TRY: return "the start of a try block";
    case REGION_HANDLER: return "the start of a catch block";
    case REGION_SEH_TRY: return "the start of a __try block";
    case REGION_SEH_HANDLER: return "the start of an __except or __finally block";
    case REGION_CONSTEXPR_IF: return "the condition of a constexpr if";
    case REGION_STATEMENT_EXPR: return "the start of a statement expression";
    default: return NULL;
    }
}

static uint32_t region_depth(const Region *region)
{
    uint32_t depth = 0;
    for (; region; region = region->parent)
        depth++;
    return depth;
}

static const Region *common_region(const Region *a, const Region *b)
{
    uint32_t a_depth = region_depth(a);
    uint32_t b_depth = region_depth(b);
    for (; a_depth > b_depth; a_depth--)
        a = a->parent;
    for (; b_depth > a_depth; b_depth--)
        b = b->parent;
    while (a != b) {
        a = a->parent;
        b = b->parent;
    }
    return a;
}

static bool is_harmless_to_skip(const Region *region)
{
    const Decl *variable = region->kind == REGION_VARIABLE ? region->variable : NULL;
    return variable && !type_destructor(variable->type) && !has_cleanup_function(variable) &&
           !type_is_variably_modified(variable->type);
}

// Checks a jump that enters each region inside `outer` on the way to `target`.
static bool check_entry(Sema *sema, const Region *outer, const Region *target, SourceLoc loc,
                        const char *what)
{
    for (; target != outer; target = target->parent) {
        const char *barrier = entry_barrier(sema, target);
        if (barrier &&
            !(is_harmless_to_skip(target) &&
              sema_tolerates(sema, loc, "microsoft-goto", "a jump past an initialization"))) {
            sema_error(sema, loc, "cannot jump from %s", what);
            sema_note(sema, target->loc, "jump bypasses %s", barrier);
            return false;
        }
    }
    return true;
}

// ---- Labels

static Label *label_new(Sema *sema, TokenIndex at)
{
    FunctionContext *fn = current_function(sema);
    const Token *token = &sema->stream->tokens[at];
    Label *label = arena_new(sema->arena, Label);
    label->decl = decl_new(sema->ast, DECL_LABEL, token->ident, fn->function, token->loc);
    vec_push(sema->arena, &fn->labels, label);
    return label;
}

static Label *find_label(Sema *sema, TokenIndex at)
{
    FunctionContext *fn = current_function(sema);
    Ident *name = sema->stream->tokens[at].ident;
    for (uint32_t i = fn->local_labels.count; i--;) {
        Label *local = fn->local_labels.items[i];
        if (local->decl->name == name && local->first <= at && at <= local->last)
            return local;
    }
    Label **label = (Label **)map_slot(sema->arena, &fn->labels_by_name, name);
    if (!*label)
        *label = label_new(sema, at);
    return *label;
}

Label *label_named(Sema *sema, TokenIndex at)
{
    Label *label = find_label(sema, at);
    label->decl->is_referenced = true;
    return label;
}

// An operand of `sizeof` or `typeof` may be checked twice, and what the first check made is
// dropped.
static void forget_jumps_to(FunctionContext *fn, const Label *label)
{
    uint32_t kept = 0;
    vec_each (jump, fn->jumps) {
        if (jump->label != label)
            fn->jumps.items[kept++] = *jump;
    }
    fn->jumps.count = kept;
}

Decl *label_define(Sema *sema, TokenIndex at)
{
    Label *label = find_label(sema, at);
    SourceLoc loc = sema->stream->tokens[at].loc;
    if (label->region && label->definition == at) {
        forget_jumps_to(current_function(sema), label);
    } else if (label->region) {
        sema_error(sema, loc, "redefinition of label '%s'", label->decl->name->text);
        sema_note(sema, label->decl->loc, "previous definition is here");
    }
    label->definition = at;
    label->region = current_function(sema)->region;
    label->decl->loc = loc;
    return label->decl;
}

void label_declare_local(Sema *sema, TokenIndex at)
{
    Label *label = label_new(sema, at);
    label->first = at;
    label->last = NO_HORIZON;
    vec_push(sema->arena, &current_function(sema)->local_labels, label);
}

void label_close_block(Sema *sema, TokenIndex first, TokenIndex last)
{
    vec_each (label, current_function(sema)->local_labels) {
        if ((*label)->last == NO_HORIZON && (*label)->first >= first && (*label)->first <= last)
            (*label)->last = last;
    }
}

Expr *check_label_address(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    if (!current_function(sema))
        return error_expr(sema, loc, "the address of a label can only be taken in a function");
    Type *type = type_pointer(sema->ast, basic_type(sema, TYPE_VOID));
    Expr *expr = expr_new(sema->ast, EXPR_LABEL_ADDRESS, type, loc);
    expr->decl = label_named(sema, syn->at)->decl;
    expr->decl->is_used = true;
    return expr;
}

// ---- Switches

Type *switch_add_case(Sema *sema, Stmt *label)
{
    Region *here = current_function(sema)->region;
    Region *region = here;
    while (region && region->kind != REGION_SWITCH)
        region = region->parent;
    if (!region) {
        sema_error(sema, label->loc, "'%s' statement not in switch statement",
                   label->is_default ? "default" : "case");
        return NULL;
    }
    check_entry(sema, region, here, label->loc, "switch statement to this case label");
    vec_push(sema->arena, &region->stmt->cases, label);
    return expr_is_error(region->stmt->expr) ? NULL : region->stmt->expr->type;
}

// `default` comes first; equal cases stay in source order.
static int compare_cases(const void *left, const void *right)
{
    const Stmt *a = *(Stmt *const *)left;
    const Stmt *b = *(Stmt *const *)right;
    if (a->is_default != b->is_default)
        return a->is_default ? -1 : 1;
    if (a->low != b->low)
        return a->low < b->low ? -1 : 1;
    return (a->loc > b->loc) - (a->loc < b->loc);
}

void switch_check_cases(Sema *sema, Stmt *stmt)
{
    uint32_t count = stmt->cases.count;
    if (count < 2)
        return;
    Stmt **cases = arena_copy(sema->arena, stmt->cases.items, count * sizeof(Stmt *));
    qsort(cases, count, sizeof(Stmt *), compare_cases);
    const Stmt *previous = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const Stmt *label = cases[i];
        if (label->low > label->high)
            continue;
        if (previous && previous->is_default == label->is_default && previous->high >= label->low) {
            // As in Clang, the earlier of two defaults takes the error.
            const bool blames_earlier = label->is_default && previous->body != label;
            sema_error(sema, (blames_earlier ? previous : label)->loc, "%s",
                       label->is_default ? "multiple default labels in one switch"
                                         : "duplicate case value");
            sema_note(sema, (blames_earlier ? label : previous)->loc, "the other one is here");
        }
        previous = label;
    }
}

// ---- Jumps

void jump_add(Sema *sema, Stmt *stmt, Label *label)
{
    FunctionContext *fn = current_function(sema);
    vec_push(sema->arena, &fn->jumps, ((Jump){stmt, fn->region, label}));
}

static void check_break(Sema *sema, const Jump *jump)
{
    bool is_break = jump->stmt->kind == STMT_BREAK;
    for (const Region *region = jump->region; region; region = region->parent) {
        if (region->kind == REGION_LOOP || (is_break && region->kind == REGION_SWITCH))
            return;
    }
    sema_error(sema, jump->stmt->loc, "%s",
               is_break ? "'break' statement not in loop or switch statement"
                        : "'continue' statement not in loop statement");
}

// What a computed goto out of the region would leave undone; null if it is allowed.
static const char *exit_barrier(const Region *region)
{
    if (region->kind == REGION_TRY || region->kind == REGION_HANDLER)
        return "the end of a try or catch block";
    if (region->kind != REGION_VARIABLE || region->variable->var.storage != STORAGE_AUTOMATIC)
        return NULL;
    const Type *type = type_element(region->variable->type);
    bool has_destructor = type_is_class(type) && !type->decl->cls.has_trivial_destructor;
    return has_destructor || has_cleanup_function(region->variable) ? "the cleanup of a variable"
                                                                    : NULL;
}

// It may reach any label whose address is taken, and runs no code on the way.
static void check_computed_goto(Sema *sema, const Jump *jump)
{
    bool has_target = false;
    vec_each (label, current_function(sema)->labels) {
        if (!(*label)->decl->is_used)
            continue;
        has_target = true;
        const Region *target = (*label)->region;
        if (!target || target == jump->region)
            continue;
        const Region *outer = common_region(jump->region, target);
        for (const Region *left = jump->region; left != outer; left = left->parent) {
            if (!exit_barrier(left))
                continue;
            sema_error(sema, jump->stmt->loc, "cannot jump from this computed goto to '%s'",
                       (*label)->decl->name->text);
            sema_note(sema, left->loc, "jump bypasses %s", exit_barrier(left));
            return;
        }
        if (!check_entry(sema, outer, target, jump->stmt->loc,
                         "this computed goto to one of its labels"))
            return;
    }
    if (!has_target)
        sema_error(sema, jump->stmt->loc, "a computed goto needs a label whose address is taken");
}

static void note_return(const Jump *jump)
{
    for (Region *region = jump->region; region; region = region->parent) {
        if (region->kind == REGION_VARIABLE && region->variable != jump->stmt->decl)
            region->has_other_return = true;
    }
}

static void elide_returned_variable(const Jump *jump)
{
    Decl *variable = jump->stmt->decl;
    for (Region *region = jump->region; region; region = region->parent) {
        if (region->kind == REGION_VARIABLE && region->variable == variable) {
            variable->var.is_result_object =
                !region->has_other_return && !has_cleanup_function(variable);
            return;
        }
    }
}

void jumps_finish(Sema *sema)
{
    FunctionContext *fn = current_function(sema);
    vec_each (label, fn->labels) {
        Decl *decl = (*label)->decl;
        if (!(*label)->region && decl->is_referenced)
            sema_error(sema, decl->loc, "use of undeclared label '%s'", decl->name->text);
    }
    vec_each (jump, fn->jumps) {
        if (jump->label) {
            const Region *target = jump->label->region;
            if (target && target != jump->region)
                check_entry(sema, common_region(jump->region, target), target, jump->stmt->loc,
                            "this goto statement to its label");
        } else if (jump->stmt->kind == STMT_COMPUTED_GOTO) {
            check_computed_goto(sema, jump);
        } else if (jump->stmt->kind != STMT_RETURN) {
            check_break(sema, jump);
        } else if (fn->returns_local) {
            note_return(jump);
        }
    }
    if (!fn->returns_local)
        return;
    vec_each (jump, fn->jumps) {
        if (jump->stmt->kind == STMT_RETURN && jump->stmt->decl)
            elide_returned_variable(jump);
    }
}
