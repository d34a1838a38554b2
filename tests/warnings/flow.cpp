// RUN: "$DIR/compare.sh" -std=c++17 -Wall -Wimplicit-fallthrough
enum Color { RED, GREEN };
[[noreturn]] void die();
typedef void (*Fatal)() __attribute__((noreturn));
struct Abort { [[noreturn]] ~Abort(); Abort &operator<<(int); };
constexpr bool always() { return true; }
int get();
void set(int *);

int nothing() {} // warning: return-type
int sometimes(int a) { if (a) return 1; } // warning: return-type
int handler() { try { return get(); } catch (...) {} } // warning: return-type
int breaks(int a) { for (;;) if (a) break; } // warning: return-type
[[maybe_unused]] auto closure = [](int a) -> int { if (a) return 1; }; // warning: return-type
[[noreturn]] void returns(int a) { if (a) die(); } // warning: invalid-noreturn
template <class T> T generic(T a) { if (a) return a; } // warning: return-type
int instances = generic(1) + generic('a');
int endless() { while (always()) get(); }
int covered(Color c) { switch (c) { case RED: return 1; case GREEN: return 2; } }
int dies(int a) { if (a) return 1; die(); }
int through_pointer(Fatal fatal) { fatal(); }
int logs() { Abort() << 1; }
int throws(int a) { a ? throw 1 : throw 2; }
int unreachable() { __builtin_unreachable(); }
int assumed() { __builtin_assume(false); }
int jumps() { again: get(); goto again; }
int sized(int a) { if (a || sizeof(int) > 1) return 1; }
int main() {}

void falls(int a)
{
    switch (a) {
    case 0:
    case 1: get();
    case 2: get(); [[fallthrough]]; // warning: implicit-fallthrough
    case 3: die();
    case 4: { if (a) break; else return; }
    default: get();
    }
}

int forever(int a) { return a ? forever(a - 1) : forever(a); } // warning: infinite-recursion
int ends(int a) { return a ? ends(a - 1) : 0; }

int reads(int a)
{
    int never, added, addressed, looped;
    int own = own + 1; // warning: uninitialized
    added += 1; // warning: uninitialized
    set(&addressed);
    for (int i = 0; i < 2; looped = i++)
        if (i)
            a += looped;
    try { get(); } catch (int) { return 0; }
    return never + addressed + added; // warning: uninitialized
}

int forks(int a, Color c)
{
    int tested, selected, covered, guarded;
    if (a) // warning: sometimes-uninitialized
        tested = 1;
    a += tested;
    switch (a) {
    case 1: selected = 1; break;
    default: break; // warning: sometimes-uninitialized
    }
    a += selected;
    switch (c) { case RED: covered = 1; break; case GREEN: covered = 2; }
    if (a)
        guarded = 1;
    return a ? guarded + covered : 0;
}

struct Early {
    int first, second;
    Early(int a) : first(second), second(a) {} // warning: uninitialized
    Early(long a) : first(a), second(first) {}
};

void cases(Color c, bool b)
{
    switch (c) { case RED: break; } // warning: switch
    switch (c) { case RED: default: break; }
    switch (c) { case RED: case GREEN: case 2: break; } // warning: switch
    switch ((int)c) { case RED: break; }
    switch (b) { case true: break; } // warning: switch-bool
}

int either(int a) { if (a > 5 || a <= 5) return 1; } // warning: tautological-overlap-compare

bool null_needs_no_value() { decltype(nullptr) null; int *pointer = null; return pointer; }

void poll();
int endless_after_comma() { while (poll(), 1) {} }
