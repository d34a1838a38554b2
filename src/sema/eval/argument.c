// Template arguments: from values to terms, and back.
//
// A real is a TERM_SPELLING in hexadecimal. A class or array is a TERM_BRACED of its items, without
// the zeros at their end; a union's holds the TERM_DECL of its active member, and then its value.
#include "abi/layout.h"
#include "sema/eval/eval.h"
#include "sema/eval/evaluation.h"
#include "sema/template/template.h"

#include <stdlib.h>

// Appends the steps from the variable to `place`. The result is what is left of `offset` there.
static uint64_t add_steps(Evaluator *ev, const Place *place, uint64_t offset, TermVec *steps)
{
    if (!place->parent)
        return offset;
    Ast *ast = ev->ast;
    offset = add_steps(ev, place->parent, offset, steps);
    if (place->kind != PLACE_ELEMENT) {
        vec_push(eval_scratch(ev), steps,
                 place->field ? term_of_decl(ast, TERM_DECL, NULL, place->field)
                              : term_of_type(ast, place->type->unqualified));
        return offset - place->offset;
    }
    uint64_t size = layout_size(ast, place->type), index = size ? offset / size : 0;
    vec_push(eval_scratch(ev), steps, term_integer(ast, ast->size_type, index));
    return offset - (index * size);
}

static Term *subobject_argument(Evaluator *ev, const Value *value, Type *type)
{
    Ast *ast = ev->ast;
    const Place *place = value->address.place;
    bool is_past_end = address_is_past_end(value);
    uint64_t offset = (uint64_t)value->address.offset;
    TermVec steps = {0};
    add_steps(ev, place, is_past_end ? offset - layout_size(ast, place->type) : offset, &steps);
    if (is_past_end && place->kind == PLACE_ELEMENT)
        steps.items[steps.count - 1] = term_integer(ast, ast->size_type, place->bound);
    else if (is_past_end)
        vec_push(eval_scratch(ev), &steps, term_integer(ast, ast->basic[TYPE_BOOL], 1));
    Term shape = {.kind = TERM_ADDRESS, .type = type, .value = 0};
    shape.decl = value->address.decl;
    shape.index = offset;
    return term_intern(ast, &shape, steps.items, steps.count);
}

// [temp.arg.nontype]: an address is that of a function or variable or, since C++20, of a subobject.
static Term *address_argument(Evaluator *ev, const Value *value, Type *type, SourceLoc loc)
{
    const Place *place = value->address.place;
    const char *fault = NULL;
    bool is_decayed =
        place && place->kind == PLACE_ELEMENT && !place->parent->parent && type_is_pointer(type);
    bool is_whole = !value->address.offset && (!place || !place->parent || is_decayed);
    if (value->base == ADDRESS_STRING)
        fault = "a string literal";
    else if (value->base != ADDRESS_DECL)
        fault = "something other than a variable or function";
    else if (!is_whole && (!place || ev->sema->lang->year < 2020))
        fault = "a subobject";
    else if (!value->address.decl->name && value->address.decl->kind == DECL_VARIABLE &&
             !value->address.decl->var.argument)
        fault = "a temporary";
    if (!fault)
        return is_whole ? term_of_decl(ev->ast, TERM_ADDRESS, type, value->address.decl)
                        : subobject_argument(ev, value, type);
    (void)eval_fail(ev, loc, "a template argument cannot refer to %s", fault);
    return NULL;
}

static Term *argument_of_value(Evaluator *ev, const Value *value, Type *type, SourceLoc loc);

static Term *real_argument(Ast *ast, Type *type, Real real)
{
    char text[sizeof "-0x1.p-16494" + 112 / 4];
    real_print(text, sizeof text, "%a", real);
    Ident *spelling = ident_of(ast->idents, text);
    return term_intern(ast, &(Term){.kind = TERM_SPELLING, .type = type, .name = spelling}, NULL,
                       0);
}

static bool is_zero(Ast *ast, const Term *term)
{
    switch (term->kind) {
    case TERM_INTEGER: return !term->value;
    case TERM_SPELLING: return term == real_argument(ast, term->type, 0);
    case TERM_BRACED: return !term->count;
    default: return term->kind == TERM_NULL;
    }
}

// How many items come before those that are surely zero. An array may be huge, or have no bound.
static uint32_t leading_count(const Value *value, const Type *type)
{
    uint32_t count = item_count(type);
    if (type->kind != TYPE_ARRAY)
        return count;
    if (value->kind == VALUE_STRING)
        return value->string.size < count ? (uint32_t)value->string.size : count;
    bool has_filler = value->filler && value->filler->kind != VALUE_ZERO;
    return has_filler && type->bound == BOUND_CONSTANT ? count : value->count;
}

