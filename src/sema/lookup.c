#include "sema/lookup.h"

#include "sema/class/class.h"
#include "sema/expr/name.h"

Found *found_new(Sema *sema, Decl *decl, Found *next)
{
    Found *found = arena_new(sema->arena, Found);
    found->decl = decl;
    found->next = next;
    found->access = decl->access;
    return found;
}

Found *found_copy(Sema *sema, const Found *entry, Found *next)
{
    Found *found = arena_copy(sema->arena, entry, sizeof *entry);
    found->next = next;
    found->is_stored = false;
    return found;
}

bool decl_is_type(const Decl *decl)
{
    return decl->kind == DECL_TYPEDEF || decl->kind == DECL_CLASS || decl->kind == DECL_ENUM ||
           (decl->kind == DECL_TEMPLATE_PARAM && decl->param.kind == PARAM_TYPE);
}

bool decl_is_type_template(const Decl *decl)
{
    if (decl->kind == DECL_TEMPLATE_PARAM)
        return decl->param.kind == PARAM_TEMPLATE;
    return decl->kind == DECL_TEMPLATE &&
           (decl->tmpl.kind == TEMPLATE_CLASS || decl->tmpl.kind == TEMPLATE_ALIAS ||
            decl->tmpl.kind == TEMPLATE_BUILTIN);
}

bool decl_is_function_like(const Decl *decl)
{
    return decl->kind == DECL_FUNCTION ||
           (decl->kind == DECL_TEMPLATE && decl->tmpl.kind == TEMPLATE_FUNCTION);
}

static bool fits_mode(const Decl *decl, LookupMode mode)
{
    if (mode == LOOKUP_NAMESPACE)
        return decl->kind == DECL_NAMESPACE || decl->kind == DECL_NAMESPACE_ALIAS;
    if (mode == LOOKUP_ORDINARY || decl_is_type(decl) || decl_is_type_template(decl))
        return true;
    return decl->kind == DECL_USING ||
           (mode == LOOKUP_QUALIFIER &&
            (decl->kind == DECL_NAMESPACE || decl->kind == DECL_NAMESPACE_ALIAS));
}

Found *found_visible(Found *found, TokenIndex at)
{
    while (found && found->order > at)
        found = found->next;
    return found;
}

Found *names_find(Sema *sema, const Map *names, Ident *name, LookupMode mode, TokenIndex at)
{
    if (!sema->lang->cxx)
        return found_visible(map_get(names, mode == LOOKUP_TYPE ? tag_key(name) : name), at);
    Found *all = map_get(names, name);
    if (!all)
        return NULL;
    Found *found = found_visible(all, at);
    if (found && fits_mode(found->decl, mode))
        return found;
    return mode == LOOKUP_NAMESPACE ? NULL : found_visible(map_get(names, tag_key(name)), at);
}

static bool found_contains(const Found *found, const Decl *decl)
{
    for (; found; found = found->next) {
        if (found->decl == decl)
            return true;
    }
    return false;
}

static Found *found_merge(Sema *sema, Found *first, Found *second)
{
    if (!first || first == second)
        return second;
    Found *merged = first;
    for (; second; second = second->next) {
        if (!found_contains(first, second->decl))
            merged = found_copy(sema, second, merged);
    }
    return merged;
}

// ---- Classes

Found *lookup_declared_member(Sema *sema, Decl *cls, Ident *name)
{
    Found *found = map_get(&cls->cls.names, name);
    if (cls->cls.instance && (!found || cls->cls.state != STATE_COMPLETE)) {
        instance_declare_name(sema, cls, name);
        found = map_get(&cls->cls.names, name);
    }
    if (!found && name == cls->name && sema->lang->cxx) {
        found = names_prepend(sema, &cls->cls.names, name, cls, 0);
        found->access = ACCESS_PUBLIC;
    }
    return found;
}

Found *lookup_own_member(Sema *sema, Decl *cls, Ident *name)
{
    const Names *names = &sema->ast->names;
    bool may_be_implicit =
        name == names->constructor || name == names->destructor || name->op == OP_ASSIGN;
    if (may_be_implicit && cls->cls.state == STATE_COMPLETE && !cls->is_pattern)
        class_declare_implicit(sema, cls, name);
    return lookup_declared_member(sema, cls, name);
}

