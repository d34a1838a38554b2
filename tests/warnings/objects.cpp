// RUN: "$DIR/compare.sh" -std=c++20 -Wfloat-equal -Wdouble-promotion
struct Options { [[deprecated]] int old; int current; int flag : 1; unsigned bit : 1; };

struct Widget {
    const int &size;
    Widget(int size) : size(size) {} // warning: dangling-field
    Widget(const int &size, int) : size(size) {}
    bool exists() { return this; } // warning: undefined-bool-conversion
    bool is_missing() { return this == nullptr; } // warning: tautological-undefined-compare
    int later() { return [=] { return size; }() + [=, this] { return size; }() + [&] { return size; }(); } // warning: deprecated-this-capture
    void stop() noexcept { throw 1; } // warning: exceptions
    void recover() noexcept { try { throw 1; } catch (int) {} }
    void never() noexcept { if (false) throw 1; }
};

void take(double);
bool numbers(float single, double real)
{
    Options options = {.old = 1, .current = 2}; // warning: deprecated-declarations
    options.flag = 1; // warning: single-bit-bitfield-constant-conversion
    options.bit = 1;
    take(single); // warning: double-promotion
    take((double)single);
    take(single * real); // warning: double-promotion
    if (real == 1.5 || real != real)
        return false;
    return real == 0; // warning: float-equal
}
