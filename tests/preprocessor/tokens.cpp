// Splices inside tokens, raw strings, digit separators and suffixes.
// RUN: $CXX -std=c++14 -w -E -P "$SRC" | tr -s ' ' | sed 's/^ //' | grep .
#define str(...) #__VA_ARGS__
#define name replaced
#define PRId "d"
#define _x wrong
#define é accent
na\
me +\
= .\
.\
. 1\
e+\
2 "a\
b" u\
8"c d" /\
* comment *\
/ end
str(R"x(a\
)" )x") str(1'000'000 'a' 0x1p-3) "a"_x 1_x L'"' name
\u00e9 é $name name$ a<::b> and not_eq
??=define TRIGRAPH ??( ??)
TRIGRAPH R"(??=)"
#if 0
1'0 /*
#endif
*/ R"(
#endif
)"
#endif
#if true and not false
words
#endif
