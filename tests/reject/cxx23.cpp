// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++23

struct X { void j(this const X&);
void j() const &; //!
};

struct X { void k();
void k(this X&); //!
};

struct X { static void k(int);
void k(this X,int); //!
};

struct X { void h(this X&,int); void h(int) &&; void g(this X&); void g() const; static void s(X&); void s(this X&,int); }; void X::h(this X&,int) {}

struct B { int f(); }; struct D:B { using B::f; long f(this D&); };
static_assert(sizeof(D().f)>0 || 1); //!

struct B { char f(); }; struct D:B { using B::f; long f(this D&); }; D d; static_assert(sizeof(d.f())==sizeof(long));

struct X { template<class T> void k(T);
template<class T> void k(this X&,T); //!
};

struct B { template<class T> char f(T); }; struct D:B { using B::f; template<class T> long f(this D&,T); }; D d; static_assert(sizeof(d.f(1))==sizeof(long));

constexpr void f() { if consteval {}
else ; //!
}

struct Plain {
    Plain &operator=(this int &, const Plain &) = default;
};
auto assign = &Plain::operator=; //!

struct Later {
    Later &operator=(this int &, const Later &);
};
Later &Later::operator=(this int &, const Later &) = default; //!

struct Later {
    void operator=(const Later &);
};
void Later::operator=(const Later &) = default; //!
