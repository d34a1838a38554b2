// Defaulted functions visit bases and members in order, and move what can be moved.
extern "C" int printf(const char *, ...);

template <char Name> struct Noisy {
    Noisy() { printf(" %c()", Name); }
    Noisy(const Noisy &) { printf(" %c(copy)", Name); }
    Noisy(Noisy &&) { printf(" %c(move)", Name); }
    Noisy &operator=(const Noisy &) { printf(" %c=copy", Name); return *this; }
    Noisy &operator=(Noisy &&) { printf(" %c=move", Name); return *this; }
    ~Noisy() { printf(" ~%c", Name); }
};
struct Tail { Tail() {} int wide = 1; char narrow = 2; };
struct Whole : Noisy<'a'>, virtual Noisy<'v'>, Tail {
    char in_padding = 3;
    Noisy<'m'> grid[2][1];
    int numbers[3] = {4, 5, 6};
    unsigned bits : 3;
    union { int whole = 7; char part; };
    struct { short x = 8, y = 9; };
};
struct Fixed { const Noisy<'c'> constant; int &lvalue; int &&rvalue; };
struct Late { Late(); Late(const Late &); Late &operator=(Late &&); ~Late(); Noisy<'l'> member; };
Late::Late() = default;
Late::Late(const Late &) = default;
Late &Late::operator=(Late &&) = default;
Late::~Late() = default;
union Bytes { Bytes() {} Bytes(const Bytes &); int value; };
Bytes::Bytes(const Bytes &) = default;
struct Plain { int value; };

void show(const Whole &w)
{
    printf(" [%d %d %d %d %d %d %d]\n", w.wide, w.narrow, w.in_padding, w.numbers[2], w.bits, w.whole, w.y);
}

int main()
{
    Whole first;
    first.bits = 5;
    show(first);
    Whole copy = first;
    show(copy);
    Whole moved = static_cast<Whole &&>(copy);
    show(moved);
    first.numbers[2] = first.whole = first.y = first.in_padding = 20;
    copy = first;
    show(copy);
    moved = static_cast<Whole &&>(first);
    static_cast<Tail &>(moved) = Tail();
    show(moved);

    int number = 1;
    Fixed fixed{{}, number, static_cast<int &&>(number)};
    Fixed other = static_cast<Fixed &&>(fixed);
    printf(" %d\n", &other.lvalue == &number && &other.rvalue == &number);
    Late late, later = late;
    late = static_cast<Late &&>(later);
    Bytes bytes;
    bytes.value = 12;
    Plain &(Plain::*assign)(const Plain &) = &Plain::operator=;
    Plain plain{0};
    printf(" %d %d\n", Bytes(bytes).value, (plain.*assign)(Plain{13}).value);
}
