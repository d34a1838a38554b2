// Typed expressions. Every conversion, temporary and chosen function is written out.
//
// - An expression's type is never a reference. What initialises a reference (a variable, field,
//   argument or result) is a glvalue, and naming a reference gives its referent.
// - A prvalue of class or array type has no object of its own: it initialises the one that its user
//   supplies. Where there is none, sema wraps it in EXPR_MATERIALIZE, even if it is discarded.
// - Full-expressions are those held by statements, variables and member initialisers.
// - Default arguments and member initialisers are shared: one node can appear in many places.
#ifndef CHIME_AST_EXPR_H
#define CHIME_AST_EXPR_H

#include "ast/decl.h"
#include "base/real.h"

typedef enum {
    PRVALUE,
    LVALUE,
    XVALUE,
} Category;

typedef enum {
    EXPR_ERROR,
    EXPR_INTEGER,        // integer
    EXPR_REAL,           // real; if the type is complex, the imaginary part
    EXPR_STRING,         // string; as a prvalue it initialises an array, cut or padded with zeros
    EXPR_ZERO,           // the zero-initialised value of any type, such as a null pointer; `void()`
    EXPR_CONSTANT,       // constant
    EXPR_DECL,           // decl: a variable or function
    EXPR_THIS,           //
    EXPR_MEMBER,         // operand, a glvalue of the field's class; decl
    EXPR_MEMBER_ADDRESS, // decl: `&C::m`, for a field or method
    EXPR_LABEL_ADDRESS,  // decl
    EXPR_CAST,           // operand; op is the CastKind; path
    // op on operand: PLUS, NEGATE, COMPLEMENT, NOT (of a bool), DEREF, ADDRESS, REAL and IMAG (with
    // the operand's category), and the four increments.
    EXPR_UNARY,
    // op on left and right, which have one type, except in shifts and in ADD and SUB of a pointer
    // (on either side) and a ptrdiff_t. AND and OR take bools. Comparisons give the node's type,
    // which is `int` in C. Also COMMA; ASSIGN (of a class: bytewise, from any category); DOT_STAR
    // (of a data member); SUBSCRIPT (of a vector only: others become DEREF of ADD).
    EXPR_BINARY,
    // left = left op right, computed in the type `computation`. `right` already has that type,
    // unless the operation is a shift or pointer arithmetic.
    EXPR_COMPOUND_ASSIGN,
    EXPR_CONDITIONAL, // condition, a bool; left, right. One arm may be an EXPR_THROW
    EXPR_CALL,        // call
    EXPR_CONSTRUCT,   // call: `function` is the constructor. The type may be an array of its class
    EXPR_BUILTIN,     // call: `builtin`, args
    EXPR_AGGREGATE,   // aggregate
    // operand gives a new object. With `decl` the object is that hidden variable, whose own `init`
    // is null: it lives as long as the block or the program. Else it is a temporary.
    EXPR_MATERIALIZE,
    // operand is a default member initialiser, in which `this` is the nearest object of the class
    // `decl` that is being initialised.
    EXPR_DEFAULT_MEMBER,
    EXPR_LET,        // initialises the hidden scalar or reference `decl`, then gives operand
    EXPR_ARRAY_LOOP, // operand initialises each element, with the hidden size_t `decl` as its index
    EXPR_NEW,        // allocation
    EXPR_DELETE,     // deallocation
    EXPR_DESTROY,    // runs the destructor `decl` on operand, virtually unless is_qualified
    EXPR_THROW,      // operand initialises the exception object; null rethrows. decl: its copier
    EXPR_TYPEID,     // queried; or operand, a polymorphic glvalue
    EXPR_VA_ARG,     // operand, a pointer to the va_list's state
    EXPR_STATEMENTS, // body, a STMT_BLOCK; operand, if any, is the value, computed inside the block

    EXPR_AWAIT, // await: `co_await` or `co_yield`, with the type and category of its `resume`

    EXPR_SEH_STATE, // op is the SehState, of the nearest filter, handler or block that has it

    // These never leave sema.
    EXPR_OPAQUE,       // some value of its type and category, as `declval` gives
    EXPR_OVERLOADS,    // overloads
    EXPR_BOUND_METHOD, // left .* right, waiting for its call
    EXPR_BRACED,       // list
    EXPR_DESIGNATED,   // designated
} ExprKind;

