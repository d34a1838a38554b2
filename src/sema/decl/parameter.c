// Function types, and the parameters of functions.
#include "sema/attribute.h"
#include "sema/decl/function.h"
#include "sema/validate/validate.h"

typedef struct {
    Decl *owner;
    bool declares_all; // else only the parameters that the prototype itself names
    bool is_valid;
    TypeVec types;
    TypeVec written; // only for the Microsoft ABI
    VEC(Syn *) sources;
    DeclVec decls;
} Parameters;

Syn *declarator_function(const Syn *declarator)
{
    Syn *type = declarator->declarator.type;
    while (type && type->kind == SYN_QUALIFIED_TYPE)
        type = type->type.inner;
    return type && type->kind == SYN_FUNCTION_TYPE ? type : NULL;
}

bool declarator_has_explicit_object(const Syn *declarator)
{
    const Syn *type = declarator_function(declarator);
    return type && type->function.params.count &&
           (type->function.params.items[0]->declarator.specifiers & SPEC_EXPLICIT);
}

static Type *parameter_type(Sema *sema, Parameters *list, Syn *param)
{
    Syn *syn = param->declarator.type;
    Type *type = check_type(sema, syn);
    if (sema->ast->target->is_microsoft)
        vec_push(sema->arena, &list->written, written_type(sema, syn, type));
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION)
        return type_qualified(sema->ast, type_decayed(sema->ast, type),
                              syn->kind == SYN_ARRAY_TYPE ? syn->type.quals : 0);
    if (type_is_void(type))
        return error_type(sema, syn_loc(sema, param), "a parameter cannot have type 'void'");
    if (type->has_placeholder)
        return error_type(sema, syn_loc(sema, param),
                          "a deduced type is not allowed in a parameter");
    return type;
}

static Decl *new_local(Sema *sema, DeclKind kind, const Parameters *list, Syn *param)
{
    Syn *name = param->declarator.name;
    Decl *decl = decl_new(sema->ast, kind, name ? name->name.ident : NULL, list->owner,
                          syn_loc(sema, name ? name : param));
    decl->order = name ? name->at : param->at;
    decl->syntax = param;
    decl->scope = sema->context.scope;
    return decl;
}

// Adds one parameter; the result is its declaration, if it needs one.
static Decl *add_parameter(Sema *sema, Parameters *list, Syn *param, bool is_expansion)
{
    Type *type = parameter_type(sema, list, param);
    list->is_valid &= !type_is_error(type);
    Type *adjusted = type_with_quals(sema->ast, type, type->quals & QUAL_ATOMIC);
    if (is_expansion)
        adjusted = term_expansion(sema->ast, term_of_type(sema->ast, adjusted))->type;
    vec_push(sema->arena, &list->types, adjusted);
    vec_push(sema->arena, &list->sources, param);
    if (!list->declares_all && !(param->flags & SYN_IS_NAMED_IN_PROTOTYPE))
        return NULL;

    Decl *decl = new_local(sema, DECL_VARIABLE, list, param);
    decl->type = type;
    decl->is_pack = is_expansion;
    decl->var.is_parameter = decl->var.is_defined = true;
    decl->var.index = list->types.count - 1;
    if (list->declares_all) {
        decl->spelled = spelled_typedef(sema, param->declarator.type);
        if (param->declarator.attributes.count)
            attributes_apply(sema, decl, param->declarator.attributes);
        vec_push(sema->arena, &list->decls, decl);
    }
    return decl;
}

static Decl *add_pack(Sema *sema, Parameters *list, Syn *param)
{
    bool is_declared = list->declares_all || (param->flags & SYN_IS_NAMED_IN_PROTOTYPE);
    Decl *pack = is_declared ? new_local(sema, DECL_PACK, list, param) : NULL;
    Expander e = expander_start(sema, param->declarator.packs, syn_loc(sema, param));
    while (expander_next(sema, &e)) {
        Decl *element = add_parameter(sema, list, param, e.element_is_expansion);
        if (pack)
            vec_push(sema->arena, &pack->elements, element);
    }
    list->is_valid &= !e.is_invalid;
    return pack;
}

