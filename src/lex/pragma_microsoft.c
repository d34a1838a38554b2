// The pragmas of Microsoft's compiler.
#include "lex/pragma.h"

#include <string.h>
#include <strings.h>

// '(' ('push' (',' number)? | 'pop' | (word ':' number+ ';'?)+) ')'
static bool run_numbered_warnings(Preprocessor *pp, const Token *tokens)
{
    WarningRule rule = {.loc = tokens->loc, .action = WARNING_POP};
    for (; tokens->kind != TOKEN_EOF; tokens++) {
        if (is_word(tokens, "push") || is_word(tokens, "pop")) {
            rule.action = is_word(tokens, "push") ? WARNING_PUSH : WARNING_POP;
            pragma_add_warning_rule(pp, rule);
        } else if (tokens[1].kind == TOKEN_COLON) {
            rule.action = is_word(tokens, "disable") ? WARNING_DISABLE : WARNING_POP;
        } else if (tokens->kind == TOKEN_NUMBER && rule.action == WARNING_DISABLE) {
            rule.name = warning_numbered(tokens->ident->text);
            pragma_add_warning_rule(pp, rule);
        }
    }
    return true;
}

static const char *library_directive(Arena *arena, const char *name)
{
    const char *extension = path_extension(name);
    bool has_extension = strcasecmp(extension, ".lib") == 0 || strcasecmp(extension, ".a") == 0;
    const char *quote = strchr(name, ' ') ? "\"" : "";
    return arena_format(arena, "/DEFAULTLIB:%s%s%s%s", quote, name, has_extension ? "" : ".lib",
                        quote);
}

// '(' name (',' string+)? ')'
static bool run_comment(Preprocessor *pp, const Token *tokens)
{
    if (tokens[0].kind != TOKEN_LPAREN || !token_is_name(tokens + 1))
        return false;
    bool is_library = is_word(tokens + 1, "lib");
    if (!is_library && !is_word(tokens + 1, "linker"))
        return true;
    const char *text = tokens[2].kind == TOKEN_COMMA ? pragma_read_text(pp, tokens + 3) : NULL;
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
    const char *name = pragma_read_text(pp, tokens);
    while (tokens->kind != TOKEN_COMMA && tokens->kind != TOKEN_EOF)
        tokens++;
    const char *value = tokens->kind == TOKEN_COMMA ? pragma_read_text(pp, tokens + 1) : NULL;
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
    const char *section = pragma_read_text(pp, tokens);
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
    pragma_publish_state(pp);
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
    pragma_publish_state(pp);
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
        sections[segment] = pragma_read_text(pp, tokens);
    pp->pragma_state.segments = sections;
    pp->stream.has_segments = true;
    pragma_publish_state(pp);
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
    const char *name = tokens->kind == TOKEN_LPAREN ? pragma_read_text(pp, tokens) : NULL;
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

static const Pragma pragmas[] = {
    {"fenv_access", 0, pragma_float_environment},
    {"fp_contract", 0, pragma_floating_point},
    {"comment", EXPANDS_MACROS, run_comment},
    {"detect_mismatch", EXPANDS_MACROS, run_detect_mismatch},
    {"init_seg", EXPANDS_MACROS, run_init_seg},
    {"vtordisp", EXPANDS_MACROS, run_vtordisp},
    {"pointers_to_members", EXPANDS_MACROS, run_pointers_to_members},
    {"code_seg", EXPANDS_MACROS, run_code_seg},
    {"data_seg", EXPANDS_MACROS, run_data_seg},
    {"const_seg", EXPANDS_MACROS, run_const_seg},
    {"bss_seg", EXPANDS_MACROS, run_bss_seg},
    {"section", EXPANDS_MACROS, run_section},
    {"include_alias", 0, run_include_alias},
    {"alloc_text", 0, pragma_ignore},
    {"auto_inline", 0, pragma_ignore},
    {"check_stack", 0, pragma_ignore},
    {"component", 0, pragma_ignore},
    {"deprecated", 0, pragma_ignore},
    {"execution_character_set", 0, pragma_ignore},
    {"hdrstop", 0, pragma_ignore},
    {"inline_depth", 0, pragma_ignore},
    {"inline_recursion", 0, pragma_ignore},
    {"loop", 0, pragma_ignore},
    {"managed", 0, pragma_ignore},
    {"runtime_checks", 0, pragma_ignore},
    {"strict_gs_check", 0, pragma_ignore},
    {"unmanaged", 0, pragma_ignore},
    {"warning", EXPANDS_MACROS, run_numbered_warnings},
    {"intrinsic", 0, pragma_ignore},
    {"function", 0, pragma_ignore},
    {"optimize", 0, pragma_ignore},
};

const Pragma *pragma_find_microsoft(const Token *name)
{
    for (size_t i = 0; i < COUNT_OF(pragmas); i++) {
        if (is_word(name, pragmas[i].name))
            return &pragmas[i];
    }
    return NULL;
}
