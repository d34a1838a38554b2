// Sizes, alignments and offsets, in bytes unless they say bits. Types must be complete, and of a
// constant size; a reference counts as a pointer. Layouts are made on demand and kept.
#ifndef CHIME_ABI_LAYOUT_H
#define CHIME_ABI_LAYOUT_H

#include "ast/ast.h"
#include "ast/expr.h"

uint64_t layout_size(Ast *ast, Type *type);
uint32_t layout_align(Ast *ast, Type *type);

// What GNU's `__alignof__` gives, and a variable gets; on 32-bit x86 it can be more than a field's.
uint32_t layout_preferred_align(Ast *ast, Type *type);

// The size without the tail padding that an enclosing object may use.
uint64_t layout_data_size(Ast *ast, Type *type);

// Of a variable or field, with its attributes and those of the typedef that it was spelled with.
uint32_t layout_decl_align(Ast *ast, Decl *decl);

// What an attribute or `alignas` asks of the declaration itself; else 0.
static inline uint32_t layout_requested_align(const Decl *decl)
{
    return decl->attributes ? decl->attributes->align : 0;
}

uint64_t layout_field_bit_offset(Ast *ast, Decl *field);

// In the nearest class around the field that is no anonymous member.
uint64_t layout_member_offset(Ast *ast, Decl *field);

uint64_t layout_base_offset(Ast *ast, Decl *cls, Decl *direct_base);
uint64_t layout_virtual_base_offset(Ast *ast, Decl *complete, Decl *virtual_base);

// The distance that the steps of `path` cover, without the virtual one.
uint64_t layout_path_offset(Ast *ast, Decl *derived, const BasePath *path);

// Of the class as a base: without its virtual bases, and without tail padding that may be reused.
uint64_t layout_base_size(Ast *ast, Decl *cls);
uint32_t layout_base_align(Ast *ast, Decl *cls);

// The base whose table pointer the class shares, or null. It may be virtual, and then indirect.
Decl *layout_primary_base(Ast *ast, Decl *cls);

// Whether the class starts with a pointer to virtual functions that no base supplies.
bool layout_has_own_table_pointer(Ast *ast, Decl *cls);

// Whether the field takes no room: a bit-field of no width, or an empty [[no_unique_address]] one.
// Nothing may be stored to it.
bool layout_field_is_empty(const Decl *field);

#endif
