# Constructors run in order of priority under each linker, so they cannot be left in .ctors.
cat > main.cpp <<'END'
extern "C" int puts(const char *);
int ordinary = puts("ordinary");
inline int shared = puts("shared");
__attribute__((constructor(200))) static void early() { puts("early"); }
__attribute__((destructor)) static void late() { puts("late"); }
int main() { puts("main"); }
END
$CXX $OPT -std=c++17 -O2 -c main.cpp
readelf -SW main.o | grep -c '\.[cd]tors' || true
for linker in bfd lld; do
  $CXX -fuse-ld=$linker main.o -o t
  ./t | sort | xargs
  ./t | sed -n '1p; $p' | xargs
done
