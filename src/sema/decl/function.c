// Declarations of functions: redeclarations, friends and specialisations.
#include "sema/decl/function.h"

#include "abi/layout.h"
#include "sema/attribute.h"
#include "sema/builtin/builtin.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/expr/name.h"
#include "sema/expr/primary.h"
#include "sema/message/explain.h"
#include "sema/overload/index.h"
#include "sema/template/constraint.h"
#include "sema/validate/validate.h"

enum {
    SPEC_ANY_DEFINITION = SPEC_DEFAULTED | SPEC_DELETED
};

bool declarator_defines_function(const Syn *syn)
{
    return syn->declarator.body || (syn->declarator.specifiers & SPEC_ANY_DEFINITION);
}

bool same_parameters(Type *a, Type *b)
{
    if (a->kind != TYPE_FUNCTION || b->kind != TYPE_FUNCTION)
        return false;
    Signature x = a->signature, y = b->signature;
    if (a->count != b->count || x.variadic != y.variadic || x.ref != y.ref ||
        ((x.this_quals ^ y.this_quals) & QUAL_CV))
        return false;
    for (uint64_t i = 0; i < a->count; i++) {
        if (a->params[i] != b->params[i])
            return false;
    }
    return true;
}

Type *function_written_result(const Decl *function)
{
    return (function->fn.declared_type ? function->fn.declared_type : function->type)->base;
}

static bool same_overload(const Decl *function, Type *type)
{
    return same_parameters(function->type, type) &&
           (function->fn.kind != FUNCTION_CONVERSION ||
            function_written_result(function) == type->base);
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
           check_constant_condition(sema, condition, &holds) && holds;
}

