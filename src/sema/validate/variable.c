// What the type of a variable shows.
#include "abi/layout.h"

#include "sema/class/class.h"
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

void validate_variable(Sema *sema, Decl *variable, Syn *syn)
{
    if (variable->is_invalid || !variable->var.is_defined || is_in_system_header(sema, syn))
        return;
    if (has_alignas(syn->declarator.attributes))
        validate_alignment(sema, variable, syn->declarator.attributes,
                           layout_align(sema->ast, type_element(variable->type)));
    if (variable->var.storage == STORAGE_AUTOMATIC && fills_flexible_array(variable->var.init))
        report_fault(sema, variable->loc,
                     "only a static variable can initialize a flexible array member");
    else if (type_is_class(variable->type) || variable->type->kind == TYPE_ARRAY)
        report_fault(sema, variable->loc, constexpr_local_fault(sema, variable));
}
