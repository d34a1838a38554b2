#include "parse/statement.h"

#include "parse/ambiguity.h"
#include "parse/attribute.h"
#include "parse/attribute_place.h"
#include "parse/declaration.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/microsoft.h"
#include "parse/name.h"
#include "sema/attribute.h"

#include <string.h>

static Syn *parse_statement(Parser *p, bool may_give_value);

static Syn *check_now(Parser *p, Syn *syn)
{
    return p->failed ? syn : sema_check_now(p->sema, syn);
}

// A declaration that failed halfway has still declared its first names.
static Syn *check_declaration(Parser *p, Syn *declaration)
{
    return sema_check_now(p->sema, declaration);
}

// ---- Blocks

// Gives the number of the block around it.
static uint32_t number_block(Parser *p)
{
    Numbering *numbering = &p->around.numbering;
    uint32_t outer = numbering->block;
    numbering->block = ++numbering->blocks;
    return outer;
}

static Syn *parse_numbered(Parser *p, Syn *(*parse)(Parser *p))
{
    uint32_t outer = number_block(p);
    Syn *statement = parse(p);
    p->around.numbering.block = outer;
    return statement;
}

// '__label__' identifier (',' identifier)* ';'
static void push_local_labels(Parser *p)
{
    advance(p);
    do {
        if (p->kind == TOKEN_IDENT)
            push_item(p, check_now(p, take_token(p, SYN_LOCAL_LABEL)));
        else
            parser_expected(p, "identifier");
    } while (accept(p, TOKEN_COMMA));
    expect(p, TOKEN_SEMICOLON);
}

static void push_statements(Parser *p, bool gives_value);

// A test that depends on a template parameter acts as `if constexpr`.
static void push_existence_test(Parser *p)
{
    Syn *statement = new_syn(p, SYN_IF, p->at);
    const Existence existence = parse_existence_test(p, &statement->stmt.value);
    if (existence == EXISTENCE_DEPENDS) {
        statement->flags |= SYN_IS_CONSTEXPR;
        statement->stmt.body = parse_statement(p, false);
        push_item(p, statement);
    } else if (existence == EXISTENCE_HOLDS && nest(p)) {
        push_statements(p, false);
        expect(p, TOKEN_RBRACE);
        p->depth--;
    }
}

static void push_statements(Parser *p, bool gives_value)
{
    while (p->kind != TOKEN_RBRACE && p->kind != TOKEN_EOF) {
        const TokenIndex start = p->at;
        const uint32_t pack_mark = p->packs.count;
        if (p->kind == KEYWORD_LABEL) {
            push_local_labels(p);
        } else if (p->kind == KEYWORD_IF_EXISTS) {
            push_existence_test(p);
        } else {
            Syn *statement = parse_statement(p, gives_value);
            if (!p->failed)
                push_item(p, statement);
        }
        finish_construct(p, start, pack_mark);
    }
}

// '{' statement* '}', in the current scope.
static Syn *parse_braced_statements(Parser *p, bool gives_value)
{
    const uint32_t mark = p->items.count;
    Syn *block = new_syn(p, SYN_BLOCK, p->at);
    bool saved = open_bracket(p, TOKEN_LBRACE);
    push_statements(p, gives_value);
    block->stmt.end = p->at;
    block->stmt.list = pop_items(p, mark);
    close_bracket(p, TOKEN_RBRACE, saved);
    return block;
}

static Syn *parse_scoped_block(Parser *p, bool gives_value)
{
    Scope *outer = sema_scope(p->sema);
    sema_open_block(p->sema);
    uint32_t outer_number = number_block(p);
    Syn *block = parse_braced_statements(p, gives_value);
    p->around.numbering.block = outer_number;
    sema_restore_scope(p->sema, outer);
    return block;
}

static Syn *parse_block(Parser *p)
{
    return parse_scoped_block(p, false);
}