void function_describe(Sema *sema, Decl *function, Syn *declarator)
{
    const Names *names = &sema->ast->names;
    uint32_t specifiers = declarator->declarator.specifiers;
    FunctionDecl *fn = &function->fn;
    fn->kind = specifiers & SPEC_GUIDE                ? FUNCTION_GUIDE
               : function->name == names->constructor ? FUNCTION_CONSTRUCTOR
               : function->name == names->destructor  ? FUNCTION_DESTRUCTOR
               : function->name == names->conversion  ? FUNCTION_CONVERSION
                                                      : FUNCTION_ORDINARY;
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

static void add_attributes(Sema *sema, Decl *function, Syn *syn)
{
    SynDeclarator *declarator = &syn->declarator;
    decl_apply_attributes(sema, function, declarator->attributes, syn->at);
    if (declarator->specifiers & SPEC_NORETURN)
        decl_attributes(sema->ast, function)->flags |= ATTR_NORETURN;
    if (declarator->asm_name)
        decl_attributes(sema->ast, function)->asm_name = string_text(sema, declarator->asm_name);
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

static bool is_marked_overloadable(const Syn *syn)
{
    vec_each (attribute, syn->declarator.attributes) {
        if ((*attribute)->op == ATTRIBUTE_CODE &&
            (*attribute)->attribute.flags == CODE_OVERLOADABLE)
            return true;
    }
    return false;
}

static Decl *new_function(Sema *sema, const Site *site, Decl *parent, Syn *syn, Type *type,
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
    add_attributes(sema, function, syn);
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
            function->fn.defaults[i].scope->kind < SCOPE_FUNCTION)
            sema_error(sema, syn_loc(sema, defaults[i].param), "redefinition of default argument");
        function->fn.defaults[i] = defaults[i];
        function->fn.defaults[i].is_added = true;
    }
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
    bool agrees = sema->lang->cxx
                      ? same_parameters(function->type, type) &&
                            function_written_result(function) == type->base
                      : is_old_style || types_are_compatible(sema, function->type, type);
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

static Decl *redeclare(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type,
                       DefaultArgument *defaults)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (!merge_type(sema, site, function, syn, type))
        return sema->invalid;
    if (declarator_defines_function(syn) && function->fn.has_definition &&
        !(function->fn.is_inline_only && !function->fn.body))
        return report_conflict(sema, site, function);
    validate_redeclaration(sema, site, function, syn, type);
    if ((specifiers & SPEC_STATIC) && !function->is_static && !function->is_implicit &&
        !decl_is_member(function) && sema->lang->microsoft) {
        sema_warning(sema, site->loc, "microsoft-redeclare-static",
                     "declaring '%s' static only now is a Microsoft extension", site->name->text);
        function->is_static = true;
        function->linkage_memo = 0;
    } else if ((specifiers & SPEC_STATIC) && !function->is_static && !function->is_implicit)
        sema_error(sema, site->loc, "static declaration of '%s' follows non-static declaration",
                   site->name->text);
    if (!decl_is_member(function)) {
        function->is_implicit = false;
        function->is_static |= (specifiers & SPEC_STATIC) != 0;
    }
    add_attributes(sema, function, syn);
    bool is_gnu = decl_has_attribute(function, ATTR_GNU_INLINE) || sema->lang->gnu_inline;
    if (is_gnu && declarator_defines_function(syn))
        function->fn.is_inline_only = leaves_symbol_elsewhere(sema, function, specifiers);
    else if (!is_gnu && site->scope->kind == SCOPE_NAMESPACE)
        function->fn.is_inline_only &= leaves_symbol_elsewhere(sema, function, specifiers);
    function->is_extern |= !sema->lang->cxx && (specifiers & SPEC_EXTERN);
    function->is_inline |= (specifiers & (SPEC_INLINE | SPEC_CONSTEXPR)) != 0;
    function->is_constexpr |= (specifiers & SPEC_CONSTEXPR) != 0;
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

bool decl_belongs_to(const Decl *decl, const Decl *parent, bool is_qualified)
{
    const Decl *home = decl->parent;
    while (is_qualified && home != parent && home->kind == DECL_NAMESPACE && home->is_inline)
        home = home->parent;
    return home == parent;
}

// [temp.friend]: a friend with a constraint belongs to its own class, whatever another declares.
static bool has_same_constraint(Sema *sema, const Site *site, Syn *syn, const Decl *function)
{
    if (!trailing_constraint(syn) && !trailing_constraint(function->syntax))
        return true;
    return !(syn->declarator.specifiers & SPEC_FRIEND) && function->syntax &&
           constraints_match(sema, (Source){syn, NULL, site->outer},
                             (Source){function->syntax, NULL, function->scope});
}

static Decl *find_function(Sema *sema, const Site *site, Syn *syn, Found *found, Decl *parent,
                           Type *type, bool is_qualified)
{
    for (found = overloads_with_parameters(sema, found, DECL_FUNCTION, type); found;
         found = found->next) {
        Decl *decl = found->decl;
        if (decl->kind == DECL_FUNCTION && !decl->is_pattern &&
            decl_belongs_to(decl, parent, is_qualified) &&
            ((!sema->lang->cxx && !decl_has_trait(decl, CODE_OVERLOADABLE) &&
              !is_marked_overloadable(syn)) ||
             (same_overload(decl, type) && has_same_constraint(sema, site, syn, decl))))
            return decl;
    }
    return NULL;
}

// [temp.deduct.decl]: the function or specialisation that a declaration refers to.
static Decl *find_referred(Sema *sema, const Site *site, Found *found, Syn *syn, Type *type)
{
    Syn *name = syn->declarator.name;
    Term *explicit_args =
        name->flags & SYN_HAS_ARGS ? check_template_arg_list(sema, name->name.args) : NULL;
    Decl *best = NULL;
    for (; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind == DECL_FUNCTION && !explicit_args && same_overload(function, type) &&
            (function->origin != ORIGIN_ORDINARY || (syn->declarator.specifiers & SPEC_FRIEND)))
            return function;
        if (function->kind != DECL_TEMPLATE || function->tmpl.kind != TEMPLATE_FUNCTION)
            continue;
        function = deduce_signature(sema, function, explicit_args, type, site->loc);
        if (function && same_parameters(function->type, type) &&
            function_written_result(function) == type->base &&
            (!best || template_order(sema, function->template, best->template, NO_CALL) > 0))
            best = function;
    }
    if (!best)
        sema_error(sema, site->loc,
                   "no function or function template matches this declaration of '%s'",
                   site->name->text);
    return best;
}

