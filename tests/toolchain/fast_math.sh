# Fast-math flags at link time add start-up code that flushes subnormal numbers to zero.
. "$TESTS/driver/lib.sh"
cat >main.c <<'END'
int puts(const char *);
int main(void) {
  volatile double smallest = 0x1p-1022, half = 0.5;
  puts(smallest * half == 0 ? "flushed" : "kept");
  return 0;
}
END
$CC -c main.c
for flags in "" -ffast-math -funsafe-math-optimizations -ffp-model=fast -Ofast "-ffast-math -fno-fast-math" \
  "-Ofast -fno-fast-math" "-Ofast -O2" -mdaz-ftz "-ffast-math -mno-daz-ftz"; do
  $CC $flags main.o -o t
  echo "[$flags] $(./t)"
done

# A shared library must not change the arithmetic of the program that loads it, unless asked by name.
echo 'int filler;' | $CC -x c -fPIC -c - -o filler.o
for flags in -ffast-math -mdaz-ftz; do
  $CC -shared $flags filler.o -o libfiller.so
  $CC main.o -Wl,--no-as-needed ./libfiller.so -o t
  echo "library [$flags] $(./t)"
done
echo "__FAST_MATH__: $(macro __FAST_MATH__ $CC) $(macro __FAST_MATH__ $CC -ffast-math)"
