# Cross-compiling C and C++ for AArch64 with Debian's cross libraries and linker, run under QEMU.
. "$TESTS/driver/lib.sh"
cat >facts.c <<'END'
#include <stdarg.h>
struct pair { double x, y; };
struct pair scale(struct pair p, int count, ...) {
  va_list args;
  va_start(args, count);
  while (count--) { p.x *= va_arg(args, int); p.y *= va_arg(args, double); }
  va_end(args);
  return p;
}
END
cat >main.cpp <<'END'
#include <cfloat>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
struct pair { double x, y; };
extern "C" pair scale(pair, int, ...);
struct Job { virtual ~Job() { std::puts("job destroyed"); } virtual void run() = 0; };
struct Failing : Job { void run() override { throw std::runtime_error("code " + std::to_string(7)); } };
int main() {
  try {
    std::unique_ptr<Job> job = std::make_unique<Failing>();
    job->run();
  } catch (const std::exception &error) {
    std::puts(error.what());
  }
  pair p = scale({1, 2}, 2, 3, 0.5, 4, 8.0);
  std::printf("%g %g, char %d, long double bits %d\n", p.x, p.y, char(200), LDBL_MANT_DIG);
}
END
for flags in -O0 "-O2 -static -fuse-ld=lld"; do
  $CC --target=aarch64-linux-gnu ${flags%% *} -c facts.c
  $CXX --target=aarch64-linux-gnu $flags main.cpp facts.o -o t
  readelf -h t | awk '$1 == "Machine:" { print $2 }'
  qemu-aarch64 -L /usr/aarch64-linux-gnu ./t
done
