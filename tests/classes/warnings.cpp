// RUN: $CXX -Wall -fsyntax-only "$SRC" 2>&1 | FileCheck --implicit-check-not=warning: "$SRC"
struct Ordered { int a, b; Ordered() : a(1), b(2) {} };
// CHECK: :[[@LINE+1]]:{{.*}} warning: 'b' will be initialized after 'a'
struct Swapped { int a, b; Swapped() : b(2), a(1) {} };

struct Interface { virtual void run() = 0; };
// CHECK: :[[@LINE+1]]:{{.*}} warning: delete called on 'Interface' that is abstract
void drop(Interface *object) { delete object; }
