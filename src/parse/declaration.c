#include "parse/declaration.h"

#include "base/trace.h"
#include "parse/attribute.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/microsoft.h"
#include "parse/name.h"
#include "parse/prototype.h"
#include "parse/skip.h"
#include "parse/tag.h"
#include "parse/template.h"
#include "sema/message/suggest.h"

#include <string.h>

static bool is_local(const Specifiers *specifiers)
{
    return specifiers->place == IN_BLOCK || specifiers->place == IN_CONDITION;
}

// The parts of a local declaration are pushed, for its SYN_DECLARATION.
static Decl *declare(Parser *p, const Specifiers *specifiers, Syn *syn)
{
    if (is_local(specifiers))
        push_item(p, syn);
    return sema_declare(p->sema, syn, specifiers->access);
}

// For what has no initialiser left to parse.
static void declare_whole(Parser *p, const Specifiers *specifiers, Syn *syn)
{
    if (p->failed)
        return;
    Decl *decl = declare(p, specifiers, syn);
    if (syn->kind == SYN_DECLARATOR)
        sema_initialize(p->sema, decl, syn);
}

// ---- Declarations with specifiers

static bool starts_function_body(const Parser *p)
{
    return p->kind == TOKEN_LBRACE ||
           (p->cxx && (p->kind == TOKEN_COLON || p->kind == KEYWORD_TRY));
}

// '=' ('default' | 'delete' ('(' string ')')? | '0')
static uint32_t accept_function_specifier(Parser *p, SynDeclarator *declarator, Place place)
{
    if (p->kind != TOKEN_ASSIGN || !p->cxx)
        return 0;
    const Token *next = &p->tokens[p->at + 1];
    bool is_function = declarator->type->kind == SYN_FUNCTION_TYPE ||
                       (declarator->specifiers & (SPEC_VIRTUAL | SPEC_OVERRIDE | SPEC_FINAL));
    uint32_t specifier = 0;
    if (next->kind == KEYWORD_DEFAULT && is_function)
        specifier = SPEC_DEFAULTED;
    else if (next->kind == KEYWORD_DELETE && is_function)
        specifier = SPEC_DELETED;
    else if (place == IN_CLASS && is_function && next->kind == TOKEN_NUMBER &&
             (strcmp(next->ident->text, "0") == 0 ||
              (p->microsoft && strcmp(next->ident->text, "0L") == 0)))
        specifier = SPEC_PURE;
    if (specifier)
        seek_token(p, p->at + 2);
    if (specifier == SPEC_DELETED && accept(p, TOKEN_LPAREN)) {
        declarator->init = parse_string(p);
        expect(p, TOKEN_RPAREN);
    }
    return specifier;
}

static void parse_field_rest(Parser *p, Syn *syn)
{
    SynDeclarator *declarator = &syn->declarator;
    if (accept(p, TOKEN_COLON)) {
        declarator->extra = parse_conditional_expression(p);
        parse_late_attributes(p, syn);
    }
    if (!p->cxx || (p->kind != TOKEN_ASSIGN && p->kind != TOKEN_LBRACE))
        return;
    declarator->specifiers |= SPEC_HAS_INIT | (accept(p, TOKEN_ASSIGN) ? SPEC_COPY_INIT : 0);
    declarator->init = defer_initializer(p, syn);
}

static void parse_variable_rest(Parser *p, const Specifiers *specifiers, Syn *syn)
{
    SynDeclarator *declarator = &syn->declarator;
    if (p->kind == TOKEN_ASSIGN)
        declarator->specifiers |= SPEC_HAS_INIT | SPEC_COPY_INIT;
    else if (p->cxx && (p->kind == TOKEN_LPAREN || p->kind == TOKEN_LBRACE))
        declarator->specifiers |= SPEC_HAS_INIT;
    if (!(declarator->specifiers & SPEC_HAS_INIT)) {
        if (specifiers->place == IN_CONDITION && p->kind == TOKEN_RPAREN)
            parser_fail(p, syn->at, "a variable in a condition must have an initializer");
        declare_whole(p, specifiers, syn);
        return;
    }
    if (declarator->type->kind == SYN_FUNCTION_TYPE || (specifiers->flags & SPEC_TYPEDEF))
        parser_fail(p, p->at, "only a variable can have an initializer");
    if (p->failed)
        return;
    Decl *decl = declare(p, specifiers, syn);
    if (p->kind == TOKEN_LPAREN && declarator->name)
        forget_names_with(p, declarator->name->name.ident);
    Syn *init = parse_initializer(p);
    declarator->init = p->failed ? parser_abandon(p) : init;
    sema_initialize(p->sema, decl, syn);
}

