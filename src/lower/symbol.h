// The symbols of declarations, and their definition on demand.
#ifndef CHIME_LOWER_SYMBOL_H
#define CHIME_LOWER_SYMBOL_H

#include "lower/state.h"

// Variants with the same code may share a symbol.
IrSymbol *symbol_of_function(Lowering *unit, Decl *function, Variant variant);
IrSymbol *symbol_of_variable(Lowering *unit, Decl *variable);

void symbol_set_linkage(IrSymbol *symbol, Linkage linkage, Visibility visibility);

// Has the symbol defined as `entity` says, if anything comes to refer to it.
void symbol_provide(Lowering *unit, IrSymbol *symbol, Entity entity);

// Provides a function that takes no argument, or one pointer.
void symbol_provide_helper(Lowering *unit, IrSymbol *symbol, Type *result, bool takes_pointer,
                           Entity entity);

// A new internal function whose name starts with `stem`.
IrSymbol *symbol_new_helper(Lowering *unit, const char *stem);

// Defines the symbol now, unless it is defined already or belongs to another unit.
void symbol_define(Lowering *unit, IrSymbol *symbol);

#endif
