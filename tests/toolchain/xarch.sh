# -Xarch_host hands one flag to the host compilation; flags meant for a device go unused.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
int printf(const char *, ...);
#ifndef WHO
#define WHO 0
#endif
int main(void) { printf("WHO=%d char=%d\n", WHO, (char)200); return 0; }
END
try() { outcome "[$*]" $CC "$@" main.c -o t; ./t; rm t; }
try -Xarch_host -DWHO=1
try -Xarch_host -funsigned-char
try -Xarch_host -funsigned-char -fsigned-char
try -Xarch_device -DWHO=2
try -Xarch_arm64 -DWHO=3
outcome "flag that takes a separate value" $CC -Xarch_host -include main.c
outcome "flag that steers the driver" $CC -Xarch_host -c main.c
outcome "nothing after it" $CC main.c -Xarch_host