typedef struct {
    Ident *name;
    LookupMode mode;
    Found *found;
    Decl *holder;
    bool is_ambiguous;
    Access access; // the most restrictive on the way to `found`
} MemberSearch;

static bool same_entity(const Decl *a, const Decl *b)
{
    if (a == b)
        return true;
    if (!decl_is_type(a) || !decl_is_type(b))
        return false;
    return a->type == b->type || (a->template && a->template == b->template);
}

static bool has_virtual_base(const Decl *cls, const Decl *base)
{
    vec_each (candidate, cls->cls.virtual_bases) {
        if (*candidate == base || class_is_derived_from(*candidate, base))
            return true;
    }
    return false;
}

// [class.member.lookup]. Two subobjects of one class are left for the conversion to that base.
static void search_class(Sema *sema, Decl *cls, MemberSearch *search, Access path)
{
    Found *found = lookup_own_member(sema, cls, search->name);
    if (found && !fits_mode(found->decl, search->mode))
        found = map_get(&cls->cls.names, tag_key(search->name));
    if (!found) {
        vec_each (base, cls->cls.bases)
            search_class(sema, base->cls, search, base->access > path ? base->access : path);
        return;
    }
    const Access access = found->access > path ? found->access : path;
    if (!search->found || has_virtual_base(cls, search->holder)) {
        search->is_ambiguous = false;
    } else if (has_virtual_base(search->holder, cls)) {
        return;
    } else if (!same_entity(found->decl, search->found->decl)) {
        search->is_ambiguous = true;
        return;
    } else if (access >= search->access) {
        return; // [class.paths]: the most open way to an entity counts
    }
    search->found = found;
    search->holder = cls;
    search->access = access;
}

Found *lookup_member(Sema *sema, Decl *cls, Ident *name, LookupMode mode, SourceLoc loc)
{
    if (name == sema->ast->names.constructor || name == sema->ast->names.destructor)
        return lookup_own_member(sema, cls, name);
    MemberSearch search = {.name = name, .mode = mode};
    search_class(sema, cls, &search, ACCESS_PUBLIC);
    if (!search.is_ambiguous)
        return search.found;
    sema_error(sema, loc, "member '%s' found in multiple base classes of '%s'", name->text,
               print_qualified_name(sema->ast, cls));
    return found_new(sema, sema->invalid, NULL);
}

static Type *conversion_target(Sema *sema, Decl *decl)
{
    return (decl->kind == DECL_TEMPLATE ? template_generic(sema, decl) : decl)->type->base;
}

// [class.member.lookup]: a member of a virtual base is hidden along every path, if it is along one.
static bool is_dominated(Sema *sema, const Found *all, Decl *conversion)
{
    for (; all; all = all->next) {
        if (all->decl->parent->kind == DECL_CLASS && conversion->parent->kind == DECL_CLASS &&
            has_virtual_base(all->decl->parent, conversion->parent) &&
            conversion_target(sema, all->decl) == conversion_target(sema, conversion))
            return true;
    }
    return false;
}

static Found *without_dominated(Sema *sema, Found *all)
{
    Found *kept = NULL;
    for (const Found *found = all; found; found = found->next) {
        if (found->by_using || !is_dominated(sema, all, found->decl))
            kept = found_copy(sema, found, kept);
    }
    return kept;
}

Found *lookup_conversions(Sema *sema, Decl *cls)
{
    Found *own = lookup_declared_member(sema, cls, sema->ast->names.conversion);
    Found *all = own;
    vec_each (base, cls->cls.bases) {
        for (Found *found = lookup_conversions(sema, base->cls); found; found = found->next) {
            bool is_hidden = found_contains(all, found->decl);
            for (Found *mine = own; mine && !is_hidden; mine = mine->next)
                is_hidden =
                    conversion_target(sema, mine->decl) == conversion_target(sema, found->decl);
            if (!is_hidden)
                all = found_copy(sema, found, all);
        }
    }
    return cls->cls.bases.count > 1 && cls->cls.virtual_bases.count ? without_dominated(sema, all)
                                                                    : all;
}

// ---- Namespaces

// False if the list has the namespace. One that joined another list in between is added again,
// which does no harm.
static bool namespaces_add(Sema *sema, DeclVec *spaces, Decl *space)
{
    uint32_t *index = &space->space.search_index;
    if (*index < spaces->count && spaces->items[*index] == space)
        return false;
    *index = spaces->count;
    vec_push(sema->arena, spaces, space);
    return true;
}

