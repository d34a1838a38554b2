// RUN: "$DIR/compare.sh" -std=c++17 -Wshadow -Wconversion -Wold-style-cast -Wswitch-enum -Wmissing-prototypes -Wsuggest-override -Wundef
#if UNDEFINED // warning: undef
#endif
int global;
struct Base { virtual void run(); };
struct Holder : Base {
    int field;
    Holder(int field) : field(field) {}
    void set(int field) {} // warning: shadow
    static void make(int field) {}
    void run(); // warning: suggest-override
};

static void shadows(int parameter)
{
    int global; // warning: shadow
    for (int parameter = 0;;) { // warning: shadow
        auto uncaptured = [](int parameter) {};
        auto renamed = [parameter = 1] {};
    }
    { int sibling; }
    { int sibling; }
}

template <class T> void generic(T value)
{
    { T value; } // warning: shadow
}

enum Color { RED, GREEN };
void declared(long, int, unsigned, double, Color);
void declared(long l, int i, unsigned u, double d, Color color)
{
    i = l; // warning: shorten-64-to-32
    short s = i; // warning: implicit-int-conversion
    u = i; // warning: sign-conversion
    u = u + i; // warning: sign-conversion
    i = d; // warning: float-conversion
    float f = d; // warning: implicit-float-conversion
    i = (int)l; // warning: old-style-cast
    s = s + 1;
    s = i & 0xFF;
    u = 1;
    f = 0.5;
    l = u;
    i = static_cast<int>(l);
    (void)f;
    switch (color) { case RED: default: break; } // warning: switch-enum
}

void undeclared() {} // warning: missing-prototypes
