// Pragmas ([cpp.pragma]). Those that matter to the parser go to the TokenStream's tables.
#include "lex/state.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_word(const Token *token, const char *word)
{
    return token_is_name(token) && strcmp(token->ident->text, word) == 0;
}

const char *pp_string_value(Preprocessor *pp, const Token *token)
{
    StringLiteral literal;
    if (token->kind != TOKEN_STRING || token->ident->text[0] != '"') {
        diag_error(pp->diag, token->loc, "expected a string literal");
        return NULL;
    }
    return literal_string(pp->context, token, 1, &literal) ? literal.bytes : NULL;
}

static const char *library_directive(Arena *arena, const char *name)
{
    const char *extension = path_extension(name);
    bool has_extension = strcasecmp(extension, ".lib") == 0 || strcasecmp(extension, ".a") == 0;
    const char *quote = strchr(name, ' ') ? "\"" : "";
    return arena_format(arena, "/DEFAULTLIB:%s%s%s%s", quote, name, has_extension ? "" : ".lib",
                        quote);
}

static void publish_state(Preprocessor *pp)
{
    pp->pragma_state.from = pp->output.count;
    vec_push(pp->arena, &pp->stream.pragmas, pp->pragma_state);
}

void pp_reset_pragmas(Preprocessor *pp)
{
    pp->pragma_state.vtordisp = pp->lang->vtordisp;
    pp->pragma_state.member_pointers = pp->lang->member_pointers;
    if (pp->lang->vtordisp || pp->lang->member_pointers)
        publish_state(pp);
}

// Each pragma gets the tokens after its name, and returns false if they are malformed.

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
    publish_state(pp);
    return true;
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
    publish_state(pp);
    return true;
}

static bool run_weak(Preprocessor *pp, const Token *tokens)
{
    if (!token_is_name(tokens))
        return false;
    if (tokens[1].kind == TOKEN_ASSIGN && pp->options->purpose == PREPROCESS_FOR_PARSER)
        diag_error(pp->diag, tokens[1].loc,
                   "an alias in '#pragma weak' is not supported; use the 'alias' attribute");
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

static void add_warning_rule(Preprocessor *pp, WarningRule rule)
{
    rule.end = scanner_loc(&pp->scanner, pp->scanner.cursor);
    vec_push(pp->arena, &pp->diag->warnings.rules, rule);
}

// '(' ('push' (',' number)? | 'pop' | (word ':' number+ ';'?)+) ')'
static bool run_numbered_warnings(Preprocessor *pp, const Token *tokens)
{
    WarningRule rule = {.loc = tokens->loc, .action = WARNING_POP};
    for (; tokens->kind != TOKEN_EOF; tokens++) {
        if (is_word(tokens, "push") || is_word(tokens, "pop")) {
            rule.action = is_word(tokens, "push") ? WARNING_PUSH : WARNING_POP;
            add_warning_rule(pp, rule);
        } else if (tokens[1].kind == TOKEN_COLON) {
            rule.action = is_word(tokens, "disable") ? WARNING_DISABLE : WARNING_POP;
        } else if (tokens->kind == TOKEN_NUMBER && rule.action == WARNING_DISABLE) {
            rule.name = warning_numbered(tokens->ident->text);
            add_warning_rule(pp, rule);
        }
    }
    return true;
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
    add_warning_rule(pp, rule);
    return true;
}

// '('? string+ ')'?
static const char *read_message(Preprocessor *pp, const Token *tokens)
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
    const char *message = read_message(pp, tokens);
    if (message)
        diag_warning(pp->diag, tokens->loc, "#pragma-messages", "%s", message);
    return message != NULL;
}

static bool run_error(Preprocessor *pp, const Token *tokens)
{
    const char *message = read_message(pp, tokens);
    if (message)
        diag_error(pp->diag, tokens->loc, "%s", message);
    return message != NULL;
}

// '(' name (',' string+)? ')'
static bool run_comment(Preprocessor *pp, const Token *tokens)
{
    if (tokens[0].kind != TOKEN_LPAREN || !token_is_name(tokens + 1))
        return false;
    bool is_library = is_word(tokens + 1, "lib");
    if (!is_library && !is_word(tokens + 1, "linker"))
        return true;
    const char *text = tokens[2].kind == TOKEN_COMMA ? read_message(pp, tokens + 3) : NULL;
    if (!text)
        return false;
    if (is_library)
        text = library_directive(pp->arena, text);
    vec_push(pp->arena, &pp->stream.linker_directives, text);
    return true;
}

