#include "sema/warn/graph.h"

#include "ast/builtin.h"
#include "sema/warn/family.h"
#include "sema/warn/operands.h"
#include "sema/warn/range.h"

// Where the jumps of the current statement lead.
typedef struct {
    Block *after_break;
    Block *after_continue;
    TokenIndex last_label; // of the innermost switch
    bool has_run;          // a statement has followed that label
} Surroundings;

typedef struct {
    Pass *pass;
    Arena *arena;
    Graph graph;
    Block *current;
    Block *on_throw;
    Surroundings around;
    Map labels;              // from a DECL_LABEL or STMT_CASE to its block
    VEC(Block *) dispatches; // the `on_throw` of each `try`
    VEC(Block *) addressed_labels;
    VEC(Block *) computed_gotos;
} Builder;

static void add_expr(void *builder, Expr *expr);
static void add_stmt(Builder *b, const Stmt *stmt);

// ---- Blocks

static Block *block_new(Builder *b)
{
    Block *block = arena_new(b->arena, Block);
    block->index = b->graph.blocks.count;
    vec_push(b->arena, &b->graph.blocks, block);
    return block;
}

static void add_edge(Builder *b, Block *from, Block *to)
{
    if (to)
        vec_push(b->arena, &from->successors, to);
}

// Ends the current block with an edge to `target`, if any, and goes on in `next`.
static void jump(Builder *b, Block *target, Block *next)
{
    add_edge(b, b->current, target);
    b->current = next;
}

static void leave(Builder *b)
{
    b->current->leaves = true;
    b->current = block_new(b);
}

static Block *label_block(Builder *b, const void *label)
{
    Block **block = (Block **)map_slot(b->arena, &b->labels, label);
    if (!*block)
        *block = block_new(b);
    return *block;
}

static void add_step(Builder *b, StepKind kind, const Decl *variable, const Expr *expr)
{
    b->current->on_throw = b->on_throw;
    if (!variable ||
        (variable->kind == DECL_VARIABLE && !variable->var.is_parameter &&
         (!variable->var.init || b->pass->has_self_reference) && b->pass->unvalued.count))
        vec_push(b->arena, &b->current->steps, ((Step){kind, variable, expr}));
}

// ---- What never returns

static bool destruction_never_returns(Type *type)
{
    const Decl *destructor = type_destructor(type);
    if (!destructor || decl_has_attribute(destructor, ATTR_NORETURN))
        return destructor != NULL;
    vec_each (base, destructor->parent->cls.bases) {
        if (destruction_never_returns(base->cls->type))
            return true;
    }
    vec_each (field, destructor->parent->cls.fields) {
        if (destruction_never_returns((*field)->type))
            return true;
    }
    return false;
}

// The attribute of a pointer to a function stays on the variable, field or typedef.
static bool is_declared_noreturn(const Decl *decl)
{
    while (decl && !decl_has_attribute(decl, ATTR_NORETURN))
        decl = decl->spelled;
    return decl != NULL;
}

static bool call_never_returns(const Call *call)
{
    static const char *const known[] = {"abort",   "exit",     "_exit",      "_Exit",
                                        "longjmp", "_longjmp", "siglongjmp", "__builtin_longjmp"};
    const Decl *function = call->function;
    if (function) {
        for (size_t i = 0; function->is_extern_c && i < COUNT_OF(known); i++) {
            if (function->name->text[0] == known[i][0] &&
                strcmp(function->name->text, known[i]) == 0)
                return true;
        }
        return decl_has_attribute(function, ATTR_NORETURN) ||
               (function->spelled && is_declared_noreturn(function->spelled));
    }
    const Expr *callee = call->callee;
    while (callee->kind == EXPR_CAST || callee->kind == EXPR_UNARY || callee->kind == EXPR_BINARY)
        callee = callee->kind == EXPR_BINARY ? callee->left : callee->operand;
    return (callee->kind == EXPR_DECL || callee->kind == EXPR_MEMBER) &&
           is_declared_noreturn(callee->decl);
}

