// Tokens, as the preprocessor hands them to the parser.
#ifndef CHIME_LEX_TOKEN_H
#define CHIME_LEX_TOKEN_H

#include "base/ident.h"
#include "base/source.h"
#include "base/vec.h"
#include "target/language.h"

// Digraphs and alternative spellings such as `and` get the kind of what they stand for.
// clang-format off
#define PUNCTUATORS(X) \
    X(LPAREN, "(") X(RPAREN, ")") X(LBRACKET, "[") X(RBRACKET, "]") X(LBRACE, "{") X(RBRACE, "}") \
    X(SEMICOLON, ";") X(COLON, ":") X(SCOPE, "::") X(ELLIPSIS, "...") X(QUESTION, "?") \
    X(COMMA, ",") X(DOT, ".") X(DOT_STAR, ".*") X(ARROW, "->") X(ARROW_STAR, "->*") X(TILDE, "~") \
    X(BANG, "!") X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") \
    X(CARET, "^") X(AMP, "&") X(PIPE, "|") X(SHL, "<<") X(SHR, ">>") X(ASSIGN, "=") \
    X(PLUS_ASSIGN, "+=") X(MINUS_ASSIGN, "-=") X(STAR_ASSIGN, "*=") X(SLASH_ASSIGN, "/=") \
    X(PERCENT_ASSIGN, "%=") X(CARET_ASSIGN, "^=") X(AMP_ASSIGN, "&=") X(PIPE_ASSIGN, "|=") \
    X(SHL_ASSIGN, "<<=") X(SHR_ASSIGN, ">>=") X(EQ, "==") X(NE, "!=") X(LT, "<") X(GT, ">") \
    X(LE, "<=") X(GE, ">=") X(SPACESHIP, "<=>") X(AMP_AMP, "&&") X(PIPE_PIPE, "||") \
    X(PLUS_PLUS, "++") X(MINUS_MINUS, "--") X(HASH, "#") X(HASH_HASH, "##")

// One spelling of each keyword; the others (`__inline__`, `_Bool`...) get the same kind. Type
// traits and built-in functions are identifiers, unless their operands need a syntax of their own.
#define KEYWORDS(X) \
    X(ALIGNAS, "alignas") X(ALIGNOF, "alignof") X(ASM, "asm") X(AUTO, "auto") X(BOOL, "bool") \
    X(BREAK, "break") X(CASE, "case") X(CATCH, "catch") X(CHAR, "char") X(CHAR8, "char8_t") \
    X(CHAR16, "char16_t") X(CHAR32, "char32_t") X(CLASS, "class") X(CONCEPT, "concept") \
    X(CONST, "const") X(CONSTEVAL, "consteval") X(CONSTEXPR, "constexpr") \
    X(CONSTINIT, "constinit") X(CONST_CAST, "const_cast") X(CONTINUE, "continue") \
    X(CO_AWAIT, "co_await") X(CO_RETURN, "co_return") X(CO_YIELD, "co_yield") \
    X(DECLTYPE, "decltype") X(DEFAULT, "default") X(DELETE, "delete") X(DO, "do") \
    X(DOUBLE, "double") X(DYNAMIC_CAST, "dynamic_cast") X(ELSE, "else") X(ENUM, "enum") \
    X(EXPLICIT, "explicit") X(EXPORT, "export") X(EXTERN, "extern") X(FALSE, "false") \
    X(FLOAT, "float") X(FOR, "for") X(FRIEND, "friend") X(GOTO, "goto") X(IF, "if") \
    X(INLINE, "inline") X(INT, "int") X(LONG, "long") X(MUTABLE, "mutable") \
    X(NAMESPACE, "namespace") X(NEW, "new") X(NOEXCEPT, "noexcept") X(NULLPTR, "nullptr") \
    X(OPERATOR, "operator") X(PRIVATE, "private") X(PROTECTED, "protected") X(PUBLIC, "public") \
    X(REGISTER, "register") X(REINTERPRET_CAST, "reinterpret_cast") X(REQUIRES, "requires") \
    X(RESTRICT, "__restrict") X(RETURN, "return") X(SHORT, "short") X(SIGNED, "signed") \
    X(SIZEOF, "sizeof") X(STATIC, "static") X(STATIC_ASSERT, "static_assert") \
    X(STATIC_CAST, "static_cast") X(STRUCT, "struct") X(SWITCH, "switch") X(TEMPLATE, "template") \
    X(THIS, "this") X(THREAD_LOCAL, "thread_local") X(THROW, "throw") X(TRUE, "true") \
    X(TRY, "try") X(TYPEDEF, "typedef") X(TYPEID, "typeid") X(TYPENAME, "typename") \
    X(UNION, "union") X(UNSIGNED, "unsigned") X(USING, "using") X(VIRTUAL, "virtual") \
    X(VOID, "void") X(VOLATILE, "volatile") X(WCHAR, "wchar_t") X(WHILE, "while") \
    X(ATOMIC, "_Atomic") X(COMPLEX, "_Complex") X(GENERIC, "_Generic") X(NORETURN, "_Noreturn") \
    X(ATTRIBUTE, "__attribute__") X(AUTO_TYPE, "__auto_type") X(EXTENSION, "__extension__") \
    X(FLOAT16, "_Float16") X(FLOAT128, "__float128") X(INT128, "__int128") X(IMAG, "__imag__") \
    X(REAL, "__real__") X(LABEL, "__label__") X(NULL, "__null") X(GNU_THREAD, "__thread") \
    X(TYPEOF, "__typeof__") X(NULLABILITY, "_Nonnull") X(FUNC, "__func__") \
    X(PRETTY_FUNCTION, "__PRETTY_FUNCTION__") X(VA_ARG, "__builtin_va_arg") \
    X(OFFSETOF, "__builtin_offsetof") X(BIT_CAST, "__builtin_bit_cast") \
    X(CHOOSE_EXPR, "__builtin_choose_expr") X(CONVERT_VECTOR, "__builtin_convertvector") \
    X(CONVENTION, "__cdecl") X(DECLSPEC, "__declspec") X(FORCE_INLINE, "__forceinline") \
    X(INT64, "__int64") X(MICROSOFT_ATTRIBUTE, "__vectorcall") X(UNALIGNED, "__unaligned") \
    X(SEH_TRY, "__try") X(SEH_FINALLY, "__finally") X(SEH_LEAVE, "__leave") X(UUIDOF, "__uuidof") \
    X(IF_EXISTS, "__if_exists") X(POINTER_SIZE, "__ptr32") \
    X(BIT_INT, "_BitInt")

