#include "syntax/syntax.h"

#define SIZE_WITH(member) (offsetof(Syn, member) + sizeof((Syn *)0)->member)

static size_t size_of_kind(SynKind kind)
{
    switch (kind) {
    case SYN_ERROR: return sizeof(Syn);
    case SYN_DEFERRED: return SIZE_WITH(deferred);
    case SYN_CHECKED: return SIZE_WITH(checked);
    case SYN_EXPANSION:
    case SYN_FOLD: return SIZE_WITH(expansion);
    case SYN_NAME:
    case SYN_GLOBAL: return SIZE_WITH(name);
    case SYN_FUNCTION_TYPE: return SIZE_WITH(function);
    case SYN_TAG: return SIZE_WITH(tag);
    case SYN_LAMBDA: return SIZE_WITH(lambda);
    case SYN_DECLARATOR:
    case SYN_TEMPLATE_PARAM:
    case SYN_ENUMERATOR: return SIZE_WITH(declarator);
    case SYN_BASE: return SIZE_WITH(type);
    case SYN_ATTRIBUTE: return SIZE_WITH(attribute);
    case SYN_FUNCTION_BODY: return SIZE_WITH(body);
    case SYN_ASM: return SIZE_WITH(assembly);
    default: break;
    }
    if (kind >= SYN_BASIC_TYPE && kind <= SYN_TYPEOF)
        return SIZE_WITH(type);
    return kind > SYN_DECLARATION ? SIZE_WITH(stmt) : SIZE_WITH(operands);
}

Syn *syn_new(Arena *arena, SynKind kind, TokenIndex at)
{
    Syn *syn = arena_alloc(arena, size_of_kind(kind));
    syn->kind = (uint8_t)kind;
    syn->at = at;
    return syn;
}

bool syn_defines_tag(const Syn *type)
{
    while (type && type->kind > SYN_BASIC_TYPE && type->kind <= SYN_ARRAY_TYPE)
        type = type->type.inner;
    return type && type->kind == SYN_TAG && (type->tag.specifiers & SPEC_DEFINES);
}
