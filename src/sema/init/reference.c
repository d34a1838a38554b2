// Binding references ([dcl.init.ref]).
#include "sema/init/init.h"

// `from` is reference-compatible with `referent`.
static Expr *bind_directly(Sema *sema, Type *referent, Expr *from)
{
    if (from->category == PRVALUE)
        from = materialize_as(sema, from, type_qualified(sema->ast, from->type, referent->quals));
    return type_is_class(referent) ? convert_to_base(sema, from, referent->decl, true) : from;
}

static Expr *report_mismatch(Sema *sema, Type *reference, Expr *from)
{
    if (from->type->kind == TYPE_UNRESOLVED)
        return report_no_conversion(sema, from, reference);
    const char *what = expr_bit_field(from)       ? "a bit-field"
                       : from->category == LVALUE ? "an lvalue"
                                                  : "an rvalue";
    return error_expr(sema, from->loc, "reference of type '%s' cannot bind to %s of type '%s'",
                      print_type(sema->ast, reference), what, print_type(sema->ast, from->type));
}

// Null if no conversion function gives something to bind to directly.
static Expr *bind_to_conversion(Sema *sema, Type *reference, Expr *from, unsigned flags)
{
    CandidateSet set = {.args = &from, .count = 1, .loc = from->loc};
    OverloadResult result = overload_pick_conversion(
        sema, &set, reference, flags & INIT_COPY ? ALLOW_USER : ALLOW_USER | ALLOW_EXPLICIT);
    if (result.status == OVERLOAD_NO_VIABLE)
        return NULL;
    if (!result.best) {
        overload_report(sema, &set, result, "conversion function");
        return sema->error;
    }
    Expr *call = build_conversion_call(sema, &set, result.best);
    return expr_is_error(call) ? call : bind_directly(sema, reference->base, call);
}

Expr *bind_reference(Sema *sema, Type *reference, Expr *from, unsigned flags)
{
    Type *referent = reference->base;
    if (from->kind == EXPR_OVERLOADS && referent->kind == TYPE_FUNCTION) {
        Expr *chosen = overload_select_address(sema, from, referent);
        if (!chosen || expr_is_error(chosen))
            return chosen ? chosen : report_no_conversion(sema, from, reference);
        from = chosen;
    }
    Type *source = from->type;
    if (source->unqualified == referent->unqualified ||
        reference_is_related(sema, referent, source)) {
        bool suits = source->kind == TYPE_FUNCTION ||
                     (from->category == LVALUE ? reference->kind == TYPE_LVALUE_REF
                                               : can_bind_rvalue(reference));
        if (!suits || (source->quals & ~referent->quals & QUAL_CV))
            return report_mismatch(sema, reference, from);
        if (!expr_bit_field(from) && (source->unqualified == referent->unqualified ||
                                      reference_is_compatible(sema, referent, source)))
            return bind_directly(sema, referent, from);
    } else if (type_is_class(source)) {
        Expr *bound = bind_to_conversion(sema, reference, from, flags);
        if (bound)
            return bound;
        if (reference->kind == TYPE_RVALUE_REF && !can_convert(sema, from, reference))
            return report_mismatch(sema, reference, from);
    }
    if (!can_bind_rvalue(reference) || referent->kind == TYPE_FUNCTION ||
        referent->kind == TYPE_ARRAY)
        return report_mismatch(sema, reference, from);
    return materialize_as(sema, init_copy(sema, referent, from), referent);
}
