// Evaluates names, operators and assignments, and dispatches the other expressions.
#include "abi/layout.h"
#include "sema/eval/arithmetic.h"

bool evaluate_integer(Evaluator *ev, Expr *expr, Integer *value)
{
    Value result;
    if (!evaluate(ev, expr, &result, NULL) || !check_is_number(ev, &result, expr->loc))
        return false;
    *value = result.integer;
    return true;
}

static bool evaluate_condition(Evaluator *ev, Expr *expr, bool *truth)
{
    Value result;
    return evaluate(ev, expr, &result, NULL) &&
           compute_truth(ev, &result, expr->type, truth, expr->loc);
}

bool evaluate_discarded(Evaluator *ev, Expr *expr)
{
    // Even a reference that is no constant can be named and ignored.
    if (expr->kind == EXPR_DECL)
        return true;
    Value ignored = INDETERMINATE;
    return evaluate(ev, expr, &ignored, NULL);
}

bool evaluate_full(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    uint32_t mark = ev->live.count;
    bool succeeded = evaluate(ev, expr, out, where);
    return ev->live.count == mark ? succeeded : end_temporaries(ev, mark, succeeded);
}

static bool has_subobjects(const Type *type)
{
    return type->kind == TYPE_CLASS || type->kind == TYPE_ARRAY;
}

Object *evaluate_local(Evaluator *ev, Decl *decl, Type *type, Expr *init, SourceLoc loc)
{
    Object *object = object_new(ev, decl, type);
    object->is_temporary = !decl;
    vec_push(eval_scratch(ev), &ev->live, object);
    if (!has_subobjects(type))
        return !init || evaluate(ev, init, &object->value, NULL) ? object : NULL;
    Value address = address_of_object(ev, object);
    uint32_t position = ev->live.count - 1;
    if (!check_destructible(ev, type, loc) ||
        (init && !evaluate(ev, init, &object->value, &address)))
        return NULL;
    // Objects die in the reverse of the order in which they were finished.
    for (; position + 1 < ev->live.count; position++)
        ev->live.items[position] = ev->live.items[position + 1];
    ev->live.items[position] = object;
    return object;
}

// For a prvalue that needs an address, but that initialises nothing.
static bool evaluate_in_temporary(Evaluator *ev, Expr *expr, Value *out)
{
    Object *object = evaluate_local(ev, NULL, expr->type, expr, expr->loc);
    if (object)
        *out = object->value;
    return object != NULL;
}

static bool evaluate_materialize(Evaluator *ev, Expr *expr, Value *out)
{
    Decl *decl = expr->decl;
    if (decl && decl->var.storage != STORAGE_AUTOMATIC && ev->variable) {
        Object *object = object_new(ev, decl, decl->type);
        vec_push(eval_scratch(ev), &ev->extended, object);
        Value address = address_of_decl(ev, decl);
        if (needs_destruction(decl->type) && !ev->variable->decl->is_constexpr)
            return eval_fail(ev, expr->loc,
                             "the temporary must be destroyed when the program ends");
        if (!check_destructible(ev, decl->type, expr->loc) ||
            !evaluate(ev, expr->operand, &object->value, &address))
            return false;
        *out = address;
        return true;
    }
    Object *object = evaluate_local(ev, decl, expr->type, expr->operand, expr->loc);
    if (object)
        *out = address_of_object(ev, object);
    return object != NULL;
}

static bool evaluate_name(Evaluator *ev, Expr *expr, Value *out)
{
    Decl *decl = expr->decl;
    if (decl->is_invalid)
        return eval_fail_silently(ev);
    bool is_local = decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC;
    Object *object = is_local ? find_local(ev, decl) : NULL;
    if (object && type_is_reference(decl->type) && object->value.kind == VALUE_ADDRESS) {
        *out = object->value;
        return true;
    }
    Value address = object ? address_of_object(ev, object) : address_of_decl(ev, decl);
    if (type_is_reference(decl->type))
        return memory_read(ev, &address, decl->type, out, expr->loc);
    *out = address;
    return true;
}

static bool select_field(Evaluator *ev, Value address, Decl *field, Value *out, SourceLoc loc)
{
    if (!address_to_field(ev, &address, field, loc))
        return false;
    if (type_is_reference(field->type))
        return memory_read(ev, &address, field->type, out, loc);
    *out = address;
    return true;
}

// The pointer's class is the nearest that is not anonymous.
static Value member_pointer(Evaluator *ev, Decl *member)
{
    Value value = {.kind = VALUE_MEMBER, .member.decl = member};
    for (Decl *cls = member->parent; cls->cls.is_anonymous; cls = cls->cls.holder->parent)
        value.member.adjustment += (int64_t)(layout_field_bit_offset(ev->ast, cls->cls.holder) / 8);
    return value;
}

