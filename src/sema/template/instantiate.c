// Instantiation of classes. What decides a class's layout and special members is declared at once;
// in a system header, every other member waits for the first lookup of its name.
#include "sema/attribute.h"
#include "sema/class/class.h"
#include "sema/validate/validate.h"

void pattern_require_body(Sema *sema, Decl *pattern)
{
    Syn *deferred = pattern->cls.source->deferred;
    pattern->cls.source->deferred = NULL;
    if (deferred)
        sema_parsed(sema, deferred);
}

static bool is_marked_used(const Syn *syn)
{
    for (uint32_t i = 0; syn->kind == SYN_DECLARATOR && i < syn->declarator.attributes.count; i++) {
        const Syn *attribute = syn->declarator.attributes.items[i];
        if (attribute->kind == SYN_ATTRIBUTE && attribute->op == ATTRIBUTE_FLAG &&
            (attribute->attribute.flags & ATTR_USED))
            return true;
    }
    return false;
}

static bool is_needed_at_once(Sema *sema, const Decl *cls, const Decl *member)
{
    const Names *names = &sema->ast->names;
    if (!member->name || member->kind == DECL_FIELD)
        return member->kind != DECL_ENUM &&
               (member->kind != DECL_CLASS || member->cls.is_anonymous);
    if (member->name == names->constructor || member->name == names->destructor ||
        member->name->op == OP_ASSIGN || is_marked_used(member->syntax))
        return true;
    if (member->kind == DECL_TYPEDEF || member->kind == DECL_VARIABLE)
        return takes_member_address(member->syntax->declarator.type);
    if (member->kind != DECL_FUNCTION)
        return member->syntax->kind == SYN_DECLARATOR &&
               (member->syntax->declarator.specifiers & SPEC_GUIDE);
    return (member->syntax->declarator.specifiers & (SPEC_VIRTUAL | SPEC_OVERRIDE | SPEC_FINAL)) ||
           ((member->name->uses & USE_VIRTUAL) && cls->cls.is_polymorphic);
}

// A deduction guide sees through type aliases without instantiating the class.
static bool borrow_member(Sema *sema, Decl *phantom, Decl *pattern)
{
    if (pattern->kind == DECL_TYPEDEF ||
        (pattern->kind == DECL_TEMPLATE && pattern->tmpl.kind == TEMPLATE_ALIAS))
        return false;
    if (!pattern->name)
        return true;
    if (phantom->type->dependent)
        names_prepend(sema, &phantom->cls.names, pattern->name, pattern, 0);
    else if (type_is_complete(sema, phantom->type, phantom->loc))
        *map_slot(sema->arena, &phantom->cls.names, pattern->name) =
            lookup_declared_member(sema, phantom->type->decl, pattern->name);
    return true;
}

static Decl *declare_from_pattern(Sema *sema, Decl *cls, Decl *pattern)
{
    Syn *syn = pattern->syntax;
    if (syn->kind == SYN_TAG)
        return instantiate_tag(sema, syn);
    Decl *decl = sema_declare(sema, syn, pattern->access);
    if (!decl || decl == sema->invalid || decl->parent != cls || !pattern->name)
        return decl;
    if (decl->syntax == syn && decl->kind != DECL_TEMPLATE)
        decl->pattern = pattern;
    if (decl->kind == DECL_FUNCTION && decl_has_attribute(decl, ATTR_USED)) {
        decl->is_used = true;
        decl_need(sema, decl, decl->loc);
    }
    if (decl->kind == DECL_VARIABLE) {
        Type *type = decl->type;
        if (type->has_placeholder || (type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN) ||
            decl->template)
            variable_initialize_from(sema, decl, syn);
        else
            decl->var.is_pending = true;
    }
    return decl;
}

Decl *instance_declare_member(Sema *sema, Decl *cls, Decl *pattern)
{
    Instance *instance = cls->cls.instance;
    if (!instance || pattern->number >= instance->count)
        return sema->invalid;
    Decl **made = &instance->made[pattern->number];
    if (*made)
        return *made;
    *made = sema->invalid;
    if (instance->is_phantom && borrow_member(sema, cls, pattern))
        return *made;
    Frame frame;
    Decl *decl;
    if (instance->is_phantom) {
        sema_enter_substitution(sema, &frame, cls->cls.inner, NULL, 0);
        decl = declare_from_pattern(sema, cls, pattern);
        sema_leave_substitution(sema, &frame);
    } else {
        sema_enter(sema, &frame, cls->cls.inner,
                   sema->frame && sema->frame->subject == cls ? NULL : cls, instance->loc);
        decl = declare_from_pattern(sema, cls, pattern);
        sema_leave(sema, &frame);
    }
    return *made = decl ? decl : sema->invalid;
}

static void declare_oldest_first(Sema *sema, Decl *cls, Found *found)
{
    if (!found)
        return;
    declare_oldest_first(sema, cls, found->next);
    // An enumerator comes with its enumeration, and a field with its anonymous class.
    Decl *member = found->decl;
    while (member && member->parent != cls->pattern)
        member = member->parent;
    if (member && (cls->cls.state == STATE_COMPLETE || !is_needed_at_once(sema, cls, member)))
        instance_declare_member(sema, cls, member);
}