// `(V)`, where V is a typedef of void.
static bool is_void_list(SynList params)
{
    if (params.count != 1 || params.items[0]->declarator.name ||
        params.items[0]->declarator.type->kind != SYN_NAME)
        return false;
    Found *found = params.items[0]->declarator.type->name.found;
    return found && found->decl->kind == DECL_TYPEDEF && !found->decl->is_pattern &&
           type_is_void(found->decl->type);
}

static void check_parameters(Sema *sema, SynList params, Parameters *list)
{
    list->is_valid = true;
    if (is_void_list(params))
        return;
    for (uint32_t i = 0; i < params.count && (list->is_valid || !sema->context.is_trapping); i++) {
        Syn *param = params.items[i];
        Decl *decl = param->flags & SYN_IS_PACK ? add_pack(sema, list, param)
                                                : add_parameter(sema, list, param, false);
        if (!decl || !decl->name)
            continue;
        if (list->declares_all && map_get(scope_names(sema, sema->context.scope), decl->name))
            sema_error(sema, decl->loc, "redefinition of parameter '%s'", decl->name->text);
        scope_add(sema, sema->context.scope, decl);
    }
}

static DefaultArgument *collect_defaults(Sema *sema, const Parameters *list, Scope *scope)
{
    DefaultArgument *defaults = NULL;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        if (!list->sources.items[i]->declarator.init)
            continue;
        if (!defaults)
            defaults = arena_array(sema->arena, DefaultArgument, list->sources.count);
        defaults[i] = (DefaultArgument){.param = list->sources.items[i], .scope = scope};
    }
    return defaults;
}

static Type *check_result(Sema *sema, Syn *syn)
{
    Type *result = check_type(sema, syn->function.result);
    if (result->kind == TYPE_ARRAY || result->kind == TYPE_FUNCTION ||
        result->kind == TYPE_DEDUCED_CLASS)
        return error_type(sema, syn_loc(sema, syn), "a function cannot return type '%s'",
                          print_type(sema->ast, result));
    return sema->lang->cxx ? result : result->unqualified;
}

// Sets the `noexcept` of a function type that belongs to no declaration.
static bool check_exception_spec(Sema *sema, SynFunction *function, Type *shape)
{
    if (sema->lang->year < 2017) {
        shape->signature.is_noexcept = false;
    } else if (function->exceptions == THROWS_CONDITIONAL) {
        Syn *condition = sema_parsed(sema, function->condition);
        shape->term = dependent_term(sema, condition);
        return shape->term ||
               check_constant_condition(sema, condition, &shape->signature.is_noexcept);
    }
    return true;
}

static Type *check_prototype(Sema *sema, Syn *syn, Type *this_type, bool is_declared,
                             DefaultArgument **defaults)
{
    SynFunction *function = &syn->function;
    Type shape = {.kind = TYPE_FUNCTION, .signature = function->signature};
    shape.signature.is_noexcept = function->exceptions == THROWS_NOTHING;
    if (!function->has_trailing_result && type_is_error(shape.base = check_result(sema, syn)))
        return shape.base;

    Type *types[12];
    Syn *sources[12];
    Parameters list = {
        .owner = sema->pattern_function, .types = VEC_IN(types), .sources = VEC_IN(sources)};
    Scope *outer = sema->context.scope;
    Scope *prototype = scope_push(sema, SCOPE_PROTOTYPE);
    check_parameters(sema, function->params, &list);
    if (this_type)
        prototype->this_type = this_type;
    if (list.is_valid && function->has_trailing_result)
        shape.base = check_result(sema, syn);
    bool is_valid = list.is_valid && !type_is_error(shape.base) &&
                    (is_declared || check_exception_spec(sema, function, &shape));
    sema->context.scope = outer;
    if (!is_valid)
        return sema->error->type;
    if (defaults)
        *defaults = collect_defaults(sema, &list, outer);
    shape.params = list.types.items;
    shape.count = list.types.count;
    Type *type = type_intern(sema->ast, &shape);
    if (sema->ast->target->is_microsoft)
        written_note_prototype(sema, syn, type, list.written.items);
    return type;
}

Type *check_function_type(Sema *sema, Syn *function)
{
    return check_prototype(sema, function, NULL, false, NULL);
}

