extern "C" int printf(const char *, ...);

static_assert(__builtin_strlen("hello" + 1) == 4 && __builtin_wcslen(L"ab") == 2);
static_assert(__builtin_strcmp("a", "\xff") < 0 && __builtin_strncmp("abc", "abd", 2) == 0);
static_assert(__builtin_memcmp("ab\0c", "ab\0d", 4) < 0 && __builtin_wmemcmp(L"b", L"a", 1) > 0);
constexpr char text[] = "needle";
static_assert(__builtin_strchr(text, 'd') == text + 3 && !__builtin_char_memchr(text, 'l', 4));
static_assert(__builtin_fmax(1.0, __builtin_nan("")) == 1 && __builtin_fabs(-2.0) == 2);

constexpr int moved()
{
    int digits[] = {1, 2, 3, 4};
    __builtin_memmove(digits + 1, digits, 3 * sizeof(int));
    return digits[0] * 1000 + digits[1] * 100 + digits[2] * 10 + digits[3];
}
static_assert(moved() == 1123);

#if !__has_builtin(__builtin_launder) || !__has_builtin(__builtin_sqrtf) || __has_builtin(__builtin_no_such)
#error wrong answer
#endif

struct Site {
    unsigned line;
    const char *function;
    static constexpr Site here(unsigned line = __builtin_LINE(), const char *function = __builtin_FUNCTION())
    {
        return {line, function};
    }
};
void trace(Site site = Site::here(), const char *file = __builtin_FILE_NAME())
{
    printf("%s:%u in %s\n", file, site.line, site.function);
}

struct Secretive { int operator&() const { return 0; } };
constexpr bool is_known(int n) { return __builtin_constant_p(n); }
static_assert(is_known(1));

int sum_twice(int count, ...)
{
    __builtin_va_list first, second;
    __builtin_va_start(first, count);
    __builtin_va_copy(second, first);
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += __builtin_va_arg(first, int) + __builtin_va_arg(second, int);
    __builtin_va_end(first);
    __builtin_va_end(second);
    return sum;
}

typedef int Quad __attribute__((vector_size(16)));

int main(int argc, char **)
{
    trace();
    trace();
    Secretive secretive;
    printf("%d\n", __builtin_launder(__builtin_addressof(secretive)) == (void *)&(char &)secretive);
    printf("%d %d %d\n", __builtin_constant_p(1 + 2), __builtin_constant_p(argc++), is_known(argc));
    printf("%d %d\n", argc, sum_twice(3, 1, 2, 3));

    struct { char head[4]; int tail; } record;
    printf("%zu %zu\n", __builtin_object_size(record.head + 1, 0), __builtin_object_size(record.head + 1, 1));
    char *buffer = (char *)__builtin_alloca(argc + 31);
    __builtin_snprintf(buffer, 32, "%.2f", __builtin_sqrt(argc + 1.0));
    __builtin_prefetch(buffer++, 0, 3);
    __builtin_printf("%s\n", (char *)__builtin_assume_aligned(buffer, 1));
    __builtin_operator_delete(__builtin_operator_new(8));

    Quad low = {1, 2, 3, 4}, high = {5, 6, 7, 8};
    Quad mixed = __builtin_shufflevector(low, high, 7, 0, 4, 2);
    printf("%d %d %d %d\n", mixed[0], mixed[1], mixed[2], mixed[3]);
}
