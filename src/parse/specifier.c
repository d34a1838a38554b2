#include "parse/specifier.h"

#include "parse/ambiguity.h"
#include "parse/attribute.h"
#include "parse/attribute_place.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/skip.h"
#include "parse/tag.h"

#include <string.h>

// The keywords of a type, in whatever order they came.
typedef struct {
    TokenIndex at;
    TypeKind base; // TYPE_ERROR if there is none
    Syn *bit_width;
    uint8_t shorts;
    uint8_t longs;
    uint8_t quals;
    bool is_signed;
    bool is_unsigned;
    bool is_complex;
    bool has_any; // other than qualifiers
} TypeWords;

Syn *new_basic_type(Parser *p, TypeKind kind, TokenIndex at)
{
    Syn *type = new_syn(p, SYN_BASIC_TYPE, at);
    type->op = (uint8_t)kind;
    return type;
}

static Syn *wrap_type(Parser *p, SynKind kind, Syn *inner, unsigned quals)
{
    Syn *type = new_syn(p, kind, inner->at);
    type->flags = inner->flags & SYN_IS_DEPENDENT;
    type->type.inner = inner;
    type->type.quals = (uint8_t)quals;
    return type;
}

// clang-format off
static const uint8_t base_types[TOKEN_KIND_COUNT] = {
    [KEYWORD_VOID] = TYPE_VOID, [KEYWORD_BOOL] = TYPE_BOOL, [KEYWORD_CHAR] = TYPE_CHAR,
    [KEYWORD_CHAR8] = TYPE_CHAR8, [KEYWORD_CHAR16] = TYPE_CHAR16, [KEYWORD_CHAR32] = TYPE_CHAR32,
    [KEYWORD_WCHAR] = TYPE_WCHAR, [KEYWORD_INT] = TYPE_INT, [KEYWORD_INT128] = TYPE_INT128,
    [KEYWORD_FLOAT] = TYPE_FLOAT, [KEYWORD_DOUBLE] = TYPE_DOUBLE, [KEYWORD_FLOAT16] = TYPE_FLOAT16,
    [KEYWORD_FLOAT128] = TYPE_FLOAT128, [KEYWORD_AUTO] = TYPE_AUTO, [KEYWORD_AUTO_TYPE] = TYPE_AUTO,
    [KEYWORD_BIT_INT] = TYPE_INT,
};

static const uint32_t specifier_flags[TOKEN_KIND_COUNT] = {
    [KEYWORD_TYPEDEF] = SPEC_TYPEDEF, [KEYWORD_STATIC] = SPEC_STATIC,
    [KEYWORD_EXTERN] = SPEC_EXTERN, [KEYWORD_THREAD_LOCAL] = SPEC_THREAD_LOCAL,
    [KEYWORD_GNU_THREAD] = SPEC_GNU_THREAD, [KEYWORD_MUTABLE] = SPEC_MUTABLE,
    [KEYWORD_REGISTER] = SPEC_REGISTER, [KEYWORD_INLINE] = SPEC_INLINE,
    [KEYWORD_VIRTUAL] = SPEC_VIRTUAL, [KEYWORD_EXPLICIT] = SPEC_EXPLICIT,
    [KEYWORD_FRIEND] = SPEC_FRIEND, [KEYWORD_CONSTEXPR] = SPEC_CONSTEXPR,
    [KEYWORD_CONSTEVAL] = SPEC_CONSTEVAL, [KEYWORD_CONSTINIT] = SPEC_CONSTINIT,
    [KEYWORD_NORETURN] = SPEC_NORETURN,
};
// clang-format on

enum {
    STORAGE_CLASSES = SPEC_TYPEDEF | SPEC_STATIC | SPEC_EXTERN | SPEC_MUTABLE | SPEC_REGISTER
};

static unsigned qualifier_at_cursor(const Parser *p)
{
    switch (p->kind) {
    case KEYWORD_CONST: return QUAL_CONST;
    case KEYWORD_VOLATILE: return QUAL_VOLATILE;
    case KEYWORD_RESTRICT: return QUAL_RESTRICT;
    case KEYWORD_UNALIGNED: return QUAL_UNALIGNED;
    case KEYWORD_ATOMIC: return peek(p, 1) == TOKEN_LPAREN ? 0 : QUAL_ATOMIC;
    default: return 0;
    }
}

