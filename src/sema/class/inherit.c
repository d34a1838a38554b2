// Inheriting constructors ([class.inhctor.init]). Overload resolution sees the base's own
// constructor; the one made here is in no scope, and only hands its arguments on.
#include "sema/class/facts.h"

static bool offers_constructor(Sema *sema, Decl *cls, const Decl *constructor)
{
    if (cls == constructor->parent)
        return true;
    if (!cls->cls.facts->inherits_constructors)
        return false;
    for (Found *found = lookup_declared_member(sema, cls, constructor->name); found;
         found = found->next) {
        if (found->decl == constructor || found->decl == constructor->template)
            return true;
    }
    return false;
}

// Whether the constructor comes to `cls` through the given base, however far up that is.
static bool comes_through(Sema *sema, Decl *cls, const Decl *constructor, const Decl *wanted,
                          bool is_virtual)
{
    vec_each (base, cls->cls.bases) {
        if (!offers_constructor(sema, base->cls, constructor))
            continue;
        if (base->cls == wanted && base->is_virtual == is_virtual)
            return true;
        if (is_virtual && comes_through(sema, base->cls, constructor, wanted, true))
            return true;
    }
    return false;
}

// How many non-virtual subobjects of the constructor's class hand it down to `cls`.
static uint32_t count_origins(Sema *sema, Decl *cls, const Decl *constructor)
{
    uint32_t count = cls == constructor->parent;
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual && offers_constructor(sema, base->cls, constructor))
            count += count_origins(sema, base->cls, constructor);
    }
    return count;
}

bool inheriting_forwards_to(Sema *sema, Decl *constructor, Decl *base, bool is_virtual)
{
    return comes_through(sema, constructor->parent, constructor->fn.inherited, base, is_virtual);
}

Decl *class_inheriting_constructor(Sema *sema, Decl *cls, Decl *base_constructor, SourceLoc loc)
{
    Map *made = &cls->cls.facts->inheriting;
    Decl *constructor = map_get(made, base_constructor);
    if (!constructor) {
        constructor =
            function_implicit(sema, cls, base_constructor->name, base_constructor->type, cls->loc);
        *map_slot(sema->arena, made, base_constructor) = constructor;
        constructor->scope = cls->cls.inner;
        constructor->origin = cls->origin == ORIGIN_ORDINARY ? ORIGIN_ORDINARY : ORIGIN_IMPLICIT;
        constructor->access = base_constructor->access;
        constructor->is_inline = true;

        FunctionDecl *function = &constructor->fn;
        function->kind = FUNCTION_CONSTRUCTOR;
        function->is_method = true;
        function->is_explicit = base_constructor->fn.is_explicit;
        function->has_definition = true;
        function->noexcept_pending = true;
        function->inherited = base_constructor;
        Verdict verdict = special_judge(sema, constructor);
        function->is_deleted = verdict.is_deleted;
        constructor->is_constexpr = verdict.is_constexpr;
    }
    if (cls->cls.bases.count > 1 && count_origins(sema, cls, base_constructor) > 1)
        sema_error(sema, loc,
                   "constructor of '%s' is inherited from multiple base class subobjects",
                   print_type(sema->ast, base_constructor->parent->type));
    return constructor;
}

Decl *function_implicit(Sema *sema, Decl *parent, Ident *name, Type *type, SourceLoc loc)
{
    Decl *function = decl_new(sema->ast, DECL_FUNCTION, name, parent, loc);
    function->type = type;
    function->is_implicit = true;
    function->fn.param_count = (uint32_t)type->count;
    function->fn.params = arena_array(sema->arena, Decl *, type->count);
    for (uint32_t i = 0; i < type->count; i++) {
        Decl *param = decl_new(sema->ast, DECL_VARIABLE, NULL, function, loc);
        param->type = type->params[i];
        param->is_implicit = true;
        param->var.is_parameter = true;
        param->var.index = i;
        function->fn.params[i] = param;
    }
    return function;
}
