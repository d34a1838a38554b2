#include "parse/parse.h"

#include "parse/declaration.h"
#include "parse/expression.h"
#include "parse/extent.h"
#include "parse/statement.h"
#include "parse/tag.h"

static Syn *parse_deferred_tokens(Parser *p, Syn *deferred)
{
    if (deferred->op == DEFERRED_FUNCTION_BODY)
        return parse_function_body(p);
    if (deferred->op == DEFERRED_CLASS_BODY) {
        parse_class_body(p, deferred->deferred.owner);
        return deferred->deferred.owner;
    }
    Syn *init = parse_initializer_clause(p);
    if (p->at != deferred->deferred.end)
        parser_expected(p, "the end of the expression");
    return p->failed ? parser_abandon(p) : init;
}

static Syn *parse_deferred(void *parser, Syn *deferred)
{
    Parser *p = parser;
    const Position resume = position(p);
    const Surroundings around = p->around;
    const bool failed = p->failed;
    const TokenIndex failed_at = p->failed_at;
    const uint32_t dependent_count = p->dependent_count;
    const uint32_t pack_mark = p->packs.count;

    // The body of the lambda at the cursor is part of the enclosing expression.
    bool stands_alone = deferred != around.lambda_body;
    if (stands_alone)
        p->around = (Surroundings){.is_extern_c = deferred->flags & SYN_IN_EXTERN_C};
    p->around.angle_closes = false;
    p->around.seh_states = 0;
    p->around.numbering = (Numbering){.blocks = deferred->deferred.blocks_before};
    parser_resume(p, deferred->at);
    Syn *result = parse_deferred_tokens(p, deferred);
    if (stands_alone) {
        report_unexpanded_packs(p, pack_mark);
        p->dependent_count = dependent_count;
    }

    p->at = resume.at;
    p->kind = resume.kind;
    p->around = around;
    p->failed = failed;
    p->failed_at = failed_at;
    return result;
}

static SourceLoc current_loc(const void *phase)
{
    const Parser *p = phase;
    SourceLoc instantiated = sema_current_loc(p->sema);
    // What is being checked has just been parsed.
    TokenIndex at = p->failed ? p->failed_at : p->at;
    return instantiated ? instantiated : p->tokens[at ? at - 1 : 0].loc;
}

Unit *parse_unit(Ast *ast, const TokenStream *tokens)
{
    Parser parser = {
        .tokens = tokens->tokens,
        .kind = tokens->tokens[0].kind,
        .cxx = ast->lang->cxx,
        .cxx20 = ast->lang->cxx && ast->lang->year >= 2020,
        .cxx23 = ast->lang->cxx && ast->lang->year >= 2023,
        .microsoft = ast->lang->microsoft,
        .eof = tokens->count,
        .ast = ast,
        .arena = ast->arena,
        .final = ident_of(ast->idents, "final"),
        .vendor_final = ident_of(ast->idents, ast->lang->microsoft ? "sealed" : "__final"),
        .override = ident_of(ast->idents, "override"),
        .abstract = ast->lang->microsoft ? ident_of(ast->idents, "abstract") : NULL,
    };
    Parser *p = &parser;
    while (p->eof > 0 && p->tokens[p->eof - 1].kind == TOKEN_EOF)
        p->eof--;
    p->sema = sema_new(ast, tokens, parse_deferred, p);

    ast->diag->locator = (Locator){p, current_loc, construct_extent, macro_expansion};

    for (parse_namespace_members(p); p->kind == TOKEN_RBRACE; parse_namespace_members(p)) {
        parser_error(p, p->at, "extraneous closing brace");
        advance(p);
    }
    if (p->has_unclosed_body)
        parser_missing(p, TOKEN_RBRACE);
    Unit *unit = sema_finish(p->sema);
    ast->diag->locator = (Locator){0};
    return unit;
}
