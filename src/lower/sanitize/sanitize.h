// UndefinedBehaviorSanitizer: the checks that go before an operation. Each emits only the kinds in
// `fn->checks`, so callers test that field just to save time.
#ifndef CHIME_LOWER_SANITIZE_SANITIZE_H
#define CHIME_LOWER_SANITIZE_SANITIZE_H

#include "lower/call.h"
#include "lower/number.h"

// --- arithmetic.c

typedef struct {
    Expr *expr; // an operator, a compound assignment or an increment
    Operator op;
    Number left;
    Number right;
    bool is_accessed; // the sum points to an element that is used, so it cannot be the array's end
} Operation;

// Does what number_operator does, but a result that overflows wraps around.
Number sanitized_operation(Function *fn, const Operation *operation);

void sanitize_negation(Function *fn, SourceLoc loc, Number operand);
void sanitize_conversion(Function *fn, SourceLoc loc, Number number, Type *type);

// `bound` is the hidden variable of a variable-length array, just initialised.
void sanitize_array_bound(Function *fn, Decl *bound);

// For the operand of BUILTIN_CLZ or BUILTIN_CTZ.
void sanitize_zero_count(Function *fn, const Expr *call, IrValue operand);

// --- access.c

// What is done to an object. The run-time library knows the numbers.
typedef enum {
    USE_LOAD,
    USE_STORE,
    USE_BINDING,
    USE_MEMBER,
    USE_METHOD,
    USE_CONSTRUCTION,
    USE_POINTER_DOWNCAST,
    USE_REFERENCE_DOWNCAST,
    USE_VIRTUAL_UPCAST = 9,
    USE_DYNAMIC_TYPE = 11,
} Use;

// That there is an object of that type at the address. The pointer may be null where the language
// allows that for the use.
void sanitize_object(Function *fn, SourceLoc loc, Place place, Use use);

// The same for the place of a glvalue, as far as the expression leaves it in doubt.
void sanitize_glvalue(Function *fn, SourceLoc loc, const Expr *glvalue, Place place, Use use);

// That a `bool` or an enumeration that was loaded has one of its values.
void sanitize_loaded(Function *fn, SourceLoc loc, Place place, IrValue value);

// --- function.c

// The kinds to check in a function, or in code for a variable. `decl` may be null.
SanitizerSet sanitize_checks_for(const Ast *ast, const Decl *decl);

// Marks the function with its type, for the checks of calls through pointers.
void sanitize_mark_function(Function *fn);

void sanitize_call(Function *fn, const Expr *expr, const Invocation *call);
void sanitize_result(Function *fn, SourceLoc loc, IrValue result);

// For SANITIZE_RETURN and SANITIZE_UNREACHABLE: control must not get here.
void sanitize_dead_end(Function *fn, SourceLoc loc, Sanitizer kind);

#endif