static Found *search_namespace(Sema *sema, Decl *space, Ident *name, LookupMode mode, TokenIndex at,
                               DeclVec *seen)
{
    Found *found = names_find(sema, &space->space.names, name, mode, at);
    if (found)
        return found;
    vec_each (directive, space->space.directives) {
        if (directive->order <= at && namespaces_add(sema, seen, directive->target))
            found = found_merge(sema, found,
                                search_namespace(sema, directive->target, name, mode, at, seen));
    }
    return found;
}

Found *lookup_in_namespace(Sema *sema, Decl *space, Ident *name, LookupMode mode, TokenIndex at)
{
    Decl *room[8];
    DeclVec seen = VEC_IN(room);
    return search_namespace(sema, space, name, mode, sema->context.scope->is_late ? NO_HORIZON : at,
                            &seen);
}

static void nominate(Sema *sema, DeclVec *nominated, const DirectiveVec *directives, TokenIndex at)
{
    vec_each (directive, *directives) {
        if (directive->order <= at && namespaces_add(sema, nominated, directive->target))
            nominate(sema, nominated, &directive->target->space.directives, at);
    }
}

// [namespace.udir]: a nominated namespace's names appear in the nearest namespace that encloses
// both it and the directive.
static Found *search_enclosing(Sema *sema, Decl *space, Ident *name, LookupMode mode, TokenIndex at,
                               DeclVec *nominated)
{
    for (; space; space = space->parent) {
        Found *found = names_find(sema, &space->space.names, name, mode, at);
        nominate(sema, nominated, &space->space.directives, at);
        vec_each (target, *nominated) {
            if (decl_encloses(space, *target))
                found = found_merge(sema, found,
                                    names_find(sema, &(*target)->space.names, name, mode, at));
        }
        if (found)
            return found;
    }
    return NULL;
}

static Found *search_scope(Sema *sema, Scope *scope, Ident *name, LookupMode mode, TokenIndex at)
{
    switch (scope->kind) {
    case SCOPE_CLASS:
        if (!sema->lang->cxx || (!(name->uses & (USE_MEMBER | USE_CLASS)) && !name->op))
            return NULL;
        // A lambda's body does not see the members of its closure.
        if (mode == LOOKUP_NAMESPACE || (name->op && scope->entity->cls.is_closure))
            return NULL;
        return lookup_member(sema, scope->entity, name, mode, sema->stream->tokens[at].loc);
    case SCOPE_ENUM: return names_find(sema, &scope->entity->enumeration.names, name, mode, at);
    case SCOPE_TEMPLATE:
        for (uint32_t i = 0; (name->uses & USE_TEMPLATE_PARAM) && i < scope->head->count; i++) {
            Decl *param = scope->head->params[i];
            if (param->name == name && param->order <= at && fits_mode(param, mode))
                return param->param.found;
        }
        return NULL;
    case SCOPE_EXPANSION: return NULL;
    default:
        if (!scope->locals || !(name->uses & USE_LOCAL))
            return NULL;
        return names_find(sema, &scope->locals->names, name, mode, at);
    }
}

static Found *search_outwards(Sema *sema, Scope *scope, Ident *name, LookupMode mode, TokenIndex at,
                              bool skips_members)
{
    Decl *room[8];
    DeclVec nominated = VEC_IN(room);
    const bool is_late = scope->is_late;
    for (; scope->kind != SCOPE_NAMESPACE; scope = scope->parent) {
        if (scope->kind == SCOPE_CLASS && skips_members)
            continue;
        Found *found = search_scope(sema, scope, name, mode, at);
        if (found)
            return found;
        if (scope->kind >= SCOPE_FUNCTION && scope->locals)
            nominate(sema, &nominated, &scope->locals->directives, at);
    }
    if (!(name->uses & USE_NAMESPACE))
        return NULL;
    return search_enclosing(sema, scope->entity, name, mode, is_late ? NO_HORIZON : at, &nominated);
}

Found *lookup_unqualified(Sema *sema, Scope *scope, Ident *name, LookupMode mode, TokenIndex at)
{
    return search_outwards(sema, scope, name, mode, at, false);
}

Found *lookup_operator(Sema *sema, Ident *name, TokenIndex at)
{
    return search_outwards(sema, sema->context.scope, name, LOOKUP_ORDINARY, at, true);
}

