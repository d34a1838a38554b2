// `__builtin_LINE` and its relatives. In a default argument they tell of each call that uses it.
//
// Each becomes its value inside a BUILTIN_IDENTITY, which keeps conversions from folding it away,
// so that a copy of the argument can be given other values.
#include "sema/body/body.h"
#include "sema/builtin/builtin.h"
#include "sema/builtin/expansion.h"
#include "sema/message/pretty_function.h"

#include "sema/eval/eval.h"
#include "sema/eval/place.h"

#include <string.h>

static Expr *make_string(Expansion *x, const char *text)
{
    uint64_t size = strlen(text) + 1;
    Type *element =
        type_qualified(x->ast, x->ast->basic[TYPE_CHAR], x->ast->lang->cxx ? QUAL_CONST : 0);
    Expr *array = expr_new(x->ast, EXPR_STRING, type_array(x->ast, element, size), x->loc);
    array->category = LVALUE;
    array->string.bytes = text;
    array->string.size = size;
    return expr_cast(x->ast, CAST_DECAY, array, type_pointer(x->ast, element), PRVALUE);
}

// The address of a `std::source_location::__impl`, whose fields the library must name so.
static Expr *describe_site(Expansion *x, SourcePlace place, Decl *function)
{
    static const char *const names[] = {"_M_file_name", "_M_function_name", "_M_line", "_M_column"};
    Sema *sema = x->sema;
    Decl *outer = sema_find_std(sema, "source_location");
    Found *found = outer && outer->kind == DECL_CLASS
                       ? lookup_declared_member(sema, outer, ident_of(x->ast->idents, "__impl"))
                       : NULL;
    Decl *cls = found ? found->decl : NULL;
    bool fits = cls && cls->kind == DECL_CLASS && type_is_complete(sema, cls->type, x->loc) &&
                item_count(cls->type) == COUNT_OF(names) && !cls->cls.bases.count;
    Expr *items[] = {make_string(x, place.path),
                     make_string(x, function ? pretty_function(sema) : ""), make_int(x, place.line),
                     make_int(x, place.column)};
    for (uint32_t i = 0; fits && i < COUNT_OF(names); i++) {
        const Decl *field = cls->cls.fields.items[i];
        items[i] = init_copy(sema, field->type, items[i]);
        fits = field->name == ident_of(x->ast->idents, names[i]) && !expr_is_error(items[i]);
    }
    if (!fits)
        return error_expr(
            sema, x->loc,
            "'std::source_location::__impl' is missing or has other members than expected");
    Decl *object = eval_constant_object(sema, make_aggregate(x, cls->type, items, COUNT_OF(items)));
    return expr_address(x->ast, expr_of_decl(x->ast, object, x->loc));
}

static Expr *site_value(Expansion *x)
{
    SourcePlace place = {.path = ""};
    if (x->loc)
        place = source_place(x->ast->diag->sources, x->loc);
    const char *slash = strrchr(place.path, '/');
    Decl *function = body_function(x->sema);
    switch (x->info->builtin) {
    case BUILTIN_LINE: return make_integer(x, x->result, place.line);
    case BUILTIN_COLUMN: return make_integer(x, x->result, place.column);
    case BUILTIN_SOURCE_LOCATION: return describe_site(x, place, function);
    case BUILTIN_SIGNATURE: return make_string(x, function ? pretty_function(x->sema) : "");
    case BUILTIN_FILE: return make_string(x, place.path);
    case BUILTIN_FILE_NAME: return make_string(x, slash ? slash + 1 : place.path);
    default: return make_string(x, function ? print_name(x->ast, function) : "");
    }
}

Expr *expand_call_site(Expansion *x)
{
    if (x->info->builtin < BUILTIN_FILE || x->info->builtin > BUILTIN_COLUMN)
        return NULL;
    Expr *value = site_value(x);
    if (expr_is_error(value))
        return value;
    Expr *expr = make_builtin(x, BUILTIN_IDENTITY, value->type, OPERANDS(value));
    *map_slot(x->sema->arena, &x->sema->builtins->call_sites, expr->call.args) = (void *)x->info;
    return expr;
}

static Expr *relocate(Sema *sema, Expr *expr, SourceLoc loc);

// The list itself if nothing in it changes.
static Expr **relocate_list(Sema *sema, Expr **list, uint32_t count, SourceLoc loc)
{
    Expr **result = list;
    for (uint32_t i = 0; i < count; i++) {
        Expr *item = relocate(sema, list[i], loc);
        if (item == list[i])
            continue;
        if (result == list)
            result = arena_copy(sema->arena, list, count * sizeof(Expr *));
        result[i] = item;
    }
    return result;
}

static Expr *relocate_call(Sema *sema, Expr *expr, SourceLoc loc)
{
    const Call *call = &expr->call;
    const BuiltinInfo *info = call->count ? map_get(&sema->builtins->call_sites, call->args) : NULL;
    if (info)
        return expand_call_site(&(Expansion){
            .sema = sema, .ast = sema->ast, .info = info, .result = expr->type, .loc = loc});
    Expr *object = relocate(sema, call->object, loc);
    Expr **args = relocate_list(sema, call->args, call->count, loc);
    if (object != call->object || args != call->args) {
        expr = expr_copy(sema->ast, expr);
        expr->call.object = object;
        expr->call.args = args;
    }
    return expr;
}

static Expr *relocate_operands(Sema *sema, Expr *expr, SourceLoc loc)
{
    bool is_choice = expr->kind == EXPR_CONDITIONAL;
    Expr *operands[] = {expr->left, expr->right, is_choice ? expr->condition : NULL};
    Expr **moved = relocate_list(sema, operands, COUNT_OF(operands), loc);
    if (moved != operands) {
        expr = expr_copy(sema->ast, expr);
        expr->left = moved[0];
        expr->right = moved[1];
        if (is_choice)
            expr->condition = moved[2];
    }
    return expr;
}

// Copies only the nodes on the way to a change.
static Expr *relocate(Sema *sema, Expr *expr, SourceLoc loc)
{
    switch (expr ? expr->kind : EXPR_ERROR) {
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_BUILTIN: return relocate_call(sema, expr, loc);
    case EXPR_BINARY:
    case EXPR_CONDITIONAL: return relocate_operands(sema, expr, loc);
    case EXPR_CONSTANT: {
        Expr *call = eval_immediate_origin(sema, expr);
        Expr *moved = relocate(sema, call, loc);
        return moved == call ? expr : eval_immediate_call(sema, moved);
    }
    case EXPR_AGGREGATE: {
        Expr **items = relocate_list(sema, expr->aggregate.items, expr->aggregate.count, loc);
        if (items != expr->aggregate.items) {
            expr = expr_copy(sema->ast, expr);
            expr->aggregate.items = items;
        }
        return expr;
    }
    case EXPR_MEMBER:
    case EXPR_CAST:
    case EXPR_UNARY:
    case EXPR_MATERIALIZE:
    case EXPR_DEFAULT_MEMBER:
    case EXPR_LET: {
        Expr *operand = relocate(sema, expr->operand, loc);
        if (operand != expr->operand) {
            expr = expr_copy(sema->ast, expr);
            expr->operand = operand;
        }
        return expr;
    }
    default: return expr;
    }
}

Expr *builtin_at_call_site(Sema *sema, Expr *argument, SourceLoc loc)
{
    if (!sema->builtins || !sema->builtins->call_sites.count)
        return argument;
    return relocate(sema, argument, loc);
}