// A builtin may have become any expression, so this goes by the syntax. `__assume(0)` counts.
static bool builtin_never_returns(const Expr *expr)
{
    const Syn *call = type_is_void(expr->type) ? own_syntax(expr, SYN_CALL) : NULL;
    const Decl *function = call ? named_decl(call->operands.items[0]) : NULL;
    if (!function || function->kind != DECL_FUNCTION || !function->fn.builtin)
        return false;
    if (function->fn.builtin != BUILTIN_ASSUME)
        return decl_has_attribute(function, ATTR_NORETURN);
    const Syn *assumption = without_parentheses(call->operands.items[1]);
    return assumption->kind == SYN_LITERAL || assumption->kind == SYN_UNARY;
}

// ---- Expressions

static void note_pending(Builder *b, const Expr *expr)
{
    if (map_get(&b->graph.pending_blocks, expr))
        *map_slot(b->arena, &b->graph.pending_blocks, expr) = b->current;
}

// Clang takes `is_constant_evaluated()` for false, but leaves both ways of `if consteval` open.
static bool known_condition(Sema *sema, Expr *test, Integer *value)
{
    const Expr *inner = test;
    while (inner->kind == EXPR_CAST && inner->op != CAST_LOAD)
        inner = inner->operand;
    if (inner->kind == EXPR_BINARY && inner->op == OP_COMMA)
        return known_condition(sema, inner->right, value);
    const Decl *function = test->kind == EXPR_CALL ? test->call.function : NULL;
    *value = 0;
    if (test->kind == EXPR_BUILTIN && test->call.builtin == BUILTIN_IS_CONSTANT_EVALUATED)
        return test->syntax != NULL;
    return (function && decl_is_in_std(function, "is_constant_evaluated")) ||
           known_integer(sema, test, value);
}

// Evaluates a condition, and goes to one of two blocks.
static void add_branch(Builder *b, Expr *condition, Block *if_true, Block *if_false)
{
    Expr *test = condition;
    while (test->kind == EXPR_CAST && test->op != CAST_LOAD && is_truth_value(test->operand)) {
        note_pending(b, test);
        test = test->operand;
    }
    note_pending(b, test);
    if (test->kind == EXPR_UNARY && test->op == OP_NOT) {
        add_branch(b, test->operand, if_false, if_true);
    } else if (test->kind == EXPR_BINARY && (test->op == OP_AND || test->op == OP_OR)) {
        bool truth;
        if (known_by_overlap(test, &truth))
            if_true = if_false = truth ? if_true : if_false;
        Block *second = block_new(b);
        add_branch(b, test->left, test->op == OP_AND ? second : if_true,
                   test->op == OP_AND ? if_false : second);
        b->current = second;
        add_branch(b, test->right, if_true, if_false);
    } else {
        add_expr(b, test);
        Integer value;
        bool is_known = known_condition(b->pass->sema, test, &value);
        b->current->condition = is_known ? NULL : test;
        add_edge(b, b->current, is_known && !value ? NULL : if_true);
        add_edge(b, b->current, is_known && value ? NULL : if_false);
    }
}

static void add_conditional(Builder *b, Expr *expr)
{
    Block *left = block_new(b);
    Block *right = block_new(b);
    Block *after = block_new(b);
    add_branch(b, expr->condition, left, right);
    b->current = left;
    add_expr(b, expr->left);
    jump(b, after, right);
    add_expr(b, expr->right);
    jump(b, after, after);
}

static void add_call(Builder *b, Expr *expr)
{
    const Call *call = &expr->call;
    if (call->function && decl_has_attribute(call->function, ATTR_RETURNS_TWICE))
        add_step(b, STEP_WRITE_ALL, NULL, expr);
    if (is_recursive_call(b->pass, expr))
        add_step(b, STEP_RECURSE, NULL, expr);
    if (call_never_returns(call))
        leave(b);
}

