// What the files of abi/microsoft share, and their answers to abi/cxx_abi.h.
#ifndef CHIME_ABI_MICROSOFT_MICROSOFT_H
#define CHIME_ABI_MICROSOFT_MICROSOFT_H

#include "abi/cxx_abi.h"
#include "abi/microsoft/tables.h"
#include "abi/subobject.h"

enum {
    VBTABLE_ENTRY_SIZE = 4,
    VTORDISP_SIZE = 4,
};

// A vfptr or vbptr, as it passes from bases to derived classes.
typedef struct {
    MsTable table;
    Decl *introducer;  // the class that added the pointer
    Decl *extender;    // the most derived class that shares it
    Decl *next_name;   // the base to add to the table's path if that is ambiguous
    DeclVec enclosing; // the virtual bases that hold it, innermost first
} TablePointer;

typedef VEC(TablePointer *) TablePointerVec;

typedef struct {
    TablePointerVec pointers;
    MsTableVec tables;
    bool has_pointers;
    bool has_tables;
} TableSet;

typedef struct MicrosoftLayout {
    int64_t vbptr_offset;    // or -1
    Decl *vbptr_base;        // the non-virtual base whose vbptr it shares, or null
    uint32_t required_align; // what no packing can lower
    // Two such objects in a row are kept apart.
    bool starts_with_empty;
    bool ends_with_empty;
    bool *has_vtordisp; // parallels the virtual bases

    // These are made when first needed.
    Hierarchy *hierarchy;
    TableSet vftables;
    TableSet vbtables;
    Map introducers;     // each virtual function's `slot` to the first Subobject that introduces it
    Map vbtable_indexes; // each virtual base to its uint32_t
    Map locations;       // each virtual function that it declares to its MsLocation
} MicrosoftLayout;

static inline MicrosoftLayout *microsoft_layout(Ast *ast, Decl *cls)
{
    return class_layout(ast, cls)->microsoft;
}

// pointers.c. The tables in them have no slots or entries yet.
TablePointerVec table_pointers(Ast *ast, Decl *cls, bool for_vbtables);

ClassLayout *microsoft_lay_out_class(Ast *ast, Decl *cls);
const char *microsoft_mangle_function(Ast *ast, Decl *function, Variant variant);
const char *microsoft_mangle_variable(Ast *ast, Decl *variable);
const char *microsoft_mangle_type_name(Ast *ast, Type *type);
const char *microsoft_name_unnamed_type(Ast *ast, const Decl *decl);

#endif
