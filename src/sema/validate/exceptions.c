// Dynamic exception specifications, which C++17 took out of the language ([except.spec] of C++14).
#include "sema/convert.h"
#include "sema/validate/fault.h"

static Type *listed_type(Sema *sema, Type *type)
{
    return type_decayed(sema->ast, type);
}

const char *listed_types_fault(Sema *sema, const Decl *function)
{
    vec_each (item, function->fn.throws) {
        Type *type = listed_type(sema, *item);
        if (type->kind == TYPE_RVALUE_REF)
            return "an exception specification cannot list an rvalue reference";
        const bool is_indirect = type_is_pointer(type) || type_is_reference(type);
        Type *object = is_indirect ? type->base : type;
        if (type_is_class(object)
                ? !object->decl->cls.inner && !type_is_complete(sema, object, function->loc)
                : type_is_void(type))
            return "an exception specification cannot list an incomplete type";
    }
    return NULL;
}

static bool lists_each(Sema *sema, Type *const *all, uint32_t all_count, Type *const *some,
                       uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        bool is_listed = false;
        for (uint32_t j = 0; j < all_count; j++)
            is_listed |= listed_type(sema, all[j]) == listed_type(sema, some[i]);
        if (!is_listed)
            return false;
    }
    return true;
}

bool listed_types_differ(Sema *sema, const Decl *function, const Syn *prototype)
{
    TypeVec types = {0};
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = true;
    check_type_list(sema, prototype->function.throws, &types);
    return sema_end_trap(sema, saved) &&
           !(lists_each(sema, types.items, types.count, function->fn.throws.items,
                        function->fn.throws.count) &&
             lists_each(sema, function->fn.throws.items, function->fn.throws.count, types.items,
                        types.count));
}

// Whether a handler of the first type might catch the second; true if in doubt.
static bool may_catch(Sema *sema, Type *handler, Type *thrown)
{
    handler = listed_type(sema, type_referent(handler));
    thrown = listed_type(sema, type_referent(thrown));
    return handler == thrown || handler->kind == TYPE_POINTER ||
           handler->kind == TYPE_MEMBER_POINTER || type_is_same_or_derived(sema, thrown, handler);
}

bool throws_more_than(Sema *sema, Decl *function, const Decl *overridden)
{
    if (!overridden->fn.throws.count || function->fn.kind == FUNCTION_DESTRUCTOR ||
        function_is_noexcept(sema, function, function->loc))
        return false;
    vec_each (thrown, function->fn.throws) {
        bool is_allowed = false;
        vec_each (allowed, overridden->fn.throws)
            is_allowed |= may_catch(sema, *allowed, *thrown);
        if (!is_allowed)
            return true;
    }
    return !function->fn.has_dynamic_spec;
}
