/* <tgmath.h>: type-generic mathematics. */
#ifndef __CHIME_TGMATH_H
#define __CHIME_TGMATH_H

#include <complex.h>
#include <math.h>

#ifndef __cplusplus

/* The type that a call works in: integers count as double. */
#define __tg_one(x) _Generic((x), float: (x), _Complex float: (x), default: (x) + 0.0)
#define __tg_two(x, y) (__tg_one(x) + __tg_one(y))

#define __tg_real(type, name) _Generic(type, float: name##f, double: name, long double: name##l)
#define __tg_complex(type, name) \
    _Generic(type, float: name##f, _Complex float: name##f, double: name, _Complex double: name, \
             long double: name##l, _Complex long double: name##l)
#define __tg_either(type, name, complex_name) \
    _Generic(type, float: name##f, double: name, long double: name##l, \
             _Complex float: complex_name##f, _Complex double: complex_name, \
             _Complex long double: complex_name##l)

#define acos(x) __tg_either(__tg_one(x), acos, cacos)(x)
#define asin(x) __tg_either(__tg_one(x), asin, casin)(x)
#define atan(x) __tg_either(__tg_one(x), atan, catan)(x)
#define acosh(x) __tg_either(__tg_one(x), acosh, cacosh)(x)
#define asinh(x) __tg_either(__tg_one(x), asinh, casinh)(x)
#define atanh(x) __tg_either(__tg_one(x), atanh, catanh)(x)
#define cos(x) __tg_either(__tg_one(x), cos, ccos)(x)
#define sin(x) __tg_either(__tg_one(x), sin, csin)(x)
#define tan(x) __tg_either(__tg_one(x), tan, ctan)(x)
#define cosh(x) __tg_either(__tg_one(x), cosh, ccosh)(x)
#define sinh(x) __tg_either(__tg_one(x), sinh, csinh)(x)
#define tanh(x) __tg_either(__tg_one(x), tanh, ctanh)(x)
#define exp(x) __tg_either(__tg_one(x), exp, cexp)(x)
#define log(x) __tg_either(__tg_one(x), log, clog)(x)
#define sqrt(x) __tg_either(__tg_one(x), sqrt, csqrt)(x)
#define fabs(x) __tg_either(__tg_one(x), fabs, cabs)(x)
#define pow(x, y) __tg_either(__tg_two(x, y), pow, cpow)(x, y)

#define cbrt(x) __tg_real(__tg_one(x), cbrt)(x)
#define ceil(x) __tg_real(__tg_one(x), ceil)(x)
#define erf(x) __tg_real(__tg_one(x), erf)(x)
#define erfc(x) __tg_real(__tg_one(x), erfc)(x)
#define exp2(x) __tg_real(__tg_one(x), exp2)(x)
#define expm1(x) __tg_real(__tg_one(x), expm1)(x)
#define floor(x) __tg_real(__tg_one(x), floor)(x)
#define ilogb(x) __tg_real(__tg_one(x), ilogb)(x)
#define lgamma(x) __tg_real(__tg_one(x), lgamma)(x)
#define llrint(x) __tg_real(__tg_one(x), llrint)(x)
#define llround(x) __tg_real(__tg_one(x), llround)(x)
#define log10(x) __tg_real(__tg_one(x), log10)(x)
#define log1p(x) __tg_real(__tg_one(x), log1p)(x)
#define log2(x) __tg_real(__tg_one(x), log2)(x)
#define logb(x) __tg_real(__tg_one(x), logb)(x)
#define lrint(x) __tg_real(__tg_one(x), lrint)(x)
#define lround(x) __tg_real(__tg_one(x), lround)(x)
#define nearbyint(x) __tg_real(__tg_one(x), nearbyint)(x)
#define rint(x) __tg_real(__tg_one(x), rint)(x)
#define round(x) __tg_real(__tg_one(x), round)(x)
#define tgamma(x) __tg_real(__tg_one(x), tgamma)(x)
#define trunc(x) __tg_real(__tg_one(x), trunc)(x)
#define frexp(x, y) __tg_real(__tg_one(x), frexp)(x, y)
#define ldexp(x, y) __tg_real(__tg_one(x), ldexp)(x, y)
#define nexttoward(x, y) __tg_real(__tg_one(x), nexttoward)(x, y)
#define scalbn(x, y) __tg_real(__tg_one(x), scalbn)(x, y)
#define scalbln(x, y) __tg_real(__tg_one(x), scalbln)(x, y)
#define atan2(x, y) __tg_real(__tg_two(x, y), atan2)(x, y)
#define copysign(x, y) __tg_real(__tg_two(x, y), copysign)(x, y)
#define fdim(x, y) __tg_real(__tg_two(x, y), fdim)(x, y)
#define fmax(x, y) __tg_real(__tg_two(x, y), fmax)(x, y)
#define fmin(x, y) __tg_real(__tg_two(x, y), fmin)(x, y)
#define fmod(x, y) __tg_real(__tg_two(x, y), fmod)(x, y)
#define hypot(x, y) __tg_real(__tg_two(x, y), hypot)(x, y)
#define nextafter(x, y) __tg_real(__tg_two(x, y), nextafter)(x, y)
#define remainder(x, y) __tg_real(__tg_two(x, y), remainder)(x, y)
#define remquo(x, y, quotient) __tg_real(__tg_two(x, y), remquo)(x, y, quotient)
#define fma(x, y, z) __tg_real(__tg_two(x, y) + __tg_one(z), fma)(x, y, z)

#define carg(x) __tg_complex(__tg_one(x), carg)(x)
#define cimag(x) __tg_complex(__tg_one(x), cimag)(x)
#define conj(x) __tg_complex(__tg_one(x), conj)(x)
#define cproj(x) __tg_complex(__tg_one(x), cproj)(x)
#define creal(x) __tg_complex(__tg_one(x), creal)(x)

#endif
#endif