// '(' string+ ',' string+ ')'
static bool run_detect_mismatch(Preprocessor *pp, const Token *tokens)
{
    const char *name = read_message(pp, tokens);
    while (tokens->kind != TOKEN_COMMA && tokens->kind != TOKEN_EOF)
        tokens++;
    const char *value = tokens->kind == TOKEN_COMMA ? read_message(pp, tokens + 1) : NULL;
    if (name && value)
        vec_push(pp->arena, &pp->stream.linker_directives,
                 arena_format(pp->arena, "/FAILIFMISMATCH:\"%s=%s\"", name, value));
    return name && value;
}

// '(' ('compiler' | 'lib' | 'user' | string) ')'
static bool run_init_seg(Preprocessor *pp, const Token *tokens)
{
    static const char *const sections[][2] = {
        {"compiler", ".CRT$XCC"}, {"lib", ".CRT$XCL"}, {"user", ".CRT$XCU"}};
    if (tokens[0].kind != TOKEN_LPAREN || !tokens[1].ident || tokens[2].kind != TOKEN_RPAREN)
        return false;
    const char *section = read_message(pp, tokens);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (is_word(tokens + 1, sections[i][0]))
            section = sections[i][1];
    }
    pp->stream.init_section = section;
    return section != NULL;
}

// '(' ')' | '(' 'pop' ')' | '(' ('push' ',')? ('0' | '1' | '2' | 'off' | 'on') ')'
static bool run_vtordisp(Preprocessor *pp, const Token *tokens)
{
    if (tokens++->kind != TOKEN_LPAREN)
        return false;
    if (is_word(tokens, "push") && tokens[1].kind == TOKEN_COMMA) {
        vec_push(pp->arena, &pp->pushed_vtordisps, pp->pragma_state.vtordisp);
        tokens += 2;
    }
    const char *word = token_spelling(tokens);
    uint8_t mode = tokens->kind == TOKEN_RPAREN ? pp->lang->vtordisp : VTORDISP_FOR_OVERRIDES;
    if (strcmp(word, "pop") == 0 && pp->pushed_vtordisps.count)
        mode = pp->pushed_vtordisps.items[--pp->pushed_vtordisps.count];
    else if (strcmp(word, "0") == 0 || strcmp(word, "off") == 0)
        mode = VTORDISP_NEVER;
    else if (strcmp(word, "2") == 0)
        mode = VTORDISP_ALWAYS;
    else if (strcmp(word, "1") != 0 && strcmp(word, "on") != 0 && tokens->kind != TOKEN_RPAREN)
        return false;
    pp->pragma_state.vtordisp = mode;
    publish_state(pp);
    return true;
}

// '(' ('best_case' | 'full_generality' (',' model)? | model) ')'
static bool run_pointers_to_members(Preprocessor *pp, const Token *tokens)
{
    if (tokens++->kind != TOKEN_LPAREN)
        return false;
    if (is_word(tokens, "full_generality") && tokens[1].kind == TOKEN_COMMA)
        tokens += 2;
    if (is_word(tokens, "best_case"))
        pp->pragma_state.member_pointers = INHERITANCE_UNSET;
    else if (is_word(tokens, "single_inheritance"))
        pp->pragma_state.member_pointers = INHERITANCE_SINGLE;
    else if (is_word(tokens, "multiple_inheritance"))
        pp->pragma_state.member_pointers = INHERITANCE_MULTIPLE;
    else if (is_word(tokens, "virtual_inheritance") || is_word(tokens, "full_generality"))
        pp->pragma_state.member_pointers = INHERITANCE_UNSPECIFIED;
    else
        return false;
    publish_state(pp);
    return true;
}

// '(' (('push' | 'pop') (',' name)? ','?)? (string (',' string)?)? ')'
static bool set_segment(Preprocessor *pp, const Token *tokens, Segment segment)
{
    if (tokens++->kind != TOKEN_LPAREN)
        return false;
    const char **sections = arena_array(pp->arena, const char *, SEGMENT_COUNT);
    for (Segment i = 0; pp->pragma_state.segments && i < SEGMENT_COUNT; i++)
        sections[i] = pp->pragma_state.segments[i];
    const bool pushes = is_word(tokens, "push");
    const bool pops = is_word(tokens, "pop");
    Ident *label = NULL;
    if (pushes || pops) {
        tokens += 1 + (tokens[1].kind == TOKEN_COMMA);
        label = token_is_name(tokens) ? tokens++->ident : NULL;
        tokens += tokens->kind == TOKEN_COMMA;
    }
    if (tokens->kind != TOKEN_STRING && tokens->kind != TOKEN_RPAREN)
        return false;
    if (pushes)
        vec_push(pp->arena, &pp->pushed_segments[segment],
                 ((PushedSegment){label, sections[segment]}));
    for (uint32_t i = pp->pushed_segments[segment].count; pops && i--;) {
        if (!label || pp->pushed_segments[segment].items[i].label == label) {
            sections[segment] = pp->pushed_segments[segment].items[i].section;
            pp->pushed_segments[segment].count = i;
            break;
        }
    }
    if (tokens->kind == TOKEN_STRING || !(pushes || pops))
        sections[segment] = read_message(pp, tokens);
    pp->pragma_state.segments = sections;
    pp->stream.has_segments = true;
    publish_state(pp);
    return true;
}

