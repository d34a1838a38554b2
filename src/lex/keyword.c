#include "lex/keyword.h"

typedef struct {
    const char *spelling; // null ends a list
    TokenKind kind;
} Keyword;

// clang-format off
static const Keyword everywhere[] = {
    {"auto", KEYWORD_AUTO}, {"break", KEYWORD_BREAK}, {"case", KEYWORD_CASE},
    {"char", KEYWORD_CHAR}, {"const", KEYWORD_CONST}, {"continue", KEYWORD_CONTINUE},
    {"default", KEYWORD_DEFAULT}, {"do", KEYWORD_DO}, {"double", KEYWORD_DOUBLE},
    {"else", KEYWORD_ELSE}, {"enum", KEYWORD_ENUM}, {"extern", KEYWORD_EXTERN},
    {"float", KEYWORD_FLOAT}, {"for", KEYWORD_FOR}, {"goto", KEYWORD_GOTO}, {"if", KEYWORD_IF},
    {"int", KEYWORD_INT}, {"long", KEYWORD_LONG}, {"register", KEYWORD_REGISTER},
    {"return", KEYWORD_RETURN}, {"short", KEYWORD_SHORT}, {"signed", KEYWORD_SIGNED},
    {"sizeof", KEYWORD_SIZEOF}, {"static", KEYWORD_STATIC}, {"struct", KEYWORD_STRUCT},
    {"switch", KEYWORD_SWITCH}, {"typedef", KEYWORD_TYPEDEF}, {"union", KEYWORD_UNION},
    {"unsigned", KEYWORD_UNSIGNED}, {"void", KEYWORD_VOID}, {"volatile", KEYWORD_VOLATILE},
    {"while", KEYWORD_WHILE}, {"_Alignas", KEYWORD_ALIGNAS}, {"_Alignof", KEYWORD_ALIGNOF},
    {"_Atomic", KEYWORD_ATOMIC}, {"_Complex", KEYWORD_COMPLEX}, {"_Generic", KEYWORD_GENERIC},
    {"_Noreturn", KEYWORD_NORETURN}, {"_Static_assert", KEYWORD_STATIC_ASSERT},
    {"_Thread_local", KEYWORD_THREAD_LOCAL}, {"_Float16", KEYWORD_FLOAT16},
    {"_Nonnull", KEYWORD_NULLABILITY}, {"_Nullable", KEYWORD_NULLABILITY},
    {"_Null_unspecified", KEYWORD_NULLABILITY}, {"__alignof", KEYWORD_ALIGNOF},
    {"__alignof__", KEYWORD_ALIGNOF}, {"__asm", KEYWORD_ASM}, {"__asm__", KEYWORD_ASM},
    {"__attribute", KEYWORD_ATTRIBUTE}, {"__attribute__", KEYWORD_ATTRIBUTE},
    {"__auto_type", KEYWORD_AUTO_TYPE}, {"__complex", KEYWORD_COMPLEX},
    {"__complex__", KEYWORD_COMPLEX}, {"__const", KEYWORD_CONST}, {"__const__", KEYWORD_CONST},
    {"__extension__", KEYWORD_EXTENSION}, {"__float128", KEYWORD_FLOAT128},
    {"__imag", KEYWORD_IMAG}, {"__imag__", KEYWORD_IMAG}, {"__inline", KEYWORD_INLINE},
    {"__inline__", KEYWORD_INLINE}, {"__int128", KEYWORD_INT128}, {"__label__", KEYWORD_LABEL},
    {"__real", KEYWORD_REAL}, {"__real__", KEYWORD_REAL}, {"__restrict", KEYWORD_RESTRICT},
    {"__restrict__", KEYWORD_RESTRICT}, {"__signed", KEYWORD_SIGNED},
    {"__signed__", KEYWORD_SIGNED}, {"__thread", KEYWORD_GNU_THREAD}, {"__typeof", KEYWORD_TYPEOF},
    {"__typeof_unqual", KEYWORD_TYPEOF}, {"__typeof_unqual__", KEYWORD_TYPEOF},
    {"__typeof__", KEYWORD_TYPEOF}, {"__volatile", KEYWORD_VOLATILE},
    {"__volatile__", KEYWORD_VOLATILE}, {"__func__", KEYWORD_FUNC}, {"__FUNCTION__", KEYWORD_FUNC},
    {"__PRETTY_FUNCTION__", KEYWORD_PRETTY_FUNCTION}, {"__builtin_va_arg", KEYWORD_VA_ARG},
    {"__builtin_offsetof", KEYWORD_OFFSETOF}, {"__builtin_bit_cast", KEYWORD_BIT_CAST},
    {"__builtin_choose_expr", KEYWORD_CHOOSE_EXPR},
    {"__builtin_convertvector", KEYWORD_CONVERT_VECTOR}, {"_BitInt", KEYWORD_BIT_INT}, {0},
};

