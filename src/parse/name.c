#include "parse/name.h"

#include "ast/trait.h"
#include "parse/ambiguity.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/skip.h"
#include "sema/message/suggest.h"

static Syn *new_name(Parser *p, Ident *ident, Syn *qualifier, TokenIndex at)
{
    Syn *name = new_syn(p, SYN_NAME, at);
    name->name.ident = ident;
    name->name.qualifier = qualifier;
    name->flags = qualifier ? qualifier->flags & SYN_IS_DEPENDENT : 0;
    return name;
}

static Syn *take_name(Parser *p, Syn *qualifier)
{
    Syn *name = new_name(p, current_ident(p), qualifier, p->at);
    advance(p);
    return name;
}

Syn *parse_identifier(Parser *p)
{
    return p->kind == TOKEN_IDENT ? take_name(p, NULL) : parser_expected(p, "identifier");
}

static NameClass bind_name(Parser *p, Syn *name, LookupMode mode)
{
    NameClass meaning = sema_classify(p->sema, name, mode);
    if (name->flags & SYN_IS_PACK)
        vec_push(p->arena, &p->packs, name);
    if (name->flags & SYN_IS_DEPENDENT)
        p->dependent_count++;
    return meaning;
}

Syn *parse_bound_identifier(Parser *p, NameClass *meaning)
{
    Syn *name = parse_identifier(p);
    *meaning = p->failed ? NAME_UNDECLARED : bind_name(p, name, LOOKUP_ORDINARY);
    return name;
}

// template-argument: type-id | constant-expression | id-expression | braced-init-list
static Syn *parse_template_argument(Parser *p)
{
    if (starts_name(p)) {
        ParsedName name = parse_name(p, AS_ANYTHING);
        bool stands_alone = p->kind == TOKEN_COMMA || p->kind == TOKEN_GT || p->kind == TOKEN_SHR;
        if (stands_alone && !name.is_prefix && name.meaning != NAME_UNDECLARED)
            return name.syn;
        unread_name(p, name);
    }
    if (p->kind == TOKEN_LBRACE)
        return parse_expression_or_braced_list(p);
    return is_type_id(p, TYPE_IN_LIST) ? parse_type_id(p) : parse_conditional_expression(p);
}

// '<' (template-argument '...'? (',' template-argument '...'?)*)? '>'
static void parse_template_arguments(Parser *p, Syn *name)
{
    if (!nest(p))
        return;
    const uint32_t mark = p->items.count;
    const uint32_t mention_mark = p->mentions.count;
    const uint32_t dependent_count = p->dependent_count;
    const bool angle_closes = p->around.angle_closes;
    p->around.angle_closes = true;
    advance(p);
    if (!begins_with_closing_angle(p->kind)) {
        do {
            uint32_t pack_mark = p->packs.count;
            Syn *argument = parse_template_argument(p);
            push_item(p, accept_expansion(p, argument, pack_mark));
        } while (accept(p, TOKEN_COMMA));
    }
    expect_closing_angle(p);
    p->around.angle_closes = angle_closes;
    p->mentions.count = mention_mark;
    name->name.args = pop_items(p, mark);
    name->flags |= SYN_HAS_ARGS;
    mark_dependent(p, name, dependent_count);
    p->depth--;
}

static bool has_logical_operator(const Parser *p, TokenIndex from, TokenIndex to)
{
    for (TokenIndex at = from; at < to; at++) {
        TokenKind next = p->tokens[at + 1].kind;
        bool ends_type = next == TOKEN_COMMA || next == TOKEN_ELLIPSIS || next == TOKEN_RPAREN ||
                         begins_with_closing_angle(next);
        if (p->tokens[at].kind == TOKEN_PIPE_PIPE || p->tokens[at].kind == TOKEN_QUESTION ||
            (p->tokens[at].kind == TOKEN_AMP_AMP && !ends_type))
            return true;
    }
    return false;
}

