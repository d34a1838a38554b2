// Microsoft's names: template arguments.
#include "abi/layout.h"
#include "abi/microsoft/mangler.h"

#include <stdlib.h>
#include <string.h>

// A null `field` is the null pointer. `adjustment` is the offset of its own class in `cls`: Clang
// leaves that out, and so can give two arguments one name.
static void put_field_pointer(Mangler *m, Decl *cls, Decl *field, int64_t adjustment)
{
    Inheritance model = ms_inheritance(cls);
    int64_t offset = model >= INHERITANCE_VIRTUAL || cls->cls.is_polymorphic ? 0 : -1;
    if (field) {
        offset = adjustment + (int64_t)layout_member_offset(m->ast, field);
        if (model == INHERITANCE_VIRTUAL)
            offset -= (int64_t)ms_vbptr_owner_offset(m->ast, cls);
    }
    put_char(m, "000FG"[model]);
    ms_put_number(m, offset);
    if (model == INHERITANCE_UNSPECIFIED)
        ms_put_number(m, 0);
    if (model >= INHERITANCE_VIRTUAL)
        ms_put_number(m, field ? 0 : -1);
}

static void put_method_pointer(Mangler *m, Decl *cls, Decl *method, int64_t adjustment)
{
    Inheritance model = ms_inheritance(cls);
    if (!method && model == INHERITANCE_SINGLE) {
        put(m, "0A@");
        return;
    }
    put_char(m, "11HIJ"[model]);
    MsLocation location = {0};
    int64_t vbtable_offset = !method && model == INHERITANCE_UNSPECIFIED ? -1 : 0;
    if (method) {
        put_char(m, '?');
        if (method->fn.is_virtual) {
            location = ms_method_location(m->ast, method);
            ms_put_vcall_thunk(m, method);
        } else {
            ms_put_symbol(m, method, VARIANT_COMPLETE);
        }
        vbtable_offset = (int64_t)location.vbtable_index * VBTABLE_ENTRY_SIZE;
        if (!vbtable_offset && model == INHERITANCE_VIRTUAL)
            location.vfptr_offset -= ms_vbptr_owner_offset(m->ast, cls);
    }
    if (model >= INHERITANCE_MULTIPLE)
        ms_put_number(m, (uint32_t)(location.vfptr_offset + adjustment));
    if (model == INHERITANCE_UNSPECIFIED)
        ms_put_number(m, location.virtual_base ? ms_vbptr_offset(m->ast, cls) : 0);
    if (model >= INHERITANCE_VIRTUAL)
        ms_put_number(m, vbtable_offset);
}

static void put_real(Mangler *m, const Type *type, const char *spelling)
{
    float single = strtof(spelling, NULL);
    double twice = strtod(spelling, NULL);
    int64_t bits = 0;
    bool is_single = type->kind == TYPE_FLOAT;
    memcpy(&bits, is_single ? (void *)&single : &twice, is_single ? sizeof single : sizeof twice);
    put_char(m, is_single ? 'A' : 'B');
    ms_put_unsigned(m, (uint64_t)bits);
}

static const Term *item_of(const Term *value, uint32_t index)
{
    return value && index < value->count ? value->items[index] : NULL;
}

static void put_class_value(Mangler *m, Decl *cls, const Term *value)
{
    put_char(m, decl_is_union(cls) ? '7' : '2');
    ms_put_type(m, cls->type, QUALS_ESCAPED);
    uint32_t index = 0;
    vec_each (base, cls->cls.bases)
        ms_put_part(m, base->cls->type, item_of(value, index++), false);
    vec_each (item, cls->cls.fields) {
        Decl *field = *item;
        const Term *own = item_of(value, index++);
        if (!decl_is_union(cls)) {
            if (field->name || !field->field.is_bit_field)
                ms_put_part(m, field->type, own, true);
        } else if (item_of(value, 0) ? item_of(value, 0)->decl == field : index == 1) {
            ms_put_source_name(m, field->name ? field->name->text : "<unnamed>");
            ms_put_part(m, field->type, item_of(value, 1), false);
        }
    }
    put_char(m, '@');
}

// Inside the value of a class, a member goes by its name. A null `member` is the null pointer.
static void put_inner_member(Mangler *m, const Type *type, Decl *member)
{
    Decl *cls = type->owner->decl;
    bool is_method = type_is_method_pointer(type);
    if (is_method && member) {
        put(m, "E?");
        if (member->fn.is_virtual)
            ms_put_vcall_thunk(m, member);
        else
            ms_put_symbol(m, member, VARIANT_COMPLETE);
    } else if (is_method && ms_inheritance(cls) != INHERITANCE_SINGLE) {
        put_method_pointer(m, cls, NULL, 0);
    } else if (!is_method && ms_inheritance(cls) >= INHERITANCE_VIRTUAL) {
        put_field_pointer(m, cls, member, 0);
    } else if (member) {
        put_char(m, '8');
        Decl *outermost = member;
        for (; outermost->parent->cls.is_anonymous; outermost = outermost->parent->cls.holder)
            ms_put_source_name(m, "<unnamed-tag>");
        ms_put_scopes(m, outermost);
        put_char(m, '@');
        ms_put_unqualified_name(m, member);
        put_char(m, '@');
    } else {
        put_char(m, 'N');
    }
}

static bool is_anonymous_member(const Term *step)
{
    return step->kind == TERM_DECL && !step->decl->name;
}

