// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++20

struct alignas(1) S { //!
int i; };

struct S {
alignas(8) int b:3; //!
};

void f(alignas(8) int x); //!

typedef alignas(8) int T; //!

[[nodiscard(1)]] int f(); //!

[[deprecated(1)]] int f(); //!

void f(int i) { switch(i) {
case 0: [[fallthrough]] i++; //!
case 1: ; } }

[[no_unique_address]] int x; //!

struct S {
[[no_unique_address]] int b:1; //!
};

[[likely]] int x; //!

void f(int i) {
if (i) [[likely]] [[unlikely]] {} //!
}

[[maybe_unused(1)]] int x; //!

[[carries_dependency]] int x; //!

int [[noreturn]] f(); //!

static [[nodiscard]] int f(); //!

int f() [[nodiscard]]; //!

int shared __attribute__((common)); //!
