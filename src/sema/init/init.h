// What the files of this folder share, beside sema/convert.h and sema/overload/conversion.h.
#ifndef CHIME_SEMA_INIT_INIT_H
#define CHIME_SEMA_INIT_INIT_H

#include "sema/overload/conversion.h"

typedef enum {
    INIT_COPY = 1,
    INIT_BASE = 2,
} InitFlags;

// Any initialisation; and its forms. `flags` are InitFlags, here and below.
Expr *initialize(Sema *sema, Type *type, Expr **args, uint32_t count, unsigned flags,
                 SourceLoc loc);
Expr *initialize_from_list(Sema *sema, Type *type, Expr *list, unsigned flags);
Expr *initialize_value(Sema *sema, Type *type, unsigned flags, SourceLoc loc);
Expr *initialize_string(Sema *sema, Type *array, Expr *string);

// Copy-initialises an element of a braced list, which must not narrow.
Expr *initialize_element(Sema *sema, Type *type, Expr *expr);
bool check_narrowing(Sema *sema, Expr *from, Type *to);

// Applies a standard conversion, or one of C's assignment conversions.
Expr *convert_standard(Sema *sema, Expr *from, Type *to);

// A temporary of `type`, which is the prvalue's but for qualifiers.
Expr *materialize_as(Sema *sema, Expr *prvalue, Type *type);

Expr *report_no_conversion(Sema *sema, Expr *from, Type *to);

// The call of the conversion function that takes a class towards `to`, which is no class, with no
// conversion of its result.
Expr *call_conversion_function(Sema *sema, Expr *from, Type *to, unsigned flags);

// The same for a pick that has been made, of a winner that is no constructor.
Expr *build_conversion_call(Sema *sema, CandidateSet *set, Candidate *best);

// [dcl.init.ref], from anything but a braced list.
Expr *bind_reference(Sema *sema, Type *reference, Expr *from, unsigned flags);

// Initialises a class by a constructor or conversion function, from anything but one braced list.
Expr *initialize_class(Sema *sema, Type *type, Expr **args, uint32_t count, unsigned flags,
                       SourceLoc loc);
Expr *construct_from_list(Sema *sema, Type *type, Expr *list, unsigned flags);

// Whether a braced list is long, has only integer constants, and is for an array of characters.
bool is_byte_list(const Type *array, const Expr *list);
Expr *initialize_bytes(Sema *sema, Type *array, Expr *list);

// C++20's aggregate initialisation from `(args)`.
Expr *initialize_aggregate_directly(Sema *sema, Type *type, Expr **args, uint32_t count,
                                    SourceLoc loc);

// Runs the default constructor of a class, or of each element of an array of one. The result is
// null if that does nothing and `zeroes` is false; with `zeroes` it is value-initialisation.
Expr *construct_by_default(Sema *sema, Type *type, bool zeroes, unsigned flags, SourceLoc loc);

// That an object of this class can be made: it is complete and, unless it is a base, not abstract.
bool require_instantiable(Sema *sema, Type *type, unsigned flags, SourceLoc loc);

#endif
