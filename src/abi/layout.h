// Sizes, alignments and offsets, in bytes unless they say bits. Types must be complete, and of a
// constant size; a reference counts as a pointer. Layouts are made on demand and kept.
#ifndef CHIME_ABI_LAYOUT_H
#define CHIME_ABI_LAYOUT_H

#include "ast/ast.h"

uint64_t layout_size(Ast *ast, Type *type);
uint32_t layout_align(Ast *ast, Type *type);

// The size without the tail padding that an enclosing object may use.
uint64_t layout_data_size(Ast *ast, Type *type);

// Of a variable or field, with its attributes and those of the typedef that it was spelled with.
uint32_t layout_decl_align(Ast *ast, Decl *decl);

uint64_t layout_field_bit_offset(Ast *ast, Decl *field);
uint64_t layout_base_offset(Ast *ast, Decl *cls, Decl *direct_base);
uint64_t layout_virtual_base_offset(Ast *ast, Decl *complete, Decl *virtual_base);

#endif
