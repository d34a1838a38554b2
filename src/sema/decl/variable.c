// Declares variables and static members, and merges their redeclarations.
#include "sema/decl/variable.h"
#include "sema/validate/validate.h"

#include "sema/body/asm.h"
#include "sema/body/body.h"
#include "sema/convert.h"

static bool is_in_class(const Decl *variable, const Syn *declarator)
{
    return decl_is_member(variable) && (declarator->declarator.specifiers & SPEC_STATIC);
}

// As in `static const int size = 1;`.
static bool is_class_constant(const Decl *variable, const Syn *declarator)
{
    return declarator &&
           (declarator->declarator.specifiers & (SPEC_HAS_INIT | SPEC_INLINE)) == SPEC_HAS_INIT &&
           (variable->type->quals & QUAL_CV) == QUAL_CONST &&
           type_is_integer_or_enum(variable->type);
}

static bool says_inline(const Sema *sema, const Decl *variable, const Syn *declarator)
{
    uint32_t specifiers = declarator->declarator.specifiers;
    if (specifiers & SPEC_INLINE)
        return true;
    if (!decl_is_member(variable))
        return false;
    // In the Microsoft ABI a constant is defined by its initialiser in the class.
    if (sema->ast->target->is_microsoft)
        return (specifiers & SPEC_CONSTEXPR) ||
               (variable->kind == DECL_VARIABLE && is_in_class(variable, declarator) &&
                is_class_constant(variable, declarator));
    return (specifiers & SPEC_CONSTEXPR) && sema->lang->year >= 2017;
}

static bool is_constant_defined_in_class(const Sema *sema, const Decl *member)
{
    const Syn *first = member->syntax;
    return member->is_inline && first && is_in_class(member, first) &&
           says_inline(sema, member, first) &&
           (member->is_constexpr || is_class_constant(member, first));
}

bool declarator_defines_variable(const Sema *sema, const Decl *variable, const Syn *declarator)
{
    uint32_t specifiers = declarator->declarator.specifiers;
    if (specifiers & SPEC_INSTANTIATE)
        return false;
    if (is_in_class(variable, declarator))
        return says_inline(sema, variable, declarator);
    if (specifiers & SPEC_HAS_INIT)
        return true;
    // [depr.static.constexpr], [temp.expl.spec]
    if (decl_is_member(variable))
        return !is_constant_defined_in_class(sema, variable) &&
               variable->origin != ORIGIN_SPECIALIZED;
    return !(specifiers & SPEC_EXTERN);
}

// What any declaration of a variable can add.
static void add_properties(Sema *sema, Decl *variable, Syn *syn)
{
    const SynDeclarator *declarator = &syn->declarator;
    variable->is_inline |= says_inline(sema, variable, syn);
    variable->is_constexpr |= (declarator->specifiers & SPEC_CONSTEXPR) != 0;
    decl_apply_attributes(sema, variable, declarator->attributes, syn->at);
    check_asm_label(sema, variable, declarator);
}

static Type *with_implied_const(Sema *sema, const Syn *declarator, Type *type)
{
    if (!(declarator->declarator.specifiers & SPEC_CONSTEXPR) || type->has_placeholder)
        return type;
    return type_qualified(sema->ast, type, QUAL_CONST);
}

void variable_describe(Sema *sema, Decl *variable, Syn *declarator)
{
    uint32_t specifiers = declarator->declarator.specifiers;
    bool is_local = variable->parent->kind == DECL_FUNCTION;
    variable->is_static = specifiers & SPEC_STATIC;
    variable->is_extern = specifiers & SPEC_EXTERN;
    variable->is_extern_c = (specifiers & SPEC_EXTERN_C) && !variable->is_static &&
                            !variable->template && variable->parent->kind == DECL_NAMESPACE;
    if (specifiers & (SPEC_THREAD_LOCAL | SPEC_GNU_THREAD))
        variable->var.storage = STORAGE_THREAD;
    else if (!is_local || variable->is_static)
        variable->var.storage = STORAGE_STATIC;
    variable->var.is_gnu_thread = specifiers & SPEC_GNU_THREAD;
    variable->type = with_implied_const(sema, declarator, variable->type);
    variable->spelled = spelled_typedef(sema, declarator->declarator.type);
    variable->is_invalid |= type_is_error(variable->type);
    add_properties(sema, variable, declarator);
}

// The type that two declarations give together; null if they differ.
static Type *composite_type(Sema *sema, Type *old, Type *new)
{
    if (old == new || new->has_placeholder || type_is_error(new) || type_is_error(old))
        return old;
    bool are_arrays = old->kind == TYPE_ARRAY && new->kind == TYPE_ARRAY;
    bool agree = sema->lang->cxx ? are_arrays && old->base == new->base &&
                                       (old->bound == BOUND_UNKNOWN || new->bound == BOUND_UNKNOWN)
                                 : old->quals == new->quals &&types_are_compatible(sema, old, new);
    if (!agree)
        return NULL;
    if (!sema->lang->cxx)
        return composite_of_compatible(sema, new, old);
    return are_arrays && new->bound == BOUND_UNKNOWN ? old : new;
}

