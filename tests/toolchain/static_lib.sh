# --emit-static-lib makes an indexed, reproducible archive from sources and objects.
. "$TESTS/driver/lib.sh"
for name in one two three; do echo "int $name(void) { return sizeof \"$name\"; }" >$name.c; done
echo 'int one(void), three(void); int main(void) { return one() * 10 + three(); }' >main.c
$CC -c one.c two.c

$CC --emit-static-lib one.o two.o three.c -o libparts.a
echo "members: $(ar t libparts.a | wc -l)"
echo "index: $(nm -s libparts.a | awk '$2 == "in" { print $1 }' | words)"
$CC main.c -L. -lparts -o t
outcome "program" ./t
shows "unused member linked" ' two$' nm t

$CC --emit-static-lib two.o -o libparts.a
echo "after a second run: $(ar t libparts.a | words)"
touch -d 2001-01-01 two.o
$CC --emit-static-lib two.o -o libagain.a
ask "same bytes" cmp libparts.a libagain.a
