// The skimming functions move the cursor over a declaration until something rules out one of the
// readings. They parse nothing but names, and pass over whatever brackets hold an expression.
#include "parse/ambiguity.h"

#include "parse/attribute.h"
#include "parse/name.h"
#include "parse/skip.h"

typedef enum {
    IS_EXPRESSION,
    IS_DECLARATION,
    IS_EITHER,
} Verdict;

enum {
    MAY_BE_NAMED = 1,
    MAY_BE_ABSTRACT = 2,
};

bool is_simple_type_keyword(TokenKind kind)
{
    switch (kind) {
    case KEYWORD_VOID:
    case KEYWORD_BOOL:
    case KEYWORD_CHAR:
    case KEYWORD_CHAR8:
    case KEYWORD_CHAR16:
    case KEYWORD_CHAR32:
    case KEYWORD_WCHAR:
    case KEYWORD_SHORT:
    case KEYWORD_INT:
    case KEYWORD_LONG:
    case KEYWORD_INT64:
    case KEYWORD_INT128:
    case KEYWORD_SIGNED:
    case KEYWORD_UNSIGNED:
    case KEYWORD_FLOAT:
    case KEYWORD_DOUBLE:
    case KEYWORD_FLOAT16:
    case KEYWORD_FLOAT128: return true;
    default: return false;
    }
}

// A keyword that starts specifiers, and no expression.
static bool is_declaration_keyword(TokenKind kind)
{
    switch (kind) {
    case KEYWORD_CONST:
    case KEYWORD_VOLATILE:
    case KEYWORD_RESTRICT:
    case KEYWORD_ATOMIC:
    case KEYWORD_BIT_INT:
    case KEYWORD_COMPLEX:
    case KEYWORD_AUTO:
    case KEYWORD_AUTO_TYPE:
    case KEYWORD_STRUCT:
    case KEYWORD_CLASS:
    case KEYWORD_UNION:
    case KEYWORD_ENUM:
    case KEYWORD_TYPEDEF:
    case KEYWORD_STATIC:
    case KEYWORD_EXTERN:
    case KEYWORD_THREAD_LOCAL:
    case KEYWORD_GNU_THREAD:
    case KEYWORD_MUTABLE:
    case KEYWORD_REGISTER:
    case KEYWORD_INLINE:
    case KEYWORD_VIRTUAL:
    case KEYWORD_EXPLICIT:
    case KEYWORD_FRIEND:
    case KEYWORD_CONSTEXPR:
    case KEYWORD_CONSTEVAL:
    case KEYWORD_CONSTINIT:
    case KEYWORD_NORETURN:
    case KEYWORD_ALIGNAS:
    case KEYWORD_DECLSPEC:
    case KEYWORD_FORCE_INLINE:
    case KEYWORD_UNALIGNED:
    case KEYWORD_ATTRIBUTE: return true;
    default: return false;
    }
}

// Whether what follows a name that is not known as a type fits only specifiers.
static bool must_be_type(const Parser *p, const ParsedName *name)
{
    if (constrains_placeholder(name))
        return true;
    if (name->is_prefix || (name->meaning != NAME_DEPENDENT && name->meaning != NAME_UNDECLARED))
        return false;
    TokenKind next = name->end.kind;
    if (next == TOKEN_IDENT || next == KEYWORD_CONST || next == KEYWORD_VOLATILE)
        return true;
    if (next != TOKEN_STAR && next != TOKEN_AMP && next != TOKEN_AMP_AMP)
        return false;
    const Token *after = &p->tokens[name->end.at + 1];
    if (after->kind == TOKEN_IDENT)
        return name->meaning == NAME_UNDECLARED && next != TOKEN_AMP_AMP &&
               after[1].kind == TOKEN_ASSIGN;
    return after->kind == TOKEN_COMMA || after->kind == TOKEN_RPAREN || after->kind == TOKEN_GT ||
           after->kind == TOKEN_SHR || after->kind == KEYWORD_CONST;
}

