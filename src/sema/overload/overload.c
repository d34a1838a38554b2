// Candidate sets: which functions are viable.
#include "sema/body/body.h"
#include "sema/expr/name.h"
#include "sema/overload/conversion.h"
#include "sema/overload/index.h"
#include "sema/template/constraint.h"

enum {
    INLINE_CONVERSIONS = 8,
};

static bool accepts_count(Sema *sema, Decl *function, uint32_t count)
{
    Type *type = function->type;
    if (count >= type->count)
        return count == type->count || type->signature.variadic || type->signature.unprototyped;
    return count >= function_required_count(sema, function);
}

static Candidate *add_viable(Sema *sema, CandidateSet *set, Candidate candidate,
                             const Conversion *conversions)
{
    candidate.conversions =
        set->count ? arena_copy(sema->arena, conversions, set->count * sizeof(Conversion)) : NULL;
    vec_push(sema->arena, &set->viable, candidate);
    return &set->viable.items[set->viable.count - 1];
}

// Fills `conversions` for the arguments from `first` on; false if one has none.
static bool convert_all(Sema *sema, CandidateSet *set, Type *type, uint32_t first,
                        unsigned first_flags, Conversion *conversions)
{
    for (uint32_t i = first; i < set->count; i++) {
        if (i - first >= type->count)
            conversions[i] = (Conversion){.rank = RANK_ELLIPSIS};
        else
            conversions[i] = conversion_find(sema, set->args[i], type->params[i - first],
                                             i == first ? first_flags : ALLOW_USER);
        if (conversions[i].rank == RANK_NONE)
            return false;
    }
    return true;
}

static Conversion *conversion_room(Sema *sema, const CandidateSet *set, Conversion *room)
{
    return set->count <= INLINE_CONVERSIONS ? room
                                            : arena_array(sema->arena, Conversion, set->count);
}

static bool is_deleted_move(const Decl *function)
{
    return function->fn.is_deleted && function->fn.is_defaulted &&
           (function->fn.special == SPECIAL_MOVE_CONSTRUCTOR ||
            function->fn.special == SPECIAL_MOVE_ASSIGNMENT);
}

// The function itself, or the template's specialisation for the arguments from `first` on.
static Decl *function_for(Sema *sema, CandidateSet *set, Decl *decl, uint32_t first,
                          bool allows_user)
{
    if (decl->kind == DECL_TEMPLATE)
        decl = deduce_call(sema, decl, set->template_args, arguments_from(set, first),
                           set->count - first, allows_user, set->loc);
    else if ((set->template_args && !decl->template) ||
             (decl->kind == DECL_FUNCTION && !function_is_eligible(sema, decl, set->loc)))
        return NULL;
    if (!decl || decl->kind != DECL_FUNCTION || decl->is_invalid || is_deleted_move(decl))
        return NULL;
    return accepts_count(sema, decl, set->count - first) ? decl : NULL;
}

// [over.match.funcs]: what a using-declaration brings into a class counts as that class's member.
// This is the first class, from `cls` upwards, that has the member under its name.
static Decl *class_naming(Sema *sema, Decl *cls, const Decl *member)
{
    for (Found *found = lookup_declared_member(sema, cls, member->name); found;
         found = found->next) {
        if (found->decl == member)
            return cls;
    }
    Decl *naming = NULL;
    for (uint32_t i = 0; i < cls->cls.bases.count && !naming; i++)
        naming = class_naming(sema, cls->cls.bases.items[i].cls, member);
    return naming;
}

static void add_function(Sema *sema, CandidateSet *set, Found *found, bool takes_object)
{
    Conversion room[INLINE_CONVERSIONS];
    Conversion *conversions = conversion_room(sema, set, room);
    uint32_t first = takes_object;
    if (takes_object) {
        // The object comes first, so that a template that cannot take it is not substituted.
        Decl *shape =
            found->decl->kind == DECL_TEMPLATE ? template_generic(sema, found->decl) : found->decl;
        if (shape->kind != DECL_FUNCTION || type_is_error(shape->type))
            return;
        Expr *object = set->args[0];
        Decl *cls = NULL;
        if (object && found->by_using)
            cls = class_naming(sema, set->naming_class ? set->naming_class : object->type->decl,
                               found->decl);
        conversions[0] = conversion_of_object(sema, object, shape, cls ? cls : shape->parent);
        if (conversions[0].rank == RANK_NONE || (shape->fn.has_explicit_object && !object))
            return;
        first = !shape->fn.has_explicit_object;
    }
    Decl *function = function_for(sema, set, found->decl, first, true);
    if (function && convert_all(sema, set, function->type, first, ALLOW_USER, conversions))
        add_viable(sema, set,
                   (Candidate){.function = function, .found = found, .takes_object = takes_object},
                   conversions);
}

