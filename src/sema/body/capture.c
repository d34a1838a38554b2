#include "sema/body/capture.h"

#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/eval/eval.h"

// The function whose own statements the current scope belongs to. A class or a default argument
// inside a function has none.
static FunctionContext *enclosing_body(const Sema *sema)
{
    const Decl *initialized = sema->context.initialized;
    if (initialized && (initialized->kind == DECL_FIELD ||
                        (initialized->kind == DECL_VARIABLE && initialized->var.is_parameter)))
        return NULL;
    return current_function(sema);
}

Lambda *lambda_new(Sema *sema, Decl *closure, uint8_t default_capture)
{
    if (!sema->bodies)
        sema->bodies = arena_new(sema->arena, struct BodyState);
    Lambda *lambda = arena_new(sema->arena, Lambda);
    lambda->closure = closure;
    lambda->home = enclosing_body(sema);
    lambda->this_type = sema->context.scope->this_type;
    lambda->default_capture = default_capture;
    *map_slot(sema->arena, &sema->bodies->lambdas, closure) = lambda;
    return lambda;
}

Lambda *lambda_of(Sema *sema, const Decl *decl)
{
    if (decl->kind != DECL_CLASS || !decl->cls.is_closure)
        return NULL;
    return map_get(&sema->bodies->lambdas, decl);
}

bool decl_is_capturable(const Decl *decl)
{
    if (decl->kind == DECL_BINDING)
        return !decl->is_static;
    return decl->kind == DECL_VARIABLE && decl->var.storage == STORAGE_AUTOMATIC;
}

static Decl *find_field(const Lambda *lambda, const Decl *entity)
{
    vec_each (capture, lambda->captures) {
        if (capture->field->field.captured == entity)
            return capture->field;
    }
    return NULL;
}

static bool can_grow(const Lambda *lambda)
{
    return lambda->default_capture && lambda->closure->cls.state != STATE_COMPLETE;
}

// Whether code in `fn` names the entity with no capture.
static bool owns(const FunctionContext *fn, const Decl *entity)
{
    if (!entity)
        return !fn || !fn->lambda;
    return fn && entity->parent == fn->function;
}

// Whether code in `fn` can odr-use the entity. If not, `*blocker` is the lambda in the way, if any.
static bool can_reach(const FunctionContext *fn, const Decl *entity, const Lambda **blocker)
{
    for (; !owns(fn, entity); fn = fn->lambda->home) {
        *blocker = fn ? fn->lambda : NULL;
        if (*blocker && find_field(*blocker, entity))
            return true;
        if (!*blocker || !can_grow(*blocker))
            return false;
    }
    return true;
}

static bool require_reachable(Sema *sema, const FunctionContext *fn, Decl *entity, SourceLoc loc)
{
    const Lambda *blocker = NULL;
    if (can_reach(fn, entity, &blocker))
        return true;
    const char *name = !entity ? "this" : entity->name ? entity->name->text : "(anonymous)";
    if (!blocker)
        return error_false(sema, loc,
                           "reference to local variable '%s' declared in enclosing function", name);
    sema_error(sema, loc, "'%s' cannot be implicitly captured in a lambda with no capture-default",
               name);
    sema_note(sema, blocker->closure->loc, "the lambda begins here; add '%s%s%s' to its captures",
              entity ? name : "", entity ? "' or '&" : "", name);
    return false;
}

static Decl *add_field(Sema *sema, Lambda *lambda, Decl *entity, Type *type, Expr *source)
{
    Decl *field = decl_new(sema->ast, DECL_FIELD, NULL, lambda->closure, source->loc);
    field->type = type;
    field->access = ACCESS_PRIVATE;
    field->is_implicit = true;
    field->field.captured = entity;
    class_add_field(sema, lambda->closure, field);
    vec_push(sema->arena, &lambda->captures, ((Capture){field, source, false}));
    return field;
}

