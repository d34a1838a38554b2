# Without unwind tables a debugger gets .debug_frame; and `return` of a named result has a line.
cat >main.cpp <<'END'
struct Large { long items[4]; ~Large() {} };
Large make() {
  Large result = {};
  return result;
}
int main() { return make().items[0]; }
END
$CXX -g -fno-exceptions -fno-asynchronous-unwind-tables -c main.cpp
readelf -S main.o | grep -oE '\.(eh|debug)_frame' | uniq
llvm-dwarfdump-19 --debug-frame main.o | grep -c FDE
$CXX main.o -o t
gdb -batch -ex 'break main.cpp:4' -ex run -ex bt ./t 2>&1 | grep -oE '^#[01] |main.cpp:[0-9]+$' | xargs
