# Each code model, TLS model and way of sectioning links and runs, and keeps the stack unexecutable.
cat > library.c <<'END'
__thread int exported = 1;
static __thread int own = 2;
__thread int fixed __attribute__((tls_model("initial-exec"))) = 3;
__attribute__((visibility("hidden"))) int hidden = 4;
int replaced(void) { return 0; }
extern int absent(void) __attribute__((weak));
int *const pointers[] = {&hidden};
int total(void) { return exported + own++ + fixed + *pointers[0] + replaced() + (absent != 0); }
END
cat > main.c <<'END'
int printf(const char *, ...), total(void);
extern __thread int exported;
static int order;
__attribute__((constructor(300))) static void second(void) { order = order * 10 + 2; }
__attribute__((constructor)) static void third(void) { order = order * 10 + 3; }
__attribute__((constructor(200))) static void first(void) { order = 1; }
__attribute__((destructor)) static void last(void) { printf(" end\n"); }
int replaced(void) { return 100; }
int other_name(void) __attribute__((alias("replaced")));
int unused(void) { return 7; }
__attribute__((section("entries"))) int entry = 5;
extern int __start_entries[];
int main(void) { exported += 10; printf("%d %d %d %d", total(), order, other_name(), *__start_entries); }
END
$CC $OPT -fPIC -shared library.c -o libpart.so
for flags in "" "-fno-pie -no-pie" -fPIC "-ffunction-sections -fdata-sections -Wl,--gc-sections"; do
  $CC $OPT $flags main.c ./libpart.so -o t
  ./t
  echo "unused: $(nm t | grep -c unused || true), stack: $(readelf -lW t | awk '/GNU_STACK/ { print $7 }')"
done
