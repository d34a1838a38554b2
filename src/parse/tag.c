#include "parse/tag.h"

#include "parse/ambiguity.h"
#include "parse/attribute.h"
#include "parse/declaration.h"
#include "parse/expression.h"
#include "parse/extent.h"
#include "parse/microsoft.h"
#include "parse/name.h"
#include "parse/skip.h"
#include "sema/warn/warn.h"

static bool accept_access(Parser *p, Access *access)
{
    if (accept(p, KEYWORD_PUBLIC))
        *access = ACCESS_PUBLIC;
    else if (accept(p, KEYWORD_PROTECTED))
        *access = ACCESS_PROTECTED;
    else if (accept(p, KEYWORD_PRIVATE))
        *access = ACCESS_PRIVATE;
    else
        return false;
    return true;
}

static Access default_access(const Syn *tag)
{
    return tag->op == TAG_CLASS ? ACCESS_PRIVATE : ACCESS_PUBLIC;
}

// attribute* 'virtual'? access? 'virtual'? name '...'?
static Syn *parse_base(Parser *p, const Syn *tag)
{
    const uint32_t pack_mark = p->packs.count;
    ignore_attributes(p);
    bool is_virtual = accept(p, KEYWORD_VIRTUAL);
    Access access = default_access(tag);
    bool has_access = accept_access(p, &access);
    is_virtual = is_virtual || accept(p, KEYWORD_VIRTUAL);
    if (p->kind == KEYWORD_TYPENAME && !p->microsoft)
        parser_error(p, p->at, "'typename' is not allowed before a base class");
    if (!starts_name(p))
        return parser_expected(p, "a class name");

    Syn *base = new_syn(p, SYN_BASE, p->at);
    base->op = (uint8_t)access;
    ParsedName name = parse_name(p, AS_CLASS);
    base->type.inner = require_type(p, &name);
    base->flags = (is_virtual ? SYN_IS_VIRTUAL : 0) | (has_access ? 0 : SYN_DEFAULT_ACCESS) |
                  (name.syn->flags & SYN_IS_DEPENDENT);
    return accept_expansion(p, base, pack_mark);
}

// ':' base (',' base)*
static void parse_bases(Parser *p, const Syn *tag)
{
    const TokenIndex start = p->at;
    const uint32_t mark = p->items.count;
    advance(p);
    do {
        Syn *base = parse_base(p, tag);
        if (!p->failed)
            push_item(p, base);
    } while (accept(p, TOKEN_COMMA));
    // Only now, since the name of one base is not looked up in another.
    SynList bases = pop_items(p, mark);
    vec_each (base, bases)
        sema_add_base(p->sema, *base);
    if (p->kind != TOKEN_LBRACE)
        parser_missing(p, TOKEN_LBRACE);
    TokenIndex body = p->failed ? find_class_body(p->tokens, start) : 0;
    if (body)
        parser_resume(p, body);
}

static void parse_members(Parser *p, const Syn *tag, Access *access)
{
    while (p->kind != TOKEN_RBRACE && p->kind != TOKEN_EOF) {
        const TokenIndex start = p->at;
        const uint32_t pack_mark = p->packs.count;
        if (accept_access(p, access)) {
            ignore_attributes(p);
            if (!accept(p, TOKEN_COLON))
                parser_error(p, start, "expected ':' after the access specifier");
        } else if (p->kind != KEYWORD_IF_EXISTS) {
            parse_declaration(p, &(Specifiers){.place = IN_CLASS,
                                               .access = *access,
                                               .flags = tag->tag.specifiers & SPEC_INTERFACE});
        } else if (parse_existence_test(p, NULL) == EXISTENCE_HOLDS && nest(p)) {
            parse_members(p, tag, access);
            expect(p, TOKEN_RBRACE);
            p->depth--;
        }
        finish_construct(p, start, pack_mark);
    }
}

void parse_class_body(Parser *p, Syn *tag)
{
    const Surroundings around = p->around;
    p->around.is_extern_c = false;
    p->around.angle_closes = false;
    p->around.numbering.blocks += tag->tag.heads.count || p->around.numbering.block;
    p->around.numbering.block = 0;
    sema_open_class(p->sema, tag);
    if (p->kind == TOKEN_COLON)
        parse_bases(p, tag);
    expect(p, TOKEN_LBRACE);
    parse_members(p, tag, &(Access){default_access(tag)});
    expect(p, TOKEN_RBRACE);
    accept_gnu_attributes(p, &tag->tag.attributes);
    sema_close_class(p->sema, tag);
    p->around = around;
}

// identifier attribute* ('=' constant-expression)?
static Syn *parse_enumerator(Parser *p)
{
    Syn *enumerator = new_syn(p, SYN_ENUMERATOR, p->at);
    enumerator->declarator.name = parse_identifier(p);
    accept_attributes(p, &enumerator->declarator.attributes);
    if (accept(p, TOKEN_ASSIGN))
        enumerator->declarator.init = parse_conditional_expression(p);
    return enumerator;
}

