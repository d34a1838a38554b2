// RUN: $CC -E -P "$SRC" | grep -o '[a-z_]\+'
#define ONE 1
#define TESTS_ONE defined(ONE)
#if -1 < 0 && -1 > 0u && 18446744073709551615 > 0 && (1 ? -1 : 0u) > 0
conversions
#endif
#if -8 >> 1 == -4 && 1 << 62 > 0 && -7 / 2 == -3 && -7 % 2 == -1 && (2, 3) == 3 && ~0 == -1
arithmetic
#endif
#if 1 + 2 * 3 == 7 && (1 | 2 ^ 3 & 4) == 3 && (0 ? 1 : 0 ? 2 : 3) == 3
precedence
#endif
#if (0 && 1 / 0) || (1 || 1 % 0) && (1 ? 1 : 1 / 0)
unevaluated
#endif
#if 'a' == 97 && '\377' < 0 && L'\377' == 255 && '\x41' == 0101 && 0b101 == 5 && 0x1FuLL == 31
literals
#endif
#if TESTS_ONE && defined ONE && !defined(TWO) && !unknown && !int && !true
names
#endif
#if __has_include(<stddef.h>) && !__has_include("absent.h") && __has_include(<linux/types.h>)
has_include
#endif
#if __has_feature(c_alignas) && !__has_feature(cxx_lambdas) && !__is_identifier(int)
features
#endif
#if 0
don't "stop /* at
#bogus
/*
#endif
*/ "/*"
# if 1
#  error nested
# else
#  error nested
# endif
// spliced \
#else
#elifdef TWO
wrong
/* comment */ # /* comment */ elifndef TWO
skipping
#elif 1 / 0
#else
wrong
#endif
%:if ONE
digraph
%:endif
