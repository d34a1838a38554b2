// The nodes of types, with the typedef names that they were written with.
#include "lower/debug/describer.h"

#include "abi/layout.h"
#include "abi/mangle.h"
#include "ast/print.h"

DebugNode *wrapper_node(Describer *d, DebugKind kind, DebugNode *inner)
{
    const void *key = inner ? (const void *)inner : d;
    void **slot = map_slot(d->arena, &d->wrappers[kind - DEBUG_POINTER], key);
    if (!*slot) {
        DebugNode *node = debug_node(d->unit, kind, NULL, NULL, 0);
        node->type = inner;
        node->size = d->ast->target->pointer_size;
        *slot = node;
    }
    return *slot;
}

static DebugNode *qualified_node(Describer *d, DebugNode *node, unsigned quals)
{
    if (quals & QUAL_ATOMIC)
        node = wrapper_node(d, DEBUG_ATOMIC, node);
    if (quals & QUAL_RESTRICT)
        node = wrapper_node(d, DEBUG_RESTRICT, node);
    if (quals & QUAL_VOLATILE)
        node = wrapper_node(d, DEBUG_VOLATILE, node);
    return quals & QUAL_CONST ? wrapper_node(d, DEBUG_CONST, node) : node;
}

static DebugEncoding encoding_of(const Ast *ast, const Type *type)
{
    switch (type->kind) {
    case TYPE_BOOL: return DEBUG_ENCODING_BOOL;
    case TYPE_CHAR:
    case TYPE_SCHAR:
    case TYPE_UCHAR:
        return type_is_signed(ast, type) ? DEBUG_ENCODING_SIGNED_CHAR
                                         : DEBUG_ENCODING_UNSIGNED_CHAR;
    case TYPE_CHAR8:
    case TYPE_CHAR16:
    case TYPE_CHAR32: return DEBUG_ENCODING_UTF;
    case TYPE_COMPLEX: return DEBUG_ENCODING_COMPLEX;
    default: break;
    }
    if (type_is_real(type))
        return DEBUG_ENCODING_FLOAT;
    return type_is_signed(ast, type) ? DEBUG_ENCODING_SIGNED : DEBUG_ENCODING_UNSIGNED;
}

static DebugNode *basic_node(Describer *d, Type *type)
{
    const char *name = type->kind == TYPE_COMPLEX ? "complex" : print_type(d->ast, type);
    DebugNode *node = debug_node(d->unit, DEBUG_BASIC_TYPE, NULL, name, 0);
    node->size = layout_size(d->ast, type);
    node->encoding = encoding_of(d->ast, type);
    return node;
}

static bool is_spelled_as(const Type *type, const Decl *spelled)
{
    return spelled && spelled->type->unqualified == type->unqualified &&
           !(spelled->type->quals & ~type->quals);
}

static DebugNode *array_node(Describer *d, Type *type, Decl *spelled)
{
    DebugNode *node = debug_node(d->unit, DEBUG_ARRAY, NULL, NULL, 0);
    node->is_vector = type->kind == TYPE_VECTOR;
    do {
        DebugNode *dimension = debug_node(d->unit, DEBUG_DIMENSION, node, NULL, 0);
        if (node->is_vector || type->bound == BOUND_CONSTANT) {
            dimension->has_value = true;
            dimension->value = type->count;
        } else if (type->bound == BOUND_VARIABLE) {
            dimension->declaration = map_get(&d->nodes, type->decl);
        }
        type = type->base;
    } while (type->kind == TYPE_ARRAY && !is_spelled_as(type, spelled));
    node->type = type_node(d, type, spelled);
    return node;
}

void add_this_parameter(Describer *d, DebugNode *function, Type *cls, const Type *method)
{
    DebugNode *node = debug_node(d->unit, DEBUG_PARAMETER, function, NULL, 0);
    Type *object = type_qualified(d->ast, cls, method->signature.this_quals & QUAL_CV);
    node->type = type_node(d, type_pointer(d->ast, object), NULL);
    node->is_artificial = true;
}

void add_signature(Describer *d, DebugNode *node, const Type *function)
{
    for (uint64_t i = 0; i < function->count; i++) {
        DebugNode *parameter = debug_node(d->unit, DEBUG_PARAMETER, node, NULL, 0);
        parameter->type = type_node(d, function->params[i], NULL);
    }
}

// `owner` is the class of a method, or null.
static DebugNode *function_type_node(Describer *d, Type *type, Decl *spelled, Type *owner)
{
    DebugNode *node = debug_node(d->unit, DEBUG_FUNCTION_TYPE, NULL, NULL, 0);
    node->type = type_node(d, type->base, spelled);
    node->is_variadic = type->signature.variadic;
    node->is_prototyped = !d->ast->lang->cxx && !type->signature.unprototyped;
    node->ref_qualifier = type->signature.ref;
    if (owner)
        add_this_parameter(d, node, owner, type);
    add_signature(d, node, type);
    return node;
}

