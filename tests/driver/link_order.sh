# Objects, -l, -Wl, and -Xlinker reach the linker in the order written; unused sections can be dropped.
. "$TESTS/driver/lib.sh"
archive() { echo "$2" | $CC -x c -fPIC -c - -o "$1.o"; ar rcs "lib$1.a" "$1.o"; }
archive one 'int which(void) { return 1; }'
archive two 'int which(void) { return 2; }'
archive plugin 'int puts(const char *); __attribute__((constructor)) static void start(void) { puts("plugin"); }'
archive spare 'int puts(const char *); __attribute__((constructor)) static void start(void) { puts("spare"); }'
cat >main.c <<'END'
int printf(const char *, ...), which(void);
int main(void) { printf("which %d\n", which()); return 0; }
END
link() { local label=$1; shift; $CC "$@" -o t; echo "$label: $(./t | words)"; }
link "one first" main.c -L. -lone -ltwo
link "two first" main.c -l two -lone -L .
link "exact name" main.c -L. -l:libtwo.a
outcome "library before its user" $CC -L. -lone main.c -o t
link "whole archive" main.c -L. -Wl,--whole-archive -lplugin -Xlinker --no-whole-archive -lspare -lone
link "forced symbol" -u which -L. -ltwo main.c -lone

echo 'int which(void) { return 3; }' | $CC -x c -shared -fPIC - -o libone.so
link "shared wins" main.c -L. -lone -Wl,-rpath -Wl,"$PWD"
link "-Bstatic" main.c -L. -Wl,-Bstatic -lone -Wl,-Bdynamic
echo 'int __real_which(void); int __wrap_which(void) { return __real_which() + 10; }' >wrap.c
link "wrapped" main.c wrap.c -Wl,--wrap,which libtwo.a

cat >dead.c <<'END'
int dead_data[100] = {1}, live_data = 4;
int dead_code(void) { return dead_data[0]; }
int which(void) { return live_data; }
END
link "one section" main.c dead.c -Wl,--gc-sections
echo "dead symbols: $(nm t | grep -cE ' dead_(code|data)$')"
link "many sections" main.c dead.c -ffunction-sections -fdata-sections -Wl,--gc-sections
echo "dead symbols: $(nm t | grep -cE ' dead_(code|data)$')"
