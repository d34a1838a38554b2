#include "debug/graph.h"

typedef VEC(DebugNode *) NodeStack;

DebugUnit *debug_unit_new(Arena *arena)
{
    DebugUnit *unit = arena_new(arena, DebugUnit);
    unit->arena = arena;
    unit->root.kind = DEBUG_UNIT;
    return unit;
}

DebugNode *debug_node(DebugUnit *unit, DebugKind kind, DebugNode *parent, const char *name,
                      SourceLoc loc)
{
    DebugNode *node = arena_new(unit->arena, DebugNode);
    node->kind = (uint8_t)kind;
    node->name = name;
    node->loc = loc;
    node->parent = parent ? parent : &unit->root;
    if (node->parent->last_child)
        node->parent->last_child->next = node;
    else
        node->parent->first_child = node;
    node->parent->last_child = node;
    return node;
}

void debug_retain(DebugUnit *unit, DebugNode *node)
{
    vec_push(unit->arena, &unit->retained, node);
}

DebugNode *debug_enclosing_function(DebugNode *scope)
{
    while (scope && scope->kind != DEBUG_FUNCTION)
        scope = scope->parent;
    return scope;
}

static void reach(DebugUnit *unit, NodeStack *pending, DebugNode *node)
{
    if (!node || node->is_reachable)
        return;
    node->is_reachable = true;
    vec_push(unit->arena, pending, node);
}

void debug_mark_reachable(DebugUnit *unit)
{
    NodeStack pending = {0};
    reach(unit, &pending, &unit->root);
    vec_each (node, unit->retained)
        reach(unit, &pending, *node);
    while (pending.count) {
        DebugNode *node = pending.items[--pending.count];
        reach(unit, &pending, node->parent);
        reach(unit, &pending, node->type);
        reach(unit, &pending, node->declaration);
        if (node->kind == DEBUG_UNIT || node->kind == DEBUG_NAMESPACE)
            continue;
        for (DebugNode *child = node->first_child; child; child = child->next)
            reach(unit, &pending, child);
    }
}
