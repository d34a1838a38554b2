// libstdc++'s printers find their way by type names, template arguments, typedefs and private members.
// RUN: $CXX $OPT -O0 -g -fstandalone-debug -std=c++17 "$SRC" -o t -pthread
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break @stop ; run ; print numbers ; print word ; print words ; print ages ; print chain ; print seen
// GDB: print owner ; print shared ; print maybe ; print mixed ; print view
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <vector>

struct Point { int x, y; };

int main() {
  std::vector<int> numbers{1, 2, 3};
  std::string word = "longer than the small buffer";
  std::vector<std::string> words{"a", "bc"};
  std::map<std::string, Point> ages{{"one", {1, 2}}, {"two", {3, 4}}};
  std::list<double> chain{0.5, 1.5};
  std::unordered_set<int> seen{42};
  auto owner = std::make_unique<Point>(Point{5, 6});
  auto shared = std::make_shared<int>(7), again = shared;
  std::optional<int> maybe = 8;
  std::tuple<int, char> mixed{9, 'z'};
  std::string_view view = std::string_view(word).substr(7, 4);
  return 0; // @stop
}
