// A typedef's `aligned` holds when it is named through a class or an alias template.
// RUN: $CXX $OPT -fsyntax-only "$SRC"
struct Plain {
    typedef int Wide __attribute__((aligned(16)));
};
template <class T, int Align> struct Storage {
    typedef char Bytes[sizeof(T)] __attribute__((aligned(Align)));
    using Renamed = Bytes;
};
template <class T> using StorageFor = typename Storage<T, alignof(T)>::Bytes;
template <class T> using Indirect = StorageFor<T>;

struct Direct {
    char first;
    Plain::Wide second;
};
template <class T> struct Dependent {
    typename Storage<T, 32>::Renamed bytes;
};
template <class T> struct Aliased {
    Indirect<T> bytes;
};
static_assert(sizeof(Direct) == 32 && alignof(Plain::Wide) == 16);
static_assert(alignof(Dependent<char>) == 32);
static_assert(alignof(Aliased<double>) == 8 && alignof(Aliased<short>) == 2);
static_assert(alignof(StorageFor<int>) == 4);
