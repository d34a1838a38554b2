// The functions that the compiler provides, and the operations that they come down to.
//
// Sema checks a call and spells out what it can with ordinary expressions, so many names share one
// Builtin, and only the first group below appears in an EXPR_BUILTIN. Its `args` are prvalues,
// evaluated in order; "constant" means an EXPR_INTEGER.
#ifndef CHIME_AST_BUILTIN_H
#define CHIME_AST_BUILTIN_H

#include "target/language.h"
#include "target/target.h"

// The values of `__ATOMIC_RELAXED` and so on.
typedef enum {
    ORDER_RELAXED,
    ORDER_CONSUME,
    ORDER_ACQUIRE,
    ORDER_RELEASE,
    ORDER_ACQ_REL,
    ORDER_SEQ_CST,
} MemoryOrder;

typedef enum {
    BUILTIN_NONE,

    // ---- In EXPR_BUILTIN

    // (x), an integer; the result is converted to the node's type. CLZ and CTZ of 0 give the width.
    BUILTIN_CLZ,
    BUILTIN_CTZ,
    BUILTIN_POPCOUNT,
    BUILTIN_BSWAP,
    // (x, count), of one unsigned type of at most 64 bits. The count is taken modulo the width.
    BUILTIN_ROTATE_LEFT,
    BUILTIN_ROTATE_RIGHT,
    // (a, b, T *result): stores the wrapped result, and gives true if the exact one differs. `a`
    // and `b` have one type, at least as wide as `int`, that holds every value of T. So it
    // overflows if the operation does in that type, or if the result changes on its way to T.
    BUILTIN_ADD_OVERFLOW,
    BUILTIN_SUB_OVERFLOW,
    BUILTIN_MUL_OVERFLOW,
    // On any real type. COPYSIGN takes two of one type, and SIGNBIT gives the `int` 0 or 1.
    BUILTIN_FABS,
    BUILTIN_COPYSIGN,
    BUILTIN_SIGNBIT,
    // (x): its value, where the hint is of no use. For `expect`, `launder` and the like.
    BUILTIN_IDENTITY,
    // False and 0 at run time; the operand of CONSTANT_P is not evaluated.
    BUILTIN_IS_CONSTANT_EVALUATED,
    BUILTIN_CONSTANT_P,
    // No operands and no result.
    BUILTIN_UNREACHABLE,
    BUILTIN_TRAP,
    BUILTIN_DEBUG_TRAP,
    BUILTIN_PAUSE,
    BUILTIN_CORO_NOOP,      // the address of a coroutine frame that does nothing
    BUILTIN_ALLOCA,         // (size_t size, constant alignment in bytes)
    BUILTIN_FRAME_ADDRESS,  // (constant depth)
    BUILTIN_RETURN_ADDRESS, // (constant depth)
    BUILTIN_THROW_INFO,     // (a null T *): Microsoft's description of an exception of type T
    BUILTIN_VA_START,       // (pointer to the va_list's state)
    // T is an integer, enumeration or pointer of 1, 2, 4, 8 or 16 bytes, naturally aligned, and is
    // the type of the values. An order is an `int` MemoryOrder; one that is not constant, or not
    // valid for the operation, counts as ORDER_SEQ_CST.
    BUILTIN_ATOMIC_LOAD,  // (T *, order)
    BUILTIN_ATOMIC_STORE, // (T *, value, order)
    // (T *, T *expected, desired, bool is_weak, success order, failure order): a bool. Only a
    // failure stores to `expected`. An `is_weak` that is not constant counts as false.
    BUILTIN_ATOMIC_COMPARE_EXCHANGE,
    // (T *, value, order): the old value. Except in EXCHANGE, T is an integer, whose sign matters
    // to MIN and MAX; those two have at most 8 bytes.
    BUILTIN_ATOMIC_EXCHANGE,
    BUILTIN_ATOMIC_ADD,
    BUILTIN_ATOMIC_SUB,
    BUILTIN_ATOMIC_AND,
    BUILTIN_ATOMIC_OR,
    BUILTIN_ATOMIC_XOR,
    BUILTIN_ATOMIC_NAND,
    BUILTIN_ATOMIC_MIN,
    BUILTIN_ATOMIC_MAX,
    BUILTIN_THREAD_FENCE, // (order)
    BUILTIN_SIGNAL_FENCE, // (order)

    // ---- In the `fn.builtin` of an EXPR_CALL's function, which is an ordinary call. A function
    // such as `__builtin_memcpy` has C linkage and the library's symbol as its `asm_name`, so two
    // declarations can share a symbol.

    // No ordinary call: `asm_name` is an intrinsic of LLVM, and the arguments have exactly its
    // types. A vector of 8 bytes stands for `x86_mmx`, and one of bool for a vector of bits. An
    // lvalue among them receives a further result.
    BUILTIN_INTRINSIC,
    BUILTIN_LIBRARY, // nothing more is known
    BUILTIN_MEMCPY,
    BUILTIN_MEMMOVE,
    BUILTIN_MEMSET,
    // The evaluator also knows these, and the wide forms of some.
    BUILTIN_WMEMMOVE,
    BUILTIN_MEMCMP,
    BUILTIN_MEMCHR, // and strchr
    BUILTIN_STRLEN,
    BUILTIN_STRCMP, // and strncmp
    BUILTIN_FMIN,
    BUILTIN_FMAX,
    BUILTIN_NAN,
    BUILTIN_SIGNALING_NAN,

    // ---- These never leave sema.

    BUILTIN_ABS,
    BUILTIN_FFS,
    BUILTIN_PARITY,
    BUILTIN_CLRSB,
    BUILTIN_BIT_REVERSE,
    BUILTIN_ADD_CARRY,
    BUILTIN_SUB_BORROW,
    BUILTIN_IS_ALIGNED,
    BUILTIN_ALIGN_UP,
    BUILTIN_ALIGN_DOWN,
    BUILTIN_INFINITY,
    BUILTIN_IS_NAN,
    BUILTIN_IS_INF,
    BUILTIN_IS_INF_SIGN,
    BUILTIN_IS_FINITE,
    BUILTIN_IS_NORMAL,
    BUILTIN_FP_CLASSIFY,
    BUILTIN_IS_GREATER,
    BUILTIN_IS_GREATER_EQUAL,
    BUILTIN_IS_LESS,
    BUILTIN_IS_LESS_EQUAL,
    BUILTIN_IS_LESS_GREATER,
    BUILTIN_IS_UNORDERED,
    BUILTIN_COMPLEX,
    BUILTIN_REAL_PART,
    BUILTIN_IMAGINARY_PART,
    BUILTIN_CONJUGATE,
    BUILTIN_ADDRESS_OF,
    BUILTIN_LAUNDER,
    BUILTIN_EXPECT,
    BUILTIN_ASSUME,
    BUILTIN_ASSUME_ALIGNED,
    BUILTIN_IGNORE, // only evaluates its arguments
    BUILTIN_CLASSIFY_TYPE,
    BUILTIN_OBJECT_SIZE,
    BUILTIN_OPERATOR_NEW,
    BUILTIN_OPERATOR_DELETE,
    BUILTIN_VA_END,
    BUILTIN_VA_COPY,
    BUILTIN_SHUFFLE_VECTOR,
    BUILTIN_FILE,
    BUILTIN_FILE_NAME,
    BUILTIN_FUNCTION,
    BUILTIN_SIGNATURE,
    BUILTIN_LINE,
    BUILTIN_SOURCE_LOCATION,
    BUILTIN_COLUMN,
    BUILTIN_TEST_AND_SET,
    BUILTIN_ATOMIC_CLEAR,
    BUILTIN_ATOMIC_INIT,
    BUILTIN_ALWAYS_LOCK_FREE,
    BUILTIN_IS_LOCK_FREE,
    BUILTIN_CORO_DONE,
    BUILTIN_CORO_RESUME,
    BUILTIN_CORO_DESTROY,
    BUILTIN_CORO_PROMISE,
    BUILTIN_SETJMP,
    BUILTIN_LONGJMP,
    BUILTIN_EACH_ABS,
    BUILTIN_EACH_MIN,
    BUILTIN_EACH_MAX,
    BUILTIN_EACH_ADD_SATURATING,
    BUILTIN_EACH_SUB_SATURATING,
    BUILTIN_REDUCE_ADD,
    BUILTIN_REDUCE_MUL,
    BUILTIN_REDUCE_AND,
    BUILTIN_REDUCE_OR,
    BUILTIN_REDUCE_XOR,
    BUILTIN_REDUCE_MIN,
    BUILTIN_REDUCE_MAX,
    BUILTIN_PLAIN_LOAD,
    BUILTIN_PLAIN_STORE,
    BUILTIN_ANY_VALUE,
    BUILTIN_CPU_SUPPORTS,
    BUILTIN_CPU_IS,
    // Microsoft's.
    BUILTIN_INSTRUCTIONS,
    BUILTIN_SCAN_FORWARD,
    BUILTIN_SCAN_REVERSE,
    BUILTIN_WIDE_PRODUCT,
    BUILTIN_HIGH_PRODUCT,
    BUILTIN_VOLATILE_LOAD,
    BUILTIN_VOLATILE_STORE,
    BUILTIN_SAVE_CONTEXT,
    BUILTIN_START_ARGUMENTS,
    BUILTIN_OWN_RETURN_ADDRESS,
    BUILTIN_RETURN_SLOT,

    BUILTIN_X86_ADD_CARRY,
    BUILTIN_X86_SUB_BORROW,
    BUILTIN_X86_COMPARE, // `detail` is the intrinsic's last operand
    BUILTIN_X86_LOWEST,  // the intrinsic works on the first elements
    BUILTIN_X86_GET_STATE,
    BUILTIN_X86_SET_STATE,
    BUILTIN_X86_STORE,
    BUILTIN_X86_UNDEFINED,
    BUILTIN_X86_BUILD,
    BUILTIN_X86_EXTRACT,
    BUILTIN_X86_MULTIPLY_EVEN,
    BUILTIN_X86_RECIPE, // see sema/builtin/recipe.c
    // Each element of the result is computed by itself.
    BUILTIN_X86_INSERT,
    BUILTIN_X86_WIDEN,

    BUILTIN_X86_BLEND,
    BUILTIN_X86_EXTRACT_LANE,
    BUILTIN_X86_INSERT_LANE,
    BUILTIN_X86_SHUFFLE_LANES,
    BUILTIN_X86_ALIGN_ELEMENTS,
    BUILTIN_X86_ALIGN_BYTES,
    BUILTIN_X86_SHIFT_BYTES_LEFT,
    BUILTIN_X86_SHIFT_BYTES_RIGHT,
    BUILTIN_X86_PERMUTE,
    BUILTIN_X86_PERMUTE_LOW,
    BUILTIN_X86_PERMUTE_HIGH,
    BUILTIN_X86_PERMUTE_ACROSS,
    BUILTIN_X86_PERMUTE_LANES,
} Builtin;

