// Namespaces, and the declarations that bring names from one scope into another
// ([basic.namespace]).
#include "sema/attribute.h"
#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/expr/primary.h"
#include "sema/message/suggest.h"

static void add_directive(Sema *sema, DirectiveVec *directives, UsingDirective directive)
{
    vec_each (earlier, *directives) {
        if (earlier->target == directive.target)
            return;
    }
    vec_push(sema->arena, directives, directive);
}

static void nominate_in(Sema *sema, Decl *space, UsingDirective directive)
{
    add_directive(sema, &space->space.directives, directive);
    if (space->is_inline)
        nominate_in(sema, space->parent, directive);
}

static void report_redefinition(Sema *sema, SourceLoc loc, const Decl *previous)
{
    sema_error(sema, loc, "redefinition of '%s' as a different kind of symbol",
               previous->name->text);
    sema_note(sema, previous->loc, "previous definition is here");
}

// The namespace that a definition extends, which may lie in an inline one; else null.
static Decl *find_namespace(Sema *sema, Decl *parent, Ident *name, SourceLoc loc)
{
    if (!name)
        return parent->space.unnamed;
    Decl *space = NULL;
    for (Found *found = map_get(&parent->space.names, name); found; found = found->next) {
        Decl *decl = found->decl;
        if (decl->kind == DECL_NAMESPACE && (!space || decl->parent == parent)) {
            space = decl;
        } else if (decl->kind != DECL_NAMESPACE && decl->parent == parent) {
            report_redefinition(sema, loc, decl);
            break;
        }
    }
    return space;
}

void sema_open_namespace(Sema *sema, Ident *name, bool is_inline, SynList attributes, TokenIndex at)
{
    Decl *parent = scope_namespace(sema->context.scope);
    SourceLoc loc = sema->stream->tokens[at].loc;
    Decl *space = find_namespace(sema, parent, name, loc);
    if (!space) {
        space = decl_new(sema->ast, DECL_NAMESPACE, name, parent, loc);
        space->order = at;
        space->is_inline = is_inline;
        space->scope = parent->space.inner;
        space->space.inner = scope_new(sema, SCOPE_NAMESPACE, space->scope);
        space->space.inner->entity = space;
        if (name)
            scope_add(sema, space->scope, space);
        else
            parent->space.unnamed = space;
        if (!name && !is_inline)
            nominate_in(sema, parent, (UsingDirective){space, at});
    } else if (is_inline && !space->is_inline) {
        sema_error(sema, loc, "non-inline namespace cannot be reopened as inline");
    }
    attributes_apply(sema, space, attributes);
    sema->context.scope = space->space.inner;
}

void sema_require_std(Sema *sema, Ident *std, TokenIndex at)
{
    Scope *outer = sema->context.scope;
    if (lookup_unqualified(sema, outer, std, LOOKUP_NAMESPACE, at))
        return;
    sema->context.scope = sema->ast->global->space.inner;
    sema_open_namespace(sema, std, false, (SynList){0}, at);
    sema->context.scope = outer;
}

static Decl *named_namespace(Sema *sema, Syn *name)
{
    Decl *decl = name->kind == SYN_NAME && name->name.found ? name->name.found->decl : NULL;
    if (decl && name->name.found->next && name_meaning(sema, name).is_invalid)
        return NULL;
    if (decl && decl->kind == DECL_NAMESPACE_ALIAS)
        return decl->target;
    if (decl && decl->kind == DECL_NAMESPACE)
        return decl;
    if (name->kind != SYN_ERROR)
        sema_error(sema, syn_loc(sema, name), "expected namespace name%s",
                   name->kind == SYN_NAME && !decl ? suggest_name(sema, name, LOOKUP_QUALIFIER)
                                                   : "");
    return NULL;
}

void declare_using_directive(Sema *sema, Syn *syn)
{
    Scope *scope = scope_declaring(sema->context.scope);
    UsingDirective directive = {named_namespace(sema, syn->operands.items[0]), syn->at};
    if (!directive.target)
        return;
    if (scope->kind == SCOPE_NAMESPACE)
        nominate_in(sema, scope->entity, directive);
    else if (scope->kind == SCOPE_CLASS)
        sema_error(sema, syn_loc(sema, syn), "'using namespace' is not allowed in classes");
    else
        add_directive(sema, &scope_locals(sema, scope)->directives, directive);
}

static void add_import(Sema *sema, Scope *scope, Decl *decl)
{
    if (scope->kind == SCOPE_NAMESPACE)
        vec_push(sema->arena, &scope->entity->space.imports, decl);
}

void declare_namespace_alias(Sema *sema, Syn *syn)
{
    Scope *scope = scope_declaring(sema->context.scope);
    Syn *name = syn->operands.items[0];
    SourceLoc loc = syn_loc(sema, name);
    Decl *target = named_namespace(sema, syn->operands.items[1]);
    if (!target)
        return;
    Found *previous = map_get(scope_names(sema, scope), name->name.ident);
    if (previous) {
        Decl *decl = previous->decl;
        if ((decl->kind == DECL_NAMESPACE_ALIAS ? decl->target : decl) != target)
            report_redefinition(sema, loc, decl);
        return;
    }
    Decl *alias =
        decl_new(sema->ast, DECL_NAMESPACE_ALIAS, name->name.ident, scope_entity(scope), loc);
    alias->order = name->at;
    alias->target = target;
    scope_add(sema, scope, alias);
    add_import(sema, scope, alias);
}

