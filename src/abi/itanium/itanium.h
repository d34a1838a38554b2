// The Itanium C++ ABI's answers to abi/cxx_abi.h.
#ifndef CHIME_ABI_ITANIUM_ITANIUM_H
#define CHIME_ABI_ITANIUM_ITANIUM_H

#include "abi/cxx_abi.h"

ClassLayout *itanium_lay_out_class(Ast *ast, Decl *cls);
const char *itanium_mangle_function(Ast *ast, Decl *function, Variant variant);
const char *itanium_mangle_variable(Ast *ast, Decl *variable);
const char *itanium_mangle_type_name(Ast *ast, Type *type);

#endif
