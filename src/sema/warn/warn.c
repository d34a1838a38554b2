// The hooks: which families see what.
#include "sema/warn/extension.h"
#include "sema/warn/family.h"

#include "sema/body/function.h"

static bool any_may_show(Sema *sema, const char *const *names)
{
    while (*names && !may_show(sema, WARNING_ORDINARY, *names))
        names++;
    return *names != NULL;
}

#define MAY_SHOW(...) any_may_show(sema, (const char *const[]){__VA_ARGS__, NULL})

void warn_start(Sema *sema)
{
    sema->warnings = arena_new(sema->arena, WarnState);
    sema->warns_of_shadows = MAY_SHOW("shadow");
    sema->warnings->wants = (Searches){
        .casts = MAY_SHOW("old-style-cast", "cast-qual"),
        .conversion = MAY_SHOW("shorten-64-to-32", "implicit-int-conversion", "sign-conversion",
                               "float-conversion", "implicit-float-conversion", "double-promotion"),
        .copies = sema->lang->cxx && sema->lang->year >= 2011 &&
                  MAY_SHOW("deprecated-copy", "deprecated-copy-with-user-provided-copy"),
        .extensions = extensions_start(sema),
        .explicit_cases = MAY_SHOW("switch-enum"),
        .fallthrough = MAY_SHOW("implicit-fallthrough"),
        .indentation = MAY_SHOW("misleading-indentation"),
        .missing_braces = MAY_SHOW("missing-braces"),
        .missing_fields =
            MAY_SHOW("missing-field-initializers", "missing-designated-field-initializers"),
        .missing_prototypes = MAY_SHOW("missing-prototypes"),
        .recursion = MAY_SHOW("infinite-recursion"),
        .sign_compare = MAY_SHOW("sign-compare"),
        .signatures =
            may_show(sema, WARNING_PEDANTIC, "strict-prototypes") || MAY_SHOW("ignored-qualifiers"),
        .uninitialized =
            MAY_SHOW("uninitialized", "sometimes-uninitialized", "uninitialized-const-reference"),
        .unread = MAY_SHOW("unused-but-set-variable", "unused-but-set-parameter"),
        .unused_captures = MAY_SHOW("unused-lambda-capture"),
        .unused_globals = MAY_SHOW("unused-function", "unused-variable", "unused-const-variable",
                                   "unused-private-field"),
        .unused_locals = MAY_SHOW("unused-variable", "unused-label", "unused-local-typedef"),
        .unused_parameters = MAY_SHOW("unused-parameter"),
    };
}

static Pass pass_new(Sema *sema, Decl *function)
{
    return (Pass){sema, sema->ast, &sema->warnings->wants, .function = function};
}

void warn_of_function(Sema *sema, Decl *function, const Syn *body, const Syn *parsed)
{
    if (!can_warn(sema) || parsed->kind != SYN_FUNCTION_BODY)
        return;
    Decl *room[32];
    Pass pass = pass_new(sema, function);
    pass.body = body;
    pass.locals = (DeclVec)VEC_IN(room);
    pass.is_instantiation = current_function(sema)->is_instantiation;
    sema->warnings->has_unchecked_code |= pass.is_instantiation;
    if (pass.wants->missing_prototypes)
        warn_if_unprototyped(sema, function);
    if (pass.wants->unused_globals)
        note_initialized_names(sema, parsed->body.inits);
    if (parsed->body.inits.count > 1 && function->fn.kind == FUNCTION_CONSTRUCTOR &&
        may_show(sema, WARNING_ORDINARY, "reorder-ctor"))
        warn_of_initializer_order(&pass, parsed->body.inits);
    if (pass.wants->uninitialized)
        warn_of_uninitialized_fields(&pass);
    vec_each (step, function->fn.inits) {
        warn_if_field_dangles(&pass, step);
        walk_initializer(&pass, step->init);
    }
    walk_stmt(&pass, function->fn.body);
    warn_of_layout(sema, parsed->body.block);
    if (pass.wants->unused_parameters)
        warn_of_unused_parameters(sema, body->deferred.owner, &pass);
    warn_of_unused_locals(&pass);
    warn_of_flow(&pass, NULL);
}

void warn_of_pattern(Sema *sema, const Syn *declarator)
{
    const Syn *body = declarator->declarator.body;
    const Syn *parsed = body ? body->deferred.parsed : NULL;
    if (!can_warn(sema) || !can_warn_in_pattern(sema) || !parsed ||
        parsed->kind != SYN_FUNCTION_BODY)
        return;
    warn_of_layout(sema, parsed->body.block);
    if (sema->warnings->wants.unused_parameters)
        warn_of_unused_parameters(sema, declarator, NULL);
}

static void warn_of_initializer(Sema *sema, Decl *initialized, Expr *init)
{
    Pass pass = pass_new(sema, NULL);
    pass.initialized = initialized;
    if (init && initialized->kind == DECL_VARIABLE && sema->lang->cxx && pass.wants->uninitialized)
        warn_if_initialized_by_itself(&pass, initialized);
    walk_initializer(&pass, init);
    warn_of_flow(&pass, init);
}

void warn_of_declarator(Sema *sema, Decl *decl, const Syn *declarator)
{
    if (!can_warn(sema))
        return;
    const Searches *wants = &sema->warnings->wants;
    sema->warnings->has_unchecked_code |= decl->is_pattern || decl->kind == DECL_TEMPLATE;
    if (wants->extensions)
        warn_if_declarator_is_extension(sema, decl, declarator);
    if (scope_declaring(sema->context.scope)->kind >= SCOPE_FUNCTION) {
        if (decl->is_pattern && !can_warn_in_pattern(sema))
            return;
        if (decl->kind == DECL_VARIABLE && !decl->is_pattern && decl->type->kind == TYPE_ARRAY)
            warn_if_variable_length(sema, decl, declarator);
        else if (decl->kind == DECL_FUNCTION)
            warn_if_vexing(sema, decl, declarator);
        else if (wants->unused_locals)
            warn_if_declarator_is_unused(sema, decl, declarator);
        return;
    }
    if (decl->is_pattern)
        return;
    if (wants->unused_globals)
        note_if_maybe_unused(sema, decl);
    if (decl->kind == DECL_VARIABLE && declarator->declarator.init)
        warn_of_initializer(sema, decl, decl->var.init);
    else if (decl->kind == DECL_FUNCTION && wants->signatures)
        warn_of_signature(sema, decl, declarator);
}

void warn_of_class(Sema *sema, Decl *cls)
{
    sema->warnings->has_unchecked_code |= cls->is_pattern;
    if (!can_warn(sema) || cls->is_pattern)
        return;
    vec_each (field, cls->cls.fields) {
        if ((*field)->field.init)
            warn_of_initializer(sema, *field, (*field)->field.init->operand);
    }
    if (sema->warnings->wants.extensions)
        warn_if_class_has_extensions(sema, cls);
    if (cls->cls.is_polymorphic)
        warn_of_virtual_functions(sema, cls);
}

void warn_finish(Sema *sema)
{
    if (sema->warnings->wants.extensions)
        warn_of_token_extensions(sema);
    if (can_warn(sema) && is_tree_whole(sema))
        warn_of_unused_globals(sema);
}