unsigned parse_qualifiers(Parser *p, SynList *attributes)
{
    for (unsigned quals = 0;; advance(p)) {
        accept_attributes(p, attributes);
        unsigned qualifier = qualifier_at_cursor(p);
        if (p->kind == KEYWORD_POINTER_SIZE)
            qualifier =
                strcmp(current_ident(p)->text, "__uptr") ? POINTER_NARROW : POINTER_UNSIGNED;
        if (!qualifier && p->kind != KEYWORD_NULLABILITY)
            return quals;
        quals |= qualifier;
    }
}

static void report_conflict(Parser *p)
{
    parser_fail(p, p->at, "cannot combine '%s' with the specifiers before it",
                token_spelling(&p->tokens[p->at]));
}

static void add_type_word(Parser *p, TypeWords *words)
{
    bool conflicts = false;
    if (p->kind == KEYWORD_SHORT) {
        conflicts = words->shorts++ || words->longs;
    } else if (p->kind == KEYWORD_LONG) {
        conflicts = words->longs++ == 2 || words->shorts;
    } else if (p->kind == KEYWORD_INT64) {
        conflicts = words->shorts || words->longs == 2;
        words->longs = 2;
    } else if (p->kind == KEYWORD_SIGNED) {
        conflicts = words->is_unsigned;
        words->is_signed = true;
    } else if (p->kind == KEYWORD_UNSIGNED) {
        conflicts = words->is_signed;
        words->is_unsigned = true;
    } else if (p->kind == KEYWORD_COMPLEX) {
        words->is_complex = true;
    } else {
        conflicts = words->base != TYPE_ERROR;
        words->base = base_types[p->kind];
        if ((words->base == TYPE_INT128 || words->base == TYPE_FLOAT16) &&
            p->ast->target->processor == PROCESSOR_I386)
            parser_error(p, p->at, "'%s' is not supported on this target", current_ident(p)->text);
    }
    if (!words->has_any)
        words->at = p->at;
    words->has_any = true;
    if (conflicts) {
        report_conflict(p);
    } else if (accept(p, KEYWORD_BIT_INT)) {
        bool saved = open_bracket(p, TOKEN_LPAREN);
        words->bit_width = parse_conditional_expression(p);
        close_bracket(p, TOKEN_RPAREN, saved);
    } else {
        advance(p);
    }
}

// TYPE_ERROR if the words make no type.
static TypeKind kind_of_words(const TypeWords *words)
{
    bool has_sign = words->is_signed || words->is_unsigned;
    bool has_size = words->shorts || words->longs;
    TypeKind base = words->base;
    if (base == TYPE_ERROR)
        base = has_sign || has_size ? TYPE_INT : TYPE_DOUBLE; // `_Complex` alone
    if (base == TYPE_INT) {
        TypeKind sized = words->shorts ? TYPE_SHORT : TYPE_INT + 2 * words->longs;
        return sized + words->is_unsigned;
    }
    if (base == TYPE_DOUBLE && words->longs == 1 && !has_sign)
        return TYPE_LONG_DOUBLE;
    if (has_size)
        return TYPE_ERROR;
    if (!has_sign)
        return base;
    if (base == TYPE_CHAR)
        return words->is_unsigned ? TYPE_UCHAR : TYPE_SCHAR;
    return base == TYPE_INT128 ? TYPE_INT128 + words->is_unsigned : TYPE_ERROR;
}

static Syn *type_of_words(Parser *p, const TypeWords *words)
{
    Syn *type = new_basic_type(p, kind_of_words(words), words->at);
    if (type->op == TYPE_ERROR)
        parser_error(p, words->at, "invalid combination of type specifiers");
    if (words->bit_width) {
        type = wrap_type(p, SYN_BIT_INT_TYPE, type, 0);
        type->type.operand = words->bit_width;
    }
    return words->is_complex ? wrap_type(p, SYN_COMPLEX_TYPE, type, 0) : type;
}