// The entity as its own function names it.
static Expr *name_directly(Sema *sema, Decl *entity, SourceLoc loc)
{
    if (entity->kind != DECL_BINDING)
        return expr_of_decl(sema->ast, entity, loc);
    Expr *expr = expr_copy(sema->ast, entity->binding);
    expr->loc = loc;
    return expr;
}

static Expr *own_this(Sema *sema, Type *object, SourceLoc loc)
{
    sema->this_count++;
    return expr_new(sema->ast, EXPR_THIS, type_pointer(sema->ast, object), loc);
}

static unsigned closure_qualifiers(const Decl *call_operator)
{
    Type *type = call_operator->type;
    return QUAL_CV & (call_operator->fn.has_explicit_object ? type_referent(type->params[0])->quals
                                                            : type->signature.this_quals);
}

// The closure object, in its own call operator.
static Expr *own_closure(Sema *sema, Decl *call_operator, SourceLoc loc)
{
    Decl *closure = call_operator->parent;
    if (call_operator->fn.is_method) {
        Type *type = type_qualified(sema->ast, closure->type, closure_qualifiers(call_operator));
        return expr_deref(sema->ast, own_this(sema, type, loc));
    }
    if (!call_operator->fn.has_explicit_object)
        return error_expr(sema, loc, "a static lambda cannot have captures");
    Expr *object = expr_of_decl(sema->ast, call_operator->fn.params[0], loc);
    if (!type_is_same_or_derived(sema, object->type, closure->type))
        return error_expr(sema, loc, "a lambda with captures needs its closure as its object");
    return convert_to_base(sema, object, closure, true);
}

static Decl *add_capture(Sema *sema, Lambda *lambda, Decl *entity, bool by_reference,
                         SourceLoc loc);

static Expr *reach(Sema *sema, FunctionContext *fn, Decl *entity, Type *this_type, SourceLoc loc);

static bool has_variable_bound(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->bound == BOUND_VARIABLE;
}

// The type of a capture, with the length of each array held by a variable of the lambda's own.
static Type *with_own_bounds(Sema *sema, FunctionContext *fn, Type *type, SourceLoc loc)
{
    if (!type_is_variably_modified(type))
        return type;
    Type *base = with_own_bounds(sema, fn, type->base, loc);
    if (!has_variable_bound(type))
        return type_with_base(sema->ast, type, base);
    Decl *bound = map_get(&fn->own_bounds, type->decl);
    if (!bound) {
        bound = variable_hidden(sema, sema->ast->size_type, loc);
        bound->parent = fn->function;
        bound->var.init = convert_to_prvalue(sema, reach(sema, fn, type->decl, NULL, loc));
        *map_slot(sema->arena, &fn->own_bounds, type->decl) = bound;
        Stmt *declaration = stmt_new(sema->ast, STMT_DECL, fn->function->loc);
        declaration->decl = bound;
        vec_push(sema->arena, &fn->prologue, declaration);
    }
    Type shape = {
        .kind = TYPE_ARRAY, .bound = BOUND_VARIABLE, .base = base->unqualified, .decl = bound};
    return type_qualified(sema->ast, type_intern(sema->ast, &shape), base->quals);
}

// Names a reachable entity in `fn`; for `this`, it gives the pointer. `this_type` is that of the
// function or initialiser that owns `this`.
static Expr *reach(Sema *sema, FunctionContext *fn, Decl *entity, Type *this_type, SourceLoc loc)
{
    if (owns(fn, entity))
        return entity ? name_directly(sema, entity, loc) : own_this(sema, this_type, loc);
    Lambda *lambda = fn->lambda;
    Decl *field = find_field(lambda, entity);
    if (!field)
        field =
            add_capture(sema, lambda, entity, !entity || lambda->default_capture == TOKEN_AMP, loc);
    if (type_is_error(field->type))
        return sema->error;
    Expr *closure = own_closure(sema, fn->function, loc);
    if (expr_is_error(closure))
        return closure;
    Expr *member = expr_of_field(sema->ast, closure, field);
    member->loc = loc;
    if (entity && type_is_variably_modified(entity->type)) {
        Type *type = lambda->captures.items[field->field.index].source->type;
        unsigned quals = type_is_reference(field->type) ? 0 : member->type->quals;
        member->type = type_qualified(sema->ast, with_own_bounds(sema, fn, type, loc), quals);
    }
    if (entity)
        return member;
    if (type_is_pointer(field->type))
        return expr_cast(sema->ast, CAST_LOAD, member, field->type, PRVALUE);
    return expr_address(sema->ast, member);
}