// Leaves out most of what the arguments from `first` on cannot suit.
static Found *plausible(Sema *sema, const CandidateSet *set, Found *found, uint32_t first)
{
    return overloads_for_arguments(sema, found, arguments_from(set, first), set->count - first,
                                   set->template_args);
}

void overload_add(Sema *sema, CandidateSet *set, Found *found)
{
    if (found)
        set->considered = found;
    for (found = plausible(sema, set, found, set->has_object); found; found = found->next)
        add_function(sema, set, found, set->has_object);
}

// [over.match.oper]: with no operand of class type, only functions that take an enumeration count.
static bool takes_enumeration(const CandidateSet *set, const Type *function)
{
    for (uint32_t i = 0; i < set->count && i < function->count; i++) {
        Type *type = set->args[i]->type;
        if (type_is_class(type) ||
            (type->kind == TYPE_ENUM &&
             type_referent(function->params[i])->unqualified == type->unqualified))
            return true;
    }
    return false;
}

void overload_add_operators(Sema *sema, CandidateSet *set, Operator op, TokenIndex at)
{
    Ident *name = sema->ast->names.operators[op];
    Type *left = set->args[0]->type;
    if (type_is_class(left) && (type_is_complete(sema, left, set->loc) || left->decl->cls.inner)) {
        set->considered = lookup_member(sema, left->decl, name, LOOKUP_ORDINARY, set->loc);
        for (Found *found = plausible(sema, set, set->considered, 1); found; found = found->next)
            add_function(sema, set, found, true);
    }
    if (op == OP_ASSIGN || op == OP_SUBSCRIPT || op == OP_ARROW)
        return;
    Found *others =
        lookup_by_arguments(sema, lookup_operator(sema, name, at), name, set->args, set->count);
    if (!set->considered)
        set->considered = others;
    for (others = plausible(sema, set, others, 0); others; others = others->next) {
        uint32_t before = set->viable.count;
        add_function(sema, set, others, false);
        if (set->viable.count > before &&
            !takes_enumeration(set, set->viable.items[before].function->type))
            set->viable.count = before;
    }
}

void overload_add_builtin(Sema *sema, CandidateSet *set, Type *const *params)
{
    Conversion conversions[3];
    Candidate candidate = {0};
    for (uint32_t i = 0; i < set->count; i++) {
        candidate.params[i] = params[i];
        conversions[i] = conversion_find(sema, set->args[i], params[i], ALLOW_USER);
        if (conversions[i].rank == RANK_NONE)
            return;
    }
    add_viable(sema, set, candidate, conversions);
}

void overload_add_surrogates(Sema *sema, CandidateSet *set, Decl *cls)
{
    Conversion room[INLINE_CONVERSIONS];
    Conversion *conversions = conversion_room(sema, set, room);
    for (Found *found = lookup_conversions(sema, cls); found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind != DECL_FUNCTION || function->fn.is_explicit)
            continue;
        Type *type = type_referent(function->type->base);
        type = type_is_pointer(type) ? type->base : type;
        if (type->kind != TYPE_FUNCTION || set->count - 1 < type->count ||
            (set->count - 1 > type->count && !type->signature.variadic))
            continue;
        if (conversion_of_object(sema, set->args[0], function, cls).rank == RANK_NONE)
            continue;
        conversions[0] =
            (Conversion){.rank = RANK_USER, .from = type, .to = type, .function = function};
        if (convert_all(sema, set, type, 1, ALLOW_USER, conversions))
            add_viable(sema, set,
                       (Candidate){.function = function,
                                   .found = found,
                                   .is_surrogate = true,
                                   .takes_object = true},
                       conversions);
    }
}

// ---- Initialisation

static bool is_list_constructor(Sema *sema, Decl *function)
{
    Type *type = function->type;
    return !type_is_error(type) && type->count &&
           initializer_list_element(sema, type_referent(type->params[0]));
}

static bool suits_flags(Sema *sema, Decl *decl, unsigned flags)
{
    Decl *shape = decl->kind == DECL_TEMPLATE ? template_generic(sema, decl) : decl;
    if (shape->kind != DECL_FUNCTION || ((flags & CONSTRUCT_NO_EXPLICIT) && shape->fn.is_explicit))
        return false;
    return !(flags & CONSTRUCT_LISTS_ONLY) || is_list_constructor(sema, shape);
}

// [class.copy.ctor], [over.match.funcs]: neither `X(X)` from a template, nor an inherited
// constructor that would copy.
static bool is_false_copy(Sema *sema, Decl *cls, Decl *function, uint32_t count)
{
    if (count != 1 || !function->type->count)
        return false;
    Type *first = function->type->params[0];
    if (function->parent == cls)
        return first == cls->type;
    return type_is_reference(first) && type_is_same_or_derived(sema, cls->type, first->base) &&
           type_is_same_or_derived(sema, first->base, function->parent->type);
}

