#include "abi/itanium/itanium.h"

#include "abi/itanium/vtable.h"

// An offset; or a function and an adjustment of `this`.
static uint32_t member_pointer_size(Ast *ast, Type *type)
{
    return ast->target->pointer_size * (type_is_method_pointer(type) ? 2U : 1U);
}

static uint32_t member_pointer_align(Ast *ast, Type *type)
{
    (void)type;
    return ast->target->pointer_size;
}

// Section 5.2.3: the first virtual function that is neither pure nor inline at the class's end.
static Decl *key_function(Decl *cls)
{
    if (cls->origin != ORIGIN_ORDINARY && cls->origin != ORIGIN_SPECIALIZED)
        return NULL;
    vec_each (item, cls->cls.virtuals) {
        Decl *function = *item;
        if (!function->fn.is_pure && !function->fn.is_inline_in_class && !function->is_implicit &&
            !function->fn.is_deleted)
            return function;
    }
    return NULL;
}

static VirtualBaseEntry describe_base(Ast *ast, Decl *cls, Decl *virtual_base)
{
    return (VirtualBaseEntry){0, (uint64_t)-vtable_virtual_base_slot(ast, cls, virtual_base)};
}

static VirtualFunctionEntry describe_function(Ast *ast, Decl *function)
{
    return (VirtualFunctionEntry){vtable_slot_index(ast, function, VARIANT_COMPLETE), 0};
}

const CxxAbi itanium_abi = {
    .describe_base = describe_base,
    .describe_function = describe_function,
    .lay_out_class = itanium_lay_out_class,
    .member_pointer_size = member_pointer_size,
    .member_pointer_align = member_pointer_align,
    .key_function = key_function,
    .shows_spelling = true,
    .mangle_function = itanium_mangle_function,
    .mangle_variable = itanium_mangle_variable,
    .mangle_type_name = itanium_mangle_type_name,
};
