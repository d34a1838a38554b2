// Virtual tables and member pointers in the Microsoft C++ ABI. Everything is made on demand and
// kept. Offsets are in bytes.
#ifndef CHIME_ABI_MICROSOFT_TABLES_H
#define CHIME_ABI_MICROSOFT_TABLES_H

#include "ast/ast.h"

// What to do around a call of a virtual function. A part that is 0 is left out.
typedef struct {
    // To `this`, in this order:
    int32_t vtordisp_offset; // subtract the 32-bit vtordisp that lies this far from it (negative)
    // then, if `vbtable_offset` is set: take the vbptr `vbptr_distance` before it, and move to
    // that vbptr plus the entry `vbtable_offset` bytes into its table
    int32_t vbptr_distance;
    int32_t vbtable_offset;
    int32_t fixed; // then add this

    // To a result that is not null, in this order:
    int32_t result_vbptr_offset; // with `result_vbtable_index`: move to that virtual base
    uint32_t result_vbtable_index;
    int32_t result_fixed;

    // If set, the thunk has this function's result type, and exists even if it adjusts nothing.
    Decl *overridden;
} MsThunk;

// A destructor's slot holds its deleting variant. A pure or deleted function's holds `_purecall`.
typedef struct {
    Decl *function; // the final overrider
    MsThunk thunk;
} MsSlot;

// One vfptr or vbptr of a complete object, with its table.
typedef struct {
    Decl *cls;          // of the complete object
    Decl *virtual_base; // the nearest virtual base that holds the pointer, or null
    uint64_t offset;    // of the pointer, from the start of `virtual_base`, or else of the object
    uint64_t complete_offset; // of the pointer, from the start of the object
    DeclVec path;             // the bases that tell its name from those of the class's other tables
    VEC(MsSlot) slots;        // of a vftable
    VEC(int32_t) entries;     // of a vbtable
    void *lowered;            // for lower
} MsTable;

typedef VEC(MsTable *) MsTableVec;

MsTableVec ms_vftables(Ast *ast, Decl *cls);
MsTableVec ms_vbtables(Ast *ast, Decl *cls);

// Where a call finds a virtual function, starting from an object of the class that declares it. The
// call passes the address of the vfptr as `this`.
typedef struct {
    Decl *virtual_base;     // move to it first, unless null
    uint32_t vbtable_index; // for a member pointer
    uint64_t vfptr_offset;  // from there
    uint32_t index;
} MsLocation;

MsLocation ms_method_location(Ast *ast, Decl *function);

// How far into an object of its class a virtual function expects `this` to point, in a direct call
// too; 0 for other functions. It holds for the base and the deleting variant of a destructor, but
// not for the complete one of a class with virtual bases, which takes the object's own address.
uint64_t ms_this_offset(Ast *ast, Decl *function);

// The position, from 1, of a direct or indirect virtual base's entry in the vbtable of `cls`.
uint32_t ms_vbtable_index(Ast *ast, Decl *cls, Decl *virtual_base);

int64_t ms_vbptr_offset(Ast *ast, Decl *cls); // -1 if it has no virtual bases

// Of the base whose vbptr the class shares, followed down to the class that added it; or 0.
uint64_t ms_vbptr_owner_offset(Ast *ast, Decl *cls);

bool ms_starts_with_vfptr(Ast *ast, Decl *cls); // its own, or a non-virtual base's
bool ms_has_vtordisp(Ast *ast, Decl *cls, Decl *virtual_base);

// Fixes the model of pointers to members of `cls`, if nothing has yet. Never INHERITANCE_UNSET.
Inheritance ms_inheritance(Decl *cls);

static inline bool ms_thunk_is_empty(const MsThunk *thunk)
{
    return !thunk->vtordisp_offset && !thunk->fixed && !thunk->overridden;
}

#endif
