// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

template<class T> struct S { S(T); };
S s{1}, t{2.0}; //!

struct S {
S(const S&&)=default; //!
};

struct S {
S&operator=(const S&) const=default; //!
};

struct A { A(int); A(const A&)=delete; }; A a=1;
