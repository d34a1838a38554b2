#pragma GCC system_header
int enrol(int);
template <int N> struct Entry {
    static int id;
};
template <int N> int Entry<N>::id = enrol(N);
template <int N> void touch() { (void)Entry<N>::id; }
inline void never_called() {
    (void)Entry<1>::id;
    touch<20>();
}

template <void (*)()> struct Keep {};
template <int N> struct Hook {
    static void keep() { touch<N>(); }
    typedef Keep<keep> Kept;
};
struct Hooked : Hook<300> {};

// A constructor makes its bases and members without naming them.
extern int total;
template <int N> struct Maker {
    static int id;
    Maker() { (void)id; }
};
template <int N> int Maker<N>::id = enrol(N);
template <int N> struct Counted {
    static inline int id = total += N;
    virtual ~Counted() { (void)id; }
};
struct Made : Maker<100000> {
    Made() {}
    Counted<2000000> part;
};
