// Pragmas ([cpp.pragma]). Those that matter to the parser go to the TokenStream's tables.
#include "lex/pragma.h"

#include <stdlib.h>
#include <string.h>

const char *pp_string_value(Preprocessor *pp, const Token *token)
{
    StringLiteral literal;
    if (token->kind != TOKEN_STRING || token->ident->text[0] != '"') {
        diag_error(pp->diag, token->loc, "expected a string literal");
        return NULL;
    }
    return literal_string(pp->context, token, 1, &literal) ? literal.bytes : NULL;
}

void pragma_publish_state(Preprocessor *pp)
{
    pp->pragma_state.from = pp->output.count;
    vec_push(pp->arena, &pp->stream.pragmas, pp->pragma_state);
}

void pp_reset_pragmas(Preprocessor *pp)
{
    pp->pragma_state.vtordisp = pp->lang->vtordisp;
    pp->pragma_state.member_pointers = pp->lang->member_pointers;
    if (pp->lang->vtordisp || pp->lang->member_pointers)
        pragma_publish_state(pp);
}

static bool run_once(Preprocessor *pp, const Token *tokens)
{
    pp->current->file->is_once = true;
    return tokens->kind == TOKEN_EOF;
}

static bool run_system_header(Preprocessor *pp, const Token *tokens)
{
    const Scanner *scanner = &pp->scanner;
    if (pp->current->includer && !pp->current->is_system) {
        SourceLoc loc = scanner_loc(scanner, scanner->cursor);
        SourcePlace place = source_place(pp->diag->sources, loc);
        pp_renumber(pp, loc, place.path, place.line, true);
    }
    return tokens->kind == TOKEN_EOF;
}

static bool run_poison(Preprocessor *pp, const Token *tokens)
{
    for (; token_is_name(tokens); tokens++) {
        tokens->ident->lex_flags |= IDENT_IS_POISONED;
        pp->has_poison = true;
    }
    return tokens->kind == TOKEN_EOF;
}

// '(' string ')'
static Ident *read_quoted_name(Preprocessor *pp, const Token *tokens)
{
    if (tokens[0].kind != TOKEN_LPAREN || tokens[1].kind != TOKEN_STRING ||
        tokens[2].kind != TOKEN_RPAREN)
        return NULL;
    const char *name = pp_string_value(pp, &tokens[1]);
    return name ? ident_of(pp->idents, name) : NULL;
}

static bool run_push_macro(Preprocessor *pp, const Token *tokens)
{
    Ident *name = read_quoted_name(pp, tokens);
    if (name)
        vec_push(pp->arena, &pp->pushed_macros, ((PushedMacro){name, name->macro}));
    return name != NULL;
}

static bool run_pop_macro(Preprocessor *pp, const Token *tokens)
{
    Ident *name = read_quoted_name(pp, tokens);
    for (uint32_t i = pp->pushed_macros.count; name && i--;) {
        PushedMacro *pushed = &pp->pushed_macros.items[i];
        if (pushed->name == name) {
            name->macro = pushed->macro;
            memmove(pushed, pushed + 1, (--pp->pushed_macros.count - i) * sizeof *pushed);
            break;
        }
    }
    return name != NULL;
}

static void pop_pack(Preprocessor *pp, const Ident *label)
{
    for (uint32_t i = pp->pushed_packs.count; i--;) {
        if (!label || pp->pushed_packs.items[i].label == label) {
            pp->pragma_state.pack = pp->pushed_packs.items[i].pack;
            pp->pushed_packs.count = i;
            return;
        }
    }
}

