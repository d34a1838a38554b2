// `<`, `>`, `>>` and commas around template arguments.
extern "C" int printf(const char *, ...);

template <int A, int B = 0> struct Sum { static const int value = A + B; };
template <class T> struct Box {
    T item;
    template <int N> int get() const { return N; }
    template <int N> int add(int n) { return N + n; }
    template <int N> static int make() { return -N; }
};
template <class T> constexpr int size = sizeof(T);
template <class T = Box<Box<int>>> struct Defaulted { T item; };

constexpr int one = 1, two = 2;

struct Late {
    int sum = Sum<1, 2>::value, less = one < two, more = two > one;
    int nested = Sum<one < two, later>::value;
    static int f(int a = Sum<3, later>::value, bool b = one < two, bool c = two > one) { return a + b + c; }
    void g() noexcept(Sum<0, later>::value > 0) {}
    static const int later = 10;
};

struct Base : Sum<int{4}, (8 >> 1)> {
    int get = 1;
    Box<int> box;
    Base() : Sum<int{4}, (8 >> 1)>{}, get{2}, box{{3}} {}
};

template <class B> int through(B box) { return box.template get<5>() + B::template make<1>(); }

// In a template, the declared type of the object still tells its member templates.
template <class T> int known(const Box<int> &box, Box<int> *pointer)
{
    return box.get<true && sizeof(T)>() + pointer->add<sizeof(T) ? 2 : 3>(10) + box.item<2 || box.item>(1);
}

int main()
{
    Box<int> box{0};
    printf("%d\n", known<char>(box, &box));
    Box<Box<Box<int>>> deep{{{1}}};
    Defaulted<> defaulted{{{2}}};
    printf("%d %d\n", deep.item.item.item, defaulted.item.item.item);
    printf("%d %d %d\n", Sum<(3 > 2)>::value, Sum<1 < 2>::value, Sum<2 >= 1 ? 5 : 6>::value);
    printf("%d %d\n", size<Box<char>> > 0, static_cast<Box<int>>(deep.item.item).get<7>());
    Late late;
    printf("%d %d %d %d %d %d\n", late.sum, late.less, late.more, late.nested, Late::f(), noexcept(late.g()));
    Base base;
    printf("%d %d %d\n", base.get < 3 && base.value > (1), base.box.get<4>(), base.Sum<4, 4>::value);
    printf("%d\n", through(base.box));
}