static Decl *instantiate_explicitly(Sema *sema, const Site *site, Decl *function, Syn *syn)
{
    if (function->origin == ORIGIN_EXPLICIT && function->template)
        report_repeated_instantiation(sema, function, site->loc);
    if (function->origin == ORIGIN_SPECIALIZED || function->origin == ORIGIN_EXPLICIT)
        return NULL;
    add_attributes(sema, function, syn);
    function->origin = syn->declarator.specifiers & SPEC_EXTERN ? ORIGIN_EXTERN : ORIGIN_EXPLICIT;
    if (function->origin == ORIGIN_EXPLICIT)
        decl_need(sema, function, site->loc);
    return NULL;
}

static Decl *specialize(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type)
{
    if (function->origin != ORIGIN_SPECIALIZED) {
        if (function->fn.body || (function->is_used && !syn_is_deferrable(sema, syn)))
            sema_error(sema, site->loc, "explicit specialization of '%s' after instantiation",
                       site->name->text);
        function->origin = ORIGIN_SPECIALIZED;
        function->is_inline = site->scope->kind == SCOPE_CLASS && !site->is_qualified;
        function->is_constexpr = function->fn.is_deleted = function->fn.has_definition = false;
        function->fn.definition = NULL;
        if (function->template && function->attributes)
            function->attributes->declspecs &= ~(DECLSPEC_DLLEXPORT | DECLSPEC_DLLIMPORT);
    }
    return redeclare(sema, site, function, syn, type, NULL);
}

// The members or namespace members that a friend declaration's name can mean.
static Found *find_friend_targets(Sema *sema, const Site *site, Syn *name)
{
    if (!name->name.qualifier)
        return lookup_operator(sema, site->name, NO_HORIZON);
    Type *dependent = NULL;
    Decl *context = check_qualifier(sema, name->name.qualifier, &dependent);
    return context ? lookup_qualified(sema, context, site->name, LOOKUP_ORDINARY,
                                      sema->stream->count - 1)
                   : NULL;
}

void namespace_add_hidden(Sema *sema, Decl *space, Decl *decl)
{
    names_prepend(sema, &space->space.names, friend_key(decl->name), decl, decl->order);
}

void site_add_friend(Sema *sema, const Site *site, Decl *decl)
{
    access_add_friend(sema, site->parent, decl);
    names_prepend(sema, &site->parent->cls.names, friend_key(decl->name), decl, 0);
}

void site_reveal(Sema *sema, const Site *site, Decl *decl)
{
    for (Found *found = site_previous(sema, site); found; found = found->next) {
        if (found->decl == decl)
            return;
    }
    scope_add_as(sema, site->scope, decl->name, decl, site->at)->is_local =
        site->scope->kind >= SCOPE_FUNCTION;
}

bool function_name_conflicts(Sema *sema, const Site *site)
{
    Found *previous = site_previous(sema, site);
    if (!previous || previous->by_using || decl_is_function_like(previous->decl) ||
        (previous->decl->parent != site->parent && previous->decl->kind != DECL_FIELD) ||
        previous->decl->kind == DECL_CLASS || previous->decl->kind == DECL_ENUM)
        return false;
    report_conflict(sema, site, previous->decl);
    return true;
}

static Decl *find_in_namespace(Sema *sema, const Site *site, Syn *syn, Decl *space, Type *type)
{
    const Map *names = &space->space.names;
    Decl *visible =
        find_function(sema, site, syn, map_get(names, site->name), space, type, site->is_qualified);
    return visible ? visible
                   : find_function(sema, site, syn, map_get(names, friend_key(site->name)), space,
                                   type, false);
}

