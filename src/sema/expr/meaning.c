// From a name in syntax to what it stands for in the current scope.
#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/message/suggest.h"
#include "sema/microsoft/microsoft.h"
#include "sema/template/spelling.h"
#include "sema/template/stand_in.h"
#include "sema/warn/warn.h"

// Whether the names that it declares belong to the scope around it too.
static bool is_transparent(const Decl *decl)
{
    return (decl->kind == DECL_ENUM && !decl->enumeration.is_scoped) ||
           (decl->kind == DECL_CLASS && decl->cls.is_anonymous);
}

static bool holds_pattern(const Decl *holder, const Decl *pattern)
{
    for (const Decl *parent = pattern->parent; parent && holder; parent = parent->parent) {
        if (parent == holder)
            return true;
        if (!is_transparent(parent))
            break;
    }
    return false;
}

// The members of an instantiation that the patterns in `bound` became: not later overloads.
static Found *instance_members(Sema *sema, Decl *cls, Ident *name, Found *bound)
{
    Found *found = lookup_own_member(sema, cls, name);
    if (!found || !found->next || map_get(&cls->pattern->cls.names, name) == bound)
        return found;
    return found_visible(found, bound->order);
}

static Found *instantiated(Sema *sema, Syn *name, Found *bound)
{
    Decl *pattern = bound->decl;
    if (sema->context.uses_stand_ins)
        return stand_in_of(sema, pattern);
    Ident *ident = name->name.ident;
    bool is_local = holds_pattern(sema->pattern_function, pattern);
    for (Scope *scope = sema->context.scope; scope->kind != SCOPE_NAMESPACE;
         scope = scope->parent) {
        Found *found = NULL;
        if (scope->kind >= SCOPE_PROTOTYPE) {
            if (is_local && scope->locals) {
                LookupMode mode = pattern->kind == DECL_CLASS || pattern->kind == DECL_ENUM
                                      ? LOOKUP_TYPE
                                      : LOOKUP_ORDINARY;
                found = names_find(sema, &scope->locals->names, ident, mode, name->at);
            }
        } else if (scope->kind == SCOPE_ENUM && scope->entity->pattern == pattern->parent) {
            found = map_get(&scope->entity->enumeration.names, ident);
        } else if (scope->kind == SCOPE_CLASS && scope->entity->pattern) {
            Decl *cls = scope->entity;
            if (cls->pattern == pattern)
                return lookup_declared_member(sema, cls, ident);
            if (holds_pattern(cls->pattern, pattern))
                return instance_members(sema, cls, ident, bound);
        }
        if (found)
            return found;
    }
    // Still inside the pattern itself, where it stands for something dependent.
    return sema->context.scope->is_dependent ? bound : NULL;
}

static Found *current_element(Sema *sema, Found *found)
{
    DeclVec *elements = &found->decl->elements;
    uint32_t index = expansion_index(sema);
    if (index == UNEXPANDED && elements->count == 1 && elements->items[0]->is_pack)
        index = 0;
    return index < elements->count ? found_new(sema, elements->items[index], NULL) : found;
}

Found *resolve_whole_name(Sema *sema, Syn *name)
{
    Found *found = name->name.found;
    return found && found->decl->is_pattern ? instantiated(sema, name, found) : found;
}

Found *resolve_name(Sema *sema, Syn *name)
{
    if (name->name.qualifier)
        return name_meaning(sema, name).found;
    Found *found = resolve_whole_name(sema, name);
    return found && found->decl->kind == DECL_PACK ? current_element(sema, found) : found;
}

Found *lookup_qualified(Sema *sema, Decl *context, Ident *name, LookupMode mode, TokenIndex at)
{
    if (context->kind == DECL_NAMESPACE)
        return lookup_in_namespace(sema, context, name, mode, at);
    if (context->kind == DECL_ENUM) {
        enum_require_definition(sema, context, sema->stream->tokens[at].loc);
        return map_get(&context->enumeration.names, name);
    }
    if (name == sema->ast->names.conversion && !context->is_pattern)
        return lookup_conversions(sema, context);
    return lookup_member(sema, context, name, mode, sema->stream->tokens[at].loc);
}

static Meaning meaning_of(Sema *sema, Syn *name, LookupMode mode);

Decl *check_qualifier(Sema *sema, Syn *qualifier, Type **dependent)
{
    if (qualifier->kind == SYN_GLOBAL)
        return sema->ast->global;
    SourceLoc loc = syn_loc(sema, qualifier);
    Type *type;
    if (qualifier->kind == SYN_NAME) {
        Meaning meaning = meaning_of(sema, qualifier, LOOKUP_QUALIFIER);
        Decl *decl = meaning.found ? meaning.found->decl : NULL;
        if (decl && (decl->kind == DECL_NAMESPACE || decl->kind == DECL_NAMESPACE_ALIAS)) {
            warn_of_name(sema, qualifier, decl);
            return decl->kind == DECL_NAMESPACE ? decl : decl->target;
        }
        type = meaning_type(sema, qualifier, &meaning, true);
        if (!type) {
            report_undeclared(sema, qualifier, meaning.naming_class);
            return NULL;
        }
    } else {
        type = check_type(sema, qualifier);
    }
    if (type->dependent) {
        *dependent = type->unqualified;
        return NULL;
    }
    if (type_is_class(type) && !type->decl->cls.inner && !require_complete(sema, type, loc))
        return NULL;
    if (type_is_class_or_enum(type))
        return type->decl;
    if (type->kind == TYPE_DEDUCED_CLASS)
        sema_error(sema, loc, "the class template '%s' needs its arguments before '::'",
                   type->decl->name->text);
    else if (!type_is_error(type))
        sema_error(sema, loc, "type '%s' cannot be used prior to '::' because it has no members",
                   print_type(sema->ast, type));
    return NULL;
}

