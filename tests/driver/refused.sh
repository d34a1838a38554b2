# What chime cannot do is an error that names the flag or file, never a silent success.
echo 'int x;' >a.c
refused() {
    not $CC "$@" -c -o out.o 2>message
    grep -q 'not supported' message
    grep -qF -e "$1" message
    test ! -e out.o
    echo "$1"
}
for flag in -S -emit-llvm -flto -flto=thin -fsanitize=address --coverage -fprofile-generate \
    -fstack-protector-strong -fshort-enums -fopenmp -mavx2 -mx32 -mthumb -mfloat-abi=hard -miamcu \
    -fsjlj-exceptions --offload-arch=native -fobjc-runtime=gcc -fapple-kext -emit-interface-stubs \
    -fno-integrated-objemitter -fno-integrated-as --driver-mode=flang -std=c++98; do
    refused $flag a.c
done
for file in a.cu a.m a.f90 a.ll; do
    touch $file
    refused $file
done
not $CC --target=aarch64-linux-gnu -E a.c 2>&1
not $CC -march=native -E a.c 2>&1
echo "turned off, they are accepted:"
$CC -fno-stack-protector -fno-lto -fno-short-enums -fno-sanitize=all -E -P a.c
