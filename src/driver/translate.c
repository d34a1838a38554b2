#include "driver/translate.h"

#include "ast/builtin.h"
#include "ast/print.h"
#include "ast/trait.h"
#include "base/trace.h"
#include "driver/warning_flags.h"
#include "lower/lower.h"
#include "parse/parse.h"
#include "sema/attribute.h"

FeatureQueries translation_queries(void)
{
    return (FeatureQueries){builtin_exists,    trait_exists,    attribute_version,
                            attribute_is_hint, declspec_exists, warning_exists};
}

// The single-pass back end gets the first try, unless the options rule it out.
static Backend *generate_code(const Translation *translation, Ast *ast, const Unit *unit)
{
    const char *reason = translation->llvm_reason;
    if (!reason) {
        Backend *backend = backend_x64_new(ast->arena, ast->diag, translation->backend);
        reason = lower_unit(ast, unit, backend);
        if (!reason || ast->diag->error_count)
            return backend;
    }
    if (translation->is_verbose)
        fprintf(stderr, "Using the LLVM back end, for %s\n", reason);
    Backend *backend = backend_llvm_new(ast->arena, ast->diag, translation->backend);
    lower_unit(ast, unit, backend);
    return backend;
}

ObjectFile translate(const Translation *translation, ObjectFile *split_debug)
{
    const LiteralContext *context = translation->context;
    Diagnostics *diag = context->diag;
    Ast *ast = arena_new(context->arena, Ast);
    ast_init(ast, context->arena, context->idents, diag, context->lang, context->target);
    trace_open(diag->trace, "Frontend");
    const Unit *unit = parse_unit(ast, translation->tokens);
    trace_close(diag->trace);
    timer_report(translation->timer, "parse and check");
    if (translation->dumps_tree && !diag->error_count)
        fputs(print_unit(ast, unit), stdout);
    if (diag->error_count || !translation->backend)
        return (ObjectFile){0};

    trace_open(diag->trace, "Backend");
    Backend *backend = generate_code(translation, ast, unit);
    timer_report(translation->timer, "generate code");
    ObjectFile object = diag->error_count ? (ObjectFile){0} : backend_finish(backend);
    *split_debug = backend->split_debug;
    trace_close(diag->trace);
    timer_report(translation->timer, "finish the object");
    return object;
}
