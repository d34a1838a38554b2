# -gsplit-dwarf: the entries are in .dwo files, where debuggers and llvm-dwp find them.
. "$TESTS/driver/lib.sh"
mkdir objects
cat >point.cpp <<'END'
struct Point { int x, y; ~Point(); };
Point::~Point() {}
thread_local int calls = 7;
template <class T> T twice(T value) { return value + value; }
int measure(int x) {
  {
    Point point = {twice(x), 4};
    calls += twice(point.y);
  }
  return calls;
}
END
echo 'int measure(int); long origin = 5; int main() { return measure(origin) - 15; }' >main.cpp
$CXX -g -gsplit-dwarf -c point.cpp -o objects/point.o
$CXX -g -gsplit-dwarf main.cpp objects/point.o -o t
./t
ls objects/*.dwo ./*.dwo
shows "the program holds the types" Point llvm-dwarfdump --debug-info t
llvm-dwarfdump --verify --quiet t
look() {
  gdb -q -batch -ex 'break point.cpp:8' -ex run -ex 'print point' -ex 'print calls' -ex up \
    -ex 'print origin' t 2>&1 | grep -E '^\$|^#1' | sed -E 's/0x[0-9a-f]+ in //'
}
look
llvm-dwp -e t -o t.dwp
rm objects/*.dwo ./*.dwo
shows "the package holds the types" Point llvm-dwarfdump --debug-info t.dwp
