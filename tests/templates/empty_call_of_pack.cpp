// RUN: $CXX $OPT "$SRC" -o program && ./program
// A default construction, which has no list of arguments at all, deduces an empty pack.
struct Counter {
    template <class... T> Counter(T...) : count(sizeof...(T)) {}
    int count;
};
int main() { return Counter().count; }
