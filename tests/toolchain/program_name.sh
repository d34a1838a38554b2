# The name the driver is started under sets its mode and its default target.
. "$TESTS/driver/lib.sh"
real=$(command -v "$CC")
c=$(basename "$CC")
cxx=$(basename "$CXX")
echo 'int probe;' >probe.c
# try LABEL LINK-NAME FLAGS...: every link points at the C driver.
try() {
  local label=$1 name=$2 language=C
  shift 2
  ln -sf "$real" "$name"
  "./$name" "$@" -dM -E probe.c >macros.txt 2>/dev/null
  if grep -q __cplusplus macros.txt; then language=C++; fi
  echo "$label: $language" $(grep -owE '__(x86_64|aarch64|i386)__' macros.txt)
}
try "NAME" "$c"
try "NAME++" "$cxx"
try "cc" cc
try "c++" c++
try "c++-7.1" c++-7.1
try "c++.exe" c++.exe
try "aarch64-linux-gnu-NAME" "aarch64-linux-gnu-$c"
try "aarch64-linux-gnu-NAME++" "aarch64-linux-gnu-$cxx"
try "i686-linux-gnu-cc" i686-linux-gnu-cc
try "my-own-NAME++" "my-own-$cxx"
try "--target wins" "aarch64-linux-gnu-$c" --target=x86_64-linux-gnu
try "--driver-mode wins" "$cxx" --driver-mode=gcc
"./aarch64-linux-gnu-$c" -dumpmachine

ln -s "$real" cpp
echo 'sum __STDC__' >text.c
./cpp -P text.c | words
ln -s "$real" cl
echo _WIN64 >windows.c
./cl /EP windows.c | tr -d '\r' | words
