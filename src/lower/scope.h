// The stack of scopes that control must pass to leave a place: cleanups, handlers, exception
// specifications and calls of `terminate`.
//
// A scope never changes once it is pushed, so a pointer to one stands for the whole stack at that
// moment. The ordinary ways out are made here; the way of an exception is up to the Runtime.
#ifndef CHIME_LOWER_SCOPE_H
#define CHIME_LOWER_SCOPE_H

#include "lower/state.h"

typedef enum {
    SCOPE_CLEANUP, // cleanup
    SCOPE_TRY,     // statement, handler_blocks
    SCOPE_FILTER,  // the dynamic exception specification of the function
    SCOPE_EXCEPT,  // the body of a `__try` that has a filter
    SCOPE_TERMINATE,
} ScopeKind;

typedef enum {
    CLEANUP_NORMAL = 1,
    CLEANUP_UNWIND = 2,
    CLEANUP_ALWAYS = CLEANUP_NORMAL | CLEANUP_UNWIND,
    CLEANUP_PROVISIONAL = 4, // until scope_commit; also runs on a jump
    CLEANUP_LASTING = 8,     // outlives its full-expression
    CLEANUP_NOT_ON_RETURN = 16,
    CLEANUP_HARMLESS = 32, // may run even if the branch that pushed it was not taken
} CleanupFlag;

typedef struct Cleanup {
    void (*emit)(Function *fn, const struct Cleanup *cleanup);
    unsigned flags;
    // For `emit`, which may be called any number of times. If the cleanup is pushed in a branch of
    // an expression and outlives it, these must be values that can be used anywhere.
    IrValue value;
    Place place;
    const void *detail;
} Cleanup;

struct Scope {
    Scope *outer;
    Scope *enclosing;   // the next one out that is no cleanup, or null
    Scope *unwinding;   // the innermost, from this one outwards, that an exception has to enter
    Scope *provisional; // the innermost, from this one outwards, with CLEANUP_PROVISIONAL
    uint32_t depth;
    uint8_t kind;
    SourceLoc loc;
    IrValue is_active; // a slot that tells whether a branch pushed the cleanup; else 0
    Cleanup cleanup;
    const Stmt *statement;
    const IrBlock *handler_blocks;

    // The Runtime's.
    IrBlock landing_pad;
    IrBlock unwind_block;
    // The scopes inside it inherit these.
    IrValue funclet;     // the pad whose code it lies in, or 0
    bool catches_faults; // any call can raise an exception, whatever is known of the callee
};

typedef struct {
    Scope *scope;
    IrCursor start;
    uint32_t conditional_depth;
} FullExpression;

static inline void scope_set(Function *fn, Scope *scope)
{
    fn->scope = scope;
    if (fn->notes_scope_changes)
        vec_push(&fn->ir->arena, &fn->scope_changes, ((ScopeChange){fn->ir->insts.count, scope}));
}

Scope *scope_enter_new(Function *fn, ScopeKind kind);
void scope_push_cleanup(Function *fn, Cleanup cleanup);

// Emits the cleanup of one scope. `fn->scope` must already be where its own exceptions go.
void scope_emit_cleanup(Function *fn, const Scope *scope);

// Falls out of the scopes above `mark`.
void scope_leave(Function *fn, Scope *mark);

// Drops the provisional cleanups above `mark`, and keeps the others.
void scope_commit(Function *fn, Scope *mark);

// Jumps, by way of the cleanups in between. The stack stays as it is.
void scope_jump(Function *fn, JumpTarget target);
bool scope_has_normal_cleanup(const Scope *scope);
Scope *scope_common(Scope *first, Scope *second);

// The end of a full-expression runs the cleanups pushed in it, except the lasting ones.
FullExpression full_expression_begin(Function *fn);
void full_expression_end(Function *fn, FullExpression outer);

#endif
