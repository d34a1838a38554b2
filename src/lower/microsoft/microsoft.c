#include "lower/microsoft/microsoft.h"

#include "lower/call.h"
#include "lower/microsoft/parts.h"
#include "lower/symbol.h"

// A constructor and a deleting destructor give their object. A variadic constructor takes its flag
// first.
static Prototype structor_prototype(Ast *ast, Decl *function, Variant variant)
{
    bool is_constructor = function->fn.kind == FUNCTION_CONSTRUCTOR;
    if (!is_constructor && variant != VARIANT_DELETING)
        return (Prototype){function->type, -1};
    Type *type = type_with_base(ast, function->type, type_pointer(ast, ast->basic[TYPE_VOID]));
    if (is_constructor && !function->parent->cls.virtual_bases.count)
        return (Prototype){type, -1};
    uint32_t index = type->signature.variadic ? 0 : (uint32_t)type->count;
    return call_prototype_with_context(ast, type, ast->basic[TYPE_INT], index);
}

static IrValue context_for(Function *fn, Decl *cls, Role role)
{
    (void)cls;
    return ir_const(fn->ir, IR_I32, role < ROLE_BASE);
}

static uint64_t this_offset(Ast *ast, Decl *method, Variant variant)
{
    bool takes_object = method->fn.kind == FUNCTION_DESTRUCTOR && variant == VARIANT_COMPLETE &&
                        method->parent->cls.virtual_bases.count;
    return takes_object || !method->fn.is_virtual ? 0 : ms_this_offset(ast, method);
}

static uint64_t cookie_size(Lowering *unit, Type *element, bool delete_takes_size)
{
    (void)delete_takes_size;
    if (!type_destructor(element))
        return 0;
    uint32_t align = layout_align(unit->ast, element);
    return align > sizeof(uint64_t) ? align : sizeof(uint64_t);
}

static IrValue cookie_count(Function *fn, IrValue elements, uint64_t size)
{
    return ir_offset(fn->ir, elements, -(int64_t)size);
}

static IrSymbol *string_symbol(Lowering *unit, const Expr *literal)
{
    const char *name = ms_mangle_string(unit->ast, literal->type->base->unqualified,
                                        literal->string.bytes, literal->string.size);
    IrSymbol *symbol = ir_symbol(unit->module, name, IR_SYMBOL_DATA);
    // The name has only a checksum of a long string, and does not tell all element types apart.
    if (symbol->owner)
        return ir_private_symbol(unit->module, IR_SYMBOL_DATA);
    symbol_set_linkage(symbol, LINKAGE_DISCARDABLE, VISIBILITY_DEFAULT);
    return symbol;
}

const Runtime microsoft_runtime = {
    .callee_owns_arguments = true,
    .structors_take_flags = true,
    .merges_initializers = true,
    .structor_prototype = structor_prototype,
    .context_for = context_for,
    .this_offset = this_offset,
    .cookie_size = cookie_size,
    .cookie_count = cookie_count,
    .string_symbol = string_symbol,
    .virtual_base = microsoft_virtual_base,
    .virtual_function = microsoft_virtual_function,
    .most_derived = microsoft_most_derived,
    .begin_complete_object = microsoft_begin_complete_object,
    .set_table_pointers = microsoft_set_table_pointers,
    .write_table_pointers = microsoft_write_table_pointers,
    .require_tables = microsoft_require_tables,
    .require_companions = microsoft_require_companions,
    .type_info = microsoft_type_info,
    .dynamic_type_info = microsoft_dynamic_type_info,
    .dynamic_cast = microsoft_dynamic_cast,
    .write_member_pointer = microsoft_write_member_pointer,
    .store_member_pointer = microsoft_store_member_pointer,
    .null_member_is_zero = microsoft_null_member_is_zero,
    .member_is_set = microsoft_member_is_set,
    .members_are_equal = microsoft_members_are_equal,
    .convert_member_pointer = microsoft_convert_member_pointer,
    .apply_field_pointer = microsoft_apply_field_pointer,
    .bind_method = microsoft_bind_method,
    .initialize_once = microsoft_initialize_once,
    .destroy_at_exit = microsoft_destroy_at_exit,
    .thread_variable = microsoft_thread_variable,
    .provide_thread_variables = microsoft_provide_thread_variables,
    .unwind_target = microsoft_unwind_target,
    .throw_exception = microsoft_throw_exception,
    .throw_info = microsoft_throw_info,
    .begin_handler = microsoft_begin_handler,
    .structured_try = microsoft_structured_try,
    .structured_state = microsoft_structured_state,
    .outer_slot = microsoft_outer_slot,
    .catch_faults = microsoft_catch_faults,
};
