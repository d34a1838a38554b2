// An assignment operator with an explicit object is a copy or move assignment, and can be defaulted.
// RUN: $CXX $OPT -std=c++23 "$SRC" -o program && ./program
struct Counted {
    int copies = 0, moves = 0;
    Counted &operator=(this Counted &self, const Counted &) { return self.copies++, self; }
    Counted &operator=(this Counted &self, Counted &&) { return self.moves++, self; }
};
struct Implicit {
    Counted counted[2];
};
struct Defaulted : Implicit {
    int value;
    Defaulted &operator=(this Defaulted &, const Defaulted &) = default;
    Defaulted &operator=(this Defaulted &, Defaulted &&);
};
Defaulted &Defaulted::operator=(this Defaulted &, Defaulted &&) = default;

struct Plain {
    int value;
    constexpr Plain &operator=(this Plain &, const Plain &) = default;
};
static_assert(__is_trivially_assignable(Plain &, const Plain &) && !__is_assignable(Plain, Plain));
static_assert([] { Plain a{1}, b{2}; return (a = b).value; }() == 2);

struct Base {
    int which() const { return 1; }
    int which() { return 2; }
};
struct Derived : Base {
    using Base::which;
    int which(this const Derived &) { return 3; }
};

int main()
{
    Defaulted a{}, b{{}, 7};
    a = b;
    a = static_cast<Defaulted &&>(b);
    Plain x{1}, y{2};
    Plain &(*assign)(Plain &, const Plain &) = &Plain::operator=;
    assign(x, y);
    const Derived derived;
    return !(a.value == 7 && a.counted[1].copies == 1 && a.counted[1].moves == 1 && x.value == 2 &&
             derived.which() == 3 && Derived().which() == 2);
}
