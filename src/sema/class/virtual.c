// Virtual functions ([class.virtual]), abstract classes, and the use of virtual tables.
#include "abi/vtable.h"
#include "sema/class/facts.h"
#include "sema/message/explain.h"

// What a function has in common with those that it overrides.
static Term *slot_of(Ast *ast, const Decl *method)
{
    const Type *type = method->type;
    Signature signature = {.this_quals = type->signature.this_quals,
                           .ref = type->signature.ref,
                           .variadic = type->signature.variadic};
    Type *result = method->fn.kind == FUNCTION_CONVERSION ? type->base : ast->basic[TYPE_VOID];
    Term shape = {.kind = TERM_NAME, .value = 0};
    shape.type = type_function(ast, result, type->params, (uint32_t)type->count, signature);
    shape.name = method->name;
    return term_intern(ast, &shape, NULL, 0);
}

// A static function conflicts with a virtual one whatever that says of `this`.
static Decl *find_in_slot(const Decl *cls, const Decl *method)
{
    if (method->fn.is_method)
        return map_get(&cls->cls.slots, method->fn.slot);
    const Type *type = method->type;
    vec_each (own, cls->cls.virtuals) {
        const Type *other = (*own)->type;
        bool is_same = (*own)->name == method->name && other->count == type->count &&
                       other->signature.variadic == type->signature.variadic;
        for (uint64_t i = 0; is_same && i < type->count; i++)
            is_same = other->params[i] == type->params[i];
        if (is_same)
            return *own;
    }
    return NULL;
}

static void collect_overridden(Sema *sema, Decl *cls, Decl *method)
{
    vec_each (base, cls->cls.bases) {
        if (!base->cls->cls.is_polymorphic)
            continue;
        Decl *overridden = find_in_slot(base->cls, method);
        if (!overridden)
            collect_overridden(sema, base->cls, method);
        else if (!decls_contain(&method->fn.overridden, overridden))
            vec_push(sema->arena, &method->fn.overridden, overridden);
    }
}

static bool is_covariant(Sema *sema, Decl *method, Type *old_result)
{
    Type *result = method->type->base;
    if (result->kind != old_result->kind || result->quals != old_result->quals ||
        !(type_is_pointer(result) || type_is_reference(result)))
        return false;
    Type *derived = result->base;
    Type *base = old_result->base;
    if (!type_is_class(derived) || !type_is_class(base) || (derived->quals & ~base->quals))
        return false;
    if (derived->decl == base->decl)
        return true;
    if (derived->decl->cls.state != STATE_DEFINING && !type_is_complete(sema, derived, method->loc))
        return false;
    if (!class_is_derived_from(derived->decl, base->decl))
        return false;
    Context saved = sema_begin_trap(sema);
    sema->context.accessor = method;
    class_base_path(sema, derived->decl, base->decl, true, method->loc);
    return sema_end_trap(sema, saved);
}

static const char *overriding_fault(Sema *sema, Decl *method, Decl *overridden)
{
    Type *result = method->type->base;
    if (!method->fn.is_method)
        return "is static, and overrides a virtual function";
    if (method->type->signature.is_vectorcall != overridden->type->signature.is_vectorcall ||
        method->type->signature.is_ms_abi != overridden->type->signature.is_ms_abi)
        return "has a calling convention other than that of the function it overrides";
    if (method->fn.is_consteval != overridden->fn.is_consteval)
        return "differs in 'consteval' from the function it overrides";
    if (overridden->is_final)
        return "overrides a 'final' function";
    if (result != overridden->type->base && !type_is_error(result) &&
        !is_covariant(sema, method, overridden->type->base))
        return "has a return type that is not covariant with that of the function it overrides";
    if (!method->fn.is_defaulted && method->fn.is_deleted != overridden->fn.is_deleted)
        return method->fn.is_deleted ? "is deleted, and overrides a function that is not"
                                     : "overrides a deleted function";
    if (!method->fn.noexcept_pending && !method->type->signature.is_noexcept &&
        !method->fn.is_deleted && function_is_noexcept(sema, overridden, method->loc) &&
        !sema_tolerates(sema, method->loc, "microsoft-exception-spec",
                        "an overrider with a more lax exception specification"))
        return "has an exception specification more lax than that of the function it overrides";
    return NULL;
}

static const char *virtual_fault(const Decl *cls, const Decl *method)
{
    const FunctionDecl *function = &method->fn;
    if (function->is_override && !function->overridden.count)
        return "is marked 'override' but does not override any member function";
    if (!function->is_virtual) {
        if (function->is_pure)
            return "is not virtual and cannot be declared pure";
        return method->is_final ? "is not virtual and cannot be marked 'final'" : NULL;
    }
    if (!function->is_method || function->kind == FUNCTION_CONSTRUCTOR || decl_is_union(cls))
        return "cannot be virtual";
    return method->type->base->has_placeholder ? "is virtual and cannot deduce its return type"
                                               : NULL;
}

