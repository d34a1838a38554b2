// Constants: what the evaluator computes, and what `lower` writes into data.
//
// A value does not know its type: walk the two together. A reference's value is an address.
#ifndef CHIME_AST_VALUE_H
#define CHIME_AST_VALUE_H

#include "ast/ast.h"

typedef enum {
    // The zero-initialised value of any type. Null member pointers and table pointers in it are
    // not zero bytes. Also the only form of a null member pointer and of `nullptr`.
    VALUE_ZERO,
    VALUE_INDETERMINATE, // never initialised, or the value of `void`: any bytes will do
    VALUE_INTEGER,       // integer; that of a bit-field fits its width
    VALUE_REAL,          // real
    VALUE_ADDRESS,       // base, address; in C, the type may be an integer as wide as a pointer
    VALUE_MEMBER,        // member
    VALUE_STRING,        // string: an array, cut or padded with zeros
    // items, count. A class has one item for each direct base, then one for each field, and no
    // virtual bases; if it is polymorphic, its table pointers are those of the complete object.
    // A complex number has two. In an array or vector, those past `count` are `filler`.
    VALUE_AGGREGATE,
    VALUE_UNION,            // items[0] is the value of the field `active`, unless that is null
    VALUE_LABEL_DIFFERENCE, // labels: the integer `&&left - &&right`
} ValueKind;

typedef enum {
    ADDRESS_ABSOLUTE,  // the offset alone, which is 0 in a null pointer
    ADDRESS_DECL,      // decl: a function, or a variable or extended temporary of static storage
    ADDRESS_STRING,    // literal: an EXPR_STRING
    ADDRESS_LABEL,     // decl
    ADDRESS_TYPE_INFO, // queried
    ADDRESS_TRANSIENT, // object; never leaves the evaluator
} AddressBase;

typedef struct {
    union {
        Decl *decl;
        Expr *literal;
        Type *queried;
        struct Object *object;
    };
    int64_t offset;            // in bytes
    const struct Place *place; // for the evaluator: the subobject, or null if it is unknown
} Address;

typedef struct {
    Decl *decl; // a field or method
    // The offset of the class of `decl` in the pointer's class, in bytes. It may be negative.
    int64_t adjustment;
} MemberPointer;

struct Value {
    uint8_t kind;
    uint8_t base;  // AddressBase
    uint16_t life; // for the evaluator: tells the successive users of `address.object` apart
    union {
        uint32_t count;
        uint32_t index; // for the evaluator: the element of `address.place`
    };
    union {
        Integer integer;
        Real real;
        Address address;
        MemberPointer member;
        struct {
            const char *bytes;
            uint64_t size; // in bytes
        } string;
        struct {
            Value *items;
            union {
                Value *filler; // null for zero
                Decl *active;
            };
        };
        struct {
            Decl *left;
            Decl *right;
        } labels;
    };
};

static inline Value value_of_integer(Integer integer)
{
    return (Value){.kind = VALUE_INTEGER, .integer = integer};
}

static inline Value value_of_real(Real real)
{
    return (Value){.kind = VALUE_REAL, .real = real};
}

// The basic type whose format a real type has: `long double` is not the x87's on every target.
TypeKind real_format_of(const Target *target, const Type *type);

// A NaN keeps its fraction in the bits of a Real, quiet bit first, whatever its type. Converting it
// with a cast would make it quiet.
enum {
    NAN_FRACTION_BITS = 63
};

uint64_t nan_fraction(Real nan);
Real nan_of_fraction(uint64_t fraction); // not 0; the NaN is positive

// The number of items in a value of an array, vector, complex or class type; UINT32_MAX if it is
// unknown or too great.
uint32_t item_count(const Type *type);

// The type of one of them.
Type *item_type(const Type *type, uint32_t index);

// The member that zero-initialising a union makes active; null if it has none.
Decl *union_first_member(const Decl *cls);

#endif
