// The variables and fields that a template names: their types, and whether it can reach them.
#include "sema/validate/early.h"

// ---- Types

void early_note_type(Early *early, const Syn *declarator, Type *type)
{
    *map_slot(early->sema->arena, early->types, declarator) = type;
}

// Null unless it is known, and is the type of the expression that names the variable.
static Type *type_of_variable(Early *early, Decl *decl)
{
    if (!decl->is_pattern && decl->kind == DECL_FIELD)
        return decl->is_invalid || decl->field.is_bit_field ? NULL : decl->type;
    SynDeclarator *declarator = &decl->syntax->declarator;
    if (decl->is_pack || !declarator->type || declarator->extra)
        return NULL;
    Type *type = map_get(early->types, decl->syntax);
    if (!type) {
        // Its own declaration reports what is wrong with it.
        Sema *sema = early->sema;
        Syn *syn = declarator->type;
        early_note_type(early, decl->syntax, sema->error->type);
        if (syn->flags & SYN_IS_DEPENDENT)
            return NULL;
        Context saved = sema_begin_trap(sema);
        type = early_type(early, &syn);
        sema_end_trap(sema, saved);
        if (!type || (type->kind == TYPE_ARRAY && decl->kind != DECL_FIELD) ||
            type->kind == TYPE_FUNCTION)
            return NULL;
        early_note_type(early, decl->syntax, type);
    }
    if (type_is_error(type) || type_is_void(type))
        return NULL;
    return type_qualified(early->sema->ast, type,
                          declarator->specifiers & SPEC_CONSTEXPR ? QUAL_CONST : 0);
}

Type *early_field_type(Early *early, Decl *field)
{
    return field->parent == early->cls ? type_of_variable(early, field) : NULL;
}

// ---- Captures

typedef enum {
    HELD_NOWHERE,
    HELD_ITSELF,
    HELD_AS_COPY,
    HELD_AS_CONST_COPY,
} Holding;

// How one lambda holds a variable, or else the object of `this`.
static Holding holding_in(const Syn *syn, const Decl *variable)
{
    const SynLambda *lambda = &syn->lambda;
    const Syn *function = declarator_function(lambda->call_operator);
    const Holding copy = function && (function->function.signature.this_quals & QUAL_CONST)
                             ? HELD_AS_CONST_COPY
                             : HELD_AS_COPY;
    vec_each (capture, lambda->captures) {
        const Syn *name = capture->name;
        if (variable ? name->kind == SYN_NAME && name->name.ident == variable->name
                     : name->kind == SYN_THIS)
            return capture->by_reference ? HELD_ITSELF : copy;
    }
    if (!lambda->default_capture)
        return HELD_NOWHERE;
    return variable && lambda->default_capture == TOKEN_ASSIGN ? copy : HELD_ITSELF;
}

static bool is_automatic(const Early *early, const Decl *decl)
{
    return decl->kind == DECL_VARIABLE && decl->parent == early->sema->pattern_function &&
           !(decl->syntax->declarator.specifiers &
             (SPEC_STATIC | SPEC_EXTERN | SPEC_THREAD_LOCAL | SPEC_GNU_THREAD));
}

// The same through all the lambdas around.
static Holding holding_of(const Early *early, const Decl *variable)
{
    Holding innermost = HELD_ITSELF;
    for (; early->lambda && (!variable || variable->order < early->lambda->at);
         early = early->outer) {
        const Holding holding = holding_in(early->lambda, variable);
        if (holding == HELD_NOWHERE)
            return holding;
        if (innermost == HELD_ITSELF)
            innermost = holding;
    }
    return innermost;
}

// A constant needs no capture.
static bool may_be_constant(Early *early, Decl *variable)
{
    const uint32_t specifiers = variable->syntax->declarator.specifiers;
    if (!(specifiers & (SPEC_HAS_INIT | SPEC_CONSTEXPR)))
        return false;
    const Type *type = type_of_variable(early, variable);
    return !type || type_is_reference(type) || (type->quals & QUAL_CONST);
}

