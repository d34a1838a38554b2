// Rescanning, stringizing and pasting.
// RUN: $CC -E -P "$SRC" | tr -s ' ' | sed 's/^ //' | grep .
#define str(...) #__VA_ARGS__
#define xstr(...) str(__VA_ARGS__)
#define cat(a, b) a##b
#define xcat(a, b) cat(a, b)
#define id(x) x
#define empty
#define self self + 1
#define ping pong
#define pong ping
#define call(f) f(1)
#define open id(
#define tail(x) x * next
#define next(x) tail(x)
self id(self) id(id(self)) ping pong
call(id) call(call) open 2) tail(2)(9)
id empty (3) id(id)(4) id
(5)
str( a  +
  b ) str("q\n" '\'' \n) str() str(,) xstr(a empty b) xstr(id()x) xstr( id( y ) )
cat(1, 2) cat(, x) cat(x, ) [cat(,)] cat(+, =) cat(<<, =) cat(L, "s") cat(1e, +) cat(sel, f)
xcat(xcat(a, b), c) cat(empty, empty) xstr(cat(%:, %:)) str(<: :> <% %>)
#define three(a, b, c) a##b##c
three(1, , 3) three(, , 3) three(, 2, ) [three(, , )]
#define hashes # ## #
xstr(a hashes b)
#define comma(format, ...) f(format, ## __VA_ARGS__)
comma(1) comma(1,) comma(1, 2, 3) comma(1, self)
#define named(rest...) g(0, ##rest)
named() named(1, 2)
#define optional(a, ...) h(a __VA_OPT__(,) __VA_ARGS__) #__VA_OPT__(x a##a) a##__VA_OPT__(b c)##d
optional(1) optional(1, empty) optional(z, 2, 3)
id(
#ifdef empty
  inside
#else
  outside
#endif
)
#define minus -
-minus id(+)+ id(.)id(.)id(.) id(a)id(b) id(1)id(.) id(/)id(*)
#define line __LINE__
#define line_of() __LINE__
line line_of(
) __COUNTER__ id(__COUNTER__) __INCLUDE_LEVEL__ __FILE_NAME__
#line 500 "other.c"
__LINE__ __FILE__
#pragma push_macro("minus")
#undef minus
minus
#pragma pop_macro("minus")
minus
#define pragma(x) _Pragma(#x) after
id(before pragma(own "text"))
