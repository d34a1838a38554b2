// Declarations inside templates. A pattern records only a name, its kind and its syntax: enough to
// parse what follows, and to declare the real thing in each instantiation.
#include "sema/expr/name.h"
#include "sema/validate/validate.h"

Decl *pattern_new(Sema *sema, DeclKind kind, Ident *name, Syn *syn, Scope *scope)
{
    Scope *declaring = scope_declaring(scope);
    Decl *parent = declaring->kind >= SCOPE_PROTOTYPE ? sema->pattern_function : declaring->entity;
    Decl *decl = decl_new(sema->ast, kind, name, parent, syn_loc(sema, syn));
    decl->is_pattern = true;
    decl->order = syn->at;
    decl->syntax = syn;
    decl->scope = scope;
    if (decl->type)
        decl->type->dependent = true;
    return decl;
}

void pattern_add_member(Sema *sema, Scope *scope, Decl *pattern)
{
    scope = scope_declaring(scope);
    if (scope->kind != SCOPE_CLASS || !scope->entity->is_pattern)
        return;
    DeclVec *members = &scope->entity->cls.source->members;
    pattern->number = members->count;
    vec_push(sema->arena, members, pattern);
}

static Decl *add_variable(Sema *sema, Scope *scope, Syn *syn, Syn *name)
{
    Decl *decl = pattern_new(sema, DECL_VARIABLE, name->name.ident, syn, scope);
    decl->is_pack = syn->flags & SYN_IS_PACK;
    decl->order = name->at;
    scope_add(sema, scope, decl);
    return decl;
}

void sema_declare_parameter(Sema *sema, Syn *declarator)
{
    if (declarator->declarator.name)
        add_variable(sema, sema->context.scope, declarator, declarator->declarator.name);
}

void sema_open_lambda_pattern(Sema *sema)
{
    Scope *scope = scope_push(sema, SCOPE_BLOCK);
    scope->entity = sema->pattern_function;
    scope->is_pattern = scope->is_dependent = true;
}

static DeclKind pattern_kind(const Site *site, Syn *syn)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (site->head)
        return DECL_TEMPLATE;
    if (specifiers & SPEC_TYPEDEF)
        return DECL_TYPEDEF;
    if (declarator_function(syn))
        return DECL_FUNCTION;
    bool is_field = site->scope->kind == SCOPE_CLASS && !(specifiers & SPEC_STATIC) &&
                    !site->is_specialization && !site->is_qualified;
    return is_field ? DECL_FIELD : DECL_VARIABLE;
}

static void record_outside(Sema *sema, const Site *site, Syn *syn)
{
    Found *members = lookup_declared_member(sema, site->parent, site->name);
    if (!members) {
        sema_error(sema, site->loc, "out-of-line definition of '%s' does not match any declaration",
                   site->name->text);
        return;
    }
    Type *type = validate_outside_definition(sema, site, syn, members);
    Outside **head =
        (Outside **)map_slot(sema->arena, &site->parent->cls.source->outside, site->name);
    Outside *entry = arena_new(sema->arena, Outside);
    *entry = (Outside){syn, *head, type};
    *head = entry;
}

static Decl *declare_declarator(Sema *sema, Syn *syn)
{
    SynDeclarator *declarator = &syn->declarator;
    Site site = site_of(sema, syn, declarator->name, declarator->heads);
    if (!site.name && declarator->extra && declarator->extra->kind == SYN_BRACED) {
        for (uint32_t i = 0; i < declarator->extra->operands.count; i++)
            add_variable(sema, site.scope, syn, declarator->extra->operands.items[i]);
        return NULL;
    }
    DeclKind kind = pattern_kind(&site, syn);
    Decl *decl = pattern_new(sema, kind, site.name, syn, site.outer);
    decl->order = site.at;
    decl->access = declarator->access;
    decl->is_pack = syn->flags & SYN_IS_PACK;
    if (kind == DECL_TEMPLATE) {
        decl->tmpl.head = site.head;
        decl->tmpl.kind = declarator->specifiers & SPEC_TYPEDEF ? TEMPLATE_ALIAS
                          : declarator_function(syn)            ? TEMPLATE_FUNCTION
                                                                : TEMPLATE_VARIABLE;
    }
    if (declarator->specifiers & SPEC_FRIEND) {
        decl->name = NULL;
    } else if (site.is_qualified) {
        if (site.scope->kind == SCOPE_CLASS)
            record_outside(sema, &site, syn);
        return decl;
    }
    if (decl->name && !validate_pattern(sema, &site, decl))
        return NULL;
    pattern_add_member(sema, site.scope, decl);
    if (decl->name && !(declarator->specifiers & SPEC_GUIDE))
        scope_add(sema, site.scope, decl);
    return decl;
}

