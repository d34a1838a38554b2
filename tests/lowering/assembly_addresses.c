// An address within a static variable is an immediate.
// RUN: $CC $OPT -fno-pic -no-pie "$SRC" -o program && ./program
static struct {
    int first, rest[4];
} table;

int main(void)
{
    int *member, *element;
    __asm__("movq %1, %0" : "=r"(member) : "i"(table.rest));
    __asm__("leaq %c1(%%rip), %0" : "=r"(element) : "i"(1 + &table.rest[1 && 1]));
    return !(member == table.rest && element == &table.rest[2]);
}
