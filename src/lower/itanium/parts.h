// The parts of itanium_runtime, file by file. Their contracts are in lower/runtime.h.
#ifndef CHIME_LOWER_ITANIUM_PARTS_H
#define CHIME_LOWER_ITANIUM_PARTS_H

#include "abi/itanium/mangle.h"
#include "lower/runtime.h"

// The size of a pointer, and so of an entry in any table.
static inline int64_t word_size(const Ast *ast)
{
    return ast->target->pointer_size;
}

// vtable.c
IrValue itanium_virtual_base(Function *fn, IrValue object, Decl *cls, Decl *base);
BoundMethod itanium_virtual_function(Function *fn, IrValue object, Decl *method, Variant variant);
IrValue itanium_most_derived(Function *fn, IrValue object, Decl *cls);
void itanium_set_table_pointers(Function *fn, IrValue object);
void itanium_write_table_pointers(Image *image, uint64_t offset, Decl *cls);
Prototype itanium_structor_prototype(Ast *ast, Decl *function, Variant variant);
IrValue itanium_context_for(Function *fn, Decl *cls, Role role);
void itanium_require_tables(Lowering *unit, Decl *cls);
void itanium_require_thunks(Lowering *unit, Decl *function, Variant variant);

// type_info.c
IrSymbol *itanium_type_info(Lowering *unit, Type *type);
IrValue itanium_dynamic_type_info(Function *fn, IrValue object, Decl *cls, bool may_be_null);
IrValue itanium_dynamic_cast(Function *fn, IrValue object, Decl *from, Decl *to, bool is_reference);

// member_pointer.c
void itanium_write_member_pointer(Image *image, uint64_t offset, Type *type, Decl *member,
                                  int64_t adjustment);
void itanium_store_member_pointer(Function *fn, Place place, Decl *member);
bool itanium_null_member_is_zero(Type *type);
IrValue itanium_member_is_set(Function *fn, Place pointer);
IrValue itanium_members_are_equal(Function *fn, Place left, Place right);
void itanium_convert_member_pointer(Function *fn, Place pointer, Place from, int64_t adjustment);
IrValue itanium_apply_field_pointer(Function *fn, IrValue object, Place pointer);
BoundMethod itanium_bind_method(Function *fn, IrValue object, Place pointer);

// statics.c
void itanium_initialize_once(Function *fn, Decl *variable);
void itanium_destroy_at_exit(Function *fn, Decl *variable, Place place);
IrValue itanium_thread_variable(Function *fn, Decl *variable);
void itanium_provide_thread_variables(Lowering *unit, DeclVec variables);

// exception.c
IrBlock itanium_unwind_target(Function *fn);
void itanium_throw_exception(Function *fn, Expr *operand);
void itanium_begin_handler(Function *fn, Scope *try_scope, const Handler *handler);

#endif
