// What attributes say about a declaration.
#include "abi/layout.h"
#include "sema/attribute/argument.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/expr/primary.h"
#include "sema/microsoft/microsoft.h"
#include "sema/warn/warn.h"

#include <string.h>

enum {
    MAX_ALIGNMENT = 1 << 28,
    MAX_PRIORITY = 65535,
};

static void request_alignment(Sema *sema, Attributes *attributes, Integer alignment, SourceLoc loc)
{
    if (!is_power_of_two(alignment))
        sema_error(sema, loc, "requested alignment is not a power of 2");
    else if (alignment > MAX_ALIGNMENT)
        sema_error(sema, loc, "requested alignment must be %d bytes or less", MAX_ALIGNMENT);
    else if (alignment > attributes->align)
        attributes->align = (uint32_t)alignment;
}

static void apply_aligned(Sema *sema, Attributes *attributes, Syn *attribute)
{
    Integer alignment = sema->ast->target->max_align;
    if (!attribute->attribute.args.count || attribute_integer(sema, attribute, &alignment))
        request_alignment(sema, attributes, alignment, syn_loc(sema, attribute));
}

static void apply_alignas_operand(Sema *sema, Attributes *attributes, Syn *operand)
{
    const SourceLoc loc = syn_loc(sema, operand);
    Expr *value = NULL;
    Type *type = check_type_or_expr(sema, operand, &value);
    Integer alignment = 0;
    if (type) {
        type = type_element(type_referent(type));
        if (!type_is_error(type) && require_complete(sema, type, loc))
            alignment = layout_align(sema->ast, type);
    } else if (!expr_is_error(value)) {
        value = convert_to_integer(sema, value);
        if (expr_is_error(value) || !eval_integer(sema, value, true, &alignment))
            return;
    }
    if (alignment)
        request_alignment(sema, attributes, alignment, loc);
}

static void apply_alignas(Sema *sema, Attributes *attributes, Syn *attribute)
{
    Syn *operand = attribute_argument(sema, attribute);
    if (!operand)
        return;
    if (operand->kind != SYN_EXPANSION) {
        apply_alignas_operand(sema, attributes, operand);
        return;
    }
    Expander expander = expander_start(sema, operand->expansion.packs, syn_loc(sema, operand));
    while (expander_next(sema, &expander))
        apply_alignas_operand(sema, attributes, operand->expansion.pattern);
}

static void add_abi_tag(Sema *sema, Attributes *attributes, Ident *tag)
{
    vec_each (existing, attributes->abi_tags) {
        if (*existing == tag)
            return;
    }
    vec_push(sema->arena, &attributes->abi_tags, tag);
}

static void apply_abi_tag(Sema *sema, Decl *decl, Syn *attribute)
{
    if (!attribute->attribute.args.count && decl->kind == DECL_NAMESPACE && decl->name)
        add_abi_tag(sema, decl->attributes, decl->name);
    vec_each (argument, attribute->attribute.args)
        add_abi_tag(sema, decl->attributes,
                    ident_of(sema->ast->idents, string_text(sema, *argument)));
}

// The other forms of `guard` are hints.
static bool says_nocf(Sema *sema, Syn *attribute)
{
    Syn *argument = attribute_argument(sema, attribute);
    return argument && !strcmp(argument->name.ident->text, "nocf");
}

static void apply_no_sanitize(Sema *sema, Attributes *attributes, Syn *attribute)
{
    attributes->unsanitized |= attribute->attribute.flags;
    vec_each (argument, attribute->attribute.args) {
        const char *name = string_text(sema, *argument);
        attributes->unsanitized |= sanitizers_named(name);
        if (!sanitizers_named(name))
            sema_warning(sema, syn_loc(sema, *argument), "unknown-sanitizers",
                         "unknown sanitizer '%s' ignored", name);
    }
}

// Its arguments count the parameters from 1, and `this` among them.
static void apply_nonnull(Sema *sema, Decl *decl, Syn *attribute)
{
    Attributes *attributes = decl->attributes;
    if (attribute->attribute.flags == SANITIZE_NONNULL_RESULT) {
        attributes->nonnull_result_loc = syn_loc(sema, attribute);
        return;
    }
    attributes->nonnull_loc = syn_loc(sema, attribute);
    if (!attribute->attribute.args.count)
        attributes->nonnull_parameters = UINT64_MAX;
    Integer first = 1 + (decl->kind == DECL_FUNCTION && decl->fn.is_method);
    vec_each (argument, attribute->attribute.args) {
        Integer number;
        if (!sema->context.scope->is_dependent &&
            check_integer_constant(sema, *argument, &number) && number >= first &&
            number - first < 63)
            attributes->nonnull_parameters |= UINT64_C(1) << (int)(number - first);
    }
}

// 0 if it is too large to matter, or wrong.
static uint8_t parameter_number(Sema *sema, Syn *argument)
{
    Integer number;
    return check_integer_constant(sema, argument, &number) && number > 0 && number <= UINT8_MAX
               ? (uint8_t)number
               : 0;
}

