// RUN: $CC $OPT -std=gnu89 -w "$SRC" -o t && ./t
// Library functions that old C calls with no declaration still have their real types.
int main()
{
    char *heap = malloc(8);
    char *stack = alloca(8);
    strcpy(stack, strcpy(heap, "whole"));
    printf("%s %g\n", stack, fabs(-2));
    free(heap);
    return 0;
}
