#include "parse/attribute.h"

#include "parse/attribute_place.h"

#include "parse/ambiguity.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/skip.h"
#include "sema/attribute.h"

#include <string.h>

static const AttributeInfo *find_gnu_attribute(Parser *p, Ident *name)
{
    void **slot = map_slot(p->arena, &p->attributes, name);
    if (!*slot)
        *slot =
            (void *)attribute_find(SYNTAX_GNU, NULL, ident_unwrapped(p->arena, name), p->microsoft);
    return *slot;
}

static Syn *parse_argument(Parser *p, AttributeKind kind, bool is_first)
{
    if (kind == ATTRIBUTE_MODE || kind == ATTRIBUTE_GUARD || (kind == ATTRIBUTE_FORMAT && is_first))
        return parse_identifier(p);
    if (kind == ATTRIBUTE_ALIGNAS && is_type_id(p, TYPE_IN_LIST))
        return parse_type_id(p);
    return parse_assignment_expression(p);
}

// '(' (('get' | 'put') '=' identifier ','?)+ ')'
static SynList parse_accessors(Parser *p)
{
    SynList accessors = {arena_array(p->arena, Syn *, 2), 2};
    expect(p, TOKEN_LPAREN);
    do {
        const char *role = p->kind == TOKEN_IDENT ? current_ident(p)->text : "";
        if (strcmp(role, "get") != 0 && strcmp(role, "put") != 0) {
            parser_expected(p, "'get' or 'put'");
            break;
        }
        advance(p);
        expect(p, TOKEN_ASSIGN);
        accessors.items[role[0] == 'p'] = parse_identifier(p);
    } while (accept(p, TOKEN_COMMA));
    expect(p, TOKEN_RPAREN);
    return accessors;
}

static SynList parse_arguments(Parser *p, AttributeKind kind)
{
    const uint32_t mark = p->items.count;
    bool saved = open_bracket(p, TOKEN_LPAREN);
    if (p->kind != TOKEN_RPAREN) {
        do {
            uint32_t pack_mark = p->packs.count;
            Syn *argument = parse_argument(p, kind, p->items.count == mark);
            push_item(p, accept_expansion(p, argument, pack_mark));
        } while (accept(p, TOKEN_COMMA));
    }
    close_bracket(p, TOKEN_RPAREN, saved);
    return pop_items(p, mark);
}

static bool has_checked_place(const Parser *p)
{
    return !p->microsoft && !(p->tokens[p->at].flags & TOKEN_IN_SYSTEM_HEADER);
}

// The cursor is at the attribute's last name. Pushes the attribute if it has an effect, or a place
// to be checked.
static void parse_attribute(Parser *p, const AttributeInfo *info)
{
    const bool is_standard = info && info->version > 1 && has_checked_place(p);
    const bool is_keyword =
        p->kind == KEYWORD_MICROSOFT_ATTRIBUTE || p->kind == KEYWORD_FORCE_INLINE;
    const TokenIndex at = p->at;
    const char *name = current_ident(p)->text;
    advance(p);
    if (!info)
        parser_warning(p, at, "unknown-attributes", "unknown attribute '%s' ignored", name);
    else if (info->kind == ATTRIBUTE_UNSUPPORTED)
        parser_error(p, at, "attribute '%s' is not supported yet", name);

    if (info && info->kind == ATTRIBUTE_NONNULL &&
        !(p->ast->lang->sanitizers.enabled & info->flags))
        info = NULL;

    // The C library has some such functions, which may be declared as long as they are not used.
    if (info && info->kind == ATTRIBUTE_I386_CONVENTION) {
        if (p->ast->target->processor != PROCESSOR_I386)
            info = NULL;
        else if (!source_is_system(p->ast->diag->sources, p->tokens[at].loc))
            parser_error(p, at, "attribute '%s' is not supported yet", name);
    }

    if (is_standard)
        check_attribute_arguments(p, info->name);
    SynList args = {0};
    const bool has_arguments = p->kind == TOKEN_LPAREN && !is_keyword;
    if (info && info->kind == ATTRIBUTE_PROPERTY)
        args = parse_accessors(p);
    else if (has_arguments && info && info->kind > ATTRIBUTE_FLAG)
        args = parse_arguments(p, info->kind);
    else if (has_arguments)
        skip_brackets(p);
    if (!info || (info->kind < ATTRIBUTE_FLAG && !is_standard))
        return;
    Syn *attribute = new_syn(p, SYN_ATTRIBUTE, at);
    attribute->flags = is_standard ? SYN_IS_STANDARD : 0;
    attribute->op = (uint8_t)info->kind;
    attribute->attribute.flags = info->flags;
    attribute->attribute.args = args;
    push_item(p, attribute);
}

