// The macros whose value the preprocessor works out: `__LINE__`, `__has_include`, `_Pragma`...
#include "lex/state.h"
#include "target/features.h"

#include <string.h>

// clang-format off
#define BUILTIN_MACROS(X) \
    X(LINE, "__LINE__") X(FILE, "__FILE__") X(FILE_NAME, "__FILE_NAME__") \
    X(BASE_FILE, "__BASE_FILE__") X(INCLUDE_LEVEL, "__INCLUDE_LEVEL__") X(COUNTER, "__COUNTER__") \
    X(DATE, "__DATE__") X(TIME, "__TIME__") X(TIMESTAMP, "__TIMESTAMP__") X(PRAGMA, "_Pragma") \
    X(HAS_INCLUDE, "__has_include") X(HAS_INCLUDE_NEXT, "__has_include_next") \
    X(HAS_FEATURE, "__has_feature") X(HAS_EXTENSION, "__has_extension") \
    X(HAS_BUILTIN, "__has_builtin") X(HAS_ATTRIBUTE, "__has_attribute") \
    X(HAS_CPP_ATTRIBUTE, "__has_cpp_attribute") X(HAS_C_ATTRIBUTE, "__has_c_attribute") \
    X(HAS_DECLSPEC_ATTRIBUTE, "__has_declspec_attribute") X(HAS_WARNING, "__has_warning") \
    X(MICROSOFT_PRAGMA, "__pragma") X(HAS_EMBED, "__has_embed") \
    X(IS_IDENTIFIER, "__is_identifier") X(BUILDING_MODULE, "__building_module")

typedef enum {
    NOT_BUILTIN,
#define X(name, spelling) BUILTIN_##name,
    BUILTIN_MACROS(X)
#undef X
} BuiltinMacro;
// clang-format on

static void register_macro(Preprocessor *pp, const char *name, BuiltinMacro builtin)
{
    if (builtin == (pp->lang->cxx ? BUILTIN_HAS_C_ATTRIBUTE : BUILTIN_HAS_CPP_ATTRIBUTE))
        return;
    if (builtin == BUILTIN_MICROSOFT_PRAGMA && !pp->lang->microsoft)
        return;
    Macro *macro = arena_new(pp->arena, Macro);
    macro->builtin = (uint8_t)builtin;
    ident_of(pp->idents, name)->macro = macro;
}

void pp_register_builtin_macros(Preprocessor *pp)
{
#define X(name, spelling) register_macro(pp, spelling, BUILTIN_##name);
    BUILTIN_MACROS(X)
#undef X
}

void pp_spell_string(Text *text, const char *string)
{
    text_add_char(text, '"');
    for (; *string; string++) {
        if (*string == '"' || *string == '\\')
            text_add_char(text, '\\');
        if ((unsigned char)*string < ' ')
            text_format(text, "\\%03o", (unsigned)*string);
        else
            text_add_char(text, *string);
    }
    text_add_char(text, '"');
}

static void become(Preprocessor *pp, Token *token, TokenKind kind)
{
    token->kind = (uint16_t)kind;
    token->flags |= TOKEN_FROM_MACRO;
    token->ident = ident_intern(pp->idents, pp->spelling.bytes, pp->spelling.length);
}

static void become_number(Preprocessor *pp, Token *token, uint64_t value)
{
    pp->spelling.length = 0;
    text_add_unsigned(&pp->spelling, value);
    become(pp, token, TOKEN_NUMBER);
}

static void become_string(Preprocessor *pp, Token *token, const char *value)
{
    pp->spelling.length = 0;
    pp_spell_string(&pp->spelling, value);
    become(pp, token, TOKEN_STRING);
}

static void become_time(Preprocessor *pp, Token *token, BuiltinMacro builtin)
{
    struct tm modified;
    char text[64];
    if (builtin == BUILTIN_DATE)
        strftime(text, sizeof text, "%b %e %Y", &pp->options->now);
    else if (builtin == BUILTIN_TIME)
        strftime(text, sizeof text, "%T", &pp->options->now);
    else
        strftime(text, sizeof text, "%a %b %e %T %Y",
                 localtime_r(&pp->current->file->modified, &modified));
    become_string(pp, token, text);
}

