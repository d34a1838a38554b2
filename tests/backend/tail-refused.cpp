// RUN: not $CXX -c "$SRC" 2>&1 | FileCheck "$SRC"
struct Guard { ~Guard(); };
int same(int), other(long, long);
// CHECK: tail-refused.cpp:[[@LINE+1]]:{{.*}} error: cannot make a tail call where a cleanup
int guarded(int x) { Guard guard; [[clang::musttail]] return same(x); }
// CHECK: tail-refused.cpp:[[@LINE+1]]:{{.*}} error: a tail call needs a callee with this function's
int unlike(int x) { [[clang::musttail]] return other(x, x); }
// CHECK: tail-refused.cpp:[[@LINE+1]]:{{.*}} error: 'musttail' needs the result of a function call
int no_call(int x) { [[clang::musttail]] return same(x) + 1; }
