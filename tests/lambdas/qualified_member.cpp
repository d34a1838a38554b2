// RUN: $CXX $OPT "$SRC" -o program && ./program
// A generic lambda captures `this` for a member that it names with a qualifier.
struct Base {
    int offset = 1;
    int scale(int n) const { return 2 * n; }
    static int unit() { return 1; }
    operator long() const { return 0; }
};
struct Derived : Base {
    int scale(int n) const
    {
        auto method = [&](auto x) { return Base::scale(x); };
        auto field = [=](auto x) { return x + Base::offset; };
        auto conversion = [&](auto x) { return x + operator long(); };
        auto neither = [&](auto x) { return x * Base::unit(); };
        static_assert(sizeof neither == 1);
        return neither(conversion(field(method(n))));
    }
};
int main() { return Derived().scale(3) != 7; }