static bool expect(Preprocessor *pp, const Token *macro, TokenKind kind, Token *token)
{
    pp_next_expanded(pp, token);
    if (token->kind == kind)
        return true;
    const char *quote = kind == TOKEN_STRING ? "" : "'";
    diag_error(pp->diag, token->loc, "expected %s%s%s in '%s'", quote, token_kind_spelling(kind),
               quote, macro->ident->text);
    return false;
}

// [cpp.pragma.op]
static void run_pragma_operator(Preprocessor *pp, const Token *name)
{
    Token string;
    Token parenthesis;
    if (!expect(pp, name, TOKEN_LPAREN, &parenthesis) || !expect(pp, name, TOKEN_STRING, &string) ||
        !expect(pp, name, TOKEN_RPAREN, &parenthesis))
        return;
    pp->spelling.length = 0;
    for (const char *c = strchr(string.ident->text, '"') + 1; c[1]; c++) {
        c += c[0] == '\\' && (c[1] == '"' || c[1] == '\\') && c[2];
        text_add_char(&pp->spelling, *c);
    }
    Scanner scanner = pp_scan_spelling(pp);
    TokenList line = pp_read_line(pp, &scanner);
    for (uint32_t i = 0; i <= line.count; i++)
        line.items[i].loc = name->loc;
    pp_run_pragma(pp, line.items, line.count, name->loc);
    pp_recycle_list(pp, line);
    pp->pending_spacing = name->flags & TOKEN_SPACING;
}

// '__pragma' '(' tokens ')'
static void run_microsoft_pragma(Preprocessor *pp, const Token *name)
{
    Token token;
    if (!expect(pp, name, TOKEN_LPAREN, &token))
        return;
    TokenList line = pp_new_list(pp);
    for (uint32_t depth = 1; depth;) {
        pp_next_unexpanded(pp, &token);
        if (token.kind == TOKEN_EOF)
            diag_fatal(pp->diag, name->loc, "unterminated '__pragma'");
        depth += token.kind == TOKEN_LPAREN;
        depth -= token.kind == TOKEN_RPAREN;
        pp_add_token(pp, &line, depth ? token : (Token){.kind = TOKEN_EOF, .loc = token.loc});
    }
    pp_run_pragma(pp, line.items, line.count - 1, name->loc);
    pp_recycle_list(pp, line);
    pp->pending_spacing = name->flags & TOKEN_SPACING;
}

// operand: name | name '::' name
static long test_attribute(Preprocessor *pp, const TokenList *operand, bool standard_syntax)
{
    const Token *last = &operand->items[operand->count - 1];
    const char *scope =
        operand->count > 1 ? ident_unwrapped(pp->arena, operand->items->ident) : NULL;
    const char *name = ident_unwrapped(pp->arena, last->ident);
    long version = pp->options->queries.attribute_version(scope, name, standard_syntax, pp->lang);
    return standard_syntax ? version : version != 0;
}

static long test_name(Preprocessor *pp, BuiltinMacro builtin, const TokenList *operand)
{
    const FeatureQueries *queries = &pp->options->queries;
    const Ident *name = operand->items->ident;
    bool is_trait = false;
    if (builtin == BUILTIN_HAS_BUILTIN || builtin == BUILTIN_IS_IDENTIFIER)
        is_trait = pp->lang->cxx && queries->trait_exists(name->text);
    switch (builtin) {
    case BUILTIN_HAS_FEATURE:
        return language_has_feature(pp->lang, ident_unwrapped(pp->arena, name));
    case BUILTIN_HAS_EXTENSION:
        return language_has_extension(pp->lang, ident_unwrapped(pp->arena, name));
    case BUILTIN_HAS_BUILTIN:
        if (name->keyword)
            return strncmp(name->text, "__builtin_", strlen("__builtin_")) == 0;
        return is_trait || queries->builtin_exists(name->text, pp->lang, pp->context->target);
    case BUILTIN_IS_IDENTIFIER: return !name->keyword && !is_trait;
    case BUILTIN_HAS_ATTRIBUTE: return test_attribute(pp, operand, false);
    case BUILTIN_HAS_DECLSPEC_ATTRIBUTE:
        return pp->lang->microsoft && queries->declspec_exists(name->text);
    case BUILTIN_HAS_CPP_ATTRIBUTE:
    case BUILTIN_HAS_C_ATTRIBUTE: return test_attribute(pp, operand, true);
    default: return 0;
    }
}

