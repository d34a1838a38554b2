// Virtual tables in the Itanium C++ ABI (its sections 2.5 and 2.6). Everything is made on demand
// and kept. Offsets are in bytes; indices count pointer-sized entries.
#ifndef CHIME_ABI_ITANIUM_VTABLE_H
#define CHIME_ABI_ITANIUM_VTABLE_H

#include "abi/mangle.h"
#include "abi/vtable.h"

// A change to a pointer to an object. `this` gets `fixed` added first, and a result gets it last.
typedef struct {
    int64_t fixed;
    // Unless 0: also add the offset that is stored this far from the address point of the vtable
    // of the object pointed to. It is negative.
    int64_t virtual_offset;
} Adjustment;

// What to do around a call of a virtual function. If all is zero there is no thunk.
typedef struct {
    Adjustment this_pointer;
    Adjustment result; // of a covariant result, unless it is null
} Thunk;

typedef enum {
    SLOT_OFFSET,    // offset: to a virtual base, to an overrider's class, or to the top
    SLOT_TYPE_INFO, // of the group's `cls`; null without RTTI
    SLOT_FUNCTION,  // function, variant, thunk
    SLOT_PURE,      // __cxa_pure_virtual
    SLOT_DELETED,   // __cxa_deleted_virtual
    SLOT_UNUSED,    // null
} SlotKind;

typedef struct {
    uint8_t kind;
    uint8_t variant;
    union {
        int64_t offset;
        Decl *function; // the final overrider
    };
    Thunk thunk;
} VtableSlot;

// One table pointer that constructors and destructors of the group's class must set.
typedef struct {
    Decl *cls;          // the subobject that holds it
    Decl *virtual_base; // the nearest virtual base that is or holds the subobject, or null
    uint64_t offset;    // from the start of `virtual_base`, or else of the object
    uint32_t index;     // the address point: the slot of the group that it points at
    // Where a base-object constructor or destructor of a class with virtual bases finds the value
    // in the VTT that it was given; -1 if it too uses `index`.
    int32_t vtt_index;
} VtablePointer;

// The tables of one class, which share a symbol.
typedef struct {
    Decl *cls;
    // For a construction vtable: the most derived class, and where `cls` lies in it. Else null.
    Decl *complete;
    uint64_t offset;
    VEC(VtableSlot) slots;
    VEC(VtablePointer) pointers; // not for a construction vtable
    void *lowered;               // for lower
} VtableGroup;

// The address of a slot.
typedef struct {
    VtableGroup *group;
    uint32_t index;
} VttEntry;

typedef struct {
    VEC(VttEntry) entries;
} Vtt;

typedef VEC(Thunk) ThunkVec;

VtableGroup *vtable_group(Ast *ast, Decl *dynamic_class);

// The slot of a virtual function, counted from the address point of the primary table of the class
// that declares it. Calls through it need no adjustment. VARIANT_BASE has none.
uint32_t vtable_slot_index(Ast *ast, Decl *function, Variant variant);

// Where the offset of a direct or indirect virtual base is stored, from the address point of the
// primary table of `cls`. It is negative.
int64_t vtable_virtual_base_slot(Ast *ast, Decl *cls, Decl *virtual_base);

// The thunks that must be emitted with the definition of a virtual function, since other units
// count on them; for a destructor, with the complete and the deleting variant. A slot may ask for
// one that is not listed: its unit emits that as LINKAGE_DISCARDABLE.
ThunkVec vtable_thunks(Ast *ast, Decl *function);

// The rest is for classes with virtual bases.
const Vtt *vtable_vtt(Ast *ast, Decl *cls);

// Where the VTT for the constructor of `base` starts in that of `cls`. The base has virtual bases
// of its own, and is a direct base unless it is virtual.
uint32_t vtable_sub_vtt_index(Ast *ast, Decl *cls, Decl *base, bool is_virtual);

static inline bool adjustment_is_empty(Adjustment adjustment)
{
    return !adjustment.fixed && !adjustment.virtual_offset;
}

static inline bool thunk_is_empty(const Thunk *thunk)
{
    return adjustment_is_empty(thunk->this_pointer) && adjustment_is_empty(thunk->result);
}

#endif
