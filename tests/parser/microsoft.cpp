// Microsoft's keywords and structured exception handling are checked.
// RUN: not $CXX --target=x86_64-pc-windows-msvc -std=c++17 -ferror-limit=0 -fsyntax-only "$SRC"
template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

static_assert(same<unsigned __int64, unsigned long long> && same<__int8, char>);
int __stdcall old(int(__cdecl *)(int), char *__ptr64);
static_assert(same<decltype(old), int(int (*)(int), char *)>);
__forceinline __declspec(noreturn nothrow) void stop() { __builtin_trap(); }
__declspec(align(32)) struct Before { char c; } before;
struct __declspec(align(16)) __declspec(novtable) After sealed { char c; };
static_assert(alignof(Before) == 32 && alignof(After) == 16 && __is_final(After));
__declspec(dllimport) int imported;
__declspec(dllimport) int imported;
class __single_inheritance Single;
static_assert(sizeof(void (Single::*)()) == 8);
class __virtual_inheritance Single; // error: inheritance model differs

int guarded(int n)
{
    __try {
        if (n)
            __leave;
        __try {
            return 1;
        } __finally {
            n = _abnormal_termination();
        }
    } __except (_exception_info() && _exception_code() == 5) {
        n = _exception_code();
        _exception_info(); // error: allowed only in a filter
    }
    __leave; // error: not in a __try block
    __try {
    inside:;
    } __except (1.5) { // error: a filter must be an integer
    }
    try { // error: in the same function
    } catch (...) {
    }
    goto inside; // error: cannot jump
}