void overload_add_initializers(Sema *sema, CandidateSet *set, Decl *cls, Found *found,
                               unsigned flags)
{
    Conversion room[INLINE_CONVERSIONS];
    Conversion *conversions = conversion_room(sema, set, room);
    set->considered = found;
    for (found = plausible(sema, set, found, 0); found; found = found->next) {
        if (found->decl->kind == DECL_TEMPLATE && !template_accepts_count(found->decl, set->count))
            continue;
        if (!suits_flags(sema, found->decl, flags))
            continue;
        Decl *function = function_for(sema, set, found->decl, 0, !(flags & CONSTRUCT_NO_USER));
        if (!function || (cls && is_false_copy(sema, cls, function, set->count)))
            continue;
        if ((flags & CONSTRUCT_NO_EXPLICIT) && function->fn.is_explicit)
            continue;
        bool copies = cls && function->type->count &&
                      type_referent(function->type->params[0])->unqualified == cls->type;
        unsigned first_flags = ALLOW_USER;
        if ((flags & CONSTRUCT_NO_USER) || (copies && (flags & CONSTRUCT_NO_USER_COPY)))
            first_flags = 0;
        else if (copies && set->count == 1 && !(flags & CONSTRUCT_NO_EXPLICIT))
            first_flags |= ALLOW_EXPLICIT;
        if (convert_all(sema, set, function->type, 0, first_flags, conversions))
            add_viable(sema, set, (Candidate){.function = function, .found = found}, conversions);
    }
}

void overload_add_constructors(Sema *sema, CandidateSet *set, Decl *cls)
{
    overload_add_initializers(sema, set, cls,
                              lookup_own_member(sema, cls, sema->ast->names.constructor), 0);
}

OverloadResult overload_pick_for_list(Sema *sema, CandidateSet *set, Decl *cls, Found *found,
                                      Expr **list, unsigned flags)
{
    ExprVec *elements = &(*list)->list;
    if (!elements->count) {
        overload_add_initializers(sema, set, cls, found, flags);
        if (set->viable.count)
            return overload_pick(sema, set);
    }
    set->args = list;
    set->count = 1;
    overload_add_initializers(sema, set, cls, found, flags | CONSTRUCT_LISTS_ONLY);
    if (set->viable.count)
        return overload_pick(sema, set);
    set->args = elements->items;
    set->count = elements->count;
    if (elements->count == 1 && elements->items[0]->kind == EXPR_BRACED)
        flags |= CONSTRUCT_NO_USER_COPY;
    overload_add_initializers(sema, set, cls, found, flags);
    return overload_pick(sema, set);
}

// How the result of a conversion function gets to `to`; RANK_NONE if the function is no candidate.
static Conversion result_conversion(Sema *sema, Decl *function, Type *to, SourceLoc loc)
{
    Conversion none = {.rank = RANK_NONE};
    if (function->type->base->has_placeholder)
        function_require_body(sema, function, loc);
    Expr result = {.kind = EXPR_OPAQUE, .loc = loc};
    expr_yielding(&result, function->type->base);
    if (type_is_reference(to) && !reference_is_compatible(sema, to->base, result.type))
        return none;
    Conversion conversion = conversion_find(sema, &result, to, 0);
    bool must_be_exact = function->fn.is_explicit || function->template;
    return must_be_exact && conversion.rank != RANK_EXACT && !type_is_class(type_referent(to))
               ? none
               : conversion;
}

// An explicit conversion to another type is no candidate, so its constraints are not looked at.
static bool allows_explicit(Sema *sema, Decl *function, Type *to, unsigned flags, SourceLoc loc)
{
    return (flags & ALLOW_EXPLICIT) &&
           (function->type->base->has_placeholder ||
            result_conversion(sema, function, to, loc).rank != RANK_NONE);
}

// A generic lambda with no captures converts to a pointer to any specialisation of its invoker.
static Decl *generic_invoker(Sema *sema, Decl *closure, Type *to, SourceLoc loc)
{
    Decl *template = closure->cls.call_operator;
    if (!template || template->kind != DECL_TEMPLATE || !type_is_pointer(to) ||
        to->base->kind != TYPE_FUNCTION || !lambda_is_convertible(sema, closure))
        return NULL;
    Signature signature = to->base->signature;
    signature.this_quals = template_generic(sema, template)->type->signature.this_quals;
    return deduce_signature(sema, template, NULL,
                            type_with_signature(sema->ast, to->base, signature), loc);
}

