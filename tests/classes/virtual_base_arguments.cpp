// Virtual bases: in the arguments of another base, and with conversion functions.
// RUN: $CXX $OPT "$SRC" -o program && ./program
struct Shared {
    int value = 7;
    operator int() const { return 1; }
};
struct Reader {
    Reader(Shared *shared, int value) : sum(shared->value + value) {}
    int sum;
};
struct Middle : virtual Shared, Reader {
    Middle() : Reader(this, value) {}
    operator int() const { return 2; }
};
struct First : Middle, virtual Shared {
    char padding[40];
};
struct Second : virtual Shared, Middle {};

int local_friend()
{
    class Owner {
        friend struct Later;
        int secret = 1;
    };
    struct Later {
        static int peek() { return Owner().secret; }
    };
    return Later::peek();
}

struct main {};
int main()
{
    First first;
    Second second;
    return !(Middle().sum == 14 && first.sum == 14 && int(first) == 2 && int(second) == 2 && local_friend());
}