// ---- Operators

// `target = target op right`. Gives the old value in a postfix increment, else the new value or the
// target, as the category of `expr` says.
static bool modify(Evaluator *ev, Expr *expr, Expr *target, const Operation *operation,
                   const Value *right, Value *out)
{
    Value address;
    Value old;
    if (!evaluate(ev, target, &address, NULL) ||
        !memory_read(ev, &address, target->type, &old, expr->loc))
        return false;
    Value value = old;
    bool converts = !type_is_pointer(target->type);
    if ((converts && !compute_conversion(ev, &value, target->type, operation->type, expr->loc)) ||
        !compute_binary(ev, operation, &value, right, &value) ||
        (converts && !compute_conversion(ev, &value, operation->type, target->type, expr->loc)) ||
        !memory_write(ev, &address, &value, expr->loc))
        return false;
    bool is_postfix = expr->op == OP_POST_INCREMENT || expr->op == OP_POST_DECREMENT;
    *out = is_postfix ? old : expr->category == PRVALUE ? value : address;
    return true;
}

static bool evaluate_increment(Evaluator *ev, Expr *expr, Value *out)
{
    Type *type = expr->operand->type->unqualified;
    Type *int_type = ev->ast->basic[TYPE_INT];
    if (type_is_integer_or_enum(type) && type_width(ev->ast, type) < type_width(ev->ast, int_type))
        type = int_type;
    Type *step_type = type_is_pointer(type) ? int_type : type;
    bool adds = expr->op == OP_PRE_INCREMENT || expr->op == OP_POST_INCREMENT;
    Operation operation = {adds ? OP_ADD : OP_SUB, type, step_type, type, expr->loc};
    Value one = value_of_integer(1);
    if (type->kind == TYPE_VECTOR)
        operation.right_type = step_type = type->base;
    return compute_conversion(ev, &one, int_type, step_type, expr->loc) &&
           modify(ev, expr, expr->operand, &operation, &one, out);
}

static bool evaluate_compound_assignment(Evaluator *ev, Expr *expr, Value *out)
{
    Operator op = operator_of_compound(expr->op) ? operator_of_compound(expr->op) : expr->op;
    Operation operation = {op, expr->computation, expr->right->type, expr->computation, expr->loc};
    Value right;
    return evaluate(ev, expr->right, &right, NULL) &&
           modify(ev, expr, expr->left, &operation, &right, out);
}

static bool evaluate_assignment(Evaluator *ev, Expr *expr, Value *out)
{
    Value value = INDETERMINATE;
    Value address;
    Type *type = expr->left->type;
    if (!evaluate(ev, expr->right, &value, NULL) || !evaluate(ev, expr->left, &address, NULL))
        return false;
    if (type_is_class(type) && type->decl->cls.is_empty) {
        value = value_zero(type);
    } else {
        Value source = value;
        if (expr->right->category != PRVALUE &&
            !memory_read(ev, &source, expr->right->type, &value, expr->loc))
            return false;
        if (!memory_write(ev, &address, &value, expr->loc))
            return false;
    }
    *out = expr->category == PRVALUE ? value_copy(eval_scratch(ev), &value) : address;
    return true;
}

// An element of a vector, or a part of a complex number.
static bool select_element(Evaluator *ev, Expr *whole, Integer index, Value *out, SourceLoc loc)
{
    Value value;
    if (!evaluate(ev, whole, &value, NULL))
        return false;
    if (index < 0 || index >= item_count(whole->type))
        return eval_fail(ev, loc, "the index is outside the vector");
    if (whole->category == PRVALUE) {
        *out = value_item(ev->ast, &value, whole->type, (uint32_t)index);
        return true;
    }
    *out = value;
    return address_to_first_element(ev, out, loc) &&
           address_add(ev, out, whole->type->base, index, loc);
}

static bool evaluate_unary(Evaluator *ev, Expr *expr, Value *out)
{
    Expr *operand = expr->operand;
    bool truth = false;
    switch (expr->op) {
    case OP_PLUS:
    case OP_ADDRESS:
    case OP_DEREF: return evaluate(ev, operand, out, NULL);
    case OP_NEGATE:
    case OP_COMPLEMENT:
        return evaluate(ev, operand, out, NULL) &&
               compute_unary(ev, expr->op, expr->type, out, expr->loc);
    case OP_NOT:
        if (!evaluate_condition(ev, operand, &truth))
            return false;
        *out = value_of_integer(!truth);
        return true;
    case OP_REAL:
    case OP_IMAG:
        if (operand->type->kind == TYPE_COMPLEX)
            return select_element(ev, operand, expr->op == OP_IMAG, out, expr->loc);
        if (!evaluate(ev, operand, out, NULL))
            return false;
        if (expr->op == OP_IMAG)
            *out = value_zero(expr->type);
        return true;
    default: return evaluate_increment(ev, expr, out);
    }
}

