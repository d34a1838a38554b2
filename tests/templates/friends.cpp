// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct F {
    friend bool operator==(F, F) { return true; }
    template <class U> friend int g(F, U) { return sizeof(U); }
    template <class> friend struct G;

  private:
    int p;
};
template <class T> struct G {
    int f(F<T> x) { return x.p; }
};
int u = (F<int>() == F<int>()) + g(F<int>(), 1) + g(F<char>(), 1) + G<int>().f({});
