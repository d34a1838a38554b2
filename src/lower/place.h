// Reading and writing objects, with regard to bit-fields, `volatile`, `_Atomic` and tail padding.
#ifndef CHIME_LOWER_PLACE_H
#define CHIME_LOWER_PLACE_H

#include "lower/state.h"

static inline Place place_at(Type *type, IrValue address)
{
    return (Place){.type = type, .address = address};
}

// What a pointer or a reference of the program leads to.
Place place_of_referent(Function *fn, Type *type, IrValue address);

// The address of new room in the frame, which can be used anywhere in the function.
IrValue frame_room(Function *fn, uint64_t size, uint32_t align);

// A new object in the frame.
Place place_temporary(Function *fn, Type *type);

// The field is one of the object's own class. A reference is not followed.
Place place_of_field(Function *fn, Place object, Decl *field);
Place place_of_base(Function *fn, Place object, Decl *direct_base);

// Of an array or a vector, or a part of a complex number.
Place place_of_element(Function *fn, Place object, uint64_t index);

uint32_t place_align(Function *fn, Place place);

// The IrFlag bits of a load or a store.
static inline unsigned place_access_flags(Place place)
{
    return place.type->quals & QUAL_VOLATILE ? IR_FLAG_VOLATILE : 0;
}

// For scalars. A store gives the value that a load would then give.
IrValue place_load(Function *fn, Place place);
IrValue place_store(Function *fn, Place place, IrValue value);

// For any type.
void place_copy(Function *fn, Place to, Place from);
void place_zero(Function *fn, Place place);

// As a `size_t`. `void` and functions count as one byte.
IrValue size_of_type(Function *fn, Type *type);

// How many of its innermost elements an array has; 1 for any other type.
IrValue element_count(Function *fn, Type *type);

#endif