static void apply_format(Sema *sema, Attributes *attributes, Syn *attribute)
{
    const SynList args = attribute->attribute.args;
    if (args.count != 3) {
        sema_error(sema, syn_loc(sema, attribute), "'format' takes three arguments");
        return;
    }
    if (args.items[0]->kind != SYN_NAME)
        return;
    const char *family = ident_unwrapped(sema->arena, args.items[0]->name.ident);
    attributes->format = (FormatSignature){strcmp(family, "printf") == 0  ? FORMAT_PRINTF
                                           : strcmp(family, "scanf") == 0 ? FORMAT_SCANF
                                                                          : FORMAT_OTHER,
                                           parameter_number(sema, args.items[1]),
                                           parameter_number(sema, args.items[2])};
}

// A typedef is no type of its own, so any object of the type that it names may be aligned so.
static void note_realignment(Sema *sema, Decl *decl)
{
    Type *type = type_element(decl->type)->unqualified;
    void **lowest = map_slot(sema->arena, &sema->ast->realigned_types, type);
    if (!*lowest || decl->attributes->align < ((Decl *)*lowest)->attributes->align)
        *lowest = decl;
}

static void apply_visibility(Sema *sema, Attributes *attributes, Syn *attribute)
{
    const char *name = attribute_text(sema, attribute);
    Visibility visibility = name ? visibility_named(name) : VISIBILITY_UNSET;
    if (visibility)
        attributes->visibility = visibility;
    else if (name)
        sema_error(sema, syn_loc(sema, attribute), "unknown visibility '%s'", name);
}

static void apply_priority(Sema *sema, Attributes *attributes, Syn *attribute)
{
    Integer priority = 0;
    bool is_optional = attribute->attribute.flags;
    if ((is_optional && !attribute->attribute.args.count) ||
        !attribute_integer(sema, attribute, &priority))
        return;
    if (priority < 0 || priority > MAX_PRIORITY)
        sema_error(sema, syn_loc(sema, attribute), "a priority must be between 0 and %d",
                   MAX_PRIORITY);
    else
        attributes->priority = priority ? (uint32_t)priority : 1; // 0 would mean none
}

static void apply_cleanup(Sema *sema, Decl *decl, Syn *attribute)
{
    const SourceLoc loc = syn_loc(sema, attribute);
    if (decl->kind != DECL_VARIABLE || decl->var.storage != STORAGE_AUTOMATIC ||
        decl->var.is_parameter) {
        sema_warning(sema, loc, "ignored-attributes", "'cleanup' applies only to local variables");
        return;
    }
    Syn *argument = attribute_argument(sema, attribute);
    Expr *function = argument ? check_value(sema, argument) : sema->error;
    if (expr_is_error(function) || type_is_error(decl->type))
        return;
    if (function->kind != EXPR_DECL || function->decl->kind != DECL_FUNCTION ||
        function->type->count != 1 || !type_is_pointer(function->type->params[0])) {
        sema_error(sema, loc, "'cleanup' needs a function that takes one pointer");
        return;
    }
    Type *address = type_pointer(sema->ast, type_referent(decl->type));
    if (!decl->type->has_placeholder)
        init_copy(sema, function->type->params[0], expr_opaque(sema, address, loc));
    decl->attributes->cleanup = function->decl;
}

static void apply_inheritance(Sema *sema, Decl *decl, Syn *attribute)
{
    const Inheritance model = attribute->attribute.flags;
    if (decl->kind != DECL_CLASS)
        sema_error(sema, syn_loc(sema, attribute),
                   "'%s' applies only to a class that is no template",
                   attribute_name(sema, attribute));
    else if (decl->cls.inheritance && decl->cls.inheritance != model)
        sema_error(sema, syn_loc(sema, attribute),
                   "inheritance model differs from the earlier one");
    else
        decl->cls.inheritance = (uint8_t)model;
}

// Applies an attribute whose `flags` are no AttributeFlags. False for any other.
static bool apply_with_own_flags(Sema *sema, Decl *decl, Syn *attribute)
{
    Attributes *attributes = decl->attributes;
    const uint32_t flags = attribute->attribute.flags;
    switch (attribute->op) {
    case ATTRIBUTE_INHERITANCE: apply_inheritance(sema, decl, attribute); return true;
    case ATTRIBUTE_DECLSPEC:
        attributes->declspecs |= flags;
        if (flags & (DECLSPEC_VECTORCALL | DECLSPEC_MS_ABI))
            sema_error(sema, syn_loc(sema, attribute),
                       "'%s' needs a declarator with a parameter list",
                       attribute_name(sema, attribute));
        return true;
    case ATTRIBUTE_GUARD:
        attributes->code_traits |= says_nocf(sema, attribute) ? CODE_NO_FLOW_GUARD : 0;
        return true;
    case ATTRIBUTE_CODE:
        attributes->code_traits |= flags;
        if (flags == CODE_COMMON && sema->lang->cxx)
            sema_error(sema, syn_loc(sema, attribute), "'common' is not supported in C++");
        if (flags == CODE_INDIRECT && sema->ast->target->is_microsoft)
            sema_error(sema, syn_loc(sema, attribute), "'ifunc' is not supported for this target");
        if (flags == CODE_INDIRECT)
            attributes->alias = attribute_text(sema, attribute);
        return true;
    case ATTRIBUTE_NO_SANITIZE: apply_no_sanitize(sema, attributes, attribute); return true;
    case ATTRIBUTE_NONNULL: apply_nonnull(sema, decl, attribute); return true;
    default: return false;
    }
}

