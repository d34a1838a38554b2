// The state of one constant evaluation, private to this folder.
//
// The evaluator interprets the typed tree. Each function here returns false, after eval_fail, when
// it meets something that is not constant, and that ends the whole evaluation.
#ifndef CHIME_SEMA_EVAL_EVALUATOR_H
#define CHIME_SEMA_EVAL_EVALUATOR_H

#include "ast/value.h"
#include "sema/check.h"

typedef enum {
    ALLOCATED_NOT,
    ALLOCATED_BY_NEW,
    ALLOCATED_BY_ARRAY_NEW,
    ALLOCATED_BY_LIBRARY, // std::allocator
} Allocator;

// A complete object whose life began in this evaluation. Records are reused.
typedef struct Object {
    Value value;
    Type *type;
    Decl *decl; // the variable, if it is one
    struct Object *next_free;
    uint16_t life; // grows when the object dies
    bool is_temporary;
    uint8_t allocator; // Allocator
} Object;

typedef struct Activation {
    struct Activation *caller;
    Decl *function;  // null outside any call
    Object **params; // one for each of the function's
    const Value *self;
    Value *result;
    const Value *result_address;
    uint32_t first_local; // in `live`
    SourceLoc loc;
} Activation;

// A call that did not fold, of a function that is immediate or may become so; or the name of one.
typedef struct {
    Expr *use;
    Decl *user; // the function that it stands in, or null
} PendingUse;

// What the evaluations of a unit share. One can start inside another, to instantiate a template.
typedef struct EvalState {
    Arena scratch; // emptied when the outermost evaluation ends
    Map root_places;
    Map argument_objects; // a class-type template argument's Term to its variable
    Map immediate_calls;  // the Value of a folded call of a consteval function to that call
    VEC(PendingUse) pending_uses;
    Map excused_uses; // those that were part of a constant expression
    Map escalated;    // the functions that are immediate only because their bodies need that
    uint32_t nesting;
    bool is_scratch_used;
} EvalState;

typedef enum {
    FOLD_NOTHING,   // only what [expr.const] allows
    FOLD_OUTERMOST, // also the extensions that old code uses for enumerators and array bounds
    FOLD_ANYTHING,  // whatever has a known value and no effect
} Folding;

typedef struct {
    SourceLoc loc;
    const char *text;
} Reason;

typedef struct {
    Sema *sema;
    Ast *ast;
    EvalState *state;
    Activation *activation;
    uint32_t depth;
    uint32_t steps;
    uint8_t folding;
    bool is_manifest;         // `std::is_constant_evaluated()`
    bool checks_enumerations; // as in Clang, only constexpr variables and converted constants do
    bool is_speculating;      // nothing may be modified
    bool explains;            // a failure will be reported, with `reasons`
    bool has_met_error;       // it failed for something that is already reported

    VEC(Object *) live; // the locals and temporaries, oldest first
    Object *free_objects;
    // The static variable being initialised, and the temporaries that it extends.
    Object *variable;
    VEC(Object *) extended;
    uint32_t allocation_count; // of those not yet freed
    ExprVec immediate_uses; // the outermost calls and names of consteval functions that it has met
    Stmt *sought;           // the case label to which a `switch` is jumping
    VEC(Reason) reasons;
} Evaluator;

static inline Arena *eval_scratch(Evaluator *ev)
{
    ev->state->is_scratch_used = true;
    return &ev->state->scratch;
}

// False. The message is built only if it will be shown.
#define eval_fail(ev, loc, ...)                                                                    \
    ((ev)->explains ? (eval_explain(ev, loc, __VA_ARGS__), false) : false)

// For what has a value but is no constant expression: true if this evaluation folds it anyway.
#define eval_tolerate(ev, loc, ...) (eval_is_folding(ev) || eval_fail(ev, loc, __VA_ARGS__))

void eval_explain(Evaluator *ev, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

static inline bool eval_is_folding(const Evaluator *ev)
{
    return ev->folding == FOLD_ANYTHING || (ev->folding == FOLD_OUTERMOST && !ev->depth);
}

static inline bool eval_fail_silently(Evaluator *ev)
{
    ev->has_met_error = true;
    return false;
}

// Gives the value of a prvalue, or the address of a glvalue. Integers, reals and pointers never
// come as VALUE_ZERO. If `expr` initialises an object, `out` is that object's value, so far
// indeterminate or zero, and `where` its address. `where` may be null otherwise, and for a scalar
// that is not a member.
bool evaluate(Evaluator *ev, Expr *expr, Value *out, const Value *where);

bool evaluate_integer(Evaluator *ev, Expr *expr, Integer *value);
bool evaluate_discarded(Evaluator *ev, Expr *expr);

// The same as `evaluate`, and then the temporaries die.
bool evaluate_full(Evaluator *ev, Expr *expr, Value *out, const Value *where);

// Creates a local variable or a temporary, and initialises it unless `init` is null.
Object *evaluate_local(Evaluator *ev, Decl *decl, Type *type, Expr *init, SourceLoc loc);

// These evaluate the node of that kind.
bool evaluate_cast(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool evaluate_aggregate(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool evaluate_array_loop(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool evaluate_construct(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool evaluate_call(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool evaluate_statements(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool evaluate_builtin(Evaluator *ev, Expr *expr, Value *out);
bool evaluate_bit_cast(Evaluator *ev, Expr *expr, Value *out);

bool evaluate_new(Evaluator *ev, Expr *expr, Value *out);
bool evaluate_delete(Evaluator *ev, Expr *expr);
bool evaluate_destroy(Evaluator *ev, Expr *expr);

// A call of the global `operator new` or `operator delete`, which std::allocator may make.
bool evaluate_allocator_call(Evaluator *ev, Expr *expr, Value *out);

// Whether the current function belongs to `std`, which may do a few things that others may not.
bool eval_is_in_std(const Evaluator *ev);

// Runs the destructors of a complete object or a subobject; and the body of just one.
bool destroy_object(Evaluator *ev, const Value *address, Type *type, SourceLoc loc);
bool call_destructor(Evaluator *ev, Decl *destructor, const Value *self, SourceLoc loc);

// Initialises the `type->count` elements of an array, from a list that may have no bound.
bool initialize_elements(Evaluator *ev, Expr *list, Type *type, Value *out, const Value *where);

// A call of a library function with `fn.builtin`.
bool evaluate_library_call(Evaluator *ev, Expr *expr, Value *out);

// Runs the constructor of an EXPR_CONSTRUCT on one object; and the member initialisers of the
// current activation's constructor.
bool construct_object(Evaluator *ev, Expr *expr, Value *out, const Value *where);
bool initialize_members(Evaluator *ev);

// Runs the body of the current activation's function.
bool execute_body(Evaluator *ev);

#endif