static Type *this_type_for(Sema *sema, Decl *parent, Signature signature)
{
    if (!parent || parent->kind != DECL_CLASS || parent->cls.is_closure)
        return NULL;
    return type_qualified(sema->ast, parent->type, signature.this_quals & QUAL_CV);
}

// C++11 alone makes a constexpr member function const.
static bool is_implicitly_const(Sema *sema, const Syn *declarator, Decl *cls)
{
    const Syn *name = declarator->declarator.name;
    if (sema->lang->year != 2011 || !(declarator->declarator.specifiers & SPEC_CONSTEXPR) ||
        name->name.ident == sema->ast->names.constructor ||
        operator_is_allocation(name->name.ident->op))
        return false;
    // A definition outside the class does not repeat `static`.
    Found *found =
        name->name.qualifier ? lookup_declared_member(sema, cls, name->name.ident) : NULL;
    for (; found; found = found->next) {
        const Syn *member = found->decl->syntax;
        if (member && member->kind == SYN_DECLARATOR &&
            (member->declarator.specifiers & SPEC_STATIC))
            return false;
    }
    return true;
}

Type *check_signature(Sema *sema, Syn *declarator, Decl *parent, DefaultArgument **defaults)
{
    Syn *function = declarator_function(declarator);
    bool has_this = !(declarator->declarator.specifiers & (SPEC_STATIC | SPEC_FRIEND)) &&
                    !declarator_has_explicit_object(declarator);
    Type *this_type = has_this ? this_type_for(sema, parent, function->function.signature) : NULL;
    if (!this_type || !is_implicitly_const(sema, declarator, parent))
        return check_prototype(sema, function, this_type, true, defaults);
    Type *type = check_prototype(sema, function, type_qualified(sema->ast, this_type, QUAL_CONST),
                                 true, defaults);
    Signature signature = type->signature;
    signature.this_quals |= QUAL_CONST;
    return type_is_error(type) ? type : type_with_signature(sema->ast, type, signature);
}

void function_make_parameters(Sema *sema, Decl *function)
{
    function->fn.param_count = (uint32_t)function->type->count;
    function->fn.params = arena_array(sema->arena, Decl *, function->fn.param_count);
    for (uint32_t i = 0; i < function->fn.param_count; i++) {
        Decl *param = function->fn.params[i] =
            decl_new(sema->ast, DECL_VARIABLE, NULL, function, function->loc);
        param->type = function->type->params[i];
        param->var.is_parameter = param->var.is_defined = true;
        param->var.index = i;
    }
}

// In C, the body sees the tags and enumerators that the parameters define.
static void adopt_definitions(Sema *sema, Scope *scope, const Scope *prototype)
{
    const Map *names = prototype && prototype->locals ? &prototype->locals->names : &(Map){0};
    for (uint32_t i = 0; i < names->capacity; i++) {
        const Found *found = names->slots[i].value;
        if (found && found->decl->kind != DECL_VARIABLE)
            scope_add(sema, scope, found->decl);
    }
}

Scope *function_open_scope(Sema *sema, Decl *function, Syn *declarator, ScopeKind kind)
{
    Scope *scope = scope_push(sema, kind);
    scope->entity = kind == SCOPE_FUNCTION ? function : NULL;
    if (!decl_is_member(function) || !function->parent->cls.is_closure)
        scope->this_type = function->fn.is_method
                               ? this_type_for(sema, function->parent, function->type->signature)
                               : NULL;
    Syn *syn = declarator ? declarator_function(declarator) : NULL;
    if (!syn) {
        if (!function->fn.params)
            function_make_parameters(sema, function);
        return scope;
    }
    adopt_definitions(sema, scope, syn->function.scope);
    Parameters list = {.owner = kind == SCOPE_FUNCTION ? function : sema->pattern_function,
                       .declares_all = true};
    bool skipped_access = sema->context.skips_access;
    sema->context.skips_access = true;
    check_parameters(sema, syn->function.params, &list);
    sema->context.skips_access = skipped_access;
    if (kind == SCOPE_FUNCTION) {
        function->fn.params = list.decls.items;
        function->fn.param_count = list.decls.count;
        validate_definition(sema, function);
    }
    return scope;
}
