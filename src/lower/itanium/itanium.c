#include "lower/itanium/itanium.h"

#include "lower/call.h"
#include "lower/itanium/parts.h"

static uint64_t this_offset(Ast *ast, Decl *method, Variant variant)
{
    (void)ast;
    (void)method;
    (void)variant;
    return 0;
}

static void throw_bad_array_length(Function *fn)
{
    call_library(fn, "__cxa_throw_bad_array_new_length", IR_VOID, LIBRARY_THROWS | LIBRARY_NORETURN,
                 NO_ARGUMENTS);
}

static uint64_t cookie_size(Lowering *unit, Type *element, bool delete_takes_size)
{
    const int64_t word = word_size(unit->ast);
    if (!delete_takes_size && !type_destructor(element))
        return 0;
    uint32_t align = layout_align(unit->ast, element);
    return align > word ? align : word;
}

static IrValue cookie_count(Function *fn, IrValue elements, uint64_t size)
{
    (void)size;
    return ir_offset(fn->ir, elements, -word_size(fn->ast));
}

const Runtime itanium_runtime = {
    .virtual_base = itanium_virtual_base,
    .virtual_function = itanium_virtual_function,
    .most_derived = itanium_most_derived,
    .set_table_pointers = itanium_set_table_pointers,
    .write_table_pointers = itanium_write_table_pointers,
    .structor_prototype = itanium_structor_prototype,
    .this_offset = this_offset,
    .context_for = itanium_context_for,
    .require_tables = itanium_require_tables,
    .require_companions = itanium_require_thunks,
    .type_info = itanium_type_info,
    .dynamic_type_info = itanium_dynamic_type_info,
    .dynamic_cast = itanium_dynamic_cast,
    .write_member_pointer = itanium_write_member_pointer,
    .store_member_pointer = itanium_store_member_pointer,
    .null_member_is_zero = itanium_null_member_is_zero,
    .member_is_set = itanium_member_is_set,
    .members_are_equal = itanium_members_are_equal,
    .convert_member_pointer = itanium_convert_member_pointer,
    .apply_field_pointer = itanium_apply_field_pointer,
    .bind_method = itanium_bind_method,
    .initialize_once = itanium_initialize_once,
    .destroy_at_exit = itanium_destroy_at_exit,
    .thread_variable = itanium_thread_variable,
    .provide_thread_variables = itanium_provide_thread_variables,
    .unwind_target = itanium_unwind_target,
    .throw_exception = itanium_throw_exception,
    .begin_handler = itanium_begin_handler,

    .throw_bad_array_length = throw_bad_array_length,
    .cookie_size = cookie_size,
    .cookie_count = cookie_count,
};