// A function that does nothing is a way to mark a variable as used.
static void add_lent_variables(Builder *b, const Call *call)
{
    const Decl *function = call->function;
    if (!function || function->fn.has_definition || function->origin != ORIGIN_ORDINARY ||
        function->name->op)
        return;
    for (uint32_t i = 0; i < call->count; i++) {
        const Expr *argument = call->args[i];
        const Expr *name = argument->kind == EXPR_CAST && argument->op == CAST_NO_OP
                               ? argument->operand
                               : argument;
        if (name->kind == EXPR_DECL && i < function->type->count &&
            type_is_reference(function->type->params[i]) &&
            (function->type->params[i]->base->quals & QUAL_CONST))
            add_step(b, STEP_LEND, name->decl, name);
    }
}

// The variable that the node itself reads, or null.
static const Expr *variable_read(const Expr *expr)
{
    const Expr *target = NULL;
    if (expr->kind == EXPR_COMPOUND_ASSIGN)
        target = expr->left;
    else if (expr->kind == EXPR_CAST ? expr->op == CAST_LOAD
                                     : expr->kind == EXPR_UNARY && is_increment(expr->op))
        target = expr->operand;
    return target && target->kind == EXPR_DECL ? target : NULL;
}

// Passes over the nodes that only hand on the value of one operand, which are most.
static Expr *skip_plain_nodes(Expr *expr)
{
    while (
        expr->kind == EXPR_MEMBER || (expr->kind == EXPR_UNARY && !is_increment(expr->op)) ||
        (expr->kind == EXPR_CAST && expr->op != CAST_TO_VOID && expr->operand->kind != EXPR_DECL))
        expr = expr->operand;
    return expr;
}

static void add_expr(void *builder, Expr *expr)
{
    Builder *b = builder;
    if (!expr)
        return;
    if (b->pass->pending.count)
        note_pending(b, expr);
    else
        expr = skip_plain_nodes(expr);
    if (expr->kind == EXPR_INTEGER)
        return;
    const Expr *read = variable_read(expr);
    if (read && expr->kind == EXPR_CAST) {
        note_pending(b, read);
        add_step(b, STEP_READ, read->decl, read);
        return;
    }
    // An update gives no value to a variable that has none, and nor does `(void)x`.
    if (read ||
        (expr->kind == EXPR_CAST && expr->op == CAST_TO_VOID && expr->operand->kind == EXPR_DECL)) {
        if (expr->kind == EXPR_COMPOUND_ASSIGN)
            add_expr(b, expr->right);
        if (read)
            add_step(b, STEP_READ, read->decl, read);
        return;
    }
    if (expr->kind == EXPR_CALL && b->pass->sema->lang->cxx)
        add_lent_variables(b, &expr->call);
    if (expr->kind == EXPR_CONDITIONAL) {
        add_conditional(b, expr);
    } else if (expr->kind == EXPR_BINARY && (expr->op == OP_AND || expr->op == OP_OR)) {
        Block *after = block_new(b);
        add_branch(b, expr, after, after);
        b->current = after;
    } else if (expr->kind != EXPR_DECL) {
        if (expr->kind == EXPR_STATEMENTS)
            add_stmt(b, expr->body);
        visit_operands(expr, add_expr, b);
    }
    if (expr->kind == EXPR_DECL)
        add_step(b, STEP_WRITE, expr->decl, expr);
    else if (expr->kind == EXPR_LABEL_ADDRESS)
        vec_push(b->arena, &b->addressed_labels, label_block(b, expr->decl));
    else if (expr->kind == EXPR_CALL || expr->kind == EXPR_CONSTRUCT)
        add_call(b, expr);
    else if (expr->kind == EXPR_THROW || builtin_never_returns(expr) ||
             ((expr->kind == EXPR_MATERIALIZE || expr->kind == EXPR_AGGREGATE) &&
              destruction_never_returns(expr->type)))
        leave(b);
}

// ---- Statements

