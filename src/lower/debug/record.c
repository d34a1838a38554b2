// The members of classes.
//
// A class of the user's shows every member that has been declared. A class in a system header shows
// its data and its typedefs, which pretty-printers look up, and only those other members that the
// unit uses. That keeps objects small.
#include "lower/debug/describer.h"

#include "abi/layout.h"
#include "abi/mangle.h"
#include "abi/vtable.h"
#include "ast/linkage.h"

static void add_base(Describer *d, DebugNode *record, Decl *cls, const Base *base)
{
    DebugNode *node = debug_node(d->unit, DEBUG_BASE, record, NULL, 0);
    node->type = type_decl_node(d, base->cls);
    node->access = access_in(cls, base->access);
    node->is_virtual = base->is_virtual;
    if (base->is_virtual) {
        VirtualBaseEntry entry = vtable_describe_base(d->ast, cls, base->cls);
        node->offset = entry.distance;
        node->size = entry.pointer_offset;
    } else {
        node->offset = layout_base_offset(d->ast, cls, base->cls);
    }
}

// Debuggers know a table pointer by its name, and by that of the type that it points to.
static void add_table_pointer(Describer *d, DebugNode *record, Decl *cls)
{
    Decl *holder = cls;
    while (layout_primary_base(d->ast, holder))
        holder = layout_primary_base(d->ast, holder);
    record->type = type_decl_node(d, holder);
    if (!layout_has_own_table_pointer(d->ast, cls))
        return;

    if (!d->table_pointer_type) {
        DebugNode *entry = debug_node(d->unit, DEBUG_POINTER, NULL, "__vtbl_ptr_type", 0);
        Type *function = type_function(d->ast, d->ast->basic[TYPE_INT], NULL, 0, (Signature){0});
        entry->type = type_node(d, function, NULL);
        entry->size = d->ast->target->pointer_size;
        d->table_pointer_type = wrapper_node(d, DEBUG_POINTER, entry);
    }
    const char *name = arena_format(d->arena, "_vptr$%s", cls->name ? cls->name->text : "");
    DebugNode *node = debug_node(d->unit, DEBUG_FIELD, record, name, 0);
    node->type = d->table_pointer_type;
    node->is_artificial = true;
}

// A closure's fields go by the names of what they capture, so that its body finds them by `this`.
static const char *field_name(const Decl *field)
{
    if (field->parent->cls.is_closure && !field->field.captured)
        return "this";
    const Ident *name = field->parent->cls.is_closure ? field->field.captured->name : field->name;
    return name ? name->text : NULL;
}

static void add_field(Describer *d, DebugNode *record, Decl *field)
{
    bool is_bit_field = field->field.is_bit_field;
    if (is_bit_field && !field->name)
        return;
    DebugNode *node = debug_node(d->unit, DEBUG_FIELD, record, field_name(field), field->loc);
    node->type = type_node(d, field->type, field->spelled);
    node->access = access_in(field->parent, field->access);
    node->offset = layout_field_bit_offset(d->ast, field) / (is_bit_field ? 1 : 8);
    if (is_bit_field)
        node->size = field->field.width;
}

static void fill_method(Describer *d, DebugNode *node, Decl *method)
{
    const FunctionDecl *fn = &method->fn;
    fill_function(d, node, method);
    // A constructor or destructor has several symbols, which its definitions name.
    bool has_variants = fn->kind == FUNCTION_CONSTRUCTOR || fn->kind == FUNCTION_DESTRUCTOR;
    if (!has_variants)
        node->linkage_name = mangle_function(d->ast, method, VARIANT_COMPLETE);
    node->is_explicit = fn->is_explicit;
    node->is_deleted = fn->is_deleted;
    node->is_virtual = fn->is_virtual;
    node->is_pure = fn->is_pure;
    node->is_override = fn->overridden.count > 0;
    if (fn->is_virtual && !fn->is_consteval) {
        VirtualFunctionEntry entry = vtable_describe_function(d->ast, method);
        node->offset = entry.index;
        node->size = entry.this_offset;
    }
    if (fn->is_method)
        add_this_parameter(d, node, method->parent->type, method->type);
    add_signature(d, node, method->type);
}

DebugNode *member_node(Describer *d, Decl *member)
{
    finish_record(d, member->parent);
    DebugNode *node = map_get(&d->nodes, member);
    if (node)
        return node;
    node = entity_node(d, member->kind == DECL_FUNCTION ? DEBUG_FUNCTION : DEBUG_VARIABLE, member);
    remember(d, &d->nodes, member, node);
    node->is_declaration = true;
    if (member->kind == DECL_FUNCTION) {
        fill_method(d, node, member);
    } else {
        node->type = type_node(d, member->type, member->spelled);
        node->is_external = true;
        set_constant(d, node, member);
    }
    return node;
}

static void add_member(Describer *d, Decl *member, bool is_in_system_class)
{
    if (member->is_pattern || member->is_invalid || !member->type || member->is_implicit ||
        member->type->dependent || member->template || decl_has_attribute(member, ATTR_NODEBUG))
        return;
    switch (member->kind) {
    case DECL_FUNCTION:
        // Those that the unit emits declare themselves.
        if (!is_in_system_class ||
            (member->is_used && (!member->fn.body || member->origin == ORIGIN_EXTERN)))
            member_node(d, member);
        break;
    case DECL_VARIABLE:
        if (!is_in_system_class || member->is_referenced)
            member_node(d, member);
        break;
    case DECL_TYPEDEF: type_decl_node(d, member); break;
    case DECL_ENUM:
        if (!is_in_system_class)
            type_decl_node(d, member);
        break;
    default: break;
    }
}

void finish_record(Describer *d, Decl *cls)
{
    DebugNode *record = type_decl_node(d, cls);
    const ClassDecl *parts = &cls->cls;
    if (!record->is_declaration || parts->state != STATE_COMPLETE)
        return;
    record->is_declaration = false;
    record->size = layout_size(d->ast, cls->type);
    record->align = layout_requested_align(cls);
    record->is_inline = parts->is_anonymous && decl_is_member(cls);
    if (d->ast->lang->cxx)
        record->passing =
            parts->passes_in_registers ? DEBUG_PASSING_BY_VALUE : DEBUG_PASSING_BY_ADDRESS;

    add_template_arguments(d, record, cls);
    vec_each (base, parts->bases)
        add_base(d, record, cls, base);
    if (class_is_dynamic(cls))
        add_table_pointer(d, record, cls);
    vec_each (field, parts->fields)
        add_field(d, record, *field);
    bool is_system = is_in_system_header(d, cls);
    vec_each (member, parts->members)
        add_member(d, *member, is_system);
    vec_each (member, parts->virtuals)
        add_member(d, *member, is_system);
}