// Whether the `<` at the cursor starts arguments that `(` or `::` follows, where lookup cannot
// tell. `a < b && c > (d)` stays a pair of comparisons.
static bool arguments_clearly_follow(Parser *p)
{
    TokenIndex end = end_of_angles(p, p->at);
    if (!end)
        return false;
    const Token *after = &p->tokens[end];
    if (after->kind == TOKEN_LPAREN && after[1].kind == TOKEN_RPAREN)
        return true;
    return (after->kind == TOKEN_LPAREN || after->kind == TOKEN_SCOPE) &&
           !has_logical_operator(p, p->at, end);
}

// [temp.names]: since C++20, `<` after an undeclared name always starts arguments. Unless a call
// follows them the name is a mistake, which is better reported as undeclared.
static bool call_follows_arguments(Parser *p)
{
    TokenIndex end = end_of_angles(p, p->at);
    return end && p->tokens[end].kind == TOKEN_LPAREN;
}

// Whether `<...>()` follows, which cannot be a comparison.
static bool empty_call_follows(Parser *p)
{
    TokenIndex end = end_of_angles(p, p->at);
    return end && p->tokens[end].kind == TOKEN_LPAREN && p->tokens[end + 1].kind == TOKEN_RPAREN;
}

// Whether `<...>` and the start of a declarator follow.
static bool declarator_follows_arguments(Parser *p)
{
    TokenIndex end = end_of_angles(p, p->at);
    TokenKind next = end ? p->tokens[end].kind : TOKEN_EOF;
    return next == TOKEN_IDENT || next == TOKEN_AMP || next == TOKEN_STAR || next == TOKEN_LBRACE;
}

// Whether the `<` at the cursor starts the arguments of `name`.
static bool takes_arguments(Parser *p, Syn *name, NameClass meaning, NameMode mode)
{
    if (meaning == NAME_TYPE_TEMPLATE || meaning == NAME_VALUE_TEMPLATE ||
        meaning == NAME_CONCEPT || (name->flags & SYN_HAS_TEMPLATE) || name->name.ident->op)
        return true;
    if (meaning == NAME_UNDECLARED)
        return mode != AS_ANYTHING || arguments_clearly_follow(p) ||
               declarator_follows_arguments(p) || (p->cxx20 && call_follows_arguments(p));
    if (mode != AS_ANYTHING)
        return meaning == NAME_DEPENDENT || (mode == AS_DECLARATOR && end_of_angles(p, p->at));
    // [temp.names]: argument-dependent lookup may find a template beside these functions.
    if (p->cxx20 && !name->name.qualifier && name->name.found &&
        name->name.found->decl->kind == DECL_FUNCTION)
        return call_follows_arguments(p);
    if (meaning != NAME_DEPENDENT || !empty_call_follows(p))
        return false;
    parser_error(p, name->at, "missing 'template' keyword before dependent template name '%s'",
                 name->name.ident->text);
    return true;
}

static bool is_looked_up(const Parser *p, const Syn *name, NameMode mode)
{
    if (p->kind == TOKEN_LT)
        return true;
    return mode != AS_DECLARATOR && (mode != AS_TAG || name->name.qualifier);
}

// Binds the part of a name that was just taken, and parses its arguments.
static NameClass finish_part(Parser *p, Syn *name, NameMode mode)
{
    if (p->kind == TOKEN_SCOPE || mode == AS_NAMESPACE)
        return bind_name(p, name, p->kind == TOKEN_SCOPE ? LOOKUP_QUALIFIER : LOOKUP_NAMESPACE);
    if (!is_looked_up(p, name, mode))
        return NAME_UNDECLARED;
    NameClass meaning =
        bind_name(p, name, mode == AS_CLASS || mode == AS_TAG ? LOOKUP_TYPE : LOOKUP_ORDINARY);
    if (p->kind != TOKEN_LT || !p->cxx || !takes_arguments(p, name, meaning, mode))
        return meaning;
    parse_template_arguments(p, name);
    return meaning == NAME_TYPE_TEMPLATE ? NAME_TYPE : meaning;
}

