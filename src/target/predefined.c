#include "target/predefined.h"

#include "target/cpu.h"

#include <string.h>

// Each list holds `NAME VALUE` strings.
// clang-format off
static const char *const identity[] = {
    "__OBJC_BOOL_IS_BOOL 0", "__PRAGMA_REDEFINE_EXTNAME 1", "__STDC_UTF_16__ 1",
    "__STDC_UTF_32__ 1", "__clang__ 1", "__clang_literal_encoding__ \"UTF-8\"",
    "__clang_major__ 19", "__clang_minor__ 1", "__clang_patchlevel__ 7",
    "__clang_version__ \"19.1.7\"", "__llvm__ 1", "__chime__ 1",
    "__STDC_EMBED_NOT_FOUND__ 0", "__STDC_EMBED_FOUND__ 1", "__STDC_EMBED_EMPTY__ 2",
    ("__VERSION__ \"chime " CHIME_VERSION ", compatible with Clang 19.1.7\""), NULL,
};

static const char *const constants[] = {
    "__ATOMIC_ACQUIRE 2", "__ATOMIC_ACQ_REL 4", "__ATOMIC_CONSUME 1", "__ATOMIC_RELAXED 0",
    "__ATOMIC_RELEASE 3", "__ATOMIC_SEQ_CST 5", "__BOOL_WIDTH__ 8",
    "__CHAR16_TYPE__ unsigned short", "__CHAR32_TYPE__ unsigned int", "__CHAR_BIT__ 8",
    "__DECIMAL_DIG__ __LDBL_DECIMAL_DIG__", "__FPCLASS_NEGINF 0x0004", "__FPCLASS_NEGNORMAL 0x0008",
    "__FPCLASS_NEGSUBNORMAL 0x0010", "__FPCLASS_NEGZERO 0x0020", "__FPCLASS_POSINF 0x0200",
    "__FPCLASS_POSNORMAL 0x0100", "__FPCLASS_POSSUBNORMAL 0x0080", "__FPCLASS_POSZERO 0x0040",
    "__FPCLASS_QNAN 0x0002", "__FPCLASS_SNAN 0x0001", "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_1 1",
    "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_2 1", "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1",
    "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_8 1", "__MEMORY_SCOPE_DEVICE 1", "__MEMORY_SCOPE_SINGLE 4",
    "__MEMORY_SCOPE_SYSTEM 0", "__MEMORY_SCOPE_WRKGRP 2", "__MEMORY_SCOPE_WVFRNT 3",
    "__ORDER_BIG_ENDIAN__ 4321", "__ORDER_LITTLE_ENDIAN__ 1234", "__ORDER_PDP_ENDIAN__ 3412",
    "__BITINT_MAXWIDTH__ 64", "__SCHAR_MAX__ 127", "__SIZEOF_DOUBLE__ 8", "__SIZEOF_FLOAT__ 4",
    "__USER_LABEL_PREFIX__", "__WINT_UNSIGNED__ 1", NULL,
};

static const char *const double_limits[] = {
    "__DBL_DECIMAL_DIG__ 17", "__DBL_DENORM_MIN__ 4.9406564584124654e-324", "__DBL_DIG__ 15",
    "__DBL_EPSILON__ 2.2204460492503131e-16", "__DBL_HAS_DENORM__ 1", "__DBL_HAS_INFINITY__ 1",
    "__DBL_HAS_QUIET_NAN__ 1", "__DBL_MANT_DIG__ 53", "__DBL_MAX_10_EXP__ 308",
    "__DBL_MAX_EXP__ 1024", "__DBL_MAX__ 1.7976931348623157e+308", "__DBL_MIN_10_EXP__ (-307)",
    "__DBL_MIN_EXP__ (-1021)", "__DBL_MIN__ 2.2250738585072014e-308",
    "__DBL_NORM_MAX__ 1.7976931348623157e+308", NULL,
};

