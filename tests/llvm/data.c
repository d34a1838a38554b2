// Initialisers with addresses, long runs of zeros, label differences and odd names.
// RUN: $CC $OPT -O2 -fdata-sections "$SRC" -o t && ./t
int printf(const char *, ...);

struct { char first, gap[1000], last; const char *text; char tail[300]; } mixed = {1, {[700] = 2}, 3, "a\"b\\c" + 1};
int numbers[4] = {5, 6, 7, 8}, *third = &numbers[2];
int renamed __asm__("odd.name$1") = 9;

int pick(int which)
{
    static const int offsets[] = {&&zero - &&zero, &&one - &&zero};
    goto *(&&zero + offsets[which]);
zero:
    return 10;
one:
    return 11;
}

int main(int argc, char **argv)
{
    printf("%d %d %d %s %d\n", mixed.first, mixed.gap[700], mixed.last, mixed.text, mixed.tail[299]);
    printf("%d %d %d %d\n", *third, renamed, pick(argc - 1), pick(argc));
}