static Type *field_type(Sema *sema, Expr *source, bool by_reference)
{
    Type *type = source->type;
    if (!by_reference && type->kind == TYPE_ARRAY && type_is_variably_modified(type))
        return error_type(sema, source->loc, "cannot capture a variable length array by copy");
    if (by_reference && expr_bit_field(source))
        return error_type(sema, source->loc, "cannot capture a bit-field by reference");
    if (by_reference || type->kind == TYPE_FUNCTION)
        return type_reference(sema->ast, type, TYPE_LVALUE_REF);
    // A copy of a copy does not take on the constness of the outer closure.
    bool is_capture = source->kind == EXPR_MEMBER && source->decl->parent->cls.is_closure;
    return is_capture && !type_is_variably_modified(type) ? type_referent(source->decl->type)
                                                          : type;
}

// Captures the lengths in the type of a reference or pointer. The field cannot mention them, so it
// gets the plain type that this returns.
static Type *capture_bounds(Sema *sema, Lambda *lambda, Type *type, SourceLoc loc)
{
    for (Type *part = type; type_is_variably_modified(part); part = part->base) {
        if (has_variable_bound(part) && !find_field(lambda, part->decl))
            add_capture(sema, lambda, part->decl, false, loc);
    }
    TypeKind kind = type_is_reference(type) ? TYPE_CHAR : TYPE_VOID;
    return type_with_base(sema->ast, type,
                          type_qualified(sema->ast, basic_type(sema, kind), QUAL_CV));
}

static Decl *add_capture(Sema *sema, Lambda *lambda, Decl *entity, bool by_reference, SourceLoc loc)
{
    Expr *source = reach(sema, lambda->home, entity, lambda->this_type, loc);
    Type *type = source->type;
    if (!entity && !by_reference && !expr_is_error(source)) {
        source = expr_deref(sema->ast, source);
        type = source->type;
    } else if (entity && !expr_is_error(source)) {
        entity->is_used = entity->is_referenced = true;
        type = field_type(sema, source, by_reference);
        if (type_is_variably_modified(type))
            type = capture_bounds(sema, lambda, type, loc);
    }
    return add_field(sema, lambda, entity, type, source);
}

void capture_explicitly(Sema *sema, Lambda *lambda, Decl *entity, bool by_reference, SourceLoc loc)
{
    if (find_field(lambda, entity))
        sema_error(sema, loc, "'%s' can appear only once in a capture list",
                   entity ? entity->name->text : "this");
    else if (!entity && !lambda->this_type)
        sema_error(sema, loc, "'this' cannot be captured in this context");
    else if (require_reachable(sema, lambda->home, entity, loc))
        add_capture(sema, lambda, entity, by_reference, loc);
}

void capture_if_possible(Sema *sema, Lambda *lambda, Decl *entity, SourceLoc loc)
{
    const Lambda *blocker = NULL;
    if (can_grow(lambda) && (entity || lambda->this_type) && !find_field(lambda, entity) &&
        can_reach(lambda->home, entity, &blocker))
        add_capture(sema, lambda, entity, !entity || lambda->default_capture == TOKEN_AMP, loc);
}

void capture_with_init(Sema *sema, Lambda *lambda, Decl *variable, Expr *init)
{
    add_field(sema, lambda, variable, variable->type, init);
    lambda->captures.items[lambda->captures.count - 1].is_init_capture = true;
}

