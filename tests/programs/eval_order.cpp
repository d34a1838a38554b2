#include <cstdio>
#include <map>
#include <string>
struct T {
    int id;
    T(int i) : id(i) { printf("+%d", i); }
    T(const T &o) : id(o.id + 10) { printf("c%d", id); }
    T(T &&o) : id(o.id + 20) { printf("m%d", id); }
    ~T() { printf("-%d", id); }
    T &operator=(const T &o) {
        printf("=%d", o.id);
        return *this;
    }
    T &operator<<(const T &) { return *this; }
    int operator[](const T &) { return 0; }
    explicit operator bool() const { return id & 1; }
};
struct H {
    const T &r;
    T v;
};
T make(bool b) {
    T a(1), c(2);
    if (b)
        return a;
    return c;
}
T nrvo() {
    T x(3);
    return x;
}
T &pick(T &&t) { return t; }
int main() {
    pick(T(1)) = T(2);
    puts("");
    T(1) << T(2) << T(3);
    puts("");
    T(4)[T(5)];
    puts("");
    {
        H h{T(6), T(7)};
        const int &k = T(8).id;
        auto &&z = true ? T(9) : throw 1;
        printf("|");
    }
    puts("");
    make(true);
    nrvo();
    puts("");
    {
        int n = 0;
        while (T t{++n})
            printf(".");
        switch (T u(2); u.id) {
        case 2: {
            T w(5);
            break;
        }
        }
    }
    puts("");
    {
        T arr[2][2] = {{1, 2}, {T(3), nrvo()}};
        auto [a, b] = arr[0];
    }
    puts("");
    std::map<int, int> m;
    m[0] = m.size();
    static T s(99);
    printf("%d\n", m[0]);
}