// The kinds of the steps, last first; the variable, after `mark`; then what each step selects.
static void put_subobject(Mangler *m, const Term *address, const char *mark)
{
    for (uint32_t i = address->count; i-- > 0;) {
        if (!is_anonymous_member(address->items[i]))
            put_char(m, address->items[i]->kind == TERM_INTEGER ? 'C' : '6');
    }
    put(m, mark);
    ms_put_symbol(m, address->decl, VARIANT_COMPLETE);
    for (uint32_t i = 0; i < address->count; i++) {
        const Term *step = address->items[i];
        if (is_anonymous_member(step))
            continue;
        if (step->kind == TERM_INTEGER) {
            put_char(m, '0');
            ms_put_number(m, (int64_t)step->value);
        } else {
            ms_put_unqualified_name(m, step->kind == TERM_DECL ? step->decl : step->type->decl);
        }
        put_char(m, '@');
    }
}

// Inside the value of a class, an array that decays is named by its first element.
static void put_inner_address(Mangler *m, const Term *address)
{
    const Type *whole = address->decl->type;
    bool is_pointer = type_is_pointer(address->type);
    if (!address->count && is_pointer && whole->kind == TYPE_ARRAY &&
        address->type->base->unqualified != whole->unqualified) {
        Term *first = term_integer(m->ast, m->ast->size_type, 0);
        address = term_intern(m->ast, address, &first, 1);
    }
    bool is_wrapped = address->count && is_pointer;
    put(m, is_wrapped ? "5" : "");
    put_subobject(m, address, "E?");
    put(m, is_wrapped ? "@" : "");
}

void ms_put_part(Mangler *m, Type *type, const Term *value, bool shows_type)
{
    if (type_is_class(type)) {
        put_class_value(m, type->decl, value);
        return;
    }
    if (type->kind == TYPE_ARRAY) {
        put_char(m, '3');
        ms_put_type(m, type->base, QUALS_ESCAPED);
        for (uint32_t i = 0; i < type->count; i++) {
            ms_put_part(m, type->base, item_of(value, i), false);
            put_char(m, '@');
        }
        put_char(m, '@');
        return;
    }
    if (shows_type)
        ms_put_type(m, type, QUALS_ESCAPED);
    Decl *decl = value && value->kind == TERM_ADDRESS ? value->decl : NULL;
    if (type_is_real(type)) {
        put_real(m, type, value ? value->name->text : "0");
    } else if (type->kind == TYPE_MEMBER_POINTER) {
        put_inner_member(m, type, decl);
    } else if (decl) {
        put_inner_address(m, value);
    } else {
        put_char(m, '0');
        ms_put_number(m, value && value->kind == TERM_INTEGER ? (int64_t)value->value : 0);
    }
}

static void put_value(Mangler *m, const Term *arg, const Decl *template)
{
    Type *type = arg->type;
    Decl *decl = arg->kind == TERM_ADDRESS ? arg->decl : NULL;
    if (type->kind == TYPE_MEMBER_POINTER) {
        Decl *cls = type->owner->decl;
        // A function template's null pointer is its first field alone.
        if (!decl && template->tmpl.kind == TEMPLATE_FUNCTION) {
            bool is_zero = type_is_method_pointer(type) || cls->cls.is_polymorphic ||
                           ms_inheritance(cls) >= INHERITANCE_VIRTUAL;
            put(m, is_zero ? "0A@" : "0?0");
        } else if (type_is_method_pointer(type)) {
            put_method_pointer(m, cls, decl, decl ? (int64_t)arg->index : 0);
        } else {
            put_field_pointer(m, cls, decl, decl ? (int64_t)arg->index : 0);
        }
    } else if (decl) {
        put_subobject(m, arg, "1?");
    } else {
        ms_put_part(m, type, arg, false);
    }
}

static void put_template_arg(Mangler *m, const Term *arg, const Decl *template, const Decl *param)
{
    switch (arg->kind) {
    case TERM_TYPE: ms_put_type(m, arg->type, QUALS_ESCAPED); break;
    case TERM_PACK:
        if (!arg->count)
            put(m, param->param.kind == PARAM_VALUE ? "$S" : "$$V");
        for (uint32_t i = 0; i < arg->count; i++)
            put_template_arg(m, arg->items[i], template, param);
        break;
    case TERM_TEMPLATE:
        if (arg->decl->tmpl.kind == TEMPLATE_CLASS) {
            ms_put_tagged(m, arg->decl, arg->decl->tmpl.tag);
        } else {
            put(m, "$$Y");
            ms_put_name(m, arg->decl);
        }
        break;
    default:
        put_char(m, '$');
        if (param->param.is_deduced && !type_is_class(arg->type) &&
            !(arg->kind == TERM_NULL && arg->type->kind == TYPE_MEMBER_POINTER &&
              template->tmpl.kind != TEMPLATE_FUNCTION)) {
            put_char(m, 'M');
            ms_put_type(m, arg->type, QUALS_DROPPED);
        }
        put_value(m, arg, template);
    }
}

void ms_put_template_args(Mangler *m, const Decl *template, const Term *args)
{
    for (uint32_t i = 0; i < args->count; i++) {
        if (i && args->items[i]->kind == TERM_PACK && args->items[i - 1]->kind == TERM_PACK)
            put(m, "$$Z");
        put_template_arg(m, args->items[i], template, template->tmpl.head->params[i]);
    }
}
