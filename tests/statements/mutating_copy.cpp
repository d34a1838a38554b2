// A local that cannot be moved from is returned, or thrown, as an lvalue.
// RUN: $CXX $OPT "$SRC" -o program && ./program
struct Owner {
    int value = 1;
    Owner() {}
    Owner(Owner &other) : value(other.value) { other.value = 0; }
};
Owner pass(Owner owner) { return owner; }

int main()
{
    try {
        Owner first;
        Owner second = pass(first);
        throw second;
    } catch (Owner &caught) {
        return caught.value != 1;
    }
}