void virtual_add_method(Sema *sema, Decl *cls, Decl *method)
{
    FunctionDecl *function = &method->fn;
    bool may_override = cls->cls.is_polymorphic && (method->name->uses & USE_VIRTUAL);
    if (may_override || function->is_virtual)
        function->slot = slot_of(sema->ast, method);
    if (may_override)
        collect_overridden(sema, cls, method);
    vec_each (overridden, function->overridden) {
        const char *fault = overriding_fault(sema, method, *overridden);
        if (fault) {
            sema_error(sema, method->loc, "'%s' %s", print_name(sema->ast, method), fault);
            sema_note(sema, (*overridden)->loc, "overridden virtual function is here");
            break;
        }
    }
    if (function->overridden.count && function->is_method)
        function->is_virtual = true;
    const char *fault = virtual_fault(cls, method);
    if (fault) {
        sema_error(sema, method->loc, "'%s' %s", print_name(sema->ast, method), fault);
        for (uint32_t i = 0; function->is_override && i < cls->cls.bases.count; i++)
            note_mismatches(sema,
                            lookup_member(sema, cls->cls.bases.items[i].cls, method->name,
                                          LOOKUP_ORDINARY, method->loc),
                            method->type);
        function->is_virtual = function->is_pure = false;
    }
    if (function->is_virtual) {
        method->name->uses |= USE_VIRTUAL;
        cls->cls.is_polymorphic = true;
        vec_push(sema->arena, &cls->cls.virtuals, method);
        *map_slot(sema->arena, &cls->cls.slots, function->slot) = method;
    }
}

// A function that overrides one of a virtual base.
typedef struct {
    Decl *function;
    Decl *root; // the virtual base whose non-virtual part declares it; null for the complete class
} Overrider;

typedef struct {
    Sema *sema;
    Decl *virtual_base;
    Decl *function;
    VEC(Overrider) found;
    DeclVec visited_roots;
} OverriderSearch;

static void collect_overriders(OverriderSearch *search, Decl *cls, Decl *root)
{
    if (!class_has_virtual_base(cls, search->virtual_base))
        return;
    Arena *arena = search->sema->arena;
    Decl *own = find_in_slot(cls, search->function);
    if (own) {
        vec_push(arena, &search->found, ((Overrider){own, root}));
        return;
    }
    vec_each (base, cls->cls.bases) {
        if (!base->is_virtual) {
            collect_overriders(search, base->cls, root);
        } else if (class_has_virtual_base(base->cls, search->virtual_base) &&
                   !decls_contain(&search->visited_roots, base->cls)) {
            vec_push(arena, &search->visited_roots, base->cls);
            collect_overriders(search, base->cls, base->cls);
        }
    }
}

// How many final overriders a function of a virtual base has in the classes derived from that base.
static uint32_t count_overriders(Sema *sema, Decl *cls, Decl *virtual_base, Decl *function)
{
    Overrider found[8];
    Decl *visited[8];
    OverriderSearch search = {sema, virtual_base, function, VEC_IN(found), VEC_IN(visited)};
    collect_overriders(&search, cls, NULL);
    uint32_t count = 0;
    vec_each (overrider, search.found) {
        bool is_dominated = false;
        vec_each (rival, search.found)
            is_dominated |=
                overrider->root && class_has_virtual_base(rival->function->parent, overrider->root);
        count += !is_dominated;
    }
    return count;
}

// `part` is the virtual base, or one of its non-virtual bases.
static bool check_unique_overriders(Sema *sema, Decl *cls, Decl *virtual_base, Decl *part)
{
    vec_each (function, part->cls.virtuals) {
        if (count_overriders(sema, cls, virtual_base, *function) > 1)
            return error_false(
                sema, cls->loc, "virtual function '%s' has more than one final overrider in '%s'",
                print_qualified_name(sema->ast, *function), print_type(sema->ast, cls->type));
    }
    vec_each (base, part->cls.bases) {
        if (!base->is_virtual && !check_unique_overriders(sema, cls, virtual_base, base->cls))
            return false;
    }
    return true;
}

// Overriders can compete only in a virtual base that lies below two direct bases.
static void check_shared_bases(Sema *sema, Decl *cls)
{
    uint32_t *counts = arena_array(sema->arena, uint32_t, cls->cls.virtual_bases.count);
    vec_each (base, cls->cls.bases) {
        vec_each (shared, base->cls->cls.virtual_bases) {
            if (++counts[class_virtual_base_index(cls, *shared)] == 2)
                check_unique_overriders(sema, cls, *shared, *shared);
        }
    }
}

static void find_pure_functions(Sema *sema, Decl *cls)
{
    DeclVec *pure = &cls->cls.facts->pure;
    vec_each (base, cls->cls.bases) {
        vec_each (function, base->cls->cls.facts->pure) {
            if (!base->is_virtual && !find_in_slot(cls, *function))
                vec_push(sema->arena, pure, *function);
        }
    }
    vec_each (function, cls->cls.virtuals) {
        if ((*function)->fn.is_pure)
            vec_push(sema->arena, pure, *function);
    }
    cls->cls.is_abstract = pure->count;
    vec_each (base, cls->cls.virtual_bases) {
        vec_each (function, (*base)->cls.facts->pure)
            cls->cls.is_abstract |= !count_overriders(sema, cls, *base, *function);
    }
}