Syn *parse_simple_type(Parser *p)
{
    TypeWords words = {0};
    add_type_word(p, &words);
    return type_of_words(p, &words);
}

// Whether the `(` at the cursor, after the name of the class, starts a constructor's parameters
// rather than a member's declarator.
static bool starts_constructor_parameters(Parser *p, const Specifiers *specifiers)
{
    if (starts_parameter_list(p))
        return true;
    if (p->failed || peek(p, 1) != TOKEN_IDENT)
        return false;
    TokenKind next = peek(p, 2);
    if (next == TOKEN_SCOPE || next == TOKEN_LT) {
        Position open = position(p);
        advance(p);
        bool is_member_pointer = peek_name(p, AS_TYPE).is_prefix;
        seek(p, open);
        return !is_member_pointer;
    }
    // A field cannot be of its own class, so `A(x);` is a constructor with a mistake in it.
    if (next == TOKEN_RPAREN)
        return peek(p, 3) != TOKEN_LPAREN && !(specifiers->flags & (SPEC_STATIC | SPEC_TYPEDEF));
    return next != TOKEN_LPAREN && next != TOKEN_LBRACKET;
}

static bool starts_guide_parameters(Parser *p)
{
    TokenIndex end = end_of_brackets(p->tokens, p->at);
    return end && (p->tokens[end].kind == TOKEN_ARROW || (p->tokens[end].kind == KEYWORD_NOEXCEPT &&
                                                          p->tokens[end + 1].kind == TOKEN_ARROW));
}

// Whether the name just parsed, with no type before it, is what the declaration declares.
static bool is_declared_name(Parser *p, Specifiers *specifiers, const ParsedName *name)
{
    if (!p->cxx) {
        bool type_was_meant = p->kind == TOKEN_IDENT || p->kind == TOKEN_STAR ||
                              qualifier_at_cursor(p) || specifiers->place >= IN_TYPE_ID;
        return !names_type(name) && !type_was_meant;
    }
    if (name->meaning == NAME_UNDECLARED && p->kind == TOKEN_ASSIGN &&
        specifiers->place <= IN_BLOCK)
        return true;
    if (specifiers->place > IN_CLASS)
        return false;
    if (name->meaning == NAME_VALUE && !name->is_prefix && specifiers->place == IN_NAMESPACE &&
        (p->kind == TOKEN_DOT || p->kind == TOKEN_ARROW || p->kind == TOKEN_ASSIGN ||
         p->kind == TOKEN_SHL)) {
        parser_fail(p, name->start, "a statement cannot stand outside a function");
        return false;
    }
    if (name->is_prefix)
        return true;
    if (name->syn->kind != SYN_NAME || (p->kind != TOKEN_LPAREN && !starts_attribute(p)))
        return false;
    bool is_qualified = name->syn->name.qualifier;
    bool is_member = specifiers->place == IN_CLASS && !(specifiers->flags & SPEC_FRIEND);
    if ((is_qualified || is_member) && names_constructor(p, name->syn))
        return is_qualified ||
               (p->kind == TOKEN_LPAREN ? starts_constructor_parameters(p, specifiers)
                                        : starts_standard_attribute(p));
    if (p->kind != TOKEN_LPAREN)
        return false;
    if (name->meaning == NAME_TYPE_TEMPLATE && starts_guide_parameters(p)) {
        specifiers->flags |= SPEC_GUIDE;
        return true;
    }
    return !names_type(name) && name->meaning != NAME_DEPENDENT;
}

// A name without a template parameter may only look dependent, as `decltype(local)::type` can.
static bool has_template_parameter(const Syn *name)
{
    for (; name && name->kind == SYN_NAME; name = name->name.qualifier) {
        if (name->name.found && name->name.found->decl->kind == DECL_TEMPLATE_PARAM)
            return true;
        vec_each (arg, name->name.args) {
            if (has_template_parameter(*arg))
                return true;
        }
    }
    return false;
}

