// What happens when a check fails: a trap, or a call of compiler-rt.
#ifndef CHIME_LOWER_SANITIZE_REPORT_H
#define CHIME_LOWER_SANITIZE_REPORT_H

#include "lower/number.h"

typedef struct {
    Sanitizer kind;
    IrValue holds; // an IR_I8; 0 if there is nothing to test
} Requirement;

// A handler takes a pointer to static data, and then the values. The data has the fields from `loc`
// to `detail`, in that order, as far as they are set.
typedef struct {
    const char *handler;
    const char *fatal_handler;
    SourceLoc loc;
    SourceLoc attribute_loc;
    Type *types[2];
    IrSymbol *type_info;
    uint32_t detail;
    IrValue values[2];
} Report;

#define HANDLER(name)                                                                              \
    .handler = "__ubsan_handle_" name, .fatal_handler = "__ubsan_handle_" name "_abort"

// Reports unless all the requirements of the kinds in `fn->checks` hold.
void report_unless_all(Function *fn, const Requirement *requirements, uint32_t count,
                       const Report *report);

static inline void report_unless(Function *fn, Sanitizer kind, IrValue holds, const Report *report)
{
    report_unless_all(fn, &(Requirement){kind, holds}, 1, report);
}

// A pointer to a place in the source, in the run-time library's form.
IrValue report_place(Function *fn, SourceLoc loc);

// The same for one type in every unit.
uint32_t report_type_hash(Ast *ast, Type *type);

static inline IrValue compare_with(Function *fn, IrCondition condition, IrValue value,
                                   Integer constant)
{
    IrValue other = ir_const(fn->ir, ir_type_of(fn->ir, value), (UInt128)constant);
    return ir_compare(fn->ir, condition, value, other);
}

static inline IrValue address_bits(Function *fn, IrValue address)
{
    return ir_resize(fn->ir, ir_word_type(fn->unit->module), address, false);
}

#endif
