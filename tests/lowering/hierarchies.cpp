// Virtual bases under construction, thunks, casts and member pointers.
#include "noisy.h"

struct Root {
    Noisy mark{1};
    Root() { who(); }
    virtual ~Root() { who(); }
    virtual void who() { printf("root "); }
    virtual Root *self(bool null) { return null ? nullptr : this; }
    virtual long sum(int count, ...) { return count; }
};
struct Big { long parts[4]; };
struct Left : virtual Root {
    Noisy left{2};
    Left() { static_cast<Root *>(this)->who(); }
    Left(int) : Left() { Noisy(3); }
    ~Left() { static_cast<Root *>(this)->who(); }
    void who() override { printf("left%d ", left.id); }
};
struct Right : virtual Root {
    int right = 44;
    explicit Right(Noisy n) : right(n.id) { who(); }
    virtual Big big(Big b, double d) { b.parts[0] += d; return b; }
    int plain() { return right; }
};
struct Inherits : Right { using Right::Right; };
struct Bottom : Left, Inherits {
    Noisy bottom{5};
    Bottom() try : Left(0), Inherits(Noisy(4)) { who(); } catch (int) { printf("handler "); }
    void who() override { printf("bottom%d ", bottom.id); }
    Bottom *self(bool null) override { return null ? nullptr : this; }
    Big big(Big b, double d) override { b.parts[3] = right + d; return b; }
    long sum(int count, ...) override
    {
        __builtin_va_list list;
        __builtin_va_start(list, count);
        long total = bottom.id;
        while (count--)
            total += __builtin_va_arg(list, double);
        __builtin_va_end(list);
        return total;
    }
};

struct Padded { Padded() {} int a = 1; char b = 2; };
struct Empty {};
struct Reuses : Padded { char c = 3; [[no_unique_address]] Empty e; };

int main()
{
    attempt("life", [] { delete static_cast<Root *>(new Bottom); }, 2, 3, 4, 5);
    attempt("global", [] { ::delete static_cast<Right *>(new Inherits(Noisy(6))); });
    Bottom b;
    Root *root = &b;
    Right *right = &b;
    printf("\n%d %d %ld %ld\n", root->self(false) == root, !root->self(true),
           root->sum(2, 1.0, 20.0), right->big({}, 2).parts[3]);
    printf("%d %d %d %d\n", dynamic_cast<Right *>(root) == right, dynamic_cast<void *>(right) == &b,
           dynamic_cast<Left *>(right) == &b, !static_cast<Root *>((Bottom *)nullptr));
    int (Bottom::*method)() = &Right::plain;
    Big (Bottom::*dynamic)(Big, double) = &Right::big;
    int Bottom::*field = &Right::right;
    int Right::*none = nullptr;
    printf("%d %ld %d %d %d\n", (b.*method)(), (b.*dynamic)({}, 1).parts[3], b.*field,
           !static_cast<int Bottom::*>(none), static_cast<int (Right::*)()>(method) == &Right::plain);
    Reuses r;
    static_cast<Padded &>(r) = Padded();
    r.e = Empty();
    printf("%d %d %d\n", r.a, r.b, r.c);
}