static bool are_one_entity(Decl *a, Decl *b)
{
    if (a->kind == DECL_NAMESPACE_ALIAS)
        a = a->target;
    if (b->kind == DECL_NAMESPACE_ALIAS)
        b = b->target;
    return a == b || a->is_pattern || (decl_is_type(a) && decl_is_type(b) && a->type == b->type) ||
           (decl_is_function_like(a) && decl_is_function_like(b));
}

static bool is_unambiguous(Sema *sema, Syn *name, Found *found)
{
    for (Found *other = found->next; other; other = other->next) {
        if (are_one_entity(found->decl, other->decl))
            continue;
        sema_error(sema, syn_loc(sema, name), "reference to '%s' is ambiguous",
                   name->name.ident->text);
        sema_note(sema, found->decl->loc, "one candidate is here");
        sema_note(sema, other->decl->loc, "another is here");
        return false;
    }
    return true;
}

static bool is_users(const Sema *sema, const Syn *name)
{
    return !(syn_token(sema, name)->flags & TOKEN_IN_SYSTEM_HEADER);
}

// Checks the access to a type whose unqualified name may have come through a private base.
static bool is_inherited_openly(Sema *sema, const Syn *name, Found *found)
{
    Decl *decl = found->decl;
    if (name->name.qualifier || (name->flags & SYN_HAS_ARGS) || found->by_using ||
        decl->is_pattern || !sema->lang->cxx || sema->lang->microsoft)
        return true;
    const bool is_injected =
        decl->kind == DECL_CLASS && map_get(&decl->cls.names, decl->name) == found;
    const Decl *owner = is_injected ? decl : decl->parent;
    if (owner->kind != DECL_CLASS)
        return true;
    for (Scope *scope = sema->context.scope; scope; scope = scope->parent) {
        if (scope->kind != SCOPE_CLASS)
            continue;
        if (scope->entity == owner || scope->entity->pattern || scope->entity->cls.is_adding_base)
            break;
        if (class_is_derived_from(scope->entity, owner))
            return access_check(sema, scope->entity, found, NULL, syn_loc(sema, name));
    }
    return true;
}

static Meaning meaning_of(Sema *sema, Syn *name, LookupMode mode)
{
    Meaning meaning = {.found = name->name.found};
    if (name->name.qualifier && is_super(sema, name->name.qualifier)) {
        meaning = super_meaning(sema, name, mode);
    } else if (name->name.qualifier) {
        Decl *context = check_qualifier(sema, name->name.qualifier, &meaning.dependent);
        if (!context)
            return (Meaning){.dependent = meaning.dependent, .is_invalid = !meaning.dependent};
        if (context->kind != DECL_NAMESPACE || !meaning.found)
            meaning.found = lookup_qualified(sema, context, name->name.ident, mode, name->at);
        meaning.naming_class = context->kind == DECL_CLASS ? context : NULL;
    } else if (meaning.found && meaning.found->decl->kind == DECL_TEMPLATE_PARAM) {
        return (Meaning){.term = template_param_value(sema, meaning.found->decl)};
    } else if (!meaning.found && sema->lang->ms_compatible) {
        meaning = dependent_base_meaning(sema, name, mode);
    } else {
        meaning.found = resolve_name(sema, name);
    }
    if (!meaning.found)
        return meaning;
    Decl *decl = meaning.found->decl;
    meaning.is_invalid =
        decl->is_invalid ||
        (meaning.found->next &&
         (!decl_is_function_like(decl) ||
          (!meaning.found->is_stored && !decl_is_member(decl) && is_users(sema, name))) &&
         !is_unambiguous(sema, name, meaning.found));
    if (decl->is_invalid && sema->context.is_trapping)
        sema->context.has_failed = true;
    bool may_be_hidden =
        meaning.naming_class || (meaning.found->access == ACCESS_PRIVATE && !decl->is_pattern);
    if (!may_be_hidden && decl_is_type(decl) && !meaning.is_invalid && is_users(sema, name))
        meaning.is_invalid = !is_inherited_openly(sema, name, meaning.found);
    if (sema->context.skips_fixed_access && name->name.qualifier)
        may_be_hidden &= (name->name.qualifier->flags & SYN_IS_DEPENDENT) != 0;
    if (may_be_hidden && (decl_is_type(decl) || decl_is_type_template(decl)) && !meaning.is_invalid)
        meaning.is_invalid = !found_is_accessible(sema, meaning.naming_class, meaning.found, NULL,
                                                  syn_loc(sema, name));
    return meaning;
}