Syn *parse_valued_block(Parser *p)
{
    return parse_scoped_block(p, true);
}

static bool starts_declaration(Parser *p)
{
    if (p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_COLON)
        return false;
    return starts_special_declaration(p->kind) || is_declaration(p, false);
}

static Syn *parse_implicit_block(Parser *p)
{
    if (!starts_declaration(p))
        return parse_statement(p, false);
    const uint32_t mark = p->items.count;
    Scope *outer = sema_scope(p->sema);
    sema_open_block(p->sema);
    Syn *block = new_syn(p, SYN_BLOCK, p->at);
    push_item(p, parse_statement(p, false));
    block->stmt.list = pop_items(p, mark);
    block->stmt.end = p->at - 1;
    sema_restore_scope(p->sema, outer);
    return block;
}

// The body of an `if` or a loop, which is a scope even without braces.
static Syn *parse_substatement(Parser *p)
{
    return parse_numbered(p, parse_implicit_block);
}

// ---- Selection and iteration. Their caller leaves the scopes that they open.

// An expression; or, in a scope that this opens, a SYN_DECLARATION or the start of a SYN_RANGE.
static Syn *parse_header_part(Parser *p, bool is_condition)
{
    if (!is_declaration(p, is_condition))
        return parse_expression(p);
    sema_open_block(p->sema);
    return parse_local_declaration(p, IN_CONDITION, (SynList){0});
}

static Syn *finish_condition(Parser *p, Syn *part)
{
    if (part->kind == SYN_RANGE)
        parser_missing(p, TOKEN_RPAREN);
    if (part->kind != SYN_DECLARATION)
        return check_now(p, part);
    const Syn *variable = part->operands.count == 1 ? part->operands.items[0] : NULL;
    if (!p->cxx || !variable || variable->kind != SYN_DECLARATOR || !variable->declarator.init ||
        variable->declarator.init->kind == SYN_ARGUMENTS)
        parser_fail(p, part->at, "expected an expression or one initialized variable");
    return check_declaration(p, part);
}

static Syn *finish_init_statement(Parser *p, Syn *part)
{
    expect(p, TOKEN_SEMICOLON);
    if (part->kind == SYN_DECLARATION)
        return check_declaration(p, part);
    Syn *statement = new_syn(p, SYN_EXPR_STATEMENT, part->at);
    statement->stmt.value = part;
    return check_now(p, statement);
}

// An init-statement that is empty or declares an alias. False if none is at the cursor.
static bool accept_special_init(Parser *p, Syn *statement)
{
    if (p->kind != KEYWORD_USING)
        return accept(p, TOKEN_SEMICOLON);
    if (peek(p, 1) != TOKEN_IDENT || peek(p, 2) == TOKEN_SCOPE)
        parser_fail(p, p->at, "only an alias can be declared with 'using' here");
    sema_open_block(p->sema);
    statement->stmt.init = parse_statement(p, false);
    return true;
}

// '(' init-statement? condition ')'
static void parse_selection_header(Parser *p, Syn *statement)
{
    expect(p, TOKEN_LPAREN);
    bool has_init = p->cxx && accept_special_init(p, statement);
    Syn *part = parse_header_part(p, has_init);
    if (p->kind == TOKEN_SEMICOLON && p->cxx && !has_init) {
        statement->stmt.init = finish_init_statement(p, part);
        part = parse_header_part(p, true);
    }
    statement->stmt.value = finish_condition(p, part);
    expect(p, TOKEN_RPAREN);
}

static Syn *parse_consteval_branch(Parser *p, bool is_immediate)
{
    if (!is_immediate)
        return parse_substatement(p);
    const bool was_immediate = sema_set_immediate(p->sema, true);
    Syn *branch = parse_substatement(p);
    sema_set_immediate(p->sema, was_immediate);
    return branch;
}

