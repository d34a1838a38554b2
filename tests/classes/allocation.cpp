// Which functions `new` and `delete` call, and what they initialise.
#include <new>
extern "C" int printf(const char *, ...);
extern "C" void *malloc(std::size_t) noexcept;
extern "C" void free(void *) noexcept;

struct Sized {
    long value = 5;
    static void *operator new(std::size_t n) { printf(" new(%zu)", n); return malloc(n); }
    static void *operator new[](std::size_t n) { printf(" new[](%zu)", n); return malloc(n); }
    static void operator delete(void *p, std::size_t n) { printf(" delete(%zu)", n); free(p); }
    static void operator delete[](void *p, std::size_t n) { printf(" delete[](%zu)", n); free(p); }
};
struct Base { virtual ~Base() { printf(" ~Base"); } };
struct Derived : Base, Sized { char more[20]; };
struct Failing {
    Failing() { throw 1; }
    void *operator new(std::size_t n, int tag, int = 2) { printf(" new(tag %d)", tag); return malloc(n); }
    void operator delete(void *p, int tag, int second) { printf(" delete(tag %d %d)", tag, second); free(p); }
    template <class T> void *operator new(std::size_t n, T *) { return malloc(n); }
    template <class T> void operator delete(void *p, T *) { printf(" delete<%zu>", sizeof(T)); free(p); }
};
struct Refusing {
    Refusing() { printf(" constructed"); }
    void *operator new(std::size_t) noexcept { return nullptr; }
};
struct alignas(128) Wide { char c; };
struct Count { operator int() const { return 4; } };
struct Handle { int *p; operator int *() const { return p; } };
template <class T> struct Box { Box(T) {} };

#define LINE(...) { __VA_ARGS__; } printf("\n")
int main()
{
    int n = 4;
    LINE(delete new Sized; delete[] new Sized[n]; ::delete ::new Sized);
    LINE(Base *base = new Derived; delete base);
    LINE(try { new (7) Failing; } catch (int) {} try { new (&n) Failing; } catch (int) {});
    LINE(printf(" %d", new Refusing == nullptr));
    LINE(Wide *w = new Wide[n]; printf(" %d", (int)((unsigned long)w % 128)); delete[] w);
    LINE(int *p = new int[n]{1, 2}; printf(" %d %d", p[1], p[3]); delete[] p);
    LINE(int *p = new int[Count()](); printf(" %d", p[3]); delete[] p);
    LINE(auto p = new int[n][2]{{1, 2}, {3}}; printf(" %d %d", p[1][0], p[3][1]); delete[] p);
    LINE(char *p = new char[n + 4]{"text"}; printf(" %s %d", p, p[7]); delete[] p);
    LINE(auto p = new long[]{1, 2, 3}; printf(" %ld", p[2]); delete[] p);
    LINE(using Row = Sized[3]; Sized *p = new Row{{1}}; printf(" %ld %ld", p[0].value, p[2].value); delete[] p);
    LINE(auto p = new auto(2.5); printf(" %g", *p); delete p; delete new Box(1));
    LINE(delete Handle{new (std::nothrow) int(3)}; printf(" %d", *new (&n) const int(9)));
    LINE(n = -1; try { delete[] new int[n]; } catch (const std::bad_alloc &) { printf(" refused"); });
}
