// `va_arg`, `offsetof`, `__builtin_choose_expr` and `_Generic`.
#include "sema/expr/primary.h"

#include "abi/layout.h"
#include "sema/bounds.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"

// A pointer to the state of the `va_list` that `list` names.
static Expr *va_list_state(Sema *sema, Expr *list)
{
    Ast *ast = sema->ast;
    if (expr_is_error(list))
        return list;
    if (ast->va_list_type->kind == TYPE_ARRAY) {
        list = convert_to_prvalue(sema, list);
        if (list->type->unqualified == type_decayed(ast, ast->va_list_type))
            return list;
    } else if (list->type == ast->va_list_type && list->category == LVALUE) {
        return expr_address(ast, list);
    }
    return error_expr(sema, list->loc, "first argument to 'va_arg' is of type '%s', not 'va_list'",
                      print_type(ast, list->type));
}

Expr *check_va_arg(Sema *sema, Syn *syn)
{
    const SourceLoc loc = syn_loc(sema, syn);
    Expr *state = va_list_state(sema, check_value(sema, syn->operands.items[0]));
    Type *type = check_type(sema, syn->operands.items[1]);
    if (expr_is_error(state) || type_is_error(type) || !require_complete(sema, type, loc))
        return sema->error;
    if (!type_is_scalar(type) && type->kind != TYPE_VECTOR &&
        !(type_is_class(type) && type->decl->cls.passes_in_registers))
        return error_expr(sema, loc, "'va_arg' cannot take an argument of type '%s'",
                          print_type(sema->ast, type));
    Expr *expr = expr_new(sema->ast, EXPR_VA_ARG, type->unqualified, loc);
    expr->operand = state;
    return expr;
}

// The subobject that the steps of an `offsetof` have reached.
typedef struct {
    Type *type;
    uint64_t constant;
    Expr *variable; // what the indices that are not constant add, or null
} Offset;

static bool add_base_offset(Sema *sema, Offset *offset, Decl *base, SourceLoc loc)
{
    Decl *cls = offset->type->decl;
    if (base == cls)
        return true;
    BasePath *path = class_base_path(sema, cls, base, true, loc);
    if (!path)
        return false;
    if (path->starts_virtual)
        return error_false(sema, loc, "cannot take the offset of a member of a virtual base");
    for (uint32_t i = 0; i < path->count; cls = path->steps[i++])
        offset->constant += layout_base_offset(sema->ast, cls, path->steps[i]);
    return true;
}

static bool add_member_offset(Sema *sema, Offset *offset, Syn *name)
{
    const SourceLoc loc = syn_loc(sema, name);
    const char *text = name->name.ident->text;
    if (!type_is_class(offset->type))
        return error_false(sema, loc, "'offsetof' needs a class or union, not '%s'",
                           print_type(sema->ast, offset->type));
    if (!require_complete(sema, offset->type, loc))
        return false;
    Decl *cls = offset->type->decl;
    Found *found = lookup_member(sema, cls, name->name.ident, LOOKUP_ORDINARY, loc);
    if (found && found->decl->is_invalid)
        return false;
    if (!found || found->decl->kind != DECL_FIELD)
        return error_false(sema, loc, "no field named '%s' in '%s'", text,
                           print_type(sema->ast, offset->type));
    Decl *field = found->decl;
    if (field->field.is_bit_field)
        return error_false(sema, loc, "cannot take the offset of the bit-field '%s'", text);
    if (!access_check(sema, cls, found, cls, loc))
        return false;

    Decl *outermost = field;
    offset->constant += layout_field_bit_offset(sema->ast, field) / 8;
    while (outermost->parent != cls && outermost->parent->cls.is_anonymous) {
        outermost = outermost->parent->cls.holder;
        offset->constant += layout_field_bit_offset(sema->ast, outermost) / 8;
    }
    if (!add_base_offset(sema, offset, outermost->parent, loc))
        return false;
    offset->type = field->type;
    return true;
}

