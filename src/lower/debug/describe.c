// Functions, blocks and variables, as lowering meets them.
#include "lower/debug/describer.h"

#include "abi/layout.h"
#include "ast/linkage.h"
#include "ast/print.h"
#include "ir/builder.h"

#include <stdlib.h>
#include <string.h>

// Where an object lies in the frame.
typedef struct {
    IrValue address;
    bool is_indirect; // `address` holds a pointer
    uint64_t offset;
} Home;

Describer *describer_new(Ast *ast, Backend *backend)
{
    Describer *d = arena_new(ast->arena, Describer);
    d->ast = ast;
    d->arena = ast->arena;
    d->unit = backend->debug;
    d->is_lines_only = backend->options.debug_level != DEBUG_LEVEL_FULL;
    d->unit->language = ast->lang->cxx ? DEBUG_LANGUAGE_CXX : DEBUG_LANGUAGE_C;
    return d;
}

static void set_linkage_name(DebugNode *node, const IrSymbol *symbol)
{
    if (!node->name || strcmp(node->name, symbol->name) != 0)
        node->linkage_name = symbol->name;
}

// --- Functions and their variables

// A constructor or destructor has one for each variant.
static DebugNode *unclaimed_definition(Describer *d, Decl *function)
{
    DebugNode *node = definition_node(d, function);
    if (!map_get(&d->claimed, node)) {
        remember(d, &d->claimed, node, node);
        return node;
    }
    remember(d, &d->definitions, function, NULL);
    return unclaimed_definition(d, function);
}

void describe_function(Describer *d, IrFunction *f, Decl *function)
{
    if (!function) {
        f->debug = debug_node(d->unit, DEBUG_FUNCTION, NULL, NULL, f->start_loc);
        f->debug->is_artificial = true;
    } else if (decl_has_attribute(function, ATTR_NODEBUG)) {
        return;
    } else if (d->is_lines_only) {
        const char *name = print_debugger_name(d->ast, function);
        f->debug = debug_node(d->unit, DEBUG_FUNCTION, NULL, name, function->loc);
    } else {
        f->debug = unclaimed_definition(d, function);
    }
    set_linkage_name(f->debug, f->symbol);
}

static bool wants_variables(const Describer *d, const IrFunction *f)
{
    return f->debug && !d->is_lines_only;
}

static DebugNode *current_scope(const IrFunction *f)
{
    return f->scope ? f->scopes.items[f->scope].scope : f->debug;
}

void describe_block(Describer *d, IrFunction *f, SourceLoc loc)
{
    if (wants_variables(d, f))
        ir_set_scope(f, debug_node(d->unit, DEBUG_BLOCK, current_scope(f), NULL, loc));
}

void describe_this(Describer *d, IrFunction *f, Decl *function, IrValue address)
{
    if (!wants_variables(d, f))
        return;
    add_this_parameter(d, f->debug, function->parent->type, function->type);
    DebugNode *node = f->debug->last_child;
    node->name = "this";
    node->is_object_pointer = true;
    ir_declare_variable(f, node, address);
}

static DebugNode *declare(Describer *d, IrFunction *f, Decl *decl, Type *type, Home home)
{
    bool is_parameter = decl->kind == DECL_VARIABLE && decl->var.is_parameter;
    DebugNode *type_of_decl = type_node(d, type, decl->spelled);
    DebugNode *node = debug_node(d->unit, is_parameter ? DEBUG_PARAMETER : DEBUG_VARIABLE,
                                 is_parameter ? f->debug : current_scope(f),
                                 decl->name ? decl->name->text : NULL, decl->loc);
    node->type = type_of_decl;
    node->is_indirect = home.is_indirect;
    node->offset = home.offset;
    if (home.address)
        ir_declare_variable(f, node, home.address);
    return node;
}

static bool is_anonymous(const Type *type)
{
    return type_is_class(type) && type->decl->cls.is_anonymous;
}

static void declare_anonymous_members(Describer *d, IrFunction *f, const Type *type, Home home)
{
    if (!is_anonymous(type))
        return;
    vec_each (item, type->decl->cls.fields) {
        Decl *field = *item;
        Home inner = home;
        inner.offset += layout_field_bit_offset(d->ast, field) / 8;
        if (!field->name)
            declare_anonymous_members(d, f, field->type, inner);
        else if (!field->field.is_bit_field)
            declare(d, f, field, field->type, inner);
    }
}