bool repeats_class_name(const Syn *name)
{
    if (name->kind != SYN_NAME || (name->flags & SYN_IS_DEPENDENT))
        return false;
    const Syn *qualifier = name->name.qualifier;
    return qualifier && qualifier->kind == SYN_NAME && qualifier->name.ident == name->name.ident &&
           qualifier->name.found &&
           (qualifier->name.found->decl->kind == DECL_CLASS ||
            (qualifier->name.found->decl->kind == DECL_TEMPLATE &&
             qualifier->name.found->decl->tmpl.kind == TEMPLATE_CLASS)) &&
           !(name->flags & SYN_HAS_TYPENAME);
}

// False if the name at the cursor belongs to the declarator.
static bool parse_named_type(Parser *p, Specifiers *specifiers)
{
    ParsedName name = parse_name(p, AS_TYPE);
    if (constrains_placeholder(&name)) {
        specifiers->concept = name.syn;
        return true;
    }
    if (is_declared_name(p, specifiers, &name)) {
        unread_name(p, name);
        return false;
    }
    if (name.meaning == NAME_DEPENDENT && !name.is_prefix && has_template_parameter(name.syn) &&
        (specifiers->place == IN_BLOCK || specifiers->place == IN_CONDITION) &&
        !p->ast->lang->ms_compatible)
        parser_error(p, name.start, "missing 'typename' before dependent type name '%s'",
                     name.syn->name.ident->text);
    else if (specifiers->place <= IN_BLOCK &&
             (p->kind == TOKEN_IDENT || p->kind == TOKEN_STAR || p->kind == TOKEN_AMP ||
              (p->kind == TOKEN_LPAREN && specifiers->place == IN_BLOCK)) &&
             !name.is_prefix && !p->microsoft && repeats_class_name(name.syn))
        parser_error(p, name.syn->at,
                     "this qualified name is that of a constructor, not of a type");
    specifiers->type = require_type(p, &name);
    return true;
}

// '_Atomic' '(' type-id ')'
static Syn *parse_atomic_type(Parser *p)
{
    advance(p);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *inner = parse_type_id(p);
    close_bracket(p, TOKEN_RPAREN, saved);
    if ((inner->kind == SYN_QUALIFIED_TYPE || inner->kind == SYN_POINTER_TYPE) &&
        (inner->type.quals & (QUAL_CV | QUAL_ATOMIC)))
        parser_error(p, inner->at, "'_Atomic' cannot be applied to a qualified type");
    return wrap_type(p, SYN_QUALIFIED_TYPE, inner, QUAL_ATOMIC);
}

static void add_flag(Parser *p, Specifiers *specifiers, uint32_t *written)
{
    uint32_t flag = specifier_flags[p->kind];
    const char *spelling = current_ident(p)->text;
    if (flag == SPEC_THREAD_LOCAL && (!p->cxx || spelling[0] == '_'))
        flag = SPEC_GNU_THREAD;
    if (specifiers->place >= IN_PARAMETER &&
        (flag != SPEC_REGISTER || specifiers->place != IN_PARAMETER)) {
        parser_fail(p, p->at, "'%s' is not allowed here", spelling);
        return;
    }
    if ((flag & STORAGE_CLASSES) && (*written & STORAGE_CLASSES & ~flag)) {
        report_conflict(p);
        return;
    }
    *written |= flag;
    specifiers->flags |= flag;
    advance(p);
    if (flag == SPEC_EXPLICIT && p->kind == TOKEN_LPAREN) {
        bool saved = open_bracket(p, TOKEN_LPAREN);
        specifiers->explicit_condition = parse_conditional_expression(p);
        close_bracket(p, TOKEN_RPAREN, saved);
    }
}

static bool is_tag_keyword(TokenKind kind)
{
    return kind == KEYWORD_STRUCT || kind == KEYWORD_CLASS || kind == KEYWORD_UNION ||
           kind == KEYWORD_ENUM;
}

