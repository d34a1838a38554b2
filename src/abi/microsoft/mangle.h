// The names of the Microsoft C++ ABI's own tables and helper functions.
//
// In abi/mangle.h, a constructor has one name for all variants. A destructor is `??1` as
// VARIANT_BASE and `??_G` as VARIANT_DELETING; as VARIANT_COMPLETE it is `??_D` if its class has
// virtual bases, and else `??1`. mangle_type_name gives the name in a type descriptor.
#ifndef CHIME_ABI_MICROSOFT_MANGLE_H
#define CHIME_ABI_MICROSOFT_MANGLE_H

#include "abi/microsoft/tables.h"

const char *ms_mangle_vftable(Ast *ast, const MsTable *table); // ??_7
const char *ms_mangle_vbtable(Ast *ast, const MsTable *table); // ??_8
const char *ms_mangle_thunk(Ast *ast, const MsSlot *slot);
const char *ms_mangle_vcall_thunk(Ast *ast, Decl *function);        // ??_9
const char *ms_mangle_copy_closure(Ast *ast, Decl *constructor);    // ??_O
const char *ms_mangle_default_closure(Ast *ast, Decl *constructor); // ??_F

// Where a base lies: at `offset` in a virtual base, or in the object if `vbptr_offset` is -1.
typedef struct {
    uint32_t offset;
    int32_t vbptr_offset;
    uint32_t vbtable_offset; // in bytes
} MsDisplacement;

const char *ms_mangle_type_descriptor(Ast *ast, Type *type); // ??_R0
const char *ms_mangle_base_descriptor(Ast *ast, Decl *base, MsDisplacement where, uint32_t flags);
const char *ms_mangle_base_array(Ast *ast, Decl *cls);           // ??_R2
const char *ms_mangle_hierarchy(Ast *ast, Decl *cls);            // ??_R3
const char *ms_mangle_locator(Ast *ast, const MsTable *vftable); // ??_R4

// `type` is without the qualifiers of what it points to, which are `quals`. `count` is that of the
// catchable types. `copier` is the symbol of the copy constructor or of its closure, or null.
const char *ms_mangle_throw_info(Ast *ast, Type *type, unsigned quals, uint32_t count); // _TI
const char *ms_mangle_catchable_array(Ast *ast, Type *type, uint32_t count);            // _CTA
const char *ms_mangle_catchable_type(Ast *ast, Type *type, const char *copier, uint32_t size,
                                     MsDisplacement where); // _CT

const char *ms_mangle_thread_safe_guard(Ast *ast, Decl *local); // ?$TSS
// The word that holds the guard bit of a local, which is bit `ms_static_number`: ??_B or ??__J.
const char *ms_mangle_guard_word(Ast *ast, Decl *local);
// From 0, among the static or the thread-local variables of its function.
uint32_t ms_static_number(const Decl *local);

// `size` bytes, with the terminator, of an array of `element`.
const char *ms_mangle_string(Ast *ast, const Type *element, const char *bytes, uint64_t size);

#endif
