// Declarations and operators that are rare, or that Clang takes with a warning.
// RUN: $CXX $OPT -std=c++20 -w -Wno-increment-bool "$SRC" -o program && ./program
struct Legacy {
    signed char operator==(const Legacy &) const { return 1; }
    friend int pick(Legacy, int value = later()) { return value; }
    static int later() { return 4; }
};
template <class T> concept Increments = requires(T value) { ++value; };
static_assert(!Increments<bool>);

struct Packet {
    Packet() : size(), bytes() {}
    int size;
    char bytes[];
} packet;

namespace space {
struct Host {
    friend struct Guest;
};
extern "C" int shared(int = 1);
} // namespace space
struct space::Guest {};
extern "C" int shared(int = 1);

// A specialisation may name what is private.
class Owner {
    template <class T> struct Secret {};

  public:
    static Secret<int> make() { return {}; }
};
template <class T> using Always = void;
template <class T, class = void> struct Kind {
    static const int value = 0;
};
template <class T> struct Kind<Owner::Secret<T>, Always<T>> {
    static const int value = 1;
};
template <class T> int use(T) { return Kind<T>::value; }
template <> int use<Owner::Secret<char>>(Owner::Secret<char>) { return 2; }

int main()
{
    bool flag = false;
    flag++;
    return !(flag && !(Legacy() != Legacy()) && pick(Legacy()) == 4 && use(Owner::make()) == 1);
}