// '!'? 'consteval' block ('else' statement)?
static void parse_consteval_branches(Parser *p, Syn *statement)
{
    const bool is_negated = accept(p, TOKEN_BANG);
    statement->op = is_negated ? OP_NOT : OP_NONE;
    expect(p, KEYWORD_CONSTEVAL);
    if (p->kind != TOKEN_LBRACE)
        parser_missing(p, TOKEN_LBRACE);
    statement->stmt.body = parse_consteval_branch(p, !is_negated);
    if (!accept(p, KEYWORD_ELSE))
        return;
    if (p->kind != TOKEN_LBRACE)
        parser_missing(p, TOKEN_LBRACE);
    statement->stmt.otherwise = parse_consteval_branch(p, is_negated);
}

// 'if' 'constexpr'? header statement ('else' statement)?
// A chain of `else if` does not count as nesting.
static Syn *parse_if(Parser *p)
{
    Syn *first = NULL;
    for (Syn **next = &first;; check_chain(p, ++p->links)) {
        Syn *statement = take_token(p, SYN_IF);
        *next = statement;
        if (p->kind == KEYWORD_CONSTEVAL || (p->kind == TOKEN_BANG && p->cxx20)) {
            parse_consteval_branches(p, statement);
            return first;
        }
        if (p->cxx && accept(p, KEYWORD_CONSTEXPR))
            statement->flags |= SYN_IS_CONSTEXPR;
        parse_selection_header(p, statement);
        statement->stmt.body = parse_substatement(p);
        if (!accept(p, KEYWORD_ELSE))
            return first;
        next = &statement->stmt.otherwise;
        if (p->kind != KEYWORD_IF) {
            *next = parse_substatement(p);
            return first;
        }
        // One scope for the `else`, and one for the `if`.
        number_block(p);
        number_block(p);
    }
}

// With `[[fallthrough]]` before it, it must lead straight to a label of a switch.
static Syn *parse_empty_statement(Parser *p)
{
    const Token *token = &p->tokens[p->at];
    const bool falls_through = token[-1].kind == TOKEN_RBRACKET && token[-3].kind == TOKEN_IDENT &&
                               strcmp(token[-3].ident->text, "fallthrough") == 0;
    const TokenKind next = peek(p, 1);
    const bool acts_next = next == KEYWORD_RETURN || next == KEYWORD_BREAK ||
                           (next == TOKEN_IDENT && peek(p, 2) != TOKEN_COLON);
    if (falls_through && !p->around.is_in_switch)
        parser_error(p, p->at, "fallthrough annotation is outside switch statement");
    else if (falls_through && acts_next && !sema_in_pattern(p->sema))
        parser_error(p, p->at, "fallthrough annotation does not directly precede switch label");
    return take_token(p, SYN_EMPTY);
}

static Syn *parse_switch(Parser *p)
{
    Syn *statement = take_token(p, SYN_SWITCH);
    parse_selection_header(p, statement);
    const bool was_in_switch = p->around.is_in_switch;
    p->around.is_in_switch = true;
    statement->stmt.body = parse_implicit_block(p);
    p->around.is_in_switch = was_in_switch;
    return statement;
}

static Syn *parse_while(Parser *p)
{
    Syn *statement = take_token(p, SYN_WHILE);
    expect(p, TOKEN_LPAREN);
    statement->stmt.value = finish_condition(p, parse_header_part(p, true));
    expect(p, TOKEN_RPAREN);
    statement->stmt.body = parse_substatement(p);
    return statement;
}

static Syn *parse_do(Parser *p)
{
    Syn *statement = take_token(p, SYN_DO);
    statement->stmt.body = parse_substatement(p);
    expect(p, KEYWORD_WHILE);
    expect(p, TOKEN_LPAREN);
    statement->stmt.value = check_now(p, parse_expression(p));
    expect(p, TOKEN_RPAREN);
    expect(p, TOKEN_SEMICOLON);
    return statement;
}

