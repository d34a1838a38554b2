# -stdlib= switches both the headers and the library.
. "$TESTS/driver/lib.sh"
cat >main.cpp <<'END'
#include <cstdio>
#include <stdexcept>
#include <string>
int main() {
#ifdef _LIBCPP_VERSION
  std::string name = "libc++ headers";
#else
  std::string name = "libstdc++ headers";
#endif
  try { name.at(99); } catch (const std::out_of_range &) { std::printf("%s", name.c_str()); }
}
END
for flags in "" -stdlib=libc++ "-stdlib=libc++ -stdlib=libstdc++" -stdlib=platform; do
  $CXX $flags main.cpp -o t
  echo "[$flags] $(./t), loads $(needed t | grep -oE 'lib(std)?c\+\+')"
done
outcome "unknown library" $CXX -stdlib=nonesuch main.cpp

mkdir own
echo 'own_cstdio' >own/cstdio
echo '#include <cstdio>' >cstdio.cpp
echo '#include <string>' >string.cpp
echo '#include <stdio.h>' >stdio.cpp
outcome "-nostdinc++, C++ header" $CXX -nostdinc++ -E cstdio.cpp
outcome "-nostdinc++, C header" $CXX -nostdinc++ -E stdio.cpp
shows "-stdlib++-isystem is searched" own_cstdio $CXX -stdlib++-isystem own -E cstdio.cpp
shows "  even under -nostdinc" own_cstdio $CXX -stdlib++-isystem own -nostdinc -E cstdio.cpp
outcome "  under -nostdinc++" $CXX -stdlib++-isystem own -nostdinc++ -E cstdio.cpp
outcome "  usual C++ headers" $CXX -stdlib++-isystem own -E string.cpp