// 'decltype' '(' (expression | 'auto') ')'
static Syn *parse_decltype(Parser *p)
{
    const uint32_t mention_mark = p->mentions.count;
    const uint32_t dependent_count = p->dependent_count;
    bool is_auto = peek(p, 2) == KEYWORD_AUTO && peek(p, 3) == TOKEN_RPAREN;
    Syn *type = take_token(p, is_auto ? SYN_BASIC_TYPE : SYN_DECLTYPE);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    if (is_auto && accept(p, KEYWORD_AUTO))
        type->op = TYPE_DECLTYPE_AUTO;
    else
        type->type.operand = parse_expression(p);
    close_bracket(p, TOKEN_RPAREN, saved);
    p->mentions.count = mention_mark;
    return mark_dependent(p, type, dependent_count);
}

// 'typeof' ('(' type-id ')' | unary-expression)
static Syn *parse_typeof(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    Syn *type = take_token(p, SYN_TYPEOF);
    if (p->kind != TOKEN_LPAREN) {
        type->type.operand = parse_unevaluated_operand(p);
    } else {
        const uint32_t mention_mark = p->mentions.count;
        type->type.operand = parse_parenthesized_type_or_expression(p);
        p->mentions.count = mention_mark;
    }
    return mark_dependent(p, type, dependent_count);
}

// trait '(' type-id '...'? (',' type-id '...'?)* ')'
static Syn *parse_trait(Parser *p, Trait trait)
{
    const uint32_t mark = p->items.count;
    const uint32_t dependent_count = p->dependent_count;
    Syn *syn = take_token(p, SYN_TRAIT);
    syn->op = (uint8_t)trait;
    bool saved = open_bracket(p, TOKEN_LPAREN);
    do {
        uint32_t pack_mark = p->packs.count;
        bool is_value = trait == TRAIT_ARRAY_EXTENT && p->items.count > mark;
        Syn *operand = is_value ? parse_assignment_expression(p) : parse_type_id(p);
        push_item(p, accept_expansion(p, operand, pack_mark));
    } while (accept(p, TOKEN_COMMA));
    close_bracket(p, TOKEN_RPAREN, saved);
    syn->operands = pop_items(p, mark);
    return mark_dependent(p, syn, dependent_count);
}

static Trait trait_at_cursor(const Parser *p, NameMode mode)
{
    bool may_be_trait = p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_LPAREN &&
                        current_ident(p)->text[0] == '_' && mode != AS_DECLARATOR;
    return may_be_trait ? trait_find(current_ident(p), p->cxx) : TRAIT_NONE;
}

static const char *spelled_qualifier(const Syn *qualifier)
{
    if (qualifier->kind == SYN_NAME)
        return qualifier->name.ident->text;
    return qualifier->kind == SYN_GLOBAL ? "::" : "decltype(...)";
}

static void report_undeclared(Parser *p, Syn *name, LookupMode mode)
{
    if (!name_deserves_error(p->sema, name->name.ident))
        return;
    const char *text = name->name.ident->text;
    const char *what = name->flags & SYN_HAS_ARGS ? "template"
                       : mode == LOOKUP_TYPE      ? "type"
                                                  : "class or namespace";
    const char *guess = suggest_name(p->sema, name, mode);
    if (name->name.qualifier)
        parser_error(p, name->at, "no %s named '%s' in '%s'%s", what, text,
                     spelled_qualifier(name->name.qualifier), guess);
    else if (name->flags & SYN_HAS_ARGS)
        parser_error(p, name->at, "no template named '%s'%s", text, guess);
    else
        parser_error(p, name->at, "unknown %s name '%s'%s", what, text, guess);
}

// `T...[]` is a pack of arrays.
static bool starts_pack_index(const Parser *p, const ParsedName *name)
{
    return peek(p, 1) == TOKEN_LBRACKET && peek(p, 2) != TOKEN_RBRACKET &&
           (name->syn->flags & (SYN_IS_PACK | SYN_HAS_ARGS)) == SYN_IS_PACK &&
           (name->meaning == NAME_TYPE || name->meaning == NAME_VALUE);
}