// False if no body follows the declarator.
static bool accept_function_body(Parser *p, const Specifiers *specifiers, Syn *syn)
{
    Syn *type = syn->declarator.type;
    if (type->kind != SYN_FUNCTION_TYPE)
        return false;
    if (type->function.is_old_style) {
        parse_old_style_parameters(p, type);
        if (p->kind != TOKEN_LBRACE)
            parser_fail(p, type->at + 1, "parameters without types need a function definition");
    }
    if (!starts_function_body(p))
        return false;
    if (is_local(specifiers) || (specifiers->flags & (SPEC_TYPEDEF | SPEC_INSTANTIATE)) ||
        (!p->cxx && specifiers->place == IN_CLASS)) {
        parser_fail(p, p->at, "a function definition is not allowed here");
        return false;
    }
    syn->declarator.body = defer_function_body(p, syn);
    declare_whole(p, specifiers, syn);
    return true;
}

// True if a body ends the declaration, as Microsoft allows after `= 0`.
static bool parse_declarator_rest(Parser *p, const Specifiers *specifiers, Syn *syn)
{
    uint32_t specifier = accept_function_specifier(p, &syn->declarator, specifiers->place);
    syn->declarator.specifiers |= specifier;
    bool is_field = specifiers->place == IN_CLASS &&
                    !(specifiers->flags & (SPEC_STATIC | SPEC_TYPEDEF | SPEC_FRIEND)) &&
                    syn->declarator.type->kind != SYN_FUNCTION_TYPE;
    if (specifier) {
        accept_gnu_attributes(p, &syn->declarator.attributes);
        if (specifier == SPEC_PURE && p->microsoft && accept_function_body(p, specifiers, syn))
            return true;
        declare_whole(p, specifiers, syn);
    } else if (is_field) {
        parse_field_rest(p, syn);
        declare_whole(p, specifiers, syn);
    } else {
        parse_variable_rest(p, specifiers, syn);
    }
    return false;
}

static void finish_without_declarator(Parser *p, const Specifiers *specifiers, TokenIndex start)
{
    if (p->microsoft && !p->cxx && specifiers->place == IN_CLASS && specifiers->type &&
        sema_embed_class(p->sema, specifiers->type))
        return;
    if (specifiers->tag) {
        if (specifiers->flags & (SPEC_CONSTEXPR | SPEC_INLINE | SPEC_VIRTUAL | SPEC_EXPLICIT))
            parser_error(p, start, "this specifier cannot be applied to a type");
        return;
    }
    if (specifiers->type && (specifiers->flags & SPEC_FRIEND))
        declare_whole(p, specifiers, NEW_OPERATION(p, SYN_FRIEND_TYPE, start, specifiers->type));
    else if (specifiers->heads.count || (specifiers->flags & (SPEC_INSTANTIATE | SPEC_FRIEND)))
        parser_error(p, start, "declaration does not declare anything");
    else if (p->at != start)
        parser_warning(p, start, "missing-declarations", "declaration does not declare anything");
}