bool class_inherits_virtual(const Decl *cls, const Ident *name)
{
    vec_each (base, cls->cls.bases) {
        vec_each (function, base->cls->cls.virtuals) {
            if ((*function)->name == name)
                return true;
        }
        if (class_inherits_virtual(base->cls, name))
            return true;
    }
    return false;
}

// The rules for a destructor whose deletion or `noexcept` depends on the members of its class.
static void check_virtual_destructor(Sema *sema, Decl *destructor)
{
    vec_each (overridden, destructor->fn.overridden) {
        if (destructor->fn.is_defaulted &&
            destructor->fn.is_deleted != (*overridden)->fn.is_deleted) {
            sema_error(sema, destructor->loc,
                       "deleted function '%s' cannot override a non-deleted function",
                       print_name(sema->ast, destructor));
            return;
        }
        // What a nested class says of exceptions may need the rest of the class around it.
        if (destructor->parent->origin == ORIGIN_ORDINARY && !destructor->fn.is_deleted &&
            !decl_is_member(destructor->parent) &&
            !function_is_noexcept(sema, destructor, destructor->loc) &&
            function_is_noexcept(sema, *overridden, destructor->loc) &&
            !sema_tolerates(sema, destructor->loc, "microsoft-exception-spec",
                            "an overrider with a more lax exception specification")) {
            sema_error(sema, destructor->loc,
                       "'%s' has an exception specification more lax than that of the function it "
                       "overrides",
                       print_name(sema->ast, destructor));
            return;
        }
    }
}

void virtual_complete(Sema *sema, Decl *cls)
{
    const Names *names = &sema->ast->names;
    Ident *assign = names->operators[OP_ASSIGN];
    if ((assign->uses & USE_VIRTUAL) && class_inherits_virtual(cls, assign))
        specials_settle(sema, cls, ASSIGNMENTS);
    if (cls->cls.destructor || class_inherits_virtual(cls, names->destructor)) {
        specials_settle(sema, cls, DESTRUCTOR);
        check_virtual_destructor(sema, cls->cls.destructor);
    }
    find_pure_functions(sema, cls);
    // The unit that defines the key function emits the tables, even if it makes no object.
    if (class_key_function(sema->ast, cls))
        class_use_vtable(sema, cls, cls->loc);
    if (cls->cls.bases.count > 1)
        check_shared_bases(sema, cls);
}

void class_use_vtable(Sema *sema, Decl *cls, SourceLoc loc)
{
    ClassFacts *facts = cls->cls.facts;
    if (!class_is_dynamic(cls) || cls->cls.is_vtable_used || facts->is_vtable_queued)
        return;
    facts->is_vtable_queued = true;
    vec_push(sema->arena, &class_state(sema)->vtable_queue, ((VtableUse){cls, loc, sema->need}));
}

// Overridden functions are included, since the tables used during construction hold them.
static void use_virtual_functions(Sema *sema, Decl *cls, SourceLoc loc)
{
    if (cls->cls.facts->are_virtuals_used)
        return;
    cls->cls.facts->are_virtuals_used = true;
    vec_each (function, cls->cls.virtuals) {
        if (!(*function)->fn.is_pure && !(*function)->fn.is_deleted)
            decl_use(sema, *function, loc);
    }
    vec_each (base, cls->cls.bases)
        use_virtual_functions(sema, base->cls, loc);
}

bool class_mark_vtables(Sema *sema)
{
    ClassState *state = class_state(sema);
    bool has_marked = class_mark_exports(sema);
    for (uint32_t i = 0; i < state->vtable_queue.count; i++) {
        VtableUse use = state->vtable_queue.items[i];
        use.cls->cls.facts->is_vtable_queued = false;
        if (use.cls->cls.state != STATE_COMPLETE ||
            vtable_linkage(sema->ast, use.cls) == LINKAGE_ELSEWHERE)
            continue;
        if (state->vtable_rounds > sema->lang->template_depth)
            diag_fatal(sema->ast->diag, use.loc,
                       "recursive template instantiation exceeded maximum depth of %u",
                       sema->lang->template_depth);
        use.cls->cls.is_vtable_used = true;
        vec_push(sema->arena, &sema->unit->dynamic_classes, use.cls);
        Frame frame;
        sema->need = use.user;
        sema_enter(sema, &frame, use.cls->cls.inner, use.cls, use.loc);
        use_virtual_functions(sema, use.cls, use.loc);
        // There, each unit with the table makes the deleting destructor.
        Decl *destructor = use.cls->cls.destructor;
        if (sema->ast->target->is_microsoft && destructor && destructor->fn.is_virtual &&
            !destructor->fn.is_deleted && !destructor->fn.deallocator) {
            class_use_deallocator(sema, destructor, use.loc);
            decl_use(sema, destructor, use.loc);
        }
        sema_leave(sema, &frame);
        has_marked = true;
    }
    sema->need = NULL;
    state->vtable_rounds += has_marked;
    state->vtable_queue.count = 0;
    return has_marked;
}