static bool add_element_offset(Sema *sema, Offset *offset, Syn *step)
{
    Ast *ast = sema->ast;
    const SourceLoc loc = syn_loc(sema, step);
    if (offset->type->kind != TYPE_ARRAY)
        return error_false(sema, loc, "'offsetof' needs an array here, not '%s'",
                           print_type(ast, offset->type));
    Expr *index = convert_to_integer(sema, check_value(sema, step->operands.items[0]));
    if (expr_is_error(index))
        return false;
    offset->type = offset->type->base;
    const uint64_t size = layout_size(ast, offset->type);
    Integer value = 0;
    if (eval_integer(sema, index, false, &value)) {
        offset->constant += (uint64_t)value * size;
        return true;
    }
    Expr *bytes = expr_binary(ast, OP_MUL, convert_arithmetic(sema, index, ast->size_type),
                              expr_integer(ast, ast->size_type, size, loc), ast->size_type, loc);
    offset->variable = offset->variable
                           ? expr_binary(ast, OP_ADD, offset->variable, bytes, ast->size_type, loc)
                           : bytes;
    return true;
}

Expr *check_offsetof(Sema *sema, Syn *syn)
{
    Ast *ast = sema->ast;
    const SourceLoc loc = syn_loc(sema, syn);
    Offset offset = {.type = check_type(sema, syn->operands.items[0])};
    for (uint32_t i = 1; i < syn->operands.count; i++) {
        Syn *step = syn->operands.items[i];
        if (type_is_error(offset.type) ||
            !(step->kind == SYN_NAME ? add_member_offset : add_element_offset)(sema, &offset, step))
            return sema->error;
    }
    Expr *constant = expr_integer(ast, ast->size_type, offset.constant, loc);
    if (!offset.variable)
        return constant;
    return expr_binary(ast, OP_ADD, constant, offset.variable, ast->size_type, loc);
}

Expr *check_choose(Sema *sema, Syn *syn)
{
    Integer condition = 0;
    if (!check_integer_constant(sema, syn->operands.items[0], &condition))
        return sema->error;
    return check_expr(sema, syn->operands.items[condition ? 1 : 2]);
}

static Type *controlling_type(Sema *sema, Syn *operand)
{
    const bool is_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    const uint32_t mark = bounds_mark(sema);
    Expr *value = NULL;
    Type *type = check_type_or_expr(sema, operand, &value);
    if (!type)
        type = type_decayed(sema->ast, expr_resolved(sema, value)->type);
    bounds_drop(sema, mark);
    sema->context.is_unevaluated = is_unevaluated;
    return type;
}

Expr *check_generic(Sema *sema, Syn *syn)
{
    Syn **operands = syn->operands.items;
    Type *controlling = controlling_type(sema, operands[0]);
    if (type_is_error(controlling))
        return sema->error;
    Syn *chosen = NULL;
    Syn *fallback = NULL;
    for (uint32_t i = 1; i < syn->operands.count; i += 2) {
        Type *type = operands[i] ? check_type(sema, operands[i]) : NULL;
        if (type && type_is_error(type))
            return sema->error;
        if (type &&
            (type_is_variably_modified(type) || type->kind == TYPE_FUNCTION ||
             (type_is_class(type) && !sema->lang->cxx &&
              type->decl->cls.state == STATE_DECLARED)) &&
            type != controlling)
            return error_expr(sema, syn_loc(sema, operands[i]),
                              "a generic association cannot have the type '%s'",
                              print_type(sema->ast, type));
        if (type && type != controlling &&
            (sema->lang->cxx || !types_are_compatible(sema, type, controlling)))
            continue;
        Syn **slot = type ? &chosen : &fallback;
        if (*slot)
            return error_expr(sema, syn_loc(sema, operands[i + 1]),
                              "this generic association repeats an earlier one");
        *slot = operands[i + 1];
    }
    if (!chosen && !fallback)
        return error_expr(sema, syn_loc(sema, operands[0]),
                          "no generic association is compatible with '%s'",
                          print_type(sema->ast, controlling));
    return check_expr(sema, chosen ? chosen : fallback);
}
