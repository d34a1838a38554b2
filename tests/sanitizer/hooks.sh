# -ftrivial-auto-var-init=, -finstrument-functions and -pg.
. "$TESTS/driver/lib.sh"
cat >unset.c <<'END'
int printf(const char *, ...);
struct Mixed { char tag; float reals[2]; void *pointer; };
static void show(const char *name, const volatile void *object, int size) {
  printf(" %s=", name);
  for (int i = 0; i < size; i++) printf("%02x", ((const volatile unsigned char *)object)[i]);
}
__attribute__((noinline)) static void dirty(void) {
  volatile char bytes[512];
  for (int i = 0; i < 512; i++) bytes[i] = 7;
}
__attribute__((noinline)) static void look(int count) {
  short number, given = 5;
  double real;
  struct Mixed mixed[2];
  char varying[count];
  show("number", &number, 2), show("given", &given, 2), show("real", &real, 8);
  show("mixed", mixed + 1, 24), show("varying", varying, count);
  show("alloca", __builtin_alloca(count), count);
  printf("\n");
}
int main(void) { dirty(); look(3); }
END
for flags in =zero =pattern "=pattern -O2"; do
  $CC -ftrivial-auto-var-init$flags unset.c -o t
  ./t
done

cat >calls.c <<'END'
int printf(const char *, ...);
static int inner(int x) { return x + 1; }
__attribute__((no_instrument_function)) static int hidden(int x) { return inner(x); }
int main(void) { return hidden(-1); }
__attribute__((no_instrument_function)) void __cyg_profile_func_enter(void *f, void *site) {
  printf("enter %s\n", f == inner ? "inner" : f == main ? "main" : "?");
}
__attribute__((no_instrument_function)) void __cyg_profile_func_exit(void *f, void *site) {
  printf("exit %s\n", f == inner ? "inner" : f == main ? "main" : "?");
}
END
for flags in -finstrument-functions "-finstrument-functions -O2" "-finstrument-functions-after-inlining -O2"; do
  $CC $flags calls.c -o t
  ./t | words
done

cat >counted.c <<'END'
__attribute__((noinline)) int counted(int x) { return x + 1; }
int main(void) { volatile int sum = 0; for (int i = 0; i < 123; i++) sum = counted(sum); }
END
for level in -O0 -O2; do
  rm -f gmon.out
  $CC -pg $level counted.c -o t
  ./t
  gprof -b -p t | awk '$NF == "counted" { print "counted", $4 }'
done
shows "-mfentry" __fentry__ $CC -pg -mfentry -S -o - counted.c
