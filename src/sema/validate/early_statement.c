// The declarations and statements of a template, on the way to its types and expressions.
#include "sema/validate/early.h"

// The walk through the body of one function.
typedef struct {
    Early *early;
    Type *result; // null if it is not known
    bool is_in_loop;
    bool is_in_switch;
    VEC(const Syn *) labels;
    VEC(Syn **) gotos;
} Body;

static void check_statement(Body *body, Syn **place);

// An instantiation then passes over the statement, rather than report it again.
static void report_statement(Sema *sema, Syn **place, const char *fault)
{
    sema_error(sema, syn_loc(sema, *place), "%s", fault);
    *place = syn_new(sema->arena, SYN_EMPTY, (*place)->at);
}

static void check_declaration(Early *early, Syn *declaration)
{
    vec_each (item, declaration->operands) {
        Syn *part = *item;
        if (part->kind == SYN_DECLARATOR)
            early_declarator(early, part);
        early->has_local_operators |= part->kind == SYN_USING ||
                                      part->kind == SYN_USING_DIRECTIVE ||
                                      (part->kind == SYN_DECLARATOR && declarator_function(part));
    }
}

static void check_condition(Body *body, Syn *statement)
{
    Syn **place = &statement->stmt.value;
    if (*place && (*place)->kind >= SYN_DECLARATION)
        check_statement(body, place);
    else if (statement->kind == SYN_SWITCH)
        early_value(body->early, place);
    else
        early_condition(body->early, place);
}

static void check_return(Body *body, Syn **place)
{
    Sema *sema = body->early->sema;
    Syn **value = &(*place)->stmt.value;
    Type *result = syn_token(sema, *place)->kind == KEYWORD_RETURN ? body->result : NULL;
    if (*value)
        early_result(body->early, value, result);
    else if (result && !type_is_void(result))
        report_statement(sema, place, "a non-void function should return a value");
}

// A selection or a loop.
static void check_control(Body *body, Syn *syn)
{
    const bool was_in_loop = body->is_in_loop;
    const bool was_in_switch = body->is_in_switch;
    check_statement(body, &syn->stmt.init);
    check_condition(body, syn);
    if (syn->kind == SYN_FOR)
        early_value(body->early, &syn->stmt.step);
    body->is_in_switch |= syn->kind == SYN_SWITCH;
    body->is_in_loop |= syn->kind >= SYN_WHILE;
    check_statement(body, &syn->stmt.body);
    if (syn->kind == SYN_IF)
        check_statement(body, &syn->stmt.otherwise);
    body->is_in_loop = was_in_loop;
    body->is_in_switch = was_in_switch;
}

static void check_statement(Body *body, Syn **place)
{
    Sema *sema = body->early->sema;
    for (; *place && ((*place)->kind == SYN_CASE || (*place)->kind == SYN_LABEL);
         place = &(*place)->stmt.body) {
        if ((*place)->kind == SYN_LABEL) {
            vec_push(sema->arena, &body->labels, *place);
        } else if (!body->is_in_switch) {
            report_statement(sema, place, "this label is not in a switch statement");
            return;
        }
    }
    Syn *syn = *place;
    switch (syn ? syn->kind : SYN_EMPTY) {
    case SYN_DECLARATION: check_declaration(body->early, syn); break;
    case SYN_EXPR_STATEMENT:
    case SYN_RANGE: early_value(body->early, &syn->stmt.value); break;
    case SYN_RETURN: check_return(body, place); break;
    case SYN_IF:
    case SYN_SWITCH:
    case SYN_WHILE:
    case SYN_DO:
    case SYN_FOR:
    case SYN_RANGE_FOR: check_control(body, syn); break;
    case SYN_GOTO:
        if (!syn->stmt.value)
            vec_push(sema->arena, &body->gotos, place);
        break;
    case SYN_BREAK:
        if (!body->is_in_loop && !body->is_in_switch)
            report_statement(sema, place, "'break' statement not in loop or switch statement");
        break;
    case SYN_CONTINUE:
        if (!body->is_in_loop)
            report_statement(sema, place, "'continue' statement not in loop statement");
        break;
    case SYN_BLOCK:
    case SYN_TRY:
    case SYN_HANDLER:
        check_statement(body, &syn->stmt.body);
        vec_each (inner, syn->stmt.list)
            check_statement(body, inner);
        break;
    default: break;
    }
}

static void check_gotos(Body *body)
{
    Sema *sema = body->early->sema;
    vec_each (jump, body->gotos) {
        const Ident *name = syn_token(sema, **jump)->ident;
        bool is_declared = false;
        vec_each (label, body->labels)
            is_declared |= syn_token(sema, *label)->ident == name;
        if (!is_declared)
            report_statement(sema, *jump,
                             arena_format(sema->arena, "use of undeclared label '%s'", name->text));
    }
}

static void check_member_initializers(Early *early, SynList inits)
{
    Sema *sema = early->sema;
    vec_each (init, inits) {
        if ((*init)->kind != SYN_MEMBER_INIT)
            continue;
        const Syn *name = (*init)->operands.items[0];
        early_value(early, &(*init)->operands.items[1]);
        if (name->kind != SYN_NAME || name->name.found || name->name.qualifier || !early->cls ||
            class_has_dependent_base(early->cls))
            continue;
        sema_error(sema, syn_loc(sema, name),
                   "member initializer '%s' does not name a non-static data member or base class",
                   name->name.ident->text);
        *init = syn_new(sema->arena, SYN_ERROR, name->at);
    }
}