// (identifier template-arguments? '::' 'template'?)* identifier template-arguments?
static void parse_name_parts(Parser *p, ParsedName *name, NameMode mode)
{
    for (uint32_t parts = 0; parts < NESTING_LIMIT || parser_too_deep(p); parts++) {
        bool has_template = name->syn && p->kind == KEYWORD_TEMPLATE && peek(p, 1) == TOKEN_IDENT;
        if (has_template)
            advance(p);
        if (p->kind != TOKEN_IDENT) {
            name->is_prefix = true;
            return;
        }
        name->syn = take_name(p, name->syn);
        if (has_template)
            name->syn->flags |= SYN_HAS_TEMPLATE;
        name->meaning = finish_part(p, name->syn, mode);
        if (p->kind == TOKEN_ELLIPSIS && starts_pack_index(p, name))
            parse_pack_index(p, name);
        if (p->kind != TOKEN_SCOPE || name->syn->kind != SYN_NAME)
            return;
        if (name->meaning == NAME_UNDECLARED) {
            report_undeclared(p, name->syn, LOOKUP_QUALIFIER);
            parser_abandon(p);
            return;
        }
        advance(p);
    }
}

static void parse_new_name(Parser *p, ParsedName *name, NameMode mode)
{
    Trait trait = trait_at_cursor(p, mode);
    if (trait || p->kind == KEYWORD_TYPEOF) {
        name->syn = trait ? parse_trait(p, trait) : parse_typeof(p);
        name->meaning = !trait || trait_gives_type(trait) ? NAME_TYPE : NAME_VALUE;
        return;
    }
    bool has_typename = accept(p, KEYWORD_TYPENAME);
    if (p->kind == TOKEN_SCOPE) {
        name->syn = take_token(p, SYN_GLOBAL);
    } else if (p->kind == KEYWORD_DECLTYPE) {
        name->syn = parse_decltype(p);
        name->meaning = NAME_TYPE;
        if (name->syn->kind != SYN_DECLTYPE || !accept(p, TOKEN_SCOPE))
            return;
    } else if (p->kind != TOKEN_IDENT) {
        parser_expected(p, "a name");
        return;
    }
    parse_name_parts(p, name, has_typename ? AS_CLASS : mode);
    if (!has_typename || p->failed)
        return;
    if (name->is_prefix || name->syn->kind != SYN_NAME || !name->syn->name.qualifier) {
        parser_fail(p, name->start, "expected a qualified name after 'typename'");
        return;
    }
    name->syn->flags |= SYN_HAS_TYPENAME;
    if (name->meaning == NAME_DEPENDENT)
        name->meaning = NAME_TYPE;
    name->syn = require_type(p, name);
    name->meaning = NAME_TYPE;
}

// Takes the name that was parsed ahead at the cursor, if there is one.
static bool reread_name(Parser *p, ParsedName *name)
{
    for (uint32_t i = p->ahead.count; i-- > 0;) {
        if (p->ahead.items[i].start != p->at)
            continue;
        *name = p->ahead.items[i];
        p->ahead.items[i] = p->ahead.items[--p->ahead.count];
        vec_each (pack, name->packs)
            vec_push(p->arena, &p->packs, *pack);
        if (name->syn->flags & SYN_IS_DEPENDENT)
            p->dependent_count++;
        seek(p, name->end);
        return true;
    }
    return false;
}

ParsedName parse_name(Parser *p, NameMode mode)
{
    ParsedName name = {.start = p->at};
    if (reread_name(p, &name))
        return name;
    const uint32_t pack_mark = p->packs.count;
    if (nest(p)) {
        parse_new_name(p, &name, mode);
        p->depth--;
    }
    if (p->failed)
        return (ParsedName){.syn = parser_abandon(p), .start = name.start, .end = position(p)};
    name.end = position(p);
    if (p->packs.count > pack_mark) {
        name.packs = pop_list(p, &p->packs, pack_mark);
        p->packs.count += name.packs.count;
    }
    return name;
}

void unread_name(Parser *p, ParsedName name)
{
    if (p->failed)
        return;
    p->packs.count -= name.packs.count;
    vec_push(p->arena, &p->ahead, name);
    seek_token(p, name.start);
}

