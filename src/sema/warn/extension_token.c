// The extensions that a token and its neighbours tell, found in one sweep over the user's tokens.
#include "sema/warn/extension.h"

// ---- `__extension__`

// Errs on the long side: to the end of the declaration or statement, or of the brackets around it.
static TokenIndex end_of_excuse(const Sema *sema, TokenIndex at)
{
    for (;; at++) {
        TokenKind kind = token_at(sema, at)->kind;
        if (kind == TOKEN_LPAREN || kind == TOKEN_LBRACKET || kind == TOKEN_LBRACE)
            at = closing_bracket(sema, at);
        else if (kind == TOKEN_EOF || (kind >= TOKEN_RPAREN && kind <= TOKEN_SEMICOLON))
            return at;
        if (token_at(sema, at)->kind == TOKEN_EOF)
            return at;
    }
}

bool extensions_start(Sema *sema)
{
    static const char *const names[] = {
        "pedantic",          "extra-semi",       "c++98-compat-extra-semi",  "zero-length-array",
        "gnu-pointer-arith", "c99-extensions",   "gnu-statement-expression", "long-long",
        "vla-extension",     "c++20-designator", "gnu-anonymous-struct",     "c11-extensions",
    };
    bool is_wanted = (sema->lang->cxx && sema->lang->year < 2017 && can_warn(sema)) ||
                     may_show(sema, WARNING_ORDINARY, "declaration-after-statement");
    for (size_t i = 0; i < COUNT_OF(names) && sema->ast->diag->warnings.rules.count; i++)
        is_wanted |= may_show(sema, WARNING_PEDANTIC, names[i]);
    if (!is_wanted && !may_show(sema, WARNING_PEDANTIC, "pedantic"))
        return false;
    for (TokenIndex at = 0; at < sema->stream->count; at++) {
        const Token *token = token_at(sema, at);
        if (token->kind != KEYWORD_EXTENSION || (token->flags & TOKEN_IN_SYSTEM_HEADER))
            continue;
        TokenRange range = {at, end_of_excuse(sema, at)};
        vec_push(sema->arena, &sema->warnings->excused, range);
        at = range.end;
    }
    return true;
}

