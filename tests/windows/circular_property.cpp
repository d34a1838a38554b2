// RUN: not $CXX --target=x86_64-pc-windows-msvc -fsyntax-only "$SRC"
struct Loop {
    __declspec(property(get = own)) int own;
    __declspec(property(get = second, put = second)) int first;
    __declspec(property(get = first)) int second;
};
int read(Loop &loop) { return loop.own; } // error: the accessor 'own' is itself a property
void write(Loop &loop) { loop.first = 1; } // error: the accessor 'second' is itself a property