static const Keyword in_gnu[] = {
    {"asm", KEYWORD_ASM}, {"inline", KEYWORD_INLINE}, {"typeof", KEYWORD_TYPEOF}, {0},
};

static const Keyword in_c[] = {
    {"_Bool", KEYWORD_BOOL}, {0},
};

static const Keyword in_c99[] = {
    {"inline", KEYWORD_INLINE}, {"restrict", KEYWORD_RESTRICT}, {0},
};

static const Keyword in_c23_and_cxx[] = {
    {"bool", KEYWORD_BOOL}, {"false", KEYWORD_FALSE}, {"true", KEYWORD_TRUE}, {0},
};

static const Keyword in_c23_and_cxx11[] = {
    {"alignas", KEYWORD_ALIGNAS}, {"alignof", KEYWORD_ALIGNOF}, {"constexpr", KEYWORD_CONSTEXPR},
    {"nullptr", KEYWORD_NULLPTR}, {"static_assert", KEYWORD_STATIC_ASSERT},
    {"thread_local", KEYWORD_THREAD_LOCAL}, {0},
};

static const Keyword in_c23[] = {
    {"typeof", KEYWORD_TYPEOF}, {"typeof_unqual", KEYWORD_TYPEOF}, {0},
};

static const Keyword in_cxx[] = {
    {"asm", KEYWORD_ASM}, {"catch", KEYWORD_CATCH}, {"class", KEYWORD_CLASS},
    {"const_cast", KEYWORD_CONST_CAST}, {"delete", KEYWORD_DELETE},
    {"dynamic_cast", KEYWORD_DYNAMIC_CAST}, {"explicit", KEYWORD_EXPLICIT},
    {"export", KEYWORD_EXPORT}, {"friend", KEYWORD_FRIEND}, {"inline", KEYWORD_INLINE},
    {"mutable", KEYWORD_MUTABLE}, {"namespace", KEYWORD_NAMESPACE}, {"new", KEYWORD_NEW},
    {"operator", KEYWORD_OPERATOR}, {"private", KEYWORD_PRIVATE},
    {"protected", KEYWORD_PROTECTED}, {"public", KEYWORD_PUBLIC},
    {"reinterpret_cast", KEYWORD_REINTERPRET_CAST}, {"static_cast", KEYWORD_STATIC_CAST},
    {"template", KEYWORD_TEMPLATE}, {"this", KEYWORD_THIS}, {"throw", KEYWORD_THROW},
    {"try", KEYWORD_TRY}, {"typeid", KEYWORD_TYPEID}, {"typename", KEYWORD_TYPENAME},
    {"using", KEYWORD_USING}, {"virtual", KEYWORD_VIRTUAL}, {"wchar_t", KEYWORD_WCHAR},
    {"__char16_t", KEYWORD_CHAR16}, {"__char32_t", KEYWORD_CHAR32},
    {"__decltype", KEYWORD_DECLTYPE}, {"__null", KEYWORD_NULL}, {"__nullptr", KEYWORD_NULLPTR},
    {0},
};

static const Keyword in_cxx11[] = {
    {"char16_t", KEYWORD_CHAR16}, {"char32_t", KEYWORD_CHAR32}, {"decltype", KEYWORD_DECLTYPE},
    {"noexcept", KEYWORD_NOEXCEPT}, {0},
};

static const Keyword operator_names[] = {
    {"and", TOKEN_AMP_AMP}, {"and_eq", TOKEN_AMP_ASSIGN}, {"bitand", TOKEN_AMP},
    {"bitor", TOKEN_PIPE}, {"compl", TOKEN_TILDE}, {"not", TOKEN_BANG}, {"not_eq", TOKEN_NE},
    {"or", TOKEN_PIPE_PIPE}, {"or_eq", TOKEN_PIPE_ASSIGN}, {"xor", TOKEN_CARET},
    {"xor_eq", TOKEN_CARET_ASSIGN}, {0},
};

static const Keyword in_cxx20[] = {
    {"concept", KEYWORD_CONCEPT}, {"consteval", KEYWORD_CONSTEVAL},
    {"constinit", KEYWORD_CONSTINIT}, {"requires", KEYWORD_REQUIRES}, {0},
};

static const Keyword for_coroutines[] = {
    {"co_await", KEYWORD_CO_AWAIT}, {"co_return", KEYWORD_CO_RETURN},
    {"co_yield", KEYWORD_CO_YIELD}, {0},
};