// specifiers (declarator initializer? (',' declarator initializer?)*)? ';' | function-definition
// Gives the declarator of a range-for, and otherwise null.
static Syn *parse_simple_declaration(Parser *p, Specifiers *specifiers)
{
    const TokenIndex start = p->at;
    if (p->around.is_extern_c)
        specifiers->flags |= SPEC_EXTERN_C;
    parse_specifiers(p, specifiers);
    Syn *tag = specifiers->tag;
    if (specifiers->heads.count && (specifiers->flags & SPEC_TYPEDEF))
        parser_fail(p, start, "a typedef cannot be a template");
    if (p->failed)
        return NULL;
    if (tag && is_local(specifiers) && (tag->tag.specifiers & (SPEC_DEFINES | SPEC_ALONE)))
        push_item(p, tag);
    if (p->kind == TOKEN_SEMICOLON || (tag && lacks_semicolon_after_tag(p, tag))) {
        finish_without_declarator(p, specifiers, start);
        if (specifiers->place != IN_CONDITION)
            expect(p, TOKEN_SEMICOLON);
        return NULL;
    }
    Scope *outer = sema_scope(p->sema);
    for (bool is_first = true; is_first || accept(p, TOKEN_COMMA); is_first = false) {
        if (!is_first && specifiers->heads.count)
            parser_fail(p, p->at, "a template can declare only one entity");
        bool is_padding =
            p->kind == TOKEN_COLON && specifiers->place == IN_CLASS && specifiers->type;
        Syn *syn =
            is_padding ? new_declarator(p, specifiers, p->at) : parse_declarator(p, specifiers);
        if (p->cxx && specifiers->place == IN_CONDITION && p->kind == TOKEN_COLON &&
            syn_defines_tag(tag))
            parser_error(p, start, "a type cannot be defined in the head of a range-based for");
        if (is_first && specifiers->place == IN_CONDITION && p->kind == TOKEN_COLON && p->cxx)
            return syn;
        if (specifiers->placeholder && !p->failed &&
            syn->declarator.type->kind == SYN_FUNCTION_TYPE &&
            (!is_first || p->kind == TOKEN_COMMA))
            parser_fail(p, syn->at, "a function that is declared with 'auto' must stand alone");
        if (specifiers->flags & SPEC_INTERFACE)
            make_interface_member(p, syn);
        bool is_definition = is_first && accept_function_body(p, specifiers, syn);
        is_definition = is_definition || parse_declarator_rest(p, specifiers, syn);
        sema_restore_scope(p->sema, outer);
        if (is_definition)
            return NULL;
    }
    if (!p->cxx && specifiers->place == IN_CLASS && p->kind == TOKEN_RBRACE)
        parser_warning(p, p->at, "missing-member-semicolon", "expected ';' after the last member");
    else if (specifiers->place != IN_CONDITION)
        expect(p, TOKEN_SEMICOLON);
    return NULL;
}

// ---- Declarations that start with their own keyword

// A SYN_STRING only for plain text: a literal with a suffix is an object, and gets parentheses.
static Syn *parse_assertion_message(Parser *p)
{
    if (!p->cxx)
        return parse_string(p);
    Syn *message = parse_conditional_expression(p);
    if (message->kind != SYN_STRING || p->failed)
        return message;
    const Token *last = &p->tokens[p->at - 1];
    const bool has_suffix =
        last->kind == TOKEN_STRING && last->ident->text[last->ident->length - 1] != '"';
    return has_suffix ? NEW_OPERATION(p, SYN_PAREN, message->at, message) : message;
}

// 'static_assert' '(' constant-expression (',' (string | constant-expression))? ')' ';'
static void parse_static_assert(Parser *p, const Specifiers *specifiers)
{
    const TokenIndex at = p->at;
    advance(p);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *condition = parse_conditional_expression(p);
    Syn *message = accept(p, TOKEN_COMMA) ? parse_assertion_message(p) : NULL;
    close_bracket(p, TOKEN_RPAREN, saved);
    declare_whole(p, specifiers, NEW_OPERATION(p, SYN_STATIC_ASSERT, at, condition, message));
    expect(p, TOKEN_SEMICOLON);
}

static Syn *parse_namespace_name(Parser *p)
{
    ParsedName name = parse_name(p, AS_NAMESPACE);
    if (name.is_prefix || name.meaning != NAME_NAMESPACE)
        return parser_fail(p, name.syn->at, "expected a namespace name%s",
                           name.meaning == NAME_UNDECLARED && name.syn->kind == SYN_NAME
                               ? suggest_name(p->sema, name.syn, LOOKUP_QUALIFIER)
                               : "");
    return name.syn;
}

