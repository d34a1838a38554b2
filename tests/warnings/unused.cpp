// RUN: "$DIR/compare.sh" -std=c++17 -Wall -Wextra
int get();
struct Lock { Lock(); ~Lock(); };
struct Plain { int x; };
struct __attribute__((unused)) Tag {};

static int idle_global; // warning: unused-variable
static const int idle_constant = 1; // warning: unused-const-variable
static int computed = get();
static Lock global_lock;
static void idle_function() {} // warning: unused-function
static inline void idle_inline() {} // warning: unused-function
[[maybe_unused]] static void marked_function() {}
namespace {
int hidden() { return 1; } // warning: unused-function
}

void variables(int idle, int, [[maybe_unused]] int marked, int measured) // warning: unused-parameter
{
    int plain = get(); // warning: unused-variable
    static int kept; // warning: unused-variable
    Plain object; // warning: unused-variable
    Lock lock;
    const Lock &held = Lock();
    Tag tag;
    char buffer[sizeof measured]; // warning: unused-variable
    auto closure = [] {}; // warning: unused-variable
    int cast = 0;
    (void)cast;
    typedef int Idle; // warning: unused-local-typedef
    using Used = int;
    if (Used(get()))
        goto used;
skipped: // warning: unused-label
used:;
marked:
    __attribute__((unused));
}

void assigned(int parameter, int *out) // warning: unused-but-set-parameter
{
    int sum = 0; // warning: unused-but-set-variable
    int read = 0;
    sum = get();
    sum += 2;
    sum++;
    parameter = 1;
    read = 1;
    *out = read;
}

template <class T> void never_instantiated(T idle, T used) // warning: unused-parameter
{
    int plain; // warning: unused-variable
    T object(used);
}

template <class T> void twice(T value, int only_discarded)
{
    T copy = value; // warning: unused-variable
    int also = 0;
    if constexpr (sizeof(T) > 100)
        value += only_discarded + also;
}
template void twice(int, int);
template void twice(long, int);

class Fields {
    int idle_; // warning: unused-private-field
    int initialized_; // warning: unused-private-field
    int computed_;
    int read_ = 0;
    Lock lock_;

public:
    Fields(int value) : initialized_(value), computed_(get()) {}
    int read()
    {
        int local = 0, other = 1;
        auto with_idle = [local, &other] { return other; }; // warning: unused-lambda-capture
        auto with_this = [this] { return 1; }; // warning: unused-lambda-capture
        return with_idle() + with_this() + [this] { return [this] { return read_; }(); }();
    }
};

class Elsewhere {
    int field_;
    void method();
};

void generic_lambda()
{
    const int scale = 2;
    int measured;
    (void)[](auto n) { return n * scale * sizeof measured; };
}

struct __attribute__((warn_unused)) Text { Text(); ~Text(); };
void no_effect() { Text text; } // warning: unused-variable

struct Sized { int size(); };
int typedefs_after_arrows(Sized *sized, int _)
{
    typedef Sized Base;
    typedef long Result;
    return sized->Base::size() + []() -> Result { return 1; }();
}
