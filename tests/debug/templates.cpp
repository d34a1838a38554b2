// Template instances and their arguments, closures and their captures, structured bindings, range-for.
// RUN: $CXX $OPT -O0 -g -std=c++17 "$SRC" -o t -pthread
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break @largest ; break Ring<char, 2>::push ; break @lambda ; break @generic ; break @loop
// GDB: run ; info args ; whatis T ; continue ; info args ; whatis T
// GDB: continue ; print value ; print *this ; delete 2
// GDB: continue ; print by_value ; print by_reference + 0 ; print renamed ; print step ; up ; print bias
// GDB: continue ; print any ; continue ; print any
// GDB: continue ; print item ; print first + 0 ; print second + 0 ; print ints ; whatis ints ; whatis nested ; print nested.slot[0].used
// GDB: python print([str(gdb.parse_and_eval("ints").type.template_argument(i)) for i in (0, 1)])
template <class T> T largest(T a, T b) {
  return a < b ? b : a; // @largest
}

template <class T, int N> struct Ring {
  T slot[N] = {};
  int used = 0;
  void push(T value) {
    slot[used++ % N] = value; // @push
  }
};
struct Entry { int key; double weight; };

int run(int bias) {
  int by_value = 11, by_reference = 22;
  auto add = [by_value, &by_reference, renamed = bias * 2](int step) {
    return by_value + by_reference + renamed + step; // @lambda
  };
  by_value = 0, by_reference = 23;
  int sum = add(4) + 1; // @call
  auto generic = [](auto any) {
    return any + 1; // @generic
  };
  sum += generic(41);
  return sum + generic(0.25);
}

int main() {
  int sum = largest(3, 8);
  sum += largest(2.5, 1.5);
  Ring<int, 3> ints;
  ints.push(5), ints.push(6);
  Ring<char, 2> chars;
  chars.push('q');
  Ring<Ring<int, 3>, 1> nested;
  nested.push(ints);
  sum += run(100);
  auto [first, second] = Entry{12, 0.5};
  for (int item : ints.slot)
    sum += item + first + second; // @loop
}
