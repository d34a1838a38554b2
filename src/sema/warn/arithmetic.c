// Arithmetic, subscripts and sizes whose operands make them undefined, or not what was meant.
#include "sema/warn/family.h"
#include "sema/warn/range.h"

void warn_of_operand_values(Pass *pass, Expr *expr, const Syn *syn)
{
    bool is_shift = expr->op == OP_SHL || expr->op == OP_SHR;
    Type *type = expr->kind == EXPR_COMPOUND_ASSIGN ? expr->computation : expr->type;
    Integer right;
    if ((!is_shift && expr->op != OP_DIV && expr->op != OP_REM) || !type_is_integer(type) ||
        !known_integer(pass->sema, expr->right, &right))
        return;
    SourceLoc loc = syn_loc(pass->sema, syn);
    if (!is_shift && right == 0)
        report_if_reached(pass, expr, loc, "division-by-zero", "%s by zero is undefined",
                          expr->op == OP_DIV ? "division" : "remainder");
    else if (is_shift && right < 0)
        report_if_reached(pass, expr, loc, "shift-count-negative", "shift count is negative");
    else if (is_shift && right >= type_width(pass->ast, type))
        report_if_reached(pass, expr, loc, "shift-count-overflow", "shift count >= width of type");
}

// Only for the whole of an initialiser or an assigned value.
void warn_of_overflow(Pass *pass, Expr *value)
{
    Expr *expr = as_written(value);
    Integer left;
    if (expr->kind != EXPR_BINARY || expr->op > OP_MUL || expr->right->kind != EXPR_INTEGER ||
        expr->type->kind != TYPE_INT || !own_syntax(expr, SYN_BINARY) || pass->is_instantiation ||
        !known_integer(pass->sema, expr->left, &left))
        return;
    Integer right = expr->right->integer;
    Integer exact = expr->op == OP_MUL   ? left * right
                    : expr->op == OP_ADD ? left + right
                                         : left - right;
    Integer wrapped = type_wrap(pass->ast, expr->type, exact);
    if (wrapped != exact)
        report(pass->sema, expr->loc, "integer-overflow",
               "overflow in expression; result is %s with type 'int'",
               integer_text(pass->sema, wrapped));
}

void warn_of_string_sum(Pass *pass, Expr *expr, const Syn *syn)
{
    if (!pass->is_instantiation)
        report(pass->sema, syn_loc(pass->sema, syn), "string-plus-int",
               "adding '%s' to a string does not append to the string",
               print_type(pass->ast, as_written(expr->right)->type));
}

void warn_of_va_arg(Pass *pass, const Expr *expr, const Syn *syn)
{
    Type *type = expr->type;
    bool is_promoted =
        type->kind == TYPE_FLOAT ||
        (type_is_integer(type) && type->kind < TYPE_INT &&
         type_width(pass->ast, type) < type_width(pass->ast, pass->ast->basic[TYPE_INT]));
    if (is_promoted)
        report_if_reached(pass, expr, syn_loc(pass->sema, syn->operands.items[1]), "varargs",
                          "an argument of type '%s' is promoted when it is passed",
                          print_type(pass->ast, type));
}

// An array that ends a class is often allocated longer than it is declared.
static bool has_fixed_end(const Expr *array)
{
    if (array->type->kind != TYPE_ARRAY || array->type->bound != BOUND_CONSTANT ||
        !array->type->count)
        return false;
    if (array->kind != EXPR_MEMBER)
        return array->kind == EXPR_DECL || array->kind == EXPR_UNARY;
    const Decl *cls = array->decl->parent;
    return !decl_is_union(cls) && array->decl->field.index + 1 < cls->cls.fields.count;
}

void warn_of_subscript(Pass *pass, Expr *expr, const Syn *syn)
{
    Sema *sema = pass->sema;
    const Expr *pointer = expr->operand->left;
    Expr *subscript = as_written(expr->operand->right);
    if (subscript->type->kind == TYPE_CHAR && subscript->kind != EXPR_INTEGER &&
        type_is_signed(sema->ast, subscript->type) && !(subscript->type->quals & QUAL_CONST))
        report(sema, syn_loc(sema, syn), "char-subscripts", "array subscript is of type 'char'");
    Integer index;
    if (pointer->kind != EXPR_CAST || pointer->op != CAST_DECAY || pointer->syntax ||
        !has_fixed_end(pointer->operand) || !known_integer(sema, subscript, &index))
        return;
    Type *array = pointer->operand->type;
    if ((index >= 0 && index < (Integer)array->count + (pass->address_depth > 0)) ||
        is_from_macro(sema, syn->at))
        return;
    SourceLoc loc = loc_at(sema, first_token(syn));
    if (index < 0)
        report_if_reached(pass, expr, loc, "array-bounds",
                          "array index %s is before the beginning of the array",
                          integer_text(sema, index));
    else
        report_if_reached(pass, expr, loc, "array-bounds",
                          "array index %s is past the end of the array (that has type '%s')",
                          integer_text(sema, index), print_type(sema->ast, array));
}

// As in `sizeof p / sizeof *p`.
void warn_of_size_quotient(Pass *pass, const Syn *syn)
{
    const Syn *whole = syn->operands.items[0];
    const Syn *part = syn->operands.items[1];
    if (whole->kind != SYN_QUERY || whole->op != OP_SIZEOF || part->kind != SYN_QUERY ||
        part->op != OP_SIZEOF)
        return;
    const Decl *pointer = named_decl(whole->operands.items[0]);
    const Syn *element = without_parentheses(part->operands.items[0]);
    bool is_element = element->kind == SYN_UNARY
                          ? element->op == OP_DEREF
                          : element->kind == SYN_BINARY && element->op == OP_SUBSCRIPT;
    if (pointer && is_element && pointer == named_decl(element->operands.items[0]) &&
        !pointer->is_pattern && pointer->kind == DECL_VARIABLE && type_is_pointer(pointer->type) &&
        !type_is_pointer(pointer->type->base))
        report(pass->sema, syn_loc(pass->sema, syn), "sizeof-pointer-div",
               "this divides the size of the pointer '%s', and not of an array",
               pointer->name->text);
}

void warn_of_complement(Pass *pass, const Expr *expr)
{
    const Expr *operand = as_written(expr->operand);
    if (operand->type->kind == TYPE_BOOL && !pass->is_instantiation && own_syntax(expr, SYN_UNARY))
        report(pass->sema, expr->loc, "bool-operation",
               "bitwise negation of a boolean expression; did you mean '!'?");
}

void warn_of_sizeof(Pass *pass, const Syn *syn)
{
    const Syn *operand = syn->operands.items[0];
    const Decl *decl = syn->op == OP_SIZEOF ? named_decl(operand) : NULL;
    if (decl && decl->kind == DECL_VARIABLE && decl->var.is_parameter && decl->syntax &&
        decl->syntax->declarator.type->kind == SYN_ARRAY_TYPE)
        report(pass->sema, syn_loc(pass->sema, operand), "sizeof-array-argument",
               "'%s' is a parameter, so this is the size of a pointer and not of an array",
               decl->name->text);
}