static const char *const half_limits[] = {
    "__FLT16_DECIMAL_DIG__ 5", "__FLT16_DENORM_MIN__ 5.9604644775390625e-8F16", "__FLT16_DIG__ 3",
    "__FLT16_EPSILON__ 9.765625e-4F16", "__FLT16_HAS_DENORM__ 1", "__FLT16_HAS_INFINITY__ 1",
    "__FLT16_HAS_QUIET_NAN__ 1", "__FLT16_MANT_DIG__ 11", "__FLT16_MAX_10_EXP__ 4",
    "__FLT16_MAX_EXP__ 16", "__FLT16_MAX__ 6.5504e+4F16", "__FLT16_MIN_10_EXP__ (-4)",
    "__FLT16_MIN_EXP__ (-13)", "__FLT16_MIN__ 6.103515625e-5F16", "__FLT16_NORM_MAX__ 6.5504e+4F16",
    NULL,
};

static const char *const float_limits[] = {
    "__FLT_DECIMAL_DIG__ 9", "__FLT_DENORM_MIN__ 1.40129846e-45F", "__FLT_DIG__ 6",
    "__FLT_EPSILON__ 1.19209290e-7F", "__FLT_HAS_DENORM__ 1", "__FLT_HAS_INFINITY__ 1",
    "__FLT_HAS_QUIET_NAN__ 1", "__FLT_MANT_DIG__ 24", "__FLT_MAX_10_EXP__ 38",
    "__FLT_MAX_EXP__ 128", "__FLT_MAX__ 3.40282347e+38F", "__FLT_MIN_10_EXP__ (-37)",
    "__FLT_MIN_EXP__ (-125)", "__FLT_MIN__ 1.17549435e-38F", "__FLT_NORM_MAX__ 3.40282347e+38F",
    "__FLT_RADIX__ 2", NULL,
};

static const char *const x87_limits[] = {
    "__LDBL_DECIMAL_DIG__ 21", "__LDBL_DENORM_MIN__ 3.64519953188247460253e-4951L",
    "__LDBL_DIG__ 18", "__LDBL_EPSILON__ 1.08420217248550443401e-19L", "__LDBL_HAS_DENORM__ 1",
    "__LDBL_HAS_INFINITY__ 1", "__LDBL_HAS_QUIET_NAN__ 1", "__LDBL_MANT_DIG__ 64",
    "__LDBL_MAX_10_EXP__ 4932", "__LDBL_MAX_EXP__ 16384",
    "__LDBL_MAX__ 1.18973149535723176502e+4932L", "__LDBL_MIN_10_EXP__ (-4931)",
    "__LDBL_MIN_EXP__ (-16381)", "__LDBL_MIN__ 3.36210314311209350626e-4932L",
    "__LDBL_NORM_MAX__ 1.18973149535723176502e+4932L", "__FLOAT128__ 1", "__SIZEOF_FLOAT128__ 16",
    NULL,
};

static const char *const binary64_limits[] = {
    "__LDBL_DECIMAL_DIG__ 17", "__LDBL_DENORM_MIN__ 4.9406564584124654e-324L", "__LDBL_DIG__ 15",
    "__LDBL_EPSILON__ 2.2204460492503131e-16L", "__LDBL_HAS_DENORM__ 1", "__LDBL_HAS_INFINITY__ 1",
    "__LDBL_HAS_QUIET_NAN__ 1", "__LDBL_MANT_DIG__ 53", "__LDBL_MAX_10_EXP__ 308",
    "__LDBL_MAX_EXP__ 1024", "__LDBL_MAX__ 1.7976931348623157e+308L", "__LDBL_MIN_10_EXP__ (-307)",
    "__LDBL_MIN_EXP__ (-1021)", "__LDBL_MIN__ 2.2250738585072014e-308L",
    "__LDBL_NORM_MAX__ 1.7976931348623157e+308L", NULL,
};

