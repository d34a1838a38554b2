// What the declarators of a function say about it: the first one, and those that repeat it.
#include "sema/attribute.h"
#include "sema/body/asm.h"
#include "sema/builtin/builtin.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/decl/function.h"
#include "sema/validate/validate.h"

enum {
    SPEC_ANY_DEFINITION = SPEC_DEFAULTED | SPEC_DELETED
};

bool declarator_defines_function(const Syn *syn)
{
    return syn->declarator.body || (syn->declarator.specifiers & SPEC_ANY_DEFINITION);
}

static void describe_exceptions(Sema *sema, Decl *function, Syn *declarator)
{
    Syn *syn = declarator_function(declarator);
    ExceptionSpec spec = syn ? syn->function.exceptions : THROWS_ANYTHING;
    bool is_inferred = (function->fn.kind == FUNCTION_DESTRUCTOR && sema->lang->year >= 2011) ||
                       (declarator->declarator.specifiers & SPEC_DEFAULTED);
    function->fn.noexcept_pending =
        spec == THROWS_CONDITIONAL || (spec == THROWS_ANYTHING && is_inferred);
    if (spec == THROWS_ANYTHING && sema->lang->year >= 2011 &&
        (function->name->op == OP_DELETE || function->name->op == OP_DELETE_ARRAY)) {
        Signature signature = function->type->signature;
        signature.is_noexcept = true;
        function->type = type_with_signature(sema->ast, function->type, signature);
    }
    if (spec == THROWS_LISTED) {
        TypeVec types = {0};
        check_type_list(sema, syn->function.throws, &types);
        vec_each (type, types)
            *type = type_decayed(sema->ast, *type);
        function->fn.has_dynamic_spec = true;
        function->fn.throws.items = types.items;
        function->fn.throws.count = types.count;
        Signature signature = function->type->signature;
        signature.is_noexcept = !types.count;
        function->type = type_with_signature(sema->ast, function->type, signature);
    }
}

// `explicit(condition)` counts as false until the condition is known.
static bool explicit_holds(Sema *sema, Decl *function, Syn *condition)
{
    if (!condition)
        return true;
    bool holds = false;
    return !sema->context.scope->is_dependent && function->type->kind == TYPE_FUNCTION &&
           check_converted_condition(sema, condition, &holds) && holds;
}

static FunctionKind kind_for_name(const Sema *sema, const Ident *name)
{
    const Names *names = &sema->ast->names;
    return name == names->constructor  ? FUNCTION_CONSTRUCTOR
           : name == names->destructor ? FUNCTION_DESTRUCTOR
           : name == names->conversion ? FUNCTION_CONVERSION
                                       : FUNCTION_ORDINARY;
}

void function_describe(Sema *sema, Decl *function, Syn *declarator)
{
    uint32_t specifiers = declarator->declarator.specifiers;
    FunctionDecl *fn = &function->fn;
    fn->kind = specifiers & SPEC_GUIDE ? FUNCTION_GUIDE : kind_for_name(sema, function->name);
    bool is_member = decl_is_member(function) && fn->kind != FUNCTION_GUIDE;
    bool in_closure = is_member && function->parent->cls.is_closure;
    function->is_static =
        (specifiers & SPEC_STATIC) || (is_member && operator_is_allocation(function->name->op));
    function->is_constexpr = (specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL)) ||
                             (in_closure && sema->lang->year >= 2017);
    function->is_inline =
        (specifiers & (SPEC_INLINE | SPEC_CONSTEXPR | SPEC_CONSTEVAL | SPEC_DELETED)) ||
        (declarator_defines_function(declarator) &&
         scope_declaring(function->scope)->kind == SCOPE_CLASS);
    function->is_final = specifiers & SPEC_FINAL;
    fn->has_explicit_object = is_member && declarator_has_explicit_object(declarator);
    fn->is_method = is_member && !function->is_static && !fn->has_explicit_object;
    fn->is_virtual = specifiers & SPEC_VIRTUAL;
    fn->is_pure = specifiers & SPEC_PURE;
    fn->is_override = specifiers & SPEC_OVERRIDE;
    fn->is_explicit = (specifiers & SPEC_EXPLICIT) &&
                      explicit_holds(sema, function, declarator->declarator.extra);
    fn->is_consteval = specifiers & SPEC_CONSTEVAL;
    fn->is_deleted = specifiers & SPEC_DELETED;
    fn->is_defaulted = specifiers & SPEC_DEFAULTED;
    fn->is_user_provided = !(specifiers & SPEC_ANY_DEFINITION);
    fn->is_inline_in_class = is_member && function->is_inline;
    fn->has_definition = declarator_defines_function(declarator);
    if (function->type->kind != TYPE_FUNCTION)
        return;
    if (function->type->base->has_placeholder)
        fn->declared_type = function->type;
    describe_exceptions(sema, function, declarator);
    if (function_is_defaulted_comparison(function)) {
        function->is_constexpr = true;
        comparison_check_defaulted(sema, function);
    }
}

