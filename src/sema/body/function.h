// What is known about a function while its body is checked.
//
// Ordinary code is checked in two steps: each simple statement as soon as it is parsed, then the
// statements that hold others, in one walk over the finished syntax. An instantiation does all of
// it in that walk.
#ifndef CHIME_SEMA_BODY_FUNCTION_H
#define CHIME_SEMA_BODY_FUNCTION_H

#include "sema/body/body.h"

typedef enum {
    REGION_BODY,
    REGION_LOOP,
    REGION_SWITCH,   // stmt
    REGION_VARIABLE, // variable: from its declaration to the end of its block
    REGION_TRY,
    REGION_HANDLER,
    REGION_SEH_TRY, // stmt: the label for `__leave`, once there is one
    REGION_SEH_HANDLER,
    REGION_CONSTEXPR_IF,
    REGION_STATEMENT_EXPR,
} RegionKind;

// A stretch of a body that matters to the jumps into or out of it.
typedef struct Region {
    // For a statement expression that was checked while parsing, null until the walk gets there.
    struct Region *parent;
    RegionKind kind;
    SourceLoc loc;
    bool has_other_return; // a `return` in it does not return its variable
    union {
        Decl *variable;
        Stmt *stmt;
        struct Region *next_unplaced;
    };
} Region;

typedef struct Label {
    Decl *decl;
    Region *region; // null until it is defined
    TokenIndex definition;
    // The tokens in which a `__label__` is known.
    TokenIndex first;
    TokenIndex last;
} Label;

// A `goto`, `break`, `continue` or `return`.
typedef struct {
    Stmt *stmt;
    Region *region;
    Label *label;
} Jump;

// A use of a constant from outside the function, which needs a capture unless it gets folded.
typedef struct {
    Expr *use;
    Decl *variable;
} OuterConstant;

typedef struct FunctionContext {
    Decl *function;
    Syn *declarator;       // of its definition; may be null
    struct Lambda *lambda; // if it is a call operator of a closure
    TokenIndex last_await; // or 0
    TokenIndex start;      // of the body
    bool is_instantiation;
    Type *placeholder; // the result type as written, if it is to be deduced
    Type *deduced;     // from the `return` statements that the walk has passed

    Region *region;   // where the walk is; null while the body is parsed
    Region *unplaced; // statement expressions checked since the last sema_check_now
    VEC(Jump) jumps;
    VEC(Label *) labels;
    VEC(Label *) local_labels;
    Map labels_by_name;
    bool has_checked_inits;
    bool returns_local;
    bool has_try;
    bool has_seh_try;
    Decl *final_label; // of a coroutine: where `co_return` goes

    VEC(OuterConstant) outer_constants;
    Map own_bounds;   // from the captured length of an array to the variable that holds it here
    StmtVec prologue; // declares the lengths of arrays that are parameters or captures
} FunctionContext;

static inline FunctionContext *current_function(const Sema *sema)
{
    return sema->context.scope->function;
}

#endif