static bool at_name(const Parser *p)
{
    return token_is_name(&p->tokens[p->at]);
}

// '__attribute__' '(' '(' attribute? (',' attribute?)* ')' ')'
static void parse_gnu_attributes(Parser *p)
{
    advance(p);
    expect(p, TOKEN_LPAREN);
    expect(p, TOKEN_LPAREN);
    do {
        if (at_name(p))
            parse_attribute(p, find_gnu_attribute(p, current_ident(p)));
    } while (accept(p, TOKEN_COMMA));
    expect(p, TOKEN_RPAREN);
    expect(p, TOKEN_RPAREN);
}

// Takes `name ::`, which C before C23 spells with two colons. Null if there is none.
static const char *accept_attribute_scope(Parser *p)
{
    bool has_colons = peek(p, 1) == TOKEN_COLON && peek(p, 2) == TOKEN_COLON;
    if (!at_name(p) || (peek(p, 1) != TOKEN_SCOPE && !has_colons))
        return NULL;
    const char *scope = ident_unwrapped(p->arena, current_ident(p));
    seek_token(p, p->at + (has_colons ? 3 : 2));
    return scope;
}

// '[' '[' ('using' name ':')? attribute? (',' attribute?)* ']' ']'
static void parse_standard_attributes(Parser *p)
{
    seek_token(p, p->at + 2);
    const char *common_scope = NULL;
    if (accept(p, KEYWORD_USING) && at_name(p)) {
        common_scope = ident_unwrapped(p->arena, current_ident(p));
        advance(p);
        expect(p, TOKEN_COLON);
    }
    do {
        const char *scope = common_scope ? common_scope : accept_attribute_scope(p);
        if (at_name(p))
            parse_attribute(p, attribute_find(SYNTAX_STANDARD, scope,
                                              ident_unwrapped(p->arena, current_ident(p)),
                                              p->microsoft));
    } while (accept(p, TOKEN_COMMA));
    expect(p, TOKEN_RBRACKET);
    expect(p, TOKEN_RBRACKET);
}

static void parse_microsoft_attribute(Parser *p)
{
    parse_attribute(p, attribute_find(SYNTAX_DECLSPEC, NULL, current_ident(p)->text, true));
}

// '__declspec' '(' (attribute ','?)* ')'
static void parse_declspec(Parser *p)
{
    advance(p);
    expect(p, TOKEN_LPAREN);
    while (at_name(p) || p->kind == TOKEN_STRING) {
        // A string is an annotation for Microsoft's analyser.
        if (!accept(p, TOKEN_STRING))
            parse_microsoft_attribute(p);
        else if (p->kind == TOKEN_LPAREN)
            skip_brackets(p);
        accept(p, TOKEN_COMMA);
    }
    expect(p, TOKEN_RPAREN);
}

void parse_keyword_attribute(Parser *p, SynList *list)
{
    const uint32_t mark = p->items.count;
    parse_microsoft_attribute(p);
    *list = join_lists(p, *list, pop_items(p, mark));
}

bool take_convention(Parser *p, SynList *list, unsigned declspec)
{
    const uint32_t mark = p->items.count;
    vec_each (attribute, *list) {
        if ((*attribute)->op != ATTRIBUTE_DECLSPEC || (*attribute)->attribute.flags != declspec)
            push_item(p, *attribute);
    }
    bool is_there = p->items.count - mark != list->count;
    if (is_there)
        *list = pop_items(p, mark);
    p->items.count = mark;
    return is_there;
}