bool early_is_variable(Early *early, const Syn *syn)
{
    Decl *decl = syn->kind == SYN_NAME && syn->name.found ? syn->name.found->decl : NULL;
    const Type *type = decl && is_automatic(early, decl) ? type_of_variable(early, decl) : NULL;
    return type && type_is_integer_or_enum(type) && !may_be_constant(early, decl);
}

static bool needs_object(const Decl *decl)
{
    if (!decl_is_member(decl) || !decl->parent->name || decl->name->op || !decl->syntax)
        return false;
    return decl->kind == DECL_FIELD ||
           (decl_is_function_like(decl) && !(decl->syntax->declarator.specifiers & SPEC_STATIC));
}

static bool is_of_outer_class(const Decl *cls, const Decl *field)
{
    return field->parent != cls && decl_encloses(field->parent, cls) && !cls->cls.bases.count &&
           !class_has_dependent_base(cls);
}

bool early_can_reach(Early *early, const Syn *name)
{
    Sema *sema = early->sema;
    if (early->may_be_unevaluated || !name->name.found || name->name.qualifier)
        return true;
    Decl *decl = name->name.found->decl;
    const SourceLoc loc = syn_loc(sema, name);
    const char *text = name->name.ident->text;
    const bool is_own_field = decl->kind == DECL_FIELD && decl->parent == early->cls;
    if (is_own_field ? holding_of(early, NULL) == HELD_NOWHERE
                     : is_automatic(early, decl) && holding_of(early, decl) == HELD_NOWHERE &&
                           !may_be_constant(early, decl))
        return error_false(sema, loc,
                           "'%s' cannot be implicitly captured in a lambda with no capture-default",
                           is_own_field ? "this" : text);
    bool lacks_object = early->lacks_this || (early->cls && decl->kind == DECL_FIELD &&
                                              is_of_outer_class(early->cls, decl));
    for (const Found *found = name->name.found; found && lacks_object; found = found->next)
        lacks_object = needs_object(found->decl);
    return !lacks_object ||
           error_false(sema, loc, "invalid use of non-static member '%s' without an object", text);
}

// ---- Models

static bool is_mutable(const Decl *field)
{
    return field->is_pattern ? field->syntax->declarator.specifiers & SPEC_MUTABLE
                             : field->field.is_mutable;
}

// The type of the lvalue that names it here; null if that is not known.
static Type *type_as_named(Early *early, Decl *decl)
{
    Ast *ast = early->sema->ast;
    const bool is_field = decl->kind == DECL_FIELD;
    if (is_field ? decl->parent != early->cls || holding_of(early, NULL) != HELD_ITSELF
                 : !decl_is_member(decl) && decl->order <= early->first_local)
        return NULL;
    Type *type = type_of_variable(early, decl);
    if (type && is_field)
        return type_referent(type_qualified(
            ast, type, early->this_quals & (is_mutable(decl) ? QUAL_VOLATILE : QUAL_CV)));
    const Holding holding = is_automatic(early, decl) ? holding_of(early, decl) : HELD_ITSELF;
    if (!type || holding == HELD_ITSELF)
        return type ? type_referent(type) : NULL;
    if (holding == HELD_NOWHERE || early->may_be_unevaluated || may_be_constant(early, decl))
        return NULL;
    return type_qualified(ast, type_referent(type), holding == HELD_AS_CONST_COPY ? QUAL_CONST : 0);
}

Syn *early_model_of_variable(Early *early, Decl *decl, TokenIndex at)
{
    Sema *sema = early->sema;
    const bool is_parameter = decl->kind == DECL_TEMPLATE_PARAM;
    Type *type = !is_parameter                     ? type_as_named(early, decl)
                 : decl->param.kind == PARAM_VALUE ? type_of_variable(early, decl)
                                                   : NULL;
    if (!type || (is_parameter && !type_is_scalar(type)))
        return NULL;
    early->names_constant |= is_parameter || (type->quals & QUAL_CONST);
    Syn *model = syn_new(sema->arena, SYN_CHECKED, at);
    model->checked.expr = expr_opaque(
        sema, is_parameter ? type->unqualified : type_reference(sema->ast, type, TYPE_LVALUE_REF),
        sema->stream->tokens[at].loc);
    return model;
}
