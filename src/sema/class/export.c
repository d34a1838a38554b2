// Classes of a DLL. One that exports a class must hold every member that a user could call.
#include "ast/linkage.h"
#include "sema/attribute.h"
#include "sema/class/facts.h"
#include "sema/convert.h"
#include "sema/template/template.h"

enum {
    EITHER_DLL = DECLSPEC_DLLEXPORT | DECLSPEC_DLLIMPORT
};

static unsigned dll_of_pattern(const Decl *pattern)
{
    unsigned dll = 0;
    const Syn *tag = pattern->cls.source->tag;
    for (uint32_t i = 0; tag && i < tag->tag.attributes.count; i++) {
        const Syn *attribute = tag->tag.attributes.items[i];
        if (attribute->op == ATTRIBUTE_DECLSPEC)
            dll |= attribute->attribute.flags & EITHER_DLL;
    }
    return dll;
}

static bool is_from_partial(const Decl *cls)
{
    return cls->pattern && cls->pattern->cls.source->partial;
}

// The primary template speaks for its instances. What a partial specialisation says does not count.
static void inherit_from_template(Sema *sema, Decl *cls)
{
    if (is_from_partial(cls) && cls->attributes)
        cls->attributes->declspecs &= ~dll_of_pattern(cls->pattern);
    unsigned dll =
        linkage_written_dll(cls->template) | dll_of_pattern(cls->template->tmpl.facts->body);
    if (dll && !linkage_written_dll(cls))
        decl_attributes(sema->ast, cls)->declspecs |= dll;
}

// Users of a class call the members of its bases too, and nothing else says whose those of a
// template's instance are.
static void pass_to_bases(Sema *sema, const Decl *cls)
{
    vec_each (base, cls->cls.bases) {
        Decl *instance = base->cls;
        if (!instance->template || linkage_written_dll(instance) ||
            (instance->origin != ORIGIN_IMPLICIT && instance->origin != ORIGIN_EXTERN))
            continue;
        decl_attributes(sema->ast, instance)->declspecs |=
            linkage_written_dll(cls) | DECLSPEC_FROM_DERIVED;
        class_note_export(sema, instance);
    }
}

void class_note_export(Sema *sema, Decl *cls)
{
    if (cls->is_pattern || !sema->lang->microsoft)
        return;
    if (cls->template && cls->origin == ORIGIN_IMPLICIT)
        inherit_from_template(sema, cls);
    if (linkage_written_dll(cls))
        pass_to_bases(sema, cls);
    bool exports = decl_has_declspec(cls, DECLSPEC_DLLEXPORT);
    vec_each (member, cls->cls.members)
        exports |= cls->origin != ORIGIN_IMPLICIT && decl_has_declspec(*member, DECLSPEC_DLLEXPORT);
    if (exports)
        vec_push(sema->arena, &class_state(sema)->exported, cls);
}

// Trivial assignments are exported, since their addresses can be taken.
static bool needs_definition(const Decl *member)
{
    const Decl *cls = member->parent;
    if (member->kind == DECL_VARIABLE)
        return member->is_inline || member->origin == ORIGIN_IMPLICIT;
    if (member->kind != DECL_FUNCTION || member->fn.is_deleted || member->fn.is_consteval)
        return false;
    if (member->fn.is_trivial)
        return special_is_in(member->fn.special, ASSIGNMENTS);
    if (member->fn.is_defaulted || member->is_implicit)
        return true;
    // An exported template's functions still wait for a use, unless it is the base of an export.
    return member->origin == ORIGIN_IMPLICIT
               ? decl_has_declspec(cls, DECLSPEC_FROM_DERIVED) || is_from_partial(cls)
               : member->fn.has_definition;
}

static void use_members(Sema *sema, const DeclVec *members)
{
    for (uint32_t i = 0; i < members->count; i++) {
        Decl *member = members->items[i];
        bool is_exported = decl_has_declspec(member, DECLSPEC_DLLEXPORT) ||
                           decl_has_declspec(member->parent, DECLSPEC_DLLEXPORT);
        if (is_exported && !member->template && needs_definition(member))
            decl_use(sema, member, member->loc);
    }
}

// Users that know nothing of its default arguments can still default-construct the class.
static void make_default_closure(Sema *sema, Decl *cls)
{
    Decl *constructor = special_select(sema, cls, SPECIAL_DEFAULT_CONSTRUCTOR, 0, 0);
    if (!constructor || !constructor->type->count || constructor->fn.is_deleted ||
        constructor->template || !(linkage_written_dll(cls) | linkage_written_dll(constructor)))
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
        if (cls->pattern) {
            vec_each (member, cls->pattern->cls.source->members)
                instance_declare_member(sema, cls, *member);
        }
        specials_settle(sema, cls, ALL_SPECIALS);
        use_members(sema, &cls->cls.members);
        use_members(sema, &cls->cls.facts->specials);
        make_default_closure(sema, cls);
        if (decl_has_declspec(cls, DECLSPEC_DLLEXPORT))
            class_use_vtable(sema, cls, cls->loc);
        sema_leave(sema, &frame);
    }
    return exported.count > 0;
}
