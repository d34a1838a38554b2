# Linking the C++ runtime statically, or leaving it out.
. "$TESTS/driver/lib.sh"
cat >main.cpp <<'END'
extern "C" int puts(const char *);
struct Guard { int *held = new int; ~Guard() { delete held; } };
static void fail() { Guard guard; throw "runs"; }
int main() { try { fail(); } catch (const char *text) { puts(text); } }
END
$CXX -c main.cpp
for flags in "" -static-libstdc++ "-static-libstdc++ -static-libgcc" -static "-nostdlib++ -lsupc++"; do
  $CXX main.o $flags -o t
  echo "[$flags] $(./t), loads $(needed t)"
  shows "  shared C library" 'NEEDED.*libc\.so' readelf -d t
done
outcome "-nostdlib++ alone" $CXX -nostdlib++ main.o
outcome "C driver" $CC main.o
outcome "C driver with -lstdc++" $CC main.o -lstdc++
