// RUN: not $CC $OPT -fsyntax-only "$SRC"
#include <tmmintrin.h>

__m128i misuse(__m128i a, int n)
{
    a = _mm_shuffle_epi32(a, n);   // error: constant integer
    a = _mm_alignr_epi8(a, a, 1);  // error: target feature
    return _mm_shuffle_epi8(a, a); // error: target feature
}

__attribute__((target("ssse3"))) __m128i allowed(__m128i a)
{
    return _mm_shuffle_epi8(_mm_alignr_epi8(a, a, 1), a);
}
