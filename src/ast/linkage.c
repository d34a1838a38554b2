#include "ast/linkage.h"

#include <string.h>

// How far an entity's name is known.
typedef struct {
    uint8_t visibility : 2;
    bool is_explicit : 1; // the visibility comes from an attribute or pragma, not from a flag
    bool is_internal : 1;
    bool is_known : 1; // in a memo
} Reach;

_Static_assert(sizeof(Reach) == sizeof((Decl){0}.linkage_memo), "a reach must fit its memo");

static const Reach everywhere = {.visibility = VISIBILITY_DEFAULT};
static const Reach internal = {.visibility = VISIBILITY_DEFAULT, .is_internal = true};

static Reach decl_reach(Ast *ast, Decl *decl);
static Reach term_reach(Ast *ast, const Term *term);

static Reach narrower(Reach a, Reach b)
{
    bool b_wins = b.visibility > a.visibility || (b.visibility == a.visibility && b.is_explicit);
    Reach reach = b_wins ? b : a;
    reach.is_internal = a.is_internal || b.is_internal;
    return reach;
}

static Reach type_reach(Ast *ast, const Type *type)
{
    if (type->kind < TYPE_BASIC_COUNT || type->dependent)
        return everywhere;
    switch (type->kind) {
    case TYPE_CLASS:
    case TYPE_ENUM:
    case TYPE_DEDUCED_CLASS: return decl_reach(ast, type->decl);
    case TYPE_MEMBER_POINTER:
        return narrower(type_reach(ast, type->base), type_reach(ast, type->owner));
    case TYPE_FUNCTION: {
        Reach reach = type_reach(ast, type->base);
        for (uint64_t i = 0; i < type->count; i++)
            reach = narrower(reach, type_reach(ast, type->params[i]));
        return reach;
    }
    default: return type_reach(ast, type->base);
    }
}

static Reach term_reach(Ast *ast, const Term *term)
{
    if (term->kind == TERM_ADDRESS || term->kind == TERM_TEMPLATE)
        return decl_reach(ast, term->decl);
    Reach reach = term->type ? type_reach(ast, term->type) : everywhere;
    for (uint32_t i = 0; i < term->count; i++)
        reach = narrower(reach, term_reach(ast, term->items[i]));
    return reach;
}

static Visibility own_visibility(const Decl *decl)
{
    if (decl->attributes && decl->attributes->visibility)
        return decl->attributes->visibility;
    return decl->template ? own_visibility(decl->template) : VISIBILITY_UNSET;
}

static bool is_instantiated(const Decl *decl)
{
    return decl->origin != ORIGIN_ORDINARY && decl->origin != ORIGIN_SPECIALIZED;
}

static bool is_local(const Decl *decl)
{
    return decl->parent->kind == DECL_FUNCTION && decl->kind != DECL_FUNCTION && !decl->is_extern;
}

// Whether several units may hold its definition, and so must agree on what is inside it.
static bool is_repeatable(const Decl *decl)
{
    if (decl->is_inline || is_instantiated(decl))
        return true;
    return decl->kind == DECL_FUNCTION && decl_is_member(decl) && decl->parent->cls.is_closure;
}

// [basic.link]: what makes a member of a namespace internal, whatever its type and its namespace.
static bool is_declared_internal(const Ast *ast, const Decl *decl)
{
    if (decl->is_static || (decl->template && decl->template->is_static))
        return true;
    switch (decl->kind) {
    case DECL_VARIABLE:
        if (decl->is_inline || decl->is_extern || decl->template)
            return false;
        return (!decl->name && !decl->var.bindings) ||
               (ast->lang->cxx && (decl->type->quals & QUAL_CV) == QUAL_CONST);
    case DECL_CLASS: return !decl->name && !decl->cls.typedef_name;
    case DECL_ENUM: return !decl->name && !decl->enumeration.typedef_name;
    default: return false;
    }
}

