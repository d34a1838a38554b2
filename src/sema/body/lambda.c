// Lambda expressions and their closure types ([expr.prim.lambda]).
#include "sema/body/block.h"
#include "sema/body/capture.h"
#include "sema/body/invoker.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/expr/name.h"
#include "sema/template/spelling.h"

// ---- Captures

static void capture_named(Sema *sema, Lambda *lambda, Syn *name, bool by_reference)
{
    SourceLoc loc = syn_loc(sema, name);
    Found *found = resolve_name(sema, name);
    if (!found)
        sema_error(sema, loc, "use of undeclared identifier '%s'", name->name.ident->text);
    else if (found->decl->is_invalid)
        return;
    else if (!decl_is_capturable(found->decl))
        sema_error(sema, loc, "'%s' cannot be captured because it is not an automatic variable",
                   name->name.ident->text);
    else if (lambda->default_capture == (by_reference ? TOKEN_AMP : TOKEN_ASSIGN))
        sema_error(sema, loc, "'%s' is captured in that way by default", name->name.ident->text);
    else
        capture_explicitly(sema, lambda, found->decl, by_reference, loc);
}

// The variable of an init-capture exists only as its field.
static Decl *capture_initialized(Sema *sema, Lambda *lambda, const SynCapture *capture)
{
    const SynDeclarator *declarator = &capture->name->declarator;
    Syn *name = declarator->name;
    SourceLoc loc = syn_loc(sema, name);
    Type *type = basic_type(sema, TYPE_AUTO);
    if (capture->by_reference)
        type = type_reference(sema->ast, type, TYPE_LVALUE_REF);
    bool is_copy = (declarator->specifiers & SPEC_COPY_INIT) != 0;
    ExprVec args = {0};
    if (check_initializer(sema, declarator->init, &args))
        type = deduce_placeholder(sema, type, args.items, args.count, is_copy, loc);
    else
        type = sema->error->type;
    Expr *init = sema->error;
    if (!type_is_error(type))
        init = is_copy ? init_copy(sema, type, args.items[0])
                       : init_direct(sema, type, args.items, args.count, loc);

    Decl *variable =
        decl_new(sema->ast, DECL_VARIABLE, name->name.ident, lambda->closure->parent, loc);
    variable->type = type;
    variable->order = name->at;
    variable->is_invalid = expr_is_error(init);
    if (!variable->is_invalid)
        capture_with_init(sema, lambda, variable, init);
    return variable;
}

static Decl *capture_initialized_pack(Sema *sema, Lambda *lambda, const SynCapture *capture)
{
    Syn *name = capture->name->declarator.name;
    SourceLoc loc = syn_loc(sema, name);
    Decl *pack = decl_new(sema->ast, DECL_PACK, name->name.ident, lambda->closure->parent, loc);
    pack->order = name->at;
    for (Expander e = expander_start(sema, capture->expansion->expansion.packs, loc);
         expander_next(sema, &e);)
        vec_push(sema->arena, &pack->elements, capture_initialized(sema, lambda, capture));
    return pack;
}

static void check_capture(Sema *sema, Lambda *lambda, const SynCapture *capture, Scope *inside)
{
    Syn *name = capture->name;
    SourceLoc loc = syn_loc(sema, name);
    if (name->kind == SYN_THIS) {
        capture_explicitly(sema, lambda, NULL, capture->by_reference, loc);
    } else if (name->kind == SYN_DECLARATOR) {
        Decl *decl = capture->expansion ? capture_initialized_pack(sema, lambda, capture)
                                        : capture_initialized(sema, lambda, capture);
        if (inside->locals && map_get(&inside->locals->names, decl->name) &&
            !is_placeholder_name(sema, decl->name))
            sema_error(sema, loc, "'%s' can appear only once in a capture list", decl->name->text);
        scope_add(sema, inside, decl);
    } else if (capture->expansion) {
        for (Expander e = expander_start(sema, capture->expansion->expansion.packs, loc);
             expander_next(sema, &e);)
            capture_named(sema, lambda, name, capture->by_reference);
    } else if (name->kind == SYN_NAME) {
        capture_named(sema, lambda, name, capture->by_reference);
    }
}

