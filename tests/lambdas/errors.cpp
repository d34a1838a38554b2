// Variables that a lambda or local class cannot reach or change.
int global;
const int *address(const int &);
auto outside = [&] {}; // error: capture-default

struct Widget {
    int size;
    void method() { [] { return size; }; } // error: 'this' cannot be implicitly captured
    static void function() { [this] {}; }  // error: 'this'
};

void captures(int n)
{
    const int fixed = 1;
    [] { return n; };                  // error: cannot be implicitly captured
    [] { [&] { return n; }; };         // error: cannot be implicitly captured
    [] { return address(fixed); };     // error: cannot be implicitly captured
    [n] { n = 1; };                    // error: const-qualified
    [n, n] {};                         // error: only once
    [=, n] {};                         // error: by default
    [n](int n) {};                     // error: cannot shadow
    [global] {};                       // error: not an automatic variable
    sizeof([] {});                     // error: unevaluated
    struct Local {
        int get() { return n + fixed; } // error: enclosing function
    };
}