// With IS_EITHER the cursor is at the `(` after a type; otherwise it has not moved.
static Verdict skim_specifiers(Parser *p)
{
    Position after_type;
    if (starts_name(p)) {
        ParsedName name = peek_name(p, AS_ANYTHING);
        if (!names_type(&name))
            return must_be_type(p, &name) ? IS_DECLARATION : IS_EXPRESSION;
        after_type = name.end;
    } else if (is_simple_type_keyword(p->kind) || (p->kind == KEYWORD_AUTO && p->cxx23)) {
        after_type = (Position){p->at + 1, peek(p, 1)};
    } else {
        return is_declaration_keyword(p->kind) ? IS_DECLARATION : IS_EXPRESSION;
    }
    if (!p->cxx || after_type.kind != TOKEN_LPAREN)
        return p->cxx && after_type.kind == TOKEN_LBRACE ? IS_EXPRESSION : IS_DECLARATION;
    seek(p, after_type);
    return IS_EITHER;
}

bool starts_specifiers(Parser *p)
{
    if (!starts_name(p))
        return is_simple_type_keyword(p->kind) || is_declaration_keyword(p->kind);
    ParsedName name = peek_name(p, AS_ANYTHING);
    return names_type(&name) || must_be_type(p, &name);
}

static bool starts_object_parameter(const Parser *p)
{
    return p->kind == KEYWORD_THIS && p->cxx23 &&
           (token_is_name(&p->tokens[p->at + 1]) || peek(p, 1) == TOKEN_SCOPE);
}

bool starts_parameter_list(Parser *p)
{
    Position start = position(p);
    advance(p);
    while (p->kind == KEYWORD_ATTRIBUTE && peek(p, 1) == TOKEN_LPAREN) {
        advance(p);
        skip_brackets(p);
    }
    bool result =
        p->kind == TOKEN_RPAREN || (p->kind == TOKEN_ELLIPSIS && peek(p, 1) == TOKEN_RPAREN) ||
        starts_standard_attribute(p) || starts_object_parameter(p) || starts_specifiers(p);
    seek(p, start);
    return result;
}

static Verdict skim_declarator(Parser *p, unsigned forms);

static void skim_default_argument(Parser *p)
{
    if (accept(p, TOKEN_ASSIGN))
        defer_initializer(p, NULL);
}

// From the `(`. With IS_EITHER the cursor is past the `)`.
static Verdict skim_parameters(Parser *p)
{
    advance(p);
    if (accept(p, TOKEN_RPAREN))
        return IS_EITHER;
    do {
        if ((p->kind == TOKEN_ELLIPSIS && peek(p, 1) == TOKEN_RPAREN) ||
            starts_standard_attribute(p) || starts_object_parameter(p))
            return IS_DECLARATION;
        Verdict verdict = skim_specifiers(p);
        if (verdict == IS_EITHER)
            verdict = skim_declarator(p, MAY_BE_NAMED | MAY_BE_ABSTRACT);
        if (verdict != IS_EITHER)
            return verdict;
        skim_default_argument(p);
    } while (accept(p, TOKEN_COMMA));
    return accept(p, TOKEN_RPAREN) ? IS_EITHER : IS_EXPRESSION;
}

static bool is_function_qualifier(TokenKind kind, bool may_be_operand)
{
    return kind == KEYWORD_CONST || kind == KEYWORD_VOLATILE || kind == KEYWORD_ATTRIBUTE ||
           (!may_be_operand && (kind == KEYWORD_NOEXCEPT || kind == KEYWORD_THROW));
}

