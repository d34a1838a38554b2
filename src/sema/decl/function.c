// Which function a declarator declares: a new one, an earlier one, a friend or a specialisation.
#include "sema/decl/function.h"

#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/expr/name.h"
#include "sema/message/explain.h"
#include "sema/overload/index.h"
#include "sema/template/constraint.h"
#include "sema/validate/validate.h"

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

bool explicit_object_corresponds(const Decl *member, const Decl *other)
{
    if (member->fn.has_explicit_object == other->fn.has_explicit_object ||
        type_is_error(member->type) || type_is_error(other->type))
        return false;
    const Decl *plain = member->fn.has_explicit_object ? other : member;
    const Type *with = (plain == member ? other : member)->type;
    const Type *without = plain->type;
    if (with->count != without->count + 1 ||
        with->signature.variadic != without->signature.variadic ||
        (plain->fn.kind == FUNCTION_CONVERSION && with->base != without->base))
        return false;
    for (uint64_t i = 0; i < without->count; i++) {
        if (with->params[i + 1] != without->params[i])
            return false;
    }
    if (!plain->fn.is_method)
        return true;
    Type *object = with->params[0];
    const RefQualifier ref = without->signature.ref;
    return type_referent(object)->unqualified == member->parent->type &&
           (type_referent(object)->quals & QUAL_CV) == (without->signature.this_quals & QUAL_CV) &&
           (!ref || object->kind == (ref == REF_LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF));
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

static bool declares_again(Sema *sema, const Site *site, Syn *syn, Type *type, const Decl *function)
{
    const bool goes_by_name = !sema->lang->cxx && !decl_has_trait(function, CODE_OVERLOADABLE) &&
                              !declarator_is_overloadable(syn);
    return goes_by_name ||
           (same_overload(function, type) &&
            function->fn.has_explicit_object == declarator_has_explicit_object(syn) &&
            has_same_constraint(sema, site, syn, function));
}

static Decl *find_function(Sema *sema, const Site *site, Syn *syn, Found *found, Decl *parent,
                           Type *type, bool is_qualified)
{
    for (found = overloads_with_parameters(sema, found, DECL_FUNCTION, type); found;
         found = found->next) {
        Decl *decl = found->decl;
        if (decl->kind == DECL_FUNCTION && !decl->is_pattern &&
            decl_belongs_to(decl, parent, is_qualified) &&
            declares_again(sema, site, syn, type, decl))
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
    DeclVec matches = {0};
    for (; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind == DECL_FUNCTION && !explicit_args && same_overload(function, type) &&
            (function->origin != ORIGIN_ORDINARY || (syn->declarator.specifiers & SPEC_FRIEND)))
            return function;
        if (function->kind != DECL_TEMPLATE || function->tmpl.kind != TEMPLATE_FUNCTION)
            continue;
        function = deduce_signature(sema, function, explicit_args, type, site->loc);
        if (!function || !same_parameters(function->type, type) ||
            function_written_result(function) != type->base)
            continue;
        vec_push(sema->arena, &matches, function);
        if (!best || template_order(sema, function->template, best->template, NO_CALL) > 0)
            best = function;
    }
    vec_each (rival, matches) {
        if (*rival != best && !syn_is_deferrable(sema, syn) &&
            template_order(sema, best->template, (*rival)->template, NO_CALL) <= 0) {
            sema_error(sema, site->loc,
                       "this declaration of '%s' matches more than one function template",
                       site->name->text);
            break;
        }
    }
    if (!best)
        sema_error(sema, site->loc,
                   "no function or function template matches this declaration of '%s'",
                   site->name->text);
    return best;
}

static Decl *instantiate_explicitly(Sema *sema, const Site *site, Decl *function, Syn *syn)
{
    validate_instantiation(sema, function, syn->declarator.name, syn->declarator.specifiers);
    if (function->origin == ORIGIN_SPECIALIZED || function->origin == ORIGIN_EXPLICIT)
        return NULL;
    function_add_attributes(sema, function, syn);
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
        function->fn.is_consteval = syn->declarator.specifiers & SPEC_CONSTEVAL;
        function->fn.definition = NULL;
        if (function->template && function->attributes)
            function->attributes->declspecs &= ~(DECLSPEC_DLLEXPORT | DECLSPEC_DLLIMPORT);
    }
    return function_redeclare(sema, site, function, syn, type, NULL);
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
    const bool has_c_linkage =
        !sema->lang->cxx || ((specifiers & SPEC_EXTERN_C) && !(specifiers & SPEC_STATIC));
    if (!function && has_c_linkage && !declarator_is_overloadable(syn)) {
        function = map_get(&sema->c_linkage, site->name);
        function = function && function->kind == DECL_FUNCTION ? function : NULL;
    }
    bool is_new = !function;
    if (function) {
        if (function_redeclare(sema, site, function, syn, type, defaults) == sema->invalid)
            return sema->invalid;
    } else {
        if (site->is_qualified)
            sema_error(sema, site->loc,
                       "out-of-line definition of '%s' does not match any declaration",
                       site->name->text);
        function = function_new(sema, site, space, syn, type, defaults);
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
// What a member function takes its object as; an implicit one with no ref-qualifier, as an lvalue.
static Type *object_parameter(Sema *sema, const Decl *function, Decl *cls)
{
    const Signature signature = function->type->signature;
    if (function->fn.has_explicit_object)
        return function->type->params[0];
    return type_reference(sema->ast,
                          type_qualified(sema->ast, cls->type, signature.this_quals & QUAL_CV),
                          signature.ref == REF_RVALUE ? TYPE_RVALUE_REF : TYPE_LVALUE_REF);
}

bool members_correspond(Sema *sema, const Decl *member, const Decl *other)
{
    const Type *a = member->type, *b = other->type;
    const uint32_t a_first = member->fn.has_explicit_object,
                   b_first = other->fn.has_explicit_object;
    if (a->kind != TYPE_FUNCTION || b->kind != TYPE_FUNCTION || a->count < a_first ||
        b->count < b_first || a->count - a_first != b->count - b_first ||
        a->signature.variadic != b->signature.variadic ||
        (member->fn.kind == FUNCTION_CONVERSION && a->base != b->base))
        return false;
    for (uint32_t i = 0; i + a_first < a->count; i++) {
        if (a->params[i + a_first] != b->params[i + b_first])
            return false;
    }
    if (member->is_static || other->is_static)
        return true;
    Type *x = object_parameter(sema, member, member->parent);
    Type *y = object_parameter(sema, other, member->parent);
    const bool takes_any = !(a_first ? b : a)->signature.ref;
    return takes_any ? type_referent(x) == type_referent(y) : x == y;
}

bool member_hides(Sema *sema, Decl *member, Decl *inherited)
{
    if (member->kind != inherited->kind)
        return false;
    Source mine = {member->syntax, NULL, member->scope};
    Source theirs = {inherited->syntax, NULL, inherited->scope};
    if (member->kind == DECL_FUNCTION &&
        member->fn.has_explicit_object != inherited->fn.has_explicit_object)
        return members_correspond(sema, member, inherited) && constraints_match(sema, mine, theirs);
    if (member->kind != DECL_TEMPLATE)
        return (member->fn.has_explicit_object == inherited->fn.has_explicit_object
                    ? same_overload(inherited, member->type)
                    : explicit_object_corresponds(member, inherited)) &&
               constraints_match(sema, mine, theirs);
    if (member->name == sema->ast->names.conversion)
        return function_templates_match(sema, member, inherited);
    mine.head = member->tmpl.head;
    theirs.head = inherited->tmpl.head;
    const Decl *first = template_generic(sema, member);
    const Decl *second = template_generic(sema, inherited);
    if (first->fn.has_explicit_object == second->fn.has_explicit_object
            ? !same_parameters(first->type, second->type)
            : !explicit_object_corresponds(first, second))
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
            return function_redeclare(sema, site, previous, syn, type, defaults);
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
    Decl *function = function_new(sema, site, site->parent, syn, type, defaults);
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
        return declare_refused(sema, site, syn);
    type = adjust_for_dialect(sema, syn, type);

    Syn *name = syn->declarator.name;
    if (specifiers & SPEC_GUIDE) {
        guide_add(sema, syn, function_new(sema, site, site->parent, syn, type, defaults));
        return NULL;
    }
    if ((specifiers & SPEC_FRIEND) && (site->is_qualified || (name->flags & SYN_HAS_ARGS))) {
        Decl *function =
            find_referred(sema, site, find_friend_targets(sema, site, name), syn, type);
        if (function) {
            validate_friend_access(sema, site, function, syn);
            if (function->origin == ORIGIN_ORDINARY && site->parent->origin == ORIGIN_ORDINARY &&
                !function->fn.is_defaulted)
                validate_redeclaration(sema, site, function, syn, type);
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
