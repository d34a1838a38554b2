// RUN: $CXX $OPT "$SRC" -o program && ./program
static_assert(__builtin_align_up(33, 16) == 48 && __builtin_align_down(33, 16) == 32);
static_assert(__builtin_align_up(32u, 16) == 32 && __builtin_align_up(-5, 4) == -4);
static_assert(__builtin_is_aligned(64L, 32) && !__builtin_is_aligned(char(6), 4));
static_assert(__is_same(decltype(__builtin_align_up(short(), 2)), short));
static_assert(__builtin_align_down(((__int128)1 << 100) + 3, 2) == ((__int128)1 << 100) + 2);

int main()
{
    alignas(64) static const int numbers[32] = {};
    const int *next = numbers + 1;
    unsigned align = 64;
    const int *up = __builtin_align_up(next++, align);
    return !(up == numbers + 16 && next == numbers + 2 &&
             __builtin_align_down(next, align) == numbers && __builtin_is_aligned(numbers, 64) &&
             !__builtin_is_aligned((const void *)next, 16));
}
