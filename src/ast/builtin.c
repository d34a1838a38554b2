#include "ast/builtin.h"

#include <string.h>

// The suffixes that a name takes.
typedef enum {
    PLAIN,
    REALS,    // sqrt, sqrtf, sqrtl...
    INTEGERS, // clz, clzl, clzll
    BITS,     // bswap16...
    BYTES,    // __sync_fetch_and_add, __sync_fetch_and_add_4...
} Family;

typedef struct {
    const char *name;
    Builtin builtin;
    Family family;
    const char *signature;
    unsigned flags;
    AtomicForm form;
    const char *symbol; // if it is not the name
} Entry;

typedef struct {
    const char *text;
    Family family;
    char variant;
} Suffix;

// clang-format off
static const Suffix suffixes[] = {
    {"", PLAIN, 0},
    {"", REALS, 'd'}, {"f", REALS, 'f'}, {"l", REALS, 'e'}, {"f128", REALS, 'q'}, {"f16", REALS, 'h'},
    {"", INTEGERS, 'i'}, {"l", INTEGERS, 'l'}, {"ll", INTEGERS, 'x'},
    {"8", BITS, '1'}, {"16", BITS, '2'}, {"32", BITS, '4'}, {"64", BITS, '8'},
    {"", BYTES, 0}, {"_1", BYTES, 0}, {"_2", BYTES, 0}, {"_4", BYTES, 0}, {"_8", BYTES, 0},
    {"_16", BYTES, 0},
};

#define ENTRY(text, op, ...) {.name = text, .builtin = BUILTIN_##op, __VA_ARGS__}
#define OWN(text, op) ENTRY(text, op, .family = PLAIN)
#define TYPED(text, op, type) ENTRY(text, op, .signature = (type))
#define FAMILY(text, op, suffixes, type) ENTRY(text, op, .family = (suffixes), .signature = (type))
#define LIBC(text, type) TYPED(text, LIBRARY, type)
#define LIBM(text, type) FAMILY(text, LIBRARY, REALS, type)
#define ENDS(text, op, type) ENTRY(text, op, .signature = (type), .flags = BUILTIN_NORETURN)
#define RENAMED(text, op, type, to) ENTRY(text, op, .signature = (type), .symbol = (to))
#define OVERFLOW(text, op) \
    OWN(text "_overflow", op), \
    TYPED("s" text "_overflow", op, "biii*"), TYPED("u" text "_overflow", op, "bIII*"), \
    TYPED("s" text "l_overflow", op, "blll*"), TYPED("u" text "l_overflow", op, "bLLL*"), \
    TYPED("s" text "ll_overflow", op, "bxxx*"), TYPED("u" text "ll_overflow", op, "bXXX*")

