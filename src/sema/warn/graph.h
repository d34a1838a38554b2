// The control flow of a function, with only the steps that warnings care about. Like Clang's, it
// has no edge where a constant condition, or a switch over every enumerator, rules one out.
#ifndef CHIME_SEMA_WARN_GRAPH_H
#define CHIME_SEMA_WARN_GRAPH_H

#include "sema/warn/pass.h"

typedef enum {
    STEP_DECLARE,   // variable, before its initialiser runs
    STEP_READ,      // variable, expr
    STEP_LEND,      // variable, expr: to a `const` reference, after which it is written
    STEP_WRITE,     // variable: or any other use that may give it a value
    STEP_WRITE_ALL, // as `setjmp` may
    STEP_RECURSE,   // the function calls itself
} StepKind;

typedef struct {
    StepKind kind;
    const Decl *variable; // one that may be among the pass's `unvalued`
    const Expr *expr;
} Step;

typedef struct Block {
    VEC(Step) steps;
    VEC(struct Block *) successors;
    struct Block *on_throw; // leads to the handlers around its steps, if any
    Expr *condition;   // that it ends in, if both ways are open; the first successor is for true
    const Stmt *label; // the `case` or `default` that it starts with
    uint32_t index;
    bool is_reached; // from the entry, without an exception
    bool is_live;    // that, or from a handler
    bool leaves;     // it ends in a `return`, a `throw` or a call that never returns
} Block;

// A `case` or `default` that follows a statement.
typedef struct {
    const Block *before;
    const Stmt *label;
    TokenIndex previous_label;
} Fallthrough;

typedef struct {
    VEC(Block *) blocks; // the entry is first
    Block *end;          // where control runs off the body
    bool returns_value;
    VEC(Fallthrough) fallthroughs;
    Map pending_blocks; // from the `expr` of each Pending of the pass to its block
} Graph;

// Of the pass's function, or else of `initializer`.
Graph graph_build(Pass *pass, Expr *initializer);

#endif
