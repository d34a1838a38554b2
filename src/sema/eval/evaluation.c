#include "sema/eval/evaluation.h"

#include "ast/linkage.h"
#include "sema/eval/arithmetic.h"

enum {
    MAX_CALL_NOTES = 10
};

Evaluator *evaluation_begin(Sema *sema, Evaluation *evaluation, bool required, Folding folding)
{
    if (!sema->eval) {
        sema->eval = arena_new(sema->arena, EvalState);
        sema->eval->scratch.diag = sema->ast->diag;
    }
    sema->eval->nesting++;
    *evaluation = (Evaluation){.ev = {.sema = sema,
                                      .ast = sema->ast,
                                      .state = sema->eval,
                                      .activation = &evaluation->outermost,
                                      .folding = sema->lang->cxx ? folding : FOLD_ANYTHING,
                                      .is_manifest = required,
                                      .explains = required && !sema->context.is_trapping}};
    return &evaluation->ev;
}

bool evaluation_finish(Evaluator *ev, bool is_well, SourceLoc loc)
{
    if (!end_scope(ev, 0, is_well))
        return false;
    if (ev->allocation_count)
        return eval_fail(ev, loc,
                         "memory that was allocated in the constant expression is not deallocated");
    for (uint32_t i = 0; ev->is_manifest && i < ev->immediate_uses.count; i++)
        *map_slot(ev->sema->arena, &ev->state->excused_uses, ev->immediate_uses.items[i]) =
            ev->state;
    return true;
}

void evaluation_end(Evaluator *ev)
{
    EvalState *state = ev->state;
    if (!--state->nesting && state->is_scratch_used) {
        arena_reset(&state->scratch);
        state->is_scratch_used = false;
    }
}

void eval_explain(Evaluator *ev, SourceLoc loc, const char *format, ...)
{
    if (ev->reasons.count)
        return;
    Arena *arena = eval_scratch(ev);
    va_list arguments;
    va_start(arguments, format);
    Reason reason = {loc, arena_vformat(arena, format, arguments)};
    va_end(arguments);
    vec_push(arena, &ev->reasons, reason);

    // In a deep recursion, the calls at both ends.
    uint32_t index = 0;
    for (const Activation *call = ev->activation; call->function; call = call->caller, index++) {
        if (index >= MAX_CALL_NOTES / 2 && index + MAX_CALL_NOTES / 2 < ev->depth)
            continue;
        const char *name = print_name(ev->ast, call->function);
        reason = (Reason){call->loc, arena_format(arena, "in call to '%s'", name)};
        vec_push(arena, &ev->reasons, reason);
    }
}

void evaluation_report(Evaluator *ev, SourceLoc loc, const char *subject, Decl *name,
                       const char *fault)
{
    Sema *sema = ev->sema;
    if (ev->has_met_error && ev->ast->diag->error_count && !sema->context.is_trapping)
        return;
    if (name)
        sema_error(sema, loc, "%s '%s' %s", subject, print_name(ev->ast, name), fault);
    else
        sema_error(sema, loc, "%s %s", subject, fault);
    vec_each (reason, ev->reasons)
        sema_note(sema, reason->loc ? reason->loc : loc, "%s", reason->text);
}

// ---- What a constant may hold ([expr.const]: permitted results)

// What was named where nothing is evaluated has not yet been asked for.
static bool mark_used(Evaluator *ev, Decl *decl, SourceLoc loc)
{
    if (decl->kind == DECL_FUNCTION && decl->fn.is_consteval)
        return eval_fail(ev, loc, "pointer to a consteval function is not a constant expression");
    if (decl->is_used || decl->kind == DECL_FIELD)
        return true;
    Context *context = &ev->sema->context;
    bool was_unevaluated = context->is_unevaluated;
    bool was_discarded = context->is_discarded;
    context->is_unevaluated = context->is_discarded = false;
    bool succeeded = decl_use(ev->sema, decl, loc);
    context->is_unevaluated = was_unevaluated;
    context->is_discarded = was_discarded;
    return succeeded || eval_fail_silently(ev);
}

