// The parts of microsoft_runtime, file by file. Their contracts are in lower/runtime.h.
#ifndef CHIME_LOWER_MICROSOFT_PARTS_H
#define CHIME_LOWER_MICROSOFT_PARTS_H

#include "abi/microsoft/mangle.h"
#include "lower/runtime.h"

// vftable.c
IrValue microsoft_virtual_base(Function *fn, IrValue object, Decl *cls, Decl *base);
BoundMethod microsoft_virtual_function(Function *fn, IrValue object, Decl *method, Variant variant);
void microsoft_begin_complete_object(Function *fn, IrValue object); // stores the vbptrs
void microsoft_set_table_pointers(Function *fn, IrValue object);    // vtordisps and vfptrs
void microsoft_write_table_pointers(Image *image, uint64_t offset, Decl *cls);
void microsoft_require_tables(Lowering *unit, Decl *cls);

// rtti.c
IrSymbol *microsoft_type_info(Lowering *unit, Type *type); // the type descriptor
IrValue microsoft_most_derived(Function *fn, IrValue object, Decl *cls);
IrValue microsoft_dynamic_type_info(Function *fn, IrValue object, Decl *cls, bool may_be_null);
IrValue microsoft_dynamic_cast(Function *fn, IrValue object, Decl *from, Decl *to,
                               bool is_reference);

// member_pointer.c
void microsoft_write_member_pointer(Image *image, uint64_t offset, Type *type, Decl *member,
                                    int64_t adjustment);
void microsoft_store_member_pointer(Function *fn, Place place, Decl *member);
bool microsoft_null_member_is_zero(Type *type);
IrValue microsoft_member_is_set(Function *fn, Place pointer);
IrValue microsoft_members_are_equal(Function *fn, Place left, Place right);
void microsoft_convert_member_pointer(Function *fn, Place to, Place from, int64_t adjustment);
IrValue microsoft_apply_field_pointer(Function *fn, IrValue object, Place pointer);
BoundMethod microsoft_bind_method(Function *fn, IrValue object, Place pointer);

// statics.c
void microsoft_initialize_once(Function *fn, Decl *variable);
void microsoft_destroy_at_exit(Function *fn, Decl *variable, Place place);
IrValue microsoft_thread_variable(Function *fn, Decl *variable);
void microsoft_provide_thread_variables(Lowering *unit, DeclVec variables);

// throw.c
void microsoft_throw_exception(Function *fn, Expr *operand);
IrSymbol *microsoft_throw_info(Lowering *unit, Type *thrown);
// The descriptor that a handler or a throw uses for a type; sets the qualifiers of its pointee.
IrSymbol *microsoft_exception_type(Lowering *unit, Type *type, unsigned *flags);
void microsoft_require_companions(Lowering *unit, Decl *function, Variant variant);

// funclet.c
bool microsoft_stops_exceptions(const Function *fn, const Scope *scope);
IrBlock microsoft_unwind_target(Function *fn);
// It is made now, if nothing has needed it.
IrValue microsoft_catch_switch(Function *fn, Scope *try_scope);
void microsoft_begin_handler(Function *fn, Scope *try_scope, const Handler *handler);

// structured.c
void microsoft_structured_try(Function *fn, Stmt *stmt);
IrValue microsoft_structured_state(Function *fn, Expr *expr);
IrValue microsoft_outer_slot(Function *fn, Function *owner, IrValue slot);
bool microsoft_has_structured_try(const Function *fn);

// fault.c
void microsoft_catch_faults(Function *fn);

#endif