// After `__builtin_`.
static const Entry prefixed[] = {
    // Integers
    FAMILY("clz", CLZ, INTEGERS, "iU"), TYPED("clzs", CLZ, "i2"), OWN("clzg", CLZ),
    FAMILY("ctz", CTZ, INTEGERS, "iU"), TYPED("ctzs", CTZ, "i2"), OWN("ctzg", CTZ),
    FAMILY("popcount", POPCOUNT, INTEGERS, "iU"), OWN("popcountg", POPCOUNT),
    FAMILY("ffs", FFS, INTEGERS, "iT"), FAMILY("parity", PARITY, INTEGERS, "iU"),
    FAMILY("clrsb", CLRSB, INTEGERS, "iT"),
    TYPED("bswap16", BSWAP, "22"), TYPED("bswap32", BSWAP, "44"), TYPED("bswap64", BSWAP, "88"),
    FAMILY("bitreverse", BIT_REVERSE, BITS, "TT"),
    FAMILY("rotateleft", ROTATE_LEFT, BITS, "TTT"), FAMILY("rotateright", ROTATE_RIGHT, BITS, "TTT"),
    OVERFLOW("add", ADD_OVERFLOW), OVERFLOW("sub", SUB_OVERFLOW), OVERFLOW("mul", MUL_OVERFLOW),
    FAMILY("addc", ADD_CARRY, INTEGERS, "UUUUU*"), FAMILY("subc", SUB_BORROW, INTEGERS, "UUUUU*"),
    OWN("is_aligned", IS_ALIGNED), OWN("align_up", ALIGN_UP), OWN("align_down", ALIGN_DOWN),
    TYPED("abs", ABS, "ii"), TYPED("labs", ABS, "ll"), TYPED("llabs", ABS, "xx"),

    // Reals
    FAMILY("fabs", FABS, REALS, "TT"), FAMILY("copysign", COPYSIGN, REALS, "TTT"),
    FAMILY("inf", INFINITY, REALS, "T"), FAMILY("huge_val", INFINITY, REALS, "T"),
    FAMILY("nan", NAN, REALS, "TcK*"), FAMILY("nans", SIGNALING_NAN, REALS, "TcK*"),
    FAMILY("fmin", FMIN, REALS, "TTT"), FAMILY("fmax", FMAX, REALS, "TTT"),
    FAMILY("signbit", SIGNBIT, REALS, NULL), OWN("isnan", IS_NAN), OWN("isinf", IS_INF),
    OWN("isinf_sign", IS_INF_SIGN), OWN("isfinite", IS_FINITE), OWN("isnormal", IS_NORMAL),
    OWN("fpclassify", FP_CLASSIFY), OWN("isgreater", IS_GREATER),
    OWN("isgreaterequal", IS_GREATER_EQUAL), OWN("isless", IS_LESS),
    OWN("islessequal", IS_LESS_EQUAL), OWN("islessgreater", IS_LESS_GREATER),
    OWN("isunordered", IS_UNORDERED), OWN("complex", COMPLEX),
    FAMILY("creal", REAL_PART, REALS, "TC"), FAMILY("cimag", IMAGINARY_PART, REALS, "TC"),
    FAMILY("conj", CONJUGATE, REALS, "CC"),
    RENAMED("powi", LIBRARY, "ddi", "__powidf2"), RENAMED("powif", LIBRARY, "ffi", "__powisf2"),
    RENAMED("powil", LIBRARY, "eei", "__powixf2"),

    // The language
    OWN("addressof", ADDRESS_OF), OWN("launder", LAUNDER), OWN("constant_p", CONSTANT_P),
    OWN("classify_type", CLASSIFY_TYPE), OWN("shufflevector", SHUFFLE_VECTOR),
    ENTRY("is_constant_evaluated", IS_CONSTANT_EVALUATED, .signature = "b", .flags = BUILTIN_CXX_ONLY),
    ENTRY("operator_new", OPERATOR_NEW, .flags = BUILTIN_CXX_ONLY),
    ENTRY("operator_delete", OPERATOR_DELETE, .flags = BUILTIN_CXX_ONLY),
    OWN("va_start", VA_START), OWN("va_end", VA_END), OWN("va_copy", VA_COPY),
    TYPED("FILE", FILE, "cK*"), TYPED("FILE_NAME", FILE_NAME, "cK*"),
    TYPED("FUNCSIG", SIGNATURE, "cK*"),
    TYPED("FUNCTION", FUNCTION, "cK*"), TYPED("LINE", LINE, "I"), TYPED("COLUMN", COLUMN, "I"),
    TYPED("object_size", OBJECT_SIZE, "zvK*i"), TYPED("dynamic_object_size", OBJECT_SIZE, "zvK*i"),

    ENTRY("source_location", SOURCE_LOCATION, .signature = "vK*", .flags = BUILTIN_CXX_ONLY),
    TYPED("coro_done", CORO_DONE, "bv*"), TYPED("coro_resume", CORO_RESUME, "vv*"),
    TYPED("coro_destroy", CORO_DESTROY, "vv*"), TYPED("coro_promise", CORO_PROMISE, "v*v*ib"),
    TYPED("coro_noop", CORO_NOOP, "v*"),

    // Hints, and the machine
    TYPED("expect", EXPECT, "lll"), TYPED("expect_with_probability", EXPECT, "llld"),
    TYPED("unpredictable", EXPECT, "ll"), TYPED("assume", ASSUME, "vb"),
    TYPED("assume_aligned", ASSUME_ALIGNED, "v*vK*z."), TYPED("prefetch", IGNORE, "vvK*."),
    ENDS("unreachable", UNREACHABLE, "v"), ENDS("trap", TRAP, "v"),
    TYPED("debugtrap", DEBUG_TRAP, "v"), TYPED("setjmp", SETJMP, "iv**"),
    ENDS("longjmp", LONGJMP, "vv**#i"),
    ENTRY("cpu_supports", CPU_SUPPORTS, .signature = "bcK*", .flags = BUILTIN_X86_ONLY),
    ENTRY("cpu_is", CPU_IS, .signature = "bcK*", .flags = BUILTIN_X86_ONLY),
    ENTRY("cpu_init", LIBRARY, .signature = "v", .flags = BUILTIN_X86_ONLY, .symbol = "__cpu_indicator_init"),
    TYPED("alloca", ALLOCA, "v*z"), TYPED("alloca_with_align", ALLOCA, "v*zz"),
    TYPED("frame_address", FRAME_ADDRESS, "v*I"), TYPED("return_address", RETURN_ADDRESS, "v*I"),
    TYPED("extract_return_addr", IDENTITY, "v*v*"), TYPED("frob_return_addr", IDENTITY, "v*v*"),
    LIBC("__clear_cache", "vv*v*"),

    // Vectors
    OWN("elementwise_abs", EACH_ABS), OWN("elementwise_min", EACH_MIN),
    OWN("elementwise_max", EACH_MAX), OWN("elementwise_add_sat", EACH_ADD_SATURATING),
    OWN("elementwise_sub_sat", EACH_SUB_SATURATING), OWN("nontemporal_load", PLAIN_LOAD),
    OWN("nontemporal_store", PLAIN_STORE), OWN("nondeterministic_value", ANY_VALUE),
    OWN("reduce_add", REDUCE_ADD), OWN("reduce_mul", REDUCE_MUL), OWN("reduce_and", REDUCE_AND),
    OWN("reduce_or", REDUCE_OR), OWN("reduce_xor", REDUCE_XOR), OWN("reduce_min", REDUCE_MIN),
    OWN("reduce_max", REDUCE_MAX),

    // <string.h>, <strings.h> and <wchar.h>
    TYPED("memcpy", MEMCPY, "v*v*vK*z"), TYPED("memmove", MEMMOVE, "v*v*vK*z"),
    TYPED("memset", MEMSET, "v*v*iz"), TYPED("memcmp", MEMCMP, "ivK*vK*z"),
    TYPED("bcmp", MEMCMP, "ivK*vK*z"), TYPED("memchr", MEMCHR, "v*vK*iz"),
    RENAMED("char_memchr", MEMCHR, "c*cK*iz", "memchr"), TYPED("strchr", MEMCHR, "c*cK*i"),
    TYPED("strlen", STRLEN, "zcK*"), TYPED("strcmp", STRCMP, "icK*cK*"),
    TYPED("strncmp", STRCMP, "icK*cK*z"), TYPED("wcslen", STRLEN, "zwK*"),
    TYPED("wcscmp", STRCMP, "iwK*wK*"), TYPED("wcsncmp", STRCMP, "iwK*wK*z"),
    TYPED("wcschr", MEMCHR, "w*wK*w"), TYPED("wmemchr", MEMCHR, "w*wK*wz"),
    TYPED("wmemcmp", MEMCMP, "iwK*wK*z"), TYPED("wmemcpy", WMEMMOVE, "w*w*wK*z"),
    TYPED("wmemmove", WMEMMOVE, "w*w*wK*z"),
    LIBC("mempcpy", "v*v*vK*z"), LIBC("bcopy", "vvK*v*z"), LIBC("bzero", "vv*z"),
    LIBC("strcpy", "c*c*cK*"), LIBC("stpcpy", "c*c*cK*"), LIBC("strcat", "c*c*cK*"),
    LIBC("strncpy", "c*c*cK*z"), LIBC("stpncpy", "c*c*cK*z"), LIBC("strncat", "c*c*cK*z"),
    LIBC("strrchr", "c*cK*i"), LIBC("index", "c*cK*i"), LIBC("rindex", "c*cK*i"),
    LIBC("strstr", "c*cK*cK*"), LIBC("strpbrk", "c*cK*cK*"), LIBC("strspn", "zcK*cK*"),
    LIBC("strcspn", "zcK*cK*"), LIBC("strdup", "c*cK*"), LIBC("strndup", "c*cK*z"),
    LIBC("strcasecmp", "icK*cK*"), LIBC("strncasecmp", "icK*cK*z"),

    // <stdlib.h> and <stdio.h>
    ENDS("abort", LIBRARY, "v"), LIBC("malloc", "v*z"), LIBC("calloc", "v*zz"),
    LIBC("realloc", "v*v*z"), LIBC("free", "vv*"),
    LIBC("printf", "icK*."), LIBC("fprintf", "iv*cK*."), LIBC("sprintf", "ic*cK*."),
    LIBC("snprintf", "ic*zcK*."), LIBC("vprintf", "icK*a"), LIBC("vfprintf", "iv*cK*a"),
    LIBC("vsprintf", "ic*cK*a"), LIBC("vsnprintf", "ic*zcK*a"),

    // _FORTIFY_SOURCE
    LIBC("__memcpy_chk", "v*v*vK*zz"), LIBC("__memmove_chk", "v*v*vK*zz"),
    LIBC("__mempcpy_chk", "v*v*vK*zz"), LIBC("__memset_chk", "v*v*izz"),
    LIBC("__strcpy_chk", "c*c*cK*z"), LIBC("__stpcpy_chk", "c*c*cK*z"),
    LIBC("__strcat_chk", "c*c*cK*z"), LIBC("__strncpy_chk", "c*c*cK*zz"),
    LIBC("__stpncpy_chk", "c*c*cK*zz"), LIBC("__strncat_chk", "c*c*cK*zz"),
    LIBC("__printf_chk", "iicK*."), LIBC("__fprintf_chk", "iv*icK*."),
    LIBC("__sprintf_chk", "ic*izcK*."), LIBC("__snprintf_chk", "ic*zizcK*."),
    LIBC("__vprintf_chk", "iicK*a"), LIBC("__vfprintf_chk", "iv*icK*a"),
    LIBC("__vsprintf_chk", "ic*izcK*a"), LIBC("__vsnprintf_chk", "ic*zizcK*a"),

    // <math.h>
    LIBM("acos", "TT"), LIBM("acosh", "TT"), LIBM("asin", "TT"), LIBM("asinh", "TT"),
    LIBM("atan", "TT"), LIBM("atanh", "TT"), LIBM("cbrt", "TT"), LIBM("ceil", "TT"),
    LIBM("cos", "TT"), LIBM("cosh", "TT"), LIBM("erf", "TT"), LIBM("erfc", "TT"), LIBM("exp", "TT"),
    LIBM("exp2", "TT"), LIBM("exp10", "TT"), LIBM("expm1", "TT"), LIBM("floor", "TT"),
    LIBM("lgamma", "TT"), LIBM("log", "TT"), LIBM("log10", "TT"), LIBM("log1p", "TT"),
    LIBM("log2", "TT"), LIBM("logb", "TT"), LIBM("nearbyint", "TT"), LIBM("rint", "TT"),
    LIBM("round", "TT"), LIBM("roundeven", "TT"), LIBM("sin", "TT"), LIBM("sinh", "TT"),
    LIBM("sqrt", "TT"), LIBM("tan", "TT"), LIBM("tanh", "TT"), LIBM("tgamma", "TT"),
    LIBM("trunc", "TT"), LIBM("atan2", "TTT"), LIBM("fdim", "TTT"), LIBM("fmod", "TTT"),
    LIBM("hypot", "TTT"), LIBM("nextafter", "TTT"), LIBM("pow", "TTT"), LIBM("remainder", "TTT"),
    LIBM("fma", "TTTT"), LIBM("frexp", "TTi*"), LIBM("ldexp", "TTi"), LIBM("modf", "TTT*"),
    LIBM("ilogb", "iT"), LIBM("lrint", "lT"), LIBM("lround", "lT"), LIBM("llrint", "xT"),
    LIBM("llround", "xT"), LIBM("nexttoward", "TTe"), LIBM("remquo", "TTTi*"),
    LIBM("scalbn", "TTi"), LIBM("scalbln", "TTl"),

    // <complex.h>
    LIBM("cabs", "TC"), LIBM("carg", "TC"), LIBM("cacos", "CC"), LIBM("cacosh", "CC"),
    LIBM("casin", "CC"), LIBM("casinh", "CC"), LIBM("catan", "CC"), LIBM("catanh", "CC"),
    LIBM("ccos", "CC"), LIBM("ccosh", "CC"), LIBM("cexp", "CC"), LIBM("clog", "CC"),
    LIBM("cproj", "CC"), LIBM("csin", "CC"), LIBM("csinh", "CC"), LIBM("csqrt", "CC"),
    LIBM("ctan", "CC"), LIBM("ctanh", "CC"), LIBM("cpow", "CCC"),
};