static const char *redeclaration_fault(Sema *sema, const Decl *variable, const Syn *declarator)
{
    uint32_t specifiers = declarator->declarator.specifiers;
    bool is_thread = specifiers & (SPEC_THREAD_LOCAL | SPEC_GNU_THREAD);
    if (is_thread != (variable->var.storage == STORAGE_THREAD))
        return "conflicting thread storage in redeclaration of";
    if (!decl_is_member(variable) && (specifiers & SPEC_STATIC) && !variable->is_static &&
        !sema->lang->microsoft)
        return "static declaration follows non-static declaration of";
    if (sema->lang->cxx && (specifiers & SPEC_EXTERN_C) && !variable->is_extern_c &&
        !variable->is_static && !decl_is_member(variable) &&
        !(syn_token(sema, declarator)->flags & TOKEN_IN_SYSTEM_HEADER))
        return "different language linkage in redeclaration of";
    if (!sema->lang->cxx && variable->is_static && !(specifiers & (SPEC_STATIC | SPEC_EXTERN)))
        return "non-static declaration follows static declaration of";
    if ((specifiers & SPEC_HAS_INIT) && variable->var.init)
        return "redefinition of";
    if ((specifiers & SPEC_INLINE) && !variable->is_inline && variable->var.is_defined)
        return "an inline declaration follows the non-inline definition of";
    if ((specifiers & SPEC_CONSTINIT) && variable->var.init && variable->syntax &&
        !(variable->syntax->declarator.specifiers & SPEC_CONSTINIT) && !variable->is_constexpr &&
        (variable->syntax->declarator.specifiers & SPEC_HAS_INIT))
        return "'constinit' is added after the initialization of";
    if (sema->lang->cxx && variable->var.is_defined &&
        declarator_defines_variable(sema, variable, declarator))
        return "redefinition of";
    return NULL;
}

bool variable_redeclare(Sema *sema, Decl *variable, Syn *declarator, Type *type, SourceLoc loc)
{
    type = with_implied_const(sema, declarator, type);
    Type *composite = composite_type(sema, variable->type, type);
    const char *fault = redeclaration_fault(sema, variable, declarator);
    if (!composite)
        sema_error(sema, loc, "redefinition of '%s' with a different type: '%s' vs '%s'",
                   variable->name->text, print_type(sema->ast, type),
                   print_type(sema->ast, variable->type));
    else if (fault)
        sema_error(sema, loc, "%s '%s'", fault, variable->name->text);
    if (!composite || fault) {
        sema_note(sema, variable->loc, "previous declaration is here");
        return false;
    }
    variable->type = composite;
    if ((declarator->declarator.specifiers & SPEC_STATIC) && !variable->is_static) {
        variable->is_static = true;
        variable->linkage_memo = 0;
    }
    if (declarator_defines_variable(sema, variable, declarator))
        variable->loc = loc;
    add_properties(sema, variable, declarator);
    variable->var.is_merged |= decl_is_member(variable) && variable->is_inline &&
                               variable->is_constexpr &&
                               !(declarator->declarator.specifiers & SPEC_INLINE);
    return true;
}

static const char *specifier_fault(const Site *site, uint32_t specifiers, Type *type)
{
    bool is_local = site->parent->kind == DECL_FUNCTION;
    if (specifiers & (SPEC_VIRTUAL | SPEC_EXPLICIT | SPEC_CONSTEVAL | SPEC_FRIEND))
        return "this specifier can only appear on functions";
    if (specifiers & SPEC_MUTABLE)
        return "'mutable' can only be applied to non-static data members";
    if (is_local && (specifiers & SPEC_INLINE))
        return "an inline variable cannot be declared in a block";
    if (is_local && (specifiers & SPEC_EXTERN) && (specifiers & SPEC_HAS_INIT))
        return "an 'extern' variable in a block cannot have an initializer";
    if (is_local && (specifiers & SPEC_GNU_THREAD) && !(specifiers & (SPEC_STATIC | SPEC_EXTERN)))
        return "a thread-local variable in a block must be 'static' or 'extern'";
    if (site->parent->kind == DECL_CLASS && decl_enclosing(site->parent, DECL_FUNCTION))
        return "a local class cannot have a static data member";
    bool is_automatic = is_local && !(specifiers & (SPEC_STATIC | SPEC_EXTERN | SPEC_THREAD_LOCAL));
    if ((specifiers & SPEC_EXTERN) && type_is_variably_modified(type))
        return "an 'extern' variable cannot have a variably modified type";
    for (; !is_automatic && type->kind == TYPE_ARRAY; type = type->base) {
        if (type->bound == BOUND_VARIABLE)
            return "a variable length array must have automatic storage";
    }
    return NULL;
}