static bool evaluate_logical(Evaluator *ev, Expr *expr, Value *out)
{
    bool truth = false;
    if (!evaluate_condition(ev, expr->left, &truth))
        return false;
    if (truth == (expr->op == OP_AND) && !evaluate_condition(ev, expr->right, &truth))
        return false;
    *out = value_of_integer(truth);
    return true;
}

static bool evaluate_binary(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    Integer index = 0;
    switch (expr->op) {
    case OP_AND:
    case OP_OR: return evaluate_logical(ev, expr, out);
    case OP_COMMA:
        return evaluate_discarded(ev, expr->left) && evaluate(ev, expr->right, out, where);
    case OP_ASSIGN: return evaluate_assignment(ev, expr, out);
    case OP_SUBSCRIPT:
        return evaluate_integer(ev, expr->right, &index) &&
               select_element(ev, expr->left, index, out, expr->loc);
    default: break;
    }

    Value left;
    Value right;
    if (!evaluate(ev, expr->left, &left, NULL) || !evaluate(ev, expr->right, &right, NULL))
        return false;
    if (expr->op == OP_DOT_STAR)
        return address_to_member_class(ev, &left, &right, expr->loc) &&
               select_field(ev, left, right.member.decl, out, expr->loc);
    Operation operation = {expr->op, expr->left->type, expr->right->type, expr->type, expr->loc};
    return compute_binary(ev, &operation, &left, &right, out);
}

// ---- The rest

// `where` is the member, so the object is found by going outwards from it.
static bool evaluate_default_member(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    Value self = *where;
    do
        address_leave(ev, &self);
    while (self.address.place->type->unqualified != expr->decl->type && self.address.place->parent);
    const Value *saved = ev->activation->self;
    ev->activation->self = &self;
    bool succeeded = evaluate(ev, expr->operand, out, where);
    ev->activation->self = saved;
    return succeeded;
}

static bool evaluate_let(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    Decl *variable = expr->decl;
    Object *object = evaluate_local(ev, variable, variable->type, variable->var.init, expr->loc);
    if (!object)
        return false;
    object->is_temporary = true;
    return evaluate(ev, expr->operand, out, where);
}

static bool evaluate_typeid(Evaluator *ev, Expr *expr, Value *out)
{
    Type *type = expr->queried;
    if (expr->operand) {
        Value object;
        if (ev->sema->lang->year < 2020)
            return eval_fail(ev, expr->loc,
                             "typeid of a polymorphic object is not constant before C++20");
        if (!evaluate(ev, expr->operand, &object, NULL) ||
            !check_callable_object(ev, &object, expr->loc) ||
            !address_to_dynamic_type(ev, &object, NULL, expr->loc))
            return false;
        type = object.address.place->type->unqualified;
    }
    *out = (Value){.kind = VALUE_ADDRESS, .base = ADDRESS_TYPE_INFO, .address.queried = type};
    return true;
}

static Value imaginary_number(Evaluator *ev, const Type *type, Value part)
{
    Value value = value_new_aggregate(ev, 2);
    value.items[0] = value_zero(type->base);
    value.items[1] = part;
    return value;
}

static Value literal_value(Evaluator *ev, Expr *expr)
{
    switch (expr->kind) {
    case EXPR_REAL:
        if (expr->type->kind == TYPE_COMPLEX)
            return imaginary_number(ev, expr->type, value_of_real(*expr->real));
        return value_of_real(*expr->real);
    case EXPR_STRING:
        if (expr->category != PRVALUE)
            return address_of_literal(ev, expr);
        return (Value){.kind = VALUE_STRING, .string = {expr->string.bytes, expr->string.size}};
    case EXPR_CONSTANT:
        if (expr->constant->kind == VALUE_ZERO)
            return value_zero(expr->type);
        return value_copy(eval_scratch(ev), expr->constant);
    case EXPR_MEMBER_ADDRESS: return member_pointer(ev, expr->decl);
    case EXPR_LABEL_ADDRESS: return address_of_decl(ev, expr->decl);
    default: return value_zero(expr->type);
    }
}

static bool refuse_expression(Evaluator *ev, Expr *expr)
{
    const char *what = "this subexpression";
    switch (expr->kind) {
    case EXPR_ERROR: return eval_fail_silently(ev);
    case EXPR_THIS: what = "'this', outside the call of a constexpr member function,"; break;

    case EXPR_THROW: what = "throwing an exception"; break;

    default: break;
    }
    return eval_fail(ev, expr->loc, "%s is not allowed in a constant expression", what);
}