// 'for' '(' init-statement condition? ';' expression? ')' statement
// 'for' '(' init-statement? declaration ':' range ')' statement
static Syn *parse_for(Parser *p)
{
    Syn *statement = take_token(p, SYN_FOR);
    expect(p, TOKEN_LPAREN);
    Syn *part = accept_special_init(p, statement) ? NULL : parse_header_part(p, false);
    if (!part || part->kind != SYN_RANGE) {
        if (part)
            statement->stmt.init = finish_init_statement(p, part);
        part = p->kind == TOKEN_SEMICOLON ? NULL : parse_header_part(p, true);
    }
    if (part && part->kind == SYN_RANGE) {
        statement->kind = SYN_RANGE_FOR;
        expect(p, TOKEN_COLON);
        part->stmt.value = parse_expression_or_braced_list(p);
        statement->stmt.value = check_now(p, part);
    } else {
        statement->stmt.value = part ? finish_condition(p, part) : NULL;
        expect(p, TOKEN_SEMICOLON);
        if (p->kind != TOKEN_RPAREN)
            statement->stmt.step = check_now(p, parse_expression(p));
    }
    expect(p, TOKEN_RPAREN);
    statement->stmt.body = parse_implicit_block(p);
    return statement;
}

static Syn *parse_in_own_scope(Parser *p, Syn *(*parse)(Parser *p))
{
    Scope *outer = sema_scope(p->sema);
    // In C an expression can declare a tag, which since C99 stays inside the statement.
    if (!p->cxx && p->ast->lang->year >= 1999)
        sema_open_block(p->sema);
    Syn *statement = parse_numbered(p, parse);
    sema_restore_scope(p->sema, outer);
    return statement;
}

// ---- Labels and jumps

static bool starts_label(const Parser *p)
{
    return p->kind == KEYWORD_CASE || p->kind == KEYWORD_DEFAULT ||
           (p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_COLON);
}

// (identifier | 'default' | 'case' constant-expression ('...' constant-expression)?) ':'
static Syn *parse_label(Parser *p)
{
    const TokenKind kind = p->kind;
    Syn *label = take_token(p, kind == TOKEN_IDENT ? SYN_LABEL : SYN_CASE);
    if (kind == KEYWORD_CASE) {
        label->stmt.value = parse_conditional_expression(p);
        if (accept(p, TOKEN_ELLIPSIS))
            label->stmt.step = parse_conditional_expression(p);
    }
    expect(p, TOKEN_COLON);
    return label;
}

// A run of labels does not count as nesting.
static Syn *parse_labeled_statement(Parser *p, bool may_give_value)
{
    Syn *first = NULL;
    Syn **next = &first;
    for (; starts_label(p); check_chain(p, ++p->links)) {
        *next = parse_label(p);
        next = &(*next)->stmt.body;
    }
    // An error in the statement must not take the labels with it.
    if (p->failed || p->kind == TOKEN_RBRACE) {
        *next = new_syn(p, SYN_EMPTY, p->at);
        return first;
    }
    const TokenIndex start = p->at;
    *next = parse_statement(p, may_give_value);
    if (p->failed) {
        *next = new_syn(p, SYN_EMPTY, start);
        parser_recover(p, start);
    }
    return first;
}

// 'goto' (identifier | '*' expression)
static Syn *parse_goto(Parser *p)
{
    advance(p);
    if (p->kind != TOKEN_IDENT && p->kind != TOKEN_STAR)
        return parser_expected(p, "identifier");
    const bool is_computed = p->kind == TOKEN_STAR;
    Syn *statement = take_token(p, SYN_GOTO);
    if (is_computed)
        statement->stmt.value = parse_expression(p);
    return statement;
}

static Syn *end_statement(Parser *p, Syn *statement)
{
    expect(p, TOKEN_SEMICOLON);
    return statement;
}