// The entity with linkage that a declaration in another scope has given this name, if any.
static Decl *find_linked(Sema *sema, Decl *space, Ident *name, bool has_c_linkage)
{
    for (Found *found = map_get(&space->space.names, name); found; found = found->next) {
        if (found->decl->kind == DECL_VARIABLE && found->decl->parent == space)
            return found->decl;
    }
    Found *hidden = map_get(&space->space.names, block_extern_key(name));
    if (hidden)
        return hidden->decl;
    return has_c_linkage ? map_get(&sema->c_linkage, name) : NULL;
}

// What has the name in the site's own scope, apart from what a variable may hide.
static Decl *find_previous(Sema *sema, const Site *site)
{
    for (Found *found = site->name ? site_previous(sema, site) : NULL; found; found = found->next) {
        Decl *decl = found->decl;
        bool is_of_inline_namespace = site->parent->kind == DECL_NAMESPACE && !found->by_using &&
                                      decl->parent != site->parent && !decl->is_extern_c &&
                                      decl->parent->kind == DECL_NAMESPACE && !site->is_qualified;
        if (decl->kind != DECL_CLASS && decl->kind != DECL_ENUM && !is_of_inline_namespace)
            return decl;
    }
    return NULL;
}

static Decl *new_variable(Sema *sema, const Site *site, Syn *syn, Type *type, Decl *parent)
{
    Decl *variable = site_new_decl(sema, site, DECL_VARIABLE, syn);
    variable->parent = parent;
    variable->type = type;
    variable->syntax = syn;
    variable->origin = parent->kind == DECL_CLASS ? member_origin(parent) : ORIGIN_ORDINARY;
    variable_describe(sema, variable, syn);
    if ((parent->kind == DECL_FUNCTION || !site->name) &&
        variable->var.storage != STORAGE_AUTOMATIC)
        decl_assign_number(sema, variable, parent,
                           variable->name ? (void *)variable->name : parent);
    if (site->name)
        site_add(sema, site, variable);
    return variable;
}

static Decl *declare_linked(Sema *sema, const Site *site, Syn *syn, Type *type, Decl *previous)
{
    uint32_t specifiers = syn->declarator.specifiers;
    bool has_c_linkage =
        (!sema->lang->cxx || (specifiers & SPEC_EXTERN_C)) && !(specifiers & SPEC_STATIC);
    Decl *space = scope_namespace(site->scope);
    Decl *linked = previous ? previous : find_linked(sema, space, site->name, has_c_linkage);
    if (linked && (linked->kind != DECL_VARIABLE || linked->parent->kind != DECL_NAMESPACE))
        return report_conflict(sema, site, linked);
    if (linked) {
        if (!variable_redeclare(sema, linked, syn, type, site->loc))
            return sema->invalid;
        if (!previous)
            scope_add_as(sema, site->scope, site->name, linked, site->at);
        return linked;
    }
    Decl *variable = new_variable(sema, site, syn, type, space);
    if (site->parent != space)
        names_prepend(sema, &space->space.names, block_extern_key(site->name), variable, site->at);
    validate_linkage(sema, variable);
    if (has_c_linkage)
        *map_slot(sema->arena, &sema->c_linkage, site->name) = variable;
    return variable;
}

static Decl *define_out_of_line(Sema *sema, const Site *site, Syn *syn, Type *type, Decl *previous)
{
    if (previous && previous->kind == DECL_VARIABLE)
        return variable_redeclare(sema, previous, syn, type, site->loc) ? previous : sema->invalid;
    if (previous && previous->kind == DECL_FIELD)
        sema_error(sema, site->loc, "non-static data member defined out-of-line");
    else if (!previous || !previous->is_invalid)
        sema_error(sema, site->loc, "no variable named '%s' in '%s'", site->name->text,
                   print_qualified_name(sema->ast, site->parent));
    return sema->invalid;
}

Decl *declare_variable(Sema *sema, const Site *site, Syn *syn, Type *type)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (site->is_specialization || (specifiers & SPEC_INSTANTIATE))
        return declare_variable_specialization(sema, site, syn, type);
    const char *fault = specifier_fault(site, specifiers, type);
    if (fault)
        type = error_type(sema, site->loc, "%s", fault);

    Decl *previous = find_previous(sema, site);
    if (site->is_qualified)
        return define_out_of_line(sema, site, syn, type, previous);
    if (site->name && (site->parent->kind == DECL_NAMESPACE || (specifiers & SPEC_EXTERN)))
        return declare_linked(sema, site, syn, type, previous);
    if (previous && (!is_placeholder_name(sema, site->name) ||
                     (specifiers & (SPEC_STATIC | SPEC_THREAD_LOCAL))))
        return report_conflict(sema, site, previous);
    return new_variable(sema, site, syn, type, site->parent);
}

Decl *variable_hidden(Sema *sema, Type *type, SourceLoc loc)
{
    Decl *parent = body_function(sema);
    if (!parent)
        parent = scope_entity(sema->context.scope);
    Decl *variable = decl_new(sema->ast, DECL_VARIABLE, NULL, parent, loc);
    variable->type = type;
    variable->is_implicit = variable->is_used = variable->is_referenced = true;
    variable->var.is_defined = true;
    return variable;
}