void instance_declare_name(Sema *sema, Decl *cls, Ident *name)
{
    Found *found = map_get(&cls->pattern->cls.names, name);
    if (!found)
        return;
    declare_oldest_first(sema, cls, map_get(&cls->pattern->cls.names, tag_key(name)));
    declare_oldest_first(sema, cls, found);
}

Instance *instance_new(Sema *sema, const Decl *pattern, SourceLoc loc)
{
    Instance *instance = arena_new(sema->arena, Instance);
    instance->count = pattern->cls.source->members.count;
    instance->made = arena_array(sema->arena, Decl *, instance->count);
    instance->loc = loc;
    return instance;
}

static void define_from_pattern(Sema *sema, Decl *cls, Decl *pattern, SourceLoc loc)
{
    ClassPattern *source = pattern->cls.source;
    cls->pattern = pattern;
    cls->loc = pattern->loc;
    cls->syntax = source->tag;
    cls->cls.tag = pattern->cls.tag;
    cls->cls.is_anonymous = pattern->cls.is_anonymous;
    cls->is_final = source->tag->tag.specifiers & SPEC_FINAL;
    sema->context.scope = scope_of_class(sema, cls, sema->context.scope);
    class_begin(sema, cls);
    vec_each (base, source->bases)
        class_add_bases_from(sema, cls, *base);
    validate_base_names(sema, cls);

    cls->cls.instance = instance_new(sema, pattern, loc);
    bool is_lazy = syn_is_deferrable(sema, source->tag);
    vec_each (member, source->members) {
        if (!is_lazy || is_needed_at_once(sema, cls, *member))
            instance_declare_member(sema, cls, *member);
    }
    // Once the class is complete, a name that has any of its members has all of them.
    vec_each (member, source->members) {
        if (cls->cls.is_polymorphic && (*member)->name && ((*member)->name->uses & USE_VIRTUAL))
            instance_declare_member(sema, cls, *member);
    }
    class_finish(sema, cls, source->tag);
}

void class_instantiate(Sema *sema, Decl *cls, SourceLoc loc)
{
    if (cls->origin == ORIGIN_SPECIALIZED || cls->is_resolving || (!cls->template && !cls->pattern))
        return;
    trace_open(sema->ast->diag->trace, "InstantiateClass");
    Frame frame;
    sema_enter(sema, &frame, cls->scope, cls, loc);
    Decl *pattern = cls->pattern;
    Scope *outer = cls->scope;
    Term **args = NULL;
    if (cls->template) {
        args = cls->args->items;
        cls->is_resolving = true;
        Partial *partial = partial_select(sema, cls->template, cls->args, &args, loc);
        cls->is_resolving = false;
        pattern = partial ? partial->body : cls->template->tmpl.facts->body;
        outer = partial ? partial->source.outer : outer;
    }
    ClassPattern *source = pattern->cls.source;
    pattern_require_body(sema, pattern);
    uint32_t used = 0;
    if (source->is_outside)
        outer = definition_scope(sema, cls->parent, source->tag->tag.heads, &used);
    if (outer && pattern->cls.state == STATE_COMPLETE && cls->cls.state == STATE_DECLARED) {
        sema->context.scope = source->head ? scope_bind(sema, outer, source->head, args) : outer;
        define_from_pattern(sema, cls, pattern, loc);
    }
    sema_leave(sema, &frame);
    sema_close_span(sema, cls);
}

static void set_member_origin(Sema *sema, Decl *member, Origin origin, SourceLoc loc)
{
    if (member->origin == ORIGIN_SPECIALIZED || member->origin == ORIGIN_EXPLICIT ||
        member->is_implicit || decl_has_attribute(member, ATTR_NO_INSTANTIATION))
        return;
    if (member->kind == DECL_CLASS) {
        class_instantiate_explicitly(sema, member, origin, loc);
    } else if (member->kind == DECL_VARIABLE ||
               (member->kind == DECL_FUNCTION && !member->fn.is_defaulted)) {
        member->origin = origin;
        if (origin == ORIGIN_EXPLICIT)
            decl_need(sema, member, loc);
    }
}

void class_instantiate_explicitly(Sema *sema, Decl *cls, Origin origin, SourceLoc loc)
{
    if (cls->origin == ORIGIN_SPECIALIZED || cls->origin == ORIGIN_EXPLICIT)
        return;
    // Members that are declared from here on get the origin from their class.
    if (origin == ORIGIN_EXPLICIT) {
        if (cls->template ? !require_complete(sema, cls->type, loc)
                          : !type_is_complete(sema, cls->type, loc))
            return;
        vec_each (member, cls->pattern->cls.source->members)
            instance_declare_member(sema, cls, *member);
    }
    cls->origin = origin;
    for (uint32_t i = 0; i < cls->cls.members.count; i++)
        set_member_origin(sema, cls->cls.members.items[i], origin, loc);
    class_note_export(sema, cls);
    if (origin == ORIGIN_EXPLICIT && class_is_dynamic(cls))
        class_use_vtable(sema, cls, loc);
}
