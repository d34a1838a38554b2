// RUN: "$DIR/compare.sh" -Wformat=2
int printf(const char *, ...);
int scanf(const char *, ...);
int vprintf(const char *, __builtin_va_list);

void late(const char *, ...);
void late(const char *, ...) __attribute__((format(printf, (1), 1 + 1)));
const char *translate(const char *) __attribute__((format_arg(1)));
struct Logger { void (*log)(const char *, ...) __attribute__((format(printf, 1, 2))); };
static const char number[] = "%d";

void positions(int i, long l, char *s)
{
    printf("%2$d %1$s", s, i);
    printf("%1$d %2$s", i, i); // warning: format
    printf("%1$d %3$d", i, i); // warning: format
    printf("%1$d %d", i, i); // warning: format
    printf("%0$d", i); // warning: format
    printf("%2$d", i, i); // warning: format-extra-args
    printf("%1$*2$d", i, l); // warning: format
    printf("cost $%d", l); // warning: format
    scanf("%2$d %1$d", &i, &l); // warning: format
}

void directives(int i, short h, double d, char *s, const char *text, __WCHAR_TYPE__ *wide)
{
    printf("%ls %lc %hhd %#x %-5s %+.2f %m", wide, i, i, i, s, d);
    printf("%ls", s); // warning: format
    printf("%s", wide); // warning: format
    printf("%hhd", h); // warning: format
    printf("%n", s); // warning: format
    printf("%hf", d); // warning: format
    printf("%#d", i); // warning: format
    printf("%-05d", i); // warning: format
    printf("%.3c", i); // warning: format
    printf("%I64d", 1LL); // warning: format
    printf("a\0b"); // warning: format
    printf("\x41\101\t" "%d" "%d", i); // warning: format-insufficient-args
    scanf("%ms %*d %[^]]", &s, s);
    scanf("%s", text); // warning: format
    scanf("%0d", &i); // warning: format
    scanf("%[a", s); // warning: format
}

void strings(int i, long l, char *s, struct Logger *logger, __builtin_va_list list)
{
    printf(i ? "%d" : "%d%d", i, i);
    printf(i ? "%d" : "%s", i); // warning: format
    printf(number, l); // warning: format
    printf(translate("%d"), l); // warning: format
    printf("x%d" + 1, l); // warning: string-plus-int format
    printf((const char *)L"%d", i); // warning: format
    printf(translate(s)); // warning: format-security
    printf(s, i); // warning: format-nonliteral
    vprintf("%", list); // warning: format
    vprintf(s, list); // warning: format-nonliteral
    late("%d", l); // warning: format
    logger->log("%d", l); // warning: format
}

__attribute__((format(printf, 1, 0))) void forward(const char *format, __builtin_va_list list)
{
    vprintf(format, list);
}