static Reach namespace_member_reach(Ast *ast, const Decl *decl)
{
    if (is_declared_internal(ast, decl))
        return internal;
    bool has_c_name =
        decl->is_extern_c && (decl->kind == DECL_FUNCTION || decl->kind == DECL_VARIABLE);
    Reach reach = everywhere;
    for (const Decl *space = decl->parent; space->parent; space = space->parent) {
        if (space->kind != DECL_NAMESPACE)
            continue;
        if (!space->name && !has_c_name)
            return internal;
        if (!reach.is_explicit && own_visibility(space))
            reach = (Reach){.visibility = own_visibility(space), .is_explicit = true};
    }
    if (!reach.is_explicit && ast->lang->visibility)
        reach.visibility = ast->lang->visibility;
    return reach;
}

static Reach reach_without_type(Ast *ast, Decl *decl);

static Reach context_reach(Ast *ast, Decl *decl)
{
    if (decl->kind == DECL_VARIABLE && decl->var.extended_by)
        return decl_reach(ast, decl->var.extended_by);

    if (decl->kind == DECL_VARIABLE && decl->var.argument)
        return term_reach(ast, decl->var.argument);

    Decl *context = decl->kind == DECL_CLASS && decl->cls.is_closure ? decl->cls.context : NULL;
    if (context && context->kind == DECL_VARIABLE && context->parent) {
        // The variable's type may be this very closure.
        if (!context->var.is_parameter && !is_local(context))
            return is_repeatable(context) ? reach_without_type(ast, context) : internal;
        if (context->var.is_parameter && decl_is_member(context->parent))
            return decl_reach(ast, context->parent);
    }

    Decl *parent = decl->parent;
    if (is_local(decl))
        return ast->lang->cxx && is_repeatable(parent) ? decl_reach(ast, parent) : internal;
    if (parent->kind == DECL_CLASS || parent->kind == DECL_ENUM)
        return decl_reach(ast, parent);
    return namespace_member_reach(ast, decl);
}

static Reach reach_without_type(Ast *ast, Decl *decl)
{
    if (!decl->parent)
        return everywhere;
    if (decl_has_attribute(decl, ATTR_INTERNAL_LINKAGE))
        return internal;
    Reach reach = context_reach(ast, decl);
    if (own_visibility(decl)) {
        reach.visibility = own_visibility(decl);
        reach.is_explicit = true;
    }
    if (!decl->args || reach.is_internal)
        return reach;

    // An attribute on an explicit instantiation or specialisation has the last word.
    Reach args = term_reach(ast, decl->args);
    if (decl->origin != ORIGIN_IMPLICIT && decl->attributes && decl->attributes->visibility)
        args.visibility = VISIBILITY_UNSET;
    return narrower(reach, args);
}

// Kept, since template arguments can name one class any number of times.
static Reach class_reach(Ast *ast, Decl *cls)
{
    Reach reach;
    memcpy(&reach, &cls->linkage_memo, sizeof reach);
    if (!reach.is_known) {
        reach = reach_without_type(ast, cls);
        reach.is_known = true;
        memcpy(&cls->linkage_memo, &reach, sizeof reach);
    }
    return reach;
}

static Reach decl_reach(Ast *ast, Decl *decl)
{
    if (decl->kind == DECL_CLASS)
        return class_reach(ast, decl);
    Reach reach = reach_without_type(ast, decl);
    if (reach.is_internal || !ast->lang->cxx || decl->is_extern_c)
        return reach;

    // No other unit can declare something whose type it cannot name.
    if (decl->kind == DECL_FUNCTION && !decl->template) {
        Type *type = decl->fn.declared_type ? decl->fn.declared_type : decl->type;
        reach.is_internal = type_reach(ast, type).is_internal;
    } else if (decl->kind == DECL_VARIABLE && !is_local(decl)) {
        Reach of_type = type_reach(ast, decl->type);
        if (reach.is_explicit)
            of_type.visibility = VISIBILITY_UNSET;
        reach = narrower(reach, of_type);
    }
    return reach;
}

bool linkage_is_internal(Ast *ast, Decl *decl)
{
    return decl_reach(ast, decl).is_internal;
}

bool linkage_type_is_internal(Ast *ast, Type *type)
{
    return type_reach(ast, type).is_internal;
}

static bool is_defined(const Decl *decl)
{
    if (decl->attributes && decl->attributes->alias)
        return true;
    if (decl->kind == DECL_FUNCTION)
        return decl->fn.body || decl->fn.is_defaulted || decl->is_implicit;
    return decl->var.is_defined || decl->var.is_tentative || decl->var.extended_by;
}