void function_add_attributes(Sema *sema, Decl *function, Syn *syn)
{
    SynDeclarator *declarator = &syn->declarator;
    decl_apply_attributes(sema, function, declarator->attributes, syn->at);
    if (declarator->specifiers & SPEC_NORETURN)
        decl_attributes(sema->ast, function)->flags |= ATTR_NORETURN;
    check_asm_label(sema, function, declarator);
}

// C99 and GNU inline: whether this declaration leaves the symbol to another unit.
static bool leaves_symbol_elsewhere(Sema *sema, const Decl *function, uint32_t specifiers)
{
    if (!(specifiers & SPEC_INLINE) || function->is_static)
        return false;
    if (decl_has_attribute(function, ATTR_GNU_INLINE) || sema->lang->gnu_inline)
        return specifiers & SPEC_EXTERN;
    return !sema->lang->cxx && !(specifiers & SPEC_EXTERN);
}

static void set_definition(Sema *sema, const Site *site, Decl *function, Syn *syn)
{
    function->fn.definition = arena_new(sema->arena, Definition);
    *function->fn.definition = (Definition){syn, site->outer};
    function->fn.has_definition = true;
    function->fn.is_friend_definition = syn->declarator.specifiers & SPEC_FRIEND;
    function->loc = site->loc;
    if (function->fn.is_friend_definition) {
        function->is_inline = true;
        function->origin =
            member_origin(site->parent) == ORIGIN_ORDINARY ? ORIGIN_ORDINARY : ORIGIN_IMPLICIT;
    }
    // It may have been used while it had none.
    if (function->is_used)
        decl_need(sema, function, site->loc);
}

static void check_declaration(Sema *sema, Decl *function, uint32_t specifiers)
{
    Signature signature = function->type->signature;
    if (!function->fn.is_method && (signature.this_quals || signature.ref))
        sema_error(sema, function->loc, "a non-member or static function cannot have a qualifier");
    if (!function->fn.is_method &&
        (specifiers & (SPEC_VIRTUAL | SPEC_OVERRIDE | SPEC_FINAL | SPEC_PURE)))
        sema_error(sema, function->loc, "only a non-static member function can be virtual");
    DefaultArgument *defaults = function->fn.defaults;
    for (uint64_t i = 1;
         defaults && function->origin == ORIGIN_ORDINARY && i < function->type->count; i++) {
        if (defaults[i - 1].param && !defaults[i].param)
            sema_error(sema, function->loc, "missing default argument on parameter %u",
                       (unsigned)i + 1);
    }
}

bool declarator_is_overloadable(const Syn *syn)
{
    vec_each (attribute, syn->declarator.attributes) {
        if ((*attribute)->op == ATTRIBUTE_CODE &&
            (*attribute)->attribute.flags == CODE_OVERLOADABLE)
            return true;
    }
    return false;
}

Decl *function_new(Sema *sema, const Site *site, Decl *parent, Syn *syn, Type *type,
                   DefaultArgument *defaults)
{
    uint32_t specifiers = syn->declarator.specifiers;
    Decl *function = site_new_decl(sema, site, DECL_FUNCTION, syn);
    function->parent = parent;
    function->type = type;
    function->fn.defaults = defaults;
    function->spelled = spelled_typedef(sema, syn->declarator.type);
    if (parent->kind != DECL_CLASS) {
        function->origin = ORIGIN_ORDINARY;
        function->access = ACCESS_PUBLIC;
        function->is_extern_c = !sema->lang->cxx || ((specifiers & SPEC_EXTERN_C) &&
                                                     !(specifiers & (SPEC_STATIC | SPEC_FRIEND)));
    } else if (function->origin != ORIGIN_ORDINARY && (specifiers & SPEC_DEFAULTED)) {
        function->origin = ORIGIN_IMPLICIT;
    }
    function_describe(sema, function, syn);
    function_add_attributes(sema, function, syn);
    if (decl_has_trait(function, CODE_OVERLOADABLE))
        function->is_extern_c = false;
    if (function->origin != ORIGIN_ORDINARY && decl_has_attribute(function, ATTR_NO_INSTANTIATION))
        function->origin = ORIGIN_IMPLICIT;
    function->is_extern = !sema->lang->cxx && (specifiers & SPEC_EXTERN);
    function->fn.is_inline_only = leaves_symbol_elsewhere(sema, function, specifiers);
    check_declaration(sema, function, specifiers);
    validate_function(sema, function, specifiers & SPEC_FRIEND ? NULL : site_previous(sema, site));
    if (declarator_defines_function(syn))
        set_definition(sema, site, function, syn);
    if (function->is_extern_c) {
        *map_slot(sema->arena, &sema->c_linkage, function->name) = function;
        builtin_recognize(sema, function);
    }
    return function;
}