// '(' number? ')' | '(' ('push' | 'pop') (',' name)? (',' number)? ')'
static bool run_pack(Preprocessor *pp, const Token *tokens)
{
    if (tokens++->kind != TOKEN_LPAREN)
        return false;
    bool pushes = is_word(tokens, "push");
    bool pops = is_word(tokens, "pop");
    Ident *label = NULL;
    if (pushes || pops) {
        tokens++;
        if (tokens->kind == TOKEN_COMMA && token_is_name(tokens + 1)) {
            label = tokens[1].ident;
            tokens += 2;
        }
        tokens += tokens->kind == TOKEN_COMMA;
    }
    bool has_number = tokens->kind == TOKEN_NUMBER;
    unsigned long pack = has_number ? strtoul(tokens++->ident->text, NULL, 0) : 0;
    if (tokens->kind != TOKEN_RPAREN || pack > 16 || (pack & (pack - 1)))
        return false;

    if (pushes)
        vec_push(pp->arena, &pp->pushed_packs, ((PushedPack){label, pp->pragma_state.pack}));
    if (pops)
        pop_pack(pp, label);
    if (has_number || !(pushes || pops))
        pp->pragma_state.pack = (uint8_t)pack;
    pragma_publish_state(pp);
    return true;
}

// '=' ('native' | 'natural' | 'power' | 'packed' | 'reset')
static bool run_align(Preprocessor *pp, const Token *tokens)
{
    if (tokens++->kind != TOKEN_ASSIGN)
        return false;
    bool is_packed = is_word(tokens, "packed");
    if (is_word(tokens, "reset")) {
        pop_pack(pp, NULL);
    } else if (is_packed || is_word(tokens, "native") || is_word(tokens, "natural") ||
               is_word(tokens, "power")) {
        vec_push(pp->arena, &pp->pushed_packs, ((PushedPack){NULL, pp->pragma_state.pack}));
        pp->pragma_state.pack = is_packed;
    } else {
        return false;
    }
    pragma_publish_state(pp);
    return true;
}

static bool run_options(Preprocessor *pp, const Token *tokens)
{
    return is_word(tokens, "align") && run_align(pp, tokens + 1);
}

// '(' name (',' name)* ')'
static bool run_unused(Preprocessor *pp, const Token *tokens)
{
    if (tokens->kind != TOKEN_LPAREN)
        return false;
    do {
        if (!token_is_name(++tokens))
            return false;
        vec_push(pp->arena, &pp->stream.unused_names,
                 ((UnusedName){tokens->ident, pp->output.count}));
    } while ((++tokens)->kind == TOKEN_COMMA);
    return tokens->kind == TOKEN_RPAREN;
}

// 'pop' | 'push' '(' name ')'
static bool run_visibility(Preprocessor *pp, const Token *tokens)
{
    Visibility visibility;
    if (is_word(tokens, "pop") && pp->pushed_visibilities.count) {
        visibility = pp->pushed_visibilities.items[--pp->pushed_visibilities.count];
    } else if (is_word(tokens, "push") && tokens[1].kind == TOKEN_LPAREN && tokens[2].ident) {
        visibility = visibility_named(tokens[2].ident->text);
        if (visibility == VISIBILITY_UNSET)
            return false;
        vec_push(pp->arena, &pp->pushed_visibilities, pp->pragma_state.visibility);
    } else {
        return false;
    }
    pp->pragma_state.visibility = visibility;
    pragma_publish_state(pp);
    return true;
}

static bool run_weak(Preprocessor *pp, const Token *tokens)
{
    if (!token_is_name(tokens))
        return false;
    if (tokens[1].kind == TOKEN_ASSIGN) {
        if (!token_is_name(tokens + 2))
            return false;
        const WeakAlias alias = {tokens[0].ident, tokens[2].ident, tokens->loc};
        vec_push(pp->arena, &pp->stream.weak_aliases, alias);
    }
    *map_slot(pp->arena, &pp->stream.weak_names, tokens->ident) = tokens->ident;
    return true;
}

static bool run_redefine_extname(Preprocessor *pp, const Token *tokens)
{
    if (!token_is_name(tokens) || !token_is_name(tokens + 1))
        return false;
    *map_slot(pp->arena, &pp->stream.renamed_names, tokens[0].ident) = tokens[1].ident;
    return true;
}

void pragma_add_warning_rule(Preprocessor *pp, WarningRule rule)
{
    rule.end = scanner_loc(&pp->scanner, pp->scanner.cursor);
    warning_add_pragma(pp->arena, &pp->diag->warnings, rule);
}

