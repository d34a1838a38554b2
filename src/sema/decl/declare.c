// The way into declarations, and the kinds too small for a file of their own.
#include "sema/decl/declare.h"
#include "sema/expr/name.h"

#include "sema/attribute.h"
#include "sema/class/class.h"
#include "sema/expr/primary.h"
#include "sema/message/explain.h"
#include "sema/microsoft/microsoft.h"
#include "sema/validate/validate.h"
#include "sema/warn/warn.h"

// Such a function may need builtins that this processor lacks, so it is checked only when used.
static bool has_own_target(const Syn *syn)
{
    if (syn->kind != SYN_DECLARATOR)
        return false;
    vec_each (attribute, syn->declarator.attributes) {
        if ((*attribute)->op == ATTRIBUTE_TARGET)
            return true;
    }
    return false;
}

bool syn_is_deferrable(Sema *sema, const Syn *syn)
{
    return (syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER) &&
           (!sema->lang->eager_bodies || has_own_target(syn));
}

Origin member_origin(const Decl *parent)
{
    if (parent->kind != DECL_CLASS || parent->origin == ORIGIN_SPECIALIZED)
        return ORIGIN_ORDINARY;
    return parent->origin;
}

static bool heads_contain(HeadList heads, const TemplateHead *head)
{
    for (uint32_t i = 0; i < heads.count; i++) {
        if (heads.items[i] == head)
            return true;
    }
    return false;
}

Site site_of(Sema *sema, Syn *syn, Syn *name, HeadList heads)
{
    Site site = {.outer = sema->context.scope, .at = name ? name->at : syn->at};
    site.loc = sema->stream->tokens[site.at].loc;
    site.name = name ? name->name.ident : NULL;
    site.is_qualified = name && name->name.qualifier;
    for (uint32_t i = 0; i < heads.count; i++)
        site.is_specialization |= heads.items[i]->count == 0;

    // A qualified name's other heads went into the scopes of its classes.
    TemplateHead *last = heads.count ? heads.items[heads.count - 1] : NULL;
    bool is_friend =
        (syn->kind == SYN_TAG ? syn->tag.specifiers : syn->declarator.specifiers) & SPEC_FRIEND;
    if (last && last->count && (!site.is_qualified || is_friend || site.outer->head == last))
        site.head = last;
    while (site.outer->kind == SCOPE_TEMPLATE && heads_contain(heads, site.outer->head))
        site.outer = site.outer->parent;
    site.scope = scope_declaring(site.outer);
    site.parent = scope_entity(site.scope);
    return site;
}

Decl *site_new_decl(Sema *sema, const Site *site, DeclKind kind, Syn *syn)
{
    Decl *decl = decl_new(sema->ast, kind, site->name, site->parent, site->loc);
    decl->order = site->at;
    decl->syntax = syn;
    decl->scope = site->outer;
    decl->origin = member_origin(site->parent);
    if (site->scope->kind == SCOPE_CLASS)
        decl->access = syn->kind == SYN_TAG ? syn->tag.access : syn->declarator.access;
    return decl;
}

Found *site_previous(Sema *sema, const Site *site)
{
    if (!site->name)
        return NULL;
    if (site->scope->kind == SCOPE_CLASS && site->is_qualified)
        return lookup_own_member(sema, site->scope->entity, site->name);
    return map_get(scope_names(sema, site->scope), site->name);
}

void site_add(Sema *sema, const Site *site, Decl *decl)
{
    if (decl->name)
        scope_add(sema, site->scope, decl);
    if (site->scope->kind == SCOPE_CLASS && decl->kind != DECL_FIELD)
        vec_push(sema->arena, &site->parent->cls.members, decl);
}

Decl *report_conflict(Sema *sema, const Site *site, Decl *previous)
{
    if (!previous->is_invalid) {
        sema_error(sema, site->loc, "redefinition of '%s'", site->name->text);
        sema_note(sema, previous->loc, "previous declaration is here");
    }
    return sema->invalid;
}