// Of a definition that other units can name.
static Linkage shared_linkage(const Ast *ast, const Decl *decl)
{
    bool is_function = decl->kind == DECL_FUNCTION;
    if (is_local(decl) || (!is_function && (decl->var.extended_by || decl->var.argument)))
        return LINKAGE_DISCARDABLE;
    if (is_function && decl->fn.is_inline_only)
        return LINKAGE_ELSEWHERE;
    // An explicit instantiation covers neither implicit members nor those that opt out.
    if (decl->is_implicit || decl_has_attribute(decl, ATTR_NO_INSTANTIATION))
        return LINKAGE_DISCARDABLE;
    switch (decl->origin) {
    case ORIGIN_IMPLICIT: return LINKAGE_DISCARDABLE;
    case ORIGIN_EXTERN: return LINKAGE_ELSEWHERE;
    case ORIGIN_EXPLICIT: return LINKAGE_MERGED;
    default: break;
    }
    if (!is_function && decl->var.is_merged)
        return LINKAGE_MERGED;
    if (ast->lang->cxx)
        return is_repeatable(decl) ? LINKAGE_DISCARDABLE : LINKAGE_EXTERNAL;
    const bool wants_common = (ast->lang->common || decl_has_trait(decl, CODE_COMMON)) &&
                              !decl_has_trait(decl, CODE_NOT_COMMON);
    bool is_common = !is_function && wants_common && decl->var.is_tentative && !decl->var.init &&
                     !decl->var.value && decl->var.storage != STORAGE_THREAD &&
                     !(decl->attributes && decl->attributes->section);
    return is_common ? LINKAGE_COMMON : LINKAGE_EXTERNAL;
}

unsigned linkage_written_dll(const Decl *decl)
{
    if (decl_has_declspec(decl, DECLSPEC_DLLEXPORT))
        return DECLSPEC_DLLEXPORT;
    return decl_has_declspec(decl, DECLSPEC_DLLIMPORT) ? DECLSPEC_DLLIMPORT : 0;
}

static unsigned declared_dll(const Ast *ast, const Decl *decl)
{
    unsigned dll = linkage_written_dll(decl);
    bool is_variable = decl->kind == DECL_VARIABLE;
    if (dll || decl->template || (is_variable && decl->var.storage == STORAGE_THREAD))
        return dll;
    if (is_local(decl)) {
        // Also through the functions of closures and local classes.
        for (Decl *function = decl->parent; function && !dll;
             function = decl_enclosing(function, DECL_FUNCTION))
            dll = declared_dll(ast, function);
        // A member that is not shared because it is inline still shares its static locals.
        if (!dll && !ast->lang->exports_inlines && decl_is_member(decl->parent))
            dll = linkage_written_dll(decl->parent->parent);
        return dll;
    }
    if (!ast->lang->exports_inlines && decl->kind == DECL_FUNCTION && decl->is_inline &&
        decl->origin != ORIGIN_EXPLICIT && decl->origin != ORIGIN_EXTERN)
        return 0;
    if (!decl_is_member(decl) || (decl->kind == DECL_FUNCTION && decl->fn.inherited))
        return 0;
    dll = linkage_written_dll(decl->parent);
    // The DLL may never have instantiated the variables of a base.
    bool is_doubtful = is_variable && dll == DECLSPEC_DLLIMPORT &&
                       decl_has_declspec(decl->parent, DECLSPEC_FROM_DERIVED);
    return is_doubtful ? 0 : dll;
}

