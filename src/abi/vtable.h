// What every C++ ABI says of a class's virtual tables. Each ABI's folder has their layout.
#ifndef CHIME_ABI_VTABLE_H
#define CHIME_ABI_VTABLE_H

#include "ast/linkage.h"

// The function whose unit emits the tables of this complete class, or null if each unit that needs
// them does.
Decl *class_key_function(Ast *ast, Decl *cls);

// Of the tables and type_info of a dynamic class: LINKAGE_ELSEWHERE if another unit emits them.
// With LINKAGE_EXTERNAL or LINKAGE_MERGED this unit must, even if nothing refers to them.
Linkage vtable_linkage(Ast *ast, Decl *cls);

// What debuggers are told, to find a virtual base or call a virtual function.
typedef struct {
    uint64_t pointer_offset; // of the table's pointer in the object
    uint64_t distance;       // of the entry from where that points, in whichever direction
} VirtualBaseEntry;

typedef struct {
    uint32_t index;
    uint64_t this_offset; // how far into its object the function expects `this`
} VirtualFunctionEntry;

VirtualBaseEntry vtable_describe_base(Ast *ast, Decl *cls, Decl *virtual_base);
VirtualFunctionEntry vtable_describe_function(Ast *ast, Decl *function);

#endif
