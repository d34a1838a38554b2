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