// '{' (enumerator (',' enumerator)* ','?)? '}'
static void parse_enum_body(Parser *p, Syn *tag)
{
    const uint32_t mark = p->items.count;
    sema_open_enum(p->sema, tag);
    bool saved = open_bracket(p, TOKEN_LBRACE);
    if (!p->cxx && p->kind == TOKEN_RBRACE)
        parser_error(p, p->at, "an enumeration cannot be empty in C");
    while (p->kind != TOKEN_RBRACE) {
        Syn *enumerator = parse_enumerator(p);
        if (p->failed)
            break;
        sema_declare_enumerator(p->sema, tag, enumerator);
        push_item(p, enumerator);
        if (p->kind == TOKEN_IDENT)
            diag_error(p->ast->diag, end_of_token(p, &p->tokens[p->at - 1]),
                       "expected ',' between enumerators");
        else if (!accept(p, TOKEN_COMMA))
            break;
    }
    close_bracket(p, TOKEN_RBRACE, saved);
    tag->tag.enumerators = pop_items(p, mark);
    accept_gnu_attributes(p, &tag->tag.attributes);
    sema_close_enum(p->sema, tag);
}

// The `:` after an enumeration's name may also start a bit-field's width.
static bool starts_underlying_type(Parser *p, const Syn *tag, Place place)
{
    if (p->kind != TOKEN_COLON || place == IN_BARE_TYPE)
        return false;
    if (!tag->tag.name || (tag->tag.specifiers & SPEC_SCOPED) ||
        (p->cxx && place <= IN_BLOCK && place != IN_CLASS))
        return true;
    Position colon = position(p);
    advance(p);
    bool result = starts_specifiers(p);
    seek(p, colon);
    return result;
}

static Syn *parse_underlying_type(Parser *p)
{
    advance(p);
    Specifiers specifiers = {.place = IN_BARE_TYPE};
    parse_specifiers(p, &specifiers);
    return specifiers.type ? specifiers.type : parser_expected(p, "a type");
}

static Syn *parse_tag_keyword(Parser *p)
{
    TokenKind keyword = p->kind;
    const bool is_interface = current_ident(p)->text[0] == '_';
    Syn *tag = take_token(p, SYN_TAG);
    tag->tag.block = p->around.numbering.block;
    tag->tag.specifiers = is_interface ? SPEC_INTERFACE : 0;
    switch (keyword) {
    case KEYWORD_STRUCT: tag->op = TAG_STRUCT; break;
    case KEYWORD_CLASS: tag->op = TAG_CLASS; break;
    case KEYWORD_UNION: tag->op = TAG_UNION; break;
    default: tag->op = TAG_ENUM; break;
    }
    if (tag->op == TAG_ENUM && p->cxx && (accept(p, KEYWORD_CLASS) || accept(p, KEYWORD_STRUCT)))
        tag->tag.specifiers |= SPEC_SCOPED;
    return tag;
}

static void parse_tag_name(Parser *p, Syn *tag)
{
    if (p->kind != TOKEN_IDENT && p->kind != TOKEN_SCOPE && p->kind != KEYWORD_DECLTYPE)
        return;
    ParsedName name = parse_name(p, AS_TAG);
    if (name.is_prefix || name.syn->kind != SYN_NAME) {
        parser_expected(p, "identifier");
        return;
    }
    // A definition may be of a class that only a friend declaration has named.
    const bool may_be_hidden = name.meaning == NAME_UNDECLARED &&
                               !(name.syn->flags & SYN_HAS_ARGS) &&
                               (p->kind == TOKEN_LBRACE || p->kind == TOKEN_COLON);
    if (!may_be_hidden && (name.syn->name.qualifier || (name.syn->flags & SYN_HAS_ARGS))) {
        if (require_type(p, &name) != name.syn)
            parser_abandon(p);
    }
    tag->tag.name = name.syn;
    tag->at = name.syn->at;
}

static bool starts_class_body(const Parser *p, TokenKind kind)
{
    return kind == TOKEN_LBRACE || (kind == TOKEN_COLON && p->cxx);
}

static void accept_final(Parser *p, Syn *tag)
{
    if (!p->cxx || p->kind != TOKEN_IDENT || !starts_class_body(p, peek(p, 1)))
        return;
    const bool is_final = current_ident(p) == p->final || current_ident(p) == p->vendor_final;
    tag->tag.specifiers |= is_final ? SPEC_FINAL : 0;
    if (is_final || current_ident(p) == p->abstract)
        advance(p);
}

// Whether `;` follows the body at the cursor.
static bool body_ends_declaration(const Parser *p)
{
    TokenIndex at = p->kind == TOKEN_LBRACE ? end_of_brackets(p->tokens, p->at) : 0;
    while (at && p->tokens[at].kind == KEYWORD_ATTRIBUTE && p->tokens[at + 1].kind == TOKEN_LPAREN)
        at = end_of_brackets(p->tokens, at + 1);
    return at && p->tokens[at].kind == TOKEN_SEMICOLON;
}