#define ATOMIC(text, op, how, bits) \
    ENTRY(text, op, .family = (how) == FORM_SYNC ? BYTES : PLAIN, .form = (how), .flags = (bits))
#define ACCESS(text, op) ATOMIC(text "_n", op, FORM_VALUES, 0), ATOMIC(text, op, FORM_POINTERS, 0)
#define UPDATE(text, op) \
    ATOMIC("fetch_" text, op, FORM_VALUES, 0), \
    ATOMIC(text "_fetch", op, FORM_VALUES, BUILTIN_GIVES_NEW_VALUE)
#define C11(text, op) ATOMIC(text, op, FORM_C11, 0)
#define SYNC(text, op) ATOMIC(text, op, FORM_SYNC, 0)
#define SYNC_UPDATE(text, op) \
    SYNC("fetch_and_" text, op), ATOMIC(text "_and_fetch", op, FORM_SYNC, BUILTIN_GIVES_NEW_VALUE)

// After `__atomic_`.
static const Entry gnu_atomics[] = {
    ACCESS("load", ATOMIC_LOAD), ACCESS("store", ATOMIC_STORE), ACCESS("exchange", ATOMIC_EXCHANGE),
    ACCESS("compare_exchange", ATOMIC_COMPARE_EXCHANGE),
    UPDATE("add", ATOMIC_ADD), UPDATE("sub", ATOMIC_SUB), UPDATE("and", ATOMIC_AND),
    UPDATE("or", ATOMIC_OR), UPDATE("xor", ATOMIC_XOR), UPDATE("nand", ATOMIC_NAND),
    UPDATE("min", ATOMIC_MIN), UPDATE("max", ATOMIC_MAX),
    TYPED("thread_fence", THREAD_FENCE, "vi"), TYPED("signal_fence", SIGNAL_FENCE, "vi"),
    OWN("test_and_set", TEST_AND_SET), OWN("clear", ATOMIC_CLEAR),
    OWN("always_lock_free", ALWAYS_LOCK_FREE), OWN("is_lock_free", IS_LOCK_FREE),
};