// ---- Argument-dependent lookup ([basic.lookup.argdep])

typedef struct {
    DeclVec namespaces;
    DeclVec classes;
    DeclVec visited; // the classes whose bases and arguments are in too
    SourceLoc loc;
} Associated;

static bool decls_add(Sema *sema, DeclVec *decls, Decl *decl)
{
    vec_each (known, *decls) {
        if (*known == decl)
            return false;
    }
    vec_push(sema->arena, decls, decl);
    return true;
}

static void associate_type(Sema *sema, Associated *set, Type *type);

static void associate_home(Sema *sema, Associated *set, Decl *decl)
{
    if (decl_is_member(decl))
        decls_add(sema, &set->classes, decl->parent);
    Decl *space = decl_enclosing(decl, DECL_NAMESPACE);
    while (space->is_inline)
        space = space->parent;
    decls_add(sema, &set->namespaces, space);
}

static void associate_term(Sema *sema, Associated *set, Term *term)
{
    if (term->kind == TERM_TYPE)
        associate_type(sema, set, term->type);
    else if (term->kind == TERM_TEMPLATE)
        associate_home(sema, set, term->decl);
    for (uint32_t i = 0; i < term->count; i++)
        associate_term(sema, set, term->items[i]);
}

static void associate_bases(Sema *sema, Associated *set, Decl *cls)
{
    vec_each (base, cls->cls.bases) {
        if (decls_add(sema, &set->classes, base->cls) || base->cls->cls.bases.count) {
            associate_home(sema, set, base->cls);
            associate_bases(sema, set, base->cls);
        }
    }
}

static void associate_type(Sema *sema, Associated *set, Type *type)
{
    for (; type->kind >= TYPE_POINTER && type->kind <= TYPE_FUNCTION; type = type->base) {
        if (type->kind == TYPE_MEMBER_POINTER)
            associate_type(sema, set, type->owner);
        for (uint64_t i = 0; type->kind == TYPE_FUNCTION && i < type->count; i++)
            associate_type(sema, set, type->params[i]);
    }
    if (!type_is_class_or_enum(type) ||
        type->unqualified == type_element(sema->ast->va_list_type) ||
        !decls_add(sema, &set->visited, type->decl))
        return;
    associate_home(sema, set, type->decl);
    if (!type_is_class(type))
        return;
    decls_add(sema, &set->classes, type->decl);
    if (type->decl->args)
        associate_term(sema, set, type->decl->args);
    type_is_complete(sema, type, set->loc);
    associate_bases(sema, set, type->decl);
}

static Found *add_functions(Sema *sema, Found *all, Found *more)
{
    if (!more || !decl_is_function_like(more->decl))
        return all;
    // Lists grow at the front, so what an earlier look-up in the same namespace saw is a tail.
    for (Found *tail = more; all && tail; tail = tail->next) {
        if (tail == all)
            return more;
    }
    return found_merge(sema, more, all ? all : more);
}

Found *lookup_by_arguments(Sema *sema, Found *found, Ident *name, Expr **args, uint32_t count)
{
    Decl *namespaces[8], *classes[32], *visited[32];
    Associated set = {VEC_IN(namespaces), VEC_IN(classes), VEC_IN(visited), 0};
    for (uint32_t i = 0; i < count; i++) {
        set.loc = args[i]->loc;
        associate_type(sema, &set, args[i]->type);
        if (args[i]->kind != EXPR_OVERLOADS)
            continue;
        for (Found *entry = args[i]->overloads->found; entry; entry = entry->next) {
            Decl *function = entry->decl->kind == DECL_TEMPLATE
                                 ? template_generic(sema, entry->decl)
                                 : entry->decl;
            associate_type(sema, &set, function->type);
        }
    }
    TokenIndex horizon = sema->context.horizon;
    if (!horizon || sema->context.scope->is_late)
        horizon = NO_HORIZON;
    vec_each (space, set.namespaces)
        found = add_functions(sema, found,
                              found_visible(map_get(&(*space)->space.names, name), horizon));
    vec_each (cls, set.classes) {
        for (Found *friend = map_get(&(*cls)->cls.names, friend_key(name)); friend;
             friend = friend->next) {
            if (!found_contains(found, friend->decl))
                found = found_copy(sema, friend, found);
        }
    }
    return found;
}