static void describe_automatic(Describer *d, IrFunction *f, Decl *variable, Home home)
{
    if (variable->name || variable->var.is_parameter) {
        remember(d, &d->nodes, variable, declare(d, f, variable, variable->type, home));
    } else if (variable->type->unqualified == d->ast->size_type) {
        DebugNode *bound = declare(d, f, variable, variable->type, home);
        bound->name = "__vla_bound";
        bound->is_artificial = true;
        remember(d, &d->nodes, variable, bound);
    } else {
        declare_anonymous_members(d, f, variable->type, home);
        remember(d, &d->homes, variable, arena_copy(d->arena, &home, sizeof home));
    }
}

static bool locate(Describer *d, const Expr *object, Home *home);

static bool locate_element(Describer *d, const Expr *address, Home *home)
{
    if (address->kind != EXPR_BINARY || address->left->kind != EXPR_CAST ||
        address->left->op != CAST_DECAY || address->right->kind != EXPR_INTEGER)
        return false;
    home->offset += (uint64_t)address->right->integer * layout_size(d->ast, address->type->base);
    return locate(d, address->left->operand, home);
}

static bool locate_base(Describer *d, const Expr *cast, Home *home)
{
    if (cast->path->starts_virtual)
        return false;
    home->offset += layout_path_offset(d->ast, cast->operand->type->decl, cast->path);
    return locate(d, cast->operand, home);
}

// Finds an object that lies at a fixed offset in an unnamed variable, or in what that refers to.
static bool locate(Describer *d, const Expr *object, Home *home)
{
    switch (object->kind) {
    case EXPR_DECL: {
        const Home *whole = map_get(&d->homes, object->decl);
        if (!whole)
            return false;
        home->address = whole->address;
        home->is_indirect = whole->is_indirect || type_is_reference(object->decl->type);
        return true;
    }
    case EXPR_MEMBER:
        home->offset += layout_field_bit_offset(d->ast, object->decl) / 8;
        return !object->decl->field.is_bit_field && locate(d, object->operand, home);
    case EXPR_UNARY: return object->op == OP_DEREF && locate_element(d, object->operand, home);
    case EXPR_CAST:
        if (object->op == CAST_TO_BASE)
            return locate_base(d, object, home);
        return object->op == CAST_NO_OP && locate(d, object->operand, home);
    default: return false;
    }
}

void describe_local(Describer *d, IrFunction *f, Decl *decl, IrValue address)
{
    if (!wants_variables(d, f))
        return;
    if (decl->kind == DECL_BINDING) {
        // A binding to a tuple's element is a variable of the same name, described by itself.
        Home home = {0};
        if (locate(d, decl->binding, &home))
            declare(d, f, decl, decl->type, home);
    } else if (decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC) {
        describe_automatic(d, f, decl, (Home){.address = address});
    } else {
        remember(d, &d->scopes, decl, current_scope(f));
    }
}

void describe_indirect_local(Describer *d, IrFunction *f, Decl *variable, IrValue slot)
{
    if (wants_variables(d, f))
        describe_automatic(d, f, variable, (Home){.address = slot, .is_indirect = true});
}

// --- What hangs from the unit

static DebugNode *variable_definition(Describer *d, Decl *variable)
{
    DebugNode *node;
    if (decl_is_member(variable)) {
        node = debug_node(d->unit, DEBUG_VARIABLE, NULL, NULL, 0);
        node->declaration = member_node(d, variable);
    } else {
        node = entity_node(d, DEBUG_VARIABLE, variable);
        node->type = type_node(d, variable->type, variable->spelled);
    }
    remember(d, &d->definitions, variable, node);
    debug_retain(d->unit, node);
    return node;
}

static void define_part(Describer *d, Decl *part, Decl *whole, IrSymbol *symbol, uint64_t offset)
{
    DebugNode *node =
        debug_node(d->unit, DEBUG_VARIABLE, scope_node(d, whole), part->name->text, part->loc);
    node->type = type_node(d, part->type, part->spelled);
    node->symbol = symbol;
    node->offset = offset;
    debug_retain(d->unit, node);
}

static void define_anonymous_members(Describer *d, const Decl *cls, Decl *whole, IrSymbol *symbol,
                                     uint64_t offset)
{
    vec_each (item, cls->cls.fields) {
        Decl *field = *item;
        uint64_t field_offset = offset + (layout_field_bit_offset(d->ast, field) / 8);
        if (is_anonymous(field->type))
            define_anonymous_members(d, field->type->decl, whole, symbol, field_offset);
        else if (!field->field.is_bit_field)
            define_part(d, field, whole, symbol, field_offset);
    }
}

