#include "abi/microsoft/microsoft.h"

// The class may still be being defined.
static bool has_virtual_functions(const Decl *cls)
{
    return cls->cls.is_polymorphic || cls->cls.virtuals.count;
}

// Whether some base does not lie at the start of the class.
static bool needs_adjustment(const Decl *cls)
{
    for (; cls->cls.bases.count; cls = cls->cls.bases.items[0].cls) {
        if (cls->cls.bases.count > 1 ||
            (has_virtual_functions(cls) && !has_virtual_functions(cls->cls.bases.items[0].cls)))
            return true;
    }
    return false;
}

Inheritance ms_inheritance(Decl *cls)
{
    if (cls->cls.inheritance)
        return cls->cls.inheritance;
    if (cls->cls.imposed_inheritance)
        cls->cls.inheritance = cls->cls.imposed_inheritance;
    else if (cls->cls.state == STATE_DECLARED || cls->cls.is_adding_base)
        cls->cls.inheritance = INHERITANCE_UNSPECIFIED;
    else if (cls->cls.virtual_bases.count)
        cls->cls.inheritance = INHERITANCE_VIRTUAL;
    else
        cls->cls.inheritance = needs_adjustment(cls) ? INHERITANCE_MULTIPLE : INHERITANCE_SINGLE;
    return cls->cls.inheritance;
}

static uint32_t member_pointer_align(Ast *ast, Type *type)
{
    return type_is_method_pointer(type) ? ast->target->pointer_size : sizeof(int32_t);
}

// An offset or a function, and then as many 32-bit fields as the model needs.
static uint32_t member_pointer_size(Ast *ast, Type *type)
{
    Inheritance model =
        type_is_class(type->owner) ? ms_inheritance(type->owner->decl) : INHERITANCE_UNSPECIFIED;
    uint32_t first = member_pointer_align(ast, type);
    uint32_t fields = (model >= INHERITANCE_VIRTUAL) + (model == INHERITANCE_UNSPECIFIED) +
                      (type_is_method_pointer(type) && model >= INHERITANCE_MULTIPLE);
    return (uint32_t)align_up(first + (fields * sizeof(int32_t)), first);
}

static VirtualBaseEntry describe_base(Ast *ast, Decl *cls, Decl *virtual_base)
{
    return (VirtualBaseEntry){(uint64_t)ms_vbptr_offset(ast, cls),
                              (uint64_t)VBTABLE_ENTRY_SIZE *
                                  ms_vbtable_index(ast, cls, virtual_base)};
}

static VirtualFunctionEntry describe_function(Ast *ast, Decl *function)
{
    return (VirtualFunctionEntry){ms_method_location(ast, function).index,
                                  ms_this_offset(ast, function)};
}

const CxxAbi microsoft_abi = {
    .describe_base = describe_base,
    .describe_function = describe_function,
    .lay_out_class = microsoft_lay_out_class,
    .member_pointer_size = member_pointer_size,
    .member_pointer_align = member_pointer_align,
    .mangle_function = microsoft_mangle_function,
    .mangle_variable = microsoft_mangle_variable,
    .mangle_type_name = microsoft_mangle_type_name,
    .name_unnamed_type = microsoft_name_unnamed_type,
};
