int printf(const char *, ...);

int twice;
int twice;
int given;
int given = 2;
int given;
static int quiet;
extern int quiet;
int single[];
int grown[];
int grown[3];
struct later completed;
struct later { int a, b; };
extern int defined = 5;

int main(void)
{
    int quiet = 9;
    {
        extern int given;
        single[0] = given;
    }
    printf("%d %d %d %zu %d %d\n", twice, single[0], quiet, sizeof grown, completed.b, defined);
}
