// RUN: . "$TESTS/windows/env"; solo
// Each way out of a guarded block, and what AbnormalTermination says about it.
#include <stdio.h>
#include <winlite.h>
enum Way { FALL, LEAVE, RETURN, GOTO, BREAK, CONTINUE, RAISE };
static const char *const names[] = {"fall", "leave", "return", "goto", "break", "continue", "raise"};

static int leave_by(enum Way way) {
    int result = 1;
    for (int turn = 0; turn < 1; turn++) {
        __try {
            __try {
                while (way == LEAVE) __leave; /* leaves the __try, not only the loop */
                if (way == RETURN) return result; /* the value is fixed before the blocks below change it */
                if (way == GOTO) goto out;
                if (way == BREAK) break;
                if (way == CONTINUE) continue;
                if (way == RAISE) RaiseException(1, 0, 0, 0);
                result = 2;
            } __finally {
                printf(" inner %d", AbnormalTermination() != 0);
                result += 10;
            }
            result += 100;
        } __finally {
            printf(" outer %d", AbnormalTermination() != 0);
            result += 1000;
        }
    }
    result += 10000;
out:
    return result;
}

static void finally_in_finally(void) {
    int count = 1;
    __try { RaiseException(2, 0, 0, 0); } __finally {
        __try { count *= 2; } __finally { printf("nested %d sees %d, ", AbnormalTermination() != 0, count); }
        printf("enclosing %d\n", AbnormalTermination() != 0);
    }
}

int main(void) {
    for (int way = FALL; way <= RAISE; way++) {
        printf("%s:", names[way]);
        __try { printf(" result %d\n", leave_by(way)); } __except (1) { puts(" handled"); }
    }
    __try { finally_in_finally(); } __except (1) { printf("code %lu\n", GetExceptionCode()); }
}