static void apply_flags(Sema *sema, Decl *decl, Syn *attribute)
{
    const uint32_t flags = attribute->attribute.flags;
    decl->attributes->flags |= flags;
    if (flags & ATTR_DEPRECATED) {
        decl->attributes->deprecation = attribute;
        warn_note_deprecation(sema, decl);
    }
    if (decl->kind != DECL_TYPEDEF)
        return;
    // A typedef is no type of its own, so the type that it names has to bear these.
    if (flags & ATTR_MAY_ALIAS)
        *map_slot(sema->arena, &sema->ast->aliasing_types, decl->type->unqualified) = decl->type;
    if ((flags & ATTR_TRANSPARENT_UNION) && type_is_class(decl->type))
        decl_attributes(sema->ast, decl->type->decl)->flags |= ATTR_TRANSPARENT_UNION;
}

static void apply_attribute(Sema *sema, Decl *decl, Syn *attribute)
{
    Attributes *attributes = decl_attributes(sema->ast, decl);
    if (apply_with_own_flags(sema, decl, attribute))
        return;
    apply_flags(sema, decl, attribute);
    switch (attribute->op) {
    case ATTRIBUTE_ABI_TAG: apply_abi_tag(sema, decl, attribute); return;
    case ATTRIBUTE_MS_STRUCT: attributes->is_ms_struct = true; return;
    case ATTRIBUTE_I386_CONVENTION:
        attributes->has_other_convention = true;
        if (decl->kind != DECL_FUNCTION)
            sema_error(sema, syn_loc(sema, attribute), "attribute '%s' is not supported yet",
                       attribute_name(sema, attribute));
        return;
    case ATTRIBUTE_SECTION: attributes->section = attribute_text(sema, attribute); return;
    case ATTRIBUTE_GUID: {
        const char *text = attribute_text(sema, attribute);
        if (text)
            guid_attach(sema, decl, text, syn_loc(sema, attribute));
        return;
    }
    case ATTRIBUTE_PROPERTY:
        sema_error(sema, syn_loc(sema, attribute), "only a non-static member can be a property");
        return;
    case ATTRIBUTE_TARGET:
        attributes->target = attribute_text(sema, attribute);
        if (attributes->target && strcmp(attributes->target, "default") == 0)
            sema_error(sema, syn_loc(sema, attribute), "function multiversioning is not supported");
        return;
    case ATTRIBUTE_VISIBILITY: apply_visibility(sema, attributes, attribute); return;
    case ATTRIBUTE_ALIAS:
        // A bare `weakref` gets its target from an `alias` beside it.
        if (attribute->attribute.args.count || !attribute->attribute.flags)
            attributes->alias = attribute_text(sema, attribute);
        return;
    default: break;
    }
    // The rest have operands that only an instantiation can check.
    if (sema->context.scope->is_dependent)
        return;
    switch (attribute->op) {
    case ATTRIBUTE_ALIGNED: apply_aligned(sema, attributes, attribute); break;
    case ATTRIBUTE_ALIGNAS: apply_alignas(sema, attributes, attribute); break;
    case ATTRIBUTE_CLEANUP: apply_cleanup(sema, decl, attribute); break;
    case ATTRIBUTE_PRIORITY: apply_priority(sema, attributes, attribute); break;
    case ATTRIBUTE_FORMAT: apply_format(sema, attributes, attribute); break;
    case ATTRIBUTE_FORMAT_ARG:
        if (attribute_argument(sema, attribute))
            attributes->translated_argument =
                parameter_number(sema, attribute->attribute.args.items[0]);
        break;
    default: break;
    }
    if (decl->kind == DECL_TYPEDEF && attributes->align)
        note_realignment(sema, decl);
}

void attributes_apply(Sema *sema, Decl *decl, SynList attributes)
{
    vec_each (attribute, attributes)
        apply_attribute(sema, decl, *attribute);
}

static bool passes_in_registers(Type *type)
{
    type = type_element(type);
    return !type_is_class(type) || type->decl->cls.passes_in_registers;
}

// `trivial_abi` changes nothing for a class that is trivial for calls already, or that a subobject
// or a vtable keeps from being so.
void attributes_check_class(Sema *sema, Decl *cls)
{
    if (!decl_has_attribute(cls, ATTR_TRIVIAL_ABI) || cls->cls.passes_in_registers ||
        class_is_dynamic(cls))
        return;
    vec_each (base, cls->cls.bases) {
        if (!passes_in_registers(base->cls->type))
            return;
    }
    vec_each (field, cls->cls.fields) {
        if (!passes_in_registers((*field)->type))
            return;
    }
    sema_error(sema, cls->loc,
               "attribute 'trivial_abi' is not supported yet on a class that has "
               "its own copy constructor, move constructor or destructor");
}