static void add_declaration(Builder *b, const Decl *decl)
{
    if (decl->kind != DECL_VARIABLE)
        return;
    Expr *init = decl->var.init;
    // `int x = x;` is a way to ask for silence.
    const Expr *read = init ? variable_read(init) : NULL;
    if (!read || read->decl != decl)
        add_step(b, STEP_DECLARE, decl, NULL);
    else
        add_step(b, STEP_WRITE, decl, NULL);
    add_expr(b, init);
    if (init)
        add_step(b, STEP_WRITE, decl, NULL);
    const Decl *cleanup = decl->attributes ? decl->attributes->cleanup : NULL;
    if (is_declared_noreturn(cleanup) ||
        (decl->var.storage == STORAGE_AUTOMATIC && destruction_never_returns(decl->type)))
        leave(b);
}

static void add_if(Builder *b, const Stmt *stmt)
{
    Block *taken = block_new(b);
    Block *otherwise = block_new(b);
    Block *after = block_new(b);
    add_branch(b, stmt->expr, taken, otherwise);
    b->current = taken;
    add_stmt(b, stmt->body);
    jump(b, after, otherwise);
    add_stmt(b, stmt->otherwise);
    jump(b, after, after);
}

static void add_loop(Builder *b, const Stmt *stmt)
{
    Block *test = block_new(b);
    Block *body = block_new(b);
    Block *step = block_new(b);
    Block *after = block_new(b);
    bool is_do = stmt->kind == STMT_DO;
    Surroundings outer = b->around;
    jump(b, is_do ? body : test, test);
    add_stmt(b, is_do ? NULL : stmt->prelude);
    if (stmt->expr)
        add_branch(b, stmt->expr, body, after);
    else
        add_edge(b, b->current, body);
    b->around.after_break = after;
    b->around.after_continue = step;
    b->current = body;
    add_stmt(b, stmt->body);
    jump(b, step, step);
    b->around.after_break = outer.after_break;
    b->around.after_continue = outer.after_continue;
    add_expr(b, is_do ? NULL : stmt->step);
    jump(b, test, after);
}

static void add_switch(Builder *b, const Stmt *stmt)
{
    Sema *sema = b->pass->sema;
    add_expr(b, stmt->expr);
    Block *after = block_new(b);
    Block *otherwise = after;
    Integer value;
    bool is_known = known_integer(sema, stmt->expr, &value);
    bool is_covered = !is_known && switch_covers_enumeration(sema, stmt);
    vec_each (entry, stmt->cases) {
        const Stmt *label = *entry;
        bool matches =
            is_known && !label->is_default && label->low <= value && value <= label->high;
        if (label->is_default)
            otherwise = label_block(b, label);
        else if (!is_known || matches)
            add_edge(b, b->current, label_block(b, label));
        is_covered |= matches;
    }
    Surroundings outer = b->around;
    b->around = (Surroundings){after, outer.after_continue, stmt->at, false};
    jump(b, is_covered ? NULL : otherwise, block_new(b));
    add_stmt(b, stmt->body);
    jump(b, after, after);
    b->around = outer;
}

static void add_label(Builder *b, const Stmt *label)
{
    if (label->kind == STMT_CASE) {
        Fallthrough fallthrough = {b->current, label, b->around.last_label};
        if (b->around.has_run)
            vec_push(b->arena, &b->graph.fallthroughs, fallthrough);
        b->around.last_label = label->at;
    }
    Block *block = label->kind == STMT_CASE ? label_block(b, label) : label_block(b, label->decl);
    block->label = label->kind == STMT_CASE ? label : NULL;
    jump(b, block, block);
    b->around.has_run = false;
}

static void add_try(Builder *b, const Stmt *stmt)
{
    Block *start = block_new(b);
    Block *dispatch = block_new(b);
    Block *after = block_new(b);
    vec_push(b->arena, &b->dispatches, dispatch);
    dispatch->on_throw = b->on_throw;
    start->on_throw = b->on_throw = dispatch;
    jump(b, start, start);
    add_stmt(b, stmt->body);
    b->on_throw = dispatch->on_throw;
    bool is_structured = stmt->kind == STMT_TRY_EXCEPT;
    for (uint32_t i = 0; i < (is_structured ? 1 : stmt->handlers.count); i++) {
        jump(b, after, block_new(b));
        add_edge(b, dispatch, b->current);
        add_expr(b, stmt->expr);
        add_stmt(b, is_structured ? stmt->otherwise : stmt->handlers.items[i].body);
    }
    jump(b, after, after);
}

