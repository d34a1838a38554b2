// What `return` and `throw` copy, move or build in place.
#include <stdio.h>

struct Noisy {
    Noisy() {}
    Noisy(const Noisy &) { printf("copy "); }
    Noisy(Noisy &&) { printf("move "); }
    ~Noisy() { printf("destroy "); }
};
struct Wrapper { Wrapper(Noisy &&) { printf("from rvalue "); } Wrapper(const Noisy &) { printf("from lvalue "); } };
struct OnlyLvalue { OnlyLvalue(Noisy &) { printf("only lvalue "); } };

Noisy named() { Noisy a; return a; }
Noisy parenthesized() { Noisy a; return (a); }
Noisy either(bool first) { Noisy a, b; if (first) return a; return b; }
Noisy separate(bool first) { if (first) { Noisy a; return a; } Noisy b; return b; }
Noisy early(bool first) { if (first) return {}; const Noisy a; return a; }
Noisy parameter(Noisy a) { return a; }
Noisy referred(Noisy &a) { return a; }
Noisy chosen(bool first) { Noisy a; return first ? a : a; }
Wrapper converted() { Noisy a; return a; }
OnlyLvalue fallback() { Noisy a; return a; }
auto deduced() { Noisy a; return a; }
Noisy captured() { Noisy a; return [&] { return a; }(); }
void thrown() { Noisy a; if (true) { throw a; } }
void thrown_in_try() { Noisy a; try { throw a; } catch (Noisy &) {} }
void caught_by_value() { try { throw Noisy(); } catch (Noisy) { printf("caught "); } }

#define SHOW(e) printf(#e ": "), (void)(e), puts("")
int main()
{
    Noisy outer;
    SHOW(named());
    SHOW(parenthesized());
    SHOW(either(true));
    SHOW(separate(true));
    SHOW(separate(false));
    SHOW(early(false));
    SHOW(parameter({}));
    SHOW(referred(outer));
    SHOW(chosen(true));
    SHOW(converted());
    SHOW(fallback());
    SHOW(deduced());
    SHOW(captured());
    try { thrown(); } catch (const Noisy &) { puts("thrown"); }
    SHOW(thrown_in_try());
    SHOW(caught_by_value());
}
