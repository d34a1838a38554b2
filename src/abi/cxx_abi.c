#include "abi/cxx_abi.h"

const CxxAbi *cxx_abi(const Ast *ast)
{
    return ast->target->is_microsoft ? &microsoft_abi : &itanium_abi;
}

bool mangle_shows_spelling(const Ast *ast)
{
    return cxx_abi(ast)->shows_spelling;
}

static const char *asm_label(const Decl *decl)
{
    return decl->attributes ? decl->attributes->asm_name : NULL;
}

const char *mangle_function(Ast *ast, Decl *function, Variant variant)
{
    if (asm_label(function))
        return asm_label(function);
    if (!ast->lang->cxx && !decl_has_trait(function, CODE_OVERLOADABLE))
        return function->name->text;
    return cxx_abi(ast)->mangle_function(ast, function, variant);
}

const char *mangle_variable(Ast *ast, Decl *variable)
{
    if (asm_label(variable))
        return asm_label(variable);
    if (ast->lang->cxx)
        return cxx_abi(ast)->mangle_variable(ast, variable);

    const char *name = variable->name ? variable->name->text : ".unnamed";
    Decl *parent = variable->parent;
    if (parent && parent->kind == DECL_FUNCTION && !variable->is_extern)
        name = arena_format(ast->arena, "%s.%s", parent->name->text, name);
    return variable->number ? arena_format(ast->arena, "%s.%u", name, variable->number) : name;
}

const char *mangle_type_name(Ast *ast, Type *type)
{
    return cxx_abi(ast)->mangle_type_name(ast, type);
}

DebuggerNames mangle_for_debugger(Ast *ast, Decl *decl)
{
    const CxxAbi *abi = cxx_abi(ast);
    if (!abi->name_unnamed_type || !ast->lang->cxx)
        return (DebuggerNames){0};
    bool stays_unnamed = decl->name || (decl->kind == DECL_CLASS && decl->cls.is_anonymous);
    return (DebuggerNames){.stand_in = stays_unnamed ? NULL : abi->name_unnamed_type(ast, decl),
                           .unique = abi->mangle_type_name(ast, decl->type)};
}

Decl *class_key_function(Ast *ast, Decl *cls)
{
    const CxxAbi *abi = cxx_abi(ast);
    return abi->key_function ? abi->key_function(cls) : NULL;
}

VirtualBaseEntry vtable_describe_base(Ast *ast, Decl *cls, Decl *virtual_base)
{
    return cxx_abi(ast)->describe_base(ast, cls, virtual_base);
}

VirtualFunctionEntry vtable_describe_function(Ast *ast, Decl *function)
{
    return cxx_abi(ast)->describe_function(ast, function);
}

Linkage vtable_linkage(Ast *ast, Decl *cls)
{
    if (linkage_is_internal(ast, cls))
        return LINKAGE_INTERNAL;
    // Without key functions, no unit can count on another's tables.
    if (!cxx_abi(ast)->key_function)
        return LINKAGE_DISCARDABLE;
    if (cls->origin == ORIGIN_EXTERN)
        return LINKAGE_ELSEWHERE;
    if (cls->origin == ORIGIN_EXPLICIT)
        return LINKAGE_MERGED;
    Decl *key = class_key_function(ast, cls);
    if (!key)
        return LINKAGE_DISCARDABLE;
    if (!key->fn.body && !key->fn.has_definition)
        return LINKAGE_ELSEWHERE;
    return key->is_inline ? LINKAGE_DISCARDABLE : LINKAGE_EXTERNAL;
}
