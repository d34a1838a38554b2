// Class and enumeration specifiers: which entity a tag declares or refers to.
#include "sema/decl/tag.h"

#include "sema/class/class.h"
#include "sema/expr/name.h"
#include "sema/validate/validate.h"

static DeclKind kind_of(const Syn *tag)
{
    return tag->op == TAG_ENUM ? DECL_ENUM : DECL_CLASS;
}

// Moves the site out to where a name goes that cannot be declared here.
static void site_leave(Site *site, bool leaves_patterns)
{
    while (site->scope->kind == SCOPE_CLASS || site->scope->kind == SCOPE_ENUM ||
           site->scope->kind == SCOPE_PROTOTYPE || (leaves_patterns && site->scope->is_pattern))
        site->scope = scope_declaring(site->scope->parent);
    site->outer = site->scope;
    site->parent = scope_entity(site->scope);
}

// What a prototype defines stays in it. What it only mentions is taken to be meant for outside.
static void site_leave_in_c(Site *site, const Syn *tag)
{
    while (site->scope->kind == SCOPE_CLASS || site->scope->kind == SCOPE_ENUM)
        site->scope = scope_declaring(site->scope->parent);
    site->outer = site->scope;
    site->parent = scope_entity(site->scope);
    if (!tag_defines(tag))
        site_leave(site, false);
}

Decl *class_pattern_new(Sema *sema, const Site *site, Syn *tag)
{
    Decl *pattern = pattern_new(sema, DECL_CLASS, site->name, tag, site->outer);
    pattern->cls.tag = tag->op;
    pattern->cls.source = arena_new(sema->arena, ClassPattern);
    pattern->access = tag->tag.access;
    if (site->name)
        site->name->uses |= USE_CLASS;
    return pattern;
}

static Decl *new_tag(Sema *sema, const Site *site, Syn *tag)
{
    Decl *decl;
    if (!site->scope->is_pattern) {
        decl = site_new_decl(sema, site, kind_of(tag), tag);
        decl->origin = ORIGIN_ORDINARY;
        if (!site->name || site->parent->kind == DECL_FUNCTION)
            decl_assign_number(sema, decl, site->parent,
                               site->name ? (const void *)tag_key(site->name)
                                          : (const void *)sema->invalid);
    } else {
        decl = tag->op == TAG_ENUM ? pattern_new(sema, DECL_ENUM, site->name, tag, site->outer)
                                   : class_pattern_new(sema, site, tag);
        decl->access = tag->tag.access;
    }
    if (decl->kind == DECL_CLASS)
        decl->cls.tag = tag->op;
    else
        decl->enumeration.is_scoped = tag->tag.specifiers & SPEC_SCOPED;
    if (site->name)
        site->name->uses |= USE_CLASS;
    return decl;
}

void site_add_tag(Sema *sema, const Site *site, Decl *decl)
{
    if (!decl->is_pattern) {
        site_add(sema, site, decl);
        return;
    }
    pattern_add_member(sema, site->scope, decl);
    if (decl->name)
        scope_add(sema, site->scope, decl);
}

static bool tag_suits(Sema *sema, const Site *site, Syn *tag, Decl *decl)
{
    if (decl->kind == kind_of(tag) && decl_is_union(decl) == (tag->op == TAG_UNION))
        return true;
    if (!decl->is_invalid) {
        sema_error(sema, site->loc,
                   "use of '%s' with a tag that does not match its previous declaration",
                   site->name->text);
        sema_note(sema, decl->loc, "previous declaration is here");
    }
    return false;
}

Decl *site_previous_tag(Sema *sema, const Site *site)
{
    if (!site->name)
        return NULL;
    Map *names = scope_names(sema, site->scope);
    if (site->is_qualified && site->scope->kind == SCOPE_CLASS)
        site_previous(sema, site);
    Found *found = names_find(sema, names, site->name, LOOKUP_TYPE, NO_HORIZON);
    if (found && found->decl != site->parent &&
        (site->is_qualified || site->scope->kind != SCOPE_NAMESPACE ||
         found->decl->parent == site->parent))
        return found->decl;
    if (site->scope->kind == SCOPE_CLASS)
        return NULL;
    for (found = map_get(names, friend_key(site->name)); found; found = found->next) {
        if (decl_is_function_like(found->decl))
            continue;
        scope_add_as(sema, site->scope, site->name, found->decl, site->at);
        return found->decl;
    }
    return NULL;
}

static bool is_defined(const Decl *decl)
{
    if (decl->kind == DECL_ENUM)
        return decl->enumeration.state != STATE_DECLARED;
    return decl->is_pattern ? decl->cls.source->tag != NULL : decl->cls.state != STATE_DECLARED;
}