// identifier attribute* '=' type-id
static void parse_alias(Parser *p, const Specifiers *specifiers)
{
    Syn *alias = new_declarator(p, specifiers, p->at);
    SynDeclarator *declarator = &alias->declarator;
    declarator->specifiers |= SPEC_TYPEDEF;
    declarator->name = parse_identifier(p);
    accept_attributes(p, &declarator->attributes);
    expect(p, TOKEN_ASSIGN);
    declarator->type = parse_aliased_type(p, &declarator->attributes);

    // A class that it defines is declared first, as for a typedef.
    const Syn *type = declarator->type;
    if (type->kind == SYN_TAG && (type->tag.specifiers & SPEC_DEFINES) && is_local(specifiers))
        push_item(p, declarator->type);
    declare_whole(p, specifiers, alias);
}

// 'typename'? nested-name-specifier unqualified-id '...'?
static void parse_using_declarator(Parser *p, const Specifiers *specifiers)
{
    const uint32_t pack_mark = p->packs.count;
    const TokenIndex start = p->at;
    const ParsedName parsed = parse_whole_name(p, AS_TYPE);
    Syn *name = parsed.syn;
    if (name->kind == SYN_BASIC_TYPE)
        parser_abandon(p);
    else if (name->kind != SYN_NAME || !name->name.qualifier || (name->flags & SYN_HAS_ARGS))
        parser_fail(p, start, "a using-declaration needs a qualified name with no arguments");
    if (p->failed)
        return;
    const Syn *qualifier = name->name.qualifier;
    if (specifiers->place == IN_CLASS && !(name->flags & SYN_HAS_TYPENAME) &&
        ((qualifier->kind == SYN_NAME && qualifier->name.ident == name->name.ident) ||
         names_constructor(p, name))) {
        name->name.ident = p->ast->names.constructor;
        name->name.found = NULL;
    }
    SynList attributes = specifiers->attributes;
    accept_attributes(p, &attributes);
    if (parsed.meaning == NAME_UNDECLARED && has_using_if_exists(attributes))
        return;
    Syn *operand = accept_expansion(p, name, pack_mark);
    declare_whole(p, specifiers, NEW_OPERATION(p, SYN_USING, name->at, operand));
}

static void parse_using(Parser *p, const Specifiers *specifiers)
{
    const TokenIndex at = p->at;
    advance(p);
    bool is_alias = p->kind == TOKEN_IDENT && peek(p, 1) != TOKEN_SCOPE && peek(p, 1) != TOKEN_LT &&
                    peek(p, 1) != TOKEN_SEMICOLON;
    if (is_alias) {
        parse_alias(p, specifiers);
    } else if (specifiers->heads.count) {
        parser_fail(p, at, "a using-declaration cannot be a template");
    } else if (accept(p, KEYWORD_ENUM)) {
        ParsedName name = parse_name(p, AS_CLASS);
        Syn *type = require_type(p, &name);
        declare_whole(p, specifiers, NEW_OPERATION(p, SYN_USING_ENUM, type->at, type));
    } else if (accept(p, KEYWORD_NAMESPACE)) {
        if (specifiers->place == IN_CLASS)
            parser_fail(p, at, "'using namespace' is not allowed in a class");
        if (p->kind == TOKEN_IDENT && strcmp(current_ident(p)->text, "std") == 0)
            sema_require_std(p->sema, current_ident(p), p->at);
        Syn *name = parse_namespace_name(p);
        ignore_attributes(p);
        declare_whole(p, specifiers, NEW_OPERATION(p, SYN_USING_DIRECTIVE, at, name));
    } else {
        do
            parse_using_declarator(p, specifiers);
        while (accept(p, TOKEN_COMMA));
    }
    expect(p, TOKEN_SEMICOLON);
}

static bool starts_access_declaration(const Parser *p)
{
    uint32_t distance = 0;
    while (peek(p, distance) == TOKEN_IDENT && peek(p, distance + 1) == TOKEN_SCOPE)
        distance += 2;
    return distance && peek(p, distance) == TOKEN_IDENT && peek(p, distance + 1) == TOKEN_SEMICOLON;
}

