# 32-bit x86: its macros and layouts are Clang's, and its code links with Clang's and GCC's.
. "$TESTS/driver/lib.sh"
sizes() { "$@" -m32 -dM -E -xc++ /dev/null | grep -E '_(MAX|TYPE|WIDTH|SUFFIX)__|SIZEOF|LP|86|SSE|ALIGNMENT' | grep -v BITINT | sort; }
diff <(sizes $REF_CXX) <(sizes $CXX)
$CC -m32 -dumpmachine
$CC --target=i686-linux-gnu -m64 -dumpmachine

cat >half.cpp <<'END'
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <typeinfo>
struct Mixed { char tag; double real; long long wide : 40; long double extended; };
struct alignas(16) Aligned { float parts[4]; };
struct Left { virtual ~Left() {} virtual int left() { return 1; } };
struct Right { virtual Mixed right(Mixed) = 0; int field = 2; };
struct Both : Left, virtual Right { Mixed right(Mixed) override; ~Both(); };
typedef Mixed (Right::*Method)(Mixed);
Mixed pass(char, Mixed, Aligned, long long, float);
_Complex float turn(_Complex float, _Complex double);
double sum(int, ...);
Method method(int Right::**field);
Both *make(std::size_t count);
void fail(const std::string &);
extern thread_local long long counter;
#ifdef LIBRARY
Mixed Both::right(Mixed mixed) { mixed.wide += field; return mixed; }
Both::~Both() { counter++; }
Mixed pass(char tag, Mixed mixed, Aligned aligned, long long wide, float real) {
  return {tag, mixed.real + real, wide >> 8, aligned.parts[3] + ((std::size_t)&aligned & 3)};
}
_Complex float turn(_Complex float a, _Complex double b) { return a * b; }
double sum(int count, ...) {
  va_list list;
  va_start(list, count);
  double total = va_arg(list, long long);
  total += va_arg(list, long double);
  total += va_arg(list, Mixed).real;
  total += va_arg(list, int);
  va_end(list);
  return total;
}
Method method(int Right::**field) { *field = &Right::field; return &Right::right; }
Both *make(std::size_t count) { return new Both[count]; }
void fail(const std::string &text) { throw std::range_error(text); }
thread_local long long counter;
#else
int main() {
  std::printf("%zu %zu %zu %zu\n", sizeof(Mixed), offsetof(Mixed, extended), alignof(double), __alignof__(double));
  Mixed mixed = pass('a', {0, 1.5, 0, 0}, {{1, 2, 3, 4}}, 1LL << 44, 2);
  std::printf("%c %g %lld %Lg\n", mixed.tag, mixed.real, (long long)mixed.wide, mixed.extended);
  _Complex float turned = turn(1.0f + 2.0if, 1.0i);
  std::printf("%g %g %g\n", __real__ turned, __imag__ turned, sum(4, 1LL << 33, 0.5L, mixed, 1) - 0x1p33);
  Both *objects = make(3);
  Right *right = objects + 1;
  int Right::*field;
  Method call = method(&field);
  std::printf("%lld %d\n", (long long)(right->*call)(mixed).wide, right->*field);
  std::printf("%d %s\n", dynamic_cast<Left *>(right)->left(), typeid(*right).name());
  delete[] objects;
  try { fail("thrown"); } catch (const std::exception &error) { std::printf("%s %lld\n", error.what(), counter); }
}
#endif
END
SRC=$PWD/half.cpp OPT=-fverify-ir bash "$TESTS/abi/mix.sh" -m32 -std=gnu++11 -idirafter /usr/include/x86_64-linux-gnu
SRC=$PWD/half.cpp OPT=-O1 bash "$TESTS/abi/mix.sh" -m64 -std=gnu++11 -fno-inline | tail -n 1

outcome "__int128" $CC -m32 -fsyntax-only -xc - <<<'__int128 wide;'
outcome "regparm" $CC -m32 -fsyntax-only -xc - <<<'__attribute__((regparm(1))) void f(int);'
outcome "pthread.h" $CC -m32 -c -xc - <<<'#include <pthread.h>'