static const char *const binary128_limits[] = {
    "__LDBL_DECIMAL_DIG__ 36", "__LDBL_DENORM_MIN__ 6.47517511943802511092443895822764655e-4966L",
    "__LDBL_DIG__ 33", "__LDBL_EPSILON__ 1.92592994438723585305597794258492732e-34L",
    "__LDBL_HAS_DENORM__ 1", "__LDBL_HAS_INFINITY__ 1", "__LDBL_HAS_QUIET_NAN__ 1",
    "__LDBL_MANT_DIG__ 113", "__LDBL_MAX_10_EXP__ 4932", "__LDBL_MAX_EXP__ 16384",
    "__LDBL_MAX__ 1.18973149535723176508575932662800702e+4932L", "__LDBL_MIN_10_EXP__ (-4931)",
    "__LDBL_MIN_EXP__ (-16381)", "__LDBL_MIN__ 3.36210314311209350626267781732175260e-4932L",
    "__LDBL_NORM_MAX__ 1.18973149535723176508575932662800702e+4932L", NULL,
};

static const char *const little_endian[] = {
    "__LITTLE_ENDIAN__ 1", "__BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__", "__GCC_CONSTRUCTIVE_SIZE 64",
    "__GCC_DESTRUCTIVE_SIZE 64", NULL,
};

static const char *const x86_64[] = {
    "__NO_MATH_INLINES 1", "__REGISTER_PREFIX__", "__amd64 1", "__amd64__ 1", "__k8 1", "__k8__ 1",
    "__tune_k8__ 1", "__x86_64 1", "__x86_64__ 1", NULL,
};

static const char *const x86_32[] = {
    "__NO_MATH_INLINES 1", "__REGISTER_PREFIX__", "__i386 1", "__i386__ 1", "__LAHF_SAHF__ 1",
    "_ILP32 1", "__ILP32__ 1", NULL,
};

static const char *const pentium_pro[] = {
    "__i686 1", "__i686__ 1", "__pentiumpro 1", "__pentiumpro__ 1", "__tune_i686__ 1",
    "__tune_pentiumpro__ 1", NULL,
};

// Without __ARM_NEON, which promises the intrinsics.
static const char *const aarch64[] = {
    "__AARCH64EL__ 1", "__AARCH64_CMODEL_SMALL__ 1", "__ARM_64BIT_STATE 1",
    "__ARM_ALIGN_MAX_STACK_PWR 4", "__ARM_ARCH 8", "__ARM_ARCH_ISA_A64 1", "__ARM_ARCH_PROFILE 'A'",
    "__ARM_FEATURE_CLZ 1", "__ARM_FEATURE_DIRECTED_ROUNDING 1", "__ARM_FEATURE_DIV 1",
    "__ARM_FEATURE_FMA 1", "__ARM_FEATURE_IDIV 1", "__ARM_FEATURE_LDREX 0xF",
    "__ARM_FEATURE_NUMERIC_MAXMIN 1", "__ARM_FEATURE_UNALIGNED 1", "__ARM_FP 0xE",
    "__ARM_PCS_AAPCS64 1", "__FP_FAST_FMA 1", "__FP_FAST_FMAF 1",
    "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16 1", "__aarch64__ 1", NULL,
};

static const char *const linux_system[] = {
    "__ELF__ 1", "__gnu_linux__ 1", "__linux 1", "__linux__ 1", "__unix 1", "__unix__ 1",
    "__clang_wide_literal_encoding__ \"UTF-32\"", NULL,
};

static const char *const windows_system[] = {
    "_WIN32 1", "_WIN64 1", "_M_X64 100", "_M_AMD64 100", "_M_FP_PRECISE 1",
    "_INTEGRAL_MAX_BITS 64", "_MSVC_EXECUTION_CHARACTER_SET 65001", "__STDC_NO_THREADS__ 1",
    "__clang_wide_literal_encoding__ \"UTF-16\"", NULL,
};

static const char *const microsoft_cxx[] = {
    "_WCHAR_T_DEFINED 1", "_NATIVE_WCHAR_T_DEFINED 1", "_NATIVE_NULLPTR_SUPPORTED 1",
    "_RVALUE_REFERENCES_SUPPORTED 1", "_RVALUE_REFERENCES_V2_SUPPORTED 1",
    "_HAS_CHAR16_T_LANGUAGE_SUPPORT 1", "__BOOL_DEFINED 1", NULL,
};