static DebugNode *member_pointer_node(Describer *d, Type *type)
{
    DebugNode *node = debug_node(d->unit, DEBUG_MEMBER_POINTER, NULL, NULL, 0);
    node->declaration = type_node(d, type->owner, NULL);
    node->size = layout_size(d->ast, type);
    node->type = type_is_method_pointer(type) ? function_type_node(d, type->base, NULL, type->owner)
                                              : type_node(d, type->base, NULL);
    return node;
}

static void fill_enumeration(Describer *d, DebugNode *node, const Decl *decl)
{
    const EnumDecl *enumeration = &decl->enumeration;
    node->is_scoped = enumeration->is_scoped;
    node->is_declaration = enumeration->state != STATE_COMPLETE;
    if (!enumeration->underlying)
        return;
    node->size = layout_size(d->ast, decl->type);
    node->type = type_node(d, enumeration->underlying, NULL);
    vec_each (item, enumeration->enumerators) {
        DebugNode *enumerator = debug_node(d->unit, DEBUG_ENUMERATOR, node, (*item)->name->text, 0);
        enumerator->has_value = true;
        enumerator->is_signed = type_is_signed(d->ast, enumeration->underlying);
        enumerator->value = (uint64_t)(*item)->value;
    }
}

static DebugKind kind_of(const Decl *decl)
{
    if (decl->kind != DECL_CLASS)
        return decl->kind == DECL_ENUM ? DEBUG_ENUM : DEBUG_TYPEDEF;
    if (decl_is_union(decl))
        return DEBUG_UNION;
    return decl->cls.tag == TAG_CLASS || decl->cls.is_closure ? DEBUG_CLASS : DEBUG_STRUCT;
}

DebugNode *type_decl_node(Describer *d, Decl *decl)
{
    DebugNode *node = map_get(&d->nodes, decl);
    if (node)
        return node;
    // Describing a function around it can lead back here.
    scope_node(d, decl);
    node = map_get(&d->nodes, decl);
    if (node)
        return node;

    node = entity_node(d, kind_of(decl), decl);
    remember(d, &d->nodes, decl, node);
    if (decl->kind == DECL_TYPEDEF) {
        node->type = type_node(d, decl->type, decl->spelled == decl ? NULL : decl->spelled);
        return node;
    }
    DebuggerNames names = mangle_for_debugger(d->ast, decl);
    node->linkage_name = names.unique;
    if (names.stand_in)
        node->name = names.stand_in;
    if (decl->kind == DECL_ENUM) {
        fill_enumeration(d, node, decl);
    } else {
        node->is_declaration = true;
        vec_push(d->arena, &d->unfinished, decl);
    }
    return node;
}

static DebugNode *new_type_node(Describer *d, Type *type, Decl *spelled)
{
    switch (type->kind) {
    case TYPE_ARRAY: return array_node(d, type, spelled);
    case TYPE_VECTOR: return array_node(d, type, NULL);
    case TYPE_FUNCTION: return function_type_node(d, type, spelled, NULL);
    case TYPE_MEMBER_POINTER: return member_pointer_node(d, type);
    default: break;
    }
    if (type_is_arithmetic(type))
        return basic_node(d, type);
    const char *name = type->kind == TYPE_NULLPTR ? "decltype(nullptr)" : "auto";
    return debug_node(d->unit, DEBUG_UNSPECIFIED_TYPE, NULL, name, 0);
}

DebugNode *type_node(Describer *d, Type *type, Decl *spelled)
{
    if (spelled && (spelled->kind != DECL_TYPEDEF || !spelled->type || !spelled->parent))
        spelled = NULL;
    if (is_spelled_as(type, spelled))
        return qualified_node(d, type_decl_node(d, spelled), type->quals & ~spelled->type->quals);
    if (type->quals && type->kind != TYPE_ARRAY)
        return qualified_node(d, type_node(d, type->unqualified, spelled), type->quals);

    switch (type->kind) {
    case TYPE_VOID: return NULL;
    case TYPE_CLASS:
    case TYPE_ENUM: return type_decl_node(d, type->decl);
    case TYPE_POINTER: return wrapper_node(d, DEBUG_POINTER, type_node(d, type->base, spelled));
    case TYPE_LVALUE_REF:
        return wrapper_node(d, DEBUG_REFERENCE, type_node(d, type->base, spelled));
    case TYPE_RVALUE_REF:
        return wrapper_node(d, DEBUG_RVALUE_REFERENCE, type_node(d, type->base, spelled));
    case TYPE_ARRAY:
    case TYPE_FUNCTION:
        if (spelled || type_is_variably_modified(type))
            return new_type_node(d, type, spelled);
        break;
    default: break;
    }
    DebugNode *node = map_get(&d->nodes, type);
    if (!node) {
        node = new_type_node(d, type, NULL);
        remember(d, &d->nodes, type, node);
    }
    return node;
}
