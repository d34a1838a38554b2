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

typedef VEC(OffsetEntry) OffsetEntryVec;

typedef struct {
    Decl *function;
    Thunk thunk;
} OwnThunk;

typedef struct {
    Decl *base;
    bool is_virtual;
    uint32_t index;
} SubVtt;

// Each part is made when first needed.
typedef struct VtableLayout {
    VEC(FunctionEntry) functions;
    OffsetEntryVec offsets; // of the primary table, if the class were a virtual base; nearest first
    Hierarchy *hierarchy;
    VtableGroup *group;
    VEC(OwnThunk) thunks; // made with `group`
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
