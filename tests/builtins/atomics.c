// RUN: $CC $OPT "$SRC" -o atomics -latomic
// RUN: ./atomics
#include <stdatomic.h>
#include <stdio.h>

struct pair { int a, b; };
struct triple { long a, b, c; };
#define SHOW(value) printf("%s = %ld\n", #value, (long)(value))

int main(void)
{
    signed char small = 120;
    SHOW(__atomic_add_fetch(&small, 10, __ATOMIC_RELAXED));
    SHOW(__atomic_fetch_sub(&small, 1, __ATOMIC_ACQ_REL));
    SHOW(__atomic_nand_fetch(&small, 0x0F, __ATOMIC_SEQ_CST));
    SHOW(__atomic_max_fetch(&small, 3, __ATOMIC_SEQ_CST));
    SHOW(__atomic_exchange_n(&small, 9, __ATOMIC_ACQUIRE));
    SHOW(__sync_val_compare_and_swap(&small, 1, 2));
    SHOW(__sync_bool_compare_and_swap(&small, 9, 2));
    SHOW(__sync_or_and_fetch(&small, 5));
    SHOW(__sync_lock_test_and_set(&small, 1));
    __sync_lock_release(&small);
    __sync_synchronize();
    SHOW(__atomic_test_and_set(&small, __ATOMIC_ACQUIRE));
    SHOW(__atomic_test_and_set(&small, __ATOMIC_ACQUIRE));

    long array[4], *pointer = array;
    _Atomic(long *) scaled = array;
    SHOW(__atomic_add_fetch(&pointer, 16, __ATOMIC_SEQ_CST) - array);
    atomic_fetch_add(&scaled, 3);
    SHOW(atomic_load(&scaled) - array);

    _Alignas(8) struct pair pair = {1, 2}, expected = {1, 3}, desired = {5, 6};
    SHOW(__atomic_compare_exchange(&pair, &expected, &desired, 0, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    SHOW(__atomic_compare_exchange(&pair, &expected, &desired, 0, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED));
    __atomic_load(&pair, &expected, __ATOMIC_ACQUIRE);
    SHOW(expected.b);

    _Atomic double real;
    atomic_init(&real, 2.5);
    SHOW(atomic_exchange(&real, 7) * 2);
    SHOW(atomic_load(&real));

    _Atomic struct triple large;
    struct triple seen = {1, 2, 3};
    atomic_store(&large, seen);
    SHOW(atomic_compare_exchange_strong(&large, &seen, ((struct triple){4, 5, 6})));
    seen = atomic_load(&large);
    SHOW(seen.c);

    _Static_assert(__atomic_always_lock_free(8, 0) && !__atomic_always_lock_free(24, 0), "");
    SHOW(atomic_is_lock_free(&real));
    SHOW(atomic_is_lock_free(&large));
}
