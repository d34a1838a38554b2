// The names of the Itanium C++ ABI's own tables and helper functions.
#ifndef CHIME_ABI_ITANIUM_MANGLE_H
#define CHIME_ABI_ITANIUM_MANGLE_H

#include "abi/itanium/vtable.h"

const char *mangle_guard(Ast *ast, Decl *variable);          // _ZGV
const char *mangle_thread_wrapper(Ast *ast, Decl *variable); // _ZTW
const char *mangle_thread_init(Ast *ast, Decl *variable);    // _ZTH

const char *mangle_vtable(Ast *ast, const VtableGroup *group); // _ZTV, or _ZTC
const char *mangle_vtt(Ast *ast, Decl *cls);                   // _ZTT
const char *mangle_thunk(Ast *ast, Decl *function, Variant variant, const Thunk *thunk);

const char *mangle_type_info(Ast *ast, Type *type);      // _ZTI
const char *mangle_type_info_name(Ast *ast, Type *type); // _ZTS: holds mangle_type_name

#endif
