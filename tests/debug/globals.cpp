// What hangs from the compile unit: globals, constants, enums and types that no variable has.
// RUN: $CXX $OPT -O0 -g -std=c++17 "$SRC" -o t -pthread
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: print plain ; print app::net::port ; print table[1][0]
// GDB: break @worker ; run ; print own ; print app::file_own
// GDB: break @stop ; continue ; print own ; print dynamic ; print hidden ; print file_local ; print alias::port
// GDB: print Config::instances ; print Config::limit ; print Config::shared ; print ratio ; print app::count()::calls
// GDB: print mode ; print (int)app::Mode::fast ; ptype app::Mode ; print sizeof(app::Mode) ; print huge
// GDB: print (int)only_enumerator ; print *(OnlyInCast *)raw ; print through_using
#include <pthread.h>

int plain = 3;
static short file_local = -4;
const char *const table[] = {"zero", "one"};
constexpr double ratio = 0.75;
thread_local int own = 10;
namespace { int hidden = 5; }
namespace app {
namespace net { int port = 8080; }
namespace detail { int through_using = 6; }
enum class Mode : unsigned char { slow = 1, fast = 200 };
static thread_local long file_own = 20;
int count() { static int calls = 30; return ++calls; }
}
namespace alias = app::net;
using namespace app::detail;
enum Huge : unsigned long long { top = 0xffffffffffffffff };
enum Lonely { only_enumerator = 77 };
struct OnlyInCast { int a, b; };
struct Config {
  static int instances;
  static constexpr int limit = 64;
  static inline long shared = 65;
};
int Config::instances = 2;
int dynamic = app::count();
app::Mode mode = app::Mode::fast;
Huge huge = top;
int storage[2] = {8, 9};
void *raw = storage;

void *worker(void *) {
  own += 1;
  app::file_own += 2;
  return nullptr; // @worker
}

int main() {
  Config config;
  own = 500;
  pthread_t thread;
  pthread_create(&thread, nullptr, worker, nullptr);
  pthread_join(thread, nullptr);
  int sum = only_enumerator + ((OnlyInCast *)raw)->b + hidden + file_local + *table[plain - 2] + Config::limit + Config::shared;
  return sum * ratio + alias::port + through_using == 0; // @stop
}
