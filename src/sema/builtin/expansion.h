// A call of a builtin, while it is spelled out as a typed tree. Private to this folder.
//
// The builders check nothing: their operands are prvalues of the types that the tree asks for.
#ifndef CHIME_SEMA_BUILTIN_EXPANSION_H
#define CHIME_SEMA_BUILTIN_EXPANSION_H

#include "ast/builtin.h"
#include "sema/convert.h"

typedef struct BuiltinState {
    Map functions;  // Ident to the Decl, or to the Ident itself if it names no builtin
    Map infos;      // Decl to BuiltinInfo
    Map call_sites; // the `args` of a node that tells of its call site, to its BuiltinInfo
    DeclVec masks;  // the classes that stand for vectors of bool; `number` is the count
} BuiltinState;

BuiltinState *builtin_state(Sema *sema);

typedef struct {
    Sema *sema;
    Ast *ast;
    const BuiltinInfo *info;
    const char *name;
    // If the builtin has a signature, these are converted, and `result` is set.
    Expr **args;
    uint32_t count;
    Type *result;
    SourceLoc loc;
    DeclVec variables; // to initialise, in order, before the expansion is evaluated
} Expansion;

// These report what is wrong.
bool expansion_has_count(Expansion *x, uint32_t least, uint32_t most);
bool expansion_constant(Expansion *x, uint32_t index, Integer least, Integer most, Integer *value);
Expr *expansion_refuse(Expansion *x, uint32_t index, const char *wanted);

// Makes an argument a prvalue, or converts it to `type`. False after an error.
bool expansion_load(Expansion *x, uint32_t index);
bool expansion_convert(Expansion *x, uint32_t index, Type *type);

// A hidden variable that starts as the scalar `value`, as an lvalue; and the same loaded, for an
// operand that is used more than once.
Expr *make_variable(Expansion *x, Expr *value);
Expr *make_shared(Expansion *x, Expr *value);

Expr *make_load(Expansion *x, Expr *glvalue);
Expr *make_assignment(Expansion *x, Expr *target, Expr *value); // of type void
Expr *make_integer(Expansion *x, Type *type, Integer value);
Expr *make_int(Expansion *x, Integer value);
Expr *make_real(Expansion *x, Type *type, Real value);
Expr *make_conversion(Expansion *x, Expr *value, Type *type); // of a number or a pointer
Expr *make_unary(Expansion *x, Operator op, Expr *operand);
Expr *make_binary(Expansion *x, Operator op, Expr *left, Expr *right);
Expr *make_choice(Expansion *x, Expr *condition, Expr *if_true, Expr *if_false);
Expr *make_sequence(Expansion *x, Expr *first, Expr *second);
Expr *make_aggregate(Expansion *x, Type *type, Expr **items, uint32_t count);
Expr *make_builtin(Expansion *x, Builtin builtin, Type *type, Expr *const *args, uint32_t count);

// Calls a function of the run-time library, whose parameters have the types of the arguments.
Expr *make_library_call(Expansion *x, const char *symbol, Type *result, Expr *const *args,
                        uint32_t count);

// The same for an intrinsic of LLVM.
Expr *make_intrinsic(Expansion *x, const char *symbol, Type *result, Expr *const *args,
                     uint32_t count);

// An element of a vector lvalue.
Expr *make_element(Expansion *x, Expr *vector, uint64_t index);

// The last two operands of those builders, from a list of expressions.
#define OPERANDS(...) (Expr *[]){__VA_ARGS__}, sizeof((Expr *[]){__VA_ARGS__}) / sizeof(Expr *)

// Puts the hidden variables around the finished `expr`.
Expr *expansion_finish(Expansion *x, Expr *expr);

// A function with C linkage, in no scope.
Decl *declare_library_function(Sema *sema, Ident *name, const char *symbol, Type *result,
                               Type **params, uint32_t count, bool is_variadic);

// The unsigned integer type of this many bytes, or null.
Type *unsigned_of_size(Sema *sema, uint64_t size);

// Each expands the builtins of its topic, and gives null for any other.
Expr *expand_integer(Expansion *x);
Expr *expand_real(Expansion *x);
Expr *expand_atomic(Expansion *x);
Expr *expand_call_site(Expansion *x);
Expr *expand_language(Expansion *x);
Expr *expand_vector(Expansion *x);
Expr *expand_x86(Expansion *x);
Expr *expand_cpu_supports(Expansion *x);
Expr *expand_cpu_is(Expansion *x);
Expr *expand_recipe(Expansion *x); // only of a BUILTIN_X86_RECIPE
Expr *expand_microsoft(Expansion *x);

#endif
