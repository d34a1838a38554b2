// Objects that an initialiser uses before their own has run.
#include "sema/warn/family.h"
#include "sema/warn/operands.h"

typedef struct {
    Pass *pass;
    const Decl *variable; // that is being initialised; or else
    const Decl *cls;      // is, and its fields have no value
    uint32_t first_unset; // from this one on
    bool is_in_list;
    bool has_assigned; // so anything may have a value
} Search;

// The variable or field that `object` is a part of, and that a use of it uses.
static const Expr *whole_of(const Expr *object)
{
    while (object->kind == EXPR_CAST && object->op == CAST_NO_OP && !object->syntax)
        object = object->operand;
    while (object->kind == EXPR_MEMBER && object->operand->syntax &&
           (object->operand->kind == EXPR_MEMBER || object->operand->kind == EXPR_DECL))
        object = object->operand;
    return object;
}

static bool is_unset_field(const Search *search, const Expr *object)
{
    return object->kind == EXPR_MEMBER && object->operand->kind == EXPR_UNARY &&
           object->operand->operand->kind == EXPR_THIS && object->decl->parent == search->cls &&
           object->decl->field.index >= search->first_unset;
}

static void check_use(const Search *search, const Expr *use, const Expr *object)
{
    const Expr *whole = whole_of(object);
    // The earlier parts of a braced list have their values.
    if (!whole->syntax || search->has_assigned || (search->is_in_list && whole != object))
        return;
    object = whole;
    if (is_unset_field(search, object))
        report(search->pass->sema, object->loc, "uninitialized",
               "field '%s' is uninitialized when used here", object->decl->name->text);
    else if (object->kind == EXPR_DECL && object->decl == search->variable)
        report_if_reached(search->pass, use, object->loc, "uninitialized",
                          "variable '%s' is uninitialized when used within its own initialization",
                          search->variable->name->text);
}

static void check_call(const Search *search, const Expr *expr)
{
    const Call *call = &expr->call;
    const Decl *function = call->function;
    const Syn *operation = own_syntax(expr, SYN_BINARY);
    if (!function || (operation && operation->op == OP_ASSIGN))
        return;
    if (call->object && (operation || !function->name->op))
        check_use(search, expr, call->object);
    bool copies = function->fn.special == SPECIAL_COPY_CONSTRUCTOR;
    for (uint32_t i = 0; i < call->count && (operation || (copies && i == 0)); i++)
        check_use(search, expr, call->args[i]);
}

static void find_early_uses(void *context, Expr *expr)
{
    Search *search = context;
    search->has_assigned |= expr->kind == EXPR_BINARY && expr->op == OP_ASSIGN;
    search->is_in_list |= expr->kind == EXPR_AGGREGATE;
    bool is_reference = (expr->kind == EXPR_DECL || expr->kind == EXPR_MEMBER) &&
                        type_is_reference(expr->decl->type);
    if (is_reference && whole_of(expr) == expr)
        check_use(search, expr, expr);
    else if (expr->kind == EXPR_CAST ? expr->op == CAST_LOAD
                                     : expr->kind == EXPR_UNARY && is_increment(expr->op))
        check_use(search, expr, expr->operand);
    else if (expr->kind == EXPR_CALL || expr->kind == EXPR_CONSTRUCT)
        check_call(search, expr);
    visit_operands(expr, find_early_uses, search);
}

void warn_of_uninitialized_fields(Pass *pass)
{
    Search search = {pass, .cls = pass->function->parent};
    vec_each (step, pass->function->fn.inits) {
        if (!step->init || step->cls == search.cls ||
            (step->field && step->field->parent != search.cls))
            continue;
        search.first_unset = step->field ? step->field->field.index : 0;
        search.is_in_list = false;
        bool is_default = step->init->kind == EXPR_DEFAULT_MEMBER;
        find_early_uses(&search, is_default ? step->init->operand : step->init);
    }
}

// The flow of a function tells about its automatic scalars, and `int x = x;` asks for silence.
void warn_if_initialized_by_itself(Pass *pass, const Decl *variable)
{
    Expr *init = variable->var.init;
    bool is_scalar = type_is_scalar(variable->type);
    bool is_checked = pass->function ? variable->var.storage == STORAGE_AUTOMATIC && !is_scalar
                                     : !is_scalar || as_written(init)->kind != EXPR_DECL;
    if (is_checked && variable->name && variable->is_referenced &&
        variable->type->kind != TYPE_ARRAY)
        find_early_uses(&(Search){pass, .variable = variable}, init);
}
