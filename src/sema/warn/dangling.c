// Pointers, references and views that outlive the local variable or temporary that they refer to.
#include "sema/warn/family.h"

enum {
    LONGEST_TRAIL = 32
};

// The way from a value to the object that it refers to.
typedef struct {
    Pass *pass;
    bool is_returned;  // or else it initialises a variable
    bool is_reference; // the value is, or holds, a reference and not an address
    bool is_borrowed;  // it points into what the object owns
    SourceLoc alias;   // of the first local reference on the way, or 0
    int length;
} Trail;

static void follow_value(Trail trail, const Expr *value);

// The operand of `std::move` and its like, which give the object that they get; or null.
static const Expr *passed_through(const Expr *call)
{
    const Decl *function = call->kind == EXPR_CALL ? call->call.function : NULL;
    return function && call->call.count == 1 && decl_is_std(function->parent) &&
                   IS_ONE_OF(function->name->text, "move", "forward", "as_const", "addressof")
               ? call->call.args[0]
               : NULL;
}

// The standard container or smart pointer whose contents `call` gives access to; or null.
static const Expr *lender_of(const Expr *call)
{
    const Decl *method = call->kind == EXPR_CALL && call->call.object ? call->call.function : NULL;
    if (!method || !method->parent->name || !decl_is_std(method->parent->parent) ||
        !IS_ONE_OF(method->parent->name->text, "basic_string", "vector", "array", "deque", "list",
                   "map", "set", "unordered_map", "unordered_set", "optional", "unique_ptr"))
        return NULL;
    const char *name = method->name->text;
    bool lends;
    if (method->fn.kind == FUNCTION_CONVERSION)
        lends = type_is_class(call->type);
    else if (call->category == PRVALUE)
        lends = IS_ONE_OF(name, "c_str", "data", "get", "begin", "end", "cbegin", "cend");
    else
        lends = method->name->op == OP_SUBSCRIPT || method->name->op == OP_MUL ||
                IS_ONE_OF(name, "front", "back", "at", "value");
    const Expr *lender = call->call.object;
    while (lender->kind == EXPR_CAST && lender->op == CAST_NO_OP)
        lender = lender->operand;
    return lends && (lender->kind == EXPR_DECL || lender->kind == EXPR_MATERIALIZE) ? lender : NULL;
}

static void report_temporary(Trail trail, const Expr *temporary)
{
    Sema *sema = trail.pass->sema;
    const Syn *syn = as_written((Expr *)temporary)->syntax;
    SourceLoc loc = trail.alias ? trail.alias
                    : syn       ? loc_at(sema, first_token(syn))
                                : temporary->loc;
    if (temporary->decl && temporary->decl->var.storage != STORAGE_AUTOMATIC)
        return;
    if (trail.is_returned)
        report(sema, loc, "return-stack-address", "returning %s local temporary object",
               trail.is_reference ? "reference to" : "address of");
    else if (trail.is_borrowed)
        report(sema, loc, "dangling-gsl",
               "object backing the pointer will be destroyed at the end of the full-expression");
}

static void follow_object(Trail trail, const Expr *glvalue);

static void follow_variable(Trail trail, const Expr *name)
{
    const Decl *variable = name->decl;
    if (!trail.is_returned || !is_own_local(trail.pass, variable))
        return;
    // A smart pointer may have been released since.
    if (trail.is_borrowed && (trail.alias || type_is_reference(variable->type) ||
                              decl_is_in_std(variable->type->decl, "unique_ptr")))
        return;
    trail.alias = trail.alias ? trail.alias : name->loc;
    if (!type_is_reference(variable->type))
        report(trail.pass->sema, trail.alias, "return-stack-address",
               "%s stack memory associated with %s '%s' returned",
               trail.is_reference ? "reference to" : "address of",
               variable->var.is_parameter ? "parameter" : "local variable", variable->name->text);
    else if (!variable->var.is_parameter && variable->var.init)
        follow_object(trail, variable->var.init);
}

static void follow_call(Trail trail, const Expr *call)
{
    const Expr *object = passed_through(call);
    if (!object) {
        object = trail.is_borrowed ? NULL : lender_of(call);
        trail.is_borrowed = true;
    }
    if (object)
        follow_object(trail, object);
}

