// One table cannot serve both copies of a constructor.
// RUN: ! $CXX -c "$SRC" -o t.o 2> errors && grep -q "address of a label is not supported" errors
struct Base {};
struct Derived : virtual Base {
    Derived();
};

Derived::Derived()
{
    static void *next = &&done;
    goto *next;
done:;
}