static bool check_address(Evaluator *ev, const Value *value, const Type *type, SourceLoc loc)
{
    bool is_reference = type_is_reference(type);
    const char *what = is_reference ? "reference" : "pointer";
    if (is_reference && (address_is_null(value) || address_is_past_end(value)) &&
        !eval_tolerate(ev, loc, "the reference is not bound to an object"))
        return false;
    if (value->base == ADDRESS_TRANSIENT && value->address.object->allocator)
        return eval_fail(ev, loc, "%s to heap-allocated object is not a constant expression", what);
    if (value->base == ADDRESS_TRANSIENT)
        return eval_fail(ev, loc,
                         "%s to a temporary or local variable is not a constant expression", what);
    if (value->base != ADDRESS_DECL)
        return true;
    Decl *decl = value->address.decl;
    if (decl->kind == DECL_VARIABLE && decl->var.storage != STORAGE_STATIC)
        return eval_fail(ev, loc, "%s to '%s' is not a constant expression", what,
                         print_name(ev->ast, decl));
    if (decl->kind == DECL_VARIABLE && linkage_dll(ev->ast, decl) == DECLSPEC_DLLIMPORT)
        return eval_fail(ev, loc, "the address of the imported '%s' is not a constant expression",
                         print_name(ev->ast, decl));
    return mark_used(ev, decl, loc);
}

// Whether an object of this type holds a value even if nothing initialises it.
static bool needs_no_initializer(Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type->bound != BOUND_CONSTANT || !type->count || needs_no_initializer(type->base);
    if (!type_is_class(type))
        return false;
    const ClassDecl *cls = &type->decl->cls;
    if (cls->tag == TAG_UNION)
        return true;
    vec_each (base, cls->bases) {
        if (!needs_no_initializer(base->cls->type))
            return false;
    }
    vec_each (field, cls->fields) {
        bool is_padding = (*field)->field.is_bit_field && !(*field)->name;
        if (!is_padding && !needs_no_initializer((*field)->type))
            return false;
    }
    return true;
}

static bool check_items(Evaluator *ev, Value *value, Type *type, SourceLoc loc)
{
    const ClassDecl *cls = type_is_class(type) ? &type->decl->cls : NULL;
    for (uint32_t i = 0; i < value->count; i++) {
        Value *item = &value->items[i];
        Decl *field = cls && i >= cls->bases.count ? cls->fields.items[i - cls->bases.count] : NULL;
        if (field && field->field.is_bit_field) {
            if (!field->name)
                *item = (Value){.kind = VALUE_ZERO};
            if (item->kind == VALUE_ADDRESS)
                return check_is_number(ev, item, loc);
        }
        if (!check_constant(ev, item, item_type(type, i), loc))
            return false;
    }
    return !value->filler || value->count == item_count(type) ||
           check_constant(ev, value->filler, type->base, loc);
}

bool check_constant(Evaluator *ev, Value *value, Type *type, SourceLoc loc)
{
    switch (value->kind) {
    case VALUE_INDETERMINATE:
        value->kind = VALUE_ZERO;
        return needs_no_initializer(type) ||
               eval_fail(ev, loc, "subobject of type '%s' is not initialized",
                         print_type(ev->ast, type));
    case VALUE_ADDRESS: return check_address(ev, value, type, loc);
    case VALUE_MEMBER: return mark_used(ev, value->member.decl, loc);
    case VALUE_AGGREGATE: return check_items(ev, value, type, loc);
    case VALUE_UNION: return check_constant(ev, value->items, value->active->type, loc);
    default: return true;
    }
}

bool evaluate_to_constant(Evaluator *ev, Expr *expr, Type *type, Value *out)
{
    // The result is no temporary, and is not destroyed.
    Object *object = type_is_class(type) ? object_new(ev, NULL, type) : NULL;
    Value address = object ? address_of_object(ev, object) : address_absolute(0);
    Value *value = object ? &object->value : out;
    *value = INDETERMINATE;
    if (!evaluate_full(ev, expr, value, object ? &address : NULL))
        return false;
    *out = *value;
    return type_is_void(type) || check_constant(ev, out, type, expr->loc);
}

Value *value_keep(Sema *sema, const Value *value)
{
    Value *kept = arena_new(sema->arena, Value);
    *kept = value_copy(sema->arena, value);
    return kept;
}
