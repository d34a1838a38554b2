# @file arguments: GNU quoting, nesting, position, and a link too long for one command line.
. "$TESTS/driver/lib.sh"
cat >'the main.c' <<'END'
int printf(const char *, ...);
int main(void) { printf("%s|%s|%d|%d\n", ONE, TWO, NESTED, LAST); return 0; }
END
cat >outer.rsp <<'END'
'-DONE="a b"'   -DTWO=\"c\ d\"
	@inner.rsp
"the main.c"
END
printf -- '-DNESTED=7\r\n-ULAST -DLAST=1' >inner.rsp
: >empty.rsp
$CC -DLAST=0 @outer.rsp @empty.rsp -o t
./t
$CC @outer.rsp -ULAST -DLAST=2 -o t
./t
outcome "missing file" $CC @absent.rsp
echo @loop.rsp >loop.rsp
outcome "file that names itself" $CC -c @loop.rsp

# About 3 MB of object names, more than the kernel passes to the linker as arguments.
long=$(printf 'd%.0s' {1..240})
mkdir -p $long/$long/$long
echo 'typedef int nothing;' | $CC -x c -c - -o $long/$long/$long/empty.o
for _ in {1..4200}; do echo $long/$long/$long/empty.o; done >objects.rsp
ulimit -s 8192
$CC @outer.rsp @objects.rsp -o big
./big
