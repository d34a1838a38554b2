// The operators of the language, shared by the syntax tree, the typed tree and dependent terms.
#ifndef CHIME_AST_OPERATOR_H
#define CHIME_AST_OPERATOR_H

#include <stdbool.h>

// An operator function is named by the first operator with its spelling: `operator-` by OP_SUB,
// `operator++` by OP_PRE_INCREMENT.
// clang-format off
#define OPERATORS(X) \
    X(NONE, "") X(ADD, "+") X(SUB, "-") X(MUL, "*") X(DIV, "/") X(REM, "%") X(BIT_XOR, "^") \
    X(BIT_AND, "&") X(BIT_OR, "|") X(SHL, "<<") X(SHR, ">>") \
    X(ADD_ASSIGN, "+=") X(SUB_ASSIGN, "-=") X(MUL_ASSIGN, "*=") X(DIV_ASSIGN, "/=") \
    X(REM_ASSIGN, "%=") X(XOR_ASSIGN, "^=") X(AND_ASSIGN, "&=") X(OR_ASSIGN, "|=") \
    X(SHL_ASSIGN, "<<=") X(SHR_ASSIGN, ">>=") X(ASSIGN, "=") \
    X(EQ, "==") X(NE, "!=") X(LT, "<") X(GT, ">") X(LE, "<=") X(GE, ">=") X(SPACESHIP, "<=>") \
    X(AND, "&&") X(OR, "||") X(COMMA, ",") X(ARROW_STAR, "->*") X(ARROW, "->") X(CALL, "()") \
    X(SUBSCRIPT, "[]") X(NOT, "!") X(COMPLEMENT, "~") X(PRE_INCREMENT, "++") \
    X(PRE_DECREMENT, "--") X(NEW, " new") X(NEW_ARRAY, " new[]") X(DELETE, " delete") \
    X(DELETE_ARRAY, " delete[]") X(CO_AWAIT, " co_await") X(LITERAL, "\"\"") \
    X(PLUS, "+") X(NEGATE, "-") X(DEREF, "*") X(ADDRESS, "&") X(POST_INCREMENT, "++") \
    X(POST_DECREMENT, "--") X(DOT, ".") X(DOT_STAR, ".*") X(CONDITIONAL, "?") \
    X(REAL, "__real__") X(IMAG, "__imag__") X(SIZEOF, "sizeof") X(ALIGNOF, "alignof") \
    X(SIZEOF_PACK, "sizeof...") X(NOEXCEPT, "noexcept") X(TYPEID, "typeid") X(THROW, "throw") \
    X(UUIDOF, "__uuidof") X(EXISTS, "__if_exists")

typedef enum {
#define X(name, spelling) OP_##name,
    OPERATORS(X)
#undef X
    OP_COUNT,
} Operator;
// clang-format on

// How a cast was written.
typedef enum {
    STYLE_C,
    STYLE_FUNCTIONAL,
    STYLE_STATIC,
    STYLE_DYNAMIC,
    STYLE_CONST,
    STYLE_REINTERPRET,
    STYLE_BIT_CAST,
    STYLE_CONVERT_VECTOR,
} CastStyle;

// What `_exception_code()`, `_exception_info()` and `_abnormal_termination()` ask for.
typedef enum {
    SEH_CODE,
    SEH_INFO,
    SEH_ABNORMAL,
} SehState;

const char *operator_spelling(Operator op);

// Not `<=>`.
static inline bool operator_is_comparison(Operator op)
{
    return op >= OP_EQ && op <= OP_GE;
}

// OP_ADD for OP_ADD_ASSIGN and so on; OP_NONE if `op` is no compound assignment.
static inline Operator operator_of_compound(Operator op)
{
    return op >= OP_ADD_ASSIGN && op <= OP_SHR_ASSIGN ? op - OP_ADD_ASSIGN + OP_ADD : OP_NONE;
}

static inline bool operator_is_allocation(Operator op)
{
    return op >= OP_NEW && op <= OP_DELETE_ARRAY;
}

#endif
