#include "driver/translate.h"

#include "ast/builtin.h"
#include "ast/print.h"
#include "ast/trait.h"
#include "driver/warning_flags.h"
#include "lower/lower.h"
#include "parse/parse.h"
#include "sema/attribute.h"

FeatureQueries translation_queries(void)
{
    return (FeatureQueries){builtin_exists, trait_exists, attribute_version, warning_exists};
}

ObjectFile translate(const Translation *translation)
{
    const LiteralContext *context = translation->context;
    Diagnostics *diag = context->diag;
    Ast *ast = arena_new(context->arena, Ast);
    ast_init(ast, context->arena, context->idents, diag, context->lang, context->target);
    const Unit *unit = parse_unit(ast, translation->tokens);
    timer_report(translation->timer, "parse and check");
    if (translation->dumps_tree && !diag->error_count)
        fputs(print_unit(ast, unit), stdout);
    if (diag->error_count || !translation->backend)
        return (ObjectFile){0};

    Backend *backend = backend_x64_new(context->arena, diag, translation->backend);
    lower_unit(ast, unit, backend);
    timer_report(translation->timer, "generate code");
    if (diag->error_count)
        return (ObjectFile){0};
    ObjectFile object = backend_finish(backend);
    timer_report(translation->timer, "finish the object");
    return object;
}
