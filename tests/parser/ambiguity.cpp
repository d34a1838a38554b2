// Declarations against expressions, and types against values.
extern "C" int printf(const char *, ...);

struct T {
    int v;
    T() : v(-1) { printf("T()\n"); }
    T(int v) : v(v) { printf("T(%d)\n", v); }
    T *operator->() { return this; }
    T operator++(int) { printf("++\n"); return *this; }
    void operator<<(int n) { printf("<< %d\n", n); }
    int operator()(int n) { return v + n; }
    int operator+(int n) { return v + n; }
};
struct Holder {
    Holder(T, int) { printf("Holder\n"); }
};

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <class> struct Kind { static const int value = 0; };
template <class> int pick() { return 1; }
template <int> int pick() { return 2; }

int main()
{
    int a = 3;
    T(a)->v = 7;
    T(a)++;
    T(a) << 2;
    {
        T(b);
        T(*c)(int) = nullptr;
        T(d)[2];
        T(e) = 4, f(5);
        T(g)(6);
        T(h), i(a);
        printf("%d %d %d %d %d %d\n", b.v, !c, d[1].v, e.v + f.v, g.v, h.v + i.v);
    }
    T vexing(T());
    T also(int(a));
    static_assert(same<decltype(vexing), T(T (*)())> && same<decltype(also), T(int)>);
    T object((int)a), other((int(a)));
    Holder holder(T(a), 1);
    printf("%d\n", (T()).v + 1);
    printf("%d\n", (T(a))(2));
    printf("%d %d %d\n", pick<int()>(), pick<int(1)>(), pick<int{}>());
    printf("%d %d\n", pick<int(*)(char)>(), pick<int T::*>());
    printf("%zu %zu\n", sizeof(int(a)), sizeof(int(*)[2]));
    T cast(T((int)a)), loaded(T(*(int *)&a));
    printf("%d %zu\n", pick<int(((void)0, 1))>(), sizeof(char((bool)a)));
    if (int(x) = a)
        printf("%d\n", x);
    if (int(a))
        printf("value\n");
    if (int(y); (y = 2))
        printf("%d\n", y);
    for (int(i) = 0; int(j) = 2 - i; i++)
        printf("%d\n", j);
    int *p = new (int)(5), **q = new int *[2], (*r)[2] = new int[a][2];
    printf("%d\n", *p);
    delete p;
    delete[] q;
    delete[] r;
}
