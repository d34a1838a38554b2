# Nesting past the limit is refused; long chains and nested ambiguities are not.
repeat() { for ((i = 0; i < $1; i++)); do printf %s "$2"; done; }
try() { if $CXX -fsyntax-only "$1" 2>errors; then echo "$1 compiles"; else grep -o 'error: .*' errors; fi; }

echo "int a = $(repeat 5000 '(') 1 $(repeat 5000 ')');" >parens.cpp
echo "void f() $(repeat 5000 '{') $(repeat 5000 '}')" >blocks.cpp
echo "int $(repeat 5000 '*') p;" >pointers.cpp
echo "template <class> struct A; $(repeat 5000 'A<') int $(repeat 5000 '>') *p;" >arguments.cpp
echo "void f(int n) { $(repeat 2500 'if (n) n++; else ') n--; }" >chain.cpp
echo "template <int> struct A { constexpr A(int) {} constexpr operator int() const { return 0; } };
      int a = $(repeat 60 'A<int(') 0 $(repeat 60 ')>(0)');" >ambiguous.cpp
for name in parens blocks pointers arguments chain ambiguous; do try $name.cpp; done
