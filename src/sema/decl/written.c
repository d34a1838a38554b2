// Types as they are written. A written type is built beside the real one, along the same syntax.
#include "sema/decl/declare.h"

static bool has_base(const Type *type)
{
    return type->kind >= TYPE_POINTER && type->kind <= TYPE_FUNCTION;
}

static bool has_function(const Type *type)
{
    while (has_base(type) && type->kind != TYPE_FUNCTION)
        type = type->base;
    return type->kind == TYPE_FUNCTION;
}

Type *written_type(Sema *sema, Syn *syn, Type *type)
{
    if (type->dependent)
        return type;
    if (syn->kind == SYN_REFERENCE_TYPE && (syn->type.quals & QUAL_RESTRICT) &&
        type_is_reference(type))
        return type_restricted_reference(sema->ast, type);
    if (!has_function(type))
        return type;
    Type *written = NULL;
    switch (syn->kind) {
    case SYN_QUALIFIED_TYPE: return written_type(sema, syn->type.inner, type);
    case SYN_POINTER_TYPE:
    case SYN_REFERENCE_TYPE:
    case SYN_MEMBER_POINTER_TYPE:
    case SYN_ARRAY_TYPE:
        return type_with_base(sema->ast, type, written_type(sema, syn->type.inner, type->base));
    case SYN_FUNCTION_TYPE: written = map_get(&sema->written_prototypes, syn); break;
    case SYN_NAME: {
        Decl *name = spelled_typedef(sema, syn);
        written = name ? map_get(&sema->ast->written_types, name) : NULL;
        break;
    }
    default: break;
    }
    if (!written || written->kind != type->kind || written->count != type->count)
        return type;
    if (type->kind == TYPE_FUNCTION)
        return type_with_signature(sema->ast, written, type->signature);
    return type_with_base(sema->ast, type, written->base);
}

void written_note_prototype(Sema *sema, Syn *syn, Type *type, Type **written_params)
{
    if (type->dependent)
        return;
    Type *result = written_type(sema, syn->function.result, type->base);
    *map_slot(sema->arena, &sema->written_prototypes, syn) =
        type_function(sema->ast, result, written_params, (uint32_t)type->count, type->signature);
}

static void name_unnamed_type(Sema *sema, const Decl *decl, const Syn *syn)
{
    while (syn->kind > SYN_BASIC_TYPE && syn->kind < SYN_DECLTYPE)
        syn = syn->type.inner;
    const Type *type = decl->type;
    while (has_base(type))
        type = type->base;
    if (syn->kind != SYN_TAG || !type_is_class_or_enum(type) || type->decl->name)
        return;
    void **name = map_slot(sema->arena, &sema->ast->declarator_names, type->decl);
    if (!*name)
        *name = decl->name;
}

void written_note_declaration(Sema *sema, Decl *decl, Syn *declarator)
{
    if (!sema->lang->cxx || decl->is_pattern || decl->kind == DECL_TEMPLATE ||
        decl->syntax != declarator || !decl->type)
        return;
    Type *written = written_type(sema, declarator->declarator.type, decl->type);
    if (written != decl->type)
        *map_slot(sema->arena, &sema->ast->written_types, decl) = written;
    name_unnamed_type(sema, decl, declarator->declarator.type);
}
