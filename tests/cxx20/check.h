// What the cases of this folder assert with.
template <class A, class B> constexpr bool same = __is_same(A, B);

// In `main`: exits with the line of a condition that is false.
#define CHECK(...) if (!(__VA_ARGS__)) return __LINE__