static Decl *declare_in_namespace(Sema *sema, const Site *site, Syn *syn, Type *type,
                                  DefaultArgument *defaults)
{
    uint32_t specifiers = syn->declarator.specifiers;
    bool is_friend = specifiers & SPEC_FRIEND;
    if (!is_friend && function_name_conflicts(sema, site))
        return sema->invalid;
    Decl *space = scope_namespace(site->scope);
    Decl *function = find_in_namespace(sema, site, syn, space, type);
    if (!function &&
        (!sema->lang->cxx || ((specifiers & SPEC_EXTERN_C) && !(specifiers & SPEC_STATIC))) &&
        !is_marked_overloadable(syn)) {
        function = map_get(&sema->c_linkage, site->name);
        function = function && function->kind == DECL_FUNCTION ? function : NULL;
    }
    bool is_new = !function;
    if (function) {
        if (redeclare(sema, site, function, syn, type, defaults) == sema->invalid)
            return sema->invalid;
    } else {
        if (site->is_qualified)
            sema_error(sema, site->loc,
                       "out-of-line definition of '%s' does not match any declaration",
                       site->name->text);
        function = new_function(sema, site, space, syn, type, defaults);
        if (site->scope->kind != SCOPE_NAMESPACE)
            namespace_add_hidden(sema, space, function);
    }
    if (is_friend)
        site_add_friend(sema, site, function);
    else if (is_new)
        scope_add(sema, site->scope, function)->is_local = site->scope->kind >= SCOPE_FUNCTION;
    else
        site_reveal(sema, site, function);
    return function;
}

// [namespace.udecl]: only the parameters and the constraints count.
bool member_hides(Sema *sema, Decl *member, Decl *inherited)
{
    if (member->kind != inherited->kind)
        return false;
    Source mine = {member->syntax, NULL, member->scope};
    Source theirs = {inherited->syntax, NULL, inherited->scope};
    if (member->kind != DECL_TEMPLATE)
        return same_overload(inherited, member->type) && constraints_match(sema, mine, theirs);
    if (member->name == sema->ast->names.conversion)
        return function_templates_match(sema, member, inherited);
    mine.head = member->tmpl.head;
    theirs.head = inherited->tmpl.head;
    if (!same_parameters(template_generic(sema, member)->type,
                         template_generic(sema, inherited)->type))
        return false;
    if (mine.head->constraint || theirs.head->constraint)
        return mine.head->count == theirs.head->count && heads_match(sema, mine, theirs);
    return constraints_match(sema, mine, theirs);
}

void hide_inherited(Sema *sema, Decl *cls, Decl *member)
{
    Found *all = map_get(&cls->cls.names, member->name);
    Found *kept = NULL, **end = &kept;
    bool hides = false;
    Found *alike = all;
    if (overloads_are_many(all) &&
        (member->kind == DECL_FUNCTION || !syn_is_deferrable(sema, member->syntax)))
        alike = overloads_with_parameters(
            sema, all, member->kind,
            (member->kind == DECL_FUNCTION ? member : template_generic(sema, member))->type);
    for (Found *found = alike; found; found = found->next)
        hides |= found->by_using;
    for (Found *found = hides ? all : NULL; found; found = found->next) {
        if (found->by_using && member_hides(sema, member, found->decl))
            continue;
        *end = found_copy(sema, found, NULL);
        end = &(*end)->next;
    }
    if (hides)
        *map_slot(sema->arena, &cls->cls.names, member->name) = kept;
}

static Decl *declare_member(Sema *sema, const Site *site, Syn *syn, Type *type,
                            DefaultArgument *defaults)
{
    Decl *previous =
        find_function(sema, site, syn, site_previous(sema, site), site->parent, type, false);
    if (site->is_qualified) {
        if (previous && !previous->is_implicit)
            return redeclare(sema, site, previous, syn, type, defaults);
        sema_error(sema, site->loc,
                   "out-of-line definition of '%s' does not match any declaration in '%s'",
                   site->name->text, print_qualified_name(sema->ast, site->parent));
        note_mismatches(sema, site_previous(sema, site), type);
        return sema->invalid;
    }
    if (previous)
        return report_conflict(sema, site, previous);
    if (function_name_conflicts(sema, site))
        return sema->invalid;
    Decl *function = new_function(sema, site, site->parent, syn, type, defaults);
    hide_inherited(sema, site->parent, function);
    site_add(sema, site, function);
    class_add_method(sema, site->parent, function);
    return function;
}

void guide_add(Sema *sema, Syn *syn, Decl *guide)
{
    Found *found = resolve_name(sema, syn->declarator.name);
    if (!found || found->decl->kind != DECL_TEMPLATE || found->decl->tmpl.kind != TEMPLATE_CLASS) {
        sema_error(sema, guide->loc, "a deduction guide must name a class template");
        return;
    }
    TemplateFacts *facts = found->decl->tmpl.facts;
    facts->guides = found_new(sema, guide, facts->guides);
}