static bool names_immediate_function(const Expr *expr)
{
    const Decl *decl = NULL;
    if (expr->kind == EXPR_CALL || expr->kind == EXPR_CONSTRUCT)
        decl = expr->call.function;
    else if (expr->kind == EXPR_DECL || expr->kind == EXPR_MEMBER_ADDRESS)
        decl = expr->decl;
    return decl && decl->kind == DECL_FUNCTION && decl->fn.is_consteval;
}

// The checker may have replaced the call by its answer, so this goes by the syntax.
static bool asks_if_constant(const Expr *conditional)
{
    const Syn *syn = conditional->syntax;
    while (syn && (syn->kind == SYN_PAREN || syn->kind == SYN_CONDITIONAL))
        syn = syn->operands.items[0];
    const Syn *callee = syn && syn->kind == SYN_CALL ? syn->operands.items[0] : NULL;
    return callee && callee->kind == SYN_NAME &&
           !strcmp(callee->name.ident->text, "__builtin_constant_p");
}

// GNU's `__builtin_constant_p(x) ? a : b` is a constant if the chosen arm can be folded at all.
static bool evaluate_choice(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    bool truth = false;
    if (!evaluate_condition(ev, expr->condition, &truth))
        return false;
    const Folding folding = ev->folding;
    if (asks_if_constant(expr))
        ev->folding = FOLD_ANYTHING;
    const bool has_value = evaluate(ev, truth ? expr->left : expr->right, out, where);
    ev->folding = folding;
    return has_value;
}

static bool evaluate_initialization(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    if (!where && has_subobjects(expr->type) && expr->category == PRVALUE)
        return evaluate_in_temporary(ev, expr, out);

    switch (expr->kind) {
    case EXPR_CALL: return evaluate_call(ev, expr, out, where);
    case EXPR_CONSTRUCT: return evaluate_construct(ev, expr, out, where);
    case EXPR_AGGREGATE: return evaluate_aggregate(ev, expr, out, where);
    default: return evaluate_array_loop(ev, expr, out, where);
    }
}

bool evaluate(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    if (!ev->depth && names_immediate_function(expr))
        vec_push(eval_scratch(ev), &ev->immediate_uses, expr);
    switch (expr->kind) {
    case EXPR_INTEGER:
        *out = value_of_integer(expr->integer);
        if (expr->type->kind == TYPE_COMPLEX)
            *out = imaginary_number(ev, expr->type, *out);
        return true;
    case EXPR_REAL:
    case EXPR_STRING:
    case EXPR_ZERO:
    case EXPR_CONSTANT:
    case EXPR_MEMBER_ADDRESS:
    case EXPR_LABEL_ADDRESS: *out = literal_value(ev, expr); return true;
    case EXPR_DECL: return evaluate_name(ev, expr, out);
    case EXPR_THIS:
        if (!ev->activation->self)
            break;
        *out = *ev->activation->self;
        return true;
    case EXPR_MEMBER:
        return evaluate(ev, expr->operand, out, NULL) &&
               select_field(ev, *out, expr->decl, out, expr->loc);
    case EXPR_CAST: return evaluate_cast(ev, expr, out, where);
    case EXPR_UNARY: return evaluate_unary(ev, expr, out);
    case EXPR_BINARY: return evaluate_binary(ev, expr, out, where);
    case EXPR_COMPOUND_ASSIGN: return evaluate_compound_assignment(ev, expr, out);
    case EXPR_CONDITIONAL: return evaluate_choice(ev, expr, out, where);
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_AGGREGATE:
    case EXPR_ARRAY_LOOP: return evaluate_initialization(ev, expr, out, where);
    case EXPR_BUILTIN: return evaluate_builtin(ev, expr, out);
    case EXPR_MATERIALIZE: return evaluate_materialize(ev, expr, out);
    case EXPR_DEFAULT_MEMBER:
        if (!where || !where->address.place->field)
            break;
        return evaluate_default_member(ev, expr, out, where);
    case EXPR_LET: return evaluate_let(ev, expr, out, where);
    case EXPR_STATEMENTS: return evaluate_statements(ev, expr, out, where);
    case EXPR_TYPEID: return evaluate_typeid(ev, expr, out);
    case EXPR_NEW: return evaluate_new(ev, expr, out);
    case EXPR_DELETE: return evaluate_delete(ev, expr);
    case EXPR_DESTROY: return evaluate_destroy(ev, expr);
    default: break;
    }
    return refuse_expression(ev, expr);
}