void decl_apply_attributes(Sema *sema, Decl *decl, SynList attributes, TokenIndex at)
{
    if (attributes.count)
        attributes_apply(sema, decl, attributes);
    if (sema->stream->has_segments && decl->origin == ORIGIN_ORDINARY &&
        (decl->kind == DECL_VARIABLE ? decl->var.storage == STORAGE_STATIC
                                     : decl->kind == DECL_FUNCTION && !decl->fn.body))
        decl_attributes(sema->ast, decl)->segments = token_pragmas_at(sema->stream, at).segments;
    const char *target = sema->stream->has_targets && decl->kind == DECL_FUNCTION
                             ? token_pragmas_at(sema->stream, at).target
                             : NULL;
    if (target && !(decl->attributes && decl->attributes->target))
        decl_attributes(sema->ast, decl)->target = target;
    if (decl->parent->kind != DECL_NAMESPACE)
        return;
    Visibility visibility = token_pragmas_at(sema->stream, at).visibility;
    if (visibility && !(decl->attributes && decl->attributes->visibility))
        decl_attributes(sema->ast, decl)->visibility = visibility;
    if (!decl->name || !decl->is_extern_c)
        return;
    if (map_get(&sema->stream->weak_names, decl->name))
        decl_attributes(sema->ast, decl)->flags |= ATTR_WEAK;
    Ident *renamed = map_get(&sema->stream->renamed_names, decl->name);
    if (renamed)
        decl_attributes(sema->ast, decl)->asm_name = renamed->text;
}

void decl_assign_number(Sema *sema, Decl *decl, const void *context, const void *key)
{
    Map **keys = (Map **)map_slot(sema->arena, &sema->numbers, context);
    if (!*keys)
        *keys = arena_new(sema->arena, Map);
    Decl **last = (Decl **)map_slot(sema->arena, *keys, key);
    decl->number = *last ? (*last)->number + 1 : 0;
    *last = decl;
}

void unit_add_definition(Sema *sema, Decl *decl)
{
    if (!decl->is_listed)
        vec_push(sema->arena, &sema->unit->definitions, decl);
    decl->is_listed = true;
}

// [dcl.typedef]: the first typedef of an unnamed type, in its own declaration, names it for
// linkage.
static void name_for_linkage(Decl *decl, Syn *type)
{
    while (type->kind == SYN_QUALIFIED_TYPE)
        type = type->type.inner;
    if (type->kind != SYN_TAG || !type_is_class_or_enum(decl->type) || decl->type->decl->name)
        return;
    Decl *tag = decl->type->decl;
    Decl **name = tag->kind == DECL_CLASS ? &tag->cls.typedef_name : &tag->enumeration.typedef_name;
    if (!*name)
        *name = decl;
}

static Decl *declare_typedef(Sema *sema, const Site *site, Syn *syn)
{
    Type *type = check_type(sema, syn->declarator.type);
    if (type->has_placeholder)
        type = error_type(sema, site->loc, "a deduced type is not allowed in a type alias");
    if (!site->name)
        return NULL;
    Found *previous = site_previous(sema, site);
    uint32_t earlier_align = 0;
    if (previous && previous->decl->parent == site->parent) {
        Decl *old = previous->decl;
        bool may_repeat = site->scope->kind != SCOPE_CLASS || old->kind != DECL_TYPEDEF;
        if (!decl_is_type(old) || !((old->type == type && may_repeat) || type_is_error(type)))
            return report_conflict(sema, site, old);
        // Only attributes can make it differ.
        if (!syn->declarator.attributes.count)
            return old;
        earlier_align = old->kind == DECL_TYPEDEF ? typedef_requested_align(old) : 0;
    }
    Decl *decl = site_new_decl(sema, site, DECL_TYPEDEF, syn);
    decl->type = type;
    decl->is_invalid = type_is_error(type);
    decl->spelled = spelled_typedef(sema, syn->declarator.type);
    name_for_linkage(decl, syn->declarator.type);
    if (syn->declarator.attributes.count)
        attributes_apply(sema, decl, syn->declarator.attributes);
    if (earlier_align > typedef_requested_align(decl))
        decl_attributes(sema->ast, decl)->align = earlier_align;
    note_typedef(sema, decl);
    site_add(sema, site, decl);
    return decl;
}

static Decl *declare_alias_template(Sema *sema, const Site *site, Syn *syn)
{
    Found *previous = site_previous(sema, site);
    if (previous && previous->decl->parent == site->parent) {
        bool is_alias =
            previous->decl->kind == DECL_TEMPLATE && previous->decl->tmpl.kind == TEMPLATE_ALIAS;
        if (!is_alias || previous->decl->tmpl.head->count != site->head->count)
            return report_conflict(sema, site, previous->decl);
        if (!validate_alias_again(sema, site, previous->decl, syn))
            return sema->invalid;
        template_merge_defaults(sema, previous->decl, (Source){syn, site->head, site->outer});
        return previous->decl;
    }
    Decl *template =
        template_new(sema, TEMPLATE_ALIAS, site->name, (Source){syn, site->head, site->outer});
    site_add(sema, site, template);
    return template;
}