// After `__c11_atomic_`.
static const Entry c11_atomics[] = {
    C11("init", ATOMIC_INIT), C11("load", ATOMIC_LOAD), C11("store", ATOMIC_STORE),
    C11("exchange", ATOMIC_EXCHANGE), C11("compare_exchange_strong", ATOMIC_COMPARE_EXCHANGE),
    ATOMIC("compare_exchange_weak", ATOMIC_COMPARE_EXCHANGE, FORM_C11, BUILTIN_IS_WEAK),
    C11("fetch_add", ATOMIC_ADD), C11("fetch_sub", ATOMIC_SUB), C11("fetch_and", ATOMIC_AND),
    C11("fetch_or", ATOMIC_OR), C11("fetch_xor", ATOMIC_XOR), C11("fetch_nand", ATOMIC_NAND),
    C11("fetch_min", ATOMIC_MIN), C11("fetch_max", ATOMIC_MAX), C11("is_lock_free", IS_LOCK_FREE),
    TYPED("thread_fence", THREAD_FENCE, "vi"), TYPED("signal_fence", SIGNAL_FENCE, "vi"),
};

// After `__sync_`.
static const Entry sync_atomics[] = {
    SYNC_UPDATE("add", ATOMIC_ADD), SYNC_UPDATE("sub", ATOMIC_SUB), SYNC_UPDATE("and", ATOMIC_AND),
    SYNC_UPDATE("or", ATOMIC_OR), SYNC_UPDATE("xor", ATOMIC_XOR), SYNC_UPDATE("nand", ATOMIC_NAND),
    SYNC("bool_compare_and_swap", ATOMIC_COMPARE_EXCHANGE),
    ATOMIC("val_compare_and_swap", ATOMIC_COMPARE_EXCHANGE, FORM_SYNC, BUILTIN_GIVES_OLD_VALUE),
    SYNC("lock_test_and_set", ATOMIC_EXCHANGE), SYNC("swap", ATOMIC_EXCHANGE),
    SYNC("lock_release", ATOMIC_CLEAR), TYPED("synchronize", THREAD_FENCE, "v"),
};
// clang-format on

