// What vftable.c, rtti.c and member_pointer.c share.
#ifndef CHIME_LOWER_MICROSOFT_TABLES_H
#define CHIME_LOWER_MICROSOFT_TABLES_H

#include "lower/microsoft/parts.h"

enum {
    POINTER_BYTES = 8,
    FIELD_BYTES = 4, // of a vbtable entry, a vtordisp, and most fields of records
};

// The virtual base whose entry lies `table_offset`, an IR_I32, bytes into the table of this vbptr.
IrValue follow_vbptr(Function *fn, IrValue vbptr, IrValue table_offset);

// Data that every unit which needs it defines, as `entity` says, unless `type` is internal.
IrSymbol *shared_record(Lowering *unit, const char *name, Type *type, Entity entity);

IrSymbol *object_locator(Lowering *unit, const MsTable *vftable);

#endif