// Whether a name in a generic lambda might turn out to need `this`.
static bool may_name_member(Sema *sema, Syn *name)
{
    const Found *found = name->name.found;
    if (name->name.ident == sema->ast->names.conversion)
        return true;
    if (name->name.qualifier && !found) {
        if (name->flags & SYN_IS_DEPENDENT)
            return true;
        // The parser binds no name in a class. The body's instantiation reports any mistake.
        Context saved = sema_begin_trap(sema);
        sema->context.skips_access = true;
        found = resolve_name(sema, name);
        sema_end_trap(sema, saved);
    }
    for (; found; found = found->next) {
        const Decl *decl = found->decl;
        if (decl_is_member(decl) && !decl->is_static &&
            (decl->kind == DECL_FIELD || decl->kind == DECL_USING || decl_is_function_like(decl)))
            return true;
    }
    return false;
}

static void capture_entity_or_pack(Sema *sema, Lambda *lambda, Decl *decl, SourceLoc loc)
{
    if (decl->kind == DECL_PACK) {
        vec_each (element, decl->elements)
            capture_entity_or_pack(sema, lambda, *element, loc);
    } else if (decl_is_capturable(decl) && !decl->is_invalid) {
        decl->is_referenced = true;
        capture_if_possible(sema, lambda, decl, loc);
    }
}

// A generic lambda captures whatever its body might use, since it is instantiated only later.
static void capture_mentioned(Sema *sema, Lambda *lambda, const Syn *syn)
{
    vec_each (mention, syn->lambda.mentions) {
        Syn *name = *mention;
        SourceLoc loc = syn_loc(sema, name);
        if (name->kind == SYN_THIS || may_name_member(sema, name)) {
            capture_if_possible(sema, lambda, NULL, loc);
            continue;
        }
        const Decl *bound = name->name.found ? name->name.found->decl : NULL;
        if (!bound || name->name.qualifier || bound->order > syn->at ||
            (bound->kind != DECL_VARIABLE && bound->kind != DECL_BINDING &&
             bound->kind != DECL_PACK))
            continue;
        Found *found = resolve_whole_name(sema, name);
        if (found)
            capture_entity_or_pack(sema, lambda, found->decl, loc);
    }
}

static Expr *initialize_capture(Sema *sema, const Capture *capture)
{
    Type *type = capture->field->type;
    if (type_is_error(type) || expr_is_error(capture->source))
        return sema->error;
    if (type_is_class(type_element(type)) && !class_use_destructor(sema, type, capture->field->loc))
        return sema->error;
    if (capture->is_init_capture)
        return capture->source;
    if (type_is_reference(type))
        return expr_cast(sema->ast, CAST_NO_OP, capture->source, type->base, LVALUE);
    return init_elementwise(sema, type, capture->source);
}

static Expr *closure_object(Sema *sema, const Lambda *lambda)
{
    Expr *expr = expr_new(sema->ast, EXPR_AGGREGATE, lambda->closure->type, lambda->closure->loc);
    Aggregate *aggregate = &expr->aggregate;
    aggregate->items = arena_array(sema->arena, Expr *, lambda->captures.count);
    vec_each (capture, lambda->captures) {
        Expr *init = initialize_capture(sema, capture);
        if (expr_is_error(init))
            return init;
        aggregate->items[aggregate->count++] = init;
    }
    return expr;
}

// ---- The closure type

// The scope in which the lambda was written. In ordinary code the parser may have left it already.
static Scope *surrounding_scope(Sema *sema, const Syn *syn)
{
    const Syn *body = syn->lambda.call_operator->declarator.body;
    Scope *current = sema->context.scope;
    if (!current->function || current->function->is_instantiation || body->kind != SYN_DEFERRED)
        return current;
    Scope *scope = body->deferred.scope;
    while (scope->is_pattern || scope->kind == SCOPE_PROTOTYPE)
        scope = scope->parent;
    return scope->kind >= SCOPE_FUNCTION && scope->function == current->function ? scope : current;
}

static Decl *closure_new(Sema *sema, const Syn *syn)
{
    Decl *closure = decl_new(sema->ast, DECL_CLASS, NULL, scope_entity(sema->context.scope),
                             syn_loc(sema, syn));
    closure->cls.tag = TAG_CLASS;
    closure->cls.is_closure = true;
    closure->order = syn->at;
    Decl *initialized = sema->context.initialized;
    if (initialized && (initialized->kind == DECL_FIELD || initialized->var.is_parameter ||
                        initialized->parent->kind != DECL_FUNCTION))
        closure->cls.context = initialized;
    class_begin(sema, closure);
    return closure;
}

