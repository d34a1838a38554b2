#include "sema/lookup.h"
#include "sema/warn/warn.h"

Scope *scope_new(Sema *sema, ScopeKind kind, Scope *parent)
{
    Scope *scope = arena_new(sema->arena, Scope);
    scope->kind = kind;
    scope->parent = parent;
    if (parent) {
        scope->is_pattern = parent->is_pattern;
        scope->is_dependent = parent->is_dependent;
        scope->is_late = parent->is_late;
        scope->levels = parent->levels;
        scope->this_type = parent->this_type;
        scope->function = parent->function;
    }
    return scope;
}

Scope *scope_push(Sema *sema, ScopeKind kind)
{
    return sema->context.scope = scope_new(sema, kind, sema->context.scope);
}

void scope_pop(Sema *sema)
{
    sema->context.scope = sema->context.scope->parent;
}

Scope *scope_bind(Sema *sema, Scope *parent, TemplateHead *head, Term **args)
{
    Scope *scope = scope_new(sema, SCOPE_TEMPLATE, parent);
    scope->head = head;
    scope->args = args;
    scope->depth = parent->levels;
    if (!args) {
        scope->is_dependent = true;
        scope->levels++;
        return scope;
    }
    for (uint32_t i = 0; i < head->count; i++)
        scope->is_dependent |= args[i] && args[i]->dependent;
    return scope;
}

Scope *scope_of_class(Sema *sema, Decl *cls, Scope *parent)
{
    Scope *scope = cls->cls.inner = scope_new(sema, SCOPE_CLASS, parent);
    scope->entity = cls;
    if (!cls->cls.is_closure)
        scope->this_type = NULL;
    return scope;
}

Locals *scope_locals(Sema *sema, Scope *scope)
{
    if (!scope->locals)
        scope->locals = arena_new(sema->arena, Locals);
    return scope->locals;
}

Scope *scope_declaring(Scope *scope)
{
    while (scope->kind == SCOPE_TEMPLATE || scope->kind == SCOPE_EXPANSION)
        scope = scope->parent;
    return scope;
}

Decl *scope_entity(Scope *scope)
{
    while (scope->kind == SCOPE_TEMPLATE || !scope->entity)
        scope = scope->parent;
    return scope->entity;
}

Decl *scope_namespace(Scope *scope)
{
    while (scope->kind != SCOPE_NAMESPACE)
        scope = scope->parent;
    return scope->entity;
}

bool scope_is_in_template(const Scope *scope, const Decl *template)
{
    for (; scope; scope = scope->parent) {
        if (scope->kind == SCOPE_CLASS && scope->entity->template == template)
            return true;
    }
    return false;
}

Map *scope_names(Sema *sema, Scope *scope)
{
    switch (scope->kind) {
    case SCOPE_NAMESPACE: return &scope->entity->space.names;
    case SCOPE_CLASS: return &scope->entity->cls.names;
    case SCOPE_ENUM: return &scope->entity->enumeration.names;
    default: return &scope_locals(sema, scope)->names;
    }
}

Found *names_prepend(Sema *sema, Map *names, const void *key, Decl *decl, TokenIndex order)
{
    Found **head = (Found **)map_slot(sema->arena, names, key);
    *head = found_new(sema, decl, *head);
    (*head)->order = order;
    (*head)->is_stored = true;
    return *head;
}

// [basic.scope.hiding]: a class or enumeration gives way to anything else of its name.
static Found *names_add(Sema *sema, Map *names, Ident *name, Decl *decl, TokenIndex order)
{
    Found *previous = map_get(names, name);
    if (decl_is_tag(decl) &&
        (!sema->lang->cxx || (previous && !decl_is_tag(previous->decl) && !decl->is_pattern)))
        return names_prepend(sema, names, tag_key(name), decl, order);
    if (previous && decl_is_tag(previous->decl) && !decl_is_tag(decl)) {
        *map_slot(sema->arena, names, tag_key(name)) = previous;
        *map_slot(sema->arena, names, name) = NULL;
    }
    return names_prepend(sema, names, name, decl, order);
}

Found *scope_add_as(Sema *sema, Scope *scope, Ident *name, Decl *decl, TokenIndex order)
{
    scope = scope_declaring(scope);
    if (scope->kind == SCOPE_NAMESPACE) {
        name->uses |= USE_NAMESPACE;
        for (Decl *space = scope->entity; space->is_inline; space = space->parent)
            names_add(sema, &space->parent->space.names, name, decl, order);
    } else if (scope->kind == SCOPE_CLASS || scope->kind == SCOPE_ENUM) {
        name->uses |= decl->kind == DECL_TEMPLATE ? USE_MEMBER | USE_MEMBER_TEMPLATE : USE_MEMBER;
    } else {
        name->uses |= USE_LOCAL;
        if (sema->warns_of_shadows)
            warn_if_shadowing(sema, scope, decl);
    }
    return names_add(sema, scope_names(sema, scope), name, decl, order);
}

Found *scope_add(Sema *sema, Scope *scope, Decl *decl)
{
    return scope_add_as(sema, scope, decl->name, decl, decl->order);
}

static Scope *statement_scope(Sema *sema)
{
    Scope *scope = sema->context.scope;
    while (scope && scope->kind != SCOPE_BLOCK && scope->kind != SCOPE_FUNCTION)
        scope = scope->parent;
    return scope;
}

void scope_add_pending(Sema *sema, Decl *decl)
{
    Scope *scope = statement_scope(sema);
    if (!scope)
        return;
    Stmt *stmt = stmt_new(sema->ast, STMT_DECL, decl->loc);
    stmt->decl = decl;
    Locals *locals = scope_locals(sema, scope);
    vec_push(sema->arena, &locals->pending, stmt);
}

StmtVec scope_pending(Sema *sema)
{
    const Scope *scope = statement_scope(sema);
    return scope && scope->locals ? scope->locals->pending : (StmtVec){0};
}

Stmt *scope_take_pending(Sema *sema)
{
    Scope *scope = statement_scope(sema);
    if (!scope || !scope->locals || !scope->locals->pending.count)
        return NULL;
    StmtVec *pending = &scope->locals->pending;
    if (pending->count == 1)
        return pending->items[--pending->count];
    Stmt *sequence = stmt_new(sema->ast, STMT_SEQUENCE, pending->items[0]->loc);
    sequence->block = *pending;
    *pending = (StmtVec){0};
    return sequence;
}

Scope *sema_scope(Sema *sema)
{
    return sema->context.scope;
}

void sema_restore_scope(Sema *sema, Scope *scope)
{
    sema->context.scope = scope;
}

bool sema_in_pattern(Sema *sema)
{
    return sema->context.scope->is_pattern;
}

void sema_open_block(Sema *sema)
{
    Scope *block = scope_push(sema, SCOPE_BLOCK);
    // A statement expression among the members of a local type declares locals of the function.
    const Scope *outer = block->parent;
    if (outer->kind == SCOPE_CLASS || outer->kind == SCOPE_ENUM)
        block->entity = decl_enclosing(outer->entity, DECL_FUNCTION);
}

void sema_open_prototype(Sema *sema)
{
    scope_push(sema, SCOPE_PROTOTYPE);
}