static const char *const libstdcxx_integers[] = {
    "__GLIBCXX_BITSIZE_INT_N_0 128", "__GLIBCXX_TYPE_INT_N_0 __int128", NULL,
};

typedef struct {
    const char *name; // after `__cpp_`
    uint16_t year;    // of the first standard with this value
    uint32_t value;
} FeatureMacro;

// A later row replaces an earlier one of the same name.
static const FeatureMacro feature_macros[] = {
    {"deleted_function", 1998, 202403}, {"pack_indexing", 1998, 202311},
    {"placeholder_variables", 1998, 202306},

    {"alias_templates", 2011, 200704}, {"attributes", 2011, 200809}, {"constexpr", 2011, 200704},
    {"constexpr_in_decltype", 2011, 201711}, {"decltype", 2011, 200707},
    {"delegating_constructors", 2011, 200604}, {"inheriting_constructors", 2011, 201511},
    {"initializer_lists", 2011, 200806}, {"lambdas", 2011, 200907}, {"nsdmi", 2011, 200809},
    {"range_based_for", 2011, 200907}, {"raw_strings", 2011, 200710},
    {"ref_qualifiers", 2011, 200710}, {"rvalue_references", 2011, 200610},
    {"static_assert", 2011, 200410}, {"template_template_args", 2011, 201611},
    {"unicode_characters", 2011, 200704}, {"unicode_literals", 2011, 200710},
    {"user_defined_literals", 2011, 200809}, {"variadic_templates", 2011, 200704},

    {"aggregate_nsdmi", 2014, 201304}, {"binary_literals", 2014, 201304},
    {"constexpr", 2014, 201304}, {"decltype_auto", 2014, 201304},
    {"digit_separators", 2014, 201309}, {"generic_lambdas", 2014, 201304},
    {"init_captures", 2014, 201304}, {"return_type_deduction", 2014, 201304},
    {"variable_templates", 2014, 201304},

    {"aggregate_bases", 2017, 201603}, {"capture_star_this", 2017, 201603},
    {"constexpr", 2017, 201603}, {"deduction_guides", 2017, 201703},
    {"enumerator_attributes", 2017, 201411}, {"fold_expressions", 2017, 201603},
    {"guaranteed_copy_elision", 2017, 201606}, {"hex_float", 2017, 201603},
    {"if_constexpr", 2017, 201606}, {"inline_variables", 2017, 201606},
    {"namespace_attributes", 2017, 201411}, {"nested_namespace_definitions", 2017, 201411},
    {"noexcept_function_type", 2017, 201510}, {"nontype_template_args", 2017, 201411},
    {"nontype_template_parameter_auto", 2017, 201606}, {"range_based_for", 2017, 201603},
    {"static_assert", 2017, 201411}, {"structured_bindings", 2017, 202403},
    {"template_auto", 2017, 201606}, {"variadic_using", 2017, 201611},

    {"concepts", 2020, 202002}, {"conditional_explicit", 2020, 201806},
    {"using_enum", 2020, 201907}, {"impl_destroying_delete", 2020, 201806},
    {"generic_lambdas", 2020, 201707}, {"init_captures", 2020, 201803},
    {"impl_three_way_comparison", 2020, 201907}, {"aggregate_paren_init", 2020, 201902},
    {"designated_initializers", 2020, 201707}, {"constexpr", 2020, 201907},
    {"constexpr_dynamic_alloc", 2020, 201907}, {"consteval", 2020, 202211},
    {"constinit", 2020, 201907}, {"nontype_template_args", 2020, 201911},

    {"if_consteval", 2023, 202106}, {"multidimensional_subscript", 2023, 202211},
    {"static_call_operator", 2023, 202207}, {"auto_cast", 2023, 202110},
    {"size_t_suffix", 2023, 202011}, {"implicit_move", 2023, 202207},
    {"range_based_for", 2023, 202211}, {"constexpr", 2023, 202211},

    {"constexpr", 2026, 202306}, {"static_assert", 2026, 202306},
};
// clang-format on

