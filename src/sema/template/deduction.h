// The state of a deduction, for the matching in deduce.c: its start, its packs and its end.
#ifndef CHIME_SEMA_TEMPLATE_DEDUCTION_H
#define CHIME_SEMA_TEMPLATE_DEDUCTION_H

#include "sema/template/deduce.h"

// For a match that may fail: try it on a copy, and adopt that if it holds.
void deduction_copy(Deduction *to, const Deduction *from);
void deduction_adopt(Deduction *d, const Deduction *trial);

// Whether the type has, in a deduced context, a parameter that no explicit argument fixes.
bool has_deducible(Deduction *d, Type *type);

// Integers are compared by value alone.
bool same_argument(const Term *a, const Term *b);

// Whether nothing can be deduced from the arguments of this template.
static inline bool is_opaque_head(const Term *head)
{
    return head->kind == TERM_TEMPLATE ? head->decl->tmpl.kind != TEMPLATE_CLASS
                                       : head->kind != TERM_PARAM && head->kind != TERM_BOUND_PACK;
}

// Whether the parameter has an explicit argument, and is no pack.
static inline bool is_fixed(const Deduction *d, uint32_t index)
{
    return d->given && d->given[index] && d->given[index]->kind != TERM_PACK;
}

// For Deduction.convertible; the last bit stands for all the rest.
static inline uint64_t param_bit(uint64_t index)
{
    return (uint64_t)1 << (index < 63 ? index : 63);
}

#endif
