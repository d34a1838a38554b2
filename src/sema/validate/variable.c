// What the type of a variable shows.
#include "abi/layout.h"

#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"
#include "sema/validate/fault.h"

static bool fills_flexible_array(const Expr *init)
{
    if (!init || init->kind != EXPR_AGGREGATE || !type_is_class(init->type) ||
        decl_is_union(init->type->decl))
        return false;
    const ClassDecl *cls = &init->type->decl->cls;
    const uint32_t count = cls->bases.count + cls->fields.count;
    if (!cls->fields.count || init->aggregate.count != count ||
        !field_is_flexible_array(cls->fields.items[cls->fields.count - 1]))
        return false;
    const Expr *last = init->aggregate.items[count - 1];
    return last &&
           (last->kind == EXPR_STRING || (last->kind == EXPR_AGGREGATE && last->aggregate.count));
}

static const char *constexpr_local_fault(Sema *sema, Decl *variable)
{
    const Decl *function = variable->parent;
    if (function->kind != DECL_FUNCTION || !function->is_constexpr || sema->lang->year >= 2023 ||
        function->origin != ORIGIN_ORDINARY ||
        (decl_is_member(function) && function->parent->cls.is_closure))
        return NULL;
    return type_is_literal(sema, variable->type) && !(variable->type->kind == TYPE_ARRAY &&
                                                      type_is_variably_modified(variable->type))
               ? NULL
               : arena_format(sema->arena,
                              "a variable of non-literal type '%s' cannot be defined in a "
                              "constexpr function",
                              print_type(sema->ast, variable->type));
}

// C23 6.7.2: the value must be that of the initialiser, unchanged.
static const char *c_constant_fault(Sema *sema, const Decl *variable)
{
    const Type *type = variable->type;
    Expr *init = variable->var.init;
    if (type->quals & (QUAL_VOLATILE | QUAL_ATOMIC | QUAL_RESTRICT))
        return "a 'constexpr' variable cannot be volatile, atomic or restricted";
    if (!init || init->kind != EXPR_CAST)
        return NULL;
    if (type_is_pointer(type) && init->op == CAST_REINTERPRET)
        return "a 'constexpr' pointer must be null";
    if (init->op != CAST_ARITHMETIC || init->syntax || !type_is_integer(type))
        return NULL;
    Integer value = 0;
    return type_is_real(init->operand->type) || (eval_integer(sema, init->operand, false, &value) &&
                                                 type_wrap(sema->ast, type, value) != value)
               ? "the type of this 'constexpr' variable cannot hold its initializer exactly"
               : NULL;
}

void validate_elided_copy(Sema *sema, Type *type, const Expr *from)
{
    if (sema->lang->year >= 2017 || !sema->lang->cxx || !type_is_class(type) ||
        from->kind == EXPR_BRACED || sema->lang->microsoft ||
        source_is_system(sema->ast->diag->sources, from->loc))
        return;
    const bool is_same = from->type->unqualified == type->unqualified;
    if (is_same ? from->category != PRVALUE : type_is_class(from->type))
        return;
    const bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Expr *temporary = expr_opaque(
        sema, type_reference(sema->ast, is_same ? from->type : type->unqualified, TYPE_RVALUE_REF),
        from->loc);
    if (expr_is_error(init_direct(sema, type, &temporary, 1, from->loc)))
        sema_note(sema, from->loc,
                  "before C++17 this makes a copy of a temporary; initialize with braces instead");
    sema->context.is_unevaluated = was_unevaluated;
}

void validate_variable(Sema *sema, Decl *variable, Syn *syn)
{
    if (variable->is_invalid || !variable->var.is_defined || is_in_system_header(sema, syn))
        return;
    if (!sema->lang->cxx && variable->is_constexpr)
        report_fault(sema, variable->loc, c_constant_fault(sema, variable));
    if (has_alignas(syn->declarator.attributes))
        validate_alignment(sema, variable, syn->declarator.attributes,
                           layout_align(sema->ast, type_element(variable->type)));
    if (variable->var.storage == STORAGE_AUTOMATIC && fills_flexible_array(variable->var.init))
        report_fault(sema, variable->loc,
                     "only a static variable can initialize a flexible array member");
    else if (type_is_class(variable->type) || variable->type->kind == TYPE_ARRAY)
        report_fault(sema, variable->loc, constexpr_local_fault(sema, variable));
}
