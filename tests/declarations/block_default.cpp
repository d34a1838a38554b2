// A default argument that a block gives holds only there.
#include <cstdio>

int value(int n = 1) { return n; }

int in_block()
{
    int value(int n = 2);
    return value() * 10 + [] { return value(); }();
}

int main() { std::printf("%d %d\n", in_block(), value()); }
