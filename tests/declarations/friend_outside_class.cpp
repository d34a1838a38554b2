// A system header is spared most checks, but not this one.
// RUN: not $CXX -fsyntax-only "$SRC" 2>&1 | FileCheck "$SRC"
# 4 "library.h" 3
template <class T> friend int peek(T); // CHECK: library.h:4:31: error: 'friend' used outside of class
