// What each C++ ABI supplies to the rest of abi/. Other folders use layout.h, mangle.h and
// vtable.h.
#ifndef CHIME_ABI_CXX_ABI_H
#define CHIME_ABI_CXX_ABI_H

#include "abi/mangle.h"
#include "abi/vtable.h"

typedef struct ClassLayout {
    uint64_t size;
    uint64_t data_size;
    uint64_t base_size;
    uint64_t largest_empty; // the size of the largest empty subobject, or 0
    uint32_t align;
    uint32_t base_align;
    Decl *primary;
    bool primary_is_virtual;
    bool has_own_table_pointer;
    // These parallel the lists in ClassDecl. A virtual base has no entry in `base_offsets`.
    uint64_t *field_bit_offsets;
    uint64_t *base_offsets;
    uint64_t *virtual_base_offsets;
    struct MicrosoftLayout *microsoft;
} ClassLayout;

typedef struct {
    ClassLayout *(*lay_out_class)(Ast *ast, Decl *cls);
    uint32_t (*member_pointer_size)(Ast *ast, Type *type);
    uint32_t (*member_pointer_align)(Ast *ast, Type *type);
    Decl *(*key_function)(Decl *cls); // null if the ABI has none
    VirtualBaseEntry (*describe_base)(Ast *ast, Decl *cls, Decl *virtual_base);
    VirtualFunctionEntry (*describe_function)(Ast *ast, Decl *function);
    bool shows_spelling;
    // These are for C++ alone, and for declarations with no `asm` label.
    const char *(*mangle_function)(Ast *ast, Decl *function, Variant variant);
    const char *(*mangle_variable)(Ast *ast, Decl *variable);
    const char *(*mangle_type_name)(Ast *ast, Type *type);
    // Null where debuggers do not know types by their names.
    const char *(*name_unnamed_type)(Ast *ast, const Decl *decl);
} CxxAbi;

extern const CxxAbi itanium_abi;
extern const CxxAbi microsoft_abi;

// That of the unit's target.
const CxxAbi *cxx_abi(const Ast *ast);

const ClassLayout *class_layout(Ast *ast, Decl *cls);

// With room for the offsets, `largest_empty` set, and all else zero.
ClassLayout *class_layout_new(Ast *ast, Decl *cls);

// The alignment of a declaration's type, which the typedef that it was spelled with can change.
uint32_t layout_spelled_align(Ast *ast, Decl *decl);

static inline uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

#endif