// What follows `prefix` in `name`, or null.
static const char *after(const char *name, const char *prefix)
{
    for (; *prefix; prefix++, name++) {
        if (*name != *prefix)
            return NULL;
    }
    return name;
}

static const Suffix *find_suffix(const Entry *entry, const char *text)
{
    for (const Suffix *suffix = suffixes; suffix != suffixes + COUNT_OF(suffixes); suffix++) {
        if (suffix->family != entry->family || strcmp(suffix->text, text) != 0)
            continue;
        bool needs_library = entry->builtin >= BUILTIN_LIBRARY && entry->builtin <= BUILTIN_FMAX;
        return suffix->variant == 'h' && needs_library ? NULL : suffix;
    }
    return NULL;
}

static bool find_in(const Entry *table, size_t count, const char *name, BuiltinInfo *info)
{
    for (const Entry *entry = table; name && entry != table + count; entry++) {
        const char *rest = after(name, entry->name);
        const Suffix *suffix = rest ? find_suffix(entry, rest) : NULL;
        if (!suffix)
            continue;
        *info = (BuiltinInfo){.builtin = entry->builtin,
                              .flags = entry->flags,
                              .form = entry->form,
                              .signature = entry->signature,
                              .variant = suffix->variant,
                              .symbol = entry->symbol ? entry->symbol : name};
        return true;
    }
    return false;
}

