#pragma GCC system_header
extern int total;
template <class T> struct Entry { Entry() { total += sizeof(T); } };
struct Counted { Counted(int n = 100) { total += n; } };

template <class T> struct ByDefault { static Entry<T> entry; };
template <class T> Entry<T> ByDefault<T>::entry;
template <class T> struct ByBraces { static inline const Counted counted{10 * sizeof(T)}; };
template <class T> struct Single { static T only; };
template <class T> T Single<T>::only;

inline void never_called() {
    (void)&ByDefault<int>::entry;
    (void)&ByBraces<short>::counted;
    (void)&Single<Counted>::only;
}