static Decl *declare_field(Sema *sema, const Site *site, Syn *syn, Type *type)
{
    SynDeclarator *declarator = &syn->declarator;
    Found *previous = site_previous(sema, site);
    if (previous && !decl_is_tag(previous->decl) && !is_placeholder_name(sema, site->name))
        return report_conflict(sema, site, previous->decl);
    if (type->has_placeholder)
        type = error_type(sema, site->loc, "a deduced type is not allowed in a non-static member");
    if (declarator->specifiers &
        (SPEC_CONSTEXPR | SPEC_INLINE | SPEC_VIRTUAL | SPEC_EXTERN | SPEC_THREAD_LOCAL))
        sema_error(sema, site->loc, "a non-static data member cannot have this specifier");
    Decl *field = site_new_decl(sema, site, DECL_FIELD, syn);
    field->type = type;
    field->is_invalid = type_is_error(type);
    field->spelled = spelled_typedef(sema, declarator->type);
    field->field.is_mutable = declarator->specifiers & SPEC_MUTABLE;
    field->field.has_default = declarator->init != NULL;
    Integer width;
    if (declarator->extra && check_integer_constant(sema, declarator->extra, &width)) {
        if (width < 0 || width > UINT16_MAX)
            sema_error(sema, site->loc, "bit-field has an invalid width");
        field->field.is_bit_field = width >= 0;
        field->field.width = (uint32_t)width;
    }
    decl_apply_attributes(sema, field, declarator->attributes, site->at);
    class_add_field(sema, site->parent, field);
    site_add(sema, site, field);
    return field;
}

static Decl *declare_declarator(Sema *sema, Syn *syn)
{
    SynDeclarator *declarator = &syn->declarator;
    Site site = site_of(sema, syn, declarator->name, declarator->heads);
    if (!validate_declarator(sema, &site, syn))
        return declare_refused(sema, &site, syn);
    if (site.name && (site.name->op == OP_EQ || site.name->op == OP_SPACESHIP))
        class_note_comparison(sema, &site, syn);
    if (site.scope->is_pattern)
        return pattern_declare(sema, syn, declarator->access);
    if (site.is_qualified && !(declarator->specifiers & SPEC_FRIEND) &&
        site.scope->kind == SCOPE_BLOCK)
        return sema->invalid;
    if (declarator->specifiers & SPEC_TYPEDEF)
        return site.head ? declare_alias_template(sema, &site, syn)
                         : declare_typedef(sema, &site, syn);
    if (declarator_function(syn))
        return site.head ? declare_function_template(sema, &site, syn)
                         : declare_function(sema, &site, syn, NULL);
    if (site.head)
        return declare_variable_template(sema, &site, syn);

    Decl *property = site.scope->kind == SCOPE_CLASS ? property_declare(sema, &site, syn) : NULL;
    if (property)
        return property;
    Type *type = check_type(sema, declarator->type);
    const char *fault = type->kind == TYPE_FUNCTION ? instantiated_function_fault(sema, syn) : NULL;
    if (fault)
        type = error_type(sema, site.loc, "%s", fault);
    if (type->kind == TYPE_FUNCTION)
        return declare_function(sema, &site, syn, type);
    if (declarator->specifiers & SPEC_FRIEND) {
        if (!type_is_error(type))
            sema_error(sema, site.loc, "friends can only be classes or functions");
        return sema->invalid;
    }
    if (site.scope->kind == SCOPE_CLASS && !site.is_qualified && !site.is_specialization &&
        !(declarator->specifiers & SPEC_STATIC))
        return declare_field(sema, &site, syn, type);
    return declare_variable(sema, &site, syn, type);
}

