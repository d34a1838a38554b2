// What is kept about the tables of a class, shared by vtable.c and vtt.c.
#ifndef CHIME_ABI_ITANIUM_TABLES_H
#define CHIME_ABI_ITANIUM_TABLES_H

#include "abi/itanium/vtable.h"
#include "abi/subobject.h"

// A function's entry in a class's primary table. A destructor has two in a row.
typedef struct {
    Decl *first;  // the function for which it was made
    Decl *latest; // the last, along the primary bases, that took it over
} FunctionEntry;

// An entry that comes before the offset to the top.
typedef struct {
    Decl *decl;           // a virtual base, or a function for a vcall offset
    Subobject *subobject; // that base, or the subobject that declares that function
} OffsetEntry;

// Nearest to the address point first.
typedef struct {
    VEC(OffsetEntry) entries;
    Map indexes; // a virtual base, or a function's `slot`, to the uint32_t index of its entry
} OffsetList;

typedef struct {
    Decl *base;
    bool is_virtual;
    uint32_t index;
} SubVtt;

// Each part is made when first needed.
typedef struct VtableLayout {
    VEC(FunctionEntry) functions;
    Map function_indexes; // the `slot` of each function that it declares to its first entry's index
    OffsetList offsets;   // of the primary table, if the class were a virtual base
    Hierarchy *hierarchy;
    VtableGroup *group;
    Map thunks; // each function that it declares to its ThunkVec; made with `group`
    Vtt vtt;
    VEC(SubVtt) sub_vtts;
    bool has_functions;
    bool has_offsets;
} VtableLayout;

// With its hierarchy and group, but perhaps not yet the group's pointers or the VTT.
VtableLayout *vtable_layout(Ast *ast, Decl *cls);

// Makes the group for the top of a hierarchy, and sets its subobjects' address points.
VtableGroup *vtable_build_group(Hierarchy *hierarchy, bool is_virtual_base);

#endif
