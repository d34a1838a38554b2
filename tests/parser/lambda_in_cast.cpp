// RUN: $CXX $OPT "$SRC" -o program && ./program
// `T([](int x) {...})` starts as a declarator would.
struct Callback {
    template <class F> Callback(F function) : result(function(2)) {}
    int result;
};
struct Holder {
    Holder(Callback callback) : result(callback.result) {}
    int result;
};

int main()
{
    int calls = 0;
    Holder holder(Callback([](int x) { return x + 1; }));
    int generic = (Callback([](auto x) { return x * 2; })).result;
    Callback([&](int x) { return calls += x; });
    return !(holder.result == 3 && generic == 4 && calls == 2);
}