// ---- Using-declarations ([namespace.udecl])

typedef struct {
    Sema *sema;
    Scope *scope;
    Syn *name;
    Access access;
    SourceLoc loc;
} Using;

// Whether `decl` adds something to what the scope has under its name. Reports a conflict.
static bool is_new_here(const Using *using, Decl *decl)
{
    Sema *sema = using->sema;
    Scope *scope = using->scope;
    Map *names = scope_names(sema, scope);
    Found *hidden = decl_is_tag(decl) ? map_get(names, tag_key(using->name->name.ident)) : NULL;
    if (hidden && hidden->decl == decl)
        return false;
    for (Found *found = map_get(names, using->name->name.ident); found; found = found->next) {
        Decl *other = found->decl;
        if (other == decl ||
            (decl_is_type(other) && decl_is_type(decl) && other->type == decl->type))
            return false;
        if (decl_is_function_like(other) && decl_is_function_like(decl)) {
            if (scope->kind == SCOPE_CLASS && !found->by_using && member_hides(sema, other, decl))
                return false;
            if (scope->kind == SCOPE_CLASS || found->by_using || other->is_pattern ||
                (other->parent != scope->entity && !found->is_local) ||
                other->kind != DECL_FUNCTION || decl->kind != DECL_FUNCTION ||
                !same_parameters(other->type, decl->type))
                continue;
        }
        bool may_hide =
            decl_is_tag(other) ? !decl_is_type(decl) : decl_is_tag(decl) && !decl_is_type(other);
        bool is_own = scope->kind != SCOPE_NAMESPACE || found->by_using ||
                      decl_enclosing(other, DECL_NAMESPACE) == scope->entity;
        if (!may_hide && is_own) {
            sema_error(sema, using->loc,
                       "target of using declaration conflicts with declaration already in scope");
            sema_note(sema, other->loc, "conflicting declaration is here");
            return false;
        }
    }
    return true;
}

// A base's copy and move constructors can never make an object of the derived class.
static bool only_copies(const Decl *decl)
{
    return decl->kind == DECL_FUNCTION && decl->type->count == 1 &&
           (decl->fn.special == SPECIAL_COPY_CONSTRUCTOR ||
            decl->fn.special == SPECIAL_MOVE_CONSTRUCTOR);
}

// Oldest first, so that the new list has the order of the old.
static void bring_in(const Using *using, Found *found, Decl *naming_class)
{
    if (!found)
        return;
    bring_in(using, found->next, naming_class);
    Sema *sema = using->sema;
    Decl *decl = found->decl;
    Ident *name = using->name->name.ident;
    bool inherits = name == sema->ast->names.constructor;
    if (only_copies(decl) || !is_new_here(using, decl) ||
        (naming_class && !inherits && !access_check(sema, naming_class, found, NULL, using->loc)))
        return;
    Found *entry = scope_add_as(sema, using->scope, name, decl, using->name->at);
    entry->by_using = true;
    entry->access = inherits ? decl->access : using->access;
    add_import(sema, using->scope, decl);
}

static bool is_direct_base(const Decl *cls, const Decl *base)
{
    vec_each (direct, cls->cls.bases) {
        if (direct->cls == base)
            return true;
    }
    return false;
}

// `source` is the namespace, class or enumeration that the name is taken from.
static bool check_source(const Using *using, Decl *source)
{
    Sema *sema = using->sema;
    if (using->scope->kind != SCOPE_CLASS)
        return source->kind != DECL_CLASS ||
               error_false(sema, using->loc, "using declaration cannot refer to class member");
    Decl *cls = using->scope->entity;
    bool inherits = using->name->name.ident == sema->ast->names.constructor;
    if (source->kind == DECL_ENUM ||
        (inherits ? is_direct_base(cls, source) : class_is_derived_from(cls, source)))
        return true;
    return error_false(sema, using->loc,
                       "using declaration refers into '%s', which is not a %sbase class of '%s'",
                       print_qualified_name(sema->ast, source), inherits ? "direct " : "",
                       print_type(sema->ast, cls->type));
}

// Two bases can lead to one member, so the qualifier must be the same too.
static bool repeats_member_using(const Using *using, const Decl *member)
{
    const Token *tokens = using->sema->stream->tokens;
    const Syn *qualifier = using->name->name.qualifier;
    if (using->scope->kind != SCOPE_CLASS || qualifier->kind != SYN_NAME ||
        qualifier->name.qualifier || (qualifier->flags & SYN_HAS_ARGS))
        return false;
    for (const Found *found = map_get(&using->scope->entity->cls.names, member->name); found;
         found = found->next) {
        if (found->decl != member || !found->by_using || found->order == using->name->at)
            continue;
        const Token *earlier = &tokens[found->order - 2];
        if (earlier->kind == TOKEN_IDENT && earlier->ident == qualifier->name.ident &&
            earlier[-1].kind != TOKEN_SCOPE)
            return true;
    }
    return false;
}

