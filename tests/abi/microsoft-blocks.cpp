// RUN: . "$TESTS/windows/env"; same_symbols '^\?' /std:c++20 /w > /dev/null
// The numbers of blocks and guards in the names of static variables, and the names of closures.
int next();
#define STATIC(name) static int name = next()

inline void statements(int n)
{
    STATIC(top);
    if (n) STATIC(a); else STATIC(b);
    if (n) { STATIC(c); } else if (n > 1) { STATIC(d); } else { STATIC(e); }
    for (; n;) { STATIC(f); }
    for (int i = 0; i < n; i++) STATIC(g);
    int items[] = {1};
    for (int item : items) { STATIC(h); }
    while (n) { STATIC(i); { STATIC(j); } }
    do { STATIC(k); } while (n);
    switch (n) { case 0: STATIC(l); case 1: { STATIC(m); } }
    try { STATIC(o); } catch (int) { STATIC(p); } catch (...) { STATIC(q); }
    ({ STATIC(r); });
    [] { STATIC(s); { STATIC(t); } }();
    struct Local { static void f() { STATIC(u); { STATIC(v); } } };
    Local::f();
    { thread_local int w = next(); STATIC(x), y = next(); }
}

template <bool B> void discarded()
{
    if constexpr (B) { STATIC(a); { STATIC(b); } } else { STATIC(c); }
    { struct Local { static void f() {} }; Local::f(); }
}

template <class T> struct Template { void f() { { STATIC(a); } } };
struct Plain {
    void f() { { STATIC(a); } }
    template <class T> void g() { { STATIC(a); } }
    template <class T> struct Inner { void f() { { STATIC(a); } } };
};
inline void guarded() try { STATIC(a); } catch (...) { STATIC(b); }

inline void closures()
{
    int (*deduced)(int) = [](int i) { return i; };
    int (*written)() = []() noexcept -> int { return 1; };
}

void use()
{
    statements(0), discarded<true>(), discarded<false>(), guarded(), closures();
    Template<int>().f(), Plain().f(), Plain().g<int>(), Plain::Inner<int>().f();
}