static void declare_using_pattern(Sema *sema, Syn *syn, Access access)
{
    Scope *scope = scope_declaring(sema->context.scope);
    Syn *name = syn->operands.items[0];
    if (name->kind == SYN_EXPANSION)
        name = name->expansion.pattern;
    bool is_dependent = name->kind != SYN_NAME || !name->name.qualifier ||
                        (name->flags & SYN_IS_DEPENDENT) ||
                        (name->name.qualifier->flags & SYN_IS_DEPENDENT);
    if (scope->kind != SCOPE_CLASS && !is_dependent) {
        declare_using(sema, syn, access);
        return;
    }
    if (name->kind != SYN_NAME)
        return;
    Decl *decl = pattern_new(sema, DECL_USING, name->name.ident, syn, scope);
    decl->access = access;
    if (name->flags & SYN_HAS_TYPENAME)
        decl->type =
            type_intern(sema->ast, &(Type){.kind = TYPE_COMPUTED,
                                           .term = term_of_decl(sema->ast, TERM_DECL, NULL, decl)});
    if (!is_dependent && decl->name != sema->ast->names.constructor) {
        validate_pattern_using(sema, scope->entity, name);
        Found *found = name_meaning(sema, name).found;
        for (; found && !(decl->target && decl->target->kind == DECL_TEMPLATE); found = found->next)
            decl->target = found->decl;
    }
    pattern_add_member(sema, scope, decl);
    scope_add(sema, scope, decl);
}

Decl *pattern_declare(Sema *sema, Syn *syn, Access access)
{
    if (syn->kind == SYN_DECLARATOR)
        return declare_declarator(sema, syn);
    if (syn->kind == SYN_STATIC_ASSERT)
        validate_operand(sema, &syn->operands.items[0], sema->context.scope, NULL);
    if (syn->kind == SYN_USING)
        declare_using_pattern(sema, syn, access);
    else if (scope_declaring(sema->context.scope)->kind == SCOPE_CLASS)
        pattern_add_member(sema, sema->context.scope,
                           pattern_new(sema, DECL_USING, NULL, syn, sema->context.scope));
    return NULL;
}

static Type *class_pattern_type(Sema *sema, Decl *pattern)
{
    ClassPattern *source = pattern->cls.source;
    if (!pattern->template)
        return pattern->type;
    if (source->dependent_type)
        return source->dependent_type;
    Term *args = source->partial ? partial_args(sema, pattern->template, source->partial)
                                 : head_as_args(sema, pattern->template->tmpl.head,
                                                pattern->template->scope->levels);
    Term *head = term_of_decl(sema->ast, TERM_TEMPLATE, NULL, pattern->template);
    source->dependent_type =
        args ? type_intern(sema->ast,
                           &(Type){.kind = TYPE_SPECIALIZATION, .head = head, .term = args})
             : pattern->type;
    return source->dependent_type;
}

Type *pattern_type(Sema *sema, Decl *pattern)
{
    if (pattern->kind == DECL_CLASS)
        return class_pattern_type(sema, pattern);
    if (pattern->type)
        return pattern->type;
    // It stays opaque if it cannot be worked out yet; an instantiation will report why.
    pattern->type =
        type_intern(sema->ast, &(Type){.kind = TYPE_COMPUTED,
                                       .term = term_of_decl(sema->ast, TERM_DECL, NULL, pattern)});
    if (pattern->kind != DECL_TYPEDEF)
        return pattern->type;
    Context saved = sema_begin_trap(sema);
    sema->context.scope = pattern->scope;
    sema->context.skips_access = true;
    Type *type = check_type(sema, pattern->syntax->declarator.type);
    if (sema_end_trap(sema, saved) && !type_is_error(type))
        pattern->type = type;
    return pattern->type;
}
