// RUN: not $CXX $OPT -std=c++20 -fsyntax-only -fno-caret-diagnostics "$SRC" 2>&1 | FileCheck "$SRC"
#include <iosfwd>

struct Shape { virtual double area() const = 0; };
struct Circle : Shape { double area() override; };
// CHECK: notes.cpp:[[@LINE-2]]:31: note: this declaration does not match: it is const
Shape shape;
// CHECK: note: the pure virtual function 'Shape::area' has no overrider
struct Handle { Handle(Handle &&); };
struct Owner { Handle handle; };
Owner copy(const Owner &owner) { return owner; }
// CHECK: call to deleted copy constructor of 'Owner'
// CHECK: note: because the member 'handle', of type 'Handle', has a deleted copy constructor
std::ifstream file;
// CHECK: note: 'std::ifstream' is declared here, but not defined; did you forget '#include <fstream>'?
static_assert(sizeof(char) == 1 && sizeof(int) == 8);
// CHECK: note: because '4 == 8' is false
template <class T> T larger(T, T);
int mixed = larger(1, 2.0);
// CHECK: note: {{.*}}argument 2, of type 'double', does not match 'T'; an earlier argument gave 'int'
template <class T> constexpr bool is_big = sizeof(T) > 4;
template <class T> requires(sizeof(T) > 0 && is_big<T>) int big(T);
int small = big('c');
// CHECK: note: because 'is_big<char>' is false
#define FIRST(pair) (pair).first
int first = FIRST(1);
// CHECK: note: the macro here expands to '(1).first'
struct Counter { int n; void touch() const { n++; } };
// CHECK: note: this member function is const
