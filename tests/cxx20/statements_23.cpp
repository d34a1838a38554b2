// The statements of C++23.
// RUN: $CXX $OPT -std=c++23 -w -c "$SRC"
void f() {
    for (using T = int; T x : "a") {
    }
    if (using U = int; U{}) {
    }
l:
}
void g(int x) {
    [[assume(x > 0)]];
    switch (x) { case 1: }
}