// Microsoft's compiler treats an inline function of C like one of C++.
static Linkage microsoft_linkage(const Ast *ast, const Decl *decl, Linkage linkage)
{
    if (decl->kind == DECL_FUNCTION && decl->is_inline && !ast->lang->cxx &&
        !decl_has_attribute(decl, ATTR_GNU_INLINE))
        linkage = decl->is_extern ? LINKAGE_MERGED : LINKAGE_DISCARDABLE;
    if (decl_has_declspec(decl, DECLSPEC_SELECTANY))
        return LINKAGE_MERGED;
    if (decl->kind == DECL_VARIABLE && decl->origin == ORIGIN_SPECIALIZED && decl_is_member(decl) &&
        linkage == LINKAGE_EXTERNAL)
        return LINKAGE_MERGED;
    if (linkage == LINKAGE_MERGED && declared_dll(ast, decl) == DECLSPEC_DLLIMPORT)
        return LINKAGE_ELSEWHERE;
    if (linkage != LINKAGE_DISCARDABLE || !declared_dll(ast, decl))
        return linkage;
    if (declared_dll(ast, decl) == DECLSPEC_DLLEXPORT)
        return LINKAGE_MERGED;
    return decl->is_implicit ? LINKAGE_DISCARDABLE : LINKAGE_ELSEWHERE;
}

unsigned linkage_dll(Ast *ast, Decl *decl)
{
    unsigned dll = ast->target->is_microsoft ? declared_dll(ast, decl) : 0;
    if (!dll || linkage_is_internal(ast, decl))
        return 0;
    Linkage linkage = is_defined(decl) ? linkage_of(ast, decl) : LINKAGE_ELSEWHERE;
    if (linkage == LINKAGE_ELSEWHERE)
        return dll & DECLSPEC_DLLIMPORT;
    // The unit that defines what is declared as imported is the DLL.
    return dll == DECLSPEC_DLLEXPORT || linkage == LINKAGE_EXTERNAL ? DECLSPEC_DLLEXPORT : 0;
}

Linkage linkage_of(Ast *ast, Decl *decl)
{
    if (linkage_is_internal(ast, decl))
        return LINKAGE_INTERNAL;
    // A temporary has a name in other units only if they too can define its variable.
    if (decl->kind == DECL_VARIABLE && decl->var.extended_by &&
        linkage_of(ast, decl->var.extended_by) == LINKAGE_EXTERNAL)
        return LINKAGE_INTERNAL;
    Linkage linkage = is_defined(decl) ? shared_linkage(ast, decl) : LINKAGE_EXTERNAL;
    if (ast->target->is_microsoft && is_defined(decl))
        linkage = microsoft_linkage(ast, decl, linkage);
    bool is_weak = decl_has_attribute(decl, ATTR_WEAK | ATTR_WEAKREF) ||
                   (decl_has_attribute(decl, ATTR_WEAK_IMPORT) && !is_defined(decl));
    return is_weak && linkage != LINKAGE_ELSEWHERE ? LINKAGE_WEAK : linkage;
}

bool linkage_is_required(Ast *ast, Decl *decl)
{
    Linkage linkage = linkage_of(ast, decl);
    if (linkage == LINKAGE_INTERNAL || linkage == LINKAGE_DISCARDABLE)
        return decl_has_attribute(decl, ATTR_USED | ATTR_CONSTRUCTOR | ATTR_DESTRUCTOR);
    return linkage != LINKAGE_ELSEWHERE;
}

static bool is_hidden_as_inline(const Ast *ast, const Decl *decl, Reach reach)
{
    if (!ast->lang->inlines_hidden || !ast->lang->cxx || decl->kind != DECL_FUNCTION ||
        !decl->is_inline || decl->origin == ORIGIN_EXPLICIT)
        return false;
    return decl_is_member(decl) ? !own_visibility(decl) : !reach.is_explicit;
}

Visibility linkage_visibility(Ast *ast, Decl *decl)
{
    Reach reach = decl_reach(ast, decl);
    if (reach.is_internal)
        return VISIBILITY_DEFAULT;
    if (decl->kind != DECL_FUNCTION && decl->kind != DECL_VARIABLE)
        return reach.visibility;
    if (!is_defined(decl) || shared_linkage(ast, decl) == LINKAGE_ELSEWHERE)
        return reach.is_explicit ? reach.visibility : VISIBILITY_DEFAULT;
    return is_hidden_as_inline(ast, decl, reach) ? VISIBILITY_HIDDEN : reach.visibility;
}

Visibility linkage_type_visibility(Ast *ast, Type *type)
{
    Reach reach = type_reach(ast, type);
    return reach.is_internal ? VISIBILITY_DEFAULT : reach.visibility;
}
