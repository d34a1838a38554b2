# ccache: direct hits, hits after preprocessing, misses, and replayed warnings and dependency files.
. "$TESTS/driver/lib.sh"
export CCACHE_DIR=$PWD/cache CCACHE_CONFIGPATH=$PWD/ccache.conf
# ccache will not trust a header written in the last second unless told to.
echo 'sloppiness = include_file_mtime, include_file_ctime' >ccache.conf
echo '#define VALUE 1' >value.h
cat >main.c <<'END'
#include <stdio.h>
#include "value.h"
int main(void) { int unused; printf("%d\n", VALUE); return 0; }
END
compile() {
  local label=$1
  shift
  rm -f main.o main.d
  ccache --zero-stats >/dev/null
  ccache $CC -Wall -MMD "$@" -c main.c -o main.o 2>warnings.txt
  $CC main.o -o t
  grep -q 'main\.c:3:' warnings.txt
  grep -q 'value\.h' main.d
  echo "$label: $(ccache --print-stats | awk '$2 && $1 ~ /^(cache_miss|.*_cache_hit)$/ { print $1 }'), prints $(./t)"
}
compile "first"
compile "again"
echo '#define VALUE 1 /* reworded */' >value.h
compile "comment edited"
echo '#define VALUE 2' >value.h
compile "value edited"
compile "new flag" -fPIC

# Told that the compiler is a Clang, ccache adds -fcolor-diagnostics and strips the colours itself.
export CCACHE_COMPILERTYPE=clang
echo '#define VALUE 3' >value.h
compile "as clang"
compile "as clang again"
ask "colour codes left" grep $'\033' warnings.txt