static void merge_defaults(Sema *sema, Decl *function, DefaultArgument *defaults)
{
    for (uint64_t i = 0; defaults && i < function->type->count; i++) {
        if (!defaults[i].param)
            continue;
        if (!function->fn.defaults)
            function->fn.defaults =
                arena_array(sema->arena, DefaultArgument, function->type->count);
        if (function->fn.defaults[i].param && defaults[i].scope->kind < SCOPE_FUNCTION &&
            function->fn.defaults[i].scope->kind < SCOPE_FUNCTION &&
            (!function->is_extern_c ||
             scope_namespace(defaults[i].scope) == scope_namespace(function->fn.defaults[i].scope)))
            sema_error(sema, syn_loc(sema, defaults[i].param), "redefinition of default argument");
        if (function->fn.defaults[i].param && defaults[i].scope->kind >= SCOPE_FUNCTION)
            defaults[i].hidden =
                arena_copy(sema->arena, &function->fn.defaults[i], sizeof(DefaultArgument));
        if (!i && function->fn.kind == FUNCTION_CONSTRUCTOR)
            sema_error(
                sema, syn_loc(sema, defaults[i].param),
                "this default argument would turn the constructor into a default constructor");
        if (i + 1 < function->type->count && !defaults[i + 1].param &&
            !function->fn.defaults[i + 1].param)
            sema_error(sema, syn_loc(sema, defaults[i].param),
                       "missing default argument on parameter %u", (unsigned)i + 2);
        function->fn.defaults[i] = defaults[i];
        function->fn.defaults[i].is_added = true;
    }
}

// As an extension, a prototype may have the parameters of an old-style definition unpromoted.
static bool old_style_conflicts(const Type *declared, const Type *defined)
{
    if (declared->base->kind != defined->base->kind && !type_is_integer_or_enum(declared->base))
        return true;
    if (declared->signature.unprototyped)
        return false;
    for (uint64_t i = 0; i < declared->count && i < defined->count; i++) {
        if (type_is_real(declared->params[i]) != type_is_real(defined->params[i]))
            return true;
    }
    return declared->count != defined->count;
}

static bool merge_type(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type)
{
    Syn *prototype = declarator_function(syn);
    bool is_old_style = prototype && prototype->function.is_old_style;
    Signature signature = type->signature;
    signature.is_ms_abi = function->type->signature.is_ms_abi;
    if (type->signature.is_ms_abi && !signature.is_ms_abi)
        return error_false(sema, site->loc, "'%s' was declared with another calling convention",
                           site->name->text);
    if (signature.is_ms_abi)
        type = type_with_signature(sema->ast, type, signature);
    bool agrees = sema->lang->cxx ? same_parameters(function->type, type) &&
                                        function_written_result(function) == type->base
                  : is_old_style ? !old_style_conflicts(function->type, type)
                                 : types_are_compatible(sema, function->type, type);
    if (!agrees && !function->is_implicit) {
        sema_error(sema, site->loc, "conflicting types for '%s'", site->name->text);
        sema_note(sema, function->loc, "previous declaration is here");
        return false;
    }
    // A prototype also governs the old-style definition that follows it.
    bool keeps_prototype = is_old_style && !function->type->signature.unprototyped &&
                           function->type->count == type->count &&
                           function->type->base == type->base;
    if (sema->lang->cxx)
        return true;
    Type *other = type;
    if (!keeps_prototype &&
        ((function->type->signature.unprototyped && type->count >= function->type->count) ||
         syn->declarator.body)) {
        other = function->type;
        function->type = type;
    }
    if (function->type->base != other->base &&
        types_are_compatible(sema, type->base, other->base) && agrees && !is_old_style)
        function->type =
            type_with_base(sema->ast, function->type,
                           composite_of_compatible(sema, function->type->base, other->base));
    return true;
}

