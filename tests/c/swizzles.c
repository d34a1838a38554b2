// The components of an `ext_vector_type` by name.
int printf(const char *, ...);
typedef int Int2 __attribute__((ext_vector_type(2)));
typedef int Int4 __attribute__((ext_vector_type(4)));

static Int4 make(void) { return (Int4){1, 2, 3, 4}; }

int main(void)
{
    Int4 v = make().wzyx, *p = &v;
    v.x = 40, p->b += 18, v.s3++;
    Int2 sum = v.lo + p->odd + v.hi.yy;
    printf("%d %d %d %d %d %d %d\n", v.r, v.y, v.z, v.a, sum.x, sum.y, make().even.y);
}