// An old-style definition takes promoted arguments.
static Type *adjust_for_dialect(Sema *sema, Syn *syn, Type *type)
{
    Syn *prototype = declarator_function(syn);
    if (prototype && prototype->function.is_old_style) {
        Type **params = arena_array(sema->arena, Type *, type->count);
        for (uint64_t i = 0; i < type->count; i++) {
            Type *param = type->params[i];
            params[i] = param->kind == TYPE_FLOAT ? basic_type(sema, TYPE_DOUBLE)
                        : type_is_integer(param)  ? promoted_type(sema, param)
                                                  : param;
        }
        return type_function(sema->ast, type->base, params, (uint32_t)type->count, type->signature);
    }
    return type;
}

// A friend has its rights in its whole declaration, which must be read to know if it is one.
static Decl *recheck_access(Sema *sema, const Site *site, Syn *syn, Decl *function)
{
    if (function != sema->invalid && declarator_function(syn) && !syn_is_deferrable(sema, syn)) {
        Decl *accessor = sema->context.accessor;
        sema->context.accessor = function;
        check_signature(sema, syn, site->parent, NULL);
        sema->context.accessor = accessor;
    }
    return function;
}

// Keeps the name of a function whose type was wrong, so that its calls give no further error.
static Decl *declare_invalid(Sema *sema, const Site *site, Syn *syn)
{
    if (site->scope->kind == SCOPE_CLASS && !sema->context.is_trapping)
        names_prepend(sema, &site->scope->entity->cls.names, lost_key(site->name), sema->invalid,
                      0);
    if (site->scope->kind != SCOPE_NAMESPACE || site->name->op || site_previous(sema, site))
        return sema->invalid;
    Decl *stand_in = site_new_decl(sema, site, DECL_VARIABLE, syn);
    stand_in->type = sema->error->type;
    stand_in->is_invalid = true;
    scope_add(sema, site->scope, stand_in);
    return sema->invalid;
}

Decl *declare_function(Sema *sema, const Site *site, Syn *syn, Type *type)
{
    uint32_t specifiers = syn->declarator.specifiers;
    DefaultArgument *defaults = NULL;
    bool skipped_access = sema->context.skips_access;
    bool may_be_friend = site->name && (site->name->uses & USE_FRIEND) &&
                         (site->scope->kind == SCOPE_NAMESPACE || site->is_qualified);
    sema->context.skips_access |=
        (specifiers & SPEC_INSTANTIATE) || site->is_specialization || may_be_friend;
    if (!type)
        type = check_signature(sema, syn, site->parent, &defaults);
    sema->context.skips_access = skipped_access;
    if (!site->name)
        return sema->invalid;
    if (type_is_error(type))
        return declare_invalid(sema, site, syn);
    type = adjust_for_dialect(sema, syn, type);

    Syn *name = syn->declarator.name;
    if (specifiers & SPEC_GUIDE) {
        guide_add(sema, syn, new_function(sema, site, site->parent, syn, type, defaults));
        return NULL;
    }
    if ((specifiers & SPEC_FRIEND) && (site->is_qualified || (name->flags & SYN_HAS_ARGS))) {
        Decl *function =
            find_referred(sema, site, find_friend_targets(sema, site, name), syn, type);
        if (function) {
            validate_friend_access(sema, site, function, syn);
            access_add_friend(sema, site->parent, function);
        }
        return NULL;
    }
    if ((specifiers & SPEC_INSTANTIATE) || site->is_specialization) {
        Decl *function = find_referred(sema, site, site_previous(sema, site), syn, type);
        if (!function)
            return sema->invalid;
        return site->is_specialization ? specialize(sema, site, function, syn, type)
                                       : instantiate_explicitly(sema, site, function, syn);
    }
    Decl *function = site->scope->kind == SCOPE_CLASS && !(specifiers & SPEC_FRIEND)
                         ? declare_member(sema, site, syn, type, defaults)
                         : declare_in_namespace(sema, site, syn, type, defaults);
    return may_be_friend ? recheck_access(sema, site, syn, function) : function;
}
