// Classes that a DLL exports: it must hold every member that a user of the class could call.
#include "sema/class/facts.h"
#include "sema/convert.h"

void class_note_export(Sema *sema, Decl *cls)
{
    if (decl_has_declspec(cls, DECLSPEC_DLLEXPORT) && !cls->is_pattern)
        vec_push(sema->arena, &class_state(sema)->exported, cls);
}

// Trivial assignments are exported, since their addresses can be taken.
static bool needs_definition(const Decl *member)
{
    if (member->kind == DECL_VARIABLE)
        return member->is_inline;
    if (member->kind != DECL_FUNCTION || member->fn.is_deleted || member->fn.is_consteval)
        return false;
    if (member->fn.is_trivial)
        return special_is_in(member->fn.special, ASSIGNMENTS);
    return member->fn.has_definition || member->fn.is_defaulted || member->is_implicit;
}

static void use_members(Sema *sema, const DeclVec *members)
{
    for (uint32_t i = 0; i < members->count; i++) {
        Decl *member = members->items[i];
        if (!member->template && needs_definition(member))
            decl_use(sema, member, member->loc);
    }
}

// Users that know nothing of its default arguments can still default-construct the class.
static void make_default_closure(Sema *sema, Decl *cls)
{
    Decl *constructor = special_select(sema, cls, SPECIAL_DEFAULT_CONSTRUCTOR, 0, 0);
    if (!constructor || !constructor->type->count || constructor->fn.is_deleted ||
        constructor->template)
        return;
    Expr *call = init_base_default(sema, cls, constructor->loc);
    cls->cls.default_closure = call && call->kind == EXPR_CONSTRUCT ? call : NULL;
}

bool class_mark_exports(Sema *sema)
{
    DeclVec exported = class_state(sema)->exported;
    class_state(sema)->exported = (DeclVec){0};
    vec_each (item, exported) {
        Decl *cls = *item;
        if (cls->cls.state != STATE_COMPLETE || cls->origin == ORIGIN_EXTERN)
            continue;
        Frame frame;
        sema_enter(sema, &frame, cls->cls.inner, cls, cls->loc);
        specials_settle(sema, cls, ALL_SPECIALS);
        use_members(sema, &cls->cls.members);
        use_members(sema, &cls->cls.facts->specials);
        make_default_closure(sema, cls);
        class_use_vtable(sema, cls, cls->loc);
        sema_leave(sema, &frame);
    }
    return exported.count > 0;
}
