// The declarators of a template, on the way to its types and expressions.
#include "sema/validate/early.h"
#include "sema/validate/fault.h"

// ---- Functions

static bool repeats_initializer(SynList inits, Syn *const *init)
{
    const Syn *name = (*init)->operands.items[0];
    if (!name->name.found || name->name.found->decl->kind != DECL_FIELD)
        return false;
    for (Syn **earlier = inits.items; earlier != init; earlier++) {
        const Syn *other =
            (*earlier)->kind == SYN_MEMBER_INIT ? (*earlier)->operands.items[0] : NULL;
        if (other && other->kind == SYN_NAME && other->name.found == name->name.found)
            return true;
    }
    return false;
}

// A parameter does not hide the member that an initialiser names.
static Decl *initialized_by(Early *early, const Syn *name)
{
    if (name->kind != SYN_NAME)
        return NULL;
    const Found *found = early->cls && !name->name.qualifier
                             ? lookup_declared_member(early->sema, early->cls, name->name.ident)
                             : NULL;
    return found ? found->decl : name->name.found ? name->name.found->decl : NULL;
}

// `named` may be null.
static bool may_be_initialized(const Decl *cls, const Decl *named)
{
    if (!named || (named->kind == DECL_VARIABLE && decl_is_member(named)))
        return false;
    if (named->kind == DECL_FIELD)
        return decl_encloses(cls, named);
    return named->kind != DECL_CLASS || named->is_pattern || named->template || named == cls ||
           class_is_derived_from(cls, named);
}

static void check_member_initializers(Early *early, SynList inits)
{
    Sema *sema = early->sema;
    vec_each (init, inits) {
        if ((*init)->kind != SYN_MEMBER_INIT)
            continue;
        const Syn *name = (*init)->operands.items[0];
        Decl *named = initialized_by(early, name);
        Type *type = named && named->kind == DECL_FIELD ? early_field_type(early, named) : NULL;
        early->names_constant = false;
        early_initializer(early, &(*init)->operands.items[1],
                          type && type->kind != TYPE_ARRAY ? type : NULL, false);
        if (name->kind != SYN_NAME || name->name.qualifier || !early->cls)
            continue;
        if (repeats_initializer(inits, init))
            sema_error(sema, syn_loc(sema, name), "multiple initializations given for '%s'",
                       name->name.ident->text);
        else if (named && named->kind == DECL_TEMPLATE && !(name->flags & SYN_HAS_ARGS))
            sema_error(sema, syn_loc(sema, name), "the base '%s' needs its template arguments here",
                       named->name->text);
        else if (!class_has_dependent_base(early->cls) && !may_be_initialized(early->cls, named))
            sema_error(
                sema, syn_loc(sema, name),
                "member initializer '%s' does not name a non-static data member or base class",
                name->name.ident->text);
        else
            continue;
        *init = syn_new(sema->arena, SYN_ERROR, name->at);
    }
}

static void check_function(Early *early, Syn *syn, SynFunction *function)
{
    Syn *parsed = syn->declarator.body ? syn->declarator.body->deferred.parsed : NULL;
    const TokenIndex first_local = early->first_local;
    early->first_local = NO_HORIZON;
    Type *result = early_type(early, &function->result);
    vec_each (param, function->params) {
        early_declarator(early, *param);
        const Syn *init = (*param)->kind == SYN_DECLARATOR ? (*param)->declarator.init : NULL;
        if (init && init->kind == SYN_NAME && init->name.found &&
            init->name.found->decl->is_pattern)
            validate_default_argument(early->sema, init);
    }
    early->first_local = first_local;
    if (!parsed || parsed->kind != SYN_FUNCTION_BODY)
        return;
    if (parsed->body.inits.count &&
        syn->declarator.name->name.ident != early->sema->ast->names.constructor)
        sema_error(early->sema, syn_loc(early->sema, parsed->body.inits.items[0]),
                   "only constructors take member initializers");
    else
        check_member_initializers(early, parsed->body.inits);
    early_body(early, &parsed->body.block, result, has_auto(function->result));
}

// ---- Variables

Type *early_placeholder_type(Sema *sema, Syn *declarator)
{
    const Syn *inner = declarator->declarator.type;
    while (inner &&
           (inner->kind == SYN_QUALIFIED_TYPE || inner->kind == SYN_POINTER_TYPE ||
            inner->kind == SYN_REFERENCE_TYPE) &&
           !inner->type.attributes.count)
        inner = inner->type.inner;
    if (!inner || inner->kind != SYN_BASIC_TYPE || inner->op != TYPE_AUTO || inner->type.operand ||
        inner->type.attributes.count || !declarator->declarator.name)
        return NULL;
    Context saved = sema_begin_trap(sema);
    Type *type = check_type(sema, declarator->declarator.type);
    return sema_end_trap(sema, saved) ? type : NULL;
}

static void check_object_type(Early *early, Syn *syn, Type *type)
{
    Sema *sema = early->sema;
    const SynDeclarator *declarator = &syn->declarator;
    const SourceLoc loc = syn_loc(sema, syn);
    if ((declarator->specifiers & (SPEC_EXTERN | SPEC_TYPEDEF)) || !declarator->name ||
        type->kind == TYPE_FUNCTION)
        return;
    const char *name = declarator->name->name.ident->text;
    if (type_is_reference(type) && !(declarator->specifiers & SPEC_HAS_INIT))
        sema_error(sema, loc, "declaration of reference variable '%s' requires an initializer",
                   name);
    else if (type->kind != TYPE_ARRAY && !type_is_complete(sema, type, loc))
        sema_error(sema, loc, "variable has incomplete type '%s'", print_type(sema->ast, type));
    else {
        if (!(declarator->specifiers & SPEC_HAS_INIT) && type->kind != TYPE_ARRAY)
            early_default_initializer(early, &syn->declarator.type, type);
        return;
    }
    syn->declarator.type = syn_new(sema->arena, SYN_ERROR, syn->at);
}

void early_declarator(Early *early, Syn *syn)
{
    if (syn->kind != SYN_DECLARATOR)
        return;
    SynDeclarator *declarator = &syn->declarator;
    Syn *function = declarator_function(syn);
    if (function) {
        check_function(early, syn, &function->function);
        return;
    }
    // Only a local is surely defined here.
    const bool is_local = early->first_local < syn->at;
    Type *type = early_type(early, &declarator->type);
    if (type && is_local)
        check_object_type(early, syn, type);
    // An array may be a parameter, and the class of a default argument may be completed later.
    if (type && (type->kind == TYPE_FUNCTION || declarator->type->kind == SYN_ERROR ||
                 (!is_local && (type->kind == TYPE_ARRAY || type_is_class(type_referent(type))))))
        type = NULL;
    if (!type && is_local)
        type = early_placeholder_type(early->sema, syn);
    Syn **init = &declarator->init;
    if (*init && (*init)->kind == SYN_DEFERRED)
        init = &(*init)->deferred.parsed;
    Type *deduced = early_initializer(early, init, type, declarator->specifiers & SPEC_COPY_INIT);
    if (type && (type->has_placeholder ? deduced != NULL
                                       : type->kind == TYPE_ARRAY && type->bound == BOUND_CONSTANT))
        early_note_type(early, syn, type->has_placeholder ? deduced : type);
}
