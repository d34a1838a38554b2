// Overload resolution ([over.match]). Adding candidates and picking one report nothing, but may
// instantiate templates. Deletion and access are checked when the call is built.
#ifndef CHIME_SEMA_OVERLOAD_H
#define CHIME_SEMA_OVERLOAD_H

#include "sema/convert.h"

typedef struct Conversion Conversion;

// A viable function.
typedef struct {
    Decl *function; // null for a built-in operator
    Found *found;
    Conversion *conversions; // one for each of the set's arguments
    Type *params[3];         // of a built-in operator
    Conversion *result;      // in initialisation by conversion function: from its result
    bool is_surrogate;       // `function` converts the object to something callable
    bool is_own_conversion;  // a conversion function among constructors, which win a tie
    bool takes_object;       // args[0] is not matched with a parameter
    bool is_rewritten;       // an `==` or `<=>` that stands in for the comparison as written
    bool is_reversed;        // it takes the arguments in the other order; `conversions` does not
} Candidate;

// Start one with `args`, `count` and `loc`, and the rest zero.
typedef struct {
    Expr **args;
    uint32_t count;
    SourceLoc loc;
    bool has_object;    // args[0] is the object, or null if there is none to hand
    Decl *naming_class; // where the members were looked up, if not in the object's class
    Term *template_args;
    Found *considered; // for messages
    VEC(Candidate) viable;
} CandidateSet;

// The arguments from `first` on. With none, `args` may be null, and C allows no arithmetic on that.
static inline Expr **arguments_from(const CandidateSet *set, uint32_t first)
{
    return first ? set->args + first : set->args;
}

typedef enum {
    OVERLOAD_FOUND,
    OVERLOAD_NO_VIABLE,
    OVERLOAD_AMBIGUOUS,
} OverloadStatus;

typedef struct {
    OverloadStatus status;
    Candidate *best; // null unless found
} OverloadResult;

// Adds functions and function templates.
void overload_add(Sema *sema, CandidateSet *set, Found *found);

// Adds the constructors of a complete class, inherited ones too, as for direct-initialisation.
void overload_add_constructors(Sema *sema, CandidateSet *set, Decl *cls);

// Adds the member and non-member candidates of an operator whose operands are the set's arguments
// (with a 0 after a postfix operand). `at` is its token; context.horizon limits the rest.
void overload_add_operators(Sema *sema, CandidateSet *set, Operator op, TokenIndex at);

// Adds a built-in operator with one parameter for each argument. Convert the operands of the winner
// with init_copy to its `params`.
void overload_add_builtin(Sema *sema, CandidateSet *set, Type *const *params);

// Adds what the object args[0], of class `cls`, can be converted to and then called as.
void overload_add_surrogates(Sema *sema, CandidateSet *set, Decl *cls);

OverloadResult overload_pick(Sema *sema, CandidateSet *set);

// Reports a failed pick; `what` completes "no matching ...", as in "function for call to 'f'".
void overload_report(Sema *sema, CandidateSet *set, OverloadResult result, const char *what);

// The same for an operator with `count` operands.
void overload_report_operator(Sema *sema, CandidateSet *set, OverloadResult result, Operator op,
                              uint32_t count);

// The call of a winning function, after checking access. `naming_class` may be null.
Expr *overload_build_call(Sema *sema, CandidateSet *set, Candidate *best, Decl *naming_class);

// The function of an overload set that has this function, pointer or member pointer type, as an
// expression of that kind. Null if there is no single one.
Expr *overload_select_address(Sema *sema, Expr *overloads, Type *target);

#endif
