// RUN: $CXX -std=c++11 -w -fsyntax-only "$SRC"
// An allocation function is static, so `constexpr` does not make it const in C++11.
struct Pooled {
    constexpr void *operator new(decltype(sizeof 0)) noexcept;
};
void *(*allocate)(decltype(sizeof 0)) = &Pooled::operator new;
