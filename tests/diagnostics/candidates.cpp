// RUN: not $CXX $OPT -std=c++20 -fsyntax-only "$SRC" 2>&1 | FileCheck "$SRC" --implicit-check-not=error:
#include <algorithm>
#include <concepts>
#include <list>

void plain(int);
void plain(double, int);
template <class T> typename T::type member(T);
template <std::integral T> void member(T, int = 0);

int main() {
    plain("text");
    // CHECK: candidates.cpp:[[@LINE-1]]:5: {{error}}: no matching function
    // CHECK: note: candidate is not viable: argument 1 does not convert
    // CHECK: note: candidate is not viable: it takes 2 arguments, not 1
    member(1.0);
    // CHECK: candidates.cpp:[[@LINE-1]]:5: {{error}}: no matching function
    // CHECK: note: type 'double' cannot be used prior to '::'
    // CHECK: note: because 'integral<double>' is false
    std::list<int> list;
    std::sort(list.begin(), list.end());
    // CHECK: candidates.cpp:[[@LINE-1]]:10: {{error}}: no matching 'operator-'
    // CHECK: note: that happens here, in a system header
}