static const Keyword for_char8[] = {
    {"char8_t", KEYWORD_CHAR8}, {0},
};
// A KEYWORD_CONVENTION makes no difference on x86-64.
static const Keyword in_microsoft[] = {
    {"__cdecl", KEYWORD_CONVENTION}, {"_cdecl", KEYWORD_CONVENTION},
    {"__stdcall", KEYWORD_CONVENTION}, {"_stdcall", KEYWORD_CONVENTION},
    {"__fastcall", KEYWORD_CONVENTION}, {"_fastcall", KEYWORD_CONVENTION},
    {"__thiscall", KEYWORD_CONVENTION}, {"__ptr64", KEYWORD_CONVENTION},
    {"__w64", KEYWORD_CONVENTION}, {"__sptr", KEYWORD_CONVENTION}, {"__uptr", KEYWORD_POINTER_SIZE},
    {"__declspec", KEYWORD_DECLSPEC}, {"_declspec", KEYWORD_DECLSPEC},
    {"__forceinline", KEYWORD_FORCE_INLINE}, {"_inline", KEYWORD_INLINE},
    {"__int8", KEYWORD_CHAR}, {"__int16", KEYWORD_SHORT}, {"__int32", KEYWORD_INT},
    {"__int64", KEYWORD_INT64}, {"_int64", KEYWORD_INT64}, {"__wchar_t", KEYWORD_WCHAR},
    {"_alignof", KEYWORD_ALIGNOF}, {"__builtin_alignof", KEYWORD_ALIGNOF},
    {"static_assert", KEYWORD_STATIC_ASSERT}, {"__FUNCSIG__", KEYWORD_PRETTY_FUNCTION},
    {"__vectorcall", KEYWORD_MICROSOFT_ATTRIBUTE}, {"__ptr32", KEYWORD_POINTER_SIZE},
    {"__single_inheritance", KEYWORD_MICROSOFT_ATTRIBUTE},
    {"__multiple_inheritance", KEYWORD_MICROSOFT_ATTRIBUTE},
    {"__virtual_inheritance", KEYWORD_MICROSOFT_ATTRIBUTE}, {"__unaligned", KEYWORD_UNALIGNED},
    {"__try", KEYWORD_SEH_TRY}, {"__finally", KEYWORD_SEH_FINALLY}, {"__leave", KEYWORD_SEH_LEAVE},
    {"__uuidof", KEYWORD_UUIDOF}, {"_uuidof", KEYWORD_UUIDOF}, {"__interface", KEYWORD_STRUCT},
    {"__if_exists", KEYWORD_IF_EXISTS}, {"__if_not_exists", KEYWORD_IF_EXISTS},
    {"_int8", KEYWORD_CHAR}, {"_int16", KEYWORD_SHORT}, {"_int32", KEYWORD_INT},
    {"_thiscall", KEYWORD_CONVENTION}, {"_forceinline", KEYWORD_FORCE_INLINE},
    {"_try", KEYWORD_SEH_TRY}, {"_finally", KEYWORD_SEH_FINALLY}, {"_leave", KEYWORD_SEH_LEAVE},
    {"_restrict", KEYWORD_RESTRICT}, {"_unaligned", KEYWORD_UNALIGNED},
    {"__FUNCDNAME__", KEYWORD_FUNC}, {"L__FUNCTION__", KEYWORD_FUNC},
    {"L__FUNCSIG__", KEYWORD_PRETTY_FUNCTION}, {0},
};
// clang-format on

static void register_list(IdentTable *idents, const Keyword *list, bool enabled)
{
    for (; enabled && list->spelling; list++)
        ident_of(idents, list->spelling)->keyword = (uint8_t)list->kind;
}

void keywords_register(IdentTable *idents, const Language *lang)
{
    bool c = !lang->cxx;
    register_list(idents, everywhere, true);
    register_list(idents, in_gnu, lang->gnu_keywords);
    register_list(idents, in_c, c);
    register_list(idents, in_c99, c && lang->year >= 1999);
    register_list(idents, in_c23_and_cxx, lang->cxx || lang->year >= 2023);
    register_list(idents, in_c23, c && lang->year >= 2023);
    register_list(idents, in_c23_and_cxx11, lang->year >= (c ? 2023 : 2011));
    register_list(idents, in_cxx, lang->cxx);
    register_list(idents, in_cxx11, lang->cxx && lang->year >= 2011);
    register_list(idents, operator_names, lang->cxx && lang->operator_names);
    register_list(idents, for_coroutines, lang->coroutines);
    register_list(idents, for_char8, lang->char8);
    register_list(idents, in_microsoft, lang->microsoft);
    register_list(idents, in_cxx20, lang->cxx && lang->year >= 2020);
}
