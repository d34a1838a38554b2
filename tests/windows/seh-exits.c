// RUN: . "$TESTS/windows/env"; solo
// Jumps out of __finally blocks, and bodies that must stay in their function's frame.
#include <stdio.h>
#include <string.h>
#include <winlite.h>

typedef __declspec(align(16)) struct { long long words[32]; } jmp_buf[1];
int _setjmp(jmp_buf);
__declspec(noreturn) void longjmp(jmp_buf, int);
void *_alloca(size_t);

static int *volatile nowhere;
static volatile int zero;

static int from_finally(int way)
{
    int steps = 0;
    for (int turn = 0; turn < 3; turn++) {
        __try {
            __try {
                if (way & 4)
                    *nowhere = 1;
                if (way & 8)
                    return -1;
            } __finally {
                steps += 1 + 10 * _abnormal_termination();
                if ((way & 3) == 0)
                    break;
                if ((way & 3) == 1)
                    continue;
                if ((way & 3) == 2)
                    goto out;
                return 1000 + steps;
            }
            steps += 100;
        } __finally {
            steps += 2;
        }
    }
    return steps;
out:
    return 2000 + steps;
}

struct Large { int parts[8]; };
static struct Large large_from_finally(void)
{
    __try {
        *nowhere = 1;
    } __finally {
        return (struct Large){{1, 2, 3}};
    }
}

static void with_alloca(int way, size_t size)
{
    int progress = 0;
    char *room = NULL;
    __try {
        room = _alloca(size);
        memset(room, 'a', size);
        progress = 1;
        if (way == 0)
            progress = *nowhere;
        progress = 2;
        if (way == 1)
            progress = 7 / zero;
        progress = 3;
        if (way == 2)
            *(struct Large *)nowhere = large_from_finally();
        progress = 4;
    } __except (1) {
        printf("%lx ", _exception_code());
    }
    printf("alloca %d %c\n", progress, room[size - 1]);
    if (way == 3)
        *nowhere = 1;
}

static void with_setjmp(void)
{
    jmp_buf buffer;
    volatile int turns = 0;
    __try {
        if (_setjmp(buffer))
            *nowhere = 1;
        __try {
            turns++;
            longjmp(buffer, 1);
        } __finally {
            turns += 10;
        }
    } __except (1) {
        printf("setjmp %d\n", turns);
    }
}

static int with_arguments(int count, ...)
{
    int sum = 0;
    va_list list;
    __try {
        va_start(list, count);
        while (count--)
            sum += *va_arg(list, int *);
    } __except (1) {
        sum = -sum;
    }
    return sum;
}

int main(void)
{
    __try {
        for (int way = 0; way < 12; way++)
            printf("%d ", from_finally(way));
        printf("%d\n", large_from_finally().parts[2]);
        for (int way = 0; way < 4; way++)
            with_alloca(way, 5000);
    } __except (1) {
        printf("outside\n");
    }
    with_setjmp();
    int five = 5;
    printf("%d\n", with_arguments(3, &five, &five, NULL));
}