static void follow_object(Trail trail, const Expr *glvalue)
{
    switch (++trail.length < LONGEST_TRAIL ? glvalue->kind : EXPR_ERROR) {
    case EXPR_DECL: follow_variable(trail, glvalue); break;
    case EXPR_MATERIALIZE: report_temporary(trail, glvalue); break;
    case EXPR_CALL: follow_call(trail, glvalue); break;
    case EXPR_MEMBER:
        if (!type_is_reference(glvalue->decl->type))
            follow_object(trail, glvalue->operand);
        break;
    case EXPR_CAST:
        if (glvalue->op == CAST_NO_OP || glvalue->op == CAST_TO_BASE ||
            (glvalue->op == CAST_REINTERPRET && !trail.alias))
            follow_object(trail, glvalue->operand);
        break;
    case EXPR_UNARY:
        if (glvalue->op == OP_DEREF)
            follow_value(trail, glvalue->operand);
        break;
    case EXPR_CONDITIONAL:
        follow_object(trail, glvalue->left);
        follow_object(trail, glvalue->right);
        break;
    default: break;
    }
}

// A closure, or a class that is built from a braced list.
static void follow_fields(Trail trail, const Expr *aggregate)
{
    const Decl *cls = aggregate->type->decl;
    if (decl_is_union(cls) || cls->cls.bases.count || aggregate->aggregate.is_from_parentheses)
        return;
    trail.is_reference = !cls->cls.is_closure;
    for (uint32_t i = 0; i < aggregate->aggregate.count && i < cls->cls.fields.count; i++) {
        const Expr *item = aggregate->aggregate.items[i];
        if (item && item->kind == EXPR_CAST && item->op == CAST_NO_OP)
            item = item->operand;
        if (item && type_is_reference(cls->cls.fields.items[i]->type) && item->kind == EXPR_DECL)
            follow_object(trail, item);
    }
}

static void follow_value(Trail trail, const Expr *value)
{
    bool is_sum = value->kind == EXPR_BINARY && (value->op == OP_ADD || value->op == OP_SUB);
    switch (++trail.length < LONGEST_TRAIL && value->category == PRVALUE ? value->kind
                                                                         : EXPR_ERROR) {
    case EXPR_CALL: follow_call(trail, value); break;
    case EXPR_UNARY:
        if (value->op == OP_ADDRESS)
            follow_object(trail, value->operand);
        break;
    case EXPR_CAST:
        if (value->op == CAST_DECAY)
            follow_object(trail, value->operand);
        else if (value->op == CAST_REINTERPRET || type_is_pointer(value->type))
            follow_value(trail, value->operand);
        break;
    case EXPR_BINARY:
        if (value->op == OP_COMMA ||
            (is_sum && type_is_pointer(value->right->type) && type_is_pointer(value->type)))
            follow_value(trail, value->right);
        else if (is_sum && type_is_pointer(value->type))
            follow_value(trail, value->left);
        break;
    case EXPR_CONDITIONAL:
        follow_value(trail, value->left);
        follow_value(trail, value->right);
        break;
    case EXPR_LABEL_ADDRESS:
        report(trail.pass->sema, value->loc, "return-stack-address",
               "returning address of label, which is local");
        break;
    case EXPR_AGGREGATE:
        if (type_is_class(value->type) && trail.pass->sema->lang->cxx)
            follow_fields(trail, value);
        break;
    default: break;
    }
}

void warn_if_result_dangles(Pass *pass, const Expr *result)
{
    Trail trail = {pass, .is_returned = true,
                   .is_reference = type_is_reference(pass->function->type->base)};
    if (trail.is_reference)
        follow_object(trail, result);
    else
        follow_value(trail, result);
}

void warn_if_variable_dangles(Pass *pass, const Decl *variable)
{
    const Expr *init = variable->var.init;
    if (init->kind == EXPR_CALL && init->category == PRVALUE && lender_of(init))
        follow_call((Trail){.pass = pass}, init);
}

void warn_if_field_dangles(Pass *pass, const MemberInit *step)
{
    const Expr *object = step->field && type_is_reference(step->field->type) ? step->init : NULL;
    while (object && object->kind == EXPR_CAST && object->op == CAST_NO_OP)
        object = object->operand;
    if (object && object->kind == EXPR_DECL && object->syntax && is_own_local(pass, object->decl) &&
        !type_is_reference(object->decl->type))
        report(pass->sema, object->loc, "dangling-field",
               "binding reference member '%s' to stack allocated parameter '%s'",
               step->field->name->text, object->decl->name->text);
}
