// The parser's state, its cursor and its errors.
//
// No token is parsed twice. To choose between readings the parser skims ahead (ambiguity.h), and
// keeps the names that it parsed on the way.
//
// A syntax error moves the cursor to the end of the file, so that every loop ends and every later
// error is silent, until the enclosing statement or declaration recovers. A parsing function never
// returns null for failure; check `failed` before telling sema about its result.
#ifndef CHIME_PARSE_PARSER_H
#define CHIME_PARSE_PARSER_H

#include "sema/actions.h"

typedef VEC(Syn *) SynStack;

// `kind` differs from the token's once the `>` of a `>>`, `>=` or `>>=` has been taken.
typedef struct {
    TokenIndex at;
    TokenKind kind;
} Position;

// A name, or a type that is spelled like one, such as `decltype(x)`.
typedef struct {
    Syn *syn;
    NameClass meaning;
    bool is_prefix; // `syn` is only a qualifier: no identifier follows its `::`
    TokenIndex start;
    Position end;
    SynList packs;
} ParsedName;

// The names of the Microsoft ABI number a function's scopes in the order in which Clang opens
// them, with some that are not written. A lambda or local class goes on from its surroundings.
typedef struct {
    uint32_t block;  // the innermost
    uint32_t blocks; // how many have been opened
    uint32_t statics;
    uint32_t thread_locals;
} Numbering;

// What surrounds the cursor. A deferred parse starts afresh, and puts this back.
typedef struct {
    bool angle_closes; // `>` ends a template argument list, and is no operator
    bool is_extern_c;
    bool records_mentions;
    bool is_in_switch;
    uint8_t seh_states; // a bit for each SehState that can be asked for here
    // The innermost lambda whose body is parsed with it, or 0. A pack from before it may be
    // expanded outside it.
    TokenIndex lambda_start;
    Syn *lambda_body;
    Numbering numbering;
} Surroundings;

typedef struct {
    const Token *tokens;
    TokenIndex at;
    TokenKind kind;
    bool cxx;
    bool cxx20;
    bool cxx23;
    bool microsoft;
    bool failed;
    bool has_unclosed_body; // one that runs to the end of the file, and may never be parsed
    bool reported_unclosed;
    TokenIndex failed_at;
    TokenIndex eof;
    Surroundings around;
    uint32_t depth;
    uint32_t links;  // of the chains that lead to the cursor: `else if`, labels, `=` and `?:`
    uint32_t height; // of the operand so far, counted in operators
    // Grows with each dependent name, so a construct has one inside if this changed meanwhile.
    uint32_t dependent_count;

    Ast *ast;
    Arena *arena;
    Sema *sema;

    SynStack items;        // of the lists being collected
    SynStack packs;        // the names of packs that are not expanded yet
    SynStack mentions;     // for SynLambda.mentions
    VEC(ParsedName) ahead; // parsed, but still in front of the cursor
    Map attributes;        // from an Ident in `__attribute__` to its AttributeInfo

    Ident *final;
    Ident *vendor_final;
    Ident *override;
    Ident *abstract; // Microsoft's; else null
} Parser;

// ---- The cursor

static inline void advance(Parser *p)
{
    p->kind = p->tokens[++p->at].kind;
}

static inline TokenKind peek(const Parser *p, uint32_t distance)
{
    return p->tokens[p->at + distance].kind;
}

static inline Ident *current_ident(const Parser *p)
{
    return p->tokens[p->at].ident;
}

static inline bool accept(Parser *p, TokenKind kind)
{
    if (p->kind != kind)
        return false;
    advance(p);
    return true;
}

static inline Position position(const Parser *p)
{
    return (Position){p->at, p->kind};
}

static inline void seek(Parser *p, Position to)
{
    if (!p->failed) {
        p->at = to.at;
        p->kind = to.kind;
    }
}

static inline void seek_token(Parser *p, TokenIndex at)
{
    seek(p, (Position){at, p->tokens[at].kind});
}

static inline bool begins_with_closing_angle(TokenKind kind)
{
    return kind == TOKEN_GT || kind == TOKEN_SHR || kind == TOKEN_GE || kind == TOKEN_SHR_ASSIGN;
}

// ---- Errors

// An error after which parsing goes on where it is.
void parser_error(Parser *p, TokenIndex at, const char *format, ...) DIAG_FORMAT(3);