uint32_t specifiers_of_attributes(const Parser *p, SynList list)
{
    uint32_t specifiers = 0;
    uint32_t declspecs = 0;
    vec_each (attribute, list) {
        if ((*attribute)->op == ATTRIBUTE_THREAD)
            specifiers |= p->cxx ? SPEC_THREAD_LOCAL : SPEC_GNU_THREAD;
        if ((*attribute)->op == ATTRIBUTE_DECLSPEC)
            declspecs |= (*attribute)->attribute.flags;
    }
    bool is_imported =
        (declspecs & (DECLSPEC_DLLIMPORT | DECLSPEC_DLLEXPORT)) == DECLSPEC_DLLIMPORT;
    return specifiers | (is_imported ? SPEC_EXTERN : 0);
}

bool has_using_if_exists(SynList list)
{
    vec_each (attribute, list) {
        if ((*attribute)->op == ATTRIBUTE_USING_IF_EXISTS)
            return true;
    }
    return false;
}

void parse_bracketed_attributes(Parser *p, SynList *list)
{
    const uint32_t mark = p->items.count;
    advance(p);
    while (at_name(p)) {
        if (strcmp(current_ident(p)->text, "uuid") == 0) {
            parse_microsoft_attribute(p);
        } else {
            advance(p);
            if (p->kind == TOKEN_LPAREN)
                skip_brackets(p);
        }
        accept(p, TOKEN_COMMA);
    }
    expect(p, TOKEN_RBRACKET);
    *list = join_lists(p, *list, pop_items(p, mark));
}

void move_class_declspecs(Parser *p, SynList *from, SynList *to)
{
    const uint32_t mark = p->items.count;
    vec_each (attribute, *from) {
        if ((*attribute)->op == ATTRIBUTE_GUID ||
            strcmp(p->tokens[(*attribute)->at].ident->text, "align") == 0)
            *to = join_lists(p, *to, (SynList){attribute, 1});
        else
            push_item(p, *attribute);
    }
    *from = pop_items(p, mark);
}

void parse_attribute_specifier(Parser *p, SynList *list)
{
    const uint32_t mark = p->items.count;
    if (p->kind == KEYWORD_ATTRIBUTE) {
        parse_gnu_attributes(p);
    } else if (p->kind == KEYWORD_DECLSPEC) {
        parse_declspec(p);
    } else if (p->kind == KEYWORD_MICROSOFT_ATTRIBUTE) {
        parse_microsoft_attribute(p);
    } else if (p->kind == KEYWORD_CONVENTION) {
        advance(p);
    } else if (p->kind == KEYWORD_ALIGNAS) {
        const bool is_standard = p->cxx && has_checked_place(p) && current_ident(p)->text[0] != '_';
        Syn *attribute = take_token(p, SYN_ATTRIBUTE);
        attribute->flags = is_standard ? SYN_IS_STANDARD : 0;
        attribute->op = ATTRIBUTE_ALIGNAS;
        attribute->attribute.args = parse_arguments(p, ATTRIBUTE_ALIGNAS);
        push_item(p, attribute);
    } else {
        parse_standard_attributes(p);
    }
    *list = join_lists(p, *list, pop_items(p, mark));
}

static SynList select_attributes(Parser *p, SynList list, bool changing_type)
{
    const uint32_t mark = p->items.count;
    vec_each (attribute, list) {
        if (((*attribute)->op >= ATTRIBUTE_MODE) == changing_type)
            push_item(p, *attribute);
    }
    return pop_items(p, mark);
}

Syn *apply_type_attributes(Parser *p, Syn *type, SynList *list)
{
    SynList changing = select_attributes(p, *list, true);
    if (!changing.count)
        return type;
    *list = select_attributes(p, *list, false);
    Syn *changed = new_syn(p, SYN_QUALIFIED_TYPE, type->at);
    changed->type.inner = type;
    changed->type.attributes = changing;
    return changed;
}