Meaning name_meaning(Sema *sema, Syn *name)
{
    return meaning_of(sema, name, LOOKUP_ORDINARY);
}

void report_undeclared(Sema *sema, Syn *name, Decl *naming_class)
{
    SourceLoc loc = syn_loc(sema, name);
    const char *text = name->name.ident->text;
    const Syn *qualifier = name->name.qualifier;
    if (naming_class)
        report_missing_member(sema, naming_class, name->name.ident, loc);
    else if (qualifier && qualifier->kind == SYN_NAME)
        sema_error(sema, loc, "no member named '%s' in '%s'%s", text, qualifier->name.ident->text,
                   suggest_name(sema, name, LOOKUP_ORDINARY));
    else if (name_deserves_error(sema, name->name.ident))
        sema_error(sema, loc, "use of undeclared identifier '%s'%s", text,
                   suggest_name(sema, name, LOOKUP_ORDINARY));
}

static Term *template_of(Sema *sema, Syn *name, const Meaning *meaning)
{
    if (meaning->term)
        return meaning->term->kind == TERM_TYPE ? NULL : meaning->term;
    Decl *decl = meaning->found ? meaning->found->decl : NULL;
    if (decl && decl->kind == DECL_CLASS && decl->name == name->name.ident)
        decl = decl->template;
    return decl && decl_is_type_template(decl) ? term_of_decl(sema->ast, TERM_TEMPLATE, NULL, decl)
                                               : NULL;
}

static bool names_template_param(const Syn *name, TemplateParamKind kind)
{
    return name->name.found->decl->param.kind == kind;
}

Term *meaning_template(Sema *sema, Syn *name, const Meaning *meaning)
{
    if ((name->flags & SYN_HAS_ARGS) ||
        (meaning->term && !names_template_param(name, PARAM_TEMPLATE)))
        return NULL;
    return template_of(sema, name, meaning);
}

static Type *dependent_member(Sema *sema, Syn *name, Type *qualifier)
{
    Type shape = {.kind = TYPE_MEMBER, .base = qualifier, .name = name->name.ident};
    if ((name->flags & SYN_HAS_ARGS) && !(shape.term = dependent_arg_list(sema, name->name.args)))
        return sema->error->type;
    // The parser has bound a member of the current instantiation.
    Decl *bound = name->name.found ? name->name.found->decl : NULL;
    if (sema->context.keeps_spelling && bound && sema->context.scope->is_pattern &&
        (shape.term ? spelling_sees_through(bound, shape.term->count)
                    : bound->is_pattern && bound->kind == DECL_TYPEDEF))
        return spell_member_type(sema, bound, shape.term);
    return type_intern(sema->ast, &shape);
}

static Type *apply_arguments(Sema *sema, Syn *name, Term *head)
{
    Term *room[8];
    TermVec args = VEC_IN(room);
    if (!check_template_args(sema, name->name.args, &args))
        return sema->error->type;
    Decl *bound = name->name.found ? name->name.found->decl : NULL;
    if (sema->context.keeps_spelling && head->kind == TERM_TEMPLATE &&
        spelling_sees_through(head->decl, args.count))
        return spell_member_type(sema, head->decl,
                                 dependent_written_args(sema, args.items, args.count));
    if (bound && bound->kind == DECL_TEMPLATE_PARAM && !add_parameter_defaults(sema, bound, &args))
        return sema->error->type;
    return template_apply(sema, head, args.items, args.count, syn_loc(sema, name));
}

Type *meaning_type(Sema *sema, Syn *name, const Meaning *meaning, bool wants_type)
{
    if (meaning->is_invalid)
        return sema->error->type;
    if (meaning->dependent)
        return wants_type || (name->flags & SYN_HAS_TYPENAME)
                   ? dependent_member(sema, name, meaning->dependent)
                   : NULL;
    if (meaning->term && !names_template_param(name, PARAM_TEMPLATE))
        return names_template_param(name, PARAM_TYPE) ? meaning->term->type : NULL;

    Decl *decl = meaning->found ? meaning->found->decl : NULL;
    if (decl && !(name->flags & SYN_HAS_ARGS) &&
        (decl_is_type(decl) || (decl->kind == DECL_USING && (decl->type || wants_type)))) {
        decl->is_referenced = true;
        warn_of_name(sema, name, decl);
        if (!decl->is_pattern)
            return decl->type;
        return sema->context.keeps_spelling ? spell_member_type(sema, decl, NULL)
                                            : pattern_type(sema, decl);
    }
    Term *head = template_of(sema, name, meaning);
    if (!head)
        return NULL;
    if (decl)
        warn_of_name(sema, name, decl);
    if (name->flags & SYN_HAS_ARGS)
        return apply_arguments(sema, name, head);
    if (head->kind != TERM_TEMPLATE)
        return type_intern(sema->ast, &(Type){.kind = TYPE_COMPUTED, .term = head});
    return type_intern(sema->ast, &(Type){.kind = TYPE_DEDUCED_CLASS, .decl = head->decl});
}
