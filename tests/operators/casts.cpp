// Casts that adjust addresses, and run-time type queries.
#include <stdio.h>
#include <typeinfo>

struct Left { long left = 1; virtual ~Left() {} };
struct Right { long right = 2; virtual ~Right() {} long get() { return right; } };
struct Both : Left, Right { long own = 3; long mine() { return own; } };
struct Secret : Left, private Right {};
struct Pair { int a, b; Pair(int a, int b) : a(a), b(b) {} explicit Pair(int n) : a(n), b(-n) {} };
enum class Level : unsigned char { low, high = 200 };
int pick(int) { return 1; }
int pick(double) { return 2; }
int evaluations;
Right &counted(Right &object) { return ++evaluations, object; }

int main()
{
    Both both;
    Right *right = &both;
    const Right *constant = right;
    printf("%ld %ld %ld\n", static_cast<Both *>(right)->own, ((Both *)constant)->own, static_cast<Both &&>(*right).left);
    printf("%d %d\n", static_cast<Both *>((Right *)nullptr) == nullptr, right == &both);
    Secret secret;
    printf("%ld %ld\n", ((Right *)&secret)->right, ((Right &)secret).right);
    Right alone;
    printf("%ld %d %d\n", dynamic_cast<Left *>(right)->left, !dynamic_cast<Both *>(&alone), dynamic_cast<void *>(right) == &both);
    auto field = static_cast<long Right::*>(&Both::own);
    auto method = static_cast<long (Right::*)()>(&Both::mine);
    auto inherited = (long (Both::*)())&Right::get;
    printf("%ld %ld %ld\n", right->*field, (right->*method)(), (both.*inherited)());
    printf("%d %d %.1f %d\n", int(Level::high), (int)(Level)7.9, double(Level::high), bool(Level::high));
    printf("%d %d %d %d\n", Pair(1, 2).b, Pair{3, 4}.a, ((Pair)5).b, static_cast<Pair>(6).b);
    printf("%d %d\n", static_cast<int (*)(double)>(pick)(0), ((int (*)(int))&pick)(0));
    float one = 1;
    printf("%x %x\n", reinterpret_cast<unsigned &>(one), __builtin_bit_cast(unsigned, 2.0f));
    printf("%ld %d\n", reinterpret_cast<long>(reinterpret_cast<char *>(-16)), int());
    const char *dynamic = typeid(counted(*right)).name();
    const char *fixed = typeid(&counted(*right)).name();
    printf("%s %s %s %d\n", dynamic, fixed, typeid(const int &).name(), evaluations);
}
