// RUN: "$DIR/compare.sh" -std=c++20 -Wall
#include <string>
#include <utility>
#include <vector>

struct Holder { int &value; };

int &through_alias() { int x = 0; int &alias = x; return alias; } // warning: return-stack-address
const int &extended() { const int &alias = 1; return alias; } // warning: return-stack-address
int &&moved() { int x = 0; return std::move(x); } // warning: return-stack-address
int *offset() { int x[2] = {}; return 1 + x; } // warning: return-stack-address
long as_number() { int x; return (long)&x; } // warning: return-stack-address
Holder held() { int x; return {x}; } // warning: return-stack-address
auto captured(int x) { return [&x] { return x; }; } // warning: return-stack-address
int &element() { std::vector<int> v(1); return v[0]; } // warning: return-stack-address
auto iterator() { std::vector<int> v; return v.begin(); } // warning: return-stack-address
std::string_view view() { return std::string("x"); } // warning: return-stack-address

int &callers(std::vector<int> &v) { int &first = v[0]; return first; }
int copied() { std::vector<int> v(1); return v[0]; }
auto by_value(int x) { return [x] { return x; }; }
long distance() { int x[2]; return &x[1] - x; }
bool truth(int *p) { int x; return p == &x; }
std::string text() { char buffer[2] = "a"; return buffer; }

void use(int);
void look(const int &);
bool maybe();

void summed() { int sum; for (int i = 0; i < 3; i++) sum += i; use(sum); } // warning: uninitialized
void lent() { int x; look(x); } // warning: uninitialized-const-reference
void discarded() { int x; (void)x; use(x); } // warning: uninitialized
void across_a_fork()
{
    int x;
    if (maybe()) // warning: sometimes-uninitialized
        use(1);
    else
        x = 2;
    if (maybe())
        use(2);
    use(x);
}

int global = global + 1; // warning: uninitialized
void reference() { int &r = r; } // warning: uninitialized

struct Point { int x, y; };
struct Base { Base(int); };
struct Early : Base {
    int first;
    Point point;
    Early() : Base(first) {} // warning: uninitialized
    Early(int) : Base(0), first(point.x) {} // warning: uninitialized
    Early(char) : Base(0), point{1, point.x} {}
};
