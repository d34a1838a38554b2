// RUN: "$DIR/compare.sh"
#include <inttypes.h>
#include <stdio.h>

void note(int level, const char *format, ...) __attribute__((format(printf, 2, 3)));
enum Color { RED };

void print(int i, long l, size_t z, char c, double d, char *s, enum Color e, uint64_t big)
{
    printf("%d %u %c %hhx %ld %zu %5.2f %s %p %% %m %d\n", i, i, c, c, l, z, d, s, s, e);
    printf("%*.*s %-8" PRIu64 " %Lg %jd\n", i, i, s, big, 1.0L, (intmax_t)l);
    printf("%2$d %1$s", s, i);
    printf("%d\n", l); // warning: format
    printf("%lld\n", l); // warning: format
    printf("%s\n", i); // warning: format
    printf("%s\n", &i); // warning: format
    printf("%f\n", i + 1); // warning: format
    printf("%p\n", l); // warning: format
    printf("%*d\n", z, i); // warning: format
    printf("100%"); // warning: format
    printf("%d\t%d\n", i); // warning: format-insufficient-args
    printf("%d\n", i, i); // warning: format-extra-args
    printf("%Q\n", i); // warning: format-invalid-specifier
    printf("", i); // warning: format-zero-length
    printf(s); // warning: format-security
    printf(i ? "a" : "b");
    fprintf(stderr, "%d\n", d); // warning: format
    snprintf(s, z, "%c", s); // warning: format
    note(1, "%zu", i); // warning: format
}

void scan(int i, long l, float f, double d, char *s)
{
    scanf("%d %lx %f %lf %9s %[^]%] %*d %c", &i, &l, &f, &d, s, s, s);
    scanf("%d", i); // warning: format
    sscanf(s, "%d", &l); // warning: format
    fscanf(stdin, "%f", &d); // warning: format
}
