// What names a template's variables can still depend on no parameter.
// RUN: $CXX $OPT "$SRC" -o program && ./program
struct Base {};
struct Derived : Base {};
int which(Base) { return 1; }
int operator-(Base) { return 1; }
template <bool> struct Switch {
    template <class T> static T make(int value) { return value; }
};

template <class T> int early(T dependent, const Derived &fixed)
{
    Derived local;
    constexpr bool is_on = true;
    return which(fixed) + -local + Switch<is_on>::make<int>(10) * which(dependent);
}
int which(Derived) { return 2; }
int operator-(Derived) { return 2; }

// A default argument for a parameter of dependent type.
template <class T> int compare(T, T) { return 0; }
template <class T, int (*)(T, T) = compare, T * = nullptr> struct Sorted {};
template <class T> int size(Sorted<T>) { return sizeof(T); }

typedef int Vector __attribute__((vector_size(16)));
template <class T> void destroy(T object) { object.~T(); }

int main()
{
    destroy(Vector());
    return !(early(Derived(), Derived()) == 22 && size(Sorted<short>()) == 2);
}
