# SSE2 and AVX2 through <immintrin.h>. The AVX2 half runs under QEMU when the processor lacks it.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
#include <immintrin.h>
#include <stdio.h>
#ifndef __AVX2__
#define WIDE __attribute__((target("avx2")))
#else
#define WIDE
#endif
WIDE int wide(const int *items) {
  __m256i v = _mm256_loadu_si256((const __m256i *)items);
  __m256i reversed = _mm256_permutevar8x32_epi32(v, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
  __m256i product = _mm256_sllv_epi32(_mm256_mullo_epi32(v, reversed), _mm256_setr_epi32(0, 0, 0, 0, 1, 1, 1, 1));
  __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(product), _mm256_extracti128_si256(product, 1));
  sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
  return _mm_cvtsi128_si32(sum) + _mm_extract_epi32(sum, 1);
}
int main(void) {
  __m128i text = _mm_loadu_si128((const __m128i *)"a,bc,def,ghij,kl");
  int commas = _mm_movemask_epi8(_mm_cmpeq_epi8(text, _mm_set1_epi8(',')));
  int capped = _mm_extract_epi16(_mm_adds_epi16(_mm_set1_epi16(30000), _mm_set1_epi16(9000)), 3);
  double roots[2];
  _mm_storeu_pd(roots, _mm_sqrt_pd(_mm_set_pd(81, 6.25)));
  int items[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  printf("%#x %d %g %g %d\n", commas, capped, roots[0], roots[1], wide(items));
  return 0;
}
END
host=
grep -qw avx2 /proc/cpuinfo || host="qemu-x86_64 -cpu max"
for flags in -O0 -O2 "-O2 -mavx2" "-O2 -march=x86-64-v3"; do
  $CC $flags main.c -o t
  echo "[$flags] $($host ./t), __AVX2__ $(macro __AVX2__ $CC $flags)"
done
shows "256-bit registers used" '%ymm' objdump -d t
printf '#include <immintrin.h>\nvoid twice(__m256i *v) { *v = _mm256_add_epi32(*v, *v); }\n' >plain.c
outcome "AVX2 without asking for it" $CC -c plain.c
