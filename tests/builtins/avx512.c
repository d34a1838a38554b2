// AVX-512 intrinsics of each kind. They run, beside Clang's, if this processor has them.
// RUN: $CC $OPT "$SRC" -o by_attribute && $CC $OPT -O2 -march=x86-64-v4 "$SRC" -o by_flag
// RUN: objdump -d by_flag | grep -c 'vpcompressd.*%zmm' >/dev/null
// RUN: grep -qw avx512vl /proc/cpuinfo || exit 0
// RUN: $REF_CC "$SRC" -o peer && ./peer >expected
// RUN: ./by_attribute | diff expected - && ./by_flag | diff expected -
#include <x86intrin.h>
#include <stdio.h>

static void show(const char *text, const unsigned char *bytes, size_t size)
{
    printf("%s =", text);
    for (size_t i = 0; i < size; i++)
        printf(" %x", bytes[i]);
    puts("");
}

#define SHOW(e) { __typeof__(e) value = e; show(#e, (const unsigned char *)&value, sizeof value); }

__attribute__((target("avx512bw,avx512dq,avx512vl,avx512cd,rdrnd"), noinline))
static void show_all(const char *text, unsigned short mask)
{
    __m512i a = _mm512_loadu_si512(text), b = _mm512_maskz_loadu_epi8(0xFFFFFFFF0F, text + 3);
    __m512 x = _mm512_cvtepi32_ps(_mm512_srli_epi32(a, 20)), y = _mm512_set1_ps(1500);
    __m128i small = _mm512_extracti32x4_epi32(a, 2);
    int stored[16] = {0};
    unsigned number;
    SHOW(_mm512_mask_add_epi32(a, mask, a, b)) SHOW(_mm512_maskz_compress_epi32(mask, a))
    SHOW(_mm512_cmplt_epu8_mask(a, b)) SHOW(_mm_mask_cmpge_epi64_mask(mask, small, small))
    SHOW(_mm512_mask_cmp_ps_mask(mask, x, y, _CMP_GT_OQ)) SHOW(_mm512_movepi8_mask(_mm512_slli_epi16(a, 3)))
    SHOW(_mm512_movm_epi32(mask)) SHOW(_mm512_maskz_ternarylogic_epi32(mask, a, b, a, 0x96))
    SHOW(_mm512_mask3_fmsub_ps(x, y, x, mask)) SHOW(_mm512_reduce_add_ps(x)) SHOW(_mm512_reduce_max_epi32(a))
    SHOW(_mm_maskz_fmadd_ss(mask, _mm512_castps512_ps128(x), _mm_set1_ps(2), _mm_set1_ps(3)))
    SHOW(_mm512_alignr_epi32(a, b, 5)) SHOW(_mm512_shuffle_i32x4(a, b, 0x9C)) SHOW(_mm512_shuffle_pd((__m512d)a, (__m512d)b, 0x53))
    SHOW(_mm512_inserti32x4(a, small, 1)) SHOW(_mm512_inserti64x4(a, _mm512_castsi512_si256(b), 1))
    SHOW(_mm512_bslli_epi128(a, 3)) SHOW(_mm512_rol_epi32(a, 7)) SHOW(_mm512_lzcnt_epi64(b))
    SHOW(_mm512_mask_cvtepi16_epi8(_mm256_set1_epi8(1), mask, a)) SHOW(_mm512_mul_epu32(a, b))
    SHOW(_mm512_mask_i32gather_epi32(a, mask, _mm512_and_si512(a, _mm512_set1_epi32(7)), text, 4))
    SHOW(_mm512_kunpackb(mask, 0x1234)) SHOW(_mm512_kandn(mask, 0xFF0)) SHOW(_kshiftri_mask16(mask, 4))
    SHOW(_mm512_kortestc(mask, ~mask)) SHOW(_kadd_mask16(mask, 5)) SHOW(_mm512_permutex2var_epi16(a, b, a))
    SHOW(_mm512_mask_add_epi8(a, mask, a, b)) SHOW(_mm512_maskz_sub_epi16(mask, a, b))
    SHOW(_mm_mask_blend_epi8(mask, small, ~small)) SHOW(_mm_maskz_abs_epi16(mask, small))
    SHOW(_mm256_maskz_mov_epi8(mask, _mm512_castsi512_si256(a))) SHOW(_mm256_maskz_set1_epi16(mask, 9))
    _mm512_mask_storeu_epi32(stored, mask, b);
    SHOW(_mm512_loadu_si512(stored)) SHOW(_rdrand32_step(&number) >= 0) SHOW(__rdtscp(&number) > 0)
}

int main(void)
{
    show_all("Pack my box with five dozen liquor jugs; how vexingly quick daft zebras jump!", 0xA5C3);
}
