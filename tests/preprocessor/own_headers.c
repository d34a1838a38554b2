// chime's own headers agree with the types and with the C library.
#include <float.h>
#include <iso646.h>
#include <limits.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdckdint.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdnoreturn.h>
#include <tgmath.h>
#include <unwind.h>

static int sum(int count, ...)
{
    va_list list, copy;
    va_start(list, count);
    va_copy(copy, list);
    int total = 0;
    while (count--)
        total += va_arg(list, int) + va_arg(copy, int);
    va_end(copy);
    va_end(list);
    return total;
}

static _Unwind_Reason_Code count_frame(struct _Unwind_Context *context, void *count)
{
    *(int *)count += _Unwind_GetIP(context) != 0;
    return _URC_NO_REASON;
}

int main(void)
{
    struct padded {
        bool flag;
        alignas(16) char byte;
    };
    printf("%zu %zu %zu\n", offsetof(struct padded, byte), sizeof(max_align_t), alignof(max_align_t));
    printf("%d %d %u %ld %llu %d\n", CHAR_MIN, USHRT_MAX, UINT_MAX, LONG_MIN, ULLONG_MAX, PATH_MAX);
    printf("%g %g %Lg %d\n", FLT_EPSILON, DBL_TRUE_MIN, LDBL_MAX, true and not false);
    printf("%d\n", sum(3, 1, 2, 3));

    int8_t small;
    printf("%d %d\n", ckd_add(&small, 100, 27), ckd_mul(&small, 100, 2));
    printf("%zu %zu %zu %g\n", sizeof sqrt(2.f), sizeof sqrt(2), sizeof pow(2.f, 2.L), fabs(-3));

    atomic_int counter = 1;
    atomic_flag flag = ATOMIC_FLAG_INIT;
    int expected = 3;
    atomic_fetch_add(&counter, 2);
    bool swapped = atomic_compare_exchange_strong(&counter, &expected, 7);
    bool was_set = atomic_flag_test_and_set(&flag);
    printf("%d %d %d %d\n", swapped, atomic_load(&counter), was_set, atomic_flag_test_and_set(&flag));

    int frames = 0;
    _Unwind_Backtrace(count_frame, &frames);
    printf("%d\n", frames > 1);
}
