// What every C++ ABI says of a class's virtual tables. Their layout is in abi/itanium/vtable.h.
#ifndef CHIME_ABI_VTABLE_H
#define CHIME_ABI_VTABLE_H

#include "ast/linkage.h"

// The function whose unit emits the tables of this complete class, or null if each unit that needs
// them does.
Decl *class_key_function(Ast *ast, Decl *cls);

// Of the tables and type_info of a dynamic class: LINKAGE_ELSEWHERE if another unit emits them.
// With LINKAGE_EXTERNAL or LINKAGE_MERGED this unit must, even if nothing refers to them.
Linkage vtable_linkage(Ast *ast, Decl *cls);

#endif