// `Base::member;`, which C++11 took out of the language.
static void parse_access_declaration(Parser *p, const Specifiers *specifiers)
{
    if (p->ast->lang->year >= 2011)
        parser_error(p, p->at,
                     "C++11 does not allow access declarations; write 'using' before this");
    parse_using_declarator(p, specifiers);
    expect(p, TOKEN_SEMICOLON);
}

// identifier '=' name ';'
static void parse_namespace_alias(Parser *p, const Specifiers *specifiers)
{
    Syn *alias = parse_identifier(p);
    advance(p);
    Syn *target = parse_namespace_name(p);
    declare_whole(p, specifiers, NEW_OPERATION(p, SYN_NAMESPACE_ALIAS, alias->at, alias, target));
    expect(p, TOKEN_SEMICOLON);
}

static void parse_braced_members(Parser *p)
{
    expect(p, TOKEN_LBRACE);
    parse_namespace_members(p);
    expect(p, TOKEN_RBRACE);
}

// 'inline'? 'namespace' attribute* (identifier ('::' 'inline'? identifier)*)? attribute* body
static void parse_namespace(Parser *p, const Specifiers *specifiers)
{
    bool is_inline = accept(p, KEYWORD_INLINE);
    TokenIndex at = p->at;
    advance(p);
    if (p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_ASSIGN && specifiers->place != IN_CLASS) {
        parse_namespace_alias(p, specifiers);
        return;
    }
    if (specifiers->place != IN_NAMESPACE) {
        parser_fail(p, at, "a namespace can be defined only in a namespace");
        return;
    }
    Scope *outer = sema_scope(p->sema);
    SynList attributes = {0};
    accept_attributes(p, &attributes);
    if (is_inline && p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_SCOPE)
        parser_error(p, at, "a nested namespace definition cannot be 'inline'");
    while (p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_SCOPE) {
        sema_open_namespace(p->sema, current_ident(p), is_inline, (SynList){0}, p->at);
        seek_token(p, p->at + 2);
        is_inline = accept(p, KEYWORD_INLINE);
        if (p->kind != TOKEN_IDENT)
            parser_expected(p, "identifier");
    }
    Ident *name = NULL;
    if (p->kind == TOKEN_IDENT) {
        at = p->at;
        name = current_ident(p);
        advance(p);
    }
    accept_attributes(p, &attributes);
    if (p->kind == TOKEN_LBRACE)
        sema_open_namespace(p->sema, name, is_inline, attributes, at);
    parse_braced_members(p);
    sema_restore_scope(p->sema, outer);
}

// 'extern' string (declaration | '{' declaration* '}')
static void parse_linkage_specification(Parser *p, Specifiers *specifiers)
{
    advance(p);
    const char *language = current_ident(p)->text;
    bool is_c = strcmp(language, "\"C\"") == 0;
    if (!is_c && strcmp(language, "\"C++\"") != 0)
        parser_error(p, p->at, "unknown linkage language %s", language);
    advance(p);
    const bool was_c = p->around.is_extern_c;
    p->around.is_extern_c = is_c;
    if (p->kind == TOKEN_LBRACE) {
        parse_braced_members(p);
    } else {
        if (p->kind == KEYWORD_STATIC && !p->microsoft)
            parser_error(p, p->at, "cannot combine 'static' with a linkage specification");
        if (p->kind != KEYWORD_TYPEDEF && p->kind != KEYWORD_TEMPLATE && p->kind != KEYWORD_USING)
            specifiers->flags |= SPEC_EXTERN;
        parse_declaration(p, specifiers);
    }
    p->around.is_extern_c = was_c;
}

// 'asm' '(' string ')' ';'
static void parse_file_assembly(Parser *p)
{
    advance(p);
    accept(p, KEYWORD_VOLATILE);
    expect(p, TOKEN_LPAREN);
    Syn *text = parse_string(p);
    expect(p, TOKEN_RPAREN);
    if (!p->failed)
        sema_add_assembly(p->sema, text);
    expect(p, TOKEN_SEMICOLON);
}

