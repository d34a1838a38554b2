# The same source gives the same bytes, whatever the folder, the clock or the time zone.
. "$TESTS/driver/lib.sh"
mkdir first second_longer
cat >first/main.cpp <<'END'
extern "C" int printf(const char *, ...);
namespace { struct Local { virtual int get() { return 1; } }; }
template <int N> int sum() { return N + sum<N - 1>(); }
template <> int sum<0>() { return Local().get(); }
static int total = [] { return sum<40>(); }();
int main() { printf("%s %s %s %d\n", __DATE__, __TIME__, __FILE__, total); }
END
cp first/main.cpp second_longer/
build() {
  (cd "$1" && export TZ=$2 SOURCE_DATE_EPOCH=$3 &&
    $CXX -g -ffile-prefix-map="$PWD"=/src -c "$PWD/main.cpp" && $CXX main.o -o t && ./t)
}
build first UTC0 1700000000
build second_longer JST-9 1700000000
ask "same object" cmp first/main.o second_longer/main.o
ask "same program" cmp first/t second_longer/t
ask "build folder in the program" grep -F "$PWD" first/t
build second_longer UTC0 86400
ask "same object for another date" cmp first/main.o second_longer/main.o
outcome "date that is not a number" env SOURCE_DATE_EPOCH=soon $CXX -c first/main.cpp
