// CodeView refers to a class by its name, so each needs one, and one that no other has.
// RUN: $CXX --target=x86_64-pc-windows-msvc -g -c "$SRC" -o t.obj
// RUN: llvm-readobj-19 --codeview t.obj >types
// RUN: grep -F 'Name: count::<lambda_1>' types
// RUN: grep -F 'Name: <unnamed-type-single>' types
// RUN: grep -F 'LinkageName: .?AUPlain@@' types
// RUN: grep -F 'LinkageName: .?AULocal@?1??count@@YAHH@Z@' types
struct {
    int value;
    int get() { return value; }
} single;
typedef struct {
    union {
        int whole = 1;
        char part;
    };
} Plain;
int count(int start) {
    struct Local {
        Plain plain;
    } local;
    auto next = [&] { return ++start + single.get() + local.plain.whole; };
    return next();
}
struct Name {
    Name();
    Name(const Name &);
};
int copied(Name name) {
    auto first = [name] { return 1; };
    auto second = first;
    return second();
}