static bool run_code_seg(Preprocessor *pp, const Token *tokens)
{
    return set_segment(pp, tokens, SEGMENT_CODE);
}

static bool run_data_seg(Preprocessor *pp, const Token *tokens)
{
    return set_segment(pp, tokens, SEGMENT_DATA);
}

static bool run_const_seg(Preprocessor *pp, const Token *tokens)
{
    return set_segment(pp, tokens, SEGMENT_CONST);
}

static bool run_bss_seg(Preprocessor *pp, const Token *tokens)
{
    return set_segment(pp, tokens, SEGMENT_BSS);
}

// '(' string (',' name)* ')'. What a section holds decides whether it is written or executed, so
// the linker needs to be told only of more than that.
static bool run_section(Preprocessor *pp, const Token *tokens)
{
    const char *name = tokens->kind == TOKEN_LPAREN ? read_message(pp, tokens) : NULL;
    Text letters = {.arena = pp->arena};
    for (; tokens->kind != TOKEN_EOF; tokens++) {
        text_add(&letters, is_word(tokens, "write") ? "W" : "");
        text_add(&letters, is_word(tokens, "execute") ? "E" : "");
        text_add(&letters, is_word(tokens, "shared") ? "S" : "");
    }
    if (name && strpbrk(text_string(&letters), "ES"))
        vec_push(pp->arena, &pp->stream.linker_directives,
                 arena_format(pp->arena, "/SECTION:%.*s,R%s", (int)strcspn(name, "$"), name,
                              text_string(&letters)));
    return name != NULL;
}

// '(' header-name ',' header-name ')'
static bool run_include_alias(Preprocessor *pp, const Token *tokens)
{
    Text names[2] = {{.arena = pp->arena}, {.arena = pp->arena}};
    if (tokens++->kind != TOKEN_LPAREN)
        return false;
    for (uint32_t i = 0; tokens->kind != TOKEN_RPAREN && tokens->kind != TOKEN_EOF; tokens++) {
        if (tokens->kind == TOKEN_COMMA)
            i = 1;
        else if (tokens->kind == TOKEN_STRING)
            text_add_bytes(&names[i], tokens->ident->text + 1, tokens->ident->length - 2);
        else if (tokens->kind != TOKEN_LT && tokens->kind != TOKEN_GT)
            text_add(&names[i], token_spelling(tokens));
    }
    if (names[1].length)
        *map_slot(pp->arena, &pp->header_aliases, ident_of(pp->idents, text_string(&names[0]))) =
            (void *)text_string(&names[1]);
    return names[1].length;
}

// For pragmas that change layout or linkage, which must not pass in silence.
static bool refuse(Preprocessor *pp, const Token *tokens)
{
    if (pp->options->purpose == PREPROCESS_FOR_PARSER)
        diag_error(pp->diag, tokens->loc, "this pragma is not supported");
    return true;
}

// For hints.
static bool ignore(Preprocessor *pp, const Token *tokens)
{
    (void)pp;
    (void)tokens;
    return true;
}

// `STDC FP_CONTRACT OFF`, `clang fp contract(off)` and `fp_contract(off)` hold for the whole unit.
static bool run_floating_point(Preprocessor *pp, const Token *tokens)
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

enum {
    IS_GNU = 1, // it follows `GCC` or `clang`
    EXPANDS_MACROS = 2,
    IS_CONSUMED = 4, // printed text leaves it out
    IS_MICROSOFT = 8,
};

typedef struct {
    const char *name;
    unsigned flags;
    bool (*run)(Preprocessor *pp, const Token *tokens);
} Pragma;

