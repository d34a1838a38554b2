// RUN: python3 "$DIR/check.py" "$SRC" $CC -std=c23

constexpr int x=1.5; //!

constexpr int x; //!

auto x; //!

int f(a) int a; //!
{ return 0; }

constexpr int*p=(int*)1; //!

constexpr volatile int x=1; //!

constexpr unsigned u=-1; //!

constexpr int f(void); //!

constexpr int a=1,b=(int)1.5; constexpr char c=65; constexpr double d=1; constexpr int*p=0; constexpr unsigned u=1; constexpr bool t=1; constexpr long l='a';