// Only `auto(x)` of C++23 can get here and be a declaration.
static bool starts_trailing_result(Parser *p)
{
    if (!p->cxx23)
        return false;
    const Position arrow = position(p);
    advance(p);
    bool result =
        p->kind != KEYWORD_TEMPLATE && p->kind != KEYWORD_OPERATOR && p->kind != TOKEN_TILDE;
    if (p->kind == TOKEN_IDENT && peek(p, 1) != TOKEN_SCOPE) {
        const uint32_t pack_mark = p->packs.count;
        NameClass meaning = NAME_UNDECLARED;
        parse_bound_identifier(p, &meaning);
        p->packs.count = pack_mark;
        result = meaning == NAME_TYPE || meaning == NAME_TYPE_TEMPLATE;
    }
    seek(p, arrow);
    return result;
}

// Whether the `(` at `at` stands where an operand could, as the second does in `T((int)x)`.
static bool may_start_cast(const Parser *p, TokenIndex at)
{
    TokenKind before = p->tokens[at - 1].kind;
    return before == TOKEN_LPAREN || before == TOKEN_STAR || before == TOKEN_AMP ||
           before == TOKEN_AMP_AMP;
}

// A `(` that starts no parameters is left at the cursor.
static Verdict skim_suffixes(Parser *p)
{
    for (;;) {
        if (p->kind == TOKEN_LBRACKET) {
            const bool is_bound = !starts_standard_attribute(p);
            skip_brackets(p);
            // No array holds functions, so this is a lambda, a call or an initialiser.
            if (is_bound && p->kind == TOKEN_LPAREN)
                return IS_EITHER;
            continue;
        }
        if (p->kind != TOKEN_LPAREN)
            return IS_EITHER;
        Position open = position(p);
        Verdict verdict = skim_parameters(p);
        if (verdict == IS_EXPRESSION) {
            seek(p, open);
            return IS_EITHER;
        }
        if (verdict == IS_DECLARATION && may_start_cast(p, open.at)) {
            seek(p, open);
            skip_brackets(p);
        } else if (verdict == IS_DECLARATION) {
            return IS_DECLARATION;
        }
        if (is_function_qualifier(p->kind, p->tokens[open.at - 1].kind == TOKEN_LPAREN))
            return IS_DECLARATION;
        // What follows may be a member access or a trailing result.
        if (p->kind == TOKEN_ARROW && starts_trailing_result(p))
            return IS_DECLARATION;
        if (p->kind == TOKEN_AMP || p->kind == TOKEN_AMP_AMP) {
            TokenKind next = peek(p, 1);
            if (next == TOKEN_COMMA || next == TOKEN_RPAREN || begins_with_closing_angle(next) ||
                (next == KEYWORD_NOEXCEPT && peek(p, 2) != TOKEN_LPAREN))
                return IS_DECLARATION;
        }
    }
}

static Verdict skim_pointer_operators(Parser *p)
{
    for (;;) {
        if (p->kind == TOKEN_STAR || p->kind == TOKEN_AMP || p->kind == TOKEN_AMP_AMP) {
            advance(p);
            if (is_declaration_keyword(p->kind) || p->kind == KEYWORD_NULLABILITY ||
                starts_vendor_attribute(p))
                return IS_DECLARATION;
        } else if (starts_name(p) && (p->kind != TOKEN_IDENT || peek(p, 1) == TOKEN_SCOPE ||
                                      peek(p, 1) == TOKEN_LT)) {
            // What is declared in a block or among parameters has a plain identifier for a name.
            ParsedName name = peek_name(p, AS_ANYTHING);
            return name.is_prefix && name.end.kind == TOKEN_STAR ? IS_DECLARATION : IS_EXPRESSION;
        } else {
            return IS_EITHER;
        }
    }
}

