// RUN: $CXX $OPT -Wno-auto-storage-class "$SRC" -o program && ./program
void quiet() noexcept {}
void (&loud)() = quiet;
void (&either)() = true ? loud : quiet;

struct Bits {
    unsigned three : 3;
} bits;
const unsigned zero = 0;
static_assert(__is_same(decltype(true ? zero : bits.three), unsigned));

template <class T> struct IfFloat;
template <> struct IfFloat<float> {
    using Type = void;
};
struct OnlyFloat {
    template <class T, class = typename IfFloat<T>::Type> operator T() const { return 1.5f; }
};

int main()
{
    static_assert(__is_same(decltype(__func__), const char[5]));
    auto int old_style = 1;
    const auto twice = [](int x) mutable { return 2 * x; };

    // Reading part of a constant captures nothing.
    struct Pair {
        int first, second;
    };
    constexpr Pair pair = {3, 4};
    constexpr int numbers[] = {5, 6};
    auto read = [](int i, int Pair::*member) { return i[numbers] + pair.*member; };
    return !(twice(old_style) == 2 && 2.0f * OnlyFloat() == 3 && read(1, &Pair::second) == 10);
}