// Closures are numbered among those of their context; in the Itanium ABI, with the same parameters.
static void number_closure(Sema *sema, Decl *closure)
{
    Decl *function = closure->cls.call_operator;
    if (function->kind == DECL_TEMPLATE) {
        spell_signature(sema, function);
        function = template_generic(sema, function);
    }
    Type *key = basic_type(sema, TYPE_VOID);
    if (function && function->type->kind == TYPE_FUNCTION && !sema->ast->target->is_microsoft)
        key = type_function(sema->ast, key, function->type->params, function->type->count,
                            (Signature){.variadic = function->type->signature.variadic});
    const Decl *call = closure->cls.call_operator;
    decl_assign_number(sema, closure, closure->cls.context ? closure->cls.context : closure->parent,
                       call->kind == DECL_TEMPLATE ? spelled_lambda_key(sema, call, key) : key);
}

static bool takes_ellipsis(const Syn *call_operator)
{
    const Syn *type = call_operator->declarator.type;
    return type->kind == SYN_FUNCTION_TYPE && type->function.signature.variadic;
}

static void check_parameter_names(Sema *sema, const Syn *syn)
{
    const Syn *type = syn->lambda.call_operator->declarator.type;
    if (type->kind != SYN_FUNCTION_TYPE)
        return;
    vec_each (capture, syn->lambda.captures) {
        const Syn *captured =
            capture->name->kind == SYN_DECLARATOR ? capture->name->declarator.name : capture->name;
        vec_each (param, type->function.params) {
            const Syn *name = (*param)->declarator.name;
            if (name && captured->kind == SYN_NAME && name->name.ident == captured->name.ident)
                sema_error(sema, syn_loc(sema, name),
                           "a lambda parameter cannot shadow an explicit capture");
        }
    }
}

// False after an error.
static bool define_call_operator(Sema *sema, Lambda *lambda, Syn *syn)
{
    Decl *closure = lambda->closure;
    check_parameter_names(sema, syn);
    Decl *function = sema_declare(sema, syn->lambda.call_operator, ACCESS_PUBLIC);
    if (!function || function->is_invalid)
        return false;
    closure->cls.call_operator = function;
    number_closure(sema, closure);
    lambda->is_convertible = !lambda->default_capture && !syn->lambda.captures.count &&
                             !takes_ellipsis(syn->lambda.call_operator);
    if (function->kind == DECL_TEMPLATE)
        return true;
    if (!function_require_body(sema, function, closure->loc) || function->is_invalid)
        return false;
    vec_each (capture, lambda->captures) {
        if (capture->is_init_capture)
            check_redeclarations(sema,
                                 &(Stmt){.kind = STMT_DECL, .decl = capture->field->field.captured},
                                 function->fn.body);
    }
    if (lambda->is_convertible)
        lambda_declare_conversion(sema, function);
    return true;
}

// Constant expressions are checked as unevaluated too, and may have lambdas; so this goes by the
// tokens.
static bool starts_unevaluated_operand(const Sema *sema, const Syn *syn)
{
    const Token *before = syn_token(sema, syn) - 1;
    while (before->kind == TOKEN_LPAREN)
        before--;
    return before->kind == KEYWORD_SIZEOF || before->kind == KEYWORD_DECLTYPE;
}

Expr *check_lambda(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    Scope *current = sema->context.scope;
    if (current->is_dependent)
        return error_expr(sema, loc, "a lambda in the signature of a template is not supported");
    if (sema->lang->year < 2020 && starts_unevaluated_operand(sema, syn))
        return error_expr(sema, loc, "lambda expression in an unevaluated operand");

    Decl *closure = closure_new(sema, syn);
    Lambda *lambda = lambda_new(sema, closure, syn->lambda.default_capture);
    if (lambda->default_capture && !lambda->home && !lambda->this_type)
        sema_error(sema, loc, "non-local lambda expression cannot have a capture-default");
    Scope *inside = scope_new(sema, SCOPE_BLOCK, surrounding_scope(sema, syn));
    vec_each (capture, syn->lambda.captures)
        check_capture(sema, lambda, capture, inside);

    sema->context.scope = inside;
    if (syn->lambda.call_operator->declarator.heads.count)
        capture_mentioned(sema, lambda, syn);
    sema->context.scope = scope_of_class(sema, closure, inside);
    bool is_valid = define_call_operator(sema, lambda, syn);
    class_complete(sema, closure);
    sema->context.scope = current;
    return is_valid ? closure_object(sema, lambda) : sema->error;
}