static Term *compound_argument(Evaluator *ev, const Value *value, Type *type, SourceLoc loc)
{
    Ast *ast = ev->ast;
    TermVec items = {0};
    if (value->kind == VALUE_UNION) {
        Value member =
            value->items->kind == VALUE_ZERO ? value_zero(value->active->type) : *value->items;
        Term *item = argument_of_value(ev, &member, value->active->type->unqualified, loc);
        if (!item)
            return NULL;
        if (!is_zero(ast, item) || value->active != union_first_member(type->decl)) {
            vec_push(eval_scratch(ev), &items, term_of_decl(ast, TERM_DECL, NULL, value->active));
            vec_push(eval_scratch(ev), &items, item);
        }
    } else if (value->kind != VALUE_ZERO) {
        for (uint32_t i = 0; i < leading_count(value, type); i++) {
            Value item = value_item(ast, value, type, i);
            vec_push(eval_scratch(ev), &items,
                     argument_of_value(ev, &item, item_type(type, i)->unqualified, loc));
            if (!items.items[i])
                return NULL;
        }
        while (items.count && is_zero(ast, items.items[items.count - 1]))
            items.count--;
    }
    return term_intern(ast, &(Term){.kind = TERM_BRACED, .type = type}, items.items, items.count);
}

static Term *argument_of_value(Evaluator *ev, const Value *value, Type *type, SourceLoc loc)
{
    if (type_is_class(type) || type->kind == TYPE_ARRAY)
        return compound_argument(ev, value, type, loc);
    if (value->kind == VALUE_REAL)
        return real_argument(ev->ast, type, value->real);
    if (value->kind == VALUE_INTEGER)
        return term_integer(ev->ast, type, value->integer);
    if (value->kind == VALUE_ZERO || (value->kind == VALUE_ADDRESS && address_is_null(value)))
        return term_intern(ev->ast, &(Term){.kind = TERM_NULL, .type = type}, NULL, 0);
    if (value->kind == VALUE_ADDRESS && !type_is_integer_or_enum(type))
        return address_argument(ev, value, type, loc);
    if (value->kind == VALUE_MEMBER) {
        Decl *cls = value->member.decl->parent;
        while (cls->cls.is_anonymous)
            cls = cls->cls.holder->parent;
        Term shape = {.kind = TERM_ADDRESS, .type = type, .value = 0};
        shape.decl = value->member.decl;
        shape.index = (uint64_t)value->member.adjustment;
        Term *converted_from = term_of_type(ev->ast, cls->type);
        if (cls == type->owner->decl || ev->sema->lang->year >= 2020)
            return term_intern(ev->ast, &shape, &converted_from, cls != type->owner->decl);
    }
    (void)eval_fail(ev, loc, "this value of type '%s' is not supported as a template argument",
                    print_type(ev->ast, type));
    return NULL;
}

Term *eval_template_argument(Sema *sema, Expr *expr, Type *type)
{
    if (expr->kind == EXPR_INTEGER)
        return term_integer(sema->ast, type, expr->integer);
    Evaluation evaluation;
    Evaluator *ev = evaluation_begin(sema, &evaluation, true, FOLD_NOTHING);
    Value value = INDETERMINATE;
    Term *term = NULL;
    if (evaluation_finish(ev, evaluate_to_constant(ev, expr, type, &value), expr->loc))
        term = argument_of_value(ev, &value, type, expr->loc);
    if (!term)
        evaluation_report(ev, expr->loc, "non-type template argument", NULL,
                          "is not a constant expression");
    evaluation_end(ev);
    return term;
}

static Expr *argument_initializer(Sema *sema, Term *term, SourceLoc loc)
{
    if (term->kind != TERM_BRACED)
        return term_to_expr(sema, term, loc);
    bool is_union = term->count && term->items[0]->kind == TERM_DECL;
    Expr *list = expr_new(sema->ast, EXPR_AGGREGATE, term->type, loc);
    Aggregate *aggregate = &list->aggregate;
    aggregate->active = is_union ? term->items[0]->decl : NULL;
    aggregate->count = term->count - is_union;
    aggregate->items = arena_array(sema->arena, Expr *, aggregate->count);
    for (uint32_t i = 0; i < aggregate->count; i++)
        aggregate->items[i] = argument_initializer(sema, term->items[i + is_union], loc);
    return list;
}

Decl *eval_constant_object(Sema *sema, Expr *init)
{
    Ast *ast = sema->ast;
    Decl *object = decl_new(ast, DECL_VARIABLE, NULL, ast->global, init->loc);
    object->type = type_qualified(ast, init->type, QUAL_CONST);
    object->is_implicit = object->is_used = object->is_constexpr = true;
    object->var.storage = STORAGE_STATIC;
    object->var.is_defined = true;
    object->var.init = init;
    decl_assign_number(sema, object, ast->global, ast->global);
    object->is_invalid = !eval_variable(sema, object, true);
    return object;
}

Expr *eval_argument_expr(Sema *sema, Term *term, SourceLoc loc)
{
    if (term->kind == TERM_SPELLING) {
        Real *real = arena_new(sema->arena, Real);
        *real = real_parse(term->name->text, NULL);
        Expr *expr = expr_new(sema->ast, EXPR_REAL, term->type, loc);
        expr->real = real;
        return expr;
    }
    Decl *object = map_get(&sema->eval->argument_objects, term);
    if (!object) {
        object = eval_constant_object(sema, argument_initializer(sema, term, loc));
        object->var.argument = term;
        *map_slot(sema->arena, &sema->eval->argument_objects, term) = object;
    }
    return expr_of_decl(sema->ast, object, loc);
}
