// What the files that make tables and records share.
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

// One field of a record: a number, or a reference to a symbol.
typedef struct {
    uint32_t number;
    IrSymbol *symbol;
} RecordField;

void define_record(Lowering *unit, IrSymbol *symbol, const RecordField *fields, uint32_t count);

IrSymbol *object_locator(Lowering *unit, const MsTable *vftable);

#endif
