// Pragmas that reach the parser act from their own place on.
int printf(const char *, ...);
#define PACKING 2
#define PAIR { char c; double d; }
#pragma pack(push, outer, 1)
struct one PAIR;
_Pragma("pack(push, PACKING)") struct two PAIR;
#pragma pack(4)
struct four PAIR;
#pragma pack(pop, outer)
struct natural PAIR;

#pragma weak absent
int absent(void);
#pragma redefine_extname length strlen
unsigned long length(const char *);

int main(void)
{
    printf("%zu %zu %zu %zu\n", sizeof(struct one), sizeof(struct two), sizeof(struct four),
           sizeof(struct natural));
    printf("%d %lu\n", absent == 0, length("four"));
}
