// What the nodes of all kinds of declaration have in common: scopes, names and template arguments.
#include "lower/debug/describer.h"

#include "ast/linkage.h"
#include "ast/print.h"
#include "ast/value.h"

#include <string.h>

DebugNode *namespace_node(Describer *d, Decl *space)
{
    if (!space->parent)
        return NULL;
    DebugNode *node = map_get(&d->nodes, space);
    if (!node) {
        node = debug_node(d->unit, DEBUG_NAMESPACE, namespace_node(d, space->parent),
                          space->name ? space->name->text : NULL, 0);
        node->is_inline = space->is_inline;
        remember(d, &d->nodes, space, node);
    }
    return node;
}

DebugNode *scope_node(Describer *d, Decl *decl)
{
    Decl *parent = decl->parent;
    if (!parent)
        return NULL;
    if (parent->kind == DECL_NAMESPACE)
        return namespace_node(d, parent);
    if (parent->kind != DECL_FUNCTION)
        return type_decl_node(d, parent);
    DebugNode *block = map_get(&d->scopes, decl);
    return block ? block : definition_node(d, parent);
}

DebugAccess access_in(const Decl *cls, Access access)
{
    bool is_class = cls->cls.tag == TAG_CLASS || cls->cls.is_closure;
    if (access == (is_class ? ACCESS_PRIVATE : ACCESS_PUBLIC))
        return DEBUG_ACCESS_DEFAULT;
    return (DebugAccess)(DEBUG_ACCESS_PUBLIC + access);
}

static const char *name_of(Describer *d, Decl *decl)
{
    if (!decl->name)
        return NULL;
    bool is_special = decl->kind == DECL_FUNCTION && decl->fn.kind != FUNCTION_ORDINARY;
    return decl->args || is_special ? print_debugger_name(d->ast, decl) : decl->name->text;
}

DebugNode *entity_node(Describer *d, DebugKind kind, Decl *decl)
{
    DebugNode *node = debug_node(d->unit, kind, scope_node(d, decl), name_of(d, decl), decl->loc);
    if (decl_is_member(decl))
        node->access = access_in(decl->parent, decl->access);
    return node;
}

static void add_template_argument(Describer *d, DebugNode *parent, const char *name, Term *arg)
{
    DebugNode *node = debug_node(d->unit, DEBUG_TEMPLATE_VALUE, parent, name, 0);
    switch (arg->kind) {
    case TERM_PACK:
        node->kind = DEBUG_TEMPLATE_PACK;
        for (uint32_t i = 0; i < arg->count; i++)
            add_template_argument(d, node, NULL, arg->items[i]);
        return;
    case TERM_TEMPLATE:
        node->kind = DEBUG_TEMPLATE_TEMPLATE;
        node->linkage_name = print_exact_name(d->ast, arg->decl);
        return;
    case TERM_TYPE: node->kind = DEBUG_TEMPLATE_TYPE; break;
    case TERM_INTEGER:
        node->has_value = true;
        node->is_signed = type_is_signed(d->ast, arg->type);
        node->value = (uint64_t)arg->value;
        break;
    case TERM_NULL: node->has_value = true; break;
    default: break;
    }
    node->type = type_node(d, arg->type, NULL);
}

void add_template_arguments(Describer *d, DebugNode *node, const Decl *decl)
{
    if (!decl->template)
        return;
    const TemplateHead *head = decl->template->tmpl.head;
    for (uint32_t i = 0; i < decl->args->count; i++) {
        const Ident *name = head && i < head->count ? head->params[i]->name : NULL;
        add_template_argument(d, node, name ? name->text : NULL, decl->args->items[i]);
    }
}

bool set_constant(Describer *d, DebugNode *node, const Decl *variable)
{
    const Value *value = variable->var.value;
    const Type *type = variable->type;
    if (!value || !(type->quals & QUAL_CONST))
        return false;
    if (value->kind == VALUE_INTEGER) {
        node->value = (uint64_t)value->integer;
        node->is_signed = type_is_signed(d->ast, type);
    } else if (value->kind == VALUE_REAL && type->kind == TYPE_DOUBLE) {
        double real = (double)value->real;
        memcpy(&node->value, &real, sizeof real);
    } else if (value->kind == VALUE_REAL && type->kind == TYPE_FLOAT) {
        float real = (float)value->real;
        memcpy(&node->value, &real, sizeof real);
    } else if (value->kind != VALUE_ZERO || !type_is_integer_or_enum(type)) {
        return false;
    }
    node->has_value = true;
    return true;
}

void fill_function(Describer *d, DebugNode *node, Decl *function)
{
    const Type *type = function->type;
    node->is_external = !linkage_is_internal(d->ast, function);
    node->is_artificial =
        function->is_implicit && !(decl_is_member(function) && function->name->op == OP_CALL);
    node->is_variadic = type->signature.variadic;
    node->is_prototyped = !d->ast->lang->cxx && !type->signature.unprototyped;
    node->is_noreturn = decl_has_attribute(function, ATTR_NORETURN);
    node->ref_qualifier = type->signature.ref;
    node->type = type_node(d, type->base, function->spelled);
    add_template_arguments(d, node, function);
}

// A local type can ask for it before its body is lowered, or though that never happens.
DebugNode *definition_node(Describer *d, Decl *function)
{
    DebugNode *node = map_get(&d->definitions, function);
    if (node)
        return node;
    node = decl_is_member(function) ? debug_node(d->unit, DEBUG_FUNCTION, NULL, NULL, function->loc)
                                    : entity_node(d, DEBUG_FUNCTION, function);
    remember(d, &d->definitions, function, node);
    if (decl_is_member(function)) {
        node->declaration = member_node(d, function);
        node->is_variadic = function->type->signature.variadic;
        add_template_arguments(d, node, function);
    } else {
        fill_function(d, node, function);
    }
    return node;
}
