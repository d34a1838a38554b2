// SSE intrinsics and vector operators need no LLVM, and give what they give under Clang.
// RUN: . "$DIR/own.sh"; own $CC $OPT -msse4.2 "$SRC" -o own && ./own >own.txt
// RUN: $REF_CC -msse4.2 "$SRC" -o peer && ./peer | diff - own.txt
#include <nmmintrin.h>
#include <stdio.h>
#include <string.h>

static void show(const char *text, const void *value, size_t size)
{
    unsigned long long halves[2] = {0, 0};
    memcpy(halves, value, size);
    printf("%s = %llx %llx\n", text, halves[0], halves[1]);
}

#define SHOW(e) { __typeof__(e) value = e; show(#e, &value, sizeof value); }
#define ORDER(a, b) SHOW(a == b) SHOW(a != b) SHOW(a < b) SHOW(a > b) SHOW(a <= b) SHOW(a >= b) \
    SHOW(a + b) SHOW(a - b) SHOW(a * b)
#define LANES(T) { typedef T V __attribute__((vector_size(16))); V x = (V)a, y = (V)b; \
    ORDER(x, y) SHOW(x & y) SHOW(x | y) SHOW(x ^ y) }
#define BOUNDS(T) SHOW(_mm_min_##T(a, b)) SHOW(_mm_max_##T(a, b))
#define SATURATED(T) SHOW(_mm_adds_##T(a, b)) SHOW(_mm_subs_##T(a, b))
#define COMI(name, T) SHOW(name##eq_##T(a, b)) SHOW(name##neq_##T(a, b)) SHOW(name##lt_##T(a, b)) \
    SHOW(name##le_##T(a, b)) SHOW(name##gt_##T(a, b)) SHOW(name##ge_##T(a, b))
#define REALS(P, S) ORDER(a, b) SHOW(a / b) COMI(_mm_comi, S) COMI(_mm_ucomi, S) \
    SHOW(_mm_min_##P(a, b)) SHOW(_mm_max_##S(a, b)) SHOW(_mm_sqrt_##P(a)) SHOW(_mm_movemask_##P(b)) \
    SHOW(_mm_cmpnle_##P(a, b)) SHOW(_mm_cmpunord_##S(a, b)) SHOW(_mm_cvt##P##_epi32(a)) \
    SHOW(_mm_cvtt##P##_epi32(a)) SHOW(_mm_cvt##S##_si32(a)) SHOW(_mm_cvtt##S##_si64(a)) \
    SHOW(_mm_hadd_##P(a, b)) SHOW(_mm_addsub_##P(a, b)) SHOW(_mm_floor_##P(a)) \
    SHOW(_mm_ceil_##S(b, a)) SHOW(_mm_blendv_##P(a, b, b)) SHOW(_mm_dp_##P(a, b, 0x31))

static void floats(__m128 a, __m128 b)
{
    REALS(ps, ss) SHOW(_mm_sqrt_ss(a)) SHOW(_mm_rcp_ss(a)) SHOW(_mm_rsqrt_ps(a))
}

static void doubles(__m128d a, __m128d b)
{
    REALS(pd, sd) SHOW(_mm_sqrt_sd(b, a)) SHOW(_mm_cvtsd_ss(_mm_cvtpd_ps(b), a))
}

static void integers(__m128i a, __m128i b, int count)
{
    LANES(signed char) LANES(unsigned char) LANES(short) LANES(int) LANES(long)
    BOUNDS(epi8) BOUNDS(epu8) BOUNDS(epi16) BOUNDS(epu16) BOUNDS(epi32) BOUNDS(epu32)
    SATURATED(epi8) SATURATED(epu8) SATURATED(epi16) SATURATED(epu16) SHOW(_mm_abs_epi16(b))
    SHOW(_mm_movemask_epi8(b)) SHOW(_mm_packs_epi32(a, b)) SHOW(_mm_packus_epi16(a, b))
    SHOW(_mm_madd_epi16(a, b)) SHOW(_mm_mulhi_epu16(a, b)) SHOW(_mm_sad_epu8(a, b))
    SHOW(_mm_avg_epu8(a, b)) SHOW(_mm_slli_epi16(b, count)) SHOW(_mm_srai_epi32(b, 40))
    SHOW(_mm_srli_epi64(b, 9)) SHOW(_mm_sra_epi16(b, _mm_cvtsi32_si128(count)))
    SHOW(_mm_shuffle_epi8(a, b)) SHOW(_mm_sign_epi8(a, b)) SHOW(_mm_hadds_epi16(a, b))
    SHOW(_mm_maddubs_epi16(a, b)) SHOW(_mm_mulhrs_epi16(a, b)) SHOW(_mm_blendv_epi8(a, b, b))
    SHOW(_mm_testz_si128(a, b)) SHOW(_mm_testc_si128(a, a)) SHOW(_mm_testnzc_si128(a, b))
    SHOW(_mm_minpos_epu16(b)) SHOW(_mm_mpsadbw_epu8(a, b, 5)) SHOW(_mm_lddqu_si128(&a))
    SHOW(_mm_cmpistri(a, b, 8)) SHOW(_mm_cmpistrm(a, b, 8)) SHOW(_mm_cmpistrc(a, b, 8))
    SHOW(_mm_cmpestri(a, 5, b, 9, 0)) SHOW(_mm_cmpestrz(a, 5, b, 9, 0))
    SHOW(_mm_crc32_u8(1, count)) SHOW(_mm_crc32_u16(1, count)) SHOW(_mm_crc32_u64(1, a[0]))
    _mm_maskmoveu_si128(b, b, (char *)&a);
    _mm_sfence();
    _mm_setcsr(_mm_getcsr());
    SHOW(a) SHOW(__builtin_ia32_rdtsc() > 0)
}

int main(void)
{
    floats(_mm_setr_ps(2.5f, 4, 9, 1e10f), _mm_setr_ps(3, 4, -1, -0.0f));
    floats(_mm_set1_ps(7.5f), _mm_set1_ps(__builtin_nanf("")));
    doubles(_mm_setr_pd(6.5, 16), _mm_setr_pd(6.5, -3));
    doubles(_mm_setr_pd(3e9, 1), _mm_setr_pd(2, 5));
    integers(_mm_loadu_si128((const __m128i *)"0123456789abcdef"),
             _mm_set_epi16(-1, 30000, 3, -4, 0x3736, 0x3534, 32767, 0x3108), 3);
}