// How the operands of an atomic builtin are written.
typedef enum {
    FORM_VALUES,   // __atomic_load_n
    FORM_POINTERS, // __atomic_load: the values are passed by address
    FORM_C11,      // __c11_atomic_load: the object is _Atomic
    FORM_SYNC,     // __sync_fetch_and_add: there is no order
} AtomicForm;

typedef enum {
    BUILTIN_NORETURN = 1,
    BUILTIN_CXX_ONLY = 2,
    BUILTIN_GIVES_NEW_VALUE = 4, // an atomic update
    BUILTIN_GIVES_OLD_VALUE = 8, // a compare-and-swap
    BUILTIN_IS_WEAK = 16,        // the same
    BUILTIN_X86_ONLY = 32,
    BUILTIN_MICROSOFT_ONLY = 64,
} BuiltinFlag;

// What a name stands for.
typedef struct {
    Builtin builtin;
    unsigned flags;
    AtomicForm form;
    // The result, then the parameters; null if the builtin checks its own operands. Each type is
    // a letter, perhaps followed by `K` for const, `D` for volatile and `*` for a pointer:
    //   v void   b bool   c char   w wchar_t   z size_t   a va_list   d double   e long double
    //   i, l, x: int, long, long long, and in capitals unsigned   1, 2, 4, 8: unsigned, in bytes
    //   T `variant`   U its unsigned form   C its complex form   . an ellipsis
    //   s short   M, V, W, Z before a letter: a vector of 8 to 64 bytes
    //   # before a type: constant
    const char *signature;
    char variant; // the type that the name's suffix selects: f, h (half), q (quad) or as above
    const char *symbol;  // of a library function
    const char *feature; // those that the processor must have, with commas between; or null
    const char *recipe;
    // Of BUILTIN_INSTRUCTIONS: assembly text, `|`, and then between spaces the constraint of the
    // result (`=`), those of the arguments, and the registers that it changes (`~`).
    const char *instructions;
    uint8_t detail;
} BuiltinInfo;

// False if no builtin function has this name. The result may point into `name`.
bool builtin_find(const char *name, BuiltinInfo *info);

// The same for the name that the C library gives it, without `__builtin_`.
bool builtin_find_unprefixed(const char *name, BuiltinInfo *info);

// The same for what follows `__builtin_ia32_`.
bool builtin_find_x86(const char *name, BuiltinInfo *info);

// The same for Microsoft's intrinsics, which builtin_find does not know.
bool builtin_find_microsoft(const char *name, BuiltinInfo *info);

// For `__has_builtin`: the functions, and the templates `__make_integer_seq` and
// `__type_pack_element`. The preprocessor knows the keywords and traits itself.
bool builtin_exists(const char *name, const Language *lang, const Target *target);

#endif