typedef struct {
    const char *spelling;
    const char *length; // its modifier in a format string
    const char *suffix; // of its literals
    unsigned width;
    bool is_signed;
} IntegerType;

static void define(Text *text, const char *definition)
{
    text_add(text, "#define ");
    text_add(text, definition);
    text_add_char(text, '\n');
}

static void define_if(Text *text, bool condition, const char *definition)
{
    if (condition)
        define(text, definition);
}

static void define_all(Text *text, const char *const *definitions)
{
    for (; *definitions; definitions++)
        define(text, *definitions);
}

// Starts the definition of the macro whose name is `__`, `stem` and `ending`.
static void begin(Text *text, const char *stem, const char *ending)
{
    text_add(text, "#define __");
    text_add(text, stem);
    text_add(text, ending);
    text_add_char(text, ' ');
}

static void define_text(Text *text, const char *stem, const char *ending, const char *value)
{
    begin(text, stem, ending);
    text_add(text, value);
    text_add_char(text, '\n');
}

static void define_number(Text *text, const char *stem, const char *ending, uint64_t value,
                          const char *suffix)
{
    begin(text, stem, ending);
    text_add_unsigned(text, value);
    text_add(text, suffix);
    text_add_char(text, '\n');
}

// The lowest-ranking type of that width.
static IntegerType integer_type(const Target *target, unsigned width, bool is_signed)
{
    const IntegerType types[][2] = {
        {{"unsigned char", "hh", "", 8, false}, {"signed char", "hh", "", 8, true}},
        {{"unsigned short", "h", "", 16, false}, {"short", "h", "", 16, true}},
        {{"unsigned int", "", "U", 32, false}, {"int", "", "", 32, true}},
        {{"long unsigned int", "l", "UL", target->long_size * 8U, false},
         {"long int", "l", "L", target->long_size * 8U, true}},
        {{"long long unsigned int", "ll", "ULL", 64, false},
         {"long long int", "ll", "LL", 64, true}},
    };
    size_t rank = 0;
    while (rank + 1 < COUNT_OF(types) && types[rank][0].width < width)
        rank++;
    return types[rank][is_signed];
}

enum {
    WITH_TYPE = 1,
    WITH_WIDTH = 2,
    WITH_FORMATS = 4,
    WITH_SUFFIX = 8,
    WITH_TYPEDEF = WITH_TYPE | WITH_FORMATS,
};

// Defines `__STEM_MAX__`, and its relatives that `parts` asks for.
static void define_integer(Text *text, const char *stem, IntegerType type, unsigned parts)
{
    uint64_t max = UINT64_MAX >> (64 - type.width + type.is_signed);
    define_number(text, stem, "_MAX__", max, type.suffix);
    if (parts & WITH_TYPE)
        define_text(text, stem, "_TYPE__", type.spelling);
    if (parts & WITH_WIDTH)
        define_number(text, stem, "_WIDTH__", type.width, "");
    if (parts & WITH_SUFFIX)
        define_text(text, stem, "_C_SUFFIX__", type.suffix);
    if (!(parts & WITH_FORMATS))
        return;
    for (const char *letter = type.is_signed ? "di" : "ouxX"; *letter; letter++) {
        begin(text, stem, (char[]){'_', 'F', 'M', 'T', *letter, '_', '_', 0});
        text_add_char(text, '"');
        text_add(text, type.length);
        text_add(text, (char[]){*letter, '"', '\n', 0});
    }
}

static void define_sized_integers(Text *text, const Target *target)
{
    static const char *const families[] = {"INT", "INT_LEAST", "INT_FAST"};
    for (unsigned width = 8; width <= 64; width *= 2) {
        for (size_t i = 0; i < COUNT_OF(families); i++) {
            const char *stem = arena_format(text->arena, "U%s%u", families[i], width);
            unsigned parts = WITH_TYPEDEF | (i ? 0 : WITH_SUFFIX);
            define_integer(text, stem, integer_type(target, width, false), parts);
            parts |= i ? WITH_WIDTH : 0;
            define_integer(text, stem + 1, integer_type(target, width, true), parts);
        }
    }
}