// Notes that `tag` is the definition of `decl`. After an error the result is a nameless stand-in.
static Decl *begin_definition(Sema *sema, const Site *site, Syn *tag, Decl *decl)
{
    if (decl && decl->syntax != tag && is_defined(decl))
        decl = report_conflict(sema, site, decl);
    if (!decl || decl == sema->invalid) {
        decl = sema_in_pattern(sema) && tag->op != TAG_ENUM ? class_pattern_new(sema, site, tag)
                                                            : new_tag(sema, site, tag);
        decl->is_invalid = true;
    }
    decl->loc = site->loc;
    decl->syntax = tag;
    if (decl->kind == DECL_CLASS)
        decl->cls.tag = tag->op;
    if (decl->kind == DECL_ENUM || !decl->is_pattern) {
        decl->scope = site->outer;
        return decl;
    }
    ClassPattern *source = decl->cls.source;
    source->tag = tag;
    source->head = site->head;
    source->scope = sema->context.scope;
    source->is_outside = site->is_qualified && site->scope->is_pattern;
    return decl;
}

static Decl *declare_plain(Sema *sema, Site *site, Syn *tag)
{
    if (!sema->lang->cxx && site->name)
        site_leave_in_c(site, tag);
    Decl *decl = site_previous_tag(sema, site);
    validate_tag(sema, site, tag, decl);
    if (decl && !tag_suits(sema, site, tag, decl))
        return NULL;
    if (decl && site->is_specialization) {
        decl->origin = ORIGIN_SPECIALIZED;
        decl->pattern = NULL;
    }
    if (decl)
        return decl;
    if (site->is_qualified) {
        sema_error(sema, site->loc, "no class or enumeration named '%s' is declared there",
                   site->name->text);
        return NULL;
    }
    decl = new_tag(sema, site, tag);
    site_add_tag(sema, site, decl);
    return decl;
}

// A type that a friend declaration introduces stays hidden until it is declared again.
static Decl *find_hidden(Decl *space, Ident *name)
{
    Found *found = map_get(&space->space.names, friend_key(name));
    while (found && decl_is_function_like(found->decl))
        found = found->next;
    return found ? found->decl : NULL;
}

// Whether the name is that of a base, as seen from inside `cls` or a class nested in it.
static bool is_inherited_name(const Decl *cls, const Decl *named)
{
    for (; cls->kind != DECL_NAMESPACE; cls = cls->parent) {
        if (cls->kind == DECL_CLASS && !cls->is_pattern && class_is_derived_from(cls, named))
            return true;
    }
    return false;
}

static Decl *find_friend(Sema *sema, const Site *site, Syn *name)
{
    Found *found;
    if (site->is_qualified) {
        Type *dependent = NULL;
        Decl *context = check_qualifier(sema, name->name.qualifier, &dependent);
        if (dependent && site->parent->kind == DECL_CLASS)
            access_add_dependent_friend(sema, site->parent, dependent, site->name, NULL);
        found = context ? lookup_qualified(sema, context, site->name, LOOKUP_TYPE,
                                           sema->stream->count - 1)
                        : NULL;
        if (context && !found)
            report_undeclared(sema, name, NULL);
        return found ? found->decl : sema->invalid;
    }
    // [namespace.memdef]: the search ends with the nearest namespace.
    Decl *space = scope_namespace(site->scope);
    found = lookup_unqualified(sema, site->outer, site->name, LOOKUP_TYPE, sema->stream->count - 1);
    if (found && (found->decl->parent->kind != DECL_NAMESPACE || sema->lang->ms_compatible ||
                  is_inherited_name(site->parent, found->decl) ||
                  lookup_in_namespace(sema, space, site->name, LOOKUP_TYPE, NO_HORIZON)))
        return found->decl;
    return find_hidden(space, site->name);
}