Decl *sema_declare(Sema *sema, Syn *syn, Access access)
{
    if (syn->kind == SYN_DECLARATOR) {
        // [temp.spec.general]: an explicit instantiation or specialisation may name what is
        // private.
        const HeadList heads = syn->declarator.heads;
        const bool skipped_access = sema->context.skips_access;
        sema->context.skips_access |= (syn->declarator.specifiers & SPEC_INSTANTIATE) ||
                                      (heads.count && !heads.items[heads.count - 1]->count);
        Decl *decl = declare_declarator(sema, syn);
        sema->context.skips_access = skipped_access;
        if (decl && sema->ast->target->is_microsoft)
            written_note_declaration(sema, decl, syn);
        return decl;
    }
    if (syn->kind == SYN_USING_DIRECTIVE) {
        declare_using_directive(sema, syn);
    } else if (syn->kind == SYN_NAMESPACE_ALIAS) {
        declare_namespace_alias(sema, syn);
    } else if (syn->kind == SYN_USING_ENUM) {
        declare_using_enum(sema, syn, access);
    } else if (sema_in_pattern(sema)) {
        pattern_declare(sema, syn, access);
    } else if (syn->kind == SYN_USING) {
        declare_using(sema, syn, access);
    } else if (syn->kind == SYN_STATIC_ASSERT) {
        check_static_assert(sema, syn);
    } else if (syn->kind == SYN_FRIEND_TYPE) {
        Type *type = check_type(sema, syn->operands.items[0]);
        Decl *cls = scope_entity(sema->context.scope);
        if (cls->kind != DECL_CLASS)
            sema_error(sema, syn_loc(sema, syn), "'friend' used outside of class");
        else if (type_is_class(type))
            access_add_friend(sema, cls, type->decl);
    }
    return NULL;
}

void sema_initialize(Sema *sema, Decl *decl, Syn *declarator)
{
    if (!decl || decl == sema->invalid)
        return;
    if (decl->kind == DECL_VARIABLE && !decl->is_pattern) {
        if (!(declarator->declarator.specifiers & SPEC_INSTANTIATE))
            variable_initialize_from(sema, decl, declarator);
    } else if (declarator->declarator.body || declarator->declarator.init ||
               decl->kind == DECL_VARIABLE || !syn_is_deferrable(sema, declarator)) {
        finish_deferred_parts(sema, decl);
    }
    if (syn_is_users(sema, declarator))
        warn_of_declarator(sema, decl, declarator);
}

void declare_instantiated(Sema *sema, Syn *declaration)
{
    for (uint32_t i = 0; i < declaration->operands.count; i++) {
        Syn *part = declaration->operands.items[i];
        Decl *decl = part->kind == SYN_TAG ? instantiate_tag(sema, part)
                                           : sema_declare(sema, part, ACCESS_PUBLIC);
        if (decl && decl->kind == DECL_VARIABLE)
            variable_initialize_from(sema, decl, part);
    }
}

static void report_bad_qualifier(Sema *sema, Syn *qualifier)
{
    // Checking it gives a better reason, or shows that one has been given.
    Type *dependent = NULL;
    if (check_qualifier(sema, qualifier, &dependent) || dependent)
        sema_error(sema, syn_loc(sema, qualifier),
                   "the qualifier of this declaration names no class or namespace");
}

void sema_enter_declarator(Sema *sema, Syn *qualifier, HeadList heads)
{
    Decl *target = qualifier_target(sema, qualifier);
    if (target && target->kind == DECL_CLASS && target->is_pattern)
        pattern_require_body(sema, target);
    else if (target && target->kind == DECL_CLASS && !target->cls.inner &&
             !require_complete(sema, target->type, syn_loc(sema, qualifier)))
        target = NULL;
    else if (!target || target->kind == DECL_ENUM)
        report_bad_qualifier(sema, qualifier);

    if (target)
        validate_qualified_site(sema, target, syn_loc(sema, qualifier));
    uint32_t used = 0;
    Scope *scope =
        target && target->kind != DECL_ENUM ? definition_scope(sema, target, heads, &used) : NULL;
    if (!scope) {
        if (target && target->kind == DECL_CLASS && !target->is_invalid)
            sema_error(sema, syn_loc(sema, qualifier),
                       target->cls.inner ? "the template parameter lists do not match those of '%s'"
                                         : "a member of '%s' is defined before the class is",
                       print_name(sema->ast, target));
        // Whatever follows is only parsed.
        scope = scope_push(sema, SCOPE_BLOCK);
        scope->entity = sema->pattern_function;
        scope->is_pattern = scope->is_dependent = true;
        return;
    }
    if (used)
        validate_outside_heads(sema, scope, qualifier);
    if (used < heads.count && heads.items[heads.count - 1]->count) {
        scope = scope_bind(sema, scope, heads.items[heads.count - 1], NULL);
        scope->is_pattern = true;
    }
    sema->context.scope = scope;
}