static Verdict skim_declarator_parts(Parser *p, unsigned forms)
{
    Verdict verdict = skim_pointer_operators(p);
    if (verdict != IS_EITHER)
        return verdict;
    if (forms == (MAY_BE_NAMED | MAY_BE_ABSTRACT) && p->kind == TOKEN_ELLIPSIS &&
        p->tokens[p->at - 1].kind != TOKEN_LPAREN)
        return IS_DECLARATION;
    if (p->kind == TOKEN_IDENT && (forms & MAY_BE_NAMED)) {
        advance(p);
    } else if (p->kind == TOKEN_LPAREN &&
               !((forms & MAY_BE_ABSTRACT) && starts_parameter_list(p))) {
        if (!accept(p, TOKEN_LPAREN))
            return IS_EXPRESSION;
        if (starts_vendor_attribute(p))
            return IS_DECLARATION;
        verdict = skim_declarator(p, forms);
        if (verdict != IS_EITHER)
            return verdict;
        if (!accept(p, TOKEN_RPAREN))
            return IS_EXPRESSION;
    } else if (!(forms & MAY_BE_ABSTRACT)) {
        return IS_EXPRESSION;
    }
    return skim_suffixes(p);
}

static Verdict skim_declarator(Parser *p, unsigned forms)
{
    if (!nest(p))
        return IS_EXPRESSION;
    Verdict verdict = skim_declarator_parts(p, forms);
    p->depth--;
    return verdict;
}

static bool skim_type_id(Parser *p, TypePlace place)
{
    Verdict verdict = skim_specifiers(p);
    if (verdict != IS_EITHER)
        return verdict == IS_DECLARATION;
    if (place == TYPE_IN_CAST && starts_parameter_list(p))
        return false;
    verdict = skim_declarator(p, MAY_BE_ABSTRACT);
    if (verdict != IS_EITHER)
        return verdict == IS_DECLARATION;
    if (place != TYPE_IN_LIST)
        return p->kind == TOKEN_RPAREN;
    return p->kind == TOKEN_COMMA || p->kind == TOKEN_ELLIPSIS || p->kind == TOKEN_RPAREN ||
           begins_with_closing_angle(p->kind);
}

bool is_type_id(Parser *p, TypePlace place)
{
    Position start = position(p);
    bool result = skim_type_id(p, place);
    seek(p, start);
    return result;
}

// Whether an operand follows `(name)`, so that it is a cast whatever the name is.
static bool is_cast_to_unknown_name(Parser *p)
{
    ParsedName name = peek_name(p, AS_ANYTHING);
    if (name.end.kind != TOKEN_RPAREN || name.meaning != NAME_UNDECLARED)
        return false;
    TokenKind next = p->tokens[name.end.at + 1].kind;
    return next == TOKEN_IDENT || next == TOKEN_NUMBER;
}

bool is_parenthesized_type_id(Parser *p, TypePlace place)
{
    Position start = position(p);
    advance(p);
    bool result =
        is_type_id(p, place) || (place == TYPE_IN_CAST && p->kind == TOKEN_IDENT &&
                                 peek(p, 1) == TOKEN_RPAREN && is_cast_to_unknown_name(p));
    seek(p, start);
    return result;
}

static bool skim_declaration(Parser *p, bool needs_initializer)
{
    Verdict verdict = skim_specifiers(p);
    while (verdict == IS_EITHER) {
        verdict = skim_declarator(p, MAY_BE_NAMED);
        if (verdict != IS_EITHER)
            break;
        if (p->kind == TOKEN_ASSIGN || p->kind == TOKEN_LBRACE || p->kind == KEYWORD_ASM ||
            p->kind == KEYWORD_ATTRIBUTE)
            return true;
        if (p->kind == TOKEN_LPAREN)
            skip_brackets(p);
        if (needs_initializer || !accept(p, TOKEN_COMMA))
            return !needs_initializer && (p->kind == TOKEN_SEMICOLON || p->kind == TOKEN_COLON);
    }
    return verdict == IS_DECLARATION;
}

bool is_declaration(Parser *p, bool needs_initializer)
{
    Position start = position(p);
    bool result = starts_standard_attribute(p) || skim_declaration(p, needs_initializer);
    seek(p, start);
    return result;
}

bool is_parameter_list(Parser *p)
{
    Position start = position(p);
    Verdict verdict = skim_parameters(p);
    seek(p, start);
    return verdict != IS_EXPRESSION;
}
