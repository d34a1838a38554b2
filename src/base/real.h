// Real numbers as the compiler holds them: in IEEE quadruple precision, which has every value of
// every other format.
#ifndef CHIME_BASE_REAL_H
#define CHIME_BASE_REAL_H

#include <stddef.h>

// A narrower type's value is already rounded to it.
typedef __float128 Real __attribute__((aligned(8)));

// The C library's functions, which its headers declare only for some compilers.
Real real_parse(const char *text, char **end) __asm__("strtof128");
int real_print(char *out, size_t size, const char *format, Real value) __asm__("strfromf128");
Real real_abs(Real value) __asm__("fabsf128");
Real real_with_sign(Real value, Real sign) __asm__("copysignf128");
Real real_round(Real value) __asm__("rintf128");
Real real_truncate(Real value) __asm__("truncf128");
Real real_scale(Real value, int exponent) __asm__("ldexpf128");
Real real_split(Real value, int *exponent) __asm__("frexpf128");
int real_exponent(Real value) __asm__("ilogbf128");
Real real_min(Real a, Real b) __asm__("fminf128");
Real real_max(Real a, Real b) __asm__("fmaxf128");

// To the nearest `_Float16`.
Real real_round_to_half(Real value);

#endif
