// RUN: $CXX $OPT -std=c++20 "$SRC" -o program && ./program
// RUN: $CXX $OPT -std=c++20 -O2 "$SRC" -o program && ./program
// A local constant holds the value that the compiler worked out, also when read through its address.
constexpr long when(long early, long late) { return __builtin_is_constant_evaluated() ? early : late; }
template <class T> T read(const T &object) { return *static_cast<const volatile T *>(&object); }
struct Small { long value; char tag; };
struct Empty {};
long table[2];
typedef int Lanes [[gnu::vector_size(16)]];

int main()
{
    constexpr long scalar = when(1, 0);
    const long integer = when(1, 0);
    constexpr double real = when(1, 0);
    constexpr Small small{when(1, 0), 'x'};
    constexpr long array[] = {when(1, 0)};
    constexpr long *pointer = &table[when(1, 0)];
    constexpr long &reference = table[when(1, 0)];
    constexpr long Small::*member = when(1, 0) ? &Small::value : nullptr;
    constexpr long Small::*no_member = when(0, 1) ? &Small::value : nullptr;
    constexpr Lanes lanes = {int(when(1, 0)), 2};
    constexpr Empty empty;
    constexpr decltype(nullptr) null = nullptr;
    const long late = when(table[0], 0);
    (void)&empty;
    return !(read(scalar) && read(integer) && read(real) && read(small.value) && read(array[0]) &&
             read(pointer) == table + 1 && [&] { return &reference; }() == table + 1 &&
             read(member) && !read(no_member) && read(lanes)[0] && !read(null) && !late);
}
