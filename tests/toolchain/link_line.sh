# -### prints commands to stderr and runs none. Only start files and libraries of the last line are compared.
. "$TESTS/driver/lib.sh"
echo 'int main(void) { return 0; }' | $CC -x c -c - -o main.o
line() {
  local driver=$1
  shift
  echo "$driver [$*]" $(${!driver} -### main.o -luser "$@" 2>&1 >/dev/null | tail -n 1 | xargs -n 1 | sed 's,.*/,,' |
    grep -xE '[A-Za-z]*crt[A-Za-z0-9]*\.o|main\.o|-l(user|c|m|stdc\+\+|c\+\+)|-(pie|static|shared)' | uniq)
}
for flags in "" -no-pie -static -static-pie -shared -r -nostartfiles -nodefaultlibs -nostdlib; do line CC $flags; done
for flags in "" -stdlib=libc++ -nostdlib++ -nodefaultlibs; do line CXX $flags; done
line CC --driver-mode=g++
ask "output written" test -e a.out
