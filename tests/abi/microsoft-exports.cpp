// RUN: . "$TESTS/windows/env"; same_symbols '^\?' /std:c++14 /w > /dev/null
// RUN: for side in test ref; do llvm-readobj-19 --coff-directives $side.obj | tr ' ' '\n' | grep EXPORT | sort > $side.exports; llvm-nm-19 -uj $side.obj | grep __imp_ > $side.imports; done
// RUN: diff ref.exports test.exports; diff ref.imports test.imports
// What is exported, imported and defined, beyond the plain cases.
#define EXPORT __declspec(dllexport)
#define IMPORT __declspec(dllimport)
struct Member { Member(); };

// A base that is a template's instance goes with the derived class.
template <class T> struct Top { void top() {} };
template <class T> struct Middle : Top<T> { void middle() {} static int count; };
template <class T> int Middle<T>::count;
struct EXPORT Exported : Middle<int> {};
struct IMPORT Imported : Middle<char> {};

template <class T> struct EXPORT Lazy { void used() {} void unused() {} };
template <class T> struct Plain { void f() {} };
template struct EXPORT Plain<int>;
template struct IMPORT Plain<char>;

template <class T> EXPORT void function() {}
template <> void function<char>() {}
template void function<int>();

struct Members {
    EXPORT Members(int = 0) {}
    IMPORT void defined_here();
    Member member;
};
void Members::defined_here() {}
struct Defaulted {
    EXPORT Defaulted() = default;
    EXPORT Defaulted &operator=(const Defaulted &) = default;
    Member member;
};

EXPORT inline int counter() { return [] { static int calls; return ++calls; }(); }
__declspec(dllimport, dllexport) int both;

// A constant's initialiser in its class defines it.
struct Constants {
    static const int addressed = 1, unaddressed = 2, repeated = 3;
    static constexpr double real = 4;
};
const int Constants::repeated;
struct EXPORT ExportedConstants { static const short size = 5; };

const void *use(Imported *imported, Plain<char> *plain, int which)
{
    imported->top(), imported->middle(), plain->f(), Lazy<int>().used();
    const void *addresses[] = {&Constants::addressed, &Constants::repeated, &Constants::real, &Imported::count};
    return addresses[which];
}
