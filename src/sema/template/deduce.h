// Template argument deduction ([temp.deduct.type]): matching dependent types against others.
//
// It reports nothing. What it cannot see into it passes over, so callers substitute afterwards.
#ifndef CHIME_SEMA_TEMPLATE_DEDUCE_H
#define CHIME_SEMA_TEMPLATE_DEDUCE_H

#include "sema/template/template.h"

typedef struct {
    Sema *sema;
    TemplateHead *head;
    Term **args;  // null where nothing is deduced yet
    Term **given; // null, or the explicit arguments; that of a pack is a prefix of its elements
    SourceLoc loc;
    bool skipped;       // it met a non-deduced context
    bool used_defaults; // a template template parameter matched fewer arguments than there are
    // In partial ordering: an expansion at the end of a list needs no parameter to match it.
    bool drops_last_expansion;
    // A bit for each value parameter that need not have its argument's type: an array bound, say.
    uint64_t convertible;
    Term *room[INLINE_ARGUMENTS];
} Deduction;

typedef enum {
    MATCH_MORE_QUALIFIED = 1, // the parameter may have qualifiers that the argument lacks
    MATCH_POINTEE = 2,        // and so may whatever it points to
    MATCH_DERIVED = 4,
    MATCH_FORWARDING = 8, // `T &&` matches an lvalue reference
    MATCH_PARAMETER = 16, // of a function type, so an explicit argument decays
} MatchFlags;

void deduction_start(Deduction *d, Sema *sema, TemplateHead *head, SourceLoc loc);

bool deduce_type(Deduction *d, Type *param, Type *arg, unsigned flags);
bool deduce_term(Deduction *d, Term *param, Term *arg);
bool deduce_type_lists(Deduction *d, Type **params, uint32_t param_count, Type **args,
                       uint32_t arg_count, unsigned flags);

// [temp.deduct.call], for one parameter and its argument. `first_forwarding` is the first template
// parameter that can form a forwarding reference.
bool deduce_from_argument(Deduction *d, Type *param, Expr *arg, uint32_t first_forwarding);

// Deduces the packs of an expansion, one element between each `next` and `take`.
typedef struct {
    VEC(struct PackSlot) slots;
    uint32_t count;
} PackDeduction;

PackDeduction pack_begin(Deduction *d, Term *pattern);
void pack_next(Deduction *d, PackDeduction *pack);
void pack_take(Deduction *d, PackDeduction *pack, bool is_expansion);
bool pack_end(Deduction *d, PackDeduction *pack);

// How many elements the explicit arguments give the expansion.
uint32_t pack_given_count(Deduction *d, Term *pattern);

// Whether only a specialisation of one class template, or a class derived from one, can be the
// argument for a parameter of this type.
bool type_deduces_from_class(Type *type);

// Whether every parameter that the type mentions has an argument.
bool deduction_covers(Deduction *d, Type *type);

// For partial ordering, where what was deduced are parameters of `other`: matches the type of each
// value parameter with the type of the one that it stands for.
bool deduce_from_value_parameters(Deduction *d, Decl *template, Decl *other);

// Converts what was deduced and adds the defaults. The caller traps errors. Null on failure.
Term *deduction_finish(Deduction *d, Decl *template);

enum {
    ALL_MATCH = UINT32_MAX
};

// Deduces from the arguments of a call to a function of this type. The result is the index of the
// first that does not suit its parameter, or ALL_MATCH.
uint32_t match_arguments(Deduction *d, Type *type, Expr **args, uint32_t count,
                         uint32_t first_forwarding, bool allows_user);

// Finishes the deduction for a function template. Null if substitution or a constraint fails.
Decl *deduction_specialize(Deduction *d, Decl *template);

#endif