bool builtin_find_unprefixed(const char *name, BuiltinInfo *info)
{
    return find_in(prefixed, COUNT_OF(prefixed), name, info);
}

bool builtin_find(const char *name, BuiltinInfo *info)
{
    const char *x86_name = strcmp(name, "__rdtsc") == 0 ? "rdtsc" : after(name, "__builtin_ia32_");
    if (x86_name)
        return builtin_find_x86(x86_name, info);
    return find_in(prefixed, COUNT_OF(prefixed), after(name, "__builtin_"), info) ||
           find_in(gnu_atomics, COUNT_OF(gnu_atomics), after(name, "__atomic_"), info) ||
           find_in(c11_atomics, COUNT_OF(c11_atomics), after(name, "__c11_atomic_"), info) ||
           find_in(sync_atomics, COUNT_OF(sync_atomics), after(name, "__sync_"), info);
}

bool builtin_exists(const char *name, const Language *lang, const Target *target)
{
    BuiltinInfo info;
    if (builtin_find(name, &info))
        return (lang->cxx || !(info.flags & BUILTIN_CXX_ONLY)) &&
               (target_is_x86(target) || !(info.flags & BUILTIN_X86_ONLY));
    if (lang->microsoft && lang->ms_version && builtin_find_microsoft(name, &info))
        return true;
    if (!lang->cxx)
        return strcmp(name, "__builtin_types_compatible_p") == 0;
    return strcmp(name, "__make_integer_seq") == 0 || strcmp(name, "__type_pack_element") == 0;
}