typedef enum {
    TOKEN_EOF,
    TOKEN_IDENT,
    TOKEN_NUMBER,
    TOKEN_CHARACTER,
    TOKEN_STRING,
    TOKEN_UNKNOWN, // a stray character; never reaches the parser
#define X(name, spelling) TOKEN_##name,
    PUNCTUATORS(X)
#undef X
#define X(name, spelling) KEYWORD_##name,
    KEYWORDS(X)
#undef X
    TOKEN_KIND_COUNT,
} TokenKind;
// clang-format on

enum {
    TOKEN_IN_SYSTEM_HEADER = 1,
    TOKEN_FROM_MACRO = 16,        // a macro's replacement list has it
    TOKEN_IN_EXPANSION = 32,      // that, or it was in a macro's argument
    TOKEN_FROM_SYSTEM_MACRO = 64, // the list is in a system header, or the token was pasted
    // The other bits are the preprocessor's.
};

typedef struct {
    uint16_t kind;
    uint16_t flags;
    SourceLoc loc;
    Ident *ident; // the spelling of an identifier, keyword or literal
} Token;

// A position in a unit's token array. It also orders declarations: a late parse sees only what was
// declared at an earlier index.
typedef uint32_t TokenIndex;

// What the pragmas say from one token onwards.
typedef struct {
    TokenIndex from;
    uint8_t pack;                // `#pragma pack`, in bytes; 0 if none
    uint8_t vtordisp;            // a VtordispMode
    uint8_t member_pointers;     // as in Language
    Visibility visibility;       // `#pragma GCC visibility`
    const char *const *segments; // the names of sections, or nulls, by Segment; null if all are
    const char *target; // what `#pragma clang attribute` gives functions as their `target`, or null
} PragmaState;

// A name in `#pragma unused`.
typedef struct {
    const Ident *name;
    TokenIndex before;
} UnusedName;

// `#pragma weak name = target`
typedef struct {
    Ident *name;
    Ident *target;
    SourceLoc loc;
} WeakAlias;

// A whole preprocessed unit. It holds no pragma tokens, and ends with several TOKEN_EOF so that
// looking ahead is safe.
typedef struct {
    Token *tokens;
    uint32_t count;
    VEC(PragmaState) pragmas;
    VEC(UnusedName) unused_names;
    VEC(WeakAlias) weak_aliases;
    Map weak_names;                  // the Idents named by `#pragma weak`
    Map renamed_names;               // `#pragma redefine_extname`, from Ident to Ident
    StringList linker_directives;    // from `#pragma comment`, as they go into `.drectve`
    bool has_segments;               // some PragmaState does
    bool has_targets;                // likewise
    const char *init_section;        // from `#pragma init_seg`, or null
    bool accesses_float_environment; // some `#pragma STDC FENV_ACCESS` is ON
    bool forbids_contraction;        // some pragma does, so `a * b + c` rounds twice
} TokenStream;

PragmaState token_pragmas_at(const TokenStream *stream, TokenIndex index);
const char *token_kind_spelling(TokenKind kind);

// As it stands in the source, without line splices.
const char *token_spelling(const Token *token);

// Whether it is an identifier or a keyword.
static inline bool token_is_name(const Token *token)
{
    return token->kind == TOKEN_IDENT ||
           (token->kind >= KEYWORD_ALIGNAS && token->kind < TOKEN_KIND_COUNT);
}

#endif
