// The check of a format string, shared by format.c, which finds the string, format_directive.c,
// which reads it, and format_type.c, which knows what each directive takes.
#ifndef CHIME_SEMA_WARN_FORMAT_H
#define CHIME_SEMA_WARN_FORMAT_H

#include "sema/warn/pass.h"

typedef struct {
    Sema *sema;
    bool is_scanf;
    bool takes_list; // a `va_list`, so there are no values to check
    Expr *string;    // the argument
    Expr **values;
    uint32_t value_count;
} FormatCall;

typedef struct {
    const Expr *literal; // an EXPR_STRING with syntax
    uint64_t offset;     // of the first byte that is passed
    bool is_elsewhere;   // it initialises a constant that the call names
} FormatText;

// Returns the index of the first value that no directive takes; `value_count` if there is none, or
// if a mistake ended the check.
uint32_t check_format_text(const FormatCall *call, FormatText text);

typedef enum {
    LENGTH_NONE,
    LENGTH_CHAR,
    LENGTH_SHORT,
    LENGTH_LONG,
    LENGTH_LONG_LONG,
    LENGTH_MAX,
    LENGTH_SIZE,
    LENGTH_LONG_DOUBLE,
    LENGTH_ALLOCATE, // the `m` of `scanf`
    // Microsoft's.
    LENGTH_I,
    LENGTH_I32,
    LENGTH_I64,
} FormatLength;

bool length_suits_conversion(const FormatCall *call, FormatLength length, char conversion);

// Warns unless `value` is what the directive takes.
void check_format_value(const FormatCall *call, FormatLength length, char conversion, Expr *value);

// For the `*` of a width or precision.
bool is_format_amount(Expr *value);

SourceLoc argument_loc(const Sema *sema, Expr *argument);

#endif
