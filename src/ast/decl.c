#include "ast/ast.h"

#include <string.h>

static size_t payload_size(DeclKind kind)
{
    switch (kind) {
    case DECL_NAMESPACE: return sizeof(NamespaceDecl);
    case DECL_CLASS: return sizeof(ClassDecl);
    case DECL_ENUM: return sizeof(EnumDecl);
    case DECL_VARIABLE: return sizeof(VariableDecl);
    case DECL_FIELD: return sizeof(FieldDecl);
    case DECL_FUNCTION: return sizeof(FunctionDecl);
    case DECL_TEMPLATE: return sizeof(TemplateDecl);
    case DECL_TEMPLATE_PARAM: return sizeof(TemplateParamDecl);
    default: return sizeof(Integer);
    }
}

Decl *decl_new(Ast *ast, DeclKind kind, Ident *name, Decl *parent, SourceLoc loc)
{
    Decl *decl = arena_alloc(ast->arena, offsetof(Decl, value) + payload_size(kind));
    decl->kind = kind;
    decl->name = name;
    decl->parent = parent;
    decl->loc = loc;
    if (kind == DECL_CLASS || kind == DECL_ENUM) {
        decl->type = arena_new(ast->arena, Type);
        decl->type->kind = kind == DECL_CLASS ? TYPE_CLASS : TYPE_ENUM;
        decl->type->decl = decl;
        decl->type->unqualified = decl->type;
    }
    return decl;
}

Attributes *decl_attributes(Ast *ast, Decl *decl)
{
    if (!decl->attributes)
        decl->attributes = arena_new(ast->arena, Attributes);
    return decl->attributes;
}

Decl *decl_enclosing(Decl *decl, DeclKind kind)
{
    do
        decl = decl->parent;
    while (decl && decl->kind != kind);
    return decl;
}

bool decl_is_std(const Decl *space)
{
    if (!space || space->kind != DECL_NAMESPACE)
        return false;
    while (space->is_inline)
        space = space->parent;
    return space->name && !space->parent->parent && strcmp(space->name->text, "std") == 0;
}

bool decl_is_in_std(const Decl *decl, const char *name)
{
    return decl->name && strcmp(decl->name->text, name) == 0 && decl_is_std(decl->parent);
}

bool class_is_derived_from(const Decl *derived, const Decl *base)
{
    vec_each (direct, derived->cls.bases) {
        if (direct->cls == base || class_is_derived_from(direct->cls, base))
            return true;
    }
    return false;
}

Decl *type_destructor(Type *type)
{
    type = type_element(type);
    if (!type_is_class(type) || type->decl->cls.has_trivial_destructor)
        return NULL;
    return type->decl->cls.destructor;
}