static void add_assembly(Builder *b, const Assembly *assembly)
{
    vec_each (operand, assembly->inputs)
        add_expr(b, operand->expr);
    vec_each (operand, assembly->outputs)
        add_expr(b, operand->expr);
    vec_each (label, assembly->labels)
        add_edge(b, b->current, label_block(b, *label));
    Block *after = block_new(b);
    jump(b, after, after);
}

static void add_stmt(Builder *b, const Stmt *stmt)
{
    for (; stmt && (stmt->kind == STMT_CASE || stmt->kind == STMT_LABEL); stmt = stmt->body)
        add_label(b, stmt);
    if (!stmt)
        return;
    b->around.has_run |= stmt->kind > STMT_SEQUENCE;
    switch (stmt->kind) {
    case STMT_BLOCK:
    case STMT_SEQUENCE:
        vec_each (part, stmt->block)
            add_stmt(b, *part);
        break;
    case STMT_EXPR: add_expr(b, stmt->expr); break;
    case STMT_DECL: add_declaration(b, stmt->decl); break;
    case STMT_IF: add_if(b, stmt); break;
    case STMT_LOOP:
    case STMT_DO: add_loop(b, stmt); break;
    case STMT_SWITCH: add_switch(b, stmt); break;
    case STMT_GOTO: jump(b, label_block(b, stmt->decl), block_new(b)); break;
    case STMT_BREAK: jump(b, b->around.after_break, block_new(b)); break;
    case STMT_CONTINUE: jump(b, b->around.after_continue, block_new(b)); break;
    case STMT_COMPUTED_GOTO:
        add_expr(b, stmt->expr);
        vec_push(b->arena, &b->computed_gotos, b->current);
        jump(b, NULL, block_new(b));
        break;
    case STMT_RETURN:
        add_expr(b, stmt->expr);
        b->graph.returns_value = true;
        leave(b);
        break;
    case STMT_TRY:
    case STMT_TRY_EXCEPT: add_try(b, stmt); break;
    case STMT_TRY_FINALLY:
        add_stmt(b, stmt->body);
        add_stmt(b, stmt->otherwise);
        break;
    case STMT_ASM: add_assembly(b, stmt->assembly); break;
    default: break;
    }
}

// ---- The whole

static void mark_from(Builder *b, Block *start, bool is_reached)
{
    Block *room[32];
    VEC(Block *) stack = VEC_IN(room);
    vec_push(b->arena, &stack, start);
    while (stack.count) {
        Block *block = stack.items[--stack.count];
        if (block->is_live)
            continue;
        block->is_live = true;
        block->is_reached = is_reached;
        vec_each (successor, block->successors)
            vec_push(b->arena, &stack, *successor);
    }
}

Graph graph_build(Pass *pass, Expr *initializer)
{
    Builder b = {.pass = pass, .arena = pass->ast->arena};
    b.current = block_new(&b);
    Block *nowhere = block_new(&b);
    vec_each (pending, pass->pending)
        *map_slot(b.arena, &b.graph.pending_blocks, pending->expr) = nowhere;
    add_expr(&b, initializer);
    if (pass->function) {
        vec_each (init, pass->function->fn.inits)
            add_expr(&b, init->init);
        add_stmt(&b, pass->function->fn.body);
    }
    b.graph.end = b.current;

    Block *junction = block_new(&b);
    vec_each (source, b.computed_gotos)
        add_edge(&b, *source, junction);
    vec_each (target, b.addressed_labels)
        add_edge(&b, junction, *target);
    mark_from(&b, b.graph.blocks.items[0], true);
    vec_each (dispatch, b.dispatches)
        mark_from(&b, *dispatch, false);
    return b.graph;
}
