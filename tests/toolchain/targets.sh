# What the driver works out from a triple and its flags. Nothing here generates code.
. "$TESTS/driver/lib.sh"
for triple in aarch64-linux-gnu x86_64-linux-gnu x86_64-pc-windows-msvc; do
  echo "$triple is $($CC --target=$triple -print-target-triple)," \
    "long $(macro __SIZEOF_LONG__ $CC --target=$triple), long double $(macro __SIZEOF_LONG_DOUBLE__ $CC -target $triple)," \
    "unsigned char $(macro __CHAR_UNSIGNED__ $CC --target=$triple)"
done
echo "-m32: $($CC --target=x86_64-linux-gnu -m32 -print-effective-triple)"
: >empty.c
outcome "unknown triple" $CC --target=nonesuch -fsyntax-only empty.c
outcome "-arch on Linux" $CC -arch arm64 -fsyntax-only empty.c
outcome "posix threads" $CC -mthread-model posix -fsyntax-only empty.c
outcome "single thread" $CC -mthread-model single -fsyntax-only empty.c
outcome "external object writer" $CC -fno-integrated-objemitter -c empty.c
outcome "sanitizer of another target" $CC -fsanitize=memtag -fsyntax-only empty.c

for flags in "" "-fno-rtti -fno-exceptions"; do
  $CC --target=x86_64-linux-gnu $flags -print-multi-flags-experimental | words
done

windows="$CC --target=x86_64-pc-windows-msvc"
for flag in -fmsc-version=19 -fmsc-version=1929 -fmsc-version=192930133 -fms-compatibility-version=19.38.33130; do
  echo "$flag: $(macro _MSC_VER $windows $flag) $(macro _MSC_FULL_VER $windows $flag)"
done
outcome "both version flags" $windows -fmsc-version=1929 -fms-compatibility-version=19.29 -fsyntax-only empty.c
outcome "version that is not a number" $windows -fms-compatibility-version=new -fsyntax-only empty.c