typedef enum {
    CAST_LOAD,       // glvalue to prvalue; for a class or array, a bytewise copy
    CAST_NO_OP,      // only qualifiers, `noexcept` or the kind of glvalue change
    CAST_DECAY,      // array or function to pointer
    CAST_ARITHMETIC, // among integers, enumerations, reals and complex types, but not to bool
    CAST_TO_BOOL,    // from any scalar
    CAST_TO_VOID,    // the operand is evaluated, not loaded
    CAST_NULL,       // evaluates the operand, and gives the null value of the type
    // Between pointers, integers and pointers, member pointers, or vectors of one size; or from one
    // glvalue to another.
    CAST_REINTERPRET,
    CAST_BITS,           // __builtin_bit_cast, of a glvalue
    CAST_SPLAT,          // element to vector
    CAST_CONVERT_VECTOR, // element by element
    // Of pointers, where null stays null, or of glvalues. `path` leads from the derived class.
    CAST_TO_BASE,
    CAST_TO_DERIVED,
    CAST_MEMBER_TO_DERIVED, // member pointers, with `path`
    CAST_MEMBER_TO_BASE,
    CAST_DYNAMIC, // of a pointer or glvalue; needs the run-time check, or goes to `void *`
} CastKind;

// Steps from a class to one of its bases. Only the first can be virtual, and then it need not be a
// direct base.
typedef struct {
    uint32_t count;
    bool starts_virtual;
    Decl *steps[];
} BasePath;

typedef struct {
    // The function, if it is known. Else `callee` is a function pointer, or a method pointer.
    Decl *function;
    Expr *callee;
    Expr *object; // for a method: a glvalue of its class
    Expr **args;  // with default arguments; those for `...` are promoted
    uint32_t count;
    uint16_t builtin;
    bool is_virtual : 1;
    bool is_ordered : 1;    // a braced list: the arguments are evaluated from left to right
    bool zero_first : 1;    // value-initialisation zeroes the object before the constructor runs
    bool right_to_left : 1; // an assignment operator: the last operand is evaluated first
    // The arguments are the enclosing function's own parameters, passed on with no copy and no
    // second destruction: for inheriting constructors and closure invokers. `count` is 0.
    bool forwards_parameters : 1;
} Call;

// Initialises an array, vector, complex number or class, element by element.
typedef struct {
    // A class has one item for each direct base, then one for each field; a union has at most one,
    // for `active`. A null item, or an element past `count`, gets `filler` or else zero.
    Expr **items;
    uint32_t count;
    bool is_from_parentheses; // so its references extend the life of no temporary
    Expr *filler;
    Decl *active;
} Aggregate;

typedef struct {
    Type *allocated; // the element, in `new T[n]`
    Expr *count;     // a size_t, in `new T[n]`; a negative bound becomes a huge one
    Decl *allocator;
    Decl *deallocator; // to call if the initialisation throws; may be null
    Expr **placement;  // the arguments after the size and the alignment
    uint32_t placement_count;
    bool passes_alignment;
    bool array_delete_takes_size; // the class's usual `operator delete[]` does
    // Null if nothing runs. In `new T[n]`, an EXPR_AGGREGATE whose filler serves the elements past
    // its items; with no filler they are zeroed.
    Expr *init;
} Allocation;

typedef struct {
    Expr *pointer;
    Decl *deallocator; // its parameters tell whether it takes a size or an alignment
    bool is_array;
    bool is_global;
    bool array_delete_takes_size;
} Deallocation;

typedef struct {
    Decl *awaiter; // a hidden reference, initialised first as by EXPR_LET
    Expr *ready;   // a bool; unless it is true, the coroutine is suspended and `suspend` runs
    // A full-expression. `void`: return to the resumer. `bool`: do so if true, else go on.
    // `void *`: resume the coroutine with that frame, as a tail call.
    Expr *suspend;
    Expr *resume;
    bool is_final;
} Await;

