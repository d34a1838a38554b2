// ext_vector_type with a dependent count, vectors of bool, and operations on whole vectors.
extern "C" int printf(const char *, ...);

template <class T, unsigned long N> using Vector __attribute__((ext_vector_type(N))) = T;

template <class T, unsigned long N> void compare(Vector<T, N> a, Vector<T, N> b)
{
    auto mask = __builtin_convertvector(a == b, Vector<bool, N>);
    printf("%lu %d %d %x\n", N, __builtin_reduce_and(mask), __builtin_reduce_or(mask),
           __builtin_bit_cast(unsigned char, mask));
}

int main()
{
    Vector<short, 8> a = {1, -2, 3, 4, 5, 6, 7, 32767}, b = {1, 2, 3, 0, 0, 6, 0, 0};
    compare(a, b);
    compare(a, a);
    printf("%d %d %d\n", __builtin_reduce_add(a), __builtin_reduce_min(a), __builtin_reduce_xor(b));
    Vector<float, 2> reals = {-1.5f, __builtin_nanf("")}, limits = {1, 2};
    reals = __builtin_elementwise_max(__builtin_elementwise_abs(reals), limits);
    printf("%g %g %zu\n", reals[0], reals[1], sizeof(Vector<bool, 32>));
}
