// Addresses, and the subobjects that they designate.
//
// A Place is the way from a complete object's type to a subobject, without the array indices: those
// follow from the address's byte offset. So places are few and shared, and computing with an
// address allocates nothing. Only the last index is kept, in Value.index, to check its bounds.
#ifndef CHIME_SEMA_EVAL_PLACE_H
#define CHIME_SEMA_EVAL_PLACE_H

#include "sema/eval/evaluator.h"

typedef enum {
    PLACE_ROOT,
    PLACE_ELEMENT, // of an array, vector or complex number
    PLACE_BASE,
    PLACE_FIELD,
} PlaceKind;

typedef struct Place {
    const struct Place *parent;
    Type *type; // as declared
    Decl *field;
    struct Place **children; // by slot; each is made when first needed
    uint64_t offset;         // of a base or field, in its parent
    uint32_t slot;           // its index among the items of a class
    uint32_t bound;          // the greatest index, which is past the end; 1 unless an element
    uint8_t kind;
    bool is_const;
    bool is_mutable; // it is or lies in a mutable member
    bool is_volatile;
} Place;

static inline uint32_t field_slot(const Decl *field)
{
    return field->parent->cls.bases.count + field->field.index;
}

static inline Value address_absolute(int64_t offset)
{
    return (Value){.kind = VALUE_ADDRESS, .address.offset = offset};
}

static inline bool address_is_null(const Value *address)
{
    return address->base == ADDRESS_ABSOLUTE && !address->address.offset;
}

static inline bool address_is_past_end(const Value *address)
{
    return address->address.place && address->index == address->address.place->bound;
}

Value address_of_object(Evaluator *ev, Object *object);
Value address_of_decl(Evaluator *ev, Decl *decl);
Value address_of_literal(Evaluator *ev, Expr *literal);

bool addresses_share_base(const Value *a, const Value *b);

// These move an address to a subobject of what it designates. The first checks nothing: it takes a
// base or field by its slot, or an element by its index.
void address_enter(Evaluator *ev, Value *address, uint32_t item);
bool address_to_field(Evaluator *ev, Value *address, Decl *field, SourceLoc loc);
bool address_to_base(Evaluator *ev, Value *address, Decl *cls, const BasePath *path, SourceLoc loc);
bool address_to_first_element(Evaluator *ev, Value *address, SourceLoc loc);

// From a base or field to its object. The first checks nothing.
void address_leave(Evaluator *ev, Value *address);
bool address_to_derived(Evaluator *ev, Value *address, Decl *cls, const BasePath *path,
                        SourceLoc loc);

// From an object to the subobject whose member `member` points to.
bool address_to_member_class(Evaluator *ev, Value *address, const Value *member, SourceLoc loc);

// To the object of the dynamic type: the most derived one, unless a base of it is being constructed
// or destroyed. `*function`, if it is not null, is a virtual function of the class: it becomes the
// final overrider, and the address then goes only as far as that one's class.
bool address_to_dynamic_type(Evaluator *ev, Value *address, Decl **function, SourceLoc loc);

// To the first subobject of this class, which may be the object itself. False, quietly, if none.
bool address_to_class(Evaluator *ev, Value *address, const Decl *cls);

// The offset of the base at the end of a path with no virtual step.
int64_t base_path_offset(Ast *ast, Decl *cls, const BasePath *path);

// Pointer arithmetic, comparison and the test against null.
bool address_add(Evaluator *ev, Value *address, Type *pointee, Integer count, SourceLoc loc);
bool address_difference(Evaluator *ev, const Value *left, const Value *right, Type *pointee,
                        Value *out, SourceLoc loc);
bool address_compare(Evaluator *ev, const Value *left, const Value *right, bool is_equality,
                     int *order, SourceLoc loc);
bool address_truth(Evaluator *ev, const Value *address, bool *truth, SourceLoc loc);

#endif
