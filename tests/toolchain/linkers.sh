# Choosing the linker. Each linker but GNU ld signs its output, and a spy script shows which file was run.
. "$TESTS/driver/lib.sh"
cat >main.cpp <<'END'
extern "C" int puts(const char *);
template <class T> T raise(T value) { throw value; }
thread_local const char *word = "runs";
int main() { try { raise(word); } catch (const char *text) { puts(text); } }
END
$CXX -c main.cpp
link() {
  $CXX "$@" main.o -o t
  local signature
  signature=$(readelf -SW -p .comment t | grep -oE 'LLD|mold|gold' | sort -u) || signature=bfd
  echo "[$*] $signature $(./t)"
}
link
for name in bfd gold lld mold; do link -fuse-ld=$name; done
link -fuse-ld=mold -fuse-ld=
link --ld-path=ld.gold -fuse-ld=lld

mkdir tools
for name in ld ld.spy; do
  printf '#!/bin/sh\necho "spy %s"\nexec ld.gold "$@"\n' $name >tools/$name
  chmod +x tools/$name
done
link --ld-path=tools/ld.spy
link -B tools
link -Btools -fuse-ld=spy
COMPILER_PATH=$PWD/tools link -fuse-ld=spy
PATH=$PWD/tools:$PATH link --ld-path=ld.spy
$CXX -fuse-ld="$PWD/tools/ld.spy" main.o -o t
outcome "unknown -fuse-ld" $CXX -fuse-ld=nonesuch main.o
chmod -x tools/ld.spy
outcome "--ld-path not executable" $CXX --ld-path=tools/ld.spy main.o
