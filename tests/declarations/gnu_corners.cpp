// RUN: $CXX -std=c++14 $OPT -w "$SRC" -o t && ./t
// A va_list has no associated namespace.
int log_all(__builtin_va_list) { return 1; }
namespace logging {
int log_all(__builtin_va_list) { return 2; }
int run()
{
    __builtin_va_list list;
    return log_all(list);
}
} // namespace logging

// A typedef keeps the largest alignment of its declarations.
typedef int Aligned __attribute__((aligned(64)));
typedef int Aligned __attribute__((aligned(16)));
static_assert(alignof(Aligned) == 64, "");

// In decltype, only a call needs no destructor.
struct Immortal {
    ~Immortal() = delete;
};
template <class T> T make();
template <class T, class = decltype(T())> char constructs(int);
template <class T> long constructs(...);
template <class T, class = decltype(make<T>())> char returns(int);
static_assert(sizeof(constructs<Immortal>(0)) == sizeof(long), "");
static_assert(sizeof(returns<Immortal>(0)) == 1, "");

// An initialised flexible array makes its variable larger than the type.
struct Packet {
    int length;
    char bytes[];
} packet = {4, {1, 2, 3, 4}};

// The old traits ask of every copying function.
struct Mutating {
    Mutating(Mutating &) noexcept;
    Mutating &operator=(Mutating &) noexcept;
};
struct Twice {
    Twice(Twice &);
    Twice(const Twice &) noexcept;
    Twice &operator=(Twice &);
    Twice &operator=(const Twice &) noexcept;
};
static_assert(__has_nothrow_copy(Mutating) && __has_nothrow_assign(Mutating), "");
static_assert(!__has_nothrow_copy(Twice) && !__has_nothrow_assign(Twice), "");

struct Row {
    int size;
    Row(int count) : size(sizeof(short[count])) {}
};

// A constant aggregate can change while it is initialised.
struct Counter {
    int first = 0, second = ++first;
};
constexpr Counter counter = {};
static_assert(counter.first == 1 && counter.second == 1, "");

enum Small { ONE = 1 } __attribute__((mode(QI)));
enum __attribute__((mode(DI))) Wide { TWO = 2 };
static_assert(sizeof(Small) == 1 && sizeof(Wide) == 8 && sizeof(+ONE) == sizeof(int), "");

int main() { return !(logging::run() == 2 && Row(3).size == 6 && __builtin_object_size(&packet, 0) >= 8); }
