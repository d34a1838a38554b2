// RUN: $CC $OPT "$SRC" -o t && ./t
// RUN: $CC $OPT -O2 "$SRC" -o t && ./t | diff - "$DIR/intrinsics.out"
// SSE2 intrinsics of each kind: those of LLVM, element moves, and functions that are only declared.
#include <emmintrin.h>
#include <stdio.h>
#include <string.h>

#define SHOW(value) show(#value, (__m128i)(value))

static void show(const char *text, __m128i value)
{
    unsigned words[4];
    memcpy(words, &value, sizeof words);
    printf("%s = %08x %08x %08x %08x\n", text, words[0], words[1], words[2], words[3]);
}

int main(void)
{
    __m128i a = _mm_loadu_si128((const __m128i *)"0123456789abcdef");
    __m128i b = _mm_set_epi16(-1, 30000, 3, -4, 5, 6, 32767, 8);
    __m128d reals = _mm_set_pd(2.25, 81);
    SHOW(_mm_madd_epi16(a, b));
    SHOW(_mm_adds_epi16(a, b));
    SHOW(_mm_max_epu8(a, b));
    SHOW(_mm_mul_epu32(a, b));
    SHOW(_mm_shuffle_epi32(a, 0x1B));
    SHOW(_mm_shufflehi_epi16(a, 0x4E));
    SHOW(_mm_shuffle_ps((__m128)a, (__m128)b, 0xD2));
    SHOW(_mm_slli_si128(a, 3));
    SHOW(_mm_srli_si128(a, 17));
    SHOW(_mm_insert_epi16(a, -2, 5));
    SHOW(_mm_sqrt_sd(reals, reals));
    SHOW(_mm_cmpnlt_pd(reals, _mm_set1_pd(3)));
    _mm_mfence();
    printf("%x %x %x\n", _mm_movemask_epi8(b), _mm_extract_epi16(b, 7), _mm_getcsr() & _MM_ROUND_MASK);
    printf("%d\n", __builtin_cpu_supports("sse2") != 0);
}
