#include <iosfwd>
#include <string>
#include <vector>

struct Point { int x; double length() const; };
namespace geometry { int area(int); }
enum class Color { red, green };
using Names = std::vector<std::string>;

int variable(int count) { return cuont; } // error: did you mean 'count'?
int far_name(int count) { return elephant; } // error: 'elephant'
double member(Point p) { return p.lenght(); } // error: did you mean 'length'?
Piont type; // error: did you mean 'Point'?
int space = geomtry::area(1); // error: did you mean 'geometry'?
int inside = geometry::aera(1); // error: did you mean 'area'?
int called = area(1); // error: did you mean 'geometry::area'?
using namespace sdt; // error: did you mean 'std'?
Color color = green; // error: did you mean 'Color::green'?
vector<int> numbers; // error: did you mean 'std::vector'?
std::set<int> unique; // error: did you forget '#include <set>'?
deque<int> both; // error: did you mean 'std::deque', from <deque>?
std::span<int> newer; // error: needs <span> and -std=c++20
double root = sqrt(2); // error: did you forget '#include <cmath>'?
int keyword() { retrun 0; } // error: did you mean 'return'?
int arrow(Point *p) { return p.x; } // error: did you mean '->'?
int dot(Point p) { return p->x; } // error: did you mean '.'?
Point *address(Point &p) { return p; } // error: take its address with '&'
template <class T> struct Base { int value; };
template <class T> struct Derived : Base<T> { int get() { return value; } }; // error: did you mean 'this->value'?

int library_name(std::string text) { return text; } // error: cannot convert 'std::string' to
int own_name(const Names &names) { return names; } // error: 'const Names' (aka 'const std::vector<std::string>')

// What an error has lost gives no further error.
struct Orphan : Missing { int f() { return inherited() + field; } }; // error: unknown type name 'Missing'
int orphan(Orphan o) { return o.inherited(); }
struct Setter { void set(Wrong); }; // error: unknown type name 'Wrong'
void setter(Setter s) { s.set(1); }
void other(Setter s) { s.get(); } // error: no member named 'get'