static void report_late_static(Sema *sema, const Site *site, Decl *function)
{
    if (decl_is_member(function) || !sema->lang->microsoft) {
        sema_error(sema, site->loc, "static declaration of '%s' follows non-static declaration",
                   site->name->text);
        return;
    }
    sema_warning(sema, site->loc, "microsoft-redeclare-static",
                 "declaring '%s' static only now is a Microsoft extension", site->name->text);
    function->is_static = true;
    function->linkage_memo = 0;
}

// A GNU `extern inline` definition is forgotten for the real one. False for any other.
static bool gives_way(const Sema *sema, Decl *function, uint32_t specifiers)
{
    FunctionDecl *fn = &function->fn;
    const bool is_gnu = decl_has_attribute(function, ATTR_GNU_INLINE) || sema->lang->gnu_inline;
    if (!fn->is_inline_only || (fn->body && !is_gnu))
        return false;
    fn->body = NULL;
    fn->state = STATE_DECLARED;
    if (is_gnu) {
        function->is_inline = specifiers & SPEC_INLINE;
        function->is_static = specifiers & SPEC_STATIC;
        function->linkage_memo = 0;
    }
    return true;
}

Decl *function_redeclare(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type,
                         DefaultArgument *defaults)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (!merge_type(sema, site, function, syn, type))
        return sema->invalid;
    if (declarator_defines_function(syn) && function->fn.has_definition &&
        !gives_way(sema, function, specifiers))
        return report_conflict(sema, site, function);
    validate_redeclaration(sema, site, function, syn, type);
    // A specialisation has the linkage of its template.
    if (site->is_specialization)
        specifiers &= ~SPEC_STATIC;
    if ((specifiers & SPEC_STATIC) && !function->is_static && !function->is_implicit)
        report_late_static(sema, site, function);
    if (!decl_is_member(function)) {
        function->is_implicit = false;
        function->is_static |= (specifiers & SPEC_STATIC) != 0;
    }
    function_add_attributes(sema, function, syn);
    bool is_gnu = decl_has_attribute(function, ATTR_GNU_INLINE) || sema->lang->gnu_inline;
    if (is_gnu && declarator_defines_function(syn))
        function->fn.is_inline_only = leaves_symbol_elsewhere(sema, function, specifiers);
    else if (!is_gnu && site->scope->kind == SCOPE_NAMESPACE)
        function->fn.is_inline_only &= leaves_symbol_elsewhere(sema, function, specifiers);
    function->is_extern |= !sema->lang->cxx && (specifiers & SPEC_EXTERN);
    function->is_inline |= (specifiers & (SPEC_INLINE | SPEC_CONSTEXPR | SPEC_CONSTEVAL)) != 0;
    function->is_constexpr |= (specifiers & (SPEC_CONSTEXPR | SPEC_CONSTEVAL)) != 0;
    function->fn.is_defaulted |= (specifiers & SPEC_DEFAULTED) != 0;
    function->fn.is_deleted |= (specifiers & SPEC_DELETED) != 0;
    merge_defaults(sema, function, defaults);
    if (declarator_defines_function(syn))
        set_definition(sema, site, function, syn);
    if ((specifiers & SPEC_DEFAULTED) && function_is_defaulted_comparison(function))
        comparison_check_defaulted(sema, function);
    if ((specifiers & SPEC_DEFAULTED) && !(specifiers & SPEC_FRIEND))
        function_require_body(sema, function, site->loc);
    return function;
}

Decl *declare_implicit_method(Sema *sema, Decl *cls, Ident *name, Type *type, bool is_static)
{
    Decl *function = decl_new(sema->ast, DECL_FUNCTION, name, cls, cls->loc);
    function->type = type;
    function->scope = cls->cls.inner;
    function->origin = member_origin(cls) == ORIGIN_ORDINARY ? ORIGIN_ORDINARY : ORIGIN_IMPLICIT;
    function->is_implicit = function->is_inline = true;
    function->is_static = is_static;
    function->fn.is_method = !is_static;
    function->fn.kind = kind_for_name(sema, name);
    function_make_parameters(sema, function);
    hide_inherited(sema, cls, function);
    scope_add(sema, cls->cls.inner, function);
    vec_push(sema->arena, &cls->cls.members, function);
    return function;
}
