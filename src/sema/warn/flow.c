// Warnings about where control can go. The graph is built only for a function that might draw one.
#include "sema/warn/family.h"

// A quick test, which spares most functions a graph.
static bool ends_in_return(const Stmt *stmt)
{
    while (stmt && stmt->kind != STMT_RETURN) {
        if (stmt->kind == STMT_LABEL)
            stmt = stmt->body;
        else if ((stmt->kind == STMT_BLOCK || stmt->kind == STMT_SEQUENCE) && stmt->block.count)
            stmt = stmt->block.items[stmt->block.count - 1];
        else
            stmt = stmt->kind == STMT_IF && ends_in_return(stmt->body) ? stmt->otherwise : NULL;
    }
    return stmt != NULL;
}

static bool may_end_wrongly(const Decl *function)
{
    if (function->fn.coroutine)
        return false;
    return (!type_is_void(function->type->base) || decl_has_attribute(function, ATTR_NORETURN)) &&
           !ends_in_return(function->fn.body);
}

static void warn_of_end(Pass *pass, const Graph *graph)
{
    const Decl *function = pass->function;
    SourceLoc loc = function->fn.body->end;
    const Stmt *body = function->fn.body;
    if (!loc && body->kind == STMT_BLOCK && body->block.count)
        loc = body->block.items[body->block.count - 1]->end;
    if (decl_has_attribute(function, ATTR_NORETURN)) {
        report(pass->sema, loc, "invalid-noreturn",
               "function declared 'noreturn' should not return");
        return;
    }
    bool is_lambda = decl_is_member(function) && function->parent->cls.is_closure;
    report(pass->sema, loc, "return-type", "non-void %s does not return a value%s",
           is_lambda ? "lambda" : "function", graph->returns_value ? " in all control paths" : "");
}

// The tree has no trace of the attribute, so any that follows the last label will do.
static void warn_of_fallthroughs(Pass *pass, const Graph *graph)
{
    Sema *sema = pass->sema;
    vec_each (entry, graph->fallthroughs) {
        if (entry->before->is_reached &&
            !tokens_spell(sema, entry->previous_label, entry->label->at, "fallthrough") &&
            report(sema, entry->label->loc, "implicit-fallthrough",
                   "unannotated fall-through between switch labels"))
            diag_note(pass->ast->diag, entry->label->loc, "put 'break;' or '%s;' before the label",
                      sema->lang->cxx ? "[[fallthrough]]" : "__attribute__((fallthrough))");
    }
}

void warn_if_throw_terminates(Pass *pass, const Expr *expr)
{
    const Decl *function = pass->function;
    if (function && function->type->signature.is_noexcept && !pass->try_depth && expr->syntax &&
        !function->fn.is_function_try && !function->fn.coroutine && is_tree_whole(pass->sema))
        report_if_reached(pass, expr, expr->loc, "exceptions",
                          "'%s' has a non-throwing exception specification but can still throw",
                          print_name(pass->ast, (Decl *)function));
}

bool is_recursive_call(const Pass *pass, const Expr *call)
{
    if (call->kind != EXPR_CALL || !pass->function || call->call.function != pass->function)
        return false;
    const Expr *object = call->call.object;
    return !call->call.is_virtual ||
           (object->kind == EXPR_UNARY && object->operand->kind == EXPR_THIS);
}

static bool recurses(const Block *block)
{
    vec_each (step, block->steps) {
        if (step->kind == STEP_RECURSE)
            return true;
    }
    return false;
}

static bool always_recurses(Pass *pass, const Graph *graph)
{
    Arena *arena = pass->ast->arena;
    bool *is_seen = arena_array(arena, bool, graph->blocks.count);
    bool has_recursed = false;
    VEC(const Block *) stack = {0};
    vec_push(arena, &stack, graph->blocks.items[0]);
    while (stack.count) {
        const Block *block = stack.items[--stack.count];
        if (is_seen[block->index])
            continue;
        is_seen[block->index] = true;
        if (recurses(block)) {
            has_recursed = true;
            continue;
        }
        if (block->leaves || block == graph->end)
            return false;
        vec_each (successor, block->successors)
            vec_push(arena, &stack, *successor);
    }
    return has_recursed;
}

// Clang says nothing of a function that could never end anyway.
static bool can_end(const Graph *graph)
{
    vec_each (block, graph->blocks) {
        if ((*block)->is_reached && (*block)->leaves)
            return true;
    }
    return graph->end->is_reached;
}

// Without a graph, all code is taken to be reached.
static void report_pending(Pass *pass, const Graph *graph)
{
    vec_each (pending, pass->pending) {
        const Block *block = graph ? map_get(&graph->pending_blocks, pending->expr) : NULL;
        if (!block || block->is_reached)
            report(pass->sema, pending->loc, pending->name, "%s", pending->text);
    }
}

void warn_of_flow(Pass *pass, Expr *initializer)
{
    if (!is_tree_whole(pass->sema)) {
        report_pending(pass, NULL);
        return;
    }
    const Decl *function = pass->function;
    bool checks_end = function && may_end_wrongly(function);
    bool checks_cases = pass->wants->fallthrough && pass->has_switch;
    bool checks_recursion = pass->wants->recursion && pass->calls_itself && !pass->is_instantiation;
    bool checks_reads = pass->unvalued.count;
    if (!checks_end && !checks_cases && !checks_recursion && !checks_reads && !pass->pending.count)
        return;
    Graph graph = graph_build(pass, initializer);
    report_pending(pass, &graph);
    if (checks_reads)
        warn_of_uninitialized(pass, &graph);
    if (checks_cases)
        warn_of_fallthroughs(pass, &graph);
    if (checks_recursion && can_end(&graph) && always_recurses(pass, &graph))
        report(pass->sema, function->fn.body->loc, "infinite-recursion",
               "all paths through this function will call itself");
    if (checks_end && graph.end->is_live)
        warn_of_end(pass, &graph);
}