static bool stands_alone(const Parser *p, const Syn *tag, const Specifiers *specifiers)
{
    if (specifiers->place > IN_BLOCK)
        return false;
    if (!(tag->tag.specifiers & SPEC_DEFINES))
        return p->kind == TOKEN_SEMICOLON &&
               (p->cxx || !p->microsoft || specifiers->place != IN_CLASS);
    // For other definitions it makes no difference, so they are spared the look past the body.
    return specifiers->heads.count || (!tag->tag.name && body_ends_declaration(p));
}

static void parse_tag_body(Parser *p, Syn *tag)
{
    if (tag->op == TAG_ENUM) {
        parse_enum_body(p, tag);
    } else if (sema_wants_class_deferred(p->sema, tag)) {
        Syn *deferred = defer_class_body(p, tag);
        if (!p->failed)
            sema_defer_class(p->sema, tag, deferred);
    } else {
        parse_class_body(p, tag);
    }
}

Syn *parse_tag(Parser *p, Specifiers *specifiers)
{
    Syn *tag = parse_tag_keyword(p);
    SynTag *parts = &tag->tag;
    accept_attributes(p, &parts->attributes);
    parse_tag_name(p, tag);
    bool defines = false;
    if (tag->op == TAG_ENUM) {
        if (starts_underlying_type(p, tag, specifiers->place))
            parts->underlying = parse_underlying_type(p);
        defines = p->kind == TOKEN_LBRACE && specifiers->place != IN_BARE_TYPE;
    } else if (specifiers->place != IN_BARE_TYPE) {
        accept_final(p, tag);
        defines = starts_class_body(p, p->kind);
    }
    if (!parts->name && !defines)
        parser_expected(p, "identifier or '{'");
    else if (defines && tag->op == TAG_ENUM && specifiers->heads.count &&
             !(parts->name && parts->name->name.qualifier))
        parser_fail(p, tag->at, "an enumeration cannot be a template");
    else if (defines && (specifiers->flags & SPEC_FRIEND))
        parser_fail(p, tag->at, "a friend declaration cannot define a type");
    else if (defines && (specifiers->flags & SPEC_INSTANTIATE))
        parser_fail(p, tag->at, "an explicit instantiation cannot define a type");
    if (p->failed)
        return parser_abandon(p);

    if (p->microsoft && (defines || p->kind == TOKEN_SEMICOLON))
        move_class_declspecs(p, &specifiers->attributes, &parts->attributes);
    parts->access = (uint8_t)specifiers->access;
    parts->specifiers |= defines ? SPEC_DEFINES : 0;
    if (stands_alone(p, tag, specifiers)) {
        parts->specifiers |= SPEC_ALONE | specifiers->flags;
        parts->heads = specifiers->heads;
    } else {
        parts->specifiers |= specifiers->flags & SPEC_TYPEDEF;
    }
    if ((parts->specifiers & SPEC_SCOPED) && !defines && !(parts->specifiers & SPEC_ALONE)) {
        parser_error(p, tag->at, "a reference to an enumeration must use 'enum', not 'enum class'");
        parts->specifiers &= ~SPEC_SCOPED;
    }
    if (sema_in_pattern(p->sema)) {
        tag->flags |= SYN_IS_DEPENDENT;
        p->dependent_count++;
    }
    sema_declare_tag(p->sema, tag);
    if (syn_is_users(p->sema, tag))
        warn_of_tag(p->sema, tag);
    if (defines)
        parse_tag_body(p, tag);
    return tag;
}

// These could follow a class in its own declaration, or start the next one.
static bool is_neutral_specifier(TokenKind kind)
{
    return kind == KEYWORD_CONST || kind == KEYWORD_CONSTEXPR || kind == KEYWORD_STATIC ||
           kind == KEYWORD_EXTERN || kind == KEYWORD_INLINE || kind == KEYWORD_TYPEDEF ||
           kind == KEYWORD_VIRTUAL;
}

bool lacks_semicolon_after_tag(Parser *p, const Syn *tag)
{
    if (!(tag->tag.specifiers & SPEC_DEFINES) || p->tokens[p->at - 1].kind != TOKEN_RBRACE)
        return false;
    uint32_t next = 0;
    while (is_neutral_specifier(peek(p, next)))
        next++;
    switch (peek(p, next)) {
    case KEYWORD_STATIC_ASSERT:
    case KEYWORD_PUBLIC:
    case KEYWORD_PROTECTED:
    case KEYWORD_PRIVATE:
    case TOKEN_STRING:
    case KEYWORD_STRUCT:
    case KEYWORD_CLASS:
    case KEYWORD_UNION:
    case KEYWORD_ENUM:
    case KEYWORD_TEMPLATE:
    case KEYWORD_NAMESPACE:
    case KEYWORD_USING:
    case KEYWORD_AUTO:
    case TOKEN_RBRACE:
    case TOKEN_EOF: return true;
    case TOKEN_IDENT:
        return peek(p, next + 1) == TOKEN_IDENT || peek(p, next + 1) == TOKEN_STAR ||
               peek(p, next + 1) == TOKEN_AMP;
    default: return is_simple_type_keyword(peek(p, next));
    }
}
