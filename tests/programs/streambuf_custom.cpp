#include <iostream>
#include <fstream>
#include <cstdarg>
#include <csetjmp>
#include <csignal>
template <class C, class T = std::char_traits<C>> class Upper : public std::basic_streambuf<C, T> {
    std::basic_streambuf<C, T> *to;

  protected:
    typename T::int_type overflow(typename T::int_type c) override {
        return to->sputc(std::toupper(c));
    }

  public:
    explicit Upper(decltype(to) t) : to(t) {}
};
struct Log : private Upper<char>, std::ostream {
    Log() : Upper(std::cout.rdbuf()), std::ostream(this) {}
};
std::ostream &tag(std::ostream &o) {
    static int i = std::ios_base::xalloc();
    return o << '#' << ++o.iword(i);
}
double sum(int n, ...) {
    std::va_list a, b;
    va_start(a, n);
    va_copy(b, a);
    double s = va_arg(b, double);
    while (n--)
        s += va_arg(a, double);
    s += va_arg(a, long double);
    va_end(a);
    va_end(b);
    return s;
}
std::jmp_buf jb;
volatile std::sig_atomic_t got;
int main() {
    Log l;
    l << tag << "hello " << std::hex << 255 << tag << std::endl;
    std::signal(SIGUSR1, [](int s) { got = s; });
    std::raise(SIGUSR1);
    volatile int n = 0;
    if (setjmp(jb) < 3)
        std::longjmp(jb, ++n);
    std::ifstream f;
    f.exceptions(f.failbit);
    try {
        f.open("/no/such");
    } catch (const std::ios_base::failure &) {
        l << "failed" << n << got << ' ' << sum(9, 1., 2., 3., 4., 5., 6., 7., 8., 9.f, 1.L)
          << '\n';
    }
}