// [expr.prim.id.unqual]: a name that is not evaluated still has the type that a capture would give.
static unsigned qualifiers_if_captured(const FunctionContext *fn, const Decl *entity)
{
    for (; fn && fn->lambda && !owns(fn, entity); fn = fn->lambda->home) {
        const Decl *field = find_field(fn->lambda, entity);
        bool is_copy =
            field ? !type_is_reference(field->type) : fn->lambda->default_capture == TOKEN_ASSIGN;
        if (!entity)
            is_copy = field && !type_is_pointer(field->type);
        if (is_copy)
            return closure_qualifiers(fn->function);
    }
    return 0;
}

Type *captured_this_type(Sema *sema, const FunctionContext *fn)
{
    Type *type = fn->lambda->this_type;
    return type ? type_qualified(sema->ast, type, qualifiers_if_captured(fn, NULL)) : NULL;
}

static bool is_outer_constant(Sema *sema, Decl *entity)
{
    return entity->kind == DECL_VARIABLE && entity->var.init && !entity->var.is_parameter &&
           variable_is_constant(sema, entity);
}

static Expr *name_from_outside(Sema *sema, FunctionContext *fn, Decl *entity, SourceLoc loc)
{
    if (sema->context.is_unevaluated && !(fn && type_is_variably_modified(entity->type))) {
        Expr *expr = name_directly(sema, entity, loc);
        expr->type = type_qualified(sema->ast, expr->type, qualifiers_if_captured(fn, entity));
        return expr;
    }
    // A parameter in a later one's array bound, before the body starts.
    if (entity->parent == scope_entity(sema->context.scope) && !sema->context.initialized)
        return name_directly(sema, entity, loc);

    const Lambda *blocker = NULL;
    if (is_outer_constant(sema, entity)) {
        if (!type_is_reference(entity->type)) {
            Expr *use = name_directly(sema, entity, loc);
            if (fn)
                vec_push(sema->arena, &fn->outer_constants, ((OuterConstant){use, entity}));
            return use;
        }
        if (!can_reach(fn, entity, &blocker))
            return expr_cast(sema->ast, CAST_NO_OP, entity->var.init, entity->type->base, LVALUE);
    }
    return require_reachable(sema, fn, entity, loc) ? reach(sema, fn, entity, NULL, loc)
                                                    : sema->error;
}

Expr *capture_variable(Sema *sema, Decl *variable, SourceLoc loc)
{
    if (variable->is_invalid)
        return sema->error;
    FunctionContext *fn = enclosing_body(sema);
    Expr *expr = owns(fn, variable) || !decl_is_capturable(variable)
                     ? name_directly(sema, variable, loc)
                     : name_from_outside(sema, fn, variable, loc);
    if (!expr_is_error(expr))
        expr->declared = variable->type;
    return expr;
}

Expr *capture_this(Sema *sema, SourceLoc loc)
{
    Type *type = sema->context.scope->this_type;
    FunctionContext *fn = enclosing_body(sema);
    if (owns(fn, NULL) || sema->context.is_unevaluated)
        return own_this(sema, type, loc);
    return require_reachable(sema, fn, NULL, loc) ? reach(sema, fn, NULL, type, loc) : sema->error;
}

void capture_unfolded_constants(Sema *sema)
{
    FunctionContext *fn = current_function(sema);
    vec_each (constant, fn->outer_constants) {
        Expr *use = constant->use;
        if (use->is_folded || use->kind != EXPR_DECL ||
            !require_reachable(sema, fn, constant->variable, use->loc))
            continue;
        Expr *member = reach(sema, fn, constant->variable, NULL, use->loc);
        if (expr_is_error(member))
            continue;
        use->kind = EXPR_MEMBER;
        use->operand = member->operand;
        use->decl = member->decl;
    }
}