static void define_bindings(Describer *d, Decl *whole, IrSymbol *symbol)
{
    if (type_is_reference(whole->type))
        return;
    remember(d, &d->homes, whole, arena_new(d->arena, Home));
    vec_each (binding, *whole->var.bindings) {
        Home home = {0};
        if (locate(d, (*binding)->binding, &home))
            define_part(d, *binding, whole, symbol, home.offset);
    }
}

void describe_global(Describer *d, Decl *variable, IrSymbol *symbol)
{
    if (d->is_lines_only || variable->var.extended_by || decl_has_attribute(variable, ATTR_NODEBUG))
        return;
    if (is_anonymous(variable->type)) {
        define_anonymous_members(d, variable->type->decl, variable, symbol, 0);
        return;
    }
    if (variable->var.bindings)
        define_bindings(d, variable, symbol);
    if (!variable->name)
        return;
    DebugNode *node = variable_definition(d, variable);
    node->symbol = symbol;
    if (variable->parent->kind != DECL_FUNCTION) {
        node->is_external = !decl_is_member(variable) && !linkage_is_internal(d->ast, variable);
        set_linkage_name(node, symbol);
    }
}

void describe_used_type(Describer *d, Type *type)
{
    if (d->is_lines_only || map_get(&d->used_types, type))
        return;
    remember(d, &d->used_types, type, type);
    DebugNode *node = type_node(d, type, NULL);
    if (node)
        debug_retain(d->unit, node);
}

static void add_using(Describer *d, DebugKind kind, Decl *space, const char *name,
                      DebugNode *target)
{
    if (!target)
        return;
    DebugNode *node = debug_node(d->unit, kind, namespace_node(d, space), name, 0);
    node->declaration = target;
    debug_retain(d->unit, node);
}

// A using-declaration is listed only if what it names is described anyway.
static void add_imports(Describer *d, Decl *space)
{
    vec_each (directive, space->space.directives)
        add_using(d, DEBUG_USING_DIRECTIVE, space, NULL, namespace_node(d, directive->target));
    vec_each (item, space->space.imports) {
        Decl *import = *item;
        if (import->kind == DECL_NAMESPACE_ALIAS) {
            add_using(d, DEBUG_USING_DECLARATION, space, import->name->text,
                      namespace_node(d, import->target));
        } else {
            DebugNode *definition = map_get(&d->definitions, import);
            add_using(d, DEBUG_USING_DECLARATION, space, NULL,
                      definition ? definition : map_get(&d->nodes, import));
        }
    }
}

static bool is_constant_without_storage(const Describer *d, const Decl *decl)
{
    return decl->kind == DECL_VARIABLE && decl->is_referenced && decl->var.value &&
           !map_get(&d->definitions, decl);
}

static int compare_order(const void *a, const void *b)
{
    const Decl *x = *(Decl *const *)a;
    const Decl *y = *(Decl *const *)b;
    if (x->loc != y->loc)
        return x->loc < y->loc ? -1 : 1;
    return (x->order > y->order) - (x->order < y->order);
}

// What no code leads to in one of the user's namespaces, and in those inside it.
static void finish_namespace(Describer *d, Decl *space)
{
    DeclVec found = {0};
    const Map *names = &space->space.names;
    for (uint32_t i = 0; i < names->capacity; i++) {
        for (const Found *entry = names->slots[i].value; entry; entry = entry->next) {
            Decl *decl = entry->decl;
            if (decl->kind == DECL_ENUMERATOR)
                decl = decl->parent;
            if ((decl->kind == DECL_NAMESPACE || decl->kind == DECL_ENUM ||
                 is_constant_without_storage(d, decl)) &&
                decl->parent == space && !entry->by_using && !is_in_system_header(d, decl))
                vec_push(d->arena, &found, decl);
        }
    }
    if (found.count)
        qsort((void *)found.items, found.count, sizeof(Decl *), compare_order);
    vec_each (decl, found) {
        DebugNode scratch = {0};
        if ((*decl)->kind == DECL_NAMESPACE)
            finish_namespace(d, *decl);
        else if ((*decl)->kind == DECL_ENUM)
            describe_used_type(d, (*decl)->type);
        else if (is_constant_without_storage(d, *decl) && set_constant(d, &scratch, *decl))
            set_constant(d, variable_definition(d, *decl), *decl);
    }
    if (space->space.unnamed)
        finish_namespace(d, space->space.unnamed);
    add_imports(d, space);
}

void describer_finish(Describer *d)
{
    if (d->is_lines_only)
        return;
    finish_namespace(d, d->ast->global);
    for (uint32_t i = 0; i < d->unfinished.count; i++)
        finish_record(d, d->unfinished.items[i]);
}
