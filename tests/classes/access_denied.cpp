class Secret {
    int value;
    using Type = int;
    enum { hidden };
    union { int variant; };
    static void helper();
    Secret(int);
    friend struct Friend;
public:
    Secret();
};
struct Friend {};
struct Heir : Friend {
    int get(Secret &s) { return s.value; } // error: private
};
Secret::Type named; // error: private
int enumerator = Secret::hidden; // error: private
int variant(Secret &s) { return s.variant; } // error: private
void call() { Secret::helper(); } // error: private
Secret made(1); // error: private

struct Base {
    int open;
protected:
    Base() {}
    int shared;
};
struct Derived : Base {
    int other(Base &b) { return b.shared; } // error: protected
    auto pointer() { return &Base::shared; } // error: protected
    void make() { Base b; } // error: protected
};
class Closed : Base {};
int member(Closed &c) { return c.open; } // error: base
Base *convert(Closed *c) { return c; } // error: base
struct Narrowed : Base {
private:
    using Base::open;
};
int narrowed(Narrowed &n) { return n.open; } // error: private
class Undying { ~Undying(); };
void destroy(Undying *u) { delete u; } // error: private
