// Calls.
#ifndef CHIME_LOWER_CALL_H
#define CHIME_LOWER_CALL_H

#include "lower/runtime.h"

// An evaluated argument, of its parameter's type. If that lives in memory, `value` is the address
// of an object that stays unchanged until the call.
typedef struct {
    Type *type;
    IrValue value;
} Argument;

typedef struct {
    Decl *function; // if it is known
    Type *type;
    IrValue callee;
    IrValue object; // `this`, or 0
    const Argument *args;
    uint32_t count;
    bool is_tail;     // the function returns what this does, and leaves its frame first
    bool is_elidable; // [expr.new] lets an optimiser leave it out
} Invocation;

// Gives a scalar result, or the address that a reference is bound to. A result that lives in memory
// initialises `*result`.
IrValue call_emit(Function *fn, const Invocation *call, const Place *result);
IrValue lower_call(Function *fn, Expr *expr, const Place *result);

// Returns the result of `expr`, which must be a call that can take this function's place.
void call_as_tail(Function *fn, Expr *expr);

// A direct call with no object, whose result is a scalar. That of an allocation or deallocation
// function is taken to be for a `new` or `delete` expression.
IrValue call_function(Function *fn, Decl *function, const Argument *args, uint32_t count);

// Passes on this function's own arguments, with `object` for `this`. A null result is returned at
// once; any other is given to the thunk, to adjust.
IrValue call_from_covariant_thunk(Function *fn, IrValue callee, IrValue object);

// Evaluates the argument for parameter `index`, or for the `...`, of a function type. If the callee
// is to destroy it, its cleanup is provisional.
Argument call_argument(Function *fn, Type *function, uint32_t index, Expr *expr);

// Whether a function destroys its own parameter of this type.
bool call_is_destroyed_by_callee(const Function *fn, Type *type);

// Sets `args` and `count`, for the `type` that the invocation has.
void call_arguments(Function *fn, const Call *call, Invocation *invocation);

// For a function type, when the arguments match its parameters.
const CallLayout *call_layout(Lowering *unit, Type *function, bool has_this);

// The function type, with a parameter of type `context` inserted.
Prototype call_prototype_with_context(Ast *ast, Type *function, Type *context, uint32_t index);

// Between an object and the IR values of a PASS_PIECES, which for a store are consecutive.
void call_load_pieces(Function *fn, const Passing *passing, Place place, IrValue *values);
void call_store_pieces(Function *fn, const Passing *passing, Place place, IrValue first);

typedef enum {
    LIBRARY_THROWS = 1,
    LIBRARY_NORETURN = 2,
    LIBRARY_INTRINSIC = 4, // one of LLVM's
} LibraryFlag;

#define ARGUMENTS(...) (IrValue[]){__VA_ARGS__}, sizeof((IrValue[]){__VA_ARGS__}) / sizeof(IrValue)
#define NO_ARGUMENTS NULL, 0

// Calls a function of the run-time library. `name` is a string literal, and the types of the
// arguments are the same in each call.
IrValue call_library(Function *fn, const char *name, IrType result, unsigned flags,
                     const IrValue *args, uint32_t count);

#endif
