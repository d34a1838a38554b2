// RUN: . "$TESTS/windows/env"; same_symbols '^\?' /std:c++20 /w > /dev/null
// Names show parameters as they are written, at any depth, and name unnamed types by declarators.
typedef int Row[4];
typedef void (*Handler)(int[], char *const);
using Again = const Handler;
struct S { void method(int[]); static void (*member)(Row); };

void direct(void (*)(int[]), void (*)(int *const), void (*)(int *)) {}
void named(Handler, Again *, void(Row, void(const char *const))) {}
void of_member(void (S::*)(int[]), void (&)(int[2][3])) {}
Handler result(void (*(*)(int[]))(long *const)) { return nullptr; }
int &__restrict restricted(int &__restrict a, int &, int &__restrict) { return a; }
void first(void (*)(int[]));
void first(void (*)(int *)) {}
void (*variable)(int[]);
Handler table[2];
void (*S::member)(int[]);
template <class T> void instance(void (*)(T[]), T) {}
template void instance(void (*)(int *), int);
template <class T> void argument() {}
template void argument<Handler>();

struct Unnamed {
    struct {} *pointer, object;
    typedef struct {} *Alias;
    static enum {} shared;
};
inline void locals()
{
    struct {} own;
    enum { VALUE } chosen;
    argument<decltype(own)>(), argument<decltype(chosen)>();
}
void use()
{
    argument<decltype(Unnamed::object)>(), argument<Unnamed::Alias>(), argument<decltype(Unnamed::shared)>();
    locals();
}

// A function with C linkage has its type in a template argument, but not around its statics.
extern "C" inline int c_function() { static int count; return ++count; }
template <int (*F)()> int call() { return F(); }
template int call<c_function>();
