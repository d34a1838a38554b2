// Typed statements. A range-for, an init-statement or a condition's variable is spelled out with
// blocks and declarations.
#ifndef CHIME_AST_STMT_H
#define CHIME_AST_STMT_H

#include "ast/expr.h"

typedef enum {
    STMT_EMPTY,
    STMT_BLOCK,         // block: a scope
    STMT_SEQUENCE,      // block: several statements that share the enclosing scope
    STMT_EXPR,          // expr
    STMT_DECL,          // decl: a variable of any storage; or a binding or type, for debuggers
    STMT_IF,            // expr, a bool; body; otherwise, or null
    STMT_LOOP,          // each turn: prelude, expr, body, step; all but body may be null
    STMT_DO,            // body, expr
    STMT_SWITCH,        // expr, a promoted integer; body; cases
    STMT_CASE,          // low to high, or is_default; body
    STMT_LABEL,         // decl, body
    STMT_GOTO,          // decl
    STMT_COMPUTED_GOTO, // expr
    STMT_BREAK,
    STMT_CONTINUE,
    // expr initialises the result, or is void or null. `decl` is the local that it returns, if any:
    // when that is the result object, expr is not evaluated.
    STMT_RETURN,
    STMT_TRY, // body, handlers
    STMT_ASM, // assembly
    // Structured exception handling. A `__leave` is a STMT_GOTO to a label that ends `body`.
    STMT_TRY_EXCEPT,  // body; expr, an int, is the filter; otherwise is the handler
    STMT_TRY_FINALLY, // body; otherwise is the `__finally` block
} StmtKind;

typedef VEC(Stmt *) StmtVec;

typedef struct {
    SourceLoc loc;
    Type *type; // unqualified, and no reference; null in `catch (...)`
    // May be null or unnamed. For a class caught by value, its `init` copies from `exception`, a
    // hidden reference that is bound to the exception object; else `init` is null.
    Decl *variable;
    Decl *exception;
    Stmt *body;
} Handler;

typedef struct {
    Ident *name;
    const char *constraint;
    Expr *expr;
} AsmOperand;

typedef struct {
    const char *text;
    VEC(AsmOperand) outputs;
    VEC(AsmOperand) inputs;
    VEC(const char *) clobbers;
    DeclVec labels;
    bool is_volatile;
    bool is_extended;
} Assembly;

struct Stmt {
    uint8_t kind;
    bool is_default;
    bool is_tail_call; // a `return` with the attribute `musttail`
    SourceLoc loc;
    SourceLoc end; // of a block: its closing brace
    uint32_t at;   // for sema: the TokenIndex of `loc`; 0 in a simple or implicit statement
    Expr *expr;
    Stmt *body;
    union {
        StmtVec block;
        Decl *decl;
        Stmt *otherwise;
        struct {
            Stmt *prelude; // the condition's variable, which lives for one turn
            Expr *step;
        };
        StmtVec cases;
        struct {
            Integer low;
            Integer high;
        };
        VEC(Handler) handlers;
        Assembly *assembly;
    };
};

Stmt *stmt_new(Ast *ast, StmtKind kind, SourceLoc loc);

#endif