// `module` and `import` are keywords only at the start of such a declaration.
static bool starts_module_declaration(Parser *p)
{
    if (p->kind != TOKEN_IDENT || !p->cxx20)
        return p->kind == KEYWORD_EXPORT;
    const char *text = current_ident(p)->text;
    return (strcmp(text, "module") == 0 || strcmp(text, "import") == 0) &&
           (peek(p, 1) == TOKEN_LT || peek_name(p, AS_TYPE).meaning == NAME_UNDECLARED);
}

// False if what stands at the cursor starts with specifiers.
static bool accept_special_declaration(Parser *p, Specifiers *specifiers)
{
    bool in_namespace = specifiers->place == IN_NAMESPACE;
    if (p->kind == KEYWORD_TEMPLATE ||
        (p->kind == KEYWORD_EXTERN && peek(p, 1) == KEYWORD_TEMPLATE))
        parse_template_declaration(p, specifiers);
    else if (p->kind == KEYWORD_USING)
        parse_using(p, specifiers);
    else if (specifiers->heads.count || (specifiers->flags & SPEC_INSTANTIATE))
        return false;
    else if (p->kind == KEYWORD_STATIC_ASSERT)
        parse_static_assert(p, specifiers);
    else if (p->kind == KEYWORD_NAMESPACE ||
             (p->kind == KEYWORD_INLINE && peek(p, 1) == KEYWORD_NAMESPACE))
        parse_namespace(p, specifiers);
    else if (p->kind == KEYWORD_EXTERN && peek(p, 1) == TOKEN_STRING && in_namespace && p->cxx)
        parse_linkage_specification(p, specifiers);
    else if (p->kind == KEYWORD_ASM && in_namespace)
        parse_file_assembly(p);
    else if (specifiers->place == IN_CLASS && starts_access_declaration(p))
        parse_access_declaration(p, specifiers);
    else if (in_namespace && starts_module_declaration(p))
        parser_unsupported(p, "modules");
    else
        return accept(p, TOKEN_SEMICOLON);
    return true;
}

void parse_declaration(Parser *p, Specifiers *specifiers)
{
    if (!nest(p))
        return;
    if (p->kind == TOKEN_LBRACKET && p->microsoft && !starts_standard_attribute(p))
        parse_bracketed_attributes(p, &specifiers->attributes);
    do
        accept_attributes(p, &specifiers->attributes);
    while (accept(p, KEYWORD_EXTENSION));
    if (!accept_special_declaration(p, specifiers))
        parse_simple_declaration(p, specifiers);
    p->depth--;
}

Syn *parse_local_declaration(Parser *p, Place place, SynList attributes)
{
    const uint32_t mark = p->items.count;
    Syn *declaration = new_syn(p, SYN_DECLARATION, p->at);
    Specifiers specifiers = {.place = place, .attributes = attributes};
    Syn *loop_variable = NULL;
    if (place == IN_CONDITION)
        loop_variable = parse_simple_declaration(p, &specifiers);
    else
        parse_declaration(p, &specifiers);
    declaration->operands = pop_items(p, mark);
    if (!loop_variable)
        return declaration;
    Syn *range = new_syn(p, SYN_RANGE, p->at);
    range->stmt.init = loop_variable;
    return range;
}

void parse_namespace_members(Parser *p)
{
    while (p->kind != TOKEN_RBRACE && p->kind != TOKEN_EOF) {
        const TokenIndex start = p->at;
        const uint32_t pack_mark = p->packs.count;
        if (p->ast->diag->trace)
            trace_move_to(p->ast->diag->trace, p->ast->diag->sources, p->tokens[start].loc);
        if (p->kind != KEYWORD_IF_EXISTS) {
            parse_declaration(p, &(Specifiers){.place = IN_NAMESPACE});
        } else if (parse_existence_test(p, NULL) == EXISTENCE_HOLDS && nest(p)) {
            parse_namespace_members(p);
            expect(p, TOKEN_RBRACE);
            p->depth--;
        }
        finish_construct(p, start, pack_mark);
    }
}
