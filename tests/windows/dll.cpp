// RUN: . "$TESTS/windows/env"; mixed_dll
// RUN: win_link /dll test-lib.obj /out:half.dll; llvm-readobj-19 --coff-exports half.dll | awk '$1 == "Name:" { print $2 }'
// dllexport and dllimport of functions, data, classes and templates, with RTTI and exceptions across the boundary.
#include <stdio.h>
#include <typeinfo>
#ifdef LIB_HALF
#define API __declspec(dllexport)
#else
#define API __declspec(dllimport)
#endif
extern "C" API int c_function(int);
API extern int counter;
API inline int &inline_state() { static int state = counter; return state; }
struct API Shape {
    static int made;
    int size;
    Shape(int size = 4) : size(size) { made++; }
    virtual ~Shape();
    virtual int area() const;
};
template <class T> struct Cell { T value; T doubled() const { return value * 2; } };
struct Problem { int code; };
API Shape *make_shape();
API int measure(const Shape &);
API void bump_and_throw();

#ifdef LIB_HALF
template struct API Cell<int>;
int c_function(int n) { return n + counter; }
int counter = 10;
int Shape::made;
Shape::~Shape() { printf("~Shape %d\n", size); }
int Shape::area() const { return size * size; }
Shape *make_shape() { return new Shape(3); }
int measure(const Shape &s) { printf("the DLL sees %s\n", typeid(s).name()); return s.area(); }
void bump_and_throw() { inline_state()++; throw Problem{counter}; }
#else
extern template struct API Cell<int>;
struct Cube : Shape { int area() const override { return 6 * Shape::area(); } };
int *address = &counter; // not a link-time constant
int main() {
    *address += 5;
    printf("%d %d %d\n", c_function(1), Cell<int>{21}.doubled(), inline_state());
    try { bump_and_throw(); } catch (Problem &p) { printf("problem %d, state %d\n", p.code, inline_state()); }
    Shape *s = make_shape();
    printf("area %d, same type %d, cube %d\n", s->area(), typeid(*s) == typeid(Shape), dynamic_cast<Cube *>(s) != nullptr);
    delete s;
    delete new Shape(5);
    int area = measure(Cube());
    printf("%d from %d shapes\n", area, Shape::made);
}
#endif
