// Variable templates and the static members of class templates.
extern "C" int printf(const char *, ...);

template <class T> constexpr T pi = T(3.1415926535897932385L);
template <class T> constexpr int rank = 0;
template <class T> constexpr int rank<T *> = 1 + rank<T>;
template <> constexpr int rank<void> = -10;
template <int N> constexpr long factorial = N * factorial<N - 1>;
template <> constexpr long factorial<0> = 1;
template <class... T> constexpr unsigned long sizes[] = {sizeof(T)...};
template <auto V> auto counter = V;
template <class T> extern T late;
int read_late() { return late<int>; }
template <class T> T late = 12;
template <class T> static T internal;
template float late<float>;
static_assert(rank<int **> == 2 && rank<void *> == -9 && factorial<10> == 3628800);
static_assert(sizeof sizes<char, int> == 16 && pi<int> == 3);

int announce(const char *text) { return printf("%s\n", text); }

template <class T> struct Box {
    static const int inside = sizeof(T);
    static const int outside;
    static constexpr const char *name = "box";
    static inline int instances = announce("inline member");
    static int never_used;
    static T stored;
    static const short table[];
    template <class U> static constexpr bool fits = sizeof(U) <= sizeof(T);
    template <class U> static constexpr bool fits<U &> = true;
    template <class U> static U other;
    struct Inner { static int depth; };
    static constexpr int broken = T::missing;
};
template <class T> const int Box<T>::inside;
template <class T> const int Box<T>::outside = inside * 2;
template <class T> constexpr const char *Box<T>::name;
template <class T> int Box<T>::never_used = announce("never");
template <class T> T Box<T>::stored = T(inside);
template <class T> const short Box<T>::table[] = {1, 2, inside};
template <class T> template <class U> U Box<T>::other = U(sizeof(T) + 0.5);
template <class T> int Box<T>::Inner::depth = outside + 1;
template <> char Box<char>::stored = 'c';
template long Box<long>::stored;
static_assert(Box<int>::outside == 8 && !Box<char>::fits<int> && Box<char>::fits<int &>);

struct Plain {
    template <class T> static constexpr T zero = 0;
    template <class T> static T shared;
};
template <class T> T Plain::shared = 5;
template <> int Plain::shared<int> = 6;

int main()
{
    counter<1>++;
    internal<int> += 2;
    printf("%.3f %d %c %d %d\n", pi<float>, counter<1>, counter<'x'>, read_late(), internal<int>);
    printf("%d %s %d\n", *&Box<int>::inside, *&Box<int>::name, Box<int>::instances);
    printf("%d %c %ld %d\n", Box<int>::stored, Box<char>::stored, Box<long>::stored, Box<long>::table[2]);
    printf("%g %d\n", Box<short>::other<double>, Box<short>::Inner::depth);
    printf("%g %ld %d %lu\n", Plain::zero<double>, Plain::shared<long>, Plain::shared<int>, sizes<char, long>[1]);
}
