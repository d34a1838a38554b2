// Overloaded functions in C, with C++'s names for them.
// RUN: $CC $OPT "$SRC" -o t && ./t && nm t | grep -oE ' T (_Z.*)?kind.*' | LC_ALL=C sort
#define OVERLOADED __attribute__((overloadable))
int printf(const char *, ...);

struct Point { int x, y; };
enum Colour { RED };

int kind(int value) { return 0; }
int OVERLOADED kind(double);
OVERLOADED int kind(double value) { return 1; }
OVERLOADED int kind(struct Point point) { return 2; }
OVERLOADED int kind(const char *text) { return 3; }
OVERLOADED int kind(enum Colour colour, struct Point *point) { return 4; }
OVERLOADED static inline int kind(void) { return 5; }

int main(void)
{
    struct Point point = {1, 2};
    int (*chosen)(double) = kind;
    printf("%d %d %d %d %d %d %d\n", kind((short)1), kind(1.f), kind(point), kind("text"),
           kind(RED, (void *)&point), kind(), chosen(1));
}