// 'push' | 'pop' | ('ignored' | 'warning' | 'error' | 'fatal') string
static bool run_diagnostic(Preprocessor *pp, const Token *tokens)
{
    WarningRule rule = {.loc = tokens->loc};
    if (is_word(tokens, "push") || is_word(tokens, "pop"))
        rule.action = is_word(tokens, "push") ? WARNING_PUSH : WARNING_POP;
    else if (is_word(tokens, "ignored") || is_word(tokens, "warning"))
        rule.action = is_word(tokens, "ignored") ? WARNING_DISABLE : WARNING_ENABLE;
    else if (is_word(tokens, "error") || is_word(tokens, "fatal"))
        rule.action = WARNING_MAKE_ERROR;
    else
        return false;
    if (rule.action != WARNING_PUSH && rule.action != WARNING_POP) {
        const char *flag = tokens[1].kind == TOKEN_STRING ? pp_string_value(pp, tokens + 1) : NULL;
        if (!flag || strncmp(flag, "-W", 2) != 0)
            return false;
        rule.name = flag + 2;
    }
    pragma_add_warning_rule(pp, rule);
    return true;
}

const char *pragma_read_text(Preprocessor *pp, const Token *tokens)
{
    tokens += tokens->kind == TOKEN_LPAREN;
    uint32_t count = 0;
    while (tokens[count].kind == TOKEN_STRING)
        count++;
    StringLiteral literal;
    return count && literal_string(pp->context, tokens, count, &literal) ? literal.bytes : NULL;
}

static bool run_message(Preprocessor *pp, const Token *tokens)
{
    const char *message = pragma_read_text(pp, tokens);
    if (message)
        diag_warning(pp->diag, tokens->loc, "#pragma-messages", "%s", message);
    return message != NULL;
}

static bool run_error(Preprocessor *pp, const Token *tokens)
{
    const char *message = pragma_read_text(pp, tokens);
    if (message)
        diag_error(pp->diag, tokens->loc, "%s", message);
    return message != NULL;
}

// For pragmas that change layout or linkage, which must not pass in silence.
static bool refuse(Preprocessor *pp, const Token *tokens)
{
    if (pp->options->purpose == PREPROCESS_FOR_PARSER)
        diag_error(pp->diag, tokens->loc, "this pragma is not supported");
    return true;
}

bool pragma_ignore(Preprocessor *pp, const Token *tokens)
{
    (void)pp;
    (void)tokens;
    return true;
}

// `STDC FP_CONTRACT OFF`, `clang fp contract(off)` and `fp_contract(off)` hold for the whole unit.
bool pragma_floating_point(Preprocessor *pp, const Token *tokens)
{
    bool is_about_contraction = tokens->kind == TOKEN_LPAREN;
    for (; tokens->kind != TOKEN_EOF; tokens++) {
        if (is_word(tokens, "FP_CONTRACT") || is_word(tokens, "contract"))
            is_about_contraction = true;
        if (is_about_contraction && (is_word(tokens, "OFF") || is_word(tokens, "off")))
            pp->stream.forbids_contraction = true;
        if (is_word(tokens, "FENV_ACCESS") && is_word(tokens + 1, "ON"))
            pp->stream.accesses_float_environment = true;
    }
    return true;
}

// `fenv_access(on)` and `float_control(except, on)` hold for the whole unit too.
bool pragma_float_environment(Preprocessor *pp, const Token *tokens)
{
    if (tokens++->kind != TOKEN_LPAREN)
        return false;
    if (is_word(tokens, "except") && tokens[1].kind == TOKEN_COMMA)
        tokens += 2;
    pp->stream.accesses_float_environment |= is_word(tokens, "on");
    return true;
}

