/* <stddef.h>. The C library defines some __need_* macros first to ask for those parts alone. */

#if !defined __need_size_t && !defined __need_ptrdiff_t && !defined __need_wchar_t && \
    !defined __need_wint_t && !defined __need_NULL
#define __need_size_t
#define __need_ptrdiff_t
#define __need_wchar_t
#define __need_NULL

#ifndef __STDDEF_H
#define __STDDEF_H

#define offsetof(type, member) __builtin_offsetof(type, member)

#if defined _MSC_VER
typedef double max_align_t;
#elif defined __cplusplus || (defined __STDC_VERSION__ && __STDC_VERSION__ >= 201112L)
typedef struct {
    long long __max_align_long_long __attribute__((__aligned__(__alignof__(long long))));
    long double __max_align_long_double;
} max_align_t;
#endif

#if defined __cplusplus && __cplusplus >= 201103L
#ifdef _MSC_VER
namespace std {
typedef decltype(nullptr) nullptr_t;
}
#endif
typedef decltype(nullptr) nullptr_t;
#elif defined __STDC_VERSION__ && __STDC_VERSION__ >= 202311L
typedef typeof(nullptr) nullptr_t;
#define unreachable() __builtin_unreachable()
#endif

#endif
#endif

#if defined __need_size_t && !defined _SIZE_T
#define _SIZE_T
typedef __SIZE_TYPE__ size_t;
#endif

#if defined __need_ptrdiff_t && !defined _PTRDIFF_T
#define _PTRDIFF_T
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif

#if defined __need_wchar_t && !defined _WCHAR_T && !defined __cplusplus
#define _WCHAR_T
#ifdef _MSC_VER
#define _WCHAR_T_DEFINED
#endif
typedef __WCHAR_TYPE__ wchar_t;
#endif

#if defined __need_wint_t && !defined _WINT_T
#define _WINT_T
typedef __WINT_TYPE__ wint_t;
#endif

#ifdef __need_NULL
#undef NULL
#if defined __cplusplus && defined _MSC_VER
#define NULL 0
#elif defined __cplusplus
#define NULL __null
#else
#define NULL ((void *)0)
#endif
#endif

#undef __need_size_t
#undef __need_ptrdiff_t
#undef __need_wchar_t
#undef __need_wint_t
#undef __need_NULL