static void declare_friend(Sema *sema, Syn *tag)
{
    Syn *name = tag->tag.name;
    Site site = site_of(sema, tag, name, tag->tag.heads);
    Decl *cls = site.parent, *friend;
    Scope *saved = sema->context.scope;
    sema->context.scope = site.head ? scope_bind(sema, site.outer, site.head, NULL) : site.outer;
    if (name->flags & SYN_HAS_ARGS) {
        Type *type = check_type(sema, name);
        friend = type_is_class(type) ? type->decl : sema->invalid;
    } else {
        friend = find_friend(sema, &site, name);
    }
    sema->context.scope = saved;
    if (!friend) {
        site_leave(&site, true);
        friend = site.head ? class_template_new(sema, &site, tag) : new_tag(sema, &site, tag);
        friend->access = ACCESS_PUBLIC;
        names_prepend(sema, scope_names(sema, site.scope), friend_key(site.name), friend, site.at);
    }
    validate_friend_tag(sema, &site, tag, friend);
    if (friend->kind == DECL_CLASS || friend->kind == DECL_ENUM)
        tag_suits(sema, &site, tag, friend);
    if (site.head && friend->kind == DECL_CLASS && friend->template)
        friend = friend->template;
    if (friend != sema->invalid && cls->kind == DECL_CLASS)
        access_add_friend(sema, cls,
                          friend->kind == DECL_TYPEDEF && type_is_class(friend->type)
                              ? friend->type->decl
                              : friend);
}

// `struct S` inside another declaration: `tag.decl` is set only if it declares S.
static void refer_to_tag(Sema *sema, Syn *tag)
{
    Syn *name = tag->tag.name;
    if (name->name.qualifier || (name->flags & SYN_HAS_ARGS))
        return;
    Site site = site_of(sema, tag, name, (HeadList){0});
    if (sema_classify(sema, name, LOOKUP_TYPE) != NAME_UNDECLARED) {
        Decl *decl = name->name.found ? name->name.found->decl : sema->invalid;
        if (decl->is_invalid)
            return;
        if (decl->kind == DECL_CLASS || decl->kind == DECL_ENUM)
            tag_suits(sema, &site, tag, decl);
        else if (decl->kind == DECL_TYPEDEF && !decl->is_pattern &&
                 !(type_is_class_or_enum(decl->type) && decl->type->decl->name == decl->name))
            sema_error(sema, site.loc, "typedef '%s' cannot be referenced with a tag",
                       decl->name->text);
        return;
    }
    site_leave(&site, true);
    tag->tag.decl = declare_plain(sema, &site, tag);
    // Code that is parsed late can turn out to hold the first declaration.
    Found *only = map_get(scope_names(sema, site.scope), site.name);
    if (only && !only->next && only->decl == tag->tag.decl && only->order > site.at)
        only->order = site.at;
}

static void declare_named(Sema *sema, Syn *tag)
{
    Syn *name = tag->tag.name;
    Scope *lexical = sema->context.scope;
    if (name && name->name.qualifier)
        sema_enter_declarator(sema, name->name.qualifier, tag->tag.heads);
    Site site = site_of(sema, tag, name, tag->tag.heads);
    Decl *decl = NULL;
    if (tag_defines(tag) && site.outer->is_pattern && !site.scope->is_pattern)
        sema_error(sema, site.loc, "a type cannot be defined in the signature of a template");
    else if (name && (name->flags & SYN_HAS_ARGS) && tag->op == TAG_ENUM)
        sema_error(sema, site.loc, "an enumeration cannot have template arguments");
    else if (name && (name->flags & SYN_HAS_ARGS))
        decl = declare_class_specialization(sema, &site, tag);
    else if (site.head && name && tag->op != TAG_ENUM)
        decl = declare_class_template(sema, &site, tag);
    else
        decl = declare_plain(sema, &site, tag);
    if (tag_defines(tag))
        decl = begin_definition(sema, &site, tag, decl);
    if (decl && !decl->is_pattern) {
        if (decl->kind == DECL_ENUM)
            enum_declare(sema, decl, tag);
        else if (!tag_defines(tag))
            decl_apply_attributes(sema, decl, tag->tag.attributes, tag->at);
    }
    tag->tag.decl = decl;
    sema->context.scope = lexical;
}

void sema_declare_tag(Sema *sema, Syn *tag)
{
    uint32_t specifiers = tag->tag.specifiers;
    if ((specifiers & SPEC_FRIEND) && (specifiers & SPEC_ALONE) && !tag_defines(tag)) {
        Site site = site_of(sema, tag, tag->tag.name, tag->tag.heads);
        validate_friend_syntax(sema, &site, tag);
        if (site.scope->is_pattern)
            pattern_add_member(sema, site.scope,
                               pattern_new(sema, DECL_USING, NULL, tag, site.outer));
        else
            declare_friend(sema, tag);
    } else if ((specifiers & SPEC_INSTANTIATE) && (specifiers & SPEC_ALONE)) {
        declare_class_instantiation(sema, tag);
    } else if (specifiers & (SPEC_DEFINES | SPEC_ALONE)) {
        declare_named(sema, tag);
    } else {
        refer_to_tag(sema, tag);
    }
}