// Errors that abandon the statement or declaration. Each returns a SYN_ERROR.
Syn *parser_fail(Parser *p, TokenIndex at, const char *format, ...) DIAG_FORMAT(3);
Syn *parser_expected(Parser *p, const char *what);
Syn *parser_unsupported(Parser *p, const char *what);
Syn *parser_abandon(Parser *p); // with no message

void parser_warning(Parser *p, TokenIndex at, const char *name, const char *format, ...)
    DIAG_FORMAT(4);

// Goes on after a failure: at `at`, or past the statement or declaration that began at `start`.
void parser_resume(Parser *p, TokenIndex at);
void parser_recover(Parser *p, TokenIndex start);

// What stands at the cursor, for the end of a message: " before 'x'".
const char *parser_found(const Parser *p);

void parser_missing(Parser *p, TokenKind kind);
void expect_closing_angle(Parser *p);

static inline void expect(Parser *p, TokenKind kind)
{
    if (!accept(p, kind))
        parser_missing(p, kind);
}

// Every recursion passes through here, and takes 1 from `depth` afterwards if this returned true.
bool parser_too_deep(Parser *p);

enum {
    NESTING_LIMIT = 2048,
    CHAIN_LIMIT = 1 << 17,
};

// A chain of operators, `else if` or labels is flat in the source but deep in the tree. `length`
// counts its links, with those of the chains that it continues.
_Noreturn void parser_too_long(Parser *p);

static inline void check_chain(Parser *p, uint32_t length)
{
    if (length > CHAIN_LIMIT)
        parser_too_long(p);
}

static inline bool nest(Parser *p)
{
    if (p->depth == NESTING_LIMIT)
        return parser_too_deep(p);
    p->depth++;
    return true;
}

// ---- Brackets, inside which `>` is an operator again. Pass the one's result to the other.

static inline bool open_bracket(Parser *p, TokenKind kind)
{
    bool angle_closes = p->around.angle_closes;
    p->around.angle_closes = false;
    expect(p, kind);
    return angle_closes;
}

static inline void close_bracket(Parser *p, TokenKind kind, bool angle_closes)
{
    p->around.angle_closes = angle_closes;
    expect(p, kind);
}

// ---- Building syntax

static inline Syn *new_syn(Parser *p, SynKind kind, TokenIndex at)
{
    return syn_new(p->arena, kind, at);
}

// A node for the current token, which is consumed.
static inline Syn *take_token(Parser *p, SynKind kind)
{
    Syn *syn = new_syn(p, kind, p->at);
    advance(p);
    return syn;
}

// To collect a list, note `items.count`, push each item, and pop down to that mark.
static inline void push_item(Parser *p, Syn *item)
{
    vec_push(p->arena, &p->items, item);
}

SynList pop_list(Parser *p, SynStack *stack, uint32_t mark);

static inline SynList pop_items(Parser *p, uint32_t mark)
{
    return pop_list(p, &p->items, mark);
}

SynList join_lists(Parser *p, SynList first, SynList second);

Syn *new_operation(Parser *p, SynKind kind, TokenIndex at, Syn *const *operands, uint32_t count);

// A node with the given operands.
#define NEW_OPERATION(p, kind, at, ...)                                                            \
    new_operation(p, kind, at, (Syn *[]){__VA_ARGS__},                                             \
                  sizeof((Syn *[]){__VA_ARGS__}) / sizeof(Syn *))

// Marks `syn` if a dependent name was parsed since `dependent_count` was `before`.
static inline Syn *mark_dependent(const Parser *p, Syn *syn, uint32_t before)
{
    if (p->dependent_count != before)
        syn->flags |= SYN_IS_DEPENDENT;
    return syn;
}

// ---- Packs. `mark` is what `packs.count` was before the construct.

Syn *parse_expansion(Parser *p, Syn *pattern, uint32_t mark);

// `pattern`, or its expansion if `...` follows.
static inline Syn *accept_expansion(Parser *p, Syn *pattern, uint32_t mark)
{
    return p->kind == TOKEN_ELLIPSIS ? parse_expansion(p, pattern, mark) : pattern;
}

void report_unexpanded_packs(Parser *p, uint32_t mark);

// Ends a statement or declaration that began at the token `start`.
static inline void finish_construct(Parser *p, TokenIndex start, uint32_t mark)
{
    if (p->packs.count > mark)
        report_unexpanded_packs(p, mark);
    if (p->failed)
        parser_recover(p, start);
}

#endif