ParsedName peek_name(Parser *p, NameMode mode)
{
    ParsedName name = parse_name(p, mode);
    unread_name(p, name);
    return name;
}

void forget_names_with(Parser *p, const Ident *ident)
{
    for (uint32_t i = p->ahead.count; i-- > 0;) {
        const ParsedName *name = &p->ahead.items[i];
        TokenIndex at = name->start;
        while (at < name->end.at && p->tokens[at].ident != ident)
            at++;
        if (name->start >= p->at && at < name->end.at)
            p->ahead.items[i] = p->ahead.items[--p->ahead.count];
    }
}

// 'operator' (operator | literal-operator | conversion-type-id)
static Syn *parse_operator_name(Parser *p, Syn *qualifier)
{
    Syn *name = new_name(p, p->ast->names.conversion, qualifier, p->at);
    advance(p);
    Ident *symbol = accept_operator_symbol(p);
    if (symbol) {
        name->name.ident = symbol;
    } else {
        const uint32_t dependent_count = p->dependent_count;
        name->name.type = parse_conversion_type(p);
        mark_dependent(p, name, dependent_count);
    }
    return name;
}

static bool repeats_qualifier(const Syn *qualifier, const Ident *ident)
{
    return qualifier && qualifier->kind == SYN_NAME && qualifier->name.ident == ident;
}

// '~' (identifier template-arguments? | decltype-specifier)
static Syn *parse_destructor_name(Parser *p, Syn *qualifier)
{
    Syn *name = new_name(p, p->ast->names.destructor, qualifier, p->at);
    advance(p);
    Syn *type = NULL;
    if (p->kind == KEYWORD_DECLTYPE) {
        type = parse_decltype(p);
    } else if (p->kind != TOKEN_IDENT) {
        return parser_expected(p, "a class name after '~'");
    } else if (repeats_qualifier(qualifier, current_ident(p)) && peek(p, 1) != TOKEN_LT) {
        type = qualifier;
        advance(p);
    } else {
        // In `N::X::~X<T>`, the second `X` is found where the first was.
        bool repeats = repeats_qualifier(qualifier, current_ident(p));
        type = take_name(p, repeats ? qualifier->name.qualifier : NULL);
        const NameClass meaning = bind_name(p, type, LOOKUP_TYPE);
        ParsedName pack = {.syn = type, .meaning = meaning};
        if (p->kind == TOKEN_LT) {
            parse_template_arguments(p, type);
        } else if (p->kind == TOKEN_ELLIPSIS && meaning == NAME_TYPE &&
                   starts_pack_index(p, &pack)) {
            parse_pack_index(p, &pack);
            type = pack.syn;
        }
    }
    name->name.type = type;
    name->flags |= type->flags & SYN_IS_DEPENDENT;
    return name;
}

static Syn *parse_unbound_special_name(Parser *p, Syn *qualifier, bool has_template)
{
    if (p->kind == TOKEN_TILDE)
        return parse_destructor_name(p, qualifier);
    if (p->kind != KEYWORD_OPERATOR)
        return parser_expected(p, "unqualified-id");
    Syn *name = parse_operator_name(p, qualifier);
    if (has_template)
        name->flags |= SYN_HAS_TEMPLATE;
    return name;
}

static ParsedName parse_bound_special_name(Parser *p, Syn *qualifier, NameMode mode)
{
    bool has_template = qualifier && accept(p, KEYWORD_TEMPLATE);
    ParsedName name = {.syn = parse_unbound_special_name(p, qualifier, has_template)};
    // Only the checker, which knows types, can look up a destructor or a conversion function.
    if (name.syn->name.type)
        name.meaning = NAME_VALUE;
    else if (!p->failed)
        name.meaning = finish_part(p, name.syn, mode);
    return name;
}

Syn *parse_special_name(Parser *p, Syn *qualifier, NameMode mode)
{
    return parse_bound_special_name(p, qualifier, mode).syn;
}

