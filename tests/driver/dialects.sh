# Standards, and the flags that turn single parts of the language on and off.
. "$TESTS/driver/lib.sh"
for standard in c++98 gnu++03 c++2c gnu++26; do
  echo "$standard: $(macro __cplusplus $CXX -xc++ -std=$standard)"
done
for standard in iso9899:1990 iso9899:199409 iso9899:2011 c2y; do
  echo "$standard: $(macro __STDC_VERSION__ $CC -std=$standard)"
done
cat >old.cpp <<'END'
#include <stddef.h>
#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <vector>
#define _suffix "joined"
#define R "not raw "
int constexpr, noexcept, thread_local;
struct Throws { ~Throws() { throw 7; } };
const int nothing = 0;
std::auto_ptr<int> make() { std::auto_ptr<int> made(new int(5)); return made; }
int main() {
  auto int count = 300;
  auto std::size_t size = 2;
  char narrowed[] = {count, 2.5};
  int *pointers[] = {nothing, 1 - 1, '\0'};
  std::map<std::string, std::vector<int> > map;
  map["is "_suffix].push_back(*make());
  try { Throws throws; } catch (int thrown) { map[R"(x)"].push_back(thrown); }
  for (std::map<std::string, std::vector<int> >::iterator i = map.begin(); i != map.end(); ++i)
    std::cout << i->first << ' ' << *std::max_element(i->second.begin(), i->second.end()) << '\n';
  std::cout << +narrowed[0] << ' ' << !pointers[size] << ' ' << __has_feature(cxx_constexpr) << '\n';
}
END
for flags in -ansi "-std=gnu++03 -stdlib=libc++"; do
  $CXX -w $flags old.cpp -o old
  ./old | words
done

accepts() { ask "$1" $CXX -xc++ -fsyntax-only $1 - <<<"$2" 2>/dev/null; }
accepts -fchar8_t 'const char8_t *text = u8"a"; static_assert(__cpp_char8_t);'
accepts "-std=c++20 -fno-char8_t" 'const char *char8_t = u8"a";'
accepts -fcoroutines '#include <coroutine>
struct Task { struct promise_type {
  Task get_return_object(); std::suspend_never initial_suspend(), final_suspend() noexcept;
  void return_void(), unhandled_exception(); }; };
Task task() { co_return; }'
accepts -fno-operator-names 'int and, xor;'
accepts -fno-gnu-keywords 'int typeof;'

cat >exit.cpp <<'END'
extern "C" int puts(const char *);
struct Loud { const char *name; ~Loud() { puts(name); } };
Loud first = {"first"}, pair[] = {{"second"}, {"third"}};
int main() { static const Loud &local = Loud{"local"}; }
END
$CXX -fno-use-cxa-atexit -c exit.cpp
shows "calls __cxa_atexit" __cxa_atexit nm exit.o
$CXX exit.o -o exit
./exit | words

printf '#define A 1\n#define A 2\nint pair[1] = {1, 2};\nchar *text = "\\q";\nvoid f(int *p) { long *q = p; unsigned *u = p; }\n' >loose.c
errors() { { $CC -fsyntax-only "$@" loose.c 2>&1 || true; } | sed -nE 's/^loose.c:([0-9]+):[0-9]+: error.*/\1/p' | sort | xargs; }
echo "errors: [$(errors -pedantic)] [$(errors -pedantic-errors | cut -c 1)] [$(errors -Wno-macro-redefined -pedantic-errors)]"