bool is_excused(const Sema *sema, TokenIndex at)
{
    const TokenRange *ranges = sema->warnings->excused.items;
    uint32_t low = 0;
    for (uint32_t high = sema->warnings->excused.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (ranges[middle].first <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low && at < ranges[low - 1].end;
}

void report_extension(Sema *sema, TokenIndex at, const char *name, const char *what)
{
    if (!is_excused(sema, at) && !is_from_system_macro(sema, at))
        report_as(sema, loc_at(sema, at), WARNING_PEDANTIC, name, "%s is an extension", what);
}

// ---- Both languages

static void check_keyword(Sema *sema, TokenIndex at)
{
    const Language *lang = sema->lang;
    const Token *token = token_at(sema, at);
    const char *text = token->ident->text;
    const char *name = NULL;
    if (token->kind == KEYWORD_AUTO_TYPE)
        name = "gnu-auto-type";
    else if (text[0] == '_' && text[1] != '_' && text[1] < 'a')
        name = token->kind == KEYWORD_COMPLEX || token->kind == KEYWORD_BOOL
                   ? (lang->year < 1999 || (lang->cxx && text[1] == 'C') ? "c99-extensions" : NULL)
                   : (lang->year < 2011 || lang->cxx ? "c11-extensions" : NULL);
    else if (text[0] != '_' && !is_in_macro(sema, at) &&
             (token->kind == KEYWORD_ASM
                  ? !lang->cxx
                  : token->kind == KEYWORD_TYPEOF && (lang->cxx || lang->year < 2023)))
        name = "language-extension-token";
    if (name)
        report_extension(sema, at, name, arena_format(sema->arena, "'%s'", text));
}

static void check_number(Sema *sema, TokenIndex at)
{
    const Language *lang = sema->lang;
    const char *text = token_at(sema, at)->ident->text;
    if (text[0] == '0' && (text[1] == 'b' || text[1] == 'B') &&
        lang->year < (lang->cxx ? 2014 : 2023))
        report_extension(sema, at, lang->cxx ? "c++14-binary-literal" : "c23-extensions",
                         "a binary literal");
}

static void check_case(Sema *sema, TokenIndex at)
{
    while (token_at(sema, at)->kind != TOKEN_EOF && token_at(sema, at)->kind != TOKEN_COLON &&
           token_at(sema, at)->kind != TOKEN_LT && token_at(sema, at)->kind != TOKEN_ELLIPSIS)
        at = token_at(sema, at)->kind == TOKEN_LPAREN ? closing_bracket(sema, at) : at + 1;
    if (token_at(sema, at)->kind == TOKEN_ELLIPSIS &&
        token_at(sema, at - 1)->kind != KEYWORD_SIZEOF)
        report_extension(sema, at, "gnu-case-range", "a range of cases");
}

static void check_enumerators(Sema *sema, TokenIndex at)
{
    at += 1 + (token_at(sema, at + 1)->kind == TOKEN_IDENT);
    if (sema->lang->year >= 1999 || token_at(sema, at)->kind != TOKEN_LBRACE)
        return;
    const TokenIndex last = closing_bracket(sema, at) - 1;
    if (token_at(sema, last)->kind == TOKEN_COMMA)
        report_extension(sema, last, sema->lang->cxx ? "c++11-extensions" : "c99-extensions",
                         "a comma after the last enumerator");
}

// At `[[`.
static void check_attribute(Sema *sema, TokenIndex at)
{
    static const struct {
        const char *word;
        int year;
        const char *name;
    } attributes[] = {
        {"deprecated", 2014, "c++14-attribute-extensions"},
        {"fallthrough", 2017, "c++17-attribute-extensions"},
        {"maybe_unused", 2017, "c++17-attribute-extensions"},
        {"nodiscard", 2017, "c++17-attribute-extensions"},
        {"likely", 2020, "c++20-attribute-extensions"},
        {"unlikely", 2020, "c++20-attribute-extensions"},
    };
    if (!sema->lang->cxx && sema->lang->year < 2023)
        report_extension(sema, at, "c23-extensions", "an attribute in '[[]]'");
    for (size_t i = 0; sema->lang->cxx && i < COUNT_OF(attributes); i++) {
        if (sema->lang->year < attributes[i].year &&
            token_spells(token_at(sema, at + 2), attributes[i].word))
            report_extension(sema, at + 2, attributes[i].name, "this attribute");
    }
}

static void check_brace(Sema *sema, TokenIndex at)
{
    const Language *lang = sema->lang;
    const Token *token = token_at(sema, at);
    if (token[1].kind == TOKEN_DOT && lang->year < (lang->cxx ? 2020 : 1999))
        report_extension(sema, at + 1, lang->cxx ? "c++20-designator" : "c99-designator",
                         "a designated initializer");
    else if (token[1].kind == TOKEN_RBRACE && at && token[-1].kind == TOKEN_ASSIGN && !lang->cxx &&
             lang->year < 2023)
        report_extension(sema, at, "c23-extensions", "an empty initializer");
}

// ---- Later editions of C++. Clang shows these without `-pedantic`.

static void report_edition(Sema *sema, TokenIndex at, int year, const char *what)
{
    const char *name = year == 2014   ? "c++14-extensions"
                       : year == 2017 ? "c++17-extensions"
                       : year == 2020 ? "c++20-extensions"
                                      : "c++23-extensions";
    if (sema->lang->cxx && sema->lang->year < year)
        report(sema, loc_at(sema, at), name, "%s is a C++%d extension", what, year % 100);
}

// The first `kind` directly inside the brackets that open at `at`; or else the closing one.
static TokenIndex find_inside(const Sema *sema, TokenIndex at, TokenKind kind)
{
    const TokenIndex end = closing_bracket(sema, at);
    for (at++; at < end && token_at(sema, at)->kind != kind; at++) {
        if (depth_change(token_at(sema, at)) > 0)
            at = closing_bracket(sema, at);
    }
    return at < end ? at : end;
}

static void check_if(Sema *sema, TokenIndex at)
{
    const TokenKind next = token_at(sema, ++at)->kind;
    if (next == KEYWORD_CONSTEVAL)
        report_edition(sema, at, 2023, "'if consteval'");
    else if (next == KEYWORD_CONSTEXPR)
        report_edition(sema, at, 2017, "'if constexpr'");
    else if (next == TOKEN_LPAREN && sema->lang->year < 2017 &&
             token_at(sema, find_inside(sema, at, TOKEN_SEMICOLON))->kind == TOKEN_SEMICOLON)
        report_edition(sema, at + 1, 2017, "a statement before the condition");
}

static void check_static_assert(Sema *sema, TokenIndex at)
{
    if (token_at(sema, at + 1)->kind != TOKEN_LPAREN)
        return;
    const TokenIndex end = find_inside(sema, at + 1, TOKEN_COMMA);
    if (token_at(sema, end)->kind == TOKEN_RPAREN && !is_from_system_macro(sema, at))
        report_edition(sema, end, 2017, "'static_assert' with no message");
}

static void check_edition(Sema *sema, TokenIndex at)
{
    const Token *token = token_at(sema, at);
    const uint32_t references = token[1].kind == TOKEN_AMP || token[1].kind == TOKEN_AMP_AMP;
    switch (token->kind) {
    case KEYWORD_IF: check_if(sema, at); break;
    case KEYWORD_AUTO:
        if (token[1 + references].kind == TOKEN_LBRACKET &&
            token[2 + references].kind == TOKEN_IDENT && token[3 + references].kind == TOKEN_COMMA)
            report_edition(sema, at + 1 + references, 2017, "a structured binding");
        else if (at > 1 && token[-2].kind == KEYWORD_DECLTYPE && token[1].kind == TOKEN_RPAREN)
            report_edition(sema, at, 2014, "'decltype(auto)'");
        break;
    case KEYWORD_NAMESPACE:
        if (token[2].kind == TOKEN_SCOPE && token[1].kind == TOKEN_IDENT &&
            (!at || token[-1].kind != KEYWORD_USING))
            report_edition(sema, at + 2, 2017, "a nested namespace definition");
        break;
    case KEYWORD_USING:
        if (token[1].kind == KEYWORD_ENUM)
            report_edition(sema, at + 1, 2020, "'using enum'");
        break;
    default: break;
    }
}

// ---- The sweep

static void check_token(Sema *sema, TokenIndex at)
{
    const Language *lang = sema->lang;
    const Token *token = token_at(sema, at);
    switch (token->kind) {
    case TOKEN_NUMBER: check_number(sema, at); break;
    case TOKEN_LBRACE: check_brace(sema, at); break;
    case KEYWORD_CASE: check_case(sema, at); break;
    case KEYWORD_ENUM: check_enumerators(sema, at); break;
    case KEYWORD_STATIC_ASSERT:
        check_keyword(sema, at);
        check_static_assert(sema, at);
        break;
    case TOKEN_LBRACKET:
        if (token[1].kind == TOKEN_LBRACKET)
            check_attribute(sema, at);
        break;
    case TOKEN_QUESTION:
        if (token[1].kind == TOKEN_COLON)
            report_extension(sema, at + 1, "gnu-conditional-omitted-operand",
                             "'?:' with no middle operand");
        break;
    case KEYWORD_GOTO:
        if (token[1].kind == TOKEN_STAR)
            report_extension(sema, at + 1, "gnu-label-as-value", "an indirect 'goto'");
        break;
    case KEYWORD_LONG:
        if (token[1].kind == KEYWORD_LONG && lang->year < 1999)
            report_extension(sema, at, lang->cxx ? "c++11-long-long" : "long-long", "'long long'");
        break;
    case KEYWORD_ALIGNAS:
    case KEYWORD_ALIGNOF:
    case KEYWORD_ASM:
    case KEYWORD_ATOMIC:
    case KEYWORD_AUTO_TYPE:
    case KEYWORD_BOOL:
    case KEYWORD_COMPLEX:
    case KEYWORD_GENERIC:
    case KEYWORD_NORETURN:
    case KEYWORD_THREAD_LOCAL:
    case KEYWORD_TYPEOF: check_keyword(sema, at); break;
    default: check_edition(sema, at); break;
    }
}

void warn_of_token_extensions(Sema *sema)
{
    int depth = 0;
    for (TokenIndex at = 0; token_at(sema, at)->kind != TOKEN_EOF; at++) {
        const Token *token = token_at(sema, at);
        depth += depth_change(token);
        if (token->flags & TOKEN_IN_SYSTEM_HEADER)
            continue;
        if (token->kind == TOKEN_SEMICOLON && !depth && at && token[-1].kind == TOKEN_SEMICOLON)
            report_extra_semicolon(sema, at, false);
        else if (token->kind != TOKEN_IDENT)
            check_token(sema, at);
    }
}
