// The ways in which a class template makes its own static member be initialised.
// RUN: $CXX $OPT "$SRC" -o t && ./t
# 4 "library.h" 3
int enrolled;
int enrol(int bit) { return enrolled |= 1 << bit; }
template <class T, T> struct Keep {};

#define REGISTERS(bit, ...)                                                                        \
    template <class T> struct Base##bit {                                                          \
        static inline int id = enrol(bit);                                                         \
        __VA_ARGS__;                                                                               \
    };                                                                                             \
    struct Derived##bit : Base##bit<Derived##bit> { Derived##bit() {} }

REGISTERS(0, static_assert(&id != nullptr));
REGISTERS(1, static_assert(((void)id, true)));
REGISTERS(2, using Kept = Keep<int &, id>);
REGISTERS(3, static constexpr Keep<int *, &id> kept{});
REGISTERS(4, int copy = id);
REGISTERS(5, static_assert(sizeof id)); // names it without using it

int main() { return enrolled != 31; }