// Reads the operand and its closing parenthesis.
static long test_operand(Preprocessor *pp, const Token *macro, BuiltinMacro builtin)
{
    bool expands = builtin >= BUILTIN_HAS_ATTRIBUTE && builtin <= BUILTIN_HAS_WARNING;
    TokenList operand = pp_new_list(pp);
    Token token;
    for (;;) {
        (expands ? pp_next_expanded : pp_next_unexpanded)(pp, &token);
        if (token.kind == TOKEN_RPAREN || token.kind == TOKEN_EOF)
            break;
        pp_add_token(pp, &operand, token);
    }

    long result = 0;
    bool is_closed = token.kind == TOKEN_RPAREN && operand.count;
    if (is_closed && builtin == BUILTIN_HAS_WARNING) {
        const char *flag = pp_string_value(pp, operand.items);
        result = flag && !strncmp(flag, "-W", 2) && pp->options->queries.warning_exists(flag + 2);
    } else if (is_closed && operand.items->ident && operand.items[operand.count - 1].ident) {
        result = test_name(pp, builtin, &operand);
    } else {
        diag_error(pp->diag, macro->loc, "'%s' needs a name in parentheses", macro->ident->text);
    }
    pp_recycle_list(pp, operand);
    return result;
}

static long run_test(Preprocessor *pp, const Token *macro, BuiltinMacro builtin)
{
    Token token;
    if (!expect(pp, macro, TOKEN_LPAREN, &token))
        return 0;
    if (builtin == BUILTIN_HAS_EMBED)
        return pp_has_embed(pp);
    if (builtin != BUILTIN_HAS_INCLUDE && builtin != BUILTIN_HAS_INCLUDE_NEXT)
        return test_operand(pp, macro, builtin);
    HeaderName header;
    return pp_read_header_name(pp, &header) && expect(pp, macro, TOKEN_RPAREN, &token) &&
           pp_has_include(pp, header, builtin == BUILTIN_HAS_INCLUDE_NEXT);
}

static const char *file_macro_value(Preprocessor *pp, const Token *token, BuiltinMacro builtin)
{
    const char *path = source_place(pp->diag->sources, token->loc).path;
    if (builtin == BUILTIN_FILE_NAME)
        return path_file_name(path);
    if (builtin == BUILTIN_BASE_FILE)
        path = pp->options->path;
    return path_remap(pp->arena, &pp->options->prefix_maps, path);
}

bool pp_expand_builtin(Preprocessor *pp, Token *token)
{
    BuiltinMacro builtin = token->ident->macro->builtin;
    SourceLoc end = token->flags & TOKEN_FROM_MACRO ? pp->expansion_end : token->loc;
    switch (builtin) {
    case BUILTIN_LINE: become_number(pp, token, source_place(pp->diag->sources, end).line); break;
    case BUILTIN_INCLUDE_LEVEL: become_number(pp, token, pp->current->depth); break;
    case BUILTIN_COUNTER: become_number(pp, token, pp->counter++); break;
    case BUILTIN_FILE:
    case BUILTIN_FILE_NAME:
    case BUILTIN_BASE_FILE: become_string(pp, token, file_macro_value(pp, token, builtin)); break;
    case BUILTIN_DATE:
    case BUILTIN_TIME:
    case BUILTIN_TIMESTAMP: become_time(pp, token, builtin); break;
    case BUILTIN_PRAGMA:
    case BUILTIN_MICROSOFT_PRAGMA:
        // In a macro's argument it waits until the replacement is read.
        if (pp->closed_depth)
            return false;
        (builtin == BUILTIN_PRAGMA ? run_pragma_operator : run_microsoft_pragma)(pp, token);
        return true;
    default: become_number(pp, token, (uint64_t)run_test(pp, token, builtin));
    }
    return false;
}