ParsedName parse_whole_name(Parser *p, NameMode mode)
{
    if (!starts_name(p))
        return parse_bound_special_name(p, NULL, mode);
    ParsedName name = parse_name(p, mode);
    return name.is_prefix ? parse_bound_special_name(p, name.syn, mode) : name;
}

// Whether the identifier just taken after `.` or `->` is a template that qualifies the member.
static bool is_qualifying_template(Parser *p, const Syn *name)
{
    TokenIndex end = end_of_angles(p, p->at);
    if (!end || p->tokens[end].kind != TOKEN_SCOPE)
        return false;
    Syn *trial = new_name(p, name->name.ident, name->name.qualifier, name->at);
    return (name->flags & SYN_HAS_TEMPLATE) ||
           sema_classify(p->sema, trial, LOOKUP_QUALIFIER) == NAME_TYPE_TEMPLATE;
}

static bool type_argument_follows(Parser *p)
{
    if (!end_of_angles(p, p->at))
        return false;
    const Position angle = position(p);
    advance(p);
    const bool result = is_type_id(p, TYPE_IN_LIST);
    seek(p, angle);
    return result;
}

static bool member_takes_arguments(Parser *p, Syn *object, Operator op, Syn *name)
{
    if (name->flags & SYN_HAS_TEMPLATE)
        return true;
    Answer answer = sema_member_is_template(p->sema, object, op, name);
    if (answer != ANSWER_NO)
        return answer == ANSWER_YES || arguments_clearly_follow(p) || type_argument_follows(p);
    // No comparison fits; the checker will say what is wrong with the member.
    return empty_call_follows(p);
}

Syn *parse_member_name(Parser *p, Syn *object, Operator op)
{
    Syn *qualifier = NULL;
    if (p->kind == TOKEN_SCOPE) {
        qualifier = take_token(p, SYN_GLOBAL);
    } else if (p->kind == KEYWORD_DECLTYPE) {
        qualifier = parse_decltype(p);
        expect(p, TOKEN_SCOPE);
    }
    // A qualifier that is not visible here may be a member of the object's class, and stays
    // unbound.
    for (bool is_visible = true;;) {
        bool has_template = accept(p, KEYWORD_TEMPLATE);
        bool is_identifier = p->kind == TOKEN_IDENT;
        Syn *name = is_identifier ? take_name(p, qualifier)
                                  : parse_unbound_special_name(p, qualifier, has_template);
        if (has_template)
            name->flags |= SYN_HAS_TEMPLATE;
        bool qualifies = is_identifier &&
                         (p->kind == TOKEN_SCOPE || (p->kind == TOKEN_LT && p->cxx && is_visible &&
                                                     is_qualifying_template(p, name)));
        if (qualifies && is_visible)
            is_visible = bind_name(p, name, LOOKUP_QUALIFIER) != NAME_UNDECLARED;
        if (p->kind == TOKEN_LT && p->cxx &&
            (qualifies || member_takes_arguments(p, object, op, name)))
            parse_template_arguments(p, name);
        if (!is_identifier || !accept(p, TOKEN_SCOPE))
            return name;
        qualifier = name;
    }
}

Syn *require_type(Parser *p, const ParsedName *name)
{
    if (name->is_prefix)
        return parser_expected(p, "a type");
    if (names_type(name) || name->meaning == NAME_DEPENDENT || p->failed)
        return name->syn;
    if (name->meaning == NAME_UNDECLARED)
        report_undeclared(p, name->syn, LOOKUP_TYPE);
    else
        parser_error(p, name->syn->at, "'%s' does not name a type",
                     token_spelling(&p->tokens[name->syn->at]));
    return new_syn(p, SYN_BASIC_TYPE, name->syn->at); // of TYPE_ERROR
}

bool names_constructor(Parser *p, const Syn *name)
{
    if (name->kind != SYN_NAME || (name->flags & SYN_HAS_TYPENAME))
        return false;
    Syn *qualifier = name->name.qualifier;
    if (qualifier && (qualifier->flags & SYN_IS_DEPENDENT) &&
        repeats_qualifier(qualifier, name->name.ident))
        return true;
    return sema_is_class_name(p->sema, qualifier, name->name.ident);
}