static Syn *parse_return(Parser *p, SynList attributes)
{
    Syn *statement = take_token(p, SYN_RETURN);
    vec_each (attribute, attributes)
        statement->op |= (*attribute)->op == ATTRIBUTE_MUST_TAIL;
    if (p->kind != TOKEN_SEMICOLON)
        statement->stmt.value = parse_expression_or_braced_list(p);
    return check_now(p, end_statement(p, statement));
}

// ---- Exceptions

// 'catch' '(' (parameter | '...') ')' block
static Syn *parse_handler(Parser *p)
{
    Syn *handler = take_token(p, SYN_HANDLER);
    sema_open_block(p->sema);
    expect(p, TOKEN_LPAREN);
    if (!accept(p, TOKEN_ELLIPSIS)) {
        Syn *caught = new_syn(p, SYN_CAUGHT, p->at);
        caught->stmt.init = parse_parameter(p, IN_PARAMETER, NULL);
        handler->stmt.init = check_now(p, caught);
    }
    expect(p, TOKEN_RPAREN);
    number_block(p);
    handler->stmt.body = parse_braced_statements(p, false);
    return handler;
}

// block handler+
static Syn *parse_try_blocks(Parser *p, TokenIndex at)
{
    const uint32_t mark = p->items.count;
    Syn *statement = new_syn(p, SYN_TRY, at);
    statement->stmt.body = parse_block(p);
    if (p->kind != KEYWORD_CATCH)
        parser_missing(p, KEYWORD_CATCH);
    while (p->kind == KEYWORD_CATCH)
        push_item(p, parse_in_own_scope(p, parse_handler));
    statement->stmt.list = pop_items(p, mark);
    return statement;
}

// '__try' block ('__except' '(' expression ')' | '__finally') block
static Syn *parse_seh_try(Parser *p)
{
    const uint8_t states = p->around.seh_states;
    Syn *statement = take_token(p, SYN_SEH_TRY);
    statement->stmt.body = parse_block(p);
    if (accept(p, KEYWORD_SEH_FINALLY)) {
        p->around.seh_states = states | 1 << SEH_ABNORMAL;
    } else if (p->kind == TOKEN_IDENT && (strcmp(current_ident(p)->text, "__except") == 0 ||
                                          strcmp(current_ident(p)->text, "_except") == 0)) {
        advance(p);
        expect(p, TOKEN_LPAREN);
        p->around.seh_states = states | 1 << SEH_CODE | 1 << SEH_INFO;
        statement->stmt.value = check_now(p, parse_expression(p));
        p->around.seh_states = states | 1 << SEH_CODE;
        p->around.numbering.blocks++;
        expect(p, TOKEN_RPAREN);
    } else {
        parser_expected(p, "'__except' or '__finally'");
    }
    statement->stmt.otherwise = parse_block(p);
    p->around.seh_states = states;
    return statement;
}

// ---- Statements

static Syn *parse_expression_statement(Parser *p, bool may_give_value)
{
    Syn *statement = new_syn(p, SYN_EXPR_STATEMENT, p->at);
    statement->stmt.value = parse_expression(p);
    expect(p, TOKEN_SEMICOLON);
    // Empty statements after it do not count.
    uint32_t empty_count = 0;
    while (may_give_value && peek(p, empty_count) == TOKEN_SEMICOLON)
        empty_count++;
    if (empty_count && peek(p, empty_count) == TOKEN_RBRACE)
        seek_token(p, p->at + empty_count);
    return may_give_value && p->kind == TOKEN_RBRACE ? statement : check_now(p, statement);
}

