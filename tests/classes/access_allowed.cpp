// RUN: $CXX $OPT -std=c++17 -fsyntax-only "$SRC"
template <class T> struct Visitor;
template <class T> int peek(T &);
class Secret {
    int value = 0;
    using Type = int;
    enum { hidden };
    union { int variant; };
    friend struct Friend;
    template <class> friend struct Visitor;
    template <class T> friend int peek(T &);
    template <class T> friend auto signature(T &t) -> decltype(t.value);
    friend int inside(Secret &s) { return [&] { return s.value; }(); }
    struct Nested { int get(Secret &s) { return s.value + hidden; } };
    static Type make();
    static Type count;
    int local() { struct Local { int get(Secret &s) { return s.variant; } }; return Local().get(*this); }
};
Secret::Type Secret::make() { return Type(); }
Secret::Type Secret::count = make();
struct Friend {
    struct Inner { int get(Secret &s) { return s.value; } };
    Secret::Type field = Secret::hidden;
};
template <class T> struct Visitor { int get(T &t) { return t.value; } };
template <class T> struct Visitor<T *> { int get(T *t) { return t->value; } };
template <class T> int peek(T &t) { return t.value; }
template <class T> auto signature(T &t) -> decltype(t.value) { return t.value; }
int use(Secret &s) { return Visitor<Secret>().get(s) + Visitor<Secret *>().get(&s) + peek(s) + signature(s); }

struct Base {
protected:
    Base() {}
    Base(int) {}
    ~Base() {}
    int shared;
    static int everywhere;
    void method();
};
struct Derived : Base {
    Derived() : Base(1) {}
    using Base::method;
    int get(Derived &d) { return d.shared + Base::shared + Base::everywhere + this->*&Derived::shared; }
    friend int outside(Derived &d) { return d.shared + d.Base::shared; }
};
struct Further : Derived {};
void call(Further &f) { f.method(); }

struct Open { int member; };
struct Closed : private virtual Open { Open *self() { return this; } friend Open &open(Closed &c) { return c; } };
struct Both : Closed, virtual Open {};
int through_best_path(Both &b) { Open &o = b; return b.member + o.member; }
Open *by_c_cast(Closed *c) { return (Open *)c; }

template <class T, class = decltype(T().value)> constexpr bool sees(int) { return true; }
template <class T> constexpr bool sees(long) { return false; }
static_assert(!sees<Secret>(0));