static void add_conversion_functions(Sema *sema, CandidateSet *set, Type *to, unsigned flags)
{
    Expr *source = set->args[0];
    Decl *cls = source->type->decl;
    Decl *call_operator = cls->cls.is_closure ? generic_invoker(sema, cls, to, set->loc) : NULL;
    if (call_operator)
        add_viable(sema, set, (Candidate){.function = call_operator, .is_surrogate = true},
                   &(Conversion){.is_ignored = true});
    for (Found *found = lookup_conversions(sema, cls); found; found = found->next) {
        Decl *function = found->decl;
        if (!suits_flags(sema, function, flags & ALLOW_EXPLICIT ? 0 : CONSTRUCT_NO_EXPLICIT))
            continue;
        if (function->kind == DECL_TEMPLATE)
            function = template_generic(sema, function)->fn.has_explicit_object
                           ? function_for(sema, set, function, 0, false)
                           : deduce_conversion(sema, function, to, set->loc);
        if (!function)
            continue;
        Conversion object = function->fn.has_explicit_object
                                ? conversion_find(sema, source, function->type->params[0], 0)
                                : conversion_of_object(sema, source, function, cls);
        if (object.rank == RANK_NONE ||
            (function->fn.is_explicit && !allows_explicit(sema, function, to, flags, set->loc)) ||
            (!function->template && !function_is_eligible(sema, function, set->loc)))
            continue;
        Conversion result = result_conversion(sema, function, to, set->loc);
        if (result.rank == RANK_NONE)
            continue;
        Candidate candidate = {.function = function, .found = found, .takes_object = true};
        candidate.result = arena_copy(sema->arena, &result, sizeof result);
        add_viable(sema, set, candidate, &object);
    }
}

bool overload_add_own_conversions(Sema *sema, CandidateSet *set, Type *cls)
{
    CandidateSet own = {.args = set->args, .count = 1, .loc = set->loc};
    if (type_is_complete(sema, set->args[0]->type, set->loc))
        add_conversion_functions(sema, &own, cls, ALLOW_EXPLICIT);
    const uint32_t before = set->viable.count;
    vec_each (candidate, own.viable) {
        candidate->result = NULL;
        candidate->is_own_conversion = true;
        if (candidate->function->type->base->unqualified == cls)
            vec_push(sema->arena, &set->viable, *candidate);
    }
    return set->viable.count > before;
}

// [dcl.init.ref]: a conversion to an rvalue counts only if there is none to an lvalue.
static bool keep_lvalue_results(CandidateSet *set)
{
    uint32_t count = 0;
    vec_each (candidate, set->viable) {
        if (candidate->function->type->base->kind == TYPE_LVALUE_REF)
            set->viable.items[count++] = *candidate;
    }
    if (count)
        set->viable.count = count;
    return count != 0;
}

static void add_converting_constructors(Sema *sema, CandidateSet *set, Type *to)
{
    if (!type_is_class(to) || !type_is_complete(sema, to, set->loc))
        return;
    Found *constructors = lookup_own_member(sema, to->decl, sema->ast->names.constructor);
    overload_add_initializers(sema, set, to->decl, constructors,
                              CONSTRUCT_NO_EXPLICIT | CONSTRUCT_NO_USER);
}

// As in Clang, a reference binds to a constructed temporary if that takes the source better.
static bool loses_to_constructor(Sema *sema, const CandidateSet *conversions,
                                 const Candidate *conversion, Type *referent)
{
    CandidateSet set = {.args = conversions->args, .count = 1, .loc = conversions->loc};
    add_converting_constructors(sema, &set, referent);
    vec_push(sema->arena, &set.viable, *conversion);
    const Candidate *best = overload_pick(sema, &set).best;
    return best && best->function != conversion->function;
}

OverloadResult overload_pick_conversion(Sema *sema, CandidateSet *set, Type *to, unsigned flags)
{
    add_converting_constructors(sema, set, to);
    Type *from = set->args[0]->type;
    if (type_is_class(from) && type_is_complete(sema, from, set->loc))
        add_conversion_functions(sema, set, to, flags);
    const bool gives_lvalue = to->kind == TYPE_LVALUE_REF && keep_lvalue_results(set);
    const OverloadResult result = overload_pick(sema, set);
    if (result.best && type_is_reference(to) && !gives_lvalue &&
        loses_to_constructor(sema, set, result.best, to->base))
        return (OverloadResult){.status = OVERLOAD_NO_VIABLE};
    return result;
}

Expr *overload_build_call(Sema *sema, CandidateSet *set, Candidate *best, Decl *naming_class)
{
    Decl *function = best->function;
    Expr *object = best->takes_object ? set->args[0] : NULL;
    if (object && !naming_class)
        naming_class = object->type->decl;
    if (decl_is_member(function) &&
        !found_is_accessible(sema, naming_class, best->found,
                             function->fn.is_method ? object : NULL, set->loc))
        return sema->error;
    return build_direct_call(sema, function, object, arguments_from(set, best->takes_object),
                             set->count - best->takes_object, set->loc);
}