// refer_to_tag has seen to a plain name.
static Type *check_elaborated_name(Sema *sema, Syn *tag)
{
    Syn *name = tag->tag.name;
    Type *type = check_type(sema, name);
    if ((!name->name.qualifier && !(name->flags & SYN_HAS_ARGS)) || type->dependent ||
        type_is_error(type))
        return type;
    const Decl *named = name->name.found ? name->name.found->decl : NULL;
    if (named && named->kind == DECL_TEMPLATE && named->tmpl.kind == TEMPLATE_ALIAS)
        return error_type(sema, syn_loc(sema, name),
                          "alias template '%s' cannot be referenced with a tag", named->name->text);
    const Site site = {.name = name->name.ident, .loc = syn_loc(sema, name)};
    return !type_is_class_or_enum(type) || tag_suits(sema, &site, tag, type->decl)
               ? type
               : sema->error->type;
}

Type *check_tag_type(Sema *sema, Syn *tag)
{
    Decl *decl = tag->tag.decl;
    if (!decl)
        return tag->tag.name ? check_elaborated_name(sema, tag) : sema->error->type;
    if (!decl->is_pattern)
        return decl->type;
    for (Scope *scope = sema->context.scope; scope; scope = scope->parent) {
        Decl *instance = NULL;
        if (scope->kind >= SCOPE_PROTOTYPE && scope->locals)
            instance = map_get(&scope->locals->names, decl);
        else if (scope->kind == SCOPE_CLASS && scope->entity->pattern == decl->parent)
            instance = instance_declare_member(sema, scope->entity, decl);
        if (instance)
            return decl_is_tag(instance) ? instance->type : sema->error->type;
    }
    return pattern_type(sema, decl);
}

// A definition outside the class has template parameters of its own.
static void instantiate_enum_from(Sema *sema, Decl *enumeration, Syn *tag, bool defines)
{
    uint32_t used = 0;
    Scope *saved = sema->context.scope;
    if (tag->tag.name && tag->tag.name->name.qualifier && decl_is_member(enumeration))
        sema->context.scope = definition_scope(sema, enumeration->parent, tag->tag.heads, &used);
    if (sema->context.scope) {
        enum_declare(sema, enumeration, tag);
        if (defines)
            instantiate_enum(sema, enumeration, tag);
    }
    sema->context.scope = saved;
}

void enum_require_definition(Sema *sema, Decl *enumeration, SourceLoc loc)
{
    if (enumeration->enumeration.state != STATE_DECLARED || !enumeration->pattern ||
        !tag_defines(enumeration->pattern->syntax) || !decl_is_member(enumeration))
        return;
    Frame frame;
    sema_enter(sema, &frame, enumeration->parent->cls.inner, enumeration, loc);
    instantiate_enum_from(sema, enumeration, enumeration->pattern->syntax, true);
    sema_leave(sema, &frame);
}

Decl *instantiate_tag(Sema *sema, Syn *tag)
{
    if ((tag->tag.specifiers & SPEC_FRIEND) && !tag->tag.decl) {
        declare_friend(sema, tag);
        return NULL;
    }
    Decl *pattern = tag->tag.decl;
    if (!pattern || !pattern->is_pattern)
        return NULL;
    Site site = site_of(sema, tag, tag->tag.name, (HeadList){0});
    site.is_qualified = false;
    if (pattern->template)
        return instantiate_member_template(sema, &site, pattern->template);

    bool is_local = site.scope->kind != SCOPE_CLASS;
    Decl *decl = is_local ? map_get(scope_names(sema, site.scope), pattern) : NULL;
    if (!decl) {
        decl = new_tag(sema, &site, tag);
        decl->pattern = pattern;
        decl->access = pattern->access;
        decl->origin = is_local || site.parent->origin == ORIGIN_EXPLICIT
                           ? ORIGIN_IMPLICIT
                           : member_origin(site.parent);
        site_add(sema, &site, decl);
        if (is_local)
            *map_slot(sema->arena, scope_names(sema, site.scope), pattern) = decl;
    }
    if (decl->kind == DECL_ENUM) {
        // [temp.inst]: the enumerators of a scoped member wait until one is looked up.
        instantiate_enum_from(sema, decl, tag, is_local || !decl->enumeration.is_scoped);
        if (!is_local && decl->enumeration.is_scoped)
            decl_apply_attributes(sema, decl, tag->tag.attributes, tag->at);
    } else if (tag_defines(tag) && (is_local || pattern->cls.is_anonymous)) {
        class_instantiate(sema, decl, site.loc);
        if (decl->cls.is_anonymous)
            declare_anonymous_member(sema, decl, tag);
    }
    return decl;
}