static Syn *parse_any_statement(Parser *p, bool may_give_value)
{
    SynList attributes = {0};
    do
        accept_attributes(p, &attributes);
    while (accept(p, KEYWORD_EXTENSION));

    if (attributes.count && !starts_label(p) && !starts_declaration(p))
        check_statement_attributes(p, attributes);
    switch (p->kind) {
    case TOKEN_LBRACE: return parse_block(p);
    case TOKEN_SEMICOLON: return parse_empty_statement(p);
    case KEYWORD_IF: return parse_in_own_scope(p, parse_if);
    case KEYWORD_SWITCH: return parse_in_own_scope(p, parse_switch);
    case KEYWORD_WHILE: return parse_in_own_scope(p, parse_while);
    case KEYWORD_FOR: return parse_in_own_scope(p, parse_for);
    case KEYWORD_DO: return parse_do(p);
    case KEYWORD_ELSE: return parser_fail(p, p->at, "'else' without a matching 'if'");
    case KEYWORD_GOTO: return end_statement(p, parse_goto(p));
    case KEYWORD_BREAK: return end_statement(p, take_token(p, SYN_BREAK));
    case KEYWORD_CONTINUE: return end_statement(p, take_token(p, SYN_CONTINUE));
    case KEYWORD_RETURN:
    case KEYWORD_CO_RETURN: return parse_return(p, attributes);
    case KEYWORD_ASM: return end_statement(p, parse_asm_statement(p));
    case KEYWORD_SEH_TRY: return parse_seh_try(p);
    case KEYWORD_SEH_LEAVE: return end_statement(p, take_token(p, SYN_SEH_LEAVE));
    case KEYWORD_TRY: advance(p); return parse_try_blocks(p, p->at - 1);
    default: break;
    }
    if (starts_label(p))
        return parse_labeled_statement(p, may_give_value);
    if (starts_declaration(p))
        return check_declaration(p, parse_local_declaration(p, IN_BLOCK, attributes));
    return parse_expression_statement(p, may_give_value);
}

// `may_give_value` is for the statements directly in a statement expression.
static Syn *parse_statement(Parser *p, bool may_give_value)
{
    if (!nest(p))
        return parser_abandon(p);
    const uint32_t links = p->links;
    Syn *statement = parse_any_statement(p, may_give_value);
    p->links = links;
    p->depth--;
    return statement;
}

// ---- Function bodies

// name (arguments | braced-list) '...'?
static Syn *parse_member_initializer(Parser *p)
{
    const uint32_t pack_mark = p->packs.count;
    if (!starts_name(p))
        return parser_expected(p, "a member or base class");
    ParsedName name = parse_name(p, AS_TYPE);
    if (name.is_prefix || (p->kind != TOKEN_LPAREN && p->kind != TOKEN_LBRACE))
        return parser_expected(p, name.is_prefix ? "identifier" : "'(' or '{'");
    // A member is meant, even if a parameter pack has its name.
    if (name.meaning == NAME_VALUE)
        p->packs.count = pack_mark;
    Syn *init = parse_direct_initializer(p);
    return accept_expansion(p, NEW_OPERATION(p, SYN_MEMBER_INIT, name.start, name.syn, init),
                            pack_mark);
}

// 'try'? (':' member-initializer (',' member-initializer)*)? block handler*
Syn *parse_function_body(Parser *p)
{
    const uint32_t mark = p->items.count;
    Syn *body = new_syn(p, SYN_FUNCTION_BODY, p->at);
    // A function's outermost block is always its first.
    number_block(p);
    p->around.numbering.block = 1;
    const bool has_handlers = accept(p, KEYWORD_TRY);
    if (accept(p, TOKEN_COLON)) {
        do
            push_item(p, parse_member_initializer(p));
        while (accept(p, TOKEN_COMMA));
    }
    body->body.inits = pop_items(p, mark);
    if (!p->failed)
        sema_check_member_inits(p->sema, body->body.inits);
    body->body.block =
        has_handlers ? parse_try_blocks(p, body->at) : parse_braced_statements(p, false);
    if (p->failed) {
        body->body.inits = (SynList){0};
        body->body.block = new_syn(p, SYN_BLOCK, body->at);
        body->body.block->stmt.end = body->at;
    }
    return body;
}