// A template has been parsed on the strength of `typename`, or of its absence.
static bool matches_typename(const Using *using, const Decl *decl)
{
    Sema *sema = using->sema;
    const Syn *name = using->name;
    const Syn *qualifier = name->name.qualifier;
    if (decl->is_invalid || sema->lang->microsoft || syn_is_deferrable(sema, name))
        return true;
    if (name->flags & SYN_HAS_TYPENAME)
        return decl_is_type(decl) ||
               error_false(sema, using->loc, "'typename' is used on '%s', which is no type",
                           name->name.ident->text);
    return !decl_is_type(decl) || qualifier->kind != SYN_NAME || syntax_is_known(sema, qualifier) ||
           decl_encloses(decl->parent, using->scope->entity) ||
           error_false(sema, using->loc, "missing 'typename' before dependent type name '%s'",
                       name->name.ident->text);
}

static void declare_one_using(Sema *sema, Syn *name, Access access)
{
    if (name->kind != SYN_NAME)
        return;
    Using using = {sema, scope_declaring(sema->context.scope), name, access, syn_loc(sema, name)};
    Type *dependent = NULL;
    Decl *source = check_qualifier(sema, name->name.qualifier, &dependent);
    if (!source || !check_source(&using, source))
        return;
    Ident *ident = name->name.ident;
    Decl *naming_class = source->kind == DECL_CLASS ? source : NULL;
    if (ident == sema->ast->names.destructor) {
        sema_error(sema, using.loc, "using declaration cannot refer to a destructor");
        return;
    }
    if (ident == sema->ast->names.constructor)
        class_note_inheriting(using.scope->entity);
    else if (using.scope->kind == SCOPE_CLASS && ident == using.scope->entity->name)
        sema_error(sema, using.loc, "a member cannot have the same name as its class");
    Found *found = lookup_qualified(sema, source, ident, LOOKUP_ORDINARY, name->at);
    if (!found && source->kind == DECL_NAMESPACE)
        found = name->name.found;
    if (ident == sema->ast->names.conversion)
        found = conversions_to(sema, found, check_type(sema, name->name.type), using.loc);
    if (!found) {
        if (ident != sema->ast->names.constructor)
            sema_error(sema, using.loc, "no member named '%s' in '%s'%s", ident->text,
                       source->parent ? print_qualified_name(sema->ast, source) : "::",
                       suggest_member(sema, source, ident, LOOKUP_ORDINARY));
        return;
    }
    if (found->decl->kind == DECL_NAMESPACE || found->decl->kind == DECL_NAMESPACE_ALIAS) {
        sema_error(sema, using.loc, "using declaration cannot refer to a namespace");
        return;
    }
    if (!matches_typename(&using, found->decl))
        return;
    if (repeats_member_using(&using, found->decl))
        sema_error(sema, using.loc, "redeclaration of using declaration");
    // A class that the name hides comes along.
    if (source->kind == DECL_NAMESPACE && !decl_is_type(found->decl) &&
        !decl_is_type_template(found->decl))
        bring_in(&using, lookup_qualified(sema, source, ident, LOOKUP_TYPE, name->at), NULL);
    bring_in(&using, found, naming_class);
}

void declare_using(Sema *sema, Syn *syn, Access access)
{
    Syn *operand = syn->operands.items[0];
    if (operand->kind != SYN_EXPANSION) {
        declare_one_using(sema, operand, access);
        return;
    }
    for (Expander each = expander_start(sema, operand->expansion.packs, syn_loc(sema, syn));
         expander_next(sema, &each);)
        declare_one_using(sema, operand->expansion.pattern, access);
}

// The enumeration cannot be dependent, so a template too can see its enumerators at once. A class
// template also keeps the declaration for its instantiations.
void declare_using_enum(Sema *sema, Syn *syn, Access access)
{
    Scope *scope = scope_declaring(sema->context.scope);
    SourceLoc loc = syn_loc(sema, syn);
    Type *type = check_type(sema, syn->operands.items[0]);
    if (type->kind != TYPE_ENUM || type->dependent) {
        if (!type_is_error(type))
            sema_error(sema, loc, "'using enum' must name an enumeration that is not dependent");
        return;
    }
    if (scope->is_pattern)
        pattern_add_member(sema, scope, pattern_new(sema, DECL_USING, NULL, syn, scope));
    enum_require_definition(sema, type->decl, loc);
    Syn *name = syn_new(sema->arena, SYN_NAME, syn->at);
    Using using = {sema, scope, name, access, loc};
    vec_each (enumerator, type->decl->enumeration.enumerators) {
        name->name.ident = (*enumerator)->name;
        bring_in(&using, found_new(sema, *enumerator, NULL), NULL);
    }
}

void sema_add_assembly(Sema *sema, Syn *string)
{
    vec_push(sema->arena, &sema->unit->assembly, string_text(sema, string));
}