// What surrounds the body of a coroutine, in the order of execution. `fn.body` starts with the
// initial await. It has the `try` for `unhandled_exception`, spells `co_return` with a `goto`, and
// ends in the final await. Running off its end, or being destroyed, destroys the promise and the
// copies and then runs `deallocate`. So does an exception that leaves it before it `has_begun`; a
// later one leaves the coroutine at its final await.
typedef struct Coroutine {
    // Hidden variables with no `init`, whose values lower supplies: a size_t and a `void *`.
    Decl *frame_size;
    Decl *frame;
    Expr *allocate;   // gives a `void *`
    Expr *on_failure; // if set, initialises the result when that is null
    // A variable for each parameter, with its `init`. From then on a parameter names its copy.
    Decl **copies;
    Decl *promise;
    // `result` initialises the function's result, or is void. It runs now if `returned` is null.
    // Else that variable, which lives outside the frame, is initialised now, and `result` runs when
    // control first returns to the caller.
    Decl *returned;
    Expr *result;
    Decl *has_begun; // a hidden bool, which lower clears; set before the initial `await_resume`
    Expr *deallocate;
} Coroutine;

typedef VEC(Expr *) ExprVec;

struct Expr {
    uint8_t kind;
    uint8_t category;
    uint8_t op;
    bool is_parenthesized : 1;
    bool is_qualified : 1;    // the name had a qualifier
    bool is_null_literal : 1; // a null pointer constant of integer type
    bool is_folded : 1;       // a constant's name whose value replaced it
    bool is_default_argument : 1;
    bool is_declared_throwing : 1; // it stands for a trivial function that is `noexcept(false)`
    SourceLoc loc;
    Type *type;
    // The variable, field, binding or parameter that an id-expression or member access named, for
    // `decltype`; else null.
    Type *declared;
    // For sema: the outermost piece of syntax that gave this node; null if the node is implicit.
    const struct Syn *syntax;
    // Only the member for its kind is allocated.
    union {
        Integer integer;
        const Real *real;
        struct {
            const char *bytes;
            uint64_t size; // in bytes, with the zero
        } string;
        Value *constant;
        struct {
            Expr *operand;
            union {
                Decl *decl;
                BasePath *path;
                Type *queried;
                Stmt *body;
            };
        };
        struct {
            Expr *left;
            Expr *right;
            union {
                Expr *condition;
                Type *computation;
            };
        };
        Call call;
        Aggregate aggregate;
        Await *await;
        Allocation *allocation;
        Deallocation *deallocation;
        struct Overloads *overloads;
        ExprVec list;
        struct {
            Expr *value; // another EXPR_DESIGNATED if more designators follow
            Ident *name; // or else the indices first to last
            uint64_t first;
            uint64_t last;
        } designated;
    };
};

// A prvalue. Every kind but calls, aggregates and designators has room for every other such kind,
// so one can be turned into another in place.
Expr *expr_new(Ast *ast, ExprKind kind, Type *type, SourceLoc loc);
Expr *expr_copy(Ast *ast, const Expr *expr); // shallow

Expr *expr_integer(Ast *ast, Type *type, Integer value, SourceLoc loc);
Expr *expr_cast(Ast *ast, CastKind kind, Expr *operand, Type *type, Category category);
Expr *expr_unary(Ast *ast, Operator op, Expr *operand, Type *type, Category category);
Expr *expr_binary(Ast *ast, Operator op, Expr *left, Expr *right, Type *type, SourceLoc loc);
Expr *expr_of_decl(Ast *ast, Decl *decl, SourceLoc loc);  // an lvalue
Expr *expr_of_field(Ast *ast, Expr *object, Decl *field); // `object` is of the field's class
Expr *expr_address(Ast *ast, Expr *glvalue);
Expr *expr_deref(Ast *ast, Expr *pointer);

// Gives `expr` the type and category of a call that returns `type`.
Expr *expr_yielding(Expr *expr, Type *type);

// An element of an EXPR_STRING, as a value of its type.
Expr *expr_string_element(Ast *ast, const Expr *string, uint64_t index);

// The bit-field that a glvalue designates, or null.
Decl *expr_bit_field(const Expr *expr);

static inline bool expr_is_error(const Expr *expr)
{
    return expr->kind == EXPR_ERROR;
}

#endif