static void define_types(Text *text, const Target *target)
{
    unsigned pointer_width = target->pointer_size * 8U;
    IntegerType intptr = integer_type(target, pointer_width, true);
    IntegerType uintptr = integer_type(target, pointer_width, false);
    IntegerType wchar = integer_type(target, target->wchar_size * 8U, target->wchar_is_signed);
    IntegerType plain_long = {.suffix = "L", .width = target->long_size * 8U, .is_signed = true};
    unsigned named = WITH_TYPEDEF | WITH_WIDTH;
    define_sized_integers(text, target);
    define_integer(text, "SHRT", integer_type(target, 16, true), WITH_WIDTH);
    define_integer(text, "INT", integer_type(target, 32, true), WITH_WIDTH);
    define_integer(text, "SIG_ATOMIC", integer_type(target, 32, true), WITH_WIDTH);
    define_integer(text, "LONG", plain_long, WITH_WIDTH);
    define_number(text, "LONG_LONG", "_MAX__", INT64_MAX, "LL");
    define_integer(text, "INTMAX", integer_type(target, 64, true), named | WITH_SUFFIX);
    define_integer(text, "UINTMAX", integer_type(target, 64, false), named | WITH_SUFFIX);
    define_integer(text, "INTPTR", intptr, named);
    define_integer(text, "PTRDIFF", intptr, named);
    define_integer(text, "UINTPTR", uintptr, named);
    define_integer(text, "SIZE", uintptr, named);
    define_integer(text, "WCHAR", wchar, WITH_TYPE | WITH_WIDTH);
    define_integer(text, "WINT", integer_type(target, target->wint_size * 8U, false),
                   WITH_TYPE | WITH_WIDTH);

    const struct {
        const char *name;
        unsigned value;
    } numbers[] = {
        {"SIZEOF_SHORT", 2},
        {"SIZEOF_INT", 4},
        {"SIZEOF_WINT_T", target->wint_size},
        {"SIZEOF_LONG", target->long_size},
        {"SIZEOF_LONG_LONG", 8},
        {"SIZEOF_LONG_DOUBLE", target->long_double_size},
        {"SIZEOF_POINTER", target->pointer_size},
        {"SIZEOF_PTRDIFF_T", target->pointer_size},
        {"SIZEOF_SIZE_T", target->pointer_size},
        {"SIZEOF_WCHAR_T", target->wchar_size},
        {"LLONG_WIDTH", 64},
        {"POINTER_WIDTH", pointer_width},
        {"BIGGEST_ALIGNMENT", target->max_align},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        define_number(text, numbers[i].name, "__", numbers[i].value, "");
    if (target->processor == PROCESSOR_AARCH64) {
        define_number(text, "ARM_SIZEOF_MINIMAL_ENUM", "", target->has_short_enums ? 1 : 4, "");
        define_number(text, "ARM_SIZEOF_WCHAR_T", "", target->wchar_size, "");
    }
    define_if(text, !target->char_is_signed, "__CHAR_UNSIGNED__ 1");
    define_if(text, !target->wchar_is_signed, "__WCHAR_UNSIGNED__ 1");
}

static void define_lock_free_types(Text *text, const Language *lang, const char *compiler)
{
    static const char *const types[] = {"BOOL",  "CHAR", "CHAR16_T", "CHAR32_T", "WCHAR_T",
                                        "SHORT", "INT",  "LONG",     "LLONG",    "POINTER"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *ending = arena_format(text->arena, "_ATOMIC_%s_LOCK_FREE", types[i]);
        define_text(text, compiler, ending, "2");
    }
    if (lang->char8)
        define_text(text, compiler, "_ATOMIC_CHAR8_T_LOCK_FREE", "2");
}

static uint32_t standard_date(const Language *lang)
{
    switch (lang->year) {
    case 1994: return 199409;
    case 1998: return 199711;
    case 1999: return 199901;
    case 2026: return 202400;
    case 2011: return lang->cxx ? 201103 : 201112;
    case 2014: return 201402;
    case 2017: return lang->cxx ? 201703 : 201710;
    case 2020: return 202002;
    default: return lang->cxx ? 202302 : 202311;
    }
}

static void define_standard(Text *text, const Language *lang)
{
    define_if(text, !lang->ms_version, "__STDC__ 1");
    define_number(text, "STDC_HOSTED", "__", !lang->freestanding, "");
    if (lang->year >= 1994)
        define_number(text, lang->cxx ? "cplusplus" : "STDC_VERSION__", "", standard_date(lang),
                      "L");
}

static void define_cxx(Text *text, const Language *lang, const Target *target)
{
    define_number(text, "STDCPP_DEFAULT_NEW_ALIGNMENT", "__", 2ULL * target->pointer_size,
                  integer_type(target, target->pointer_size * 8U, false).suffix);
    for (size_t i = 0; i < COUNT_OF(feature_macros); i++) {
        if (feature_macros[i].year <= lang->year)
            define_number(text, "cpp_", feature_macros[i].name, feature_macros[i].value, "L");
    }
    define(text, "__DEPRECATED 1");
    define(text, "__STDCPP_THREADS__ 1");
    define_if(text, lang->char8, "__cpp_char8_t 202207L");
    define_if(text, lang->coroutines, "__cpp_impl_coroutine 201902L");
    define_if(text, lang->rtti, "__cpp_rtti 199711L");
    define_if(text, lang->exceptions, "__cpp_exceptions 199711L");
    define_if(text, lang->sized_deallocation, "__cpp_sized_deallocation 201309L");
    define_if(text, lang->aligned_allocation, "__cpp_aligned_new 201606L");
    define_if(text, lang->threadsafe_statics, "__cpp_threadsafe_static_init 200806L");
}

static void define_gnu_identity(Text *text, const Language *lang)
{
    define_number(text, "GNUC", "__", lang->gnu_version / 10000, "");
    define_number(text, "GNUC_MINOR", "__", lang->gnu_version / 100 % 100, "");
    define_number(text, "GNUC_PATCHLEVEL", "__", lang->gnu_version % 100, "");
    define_text(text, lang->cxx || lang->gnu_inline ? "GNUC_GNU" : "GNUC_STDC", "_INLINE__", "1");
    define(text, "__GXX_ABI_VERSION 1002");
    define(text, "__GCC_ATOMIC_TEST_AND_SET_TRUEVAL 1");
    define_lock_free_types(text, lang, "GCC");
    define_if(text, lang->exceptions, "__EXCEPTIONS 1");
    if (!lang->cxx)
        return;
    define_number(text, "GNUG", "__", lang->gnu_version / 10000, "");
    define(text, "__GXX_WEAK__ 1");
    define_if(text, lang->year >= 2011, "__GXX_EXPERIMENTAL_CXX0X__ 1");
    define_if(text, lang->rtti, "__GXX_RTTI 1");
}

static void define_microsoft_identity(Text *text, const Language *lang)
{
    text_format(text, "#define _MSC_VER %u\n", lang->ms_version / 100000);
    text_format(text, "#define _MSC_FULL_VER %u\n", lang->ms_version);
    define(text, "_MSC_BUILD 1");
    define_if(text, lang->microsoft, "_MSC_EXTENSIONS 1");
    define_if(text, !lang->ms_volatile, "_ISO_VOLATILE 1");
    if (!lang->cxx)
        return;
    text_format(text, "#define _MSVC_LANG %uL\n", standard_date(lang));
    define_all(text, microsoft_cxx);
    define_if(text, lang->rtti, "_CPPRTTI 1");
    define_if(text, lang->exceptions, "_CPPUNWIND 1");
}

static void define_processor(Text *text, const Target *target)
{
    if (target->processor == PROCESSOR_I386) {
        define_all(text, x86_32);
        if (strcmp(target->cpu, "i686") == 0 || strcmp(target->cpu, "pentiumpro") == 0)
            define_all(text, pentium_pro);
    } else {
        define_all(text, target->processor == PROCESSOR_X86_64 ? x86_64 : aarch64);
        define_all(text, half_limits);
        define(text, "__SIZEOF_INT128__ 16");
    }
    target_define_features(text, target);
}

static void define_linux(Text *text, const Language *lang, const Target *target)
{
    define_all(text, linux_system);
    define_all(text, target_is_x86(target) ? x87_limits : binary128_limits);
    bool is_wide = target->pointer_size == 8;
    define_if(text, is_wide, "_LP64 1");
    define_if(text, is_wide, "__LP64__ 1");
    define_if(text, lang->gnu && !is_wide, "i386 1");
    define_if(text, lang->cxx, "_GNU_SOURCE 1");
    define_if(text, lang->cxx, "__private_extern__ extern");
    define_if(text, !lang->gnu, "__STRICT_ANSI__ 1");
    define_if(text, lang->gnu, "linux 1");
    define_if(text, lang->gnu, "unix 1");
    if (lang->cxx && lang->gnu && is_wide)
        define_all(text, libstdcxx_integers);
}

static void define_windows(Text *text, const Target *target)
{
    define_all(text, windows_system);
    define_all(text, binary64_limits);
    define_if(text, !target->char_is_signed, "_CHAR_UNSIGNED 1");
}

static void define_build(Text *text, const Target *target, const BuildTraits *build)
{
    if (build->pic_level) {
        define_number(text, "PIC", "__", build->pic_level, "");
        define_number(text, "pic", "__", build->pic_level, "");
    }
    if (build->pic_level && build->is_pie) {
        define_number(text, "PIE", "__", build->pic_level, "");
        define_number(text, "pie", "__", build->pic_level, "");
    }
    define_if(text, build->optimizes, "__OPTIMIZE__ 1");
    define_if(text, !build->inlines, "__NO_INLINE__ 1");
    define_if(text, build->optimizes_size, "__OPTIMIZE_SIZE__ 1");
    define_if(text, build->stack_protector == 1, "__SSP__ 1");
    define_if(text, build->stack_protector == 2, "__SSP_STRONG__ 2");
    define_if(text, build->stack_protector == 3, "__SSP_ALL__ 3");
    if (target_is_x86(target)) {
        text_format(text, "#define __code_model_%s__ 1\n", build->code_model);
        if (build->guarded_branches)
            define_number(text, "CET", "__", build->guarded_branches, "");
    } else {
        define_if(text, build->guarded_branches & 1, "__ARM_FEATURE_BTI_DEFAULT 1");
        define_if(text, build->guarded_branches & 2, "__ARM_FEATURE_PAC_DEFAULT 1");
    }
    define_number(text, "FINITE_MATH_ONLY", "__", build->finite_math, "");
    define_if(text, build->fast_math, "__FAST_MATH__ 1");
    define_if(text, build->uses_threads, "_REENTRANT 1");
    define_if(text, build->is_assembly, "__ASSEMBLER__ 1");
}

void predefine_macros(Text *text, const Language *lang, const Target *target,
                      const BuildTraits *build)
{
    define_standard(text, lang);
    if (build->standard_only)
        return;
    define_all(text, identity);
    define_all(text, constants);
    define_all(text, double_limits);
    define_all(text, float_limits);
    define_all(text, little_endian);
    define_processor(text, target);
    if (target->is_microsoft)
        define_windows(text, target);
    else
        define_linux(text, lang, target);
    define_types(text, target);
    define_lock_free_types(text, lang, "CLANG");
    if (lang->gnu_version)
        define_gnu_identity(text, lang);
    if (lang->ms_version)
        define_microsoft_identity(text, lang);
    if (lang->cxx)
        define_cxx(text, lang, target);
    define_build(text, target, build);
}