// In C++98, as an extension, and in C23 it is a placeholder only where it cannot be a storage
// class. Later C++ tolerates the storage class before a keyword.
static bool auto_is_storage_class(const Parser *p, const Specifiers *specifiers,
                                  const TypeWords *words)
{
    TokenKind next = peek(p, 1);
    if (p->cxx && p->ast->lang->year >= 2011)
        return is_simple_type_keyword(next) || is_tag_keyword(next);
    if ((!p->cxx && p->ast->lang->year < 2023) || specifiers->type || words->has_any)
        return true;
    if (next == TOKEN_IDENT) {
        next = peek(p, 2);
        return next == TOKEN_IDENT || next == TOKEN_SCOPE || next == TOKEN_LT ||
               next == TOKEN_STAR || next == TOKEN_AMP;
    }
    return base_types[next] || is_simple_type_keyword(next) || is_tag_keyword(next);
}

// False if no specifier stands at the cursor.
static bool parse_specifier(Parser *p, Specifiers *specifiers, TypeWords *words, uint32_t *written)
{
    if (starts_name(p))
        return !specifiers->type && !words->has_any && parse_named_type(p, specifiers);
    unsigned qualifier = qualifier_at_cursor(p);
    bool is_storage_auto = p->kind == KEYWORD_AUTO && auto_is_storage_class(p, specifiers, words);
    if (is_storage_auto && specifiers->place == IN_NAMESPACE)
        parser_error(p, p->at, "'auto' cannot be used at file scope");
    else if (is_storage_auto && p->cxx && p->ast->lang->year >= 2011)
        parser_warning(p, p->at, "auto-storage-class", "'auto' is no storage class since C++11");
    if (qualifier || is_storage_auto || p->kind == KEYWORD_EXTENSION ||
        p->kind == KEYWORD_NULLABILITY) {
        words->quals |= qualifier;
        advance(p);
    } else if (specifier_flags[p->kind]) {
        add_flag(p, specifiers, written);
    } else if (base_types[p->kind] || is_simple_type_keyword(p->kind) ||
               p->kind == KEYWORD_COMPLEX) {
        if (specifiers->type)
            report_conflict(p);
        else
            add_type_word(p, words);
    } else if (is_tag_keyword(p->kind) || p->kind == KEYWORD_ATOMIC) {
        if (specifiers->type || words->has_any)
            report_conflict(p);
        else if (p->kind == KEYWORD_ATOMIC)
            specifiers->type = parse_atomic_type(p);
        else
            specifiers->type = specifiers->tag = parse_tag(p, specifiers);
    } else if (p->kind == KEYWORD_FORCE_INLINE) {
        specifiers->flags |= SPEC_INLINE;
        parse_keyword_attribute(p, &specifiers->attributes);
    } else if (starts_attribute(p)) {
        const uint32_t first = specifiers->attributes.count;
        parse_attribute_specifier(p, &specifiers->attributes);
        if (*written || words->has_any || words->quals || specifiers->type)
            check_late_attributes(p, specifiers->attributes, first);
    } else {
        return false;
    }
    return true;
}

void parse_specifiers(Parser *p, Specifiers *specifiers)
{
    if (!nest(p))
        return;
    TypeWords words = {0};
    uint32_t written = 0;
    while (parse_specifier(p, specifiers, &words, &written)) {
        if (specifiers->tag && lacks_semicolon_after_tag(p, specifiers->tag))
            break;
    }
    p->depth--;
    if (words.has_any)
        specifiers->type = type_of_words(p, &words);
    if (words.base == TYPE_AUTO)
        specifiers->placeholder = specifiers->type;
    if (specifiers->concept && specifiers->type && specifiers->type->kind == SYN_BASIC_TYPE)
        specifiers->type->type.operand = specifiers->concept;
    else if (specifiers->concept)
        parser_fail(p, specifiers->concept->at, "expected 'auto' or 'decltype(auto)' after this");
    if (!words.quals)
        return;
    if (!specifiers->type && !p->cxx)
        specifiers->type = p->kind == TOKEN_SEMICOLON ? new_basic_type(p, TYPE_INT, p->at)
                                                      : implicit_int(p, p->at);
    if (specifiers->type)
        specifiers->type = wrap_type(p, SYN_QUALIFIED_TYPE, specifiers->type, words.quals);
    else
        parser_expected(p, "a type");
}