static void check_function(Early *early, Syn *syn, SynFunction *function)
{
    Syn *parsed = syn->declarator.body ? syn->declarator.body->deferred.parsed : NULL;
    const TokenIndex first_local = early->first_local;
    early->first_local = NO_HORIZON;
    Body body = {.early = early, .result = early_type(early, &function->result)};
    vec_each (param, function->params)
        early_declarator(early, *param);
    early->first_local = first_local;
    if (!parsed || parsed->kind != SYN_FUNCTION_BODY)
        return;
    check_member_initializers(early, parsed->body.inits);
    check_statement(&body, &parsed->body.block);
    check_gotos(&body);
}

static void check_object_type(Early *early, Syn *syn, Type *type)
{
    Sema *sema = early->sema;
    const SynDeclarator *declarator = &syn->declarator;
    const SourceLoc loc = syn_loc(sema, syn);
    // Only a local is surely defined here.
    bool is_local = early->first_local < syn->at;
    if ((declarator->specifiers & (SPEC_EXTERN | SPEC_TYPEDEF)) || !is_local || !declarator->name)
        return;
    const char *name = declarator->name->name.ident->text;
    if (type_is_reference(type) && !(declarator->specifiers & SPEC_HAS_INIT))
        sema_error(sema, loc, "declaration of reference variable '%s' requires an initializer",
                   name);
    else if (type->kind != TYPE_ARRAY && !type_is_complete(sema, type, loc))
        sema_error(sema, loc, "variable has incomplete type '%s'", print_type(sema->ast, type));
    else
        return;
    syn->declarator.type = syn_new(sema->arena, SYN_ERROR, syn->at);
}

void early_declarator(Early *early, Syn *syn)
{
    if (syn->kind != SYN_DECLARATOR)
        return;
    SynDeclarator *declarator = &syn->declarator;
    Syn *function = declarator_function(syn);
    if (function) {
        check_function(early, syn, &function->function);
        return;
    }
    Type *type = early_type(early, &declarator->type);
    if (type)
        check_object_type(early, syn, type);
    // An array may be a parameter, and the class of a default argument may be completed later.
    if (type && (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION ||
                 declarator->type->kind == SYN_ERROR ||
                 (type_is_class(type_referent(type)) && early->first_local > syn->at)))
        type = NULL;
    Syn **init = &declarator->init;
    if (*init && (*init)->kind == SYN_DEFERRED)
        init = &(*init)->deferred.parsed;
    early_initializer(early, init, type, declarator->specifiers & SPEC_COPY_INIT);
}

// Parses what waited for the end of a class.
static void parse_deferred_parts(Sema *sema, Syn *syn)
{
    const Syn *function = declarator_function(syn);
    for (uint32_t i = 0; function && i < function->function.params.count; i++) {
        if (function->function.params.items[i]->kind == SYN_DECLARATOR)
            sema_parsed(sema, function->function.params.items[i]->declarator.init);
    }
    sema_parsed(sema, syn->declarator.body);
    sema_parsed(sema, syn->declarator.init);
}

static bool shows_type_of_this(const Sema *sema, const Syn *syn, Scope *scope)
{
    const uint32_t specifiers = syn->declarator.specifiers;
    const bool may_get_const = sema->lang->year == 2011 && (specifiers & SPEC_CONSTEXPR);
    return scope_declaring(scope)->kind == SCOPE_CLASS &&
           !(specifiers & (SPEC_STATIC | SPEC_FRIEND)) && !declarator_has_explicit_object(syn) &&
           !may_get_const;
}

void validate_templated(Sema *sema, Syn *syn, Scope *scope)
{
    parse_deferred_parts(sema, syn);
    // A local is checked with its function. Code for Microsoft's compiler relies on late checks.
    if (scope_declaring(scope)->kind >= SCOPE_PROTOTYPE || sema->lang->microsoft)
        return;
    const Syn *function = declarator_function(syn);
    const bool has_body = syn->declarator.body != NULL;
    Early early = {.sema = sema, .lexical = scope, .first_local = has_body ? syn->at : NO_HORIZON};
    if (has_body && shows_type_of_this(sema, syn, scope)) {
        early.cls = scope_entity(scope);
        early.this_quals = function->function.signature.this_quals;
    }
    for (const Scope *around = scope; around; around = around->parent)
        early.has_local_operators |= around->kind >= SCOPE_FUNCTION;
    early.lacks_this = has_body && ((syn->declarator.specifiers & (SPEC_STATIC | SPEC_FRIEND)) ||
                                    scope_declaring(scope)->kind == SCOPE_NAMESPACE);
    const Context saved = sema->context;
    sema->context = (Context){
        .scope = scope_new(sema, SCOPE_PROTOTYPE, scope_namespace(scope)->space.inner),
        .is_unevaluated = true,
        .skips_access = true,
        .skips_narrowing = true,
    };
    if (function && scope_declaring(scope)->kind == SCOPE_NAMESPACE &&
        !syn->declarator.name->name.qualifier)
        early_check_parameters(&early, syn, function->function.params);
    early_declarator(&early, syn);
    sema->context = saved;
}