static const Pragma pragmas[] = {
    {"system_header", IS_GNU | IS_CONSUMED, run_system_header},
    {"visibility", IS_GNU, run_visibility},
    {"diagnostic", IS_GNU, run_diagnostic},
    {"poison", IS_GNU | IS_CONSUMED, run_poison},
    {"warning", IS_GNU | EXPANDS_MACROS, run_message},
    {"error", IS_GNU | EXPANDS_MACROS, run_error},
    {"section", IS_GNU, refuse},
    {"loop", IS_GNU, ignore},
    {"unroll", IS_GNU, ignore},
    {"nounroll", IS_GNU, ignore},
    {"optimize", IS_GNU, ignore},
    {"assume_nonnull", IS_GNU, ignore},
    {"unsafe_buffer_usage", IS_GNU, ignore},
    {"deprecated", IS_GNU, ignore},
    {"dependency", IS_GNU, ignore},
    {"once", IS_CONSUMED, run_once},
    {"push_macro", IS_CONSUMED, run_push_macro},
    {"pop_macro", IS_CONSUMED, run_pop_macro},
    {"pack", EXPANDS_MACROS, run_pack},
    {"weak", EXPANDS_MACROS, run_weak},
    {"redefine_extname", EXPANDS_MACROS, run_redefine_extname},
    {"message", EXPANDS_MACROS, run_message},
    {"ms_struct", 0, refuse},
    {"STDC", 0, run_floating_point},
    {"fp", IS_GNU, run_floating_point},
    {"fp_contract", IS_MICROSOFT, run_floating_point},
    {"unroll", 0, ignore},
    {"nounroll", 0, ignore},
    {"omp", 0, ignore},
    {"mark", 0, ignore},
    {"region", 0, ignore},
    {"endregion", 0, ignore},
    {"comment", IS_MICROSOFT | EXPANDS_MACROS, run_comment},
    {"detect_mismatch", IS_MICROSOFT | EXPANDS_MACROS, run_detect_mismatch},
    {"init_seg", IS_MICROSOFT | EXPANDS_MACROS, run_init_seg},
    {"vtordisp", IS_MICROSOFT | EXPANDS_MACROS, run_vtordisp},
    {"pointers_to_members", IS_MICROSOFT | EXPANDS_MACROS, run_pointers_to_members},
    {"code_seg", IS_MICROSOFT | EXPANDS_MACROS, run_code_seg},
    {"data_seg", IS_MICROSOFT | EXPANDS_MACROS, run_data_seg},
    {"const_seg", IS_MICROSOFT | EXPANDS_MACROS, run_const_seg},
    {"bss_seg", IS_MICROSOFT | EXPANDS_MACROS, run_bss_seg},
    {"section", IS_MICROSOFT | EXPANDS_MACROS, run_section},
    {"include_alias", IS_MICROSOFT, run_include_alias},
    {"auto_inline", IS_MICROSOFT, ignore},
    {"check_stack", IS_MICROSOFT, ignore},
    {"component", IS_MICROSOFT, ignore},
    {"deprecated", IS_MICROSOFT, ignore},
    {"fp_contract", IS_MICROSOFT, ignore},
    {"hdrstop", IS_MICROSOFT, ignore},
    {"inline_depth", IS_MICROSOFT, ignore},
    {"inline_recursion", IS_MICROSOFT, ignore},
    {"loop", IS_MICROSOFT, ignore},
    {"managed", IS_MICROSOFT, ignore},
    {"runtime_checks", IS_MICROSOFT, ignore},
    {"strict_gs_check", IS_MICROSOFT, ignore},
    {"unmanaged", IS_MICROSOFT, ignore},
    {"warning", IS_MICROSOFT | EXPANDS_MACROS, run_numbered_warnings},
    {"intrinsic", IS_MICROSOFT, ignore},
    {"function", IS_MICROSOFT, ignore},
    {"optimize", IS_MICROSOFT, ignore},
};

static const Pragma *find_pragma(const Language *lang, const Token *name, bool is_gnu)
{
    for (size_t i = 0; i < COUNT_OF(pragmas); i++) {
        if (((pragmas[i].flags & IS_GNU) != 0) == is_gnu && is_word(name, pragmas[i].name))
            return lang->microsoft || !(pragmas[i].flags & IS_MICROSOFT) ? &pragmas[i] : NULL;
    }
    return NULL;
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
        diag_warning(pp->diag, loc, "unknown-pragmas", "unknown pragma ignored");
    }
    if (pragma && !pragma->run(pp, operands.items))
        diag_warning(pp->diag, loc, "ignored-pragmas", "malformed '#pragma %s'", pragma->name);
    pp_recycle_list(pp, operands);
}
