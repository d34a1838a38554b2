// Control flow in constant evaluation. Each result is also computed at run time.
extern "C" int printf(const char *, ...);

constexpr long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr int swapped(int a, int b, int n) { return n ? swapped(b, a, n - 1) : a * 10 + b; }

constexpr int loops(int n)
{
    int sum = 0;
    for (int i = 0; i < n; ++i) {
        if (i % 3 == 0)
            continue;
        if (i > 20)
            break;
        sum += i;
    }
    while (int left = n--)
        sum ^= left;
    do
        sum *= 2;
    while (sum < 1000);
    int digits[] = {1, 2, 3};
    for (int &digit : digits)
        digit *= digit;
    for (int digit : digits)
        sum += digit;
    return sum;
}

constexpr int choose(int n)
{
    int result = 0;
    switch (n) {
    case 0: result += 1;
    default: result += 10;
    case 1: result += 100; break;
    case 2 ... 4: return -n;
    case 5: {
        switch (result) {
        case 0: result = 7; break;
        case 6: result = 8;
        }
        if (false) {
        case 6: result += 1000;
        }
    }
    }
    return result;
}

constexpr int duff(int count)
{
    int done = 0, rounds = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { ++done;
    case 3: ++done;
    case 2: ++done;
    case 1: ++done;
        } while (--rounds > 0);
    }
    return done;
}

constexpr unsigned long many_calls()
{
    unsigned long hash = 5381;
    auto mix = [](unsigned long &into, int value) { into = into * 33 + value; };
    for (int i = 0; i < 100000; i++)
        mix(hash, i);
    return hash;
}

constexpr int closures(int n)
{
    int total = 0;
    auto add = [&total, n](auto k) { total += k * n; };
    add(1);
    add(2L);
    auto counter = [count = 0]() mutable { return ++count; };
    counter();
    int (*twice)(int) = [](int k) { return 2 * k; };
    if (int first = counter(); first == 2)
        return twice(total);
    return -1;
}

constexpr int narrow()
{
    unsigned char byte = 250;
    signed char small = 127;
    short half = 1;
    bool flag = false;
    byte += 10;
    small++;
    half <<= 15;
    flag |= 2;
    int scaled = 7;
    scaled *= 1.5;
    return byte + small + half + flag + scaled;
}

#define SHOW(call)                                                                                 \
    do {                                                                                           \
        constexpr long folded = call;                                                              \
        printf("%s = %ld %ld\n", #call, folded, (long)call);                                       \
    } while (0)

int main()
{
    SHOW(fibonacci(20));
    SHOW(swapped(1, 2, 3));
    SHOW(loops(30));
    SHOW(choose(0));
    SHOW(choose(1));
    SHOW(choose(3));
    SHOW(choose(5));
    SHOW(choose(6));
    SHOW(choose(9));
    SHOW(duff(7));
    SHOW(duff(8));
    SHOW(many_calls());
    SHOW(closures(5));
    SHOW(narrow());
    SHOW(({ const int a = 4; a * a; }));
}
