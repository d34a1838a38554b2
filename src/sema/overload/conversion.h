// Implicit conversion sequences ([over.best.ics]): finding and ranking them, with no tree built.
#ifndef CHIME_SEMA_OVERLOAD_CONVERSION_H
#define CHIME_SEMA_OVERLOAD_CONVERSION_H

#include "sema/overload.h"

// From best to worst.
typedef enum {
    RANK_EXACT,
    RANK_PROMOTION,
    RANK_CONVERSION,
    RANK_TO_COMPLEX, // from a real or an integer
    RANK_USER,
    RANK_ELLIPSIS,
    RANK_TOLERATED, // a string literal to `char *`
    RANK_NONE,
} Rank;

// The step of a standard conversion between decay and qualification.
typedef enum {
    STEP_IDENTITY,
    STEP_ARITHMETIC,
    STEP_TO_BOOL,
    STEP_NULL,
    STEP_TO_VOID_POINTER,
    STEP_TO_BASE, // of a pointer or a class
    STEP_MEMBER_TO_DERIVED,
    STEP_VECTOR,
} Step;

// For a user-defined conversion, the fields after `rank` describe its second standard conversion.
struct Conversion {
    uint8_t rank;
    uint8_t standard_rank;
    uint8_t step;
    bool adjusts_qualifiers : 1;
    bool is_reference : 1;
    bool is_rvalue_reference : 1;
    bool binds_rvalue : 1;
    bool is_plain_object : 1; // the object of a method with no ref-qualifier
    bool is_ignored : 1;      // the object of a static member
    bool is_initializer_list : 1;
    bool has_unknown_bound : 1; // so `bound` is the length of the list
    uint32_t bound;             // of the array that a list initialises, or 0
    Type *from;
    Type *to;       // for a reference, its referent
    Decl *function; // null if it is ambiguous, or initialises an aggregate
};

typedef enum {
    ALLOW_USER = 1,
    ALLOW_EXPLICIT = 2,
} ConversionFlags;

// `rank` is RANK_NONE if there is none.
Conversion conversion_find(Sema *sema, Expr *from, Type *to, unsigned flags);

// A standard conversion to a type that is neither a reference nor a class.
Conversion conversion_standard(Sema *sema, Expr *expr, Type *to);

Conversion conversion_of_object(Sema *sema, Expr *object, Decl *method, Decl *cls);

// [over.ics.rank]: positive if `a` is better, negative if `b` is, else 0.
int conversion_compare(const Conversion *a, const Conversion *b);

// [dcl.init.ref]
bool reference_is_related(Sema *sema, Type *referent, Type *source);
bool reference_is_compatible(Sema *sema, Type *referent, Type *source);

static inline bool can_bind_rvalue(const Type *reference)
{
    return reference->kind == TYPE_RVALUE_REF || (reference->base->quals & QUAL_CV) == QUAL_CONST;
}

// The function of an overload set that suits `target`, with nothing marked as used; or null.
Decl *overloads_match(Sema *sema, Expr *overloads, Type *target);

// Whether the string literal can initialise the array.
bool string_fits_array(Sema *sema, Expr *expr, Type *array);

// For messages: its type, with `&` for an lvalue.
const char *describe_argument(Sema *sema, const Expr *arg);

// ---- The candidates of initialisation

typedef enum {
    CONSTRUCT_NO_EXPLICIT = 1,
    CONSTRUCT_NO_USER = 2,      // no user-defined conversion of the first argument
    CONSTRUCT_NO_USER_COPY = 4, // the same, but only to the class itself
    CONSTRUCT_LISTS_ONLY = 8,   // initializer-list constructors
} ConstructFlags;

// `cls` is null if `found` holds deduction guides.
void overload_add_initializers(Sema *sema, CandidateSet *set, Decl *cls, Found *found,
                               unsigned flags);

// [over.match.list]: fills `set` and picks. The set's arguments are then those of the winner.
OverloadResult overload_pick_for_list(Sema *sema, CandidateSet *set, Decl *cls, Found *found,
                                      Expr **list, unsigned flags);

// [over.match.copy], [over.match.conv] and, if `to` is a reference that is to bind directly,
// [over.match.ref]. The set's one argument is the source.
OverloadResult overload_pick_conversion(Sema *sema, CandidateSet *set, Type *to, unsigned flags);

// Adds to a set of constructors the one argument's conversions to that very class. False if it has
// none.
bool overload_add_own_conversions(Sema *sema, CandidateSet *set, Type *cls);

// ---- Defined in sema/init, which builds the trees

Expr *initialize_aggregate(Sema *sema, Type *type, Expr *list);
bool conversion_narrows(Sema *sema, Expr *from, Type *to);

#endif