static const Pragma pragmas[] = {
    {"system_header", IS_GNU | IS_CONSUMED, run_system_header},
    {"visibility", IS_GNU, run_visibility},
    {"diagnostic", IS_GNU, run_diagnostic},
    {"poison", IS_GNU | IS_CONSUMED, run_poison},
    {"warning", IS_GNU | EXPANDS_MACROS, run_message},
    {"error", IS_GNU | EXPANDS_MACROS, run_error},
    {"section", IS_GNU, refuse},
    {"attribute", IS_GNU | EXPANDS_MACROS, pragma_attribute},
    {"include_instead", IS_GNU, pragma_ignore},
    {"__debug", IS_GNU, pragma_ignore},
    {"loop", IS_GNU, pragma_ignore},
    {"unroll", IS_GNU, pragma_ignore},
    {"nounroll", IS_GNU, pragma_ignore},
    {"optimize", IS_GNU, pragma_ignore},
    {"assume_nonnull", IS_GNU, pragma_ignore},
    {"unsafe_buffer_usage", IS_GNU, pragma_ignore},
    {"deprecated", IS_GNU, pragma_ignore},
    {"dependency", IS_GNU, pragma_ignore},
    {"arc_cf_code_audited", IS_GNU, pragma_ignore},
    {"final", IS_GNU, pragma_ignore},
    {"max_tokens_here", IS_GNU, pragma_ignore},
    {"max_tokens_total", IS_GNU, pragma_ignore},
    {"restrict_expansion", IS_GNU, pragma_ignore},
    {"once", IS_CONSUMED, run_once},
    {"push_macro", IS_CONSUMED, run_push_macro},
    {"pop_macro", IS_CONSUMED, run_pop_macro},
    {"pack", EXPANDS_MACROS, run_pack},
    {"weak", EXPANDS_MACROS, run_weak},
    {"redefine_extname", EXPANDS_MACROS, run_redefine_extname},
    {"message", EXPANDS_MACROS, run_message},
    {"align", 0, run_align},
    {"options", 0, run_options},
    {"unused", 0, run_unused},
    {"ms_struct", 0, refuse},
    {"float_control", 0, pragma_float_environment},
    {"STDC", 0, pragma_floating_point},
    {"fp", IS_GNU, pragma_floating_point},
    {"unroll", 0, pragma_ignore},
    {"nounroll", 0, pragma_ignore},
    {"unroll_and_jam", 0, pragma_ignore},
    {"nounroll_and_jam", 0, pragma_ignore},
    {"acc", 0, pragma_ignore},
    {"omp", 0, pragma_ignore},
    {"mark", 0, pragma_ignore},
    {"region", 0, pragma_ignore},
    {"endregion", 0, pragma_ignore},
    {"comment", 0, pragma_ignore},
};

static const Pragma *find_pragma(const Language *lang, const Token *name, bool is_gnu)
{
    const Pragma *pragma = lang->microsoft && !is_gnu ? pragma_find_microsoft(name) : NULL;
    for (size_t i = 0; !pragma && i < COUNT_OF(pragmas); i++) {
        if (((pragmas[i].flags & IS_GNU) != 0) == is_gnu && is_word(name, pragmas[i].name))
            pragma = &pragmas[i];
    }
    return pragma;
}

void pp_run_pragma(Preprocessor *pp, const Token *tokens, uint32_t count, SourceLoc loc)
{
    bool is_gnu = is_word(tokens, "GCC") || is_word(tokens, "clang");
    const Pragma *pragma = find_pragma(pp->lang, tokens + is_gnu, is_gnu);
    uint32_t name_count = pragma ? 1U + is_gnu : 0;
    TokenList operands = {(Token *)tokens + name_count, count - name_count, 0};
    if (pragma && (pragma->flags & EXPANDS_MACROS))
        operands = pp_expand_list(pp, operands.items, operands.count);

    if (pp->options->purpose == PREPROCESS_FOR_PRINTING) {
        Text text = {.arena = pp->arena};
        text_add(&text, "#pragma ");
        pp_spell_tokens(&text, tokens, name_count);
        if (name_count && (operands.items->flags & TOKEN_SPACING))
            text_add_char(&text, ' ');
        pp_spell_tokens(&text, operands.items, operands.count);
        if (!pragma || !(pragma->flags & IS_CONSUMED))
            pp_add_mark(pp, MARK_DIRECTIVE, loc, text_string(&text));
    } else if (!pragma) {
        diag_warning(pp->diag, tokens[is_gnu].loc, "unknown-pragmas", "unknown pragma ignored");
    }
    if (pragma && !pragma->run(pp, operands.items))
        diag_warning(pp->diag, loc, "ignored-pragmas", "malformed '#pragma %s'", pragma->name);
    pp_recycle_list(pp, operands);
}
